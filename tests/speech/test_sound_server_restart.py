"""The real game, while the servers and devices beneath it go and come back."""

import json
import os
import signal

import pytest

from tests.end_to_end.window import running
from tests.processes import children
from tests.rig import Rig, wait_for
from tests.speech.listening import loud
from tests.speech.pipewire import PipeWire
from tests.speech.stands import frozen


@pytest.fixture(scope="module")
def rig():
    """Not the shared one, whose other users expect its servers to stay."""
    rig = Rig()
    try:
        rig.start()
        yield rig
    finally:
        rig.stop()


def is_heard(rig, key, sink=None):
    """One press. A later one would hide a first message that was lost."""
    sink = sink or rig
    with sink.record() as recording:
        wait_for(lambda: len(quiet := loud(recording)) > 30 and not quiet[-30:].any(), "silence")
    with sink.record() as recording:
        rig.xdotool("key", key)
        return wait_for(lambda: loud(recording).any(), f"a sound after {key}")


@pytest.mark.parametrize("voice", ["speechd", "espeak", "print"])
def test_sound_returns_with_the_sound_server(rig, tmp_path, voice):
    """With `print` there are only cues, and with the rest only speech."""
    (tmp_path / "home").mkdir()
    settings = {"voice": voice, "sound_volume": 10 if voice == "print" else 0}
    (tmp_path / "home" / "settings.json").write_text(json.dumps(settings))
    with running(rig, tmp_path, opening=0) as window:
        rig.xdotool("key", "Control_L")
        assert is_heard(rig, "Up")
        rig.xdotool("key", "Control_L")
        for keys_meanwhile in (["Shift_L"], ["Up", "Up", "Control_L"]):
            rig.sound.stop()
            rig.xdotool("key", "--delay", "150", *keys_meanwhile)
            rig.sound.start()
            assert is_heard(rig, "Up")
            rig.xdotool("key", "Control_L")
        assert window.process.poll() is None
        assert "Traceback" not in window.errors()


@pytest.mark.parametrize("voice", ["espeak", "print"])
def test_sound_returns_with_pipewire(rig, tmp_path, voice):
    """SDL's own driver for it never reports that the server has gone."""
    server, quiet = PipeWire(rig), ["--no-sounds"] if voice == "espeak" else []
    env = {**server.address, "SDL_AUDIODRIVER": "pipewire", "PULSE_SERVER": f"unix:{os.devnull}"}
    try:
        server.start()
        with running(rig, tmp_path, "--voice", voice, *quiet, env=env, opening=0) as window:
            rig.xdotool("key", "Control_L")
            assert is_heard(rig, "Up", server)
            rig.xdotool("key", "Control_L")
            (mixer,) = children(window.process.pid, "mixer")
            server.stop()
            server.start()
            if (
                voice == "print"
            ):  # Speech that meets the dead connection is said again. A cue is not.
                wait_for(
                    lambda: mixer not in children(window.process.pid, "mixer"), "the mixer to go"
                )
            assert is_heard(rig, "Up", server)
            assert "Traceback" not in window.errors()
    finally:
        server.stop()


HEARTS = ("hearts", "--voice", "print")


def test_unplugging_the_only_device_is_told_and_the_cues_return_with_it(rig, tmp_path):
    with running(rig, tmp_path, *HEARTS, printed=True) as window:
        for times in (1, 2):
            assert is_heard(rig, "Right")
            rig.sound.unplug()
            try:
                window.press("Right", "Left", "Right")
                wait_for(lambda n=times: "".join(window.heard()).count("no audio") == n, "a word")
                assert window.press("t") == "Play has not begun."
            finally:
                rig.sound.plug_in()
        assert is_heard(rig, "Right")


def test_a_game_started_with_no_device_gains_its_cues_and_its_voice(rig, tmp_path):
    rig.sound.unplug()
    env = {"SPEECHD_ADDRESS": "none", "PATH": ""}
    with running(rig, tmp_path, "--no-sounds", env=env, printed=True) as window:
        rig.sound.plug_in()
        assert window.heard()[0].startswith("Main menu.")
        assert is_heard(rig, "Down")


def test_a_frozen_sound_server_or_a_crashing_mixer_holds_up_no_key(rig, tmp_path):
    with running(rig, tmp_path, *HEARTS, printed=True) as window:
        assert is_heard(rig, "Right")
        with frozen(rig.sound.process):
            window.press("Right", "Left")
            (mixer,) = children(window.process.pid, "mixer")
            os.kill(mixer, signal.SIGSEGV)
            window.press("Right", "Left")
            window.hear("There are no sounds")
            assert window.press("t") == "Play has not begun."
        assert is_heard(rig, "Right")
