"""The game's own voices, through the real mixer, with no sound server."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from audiogame.cli import HEARTS
from audiogame.narration.message import Sound, reply, say, sound
from audiogame.speech.cues import CuePlayer
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.espeak import Espeak
from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.say import Say
from audiogame.speech.voices.voice import VoiceError
from tests.players import Player
from tests.rig import wait_for
from tests.speech import fake_mac
from tests.speech.listening import recorded

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows installs have no eSpeak")


def length(text, rate=0):
    return len(Espeak(Mixer()).render(text, rate))


def test_markup_is_read_out_and_not_obeyed():
    assert length("<!-- Ben leads -->") > length("Ben")


def test_a_faster_rate_is_shorter():
    assert length("Queen of spades.", 5) < length("Queen of spades.") / 2


def test_two_listeners_in_one_process_each_get_their_own_words_and_rate():
    said = [("Queen of spades.", 5), ("Ben leads the 2 of clubs, and Cleo follows.", -5)]
    alone = [length(*each) for each in said]
    with ThreadPoolExecutor(2) as threads:
        together = list(threads.map(lambda each: length(*each), said * 10))
    assert together == pytest.approx(alone * 10, rel=0.1)


def spoken(folder, text, gain=1, meanwhile=lambda mixer: None):
    def play(mixer):
        voice = Espeak(mixer)
        voice.prepare()
        voice.speak(text, 5, gain)
        meanwhile(mixer)

    return recorded(folder, play)[0]


def test_the_mixer_plays_it_at_the_volume_asked_for(tmp_path):
    loud, soft = (spoken(tmp_path, "Queen.", gain).max() for gain in (1, 0.25))
    assert soft / loud == pytest.approx(0.25, abs=0.05)


def test_cues_leave_speech_alone(tmp_path):
    def cues(mixer):
        for now in range(12):
            CuePlayer(mixer).play([reply(sound(Sound.TOUCH))], now)

    words = "Queen of spades and ten of hearts"
    alone, mixed = spoken(tmp_path, words), spoken(tmp_path, words, meanwhile=cues)
    assert np.count_nonzero(mixed) > 0.9 * np.count_nonzero(alone)


@pytest.mark.parametrize("card", ["king of clubs", "10 of clubs", "ace of clubs"])
def test_speech_starts_with_no_silence(card):
    samples = np.frombuffer(Espeak(Mixer())._clip(card, 0)[44:], "<i2")
    assert np.abs(samples[:220]).max() > 100


@pytest.mark.parametrize("verbosity", ["brief", "standard", "full"])
@pytest.mark.parametrize(
    ("game", "keys"), [(HEARTS, "right down end left shift+tab h f6 tab"), (None, "down end tab")]
)
def test_the_first_words_of_a_move_are_ready_before_its_key(game, keys, verbosity):
    player, rendered = Player(game, verbosity=verbosity), []
    with closing(Mixer()) as mixer:
        voice = Espeak(mixer)
        voice.render = lambda text, _rate: rendered.append(text) or b"\0\x40"
        with closing(SpeechQueue([LineupEntry(voice)])) as queue:
            queue.say([reply(say("Go."))])
            for key in keys.split():
                queue.expect(player.screen.likely_words())
                queue.then(lambda: rendered.append("asked"))
                wait_for(lambda: "asked" in rendered and not voice._expected, "the work ahead")
                wait_for(lambda: not queue._voices.needs_polling, "its end")
                rendered.clear()
                first = player.press(key).partition(". ")[0]
                queue.say(player.last)
                wait_for(lambda: not queue.speaking, "the answer")
                assert not any(text.startswith(first) for text in rendered), key


@pytest.mark.parametrize(
    ("choices", "step", "flags"),
    [
        ((300, "en", [["Daniel", "en"]]), 0, [None, None]),
        ((300, "en", [["Daniel", "en"]]), 1, [None, "360"]),
        ((300, "en", [["Daniel", "en"]]), -5, [None, "90"]),
        ((180, "de", [["Bubbles", "en"], ["Daniel", "en"]]), 0, ["Daniel", None]),
        (None, 5, [None, "450"]),
    ],
)
def test_say_starts_from_the_players_own_rate_and_speaks_english(choices, step, flags):
    with fake_mac.mac(choices) as mac:
        voice = Say(Mixer())
        voice.load()
        assert voice.render("-o Zoë", step)
        assert mac.last() == [*flags, "-o Zoë"]


def test_a_say_that_fails_names_the_cause():
    with fake_mac.mac() as mac:
        mac.broken.touch()
        with pytest.raises(VoiceError, match="The system voice fails"):
            Say(Mixer()).load()
