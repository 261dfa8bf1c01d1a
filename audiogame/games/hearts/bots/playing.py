"""How Sharp chooses a card at Hearts: what the trick may cost, against the danger left in hand."""

from math import prod

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import PLAINLY_BAD, RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.hearts.bots import jack, moon
from audiogame.games.hearts.bots.danger import danger, height, queen_is_out
from audiogame.games.hearts.bots.manners import is_plainly_bad
from audiogame.games.hearts.bots.moon import HeartsMemory
from audiogame.games.hearts.model import (
    ALL_POINTS,
    PACK,
    QUEEN,
    HeartsView,
    penalties,
)

QUEEN_POINTS = PACK.points([QUEEN])
HEART_DISCARD = 0.7
"""How often a player who cannot follow throws a heart."""

# Worths are in points.
STUCK_ON_LEAD = 1.1
LOW_CARD = 1.6
"""For a suit's lowest card, kept to duck with, times how much higher the next one is."""
FLUSH_THE_QUEEN = 3.0
LOW_HEART_LEAD = 3.5
HIGH_SIDE_LEAD = 5.9
"""Against it, while someone may throw the queen."""
TOWARD_A_VOID = 0.45
CAUTION = 0.3
"""A trick that is in doubt sticks more often than the odds say."""


def rank_plays(view: HeartsView, forgotten: Cards) -> Ranking:
    """Rank the legal cards as Sharp does. Any `forgotten` cards are taken to be still out."""
    assert view.prompt
    memory = Memory(view, dict.fromkeys(view.passed, view.passes_to), forgotten=forgotten)
    alarm = moon.alarm(view)
    return ranked(_weigh(memory, alarm, card) for card in view.prompt.cards)


def _weigh(memory: HeartsMemory, alarm: float, card: Card) -> RankedMove:
    view = memory.view
    trick = Trick(PACK, (*view.board.trick.plays, Play(view.seat, card)))
    kept = without(view.hand, [card])
    takes, points = _forecast(memory, trick)
    reasons = {
        "points in this trick": -(takes + CAUTION * takes * (1 - takes)) * points,
        "keep a low card": -LOW_CARD * _cover_lost(memory, card),
        "danger left in hand": -danger(memory, kept),
        "stuck on lead": -takes * _cost_of_leading(memory, kept),
        "stop the moon": moon.MOON * alarm * moon.defence(memory, trick, kept) if alarm else 0.0,
        **jack.reasons(memory, trick, kept),
        "plainly bad": PLAINLY_BAD if is_plainly_bad(view, card) else 0.0,
    }
    return RankedMove(
        (card,), reasons if view.board.trick.plays else reasons | _for_leading(memory, card)
    )


def _for_leading(memory: HeartsMemory, card: Card) -> dict[str, float]:
    view, suit, high = memory.view, PACK.suit(card), height(memory, card)
    held, queen_out = PACK.of_suit(view.hand, suit), queen_is_out(memory)
    # Low spade leads use up her guards, and cannot hurt a hand with no spade above her.
    flushes = queen_out and PACK.beats(QUEEN, held[-1])
    risks_the_queen = queen_out and suit is not Suit.SPADES
    shortness = len(memory.out[suit]) * 0.5 ** len(held)
    return {
        "flush out the queen": FLUSH_THE_QUEEN if flushes else 0.0,
        "lead a low heart": LOW_HEART_LEAD * (1 - high) if suit is Suit.HEARTS else 0.0,
        "beware the queen": -HIGH_SIDE_LEAD * high if risks_the_queen else 0.0,
        "toward a void": TOWARD_A_VOID * _share_untaken(view) * shortness,
    }


def _cover_lost(memory: HeartsMemory, card: Card) -> float:
    """How much higher the lowest card of its suit is, once this one has gone."""
    held = PACK.of_suit(memory.view.hand, PACK.suit(card))
    if card != held[0] or len(held) == 1:
        return 0.0
    return _share_untaken(memory.view) * (height(memory, held[1]) - height(memory, card))


def _share_untaken(view: HeartsView) -> float:
    """The share of the hand's 26 points that nobody has taken yet."""
    return 1 - sum(penalties(view.board)) / ALL_POINTS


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
    if memory.view.points_barred or not stays_under:
        return 0.0
    suit = PACK.suit(card)
    discards = memory.void(seat, suit) / stays_under
    queen = QUEEN_POINTS * memory.holds(seat, QUEEN)
    heart = HEART_DISCARD * (1 - memory.void(seat, Suit.HEARTS))
    if suit is Suit.HEARTS:
        return 1 - discards + discards * queen
    if suit is Suit.SPADES:
        return discards * heart + (queen if PACK.beats(card, QUEEN) else 0.0)
    return discards * (heart + queen)


def _cost_of_leading(memory: HeartsMemory, kept: Cards) -> float:
    """The cost of having to lead next, which is high without a low card to get out with."""
    lowest = min((height(memory, card) for card in without(kept, [QUEEN])), default=1.0)
    points_left = PACK.points((*kept, *memory.out[Suit.HEARTS], *memory.out[Suit.SPADES]))
    return STUCK_ON_LEAD * lowest * points_left / ALL_POINTS if kept else 0.0
