"""What the others may be up to: who is on which side, and who can still take the trick."""

from audiogame.ai.memory import Memory
from audiogame.engine.cards import Suit
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.sheephead.model import JACK, Role, SheepheadView

SheepheadMemory = Memory[SheepheadView]

# How many times likelier the partner is to do each thing than an opponent is.
LEADS_TRUMP = 6.0
LEADS_FAIL = 0.2
FEEDS_THE_PICKER = 3.0
OVERTAKES_THE_PICKER = 0.4

RICH = 10
"""An ace or a 10."""


def friends(memory: SheepheadMemory) -> dict[Seat, float]:
    """The chance that each seat is on this seat's side."""
    view = memory.view
    if view.picker_side is not None:
        return {seat: float(seat in view.own_side) for seat in range(view.board.seats)}
    partner = likely_partner(memory)
    if view.role is Role.PICKER:
        return {view.seat: 1.0} | partner
    return {view.seat: 1.0} | {
        seat: 0.0 if seat == view.picker else 1 - chance for seat, chance in partner.items()
    }


def likely_partner(memory: SheepheadMemory) -> dict[Seat, float]:
    """The chance that each other seat has the jack. A picker who has it is alone."""
    view = memory.view
    odds = {seat: memory.holds(seat, JACK) for seat in view.others}
    for trick in (*view.board.taken, view.board.trick):
        for place, play in enumerate(trick.plays):
            if play.seat not in (view.seat, view.picker):
                odds[play.seat] *= _tell(Trick(view.pack, trick.plays[:place]), play, view.picker)
    total = sum(odds.values())
    return {seat: chance / total if total else 0.0 for seat, chance in odds.items()}


def _tell(before: Trick, play: Play, picker: Seat | None) -> float:
    """What one card gives away about whoever played it."""
    pack = before.pack
    if not before.plays:
        return LEADS_TRUMP if pack.suit(play.card) is Suit.TRUMP else LEADS_FAIL
    if before.winning.seat != picker:
        return 1.0
    if pack.beats(play.card, before.winning.card):
        return OVERTAKES_THE_PICKER
    return FEEDS_THE_PICKER if pack.points([play.card]) >= RICH else 1.0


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
