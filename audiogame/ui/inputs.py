"""What a front end can tell the game."""

from dataclasses import dataclass
from enum import Enum, auto


class Held(Enum):
    """Whether a key is only repeating, because it is held down."""

    NO = auto()
    PERHAPS = auto()
    """It came just when a held key would have."""
    YES = auto()


@dataclass(frozen=True)
class Key:
    """An input: a key was pressed, or is repeating."""

    name: str
    """The key, spelled as in the table of commands: "h", "enter", "shift+tab"."""
    held: Held = Held.NO


@dataclass(frozen=True)
class Foreground:
    """The window gained or lost the keyboard."""

    has_keyboard: bool


@dataclass(frozen=True)
class Text:
    """Characters for a text field, in any script. Elsewhere, those that came with no key."""

    characters: str


@dataclass(frozen=True)
class Click:
    """An input: a control was clicked."""

    control: str
    """The control's id."""


@dataclass(frozen=True)
class Focus:
    """A screen reader moved focus, and pressed nothing."""

    control: str
    line: int | None = None
    """Which line, in a reader."""


@dataclass(frozen=True)
class ReaderStarted:
    """A screen reader is about to take over from another voice."""


Input = Key | Text | Click | Focus | Foreground | ReaderStarted


@dataclass(frozen=True)
class Press:
    """A key, as a screen receives it."""

    command: str | None
    key: str = ""
    """Empty when the command came from a button or a list."""
    again: bool = False
    """The key before this one gave the same command."""
