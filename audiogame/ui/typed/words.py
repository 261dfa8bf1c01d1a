"""The names of commands, and the help that lists them."""

from audiogame.narration.words import _
from audiogame.ui.commands import BINDINGS, Command, Use
from audiogame.ui.keymap import Keymap

_KEYBOARD_ONLY = (Command.ACTIVATE, Command.POSITION, Command.DESCRIBE, Command.HUSH)
_TYPED = [b for b in BINDINGS if b.use is not Use.MOVE_ABOUT and b.command not in _KEYBOARD_ONLY]

COMMANDS = {binding.command.replace("_", " "): binding.command for binding in _TYPED} | {
    "last": Command.LAST_TRICK,
    "partner": Command.SIDES,
    "continue": Command.NEXT,
    "deal": Command.NEXT,
    "menu": Command.BACK,
}
QUIT = ("quit", "exit")


def help_text(keymap: Keymap) -> str:
    lines = [
        _("Moves: play QS, or just QS. pass 2C 9H AS. pick. pass. bury AC TC."),
        _("A number is a position in your hand, or an entry of a menu."),
        _("In a menu, a number and a value set a choice, such as: 2 manual."),
    ]
    for binding in _TYPED:
        if binding.command not in (Command.PICK, Command.PASS):
            letters = [key for key in keymap.keys(binding.command) if key.isalpha() and not key[1:]]
            names = _(" or ").join([binding.command.replace("_", " "), *letters])
            lines.append(_("{names}: {does}.", names=names, does=binding.label))
    return "\n".join(
        [
            *lines,
            _("cards: Your hand, numbered."),
            _("players: The players table."),
            _("menu: The game menu. back: Leave a menu."),
            _("quit: Save and quit."),
        ]
    )
