"""The screens for naming yourself and the bots."""

from functools import partial

from audiogame.narration.message import Message, say
from audiogame.narration.scene import BOT_NAMES
from audiogame.narration.words import Phrase, _, is_one_line, ngettext
from audiogame.storage.settings import NAME_LIMIT, Settings
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Back, Effect, refuse

USUAL = ("", *BOT_NAMES)


def _names(settings: Settings) -> list[str]:
    return [settings.name, *settings.bot_names]


def _label(seat: int) -> str:
    return (
        _("Opponent {n}", n=seat) if seat else _("Your name, for friends, the display and exports")
    )


class Names(Menu):
    """The menu of the player's name and the bots' names, to choose one to change."""

    name = Phrase("Names")

    def entries(self) -> list[Control]:
        """A link for each seat, which gives its name and changes it."""
        names = enumerate(name or _("none") for name in _names(self.listener.settings))
        labels = (_("{label}: {value}", label=_label(seat), value=name) for seat, name in names)
        return [self.link(str(n), Rename, n, label=label) for n, label in enumerate(labels)]


class Rename(Menu):
    """The screen for typing a new name for the player or for a bot.

    The field starts empty, since a name is quicker to type than to edit by ear.
    """

    editor: Editor

    def __init__(self, listener: Listener, seat: int) -> None:
        super().__init__(listener)
        self.entitle(lambda: _label(seat))
        self.editor = Editor(Phrase("New name"), NAME_LIMIT, listener.desktop)
        self._seat = seat

    def entries(self) -> list[Control]:
        """The text field, Save, and a button that goes back to the usual name."""
        usual = USUAL[self._seat]
        label = _("Use {name}", name=usual) if usual else _("Use no name")
        return [
            self.editor.control(),
            button("save", _("Save"), self.submit),
            button("usual", label, partial(self._rename, usual)),
        ]

    def submit(self) -> list[Effect]:
        """Save the typed name with its spaces tidied, or refuse an empty one."""
        name = " ".join(self.editor.text.split())
        return self._rename(name) if name else [refuse(say(_("Type a name first.")))]

    def _rename(self, name: str) -> list[Effect]:
        return [rename(self.listener.settings, self._seat, name) or Back(say(_("Saved.")))]


def rename(settings: Settings, seat: int, name: str) -> Message | None:
    """Give the player, at seat 0, or a bot a new name. Returns a refusal if it cannot be used."""
    names = _names(settings)
    others = [_("you"), *names[:seat], *names[seat + 1 :]]
    if name and not is_one_line(name, NAME_LIMIT):
        return refuse(
            say(
                ngettext(
                    "A name is one line of 1 to {n} character.",
                    "A name is one line of 1 to {n} characters.",
                    NAME_LIMIT,
                    n=NAME_LIMIT,
                )
            )
        )
    if name and name.casefold() in (other.casefold() for other in others):
        return refuse(say(_("{name} is taken. Choose another name.", name=name)))
    names[seat] = name
    settings.name, settings.bot_names = names[0], tuple(names[1:])
    return None
