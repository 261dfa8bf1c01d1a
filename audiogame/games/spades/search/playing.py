"""Which card an imagined player plays. It has the table and its own cards, so it cannot peek."""

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, highest, lowest, size
from audiogame.games.spades.model import SEATS
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bitboard import (
    ABOVE,
    BEATEN_BY,
    BELOW,
    SPADES,
    SUIT_OF,
    SUITS,
    SpadesBitboard,
    is_live_nil,
    legal_cards,
    needs,
    suit_bits,
)

WIN, DUCK, COVER, UNDERCUT = range(4)
"""What a player is after: a trick, no trick, its partner's nil, or the other side's."""
SET_IN_SIGHT = 2


@step
def choose_card(table: SpadesBitboard, hand: Bits) -> int:
    """The card that an imagined player plays from this hand, by rules of thumb for its aim."""
    legal = legal_cards(table, hand)
    if size(legal) == 1:
        return lowest(legal)
    out, aim = table.unplayed & ~hand, _aim(table, hand)
    if table.laid == 0:
        return _lead(table, hand, legal, out, aim)
    options, high = _follow(table, legal, out, aim)
    if options & table.led or options & SPADES == options:
        return highest(options) if high else lowest(options)
    return _discard(hand, options, out, high)


@step
def _aim(table: SpadesBitboard, hand: Bits) -> int:
    """What the seat on turn is after: WIN, DUCK, COVER or UNDERCUT."""
    me = table.turn
    if is_live_nil(table, me):
        return DUCK
    if is_live_nil(table, me ^ 2):
        return COVER
    ours, theirs, left = needs(table, me), needs(table, me ^ 1), table.tricks_left
    in_doubt = 0 < ours <= left
    if (is_live_nil(table, me ^ 1) or is_live_nil(table, me ^ 3)) and not 0 < left - 2 <= ours:
        return UNDERCUT
    if 0 < theirs <= left and left - theirs - ours * in_doubt < SET_IN_SIGHT:
        return WIN
    if not table.bag_penalty:
        return WIN
    if table.bids[me] == NIL and not table.nil_tricks_help:
        return DUCK
    out = table.unplayed & ~hand & SPADES
    sure = size(hand & (ABOVE[highest(out)] if out else SPADES))
    return WIN if ours > sure else DUCK


@step
def _follow(table: SpadesBitboard, legal: Bits, out: Bits, aim: int) -> tuple[Bits, bool]:
    """The cards to choose among, and whether to choose high."""
    me, best, winner = table.turn, table.winning_card, table.winner
    over = legal & BEATEN_BY[best]
    under, is_last, follows = legal ^ over, table.laid == SEATS - 1, legal & table.led != 0
    if aim == DUCK:
        return (under, True) if under else (over, is_last)
    nil_to_come = is_live_nil(table, (me + 1) % SEATS) and not is_last
    is_made = needs(table, me) <= 0 and table.bag_penalty != 0
    if aim == UNDERCUT and under and (nil_to_come or is_live_nil(table, winner) or is_made):
        return under, True
    if not over or (aim == UNDERCUT and nil_to_come):
        return legal, False
    if aim == COVER:
        if winner == me ^ 2:
            return over, False
        if table.laid == 1 and not table.voids[me ^ 2] & table.led and size(out & BELOW[best]) < 6:
            return over, follows
        if is_made and under:
            return under, False
    return _follow_to_win(table, over, under, out)


@step
def _follow_to_win(table: SpadesBitboard, over: Bits, under: Bits, out: Bits) -> tuple[Bits, bool]:
    me, best, winner, legal = table.turn, table.winning_card, table.winner, over | under
    is_last, follows = table.laid == SEATS - 1, legal & table.led != 0
    threats = out & ABOVE[best]
    if winner == me ^ 2 and under and (is_last or size(threats) <= (0 if follows else 1)):
        return under, False
    if is_last or not follows:
        return over, False
    rivals = out & table.led
    tops = over & ABOVE[highest(rivals)] if rivals else over
    left = (me + 1) % SEATS
    if under and table.voids[left] & table.led and out & SPADES & ~table.voids[left]:
        return (under, False) if table.laid == 1 or winner == me ^ 2 else (over, False)
    if tops:
        return tops, False
    if table.laid == 1 or (winner == me ^ 2 and size(threats) <= 2):
        return legal, False
    return over, True


@step
def _discard(hand: Bits, options: Bits, out: Bits, high: bool) -> int:
    """Choose among suits: if `high`, the card likeliest to take a trick, or else the idlest."""
    choice, most = 0, -1e9
    for suit in range(SUITS):
        held = options & suit_bits(suit)
        if held:
            card = highest(held) if high else lowest(held)
            if high:
                merit = _height(card, out) - 0.08 * size(held) + 0.5 * (SPADES >> card & 1)
            else:
                rounds = size(out & ABOVE[highest(held)])
                spoils = 1.0 / (1 + rounds) if size(held) == rounds + 1 else 0.0
                merit = (
                    -spoils - 0.04 * size(held) * (hand & SPADES != 0) - 0.2 * _height(card, out)
                )
                merit -= 2.0 * (SPADES >> card & 1)
            if merit > most:
                choice, most = card, merit
    return choice


@step
def _height(card: int, out: Bits) -> float:
    """The share of its suit's cards still out that it beats."""
    return (size(out & BELOW[card]) + 0.5) / (size(out & SUIT_OF[card]) + 0.6)


@step
def _lead(table: SpadesBitboard, hand: Bits, legal: Bits, out: Bits, aim: int) -> int:
    me, choice, most = table.turn, 0, -1e9
    for suit in range(SUITS):
        cards = suit_bits(suit)
        held = legal & cards
        if held == 0:
            continue
        card, partner_void = lowest(held), table.voids[me ^ 2] & cards != 0
        if aim == COVER:
            card = card if partner_void and cards != SPADES else highest(held)
            merit = 1.1 if partner_void else _height(card, out) + 0.02 * size(out & cards)
        elif aim == WIN:
            card, merit = _lead_to_win(table, hand, cards, out)
        else:
            merit = -_height(card, out) - 0.02 * size(held)
            for foe in (me ^ 1, me ^ 3):
                merit -= (
                    aim == UNDERCUT and is_live_nil(table, foe) and table.voids[foe] & cards != 0
                )
        if merit > most:
            choice, most = card, merit
    return choice


@step
def _lead_to_win(table: SpadesBitboard, hand: Bits, suit: Bits, out: Bits) -> tuple[int, float]:
    me, held = table.turn, hand & suit
    top, low = highest(held), lowest(held)
    rounds, spades = size(out & ABOVE[top]), out & SPADES
    if suit == SPADES:
        long = 2 * size(held) > size(spades) > 0
        return top if rounds == 0 else low, 0.1 + 0.4 * long * (1 + (rounds == 0)) - 0.2 * (
            not long
        )
    scarce = size(out & suit) < 2
    for foe in (me ^ 1, me ^ 3):
        if (scarce or table.voids[foe] & suit) and spades & ~table.voids[foe]:
            return low, -0.3
    if rounds == 0:
        return top, 1.0 + 0.01 * size(held)
    if table.voids[me ^ 2] & suit and spades & ~table.voids[me ^ 2]:
        return low, 0.8
    if rounds == 1 and size(held) > 1 and out & ABOVE[highest(held ^ 1 << top)] == out & ABOVE[top]:
        return top, 0.45
    return low, 0.2 + 0.3 / size(held) * (hand & SPADES != 0) - 0.25 * (rounds == 1)
