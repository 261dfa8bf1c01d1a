"""Expert at Hearts: it samples the unseen cards and plays each move out. See docs/expert-hearts.md.

Importing this imports numba, so only the worker and the arena do.
"""

from random import Random

from audiogame.engine.prompts import Ask, Choice, Prompt
from audiogame.engine.tricks import Board
from audiogame.games.hearts.model import HAND_SIZE, PACK, SEATS, Direction, HeartsView
from audiogame.games.hearts.search.passes import pass_values
from audiogame.games.hearts.search.plays import play_values

__all__ = ["values", "warm_up"]


def values(view: HeartsView, luck: Random, effort: float = 1.0) -> dict[Choice, float]:
    """For every legal move: by how many points this seat can expect to beat the others' mean."""
    assert view.prompt
    search = pass_values if view.prompt.ask is Ask.PASS else play_values
    return search(view, luck, effort)


def warm_up() -> None:
    """Compile or load every kernel, by searching one pass and one play."""
    hand = PACK.cards[:: len(PACK.cards) // HAND_SIZE]
    for prompt in Prompt(Ask.PASS, 3, hand), Prompt(Ask.PLAY, 1, hand[:1]):
        board = Board.empty(PACK, SEATS)
        view = HeartsView(seat=0, board=board, hand=hand, prompt=prompt, direction=Direction.LEFT)
        values(view, Random(0), effort=0.0)
