"""Expert at Sheephead: it deals out the unseen cards many times, and tries each move on them."""

from collections.abc import Callable
from itertools import combinations
from random import Random

import numpy as np

from audiogame.ai.kernels import Floats, Ints, dice_from
from audiogame.ai.search import Evaluation, Evaluations
from audiogame.engine.cards import cards
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.engine.tricks import Board, Play
from audiogame.games.sheephead.model import BURY, PICK, House, SheepheadTerms, SheepheadView
from audiogame.games.sheephead.search.bitboard import bits, history_of
from audiogame.games.sheephead.search.rollouts import Rollouts
from audiogame.games.sheephead.search.sampling import Sampler

HEATS = 12
SURE = 3.0
"""A move is dropped when it trails the leader by this many standard errors."""
NO_MATTER = 0.02
"""In units. Moves that are as alike as this, such as a 7 and an 8, need not be told apart."""


def race(scores: Callable[[Ints, int], Floats], moves: Ints, budget: int) -> list[float]:
    """Each move's mean score. `scores` tries some moves on a number of new deals, the same for all.

    A move that is dropped keeps its distance behind the move that led then, so luck in a few
    deals can never lift it above one that ran the whole race.
    """
    running = np.arange(len(moves))
    results = np.empty((len(moves), 0))
    dropped: list[tuple[int, int, float]] = []
    for _ in range(HEATS):
        deals = max(2, budget // (HEATS * max(len(running), 3)))
        results = np.hstack([results, scores(moves[running], deals)])
        leader = results.mean(axis=1).argmax()
        behind = results[leader] - results
        gaps = behind.mean(axis=1)
        stays = gaps + NO_MATTER < SURE * behind.std(axis=1) / np.sqrt(results.shape[1])
        stays[leader] = True
        dropped += [(running[i], running[leader], gaps[i]) for i in np.flatnonzero(~stays)]
        running, results = running[stays], results[stays]
        if len(running) == 1:
            break
    values = np.empty(len(moves))
    values[running] = results.mean(axis=1)
    for move, ahead, gap in reversed(dropped):
        values[move] = values[ahead] - gap
    return [float(value) for value in values]


VIEW = SheepheadView
ROLLOUTS = {PICK: 8_000, BURY: 12_000, PLAY: 8_000}
"""The most that one decision may use."""


def evaluate(view: SheepheadView, rng: Random, effort: float = 1.0) -> Evaluations:
    """What this seat can expect to score after each answer to its prompt."""
    assert view.prompt
    phase = view.prompt.phase
    choices = list(combinations(view.prompt.legal, view.prompt.count))
    moves = np.array([int(PICK in c) if phase == PICK else bits(c) for c in choices])
    history = history_of(view)
    sampler = Sampler(view, history, dice_from(rng))
    rollouts = Rollouts(history[-1], view.seat, phase)
    means = race(
        lambda running, count: rollouts.scores(running, sampler.deals(count)),
        moves,
        int(ROLLOUTS[phase] * effort),
    )
    return {choice: Evaluation(float(mean)) for choice, mean in zip(choices, means, strict=True)}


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
