"""Which card to play in a leaster: take one cheap trick, and then no more."""

from math import prod

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Play, Trick
from audiogame.games.sheephead.bots.sides import SheepheadMemory, can_overtake, points_to_come
from audiogame.games.sheephead.model import SheepheadView

FIRST_TRICK = 12.0
"""Only a seat that takes a trick can win."""
OVERTAKES = 0.4
"""How often a seat that could take the trick has to, or wants to."""
HIGH_TRUMP = 7.0
RICH_CARD = 0.3


def rank_leaster_plays(view: SheepheadView, legal: Cards) -> Ranking:
    memory = Memory(view)
    return ranked(_weigh(memory, card) for card in legal)


def _weigh(memory: SheepheadMemory, card: Card) -> Move:
    view = memory.view
    trick = Trick(view.pack, (*view.board.trick.plays, Play(view.seat, card)))
    takes = _chance_of_taking(memory, trick)
    has_a_trick = bool(view.board.tricks_of(view.seat))
    safe = 1.0 if has_a_trick else takes
    reasons = {
        "points in this trick": -takes * (trick.points + points_to_come(memory)),
        "take one trick": 0.0 if has_a_trick else takes * FIRST_TRICK,
        "shed a winner": safe * HIGH_TRUMP * _power(memory, card),
        "unload points": RICH_CARD * view.pack.points([card]),
    }
    return Move((card,), reasons)


def _chance_of_taking(memory: SheepheadMemory, trick: Trick) -> float:
    if trick.winning.seat != memory.view.seat:
        return 0.0
    return prod(1 - OVERTAKES * can_overtake(memory, seat, trick) for seat in memory.yet_to_play)


def _power(memory: SheepheadMemory, card: Card) -> float:
    """From 0 to 1: how likely the card is to take a later trick, wanted or not."""
    suit = memory.view.pack.suit(card)
    height = (1 + len(memory.below(card))) / (1 + len(memory.out[suit]))
    return height if suit is Suit.TRUMP else height / 4
