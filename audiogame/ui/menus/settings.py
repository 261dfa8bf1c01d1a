"""The Settings menu: its pages of choices, the players' names, and remapping keys by ear."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.message import Line, reply, say
from audiogame.narration.options import SettingsPage
from audiogame.narration.scene import BOT_NAMES
from audiogame.narration.words import Phrase, _
from audiogame.storage.settings import NAME_LIMIT, SETTINGS, Settings
from audiogame.ui.commands import TABS, Command, assignable, key_name
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.options import Chooser, game_options, setting
from audiogame.ui.screen import Back, Effect, refuse


class Choices(Menu):
    def __init__(self, context: Context, title: str, options: list[Chooser]) -> None:
        super().__init__(context)
        self.title = title
        self._options = options

    def options(self) -> Sequence[Chooser]:
        return self._options

    def entries(self) -> list[Control]:
        return self.choices()


def _page(context: Context, page: SettingsPage) -> Choices:
    names = (name for name, option in SETTINGS.items() if option.page is page)
    return Choices(context, page.value(), [setting(context, name) for name in names])


def _of_game(context: Context, game: Game[Any]) -> Choices:
    title = _(
        "{game} settings. Rules apply from the next deal, and the table size from the next game.",
        game=game.title,
    )
    title = title if game.house_rules else _("{game} settings", game=game.title)
    chosen = context.settings.of_game(game)
    if any(
        left.game is game and not left.saved.rules.items() <= chosen.items()
        for left in context.unfinished.all()
    ):
        title = _("{title} An unfinished game keeps some rules of its own.", title=title)
    return Choices(context, title, game_options(context, game))


class SettingsMenu(Menu):
    name = Phrase("Settings")

    def entries(self) -> list[Control]:
        return [
            *(self.link(p.name.lower(), _page, p, label=p.value()) for p in SettingsPage),
            self.link("names", Names),
            self.link("keys", Keys),
            *(self.link(g.name, _of_game, g, label=g.title) for g in self.context.games),
        ]


USUAL = ("", *BOT_NAMES)


def _names(settings: Settings) -> list[str]:
    return [settings.name, *settings.bot_names]


def _label(seat: int) -> str:
    return (
        _("Opponent {n}", n=seat) if seat else _("Your name, for friends, the display and exports")
    )


class Names(Menu):
    name = Phrase("Names")

    def entries(self) -> list[Control]:
        names = enumerate(name or _("none") for name in _names(self.context.settings))
        labels = (_("{label}: {value}", label=_label(seat), value=name) for seat, name in names)
        return [self.link(str(n), Rename, n, label=label) for n, label in enumerate(labels)]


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
        label = _("Use {name}", name=usual) if usual else _("Use no name")
        return [
            self.editor.control(),
            button("save", _("Save"), self.submit),
            button("usual", label, partial(self._rename, usual)),
        ]

    def submit(self) -> list[Effect]:
        name = " ".join(self.editor.text.split())
        return self._rename(name) if name else [refuse(say(_("Type a name first.")))]

    def _rename(self, name: str) -> list[Effect]:
        settings = self.context.settings
        names = _names(settings)
        others = [_("you"), *names[: self._seat], *names[self._seat + 1 :]]
        if name and name.casefold() in (other.casefold() for other in others):
            return [refuse(say(_("{name} is taken. Choose another name.", name=name)))]
        names[self._seat] = name
        settings.name, settings.bot_names = names[0], tuple(names[1:])
        return [Back(say(_("Saved.")))]


class Keys(Menu):
    name = Phrase("Keys")

    def entries(self) -> list[Control]:
        keymap = self.context.keymap
        asking = _("Restore the usual keys?"), _("Keep mine"), _("Restore them")
        movable = ((b.command, b.label()) for b in keymap.bindings if not b.fixed)
        return [
            *(
                replace(self.link(name, NewKey, name, label=label), shortcut=keymap.name(name))
                for name, label in movable
            ),
            self.link("usual", Question, *asking, self._restore, label=_("Restore the usual keys")),
        ]

    def _restore(self) -> list[Effect]:
        self.context.settings.keys = {}
        return [Back(say(_("Restored.")))]


class NewKey(Menu):
    takes_every_key = True

    def __init__(self, context: Context, command: str) -> None:
        super().__init__(context)
        self.title = _("New key for {command}", command=context.keymap.binding[command].label())
        self._command = command
        self._warned_of = ""

    def entries(self) -> list[Control]:
        return []

    def whereabouts(self) -> Line:
        if self.context.typed:
            return say(
                _("{title}. Type its name, such as j or shift+f5, or back.", title=self.title)
            )
        return say(_("{title}. Press it now, or Escape.", title=self.title))

    def repeats(self, command: str | None) -> bool:
        return False

    def handle(self, press: Press) -> list[Effect]:
        if press.command in (Command.BACK, Command.ACTIVATE):
            return self.back()
        if press.command in TABS:
            return [reply(self.read_focus())]
        key, name, owner = press.key, key_name(press.key), press.command
        if not assignable(key):
            return [refuse(say(_("{key} cannot be used. Try another.", key=name)))]
        chosen, saved = self.context.settings.keys, _("Saved.")
        if owner and owner != self._command:
            keymap = self.context.keymap
            given, other = "".join(keymap.keys(self._command)[:1]), keymap.binding[owner].label()
            conflict = say(_("{key} is {command}.", key=name, command=other))
            if not assignable(given):  # An arrow cannot be given in exchange.
                return [refuse(conflict, say(_("Try another.")))]
            if key != self._warned_of:
                self._warned_of = key
                return [refuse(conflict, say(_("Again to swap the two, or try another.")))]
            chosen[str(owner)] = given
            saved = _("{command} is now {key}.", command=other, key=key_name(given))
        chosen[str(self._command)] = key
        return [Back(say(saved))]
