"""The steps of the guided check: what each asks, what it plays, and the answers that it offers."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from audiogame.engine.cards import Suit
from audiogame.narration.cards import rank_letter, suit_letter
from audiogame.narration.message import Cue, Line, Message, Sound, news, reply, say
from audiogame.narration.words import Phrase, _


class Task(Enum):
    """What the volunteer does in a step of the screen reader check, before answering."""

    NOTHING = auto()
    LISTEN = auto()
    """Press a button that plays the step's sample."""
    WAIT = auto()
    """The same, but the sample comes a few seconds later."""
    PRESS_KEYS = auto()
    """The game notes what arrives, so there is nothing to answer."""
    TYPE = auto()


class CheckStep(Struct, frozen=True):
    """One step of the screen reader check. The first of its answers is what should happen."""

    topic: Phrase
    instructions: Phrase
    answers: tuple[Phrase, ...] = ()
    task: Task = Task.NOTHING
    sample: Callable[[], list[Message]] = list
    if_spoken: bool = True
    if_printed: bool = False
    by_touch: bool = True
    """Whether it can be done with no keyboard."""


def _a_sentence() -> list[Message]:
    return [reply(say(_("Ben takes the queen of spades, and your score is minus 2.")))]


def _three_messages() -> list[Message]:
    first, *others = _("First, clubs."), _("Second, diamonds."), _("Third, hearts.")
    return [reply(say(first)), *(news(say(each)) for each in others)]


def _a_long_passage() -> list[Message]:
    words = _(
        "This passage is long, so that you have time to cut it short. Ben leads the 4 of clubs. "
        "Cleo plays the 9 of clubs. Otto plays the king of clubs, and takes the trick. "
        "Otto leads the 3 of diamonds. Ben plays the jack of diamonds. Cleo plays the ace of "
        "diamonds, and takes the trick. If you hear this, the passage has run to its end."
    )
    return [reply(say(words))]


def _late_news() -> list[Message]:
    return [news(say(_("This message came by itself.")))]


def _left_then_right() -> list[Message]:
    return [news(Line(cues=(Cue(Sound.TRUMPED, place),))) for place in (0.25, 0.75)]


def _a_short_hand() -> list[Message]:
    cells = f"{suit_letter(Suit.CLUBS)}:39{rank_letter('K')} {suit_letter(Suit.DIAMONDS)}:27"
    return [reply(say(_("Clubs: 3, 9, king. Diamonds: 2, 7."), cells))]


_STOPPED = (
    Phrase("It stopped at once"),
    Phrase("It stopped, but late"),
    Phrase("It ran to its end"),
)
_NO_BRAILLE = Phrase("I use no braille display")

STEPS = (
    CheckStep(
        Phrase("Your screen reader"),
        Phrase("Which screen reader is running now?"),
        (
            Phrase("NVDA"),
            Phrase("JAWS"),
            Phrase("Narrator"),
            Phrase("VoiceOver"),
            Phrase("Orca"),
            Phrase("Another one"),
            Phrase("None"),
        ),
        if_printed=True,
    ),
    CheckStep(
        Phrase("Speech"),
        Phrase("Try it plays one sentence, which ends with a score of minus 2. What do you hear?"),
        (
            Phrase("All of it, once"),
            Phrase("It was said twice, or by two voices"),
            Phrase("Part of it was missing"),
            Phrase("Nothing"),
        ),
        Task.LISTEN,
        _a_sentence,
        if_printed=True,
    ),
    CheckStep(
        Phrase("Messages in a row"),
        Phrase("Try it plays three messages: clubs, diamonds and hearts. Do you hear them all?"),
        (
            Phrase("All three, in that order"),
            Phrase("All three, in another order"),
            Phrase("Some were cut short or missing"),
        ),
        Task.LISTEN,
        _three_messages,
        if_printed=True,
    ),
    CheckStep(
        Phrase("News with no key"),
        Phrase("Press Try it, and then touch nothing. A message should come in 4 seconds."),
        (Phrase("I heard it"), Phrase("I heard it only after a key"), Phrase("It never came")),
        Task.WAIT,
        _late_news,
        if_printed=True,
    ),
    CheckStep(
        Phrase("Interrupting with Tab"),
        Phrase("Try it plays a long passage. Press Tab in the middle of it. Does it stop?"),
        _STOPPED,
        Task.LISTEN,
        _a_long_passage,
        by_touch=False,
    ),
    CheckStep(
        Phrase("Stopping speech"),
        Phrase(
            "Try it plays a long passage. In the middle of it, press the key that stops speech, "
            "which is usually Control. Does it stop?"
        ),
        _STOPPED,
        Task.LISTEN,
        _a_long_passage,
        if_printed=True,
        by_touch=False,
    ),
    CheckStep(
        Phrase("Sounds"),
        Phrase("Try it plays a sound on your left, and then on your right. What do you hear?"),
        (
            Phrase("Left, then right"),
            Phrase("Right, then left"),
            Phrase("Both in the middle"),
            Phrase("No sound"),
        ),
        Task.LISTEN,
        _left_then_right,
    ),
    CheckStep(
        Phrase("Braille"),
        Phrase("Try it reads a hand of five cards. What does your braille display show?"),
        (
            Phrase("A short form that starts with C, colon, 3, 9, K"),
            Phrase("The same words as the speech"),
            Phrase("Something that went before I could read it"),
            Phrase("Nothing new"),
            _NO_BRAILLE,
        ),
        Task.LISTEN,
        _a_short_hand,
    ),
    CheckStep(
        Phrase("Braille"),
        Phrase("Try it prints a hand of five cards. Can you pan back to it on your display?"),
        (Phrase("Yes, it is all there"), Phrase("It is garbled or missing"), _NO_BRAILLE),
        Task.LISTEN,
        _a_short_hand,
        if_spoken=False,
        if_printed=True,
    ),
    CheckStep(
        Phrase("Keys"),
        Phrase(
            "Try it asks for some keys, one at a time, and notes what reaches the game. "
            "Use the keyboard that you would play with, even a braille display's."
        ),
        task=Task.PRESS_KEYS,
        by_touch=False,
    ),
    CheckStep(
        Phrase("Key echo"),
        Phrase("Press Down, and then Up. Is a key's name spoken before the game answers it?"),
        (
            Phrase("No"),
            Phrase("Yes, but the answer follows"),
            Phrase("Yes, and the answer is lost"),
        ),
        by_touch=False,
    ),
    CheckStep(
        Phrase("Moving focus"),
        Phrase("Press Tab a few times, and Shift Tab to come back. How is each button named?"),
        (
            Phrase("Once, at once"),
            Phrase("Once, but slowly"),
            Phrase("Twice"),
            Phrase("Some are not named"),
        ),
        by_touch=False,
    ),
    CheckStep(
        Phrase("Coming back to the game"),
        Phrase(
            "Switch to another window, with Alt Tab or on a Mac Command Tab, and come back. "
            "Are you told where you are?"
        ),
        (
            Phrase("Yes, the step and the button"),
            Phrase("Only the window's name"),
            Phrase("It was cut short, or said twice"),
            Phrase("Nothing was said"),
        ),
        by_touch=False,
    ),
    CheckStep(
        Phrase("Typing"),
        Phrase(
            "Type a word, and delete its last letter with Backspace. Then Tab to the answers. "
            "How was each letter spoken?"
        ),
        (Phrase("Once"), Phrase("Twice"), Phrase("Not at all"), Phrase("I could not type")),
        Task.TYPE,
        by_touch=False,
    ),
    CheckStep(
        Phrase("Editing a line"),
        Phrase(
            "Type a word, move through it with Left and Right, and delete it. "
            "What did your screen reader say?"
        ),
        (
            Phrase("Only the letters"),
            Phrase("The whole line, again and again"),
            Phrase("Nothing"),
        ),
        if_spoken=False,
        if_printed=True,
    ),
)

KEYS = (
    *("left", "right", "up", "down", "home", "end", "pagedown", "shift+left"),
    *("h", "shift+s", "1", "space", ",", "f1", "f6", "ctrl+r"),
)
"""The keys to check: one of each kind that the game uses and a screen reader may keep."""
