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
"""Seconds after which a voice's failure counts as slow, as it holds up the voice that works."""
RETRY_DELAY = 10.0
"""Seconds for which a voice that keeps failing slowly is not tried."""
SLOW_FAILURE_IN_SILENCE = 4.0
"""The same limit as `SLOW_FAILURE`, for while no voice can be heard at all.

Then a voice is worth a longer wait, and finding an audio device starts a process.
"""


@dataclass(eq=False)
class VoiceStatus:
    """One voice in the lineup, with whether it has spoken and why it last failed."""

    voice: Voice
    asked_for: bool
    """Whether the player expects this voice, and so is told if it fails."""
    has_spoken: bool = False
    fault: str = ""
    fault_told: bool = False
    """Whether the player has been told that it failed."""
    retry_at: float = 0.0


class Fallback:
    """Speaks through the first voice of a lineup that works, and moves on when that one fails.

    It never raises. Its methods belong to the speech thread, but any thread may use its attributes.
    """

    def __init__(self, entries: Sequence[LineupEntry]) -> None:
        self._statuses = _untried(entries)
        self._current: VoiceStatus | None = None
        self._interrupted = False
        """Whether speech has been stopped since the last message, so that nothing is sounding."""
        self._braille_fault_told = False
        self.unchecked: list[str] = []
        """The texts that a voice has accepted, but is not yet known to have begun."""
        self.speaking: bool | None = False
        """Whether speech is still to be heard, or None if the voice cannot tell."""
        self._has_work = False
        self.rate = 0
        self.gain = 1.0
        self.tuning = Tuning()
        self.trouble = ""
        """Sentences on which voice is not working and how to mend it, or nothing."""

    @property
    def voice(self) -> Voice:
        """The voice that spoke last, or else the first to be tried."""
        return (self._current or self._statuses[0]).voice

    @property
    def role(self) -> VoiceRole:
        """Whether the current voice is a synthesiser, a screen reader or a transcript."""
        return self.voice.role

    @property
    def needs_polling(self) -> bool:
        """Whether the voice is speaking or has work to do, so that `poll` should be called soon."""
        return bool(self.unchecked or self.speaking or self._has_work)

    def change_to(self, entries: Sequence[LineupEntry]) -> None:
        """Switch to another lineup of voices, and close the old ones.

        The old voice is stopped first, even a screen reader, or two would talk at once.
        """
        self.stop()
        self._release()
        self._statuses, self._current, self.trouble = _untried(entries), None, ""

    def stop(self) -> None:
        """Silence the current voice, and drop what it still had to say."""
        self._interrupted, self.unchecked = True, []
        if self._current:
            # Whatever is wrong will show again, and be dealt with, at the next message.
            with suppress(Exception):
                self._current.voice.stop()

    def speak(self, text: str) -> None:
        """Say the text through the best voice that accepts it, telling the player of any change."""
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
        """Whether the next voice to speak is a running screen reader that names a focused window.

        Only the best voice of a lineup can be one.
        """
        voice = self._order()[0].voice
        with suppress(Exception):
            if voice.announces_windows:
                voice.prepare()
                return True
        return False

    def expect(self, texts: Sequence[str]) -> None:
        """Let the current voice prepare these texts, which the next key press may say."""
        if self._current:
            self.voice.expect([for_synthesiser(text) for text in texts], self.rate)
            self._has_work = True

    def poll(self) -> None:
        """Check on the current voice between messages, and let it do a little work ahead.

        If it has lost texts that it accepted, they are spoken again, once.
        """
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
        """Show the text on the braille display, if the current voice has one."""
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
        """Stop the game's own speech, and close every voice. A screen reader is left to finish."""
        if self.role is VoiceRole.SYNTHESISER:
            self.stop()
        self._release()

    def _release(self) -> None:
        for status in self._statuses:
            with suppress(Exception):
                status.voice.close()

    def _order(self) -> list[VoiceStatus]:
        """The voices in the order to try them now.

        A better voice comes back only into silence, or two would talk at once.
        """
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
        """Make a voice that has just spoken the current one, and report any better one's fault."""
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
        """The sentence that tells of a change of voice, unless the player has heard it."""
        untold = [missed for missed in self._missed(speaking) if not missed.fault_told]
        return _replaced(untold[0].voice, speaking.voice) if untold else ""

    def _trouble_with(self, speaking: VoiceStatus) -> str:
        """Sentences on why a better voice than this one is not speaking, or nothing."""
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
