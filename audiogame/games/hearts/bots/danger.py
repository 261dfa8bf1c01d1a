"""How many points a hand of Hearts is likely to cost whoever has to play it out."""

from audiogame.ai.memory import Memory
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.games.hearts.model import HAND_SIZE, PACK, QUEEN, HeartsView

HeartsMemory = Memory[HeartsView]

# Costs are in points.
ANY_QUEEN = 0.5
BARE_QUEEN = 7.0
BARE_HIGH_SPADE = 4.0
"""The ace or king, while someone else has the queen."""
QUEEN_GUARD = 0.65
HIGH_SPADE_GUARD = 0.5
"""The share of each danger that is left after each spade that can be played instead."""
HEART_TRICK = 2.2
SIDE_TRICK = 1.7
QUEEN_DISCARD = 1.4
"""What a trick costs on top, while someone may throw the queen on it."""
LOW_GUARD = 0.6
"""How well a low card shelters the higher ones in its suit."""
ESCAPE = 0.3
"""How much a void, where bad cards can be thrown, eases the whole hand."""


def danger(memory: HeartsMemory, hand: Cards) -> float:
    holdings = {suit: PACK.of_suit(hand, suit) for suit in PACK.suits if memory.out[suit]}
    tricks = sum(
        _forced_tricks(memory, held) * _trick_cost(memory, suit) for suit, held in holdings.items()
    )
    escapes = sum(0.5 ** len(held) for held in holdings.values())
    return (tricks + _queen_danger(memory, hand)) / (1 + ESCAPE * escapes)


def queen_is_out(memory: HeartsMemory) -> bool:
    """Someone else has her."""
    return QUEEN in memory.out[Suit.SPADES]


def height(memory: HeartsMemory, card: Card) -> float:
    """From 0 for a card that ducks all those still out, to 1 for one that beats them all."""
    lower, higher = len(memory.below(card)), len(memory.above(card))
    return lower / (lower + higher) if higher else 1.0


def _forced_tricks(memory: HeartsMemory, held: Cards) -> float:
    """How many tricks these cards of one suit will have to take."""
    tricks, exposed = 0.0, 1.0
    for card in held:
        high = height(memory, card)
        tricks += exposed * high
        exposed *= 1 - LOW_GUARD * (1 - high * high)
    return tricks


def _trick_cost(memory: HeartsMemory, suit: Suit) -> float:
    if suit is Suit.HEARTS:
        return HEART_TRICK + QUEEN_DISCARD * queen_is_out(memory) / 2
    hearts = SIDE_TRICK * len(memory.out[Suit.HEARTS]) / HAND_SIZE
    # Nobody can throw the queen on a spade trick: she would be following suit.
    return hearts if suit is Suit.SPADES else hearts + QUEEN_DISCARD * queen_is_out(memory)


def _queen_danger(memory: HeartsMemory, hand: Cards) -> float:
    spades = PACK.of_suit(hand, Suit.SPADES)
    if QUEEN in spades:
        return BARE_QUEEN * QUEEN_GUARD ** (len(spades) - 1) + ANY_QUEEN
    high = sum(PACK.beats(spade, QUEEN) for spade in spades)
    if high and queen_is_out(memory):
        return BARE_HIGH_SPADE * (1 + high) / 2 * HIGH_SPADE_GUARD ** (len(spades) - high)
    return 0.0
