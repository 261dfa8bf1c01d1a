"""The audio device, shared by the cues and the game's own voice.

It is held by another process. When a device or a sound server goes, SDL can crash or hang in
native code, and that must not take the game with it.
"""

import json
import math
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from audiogame.children import start_child
from audiogame.narration.causes import not_started
from audiogame.narration.words import Phrase, Words, _
from audiogame.storage.settings import SOUND_VOLUMES

LOUDEST = SOUND_VOLUMES[-1]
DECIBELS_PER_STEP = 2


def gain(volume: int) -> float:
    """A volume setting, from 0 to 10, as a fraction of full amplitude.

    The steps are equal in decibels, which makes them equal to the ear.
    """
    return 10 ** ((volume - LOUDEST) * DECIBELS_PER_STEP / 20)


TIMEOUT = 8.0
"""Seconds without an answer, after which the process counts as hung. It may be starting."""
SEND_WAIT = 0.002
"""Seconds that a request may wait for the thread that sends it, which needs the interpreter."""

NO_DEVICE = Phrase("The game can open no audio device: check your speakers or headphones.")
HUNG = Phrase("The sound system does not answer.")
CRASHED = Phrase("The game's sound process has stopped.")


def _not_started(error: OSError) -> str:
    return not_started(_("the game's sound process"), error)


class MixerProcess:
    """A handle on one child process that holds the audio device and plays what it is sent.

    Once the process has ended, whatever it is given is lost. `Mixer` then starts another.
    """

    def __init__(self) -> None:
        self.has_device = self.has_ended = False
        self.fault: Words = NO_DEVICE
        """Why there is no sound, while it has no device."""
        self._opened_at = math.inf
        self._ended_at = 0.0
        self._asked = self._done = self._last_clip = 0
        self._sounding = False
        self._waiting_since = 0.0
        self._changed = threading.Condition()
        self._requests: SimpleQueue[tuple[bytes, threading.Event] | None] = SimpleQueue()
        try:
            self._process = start_child("audiogame.speech.mixer_child")
        except OSError as error:
            self.has_ended, self.fault = True, partial(_not_started, error)
            return
        for job in (self._write, self._read):
            threading.Thread(target=job, name="mixer", daemon=True).start()
        self.ask("open")

    @property
    def had_working_device(self) -> bool:
        """Whether the process, which has ended, had an audio device for over a second.

        One that loses its device at once must not be restarted for ever.
        """
        return self._ended_at > self._opened_at + 1

    @property
    def has_answered(self) -> bool:
        """Whether the process has dealt with its first request, or has ended."""
        return self._done > 0 or self.has_ended

    @property
    def is_up_to_date(self) -> bool:
        """Whether the process has dealt with every request so far, or has ended."""
        return self._done == self._asked or self.has_ended

    @property
    def is_speaking(self) -> bool:
        """Whether any speech that was sent to the process is still to be heard."""
        return not self.has_ended and (self._done < self._last_clip or self._sounding)

    def ask(self, do: str, wav: bytes = b"", **details: object) -> None:
        """Send the process a request, without waiting for its answer.

        `do` is "open", "cue", "speak" or "hush". `wav` is the sound to speak.
        """
        line, sent = json.dumps({"do": do, "size": len(wav), **details}), threading.Event()
        with self._changed:
            if self.has_ended:
                return
            if self.is_up_to_date:
                self._waiting_since = time.monotonic()
            self._asked += 1
            self._last_clip = self._asked if wav else self._last_clip
            self._requests.put((f"{line}\n".encode() + wav, sent))
        sent.wait(SEND_WAIT)

    def await_answer(self) -> None:
        """Wait until the process has dealt with every request, and end it if it has hung."""
        with self._changed:
            left = self._waiting_since + TIMEOUT - time.monotonic()
            self._changed.wait_for(lambda: self.is_up_to_date, left)
        self.end_if_hung()

    def end_if_hung(self) -> None:
        """Kill the process if a request has gone unanswered for `TIMEOUT` seconds."""
        if not self.is_up_to_date and time.monotonic() >= self._waiting_since + TIMEOUT:
            self.end(HUNG)

    def end(self, why: Phrase = NO_DEVICE) -> None:
        """Kill the process, unless it has ended, and keep `why` as the reason for no sound."""
        with self._changed:
            if not self.has_ended:
                self.fault = why
                self._ended_at = time.monotonic()
                self.has_ended, self.has_device = True, False
                self._process.kill()
                self._requests.put(None)
                self._changed.notify_all()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while request := self._requests.get():
                pipe.write(request[0])
                pipe.flush()
                request[1].set()

    def _read(self) -> None:
        assert self._process.stdout
        is_seeking_device = False
        with self._process.stdout as pipe:
            for line in pipe:
                # A library may print something of its own as it loads.
                with suppress(ValueError), self._changed:
                    done, works, sounding = map(int, line.split())
                    self.has_device = bool(works) and not self.has_ended
                    is_seeking_device = not works
                    if works:
                        self._opened_at = min(self._opened_at, time.monotonic())
                    self._sounding, self._done = bool(sounding), done
                    self._waiting_since = time.monotonic()
                    self._changed.notify_all()
        # It leaves with a status of 0 when its device has gone. And SDL crashes in seeking one, if
        # PulseAudio has none.
        crashed = self._process.wait() and not is_seeking_device
        self.end(CRASHED if crashed else NO_DEVICE)


class Mixer:
    """Plays cues and rendered speech on the audio device, through a child process that it restarts.

    The process starts when it is first wanted. Any thread may use a mixer, and it never raises.
    """

    def __init__(self) -> None:
        self._output: MixerProcess | None = None
        self._lock = threading.Lock()
        self._fault: Words | None = None

    @property
    def lacks_device(self) -> bool:
        """Whether the last known fault is that no audio device opens, and not a crash or a hang."""
        return self._fault is NO_DEVICE

    def start(self) -> None:
        """Start the process ahead of its first use, without waiting for it."""
        self._current(renew=False)

    def fault(self) -> str:
        """A sentence on why there is no sound, or nothing, as far as is known without waiting.

        A device that was lost is looked for once more.
        """
        output = self._current(renew=False)
        if output.has_ended and output.had_working_device:
            output = self._current(renew=True)
        if output.has_answered:
            self._fault = None if output.has_device else output.fault
        return self._fault() if self._fault else ""

    def open(self) -> MixerProcess | None:
        """Open the audio device and return its process, or else None, and `fault` says why.

        It waits for the device, so the event loop must not call it.
        """
        output = self._current(renew=True)
        if not output.has_device:
            output.ask("open")
            output.await_answer()
        self._fault = None if output.has_device else output.fault
        return None if self._fault else output

    def play_cue(self, path: Path, gain: float, ears: tuple[float, float], cuts: bool) -> None:
        """Start playing a WAV file at this gain, with `ears` as its left and right volumes.

        With `cuts`, it cuts short the cues that are still sounding.
        """
        cue = {"path": str(path), "gain": gain, "ears": ears, "cuts": cuts, "at": time.time()}
        self._current(renew=True).ask("cue", b"", **cue)

    def close(self) -> None:
        """End the process that holds the audio device."""
        with self._lock:
            if self._output:
                self._output.end()

    def _current(self, renew: bool) -> MixerProcess:
        with self._lock:
            if self._output:
                self._output.end_if_hung()
            if self._output is None or (renew and self._output.has_ended):
                self._output = MixerProcess()
            return self._output
