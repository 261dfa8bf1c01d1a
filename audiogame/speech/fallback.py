"""Speaking through the best voice that works, and telling the player when that changes."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from audiogame.narration.words import _, capital
from audiogame.speech.tuning import Tuning
from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.native import Native
from audiogame.speech.voices.printer import write_line
from audiogame.speech.voices.voice import (
    UnreachableError,
    Voice,
    VoiceError,
    VoiceRole,
    cause_of,
    for_synthesiser,
)

SLOW_FAILURE = 0.25
RETRY_DELAY = 10.0
"""A voice that keeps failing slowly holds up the one that works, so it sits out these seconds."""
SLOW_FAILURE_IN_SILENCE = 4.0
"""While nothing is heard, a voice is worth a longer wait. Finding a device starts a process."""


@dataclass(eq=False)
class VoiceStatus:
    """How one voice has fared."""

    voice: Voice
    asked_for: bool
    has_spoken: bool = False
    fault: str = ""
    fault_told: bool = False
    retry_at: float = 0.0


class Fallback:
    """Never raises. Its methods belong to the speech thread; any thread may use its attributes."""

    def __init__(self, entries: Sequence[LineupEntry]) -> None:
        self._statuses = _untried(entries)
        self._current: VoiceStatus | None = None
        self._interrupted = False
        self._braille_fault_told = False
        self.unchecked: list[str] = []
        """What a voice has accepted, and is not yet known to have begun."""
        self.speaking: bool | None = False
        """None if the voice cannot tell."""
        self._has_work = False
        self.rate = 0
        self.gain = 1.0
        self.tuning = Tuning()
        self.trouble = ""

    @property
    def voice(self) -> Voice:
        """The one that spoke last, or else the first to be tried."""
        return (self._current or self._statuses[0]).voice

    @property
    def role(self) -> VoiceRole:
        return self.voice.role

    @property
    def needs_polling(self) -> bool:
        return bool(self.unchecked or self.speaking or self._has_work)

    def change_to(self, entries: Sequence[LineupEntry]) -> None:
        """The old voice is stopped first, even a screen reader, or two would talk at once."""
        self.stop()
        self._release()
        self._statuses, self._current, self.trouble = _untried(entries), None, ""

    def stop(self) -> None:
        self._interrupted, self.unchecked = True, []
        if self._current:
            # Whatever is wrong will show again, and be dealt with, at the next message.
            with suppress(Exception):
                self._current.voice.stop()

    def speak(self, text: str) -> None:
        for status in self._order():
            started = monotonic()
            if started < status.retry_at:
                continue
            try:
                self._speak_through(status, text)
            except Exception as error:
                silent = self.role is VoiceRole.TRANSCRIPT
                slow = SLOW_FAILURE_IN_SILENCE if silent else SLOW_FAILURE
                if status.fault and monotonic() - started > slow:
                    status.retry_at = monotonic() + RETRY_DELAY
                status.fault = _explain(status.voice, error)
                status.asked_for |= isinstance(error, UnreachableError)
            else:
                self._settle_on(status)
                self.unchecked.append(text)
                self.speaking = True
                return

    def would_announce_windows(self) -> bool:
        """Whether the voice that is next to speak does. Only the best voice of a lineup can."""
        voice = self._order()[0].voice
        with suppress(Exception):
            if voice.announces_windows:
                voice.prepare()
                return True
        return False

    def expect(self, texts: Sequence[str]) -> None:
        if self._current:
            self.voice.expect([for_synthesiser(text) for text in texts], self.rate)
            self._has_work = True

    def poll(self) -> None:
        """Between messages. A voice that has lost what it accepted hands that on, once."""
        voice = self.voice
        try:
            self._has_work = voice.work_ahead()
            if self.unchecked and voice.has_begun():
                self.unchecked = []
            self.speaking = voice.is_speaking()
        except Exception:
            self._has_work = self.speaking = False
            for text in tuple(self.unchecked):
                self.speak(text)
            self.unchecked = []

    def braille(self, text: str) -> None:
        if not self._current or self._interrupted:
            self.speak("")  # No speech came with it, so no voice has been chosen for it.
        try:
            if self._current:
                self._current.voice.braille(text)
        except Exception:
            # Its speech still works, and no other voice has braille to offer.
            if not self._braille_fault_told:
                write_line(sys.stderr, _("Braille is not working: restart the screen reader."))
            self._braille_fault_told = True

    def close(self) -> None:
        if self.role is VoiceRole.SYNTHESISER:
            self.stop()
        self._release()

    def _release(self) -> None:
        for status in self._statuses:
            with suppress(Exception):
                status.voice.close()

    def _order(self) -> list[VoiceStatus]:
        """A better voice comes back only into silence, or two would talk at once."""
        if self._interrupted or self.role is VoiceRole.TRANSCRIPT:
            return self._statuses
        return sorted(self._statuses, key=lambda status: status is not self._current)

    def _speak_through(self, status: VoiceStatus, text: str) -> None:
        voice = status.voice
        voice.prepare()
        if self._interrupted and status is not self._current:
            voice.stop()
        if voice.role is not VoiceRole.TRANSCRIPT:
            parts = self._notice(status), self.tuning.apply(voice), text
            text = for_synthesiser(" ".join(filter(None, parts)))
        if text:
            voice.speak(text, self.rate, self.gain)

    def _settle_on(self, status: VoiceStatus) -> None:
        trouble = self._trouble_with(status)
        if trouble and (trouble != self.trouble or self._notice(status)):
            write_line(sys.stderr, trouble)
        for missed in self._missed(status):
            missed.fault_told = True
        status.has_spoken, status.fault, status.fault_told = True, "", False
        self._current, self._interrupted, self.trouble = status, False, trouble

    def _ahead_of(self, status: VoiceStatus) -> list[VoiceStatus]:
        return self._statuses[: self._statuses.index(status)]

    def _missed(self, speaking: VoiceStatus) -> list[VoiceStatus]:
        """The better voices that the player expects to hear."""
        return [
            better
            for better in self._ahead_of(speaking)
            if better.has_spoken or (better.asked_for and not speaking.asked_for)
        ]

    def _notice(self, speaking: VoiceStatus) -> str:
        untold = [missed for missed in self._missed(speaking) if not missed.fault_told]
        return _replaced(untold[0].voice, speaking.voice) if untold else ""

    def _trouble_with(self, speaking: VoiceStatus) -> str:
        if speaking.voice.role is VoiceRole.TRANSCRIPT and not speaking.asked_for:
            # A tree that nobody reads is no fault of the machine's.
            ahead = (
                b for b in self._ahead_of(speaking) if b.asked_for or b.voice.name != Native.name
            )
            faults = dict.fromkeys(better.fault for better in ahead)
            return " ".join([_("No voice can speak."), *faults])
        if missed := self._missed(speaking):
            latest = missed[-1]  # The loss of those before it has been told already.
            return f"{_replaced(latest.voice, speaking.voice)} {latest.fault}"
        return ""


def _untried(entries: Sequence[LineupEntry]) -> list[VoiceStatus]:
    return [VoiceStatus(each.voice, each.asked_for) for each in entries]


def _replaced(lost: Voice, found: Voice) -> str:
    return capital(
        _("{lost} is not working. Using {found}.", lost=lost.title(), found=found.title())
    )


def _explain(voice: Voice, error: Exception) -> str:
    if isinstance(error, VoiceError):
        return str(error)
    return _(
        "The {name} voice failed ({cause}): choose another with --voice.",
        name=voice.name,
        cause=cause_of(error),
    )
