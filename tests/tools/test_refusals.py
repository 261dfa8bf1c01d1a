"""When the system refuses a process or a thread, that is the cause that is given."""

import errno
import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest

from audiogame.ai.worker import MOST_RESTARTS, SearchWorker
from audiogame.cli import HEARTS
from audiogame.frontends.desktop import SystemDesktop
from audiogame.tools.doctor.checks import check_expert
from audiogame.tools.doctor.relay import check_relay
from audiogame.ui import copying
from tests.ai import fake_search
from tests.players import Player
from tests.processes import ROOT, until

resource = pytest.importorskip("resource")
TOO_MANY = os.strerror(errno.EMFILE)


@contextmanager
def no_more_files():
    """A real refusal, which binds root too: a child needs pipes."""
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
    try:
        yield TOO_MANY
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@contextmanager
def no_more_threads():
    """A real refusal too: no machine has room for such a stack."""
    before = threading.stack_size(2**60)
    try:
        yield "can't start new thread"
    finally:
        threading.stack_size(before)


either_refusal = pytest.mark.parametrize("refusing", [no_more_files, no_more_threads])


@either_refusal
def test_the_doctor_names_it_for_expert_which_works_once_it_has_passed(refusing):
    with closing(SearchWorker(fake_search.__name__)) as worker:
        with refusing() as cause:
            for _ in range(MOST_RESTARTS + 2):
                worker.replace()
            finding = check_expert("Hearts", worker)
        assert f"The system refused to start its process: {cause}." in finding.words
        assert "numba" not in finding.words + finding.detail
        worker.start()
        assert until(lambda: worker.ready)


@either_refusal
def test_the_doctor_names_it_for_the_network(refusing):
    with refusing() as cause:
        finding = check_relay("none")
    assert f"refused to start the process that uses the network: {cause}." in finding.words
    assert not finding.detail


def test_the_table_names_it_when_sharp_stands_in():
    class Refused(SearchWorker):
        def start(self):
            with no_more_files():
                super().start()

    player = Player(HEARTS, typed=True, level="expert", worker_for=Refused)
    player.type("pass 1 2 3")
    heard = " ".join(message.speech for message in player.heard)
    assert f"Sharp stands in. The system refused to start its process: {TOO_MANY}." in heard


def test_the_clipboard_names_it(monkeypatch):
    listener = Player().listener
    listener.desktop = SystemDesktop()
    monkeypatch.setattr(shutil, "which", lambda name: name == "xsel")
    with no_more_files():
        said = copying.copy(listener, "text").speech
    assert said == f"Not copied. The system refused to start xsel: {TOO_MANY}."


def test_the_arena_names_it_in_one_line():
    words = ["arena", "hearts", "--bot", "sharp", "--against", "casual", "--jobs", "20"]
    done = subprocess.run(
        [sys.executable, "-m", "audiogame", *words],
        cwd=ROOT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16)),
    )
    line = f"audiogame: the system refused to start a job: {TOO_MANY}; try fewer --jobs\n"
    assert (done.returncode, done.stderr) == (1, line)
