import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from typing import ClassVar

import pytest

from audiogame.ai.search import WorkerLostError, is_compiled
from audiogame.ai.worker import MOST_RESTARTS, SearchWorker, Workers, compile_ahead
from tests.ai import fake_search
from tests.ai.fake_search import about_the_process, asking_for, failing, first_draw, held_back
from tests.processes import ROOT, has_ended, on_linux, until

FIRST_DRAW = first_draw(Random(1))


@pytest.fixture
def worker():
    worker = SearchWorker(fake_search.__name__)
    yield worker
    worker.close()


def reply_to(worker, task):
    worker.start()
    worker.ask(asking_for(task), 1)
    return until(worker.answer)


def child_of(worker):
    ((pid, *modules),) = reply_to(worker, about_the_process)
    return {"pid": int(pid), "modules": modules}


def set_thinking(worker, folder):
    worker.start()
    worker.ask(asking_for(held_back, folder), 0)
    until((folder / "begun").exists)


def test_it_answers_with_the_seed_that_it_was_given(worker):
    assert reply_to(worker, first_draw) == FIRST_DRAW
    assert worker.ready


def test_nothing_waits_for_the_warm_up(worker, tmp_path, monkeypatch):
    monkeypatch.setenv("WARM_UP_GATE", str(tmp_path / "gate"))
    worker.start()
    for _ in range(1000):  # Far more than a pipe holds.
        worker.ask(asking_for(first_draw), 1)
    assert (worker.ready, worker.answer()) == (False, None)
    (tmp_path / "gate").touch()
    assert until(worker.answer) == FIRST_DRAW


def test_a_new_question_replaces_one_under_way(worker, tmp_path):
    set_thinking(worker, tmp_path)
    worker.ask(asking_for(first_draw), 1)
    assert worker.answer() is None
    (tmp_path / "go").touch()
    assert until(worker.answer) == FIRST_DRAW


def test_a_search_that_raises_loses_only_that_answer(worker):
    with pytest.raises(WorkerLostError, match="no deal fits"):
        reply_to(worker, failing)
    assert worker.ready
    assert reply_to(worker, first_draw) == FIRST_DRAW


def test_a_child_that_is_killed_is_reported_and_then_replaced(worker, tmp_path):
    pid = child_of(worker)["pid"]
    set_thinking(worker, tmp_path)
    os.kill(pid, signal.SIGTERM)
    with pytest.raises(WorkerLostError):
        until(worker.answer)
    assert not worker.ready
    assert child_of(worker)["pid"] != pid


def test_a_search_that_cannot_load_is_given_up_on(tmp_path, monkeypatch):
    log = tmp_path / "loads"
    (tmp_path / "broken.py").write_text(f"print(1, file=open({str(log)!r}, 'a'))\nraise OSError")
    monkeypatch.syspath_prepend(tmp_path)
    worker = SearchWorker("broken")
    for _ in range(MOST_RESTARTS + 3):
        with pytest.raises(WorkerLostError):
            reply_to(worker, first_draw)
    assert len(log.read_text().split()) == 1 + MOST_RESTARTS


def test_a_child_that_cannot_be_started_is_a_loss(worker, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with pytest.raises(WorkerLostError):
        reply_to(worker, first_draw)


@on_linux
def test_the_child_is_quiet_lowly_and_deaf_to_ctrl_c(worker, capfd):
    child = child_of(worker)
    os.kill(child["pid"], signal.SIGINT)
    assert child_of(worker)["pid"] == child["pid"]
    assert os.getpriority(os.PRIO_PROCESS, child["pid"]) >= min(os.nice(0) + 1, 19)
    assert "pygame" not in child["modules"]
    assert capfd.readouterr() == ("", "")


@on_linux
def test_closing_ends_a_child_in_mid_thought(worker, tmp_path):
    pid = child_of(worker)["pid"]
    set_thinking(worker, tmp_path)
    worker.close()
    assert until(lambda: has_ended(pid))


def be_a_parent(folder):
    worker = SearchWorker(fake_search.__name__)
    pid = child_of(worker)["pid"]
    set_thinking(worker, Path(folder))
    print(pid, flush=True)
    input()


@on_linux
def test_the_child_dies_with_a_parent_that_is_killed(tmp_path):
    code = f"from {__name__} import be_a_parent; be_a_parent({str(tmp_path)!r})"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, **pipes) as parent:
        pid = int(parent.stdout.readline())
        assert not has_ended(pid)
        parent.kill()
    assert until(lambda: has_ended(pid))


def test_a_search_is_compiled_once_in_the_background_and_handed_to_a_table(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("WARM_UP_GATE", str(tmp_path / "gate"))
    name = fake_search.__name__
    with closing(Workers([name])) as workers:
        workers.tend()
        with closing(workers.worker_for(name)) as handed_over:
            assert handed_over.warming_up
        workers.tend()  # The table was left before the compile was done.
        assert not is_compiled(name)
        (tmp_path / "gate").touch()
        until(lambda: workers.tend() or is_compiled(name))
    with closing(Workers([name])) as workers:
        workers.tend()
        assert not workers.worker_for(name).warming_up


class Recorded:
    """Stands in for a search's process, and notes which are running."""

    running: ClassVar = []
    warm, alive = False, True

    def __init__(self, name):
        self.name = name
        self.running.append(name)

    def end(self):
        self.running.remove(self.name)


def test_the_game_at_the_table_is_compiled_first_and_no_other_while_a_search_runs(monkeypatch):
    monkeypatch.setattr("audiogame.ai.worker._SearchProcess", Recorded)
    monkeypatch.setattr("audiogame.ai.worker.is_compiled", lambda _name: False)
    with closing(Workers(["first", "second"])) as workers:
        workers.tend()
        assert Recorded.running == ["first"]
        at_the_table = workers.worker_for("second")
        workers.tend()
        assert Recorded.running == ["second"]
        at_the_table.start()
        monkeypatch.setattr(Recorded, "warm", True)
        workers.tend()
        assert Recorded.running == ["second"]
        at_the_table.close()
        workers.tend()
        assert len(Recorded.running) == 1


def test_compiling_ahead_does_each_search_once_and_says_why_one_fails(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert list(compile_ahead([fake_search.__name__])) == [(fake_search.__name__, None)]
    with monkeypatch.context() as again:
        again.setattr(SearchWorker, "start", lambda _worker: pytest.fail("it was started again"))
        assert list(compile_ahead([fake_search.__name__])) == [(fake_search.__name__, None)]
    ((_name, loss),) = compile_ahead(["tests.processes"])
    assert "warm_up" in loss.words()
