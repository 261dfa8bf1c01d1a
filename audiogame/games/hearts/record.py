"""A hand of Hearts as a record, and what the Record keeps of it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.deals import Deal
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.model import ALL_POINTS, PASS, SEATS, Direction, HeartsTerms, HeartsView
from audiogame.games.records import HandRecord, Moves, Notation, RecordError, checked, texts
from audiogame.narration.words import _, average


class Fields(msgspec.Struct):
    passed: list[list[str]]


def fields(_deal: Deal, moves: Moves) -> HandRecord:
    passed = {turn.seat: choice for turn, choice in moves if turn.phase == PASS}
    return {"passed": [texts(passed.get(seat, ())) for seat in range(SEATS)]}


def passes(terms: HeartsTerms, record: Mapping[str, Any]) -> list[tuple[Seat, Choice]]:
    passed = checked(record, Fields).passed
    if len(passed) != SEATS:
        raise RecordError(_("the field passed must be a list of 4"))
    if terms.direction is not Direction.NONE:
        return [(seat, tuple(cards)) for seat, cards in enumerate(passed)]
    if any(passed):
        raise RecordError(_("cards are passed, but the field pass is none"))
    return []


def question(view: HeartsView) -> HandRecord:
    return {"passed": texts(view.passed), "received": texts(view.received)}


NOTATION = Notation(fields=fields, before_play=passes, question=question)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    return {"moons": record["points"][seat] == ALL_POINTS}


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Moons shot: {n}.", n=tallies["moons"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average points a hand: {n}.", n=average(sums["score"], sums["hands"])),)
