"""Never lose a game."""

import multiprocessing
import shutil
import sys
import time
from random import Random

import pytest

from audiogame.ai.search import Level
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.storage.store import every_hand
from tests.coach.searches import Fixed
from tests.players import TABLE_IDS, TABLES, Player, staged


def resumed(home, **options):
    return Player(home=home, command="resume", **options)


def position(player):
    return player.view, player.table.standing


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_every_point_of_a_hand_resumes_with_the_same_log(game, players, tmp_path):
    player = Player(game, home=tmp_path, players=players, pace="manual", mode="match")
    while player.table.standing.hands_scored < 1:
        player.move(pick=True)
        later = resumed(tmp_path, pace="manual")
        assert position(later) == position(player)
        assert later.log == player.log
        assert later.press("p") == player.press("p")


def test_the_recap_is_short_and_says_what_is_wanted(tmp_path):
    game = staged(SHEEPHEAD, "QC QH JD 9D AC 7S", blind="TC JS")
    Player(game, home=tmp_path).press("y y")
    assert resumed(tmp_path).said == (
        "Resumed. Sheephead, quick hand. You picked. You are alone. "
        "Trump: queen of clubs, queen of hearts, jack of spades, "
        "jack of diamonds, 9 of diamonds. Clubs: ace, 10. Spades: the 7. Bury two. "
        "On queen of clubs, trump, 3 points."
    )


def listed(player):
    player.choose("unfinished")
    return [control.label for control in player.screen.entries()]


@pytest.mark.parametrize("mode", ["quick", "match", "teaching"])
def test_a_new_game_keeps_one_in_which_the_player_has_moved_and_says_so(mode, tmp_path):
    Player(HEARTS, home=tmp_path, mode=mode, seed="untouched")
    first = Player(HEARTS, home=tmp_path, mode=mode)
    assert "is kept" not in first.said
    first.play_until(lambda: len(first.view.board.taken) == 12)
    assert "Your earlier game is kept" in Player(HEARTS, home=tmp_path, mode=mode).said
    player = Player(home=tmp_path)
    _new, kept, *_buttons = listed(player)
    assert kept.endswith("12 tricks played, against Steady")
    player.press("down enter")
    assert player.view == first.view


def test_replaying_a_deal_keeps_the_teaching_game(tmp_path):
    Player(HEARTS, home=tmp_path, mode="teaching").move()
    player = Player(HEARTS, home=tmp_path, worker_for=Fixed()).finish_hand()
    assert "Your earlier game is kept" in player.choose("review replay")
    assert [left.saved.mode for left in player.archive.unfinished.all()] == ["teaching"] * 2


@pytest.mark.parametrize(("answer", "count"), [("resume", 1), ("keep", 2), ("replace", 1)])
def test_the_menu_asks_what_to_do_with_an_unfinished_game(answer, count, tmp_path):
    Player(SHEEPHEAD, home=tmp_path, mode="match").move()
    player = Player(home=tmp_path)
    assert player.choose("sheephead start").endswith("Resume it, 1 of 4")
    player.choose(answer)
    assert len(Player(home=tmp_path).archive.unfinished.all()) == count
    assert (player.table.setup.key == "walnut") == (answer == "resume")


def test_the_list_gives_the_score_after_a_hand_that_was_left_at_its_summary(tmp_path):
    player = Player(HEARTS, home=tmp_path, mode="match", seed="oak").finish_hand()
    score = player.table.standing.totals[0]
    assert score
    assert f"Resume Hearts, match to 100, after hand 1, your score {score}," in (
        Player(home=tmp_path).said
    )


def test_one_game_or_all_can_be_removed_but_not_todays_daily_nor_a_finished_hand(tmp_path):
    for mode in ("daily", "match", "match", "match"):
        Player(HEARTS, home=tmp_path, mode=mode).finish_hand()
    player = Player(home=tmp_path)
    assert len(listed(player)) == 4 + 2
    player.choose("remove")
    assert player.press("enter").endswith("for good? Keep it, 1 of 2")
    player.choose("yes")
    assert player.choose("clear").startswith("Remove 2 unfinished games, for good?")
    player.choose("yes")
    assert "can only be paused" in player.choose("clear")
    (left,) = Player(home=tmp_path).archive.unfinished.all()
    assert left.saved.mode == "daily"
    assert len(list(every_hand(player.home.games))) == 4


def test_a_finished_hand_is_offered_again_only_if_the_game_was_cut_off(tmp_path):
    summary = Player(HEARTS, home=tmp_path).finish_hand().log[-1]
    player = resumed(tmp_path)
    assert summary in player.said
    player.app.close()
    assert resumed(tmp_path).said.startswith("There is no unfinished game.")


def play_for_ever(home, pipe):
    """Resume the match, and report each move once it has been announced."""
    player = resumed(home, pace="manual")
    player.screen.marks.clear()  # They come back too, and a move here starts with none.
    pipe.send("ready")
    while True:
        player.move(pick=True)
        pipe.send("moved")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="starting 200 processes needs a fork server")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_killed_at_100_random_points_a_game_resumes_and_records_each_hand_once(game, tmp_path):
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    rng, home, kills, finished = Random(3), tmp_path / "killed", 0, 0
    while kills < 100:
        # The twin is the same game, copied at its start and never killed.
        Player(game, home=home, mode="match", pace="manual", seed=None)
        twin = resumed(shutil.copytree(home, tmp_path / f"twin {kills}"), pace="manual")
        while kills < 100 and not near_its_end(twin):
            ours, theirs = processes.Pipe(duplex=False)
            child = processes.Process(target=play_for_ever, args=(home, theirs))
            child.start()
            theirs.close()
            announced = rng.randrange(8)
            for _ in range(1 + announced):
                ours.recv()
            time.sleep(rng.random() * 0.01)
            child.kill()
            child.join()
            kills += 1
            announced += len(list(drained(ours)))

            found = resumed(home, pace="manual")
            for _ in range(announced):
                twin.move(pick=True)
            if position(found) != position(twin):  # Saved, but killed before it was announced.
                twin.move(pick=True)
            assert position(found) == position(twin)
            assert list(every_hand(found.home.games)) == list(every_hand(twin.home.games))
            recorded = found.archive.store.tallies(game.name)[Level.STEADY]["hands"]
            assert recorded == finished + found.table.standing.hands_scored
        finished += twin.table.standing.hands_scored
    assert finished >= 3


def near_its_end(player):
    """A side at Spades can fall to the floor in its second hand."""
    standing = player.table.standing
    return max(standing.totals) > 70 or bool(standing.teams and standing.hands_scored)


def drained(pipe):
    while True:
        try:
            yield pipe.recv()
        except EOFError:
            return
