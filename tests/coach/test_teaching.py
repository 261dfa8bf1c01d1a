"""Teaching at the table: the reading, the rules, hints, warnings and undo."""

import re

import pytest

from audiogame.ai.worker import SearchWorker
from audiogame.cli import GAMES, SHEEPHEAD
from audiogame.narration.message import Sound
from audiogame.storage.store import every_hand
from audiogame.ui.table.teaching import PATIENCE
from tests.coach.searches import Fixed, Prompt
from tests.coach.small import EARLY, REASON
from tests.players import Player
from tests.rig import wait_for
from tests.ui.scenes import asked_to_pick, following_clubs, passing

pytestmark = pytest.mark.usefixtures("coach_with")
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def taught(scene=following_clubs, step=5.0, search=None, **options):
    search = search or Fixed(step)
    return scene(mode="teaching", worker_for=search, **options), search


def test_the_table_is_read_out_on_your_turn():
    player, _search = taught()
    assert (
        "Your turn, clubs led. The trick has no points. After you: Ben and Cleo. "
        "You may play the 3, 9 or king of clubs."
    ) in player.said


def test_playable_cards_are_marked_in_teaching_alone():
    player, _search = taught()
    assert player.press("right") == "9 of clubs, playable, 2 of 13"
    assert player.last[0].braille == "9C* 2/13"
    assert player.press("down") == "2 of diamonds, 4 of 13. Diamonds: 2, 7."
    assert following_clubs().press("right") == "9 of clubs, 2 of 13"


def test_a_hint_names_the_move_and_control_enter_makes_it():
    player, _search = taught()
    assert player.press("end i").startswith(f"Play the 3 of clubs. {EARLY.aim} {REASON}")
    assert player.press("ctrl ctrl+enter").startswith("You play the 3 of clubs.")


def test_shift_i_prices_the_alternatives():
    player, _search = taught(step=-1.5)
    assert player.press("shift+i").endswith("against the other players' average.")
    assert player.press("shift+i").endswith(
        "The alternatives, on average: 9 of clubs, worse by 1.5 points. "
        "3 of clubs, worse by 3 points."
    )


def test_shift_i_prices_the_cards_that_you_have_marked():
    player, _search = taught(passing, step=1.0)
    player.press("1 2 4 shift+i shift+i")
    assert player.press("shift+i").endswith("Your marked cards, worse by 1 point.")


def test_where_no_simple_rule_says_why_the_search_does():
    player, _search = taught(step=-2.0)
    assert player.press("i").startswith(
        "Play the king of clubs. Played out over many possible deals, it does better than the 9"
    )


def test_a_move_that_is_being_checked_is_not_played_behind_a_menu():
    player, search = taught()
    player.settings.warn, search.answering = True, False
    assert player.press("enter") == "Thinking."
    player.press("escape")
    search.answering = True
    player.press("escape")
    player.wait(PATIENCE)
    assert len(player.view.hand) == 13


@pytest.mark.parametrize("key", ["i", "shift+i", "shift+w", "ctrl+enter", "u", "shift+k"])
def test_outside_teaching_there_is_no_coach(key):
    player = following_clubs()
    assert player.press(key) == "Hints are for Teaching, a mode that you can choose for a new game."
    assert len(player.view.hand) == 13


@pytest.mark.parametrize(("keys", "again"), [("right enter", "enter"), ("2 2", "2")])
def test_a_warning_stops_a_costly_move_once(keys, again):
    player, _search = taught()
    player.press("escape w enter escape")
    assert player.press(keys).startswith("Careful: that costs about 5 points on average.")
    assert player.sounds == [Sound.REFUSED]
    assert not player.press(again, after=0.1).startswith("You play")
    assert player.press(again).startswith("You play the 9 of clubs.")


@pytest.mark.parametrize(("warn", "step"), [(False, 5.0), (True, 1.0)])
def test_there_is_no_warning_unless_asked_for_and_earned(warn, step):
    player, _search = taught(step=step)
    player.settings.warn = warn
    assert player.press("right enter").startswith("You play the 9 of clubs.")


@each_game
@pytest.mark.parametrize("pace", ["instant", "manual"])
def test_undo_goes_back_through_every_decision_and_the_last_card(game, pace):
    player, asked = Player(game, mode="teaching", pace=pace), []
    while not player.view.ended:
        asked += [player.view] if player.view.prompt else []
        player.move(pick=True)
    score = player.table.standing
    for view in reversed(asked):
        player.press("u", after=0.05)
        assert player.view == view
        assert not any(player.table.standing.totals)
    assert player.press("u") == "You have made no move in this hand."
    assert player.finish_hand(pick=True).table.standing == score
    assert player.table.count_hands() == 1


def test_undoing_a_pick_gives_the_blind_back():
    player, _search = taught(asked_to_pick)
    player.press("i y y")
    assert player.press("u") == "Pick undone. Pick or pass? On Pass."
    assert len(player.view.hand) == 6


@each_game
def test_teaching_resumes_where_undo_left_it_and_records_nothing(game, tmp_path):
    player = Player(game, home=tmp_path, mode="teaching", seed=None).finish_hand(pick=True)
    player.press("n")
    player.finish_hand(pick=True).press("u")
    left = (player.view, player.table.standing)
    player.app.close()
    later = Player(home=tmp_path, command="resume")
    assert (later.view, later.table.standing) == left
    assert later.finish_hand().table.count_hands() == 2
    later.choose("menu end yes leave")
    assert not list(every_hand(later.home.games))
    later.choose("record")
    assert later.press("down") == "No hands recorded yet."


@each_game
def test_the_buttons_alone_reach_the_coach(game):
    player = Player(game, mode="teaching", worker_for=Prompt)
    hint, before = player.choose("hint"), player.view
    assert player.choose("why").startswith(hint.partition(".")[0])
    player.choose("take")
    assert player.view != before
    player.choose("undo")
    assert player.view == before


@each_game
def test_text_mode_coaches_in_the_same_words(game):
    typist, player = (
        Player(game, mode="teaching", worker_for=Prompt, typed=t) for t in (True, False)
    )
    for each in (typist, player):  # A tip names keys, or words to type.
        each.settings.explained += ("typed.undo", "keys.undo", "keys.help")
    while not player.view.ended:
        # With keys, the hint may also move the focus, and say so.
        assert typist.type("why") == re.sub(r" On Bid \w+\.$", "", player.press("shift+i"))
        typist.type("take", "undo", "take")
        player.press("ctrl+enter u ctrl+enter")
    assert typist.log == player.log


def test_one_real_worker_serves_expert_and_the_coach():
    workers = []

    def worker_for(search):
        workers.append(SearchWorker(search))
        return workers[-1]

    player = Player(SHEEPHEAD, mode="teaching", level="expert", worker_for=worker_for)
    try:
        assert player.press("shift+i", after=0).startswith("By rule of thumb:")
        wait_for(lambda: workers[0].ready, "the search", 150)
        searched = 0
        while not player.view.ended:
            player.press("shift+i")
            wait_for(lambda: player.wait(0) is None or not player.app.thinking, "the hint")
            player.press("shift+i")
            searched += "The alternatives" in player.said
            player.press("ctrl+enter")
            wait_for(lambda: player.wait(0) is None or not player.app.thinking, "the next turn")
        assert searched
        assert (len(workers), player.table.own_host.stand_ins) == (1, ())
    finally:
        player.app.close()
