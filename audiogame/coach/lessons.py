"""Lessons, as their files hold them. docs/developing/coach.md describes the format."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

import msgspec

from audiogame.engine.prompts import Choice

MEANING = "="
"""Before the name of a term, in place of an idea: the glossary's own words for it."""
ANSWER = "an answer in a lesson"
"""The context of the messages that a lesson offers as answers."""


class Subject(StrEnum):
    """What a lesson is about, which sets its place in the Learn menu."""

    CARDS = auto()
    KEYS = auto()
    GAME = auto()
    REAL_TABLE = auto()


class Cards(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A deal that a lesson sets out: each seat's hand, the player's first, and any blind."""

    hands: tuple[str, ...]
    blind: str = ""
    number: int = 1
    """Which deal of a game this is. That sets the pass, or the dealer."""
    rules: dict[str, str | int | bool] = {}
    """House rules. The rest are at their defaults, whatever the player has chosen."""


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """One step of a lesson: what it teaches, what it asks, and how it replies to each answer."""

    deal: str = ""
    moves: str = ""
    teach: tuple[str, ...] = ()
    say: str = ""
    ask: str
    ask_typed: str = ""
    ask_by_touch: str = ""
    window_only: bool = False
    key: str = ""
    answers: tuple[str, ...] = ()
    """Words to choose among, in place of a move."""
    right: tuple[str, ...] = ()
    unplayed: bool = False
    praise: str = ""
    then: str = ""
    wrong: dict[str, str] = {}
    otherwise: str

    @property
    def move(self) -> str:
        """The move that the first right answer makes. Empty if this step makes none."""
        return "" if self.key or self.unplayed or self.answers else self.right[0]

    def correction(self, choice: Choice) -> str:
        """What to say to a wrong answer. Empty for a right one."""
        for cards, answer in self.wrong.items():
            if set(cards.split()) <= set(choice):
                return answer
        return "" if any(set(r.split()) <= set(choice) for r in self.right) else self.otherwise


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One lesson, as its file holds it: the deals, the steps, and the closing words."""

    name: str
    """The key that the settings store once the lesson is done. It never changes."""
    title: str
    closing: str
    deals: dict[str, Cards]
    steps: tuple[Step, ...]
    subject: Subject = Subject.GAME
    unless: dict[str, str] = {}
    """How its advice differs under a house rule, by NAME=VALUE."""

    def texts(self) -> Iterator[str]:
        """Yield all that the lesson can say, in order, for translators. Answers are left out."""
        yield self.title
        for step in self.steps:
            yield from (idea for idea in step.teach if not idea.startswith(MEANING))
            said = step.say, step.ask, step.ask_typed, step.ask_by_touch, step.praise
            yield from filter(None, (*said, *step.wrong.values(), step.otherwise))
        yield from (self.closing, *self.unless.values())

    def exceptions(self, rules: Mapping[str, object]) -> list[str]:
        """The lesson's extra advice for a player who has these house rules."""
        chosen = {f"{name}={value}".lower() for name, value in rules.items()}
        return [advice for rule, advice in self.unless.items() if rule in chosen]


def terms_taught(steps: Iterable[Step]) -> set[str]:
    """The names of the glossary terms whose meanings these steps teach."""
    ideas = (idea for step in steps for idea in step.teach)
    return {idea.removeprefix(MEANING) for idea in ideas if idea.startswith(MEANING)}


def of_the_game(folder: Path | None) -> list[Lesson]:
    """The lessons in a folder that teach the game itself, not cards, keys or a real table."""
    return [lesson for lesson in load(folder) if lesson.subject is Subject.GAME]


@cache
def load(folder: Path | None) -> tuple[Lesson, ...]:
    """Read the lessons in a folder, in the order of their file names. None gives no lessons."""
    texts = (path.read_text("utf-8") for path in sorted(folder.glob("*.toml") if folder else ()))
    return tuple(msgspec.convert(tomllib.loads(text), Lesson) for text in texts)
