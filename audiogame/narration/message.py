"""What the game has to say: lines of speech, braille and cues, and pages to read."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto


class Sound(StrEnum):
    """Each value names a file in `sounds/`."""

    DEAL = auto()
    CARD = auto()
    TOUCH = auto()
    MARK = auto()
    UNMARK = auto()
    EDGE = auto()
    REFUSED = auto()
    YOUR_TURN = auto()
    TRICK_YOURS = auto()
    TRICK_THEIRS = auto()
    TRICK_POINTS = auto()
    QUEEN_OF_SPADES = auto()
    HEARTS_BROKEN = auto()
    MOON = auto()
    TRUMPED = auto()
    PICKED = auto()
    PARTNER = auto()
    HAND_WON = auto()
    HAND_LOST = auto()
    GAME_WON = auto()


@dataclass(frozen=True)
class Cue:
    sound: Sound
    place: float = 0.0
    """How far round the table, to the left: 0 is you, 0.25 your left, 0.5 across."""


@dataclass(frozen=True)
class Line:
    """One thing to tell: whole sentences, their short braille form, and their cues."""

    speech: str = ""
    braille: str = ""
    cues: tuple[Cue, ...] = ()
    focus: str = field(default="", compare=False)
    """The words of its speech that only name the focused control."""

    def __bool__(self) -> bool:
        return bool(self.speech or self.braille or self.cues)

    def without_cues(self) -> "Line":
        """For reading again: a cue belongs to the moment when the thing happened."""
        return Line(self.speech, self.braille)


class Kind(Enum):
    REPLY = auto()
    """Answers a key, and interrupts whatever is being said."""
    NEWS = auto()
    """Tells what happened at the table, and waits its turn."""


@dataclass(frozen=True)
class Message:
    kind: Kind
    speech: str
    braille: str
    cues: tuple[Cue, ...]
    focus: str = field(default="", compare=False)


def say(speech: str, braille: str | None = None, *cues: Cue) -> Line:
    """A line whose braille is its speech, unless it has a shorter form."""
    return Line(speech, speech if braille is None else braille, cues)


def sound(name: Sound) -> Line:
    return Line(cues=(Cue(name),))


def of_focus(line: Line) -> Line:
    """A screen reader that follows focus says this by itself."""
    return replace(line, focus=line.speech)


def join(*lines: Line) -> Line:
    return Line(
        " ".join(line.speech for line in lines if line.speech),
        " ".join(line.braille for line in lines if line.braille),
        tuple(cue for line in lines for cue in line.cues),
        next((line.focus for line in reversed(lines) if line.focus), ""),
    )


def reply(*lines: Line) -> Message:
    line = join(*lines)
    return Message(Kind.REPLY, line.speech, line.braille, line.cues, line.focus)


def news(*lines: Line) -> Message:
    line = join(*lines)
    return Message(Kind.NEWS, line.speech, line.braille, line.cues, line.focus)


SILENCE = reply()
"""A reply with nothing to say: it only interrupts."""


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


def section(heading: str, *lines: str) -> Section:
    return Section(heading, tuple(line for line in lines if line))


def as_text(sections: Iterable[Section]) -> str:
    return "\n".join("".join(f"{line}\n" for line in (s.heading, *s.lines)) for s in sections)
