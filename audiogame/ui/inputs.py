"""What a front end can tell the game."""

from enum import Enum, auto

from msgspec import Struct


class Held(Enum):
    """Whether a key is only repeating, because it is held down."""

    NO = auto()
    PERHAPS = auto()
    """It came just when a held key would have."""
    YES = auto()


class Key(Struct, frozen=True):
    """An input: a key was pressed, or is repeating."""

    name: str
    """The key, spelled as in the table of commands: "h", "enter", "shift+tab"."""
    held: Held = Held.NO
    letter: str = ""
    """The letter on the key, if it is not a Latin one. The name is then that of its place."""


class Foreground(Struct, frozen=True):
    """The window gained or lost the keyboard."""

    has_keyboard: bool


class Text(Struct, frozen=True):
    """Characters for a text field, in any script. Elsewhere, those that came with no key."""

    characters: str


class Click(Struct, frozen=True):
    """An input: a control was clicked."""

    control: str
    """The control's id."""


class Focus(Struct, frozen=True):
    """A screen reader moved focus, and pressed nothing."""

    control: str
    line: int | None = None
    """Which line, in a reader."""


class ReaderStarted(Struct, frozen=True):
    """A screen reader is about to take over from another voice."""


Input = Key | Text | Click | Focus | Foreground | ReaderStarted


class Press(Struct, frozen=True):
    """A key, as a screen receives it."""

    command: str | None
    key: str = ""
    """Empty when the command came from a button or a list."""
    again: bool = False
    """The key before this one gave the same command."""
