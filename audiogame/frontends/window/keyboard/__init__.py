"""Every way of pressing a key, turned into the names that the table of commands uses."""

from audiogame.frontends.window.keyboard.keyboard import Keyboard

__all__ = ["Keyboard"]
