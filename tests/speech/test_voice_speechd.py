"""The speechd voice, against real servers that the tests start, stop and freeze."""

import os
import re
import signal
import socket
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from audiogame.narration.message import reply, say
from audiogame.speech.fallback import Fallback
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices import speechd
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.ssip import SsipConnection
from audiogame.speech.voices.voice import VoiceError
from tests.rig import SPEECHD_CONF, SpeechServer, wait_for
from tests.speech.fake_voices import FakeVoice, candidates


@pytest.fixture
def server(rig, monkeypatch):
    """Not yet started. A server that the voice spawns reads the same settings."""
    home = Path(tempfile.mkdtemp(dir=rig.folder))
    env = {**rig.env, "XDG_RUNTIME_DIR": str(home), "XDG_CONFIG_HOME": str(home)}
    server = SpeechServer(home / "speech-dispatcher", env, SPEECHD_CONF + "DefaultRate 50\n")
    for name, value in {**env, "SPEECHD_ADDRESS": server.address}.items():
        monkeypatch.setenv(name, value)
    yield server
    server.stop()


@pytest.fixture
def voice():
    voice = SpeechDispatcher()
    yield voice
    voice.close()


def test_the_rate_starts_from_the_players_own(server, voice):
    server.start()
    voice.prepare()
    for step, rate in [(0, 50), (1, 60), (-5, -100)]:
        voice.speak("Hearts.", step, 1)
        assert f"SET self RATE {rate}".lower() in server.logged().lower()


def test_the_volume_starts_from_the_players_own(server, voice):
    (server.folder / "speechd.conf").write_text(SPEECHD_CONF + "DefaultVolume 60\n")
    server.start()
    voice.prepare()
    for gain, volume in [(1, 60), (0.5, -20)]:
        voice.speak("Hearts.", 0, gain)
        assert f"SET self VOLUME {volume}".lower() in server.logged().lower()


def test_a_hung_server_hands_the_message_on(server, voice):
    spare = FakeVoice("spare")
    voices = Fallback(candidates(voice, spare))
    server.start()
    voices.speak("One.")
    server.process.send_signal(signal.SIGSTOP)
    try:
        voices.speak("Two.")
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert spare.said == ["Speech Dispatcher is not working. Using spare. Two."]


def test_it_starts_a_server_at_the_default_socket(server, voice, monkeypatch):
    monkeypatch.delenv("SPEECHD_ADDRESS")
    settings = SPEECHD_CONF.replace("DisableAutoSpawn", "Timeout 5")
    (server.folder / "speechd.conf").write_text(settings)
    try:
        voice.prepare()
        voice.speak("Hearts.", 0, 1)
        assert "|Hearts.|" in (server.folder / "log" / "speech-dispatcher.log").read_text()
    finally:
        pid = int((server.folder / "pid" / "speech-dispatcher.pid").read_text())
        os.kill(pid, signal.SIGTERM)


def test_a_server_that_will_not_start_is_not_spawned_for_every_message(server, voice, monkeypatch):
    program, starts = server.folder / "speech-dispatcher", server.folder / "starts"
    program.write_text(f"#!/bin/sh\necho start >> {starts}\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(server.folder))
    for _ in range(20):
        with pytest.raises(VoiceError, match="does not answer"):
            voice.prepare()
    assert starts.read_text() == "start\n"


def test_a_server_with_no_synthesiser_does_not_count_as_a_voice(server, voice):
    (server.folder / "speechd.conf").write_text('LogLevel 5\nAddModule "dummy" "sd_dummy" ""\n')
    server.start()
    with pytest.raises(VoiceError, match="no synthesiser"):
        voice.prepare()


@pytest.mark.parametrize("whom", ["self", "all"])
def test_a_server_that_queues_but_does_not_speak_is_left_until_it_does(server, whom):
    server.start()
    spare = FakeVoice("spare")
    queue = SpeechQueue(candidates(SpeechDispatcher(), spare))
    with closing(queue), closing(SsipConnection(server.socket, 5)) as hog:
        hog.ask("SET self PRIORITY important")
        hog.speak("This goes on and on. " * 100)
        queue.say([reply(say("One."))])
        wait_for(lambda: spare.said, "the spare")
        queue.say([reply(say("Two."))])
        wait_for(lambda: spare.said[1:], "the spare again")
        assert spare.said == ["Speech Dispatcher is not working. Using spare. One.", "Two."]
        assert "does not speak: restart it" in queue.trouble
        hog.ask(f"CANCEL {whom}")  # With "all", the game's probe goes too.
        wait_for(lambda: queue.say([reply(say("Back."))]) or "Back." in server.said(), "its return")


def test_a_client_set_up_like_orca_does_not_wait_for_the_game(server, voice):
    server.start()
    voice.prepare()
    for _ in range(2):
        voice.speak("This goes on and on. " * 100, 0, 1)
    wait_for(voice.has_begun, "the game to speak")
    with closing(SsipConnection(server.socket, 5)) as orca:
        orca.ask("SET self PRIORITY message", "SET self NOTIFICATION all on")
        orca.speak("Files.")
        wait_for(lambda: orca.is_open() and orca.has_sounded, "Orca's turn")
    wait_for(lambda: not voice.is_speaking(), "the game to give way")
    assert voice.has_begun(), "being cancelled is no fault"


def test_messages_do_not_cancel_each_other_and_their_end_is_known(server, voice):
    server.start()
    voice.prepare()
    for text in ("One two three.", "Four.", "Five."):
        voice.speak(text, 5, 1)
    assert voice.is_speaking()
    wait_for(lambda: not voice.is_speaking(), "the end")
    assert "702 END" in server.logged()
    assert "703 CANCELED" not in server.logged()


@pytest.mark.parametrize(("default", "spoken"), [("de", "en"), ("en-GB", "en-gb")])
def test_it_speaks_english_with_the_players_accent(server, voice, default, spoken):
    (server.folder / "speechd.conf").write_text(f'{SPEECHD_CONF}DefaultLanguage "{default}"\n')
    server.start()
    voice.prepare()
    voice.speak("7 of hearts.", 0, 1)
    wait_for(voice.has_begun, "it to begin")
    assert re.findall(r"language=([\w-]+)", server.logged().lower())[-1] == spoken


@pytest.mark.parametrize("text", ["Hearts.", ".", "?", "\N{BLACK SPADE SUIT}"])
def test_even_a_message_with_no_word_is_seen_to_begin(server, voice, text):
    server.start()
    voice.prepare()
    voice.speak(text, 0, 1)
    assert wait_for(voice.has_begun, "it to begin")


def test_events_meant_for_a_dead_client_are_passed_over(server):
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(server.socket))
        listener.listen()
        with closing(SsipConnection(server.socket, 20)) as connection, listener.accept()[0] as peer:
            peer.sendall(b"703-9\r\n703-1\r\n703 CANCELED\r\n251-50\r\n251 OK\r\n")
            assert connection.is_open()
            assert connection.ask("GET RATE") == ["50"]
            peer.close()
            assert not connection.is_open()


def test_a_network_address_is_refused(voice, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", "inet_socket:127.0.0.1:6560")
    monkeypatch.setattr(speechd, "SsipConnection", lambda *address: pytest.fail("it connected"))
    with pytest.raises(VoiceError, match="no network connection"):
        voice.prepare()
