"""Typed lines, turned into the same commands and moves as keys."""
