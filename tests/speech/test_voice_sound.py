"""The real Linux voices, judged by what reaches the sound server."""

import tempfile
from pathlib import Path

import pytest

from tests.rig import require, wait_for
from tests.speech.listening import bursts, loud, wait_for_silence, wait_for_sound
from tests.speech.speaker import speaker

SPEECH_OF_A_MINUTE = "Ben leads the four of diamonds and Cleo follows with the nine and " * 20


@pytest.fixture(params=["speechd", "espeak", "system"])
def voice(request):
    if request.param == "system":
        require("aplay")
    return request.param


@pytest.fixture
def bare(rig, tmp_path):
    """A machine with no programs, where the system's eSpeak library does not load."""
    (tmp_path / "libespeak-ng.so.1").touch()
    address = f"unix_socket:{rig.folder / 'absent'}"
    return {**rig.env, "PATH": "", "LD_LIBRARY_PATH": str(tmp_path), "SPEECHD_ADDRESS": address}


def test_thirty_messages_of_thirty_are_heard(rig, voice):
    with rig.record() as recording, speaker(voice, rig.env) as child:
        # Any faster, and there is no gap between messages to count them by.
        child.set_rate(3 if voice == "system" else 1)
        for _ in range(30):
            child.news("Oh.")
        wait_for(lambda: bursts(recording) >= 30, "thirty sounds", seconds=90)
    assert (child.out, child.err) == ("", "")


def test_control_stops_speech_and_queued_speech_and_the_next_is_heard(rig, voice):
    with speaker(voice, rig.env) as child:
        with rig.record() as recording:
            child.news(SPEECH_OF_A_MINUTE)
            child.news(SPEECH_OF_A_MINUTE)
            wait_for_sound(recording)
            child.reply("")
            wait_for_silence(recording)
        with rig.record() as recording:
            assert not loud(recording).any()
            child.reply("Oh.")
            wait_for_sound(recording)
            wait_for_silence(recording)
    assert (child.out, child.err) == ("", "")


@pytest.mark.parametrize("folder", ["short", "long" * 50], ids=["short path", "long path"])
def test_a_bare_machine_speaks_with_only_what_pip_installed(rig, bare, folder):
    wheel = pytest.importorskip("espeakng_loader")
    packages = Path(tempfile.mkdtemp(folder, dir=rig.folder))  # Pytest's own is never short.
    (packages / "espeakng_loader").symlink_to(Path(wheel.__file__).parent)
    with rig.record() as recording, speaker("auto", {**bare, "PYTHONPATH": str(packages)}) as child:
        child.reply("Hearts.")
        wait_for_sound(recording)
        libraries = Path(f"/proc/{child.process.pid}/maps").read_text().splitlines()
    espeak = [library for library in libraries if "libespeak" in library]
    assert espeak
    assert all("espeakng_loader" in library for library in espeak)
    assert (child.out, child.err) == ("", "")


def test_a_wheel_without_its_data_does_not_end_the_game(bare, tmp_path):
    wheel = pytest.importorskip("espeakng_loader")
    damaged = tmp_path / "espeakng_loader"
    (damaged / "espeak-ng-data").mkdir(parents=True)
    for name in ("__init__.py", "libespeak-ng.so"):
        (damaged / name).symlink_to(Path(wheel.__file__).with_name(name))
    with speaker("auto", {**bare, "PYTHONPATH": str(tmp_path)}) as child:
        child.reply("Hearts.")
        assert child.process.stdout.readline() == "Hearts.\n"
    assert child.err == (
        "No voice can speak. Speech Dispatcher is missing: "
        "install speech-dispatcher and speech-dispatcher-espeak-ng. "
        "eSpeak does not load (espeak_ng_Initialize returned 0x2): try installing espeak-ng. "
        "The system voice needs aplay: install alsa-utils.\n"
    )


def test_a_system_voice_that_cannot_load_hands_the_message_on(rig, tmp_path):
    require("aplay")
    env = {**rig.env, "PYTHONPATH": str(tmp_path)}
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError")
    with speaker("system", env) as child:
        child.reply("Queen of spades.")
        notice = "The system voice is not working. Using Speech Dispatcher."
        wait_for(lambda: f"{notice} Queen of spades." in rig.said(), "the message")
    fault = "The system voice does not start: check that espeak-ng is installed."
    assert child.err == f"{notice} {fault}\n"


def test_with_no_audio_device_it_prints_and_says_why_with_no_library_noise(rig):
    require("aplay")
    env = {**rig.env, "PULSE_SERVER": f"unix:{rig.folder / 'absent'}", "SPEECHD_ADDRESS": "none"}
    with speaker("auto", env) as child:
        child.reply("Hearts.")
        assert child.process.stdout.readline() == "Hearts.\n"
    (line,) = child.err.splitlines()
    assert line.endswith("The game can open no audio device: check your speakers or headphones.")
