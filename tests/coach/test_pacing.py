"""What Teaching says unasked: the plan, and one new idea at a time."""

import re

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.coach.contract import Rule
from audiogame.engine.events import Asked, Played, Scored, TrickTaken
from tests.coach.searches import Fixed
from tests.coach.small import EARLY, LATE
from tests.coach.test_teaching import taught
from tests.players import Player

pytestmark = pytest.mark.usefixtures("coach_with")
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
FIRST, NEW = f"Your plan. {EARLY.why} {EARLY.aim}", f"New plan. {LATE.why} {LATE.aim}"


def many_rules(scene, event):
    """Three for each kind of event, and three more for the opening decision alone."""
    if isinstance(event, Asked | Played | TrickTaken | Scored):
        is_early = isinstance(event, Asked) and not scene.view.playing
        kind = "AskedEarly" if is_early else type(event).__name__
        kind = "Scored" if isinstance(event, Scored) else kind
        yield from (Rule(f"{kind}{n}", f"Rule {kind} {n}.") for n in range(3))


@each_game
def test_the_plan_comes_after_the_opening_decision_and_again_when_it_changes(game):
    player = Player(game, mode="teaching", worker_for=Fixed())
    for _hand in range(2):
        said, is_playing = [player.said], player.view.playing
        while not player.view.ended:
            said.append(player.move(pick=True))
        planned = [each for each in said if " plan. " in each]
        assert [(FIRST in each, NEW in each) for each in planned] == [(True, False), (False, True)]
        assert (FIRST in said[0]) == is_playing
        player.press("n")


def test_the_question_comes_after_the_plan_and_no_sentence_twice(coach_with):
    coach_with(alarm=lambda scene: LATE.why if scene.view.board.taken else "")
    player, _search = taught()
    player.move()
    assert player.said.count(LATE.why) == 1
    assert player.said.index(LATE.aim) < player.said.index("Your turn")
    assert "plan" not in player.move()
    assert player.said.count(LATE.why) == 1


def test_undo_and_resume_know_which_plan_has_been_heard(tmp_path):
    first = Player(HEARTS, home=tmp_path, mode="teaching", level="sharp")
    assert FIRST in first.move()
    assert NEW in first.move()
    first.press("u")
    assert NEW in first.move()
    first.press("u u")
    assert FIRST in first.move()
    first.app.close()
    assert NEW in Player(home=tmp_path, command="resume").move()


@each_game
@pytest.mark.parametrize("typed", [False, True])
def test_ideas_come_one_at_a_time_and_none_is_starved(coach_with, game, typed):
    coach_with(rules=many_rules)
    player = Player(game, mode="teaching", worker_for=Fixed(), typed=typed)
    assert player.screen.guide.how_to_answer() in player.said
    assert len(player.settings.explained) == 1
    assert len(player.said.split()) <= 52
    assert not re.search("hint|Hint|F1|guarded", player.said)
    assert " plan. " not in player.said
    phases = {player.view.prompt.phase}
    while player.table.standing.hands_scored < 8:
        known, line = len(player.settings.explained), "take" if player.view.prompt else "next"
        player.type(line) if typed else player.press({"take": "ctrl+enter", "next": "n"}[line])
        assert len(player.settings.explained) - known <= 1, player.said
        if (prompt := player.view.prompt) and prompt.phase not in phases:
            phases.add(prompt.phase)
            assert player.screen.guide.how_to_answer() in player.said
    heard = " ".join(message.speech for message in player.heard)
    assert heard.count("For help with a move") == 1
    assert heard.count("for a list of the keys.") == (not typed)
    assert ("Typing next deals the next hand." in heard) == typed
    for kind in ("Asked", "AskedEarly", "Played", "TrickTaken", "Scored"):
        assert [heard.count(f"Rule {kind} {n}.") for n in range(3)] == [1, 1, 1], kind


def test_nobody_is_told_how_to_get_a_hint_after_they_have_had_one():
    player = Player(HEARTS, mode="teaching", worker_for=Fixed())
    player.press("i")
    assert not any("For help with" in each.speech for each in player.finish_hand().heard)


def test_a_rule_that_had_no_room_comes_with_a_hint(coach_with):
    coach_with(rules=many_rules)
    player = Player(SHEEPHEAD, mode="teaching", worker_for=Fixed())
    assert "Rule AskedEarly 0." in player.press("i")


def test_a_rule_is_never_told_again_unless_learn_asks_for_that(coach_with, tmp_path):
    coach_with(rules=lambda _scene, event: [Rule("r", "A rule.")] * isinstance(event, TrickTaken))
    first, _search = taught(home=tmp_path, level="sharp")
    assert "For help with a move" in first.move()
    assert "A rule." in first.move()
    first.app.close()
    player = Player(home=tmp_path, command="resume")
    assert "A rule." not in player.move()
    player.press("escape m enter l enter e enter escape home enter")
    assert "For help with a move" in player.move()
    assert "A rule." in player.move()
