"""A menu: a column of controls that also takes arrows and first letters."""

from abc import abstractmethod
from collections.abc import Sequence

from audiogame.narration.message import Line, Message, join, say
from audiogame.narration.words import _, sentence
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button, Control
from audiogame.ui.inputs import Press
from audiogame.ui.options import Option
from audiogame.ui.screen import Back, Effect, Screen, moved, only_at_the_table, refuse

BACK = "back"


class Menu(Screen):
    title: str

    @abstractmethod
    def entries(self) -> list[Control]: ...

    @abstractmethod
    def press(self, button: str) -> list[Effect]: ...

    def options(self) -> Sequence[tuple[Option, object]]:
        """The option behind each choice in this menu, with its owner."""
        return ()

    def choices(self) -> list[Control]:
        return [option.control(self.context, owner) for option, owner in self.options()]

    def controls(self) -> list[Control]:
        return [*self.entries(), Button(id=BACK, label=_("Back"))]

    def place(self, control: Control) -> tuple[int, int] | None:
        controls = self.controls()
        return controls.index(control) + 1, len(controls)

    def whereabouts(self) -> Line:
        title = self.title if self.title.endswith((".", "?")) else sentence(self.title)
        return join(say(title), self.read_focus())

    def back(self) -> list[Effect]:
        return [Back()]

    def handle(self, press: Press) -> list[Effect]:
        controls, command = self.controls(), press.command
        index = controls.index(self.focused)
        if len(press.key) == 1 and press.key.isalpha():
            return [self._seek(press.key, controls[index + 1 :] + controls[: index + 1])]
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
                return self._work(controls[index], command)
        return [only_at_the_table()] if command else []

    def _work(self, control: Control, command: Command) -> list[Effect]:
        pressed = command is Command.ACTIVATE
        for option, owner in self.options():
            if option.field == control.id:
                step = -1 if command is Command.LEFT else 1
                return [option.change(self.context, owner, step, wrap=pressed)]
        if not pressed:
            return [self.edge()]
        if isinstance(control, Button) and control.unavailable:
            return [refuse(control.named())]
        return self.back() if control.id == BACK else self.press(control.id)

    def _seek(self, letter: str, controls: list[Control]) -> Message:
        for control in controls:
            if control.label.casefold().startswith(letter):
                return self.move_to(control)
        return self.edge()
