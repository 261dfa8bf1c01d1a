"""speech-dispatcher, which speaks in the player's own voice settings."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.ssip import Connection, RefusedError
from audiogame.speech.voices.voice import Voice, VoiceError, cause_of, not_started, scale_rate

PATIENCE = 2.0
"""Seconds to answer, or to start speaking, after which the server counts as hung."""
STARTING_PATIENCE = 5.0
"""A server that has just been started loads its synthesisers before it answers."""
PROBING_PATIENCE = 0.3
"""For a server that has failed before: another voice is waiting to speak."""
SECONDS_BETWEEN_SPAWNS = 30.0
SILENT = -100
NO_ANSWER = Phrase("Speech Dispatcher does not answer: restart it, and test it with spd-say.")
MISSING = Phrase(
    "Speech Dispatcher is missing: install speech-dispatcher and speech-dispatcher-espeak-ng."
)
STALE_ADDRESS = Phrase("SPEECHD_ADDRESS names a folder that does not exist: unset it.")
STUCK = Phrase("Speech Dispatcher takes messages but does not speak: restart it.")


class SpeechDispatcher(Voice):
    name = "speechd"
    title = Phrase("Speech Dispatcher")

    def __init__(self) -> None:
        self._connection: Connection | None = None
        self._first_try = True
        self._stuck = False
        self._next_spawn = self._spoke_at = 0.0
        self._spawner: Thread | None = None
        self._spawn_fault = ""
        self._usual_rate = 0
        self._usual_volume = 0
        self._settings: set[str] = set()

    def prepare(self) -> None:
        if self._connection and not self._connection.is_open():
            self.close()
        if not self._connection:
            first_try, self._first_try = self._first_try, False
            with self._hanging_up_on_failure():
                self._connection = self._connect(socket_path(), first_try)
                self._introduce(self._connection)
        if self._stuck and not self._connection.has_sounded:
            if not self._connection.is_waiting:  # Another client has cancelled the probe.
                self._probe()
            raise VoiceError(STUCK())
        self._stuck = False

    def speak(self, text: str, rate: int, gain: float) -> None:
        assert self._connection
        volume = SILENT + round((self._usual_volume - SILENT) * gain)
        rate = scale_rate(rate, -100, self._usual_rate, 100)
        settings = {f"SET self RATE {rate}", f"SET self VOLUME {volume}"}
        with self._hanging_up_on_failure():
            self._connection.speak(text, *settings - self._settings)
        self._settings, self._spoke_at = settings, time.monotonic()

    def stop(self) -> None:
        if self._connection and not self._stuck and self._connection.is_waiting:
            with self._hanging_up_on_failure():
                # STOP would end only the message being spoken, and start the next.
                self._connection.ask("BLOCK END", "CANCEL self", "BLOCK BEGIN")
                self._connection.write_off()

    def has_begun(self) -> bool:
        """When version 0.11 loses its sound server, it may crash, or queue messages for ever."""
        if not (self._connection and self._connection.is_open()):
            raise VoiceError(NO_ANSWER())
        if self._connection.is_sounding or not self._connection.is_waiting:
            return True
        if time.monotonic() > self._spoke_at + PATIENCE:
            self.stop()
            self._probe()
            raise VoiceError(STUCK())
        return False

    def is_speaking(self) -> bool:
        return bool(self._connection and self._connection.is_open() and self._connection.is_waiting)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection, self._stuck, self._settings = None, False, set()

    def _probe(self) -> None:
        """When this begins, unheard, the server is back."""
        self.speak("a", 0, gain=0)
        self._stuck = True

    def _connect(self, path: Path, first_try: bool) -> Connection:
        try:
            return Connection(path, PATIENCE if first_try else PROBING_PATIENCE)
        except (FileNotFoundError, ConnectionRefusedError):
            self._spawn(path)
            if first_try and self._spawner:
                self._spawner.join(STARTING_PATIENCE)
            if self._spawn_fault:
                raise VoiceError(self._spawn_fault) from None
            if ":" in os.environ.get("SPEECHD_ADDRESS", "") and not path.parent.exists():
                raise VoiceError(STALE_ADDRESS()) from None
            if not first_try:
                raise
        return Connection(path, STARTING_PATIENCE)

    def _spawn(self, path: Path) -> None:
        program = shutil.which("speech-dispatcher")
        if not program:
            raise VoiceError(MISSING())
        still_starting = self._spawner and self._spawner.is_alive()
        if still_starting or time.monotonic() < self._next_spawn:
            return
        self._next_spawn = time.monotonic() + SECONDS_BETWEEN_SPAWNS
        self._spawner = Thread(target=self._start_server, args=(program, path), daemon=True)
        self._spawner.start()

    def _start_server(self, program: str, path: Path) -> None:
        """With --spawn it obeys the player's DisableAutoSpawn, and leaves when it is not needed."""
        self._spawn_fault = ""
        try:
            subprocess.run(
                [program, "--spawn", "--communication-method=unix_socket", f"--socket-path={path}"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            self._spawn_fault = not_started(self.title(), error)

    def _introduce(self, connection: Connection) -> None:
        connection.ask("SET self CLIENT_NAME player:audiogame:main")
        connection.set_patience(PATIENCE)
        # A server with nothing to speak through accepts every message all the same.
        if not set(connection.ask("LIST OUTPUT_MODULES")) - {"dummy"}:
            raise VoiceError(
                _("Speech Dispatcher has no synthesiser: install speech-dispatcher-espeak-ng.")
            )
        self._usual_rate, self._usual_volume = map(int, connection.ask("GET RATE", "GET VOLUME"))
        language = ""
        with suppress(RefusedError):  # An older server cannot be asked.
            (language,) = connection.ask("GET LANGUAGE")
        connection.ask(
            # The player's own English is kept, with its accent.
            *([] if language.lower().startswith("en") else ["SET self LANGUAGE en"]),
            *(f"SET self NOTIFICATION {event} on" for event in ("begin", "end", "cancel")),
            # Below Orca's priority, so that a screen reader never waits for the game. There each
            # message would cancel the one before, unless they are in one block.
            "SET self PRIORITY text",
            "BLOCK BEGIN",
        )

    @contextmanager
    def _hanging_up_on_failure(self) -> Iterator[None]:
        """After a failure, a late answer would be taken for the answer to the next command."""
        try:
            yield
        except (RefusedError, PermissionError) as error:
            self.close()
            refusal = _("Speech Dispatcher refuses the game ({cause}).", cause=cause_of(error))
            raise VoiceError(refusal) from error
        except OSError as error:
            self.close()
            raise VoiceError(NO_ANSWER()) from error
        except Exception:
            self.close()
            raise


def socket_path() -> Path:
    method, _colon, path = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method not in ("", "unix_socket"):
        raise VoiceError(
            _(
                "Speech uses no network connection: "
                "unset SPEECHD_ADDRESS, or set it to a unix_socket address."
            )
        )
    if path:
        return Path(path)
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    return Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock")
