"""How Sharp decides whether to pick at Sheephead, and what to bury."""

from itertools import combinations
from typing import NamedTuple

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.sheephead.bots.calling import (
    SIDE_ACE,
    USUAL_BURY,
    price_of_the_call,
    price_of_the_suit,
    trump_worth,
)
from audiogame.games.sheephead.house import AllPass, House, Partner
from audiogame.games.sheephead.model import (
    BLIND_SIZE,
    JACK,
    PASS,
    PICK,
    SheepheadView,
)


class Price(NamedTuple):
    """The trump worth that a pick needs if it is to beat a pass, at one kind of table.

    A pass is worth whatever follows it: a later seat's pick, a leaster or a redeal.
    """

    enough: int
    """The trump worth at which a pick breaks even, taking one seat with another."""
    after_passes: tuple[int, ...]
    """What a pick gains, by how many have passed. They leave more trump for the blind."""
    point_to_bury: float
    last_chance: int = 0
    """What the dealer's pick gains, since a fair hand is wasted if nobody picks."""
    dealer_forced: int = 0
    """What a pick loses where the dealer may not pass, and so is often there to be beaten."""


PRICES = {
    (3, None): Price(68, (4, 3, 5), 0.9, dealer_forced=8),
    (4, Partner.JACK): Price(20, (0, 6, 12, 18), 0.55),
    (4, Partner.CALL_UP): Price(22, (0, 2, 5, 8), 0.55),
    (4, Partner.CALLED_ACE): Price(23, (0, 2, 5, 8), 0.55),
    (5, Partner.JACK): Price(35, (0, 0, 8, 16, 24), 0.55),
    (5, Partner.CALL_UP): Price(33, (-2, 1, 5, 9, 16), 0.55),
    (5, Partner.CALLED_ACE): Price(36, (-3, 0, 1, 4, 4), 0.3, last_chance=6, dealer_forced=6),
    (6, Partner.JACK): Price(34, (-2, 0, 2, 4, 5, 5), 0.4, last_chance=5, dealer_forced=11),
    (6, Partner.CALL_UP): Price(33, (-2, -1, 1, 2, 3, 3), 0.4, last_chance=3, dealer_forced=11),
    (6, Partner.CALLED_ACE): Price(41, (0, 0, 1, 2, 3, 3), 0.4, last_chance=2, dealer_forced=6),
}
"""By the number of players and the partner rule. Where many hands would go unpicked, a price leans
toward the pick, as far as that costs next to nothing.
"""
PRICE_ALONE = Price(60, (0, 3, 6, 9, 12, 15), 0.35)
"""Whoever picks with the jack of diamonds plays alone, and gives up being the partner."""
FIRST_LEAD = 4.0
CHEAP_LOSS = 10.0
"""What a pick gains in a house where a lost pick pays only single."""
CRACKING = 3.0
"""What a pick loses in a house where a strong opponent may double the stake."""

VOID = 8.0
FAIL_ACE = 13.0
"""The worth of a fail ace that is kept, since it may take a trick."""
SIDE_VOID = 3.0
"""The worth of a void, in a house where an ace is called."""


def price_of_a_pick(house: House, has_the_jack: bool) -> Price:
    """The price that holds in this house, for a hand with or without the jack of diamonds."""
    is_alone = has_the_jack and house.partner_by is Partner.JACK
    return PRICE_ALONE if is_alone else PRICES[house.players, house.partner_by]


def reasons_of_the_seat(house: House, price: Price, passes: int) -> dict[str, float]:
    """The reasons for and against a pick that are not in the cards, after so many passes."""
    return {
        "enough to pick": -price.enough,
        "first lead": 0.0 if passes else FIRST_LEAD,
        "others have passed": price.after_passes[passes],
        "last chance": price.last_chance if passes == house.players - 1 else 0.0,
        "the dealer must pick": -price.dealer_forced if house.all_pass is AllPass.FORCED else 0.0,
        "a cheap loss": 0.0 if house.loss_doubles else CHEAP_LOSS,
        "cracking": -CRACKING if house.crack else 0.0,
    }


def rank_pick_and_pass(view: SheepheadView) -> Ranking:
    """Rank picking against passing, as Sharp does, mainly by the hand's trump."""
    assert view.prompt
    pack, hand, house = view.pack, view.hand, view.terms.house
    trump, price = pack.of_suit(hand, Suit.TRUMP), price_of_a_pick(house, JACK in hand)
    richest = sorted(pack.points([card]) for card in without(hand, trump))[-BLIND_SIZE:]
    reasons = {
        "trump": trump_worth(trump),
        "points to bury": price.point_to_bury * (sum(richest) - USUAL_BURY),
        **reasons_of_the_seat(house, price, len(view.declined)),
    }
    moves = RankedMove((PASS,), {}), RankedMove((PICK,), reasons)
    return ranked(move for move in moves if move.choice[0] in view.prompt.legal)


def rank_buries(view: SheepheadView) -> Ranking:
    """Rank every pair that the picker could bury, as Sharp does: bank points, and make voids."""
    buries = combinations(view.hand, BLIND_SIZE)
    return ranked(_weigh_bury(view, buried) for buried in buries)


def _weigh_bury(view: SheepheadView, buried: Cards) -> RankedMove:
    pack, kept = view.pack, without(view.hand, buried)
    fail = without(kept, pack.suits[Suit.TRUMP])
    house = view.terms.house
    void, ace = (
        (SIDE_VOID, SIDE_ACE) if house.partner_by is Partner.CALLED_ACE else (VOID, FAIL_ACE)
    )
    reasons = {
        "bury points": pack.points(buried),
        "make a void": -void * len({pack.suit(card) for card in fail}),
        "keep trump": -2 * trump_worth(buried),
        "keep an ace": ace * sum(card.rank == "A" for card in fail),
        "keep a call": -price_of_the_call(house, kept, buried),
        "a short suit": -price_of_the_suit(house, kept, buried),
    }
    return RankedMove(buried, reasons)
