import os
import subprocess
import sys
from itertools import combinations
from math import isfinite
from pathlib import Path
from random import Random

import numpy as np
import pytest

from audiogame.ai.search import best
from audiogame.cli import HEARTS
from audiogame.engine.standing import Mode, Standing
from audiogame.games.hearts.model import MOON
from audiogame.games.hearts.search import evaluate
from audiogame.games.hearts.search.stakes import Stakes
from tests.games.scenes import hearts_scene
from tests.hands import random_hand

FIRST_TRICK = "2C AC KC QC / "


def expert(view):
    return set(best(evaluate(view, Random(0))))


def views_on_turn(seed):
    return [position.views[position.turn.seat] for position in random_hand(HEARTS, seed)[:-1]]


@pytest.mark.parametrize(("seed", "effort"), [(0, 0.1), (1, 0.0), (2, 0.05), (3, 0.1)])
def test_every_legal_move_has_a_value(seed, effort):
    for view in views_on_turn(seed):
        worth = evaluate(view, Random(seed), effort)
        assert list(worth) == list(combinations(view.prompt.legal, view.prompt.count))
        assert all(isfinite(each.value) and type(each.value) is float for each in worth.values())
        assert {each.plan for each in worth.values()} <= {"", MOON}


@pytest.mark.parametrize("rules", [{}, {"jack_of_diamonds": True, "moon": "subtract"}])
def test_the_last_card_is_worth_exactly_what_the_hand_scores(rules):
    for seed in range(4):
        *_, position, last = random_hand(HEARTS, seed, **rules)
        seat, score = position.turn.seat, last.ended.score
        [only] = evaluate(position.views[seat], Random(0)).values()
        assert only.value == pytest.approx((sum(score) - score[seat]) / 3 - score[seat])


def some_values():
    return repr([evaluate(view, Random(7), effort=0.2) for view in views_on_turn(0)[::9]])


def test_another_process_gives_the_same_values():
    here = some_values()
    there = subprocess.run(
        [sys.executable, "-c", f"from {__name__} import some_values; print(some_values())"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.strip() == here


def test_warming_up_leaves_no_kernel_to_compile():
    script = (
        "from audiogame.games.hearts.search import deals, passing, rollouts, warm_up\n"
        f"from {__name__} import some_values\n"
        "kernels = deals.WALK.kernel, deals._deal, passing._fill, rollouts._roll_out\n"
        "warm_up(); print([len(kernel.signatures) for kernel in kernels])\n"
        "some_values(); print([len(kernel.signatures) for kernel in kernels])\n"
    )
    there = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.splitlines() == ["[1, 1, 1, 1]"] * 2


def test_it_passes_a_bare_queen():
    assert "QS" in expert(hearts_scene("2C 3C 5C 9C 2D 4D 6D 9D 2H 3H 5H 8H QS"))


def test_it_drops_the_queen_under_the_ace():
    view = hearts_scene("3C 4C 5C 7D 9D 2D 2H 3H 4H 8S 9S QS", FIRST_TRICK + "AS")
    assert expert(view) == {"QS"}


def test_neighbouring_cards_are_worth_the_same():
    view = hearts_scene("3C 4C 5C 7D 8D AD 2H 3H 4H 2S 3S 4S", FIRST_TRICK + "KD")
    worth = evaluate(view, Random(0), effort=0.2)
    assert worth["7D",].value == worth["8D",].value != worth["AD",].value


def test_with_a_hand_for_the_moon_it_passes_its_low_cards():
    view = hearts_scene("3C AC 2D 4D 9H TH JH QH KH AH QS KS AS")
    worth = evaluate(view, Random(0))
    assert set(best(worth)) > {"2D", "4D"}
    assert worth[best(worth)].plan == MOON


def test_it_takes_the_queen_that_it_could_duck_to_shoot_the_moon():
    view = hearts_scene("JC AD KD 9H TH JH QH KH AH JS KS AS", FIRST_TRICK + "3S 4S QS")
    assert expert(view) <= {"KS", "AS"}


LAST_HEARTS = " / AD 4D 3D 2D / AH 6H 7H 3H / QH 9H TH 4H / JH 8H 6S"


def test_it_takes_hearts_that_it_could_duck_to_stop_a_moon():
    one_collector = "2C AC 9C 8C / AS 5S QS 4S / KC 7C 6C 5C / QC 4C 3C 5H"
    assert expert(hearts_scene("2H KH 2S 3S 5D 6D", one_collector + LAST_HEARTS)) == {"KH"}


def test_it_ducks_the_same_hearts_once_the_points_are_split():
    split = "2C AC 9C 8C / JS 5S QS 4S / 7S 8S AS 9S / KC 7C 6C 5H"
    assert expert(hearts_scene("2H KH 2S 3S 5D 6D", split + LAST_HEARTS)) == {"2H"}


def test_it_counts_the_jack_only_where_the_rules_do():
    def for_taking_it(**rules):
        view = hearts_scene(
            "3C 4C 5C 2D 3D AD 2H 3H 4H 2S 3S 4S", FIRST_TRICK + "JD KH 5D", **rules
        )
        worth = evaluate(view, Random(0))
        return worth["AD",].value - worth["2D",].value

    assert for_taking_it(jack_of_diamonds=True) - for_taking_it() == pytest.approx(40 / 3, abs=1)


def test_it_throws_the_queen_on_the_first_trick_where_it_may():
    view = hearts_scene("2D 5D 8D 9D KD 2H 4H 6H 9H JH 3S 4S QS", "2C AC", first_trick_points=True)
    assert expert(view) == {"QS"}


@pytest.mark.parametrize(
    "moon", [(0, 26, 26, 16), (-10, 26, 26, 26), (-26, 0, -10, 0), (-36, 0, 0, 0)]
)
def test_it_knows_its_own_moon_from_a_good_hand_under_any_scoring(moon):
    stakes = Stakes(0, 0, None)
    stakes.worth(np.array([moon], float), "moon")
    stakes.worth(np.array([(-10, 25, 1, 0), (0, 26, -10, 0), moon[::-1]], float), "none")
    assert (stakes.evaluation("moon", 0).plan, stakes.evaluation("none", 0).plan) == (MOON, "")


def in_a_match(view, *totals):
    return set(best(evaluate(view, Random(0), standing=Standing(Mode.MATCH, HEARTS.goal, totals))))


def test_it_does_not_end_a_match_that_it_would_lose():
    # Seat 1 is taking this trick, and you are seat 0.
    view = hearts_scene("3C 4C 5C 6C 7C 2H 3H 4H KH 8S 9S QS", FIRST_TRICK + "KD 3D 4D")
    assert view.seat == 0
    assert expert(view) == {"QS"}
    assert in_a_match(view, 70, 87, 55, 72) != {"QS"}
    assert in_a_match(view, 50, 87, 70, 80) == {"QS"}


def test_it_saves_the_queen_for_the_leader():
    view = hearts_scene("3C 4C 5C 6C 2H 3H 4H 2S 3S 8S 9S QS", FIRST_TRICK + "KD 3D 4D")
    assert in_a_match(view, 80, 70, 92, 92) == {"QS"}
    assert in_a_match(view, 80, 92, 70, 92) != {"QS"}


@pytest.mark.parametrize(("mode", "totals"), [(Mode.MATCH, 30), (Mode.QUICK, 90)])
def test_far_from_any_target_the_standing_changes_nothing(mode, totals):
    view, standing = views_on_turn(0)[9], Standing(mode, HEARTS.goal, (totals, 0, 0, 0))
    assert evaluate(view, Random(0), 0.1, standing) == evaluate(view, Random(0), 0.1)


def test_a_view_that_no_deal_fits_is_refused():
    # Leading a heart so soon shows a hand of nothing else, and too few are out for that.
    view = hearts_scene("3C 4C 5C 7D 9D 2D 2H 3H 4H 8S 9S QS", FIRST_TRICK + "AH")
    with pytest.raises(ValueError, match="no deal"):
        evaluate(view, Random(0))
