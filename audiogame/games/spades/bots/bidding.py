"""How Sharp bids at Spades: it counts a hand's likely tricks, and its chance of taking none.

Each suit is judged by itself, from its ranks, weakest first. The search keeps these in tables.
"""

from collections.abc import Sequence
from math import prod

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Cards, Suit
from audiogame.games.spades.model import PACK, SEATS, SIDE_SUITS, TRICKS, SpadesView
from audiogame.games.spades.scoring import NIL, NIL_WORTH, TRICK

Ranks = Sequence[int]
JACK, QUEEN, KING, ACE = range(9, 13)

ROUNDS = (
    (0.97, 0.97, 0.96, 0.95, 0.9, 0.85, 0.7, 0.5),
    (0.0, 0.0, 0.85, 0.8, 0.7, 0.5, 0.3, 0.1),
    (0.0, 0.0, 0.0, 0.5, 0.3, 0.15, 0.05, 0.0),
)
"""The chance that a side suit's first, second and third round is not trumped, by its length."""
TRUMPING = (0.75, 0.65, 0.3)
"""What a spare spade is worth for a side suit's first, second and third round."""
CAUTION = 0.15
"""What Sharp takes off its count, in tricks. Being set costs far more than a bag."""
BOLDER_BY_BAG = 0.04
"""What is added to the count, in tricks, for each bag that the side has."""
NIL_RISKS = (0.85, 0.7, 0.4, 0.15, 0.05)
"""How far the weakest card of a side suit, the next weakest and so on can break a nil."""
NIL_BY_SPADES = (1.0, 1.0, 0.97, 0.85, 0.4, 0.1)
NIL_WITH_A_VOID = 0.75
"""A void lets dangerous cards go, so it shrinks the risk in the other side suits to this."""
NIL_CHANCE = 0.55
"""The least chance of success at which Sharp bids nil."""


def side_tricks(ranks: Ranks) -> float:
    """The tricks that a holding in one side suit can expect to take with its high cards."""
    length, tricks = min(len(ranks), len(ROUNDS[0]) - 1), 0.0
    for place, rank in enumerate(reversed(ranks[-len(ROUNDS) :])):
        if (its_round := ACE - rank) < len(ROUNDS):
            tricks += ROUNDS[its_round][length] * 0.8 ** (its_round - place) or 0.15
    return tricks


def spade_tricks(ranks: Ranks) -> tuple[float, int]:
    """The tricks that these spades can expect to take, and how many are spare to trump with."""
    tricks, used = 0.0, 0
    for place, rank in enumerate(reversed(ranks)):
        missing = ACE - rank - place
        if rank >= JACK and missing + place < len(ranks):
            tricks, used = tricks + 0.88**missing, used + 1
        elif rank >= QUEEN:
            tricks += 0.3
    long = min(max(0, len(ranks) - 3), len(ranks) - used)
    return tricks + 0.85 * long, len(ranks) - used - long


def trumping_tricks(spare: int, lengths: Sequence[int]) -> float:
    """The tricks to expect from trumping with so many spare spades, by the side suits' lengths."""
    chances = sorted((chance for n in lengths for chance in TRUMPING[n:]), reverse=True)
    return sum(chance * 0.8**n for n, chance in enumerate(chances[:spare]))


def side_safety(ranks: Ranks) -> float:
    """The chance that a holding in one side suit takes no trick, and so does not break a nil."""
    out = max(1, TRICKS - len(ranks))
    each = zip(enumerate(ranks), NIL_RISKS, strict=False)
    return prod(1 - risk * ((rank - place) / out) ** 4 for (place, rank), risk in each)


def spade_safety(ranks: Ranks) -> float:
    """The chance that these spades take no trick, and so do not break a nil."""
    if len(ranks) >= len(NIL_BY_SPADES):
        return 0.0
    out = TRICKS - len(ranks)
    cards = prod(1 - ((rank - place) / out) ** 5 for place, rank in enumerate(ranks))
    return NIL_BY_SPADES[len(ranks)] * cards


def _ranks(hand: Cards, suit: Suit) -> list[int]:
    return [PACK.strength(card) for card in PACK.of_suit(hand, suit)]


def count(hand: Cards) -> tuple[float, float, float]:
    """The tricks that a hand can expect: from side suits, from spades, and from trumping."""
    sides = [_ranks(hand, suit) for suit in SIDE_SUITS]
    from_spades, spare = spade_tricks(_ranks(hand, Suit.SPADES))
    trumping = trumping_tricks(spare, [len(ranks) for ranks in sides])
    return sum(map(side_tricks, sides)), from_spades, trumping


def nil_chance(hand: Cards) -> float:
    """The chance that a hand could take no trick at all, and so make a nil."""
    sides = [_ranks(hand, suit) for suit in SIDE_SUITS]
    risk = (1 - prod(map(side_safety, sides))) * (1.0 if all(sides) else NIL_WITH_A_VOID)
    return (1 - risk) * spade_safety(_ranks(hand, Suit.SPADES))


def rank_bids(view: SpadesView) -> Ranking:
    """Rank the legal bids as Sharp does: by its count of tricks, adjusted for the bids so far.

    It trusts its count less when those bids leave few tricks, and more when they leave many.
    """
    assert view.prompt
    tricks = sum(count(view.hand))
    claimed = (
        tricks + sum(view.bids.values()) + (SEATS - 1 - len(view.bids)) * (TRICKS - tricks) / 3
    )
    tricks += 0.2 * (TRICKS - 1 - claimed) - CAUTION
    partner = view.bids.get(view.partner, 3)
    chance = nil_chance(view.hand) + 0.02 * (partner - 3) - (0.25 if partner == NIL else 0.0)
    return rank_by_count(view, tricks, chance - NIL_CHANCE)


def rank_by_count(view: SpadesView, tricks: float, nil_margin: float) -> Ranking:
    """Rank the legal bids by how near each is to an expected number of tricks.

    `nil_margin` is how far the chance of a nil exceeds what the bot asks for. Nil comes first if
    that is positive, and last if not.
    """
    assert view.prompt
    tricks += BOLDER_BY_BAG * view.terms.bags[view.ours.team]
    nil = {"nil": 2 * NIL_WORTH * (nil_margin if nil_margin > 0 else nil_margin - 1)}
    return ranked(
        RankedMove((bid,), {"count": -TRICK * abs(int(bid) - tricks)} if int(bid) != NIL else nil)
        for bid in view.prompt.legal
    )
