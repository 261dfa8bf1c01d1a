"""Measurements behind the figures in the docs. They are not installed."""

from pathlib import Path

SEEDS = tuple((Path(__file__).parents[2] / "seeds" / "arena.txt").read_text("utf-8").split())
"""The words that every published figure is dealt from."""
