"""When there is no sound or no voice, the game names only a cause that it knows."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from audiogame.speech import mixer as module
from audiogame.speech.cues import CuePlayer
from audiogame.speech.mixer import Mixer
from audiogame.speech.voices.espeak import Espeak
from audiogame.speech.voices.pyttsx import Pyttsx
from audiogame.speech.voices.say import Say
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.voice import VoiceError
from tests.speech.listening import wait_for_sound
from tests.speech.speaker import speaker

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these voices are not on Windows")
REFUSAL = os.strerror(errno.EAGAIN)


@pytest.fixture
def mixer():
    with closing(Mixer()) as mixer:
        yield mixer


def refuse(*_command, **_how):
    raise OSError(errno.EAGAIN, REFUSAL)


def test_a_refused_process_is_named_and_sound_returns_once_it_is_allowed(mixer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", refuse)
        assert CuePlayer(mixer).trouble == (
            f"There are no sounds. The system would not start the game's sound process ({REFUSAL})."
        )
    assert mixer.open()
    assert CuePlayer(mixer).trouble == ""


@pytest.mark.parametrize("kind", [Espeak, Say, Pyttsx, SpeechDispatcher])
def test_every_voice_names_a_refused_process(kind, mixer, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path_factory.getbasetemp() / 's'}")
    monkeypatch.setattr(shutil, "which", str)
    monkeypatch.setattr(subprocess, "Popen", refuse)
    with pytest.raises(VoiceError, match=rf"The system would not start .* \({REFUSAL}\)"):
        (kind(mixer) if kind in (Espeak, Say) else kind()).prepare()


@pytest.mark.parametrize(
    ("pygame", "patience", "fault"),
    [
        ("raise ImportError", 8, "The game's sound process has stopped."),
        ("import time; time.sleep(60)", 0, "The sound system does not answer."),
    ],
)
def test_a_crash_or_a_hang_is_not_blamed_on_the_device(
    pygame, patience, fault, mixer, monkeypatch, tmp_path
):
    (tmp_path / "pygame.py").write_text(pygame)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(module, "TIMEOUT", patience)
    assert (mixer.open(), mixer.fault()) == (None, fault)


def test_a_stale_address_of_speech_dispatcher_is_named(rig, monkeypatch):
    for name, value in rig.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{rig.folder / 'gone' / 'speechd.sock'}")
    with pytest.raises(VoiceError, match="SPEECHD_ADDRESS names a folder that does not exist"):
        SpeechDispatcher().prepare()


@pytest.mark.parametrize("driver", ["esd", "pipewire"])
def test_a_stale_audio_driver_gives_way_to_one_that_works(rig, driver):
    env = {**rig.env, "SDL_AUDIODRIVER": driver}
    with rig.record() as recording, speaker("espeak", env) as child:
        child.reply("Hearts.")
        wait_for_sound(recording)
    assert (child.out, child.err) == ("", "")
