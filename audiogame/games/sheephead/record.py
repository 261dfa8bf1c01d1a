"""A hand of Sheephead as a record, and what the Record keeps of it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.deals import Deal
from audiogame.engine.prompts import PLAY, Choice
from audiogame.engine.tricks import Seat
from audiogame.games.records import (
    HandRecord,
    Moves,
    Notation,
    RecordError,
    checked,
    moves_but,
    texts,
)
from audiogame.games.sheephead.calling import CALLS
from audiogame.games.sheephead.model import (
    ALL_POINTS,
    BURY,
    CRACK,
    PASS,
    PICK,
    RECRACK,
    RESULT_LINES,
    Doubler,
    SheepheadTerms,
    SheepheadView,
)
from audiogame.narration.words import _, average, in_context


class Fields(msgspec.Struct):
    """The fields that Sheephead adds to a hand's record: the picker, and the buried cards."""

    picker: int | None
    buried: list[str]


def fields(_deal: Deal, moves: Moves) -> HandRecord:
    """The `picker` and `buried` fields of a record, from a hand's moves."""
    return {
        "picker": next((turn.seat for turn, choice in moves if choice == (PICK,)), None),
        "buried": next((texts(choice) for turn, choice in moves if turn.phase == BURY), []),
    }


def picking(terms: SheepheadTerms, record: Mapping[str, Any]) -> list[tuple[Seat, Choice]]:
    """The moves before play that a record stands for: passes, pick, bury, call and cracks."""
    given, moves = checked(record, Fields), list[tuple[Seat, Choice]]()
    for role, seat in (("dealer", terms.dealer), ("picker", given.picker or 0)):
        if seat not in range(terms.players):
            raise RecordError(
                _("the field {name} must be a seat from 0 to {n}", name=role, n=terms.players - 1)
            )
    for step in range(terms.players):
        seat = (terms.opener + step) % terms.players
        if seat == given.picker:
            has_more = terms.house.crack or terms.house.partner_by in CALLS
            more = moves_but(record, PICK, BURY, PLAY) if has_more else ()
            return [*moves, (seat, (PICK,)), (seat, tuple(given.buried)), *more]
        moves.append((seat, (PASS,)))
    if given.buried:
        raise RecordError(_("cards are buried, but there is no picker"))
    return moves


def question(view: SheepheadView) -> HandRecord:
    """What Sheephead adds to an outside bot's question: the picker, blind, bury and call."""
    known = {"picker": view.picker, "blind": texts(view.blind), "buried": texts(view.buried)}
    call = {"called": view.called and str(view.called), "under": view.went_under}
    return {**known, **(call if view.terms.house.partner_by in CALLS else {})}


NOTATION = Notation(
    fields=fields,
    before_play=picking,
    question=question,
    switch_lists={"doublers": {doubler.value: doubler.rule for doubler in Doubler}},
)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    """What a hand adds to a seat's counts in the Record: hands won, picks and picks won."""
    picked, won = record["picker"] == seat, record["score"][seat] > 0
    return {"hands_won": won, "picks": picked, "picks_won": picked and won}


def side(record: HandRecord, seat: Seat) -> list[Seat]:
    """The seats on one seat's side in a past hand. With no picker, each played alone."""
    if record["picker"] is None:
        return [seat]
    won = [score > 0 for score in record["score"]]
    return [other for other, has_won in enumerate(won) if has_won == won[seat]]


def notable(record: HandRecord, seat: Seat) -> tuple[str, ...]:
    """Short phrases for a seat's role in a past hand and how it went, such as "you picked"."""
    picker, score = record["picker"], record["score"]
    if picker is None:
        return (_("you won the leaster") if score[seat] > 0 else _("a leaster"),)
    side = [each for each, n in enumerate(score) if (n > 0) == (score[picker] > 0)]
    role = _("you were the partner") if seat in side else _("you defended")
    if seat == picker:
        role = _("you picked") if side[1:] else _("you picked alone")
    theirs = sum(n for each, n in enumerate(record["points"]) if each not in side)
    low, _half, high = RESULT_LINES
    cracks = sum(move[-1] in (CRACK, RECRACK) for move in record.get("moves", ()))
    phrases = [role]
    if cracks:
        phrases.append(
            in_context("a hand", "recracked") if cracks > 1 else in_context("a hand", "cracked")
        )
    phrases.append(_("won") if score[seat] > 0 else _("lost"))
    if not low < ALL_POINTS - theirs <= high:
        phrases.append(_("schneider"))
    return tuple(phrases)


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    """The Record's own line for Sheephead, which counts the picks won."""
    return (_("Picks won: {won} of {picks}.", won=tallies["picks_won"], picks=tallies["picks"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    """The Record's lines for the average card points and the average score a hand."""
    return (
        _("Average card points a hand: {n}.", n=average(sums["points"], sums["hands"])),
        _("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),
    )
