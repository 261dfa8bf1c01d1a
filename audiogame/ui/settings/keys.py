"""The screens for giving a command another key."""

from msgspec.structs import replace

from audiogame.narration.message import Line, join, reply, say
from audiogame.narration.words import Phrase, _, in_context
from audiogame.ui.commands import HEADING_KEYS, RANK_KEYS, TABS, Command, Use, key_name
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question
from audiogame.ui.screen import Back, Effect, refuse


class Keys(Menu):
    """The menu of commands whose keys can be changed, with a button to restore the usual keys."""

    name = Phrase("Keys")

    def entries(self) -> list[Control]:
        """A link for each command whose key can change, and one that restores the usual keys."""
        keymap = self.listener.keymap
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
        self.listener.settings.keys = {}
        return [Back(say(in_context("keys", "Restored.")))]


class NewKey(Menu):
    """The screen that waits for a command's new key, and offers a swap if that key is taken."""

    takes_every_key = True

    def __init__(self, listener: Listener, command: str) -> None:
        super().__init__(listener)
        self.entitle(
            lambda: _("New key for {command}", command=listener.keymap.binding[command].label())
        )
        self._command = command
        self._warned_of = ""

    def entries(self) -> list[Control]:
        """None, since this screen only waits for a key."""
        return []

    def whereabouts(self) -> Line:
        """The line that names the command, and asks for its new key."""
        return say(self.listener.front_end.to_give_a_key(self.title))

    def claims(self, key: str) -> bool:
        """Never, so that each key arrives with the command that has it, and a clash is seen."""
        return False

    def repeats(self, command: str | None) -> bool:
        """Never, so that a held key cannot confirm its own swap."""
        return False

    def handle(self, press: Press) -> list[Effect]:
        """Give the pressed key to the command. A key that is in use swaps on a second press."""
        if press.command in (Command.BACK, Command.ACTIVATE):
            return self.back()
        if press.command in TABS:
            return [reply(self.read_focus())]
        keymap, key, name, owner = (
            self.listener.keymap,
            press.key,
            key_name(press.key),
            press.command,
        )
        binding = keymap.binding[self._command]
        if not binding.accepts(key):
            return [refuse(say(_("{key} cannot be used. Try another.", key=name)), other_uses(key))]
        chosen, saved = {str(self._command): key}, say(_("Saved."))
        if owner and owner != self._command:
            given, other = "".join(keymap.keys(self._command)[:1]), keymap.binding[owner].label()
            conflict = say(_("{key} is {command}.", key=name, command=other))
            if not keymap.binding[owner].accepts(given):  # An arrow cannot be given in exchange.
                return [refuse(conflict, say(_("Try another.")))]
            if key != self._warned_of:
                self._warned_of = key
                return [refuse(conflict, say(_("Again to swap the two, or try another.")))]
            chosen[str(owner)] = given
            saved = say(_("{command} is now {key}.", command=other, key=key_name(given)))
        self._save(chosen)
        in_menus = binding.use is Use.ANYWHERE and len(key) == 1 and key.isalpha()
        jumps = _(
            "In a menu with an entry that starts with {key}, it goes there instead.", key=name
        )
        return [Back(join(saved, other_uses(key), say(jumps if in_menus else "")))]

    def _save(self, chosen: dict[str, str]) -> None:
        """Store the chosen keys.

        A choice in the file that was refused goes, or it might now take one of these keys.
        """
        settings, gone = self.listener.settings, {*chosen, *self.listener.keymap.refused}
        kept = {name: key for name, key in settings.keys.items() if name.lower() not in gone}
        settings.keys = kept | chosen


def other_uses(key: str) -> Line:
    """What a letter does in some places, ahead of any command that it has been given."""
    if key in RANK_KEYS and key.isalpha():
        return say(_("After a suit's key, {key} finds a card by its rank.", key=key_name(key)))
    if key in HEADING_KEYS:
        return say(_("In a page, {key} moves by heading.", key=key_name(key)))
    return Line()
