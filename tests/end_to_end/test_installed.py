"""Installed as a player would install it, away from the checkout, and played to a score."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from audiogame.cli import GAMES
from audiogame.narration.cards import card_name
from tests.end_to_end.window import running
from tests.players import Player
from tests.rig import require, wait_for

ROOT = Path(__file__).parents[2]

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def from_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A new repository of the files as they are now, committed or not."""
    require("git")
    litter = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "dist")
    copy = shutil.copytree(ROOT, folder / "repository", ignore=litter)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.fixture(scope="module")
def program(rig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run(sys.executable, "-m", "venv", folder / "venv")
    with_no_compiler = ("--no-compile", "--only-binary=:all:")
    run(folder / "venv/bin/pip", "install", *with_no_compiler, from_wheel(folder))
    return [folder / "venv/bin/audiogame"]


def files(folder):
    found = (path for path in folder.rglob("*.*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in found}


def packages(program):
    return next(program[0].parents[1].glob("lib/*/site-packages"))


def test_the_install_has_every_file_that_the_games_read(program):
    """Without its weights, Expert would only give way to Sharp, and a hand would still play."""
    installed = files(packages(program) / "audiogame/games")
    assert "hearts/search/weights.npz" in installed
    assert "sheephead/bots/weights.bin" in installed
    assert installed == files(ROOT / "audiogame/games")


def test_the_install_has_the_page(program):
    page = "audiogame/frontends/browser/page"
    assert "main.js" in files(packages(program) / page)
    assert files(packages(program) / page) == files(ROOT / page)


def test_the_install_has_all_that_a_table_of_friends_needs(program, tmp_path):
    modules = "from audiogame.table.remote.network import child, link, relay"
    run(program[0].with_name("python"), "-I", "-c", modules, cwd=tmp_path)


def test_an_install_from_git_is_the_same_as_one_from_the_wheel(program, tmp_path):
    pip, target = program[0].with_name("pip"), tmp_path / "installed"
    run(pip, "install", "--no-compile", "--no-deps", "--target", target, from_git(tmp_path))
    assert files(target / "audiogame") == files(packages(program) / "audiogame")
    for name in ("METADATA", "entry_points.txt"):
        ours, wheels = (
            next(folder.glob(f"audiogame-*/{name}")) for folder in (target, packages(program))
        )
        assert ours.read_text("utf-8") == wheels.read_text("utf-8")


def loudness(samples):
    return np.abs(samples.astype(int)).max(initial=0)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_whole_hand_through_speech_dispatcher(rig, program, game, tmp_path):
    with (
        rig.record() as sink,
        running(rig, tmp_path, game.name, "--seed", "walnut", program=program) as window,
    ):
        summary = window.play_a_hand()
        heard = window.heard()
        assert window.errors() == ""

    twin = Player(game, seed="walnut", level="steady").finish_hand(pick=True)
    assert heard[0] == twin.heard[0].speech.replace("Sheephead", "Sheep head")
    assert summary == twin.heard[-1].speech
    for card in twin.view.board.cards:
        assert card_name(card) in " ".join(heard)
    # Speech is the same in both ears, so whatever differs between them is a cue from a seat.
    left, right = sink.samples.astype(int).T
    assert loudness(left - right) > 300
    assert np.count_nonzero((left == right) & (np.abs(left) > 5000)) > 1000, "no speech was heard"


def test_a_bare_linux_machine_speaks_with_nothing_but_the_install(rig, program, tmp_path):
    hide_espeak = tmp_path / "sitecustomize.py"
    hide_espeak.write_text(
        "import ctypes\n"
        "load = ctypes.CDLL.__init__\n"
        "def hidden(self, name, *args, **kwargs):\n"
        "    if 'espeak' in str(name) and 'espeakng_loader' not in str(name):\n"
        "        raise OSError(name)\n"
        "    load(self, name, *args, **kwargs)\n"
        "ctypes.CDLL.__init__ = hidden\n"
    )
    bare = {"PATH": "", "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none", "PYTHONPATH": tmp_path}
    with (
        rig.record() as sink,
        running(rig, tmp_path, "--no-sounds", program=program, env=bare, opening=0) as window,
    ):
        wait_for(lambda: loudness(sink.samples) > 5000, "the main menu to be spoken")
        assert "espeakng_loader" in Path(f"/proc/{window.process.pid}/maps").read_text()
        assert window.heard() == []
        assert window.errors() == (tmp_path / "stdout").read_text() == ""
