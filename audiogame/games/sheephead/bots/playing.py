"""Which card to play when there are sides: this trick's points, against the card's worth later."""

from collections.abc import Mapping
from math import prod

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.sheephead.bots.sides import (
    SheepheadMemory,
    can_overtake,
    friends,
    points_to_come,
)
from audiogame.games.sheephead.model import Role, SheepheadView

PICKERS_TRUMP = 3.0
"""How much likelier the picker is than another seat to hold a given trump."""
PICKERS_FAIL = 0.35

# Worths are in card points.
ANY_TRUMP = 7.0
TOP_TRUMP = 35.0
OUTRANKED = 0.6
"""The share of a top trump's worth that is left after each higher trump still out."""
TOP_FAIL = 3.0
TRICK = 4.0
"""What taking a trick is worth besides its points."""
LEAD_TRUMP = 13.0
LEAD_TOP_TRUMP = 9.0
"""On top of that: it keeps the lead, and a friend can safely give it points."""
LEAD_FAIL = 6.0
VOID = 4.0
POINTS_AT_RISK = 0.05
"""Points kept in hand are a little likelier to end with the other side than with ours."""


def rank_plays(view: SheepheadView, legal: Cards) -> Ranking:
    memory = remember(view)
    sides = friends(memory)
    return ranked(_weigh(memory, sides, card) for card in legal)


def remember(view: SheepheadView) -> SheepheadMemory:
    """The picker picked on trump, and buried fail."""
    assert view.picker is not None
    length = {(view.picker, suit): PICKERS_FAIL for suit in view.pack.suits}
    return Memory(view, length=length | {(view.picker, Suit.TRUMP): PICKERS_TRUMP})


def _weigh(memory: SheepheadMemory, sides: Mapping[Seat, float], card: Card) -> Move:
    view = memory.view
    trick = Trick(view.pack, (*view.board.trick.plays, Play(view.seat, card)))
    ours = _chance_it_is_ours(memory, sides, trick)
    at_stake = trick.points + points_to_come(memory) + TRICK
    reasons = {
        "points for our side": ours * at_stake,
        "points for their side": -(1 - ours) * at_stake,
        "save it for later": -_worth_later(memory, card),
        "lead for our side": _lead_for_our_side(memory, card),
        "make a void": VOID * _makes_a_void(view, card),
    }
    return Move((card,), reasons)


def _chance_it_is_ours(memory: SheepheadMemory, sides: Mapping[Seat, float], trick: Trick) -> float:
    threats = {seat: can_overtake(memory, seat, trick) for seat in memory.yet_to_play}
    friend = 1 - prod(1 - threat * sides[seat] for seat, threat in threats.items())
    foe = 1 - prod(1 - threat * (1 - sides[seat]) for seat, threat in threats.items())
    stands = prod(1 - threat for threat in threats.values())
    overtaken_by_us = (1 - stands) * friend / (friend + foe) if friend else 0.0
    return stands * sides[trick.winning.seat] + overtaken_by_us


def _worth_later(memory: SheepheadMemory, card: Card) -> float:
    pack, higher = memory.view.pack, len(memory.above(card))
    at_risk = POINTS_AT_RISK * pack.points([card])
    if pack.suit(card) is Suit.TRUMP:
        return ANY_TRUMP + TOP_TRUMP * OUTRANKED**higher - at_risk
    return TOP_FAIL if not higher else -at_risk


def _lead_for_our_side(memory: SheepheadMemory, card: Card) -> float:
    """The picker's side draws the others' trump; the others make the picker spend it."""
    view = memory.view
    if view.board.trick.plays or not memory.out[Suit.TRUMP]:
        return 0.0
    is_trump = view.pack.suit(card) is Suit.TRUMP
    if view.role is Role.OPPONENT:
        return 0.0 if is_trump else LEAD_FAIL
    return LEAD_TRUMP + LEAD_TOP_TRUMP * (not memory.above(card)) if is_trump else 0.0


def _makes_a_void(view: SheepheadView, card: Card) -> bool:
    """A void is of use only with a trump to play on it."""
    pack, suit = view.pack, view.pack.suit(card)
    last_of_its_suit = suit is not Suit.TRUMP and pack.of_suit(view.hand, suit) == (card,)
    return last_of_its_suit and bool(pack.of_suit(view.hand, Suit.TRUMP))
