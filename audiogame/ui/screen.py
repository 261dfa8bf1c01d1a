"""What all screens share: focus, Tab, readers, and the effects that a screen can ask for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from audiogame.coach.glossary import Term
from audiogame.narration.message import (
    FocusWords,
    Line,
    Message,
    Sound,
    join,
    of_focus,
    reply,
    say,
    sound,
)
from audiogame.narration.words import Phrase, Words, _, sentence
from audiogame.ui.commands import HEADING_KEYS, Command
from audiogame.ui.controls import Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.requests import SitDown, Visit

PAGE = 10
"""How many lines Page Up and Page Down move."""
NEARBY = 24
"""How many controls have their words made ready."""
NOTHING = Line()


class Open(Struct, frozen=True):
    """An effect: open a screen on top of the others."""

    screen: "Screen"
    from_main_menu: bool = False
    """Close every screen above the main menu first."""


class Back(Struct, frozen=True):
    """An effect: close the top screen, or several, and say where the player is then."""

    first: Line = NOTHING
    """Said before the screen that is returned to."""
    screens: int = 1
    alone: bool = False
    """Say only `first`, since the player knows where they were."""


class ToMainMenu(Struct, frozen=True):
    """An effect: close every screen above the main menu, and say any farewell."""

    farewell: Line = NOTHING


class Run(Struct, frozen=True):
    """An effect: run a command as if by its key. One for the table goes back to the table first."""

    command: str
    again: bool = False
    """As if its key had been pressed twice."""


class Quit(Struct, frozen=True):
    """End the program, asking first if anything would be lost."""


Effect = Message | Open | Back | ToMainMenu | Run | Quit | SitDown | Visit


class Screen(ABC):
    """The base of every menu, page and table: controls, one of which has the focus."""

    title: str
    name: ClassVar[Phrase | None] = None
    """Its title, if that is always the same."""
    takes_every_key = False
    """Even the keys that work on every screen come here."""
    is_lobby = False
    """It keeps a seat among friends."""
    terms: Sequence[Term] = ()
    """What its words mean, if it is about one game."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self._title: Words | None = None
        if self.name:
            self.entitle(self.name)
        self.focus = ""
        self.cursor = 0
        """The current line, when a reader has focus."""

    @abstractmethod
    def controls(self) -> list[Control]:
        """The screen's controls as they are now, in Tab order."""

    @abstractmethod
    def whereabouts(self) -> Line:
        """The words that tell the player where they are: the screen, then its focused control."""

    @abstractmethod
    def handle(self, press: Press) -> list[Effect]:
        """Answer a key, and return its effects."""

    def opened(self) -> list[Message]:
        """Called once the screen has been opened. Returns what is said on arriving."""
        return [reply(self.whereabouts())]

    def reword(self) -> None:
        """Called when the language has changed, to word afresh whatever the screen has kept."""
        if self._title:
            self.title = self._title()

    def entitle(self, title: Words) -> None:
        """Give the screen a title, which is worded afresh if the language changes."""
        self._title, self.title = title, title()

    def closed(self) -> None:  # noqa: B027 - most screens have nothing to put away
        """Called once the screen has been left for good, to put away whatever it holds."""

    @property
    def busy(self) -> bool:
        """Whether news is on its way, with no pause before it."""
        return False

    @property
    def invitation(self) -> str:
        """A link to show as a QR code, for a guest's phone. Most screens have none."""
        return ""

    @property
    def may_show_cards(self) -> bool:
        """Whether someone who looks at this screen could learn the player's cards."""
        return any(isinstance(control, Reader) for control in self.controls())

    def claims(self, key: str) -> bool:
        """Whether the key has a meaning of its own here and now, ahead of any command that it has.

        It then comes to `handle` with no command, so it works the same under any bindings.
        """
        if key not in HEADING_KEYS:
            return False
        return isinstance(control := self.focused, Reader) and bool(control.headings)

    def repeats(self, command: str | None) -> bool:
        """Whether a command's key acts again while it is held."""
        return command is not None and self.listener.keymap.binding[command].only_moves

    def tick(self, attended: bool) -> Sequence[Effect]:
        """Let time pass, and return any effects that it brings.

        `attended` is false behind another screen or another window.
        """
        return []

    @property
    def focused(self) -> Control:
        """The control that has the focus, or the first if that one is gone."""
        controls = self.controls()
        return controls[self._index_of_focus(controls)]

    def _index_of_focus(self, controls: Sequence[Control]) -> int:
        return next((n for n, control in enumerate(controls) if control.id == self.focus), 0)

    def place(self, control: Control) -> tuple[int, int] | None:
        """A control's position among its like, as in "2 of 5", or None where that is no help."""
        return None

    def read_focus(self) -> Line:
        """The words that announce the focused control."""
        return self._read(self.focused)

    def move_to(self, control: Control) -> Message:
        """Move the focus to a control, and return the message that announces it."""
        before = self.focused
        self.focus = control.id
        group, arrival = _entering(control, before), self.read_focus()
        words = f"{group.speech} {arrival.focus.text if arrival.focus else ''}".strip()
        return reply(replace(join(group, arrival), focus=FocusWords(words)))

    def likely_words(self) -> list[str]:
        """What moving to each nearby control would say, the nearest first."""
        controls, focused = self.tab_order(), self.focused
        here, count = controls.index(focused), len(controls)
        order = sorted(range(count), key=lambda n: min((n - here) % count, (here - n) % count))
        nearby = [controls[n] for n in order[:NEARBY]]
        lines = [line for c in nearby for line in (self._read(c), _entering(c, focused))]
        return list(dict.fromkeys(line.speech for line in lines if line))

    def _read(self, control: Control) -> Line:
        return control.focused(self.listener.settings.verbosity, self.place(control))

    def by_focus(self, line: Line) -> Line:
        """The given words where the front end has a focus, or else the whole screen in words."""
        return line if self.listener.front_end.has_focus else self.whereabouts()

    def key_tip(self, text: str) -> Line:
        """A tip on which keys to press, for speech alone. Empty where there are no keys."""
        return say(text, "") if self.listener.front_end.has_keys else Line()

    def take_focus(self, control_id: str, line: int | None) -> list[Effect]:
        """Move the focus to a control, or to a reader's line, at a screen reader's request.

        If the focus was there, the screen reader has already read it, so nothing is said.
        """
        control = next((c for c in self.controls() if c.id == control_id), None)
        if control is None:
            return []
        told: list[Effect] = [] if control.id == self.focused.id else [self.move_to(control)]
        if line is None or not isinstance(control, Reader):
            return told
        if line != self.cursor and line in range(len(control.lines)):
            self.cursor = line
            return [reply(of_focus(control.line(line)))]
        return told

    def line_in_focus(self) -> str:
        """The text under the focus: a reader's current line, or a control's label and state."""
        control = self.focused
        if isinstance(control, Reader):
            return control.lines[min(self.cursor, len(control.lines) - 1)].speech
        return control.named().speech

    def edge(self) -> Message:
        """The reply when a key can go no further: the edge sound, and the focused control again."""
        return reply(sound(Sound.EDGE), self.read_focus())

    def tab_order(self) -> list[Control]:
        """The controls in the order that Tab visits them."""
        return self.controls()

    def tab(self, step: int) -> Message:
        """Move the focus by `step` controls, going round at the ends, and announce it."""
        controls = self.tab_order()
        return self.move_to(controls[(controls.index(self.focused) + step) % len(controls)])

    def read(self, reader: Reader, press: Press) -> Message | None:
        """Move a reader's cursor by a key, and read the line. None for any other key."""
        target = moved(self.cursor, len(reader.lines), press.command)
        by_letter = press.key if self.claims(press.key) else ""
        if press.command is Command.RIGHT or by_letter == "h":
            target = min((n for n in reader.headings if n > self.cursor), default=self.cursor)
        if press.command is Command.LEFT or by_letter == "shift+h":
            target = max((n for n in reader.headings if n < self.cursor), default=self.cursor)
        if target is None:
            return None
        stuck, self.cursor = target == self.cursor, target
        return reply(sound(Sound.EDGE) if stuck else Line(), of_focus(reader.line(target)))


def _entering(control: Control, before: Control) -> Line:
    entered = control.group and control.group != before.group
    return say(sentence(control.group) if entered else "", "")


def moved(index: int, count: int, command: str | None) -> int | None:
    """Where a key goes in a vertical list, stopping at its ends."""
    steps: dict[str | None, int] = {
        Command.UP: -1,
        Command.DOWN: 1,
        Command.PAGE_UP: -PAGE,
        Command.PAGE_DOWN: PAGE,
        Command.FIRST: -count,
        Command.LAST: count,
    }
    return max(0, min(count - 1, index + steps[command])) if command in steps else None


def refuse(*lines: Line) -> Message:
    """A reply that turns the player down: the refusal sound, then these lines."""
    return reply(sound(Sound.REFUSED), *lines)


def only_at_the_table() -> Message:
    """The refusal of a command that works only at the table."""
    return refuse(say(_("That works at the table.")))
