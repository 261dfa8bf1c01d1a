"""What a hint says of the search, "why not?", and the warning of a moon."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

import pytest

from audiogame.ai.search import Level, for_the_coach, load_search, seed_of
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.coach.advice import Advice
from audiogame.engine.tricks import Play
from tests.coach.searches import Prompt
from tests.coach.test_lessons import LESSONS, answer, begin
from tests.coach.test_reasons import decisions
from tests.coach.test_teaching import taught
from tests.coach.truth import Truth
from tests.players import Player, staged
from tests.ui.scenes import asked_to_pick, passing

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def advice_at(name, steps=0):
    """The coach, at a step of a lesson."""
    game, lesson = next(each for each in LESSONS if each[1].name == name)
    player = begin(game, lesson)
    for step in lesson.steps[:steps]:
        answer(player, step)
    found = for_the_coach(game.search, player.view, Random(1), 0.3)
    return Advice(game.coach, player.table.narrator, found)


def test_a_hint_says_what_it_gains_and_how():
    assert re.search(
        r"It gains about \d+ points over the jack of diamonds. It cuts your risk of this trick "
        r"from 100 to 0 percent. The trick would bring you about 13 points.$",
        advice_at("hearts.tricks", 1).hint(("JD",)).speech,
    )
    assert (
        advice_at("sheephead.points", 1)
        .why_not(("TD",))
        .speech.endswith("It keeps about 10 points in this trick from the other side.")
    )
    assert "A pick would win" in advice_at("sheephead.picking").hint().speech


def ben_picks(scripted, view, rng):
    return ("pass",) if view.seat != 1 and not view.prompt.of_cards else scripted(view, rng)


def test_a_hint_speaks_of_the_points_at_stake_and_the_partner_to_come():
    hands = "JD 7H TH 8S 9S KS", "QC QS 7S", "7D", "AH", "KH"
    game = staged(SHEEPHEAD, *hands, blind="8C 7C", plays="pick 8C 7C AH KH", number=4)
    game = replace(game, bots=dict.fromkeys(Level, partial(ben_picks, game.bots[Level.SHARP])))
    player = Player(game, mode="teaching", worker_for=Prompt)
    player.press("x x")
    assert player.view.board.trick.points == 15
    assert "Otto is winning 15 points, but Ben is on your side, and is still to play." in (
        player.press("i")
    )


@each_game
def test_the_outlooks_leave_experts_values_alone_and_agree_with_the_open_cards(game):
    search, last = load_search(game.search), 0
    for position, view, dealt in islice(decisions(game), 100):
        found = for_the_coach(game.search, view, Random(seed_of(view)), 0.02)
        alone = search(view, Random(seed_of(view)), 0.02)
        assert [each.value for each in found.values()] == [each.value for each in alone.values()]
        trick = view.board.trick
        if len(trick.plays) < view.board.seats - 1 or view.settled:
            continue
        for move, each in found.items():
            truth, outlook = Truth(position, move, dealt), each.outlook
            assert outlook.now + outlook.given == pytest.approx(truth.pot + truth.worth(move))
            winner = view.board.with_play(Play(view.seat, move[0])).trick.winning.seat
            if game.teams:
                assert outlook.trick == (winner % 2 == view.seat % 2)
            elif game is HEARTS or truth.picker is None:
                assert outlook.trick == truth.ahead()
            elif view.picker_side:
                assert outlook.trick == ((winner - view.seat) % len(truth.hands) in truth.side())
            last += 1
    assert last > 15


@each_game
def test_the_same_position_always_gets_the_same_hint(game):
    one, other = (Player(game, mode="teaching", worker_for=Prompt) for _ in range(2))
    for player in (one, other):
        player.press("i i i i i i ctrl+enter")
    other.press("u ctrl+enter")
    assert one.press("i i i i") == other.press("i i i i")


@pytest.mark.parametrize("key", ["i", "shift+i", "shift+w"])
@pytest.mark.parametrize("fault", ["cold", "thinking", "lost"])
def test_without_the_search_there_is_a_rule_of_thumb_at_once(fault, key):
    player, search = taught()
    search.ready, search.answering, search.lost = fault != "cold", False, fault == "lost"
    assert player.press(key).startswith("By rule of thumb: Play the king of clubs. Points are")
    search.answering, search.lost = True, False
    assert player.press("ctrl+enter").startswith("You play the king of clubs.")


@pytest.mark.parametrize(
    ("step", "said"), [(5.0, "The coach has found a better move."), (-5.0, "")]
)
def test_the_search_speaks_up_once_if_it_overrules_a_rule_of_thumb(step, said):
    player, search = taught(step=step)
    search.answering = False
    player.press("i")
    search.answering = True
    assert player.wait(0.1).partition(" Press")[0] == said
    assert player.wait(0.1) == ""


def test_a_script_waits_for_a_search_that_is_ready_but_never_for_one_that_is_not():
    player, search = taught(typed=True)
    search.answering = False
    assert player.app.thinking
    search.ready = False
    assert not player.app.thinking


def test_why_not_of_a_card_by_key_by_list_and_by_word():
    said = "The king of clubs is worse by about 10 points. Play the 3 of clubs."
    player, _search = taught()
    assert player.press("shift+w").startswith("That is the coach's choice too.")
    assert said in player.press("right right shift+w")
    assert player.press("right shift+w") == "You must follow clubs."
    assert player.choose("why_not").startswith("Why not which move? 3 of clubs, 1 of 4")
    assert said in player.choose("KC")
    typist, _search = taught(typed=True)
    assert said in typist.type("why not the king of clubs?")
    assert said in typist.type("why not", "3")
    assert typist.type("why not QS") == "You do not hold the queen of spades."
    assert typist.type("why not 3C 9C") == "Name only 1 card."
    assert typist.type("why not zz").startswith("zz is not a card.")


def test_why_not_of_a_pass_of_one_card_in_it_and_of_a_pick():
    player, _search = taught(passing, step=1.0)
    assert player.press("end shift+w").startswith("At best, a choice with the ace of spades is")
    assert "2 of diamonds is worse by about 1 point. Pass the" in player.press("1 2 4 shift+w")
    picker, _search = taught(asked_to_pick, typed=True)
    assert "Passing is worse by about 5 in game score. Pick." in picker.type("why not pass")
    assert picker.type("why not AC") == "Ask about pick or pass."


def test_why_not_names_what_is_plainly_wrong():
    bidder = Player(staged(SPADES, "AS 2S"), mode="teaching", worker_for=Prompt, typed=True)
    assert "The ace of spades always takes a trick" in bidder.type("why not bid nil")
    game = staged(SHEEPHEAD, "QC QS JC AC TC 7H", blind="8S 9S")
    picker = Player(game, mode="teaching", worker_for=Prompt, typed=True)
    assert "It buries 2 of your 3 trump" in picker.type("pick", "why not QC QS")


def test_why_not_says_so_when_a_move_does_as_well():
    player, _search = taught(step=0.01)
    assert player.press("shift+w").startswith("No reason: the 3 of clubs does about as well")


def test_a_lesson_answers_why_not_in_its_own_words():
    player = begin(*next(each for each in LESSONS if each[1].name == "hearts.high_cards"))
    assert player.press("shift+w").startswith("No points can fall here")
    assert player.press("right right shift+w") == "That would do well."


def test_a_moon_in_the_making_is_warned_of_on_each_turn_and_in_every_hand(tmp_path):
    lesson = next(lesson for _game, lesson in LESSONS if lesson.name == "hearts.moon")
    plays = "2C 6C AC AD QS 7D KD 9H 8D QD TH 5D JD JH 9D"
    for _hand in range(2):
        game = staged(HEARTS, *lesson.deals["stop"].hands, plays=plays, number=4)
        player = Player(game, home=tmp_path, mode="teaching", level="sharp")
        said = [player.move() for _trick in range(4)]
        assert "Moon warning" not in said[0] + said[1]
        assert "Moon warning: Ben has all 14 points so far." in said[2]
        assert "Moon warning: Ben has all 15 points so far." in said[3]
        player.app.close()
