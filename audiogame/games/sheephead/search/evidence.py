"""How well a hand explains what its seat has done: its pick or pass, its bury and its cards."""

from audiogame.bots.kernels import Bits, lowest, size, step
from audiogame.games.sheephead.search.mind import Mind
from audiogame.games.sheephead.search.pack import first_pair, next_pair
from audiogame.games.sheephead.search.picking import best_bury, bury_merit, pick_merit
from audiogame.games.sheephead.search.playing import choose_card
from audiogame.games.sheephead.search.table import Table, has_passed, legal_cards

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
def likelihood(mind: Mind, history: list[Table], seat: int, hand: Bits, buried: Bits) -> float:
    """The hand is the seat's as play began. Only the picker has buried anything."""
    chance = _plays(mind, history, seat, hand, buried)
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
def _picks(table: Table, seat: int, hand: Bits) -> float:
    merit = pick_merit(table, seat, hand)
    errs = _appeal(abs(merit), PICK_SLIP) / 2
    return 1 - errs if merit > 0 else errs


@step
def _picks_and_buries(table: Table, hand: Bits, buried: Bits) -> float:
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
def _plays(mind: Mind, history: list[Table], seat: int, hand: Bits, buried: Bits) -> float:
    orthodox, wayward = 1 - WAYWARD, WAYWARD
    for place in range(len(history) - 1):
        table = history[place]
        legal = legal_cards(table, hand & table.unplayed)
        if table.turn == seat and size(legal) > 1:
            best = choose_card(mind, table, hand & table.unplayed, buried)
            played = lowest(table.unplayed ^ history[place + 1].unplayed)
            orthodox *= _chance_of(played, mind, legal, best, ORTHODOX_SLIP)
            wayward *= _chance_of(played, mind, legal, best, WAYWARD_SLIP)
    return orthodox + wayward


@step
def _chance_of(card: int, mind: Mind, legal: Bits, best: int, slip: float) -> float:
    appeal = 0.0
    while legal:
        appeal += _appeal(mind.merits[best] - mind.merits[lowest(legal)], slip)
        legal &= legal - 1
    return _appeal(mind.merits[best] - mind.merits[card], slip) / appeal
