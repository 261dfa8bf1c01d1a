"""How Sharp bids at Spades: it counts a hand's likely tricks, and its chance of taking none.

Each suit is judged by itself, from its size in the pack and the strengths of the cards held,
weakest first. The search keeps these in tables.
"""

from collections.abc import Sequence
from functools import partial
from math import prod

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Cards, Pack, Suit, without
from audiogame.games.spades.model import SEATS, SIDE_SUITS, SWAPPED, TRICKS, SpadesView
from audiogame.games.spades.scoring import NIL, NIL_WORTH, TRICK

Ranks = Sequence[int]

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
EXCHANGE_RISK = 0.9
"""What is left of a nil's chance, once two unknown cards have come back in an exchange."""
NIL_UNDER_A_MINIMUM = 0.12
"""How much surer a first bid of nil must be, where the partner must then bid the minimum alone."""


def side_tricks(ranks: Ranks, size: int) -> float:
    """The tricks that a holding in one side suit can expect to take with its high cards."""
    length, tricks = min(len(ranks) + TRICKS - size, len(ROUNDS[0]) - 1), 0.0
    for place, rank in enumerate(reversed(ranks[-len(ROUNDS) :])):
        if (its_round := size - 1 - rank) < len(ROUNDS):
            tricks += ROUNDS[its_round][length] * 0.8 ** (its_round - place) or 0.15
    return tricks


def spade_tricks(ranks: Ranks, size: int) -> tuple[float, int]:
    """The tricks that these spades can expect to take, and how many are spare to trump with."""
    tricks, used = 0.0, 0
    for place, rank in enumerate(reversed(ranks[-4:])):
        higher = size - 1 - rank
        if higher < min(4, len(ranks)):
            tricks, used = tricks + 0.88 ** (higher - place), used + 1
        elif higher < 3:
            tricks += 0.3
    long = min(max(0, len(ranks) - (size - 1) / SEATS), len(ranks) - used)
    return tricks + 0.85 * long, int(len(ranks) - used - long)


def trumping_tricks(spare: int, lengths: Sequence[int]) -> float:
    """The tricks to expect from trumping with so many spare spades, by the side suits' lengths."""
    chances = sorted((chance for n in lengths for chance in TRUMPING[n:]), reverse=True)
    return sum(chance * 0.8**n for n, chance in enumerate(chances[:spare]))


def side_safety(ranks: Ranks, size: int) -> float:
    """The chance that a holding in one side suit takes no trick, and so does not break a nil."""
    out = max(1, size - len(ranks))
    each = zip(enumerate(ranks), NIL_RISKS, strict=False)
    return prod(1 - risk * ((rank - place) / out) ** 4 for (place, rank), risk in each)


def spade_safety(ranks: Ranks, size: int) -> float:
    """The chance that these spades take no trick, and so do not break a nil."""
    length = max(0, len(ranks) - (size > TRICKS))
    if length >= len(NIL_BY_SPADES):
        return 0.0
    out = size - len(ranks)
    cards = prod(1 - ((rank - place) / out) ** 5 for place, rank in enumerate(ranks))
    return NIL_BY_SPADES[length] * cards


def _holding(pack: Pack, hand: Cards, suit: Suit) -> tuple[list[int], int]:
    return [pack.strength(card) for card in pack.of_suit(hand, suit)], len(pack.suits[suit])


def count(pack: Pack, hand: Cards) -> tuple[float, float, float]:
    """The tricks that a hand can expect: from side suits, from spades, and from trumping."""
    sides = [_holding(pack, hand, suit) for suit in SIDE_SUITS]
    from_spades, spare = spade_tricks(*_holding(pack, hand, Suit.SPADES))
    trumping = trumping_tricks(spare, [len(ranks) for ranks, _size in sides])
    return sum(side_tricks(*each) for each in sides), from_spades, trumping


def nil_chance(pack: Pack, hand: Cards) -> float:
    """The chance that a hand could take no trick at all, and so make a nil."""
    sides = [_holding(pack, hand, suit) for suit in SIDE_SUITS]
    shrunk = 1.0 if all(ranks for ranks, _size in sides) else NIL_WITH_A_VOID
    risk = (1 - prod(side_safety(*each) for each in sides)) * shrunk
    return (1 - risk) * spade_safety(*_holding(pack, hand, Suit.SPADES))


def chance_if_nil(view: SpadesView) -> float:
    """The chance of making a nil that is bid now, allowing for any exchange and minimum."""
    pack, hand, house = view.pack, view.hand, view.house
    chance = nil_chance(pack, hand)
    if house.has_exchange(is_blind=False) and not view.ours.nil_bidders:
        for _card in range(SWAPPED):
            tops = (held[-1:] for suit in pack.suits if (held := pack.of_suit(hand, suit)))
            hand = max((without(hand, top) for top in tops), key=partial(nil_chance, pack))
        chance = EXCHANGE_RISK * nil_chance(pack, hand)
    is_first = view.partner not in view.bids
    return chance - (NIL_UNDER_A_MINIMUM if house.minimum_bid and is_first else 0.0)


def rank_bids(view: SpadesView) -> Ranking:
    """Rank the legal bids as Sharp does: by its count of tricks, adjusted for the bids so far.

    It trusts its count less when those bids leave few tricks, and more when they leave many.
    """
    assert view.prompt
    tricks = sum(count(view.pack, view.hand))
    claimed = (
        tricks + sum(view.bids.values()) + (SEATS - 1 - len(view.bids)) * (TRICKS - tricks) / 3
    )
    tricks += 0.2 * (TRICKS - 1 - claimed) - CAUTION
    partner = view.bids.get(view.partner, 3)
    chance = chance_if_nil(view) + 0.02 * (partner - 3) - (0.25 if partner == NIL else 0.0)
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
