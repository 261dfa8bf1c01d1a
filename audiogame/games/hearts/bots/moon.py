"""Noticing a player who is collecting every point, and taking one away."""

from math import prod

from audiogame.engine.cards import Suit
from audiogame.engine.tricks import Trick
from audiogame.games.hearts.bots.danger import HeartsMemory
from audiogame.games.hearts.model import PACK, HeartsView

MOON = 10.0
"""The most that is worth paying to stop one."""
STOPPER = 0.35
"""How often a high heart that is kept will stop it later."""
OVERTAKES = 0.25
"""How often another seat that could take the trick from the collector does so."""
UNREMARKABLE_TRICKS = 1
ALARMING_TRICKS = 4


def stop_the_moon(memory: HeartsMemory, trick: Trick) -> float:
    """The worth of the trick's last card as a defence: a point taken now, or the means kept."""
    alarm = _alarm(memory.view)
    if not alarm:
        return 0.0
    stops = _escapes_the_collector(memory, trick) if trick.points else 0.0
    keeps = 0.0 if _spends_the_stopper(memory, trick) else STOPPER
    return MOON * alarm * (stops + (1 - stops) * keeps)


def _alarm(view: HeartsView) -> float:
    """From 0 to 1. One bad trick can happen to anyone; several in one place look like a plan."""
    collector = view.collector
    if collector in (None, view.seat):
        return 0.0
    tricks = sum(trick.points > 0 for trick in view.board.taken)
    return min(1.0, (tricks - UNREMARKABLE_TRICKS) / (ALARMING_TRICKS - UNREMARKABLE_TRICKS))


def _escapes_the_collector(memory: HeartsMemory, trick: Trick) -> float:
    collector, winning = memory.view.collector, trick.winning
    higher = memory.above(winning.card)
    if winning.seat == collector:
        return OVERTAKES * (1 - prod(memory.lacks(seat, higher) for seat in memory.yet_to_play))
    if collector in memory.yet_to_play:
        return memory.lacks(collector, higher)
    return 1.0


def _spends_the_stopper(memory: HeartsMemory, trick: Trick) -> bool:
    """The best heart in hand can take a point later, if there are lower ones for it to beat."""
    card = trick.cards[-1]
    hearts = PACK.of_suit(memory.view.hand, Suit.HEARTS)
    return hearts[-1:] == (card,) and len(memory.below(card)) > len(memory.above(card))
