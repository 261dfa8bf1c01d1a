"""Draws the app for those who can see it. It only reads, and nothing else depends on it."""

from audiogame.frontends.window.display.display import Display

__all__ = ["Display"]
