"""Speaking through the best voice that works, and telling the player when that changes."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from audiogame.narration.words import _, capital
from audiogame.speech.tuning import Tuning
from audiogame.speech.voices.lineup import Candidate
from audiogame.speech.voices.printer import write_line
from audiogame.speech.voices.voice import (
    Role,
    Unreachable,
    Voice,
    VoiceError,
    cause_of,
    for_synthesiser,
)

SLOW_FAILURE = 0.25
REST = 10.0
"""A voice that keeps failing slowly holds up the one that works, so it sits out these seconds."""
SLOW_FAILURE_IN_SILENCE = 4.0
"""While nothing is heard, a voice is worth a longer wait. Finding a device starts a process."""


@dataclass(eq=False)
class Standing:
    """How one voice has fared."""

    voice: Voice
    asked_for: bool
    has_spoken: bool = False
    fault: str = ""
    fault_told: bool = False
    rests_until: float = 0.0


class Fallback:
    """Never raises. Its methods belong to the speech thread; any thread may use its attributes."""

    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self._standings = _untried(candidates)
        self._current: Standing | None = None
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
        return (self._current or self._standings[0]).voice

    @property
    def role(self) -> Role:
        return self.voice.role

    @property
    def needs_attending(self) -> bool:
        return bool(self.unchecked or self.speaking or self._has_work)

    def change_to(self, candidates: Sequence[Candidate]) -> None:
        """The old voice is stopped first, even a screen reader, or two would talk at once."""
        self.stop()
        self._release()
        self._standings, self._current, self.trouble = _untried(candidates), None, ""

    def stop(self) -> None:
        self._interrupted, self.unchecked = True, []
        if self._current:
            # Whatever is wrong will show again, and be dealt with, at the next message.
            with suppress(Exception):
                self._current.voice.stop()

    def speak(self, text: str) -> None:
        for standing in self._order():
            started = monotonic()
            if started < standing.rests_until:
                continue
            try:
                self._speak_through(standing, text)
            except Exception as error:
                silent = self.role is Role.TRANSCRIPT
                slow = SLOW_FAILURE_IN_SILENCE if silent else SLOW_FAILURE
                if standing.fault and monotonic() - started > slow:
                    standing.rests_until = monotonic() + REST
                standing.fault = _explain(standing.voice, error)
                standing.asked_for |= isinstance(error, Unreachable)
            else:
                self._settle_on(standing)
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

    def attend(self) -> None:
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
        if self.role is Role.SYNTHESISER:
            self.stop()
        self._release()

    def _release(self) -> None:
        for standing in self._standings:
            with suppress(Exception):
                standing.voice.close()

    def _order(self) -> list[Standing]:
        """A better voice comes back only into silence, or two would talk at once."""
        if self._interrupted or self.role is Role.TRANSCRIPT:
            return self._standings
        return sorted(self._standings, key=lambda standing: standing is not self._current)

    def _speak_through(self, standing: Standing, text: str) -> None:
        voice = standing.voice
        voice.prepare()
        if self._interrupted and standing is not self._current:
            voice.stop()
        if voice.role is not Role.TRANSCRIPT:
            parts = self._notice(standing), self.tuning.apply(voice), text
            text = for_synthesiser(" ".join(filter(None, parts)))
        if text:
            voice.speak(text, self.rate, self.gain)

    def _settle_on(self, standing: Standing) -> None:
        trouble = self._trouble_with(standing)
        if trouble and (trouble != self.trouble or self._notice(standing)):
            write_line(sys.stderr, trouble)
        for missed in self._missed(standing):
            missed.fault_told = True
        standing.has_spoken, standing.fault, standing.fault_told = True, "", False
        self._current, self._interrupted, self.trouble = standing, False, trouble

    def _ahead_of(self, standing: Standing) -> list[Standing]:
        return self._standings[: self._standings.index(standing)]

    def _missed(self, speaking: Standing) -> list[Standing]:
        """The better voices that the player expects to hear."""
        return [
            better
            for better in self._ahead_of(speaking)
            if better.has_spoken or (better.asked_for and not speaking.asked_for)
        ]

    def _notice(self, speaking: Standing) -> str:
        untold = [missed for missed in self._missed(speaking) if not missed.fault_told]
        return _replaced(untold[0].voice, speaking.voice) if untold else ""

    def _trouble_with(self, speaking: Standing) -> str:
        if speaking.voice.role is Role.TRANSCRIPT and not speaking.asked_for:
            # A tree that nobody reads is no fault of the machine's.
            ahead = (b for b in self._ahead_of(speaking) if b.asked_for or b.voice.name != "native")
            faults = dict.fromkeys(better.fault for better in ahead)
            return " ".join([_("No voice can speak."), *faults])
        if missed := self._missed(speaking):
            latest = missed[-1]  # The loss of those before it has been told already.
            return f"{_replaced(latest.voice, speaking.voice)} {latest.fault}"
        return ""


def _untried(candidates: Sequence[Candidate]) -> list[Standing]:
    return [Standing(each.voice, each.asked_for) for each in candidates]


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
