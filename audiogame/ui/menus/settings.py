"""The Settings menu, its pages of choices, and the players' names."""

from collections.abc import Sequence

from audiogame.narration.message import say
from audiogame.narration.options import SettingsPage
from audiogame.narration.style import BOT_NAMES
from audiogame.narration.words import Phrase, _
from audiogame.storage.settings import NAME_LIMIT, SETTINGS, Settings
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.editor import Editor
from audiogame.ui.menu import Menu
from audiogame.ui.menus.remap import Keys
from audiogame.ui.options import Chooser, game_options, setting
from audiogame.ui.screen import Back, Effect, Open, refuse


class Choices(Menu):
    def __init__(self, context: Context, title: str, options: list[Chooser]) -> None:
        super().__init__(context)
        self.title = title
        self._options = options

    def options(self) -> Sequence[Chooser]:
        return self._options

    def entries(self) -> list[Control]:
        return self.choices()


class SettingsMenu(Menu):
    name = Phrase("Settings")

    def entries(self) -> list[Control]:
        return [
            *(Button(id=page.name.lower(), label=page.value()) for page in SettingsPage),
            Button(id="names", label=Names.name()),
            Button(id="keys", label=Keys.name()),
            *(Button(id=game.name, label=game.title) for game in self.context.games),
        ]

    def press(self, button: str) -> list[Effect]:
        context = self.context
        for game in context.games:
            if game.name == button:
                title = _("{game} settings", game=game.title)
                if game.house_rules:
                    title = _(
                        "{game} settings. Rules apply from the next deal, "
                        "and the table size from the next game.",
                        game=game.title,
                    )
                return [Open(Choices(context, title, game_options(context, game)))]
        if page := SettingsPage.__members__.get(button.upper()):
            names = [name for name, option in SETTINGS.items() if option.page is page]
            return [Open(Choices(context, page.value(), [setting(context, n) for n in names]))]
        return [Open(Names(context) if button == "names" else Keys(context))]


USUAL = ("", *BOT_NAMES)


def _names(settings: Settings) -> list[str]:
    return [settings.name, *settings.bot_names]


def _label(seat: int) -> str:
    return _("Opponent {n}", n=seat) if seat else _("Your name, for the display and exports")


class Names(Menu):
    name = Phrase("Names")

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
