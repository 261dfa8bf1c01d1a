"""What a front end can tell the game."""

from dataclasses import dataclass

from audiogame.ui.commands import Command


@dataclass(frozen=True)
class Key:
    name: str
    """As in the table of commands: "h", "enter", "shift+tab"."""


@dataclass(frozen=True)
class Foreground:
    """The window gained or lost the keyboard."""

    has_keyboard: bool


@dataclass(frozen=True)
class Text:
    """Characters for a text field, in any script."""

    characters: str


@dataclass(frozen=True)
class Click:
    control: str
    """The control's id."""


Input = Key | Text | Click | Foreground


@dataclass(frozen=True)
class Press:
    """A key, as a screen receives it."""

    command: Command | None
    key: str = ""
    """Empty when the command came from a button or a list."""
    again: bool = False
    """The key before this one gave the same command."""
