"""What one typed line does."""

import re

from audiogame.engine.prompts import Ask
from audiogame.narration.message import reply, say
from audiogame.narration.words import _
from audiogame.ui import settings
from audiogame.ui.app import App
from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, Quit, only_at_the_table, refuse
from audiogame.ui.typed import at_table, in_menus
from audiogame.ui.typed.cards import read_entries, tidy
from audiogame.ui.typed.words import COMMANDS, QUIT, help_text

LINE_LIMIT = 1000
_SET_BY_NAME = {"pace": settings.PACE, "verbosity": settings.VERBOSITY}


def obey(app: App, typed: str) -> list[Effect]:
    if len(typed) > LINE_LIMIT:
        return [refuse(say(_("That line is over the limit of {n} characters.", n=LINE_LIMIT)))]
    screen, line = app.screen, tidy(typed).replace("sheepshead", "sheephead")
    if isinstance(screen, Menu) and app.wants_text and line not in ("back", "help", *QUIT):
        return in_menus.fill_field(screen, typed)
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
    return in_menus.choose(menu, line)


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
