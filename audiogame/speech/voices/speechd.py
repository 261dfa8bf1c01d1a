"""The `speechd` voice: Speech Dispatcher, the speech server of Linux desktops."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from audiogame.narration.causes import not_started
from audiogame.narration.words import Phrase, _
from audiogame.speech.voices import espeak
from audiogame.speech.voices.ssip import CommandRefusedError, SsipConnection
from audiogame.speech.voices.voice import Voice, VoiceError, cause_of, scale_step
from audiogame.storage.voice_names import Installed, Variants, voice_and_variant, with_variant

TIMEOUT = 2.0
"""Seconds to answer, or to start speaking, after which the server counts as hung."""
STARTING_TIMEOUT = 5.0
"""Seconds to wait for a server that has just been started, and is loading its synthesisers."""
RETRY_TIMEOUT = 0.3
"""Seconds to wait for a server that has failed before, while another voice waits to speak."""
SECONDS_BETWEEN_SPAWNS = 30.0
SILENT = -100
"""The volume at which Speech Dispatcher makes no sound."""
NO_ANSWER = Phrase("Speech Dispatcher does not answer: restart it, and test it with spd-say.")
MISSING = Phrase(
    "Speech Dispatcher is missing: install speech-dispatcher and speech-dispatcher-espeak-ng."
)
STALE_ADDRESS = Phrase("SPEECHD_ADDRESS names a folder that does not exist: unset it.")
STUCK = Phrase("Speech Dispatcher takes messages but does not speak: restart it.")


class NoAnswerError(VoiceError):
    """Speech Dispatcher has hung or gone, so restarting it is the cure."""

    def __init__(self) -> None:
        super().__init__(NO_ANSWER())


class SpeechDispatcher(Voice):
    """The voice that speaks through Speech Dispatcher, in the player's own voice settings.

    It starts the server if none is running, and notices one that has hung.
    """

    name = "speechd"
    title = Phrase("Speech Dispatcher")
    has_voices = has_pitch = True

    def __init__(self) -> None:
        self._connection: SsipConnection | None = None
        self._first_try = True
        self._stuck = False
        self._next_spawn = self._spoke_at = 0.0
        self._spawner: Thread | None = None
        self._spawn_fault = ""
        self._usual_rate = 0
        self._usual_volume = 0
        self._usual_pitch = self._pitch = 0
        self._own_tag = "en"
        """The player's own language on the server, with its accent, such as "en-gb"."""
        self._modules: list[str] = []
        """The server's synthesisers, the player's own first."""
        self._listed: dict[str, Variants] = {}
        self._selected = ""
        self._settings: set[str] = set()

    def prepare(self) -> None:
        """Connect to the server, starting it if need be, or raise `VoiceError`."""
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
        """Send the text, with its rate, pitch and volume scaled from the server's usual ones."""
        assert self._connection
        volume = SILENT + round((self._usual_volume - SILENT) * gain)
        rate = scale_step(rate, -100, self._usual_rate, 100)
        pitch = scale_step(self._pitch, -100, self._usual_pitch, 100)
        settings = {f"SET self RATE {rate}", f"SET self VOLUME {volume}", f"SET self PITCH {pitch}"}
        with self._hanging_up_on_failure():
            self._connection.speak(text, *settings - self._settings)
        self._settings, self._spoke_at = settings, time.monotonic()

    def stop(self) -> None:
        """Cancel this program's own speech, if any is still to end."""
        if self._connection and not self._stuck and self._connection.is_waiting:
            with self._hanging_up_on_failure():
                # STOP would end only the message being spoken, and start the next.
                self._connection.ask("BLOCK END", "CANCEL self", "BLOCK BEGIN")
                self._connection.mark_all_ended()

    def change_language(self, language: str) -> bool:
        """Speak this language, by the player's own module if it can, or else by one that can."""
        self.language, self._listed, self._selected = language, {}, ""
        able = next((module for module in self._modules if self._voices_of(module)), "")
        self._modules.sort(key=lambda module: module != able)
        self._outside_the_block(*self._commands_for(""))
        return bool(able or not self._modules)

    def installed(self) -> Installed:
        """List every module's voices for the language, named with the module: "Slt, rhvoice"."""
        voices = {
            f"{voice}, {module}": variants
            for module in self._modules
            for voice, variants in self._voices_of(module).items()
        }
        return Installed(voices, may_be_silent=True)

    def tune(self, name: str, pitch: int) -> None:
        """Choose the installed voice and the pitch. No name means the player's own voice."""
        self._pitch = pitch
        if name != self._selected:
            self._outside_the_block(*self._commands_for(name))
            self._selected = name

    def has_begun(self) -> bool:
        """Whether the server has started speaking. Raises `VoiceError` if it has gone or is stuck.

        When version 0.11 loses its sound server, it may crash, or queue messages for ever.
        """
        if not (self._connection and self._connection.is_open()):
            raise NoAnswerError
        if self._connection.is_sounding or not self._connection.is_waiting:
            return True
        if time.monotonic() > self._spoke_at + TIMEOUT:
            self.stop()
            self._probe()
            raise VoiceError(STUCK())
        return False

    def is_speaking(self) -> bool:
        """Whether the server has yet to report the end of something that was sent."""
        return bool(self._connection and self._connection.is_open() and self._connection.is_waiting)

    def close(self) -> None:
        """Hang up, and forget the settings and the voices of that connection."""
        if self._connection:
            self._connection.close()
            self._connection, self._stuck, self._settings = None, False, set()
            self._selected, self._listed = "", {}

    @property
    def _tag(self) -> str:
        """The language to ask for, in the player's own accent if the server has one for it."""
        return self._own_tag if self._own_tag.startswith(self.language) else self.language

    def _commands_for(self, name: str) -> list[str]:
        """The commands that select a voice, or with no name, the player's own.

        The server accepts any name, so the game looks it up, and may raise `LookupError`. eSpeak's
        module lets go of a named voice only when the language changes, so such a voice is given a
        tag for the language that differs from the usual one.
        """
        if not name:
            own = self._modules[0]
            return [f"SET self LANGUAGE {self._tag}", f"SET self OUTPUT_MODULE {own}"]
        start, _comma, end = name.rpartition(", ")
        module, _plus, variant = end.partition("+")
        if module not in self._modules:
            raise LookupError(name)
        voice = with_variant(start, variant)
        voice_and_variant(voice, self._voices_of(module))
        other = "en-US" if self.language == "en" else f"{self.language}-{self.language.upper()}"
        return [
            f"SET self LANGUAGE {other if self._tag == self.language else self.language}",
            f"SET self OUTPUT_MODULE {module}",
            f"SET self SYNTHESIS_VOICE {voice}",
        ]

    def _voices_of(self, module: str) -> Variants:
        """One module's voices for the language.

        For eSpeak's 13,000 the server stops answering anyone for about a second, so eSpeak's own
        library is asked instead.
        """
        if module == "espeak-ng":
            with suppress(VoiceError):
                return espeak.library().voices(self.language)
        if module not in self._listed:
            back = self._commands_for(self._selected)
            asking = f"SET self OUTPUT_MODULE {module}", "LIST SYNTHESIS_VOICES"
            self._listed[module] = _of_language(
                self._outside_the_block(*asking, *back), self.language
            )
        return self._listed[module]

    def _outside_the_block(self, *commands: str) -> list[str]:
        """Send commands that are not allowed in a block. A module with no list gives no lines."""
        assert self._connection
        with self._hanging_up_on_failure(), suppress(CommandRefusedError):
            return self._connection.ask("BLOCK END", *commands, "BLOCK BEGIN")
        return []

    def _probe(self) -> None:
        """Send a silent message to a stuck server. When it begins, the server is back."""
        self.speak("a", 0, gain=0)
        self._stuck = True

    def _connect(self, path: Path, first_try: bool) -> SsipConnection:
        try:
            return SsipConnection(path, TIMEOUT if first_try else RETRY_TIMEOUT)
        except (FileNotFoundError, ConnectionRefusedError):
            self._spawn(path)
            if first_try and self._spawner:
                self._spawner.join(STARTING_TIMEOUT)
            if self._spawn_fault:
                raise VoiceError(self._spawn_fault) from None
            if ":" in os.environ.get("SPEECHD_ADDRESS", "") and not path.parent.exists():
                raise VoiceError(STALE_ADDRESS()) from None
            if not first_try:
                raise
        return SsipConnection(path, STARTING_TIMEOUT)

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
        """Start Speech Dispatcher.

        With --spawn it obeys the player's DisableAutoSpawn, and leaves when it is not needed.
        """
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

    def _introduce(self, connection: SsipConnection) -> None:
        """Set up a new connection, and learn the player's own rate, volume, pitch and modules."""
        connection.ask("SET self CLIENT_NAME player:audiogame:main")
        connection.set_timeout(TIMEOUT)
        # A server with nothing to speak through accepts every message all the same.
        if not (modules := set(connection.ask("LIST OUTPUT_MODULES")) - {"dummy"}):
            raise VoiceError(
                _("Speech Dispatcher has no synthesiser: install speech-dispatcher-espeak-ng.")
            )
        levels = connection.ask("GET RATE", "GET VOLUME", "GET PITCH")
        self._usual_rate, self._usual_volume, self._usual_pitch = map(int, levels)
        language = ""
        with suppress(CommandRefusedError):  # An older server cannot be asked.
            (language,) = connection.ask("GET LANGUAGE")
        self._own_tag = language.lower()
        if self._tag != self._own_tag:
            connection.ask(f"SET self LANGUAGE {self._tag}")
        own = connection.ask("GET OUTPUT_MODULE")
        self._modules = sorted(modules, key=lambda module: (module not in own, module))
        connection.ask(
            *(f"SET self NOTIFICATION {event} on" for event in ("begin", "end", "cancel")),
            # Below Orca's priority, so that a screen reader never waits for the game. There each
            # message would cancel the one before, unless they are in one block.
            "SET self PRIORITY text",
            "BLOCK BEGIN",
        )

    @contextmanager
    def _hanging_up_on_failure(self) -> Iterator[None]:
        """Close the connection if the block fails, and raise a socket's error as a `VoiceError`.

        After a failure, a late answer would be taken for the answer to the next command.
        """
        try:
            yield
        except (CommandRefusedError, PermissionError) as error:
            self.close()
            refusal = _("Speech Dispatcher refuses the game ({cause}).", cause=cause_of(error))
            raise VoiceError(refusal) from error
        except OSError as error:
            self.close()
            raise NoAnswerError from error
        except Exception:
            self.close()
            raise


def _of_language(lines: list[str], wanted: str) -> Variants:
    """One language's voices in a module's list, whose lines have a name, language and variant."""
    voices: dict[str, list[str]] = {}
    for line in lines:
        name, _tab, language = line.partition("\t")
        if re.match(rf"{wanted}(\b|_)", language, re.IGNORECASE):
            voice, _plus, variant = name.partition("+")
            voices.setdefault(voice, []).extend(filter(None, [variant]))
    return voices


def socket_path() -> Path:
    """The path of Speech Dispatcher's socket. Raises `VoiceError` if it is set to a network one."""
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
