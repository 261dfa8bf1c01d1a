"""Sharp's experience at Sheephead: a small neural network that mends its reasons for a card.

It is the network of `audiogame.ai.kernels.network` in plain Python, since Sharp must play without
numba. `dev/training/sheephead` learns the weights.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from audiogame.ai.memory import Memory
from audiogame.engine.cards import Card, Suit, without
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.bots import facts
from audiogame.games.sheephead.bots.facts import NO_TRUMP, Candidate, Standpoint
from audiogame.games.sheephead.bots.manners import RICH
from audiogame.games.sheephead.model import Role, SheepheadView

FILE = Path(__file__).with_name("weights.bin")
"""A signed byte for each weight, row after row."""
UNITS = 32
WORTH = 3 / 128
"""What each step of the network's rating is worth, in card points."""

_ROLES = {
    Role.PICKER: facts.PICKER,
    Role.ALONE: facts.LONE_PICKER,
    Role.PARTNER: facts.PARTNER,
    Role.OPPONENT: facts.OPPONENT,
}


@cache
def learned() -> memoryview:
    """The trained weights that ship with the game, read from their file once."""
    return memoryview(FILE.read_bytes()).cast("b")


def experience(at: Standpoint, card: Candidate) -> float:
    """How much better a card has turned out than the other reasons say, in card points."""
    weights = learned()
    rows = [weights[row * UNITS : (row + 1) * UNITS] for row in facts.rows_of(at, card)]
    levels = [level if level > 0 else 0 for level in map(sum, zip(*rows, strict=True))]
    return WORTH * (sum(levels[::2]) - sum(levels[1::2]))


def standpoint(memory: Memory[SheepheadView], sides: Mapping[Seat, float]) -> Standpoint:
    """How the hand stands for this seat, given each seat's chance of being on its side."""
    view, board, later = memory.view, memory.view.board, memory.yet_to_play
    assert view.role
    our_points = sum(sides[seat] * points for seat, points in enumerate(board.points))
    our_tricks = sum(sides[trick.winning.seat] for trick in board.taken)
    return Standpoint(
        role=_ROLES[view.role],
        seats=board.seats,
        later=len(later),
        picker_in=1 + later.index(view.picker) if view.picker in later else 0,
        knows_the_sides=view.picker_side is not None,
        friend_is_winning=sides[board.trick.winning.seat] if board.trick.plays else 0.0,
        trick_points=board.trick.points,
        tricks_left=len(view.hand),
        trump_held=len(view.pack.of_suit(view.hand, Suit.TRUMP)),
        trump_out=len(memory.out[Suit.TRUMP]),
        foes_with_trump=sum(1 - sides[s] for s in view.others if Suit.TRUMP not in board.voids(s)),
        our_points=our_points + view.pack.points(view.buried),
        their_points=sum(board.points) - our_points,
        our_tricks=our_tricks,
        their_tricks=len(board.taken) - our_tricks,
    )


def candidate(memory: Memory[SheepheadView], card: Card, ours: float) -> Candidate:
    """What the seat sees of one legal card, given the chance that the trick is then its side's."""
    view, pack, trick = memory.view, memory.view.pack, memory.view.board.trick
    assert view.picker is not None
    suit, kept = pack.suit(card), without(view.hand, [card])
    trump = pack.of_suit(kept, Suit.TRUMP)
    above = [min(len(memory.above(each)), NO_TRUMP - 1) for each in trump[-2:]]
    *_, above_next, above_best = NO_TRUMP, NO_TRUMP, *above
    return Candidate(
        is_trump=suit is Suit.TRUMP,
        points=pack.points([card]),
        is_partners_card=card == view.partner_card,
        is_of_the_called_suit=suit is view.awaited,
        higher=len(memory.above(card)),
        suit_held=len(pack.of_suit(view.hand, suit)),
        suit_out=len(memory.out[suit]),
        picker_is_void=suit in view.board.voids(view.picker),
        takes_over=not trick.plays or pack.beats(card, trick.winning.card),
        ours=ours,
        above_best_trump=above_best,
        above_next_trump=above_next,
        fail_winners_kept=sum(not memory.above(each) for each in without(kept, trump)),
        rich_kept=sum(pack.points([each]) >= RICH for each in kept),
    )
