"""Choosing an installed voice and a pitch, from the menu to the sound."""

import json
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest

from audiogame.frontends import pulse
from audiogame.speech.fallback import Fallback
from audiogame.speech.mixer import Mixer
from audiogame.speech.speakers import Speakers
from audiogame.speech.voices.espeak import Espeak
from audiogame.speech.voices.rendered import SAMPLE_RATE
from audiogame.speech.voices.say import Say
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.voice import VoiceError
from audiogame.speech.voices.windows import Sapi
from audiogame.storage.voice_names import with_variant
from tests import rig as rigs
from tests.players import Player
from tests.rig import wait_for
from tests.speech import fake_mac, fake_windows
from tests.speech.fake_voices import candidates

needs_espeak = pytest.mark.skipif(sys.platform == "win32", reason="Windows installs have no eSpeak")
GONE = "The voice Annie, Narnian is not available. Using the usual voice."


def hertz(samples, rate):
    """The median pitch of the loud parts."""
    size, shortest, found = rate // 20, rate // 450, []
    for start in range(0, len(samples) - size, size):
        part = samples[start : start + size].astype(float)
        if np.abs(part).max() > 2000:
            likeness = np.correlate(part, part, "full")[size - 1 :]
            found.append(rate / (shortest + likeness[shortest : rate // 50].argmax()))
    return np.median(found)


@pytest.fixture
def mixer():
    with closing(Mixer()) as mixer:
        yield mixer


@contextmanager
def listening(player):
    """Join a player to real speakers. What it yields presses keys, and lets them be answered."""
    with closing(Speakers(player.settings.voice)) as speakers:

        def press(keys="", typed=False):
            for key in keys.split() or [""]:
                if key:
                    player.type(key) if typed else player.press(key)
                pulse.sound_out(player.app, speakers, player.last)
                done = []
                speakers.then(lambda done=done: done.append(True))
                wait_for(lambda done=done: done, "the speech thread")
                pulse.sound_out(player.app, speakers, [])
                if player.app.thinking:
                    player.wait(0)
            return player.said

        press.speakers = speakers
        press()
        yield press


def open_voices(player, press):
    player.choose("settings speech")
    player.go_to("voices")
    return press("enter")


@needs_espeak
def test_every_voice_that_espeak_lists_makes_a_sound(mixer):
    voice = Espeak(mixer)
    voices = voice.installed().voices
    first = next(iter(voices))
    names = [*voices, *(with_variant(first, variant) for variant in voices[first])]
    assert (first, len(names) > 50) == ("English (Great Britain)", True)
    for name in names:
        voice.tune(name, 0)


@needs_espeak
def test_espeak_changes_voice_and_pitch_and_comes_back(mixer):
    voice = Espeak(mixer)

    def heard(name, pitch):
        voice.tune(name, pitch)
        return hertz(np.frombuffer(voice.render("Are you all well", 0), "<i2"), SAMPLE_RATE)

    usual = heard("", 0)
    assert heard("English (Scotland)+female3", 0) > 1.5 * usual
    assert heard("", -3) * 1.1 < usual < heard("", 3) / 1.1
    assert heard("", 0) == pytest.approx(usual, rel=0.05)


@needs_espeak
def test_any_variant_is_a_few_tabs_away_and_only_choosing_it_is_stored(tmp_path):
    (tmp_path / "settings.json").write_text('{"voice": "espeak"}')
    player = Player(home=tmp_path)
    with listening(player) as press:
        assert open_voices(player, press).startswith("Usual voice, chosen, 1 of")
        assert press("tab").startswith("English (America)")
        assert (press.speakers.tuning.names, player.settings.voice_names) == (
            {"espeak": "English (America)"},
            {},
        )
        assert press("enter") == "Saved: English (America)."
        for _screen in ("voices", "groups", "variants"):
            assert len(player.screen.controls()) <= 17
            press("shift+tab shift+tab " + "shift+tab " * (_screen == "voices") + "enter")
        kept = dict(player.settings.voice_names)
        assert kept["espeak"].startswith("English (America)+")
        press("shift+tab escape")
        assert press.speakers.tuning.names == kept == Player(home=tmp_path).settings.voice_names


@needs_espeak
def test_a_typed_choice_is_heard_before_it_is_kept(tmp_path):
    (tmp_path / "settings.json").write_text('{"voice": "espeak"}')
    player = Player(home=tmp_path, typed=True)
    with listening(player) as press:
        assert "2. English (America)" in press("settings speech installed", typed=True)
        assert press("2", typed=True).endswith("Choose it again to keep it.")
        assert press("2", typed=True) == "Saved: English (America)."


def test_a_screen_reader_keeps_its_own_voice_and_pitch():
    player = Player()
    player.listener.devices.voice, player.listener.devices.owns_rate = "reader", False
    assert player.choose("settings speech voices").endswith("your screen reader sets that")
    assert player.choose("voice_pitch") == "Your screen reader sets that."


@pytest.mark.parametrize("names", ['"Annie"', '{"espeak": 3}', '{"espeak": "a\\nSPEAK"}'])
def test_a_name_that_is_no_name_is_told_and_left_out(names, tmp_path):
    (tmp_path / "settings.json").write_text(f'{{"voice_names": {names}}}')
    player = Player(home=tmp_path)
    assert ("In the settings file" in player.said, player.settings.voice_names) == (True, {})


@pytest.fixture
def sapi():
    with fake_windows.windows() as windows:
        yield windows.sapi


def test_sapi_speaks_in_the_chosen_voice_and_pitch_and_a_name_stays_text(sapi, mixer):
    voices = Fallback(candidates(voice := Sapi(mixer)))
    voices.tuning.names, voices.tuning.pitch = {"system": "Voice 809"}, -2
    voices.speak("<silence/> & Ben")
    assert list(voice.installed().voices) == ["Voice 809"]
    assert (sapi.voice.Voice.GetDescription(), sapi.pitch) == ("Voice 809", -4)
    assert sapi.said[-1] == "<silence/> & Ben"
    voices.tuning.names = {}
    voices.speak("Ben")
    assert sapi.voice.Voice.GetDescription() == "Voice 409;9"


@pytest.mark.parametrize("name", ["Voice 809", "Removed"])
def test_a_silent_or_missing_voice_of_sapi_gives_way_and_is_told_once(name, sapi, mixer):
    sapi.silent = ["Voice 809"]
    voices = Fallback(candidates(Sapi(mixer)))
    voices.tuning.names = {"system": name}
    voices.speak("One."), voices.speak("Two.")
    assert sapi.said.count(f"The voice {name} is not available.") == 1
    assert sapi.voice.Voice.GetDescription() == "Voice 409;9"


def test_sapi_is_not_played_in_a_format_that_was_not_asked_for(sapi, mixer):
    sapi.keeps_its_format = True
    with pytest.raises(VoiceError, match="in a format that the game cannot play"):
        Sapi(mixer).load()


def test_say_speaks_in_the_chosen_voice(mixer):
    with fake_mac.mac((175, "en", [["Daniel", "en"], ["Karen", "en"], ["Milena", "ru"]])) as mac:
        voice = Say(mixer)
        voice.load()
        voice.tune("Karen", 0)
        assert (list(voice.installed().voices), mac.last()[0]) == (["Daniel", "Karen"], "Karen")
        with pytest.raises(LookupError):
            voice.tune("Removed", 0)


@pytest.fixture
def on_the_rig(rig, monkeypatch):
    for name, value in rig.env.items():
        monkeypatch.setenv(name, value)
    return rig


@pytest.mark.parametrize("synthesiser", ["speechd", "espeak"])
def test_each_choice_changes_what_reaches_the_sound_server(on_the_rig, synthesiser, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"voice": synthesiser, "sound_volume": 0}))
    player = Player(home=tmp_path)
    with listening(player) as press:

        def heard(key):
            press("ctrl")
            with on_the_rig.record() as recording:
                press(key)
                wait_for(lambda: not press.speakers.speaking, "the answer's end")
            return hertz(recording.samples[:, 0], rigs.SAMPLE_RATE)

        open_voices(player, press)
        player.choose("variants")
        usual = heard("enter")
        press("tab")
        assert (heard("tab") > 1.5 * usual, player.said[:6]) == (True, "Alicia")
        if synthesiser == "speechd":
            assert heard("enter") < 1.2 * usual
            assert (player.said[:19], player.settings.voice_names) == ("Did you hear Alicia", {})
            press("tab")
        press("enter escape")
        assert heard("escape") > 1.5 * usual
        assert heard("home") < 1.2 * usual
        press("enter escape")
        player.go_to("voice_pitch")
        press("right right right")
        assert heard("right") > 1.2 * usual


@pytest.mark.parametrize("name", ["Narnian+Annie", "Narnian, espeak-ng+Annie"])
def test_speech_dispatcher_tells_once_of_a_voice_that_has_gone(on_the_rig, name):
    before, voices = len(on_the_rig.said()), Fallback(candidates(SpeechDispatcher()))
    voices.tuning.names = {"speechd": name}
    voices.speak("One."), voices.speak("Two."), voices.close()
    first, second = on_the_rig.said()[before:]
    assert (first.replace(", espeak-ng", ""), second) == (f"{GONE} One.", "Two.")


def test_another_modules_voices_are_listed_by_the_server(on_the_rig, monkeypatch):
    folder = Path(tempfile.mkdtemp(dir=on_the_rig.folder))
    (folder / "sd_other").symlink_to("/usr/lib/speech-dispatcher-modules/sd_espeak-ng")
    conf = f'"other" "{folder}/sd_other" "/etc/speech-dispatcher/modules/espeak-ng.conf"'
    server = rigs.SpeechServer(folder, on_the_rig.env, f"{rigs.SPEECHD_CONF}AddModule {conf}\n")
    monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
    monkeypatch.setattr("audiogame.speech.voices.speechd.TIMEOUT", 20)
    server.start()
    try:
        with closing(SpeechDispatcher()) as voice:
            voice.prepare()
            listed = voice.installed().voices
            voice.tune("English (Scotland), other+Annie", 0)
            voice.speak("Hearts.", 0, 1)
            assert server.said() == ["Hearts."]
    finally:
        server.stop()
    theirs, ours = (
        {name.removesuffix(end): set(listed[name]) for name in listed if name.endswith(end)}
        for end in (", other", ", espeak-ng")
    )
    assert theirs == ours, "the server and the library must agree on eSpeak's names"
