"""What eSpeak makes of text, with no sound server."""

import io
import sys
import wave
from array import array

import pytest

from audiogame.output.mixer import SPEECH_CHANNEL, open_mixer, pygame
from audiogame.output.voices.espeak import Clip, Espeak
from audiogame.output.voices.libespeak import renderer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="eSpeak comes with Linux installs")


def test_markup_is_read_out_and_not_obeyed():
    assert len(renderer().render("<!-- Ben leads -->", 175)) > len(renderer().render("Ben", 175))


def test_the_mixer_plays_it_at_the_volume_asked_for():
    voice = Espeak()
    voice.prepare()
    try:
        voice.speak("Queen of spades. " * 20, 0, 0.25)
        assert pygame.mixer.Channel(SPEECH_CHANNEL).get_sound().get_volume() == 0.25
    finally:
        voice.close()
        pygame.mixer.quit()


@pytest.mark.parametrize("card", ["king of clubs", "10 of clubs", "ace of clubs"])
def test_speech_starts_with_no_silence(card):
    with wave.open(io.BytesIO(renderer().render(card, 175))) as sound:
        assert max(array("h", sound.readframes(sound.getframerate() // 100))) > 100


def test_a_faster_rate_is_shorter():
    slow, fast = (len(renderer().render("Queen of spades.", rate)) for rate in (175, 440))
    assert fast < slow / 2


def test_a_clip_whose_mixer_has_closed_raises_and_does_not_crash():
    assert open_mixer()
    clip = Clip(renderer().render("Ben", 175), 1)
    pygame.mixer.quit()
    with pytest.raises(pygame.error):
        clip.start()
    assert open_mixer()
    clip.start()
    assert not clip.is_over()
    clip.stop()
