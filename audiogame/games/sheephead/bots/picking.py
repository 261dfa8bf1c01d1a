"""How Sharp decides whether to pick at Sheephead, and what to bury."""

from itertools import combinations

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.sheephead.bots.calling import (
    POINT_BURIED,
    SIDE_ACE,
    USUAL_BURY,
    price_of_the_call,
    price_of_the_suit,
    trump_worth,
)
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import (
    BLIND_SIZE,
    JACK,
    PASS,
    PICK,
    SheepheadView,
)

ENOUGH_TO_PICK = {3: 73, 4: 20, 5: 35, 6: 44}
"""The trump worth at which a pick breaks even, by the number of players."""
NO_PARTNER = 36.0
"""Whoever picks with the jack of diamonds plays alone, and gives up being the partner."""
FIRST_LEAD = 4.0
EACH_PASS = {3: 6.0, 4: 6.0, 5: 3.5, 6: 3.0}
"""Those who passed are short of trump, which leaves more for the blind. More trust than this
lets a player who passes good hands lie in wait.
"""
VOID = 8.0
FAIL_ACE = 13.0
"""The worth of a fail ace that is kept, since it may take a trick."""
SIDE_VOID = 3.0
"""The worth of a void, in a house where an ace is called."""
CALLING_AN_ACE = {4: 3.0, 5: 9.0, 6: 4.0}
"""That partner may have no trump, and the picker must keep a fail card."""
CALLING_UP = 2.0
EACH_PASS_IF_CALLING = 2.5
"""Nobody passes a strong hand for its jack, so a pass says less for the partner."""
CHEAP_LOSS = 8.0
"""What a pick gains in a house where a lost pick pays only single."""


def worth_of_the_rules(house: House) -> tuple[float, float]:
    """How the house rules shift a pick's merit: by a fixed amount, and for each earlier pass."""
    cheap = 0.0 if house.loss_doubles else CHEAP_LOSS
    if house.partner_by is Partner.CALLED_ACE:
        return cheap - CALLING_AN_ACE[house.players], EACH_PASS_IF_CALLING
    if house.partner_by is Partner.CALL_UP:
        return cheap - CALLING_UP, EACH_PASS_IF_CALLING
    return cheap, EACH_PASS[house.players]


def rank_pick_and_pass(view: SheepheadView) -> Ranking:
    """Rank picking against passing, as Sharp does, mainly by the hand's trump."""
    assert view.prompt
    pack, hand, house = view.pack, view.hand, view.terms.house
    trump = pack.of_suit(hand, Suit.TRUMP)
    richest = sorted(pack.points([card]) for card in without(hand, trump))[-BLIND_SIZE:]
    of_the_rules, each_pass = worth_of_the_rules(house)
    reasons = {
        "trump": trump_worth(trump) - ENOUGH_TO_PICK[view.terms.players],
        "points to bury": POINT_BURIED * (sum(richest) - USUAL_BURY),
        "first lead": FIRST_LEAD if view.seat == view.terms.opener else 0.0,
        "others have passed": each_pass * len(view.declined),
        "no partner": -NO_PARTNER if JACK in hand and house.partner_by is Partner.JACK else 0.0,
        "the house rules": of_the_rules,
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
