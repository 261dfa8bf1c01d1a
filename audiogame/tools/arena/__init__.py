"""Matches between bots, with no front end."""
