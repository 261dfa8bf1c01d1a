"""Which two cards Sharp gives in an exchange: from a nil, and back to it."""

from itertools import combinations

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, without
from audiogame.games.spades.bots.bidding import count, nil_chance
from audiogame.games.spades.model import SWAPPED, SpadesView, height, is_spade
from audiogame.games.spades.scoring import NIL_WORTH, TRICK

SPADE_RISK = 0.25
"""How much more danger a spade brings to a nil than another card of its height."""
SHORTER = 3.0
"""In points: the worth of nearing a void, for a partner who can then trump to cover."""


def rank_gifts(view: SpadesView) -> Ranking:
    """Rank every pair of cards that the seat could give its partner."""
    reasons = _to_a_nil if view.got else _from_a_nil
    return ranked(
        RankedMove(gift, reasons(view, gift)) for gift in combinations(view.hand, SWAPPED)
    )


def _from_a_nil(view: SpadesView, gift: Cards) -> dict[str, float]:
    chance = nil_chance(view.pack, without(view.hand, gift))
    return {"safer": 2 * NIL_WORTH * chance, "shed": sum(_danger(view, card) for card in gift)}


def _to_a_nil(view: SpadesView, gift: Cards) -> dict[str, float]:
    pack, kept = view.pack, without(view.hand, gift)
    left = (len(pack.of_suit(kept, pack.suit(card))) for card in gift if not is_spade(card))
    return {
        "safe": -NIL_WORTH * sum(_danger(view, card) for card in gift),
        "tricks": TRICK / 2 * sum(count(pack, kept)),
        "make a void": sum(SHORTER / (1 + length) for length in left),
    }


def _danger(view: SpadesView, card: Card) -> float:
    """Roughly the chance that this card would break a nil."""
    return (max(0, height(view.pack, card)) / 12) ** 2 + SPADE_RISK * is_spade(card)
