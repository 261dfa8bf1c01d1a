"""A hand of Sheephead as a record, and what the Record keeps of it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.deals import Deal
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord, Moves, Notation, RecordError, checked, texts
from audiogame.games.sheephead.model import (
    ALL_POINTS,
    BURY,
    PASS,
    PICK,
    RESULT_LINES,
    Doubler,
    SheepheadTerms,
    SheepheadView,
)
from audiogame.narration.words import _, average


class Fields(msgspec.Struct):
    picker: int | None
    buried: list[str]


def fields(_deal: Deal, moves: Moves) -> HandRecord:
    return {
        "picker": next((turn.seat for turn, choice in moves if choice == (PICK,)), None),
        "buried": next((texts(choice) for turn, choice in moves if turn.phase == BURY), []),
    }


def picking(terms: SheepheadTerms, record: Mapping[str, Any]) -> list[tuple[Seat, Choice]]:
    given, moves = checked(record, Fields), list[tuple[Seat, Choice]]()
    for role, seat in (("dealer", terms.dealer), ("picker", given.picker or 0)):
        if seat not in range(terms.players):
            raise RecordError(
                _("the field {name} must be a seat from 0 to {n}", name=role, n=terms.players - 1)
            )
    for step in range(terms.players):
        seat = (terms.opener + step) % terms.players
        if seat == given.picker:
            return [*moves, (seat, (PICK,)), (seat, tuple(given.buried))]
        moves.append((seat, (PASS,)))
    if given.buried:
        raise RecordError(_("cards are buried, but there is no picker"))
    return moves


def question(view: SheepheadView) -> HandRecord:
    return {"picker": view.picker, "blind": texts(view.blind), "buried": texts(view.buried)}


NOTATION = Notation(
    fields=fields,
    before_play=picking,
    question=question,
    switch_lists={"doublers": {doubler.value: doubler.rule for doubler in Doubler}},
)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    picked, won = record["picker"] == seat, record["score"][seat] > 0
    return {"hands_won": won, "picks": picked, "picks_won": picked and won}


def notable(record: HandRecord, seat: Seat) -> tuple[str, ...]:
    picker, score = record["picker"], record["score"]
    if picker is None:
        return (_("you won the leaster") if score[seat] > 0 else _("a leaster"),)
    side = [each for each, n in enumerate(score) if (n > 0) == (score[picker] > 0)]
    role = _("you were the partner") if seat in side else _("you defended")
    if seat == picker:
        role = _("you picked") if side[1:] else _("you picked alone")
    theirs = sum(n for each, n in enumerate(record["points"]) if each not in side)
    low, _half, high = RESULT_LINES
    return (
        role,
        _("won") if score[seat] > 0 else _("lost"),
        *[_("schneider")] * (not low < ALL_POINTS - theirs <= high),
    )


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Picks won: {won} of {picks}.", won=tallies["picks_won"], picks=tallies["picks"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (
        _("Average card points a hand: {n}.", n=average(sums["points"], sums["hands"])),
        _("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),
    )
