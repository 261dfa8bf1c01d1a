import os
import subprocess
import sys
from itertools import combinations
from math import isfinite
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from audiogame.ai.search import best
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.games.sheephead.house import HAND_SIZES, AllPass
from audiogame.games.sheephead.search import evaluate
from tests.games.scenes import bury_scene, pick_scene, sheephead_scene, under_rules
from tests.hands import random_hand


def expert(view):
    return set(best(evaluate(view, Random(0))))


def views_of_a_hand(seed, players):
    positions = random_hand(SHEEPHEAD, seed, players=players)[:-1]
    return [position.views[position.turn.seat] for position in positions]


def values_of_a_hand():
    return [evaluate(view, Random(7), effort=0.02) for view in views_of_a_hand(1, players=5)]


@pytest.mark.parametrize("players", HAND_SIZES)
def test_every_legal_move_has_a_value(players):
    for seed in range(4):
        for view in views_of_a_hand(seed, players):
            found = evaluate(view, Random(seed), effort=0.01)
            assert list(found) == list(combinations(view.prompt.legal, view.prompt.count))
            assert all(isfinite(each.value) for each in found.values())


def test_another_process_finds_the_same_values():
    here = values_of_a_hand()
    there = subprocess.run(
        [sys.executable, "-c", f"from {__name__} import *; print(values_of_a_hand())"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.strip() == str(here)


def test_it_picks_with_the_queens_and_passes_without_trump():
    assert expert(pick_scene("QC QS QH JC AD AS")) == {"pick"}
    assert expert(pick_scene("7C 8C 9H KH 7S 8S")) == {"pass"}


@pytest.mark.parametrize("passes", range(5))
def test_it_picks_two_queens_and_two_more_trump_in_any_seat_at_wisconsin(passes):
    view = pick_scene("QH QD JC KD KS 7C", passes=passes)
    assert expert(under_rules(view, **SHEEPHEAD.houses["wisconsin"].rules)) == {"pick"}


def test_it_leads_the_highest_of_equal_trump_when_nothing_else_parts_them():
    gone = "QC 7D 8D 9D KD / JC TD AD JD JH / JS 7C 8C 9C KC"
    assert expert(sheephead_scene("QS QH QD", gone + " / ", picker=0)) == {"QS"}


def test_a_dealer_who_passes_into_a_redeal_scores_nothing():
    view = pick_scene("7C 8C 9H KH 7S 8S", passes=4)
    view = under_rules(view, all_pass=AllPass.REDEAL)
    found = evaluate(view, Random(0))
    assert found["pass",].value == 0


def test_the_black_queens_double_what_a_pick_is_worth():
    plain = pick_scene("QC QS QH JC AD AS")
    doubled = under_rules(plain, double_black_queens=True)
    worth = evaluate(plain, Random(0))["pick",].value
    assert evaluate(doubled, Random(0))["pick",].value == pytest.approx(2 * worth, rel=0.15)


def test_it_buries_points_and_keeps_its_trump():
    view = bury_scene("QC QH JS AD 9D 8D TS TH")
    assert expert(replace(view, blind=view.hand[:2])) == {"TS", "TH"}


def test_the_partner_gives_an_ace_to_the_pickers_trick():
    view = sheephead_scene("JD AD 7D 7C 8H 9S", "QC 8D 9D KD", picker=0)
    assert expert(view) == {"AD"}


def test_an_opponent_trumps_the_pickers_rich_trick():
    view = sheephead_scene("AD 7H 8H 9H 7S 8S", "AC TC KC 7C", picker=0)
    assert expert(view) == {"AD"}


def test_in_a_leaster_it_ducks_a_rich_trick():
    view = sheephead_scene("QC 7D 7H 8H 7S 8S", "AD TD KD JH", picker=None)
    assert expert(view) == {"7D"}


def test_a_view_that_no_deal_fits_is_refused():
    # Every other seat has failed to follow trump, yet most of it is still out.
    view = sheephead_scene("7H 8H 9H 7S 8S", "QC 7C 8C 9C KC", picker=None)
    with pytest.raises(ValueError, match="no deal fits"):
        evaluate(view, Random(0))
