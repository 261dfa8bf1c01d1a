"""Which key gives which command, with the player's own choices applied."""

import re
from collections.abc import Mapping

from audiogame.narration.words import _
from audiogame.ui.commands import BINDING, BINDINGS, Command, key_name

_FIXED_KEYS = {key: b.command for b in BINDINGS if b.kept == b.keys for key in b.keys}
_ASSIGNABLE = re.compile(
    r"(ctrl\+)?(shift\+)?([a-z]|f[1-9]|f1[0-2]|backspace|delete)|[,.?]|ctrl\+enter"
)


def assignable(key: str) -> bool:
    return key not in _FIXED_KEYS and bool(_ASSIGNABLE.fullmatch(key))


class Keymap:
    """Every command keeps a key: a choice that would leave one without is passed over."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        movable = {b.command.value: b.command for b in BINDINGS if not b.fixed}
        wanted = {
            movable[name.lower()]: key.lower().replace(" ", "")
            for name, key in chosen.items()
            if name.lower() in movable
        }
        self.refused = [command for command, key in wanted.items() if not assignable(key)]
        while True:
            own = {command: key for command, key in wanted.items() if command not in self.refused}
            self._commands = {
                key: b.command for b in BINDINGS for key in (b.kept if b.command in own else b.keys)
            }
            self._commands.update((key, command) for command, key in reversed(own.items()))
            keyless = [b.command for b in BINDINGS if not self.keys(b.command)]
            keyless += [command for command, key in own.items() if self._commands[key] != command]
            if not keyless:
                break
            loser = keyless[0]
            self.refused.append(loser if loser in own else self._commands[BINDING[loser].keys[0]])

    def command(self, key: str) -> Command | None:
        return self._commands.get(key)

    def keys(self, command: Command) -> list[str]:
        """The first is the one that remapping replaces."""
        spare = BINDING[command].kept
        keys = (key for key, owner in self._commands.items() if owner is command)
        return sorted(keys, key=spare.__contains__)

    def name(self, command: Command) -> str:
        if command is Command.POSITION:
            return _("1 to 9, and 0")
        return _(" or ").join(map(key_name, self.keys(command)))
