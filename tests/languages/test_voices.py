"""Each voice follows the language, and says so if it cannot."""

import sys
from contextlib import closing

import pytest

from audiogame.speech.fallback import Fallback
from audiogame.speech.mixer import Mixer
from audiogame.speech.voices.espeak import Espeak, library
from audiogame.speech.voices.say import Say
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.windows import Sapi
from tests.languages.catalogues import each_language
from tests.speech import fake_mac, fake_windows
from tests.speech.fake_voices import candidates


@pytest.fixture
def mixer():
    with closing(Mixer()) as mixer:
        yield mixer


@pytest.mark.skipif(sys.platform == "win32", reason="Windows installs have no eSpeak")
@pytest.mark.parametrize(("language", "name"), [("es", "Spanish (Spain)"), ("ru", "Russian")])
def test_espeak_speaks_the_language_and_keeps_the_english_choice(language, name, mixer):
    voices = Fallback(candidates(voice := Espeak(mixer)))
    voices.tuning.names = {"espeak": "English (Scotland)"}
    for code, file in (language, library().file_of(name, language)), ("en", "en-GB-scotland"):
        voices.tuning.language = code
        assert voices.tuning.apply(voice) == ""
        assert voice._file == file


def test_a_windows_voice_is_chosen_for_the_language_or_the_lack_is_told_once(mixer):
    with fake_windows.windows() as system:
        system.sapi.installed = ("419",)
        voices = Fallback(candidates(Sapi(mixer)))
        voices.tuning.language = "ru"
        voices.speak("Ход.")
        assert system.sapi.voice.Voice.GetDescription() == "Voice 419"
        voices.tuning.language = "es"
        voices.speak("Uno."), voices.speak("Dos.")
        assert system.sapi.said.count("No Spanish voice is installed.") == 1


def test_say_takes_a_voice_of_the_language(mixer):
    with fake_mac.mac((175, "en", [["Daniel", "en"], ["Katya", "ru"]])) as mac:
        voice = Say(mixer)
        voice.load()
        assert (voice.change_language("es"), voice.change_language("ru")) == (False, True)
        voice.render("Ход.", 0)
        assert mac.last()[0] == "Katya"


@each_language
def test_speech_dispatcher_is_given_the_language(rig, monkeypatch, language):
    for name, value in rig.env.items():
        monkeypatch.setenv(name, value)
    voices, before = Fallback(candidates(SpeechDispatcher())), len(rig.speech.logged())
    voices.tuning.language = language
    voices.speak("Uno."), voices.close()
    assert rig.said()[-1] == "Uno."
    assert f"set self language {language}" in rig.speech.logged()[before:].lower()
