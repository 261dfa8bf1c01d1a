"""What one typed line does."""

import re
from collections.abc import Callable

from audiogame.engine.standing import Mode
from audiogame.frontends.terminal import among_friends, at_table, why_did
from audiogame.frontends.terminal.at_table import read_entries, tidy
from audiogame.frontends.terminal.vocabulary import KEYBOARD_ONLY, to_english
from audiogame.narration.message import reply, say
from audiogame.narration.words import _, closed, in_english, ngettext, typed_word
from audiogame.ui.app import App
from audiogame.ui.commands import Binding, Command, Keymap, Use
from audiogame.ui.controls import Button, Control
from audiogame.ui.history.review import Review
from audiogame.ui.history.steps import Steps
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu
from audiogame.ui.options import setting
from audiogame.ui.screen import Effect, Open, Quit, Run, Screen, only_at_the_table, refuse
from audiogame.ui.settings.language import language_chooser
from audiogame.ui.settings.reader_speed import ReaderSpeed
from audiogame.ui.table.screen import TableScreen

_OTHER_WORDS = {
    "last": Command.LAST_TRICK,
    "partner": Command.SIDES,
    "out": Command.STILL_OUT,
    "continue": Command.NEXT,
    "deal": Command.NEXT,
    "menu": Command.BACK,
}
QUIT = ("quit", "exit")


def _typed(keymap: Keymap) -> dict[str, Binding]:
    usable = (b for b in keymap.bindings if b.use is not Use.MOVE_ABOUT)
    return {b.command.replace("_", " "): b for b in usable if b.command not in KEYBOARD_ONLY}


def _is_listed(screen: TableScreen, command: Command) -> bool:
    """Whether help lists a command: only if it does anything at this table, in a terminal."""
    if command in (Command.LARGER_TEXT, Command.SMALLER_TEXT, Command.USUAL_TEXT):
        return False
    if command in (Command.QUIETER, Command.LOUDER):
        return not screen.listener.devices.sound_trouble
    if command in (Command.SLOWER, Command.FASTER):
        return screen.listener.devices.owns_rate
    if command is Command.HINT:
        return screen.table.narrator.teaching  # Elsewhere it only reviews, which has its own word.
    return screen.offers(command)


def _help(app: App) -> str:
    keymap, screen = app.listener.keymap, app.stack.table
    lines = [
        _("In a menu, type an entry's number or its name. back leaves the menu."),
        _("A number and a value set a choice, such as: 2 manual."),
        _("An empty line says where you are. quit saves and quits."),
        _("speed sets your screen reader's speed, for a timed pace."),
        _("language and a name or a code changes the language, such as: language es."),
    ]
    if isinstance(app.screen, Review | Steps):
        lines.append(_("why and a name, at a step of the hand: Ask about that player's move."))
    if app.stack.lobby:
        lines += among_friends.help_lines()
    if not screen:
        return "\n".join([*lines, _("At the table, help lists the moves too.")])
    lines[:0] = [
        " ".join(
            [
                _("Moves: play QS, or just QS."),
                *(closed(p.example()) for p in screen.table.narrator.phases_in_force()),
            ]
        ),
        _("A number is a position in your hand. cards lists them."),
    ]
    for word, binding in _typed(keymap).items():
        if isinstance(command := binding.command, Command) and _is_listed(screen, command):
            letters = [key for key in keymap.keys(command) if key.isalpha() and not key[1:]]
            names = typed_word(word)
            for letter in letters:
                names = _("{word} or {letter}", word=names, letter=letter)
            does = _("Your cards of that suit") if binding.use is Use.SUIT else binding.label()
            lines.append(_("{names}: {does}.", names=names, does=does))
    if screen.offers(Command.WHY_NOT):
        lines.append(_("why not and a move, such as why not QS: What is wrong with it."))
    if screen.offers(Command.STILL_OUT):
        lines.append(_("out and a suit, such as out clubs: Those still out."))
    if screen.table.setup.mode is Mode.DAILY:
        lines.append(_("copy: Copy your result, once the game is over."))
    else:
        lines.append(_("again: Play again, once the game is over."))
    lines += [_("review: Review the finished hand."), _("players: The players table.")]
    return "\n".join([*lines, _("menu: The game menu.")])


LINE_LIMIT = 1000


def obey(app: App, typed: str) -> list[Effect]:
    """Carry out one typed line, on whichever screen is showing, and return its effects."""
    if len(typed) > LINE_LIMIT:
        return [
            refuse(
                say(
                    ngettext(
                        "That line is over the limit of {n} character.",
                        "That line is over the limit of {n} characters.",
                        LINE_LIMIT,
                        n=LINE_LIMIT,
                    )
                )
            )
        ]
    screen, own_words = app.screen, tidy(typed)
    line = to_english(own_words.lstrip("¿").removesuffix("?") or own_words, app.listener.games)
    may_be_a_name = among_friends.note_line(app, line)
    for game in app.listener.games:
        for alias in game.aliases:
            own_words = own_words.replace(alias, game.name)
    if isinstance(screen, Menu) and app.wants_text and line not in ("back", "help", *QUIT):
        return fill_field(screen, typed)
    if not line:
        is_timing = isinstance(screen, ReaderSpeed) and screen.is_timing
        return (
            screen.handle(Press(Command.ACTIVATE)) if is_timing else [reply(screen.whereabouts())]
        )
    if line in QUIT:
        return [Quit()]
    if line in ("help", "?"):
        return [reply(say(_help(app)))]
    if answer := among_friends.obey(app, line, typed) or why_did.ask(screen, line):
        return answer
    if isinstance(screen, Menu) and (effects := _in_menu(screen, line, own_words)) is not None:
        return effects
    return (
        _at_table(app, line)
        or _one_of_several(screen, own_words)
        or _not_a_command(app, typed, may_be_a_name)
    )


def _not_a_command(app: App, typed: str, may_be_a_name: bool) -> list[Effect]:
    if may_be_a_name:
        return among_friends.take_name(app, typed)
    return [refuse(say(_("Not understood. Type help for the commands.")))]


def _in_menu(menu: Menu, line: str, own_words: str) -> list[Effect] | None:
    if line == "back":
        return menu.back()
    if menu.takes_every_key:
        key = re.sub(r"[\s+-]+", "+", own_words.replace("control", "ctrl"))
        return menu.handle(Press(menu.listener.keymap.command(key), key))
    in_own_words = _pick_entry(menu, own_words, str)
    return _pick_entry(menu, own_words, in_english) if in_own_words is None else in_own_words


def _command(keymap: Keymap, line: str) -> str | None:
    """The command that a word or a letter names, unless only a keyboard can give it."""
    words = {name: each.command for name, each in _typed(keymap).items()} | _OTHER_WORDS
    command = keymap.command(line) if len(line) == 1 else words.get(line)
    return command if command in words.values() else None


def _change_setting(app: App, word: str, value: str) -> list[Effect]:
    if word in ("pace", "verbosity") and value:
        return [setting(app.listener, word).set_by_word(value)]
    if word == "language" and value:
        return [language_chooser(app.listener).set_by_word(value)]
    if word == "speed" and not value:
        return [Open(ReaderSpeed(app.listener))]
    return []


def _at_table(app: App, line: str) -> list[Effect]:
    """Carry out a move or a command. A move works from a page or a menu too, and closes it."""
    listener, screen = app.listener, app.stack.table
    word, _space, rest = line.partition(" ")
    if answer := _change_setting(app, word, rest):
        return answer
    if screen and (listing := at_table.listing(screen, line)):
        return [listing]
    if screen and line in ("again", "play again", "review"):
        app.stack.close_above(screen)
        return [screen.review_hand()] if line == "review" else screen.guide.play_again()
    if screen and line.startswith("why not "):
        app.stack.close_above(screen)
        return at_table.why_not(screen, line.removeprefix("why not "))
    if screen and (chosen := at_table.option(screen, line)):
        app.stack.close_above(screen)
        return chosen
    prompt, verbs = screen.table.view.prompt if screen else None, at_table.verbs(listener.games)
    command = _command(listener.keymap, line)
    if command is Command.LOG and screen:
        return _at_table(app, "log")
    # One game's option may be another's word for a move of cards.
    if command and not (prompt and prompt.phase == line):
        return [Run(command)]
    entries = read_entries(rest if word in verbs else line)
    if entries is None:
        return [at_table.not_cards(rest)] if word in verbs else []
    if screen is None:
        return [only_at_the_table()]
    app.stack.close_above(screen)
    return at_table.move(screen, verbs.get(word), entries)


def fill_field(menu: Menu, text: str) -> list[Effect]:
    """Put typed text in a menu's text field and submit it. Blank text leaves the field."""
    assert menu.editor
    if not text.strip():
        menu.focus = menu.controls()[-1].id
        return [reply(menu.whereabouts())]
    if refusal := menu.editor.replace(text.strip()):
        return [refusal]
    return menu.submit()


def _pick_entry(menu: Menu, line: str, spelled: Callable[[str], str]) -> list[Effect] | None:
    """Choose a menu entry by number or name, with any value. None if the line names none."""
    entries = menu.numbered()
    first, _space, value = line.partition(" ")
    number = first.removesuffix(".")
    if number.isascii() and number.isdigit():
        if int(number) not in range(1, len(entries) + 1):
            return [refuse(say(_("Choose a number from 1 to {n}.", n=len(entries))))]
        return _work(menu, entries[int(number) - 1], value)
    line = line.replace(",", "")
    begun = _begun(menu, line, spelled)
    for entry in entries:
        label = _as_typed(entry, spelled)
        # "back up" is the start of "Back up now", and not Back with a value.
        if line == label or (line.startswith(f"{label} ") and not begun):
            return _work(menu, entry, line[len(label) :].strip())
    wants_again = to_english(line, menu.listener.games) == "again"
    begun = begun or [entry for entry in entries if entry.id == "again" and wants_again]
    return _work(menu, begun[0], "") if len(begun) == 1 else None


def _as_typed(entry: Control, spelled: Callable[[str], str]) -> str:
    return tidy(spelled(entry.label)).replace(",", "")


def _begun(menu: Menu, line: str, spelled: Callable[[str], str]) -> list[Control]:
    """The entries whose labels start with a line's words."""
    start = line.replace(",", "") + " "
    return [each for each in menu.numbered() if f"{_as_typed(each, spelled)} ".startswith(start)]


def _one_of_several(screen: Screen, line: str) -> list[Effect]:
    """Choose the one usable entry of several that a line starts, or else ask which is meant."""
    if not isinstance(screen, Menu):
        return []
    begun = _begun(screen, line, str) or _begun(screen, line, in_english)
    usable = [entry for entry in begun if not (isinstance(entry, Button) and entry.unavailable)]
    if len(usable) == 1:
        return _work(screen, usable[0], "")
    numbered = enumerate(screen.numbered(), 1)
    lines = [f"{n}. {entry.named().speech}" for n, entry in numbered if entry in begun]
    return [refuse(say("\n".join((_("Which one? Type its number."), *lines))))] if begun else []


def _work(menu: Menu, entry: Control, value: str) -> list[Effect]:
    menu.focus = entry.id
    if not entry.clickable:
        return fill_field(menu, value) if value else [reply(menu.whereabouts())]
    if not value:
        return menu.handle(Press(Command.ACTIVATE, "enter"))
    for chooser in menu.options():
        if chooser.name == entry.id:
            return [chooser.set_by_word(value)]
    return [refuse(say(_("{entry} takes no value.", entry=entry.label)))]
