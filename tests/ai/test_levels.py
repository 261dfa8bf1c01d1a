import os
import subprocess
import sys
from pathlib import Path

import pytest

from audiogame.ai.ranking import Move, decisive, ranked, wavering
from audiogame.ai.search import Level
from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.games.hearts import bots as hearts_bots
from audiogame.games.sheephead import bots as sheephead_bots
from tests.games.scenes import all_choices, at_random, hearts_scene, play_out, sheephead_scene

HEURISTIC_LEVELS = [Level.CASUAL, Level.STEADY, Level.SHARP]


def ranking_of(**merits):
    return lambda _view: ranked(Move((name,), {"worth": merit}) for name, merit in merits.items())


def test_a_decisive_bot_takes_its_first_choice_whatever_the_rng():
    assert all_choices(decisive(ranking_of(good=1, best=2)), None) == {"best"}


def test_a_wavering_bot_takes_its_first_or_second_choice_and_never_its_third():
    bot = wavering(ranking_of(best=3, good=2, fair=1), how_often=0.3, within=5)
    assert all_choices(bot, None) == {"best", "good"}


def test_a_blunder_is_nobodys_second_choice():
    bot = wavering(ranking_of(best=3, blunder=-10), how_often=1, within=5)
    assert all_choices(bot, None) == {"best"}


def test_a_move_that_comes_to_the_same_is_not_a_second_choice():
    bot = wavering(ranking_of(best=3, same=3, good=2), how_often=1, within=5)
    assert all_choices(bot, None) == {"good"}


@pytest.mark.parametrize(
    ("bots", "view"),
    [
        (hearts_bots.BOTS, hearts_scene("3C 4C 5C 2D 7D QD 2H 3H 4H 2S 3S 4S", "2C AC KC QC KD")),
        (sheephead_bots.BOTS, sheephead_scene("QH JS 8D KC 7S 8H", picker=2)),
    ],
    ids=["hearts", "sheephead"],
)
def test_steady_takes_sharps_choice_or_one_other(bots, view):
    steady, sharp = all_choices(bots[Level.STEADY], view), all_choices(bots[Level.SHARP], view)
    assert (len(sharp), len(steady)) == (1, 2)
    assert sharp < steady


def sharps_moves():
    tables = [(HEARTS, [hearts_bots.BOTS[Level.SHARP]] * 4)]
    tables += [(SHEEPHEAD, [sheephead_bots.BOTS[Level.SHARP]] * n) for n in (3, 5, 6)]
    hands = [play_out(game, bots, number) for game, bots in tables for number in range(1, 3)]
    return [choice for hand in hands for _turn, choice in hand.moves]


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_sharp_plays_the_same_in_any_process(hash_seed):
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", f"from {__name__} import sharps_moves; print(sharps_moves())"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert elsewhere.strip() == str(sharps_moves())


def totals_against_random_players(game, bot, seats, hands):
    bots = [bot] + [at_random] * (seats - 1)
    scores = [play_out(game, bots, number).ended.score for number in range(1, hands + 1)]
    return [sum(column) for column in zip(*scores, strict=True)]


@pytest.mark.parametrize("level", HEURISTIC_LEVELS)
def test_every_level_beats_random_players_at_hearts(level):
    ours, *theirs = totals_against_random_players(HEARTS, hearts_bots.BOTS[level], 4, 24)
    assert ours < min(theirs)


@pytest.mark.parametrize("level", HEURISTIC_LEVELS)
def test_every_level_beats_random_players_at_sheephead(level):
    bot = sheephead_bots.BOTS[level]
    ours, *theirs = totals_against_random_players(SHEEPHEAD, bot, 5, 60)
    assert ours > max(theirs)
