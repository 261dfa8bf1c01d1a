"""Which card to play at Hearts: what this trick may cost, against the danger left in hand."""

from math import prod

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.hearts.bots.danger import HeartsMemory, danger, height, queen_is_out
from audiogame.games.hearts.bots.moon import stop_the_moon
from audiogame.games.hearts.model import ALL_POINTS, PACK, QUEEN, HeartsView

QUEEN_POINTS = PACK.points([QUEEN])
HEART_DISCARD = 0.7
"""How often a player who cannot follow throws a heart."""
FLUSH_THE_QUEEN = 1.0
STUCK_ON_LEAD = 5.5
UNLOAD = 0.15
"""What it is worth to see a point go to someone else."""


def rank_plays(view: HeartsView, legal: Cards) -> Ranking:
    memory = Memory(view, placed=dict.fromkeys(view.passed, view.passes_to))
    return ranked(_weigh(memory, card) for card in legal)


def _weigh(memory: HeartsMemory, card: Card) -> Move:
    view = memory.view
    trick = Trick(PACK, (*view.board.trick.plays, Play(view.seat, card)))
    kept = without(view.hand, [card])
    takes, points = _forecast(memory, trick)
    reasons = {
        "points in this trick": -takes * points,
        "danger left in hand": -danger(memory, kept),
        "stuck on lead": -takes * _cost_of_leading(memory, kept),
        "unload points": (1 - takes) * UNLOAD * PACK.points([card]),
        "flush out the queen": FLUSH_THE_QUEEN * _flushes_the_queen(memory, card),
        "stop the moon": stop_the_moon(memory, trick),
    }
    return Move((card,), reasons)


def _forecast(memory: HeartsMemory, trick: Trick) -> tuple[float, float]:
    """The chance of taking the trick, and the points that it would then hold."""
    seat, card = trick.winning
    if seat != memory.view.seat:
        return 0.0, trick.points
    stays_under = [_stays_under(memory, later, card) for later in memory.yet_to_play]
    added = sum(_points_added(memory, later, card) for later in memory.yet_to_play)
    return prod(stays_under), trick.points + added


def _stays_under(memory: HeartsMemory, seat: Seat, card: Card) -> float:
    """The chance that a seat can duck the card or discard, as anyone will who can."""
    return 1 - memory.lacks(seat, memory.below(card)) + memory.void(seat, PACK.suit(card))


def _points_added(memory: HeartsMemory, seat: Seat, card: Card) -> float:
    """What a seat is likely to put in the trick, given that it stays under the card."""
    stays_under = _stays_under(memory, seat, card)
    if not memory.view.board.taken or not stays_under:
        return 0.0
    suit = PACK.suit(card)
    discards = memory.void(seat, suit) / stays_under
    queen = QUEEN_POINTS * memory.holds(seat, QUEEN)
    heart = HEART_DISCARD * (1 - memory.void(seat, Suit.HEARTS))
    if suit is Suit.HEARTS:
        return 1 - discards + discards * queen
    if suit is Suit.SPADES:
        return discards * heart + queen * PACK.beats(card, QUEEN)
    return discards * (heart + queen)


def _cost_of_leading(memory: HeartsMemory, kept: Cards) -> float:
    """Whoever takes a trick must lead, which is dear without a low card to get out with."""
    lowest = min((height(memory, card) for card in without(kept, [QUEEN])), default=1.0)
    points_left = PACK.points((*kept, *memory.out[Suit.HEARTS], *memory.out[Suit.SPADES]))
    return STUCK_ON_LEAD * lowest * points_left / ALL_POINTS if kept else 0.0


def _flushes_the_queen(memory: HeartsMemory, card: Card) -> bool:
    """Low spade leads use up her guards, and cannot hurt a hand with no spade above her."""
    spades = PACK.of_suit(memory.view.hand, Suit.SPADES)
    leads_a_spade = card in spades and not memory.view.board.trick.plays
    return leads_a_spade and queen_is_out(memory) and PACK.beats(QUEEN, spades[-1])
