"""What a kept card can still do, when few cards are left."""

from itertools import permutations

from audiogame.engine.cards import Card, Pack, Suit
from audiogame.engine.tricks import Seat
from audiogame.games.spades.coach.pair import SpadesCard
from audiogame.games.spades.model import SIDE_SUITS


def left_with_only_spades(played: SpadesCard) -> Seat | None:
    """Another seat that is sure to hold nothing but spades once this trick ends, if there is one.

    That seat must trump from then on, so no card of another suit can win a later trick.
    """
    view, led = played.view, played.trick.led or played.suit
    sizes = {seat: len(view.hand) - (seat not in played.after_you) for seat in view.others}
    for seat in view.others:
        sides = [suit for suit in SIDE_SUITS for _card in played.may_hold(seat, suit)]
        if not sides or (sides == [led] and seat in played.after_you):
            return seat
        room = sum(sizes[s] for s in sizes if s != seat and played.may_hold(s, Suit.SPADES))
        if len(played.memory.out[Suit.SPADES]) - room >= sizes[seat]:
            return seat
    return None


def last_tricks_won(played: SpadesCard) -> int:
    """Count the ways in which the other card of a hand of two can win the last trick.

    A way is a placing and an order of the unseen cards that fits the known voids. The trick in
    hand must have been led.
    """
    view, later, led = played.view, played.after_you, played.trick.led
    pack = view.pack
    (kept,) = (card for card in view.hand if card != played.card)
    voids = {seat: view.board.voids(seat) for seat in view.others}
    won = 0
    for order in permutations(view.outstanding):
        now = dict(zip(later, order, strict=False))
        last = dict(zip(view.others, order[len(later) :], strict=True))
        if any(pack.suit(card) in voids[seat] for seat, card in (*now.items(), *last.items())):
            continue
        if any(pack.suit(now[seat]) is not led is pack.suit(last[seat]) for seat in later):
            continue
        leader = _winner(pack, [*played.trick.plays, (view.seat, played.card), *now.items()])
        last[view.seat] = kept
        won += _winner(pack, [(leader, last.pop(leader)), *last.items()]) == view.seat
    return won


def _winner(pack: Pack, plays: list[tuple[Seat, Card]]) -> Seat:
    winner, best = plays[0]
    for seat, card in plays[1:]:
        if pack.beats(card, best):
            winner, best = seat, card
    return winner
