"""Each output setting takes hold at the next message."""

from copy import deepcopy

import pytest

from audiogame.cli import GAMES
from audiogame.games.game import every_sound
from audiogame.games.hearts.narration import HeartsSound
from audiogame.narration.message import Cue, Sound, news, reply, say
from audiogame.speech import speakers as module
from audiogame.speech.mixer import Mixer
from audiogame.speech.speakers import Speakers
from audiogame.speech.voices.voice import VoiceRole
from audiogame.storage.settings import Settings
from tests.rig import wait_for
from tests.speech.fake_voices import STOP, FakeVoice, candidates


@pytest.fixture
def reader():
    return FakeVoice("reader", VoiceRole.SCREEN_READER)


@pytest.fixture
def espeak():
    return FakeVoice("espeak")


@pytest.fixture
def speakers(reader, espeak, monkeypatch):
    lineups = {
        "auto": candidates(reader, espeak),
        "espeak": candidates(espeak, reader, asked_for=espeak),
    }
    monkeypatch.setattr(module, "lineup", lambda wanted, **_: lineups[wanted])
    speakers = Speakers("auto", sounds=every_sound(GAMES))
    yield speakers
    reader.free.set()
    speakers.close()


def hear(speakers, voice, text, /, **settings):
    speakers.send([reply(say(text))], Settings(**settings), 0)
    wait_for(lambda: voice.said and voice.said[-1].endswith(text), repr(text))


def test_a_new_voice_announces_itself_and_the_old_one_falls_silent(speakers, reader, espeak):
    hear(speakers, reader, "Voice, automatic.")
    assert (speakers.voice_name, speakers.owns_rate) == ("reader", False)
    hear(speakers, espeak, "eSpeak.", voice="espeak")
    assert (speakers.voice_name, speakers.owns_rate) == ("espeak", True)
    assert (reader.calls[-2:], reader.closed) == (["Voice, automatic.", STOP], True)
    assert espeak.threads == reader.threads


def test_changing_voice_does_not_wait_for_one_that_is_stuck(speakers, reader, espeak):
    reader.free.clear()
    hear(speakers, reader, "One.")
    speakers.send([reply(say("Two."))], Settings(voice="espeak"), 0)
    speakers.send([reply(say("Three."))], Settings(voice="espeak"), 0)
    assert not espeak.said
    reader.free.set()
    speakers.close()
    assert espeak.said == ["Three."]


def test_a_fallback_is_told_once_and_leaves_the_settings_alone(speakers, reader, espeak):
    espeak.starts = False
    settings = Settings(voice="espeak")
    before = deepcopy(settings)
    for text in ("One.", "Two."):
        speakers.send([news(say(text))], settings, 0)
    speakers.close()
    assert reader.said == ["Espeak is not working. Using reader. One.", "Two."]
    assert (speakers.voice_name, settings) == ("reader", before)


def test_rate_and_volume_hold_from_the_next_message(speakers, espeak):
    hear(speakers, espeak, "One.", voice="espeak")
    hear(speakers, espeak, "Two.", voice="espeak", voice_rate=2, voice_volume=7)
    hear(speakers, espeak, "Three.", voice="espeak", voice_volume=0)
    speakers.close()
    assert espeak.rates == [0, 2, 0]
    assert espeak.gains == pytest.approx([1, 0.5, 0.126], abs=0.002)


def test_with_braille_off_the_display_gets_nothing(speakers, reader):
    speakers.send([news(say("Ben, king.", "B:KC"))], Settings(braille=False), 0)
    speakers.send([news(say("Cleo, 9.", "C:9C"))], Settings(), 0)
    speakers.close()
    assert (reader.said, reader.brailled) == (["Ben, king.", "Cleo, 9."], ["C:9C"])


def test_the_cues_follow_volume_and_mono(speakers, monkeypatch):
    played = []
    monkeypatch.setattr(Mixer, "play_cue", lambda _self, _path, *how, cuts: played.append(how))
    moon = [reply(say("Moon.", None, Cue(HeartsSound.MOON, 0.25)))]
    speakers.send(moon, Settings(sound_volume=0), 0)
    speakers.send(moon, Settings(), 1)
    speakers.send(moon, Settings(mono=True, sound_volume=10), 2)
    assert played == [(pytest.approx(0.5, abs=0.01), (1, pytest.approx(0.3))), (1, (1, 1))]


def test_an_early_cue_starts_at_once_and_none_is_lost_or_repeated(speakers, reader, monkeypatch):
    started = []
    monkeypatch.setattr(Mixer, "play_cue", lambda _self, path, *_, cuts: started.append(path.stem))
    answer = say("Queen of spades.", None, Cue(Sound.CARD), Cue(HeartsSound.QUEEN_OF_SPADES))
    speakers.cue_early(answer, 0)
    assert (started, reader.said) == ([Sound.CARD], [])
    speakers.send([reply(answer), news(say("Ben.", None, Cue(HeartsSound.MOON)))], Settings(), 0)
    for now in 1, 2, 3:
        speakers.send([], Settings(), now)
    assert started == [Sound.CARD, HeartsSound.QUEEN_OF_SPADES, HeartsSound.MOON]
    speakers.send([reply(answer)], Settings(), 4)
    assert started[3:] == [Sound.CARD]
    wait_for(lambda: "Queen of spades." in " ".join(reader.said), "its words")
