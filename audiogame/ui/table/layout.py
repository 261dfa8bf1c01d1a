"""The controls at the table: the cards, the buttons for what is wanted now, and the tools."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple

from audiogame.engine.cards import Card
from audiogame.engine.events import Scored
from audiogame.engine.prompts import Prompt
from audiogame.narration.phases import ChooseCards, ChooseOption
from audiogame.narration.words import _, ngettext
from audiogame.table.client import Table
from audiogame.ui.commands import Command, Keymap
from audiogame.ui.controls import Button, CardControl, Control, Reader, Tool


class Id(StrEnum):
    """The ids of the table's fixed controls.

    Cards go by their notation, options by their word, and shortcuts by their command.
    """

    CONFIRM = auto()
    CONTINUE = auto()
    SUMMARY = auto()
    DEAL = auto()
    REVIEW = auto()
    AGAIN = auto()
    LEAVE = auto()
    PLAYERS = auto()
    LOG = "log_reader"
    SHARE = auto()
    MENU = auto()
    QUESTIONS = auto()
    COACH = auto()


class Groups(NamedTuple):
    """The table's controls, in the groups that F6 visits. Any but the last two may be empty."""

    cards: list[Control]
    actions: list[Control]
    """What is wanted now, such as Pick, Continue or the summary of a hand."""
    readers: list[Control]
    """The players table and the log."""
    tools: list[Control]


def groups(
    table: Table,
    keymap: Keymap,
    marks: Collection[Card],
    cursor: int,
    has_hints: bool,
    answers: list[Button],
    endings: list[Button],
) -> Groups:
    """All of the table's controls. `cursor` is the line of whichever reader has focus.

    The `endings` are the buttons that follow a game's last hand.
    """
    narrator = table.narrator
    players = [*(row.line for row in narrator.players()), narrator.total()]
    readers: list[Control] = [
        Reader(id=Id.PLAYERS, label=_("Players table"), lines=players, cursor=cursor),
        Reader(id=Id.LOG, label=_("Log"), lines=table.log[::-1], cursor=cursor),
    ]
    wanted: list[Control] = [*answers] or _actions(table, marks, cursor, endings)
    return Groups(_cards(table, marks), wanted, readers, _tools(keymap, has_hints))


def _tools(keymap: Keymap, has_hints: bool) -> list[Control]:
    """The most used comes last, since Shift Tab reaches that first."""
    tools: list[Control] = [
        Tool(id=Id.MENU, label=_("Game menu"), opens_a_menu=True),
        Tool(id=Command.REPEAT, label=_("Repeat"), shortcut=keymap.name(Command.REPEAT)),
        Tool(id=Id.QUESTIONS, label=_("Questions"), opens_a_menu=True),
    ]
    if not has_hints:
        return tools
    hint = Tool(id=Command.HINT, label=_("Hint"), shortcut=keymap.name(Command.HINT))
    return [Tool(id=Id.COACH, label=_("Coach"), opens_a_menu=True), *tools, hint]


def _cards(table: Table, marks: Collection[Card]) -> list[Control]:
    narrator, prompt = table.narrator, table.view.prompt

    def hint(card: Card) -> str:
        if prompt is None or not prompt.of_cards:
            return ""
        if prompt.face_down:
            return _("Enter unmarks it.") if card in marks else _("Enter marks it.")
        return _("Enter plays it.") if card in prompt.legal else _("Not playable.")

    return [
        CardControl(
            id=card,
            label=narrator.card_label(card),
            card=card,
            marked=card in marks,
            hint=hint(card),
            playable=narrator.marked_playable(card),
        )
        for card in narrator.arranged()
    ]


def _actions(
    table: Table, marks: Collection[Card], cursor: int, endings: list[Button]
) -> list[Control]:
    """The controls for what is due now: Continue, the options, Confirm, or a hand's summary."""
    prompt, phase = table.view.prompt, table.narrator.phase
    if table.paused:
        return [Button(id=Id.CONTINUE, label=_("Continue"))]
    if isinstance(table.view.ended, Scored):
        review = Button(id=Id.REVIEW, label=_("Review this hand"))
        return [
            Reader(id=Id.SUMMARY, label=_("Summary"), lines=table.summary(), cursor=cursor),
            *(endings or [Button(id=Id.DEAL, label=_("Deal next hand"))]),
            *([review] if table.setup.game.coach else []),
        ]
    if prompt and isinstance(phase, ChooseOption):
        return [
            Button(id=each, label=phase.alternative(each).label(n=each)) for each in prompt.legal
        ]
    if prompt and isinstance(phase, ChooseCards):
        return [
            Button(id=Id.CONFIRM, label=phase.button(), unavailable=still_to_mark(prompt, marks))
        ]
    return []


def still_to_mark(prompt: Prompt, marks: Collection[Card]) -> str:
    """The words for how many cards are still to be marked. Empty once there are enough."""
    count = prompt.count - len(marks)
    if not marks:
        return ngettext("mark {count} card first", "mark {count} cards first", count)
    return ngettext("mark {count} more", "mark {count} more", count) if count else ""
