"""How well a hand explains what its seat has done: its pick or pass, its bury and its cards."""

from audiogame.ai.kernels import Bits, lowest, size, step
from audiogame.games.sheephead.search.bitboard import (
    Bitboard,
    first_pair,
    has_passed,
    legal_cards,
    next_pair,
)
from audiogame.games.sheephead.search.picking import best_bury, bury_merit, pick_merit
from audiogame.games.sheephead.search.playing import Beliefs, choose_card

# In card points: a move that looks this much worse than the best is a sixteenth as likely.
PICK_SLIP = 18.0
BURY_SLIP = 8.0
ORTHODOX_SLIP = 2.0
WAYWARD_SLIP = 50.0
WAYWARD = 0.3
"""The share of players who go their own way. Their cards say less about their hands."""
WHIM = 0.003
"""No move has less appeal than this, so an odd move never rules out the truth."""


@step
def likelihood(
    beliefs: Beliefs, history: list[Bitboard], seat: int, hand: Bits, buried: Bits
) -> float:
    """The hand is the seat's as play began. Only the picker has buried anything."""
    chance = _plays(beliefs, history, seat, hand, buried)
    if buried:
        return chance * _picks_and_buries(history[0], hand | buried, buried)
    if has_passed(history[0], seat):
        return chance * (1 - _picks(history[0], seat, hand))
    return chance


@step
def _appeal(shortfall: float, slip: float) -> float:
    """Of a move that falls short of the best, whose appeal is about 1."""
    closeness = slip / (slip + shortfall)
    return WHIM + (closeness * closeness) * (closeness * closeness)


@step
def _picks(table: Bitboard, seat: int, hand: Bits) -> float:
    merit = pick_merit(table, seat, hand)
    errs = _appeal(abs(merit), PICK_SLIP) / 2
    return 1 - errs if merit > 0 else errs


@step
def _picks_and_buries(table: Bitboard, hand: Bits, buried: Bits) -> float:
    """Any two of the picker's cards may have been the blind, and any two could be buried."""
    most = bury_merit(hand, best_bury(hand))
    picks, appeal = 0.0, 0.0
    pair = first_pair(hand)
    while pair:
        picks += _picks(table, table.picker, hand ^ pair)
        appeal += _appeal(most - bury_merit(hand, pair), BURY_SLIP)
        pair = next_pair(hand, pair)
    return picks * _appeal(most - bury_merit(hand, buried), BURY_SLIP) / appeal


@step
def _plays(beliefs: Beliefs, history: list[Bitboard], seat: int, hand: Bits, buried: Bits) -> float:
    orthodox, wayward = 1 - WAYWARD, WAYWARD
    for place in range(len(history) - 1):
        table = history[place]
        legal = legal_cards(table, hand & table.unplayed)
        if table.turn == seat and size(legal) > 1:
            best = choose_card(beliefs, table, hand & table.unplayed, buried)
            played = lowest(table.unplayed ^ history[place + 1].unplayed)
            orthodox *= _chance_of(played, beliefs, legal, best, ORTHODOX_SLIP)
            wayward *= _chance_of(played, beliefs, legal, best, WAYWARD_SLIP)
    return orthodox + wayward


@step
def _chance_of(card: int, beliefs: Beliefs, legal: Bits, best: int, slip: float) -> float:
    appeal = 0.0
    while legal:
        appeal += _appeal(beliefs.merits[best] - beliefs.merits[lowest(legal)], slip)
        legal &= legal - 1
    return _appeal(beliefs.merits[best] - beliefs.merits[card], slip) / appeal
