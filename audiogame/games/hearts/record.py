"""A finished hand of Hearts: as a record, in the Record, and in its written account."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.cards import Card
from audiogame.engine.deals import Deal
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.hearts.model import (
    ALL_POINTS,
    PACK,
    PASS,
    QUEEN,
    SEATS,
    Direction,
    HeartsScored,
    HeartsTerms,
    HeartsView,
)
from audiogame.games.records import HandRecord, Moves, Notation, RecordError, checked, texts
from audiogame.narration.cards import the_cards
from audiogame.narration.message import Section, section
from audiogame.narration.open_hand import Account, OpenHand, points_check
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


def notable(record: HandRecord, seat: Seat) -> tuple[str, ...]:
    if ALL_POINTS in record["points"]:
        yours = record["points"][seat] == ALL_POINTS
        return (_("you shot the moon") if yours else _("another player shot the moon"),)
    plays = [Play(its_seat, Card(card)) for its_seat, card in record["plays"]]
    first = [play.card for play in plays].index(QUEEN) // SEATS * SEATS
    if Trick(PACK, tuple(plays[first : first + SEATS])).winning.seat == seat:
        return (_("you took the queen"),)
    return (_("you won"),) if record["points"][seat] == min(record["points"]) else ()


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Moons shot: {n}.", n=tallies["moons"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average points a hand: {n}.", n=average(sums["score"], sums["hands"])),)


def account(hand: OpenHand[HeartsView]) -> Account:
    terms = {
        Direction.LEFT: _("The pass was to the left."),
        Direction.RIGHT: _("The pass was to the right."),
        Direction.ACROSS: _("The pass was across."),
        Direction.NONE: _("There was no passing."),
    }[hand.views[0].direction]
    return Account((terms,), _passes(hand), _scoring(hand))


def _passes(hand: OpenHand[HeartsView]) -> Section:
    passes = (
        _(
            "{giver} passed {cards} to {taker}.",
            giver=hand.subject(view.seat),
            cards=the_cards(view.passed),
            taker=hand.name(view.passes_to),
        )
        for view in hand.views
        if view.passed
    )
    return section(_("The passes"), *passes)


def _scoring(hand: OpenHand[HeartsView]) -> Section:
    scored = hand.views[0].ended
    assert isinstance(scored, HeartsScored)
    with_queen = next(trick for trick in hand.board.taken if QUEEN in trick.cards)
    moon = ""
    if scored.shooter is not None:
        name = hand.subject(scored.shooter)
        moon = _("{name} shot the moon, so everyone else scored 26.", name=name)
    return section(
        _("Scoring"),
        _("{name} took the queen of spades.", name=hand.subject(with_queen.winning.seat)),
        _("Points taken: {tally}.", tally=hand.tally(scored.points)),
        points_check(scored.points, ALL_POINTS),
        moon,
        _("Score: {tally}.", tally=hand.tally(scored.score)),
    )
