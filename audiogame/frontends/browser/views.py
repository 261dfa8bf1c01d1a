"""Describes a screen for the page. A table is described from its seat's view alone."""

from collections.abc import Iterator
from typing import Any

from audiogame.engine.cards import Card, cards
from audiogame.engine.tricks import Trick
from audiogame.frontends import by_sight
from audiogame.frontends.artwork.printing import emblem_of, index_of, is_red
from audiogame.frontends.browser import updates
from audiogame.frontends.browser.drawings import field_of
from audiogame.frontends.browser.updates import Face, Item, MenuView, TableView
from audiogame.frontends.qr import squares
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, capital
from audiogame.storage.settings import Pace
from audiogame.table.host import Wait
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button, CardControl, Choice, Control, Reader, TextField, Toggle
from audiogame.ui.friends.doorstep import Doorstep
from audiogame.ui.menu import Menu
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.options import Chooser
from audiogame.ui.screen import Screen
from audiogame.ui.table.guide import Shown
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen

COVER = cards("AC JD QS KH")
LOG_LINES = 200
"""How many lines of the log are sent past its cursor. A long game has thousands."""
COMMAND_BUTTONS: dict[str, Command] = {
    "open log": Command.LOG,
    "close log": Command.BACK,
    "open chat": Command.CHAT,
}
"""The buttons that only the page has at a table, with the command that each gives."""


def describe(screen: Screen, chosen: str, chat: list[str]) -> MenuView | TableView:
    """The page's view of a screen. `chosen` is the control that has had the first of two taps."""
    if isinstance(screen, TableScreen):
        return _table(screen, chosen, chat)
    cover = [_face(card) for card in COVER] if isinstance(screen, MainMenu | Doorstep) else []
    code = squares(screen.invitation) if screen.invitation else ()
    return MenuView(capital(screen.title), list(_entries(screen)), cover, code)


def chooser_of(screen: Screen, control: str) -> Chooser | None:
    """The chooser behind a control, if it has one."""
    choosers = screen.options() if isinstance(screen, Menu) else ()
    return next((chooser for chooser in choosers if chooser.name == control), None)


def values_of(chooser: Chooser) -> list[Any]:
    """The values in a chooser's list. The current one is there, even if it is not on offer."""
    order = chooser.order
    return order if chooser.value in order else [*order, chooser.value]


def _entries(screen: Screen) -> Iterator[Item]:
    group = ""
    for control in screen.controls():
        if control.group not in ("", group):
            yield updates.HeadingItem(f"group of {control.id}", control.group)
        group = control.group
        yield _item(control, screen)


def _item(control: Control, screen: Screen) -> Item:
    named = control.id, control.label
    match control:
        case Reader(lines=lines, headings=headings, cursor=cursor):
            cursor = cursor if control.id == screen.focused.id else 0
            lines = lines[: cursor + LOG_LINES] if control.id == Id.LOG else lines
            return updates.TextItem(*named, [n.speech for n in lines], sorted(headings), cursor)
        case TextField(text=text) if isinstance(screen, Menu) and screen.editor:
            return updates.FieldItem(*named, text, screen.editor.limit)
        case Toggle(on=on, unavailable=why, about=about):
            return updates.SwitchItem(*named, on, why, about)
        case Choice(unavailable=why, about=about) if chooser := chooser_of(screen, control.id):
            values = [chooser.value] if why else values_of(chooser)
            words = [chooser.option.word(value) for value in values]
            return updates.ListItem(*named, words, values.index(chooser.value), why, about)
    assert isinstance(control, Button)
    key = control.shortcut if screen.listener.front_end.has_keys else ""
    return updates.ButtonItem(*named, key, control.unavailable)


def _face(card: Card, narrator: Narrator[Any] | None = None) -> Face:
    badge = narrator.badge(card) if narrator else None
    printed = index_of(card), emblem_of(card), field_of(card), is_red(card)
    return Face(str(card), *printed, card.is_back, badge.shape if badge else "")


def _table(screen: TableScreen, chosen: str, chat: list[str]) -> TableView:
    guide, narrator, groups = screen.guide, screen.table.narrator, screen.groups()
    shown, board = guide.shown(), narrator.view.board
    is_scored = any(isinstance(each, Reader) for each in groups.actions)
    facts = by_sight.SeatFacts(narrator, is_scored, shown >= Shown.SCORES)
    has_seats, is_in_log = shown >= Shown.TRICK, screen.focus == Id.LOG
    has_trick, number = has_seats and facts.has_trick, len(board.taken)
    tricks = (*board.taken[-1:], board.trick) if has_seats else ()
    has_hand = shown >= Shown.HAND or isinstance(screen.focused, CardControl)
    return TableView(
        title=guide.heading().speech or screen.title,
        tools=_tools(screen),
        players=Id.PLAYERS,
        seats=_seats(facts, is_scored) if has_seats else [],
        tricks=[_trick(t, number - (t is not board.trick), narrator) for t in tricks],
        lying=number - (facts.trick is not board.trick) if has_trick else None,
        trick_words=narrator.this_trick().speech if has_trick else "",
        notes=[line.speech for line in guide.pinned()],
        chat=chat,
        question="" if is_scored else guide.question().speech,
        your_turn=narrator.view.prompt is not None,
        hand=_hand(screen, narrator, chosen) if has_hand else [],
        actions=[_action(each, screen, chosen) for each in groups.actions],
        log=_log(screen) if is_in_log else [],
        tab_returns=screen.tab_returns,
    )


def _tools(screen: TableScreen) -> list[Item]:
    own = [("open log", _("Log"))]
    if screen.offers(Command.CHAT):
        own.append(("open chat", _("Chat")))
    tools = [*own, *((each.id, each.label) for each in screen.groups().tools)]
    return [updates.ButtonItem(name, label, sign=name.split()[-1]) for name, label in tools]


def _log(screen: TableScreen) -> list[Item]:
    close = updates.ButtonItem("close log", _("Back to the table"))
    title = updates.HeadingItem("log title", _("Log, newest first"))
    return [close, title, _item(screen.focused, screen)]


def _seats(facts: by_sight.SeatFacts, is_scored: bool) -> list[updates.SeatView]:
    gains = facts.gains() if is_scored else {}
    you = facts.rows[facts.order[0]].name
    own_tag = [] if facts.name(facts.order[0]) == you else [_("You")]
    return [
        updates.SeatView(
            name=facts.name(seat),
            words=row.line.speech if facts.has_scores else row.name,
            score=facts.score(seat),
            gain=gains.get(seat, ""),
            taken=facts.taken(seat),
            tags=[*own_tag * (seat == facts.order[0]), *facts.tags(seat)],
            due=facts.is_due(seat),
        )
        for seat, row in facts.rows.items()
    ]


def _trick(trick: Trick, number: int, narrator: Narrator[Any]) -> updates.TrickView:
    place, (best, mark) = narrator.seats.index, by_sight.best_card(trick)
    plays = [(place(seat), _face(card, narrator)) for seat, card in trick.plays]
    best = None if best is None else place(best)
    return updates.TrickView(number, plays, best, mark, taken=trick.taker is not None)


def _hand(screen: TableScreen, narrator: Narrator[Any], chosen: str) -> list[Item]:
    asked, new = narrator.view.prompt, by_sight.new_cards(narrator)
    prompt = asked if asked and asked.of_cards else None
    return [
        updates.CardItem(
            str(each.id),
            each.label,
            _face(each.card, narrator),
            marked=each.marked if prompt and prompt.face_down else None,
            chosen=each.id == chosen,
            barred=bool(prompt and each.card not in prompt.legal),
            new=_("New") if each.card in new else "",
        )
        for each in screen.groups().cards
        if isinstance(each, CardControl)
    ]


def _action(control: Control, screen: TableScreen, chosen: str) -> Item:
    item, table = _item(control, screen), screen.table
    if isinstance(item, updates.ButtonItem):
        by_itself = screen.listener.settings.pace is Pace.INSTANT or table.wait is Wait.FOR_A_PERSON
        item.chosen = item.id == chosen
        item.idle = item.id == Id.CONTINUE and by_itself and not table.resting
    return item
