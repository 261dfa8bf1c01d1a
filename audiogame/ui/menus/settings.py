"""The Settings menu, its pages of choices, and the players' names."""

from collections.abc import Sequence
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.message import say
from audiogame.narration.style import BOT_NAMES
from audiogame.narration.words import _
from audiogame.storage.settings import NAME_LIMIT, Settings
from audiogame.ui import settings
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.editor import Editor
from audiogame.ui.menu import Menu
from audiogame.ui.menus.remap import Keys
from audiogame.ui.options import Option, Values
from audiogame.ui.screen import Back, Effect, Open, refuse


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


USUAL = ("", *BOT_NAMES)


def _names(settings: Settings) -> list[str]:
    return [settings.name, *settings.bot_names]


def _label(seat: int) -> str:
    return _("Opponent {n}", n=seat) if seat else _("Your name, for the display and exports")


class Names(Menu):
    title = _("Names")

    def entries(self) -> list[Control]:
        return [
            Button(
                id=str(seat),
                label=_("{label}: {value}", label=_label(seat), value=name or _("none")),
            )
            for seat, name in enumerate(_names(self.context.settings))
        ]

    def press(self, button: str) -> list[Effect]:
        return [Open(Rename(self.context, int(button)))]


class Rename(Menu):
    """The field starts empty, since a name is quicker to type than to edit by ear."""

    editor: Editor

    def __init__(self, context: Context, seat: int) -> None:
        super().__init__(context)
        self.title = _label(seat)
        self.editor = Editor(_("New name"), NAME_LIMIT, context.desktop)
        self._seat = seat

    def entries(self) -> list[Control]:
        usual = USUAL[self._seat]
        return [
            self.editor.control(),
            Button(id="save", label=_("Save")),
            Button(id="usual", label=_("Use {name}", name=usual) if usual else _("Use no name")),
        ]

    def press(self, button: str) -> list[Effect]:
        settings, name = self.context.settings, " ".join(self.editor.text.split())
        if button == "usual":
            name = USUAL[self._seat]
        elif not name:
            return [refuse(say(_("Type a name first.")))]
        names = _names(settings)
        others = [_("you"), *names[: self._seat], *names[self._seat + 1 :]]
        if name and name.casefold() in (other.casefold() for other in others):
            return [refuse(say(_("{name} is taken. Choose another name.", name=name)))]
        names[self._seat] = name
        settings.name, settings.bot_names = names[0], tuple(names[1:])
        return [Back(say(_("Saved.")))]
