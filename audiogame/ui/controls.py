"""The kinds of control. A screen describes its controls afresh whenever it is asked."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from audiogame.engine.cards import Card
from audiogame.narration.cards import in_braille
from audiogame.narration.message import Line, join, of_focus, say
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _, closed, commas, ngettext, unclosed


class Control(Struct, frozen=True, kw_only=True):
    """Anything on a screen that can take the focus, such as a button or a card."""

    id: str
    label: str
    group: str = ""
    """Said when focus enters the group."""
    clickable: ClassVar[bool] = True
    """A click presses it, as well as giving it focus."""

    def named(self) -> Line:
        """The control's label and state, as they are spoken and brailled."""
        return say(self.label)

    def role(self) -> str:
        """The spoken word for this kind of control, such as "button". It may be empty."""
        return ""

    def usage(self) -> Line:
        """How to work this control, which is said at full verbosity. It may be empty."""
        return Line()

    def focused(self, verbosity: Verbosity, place: tuple[int, int] | None) -> Line:
        """What is heard when the focus arrives at this control: its label, state and position."""
        named, full = self.named(), verbosity is Verbosity.FULL
        parts = [named.speech, self.role() if full else ""]
        braille = named.braille
        if place and not verbosity.terse:
            parts.append(_("{n} of {total}", n=place[0], total=place[1]))
            braille += f" {place[0]}/{place[1]}"
        speech = commas(filter(None, parts))
        if full and (usage := self.usage()):
            # A screen reader knows the role and the position, but not which keys work here.
            return join(of_focus(say(closed(speech), braille)), say(usage.speech, ""))
        return of_focus(say(speech, braille))


class Button(Control, frozen=True, kw_only=True):
    """A control that does something when it is pressed."""

    shortcut: str = ""
    unavailable: str = ""
    """Why it cannot be pressed now."""
    act: Callable[[], list[Any]] = list
    """In a menu, the effects of pressing it."""

    def __eq__(self, other: object) -> bool:
        """Whether two buttons are alike but for `act`, which is made anew with each list."""
        return type(other) is type(self) and self._traits() == other._traits()

    def __hash__(self) -> int:
        return hash(self._traits())

    def _traits(self) -> tuple[object, ...]:
        return tuple([value for value in astuple(self) if value is not self.act])

    def named(self) -> Line:
        """The line that gives its label and shortcut, or says why it is unavailable."""
        if self.unavailable:
            return say(_("{label}, unavailable: {why}", label=self.label, why=self.unavailable))
        return say(commas(filter(None, (self.label, self.shortcut))))

    def role(self) -> str:
        return _("button")


class Tool(Button, frozen=True, kw_only=True):
    """One of the few buttons that are always at the table. It answers, or opens a menu."""

    opens_a_menu: bool = False

    def role(self) -> str:
        """The spoken role: "menu button" if it opens a menu, and else "button"."""
        return _("menu button") if self.opens_a_menu else super().role()


class CardControl(Control, frozen=True, kw_only=True):
    """A card in the player's hand, as a control that can take the focus."""

    card: Card
    marked: bool
    hint: str
    playable: bool = False
    """Whether it is announced as playable, which happens only in Teaching."""

    def named(self) -> Line:
        """The line that names the card, and says if it is marked or playable."""
        cells = in_braille(self.card)
        if self.marked:
            return say(_("{card}, marked", card=self.label), f"[{cells}]")
        if self.playable:
            return say(_("{card}, playable", card=self.label), f"{cells}*")
        return say(self.label, cells)

    def usage(self) -> Line:
        return say(self.hint)


class Choice(Control, frozen=True, kw_only=True):
    """A control whose value is changed with Left and Right."""

    value: str
    unavailable: str = ""
    about: str = ""
    """One line of help."""

    def focused(self, verbosity: Verbosity, place: tuple[int, int] | None) -> Line:
        """The line for arriving on it, with its help unless the verbosity is terse."""
        line = super().focused(verbosity, place)
        if verbosity.terse or not self.about:
            return line
        return of_focus(join(say(closed(line.speech), line.braille), say(self.about, "")))

    def named(self) -> Line:
        """The line that gives its label and value, or says why it is unavailable."""
        if self.unavailable:
            return say(_("{label}, unavailable: {why}", label=self.label, why=self.unavailable))
        return say(_("{label}: {value}", label=self.label, value=self.value))

    def role(self) -> str:
        return _("choice")

    def usage(self) -> Line:
        return Line() if self.unavailable else say(_("Enter, Left and Right change it."))


class Toggle(Choice, frozen=True, kw_only=True):
    """A choice that is either on or off."""

    on: bool

    def role(self) -> str:
        return _("toggle")

    def usage(self) -> Line:
        """The words that say Enter switches it. Empty while it is unavailable."""
        return Line() if self.unavailable else say(_("Enter switches it."))


class TextField(Control, frozen=True, kw_only=True):
    """A control for typing one line: a snapshot of its text, caret and selection."""

    text: str
    caret: int
    anchor: int
    """The other end of the selection from the caret."""
    clickable = False

    def named(self) -> Line:
        """The line that gives its label and its text, or "blank"."""
        return say(_("{label}, edit: {text}", label=self.label, text=self.text or _("blank")))

    def usage(self) -> Line:
        return say(_("Type, then press Enter."))


class Reader(Control, frozen=True, kw_only=True):
    """A control that holds read-only lines, which are read one at a time with a cursor."""

    lines: Sequence[Line]
    cursor: int = 0
    headings: frozenset[int] = frozenset()
    """Which of the lines are headings."""
    clickable = False

    def line(self, index: int) -> Line:
        """One of the lines as it is read out. A heading is announced as one."""
        line = self.lines[index]
        if index not in self.headings:
            return line
        return say(_("{heading}, heading.", heading=unclosed(line.speech)), line.braille)

    def focused(self, verbosity: Verbosity, place: tuple[int, int] | None) -> Line:
        """The line for arriving on it: its label, its length unless terse, and the current line."""
        count = len(self.lines)
        if verbosity.terse:
            title = _("{label}.", label=self.label)
        else:
            title = ngettext(
                "{label}, {count} line.", "{label}, {count} lines.", count, label=self.label
            )
        usage = _("Enter or Down reads it.") if verbosity is Verbosity.FULL else ""
        return of_focus(join(say(title, self.label), self.line(self.cursor), say(usage, "")))
