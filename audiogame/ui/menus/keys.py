"""The screens for giving a command another key."""

from dataclasses import replace

from audiogame.narration.message import Line, reply, say
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import TABS, Command, assignable, key_name
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu, Question
from audiogame.ui.screen import Back, Effect, refuse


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
