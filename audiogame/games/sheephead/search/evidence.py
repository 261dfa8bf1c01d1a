"""How well a seat's cards would explain all that it has done in the hand."""

from math import inf

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, lowest, size
from audiogame.ai.kernels.network import Weights
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    BACKS,
    FAIL_ACES,
    SheepheadBitboard,
    first_pair,
    has_passed,
    legal_cards,
    next_pair,
)
from audiogame.games.sheephead.search.calling import (
    best_call,
    best_under,
    call_merit,
    callable_cards,
    crack_merit,
    goes_under,
    suits_of,
    under_merit,
)
from audiogame.games.sheephead.search.picking import bury_merit, pick_merit
from audiogame.games.sheephead.search.playing import choose_card

# In card points: a move that looks this much worse than the best is a sixteenth as likely.
PICK_SLIP = 18.0
BURY_SLIP = 8.0
CARD_SLIP = 2.0
WAYWARD_SLIP = 50.0
ORTHODOX = 0.3
"""The share of players who go by rules of thumb, with no experience to mend them."""
WAYWARD = 0.3
"""The share of players who go their own way. Their cards say less about their hands."""
WHIM = 0.003
"""No move has less appeal than this, so an odd move never rules out the truth."""
ILLEGAL = 1e-30
"""For each card that a call rules out. It is not zero, so that a walk can find its way out."""


@step
def likelihood(
    weights: Weights,
    beliefs: Beliefs,
    history: list[SheepheadBitboard],
    seat: int,
    hand: Bits,
    buried: Bits,
    under: Bits,
) -> float:
    """How likely a seat's pick or pass, bury, call, crack and plays are, if it had these cards.

    The hand is the seat's as play began. Only the picker has buried anything. The result is a
    relative weight, not a true chance.
    """
    held = hand & ~BACKS | under
    chance = _plays(weights, beliefs, history, seat, hand, buried | under)
    chance *= _cracks(history[0], seat, held)
    if buried:
        chance *= _calls(history[0], held, buried, under)
        return chance * _picks_and_buries(beliefs, history[0], held | buried, buried)
    if has_passed(history[0], seat):
        return chance * (1 - _picks(history[0], seat, hand))
    return chance


@step
def _appeal(shortfall: float, slip: float) -> float:
    """The relative chance of a move that falls short of the best, whose own is about 1."""
    closeness = slip / (slip + shortfall)
    return WHIM + (closeness * closeness) * (closeness * closeness)


@step
def _picks(table: SheepheadBitboard, seat: int, hand: Bits) -> float:
    return _chance_of_yes(pick_merit(table, seat, hand))


@step
def _chance_of_yes(merit: float) -> float:
    """The chance that a player picks, cracks or goes alone, given the merit of doing so."""
    errs = _appeal(abs(merit), PICK_SLIP) / 2
    return 1 - errs if merit > 0 else errs


@step
def _cracks(table: SheepheadBitboard, seat: int, hand: Bits) -> float:
    """The chance that a seat cracks or holds back as it did. The partner had no choice."""
    if not (table.cracked | table.held_back) >> seat & 1:
        return 1.0
    may = seat == table.picker or not hand & table.partner_card
    cracks = _chance_of_yes(crack_merit(table, seat, hand)) if may else 0.0
    return cracks if table.cracked >> seat & 1 else 1 - cracks


@step
def _calls(table: SheepheadBitboard, hand: Bits, buried: Bits, under: Bits) -> float:
    """The chance that the picker calls, and lays under, as it did."""
    if not table.has_called:
        return 1.0
    called, legal = table.partner_card, callable_cards(table, hand, buried)
    alone = _chance_of_yes(call_merit(table, hand, buried, 0))
    if not called:
        return alone if legal else 1.0
    wrong = hand & suits_of(FAIL_ACES & ~(hand | buried))
    if table.back and wrong:
        return ILLEGAL ** size(wrong)
    if not called & legal or goes_under(called, hand) != (table.back != 0):
        return ILLEGAL
    best = best_call(table, hand, buried)
    gap = call_merit(table, hand, buried, best) - call_merit(table, hand, buried, called)
    chance = (1 - alone) * _appeal(gap if best else 0.0, BURY_SLIP)
    if under:
        chance *= _appeal(under_merit(best_under(hand)) - under_merit(under), BURY_SLIP)
    return chance


@step
def _picks_and_buries(
    beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, buried: Bits
) -> float:
    """How likely the picker is to pick, and to bury these cards of the hand.

    Any two of the picker's cards may have been the blind, and any two could be buried.
    """
    picks, appeal, most = 0.0, 0.0, -inf
    pair, count = first_pair(hand), 0
    while pair:
        picks += _picks(table, table.picker, hand ^ pair)
        beliefs.bury_merits[count] = merit = bury_merit(table, hand, pair)
        pair, count, most = next_pair(hand, pair), count + 1, max(most, merit)
    for each in range(count):
        appeal += _appeal(most - beliefs.bury_merits[each], BURY_SLIP)
    return picks * _appeal(most - bury_merit(table, hand, buried), BURY_SLIP) / appeal


@step
def _plays(
    weights: Weights,
    beliefs: Beliefs,
    history: list[SheepheadBitboard],
    seat: int,
    hand: Bits,
    buried: Bits,
) -> float:
    """The chance that a seat plays its cards as it did, whatever kind of player it is."""
    practised, orthodox, wayward = 1 - ORTHODOX - WAYWARD, ORTHODOX, WAYWARD
    for place in range(len(history) - 1):
        table = history[place]
        if table.turn != seat:
            continue
        legal = legal_cards(table, hand & table.unplayed)
        played = lowest(table.unplayed ^ history[place + 1].unplayed)
        if not legal >> played & 1:
            return ILLEGAL
        if size(legal) > 1:
            choose_card(weights, beliefs, table, hand & table.unplayed, buried)
            practised *= _chance_of(played, beliefs.merits, legal, CARD_SLIP)
            orthodox *= _chance_of(played, beliefs.plain_merits, legal, CARD_SLIP)
            wayward *= _chance_of(played, beliefs.plain_merits, legal, WAYWARD_SLIP)
    return practised + orthodox + wayward


@step
def _chance_of(card: int, merits: list[float], legal: Bits, slip: float) -> float:
    appeal, most, others = 0.0, -inf, legal
    while others:
        most, others = max(most, merits[lowest(others)]), others & others - 1
    while legal:
        appeal += _appeal(most - merits[lowest(legal)], slip)
        legal &= legal - 1
    return _appeal(most - merits[card], slip) / appeal
