"""eSpeak NG, played through the game's own mixer. It needs nothing from the system."""

import io
from contextlib import suppress
from functools import partial

from audiogame.narration.words import _
from audiogame.output.voices.libespeak import renderer
from audiogame.output.voices.playlist import Playlist
from audiogame.output.voices.voice import Voice, VoiceError, scale_rate


class Espeak(Voice):
    name = "espeak"
    title = _("eSpeak")

    def __init__(self) -> None:
        self._playlist = Playlist()

    def prepare(self) -> None:
        from audiogame.output.mixer import open_mixer, pygame

        # Its clips fail only when the mixer has closed, and that is mended or told of below.
        with suppress(pygame.error):
            self._playlist.check()
        if not open_mixer():
            raise VoiceError(_("There is no audio device: connect speakers or headphones."))
        renderer()

    def speak(self, text: str, rate: int, gain: float) -> None:
        words_per_minute = scale_rate(rate, 80, 175, 440)
        self._playlist.add(Clip(renderer().render(text, words_per_minute), gain))

    def stop(self) -> None:
        self._playlist.clear()

    def close(self) -> None:
        self.stop()


class Clip:
    def __init__(self, wav: bytes, gain: float) -> None:
        import pygame

        from audiogame.output.mixer import SPEECH_CHANNEL, in_use

        self._in_use = in_use
        with in_use:
            # As a file, so that the mixer converts it to the device's rate.
            self._sound = pygame.mixer.Sound(file=io.BytesIO(wav))
            self._sound.set_volume(gain)
        # Asked for anew each time. That raises if the mixer has closed, where playing would crash.
        self._channel = partial(pygame.mixer.Channel, SPEECH_CHANNEL)

    def start(self) -> None:
        with self._in_use:
            self._channel().play(self._sound)

    def is_over(self) -> bool:
        with self._in_use:
            return not self._channel().get_busy()

    def stop(self) -> None:
        with self._in_use:
            self._channel().stop()
