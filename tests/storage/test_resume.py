"""Never lose a game."""

import multiprocessing
import shutil
import sys
import time
from random import Random

import pytest

from audiogame.bots.levels import Level
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.storage.store import every_hand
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
        "Resumed. Sheephead, quick hand. Trump: queen of clubs, queen of hearts, jack of spades, "
        "jack of diamonds, 9 of diamonds. Clubs: ace, 10. Spades: 7. Bury two. "
        "On queen of clubs, trump, 3 points."
    )


def test_each_game_and_mode_keeps_its_own_and_the_menu_offers_the_last(tmp_path):
    for game, mode in [
        (HEARTS, "match"),
        (HEARTS, "quick"),
        (SHEEPHEAD, "quick"),
        (HEARTS, "quick"),
    ]:
        Player(game, home=tmp_path, mode=mode).move()
    player = Player(home=tmp_path)
    assert player.said.startswith("Main menu. Resume Hearts, quick hand")
    player.press("down enter")
    assert [control.label for control in player.screen.entries()] == [
        "Hearts, quick hand",
        "Sheephead, quick hand",
        "Hearts, match to 100",
    ]
    assert player.press("down enter").startswith("Resumed. Sheephead")


def test_a_match_with_a_score_is_never_lost_unasked(tmp_path):
    for seed in ("oak", "elm"):
        Player(HEARTS, home=tmp_path, mode="match", seed=seed).finish_hand().press("n")
    player = Player(HEARTS, home=tmp_path, mode="match")
    assert "Your earlier game is kept" in player.said

    def seeds():
        return [saved.key for saved in player.context.store.unfinished()]

    player.press("escape")
    player.choose("leave unfinished")
    assert "hand 2, your score " in player.press("down")
    player.press("enter 1 2 3 n escape")
    assert seeds() == ["elm", "walnut", "oak"]
    player.choose("leave hearts mode")
    assert player.choose("start").endswith("Resume it, 1 of 3")
    player.choose("replace")
    assert seeds()[1:] == ["oak"]


def test_a_finished_hand_is_offered_again_only_if_the_game_was_cut_off(tmp_path):
    summary = Player(HEARTS, home=tmp_path).finish_hand().log[-1]
    player = resumed(tmp_path)
    assert summary in player.said
    player.app.close()
    assert resumed(tmp_path).said.startswith("There is no unfinished game.")


def play_for_ever(home, pipe):
    """Resume the match, and report each move once it has been announced."""
    player = resumed(home, pace="manual")
    pipe.send("ready")
    while True:
        player.move(pick=True)
        pipe.send("moved")


@pytest.mark.skipif(sys.platform == "win32", reason="starting 200 processes needs a fork server")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_killed_at_100_random_points_a_game_resumes_and_records_each_hand_once(game, tmp_path):
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    luck, home, kills, finished = Random(3), tmp_path / "killed", 0, 0
    while kills < 100:
        # The twin is the same game, copied at its start and never killed.
        Player(game, home=home, mode="match", pace="manual", seed=None)
        twin = resumed(shutil.copytree(home, tmp_path / f"twin {kills}"), pace="manual")
        while kills < 100 and not near_its_end(twin):
            ours, theirs = processes.Pipe(duplex=False)
            child = processes.Process(target=play_for_ever, args=(home, theirs))
            child.start()
            theirs.close()
            announced = luck.randrange(4)
            for _ in range(1 + announced):
                ours.recv()
            time.sleep(luck.random() * 0.01)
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
            recorded = found.context.store.tallies(game.name, Level.STEADY)["hands"]
            assert recorded == finished + found.table.standing.hands_scored
        finished += twin.table.standing.hands_scored
    assert finished >= 3


def near_its_end(player):
    return max(player.table.standing.totals) > 70


def drained(pipe):
    while True:
        try:
            yield pipe.recv()
        except EOFError:
            return
