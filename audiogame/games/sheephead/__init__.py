"""Sheephead."""
