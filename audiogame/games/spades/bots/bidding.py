"""How Sharp bids at Spades: it counts a hand's likely tricks, and its chance of taking none.

Each suit is judged by itself, from its size in the pack and the strengths of the cards held,
weakest first. The search keeps these in tables.
"""

from collections.abc import Sequence
from functools import partial
from math import prod
from operator import mul

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Cards, Pack, Suit, without
from audiogame.games.spades.bots.prospects import Prospects
from audiogame.games.spades.model import SEATS, SIDE_SUITS, SWAPPED, TRICKS, SpadesView, plays_as
from audiogame.games.spades.scoring import NIL

Ranks = Sequence[int]

ROUNDS = (
    (0.97, 0.97, 0.96, 0.95, 0.9, 0.85, 0.7, 0.5),
    (0.0, 0.0, 0.85, 0.8, 0.7, 0.5, 0.3, 0.1),
    (0.0, 0.0, 0.0, 0.5, 0.3, 0.15, 0.05, 0.0),
)
"""The chance that a side suit's first, second and third round is not trumped, by its length."""
TRUMPING = (0.75, 0.65, 0.3)
"""What a spare spade is worth for a side suit's first, second and third round."""
TRUST = (0.89, 0.83, 0.8)
"""How much of its count from side suits, from spades and from trumping Sharp bids."""
NIL_BOLDNESS = 1.14
"""A nil holds this much more often than its suits alone foretell, since it is covered."""
MIDDLING = 0.06
"""What each 10, jack and queen adds, in tricks."""
BY_PARTNER, BY_OPPONENT, BY_NIL = -0.28, -0.09, 0.38
"""What is added for each trick that another seat bids above its share, and for each nil."""
MARGIN, WIDTH = 0.7, 2.0
"""How many more tricks than its best bid a side can take on average, and how far that may vary."""
OTHER_NILS, SUREST_NIL = 0.8, 0.96
"""How often another seat's nil is made, and the most that Sharp hopes of its own."""
KEPT_BY_PARTNER = 0.4
"""The share of a nil bidder's likely tricks that their partner takes instead."""
NIL_RISKS = (0.85, 0.7, 0.4, 0.15, 0.05)
"""How far the weakest card of a side suit, the next weakest and so on can break a nil."""
NIL_BY_SPADES = (1.0, 1.0, 0.97, 0.85, 0.4, 0.1)
NIL_WITH_A_VOID = 0.75
"""A void lets dangerous cards go, so it shrinks the risk in the other side suits to this."""
EXCHANGE_RISK = 0.9
"""What is left of a nil's chance, once two unknown cards have come back in an exchange."""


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
    """The chance of making a nil that is bid now, allowing for any exchange."""
    pack, hand, house = view.pack, view.hand, view.house
    chance = nil_chance(pack, hand)
    if house.has_exchange(is_blind=False) and not view.ours.nil_bidders:
        for _card in range(SWAPPED):
            tops = (held[-1:] for suit in pack.suits if (held := pack.of_suit(hand, suit)))
            hand = max((without(hand, top) for top in tops), key=partial(nil_chance, pack))
        chance = EXCHANGE_RISK * nil_chance(pack, hand)
    return chance


def rank_bids(view: SpadesView) -> Ranking:
    """Rank the legal bids as Sharp does: by its count of tricks, adjusted for the bids so far."""
    pack, hand, bids = view.pack, view.hand, view.bids
    parts = count(pack, hand)
    tricks, share = sum(map(mul, TRUST, parts)), _share(sum(parts))
    tricks += MIDDLING * sum(plays_as(pack, card) in "TJQ" for card in hand)
    for seat, bid in bids.items():
        weight = BY_PARTNER if seat == view.partner else BY_OPPONENT
        tricks += BY_NIL if bid == NIL else weight * (bid - share)
    partner = bids.get(view.partner, 3)
    help_with_nil = -0.3 if partner == NIL else 0.04 * (partner - 3)
    help_with_nil += 0.09 * len(view.theirs.nil_bidders)
    chance = chance_if_nil(view)
    return rank_by_worth(view, tricks, NIL_BOLDNESS * chance + min(help_with_nil, chance / 2))


def _share(tricks: float) -> float:
    """What each other seat is likely to bid, beside a hand that counts so many tricks."""
    return (TRICKS - tricks) / (SEATS - 1) - 0.4


def rank_by_worth(view: SpadesView, tricks: float, nil_holds: float) -> Ranking:
    """Rank the legal bids by what each is worth on average, with the bags and the match in mind.

    `tricks` is what the hand would best bid at a level score, and `nil_holds` its chance of a nil.
    """
    assert view.prompt
    guesses = dict.fromkeys(view.others, max(1, round(_share(tricks)))) | dict(view.bids)
    nils = [seat for seat in view.others if guesses[seat] == NIL]

    def worth(bid: int) -> float:
        bids = guesses | {view.seat: bid}
        if view.partner not in view.bids:
            least = view.house.minimum_bid - bid
            bids[view.partner] = min(max(bids[view.partner], least), max(1, TRICKS - bid))
        holds = dict.fromkeys(nils, OTHER_NILS)
        if bid == NIL:
            holds[view.seat] = min(max(nil_holds, 0.0), SUREST_NIL)
        own = tricks * (KEPT_BY_PARTNER if bid == NIL else 1)
        return Prospects(view, bids).average(own + guesses[view.partner] + MARGIN, WIDTH, holds)

    return ranked(RankedMove((bid,), {"worth": worth(int(bid))}) for bid in view.prompt.legal)
