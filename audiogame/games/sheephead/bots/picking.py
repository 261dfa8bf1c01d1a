"""Whether to pick, and what to bury."""

from itertools import combinations

from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Pack, Suit, without
from audiogame.games.sheephead.model import (
    BLIND_SIZE,
    JACK,
    PASS,
    PICK,
    SheepheadView,
)

TRUMP_WORTH = {"QC": 20, "QS": 16, "QH": 13, "QD": 12, "JC": 10, "JS": 9, "JH": 9, "JD": 9}
DIAMOND_WORTH = 8
"""Roughly the card points that each trump brings to the picker's side."""
ENOUGH_TO_PICK = {3: 73, 4: 20, 5: 35, 6: 44}
"""By the number of players."""
NO_PARTNER = 36.0
"""Whoever picks with the jack of diamonds plays alone, and gives up being the partner."""
FIRST_LEAD = 4.0
EACH_PASS = 6.0
"""Those who passed are short of trump, which leaves more for the blind."""
POINT_TO_BURY = 0.55
USUAL_BURY = 15
VOID_TO_BURY = 8.0
FAIL_ACE = 13.0
"""Kept in hand, it may take a trick."""


def rank_pick_and_pass(view: SheepheadView) -> Ranking:
    pack, hand = view.pack, view.hand
    trump = pack.of_suit(hand, Suit.TRUMP)
    richest = sorted(pack.points([card]) for card in without(hand, trump))[-BLIND_SIZE:]
    reasons = {
        "trump": sum(map(_worth, trump)) - ENOUGH_TO_PICK[view.terms.players],
        "points to bury": POINT_TO_BURY * (sum(richest) - USUAL_BURY),
        "first lead": FIRST_LEAD * (view.seat == view.terms.opener),
        "others have passed": EACH_PASS * len(view.declined),
        "no partner": -NO_PARTNER * (JACK in hand and view.terms.has_partners),
    }
    return ranked([Move((PASS,), {}), Move((PICK,), reasons)])


def rank_buries(view: SheepheadView) -> Ranking:
    buries = combinations(view.hand, BLIND_SIZE)
    return ranked(_weigh_bury(view.pack, view.hand, buried) for buried in buries)


def _weigh_bury(pack: Pack, hand: Cards, buried: Cards) -> Move:
    kept = without(hand, buried)
    fail = without(kept, pack.suits[Suit.TRUMP])
    reasons = {
        "bury points": pack.points(buried),
        "make a void": -VOID_TO_BURY * len({pack.suit(card) for card in fail}),
        "keep trump": -2 * sum(map(_worth, pack.of_suit(buried, Suit.TRUMP))),
        "keep an ace": FAIL_ACE * sum(card.rank == "A" for card in fail),
    }
    return Move(buried, reasons)


def _worth(trump: Card) -> int:
    return TRUMP_WORTH.get(trump, DIAMOND_WORTH)
