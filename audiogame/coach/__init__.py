"""Hints and lessons: what the coaches of all games share."""
