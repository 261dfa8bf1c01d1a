"""Typed lines in a menu."""

from audiogame.narration.message import reply, say
from audiogame.narration.words import _
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, refuse
from audiogame.ui.typed.cards import tidy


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
