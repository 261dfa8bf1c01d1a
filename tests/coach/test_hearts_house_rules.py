"""The coach, the lessons and How to play follow the house rules of Hearts."""

from random import Random

import pytest
from msgspec.structs import replace

from audiogame.ai.search import for_the_coach
from audiogame.cli import GAMES, HEARTS
from audiogame.coach import lessons
from audiogame.coach.advice import Advice
from audiogame.narration.message import as_text
from audiogame.narration.scene import Style
from tests.coach.test_lessons import answer, begin
from tests.games.scenes import hearts_scene
from tests.hands import start
from tests.players import Player, staged


def test_a_hint_says_what_the_jack_gains():
    view = hearts_scene(
        "3C 4C 5C 2D 3D AD 2H 3H 4H 2S 3S 4S", "2C AC KC QC / JD KH 5D", jack_of_diamonds=True
    )
    view = replace(view, turns=start(HEARTS, number=4).turns)
    found = for_the_coach(HEARTS.search, view, Random(0), 0.1)
    advice = Advice(HEARTS.coach, HEARTS.narrator_of_one_hand(view, Style()), found)
    assert advice.hint().speech == (
        "Play the ace of diamonds. You want the jack of diamonds. "
        "It is sure to win, and the jack of diamonds scores minus 10."
    )
    assert "chance of the jack of diamonds from 0 to 100 percent." in advice.in_full().speech


def test_teaching_explains_the_rules_in_force():
    house = {"jack_of_diamonds": True, "queen_breaks_hearts": True}
    game = staged(HEARTS, "AC KC 2H 3D", "2C", "3C", "4C", plays="2C 3C 4C", number=4)
    player = Player(game, mode="teaching", house=house)
    player.press("i")  # Or the next turn would tell how to get a hint.
    # The first turn is spent on how to play a card. Each later one has room for one rule.
    assert "the jack of diamonds is minus 10" in player.choose("AC")
    assert "until a heart or the queen has been played" in player.choose("KC")


@pytest.mark.parametrize(
    ("rule", "said", "unsaid"),
    [
        ("passing=none", "plays without passing", "The first hand passes left"),
        ("jack_of_diamonds=true", "jack of diamonds scores minus 10", "has no bonus"),
        ("queen_breaks_hearts=true", "or the queen of spades has", "does not break hearts"),
        ("first_trick_points=true", "With no club, you may throw", "no heart and no queen"),
        ("moon=subtract", "scores minus 26", "everyone else scores 26"),
        ("target=150", "reaches 150", "reaches 100"),
    ],
)
def test_how_to_play_follows_each_rule(rule, said, unsaid):
    classic = as_text(HEARTS.help(HEARTS.house({})))
    own = as_text(HEARTS.help(HEARTS.house(HEARTS.given(None, [rule], {}))))
    assert (said in own, unsaid in own) == (True, False)
    assert (said in classic, unsaid in classic) == (False, True)


@pytest.mark.parametrize("counts", [False, True])
def test_a_lesson_closes_with_advice_for_the_players_own_rules(counts):
    [lesson] = (each for each in lessons.load(HEARTS.lessons) if each.name == "hearts.tricks")
    player = begin(HEARTS, lesson)
    player.settings.games["hearts"] = {"jack_of_diamonds": counts}
    for step in lesson.steps:
        answer(player, step)
    assert player.said.startswith("Lesson done.")
    assert ("the jack of diamonds is minus 10" in player.said) == counts
    assert "breaks hearts too" not in player.said


def test_each_exception_in_a_lesson_names_a_real_rule():
    for game in GAMES:
        for lesson in lessons.load(game.lessons):
            for rule, advice in lesson.unless.items():
                assert lesson.exceptions(game.given(None, [rule], game.needed_rules)) == [advice]
