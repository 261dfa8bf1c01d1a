"""A finished hand of Hearts: as a record, in the Record, and in its written account."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.cards import Card
from audiogame.engine.deals import Deal
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Board, Play, Seat
from audiogame.games.hearts.model import (
    JACK,
    PACK,
    PASS,
    QUEEN,
    SEATS,
    Direction,
    HeartsScored,
    HeartsTerms,
    HeartsView,
    Moon,
    Passing,
    taker_of,
)
from audiogame.games.records import HandRecord, Moves, Notation, RecordError, checked, texts
from audiogame.narration.cards import the_cards
from audiogame.narration.message import Section, section
from audiogame.narration.open_hand import Account, OpenHand, points_check
from audiogame.narration.words import Phrase, _, average


class Fields(msgspec.Struct):
    """The field that Hearts adds to a hand's record: the cards that each seat passed."""

    passed: list[list[str]]


def fields(_deal: Deal, moves: Moves) -> HandRecord:
    """The `passed` field of a record, from a hand's moves."""
    passed = {turn.seat: choice for turn, choice in moves if turn.phase == PASS}
    return {"passed": [texts(passed.get(seat, ())) for seat in range(SEATS)]}


def passes(terms: HeartsTerms, record: Mapping[str, Any]) -> list[tuple[Seat, Choice]]:
    """The passing moves that a record's `passed` field stands for.

    A bad one raises `RecordError`.
    """
    passed = checked(record, Fields).passed
    if len(passed) != SEATS:
        raise RecordError(_("the field passed must be a list of 4"))
    if terms.direction is not Direction.NONE:
        if terms.house.passing is Passing.NONE:
            raise RecordError(_("the rule passing is none, so the field pass must be none"))
        return [(seat, tuple(cards)) for seat, cards in enumerate(passed)]
    if any(passed):
        raise RecordError(_("cards are passed, but the field pass is none"))
    return []


def question(view: HeartsView) -> HandRecord:
    """What Hearts adds to an outside bot's question: the cards that it passed and received."""
    return {"passed": texts(view.passed), "received": texts(view.received)}


NOTATION = Notation(fields=fields, before_play=passes, question=question)


def _board(record: HandRecord) -> Board:
    board = Board.empty(PACK, SEATS)
    for seat, card in record["plays"]:
        board = board.with_play(Play(seat, Card(card)))
        if len(board.trick.plays) == SEATS:
            board = board.gathered(board.trick.winning.seat)
    return board


def _shooter(record: HandRecord) -> Seat | None:
    """The seat that shot the moon in a recorded hand, or None.

    Only a moon makes the score differ from the points, and only the shooter's is lower.
    """
    both = zip(record["points"], record["score"], strict=True)
    return next((seat for seat, (points, score) in enumerate(both) if score < points), None)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    """What a hand adds to a seat's counts in the Record: a moon, if it shot one."""
    return {"moons": _shooter(record) == seat}


def notable(record: HandRecord, seat: Seat) -> tuple[str, ...]:
    """Short phrases for what stood out in a past hand, such as "you took the queen"."""
    if (shooter := _shooter(record)) is not None:
        return (_("you shot the moon") if shooter == seat else _("another player shot the moon"),)
    board = _board(record)
    took_the_jack = record["points"][seat] < board.points[seat]
    jack = (_("you took the jack"),) if took_the_jack else ()
    if taker_of(QUEEN, board) == seat:
        return (_("you took the queen"), *jack)
    return (_("you won"), *jack) if record["points"][seat] == min(record["points"]) else jack


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    """The Record's own line for Hearts, which counts the moons shot."""
    return (_("Moons shot: {n}.", n=tallies["moons"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    """The Record's line for the average points a hand."""
    return (_("Average points a hand: {n}.", n=average(sums["score"], sums["hands"])),)


def account(hand: OpenHand[HeartsView]) -> Account:
    """The parts of a hand's written account that are Hearts' own: its rules, passes and scoring."""
    terms = {
        Direction.LEFT: _("The pass was to the left."),
        Direction.RIGHT: _("The pass was to the right."),
        Direction.ACROSS: _("The pass was across."),
        Direction.NONE: _("There was no passing."),
    }[hand.views[0].direction]
    house = hand.views[0].house
    unusual = []
    if house.queen_breaks_hearts:
        unusual.append(_("By house rule, the queen of spades could break hearts."))
    if house.first_trick_points:
        unusual.append(_("By house rule, points were allowed on the first trick."))
    if house.jack_of_diamonds:
        unusual.append(_("By house rule, the jack of diamonds was worth minus 10."))
    return Account((terms, *unusual), _passes(hand), _scoring(hand))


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
    scored, house = hand.views[0].ended, hand.views[0].house
    assert isinstance(scored, HeartsScored)
    took = {card: hand.subject(t.winning.seat) for t in hand.board.taken for card in t.cards}
    jack = _("{name} took the jack of diamonds, for minus 10.", name=took[JACK])
    moon = ""
    if scored.shooter is not None:
        moon = {
            Moon.ADD: Phrase("{name} shot the moon, so everyone else scored 26."),
            Moon.SUBTRACT: Phrase("{name} shot the moon, for minus 26."),
        }[house.moon](name=hand.subject(scored.shooter))
    return section(
        _("Scoring"),
        _("{name} took the queen of spades.", name=took[QUEEN]),
        jack if house.jack_of_diamonds else "",
        _("Points taken: {tally}.", tally=hand.tally(scored.points)),
        points_check(scored.points, house.pack.points(PACK.cards)),
        moon,
        _("Score: {tally}.", tally=hand.tally(scored.score)),
    )
