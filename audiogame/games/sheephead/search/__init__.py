"""Expert at Sheephead: it deals out the unseen cards many times, and tries each move on them."""

from itertools import combinations
from random import Random

from audiogame.ai.kernels import dice_from
from audiogame.ai.race import Race
from audiogame.ai.search import Evaluation, Evaluations
from audiogame.engine.cards import cards
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board, Play
from audiogame.games.sheephead.model import BURY, PICK, House, SheepheadTerms, SheepheadView
from audiogame.games.sheephead.search.bitboard import history_of
from audiogame.games.sheephead.search.outlooks import foresee as foresee
from audiogame.games.sheephead.search.rollouts import Rollouts
from audiogame.games.sheephead.search.sampling import Sampler

VIEW = SheepheadView
ROLLOUTS = {PICK: 10_000, BURY: 13_000, PLAY: 10_000}
"""The most that one decision may use."""
RACE = Race(batch=4, no_matter=0.02, dealing=1, first_lap=48)
BURY_RACE = Race(batch=4, no_matter=0.02, dealing=1)
"""Most of the many buries are plainly bad, so its first lap is short."""


def evaluate(
    view: SheepheadView, rng: Random, effort: float = 1.0, standing: Standing | None = None
) -> Evaluations:
    """What this seat can expect to score after each answer to its prompt.

    A game of Sheephead has no target, so the standing changes nothing.
    """
    assert view.prompt
    phase, history = view.prompt.phase, history_of(view)
    choices = list(combinations(view.prompt.legal, view.prompt.count))
    means = (BURY_RACE if phase == BURY else RACE).run(
        choices,
        Sampler(view, history, dice_from(rng)).deals,
        Rollouts(history[-1], view.seat, phase).scores,
        int(ROLLOUTS[phase] * effort),
    )
    return {choice: Evaluation(means[choice]) for choice in choices}


def warm_up() -> None:
    """Compiles or loads every kernel, by searching a second card of a leaster."""
    terms = SheepheadTerms(house=House(), dealer=3)
    led, *hand = cards("7C 7D 8D 9D KD TD AD")
    view = SheepheadView(
        seat=0,
        terms=terms,
        leaster=True,
        board=Board.empty(terms.pack, terms.players).with_play(Play(terms.opener, led)),
        hand=tuple(hand),
        prompt=Prompt(PLAY, 1, tuple(hand)),
    )
    evaluate(view, Random(0), effort=0.0)
