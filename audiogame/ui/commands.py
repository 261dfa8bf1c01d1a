"""The one table of commands, and which key gives each. It feeds the buttons and the help too."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

from audiogame.engine.cards import RANKS
from audiogame.games.game import Game
from audiogame.narration.cards import rank_letter
from audiogame.narration.phases import ChooseOption
from audiogame.narration.words import Phrase, _, capital, phrase_in

POSITION_KEYS = (*"1234567890", "shift+1", "shift+2", "shift+3")
RANK_KEYS = {rank.lower(): rank for rank in RANKS if rank != "T"} | {"0": "T", "1": "T"}
"""The keys that name ranks.

After a suit's key, each goes to the card of that rank, whatever command it has been given.
"""


def rank_keys() -> dict[str, str]:
    """The keys that name ranks, with the letters that the listener's language has for them."""
    return {rank_letter(rank).lower(): rank for rank in "JQKA"} | RANK_KEYS


JOKER_KEY = "x"
"""The key that names a joker in the same way, where the suit has any. J is the jack's."""
HEADING_KEYS = ("h", "shift+h")
"""The keys that go to a page's next heading and the one before, whatever their command."""


class Command(StrEnum):
    """Everything that a key or a button can ask for, in any game."""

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
    NEXT = auto()
    HINT = auto()
    WHY = auto()
    WHY_NOT = auto()
    TAKE = auto()
    UNDO = auto()
    KEEP = auto()
    HAND = auto()
    TRICK = auto()
    LAST_TRICK = auto()
    SCORE = auto()
    SIDES = auto()
    COUNT = auto()
    STILL_OUT = auto()
    VOIDS = auto()
    ORDER = auto()
    HOUSE = auto()
    WHERE = auto()
    REPEAT = auto()
    OLDER = auto()
    NEWER = auto()
    LOG = auto()
    EXPORT = auto()
    BUG = auto()

    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()
    TRUMP = auto()
    HINTS = auto()
    RULES = auto()
    DESCRIBE = auto()
    PACE = auto()
    VERBOSITY = auto()
    QUIETER = auto()
    LOUDER = auto()
    SLOWER = auto()
    FASTER = auto()
    LARGER_TEXT = auto()
    SMALLER_TEXT = auto()
    USUAL_TEXT = auto()
    HUSH = auto()
    SAY_AGAIN = auto()
    EXPLAIN = auto()
    COPY_LINE = auto()
    CHAT = auto()


TABS = (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL)
MEMORY_AIDS = (Command.COUNT, Command.STILL_OUT, Command.VOIDS)


class Use(StrEnum):
    """The kind of a command, which decides where it works and what answers it."""

    PLAY = auto()
    """Can change the game, so it is guarded against accidents."""
    REVIEW = auto()
    """Asks about the game, or takes a copy of it."""
    COACH = auto()
    """Asks the coach."""
    SUIT = auto()
    """Reads one suit."""
    MOVE_ABOUT = auto()
    ANYWHERE = auto()


class Binding(Struct, frozen=True):
    """One command, with its kind, its usual keys and its label."""

    command: str
    """A `Command`, or the name of an option of some game's."""
    use: Use
    keys: tuple[str, ...]
    label: Phrase

    @property
    def fixed(self) -> bool:
        """Whether this command's keys cannot be remapped.

        That holds for the keys that every screen is worked by, so that no player is shut out.
        """
        c = Command
        return self.command in (c.ACTIVATE, c.POSITION, c.HUSH, c.BACK, *TABS)

    @property
    def kept(self) -> tuple[str, ...]:
        """Its keys that stay when the player chooses another. A key that moves always stays."""
        return self.keys if self.fixed or self.use is Use.MOVE_ABOUT else self.keys[1:]

    def accepts(self, key: str) -> bool:
        """Whether the player may give it this key. A suit's key cannot be a rank's as well."""
        if key in _FIXED_KEYS or (self.use is Use.SUIT and key in RANK_KEYS):
            return False
        return bool(_ASSIGNABLE.fullmatch(key))

    @property
    def needs_a_key(self) -> bool:
        """Whether remapping must leave this command with at least one key."""
        c = Command
        spare = {c.STILL_OUT, c.HOUSE, c.SAY_AGAIN, c.COPY_LINE, c.CHAT}
        spare |= {c.WHY_NOT, c.KEEP, c.EXPLAIN}
        return self.use is not Use.SUIT and self.command not in spare

    @property
    def only_moves(self) -> bool:
        """Whether the command only moves about, so that it may repeat while its key is held."""
        walks = self.command in (Command.OLDER, Command.NEWER)
        return walks or (self.use is Use.MOVE_ABOUT and self.command is not Command.BACK)

    @property
    def plays(self) -> bool:
        """Whether the command can change the game."""
        return self.use is Use.PLAY or self.command in (Command.TAKE, Command.UNDO)


def _bindings(use: Use, *rows: tuple[Command, str, Phrase]) -> tuple[Binding, ...]:
    return tuple(Binding(command, use, tuple(keys.split()), label) for command, keys, label in rows)


BINDINGS = (
    *_bindings(
        Use.REVIEW,
        (Command.HAND, "h", Phrase("Your hand")),
        (Command.TRICK, "t", Phrase("This trick")),
        (Command.LAST_TRICK, "l", Phrase("Last trick")),
        (Command.SCORE, "s", Phrase("Points and score")),
        (Command.SIDES, "p", Phrase("Partner, bids or passes")),
        (Command.COUNT, "c", Phrase("Count of cards still out")),
        (Command.STILL_OUT, "m", Phrase("Which cards are still out")),
        (Command.VOIDS, "v", Phrase("Voids")),
        (Command.ORDER, "o", Phrase("Order of play")),
        (Command.HOUSE, "shift+r", Phrase("House rules in force")),
        (Command.WHERE, "w", Phrase("Where am I")),
        (Command.REPEAT, "r", Phrase("Repeat the news")),
        (Command.OLDER, ",", Phrase("Older log entry")),
        (Command.NEWER, ".", Phrase("Newer log entry")),
        (Command.LOG, "g", Phrase("The log")),
        (Command.EXPORT, "e", Phrase("Export the game")),
        (Command.BUG, "b", Phrase("Report a bug")),
    ),
    *_bindings(
        Use.SUIT,
        (Command.CLUBS, "shift+c", Phrase("Your clubs. Twice, those still out")),
        (Command.DIAMONDS, "shift+d", Phrase("Your diamonds. Twice, those still out")),
        (Command.HEARTS, "shift+h", Phrase("Your hearts. Twice, those still out")),
        (Command.SPADES, "shift+s", Phrase("Your spades. Twice, those still out")),
        (Command.TRUMP, "shift+t", Phrase("Your trump. Twice, those still out")),
    ),
    *_bindings(
        Use.PLAY,
        (Command.ACTIVATE, "enter space", Phrase("Play or mark a card, or press a button")),
        (
            Command.POSITION,
            " ".join(POSITION_KEYS),
            Phrase("Card at that position: mark it, or press twice to play it"),
        ),
        (Command.NEXT, "n", Phrase("Go on: continue, confirm marked cards, or deal")),
    ),
    *_bindings(
        Use.COACH,
        (Command.HINT, "i", Phrase("Hint, or review of a finished hand")),
        (Command.WHY, "shift+i", Phrase("Why, and the alternatives")),
        (Command.WHY_NOT, "shift+w", Phrase("Why not this move")),
        (Command.TAKE, "ctrl+enter", Phrase("Take the hint")),
        (Command.UNDO, "u", Phrase("Undo your last move")),
        (Command.KEEP, "shift+k", Phrase("Keep this position for Practice")),
    ),
    *_bindings(
        Use.MOVE_ABOUT,
        (Command.LEFT, "left", Phrase("Previous card")),
        (Command.RIGHT, "right", Phrase("Next card")),
        (Command.UP, "up", Phrase("Previous suit or line")),
        (Command.DOWN, "down", Phrase("Next suit or line")),
        (Command.FIRST, "home", Phrase("First card or line")),
        (Command.LAST, "end", Phrase("Last card or line")),
        (Command.PREVIOUS_PLAYABLE, "shift+left", Phrase("Previous playable card")),
        (Command.NEXT_PLAYABLE, "shift+right", Phrase("Next playable card")),
        (Command.PAGE_UP, "pageup", Phrase("Ten lines up")),
        (Command.PAGE_DOWN, "pagedown", Phrase("Ten lines down")),
        (Command.NEXT_CONTROL, "tab", Phrase("Next control")),
        (Command.PREVIOUS_CONTROL, "shift+tab", Phrase("Previous control")),
        (Command.NEXT_GROUP, "f6", Phrase("Next group")),
        (Command.PREVIOUS_GROUP, "shift+f6", Phrase("Previous group")),
        (Command.BACK, "escape", Phrase("Back, or the game menu")),
    ),
    *_bindings(
        Use.ANYWHERE,
        (Command.HUSH, "ctrl", Phrase("Stop speech")),
        (Command.SAY_AGAIN, "ctrl+r", Phrase("Say the last message again, then earlier ones")),
        (Command.EXPLAIN, "ctrl+d", Phrase("Explain the words of the last message")),
        (Command.COPY_LINE, "ctrl+c", Phrase("Copy the line under the focus")),
        (Command.HINTS, "f1 ?", Phrase("Accessibility hints and keys")),
        (Command.RULES, "shift+f1", Phrase("How to play")),
        (Command.DESCRIBE, "f12", Phrase("Key describer")),
        (Command.CHAT, "f4", Phrase("Chat with friends")),
        (Command.PACE, "f2", Phrase("Next pace")),
        (Command.VERBOSITY, "f3", Phrase("Next verbosity")),
        (Command.QUIETER, "f7", Phrase("Sounds quieter")),
        (Command.LOUDER, "f8", Phrase("Sounds louder")),
        (Command.SLOWER, "f9", Phrase("Voice slower")),
        (Command.FASTER, "f10", Phrase("Voice faster")),
        (Command.LARGER_TEXT, "ctrl+plus", Phrase("Larger text")),
        (Command.SMALLER_TEXT, "ctrl+minus", Phrase("Smaller text")),
        (Command.USUAL_TEXT, "ctrl+0", Phrase("Usual text size")),
    ),
)
"""The bindings that every game shares."""


def bindings(games: Iterable[Game[Any]]) -> tuple[Binding, ...]:
    """The shared bindings, with those of the games' own options among the keys that play."""
    own = {
        each.name: Binding(each.name, Use.PLAY, (each.key,), each.key_label)
        for game in games
        for phase in game.narrator.phases
        for each in (phase.alternatives if isinstance(phase, ChooseOption) else ())
        if each.key_label
    }
    at = [binding.command for binding in BINDINGS].index(Command.NEXT)
    return (*BINDINGS[:at], *own.values(), *BINDINGS[at:])


_KEY_NAMES = {
    ",": Phrase("comma"),
    ".": Phrase("period"),
    "?": Phrase("question mark"),
    # Translators: Spell it out if a voice would take the letter for a word.
    "y": phrase_in("a key", "Y"),
    "plus": Phrase("plus"),
    "minus": Phrase("minus"),
    "ctrl": Phrase("Control"),
    "shift": Phrase("Shift"),
    "enter": Phrase("Enter"),
    "space": Phrase("Space"),
    "tab": Phrase("Tab"),
    "escape": Phrase("Escape"),
    "backspace": Phrase("Backspace"),
    "delete": Phrase("Delete"),
    "left": Phrase("Left"),
    "right": Phrase("Right"),
    "up": Phrase("Up"),
    "down": Phrase("Down"),
    "home": Phrase("Home"),
    "end": Phrase("End"),
    "pageup": Phrase("Page Up"),
    "pagedown": Phrase("Page Down"),
}


def key_name(key: str) -> str:
    """A key's name as it is spoken, such as "Shift Left".

    Synthesisers skip or misread bare punctuation.
    """
    return " ".join(
        _KEY_NAMES[part]() if part in _KEY_NAMES else capital(part) for part in key.split("+")
    )


_FIXED_KEYS = {key: b.command for b in BINDINGS if b.kept == b.keys for key in b.keys}
_ASSIGNABLE = re.compile(
    r"(ctrl\+)?(shift\+)?([a-z]|f[1-9]|f1[0-2]|backspace|delete)|[,.?]|ctrl\+enter"
)


class Keymap:
    """Which key gives each command, once the player's choices are applied.

    A choice that would leave a command with no key is passed over, unless it has no need of one.
    That way, a key that a player chose still works once a later release has a use for it.
    """

    def __init__(self, chosen: Mapping[str, str], bindings: Sequence[Binding] = BINDINGS) -> None:
        self.bindings = bindings
        self.binding = {each.command: each for each in bindings}
        movable = {str(b.command): b.command for b in bindings if not b.fixed}
        wanted = {
            movable[name.lower()]: key.lower().replace(" ", "")
            for name, key in chosen.items()
            if name.lower() in movable
        }
        self.refused = [c for c, key in wanted.items() if not self.binding[c].accepts(key)]
        while True:
            own = {command: key for command, key in wanted.items() if command not in self.refused}
            self._commands = {
                key: b.command for b in bindings for key in (b.kept if b.command in own else b.keys)
            }
            self._commands.update((key, command) for command, key in reversed(own.items()))
            self._keys: dict[str, list[str]] = {each.command: [] for each in bindings}
            for key, command in self._commands.items():
                self._keys[command].append(key)
            keyless = [b.command for b in bindings if not self._keys[b.command] and b.needs_a_key]
            keyless += [command for command, key in own.items() if self._commands[key] != command]
            if not keyless:
                break
            loser = keyless[0]
            self.refused.append(
                loser if loser in own else self._commands[self.binding[loser].keys[0]]
            )

    def command(self, key: str) -> str | None:
        """The command that a key gives, if any."""
        return self._commands.get(key)

    def keys(self, command: str) -> list[str]:
        """The keys that give a command. The first is the one that remapping replaces."""
        return sorted(self._keys[command], key=self.binding[command].kept.__contains__)

    def first_name(self, command: str) -> str:
        """The spoken name of a command's main key: the player's own, or else the usual one."""
        return key_name(self.keys(command)[0])

    def names_for(self, phase: ChooseOption) -> dict[str, str]:
        """The spoken key names of a phase's options, by option, for those that have a key."""
        return {each.name: self.name(each.name) for each in phase.alternatives if each.key}

    def name(self, command: str) -> str:
        """All of a command's keys as they are spoken, such as "Enter or Space", or "no key"."""
        if command is Command.POSITION:
            return _("1 to 9, 0, and Shift 1 to 3")
        return _(" or ").join(map(key_name, self.keys(command))) or _("no key")
