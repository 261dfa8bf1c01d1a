"""The learned player: its rows, its arithmetic, its weights, and the course that makes them."""

import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from numba import njit

from audiogame.ai.kernels.dice import dice_from
from audiogame.games.hearts.search import features
from audiogame.games.hearts.search.bitboard import CLASSIC, JACK_COUNTS, PLACE, bits
from audiogame.games.hearts.search.evidence import gather
from audiogame.games.hearts.search.network import UNITS, learned, rate
from audiogame.games.hearts.search.passing import habits
from audiogame.games.hearts.search.rollouts import COLUMNS, STYLE, chance_of, first_lead, played_out
from audiogame.games.hearts.search.styles import CAREFUL, NOVICE, SHOOTER, STYLES
from dev.training.hearts.dealing import PUPIL, deal_for
from dev.training.hearts.rewards import advantage
from tests.games.test_hearts_kernels import HOUSES, on_turn, random_play


def turns(seeds):
    for seed in seeds:
        for position in random_play(seed, house=HOUSES[1])[:-1]:
            view = on_turn(position)
            yield gather(view).table, bits(view.hand), [PLACE[card] for card in view.prompt.legal]


def rows_of(table, hand, card):
    return tuple(map(int, features.noticed(table, hand, features.shapes_of(table, hand), card)))


def test_each_fact_stays_inside_its_own_block_of_rows(monkeypatch):
    row_of, needed = features._row, {}

    def measured(block, *facts):
        assert all(count >= 0 for count, _kinds in facts)
        needed[block] = np.prod([kinds for _count, kinds in facts])
        return row_of(block, *facts)

    monkeypatch.setattr(features, "_row", measured)
    for table, hand, legal in turns(range(4)):
        assert {len(rows_of(table, hand, card)) for card in legal} == {features.FACTS}
    assert sorted(needed) == list(range(features.RANK, features.BLOCKS))
    assert max(needed.values()) <= features.BLOCK
    assert max(features._LOW_ENDS.max(), features._HIGH_ENDS.max()) < features.BLOCK


@njit
def compiled_rating(weights, style, table, hand, card):
    return rate(
        weights, style, features.noticed(table, hand, features.shapes_of(table, hand), card)
    )


def test_a_rating_is_the_same_compiled_in_python_and_in_wide_numbers():
    extremes = np.random.default_rng(0).choice([-127, -1, 127], learned().shape).astype(np.int8)
    for turn, (table, hand, legal) in enumerate(turns(range(3))):
        for weights in learned(), extremes:
            for card in legal:
                rows = rows_of(table, hand, card)
                picked = [row for row in rows if row != features.NO_ROW]
                plain = np.maximum(weights[turn % 3, picked].sum(axis=0), 0) @ np.resize(
                    [1, -1], UNITS
                )
                assert rate(weights, turn % 3, rows) == plain
                assert compiled_rating(weights, turn % 3, table, hand, card) == plain


@pytest.mark.parametrize("style", STYLES)
def test_every_legal_card_has_a_chance_and_they_add_up_to_one(style):
    for table, hand, legal in list(turns([style]))[::3]:
        chances = [chance_of(learned(), table, hand, style, card) for card in legal]
        assert min(chances) > 0.005
        assert sum(chances) == pytest.approx(1)


@njit
def _seat(dice, habits, weights, style, house, deals, results):
    for n in range(len(deals)):
        deal_for(dice, habits, style, deals[n])
        for seat in range(1, 4):
            deals[n, STYLE + seat] = NOVICE
        end = played_out(weights, first_lead(deals[n], house), deals[n])
        results[n, 0], results[n, 1] = advantage(end, PUPIL), end.collector == PUPIL


def among_novices(weights, style, house=CLASSIC, hands=5000):
    """The mean advantage, and the share of hands in which it shot the moon."""
    deals, results = np.zeros((hands, COLUMNS), np.int64), np.zeros((hands, 2))
    _seat(dice_from(Random(0)), habits(house == JACK_COUNTS), weights, style, house, deals, results)
    return results.mean(axis=0)


def test_the_weights_that_ship_were_learned_for_these_rows():
    assert learned().shape == (len(STYLES), features.ROWS, UNITS)
    assert among_novices(learned(), CAREFUL)[0] > 3
    assert among_novices(learned(), SHOOTER)[1] > 0.15


def test_the_rows_for_the_jack_pay_where_it_counts_and_change_nothing_elsewhere():
    blind = learned().copy()
    blind[CAREFUL, features.PLAIN_ROWS :] = 0
    gain = among_novices(learned(), CAREFUL, JACK_COUNTS) - among_novices(
        blind, CAREFUL, JACK_COUNTS
    )
    assert gain[0] > 1
    assert list(among_novices(learned(), CAREFUL)) == list(among_novices(blind, CAREFUL))


@pytest.mark.timeout(400)
@pytest.mark.slow
def test_a_short_course_teaches_a_pupil_that_knew_nothing(tmp_path):
    out = tmp_path / "weights.npz"
    command = [sys.executable, "-m", "dev.training.hearts", "--rounds", "40", "--out", out]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    taught, untaught = learned().copy(), learned().copy()
    with np.load(out) as stored:
        taught[CAREFUL], untaught[CAREFUL] = stored["weights"][CAREFUL], 0
    assert among_novices(taught, CAREFUL)[0] > among_novices(untaught, CAREFUL)[0] + 3
