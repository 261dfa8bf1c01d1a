"""What can be held without building. `dev/windows/check.py` tries the build itself."""

import subprocess
import sys
from contextlib import closing
from importlib.metadata import PathDistribution, distribution
from random import Random

import platformdirs
import pytest

from audiogame import cli, playing
from audiogame.ai.worker import SearchWorker
from audiogame.cli import GAMES
from audiogame.speech.voices import pyttsx
from audiogame.storage.files import Home
from audiogame.storage.lock import Lock
from dev.windows import contents, copyleft, launcher, licensing
from tests.ai import fake_search
from tests.processes import ROOT, until


@pytest.fixture
def children(monkeypatch):
    """Starts each child as the build does, through the launcher, and lists their arguments."""
    started, start = [], subprocess.Popen

    def through_the_launcher(command, **how):
        started.append([str(word) for word in command[1:]])
        return start([command[0], "-m", launcher.__name__, *command[1:]], cwd=ROOT, **how)

    monkeypatch.setattr(subprocess, "Popen", through_the_launcher)
    return started


def test_experts_worker_answers_through_the_launcher(children):
    with closing(SearchWorker(fake_search.__name__)) as worker:
        worker.start()
        worker.ask(fake_search.asking_for(fake_search.first_draw), 1)
        assert until(worker.answer) == fake_search.first_draw(Random(1))
    assert launcher.child_module(children[0])[0] in contents.modules()


def test_the_system_voices_child_is_a_module_of_the_build(children):
    pyttsx.PyttsxProcess().end()
    assert launcher.child_module(children[-1])[0] in contents.modules()


@pytest.mark.parametrize("line", ["", "hearts", "-P", "-P -m http.server", "-P elsewhere.py"])
def test_nothing_else_is_run_as_a_child(line):
    assert launcher.child_module(line.split()) is None


@pytest.fixture
def from_an_icon(monkeypatch, tmp_path):
    """Returns the status, and the dialogs that were shown."""
    dialogs = []
    monkeypatch.setattr(launcher, "show", dialogs.append)
    monkeypatch.setenv("AUDIOGAME_HOME", str(tmp_path))

    def start(line):
        for stream in ("stdin", "stdout", "stderr"):
            monkeypatch.setattr(sys, stream, None)
        return launcher.main(line.split()), dialogs

    return start


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [("poker", 2, "poker"), ("--text", 2, launcher.CONSOLE), ("replay lost", 1, "lost")],
)
def test_with_no_console_a_failure_is_one_dialog(from_an_icon, line, status, cause):
    returned, (dialog,) = from_an_icon(line)
    assert returned == status
    assert cause in dialog


@pytest.mark.parametrize("line", ["export", "reset", "--version"])
def test_with_no_console_printing_does_no_harm(from_an_icon, line):
    assert from_an_icon(line) == (0, [])


def test_with_no_console_a_second_copy_says_so_once(from_an_icon, monkeypatch):
    monkeypatch.setattr(playing, "say_aloud", lambda *_: pytest.fail("it was spoken as well"))
    with closing(Lock(Home.find())) as lock:
        lock.claim()
        _status, (dialog,) = from_an_icon("")
    assert dialog.startswith("The game is already running.")


def test_the_console_executable_is_always_text_mode(monkeypatch):
    monkeypatch.setattr(sys, "executable", launcher.CONSOLE)
    monkeypatch.setattr(cli, "play", lambda flags, *_: 0 if "text" in flags else 9)
    assert (launcher.main([]), launcher.main(["hearts"])) == (0, 0)


def test_the_searches_and_the_sounds_are_collected():
    assert {game.search for game in GAMES} <= set(contents.AS_SOURCE) & set(contents.modules())
    assert (str(ROOT / "sounds" / "card.wav"), "audiogame/sounds") in contents.data()


def test_a_licence_is_gathered_for_what_is_bundled_and_nothing_else(tmp_path):
    licensing.gather([platformdirs.__file__], tmp_path)
    (folder,) = (tmp_path / "licences").glob("*-*.*.*")
    assert folder.name.startswith("platformdirs")
    assert "Permission is hereby granted" in next(folder.iterdir()).read_text("utf-8")


def test_each_copyleft_part_that_is_bundled_is_named_with_its_version_and_source(tmp_path):
    shipped = [platformdirs.__file__]
    for name, ending in [("pygame-ce", "freesansbold.ttf"), ("tqdm", "std.py")]:
        shipped += [str(f.locate()) for f in distribution(name).files if f.name == ending]
    licensing.gather(shipped, tmp_path)
    _preface, *notes = (tmp_path / "licences" / copyleft.FILE).read_text("utf-8").split("\n\n")
    pygame, font, tqdm = notes
    assert pygame.startswith(f"pygame-ce {distribution('pygame-ce').version}\n")
    assert pygame.endswith("https://github.com/pygame-community/pygame-ce")
    assert font.startswith("FreeSans Bold")
    assert tqdm.endswith("https://github.com/tqdm/tqdm\n")


def test_a_copyleft_library_with_no_known_source_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: new\nVersion: 1\nLicense-Expression: LGPL-3.0-only\n")
    with pytest.raises(SystemExit, match="new is under a copyleft licence"):
        copyleft.notes(PathDistribution(tmp_path), ["new.py"])
