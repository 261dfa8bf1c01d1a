"""What one typed line does."""

import re

from audiogame.engine.prompts import Ask
from audiogame.narration.message import reply, say
from audiogame.narration.words import _
from audiogame.ui import settings
from audiogame.ui.app import App
from audiogame.ui.commands import BINDINGS, Command, Use
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.keymap import Keymap
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, Quit, only_at_the_table, refuse
from audiogame.ui.typed import at_table
from audiogame.ui.typed.cards import read_entries, tidy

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


LINE_LIMIT = 1000
_SET_BY_NAME = {"pace": settings.PACE, "verbosity": settings.VERBOSITY}


def obey(app: App, typed: str) -> list[Effect]:
    if len(typed) > LINE_LIMIT:
        return [refuse(say(_("That line is over the limit of {n} characters.", n=LINE_LIMIT)))]
    screen, line = app.screen, tidy(typed).replace("sheepshead", "sheephead")
    if isinstance(screen, Menu) and app.wants_text and line not in ("back", "help", *QUIT):
        return fill_field(screen, typed)
    if not line:
        return [reply(screen.whereabouts())]
    if line in QUIT:
        return [Quit()]
    if line in ("help", "?"):
        return [reply(say(help_text(app.context.keymap, at_table=bool(app.stack.table))))]
    if isinstance(screen, Menu) and (effects := _in_menu(screen, line)) is not None:
        return effects
    return _at_table(app, line) or [refuse(say(_("Not understood. Type help for the commands.")))]


def _in_menu(menu: Menu, line: str) -> list[Effect] | None:
    if line == "back":
        return menu.back()
    if menu.takes_every_key:
        key = re.sub(r"[\s+-]+", "+", line.replace("control", "ctrl"))
        return menu.handle(Press(menu.context.keymap.command(key), key))
    return choose(menu, line)


def _at_table(app: App, line: str) -> list[Effect]:
    """These work from a page or a menu too, and close it."""
    context, screen = app.context, app.stack.table
    word, _space, rest = line.partition(" ")
    if word in _SET_BY_NAME and rest:
        return [_SET_BY_NAME[word].set_by_word(context, vars(context.settings), rest)]
    if screen and (listing := at_table.listing(screen, line)):
        return [listing]
    if screen and line == "review":
        app.stack.close_above(screen)
        return [screen.review_hand()]
    prompt = screen.table.view.prompt if screen else None
    command = context.keymap.command(line) if len(line) == 1 else COMMANDS.get(line)
    if command is Command.LOG and screen:
        return _at_table(app, "log")
    passing_cards = line == "pass" and prompt and prompt.ask is Ask.PASS
    if command and command is not Command.POSITION and not passing_cards:
        return app.run(command)
    entries = read_entries(rest if word in at_table.VERBS else line)
    if entries is None:
        return [at_table.not_cards(rest)] if word in at_table.VERBS else []
    if screen is None:
        return [only_at_the_table()]
    app.stack.close_above(screen)
    return at_table.move(screen, at_table.VERBS.get(word), entries)


def fill_field(menu: Menu, text: str) -> list[Effect]:
    assert menu.editor
    if not text.strip():
        menu.focus = menu.controls()[-1].id
        return [reply(menu.whereabouts())]
    if refusal := menu.editor.replace(text.strip()):
        return [refusal]
    return menu.press(menu.focused.id)


def choose(menu: Menu, line: str) -> list[Effect] | None:
    """By number or by name, with a value if it is a choice. None if the line names no entry."""
    entries = menu.numbered()
    first, _space, value = line.partition(" ")
    number = first.removesuffix(".")
    if number.isascii() and number.isdigit():
        if int(number) not in range(1, len(entries) + 1):
            return [refuse(say(_("Choose a number from 1 to {n}.", n=len(entries))))]
        return _work(menu, entries[int(number) - 1], value)
    for entry in entries:
        label = tidy(entry.label)
        if f"{line} ".startswith(f"{label} "):
            return _work(menu, entry, line[len(label) :].strip())
    begun = [entry for entry in entries if f"{tidy(entry.label)} ".startswith(f"{line} ")]
    return _work(menu, begun[0], "") if len(begun) == 1 else None


def _work(menu: Menu, entry: Control, value: str) -> list[Effect]:
    menu.focus = entry.id
    if not entry.clickable:
        return fill_field(menu, value) if value else [reply(menu.whereabouts())]
    if not value:
        return menu.handle(Press(Command.ACTIVATE, "enter"))
    for option, values in menu.options():
        if option.name == entry.id:
            return [option.set_by_word(menu.context, values, value)]
    return [refuse(say(_("{entry} takes no value.", entry=entry.label)))]
