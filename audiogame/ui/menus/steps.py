"""A finished hand, a trick at a time."""

from collections.abc import Sequence

from audiogame.narration.message import Line, Message, Sound, join, reply, say, sound
from audiogame.narration.page import Section
from audiogame.narration.words import _, sentence
from audiogame.ui.commands import Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect

_STEPS = {"next": 1, "previous": -1}
_KEYS: dict[Command | None, int] = {Command.RIGHT: 1, Command.LEFT: -1, Command.NEXT: 1}


class Steps(Menu):
    def __init__(self, context: Context, parts: Sequence[Section]) -> None:
        super().__init__(context)
        self._parts, self._number = parts, 0
        self.title = parts[0].heading

    def entries(self) -> list[Control]:
        lines = [say(line) for line in self._parts[self._number].lines]
        return [
            Reader(id="part", label=self.title, lines=lines, cursor=self.cursor),
            Button(id="next", label=_("Next")),
            Button(id="previous", label=_("Previous")),
        ]

    def opened(self) -> list[Message]:
        if self.context.typed:
            return super().opened()
        keys = _("Right and Left step through the hand. Up and Down read a line.")
        return [reply(say(keys, ""), self._part())]

    def handle(self, press: Press) -> list[Effect]:
        if press.command in _KEYS:
            return [self._step(_KEYS[press.command])]
        return super().handle(press)

    def press(self, button: str) -> list[Effect]:
        return [self._step(_STEPS[button])]

    def _step(self, step: int) -> Message:
        if self._number + step not in range(len(self._parts)):
            end = _("That is the end of the hand.") if step > 0 else _("That is the start.")
            return reply(sound(Sound.EDGE), say(end))
        self._number += step
        self.title, self.cursor = self._parts[self._number].heading, 0
        return reply(self.whereabouts() if self.context.typed else self._part())

    def _part(self) -> Line:
        return join(say(sentence(self.title)), *map(say, self._parts[self._number].lines))
