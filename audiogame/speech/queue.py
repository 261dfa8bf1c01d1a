"""The queue for all of a listener's speech. Replies interrupt; news waits its turn."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from queue import Empty, SimpleQueue

from audiogame.narration.message import Kind, Message
from audiogame.speech.fallback import Fallback
from audiogame.speech.mixer import gain
from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.voice import RATE_STEPS, Voice, VoiceRole, one_line
from audiogame.storage.settings import VOICE_VOLUMES

CLOSING_TIMEOUT = 3.0
"""Seconds to wait for the speech thread at closing."""
POLL_INTERVAL = 0.02
"""Seconds between checks on a voice that is speaking or working ahead."""
WINDOW_TITLE_DELAY = 0.8
"""Seconds for a screen reader to notice a window, drop its speech, and start on the title."""


class SpeechQueue:
    """Takes messages from the event loop, and gives them to the voices on a thread of its own.

    Each voice keeps its own backlog, because screen readers do not tell when speech ends. Only what
    has not reached a voice yet waits here.

    Nothing is taken out of the queue to drop it, since the voice that gets it may turn out to be
    the transcript. Each interruption starts a new turn instead, and older turns are stale.
    """

    def __init__(self, entries: Sequence[LineupEntry]) -> None:
        self._voices = Fallback(entries)
        self.tuning = self._voices.tuning
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._turn = 0
        self._batches = 0
        self._given = self._taken = 0
        """Counts of jobs that speak. Each is written by one thread."""
        self._greeting: tuple[int, Sequence[Message]] = (0, ())
        self._in_front_at = self._greeted_at = 0.0
        self.braille = True
        # A daemon, so that a call that never returns cannot keep the game from closing.
        self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    @property
    def owns_rate(self) -> bool:
        """Whether the game controls the voice's rate and volume, as it cannot a screen reader's."""
        return self._voices.role is VoiceRole.SYNTHESISER

    @property
    def voice(self) -> Voice:
        """The voice in use. Its methods belong to the speech thread."""
        return self._voices.voice

    @property
    def voice_name(self) -> str:
        """The name of the voice in use, as given to `--voice`."""
        return self._voices.voice.name

    @property
    def speaking(self) -> bool | None:
        """Whether speech is queued or still to be heard, or None if the voice cannot tell."""
        return self._given > self._taken or self._voices.speaking

    @property
    def trouble(self) -> str:
        """Sentences on which voice is not working and how to mend it, or nothing."""
        return self._voices.trouble

    def set_rate(self, step: int) -> None:
        """Set the speaking rate for later messages, from -5 to 5, where 0 is the voice's usual."""
        self._voices.rate = max(-RATE_STEPS, min(step, RATE_STEPS))

    def set_volume(self, volume: int) -> None:
        """Set the volume for later messages, from 1 to 10, where 10 is the voice's usual."""
        self._voices.gain = gain(max(VOICE_VOLUMES[0], min(volume, VOICE_VOLUMES[-1])))

    def set_voices(self, entries: Sequence[LineupEntry]) -> None:
        """Switch to another lineup of voices for later messages. It never blocks."""
        self._jobs.put(partial(self._voices.change_to, entries))

    def say(self, messages: Sequence[Message]) -> None:
        """Queue the speech and braille of the messages that one key press or one tick produced.

        A reply interrupts whatever came before it. This never blocks.
        """
        if any(message.speech or message.braille for message in messages):
            self._batches += 1
        for message in messages:
            if message.kind is Kind.REPLY:
                self._turn += 1
                self._add(self._voices.stop)
            if speech := one_line(message.speech):
                self._add(partial(self._voices.speak, speech))
        if braille := self._braille_of(messages):
            self._add(partial(self._voices.braille, braille))

    def greet(self, messages: Sequence[Message]) -> None:
        """Say these messages as the window gains focus, once a screen reader has named the window.

        With no messages, it repeats the last greeting, if a screen reader may just have cut it off.
        """
        self._in_front_at = time.monotonic()
        if messages:
            self._batches += 1
            self._greeting = (self._turn, messages)
        self._put(partial(self._greet, *self._greeting, again=not messages))

    def expect(self, texts: Sequence[str]) -> None:
        """Let the voice prepare texts that the next key press may say, the likeliest first."""
        self._jobs.put(partial(self._voices.expect, [one_line(text) for text in texts]))

    def list_voices(self) -> None:
        """Start listing the installed voices into `tuning.installed`. It never blocks."""
        self.tuning.installed = None
        self._jobs.put(lambda: self.tuning.list_voices(self.voice))

    def then(self, job: Callable[[], None]) -> None:
        """Run a job on the speech thread, after all that is queued is sent or dropped."""
        self._jobs.put(job)

    def leave(self) -> None:
        """Drop queued speech and go quiet, because the window has gone to the background.

        The opening message is spared, since the window may have opened there.
        """
        if self._batches > 1:
            self._turn += 1
            self._jobs.put(self._hush)

    def close(self) -> None:
        """Hand what is queued to the voice, end the game's own speech, and stop the thread.

        Call it before `pygame.quit`.
        """
        self._jobs.put(None)
        self._thread.join(CLOSING_TIMEOUT)
        # Like any program that writes to a pipe, a transcript waits for its reader.
        while self._thread.is_alive() and self._voices.role is VoiceRole.TRANSCRIPT:
            self._thread.join(CLOSING_TIMEOUT)

    def _add(self, job: Callable[[], None]) -> None:
        """Queue a job that a later reply may make stale. The opening's jobs never go stale."""
        is_opening = self._batches == 1
        self._put(job if is_opening else partial(self._unless_stale, self._turn, job))

    def _put(self, job: Callable[[], None]) -> None:
        """Queue a job, and count it towards `speaking` until it has run."""

        def counted() -> None:
            job()
            self._taken += 1

        self._given += 1
        self._jobs.put(counted)

    def _braille_of(self, messages: Sequence[Message]) -> str:
        """The braille of all these messages, as one line.

        A display shows only the last thing sent, so news sent alone would wipe out the reply.
        """
        forms = (each.braille for each in messages if each.braille and self.braille)
        return one_line(" ".join(forms))

    def _greet(self, turn: int, messages: Sequence[Message], again: bool) -> None:
        if self._voices.would_announce_windows():
            while turn == self._turn and time.monotonic() < self._in_front_at + WINDOW_TITLE_DELAY:
                time.sleep(0.005)
            if turn != self._turn or (again and self._greeted_at > self._in_front_at):
                return
        elif again:
            return
        self._greeted_at = time.monotonic()
        for speech in filter(None, (one_line(message.speech) for message in messages)):
            self._voices.speak(speech)
        if braille := self._braille_of(messages):
            self._voices.braille(braille)

    def _unless_stale(self, turn: int, job: Callable[[], None]) -> None:
        if turn == self._turn or self._voices.role is VoiceRole.TRANSCRIPT:
            job()

    def _hush(self) -> None:
        # A screen reader has moved on to the other window, and must be left to read it.
        if self._voices.role is VoiceRole.SYNTHESISER:
            self._voices.stop()

    def _work(self) -> None:
        while job := self._next_job():
            job()
        self._voices.close()

    def _next_job(self) -> Callable[[], None] | None:
        try:
            return self._jobs.get(timeout=POLL_INTERVAL if self._voices.needs_polling else None)
        except Empty:
            return self._voices.poll
