"""What is Sheephead's own in the written account of a hand."""

from collections.abc import Iterator

from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import (
    ALL_POINTS,
    JACK,
    Doubler,
    LeasterScored,
    PickScored,
    Result,
    SheepheadView,
)
from audiogame.narration.cards import the_cards
from audiogame.narration.message import section
from audiogame.narration.open_hand import Account, OpenHand, points_check
from audiogame.narration.words import _, listed, number, points, signed

Hand = OpenHand[SheepheadView]


def account(hand: Hand) -> Account:
    terms, scored = hand.views[0].terms, hand.views[0].ended
    assert isinstance(scored, PickScored | LeasterScored)
    passes = [_("{name} passed.", name=hand.subject(seat)) for seat in hand.views[0].declined]
    if isinstance(scored, PickScored):
        opening, result = list(_pick(hand, scored)), list(_pick_result(hand, scored))
    else:
        opening = [_("Nobody picked, so the hand was a leaster.")]
        result = list(_leaster_result(hand, scored))
    return Account(
        (_("{name} dealt to {n} players.", name=hand.subject(terms.dealer), n=terms.players),),
        section(_("The pick"), *passes, *opening),
        section(
            _("Scoring"),
            *result,
            *(_doubler(hand, doubler, seat) for doubler, seat in scored.doublers),
            _("Score: {tally}.", tally=hand.tally(scored.score, signed)),
            _("The scores add up to {total}.", total=number(sum(scored.score))),
        ),
    )


def _pick(hand: Hand, scored: PickScored) -> Iterator[str]:
    picker, worth = hand.subject(scored.picker), points(hand.board.pack.points(scored.buried))
    yield _("{name} picked up {cards}.", name=picker, cards=the_cards(scored.blind))
    buried = the_cards(scored.buried)
    yield _("{name} buried {cards}, {points}.", name=picker, cards=buried, points=worth)
    if scored.partner is not None:
        partner = hand.subject(scored.partner)
        yield _("{name} held the jack of diamonds, and so became the partner.", name=partner)
    elif not hand.views[0].terms.has_partners:
        yield _("{name} played alone, as the picker does at a table of three.", name=picker)
    elif JACK in scored.buried:
        yield _("{name} buried the jack of diamonds, and so played alone.", name=picker)
    else:
        yield _("{name} held the jack of diamonds, and so played alone.", name=picker)


def _pick_result(hand: Hand, scored: PickScored) -> Iterator[str]:
    buried = hand.board.pack.points(scored.buried)
    yield _("Points taken: {tally}. Buried: {n}.", tally=hand.tally(scored.points), n=buried)
    yield points_check((*scored.points, buried), ALL_POINTS)
    side = [seat for seat in (scored.picker, scored.partner) if seat is not None]
    values = {
        "names": listed((hand.subject(side[0]), *map(hand.name, side[1:]))),
        "ours": scored.side_points,
        "theirs": sum(scored.points[seat] for seat in hand.seats if seat not in side),
    }
    if scored.result.value > 0:
        yield _("{names} won, {ours} to {theirs}.", **values)
    else:
        yield _("{names} lost, {ours} to {theirs}.", **values)
    yield {
        Result.EVERY_TRICK: _("Taking every trick wins triple."),
        Result.SCHNEIDER: _("Schneider, 91 or more, wins double."),
        Result.WON: _("From 61 to 90 is a single win."),
        Result.LOST: _("A lost pick, from 31 to 60, pays double."),
        Result.SCHNEIDERED: _("Schneider, 30 or fewer, pays triple."),
        Result.NO_TRICK: _("Taking no trick pays four times."),
    }[scored.result]


def _leaster_result(hand: Hand, scored: LeasterScored) -> Iterator[str]:
    board = hand.board
    yield _(
        "{name} took the blind with the last trick, {points}.",
        name=hand.subject(board.taken[-1].winning.seat),
        points=points(board.pack.points(scored.blind)),
    )
    yield _("Points taken: {tally}.", tally=hand.tally(scored.points))
    yield points_check(scored.points, ALL_POINTS)
    tricks = [len(board.tricks_of(seat)) for seat in hand.seats]
    yield _("Tricks taken: {tally}.", tally=hand.tally(tricks))
    yield _("Of those who took a trick, the fewest points wins, and then the fewest tricks.")
    if scored.winner is None:
        yield _("The leaster was a tie, so nobody paid.")
    else:
        yield _("{name} won the leaster.", name=hand.subject(scored.winner))


def _doubler(hand: Hand, doubler: Doubler, seat: Seat | None) -> str:
    if seat is None:
        return _("Doubled for the redeal.")
    if doubler is Doubler.BLACK_QUEENS:
        return _("Doubled: {name} held both black queens.", name=hand.name(seat))
    return _("Doubled: {name} held both red queens.", name=hand.name(seat))
