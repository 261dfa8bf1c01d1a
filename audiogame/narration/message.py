"""What the game has to say: lines of speech, braille and cues, and pages to read."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from audiogame.narration.words import Phrase, together


class SoundName(StrEnum):
    """The base of every enum of sound cues, whose values name files in `sounds/`.

    A game may have a set of its own.
    """

    label: Phrase
    from_any_seat: bool
    """Whether any seat can make the sound. If so, it has a duller file for the far side too."""

    def __new__(cls, name: str, label: Phrase, from_any_seat: bool = False) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.label, member.from_any_seat = name, label, from_any_seat
        return member


class Sound(SoundName):
    """The sound cues that every game shares."""

    DEAL = "deal", Phrase("Shuffle and deal"), True
    CARD = "card", Phrase("Card played"), True
    TOUCH = "touch", Phrase("Moving to a card")
    MARK = "mark", Phrase("Card marked")
    UNMARK = "unmark", Phrase("Card unmarked")
    EDGE = "edge", Phrase("Edge: no further")
    REFUSED = "refused", Phrase("Refused")
    YOUR_TURN = "your_turn", Phrase("Your turn")
    TRICK_YOURS = "trick_yours", Phrase("Trick to you")
    TRICK_THEIRS = "trick_theirs", Phrase("Trick to another player"), True
    TRICK_POINTS = "trick_points", Phrase("Trick with points"), True
    TRUMPED = "trumped", Phrase("Trumped"), True
    HAND_WON = "hand_won", Phrase("Hand won")
    HAND_LOST = "hand_lost", Phrase("Hand lost")
    GAME_WON = "game_won", Phrase("Game won")


class Cue(Struct, frozen=True):
    """A sound to play, with the place at the table that it comes from."""

    sound: SoundName
    place: float = 0.0
    """How far round the table, to the left: 0 is you, 0.25 your left, 0.5 across."""


class AboutFocus(Enum):
    """What some words say of the control that has the focus."""

    ARRIVAL = auto()
    """They read the control out, as the player moves to it."""
    LEAD_IN = auto()
    """They follow news, as "On 5 of clubs" does."""
    STATE = auto()
    """They tell of a change that its name shows too, as "Marked" does."""
    MORE = auto()
    """They name it, and say more than its name, as "5 of clubs, unmarked" does."""


class FocusWords(NamedTuple):
    """The part of some speech that is about the focused control.

    A screen reader, which follows the focus, must not say it twice.
    """

    text: str
    about: AboutFocus = AboutFocus.ARRIVAL

    @property
    def only_names_it(self) -> bool:
        """Whether the words do no more than name the focused control."""
        return self.about in (AboutFocus.ARRIVAL, AboutFocus.LEAD_IN)


class Line(Struct, frozen=True):
    """One thing to tell: whole sentences, their short braille form, and their cues."""

    speech: str = ""
    braille: str = ""
    cues: tuple[Cue, ...] = ()
    focus: FocusWords | None = None

    def __bool__(self) -> bool:
        return bool(self.speech or self.braille or self.cues)

    def without_cues(self) -> "Line":
        """The same speech and braille with no sounds, for reading again.

        A cue belongs to the moment when the thing happened.
        """
        return Line(str(self.speech), str(self.braille))


class Kind(Enum):
    """Whether a message is a reply, which interrupts, or news, which waits its turn."""

    REPLY = auto()
    """Answers a key, and interrupts whatever is being said."""
    NEWS = auto()
    """Tells what happened at the table, and waits its turn."""


class Message(Struct, frozen=True):
    """Speech, braille and cues that are ready to send to the player, as a reply or as news."""

    kind: Kind
    speech: str
    braille: str
    cues: tuple[Cue, ...]
    focus: FocusWords | None = None


def say(speech: str, braille: str | None = None, *cues: Cue) -> Line:
    """Make a line to tell, from speech and any cues. Its braille is its speech, unless given."""
    return Line(speech, speech if braille is None else braille, cues)


def sound(name: SoundName) -> Line:
    """A line that plays one sound and says nothing."""
    return Line(cues=(Cue(name),))


def of_focus(line: Line, about: AboutFocus = AboutFocus.ARRIVAL) -> Line:
    """The same line, marked as being all about the focused control."""
    return replace(line, focus=FocusWords(line.speech, about) if line.speech else None)


def join(*lines: Line) -> Line:
    """Combine lines into one, with their speech, braille and cues in order."""
    return Line(
        together(*[line.speech for line in lines]),
        " ".join(line.braille for line in lines if line.braille),
        tuple(cue for line in lines for cue in line.cues),
        next((line.focus for line in reversed(lines) if line.focus), None),
    )


def reply(*lines: Line) -> Message:
    """Join lines into a message that answers a key, and so interrupts what is being said."""
    line = join(*lines)
    return Message(Kind.REPLY, str(line.speech), line.braille, line.cues, line.focus)


def news(*lines: Line) -> Message:
    """Join lines into a message that waits its turn to be said."""
    line = join(*lines)
    return Message(Kind.NEWS, str(line.speech), line.braille, line.cues, line.focus)


SILENCE = reply()
"""A reply with nothing to say: it only interrupts."""


class Section(Struct, frozen=True):
    """One part of a page to read: a heading, and the lines of text under it."""

    heading: str
    lines: tuple[str, ...]


def section(heading: str, *lines: str) -> Section:
    """Make a section of a page from a heading and lines, leaving out the empty lines."""
    return Section(heading, tuple(line for line in lines if line))


def as_text(sections: Iterable[Section]) -> str:
    """Sections as plain text, with a blank line between them."""
    return "\n".join("".join(f"{line}\n" for line in (s.heading, *s.lines)) for s in sections)
