"""Which key gives which command, with the player's own choices applied."""

import re
from collections.abc import Mapping, Sequence

from audiogame.narration.phases import ChooseOption
from audiogame.narration.words import _
from audiogame.ui.commands import BINDINGS, Binding, Command, key_name

_FIXED_KEYS = {key: b.command for b in BINDINGS if b.kept == b.keys for key in b.keys}
_ASSIGNABLE = re.compile(
    r"(ctrl\+)?(shift\+)?([a-z]|f[1-9]|f1[0-2]|backspace|delete)|[,.?]|ctrl\+enter"
)


def assignable(key: str) -> bool:
    return key not in _FIXED_KEYS and bool(_ASSIGNABLE.fullmatch(key))


class Keymap:
    """Every command keeps a key: a choice that would leave one without is passed over."""

    def __init__(self, chosen: Mapping[str, str], bindings: Sequence[Binding] = BINDINGS) -> None:
        self.bindings = bindings
        self.binding = {each.command: each for each in bindings}
        movable = {str(b.command): b.command for b in bindings if not b.fixed}
        wanted = {
            movable[name.lower()]: key.lower().replace(" ", "")
            for name, key in chosen.items()
            if name.lower() in movable
        }
        self.refused = [command for command, key in wanted.items() if not assignable(key)]
        while True:
            own = {command: key for command, key in wanted.items() if command not in self.refused}
            self._commands = {
                key: b.command for b in bindings for key in (b.kept if b.command in own else b.keys)
            }
            self._commands.update((key, command) for command, key in reversed(own.items()))
            keyless = [b.command for b in bindings if not self.keys(b.command)]
            keyless += [command for command, key in own.items() if self._commands[key] != command]
            if not keyless:
                break
            loser = keyless[0]
            self.refused.append(
                loser if loser in own else self._commands[self.binding[loser].keys[0]]
            )

    def command(self, key: str) -> str | None:
        return self._commands.get(key)

    def keys(self, command: str) -> list[str]:
        """The first is the one that remapping replaces."""
        spare = self.binding[command].kept
        keys = (key for key, owner in self._commands.items() if owner == command)
        return sorted(keys, key=spare.__contains__)

    def names_for(self, phase: ChooseOption) -> dict[str, str]:
        return {each.name: self.name(each.name) for each in phase.alternatives if each.key}

    def name(self, command: str) -> str:
        if command is Command.POSITION:
            return _("1 to 9, and 0")
        return _(" or ").join(map(key_name, self.keys(command)))
