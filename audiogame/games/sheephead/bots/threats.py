"""What the seats still to play may do to a trick of Sheephead."""

from audiogame.engine.cards import Suit
from audiogame.engine.tricks import Seat, Trick
from audiogame.games.sheephead.bots.sides import SheepheadMemory


def can_overtake(memory: SheepheadMemory, seat: Seat, trick: Trick) -> float:
    """The chance that a seat has a legal card that beats the trick's best so far."""
    pack, best = trick.pack, trick.winning.card
    led = pack.suit(trick.cards[0])
    has_higher = 1 - memory.lacks(seat, memory.above(best))
    if led is Suit.TRUMP:
        return has_higher
    if pack.suit(best) is Suit.TRUMP:
        return memory.void(seat, led) * has_higher
    return has_higher + memory.void(seat, led) * (1 - memory.void(seat, Suit.TRUMP))


def points_to_come(memory: SheepheadMemory) -> float:
    """What the seats still to play would add with an average card each."""
    out = [card for cards in memory.out.values() for card in cards]
    return len(memory.yet_to_play) * memory.view.pack.points(out) / max(1, len(out))
