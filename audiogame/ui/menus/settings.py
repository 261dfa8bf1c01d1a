"""The Settings menu, and its pages of choices."""

from collections.abc import Sequence
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.words import _
from audiogame.ui import settings
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.names import Names
from audiogame.ui.menus.remap import Keys
from audiogame.ui.options import Option, Values
from audiogame.ui.screen import Effect, Open


def game_options(context: Context, game: Game[Any]) -> list[tuple[Option, Values]]:
    values = context.settings.games.setdefault(game.name, {})
    values.update(context.settings.of_game(game))
    return [(Option(option.field, option.label, option.names), values) for option in game.options]


class Choices(Menu):
    def __init__(self, context: Context, title: str, options: list[tuple[Option, Values]]) -> None:
        super().__init__(context)
        self.title = title
        self._options = options

    def options(self) -> Sequence[tuple[Option, Values]]:
        return self._options

    def entries(self) -> list[Control]:
        return self.choices()


class SettingsMenu(Menu):
    title = _("Settings")

    def _pages(self) -> dict[str, tuple[str, list[Option]]]:
        s = settings
        voice = s.voice(self.context.devices)
        return {
            "play": (_("Play"), [s.LEVEL, s.PACE, s.FOCUS, s.CONFIRM, s.HAND_ORDER, s.WARN]),
            "speech": (
                _("Speech and braille"),
                [s.VERBOSITY, voice, s.VOICE_RATE, s.VOICE_VOLUME, s.BRAILLE],
            ),
            "sounds": (_("Sounds"), [s.SOUND_VOLUME, s.MONO, s.TOUCH_SOUND]),
            "display": (_("Display"), [s.THEME, s.TEXT_SIZE, s.CARD_STYLE, s.COLUMNS]),
        }

    def entries(self) -> list[Control]:
        return [
            *(Button(id=name, label=title) for name, (title, _page) in self._pages().items()),
            Button(id="names", label=Names.title),
            Button(id="keys", label=Keys.title),
            *(Button(id=game.name, label=game.title) for game in self.context.games),
        ]

    def press(self, button: str) -> list[Effect]:
        context = self.context
        for game in context.games:
            if game.name == button:
                title = _("{game} settings", game=game.title)
                if len(game.options) > 1:
                    title = _(
                        "{game} settings. Rules apply from the next deal, "
                        "and the table size from the next game.",
                        game=game.title,
                    )
                return [Open(Choices(context, title, game_options(context, game)))]
        if page := self._pages().get(button):
            title, options = page
            return [Open(Choices(context, title, [(o, vars(context.settings)) for o in options]))]
        return [Open(Names(context) if button == "names" else Keys(context))]
