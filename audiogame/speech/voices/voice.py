"""The interface that every voice implements, and helpers that voices share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto

from audiogame.narration.words import Phrase
from audiogame.storage.settings import RATES
from audiogame.storage.voice_names import Installed

# Control characters are commands to eSpeak and to terminals; a lone surrogate cannot be encoded.
# The last two are not allowed in XML.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
_HEAD_AFTER_P = re.compile(r"(?<=[a-z]p)(head)\b(?!-\d)", re.IGNORECASE)  # Not in a file's name.


def one_line(text: str) -> str:
    """The text as one line that is safe to speak, with control characters turned into spaces."""
    return _NOT_TEXT.sub(" ", text).strip()


def for_synthesiser(text: str) -> str:
    """The text, respelled so that a synthesiser reads it rightly and obeys no markup in it.

    "Sheephead" becomes "Sheep head", since eSpeak would take its "ph" for an f.
    """
    respelled = _HEAD_AFTER_P.sub(r" \1", text)
    # Double brackets open phonemes in eSpeak, and commands in the voices of macOS.
    return re.sub(r"\[(?=\[)", "[ ", respelled)


RATE_STEPS = RATES[-1]
"""How many steps there are on each side of the usual rate."""


class VoiceError(Exception):
    """A voice cannot speak. The message tells the player what is missing, and how to mend it."""


class UnreachableError(VoiceError):
    """A screen reader is running, but the game cannot speak through it.

    The player expects to hear it, so is told even if they did not name that voice.
    """


class VoiceRole(Enum):
    """What sort of output a voice is: a synthesiser, a screen reader or a written transcript."""

    SYNTHESISER = auto()
    """The game's own speech: the game sets its rate and volume, and may always stop it."""
    SCREEN_READER = auto()
    """Shared with every other window, at a rate that is the player's business."""
    TRANSCRIPT = auto()
    """Written down, so nothing goes stale and nothing is mispronounced."""


class Voice(ABC):
    """The base class of every way to speak, such as a screen reader or a synthesiser.

    Making one loads nothing. Every method runs on the speech thread, and may raise.
    """

    name: str
    """The voice's name, as given to `--voice`."""
    title: Phrase
    """The voice's name as it is spoken, in the middle of a sentence."""
    role = VoiceRole.SYNTHESISER
    announces_windows = False
    """Whether, when a window gains focus, it drops what it was given and names the window."""
    has_voices = False
    """Whether it has installed voices to choose among."""
    has_pitch = False
    language = "en"
    """The language that it is asked to speak, without any region, such as "pt"."""

    @abstractmethod
    def prepare(self) -> None:
        """Get ready to speak, or raise. Called before every message, so it is cheap to repeat."""

    @abstractmethod
    def speak(self, text: str, rate: int, gain: float) -> None:
        """Say this after whatever is being said, without waiting for the sound to end.

        `rate` is in steps from the voice's usual rate, and `gain` is a share of its usual volume.
        """

    @abstractmethod
    def stop(self) -> None:
        """Fall silent, and forget what was still to be said."""

    def change_language(self, language: str) -> bool:
        """Speak this language from now on, in its usual voice. Returns whether it has one.

        A voice that cannot tell, such as a screen reader, says yes.
        """
        self.language = language
        return True

    def installed(self) -> Installed:
        """List this synthesiser's voices for its language, the one most like its usual first."""
        return Installed()

    def tune(self, name: str, pitch: int) -> None:  # noqa: B027
        """Choose the installed voice and the pitch for later speech. No name means the usual voice.

        It raises `LookupError` for a voice that is missing or silent. `pitch` is in steps from the
        usual. It is called before every message, so it is cheap to repeat.
        """

    def has_begun(self) -> bool:
        """Whether the text that the voice accepted has started to sound. It raises if that is lost.

        A voice that cannot tell says yes.
        """
        return True

    def is_speaking(self) -> bool | None:
        """Whether anything that it accepted is still to be heard. None if it cannot tell."""
        return None

    def expect(self, texts: Sequence[str], rate: int) -> None:  # noqa: B027
        """Note texts that the next key press may say, likeliest first, so as to prepare them."""

    def work_ahead(self) -> bool:
        """Do a little background work, such as rendering. Returns False if there was none."""
        return False

    def braille(self, text: str) -> None:  # noqa: B027
        """Show the text on a braille display. Only a screen reader has one."""

    def close(self) -> None:  # noqa: B027
        """Release whatever `prepare` took. It is safe even if `prepare` was never called."""


def cause_of(error: BaseException) -> str:
    """An exception's message, or else its type's name, cut short enough to be spoken."""
    return one_line(str(error))[:100] or type(error).__name__


def scale_step(step: int, lowest: int, usual: int, highest: int) -> int:
    """Convert a step of rate or pitch, from -5 to 5, into a synthesiser's own units.

    Step -5 gives `lowest`, 0 gives `usual`, and 5 gives `highest`.
    """
    reach = highest - usual if step > 0 else usual - lowest
    return usual + round(reach * step / RATE_STEPS)
