"""The system's voice through pyttsx3, in one child process per message.

pyttsx3 speaks only its first message reliably, and cannot be stopped. A process can be.
"""

import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from audiogame.narration.causes import not_started
from audiogame.narration.words import Phrase, _
from audiogame.speech.mixer import NO_DEVICE
from audiogame.speech.voices.rendered import Playlist
from audiogame.speech.voices.voice import Voice, VoiceError, scale_step

SCRIPT = Path(__file__).with_name("pyttsx_child.py")
TIMEOUT = 10.0


class Pyttsx(Voice):
    """The `system` voice of last resort, which speaks each message in a pyttsx3 child process."""

    name = "system"
    title = Phrase("the system voice")

    def __init__(self) -> None:
        self._playlist = Playlist()
        self._spare: PyttsxProcess | None = None

    def prepare(self) -> None:
        """Check that pyttsx3 can speak, and start a process ahead for the next message."""
        try:
            self._playlist.check()
        except Exception:
            self.close()
            raise
        if self._spare and self._spare.has_died():
            self.close()
        if not self._spare:
            try:
                if platform.system() == "Linux":
                    _check_aplay()
                _rehearse()
                self._spare = PyttsxProcess()
            except OSError as error:
                raise VoiceError(not_started(self.title(), error)) from error

    def speak(self, text: str, rate: int, gain: float) -> None:
        """Queue the text, to be said by a child process after whatever is waiting."""
        self._playlist.add(
            PyttsxUtterance(
                self._take_spare, text, scale_step(rate, 80, 200, 440), gain, self.language
            )
        )

    def stop(self) -> None:
        """Cut off what is being said, and drop what is waiting."""
        self._playlist.clear()

    def is_speaking(self) -> bool:
        return self._playlist.is_playing

    def close(self) -> None:
        """Stop speaking, and end the spare child process."""
        self.stop()
        if self._spare:
            self._spare.end()
            self._spare = None

    def _take_spare(self) -> "PyttsxProcess":
        """Take the process that was started ahead, and start the next, to load while it speaks."""
        assert self._spare
        child, self._spare = self._spare, PyttsxProcess()
        return child


class PyttsxProcess:
    """A child process that loads pyttsx3, speaks one message, and ends."""

    def __init__(self) -> None:
        # pyttsx3 plays from a temporary file, and would leave it behind when stopped.
        self._scratch = tempfile.TemporaryDirectory(prefix="audiogame-", ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            [sys.executable, "-P", SCRIPT],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "TMPDIR": self._scratch.name},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def tell(self, text: str, words_per_minute: int, volume: float, language: str = "en") -> None:
        """Send the process the one message that it is to speak. `volume` is from 0 to 1."""
        assert self._process.stdin
        # SAPI takes a text that starts with "<" for XML.
        request = {
            "text": f" {text}",
            "rate": words_per_minute,
            "volume": volume,
            "language": language,
        }
        try:
            with self._process.stdin as pipe:
                pipe.write(json.dumps(request).encode())
        except OSError as error:
            self.end()
            raise _broken() from error

    def has_died(self) -> bool:
        """Whether the process has exited, for any reason."""
        return self._process.poll() is not None

    def has_finished(self, timeout: float = 0) -> bool:
        """Whether the process has finished speaking, after waiting up to `timeout` seconds.

        It raises `VoiceError` if the process failed.
        """
        try:
            status = self._process.wait(timeout)
        except subprocess.TimeoutExpired:
            return False
        self.end()
        if status != 0:
            raise _broken()
        return True

    def end(self) -> None:
        """Kill the process, and with it the speech, and remove its temporary files."""
        if self._process.poll() is None:
            if sys.platform == "win32":
                self._process.kill()
            else:
                # The whole group, because the sound comes from a child of the child.
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()
        self._scratch.cleanup()


class PyttsxUtterance:
    """One message for pyttsx3 to speak, which takes a process only when its turn comes."""

    def __init__(
        self,
        take_child: Callable[[], PyttsxProcess],
        text: str,
        words_per_minute: int,
        gain: float,
        language: str,
    ) -> None:
        self._take_child = take_child
        self._text = text
        self._words_per_minute = words_per_minute
        self._gain, self._language = gain, language

    def start(self) -> None:
        """Take a child process, and give it the text to say."""
        self._child = self._take_child()
        self._child.tell(self._text, self._words_per_minute, self._gain, self._language)

    def is_over(self) -> bool:
        return self._child.has_finished()

    def stop(self) -> None:
        """Silence the speech by ending its child process."""
        self._child.end()


def _check_aplay() -> None:
    """Raise `VoiceError` unless aplay can play. pyttsx3 uses it, and ignores its failures."""
    if not shutil.which("aplay"):
        raise VoiceError(_("The system voice needs aplay: install alsa-utils."))
    playing_nothing = subprocess.run(
        ["aplay", "--file-type=raw", "--format=S16_LE"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=TIMEOUT,
    )
    if playing_nothing.returncode != 0:
        raise VoiceError(NO_DEVICE())


def _rehearse() -> None:
    """Speak inaudibly, to meet a failure now, while the message can still go to another voice."""
    child = PyttsxProcess()
    try:
        child.tell("a", 400, volume=0.0)
        if not child.has_finished(TIMEOUT):
            raise _broken()
    finally:
        child.end()


def _broken() -> VoiceError:
    if platform.system() == "Linux":
        return VoiceError(_("The system voice does not start: check that espeak-ng is installed."))
    return VoiceError(_("The system voice does not start: check the system's speech settings."))
