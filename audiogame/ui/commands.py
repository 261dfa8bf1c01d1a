"""The one table of commands. It feeds the keys, the Review buttons, the key list and the docs."""

from dataclasses import dataclass
from enum import StrEnum, auto

from audiogame.narration.words import _, capital

POSITION_KEYS = tuple("1234567890")


class Command(StrEnum):
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    NEXT_GROUP = auto()
    PREVIOUS_GROUP = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    PREVIOUS_PLAYABLE = auto()
    NEXT_PLAYABLE = auto()
    BACK = auto()
    ACTIVATE = auto()
    POSITION = auto()
    PICK = auto()
    PASS = auto()
    NEXT = auto()
    HINT = auto()
    WHY = auto()
    TAKE = auto()
    UNDO = auto()
    HAND = auto()
    TRICK = auto()
    LAST_TRICK = auto()
    SCORE = auto()
    SIDES = auto()
    COUNT = auto()
    VOIDS = auto()
    ORDER = auto()
    WHERE = auto()
    REPEAT = auto()
    OLDER = auto()
    NEWER = auto()
    LOG = auto()
    EXPORT = auto()
    BUG = auto()
    HINTS = auto()
    RULES = auto()
    DESCRIBE = auto()
    PACE = auto()
    VERBOSITY = auto()
    QUIETER = auto()
    LOUDER = auto()
    SLOWER = auto()
    FASTER = auto()
    HUSH = auto()


TABS = (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)


class Use(StrEnum):
    PLAY = auto()
    """Can change the game, so it is guarded against accidents."""
    REVIEW = auto()
    """Has a button in "Review the game"."""
    COACH = auto()
    """Has a button in Teaching."""
    MOVE_ABOUT = auto()
    ANYWHERE = auto()


@dataclass(frozen=True)
class Binding:
    command: Command
    use: Use
    keys: tuple[str, ...]
    label: str

    @property
    def fixed(self) -> bool:
        """The keys that every screen is worked by cannot be remapped, so no player is shut out."""
        c = Command
        return self.command in (c.ACTIVATE, c.POSITION, c.HUSH, c.BACK, *TABS)

    @property
    def kept(self) -> tuple[str, ...]:
        """Its keys that stay when the player chooses another. A key that moves always stays."""
        return self.keys if self.fixed or self.use is Use.MOVE_ABOUT else self.keys[1:]

    @property
    def only_moves(self) -> bool:
        """So it may repeat while it is held."""
        walks = self.command in (Command.OLDER, Command.NEWER)
        return walks or (self.use is Use.MOVE_ABOUT and self.command is not Command.BACK)

    @property
    def plays(self) -> bool:
        return self.use is Use.PLAY or self.command in (Command.TAKE, Command.UNDO)


def _bindings(use: Use, *rows: tuple[Command, str, str]) -> tuple[Binding, ...]:
    return tuple(Binding(command, use, tuple(keys.split()), label) for command, keys, label in rows)


BINDINGS = (
    *_bindings(
        Use.REVIEW,
        (Command.HAND, "h", _("Your hand")),
        (Command.TRICK, "t", _("This trick")),
        (Command.LAST_TRICK, "l", _("Last trick")),
        (Command.SCORE, "s", _("Points and score")),
        (Command.SIDES, "p", _("Partner, or passed cards")),
        (Command.COUNT, "c", _("Count of cards still out")),
        (Command.VOIDS, "v", _("Voids")),
        (Command.ORDER, "o", _("Order of play")),
        (Command.WHERE, "w", _("Where am I")),
        (Command.REPEAT, "r", _("Repeat the news")),
        (Command.OLDER, ",", _("Older log entry")),
        (Command.NEWER, ".", _("Newer log entry")),
        (Command.LOG, "g", _("The log")),
        (Command.EXPORT, "e", _("Export the game")),
        (Command.BUG, "b", _("Report a bug")),
    ),
    *_bindings(
        Use.PLAY,
        (Command.ACTIVATE, "enter space", _("Play or mark a card, or press a button")),
        (
            Command.POSITION,
            " ".join(POSITION_KEYS),
            _("Card at that position: mark it, or press twice to play it"),
        ),
        (Command.PICK, "y", _("Pick, pressed twice")),
        (Command.PASS, "x", _("Pass on picking, pressed twice")),
        (Command.NEXT, "n", _("Go on: continue, confirm marked cards, or deal")),
    ),
    *_bindings(
        Use.COACH,
        (Command.HINT, "i", _("Hint, or review of a finished hand")),
        (Command.WHY, "shift+i", _("Why, and the alternatives")),
        (Command.TAKE, "ctrl+enter", _("Take the hint")),
        (Command.UNDO, "u", _("Undo your last move")),
    ),
    *_bindings(
        Use.MOVE_ABOUT,
        (Command.LEFT, "left", _("Previous card")),
        (Command.RIGHT, "right", _("Next card")),
        (Command.UP, "up", _("Previous suit or line")),
        (Command.DOWN, "down", _("Next suit or line")),
        (Command.FIRST, "home", _("First card or line")),
        (Command.LAST, "end", _("Last card or line")),
        (Command.PREVIOUS_PLAYABLE, "shift+left", _("Previous playable card")),
        (Command.NEXT_PLAYABLE, "shift+right", _("Next playable card")),
        (Command.PAGE_UP, "pageup", _("Ten lines up")),
        (Command.PAGE_DOWN, "pagedown", _("Ten lines down")),
        (Command.NEXT_CONTROL, "tab", _("Next control")),
        (Command.PREVIOUS_CONTROL, "shift+tab", _("Previous control")),
        (Command.NEXT_GROUP, "f6", _("Next group")),
        (Command.PREVIOUS_GROUP, "shift+f6", _("Previous group")),
        (Command.BACK, "escape", _("Back, or the game menu")),
    ),
    *_bindings(
        Use.ANYWHERE,
        (Command.HUSH, "ctrl", _("Stop speech")),
        (Command.HINTS, "f1 ?", _("Accessibility hints and keys")),
        (Command.RULES, "shift+f1", _("How to play")),
        (Command.DESCRIBE, "f12", _("Key describer")),
        (Command.PACE, "f2", _("Next pace")),
        (Command.VERBOSITY, "f3", _("Next verbosity")),
        (Command.QUIETER, "f7", _("Sounds quieter")),
        (Command.LOUDER, "f8", _("Sounds louder")),
        (Command.SLOWER, "f9", _("Voice slower")),
        (Command.FASTER, "f10", _("Voice faster")),
    ),
)
BINDING = {binding.command: binding for binding in BINDINGS}


def key_name(key: str) -> str:
    """Such as "Shift Left". Synthesisers skip or misread bare punctuation."""
    names = {
        ",": _("comma"),
        ".": _("period"),
        "?": _("question mark"),
        "ctrl": _("Control"),
        "pageup": _("Page Up"),
        "pagedown": _("Page Down"),
    }
    return " ".join(names.get(part, capital(part)) for part in key.split("+"))
