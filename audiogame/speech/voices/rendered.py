"""The game's own voices, which render each sentence to memory and play it through the mixer.

So such speech stops at once, its end is known, and what the next key may say can be made ready.
`Playlist` is for a voice that plays its own sound, one message at a time.
"""

import io
import re
import threading
import time
import wave
from abc import abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Protocol

from cachetools import LRUCache

from audiogame.speech.mixer import Mixer, MixerProcess
from audiogame.speech.voices.voice import Voice, VoiceError

POLL_SECONDS = 0.01


class Utterance(Protocol):
    """One spoken message that can be started, stopped, and asked whether it has ended."""

    def start(self) -> None:
        """Start speaking, without waiting for the end."""

    def is_over(self) -> bool:
        """Whether the speech has ended. It raises if it ended badly."""

    def stop(self) -> None:
        """Stop speaking at once."""


class Playlist:
    """A queue of utterances, which starts each one when the one before is over.

    Its thread lives only while there is sound.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._playing: Utterance | None = None
        self._waiting: deque[Utterance] = deque()
        self._is_watched = False
        self._failure: Exception | None = None

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    def add(self, utterance: Utterance) -> None:
        """Start an utterance now, or queue it if another is playing."""
        with self._lock:
            if self._playing:
                self._waiting.append(utterance)
                return
            utterance.start()
            self._playing = utterance
            if not self._is_watched:
                self._is_watched = True
                threading.Thread(target=self._watch, name="playlist", daemon=True).start()

    def clear(self) -> None:
        """Stop the utterance that is playing, and drop those that wait."""
        with self._lock:
            self._waiting.clear()
            playing, self._playing = self._playing, None
            if playing:
                playing.stop()

    def check(self) -> None:
        """Raise, once, whatever went wrong after `add` had returned."""
        with self._lock:
            failure, self._failure = self._failure, None
        if failure:
            raise failure

    def _watch(self) -> None:
        while True:
            time.sleep(POLL_SECONDS)
            with self._lock:
                try:
                    self._advance()
                except Exception as error:
                    self._failure, self._playing = error, None
                    self._waiting.clear()
                if not self._playing:
                    self._is_watched = False
                    return

    def _advance(self) -> None:
        if self._playing and self._playing.is_over():
            self._playing = self._waiting.popleft() if self._waiting else None
            if self._playing:
                self._playing.start()


SAMPLE_RATE = 22050
READY_BYTES = 4 << 20
"""The size of the cache of rendered sentences, which holds a minute and a half of speech."""
FAINT = 64
"""The sample level, out of 32,767, up to which sound counts as silence."""

_SENTENCE_END = re.compile(r"(?<=\w[.?!])\s+")


def _key(sentence: str, rate: int) -> tuple[str, int]:
    """A sentence's key in the cache. A label sounds alike with or without a full stop after it."""
    return sentence.removesuffix("."), rate


class RenderedVoice(Voice):
    """The base class of voices that render speech to samples, which the game plays itself.

    A subclass supplies `load`, `render` and `select`. As the game holds the sound, it can check
    that an installed voice is not silent before it lets the player choose it.
    """

    has_voices = True

    def __init__(self, mixer: Mixer) -> None:
        self.pitch = 0
        self._selected = ""
        self._mixer = mixer
        self._output: MixerProcess | None = None
        self._ready = LRUCache[tuple[str, int], bytes](READY_BYTES, getsizeof=len)
        self._unsaid: deque[tuple[str, int, float]] = deque()
        self._expected: deque[tuple[str, int]] = deque()

    @abstractmethod
    def load(self) -> None:
        """Load the synthesiser, or raise `VoiceError`. It is cheap to repeat."""

    @abstractmethod
    def render(self, text: str, rate: int) -> bytes:
        """Synthesise text at this step of rate, to 16-bit mono samples at `SAMPLE_RATE`."""

    @abstractmethod
    def select(self, name: str) -> None:
        """Choose the installed voice to render in, or with no name, the usual one. It may raise."""

    def change_language(self, language: str) -> bool:
        """Speak this language from now on, in its usual voice. Returns whether it has one."""
        self.language, self._selected = language, ""
        self._ready.clear()
        self.select("")
        return bool(self.installed().voices)

    def tune(self, name: str, pitch: int) -> None:
        """Choose the installed voice and the pitch for later speech.

        A new voice is tried on one letter, and `LookupError` is raised if it is missing or silent.
        """
        if (name, pitch) == (self._selected, self.pitch):
            return
        self._ready.clear()
        self.pitch = pitch
        if name == self._selected:
            return
        self._selected = name
        if not name:
            self.select(name)
            return
        try:
            self.select(name)
            samples = memoryview(self.render("a", 0)).cast("h")
        except Exception as error:
            raise LookupError(name) from error
        if not any(abs(sample) > FAINT for sample in samples):
            raise LookupError(name)

    def prepare(self) -> None:
        """Load the synthesiser and open the audio device, or raise `VoiceError`."""
        self.load()
        output, self._output = self._output, self._mixer.open()
        if output is not self._output:
            self._unsaid.clear()
        if self._output is None:
            raise VoiceError(self._mixer.fault())

    def speak(self, text: str, rate: int, gain: float) -> None:
        """Queue the text sentence by sentence, and render and play the first that waits."""
        self._unsaid += ((sentence, rate, gain) for sentence in _SENTENCE_END.split(text))
        self._say_next()

    def stop(self) -> None:
        """Drop the text that is still unsaid, and silence the speech in the mixer."""
        self._unsaid.clear()
        if self._output and self._output.is_speaking:
            self._output.ask("hush")

    def expect(self, texts: Sequence[str], rate: int) -> None:
        """Note texts that the next key may say, so that their first sentences are made ready."""
        self._expected = deque((_SENTENCE_END.split(text)[0], rate) for text in texts)

    def work_ahead(self) -> bool:
        """Render one queued or expected sentence. Returns False if there was none."""
        if self._unsaid:
            self._say_next()
            return True
        while self._expected:
            # Looking it up keeps it from being dropped.
            if not self._ready.get(key := _key(*(wanted := self._expected.popleft()))):
                if len(clip := self._clip(*wanted)) <= READY_BYTES:
                    self._ready[key] = clip
                return True
        return False

    def has_begun(self) -> bool:
        """Whether the mixer has taken all that was sent. Raises if the device has gone."""
        assert self._output
        self._output.end_if_hung()
        if not self._output.has_device:
            raise VoiceError(self._output.fault())
        return self._output.is_up_to_date

    def is_speaking(self) -> bool:
        """Whether any text is still unsaid, or its sound is still playing."""
        return bool(self._unsaid or (self._output and self._output.is_speaking))

    def close(self) -> None:
        self.stop()

    def _say_next(self) -> None:
        assert self._output
        text, rate, gain = self._unsaid.popleft()
        try:
            clip = self._ready.get(_key(text, rate)) or self._clip(text, rate)
        except Exception:
            self._unsaid.clear()
            raise
        self._output.ask("speak", clip, gain=gain)

    def _clip(self, text: str, rate: int) -> bytes:
        """Render a sentence to a WAV file's bytes, without the silence at its start."""
        samples = memoryview(self.render(text, rate)).cast("h")
        # A word such as "king" or "10" starts with 50 ms of silence, which a key would wait for.
        start = next((n for n, sample in enumerate(samples) if abs(sample) > FAINT), 0)
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            sound.writeframes(samples[start:] or bytes(2))  # SDL refuses a file with no sound.
        return file.getvalue()
