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


def help_text(keymap: Keymap, at_table: bool) -> str:
    lines = [
        _("In a menu, type an entry's number or its name. back leaves the menu."),
        _("A number and a value set a choice, such as: 2 manual."),
        _("An empty line says where you are. quit saves and quits."),
    ]
    if not at_table:
        return "\n".join([*lines, _("At the table, help lists the moves too.")])
    lines[:0] = [
        _("Moves: play QS, or just QS. pass 2C 9H AS. pick. pass. bury AC TC."),
        _("A number is a position in your hand. cards lists them."),
    ]
    for binding in _TYPED:
        if binding.command not in (Command.PICK, Command.PASS):
            letters = [key for key in keymap.keys(binding.command) if key.isalpha() and not key[1:]]
            names = _(" or ").join([binding.command.replace("_", " "), *letters])
            lines.append(_("{names}: {does}.", names=names, does=binding.label))
    lines += [_("review: Review the finished hand."), _("players: The players table.")]
    return "\n".join([*lines, _("menu: The game menu.")])
