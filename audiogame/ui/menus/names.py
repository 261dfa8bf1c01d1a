"""Your name, and the bots'."""

from audiogame.narration.message import say
from audiogame.narration.style import BOT_NAMES
from audiogame.narration.words import _
from audiogame.storage.settings import NAME_LIMIT, Settings
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.editor import Editor
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Back, Effect, Open, refuse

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
