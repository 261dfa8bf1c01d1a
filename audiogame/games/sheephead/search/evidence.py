"""How well a hand explains what its seat has done: its pick or pass, its bury and its cards."""

from audiogame.bots.kernels import Bits, lowest, size, step
from audiogame.games.sheephead.search.mind import Mind
from audiogame.games.sheephead.search.picking import best_bury, bury_merit, pick_merit
from audiogame.games.sheephead.search.playing import choose_card
from audiogame.games.sheephead.search.table import Table, has_passed, legal_cards

# In card points: a move that looks this much worse than the best is a sixteenth as likely.
PICK_SLIP = 6.0
BURY_SLIP = 4.0
PLAY_SLIP = 2.0
WHIM = 0.005
"""No move is less likely than this, so a person's odd move never rules out the truth."""


@step
def likelihood(mind: Mind, history: list[Table], seat: int, hand: Bits, buried: Bits) -> float:
    """The hand is the seat's as play began. Only the picker has buried anything."""
    chance = 1.0
    if buried:
        chance = _picks_and_buries(history[0], hand | buried, buried)
    elif has_passed(history[0], seat):
        chance = 1 - _picks(history[0], seat, hand)
    for place in range(len(history) - 1):
        table = history[place]
        if table.turn == seat:
            card = lowest(table.unplayed ^ history[place + 1].unplayed)
            chance *= _plays(mind, table, hand & table.unplayed, buried, card)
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
    firsts = hand
    while firsts:
        first = 1 << lowest(firsts)
        firsts = seconds = firsts ^ first
        while seconds:
            pair = first | 1 << lowest(seconds)
            seconds &= seconds - 1
            picks += _picks(table, table.picker, hand ^ pair)
            appeal += _appeal(most - bury_merit(hand, pair), BURY_SLIP)
    return picks * _appeal(most - bury_merit(hand, buried), BURY_SLIP) / appeal


@step
def _plays(mind: Mind, table: Table, hand: Bits, buried: Bits, card: int) -> float:
    legal = legal_cards(table, hand)
    if size(legal) == 1:
        return 1.0
    most = mind.merits[choose_card(mind, table, hand, buried)]
    appeal = 0.0
    while legal:
        appeal += _appeal(most - mind.merits[lowest(legal)], PLAY_SLIP)
        legal &= legal - 1
    return _appeal(most - mind.merits[card], PLAY_SLIP) / appeal
