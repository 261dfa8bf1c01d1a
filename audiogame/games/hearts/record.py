"""A hand of Hearts as a record, and what the Record keeps of it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.deals import Deal
from audiogame.engine.prompts import Ask
from audiogame.engine.records import (
    HandRecord,
    Moves,
    Notation,
    RecordError,
    Script,
    checked_deal,
    plain,
    plays_of,
)
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.model import ALL_POINTS, HAND_SIZE, PACK, SEATS, Direction, HeartsView
from audiogame.narration.words import _, average


class Fields(msgspec.Struct, kw_only=True):
    direction: Direction = msgspec.field(name="pass")
    deal: list[list[str]]
    passed: tuple[list[str], list[str], list[str], list[str]]
    plays: list[tuple[int, str]]


def write(direction: Direction, deal: Deal, moves: Moves) -> HandRecord:
    passed = {turn.seat: choice for turn, choice in moves if turn.ask is Ask.PASS}
    return {
        "pass": direction.value,
        "deal": [plain(hand) for hand in deal.hands],
        "passed": [plain(passed.get(seat, ())) for seat in range(SEATS)],
        "plays": plays_of(moves),
    }


def read(record: Mapping[str, Any]) -> Script[Direction]:
    fields = msgspec.convert(record, Fields, strict=False)
    passes = [(seat, tuple(cards)) for seat, cards in enumerate(fields.passed)]
    if fields.direction is Direction.NONE:
        if any(fields.passed):
            raise RecordError(_("cards are passed, but the field pass is none"))
        passes = []
    plays = [(seat, (card,)) for seat, card in fields.plays]
    deal = checked_deal(PACK, SEATS, HAND_SIZE, fields.deal)
    return Script(fields.direction, deal, (*passes, *plays))


def question(view: HeartsView) -> HandRecord:
    return {
        "pass": view.direction.value,
        "passed": plain(view.passed),
        "received": plain(view.received),
    }


NOTATION = Notation(write, read)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    return {
        "hands_won": record["score"][seat] == min(record["score"]),
        "moons": record["points"][seat] == ALL_POINTS,
    }


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Moons shot: {n}.", n=tallies["moons"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average points a hand: {n}.", n=average(sums["score"], sums["hands"])),)
