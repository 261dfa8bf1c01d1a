"""The menu that Escape opens in a lesson."""

from collections.abc import Sequence

from audiogame.narration.words import _
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import BACK, Menu
from audiogame.ui.menus.help import command_buttons
from audiogame.ui.options import Option, Values
from audiogame.ui.screen import Back, Effect, Run
from audiogame.ui.settings import SOUND_VOLUME, VOICE_RATE


class LessonMenu(Menu):
    title = _("Lesson menu")

    def options(self) -> Sequence[tuple[Option, Values]]:
        return [(option, vars(self.context.settings)) for option in (SOUND_VOLUME, VOICE_RATE)]

    def entries(self) -> list[Control]:
        return [
            Button(id=BACK, label=_("Back to the lesson")),
            Button(id="leave", label=_("Leave the lesson")),
            *self.choices(),
            *command_buttons(self.context, Command.RULES, Command.HINTS, Command.DESCRIBE),
        ]

    def controls(self) -> list[Control]:
        return self.entries()

    def press(self, button: str) -> list[Effect]:
        return [Back(screens=2) if button == "leave" else Run(Command(button))]
