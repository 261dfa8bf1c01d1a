"""What a hint rests on, "why not?", and an alarm."""

from itertools import islice
from random import Random

import pytest

from audiogame.ai.search import for_the_coach, load_search, seed_of
from audiogame.cli import GAMES, HEARTS
from tests.coach.searches import Prompt
from tests.coach.test_lessons import LESSONS, begin
from tests.coach.test_reasons import is_a_choice, positions
from tests.coach.test_teaching import taught
from tests.coach.truth import Truth
from tests.players import Player
from tests.ui.scenes import asked_to_pick, passing

pytestmark = pytest.mark.usefixtures("coach_with")
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


@each_game
def test_the_outlooks_leave_experts_values_alone_and_agree_with_the_open_cards(game):
    search, last = load_search(game.search), 0
    for position in islice(filter(is_a_choice, positions(game)), 100):
        view = position.views[position.turn.seat]
        found = for_the_coach(game.search, view, Random(seed_of(view)), 0.02)
        alone = search(view, Random(seed_of(view)), 0.02)
        assert [each.value for each in found.values()] == [each.value for each in alone.values()]
        trick = view.board.trick
        if len(trick.plays) < view.board.seats - 1 or view.settled:
            continue
        for move, each in found.items():
            truth, outlook = Truth(position, move), each.outlook
            if not any(card.is_back for card in trick.cards):
                worth = view.pack.points((*trick.cards, *move))
                assert outlook.now + outlook.given == pytest.approx(worth)
            winner = position.after(move).state.board.taken[-1].winning.seat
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


def test_why_not_names_what_is_plainly_wrong(coach_with):
    coach_with(objection=lambda _scene, move: f"The {move[0][0]} is plainly wrong.")
    player, _search = taught(typed=True)
    assert "The 9 is plainly wrong." in player.type("why not 9C")


def test_why_not_says_so_when_a_move_does_as_well():
    player, _search = taught(step=0.01)
    assert player.press("right right shift+w").startswith("It is close: the king of clubs")


def test_a_lesson_answers_why_not_in_its_own_words():
    player = begin(*next(each for each in LESSONS if each[1].name == "hearts.high_cards"))
    assert player.press("shift+w").startswith("No points can fall here")
    assert player.press("right right shift+w") == "That would do well."


def test_an_alarm_is_raised_on_each_turn_while_it_lasts(coach_with):
    coach_with(alarm=lambda scene: "Look out." if len(scene.view.board.taken) in (1, 2) else "")
    player, _search = taught()
    assert [player.move().count("Look out.") for _trick in range(3)] == [1, 1, 0]
