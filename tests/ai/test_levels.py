import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from audiogame.ai.ranking import RankedMove, decisive, overlooking, ranked, wavering
from audiogame.ai.search import Level
from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.games.hearts import bots as hearts_bots
from audiogame.games.sheephead import bots as sheephead_bots
from dev.benchmarks import habits
from tests.games.scenes import all_choices, at_random, play_out, sheephead_scene

HEURISTIC_LEVELS = [Level.CASUAL, Level.STEADY, Level.SHARP]
LEAD = sheephead_scene("QH JS 8D KC 7S 8H", picker=2)


def ranking_of(**merits):
    return lambda _view: ranked(
        RankedMove((name,), {"worth": merit}) for name, merit in merits.items()
    )


def test_a_decisive_bot_takes_its_first_choice_whatever_the_rng():
    assert all_choices(decisive(ranking_of(good=1, best=2)), LEAD) == {"best"}


def test_a_wavering_bot_takes_its_first_or_second_choice_and_never_its_third():
    bot = wavering(ranking_of(best=3, good=2, fair=1), how_often=0.3, within=5)
    assert all_choices(bot, LEAD) == {"best", "good"}


def test_a_blunder_is_nobodys_second_choice():
    bot = wavering(ranking_of(best=3, blunder=-10), how_often=1, within=5)
    assert all_choices(bot, LEAD) == {"best"}


def test_a_move_that_comes_to_the_same_is_not_a_second_choice():
    bot = wavering(ranking_of(best=3, same=3, good=2), how_often=1, within=5)
    assert all_choices(bot, LEAD) == {"good"}


def test_nobody_wavers_in_following_to_a_trick():
    bot = wavering(ranking_of(best=3, good=2), how_often=1, within=5)
    assert all_choices(bot, sheephead_scene("QH JS 8D KC 7S 8H", "9D", picker=2)) == {"best"}


def test_a_reason_that_is_overlooked_does_not_count():
    ranking = ranked(
        [RankedMove(("plan",), {"now": 1, "later": 5}), RankedMove(("grab",), {"now": 2})]
    )
    assert [move.choice for move in overlooking(ranking, {"later"})] == [("grab",), ("plan",)]


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD], ids=lambda game: game.name)
def test_steady_keeps_you_guessing_and_sharp_does_not(game):
    views = [view for view, _ in habits.self_play(game, game.bots[Level.SHARP], "guess", 1)]

    def varies(level):
        return any(len({game.bots[level](v, Random(n)) for n in range(6)}) > 1 for v in views)

    assert varies(Level.STEADY)
    assert not varies(Level.SHARP)


@pytest.mark.parametrize("level", HEURISTIC_LEVELS)
@pytest.mark.parametrize(
    ("game", "hands"), [(HEARTS, 20), (SHEEPHEAD, 60)], ids=["hearts", "sheephead"]
)
def test_no_level_has_a_bad_habit(game, hands, level):
    rates = habits.rates(game, habits.self_play(game, game.bots[level], "audit", hands))
    assert len(rates) >= 4
    passed, sound_hands = rates.pop(habits.SOUND_PICK, (0, 0))
    assert passed <= sound_hands / 10
    assert {habit for habit, (shown, _) in rates.items() if shown} <= {habits.LAST_TRUMP}


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD], ids=lambda game: game.name)
def test_a_random_player_has_every_bad_habit(game):
    rates = habits.rates(game, habits.self_play(game, at_random, "audit", 80))
    assert len(rates) == {HEARTS.name: 5, SHEEPHEAD.name: 7}[game.name]
    assert all(shown for shown, _ in rates.values())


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
