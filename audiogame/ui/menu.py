"""Menus: a column of controls that also takes arrows and first letters. Pages and questions too."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from audiogame.narration.message import Line, Message, Section, join, reply, say
from audiogame.narration.words import Words, _, capital, closed, unaccented
from audiogame.ui.commands import Command, Use
from audiogame.ui.controls import Button, Choice, Control, Reader, TextField
from audiogame.ui.editor import Editor
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.options import Chooser
from audiogame.ui.screen import Back, Effect, Open, Run, Screen, moved, only_at_the_table, refuse

BACK = "back"
Act = Callable[[], list[Effect]]


def button(name: str, label: str, act: Act | Effect, **more: str) -> Button:
    """Make a menu's button. `act` is its one effect, or works out its effects when pressed."""
    return Button(id=name, label=label, act=act if callable(act) else lambda: [act], **more)


class Menu(Screen):
    """A screen that is one column of controls, worked by Tab, the arrows or first letters."""

    editor: Editor | None = None
    """The editor behind its text field, if it has one."""
    ends_with_back = True
    """Whether a Back button follows its entries."""

    @abstractmethod
    def entries(self) -> list[Control]:
        """The menu's own controls, in order, without the Back button that is added to them."""

    def submit(self) -> list[Effect]:
        """The effects of pressing Enter in the menu's text field."""
        raise NotImplementedError

    def link(
        self, name: str, screen: Callable[..., Screen], *given: Any, label: str = ""
    ) -> Button:
        """A button that opens a screen. Its label is the screen's name, unless one is given."""
        label = label or vars(screen)["name"]()
        return button(name, label, lambda: [Open(screen(self.listener, *given))])

    def options(self) -> Sequence[Chooser]:
        """The choosers behind this menu's choices, each of which reads and sets one value."""
        return ()

    def choices(self) -> list[Control]:
        """A control for each of the menu's options."""
        return [chooser.control() for chooser in self.options()]

    def controls(self) -> list[Control]:
        """The entries, and then a Back button if this menu ends with one."""
        if not self.ends_with_back:
            return self.entries()
        return [*self.entries(), button(BACK, _("Back"), self.back)]

    def place(self, control: Control) -> tuple[int, int] | None:
        """The control's number, counting from 1, and how many controls there are."""
        ids = [each.id for each in self.controls()]
        return ids.index(control.id) + 1, len(ids)

    def whereabouts(self) -> Line:
        """The line that gives the heading and the focused entry. Text mode lists every entry."""
        if not self.listener.front_end.has_focus:
            return self._listing()
        if self.focused.label == self.title:
            return self.read_focus()
        return join(say(self._heading), self.read_focus())

    def numbered(self) -> list[Control]:
        """The controls that text mode lists with a number: all but the readers."""
        return [control for control in self.controls() if not isinstance(control, Reader)]

    def back(self) -> list[Effect]:
        """The effects of Escape or the Back button, which usually close this menu."""
        return [Back()]

    def claims(self, key: str) -> bool:
        """Whether the key has a meaning of its own here, ahead of its command.

        An entry's first letter comes before a command that works on every screen.
        """
        keymap = self.listener.keymap
        command = keymap.command(key)
        if _is_letter(key) and (not command or keymap.binding[command].use is Use.ANYWHERE):
            return super().claims(key) or any(_starts(each, key) for each in self.controls())
        return super().claims(key)

    def repeats(self, command: str | None) -> bool:
        """Whether a command's key acts again while it is held.

        A choice goes round and round, so only a scale follows a held arrow.
        """
        choices = (chooser.name for chooser in self.options() if not chooser.option.scale)
        turns = command in (Command.LEFT, Command.RIGHT) and self.focused.id in choices
        return super().repeats(command) and not turns

    def handle(self, press: Press) -> list[Effect]:
        """Move through the entries, jump to one by its letter, work the focused one, or go back."""
        controls, command = self.controls(), press.command
        control = controls[index := self._index_of_focus(controls)]
        if message := self._within(control, press):
            return [message]
        # A letter that the player has given an arrow's job keeps it here.
        moves = command and self.listener.keymap.binding[command].use is Use.MOVE_ABOUT
        if _is_letter(press.key) and not moves:
            return [self._seek(press, controls[index + 1 :] + controls[: index + 1])]
        if (target := moved(index, len(controls), command)) is not None:
            return [self.edge() if target == index else self.move_to(controls[target])]
        match command:
            case Command.NEXT_CONTROL | Command.NEXT_GROUP:
                return [self.tab(1)]
            case Command.PREVIOUS_CONTROL | Command.PREVIOUS_GROUP:
                return [self.tab(-1)]
            case Command.BACK:
                return self.back()
            case Command.LEFT | Command.RIGHT | Command.ACTIVATE:
                return self._work(control, command)
        return [only_at_the_table()] if command else []

    @property
    def _heading(self) -> str:
        return closed(capital(self.title))

    def _listing(self) -> Line:
        """The whole menu at once, or the question that its text field asks."""
        if isinstance(self.focused, TextField):
            ask = _("{field}? Type it, or press Enter to skip.", field=self.focused.label)
            return join(say(self._heading), say(ask))
        readers = [control for control in self.controls() if isinstance(control, Reader)]
        lines = [
            self._heading,
            *(line.speech for reader in readers for line in reader.lines),
            *(f"{n}. {_listed(control)}" for n, control in enumerate(self.numbered(), 1)),
        ]
        return say("\n".join(lines))

    def _within(self, control: Control, press: Press) -> Message | None:
        """The answer of a focused reader to a key, or None if it has no use for that key."""
        if not isinstance(control, Reader):
            return None
        if press.command is not Command.ACTIVATE:
            return self.read(control, press)
        # Enter reads on, a section at a time, for those who use no arrows.
        start = self.cursor
        end = min((n for n in control.headings if n > start), default=len(control.lines))
        self.cursor = end % len(control.lines)
        return reply(*map(control.line, range(start, end)))

    def _work(self, control: Control, command: str) -> list[Effect]:
        pressed = command is Command.ACTIVATE
        for chooser in self.options():
            if chooser.name == control.id:
                return [chooser.step(-1 if command is Command.LEFT else 1, wrap=pressed)]
        if not pressed:
            return [self.edge()]
        if not isinstance(control, Button):
            return self.submit()
        return [refuse(control.named())] if control.unavailable else control.act()

    def _seek(self, press: Press, controls: list[Control]) -> Effect:
        for control in controls:
            if _starts(control, press.key):
                return self.move_to(control)
        return Run(Command.SAY_AGAIN) if press.command is Command.REPEAT else self.edge()


def _is_letter(key: str) -> bool:
    return len(key) == 1 and key.isalpha()


def _starts(control: Control, letter: str) -> bool:
    return unaccented(control.label.lstrip("¿¡")[:1].casefold()) == unaccented(letter)


def _listed(control: Control) -> str:
    about = control.about if isinstance(control, Choice) else ""
    name = control.named().speech
    return _("{control}. {usage}", control=name, usage=about) if about else name


def reader(label: str, sections: Sequence[Section], cursor: int) -> Reader:
    """Make a reader control from sections, with each section's heading marked as one."""
    lines: list[Line] = []
    headings = set()
    for part in sections:
        headings.add(len(lines))
        lines += [say(text) for text in (part.heading, *part.lines)]
    cursor = min(cursor, len(lines) - 1)
    return Reader(id="page", label=label, lines=lines, cursor=cursor, headings=frozenset(headings))


class Page(Menu):
    """A screen of text to read, in sections, with any buttons after it."""

    def __init__(
        self, listener: Listener, title: Words, sections: Callable[[], Sequence[Section]]
    ) -> None:
        super().__init__(listener)
        self.entitle(title)
        self._sections = sections
        self.show()

    def show(self) -> None:
        """Word the page's text, and put the focus at its first line."""
        self._reader, self.focus, self.cursor = reader(self.title, self._sections(), 0), "", 0

    def reword(self) -> None:
        super().reword()
        self.show()

    def buttons(self) -> list[Control]:
        """The buttons that follow the page's text. A plain page has none."""
        return []

    def entries(self) -> list[Control]:
        """The page's text, and then its buttons."""
        return [replace(self._reader, cursor=self.cursor), *self.buttons()]


class Choices(Menu):
    """A menu that holds nothing but choices."""

    def __init__(self, listener: Listener, title: Words, options: list[Chooser]) -> None:
        super().__init__(listener)
        self.entitle(title)
        self._options = options

    def options(self) -> Sequence[Chooser]:
        return self._options

    def entries(self) -> list[Control]:
        return self.choices()


class Question(Menu):
    """A menu that asks for a yes or a no.

    Focus starts on the safe answer, so a second Enter loses nothing.
    """

    ends_with_back = False

    def __init__(self, listener: Listener, question: str, no: str, yes: str, act: Act) -> None:
        super().__init__(listener)
        self.title = question
        self._answers: list[Control] = [button(BACK, no, self.back), button("yes", yes, act)]

    def entries(self) -> list[Control]:
        """A button for each answer."""
        return self._answers
