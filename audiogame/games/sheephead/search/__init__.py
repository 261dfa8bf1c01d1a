"""Expert at Sheephead: it deals out the unseen cards many times, and tries each move on them."""

from itertools import combinations
from random import Random

import numpy as np

from audiogame.bots.kernels import dice_from
from audiogame.engine.cards import cards
from audiogame.engine.prompts import Ask, Choice, Prompt
from audiogame.engine.tricks import Board, Play
from audiogame.games.sheephead.model import PICK, SheepheadView, Terms
from audiogame.games.sheephead.search.pack import bits
from audiogame.games.sheephead.search.race import race
from audiogame.games.sheephead.search.rollouts import Rollouts
from audiogame.games.sheephead.search.sampling import Sampler
from audiogame.games.sheephead.search.table import history_of

ROLLOUTS = {Ask.PICK: 8_000, Ask.BURY: 12_000, Ask.PLAY: 8_000}
"""The most that one decision may use."""


def values(view: SheepheadView, luck: Random, effort: float = 1.0) -> dict[Choice, float]:
    """What this seat can expect to score after each answer to its prompt."""
    assert view.prompt
    ask = view.prompt.ask
    choices = list(combinations(view.prompt.legal, view.prompt.count))
    moves = np.array([int(PICK in c) if ask is Ask.PICK else bits(c) for c in choices])
    history = history_of(view)
    sampler = Sampler(view, history, dice_from(luck))
    rollouts = Rollouts(history[-1], view.seat, ask)
    means = race(
        lambda running, count: rollouts.scores(running, sampler.deals(count)),
        moves,
        int(ROLLOUTS[ask] * effort),
    )
    return dict(zip(choices, means, strict=True))


def warm_up() -> None:
    """Compiles or loads every kernel, by searching a second card of a leaster."""
    terms = Terms(players=5, dealer=3)
    led, *hand = cards("7C 7D 8D 9D KD TD AD")
    view = SheepheadView(
        seat=0,
        terms=terms,
        leaster=True,
        board=Board.empty(terms.pack, terms.players).with_play(Play(terms.opener, led)),
        hand=tuple(hand),
        prompt=Prompt(Ask.PLAY, 1, tuple(hand)),
    )
    values(view, Random(0), effort=0.0)
