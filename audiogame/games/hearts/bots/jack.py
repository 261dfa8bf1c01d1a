"""How the bots go for the jack of diamonds, in a house where taking it is worth points."""

from math import prod

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Trick
from audiogame.games.hearts.bots.moon import HeartsMemory
from audiogame.games.hearts.model import JACK, PACK, HeartsView

WORTH = 10.0
"""What taking the jack is worth, in points."""
CASHES = 0.8
"""How often its holder takes it, once no higher diamond is out."""
OUTLASTS = 0.65
UNGUARDED = 0.3
"""The share of that which is left for each one that is out: with a guard against it, or without."""
CATCHES = 0.2
"""How often a higher diamond takes it from another seat."""


def reasons(memory: HeartsMemory, trick: Trick, kept: Cards) -> dict[str, float]:
    """The ranking reasons for a card that bear on taking the jack of diamonds, now or later.

    The `trick` has the card on it already, and `kept` is the rest of the hand. There are no such
    reasons unless the jack is at stake.
    """
    if not memory.view.jack_at_stake:
        return {}
    if JACK in trick.cards:
        return {"take the jack": WORTH * _holds_the_trick(memory, trick)}
    now = _falls(memory, trick) * _holds_the_trick(memory, trick)
    return {"play for the jack": WORTH * (now + (1 - now) * prospects(memory, kept))}


def _holds_the_trick(memory: HeartsMemory, trick: Trick) -> float:
    """The chance that this seat takes the trick, if anyone who can take it will."""
    seat, card = trick.winning
    stands = prod(memory.lacks(later, memory.above(card)) for later in memory.yet_to_play)
    return stands if seat == memory.view.seat else 0.0


def _falls(memory: HeartsMemory, trick: Trick) -> float:
    """The chance that a later seat has to lay it under the winning card."""
    if not PACK.beats(trick.winning.card, JACK):
        return 0.0
    others = [card for card in memory.out[Suit.DIAMONDS] if card != JACK]
    return sum(memory.holds(s, JACK) * memory.lacks(s, others) for s in memory.yet_to_play)


def prospects(memory: HeartsMemory, kept: Cards) -> float:
    """The chance that these cards will take the jack of diamonds in a later trick."""
    if not memory.view.jack_at_stake:
        return 0.0
    diamonds = PACK.of_suit(kept, Suit.DIAMONDS)
    if JACK in kept:
        higher = len(memory.above(JACK))
        guarded = min(higher, len(diamonds) - 1)
        return CASHES * OUTLASTS**guarded * UNGUARDED ** (higher - guarded)
    catchers = (card for card in diamonds if PACK.beats(card, JACK))
    return 1 - prod(1 - CATCHES * OUTLASTS ** len(memory.above(card)) for card in catchers)


def is_prized(view: HeartsView, card: Card) -> bool:
    """Whether a card is worth keeping for the jack of diamonds: it is the jack, or could take it.

    No card is, unless the jack is at stake.
    """
    return (card == JACK or PACK.beats(card, JACK)) and view.jack_at_stake


def takes_it(view: HeartsView, card: Card) -> bool:
    """Whether playing this card now is sure to win the jack of diamonds, where that counts."""
    trick = view.board.trick
    if not (view.jack_at_stake and JACK in (card, *trick.cards)):
        return False
    if trick.plays and not PACK.beats(card, trick.winning.card):
        return False
    is_last = len(trick.plays) == len(view.others)
    return is_last or not any(PACK.beats(out, card) for out in view.outstanding)
