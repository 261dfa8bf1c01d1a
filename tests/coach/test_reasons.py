"""What the coach says, heard as words and checked against the position with every card open."""

import re
from collections import Counter
from functools import partial
from importlib import import_module
from itertools import combinations, count, islice
from random import Random

import pytest

from audiogame.ai.search import Evaluation, Level, seed_of
from audiogame.cli import GAMES, HEARTS
from audiogame.coach.advice import Advice
from audiogame.engine.deals import Deal
from audiogame.engine.standing import Mode, Standing
from audiogame.games.hearts.model import MOON
from audiogame.narration.scene import Style
from tests.coach import hearts_claims, sheephead_claims, spades_claims
from tests.coach.truth import CARD, READERS, Truth, judge
from tests.hands import played, start

CLAIMS = {
    "hearts": hearts_claims.CLAIMS,
    "sheephead": sheephead_claims.CLAIMS,
    "spades": spades_claims.CLAIMS,
}

POSITIONS = 1000
EFFORT = 0.08
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def decisions(game):
    """Every seat's unforced decisions, at every table size, among players of mixed strength."""
    for number in count(1):
        rng = Random(number)
        size = game.table_sizes[number % len(game.table_sizes)]
        position = start(game, "coach", number, players=size)
        dealt = Deal(position.state.hands, getattr(position.state, "blind", ()))
        while position.turn:
            view = position.views[position.turn.seat]
            if not view.prompt.forced:
                yield position, view, dealt
            level = rng.choice([Level.CASUAL, Level.STEADY, Level.SHARP])
            position = position.after(game.bots[level](view, rng))


def scene(game, view):
    return game.narrator(view, Standing(Mode.TEACHING, game.goal, (0,) * view.board.seats), Style())


def option_in(order):
    return order.lower().removeprefix("bid ").replace("nil", "0")


def move_in(hint):
    order = hint.partition(".")[0]
    return READERS["cards"](order) if re.search(CARD, order) else {option_in(order)}


@pytest.mark.slow
@pytest.mark.timeout(400)
@each_game
def test_every_hint_is_legal_and_true_and_most_have_a_specific_reason(game, record_property):
    search = partial(import_module(game.search).evaluate, effort=EFFORT)
    specific = 0
    for position, view, dealt in islice(decisions(game), POSITIONS):
        found = search(view, Random(seed_of(view)))
        values = {move: each.value for move, each in found.items()}
        advice = Advice(game.coach, scene(game, view), found)
        hint = advice.hint().speech
        move = tuple(entry for entry in view.prompt.legal if entry in move_in(hint))
        position.after(move)
        assert max(values.values()) - values[move] < game.coach.slight
        if fact := advice.fact_against(()):
            judge(CLAIMS[game.name], Truth(position, move, dealt), fact)
            specific += 1
        check_figure(hint, move, values, game.coach.slight)
    record_property("specific", specific / POSITIONS)
    assert specific >= 0.85 * POSITIONS


def check_figure(hint, move, values, slight):
    """What it gains over the best move that is clearly worse."""
    gaps = [gap for value in values.values() if (gap := values[move] - value) >= slight]
    figures = [float(figure) for figure in re.findall(r"It gains about ([\d.]+)", hint)]
    assert figures == pytest.approx(sorted(gaps)[:1], rel=0.17, abs=0.05)


@each_game
def test_whatever_the_move_every_reason_for_it_is_true(game):
    """A hint is only ever one of these, so this reaches sentences that good play seldom does."""
    used, rng = Counter(), Random(1)
    for position, view, dealt in islice(decisions(game), 4 * POSITIONS):
        moves = list(combinations(view.prompt.legal, view.prompt.count))
        for move in rng.sample(moves, min(len(moves), 4)):
            found = rng.choice([None, None, None, Evaluation(26.0, MOON)])
            if any(points for seat, points in enumerate(view.board.points) if seat != view.seat):
                found = None  # The search cannot count on a moon that has been stopped.
            truth = Truth(position, move, dealt)
            for reason in game.coach.reasons(scene(game, view), move, found):
                used[judge(CLAIMS[game.name], truth, reason)] += 1
    assert set(used) == set(CLAIMS[game.name])


@pytest.mark.parametrize(
    "reason",
    [
        "It stays under Ben's ace, so you cannot take this trick.",
        "Points are kept off the first trick, so shed a high club now.",
        "Trust me.",
    ],
)
def test_the_check_catches_a_false_reason(reason):
    position = start(HEARTS, number=4)
    dealt = Deal(position.state.hands)
    position = played(position, "2C")
    lowest = position.views[position.turn.seat].prompt.legal[:1]
    with pytest.raises(AssertionError, match=r"false|no check"):
        judge(CLAIMS["hearts"], Truth(position, lowest, dealt), reason)
