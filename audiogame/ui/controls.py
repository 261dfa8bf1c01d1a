"""The kinds of control. A screen describes its controls afresh whenever it is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from audiogame.engine.cards import Card
from audiogame.narration.message import Line, join, of_focus, say
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _, closed, commas, ngettext, unclosed


@dataclass(frozen=True, kw_only=True)
class Control:
    id: str
    label: str
    group: str = ""
    """Said when focus enters the group."""
    clickable: ClassVar[bool] = True
    """A click presses it, as well as giving it focus."""

    def named(self) -> Line:
        """Its label and state."""
        return say(self.label)

    def role(self) -> str:
        return ""

    def usage(self) -> Line:
        return Line()

    def focused(self, verbosity: Verbosity, place: tuple[int, int] | None) -> Line:
        """What is heard on arriving: label, state, position."""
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


@dataclass(frozen=True, kw_only=True)
class Button(Control):
    shortcut: str = ""
    unavailable: str = ""
    """Why it cannot be pressed now."""
    act: Callable[[], list[Any]] = field(default=list, compare=False, repr=False)
    """In a menu, the effects of pressing it."""

    def named(self) -> Line:
        if self.unavailable:
            return say(_("{label}, unavailable: {why}", label=self.label, why=self.unavailable))
        return say(commas(filter(None, (self.label, self.shortcut))))

    def role(self) -> str:
        return _("button")


@dataclass(frozen=True, kw_only=True)
class CardControl(Control):
    card: Card
    marked: bool
    hint: str
    playable: bool = False
    """Only Teaching marks a card so."""

    def named(self) -> Line:
        if self.marked:
            return say(_("{card}, marked", card=self.label), f"[{self.card}]")
        if self.playable:
            return say(_("{card}, playable", card=self.label), f"{self.card}*")
        return say(self.label, self.card)

    def usage(self) -> Line:
        return say(self.hint)


@dataclass(frozen=True, kw_only=True)
class Choice(Control):
    value: str
    unavailable: str = ""
    about: str = ""
    """One line of help."""

    def focused(self, verbosity: Verbosity, place: tuple[int, int] | None) -> Line:
        line = super().focused(verbosity, place)
        if verbosity.terse or not self.about:
            return line
        return of_focus(join(say(closed(line.speech), line.braille), say(self.about, "")))

    def named(self) -> Line:
        if self.unavailable:
            return say(_("{label}, unavailable: {why}", label=self.label, why=self.unavailable))
        return say(_("{label}: {value}", label=self.label, value=self.value))

    def role(self) -> str:
        return _("choice")

    def usage(self) -> Line:
        return Line() if self.unavailable else say(_("Left and Right change it."))


@dataclass(frozen=True, kw_only=True)
class Toggle(Choice):
    on: bool

    def role(self) -> str:
        return _("toggle")

    def usage(self) -> Line:
        return Line() if self.unavailable else say(_("Enter switches it."))


@dataclass(frozen=True, kw_only=True)
class TextField(Control):
    text: str
    caret: int
    anchor: int
    """What lies between it and the caret is selected."""
    clickable = False

    def named(self) -> Line:
        return say(_("{label}, edit: {text}", label=self.label, text=self.text or _("blank")))

    def usage(self) -> Line:
        return say(_("Type, then press Enter."))


@dataclass(frozen=True, kw_only=True)
class Reader(Control):
    """Read-only lines."""

    lines: Sequence[Line]
    cursor: int = 0
    headings: frozenset[int] = frozenset()
    """Which of the lines are headings."""
    clickable = False

    def line(self, index: int) -> Line:
        line = self.lines[index]
        if index not in self.headings:
            return line
        return say(_("{heading}, heading.", heading=unclosed(line.speech)), line.braille)

    def focused(self, verbosity: Verbosity, place: tuple[int, int] | None) -> Line:
        count = len(self.lines)
        if verbosity.terse:
            title = _("{label}.", label=self.label)
        else:
            title = ngettext(
                "{label}, {count} line.", "{label}, {count} lines.", count, label=self.label
            )
        usage = _("Up and Down read it.") if verbosity is Verbosity.FULL else ""
        return of_focus(join(say(title, self.label), self.line(self.cursor), say(usage, "")))
