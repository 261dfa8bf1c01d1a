"""Expert at the table: keys never wait for it, and the game outlives it."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random

import pytest

from audiogame.ai.search import Evaluation, WorkerLostError, best, load_search
from audiogame.ai.worker import SearchWorker
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.narration.message import Kind
from audiogame.storage.store import every_hand
from audiogame.table.opponents import PATIENCE
from tests.players import Broken, NeverReady, Player, staged
from tests.rig import wait_for


class Held(NeverReady):
    """A worker that answers, with the last legal move, only when the test lets it.

    It never answers the coach.
    """

    ready, answering, lost = True, False, False

    def __init__(self):
        self.asked, self.standings = [], []

    def ask(self, view, _seed, standing):
        self.is_for_the_coach = standing is None
        if not self.is_for_the_coach:
            self.asked.append(view)
            self.standings.append(standing)

    def answer(self):
        if self.lost:
            raise WorkerLostError
        if self.is_for_the_coach:
            return None
        prompt = self.asked[-1].prompt
        return {prompt.legal[-prompt.count :]: Evaluation(0.0)} if self.answering else None


class Slow(Held):
    """Answers at every fifth look."""

    def __init__(self, _search):
        super().__init__()
        self.looks = count(1)

    def answer(self):
        self.answering = next(self.looks) % 5 == 0
        return super().answer()


def seated(game, **options):
    worker = Held()
    return Player(game, level="expert", worker_for=lambda _search: worker, **options), worker


def stand_ins(player):
    (record,) = every_hand(player.home.games)
    return record.get("stand_ins", [])


def test_keys_answer_while_expert_thinks_and_the_run_is_still_one_message():
    player, worker = seated(HEARTS)
    assert player.move().startswith("You pass the")
    assert [message.kind for message in player.last] == [Kind.REPLY]
    assert player.press("h").startswith("Clubs:")
    assert player.press("n") == "Thinking."
    assert player.press("1 1 enter").startswith("Not your turn.")
    worker.answering = True
    said = player.wait(0.1)
    assert [message.kind for message in player.last] == [Kind.NEWS]
    assert said.startswith("Otto gives you")
    assert player.focus in player.view.prompt.legal


@pytest.mark.parametrize("pace", ["instant", "2", "manual"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_expert_is_asked_only_with_its_own_seats_view(game, pace):
    player, worker = seated(game, pace=pace)
    worker.answering = True
    assert stand_ins(player.finish_hand()) == []
    assert {view.seat for view in worker.asked} == set(player.view.others)
    assert all(view.turn.seat == view.seat for view in worker.asked)


def test_expert_is_told_the_totals_of_the_match():
    player, worker = seated(HEARTS, mode="match")
    worker.answering = True
    score = player.finish_hand().view.ended.score
    player.press("n")
    player.finish_hand()
    assert {standing.totals for standing in worker.standings} == {(0, 0, 0, 0), score}


def test_expert_thinks_during_the_pause_and_n_is_not_forgotten():
    player, worker = seated(SHEEPHEAD, pace="manual")
    player.press("x x")
    assert len(worker.asked) == 1
    assert player.press("n") == "Thinking."
    worker.answering = True
    assert player.wait(0.1) == "Ben passes."
    assert player.wait(60) == ""


def test_until_expert_is_ready_the_table_says_so_and_waits():
    player, worker = seated(SHEEPHEAD)
    worker.ready = False
    assert player.press("x x").endswith("Waiting for Expert.")
    assert player.wait(5) == ""
    assert player.wait(2).startswith("Expert is still getting ready.")
    assert player.press("n").startswith("Expert is still getting ready.")
    assert player.press("h").startswith("Trump:")
    player.wait(120)
    worker.ready = True
    player.wait(PATIENCE - 1)
    worker.answering = True
    assert "Ben p" in player.wait(0.1)
    assert stand_ins(player.finish_hand()) == []


def test_a_hand_with_a_stand_in_is_told_and_kept_out_of_experts_figures():
    player = Player(
        SHEEPHEAD, level="expert", worker_for=Broken, mode="match", seed=None
    ).finish_hand()
    assert sum("Sharp stands in" in message.speech for message in player.heard) == 1
    assert stand_ins(player)
    player.press("e tab enter escape n")
    assert f"Sharp stood in for Expert on {len(stand_ins(player))} moves." in player.desk.copied[0]
    player.finish_hand()
    assert sum("Sharp stands in" in message.speech for message in player.heard) == 2
    player.choose("menu leave resume menu end yes")
    assert not any(player.archive.store.tallies("sheephead").values())


@pytest.mark.parametrize("fate", ["dies", "hangs"])
def test_a_lost_worker_is_replaced_once_before_sharp_takes_its_move(fate):
    player, worker = seated(staged(SHEEPHEAD), pace="manual")
    player.press("x x n")
    worker.lost = fate == "dies"
    assert worker.lost or player.wait(PATIENCE) == ""
    assert "Ben p" in player.wait(0.1 if worker.lost else PATIENCE)
    assert worker.asked[0] is worker.asked[1]
    worker.lost, worker.answering = False, True
    assert stand_ins(player.finish_hand()) == [1]


def test_a_game_left_while_expert_thinks_resumes(tmp_path):
    player, _worker = seated(HEARTS, home=tmp_path)
    player.move()
    later = Player(home=tmp_path, command="resume", worker_for=Broken)
    assert later.view == player.view
    assert "Otto gives you" in later.wait(0)


def test_piped_moves_wait_for_expert(tmp_path):
    program = (
        "import sys; from audiogame import cli, playing; from tests.ui.test_expert import Slow\n"
        "playing.Workers.worker_for = Slow\n"
        "cli.main(['hearts', '--text', '--level', 'expert'])"
    )
    env = os.environ | {"AUDIOGAME_HOME": str(tmp_path)}
    command, root = [sys.executable, "-c", program], Path(__file__).parents[2]
    out = subprocess.check_output(command, input="pass 1 2 3\nw\n", env=env, cwd=root, text=True)
    assert "Trick 1 of 13. Your" in out.splitlines()[-1]


@pytest.mark.timeout(400)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_real_worker_plays_the_searchs_moves_and_is_replaced_when_killed(game):
    search, asked = load_search(game.search), []

    class Watched(SearchWorker):
        def ask(self, view, seed, standing):
            super().ask(view, seed, standing)
            asked.extend([(view, seed)] if standing else [])

    worker = Watched(game.search)
    player = Player(game, level="expert", worker_for=lambda _search: worker)

    def play_until(done):
        while not done():
            player.move()
            wait_for(lambda: player.wait(0) is None or not player.table.running, "Expert", 100)

    try:
        wait_for(lambda: worker.ready, "the worker to warm up", seconds=200)
        play_until(lambda: player.view.ended)
        assert stand_ins(player) == []
        plays = [(v, seed) for v, seed in asked if v.prompt.phase == "play"][:5]
        assert plays
        for view, seed in plays:
            assert best(search(view, Random(seed))) == (
                player.view.board.cards[len(view.board.plays)],
            )

        worker._child._process.kill()
        wait_for(lambda: not worker.ready, "the worker to die")
        player.press("n")
        play_until(lambda: player.view.board.taken)
        assert (worker.ready, player.table.own_host.stand_ins) == (True, ())
    finally:
        player.app.close()
    assert not worker.ready


@pytest.mark.parametrize("level", ["casual", "steady", "sharp", "expert"])
def test_the_games_own_process_never_imports_numba(level, tmp_path):
    program = (
        "import sys; from audiogame.cli import main\n"
        f"assert main(['hearts', '--text', '--level', '{level}']) == 0\n"
        "assert not {'numba', 'numpy', 'pygame'} & set(sys.modules)"
    )
    env = os.environ | {"AUDIOGAME_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", program], input=b"pass 1 2 3\n", env=env, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"You pass the" in done.stdout
