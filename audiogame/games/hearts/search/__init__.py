"""Expert at Hearts: it samples the unseen cards and plays each move out.

Importing this imports numba, so only the worker and the arena do. See docs/developing/bots.md.
"""

from operator import attrgetter
from random import Random

from audiogame.ai.equals import stand_ins
from audiogame.ai.race import Race
from audiogame.ai.search import Evaluations
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board
from audiogame.games.hearts.model import (
    HAND_SIZE,
    JACK,
    PACK,
    PASS,
    SEATS,
    Direction,
    HeartsTerms,
    HeartsView,
)
from audiogame.games.hearts.search.bitboard import PLACE, after, jack_at_stake, may_shoot
from audiogame.games.hearts.search.deals import sampler_for
from audiogame.games.hearts.search.evidence import gather
from audiogame.games.hearts.search.outlooks import foresee as foresee
from audiogame.games.hearts.search.passes import pass_values
from audiogame.games.hearts.search.rollouts import roll_out
from audiogame.games.hearts.search.stakes import Stakes

VIEW = HeartsView
ROLLOUTS = 24000
"""The most that one choice of card may use. A clear choice ends the race early."""
RACE = Race(batch=12, negligible=0.03, deal_cost=2, first_lap=32)
"""After a shorter first lap, the best card too often drops out on a run of like deals."""


def play_values(
    view: HeartsView, rng: Random, effort: float, standing: Standing | None
) -> Evaluations:
    """Evaluate every legal card, by racing them on sampled deals.

    While the seat could still take every point, each card runs both carefully and as a shooter.
    """
    assert view.prompt
    evidence = gather(view)
    table = evidence.table
    same_as = stand_ins(view, view.prompt.cards, apart=[JACK] if jack_at_stake(table) else [])
    plans = (False, True) if may_shoot(table, view.seat) else (False,)
    stakes = Stakes(view.seat, table.plays + 1, standing)
    results = RACE.run(
        [(PLACE[card], shoots) for card in PACK.ordered(same_as.values()) for shoots in plans],
        sampler_for(view, evidence, rng).deals,
        lambda runner, deals: stakes.worth(
            roll_out(after(table, runner[0]), view.seat, deals, runner[1]), runner
        ),
        int(ROLLOUTS * effort),
    )
    found = {runner: stakes.evaluation(runner, value) for runner, value in results.items()}
    return {
        (card,): max((found[PLACE[stand_in], shoots] for shoots in plans), key=attrgetter("value"))
        for card, stand_in in same_as.items()
    }


def evaluate(
    view: HeartsView, rng: Random, effort: float = 1.0, standing: Standing | None = None
) -> Evaluations:
    """Give every legal move a value: how many points better than the others' mean it should do.

    Given a standing near the end of a match, the values follow its chance of winning instead.
    """
    assert view.prompt
    return (pass_values if view.prompt.phase == PASS else play_values)(view, rng, effort, standing)


def warm_up() -> None:
    """Compile or load every kernel, by searching one pass and one play."""
    hand, terms = PACK.cards[:: len(PACK.cards) // HAND_SIZE], HeartsTerms(direction=Direction.LEFT)
    for prompt in Prompt(PASS, 3, hand), Prompt(PLAY, 1, hand[:1]):
        board = Board.empty(PACK, SEATS)
        view = HeartsView(seat=0, terms=terms, board=board, hand=hand, prompt=prompt)
        evaluate(view, Random(0), effort=0.0)
