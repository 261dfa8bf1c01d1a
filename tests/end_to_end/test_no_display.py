"""With no window, the game speaks and takes typed moves, unless something else would speak."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest

from audiogame.frontends.desktop import SystemDesktop
from audiogame.speech import screen_readers
from tests.processes import children, on_linux
from tests.rig import end, wait_for
from tests.speech.listening import loud

pytestmark = on_linux
OPENING = "There is no display, so this is text mode."
DESKTOP = (
    "DISPLAY",
    "SDL_VIDEODRIVER",
    "XDG_RUNTIME_DIR",
    "SSH_CONNECTION",
    "SSH_CLIENT",
    "SSH_TTY",
)


@contextmanager
def in_a_terminal(env, folder, *words, **more):
    env = {name: value for name, value in env.items() if name not in DESKTOP}
    env |= {"AUDIOGAME_HOME": str(folder), **more}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "audiogame", *words]
    with subprocess.Popen(command, env=env, text=True, bufsize=1, **pipes) as game:
        try:
            yield game
        finally:
            end(game)


@pytest.mark.parametrize("how", [{}, {"SDL_VIDEODRIVER": "dummy"}], ids=str)
def test_it_speaks_sounds_its_cues_and_takes_typed_moves(rig, tmp_path, how):
    earlier = len(rig.said())
    with (
        rig.record() as sink,
        in_a_terminal(rig.env, tmp_path, "hearts", "--seed", "a", **how) as game,
    ):
        wait_for(lambda: OPENING in rig.said()[earlier:], "the opening")
        game.stdin.write("pass 1 2 3\n")
        wait_for(lambda: any(line.startswith("You p") for line in rig.said()[earlier:]), "a move")
        for position in range(1, 14):
            game.stdin.write(f"{position}\n")
            sink.run_on(0.7)
            # Speech is the same in both ears, so whatever differs is a cue from a seat.
            if cued := np.diff(sink.samples).any():
                break
        assert cued
        out, errors = game.communicate()
    assert (game.returncode, errors, out.count(OPENING)) == (0, "", 1)


@pytest.mark.parametrize(("words", "how"), [(["--text"], {}), ([], {"SSH_CONNECTION": "set"})])
def test_text_mode_by_name_or_over_ssh_is_silent(rig, tmp_path, words, how):
    earlier = len(rig.said())
    with in_a_terminal(rig.env, tmp_path, *words, **how) as game:
        assert "Main menu.\n" in (game.stdout.readline(), game.stdout.readline())
        assert children(game.pid, "mixer") == []
        assert game.communicate("1\n")[1] == ""
    assert rig.said()[earlier:] == []


def test_a_display_that_does_not_answer_leaves_no_stray_line(tmp_path):
    with in_a_terminal(os.environ, tmp_path, "--voice", "print", DISPLAY="unix:64999") as game:
        out, errors = game.communicate("")
    assert (out.startswith("No window opens, so this is text mode. The display "), errors) == (
        True,
        "",
    )


def test_with_no_voice_either_each_line_is_printed_once(tmp_path):
    with in_a_terminal(os.environ, tmp_path, PATH="", SDL_AUDIODRIVER="none") as game:
        out, errors = game.communicate("")
    assert out.startswith(f"{OPENING}\nMain menu.\n1. Hearts\n")
    assert out.count("Main menu") == 1
    assert "XDG" not in errors


@pytest.mark.parametrize(
    ("command", "synth", "speaks"),
    [
        ("/usr/bin/espeakup --default-voice=en", "soft", True),
        ("/usr/bin/python3 /usr/bin/fenrir", "", True),
        ("/sbin/brltty -n -s es", "", True),
        ("/sbin/brltty -n", "none", False),
        ("less fenrir", "soft", False),
        ("bash", "ltlk", True),
    ],
)
def test_a_console_screen_reader_counts_only_if_it_speaks(
    command, synth, speaks, tmp_path, monkeypatch
):
    (tmp_path / "7").mkdir()
    (tmp_path / "7" / "cmdline").write_text(command.replace(" ", "\0") + "\0")
    if synth:
        (tmp_path / "synth").write_text(f"{synth}\n")
    for name in ("PROCESSES", "SPEAKUP", "BRLTTY_SETTINGS"):
        monkeypatch.setattr(screen_readers, name, tmp_path)
    assert screen_readers.terminal_is_read_aloud() == speaks


@pytest.mark.parametrize("voice", ["speechd", "espeak"])
def test_at_a_timed_pace_each_play_is_told_into_silence(rig, tmp_path, voice):
    words = ("hearts", "--seed", "a", "--pace", "2", "--no-sounds", "--voice", voice)
    (tmp_path / "settings.json").write_text('{"voice_rate": 1}')
    with rig.record() as sink, in_a_terminal(rig.env, tmp_path, *words) as game:
        game.stdin.write("pass 1 2 3\n")
        for line in game.stdout:
            if "2 of clubs." in line and "leads" in line:
                break
        # Long after the pace's seconds, the pass and the new hand have only just been said.
        now = len(sink.samples) // 441
        time.sleep(0.1)
        heard = loud(sink)[:now]
    assert heard[-200:-80].any()
    assert not heard[-50:-10].any()


def test_clip_gets_no_byte_order_mark(tmp_path, monkeypatch):
    (clip := tmp_path / "clip").write_text(f"#!/bin/sh\n{shutil.which('cat')} > {tmp_path}/got\n")
    clip.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert SystemDesktop().copy("Zoë")
    assert (tmp_path / "got").read_bytes() == b"Z\0o\0\xeb\0"
