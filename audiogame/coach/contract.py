"""What a game gives its coach: its plans, its reasons and its thresholds.

All of it works from one seat's view. Every text is one or more whole sentences, and speaks to
that seat as "you".
"""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Generic, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from audiogame.ai.ranking import Ranking
from audiogame.ai.search import Evaluations, Outlook
from audiogame.engine.events import Event
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import V
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase


class Plan(NamedTuple):
    """What a seat is trying to do with its hand."""

    name: str
    """A key for the plan. Teaching announces the plan afresh whenever this changes."""
    aim: str
    """One short sentence, such as "You want to empty your clubs." A hint leads with it."""
    why: str
    """The fact that makes it the plan."""


class Reason(NamedTuple):
    """A fact of the position that makes one move better than another."""

    idea: str
    """A name for the argument. One that the rival move can make too is never said."""
    text: str
    """The reason in words, which call the better move "it"."""
    serves_plan: bool = True
    """Whether it serves the plan. If not, the hint leaves out the aim, lest the two disagree."""
    flaws: int = 0
    """How many things make it hard to learn from. Of equal moves, one with fewer is advised."""


class Forecast(NamedTuple):
    """One way in which the search finds that a move does better than another."""

    weight: float
    """Roughly what it is worth. Only the weightiest is said."""
    text: str
    """The forecast without figures, for a hint that has no `Reason`."""
    figures: str
    """The same with its figures, for a player who asks for more, and for a review."""


class LessonRule(NamedTuple):
    """What a lesson's rule of thumb says to do in a position."""

    moves: Collection[Choice]
    """Every move that obeys it."""
    exception: str
    """A sentence that states the rule, and that this case differs. The reason follows it."""


class Rule(NamedTuple):
    """A rule of the game, which Teaching explains the first time that it matters."""

    name: str
    """The key that the settings store once the rule has been explained. It never changes."""
    text: str


class Comparison(Struct, Generic[V], frozen=True):
    """Two legal moves in one position. The coach asks why `move` is better than `rival`."""

    scene: Scene[V]
    plan: Plan
    move: Choice
    rival: Choice
    found: Evaluations | None = None
    """What the search makes of every move, if it has answered."""

    @property
    def view(self) -> V:
        """What the seat that is to move knows."""
        return self.scene.view

    @property
    def outlooks(self) -> tuple[Outlook, Outlook] | None:
        """What the search foresees after the move, and after its rival. None without a search."""
        if not self.found:
            return None
        ours, theirs = self.found[self.move].outlook, self.found[self.rival].outlook
        return (ours, theirs) if ours and theirs else None

    def reversed(self) -> Self:
        """The same comparison, with the move and its rival swapped."""
        return replace(self, move=self.rival, rival=self.move)


class Slip(Struct, Generic[V], frozen=True):
    """A move that cost something, with the better move and the view that it was made from."""

    view: V
    made: Choice
    better: Choice
    plan: str
    """What the search meant to do after the better move."""


class Habit(NamedTuple):
    """A kind of slip that a player may keep making, with the lesson that teaches better."""

    name: str
    """The key that is stored with the costs of each hand. It never changes."""
    lesson: str
    words: Phrase
    fits: Callable[[Slip[Any]], bool]


class Coach(Struct, Generic[V], frozen=True, kw_only=True):
    """One game's coach: the functions that plan and explain, and the thresholds for costs.

    Which move it advises must not depend on the match score or on the listener's settings, so that
    a hint and a later review agree.
    """

    rank: Callable[[V], Ranking]
    """The moves as a sound player orders them. It settles ties, and serves without a search."""
    plan: Callable[[Scene[V]], Plan]
    """The plan, as of a decision. It needs no search."""
    reasons: Callable[[Comparison[V]], Iterable[Reason]]
    """Why the move is better than its rival, weightiest first."""
    sameness: Callable[[Comparison[V]], str]
    """Why the two moves come to the same thing, for sure or by the search. Empty unless they do."""
    forecasts: Callable[[Comparison[V]], Iterable[Forecast]]
    """How the move does better, by the search. It is asked only where there are `outlooks`."""
    rivals: Callable[[Scene[V], Choice], Iterable[Choice]] = lambda *_given: ()
    """The moves that a learner would think of in place of a move. They are compared first."""
    misleading: Callable[[V], Collection[Choice]] = lambda _view: ()
    """The moves that a partner would misread. None is advised, since each has an equal."""
    seeks_clearest: bool = False
    """Whether, of the close moves, it advises the best one whose reason fits no other move.

    If not, it advises the first in `rank` that has a reason.
    """
    lesson_rule: Callable[[Scene[V]], LessonRule | None] = lambda _scene: None
    """The rule of thumb that the lessons give for this position, if any."""
    is_gamble: Callable[[V, Choice, Evaluations], bool] = lambda *_given: False
    """Whether a move owes its average to a big win that often fails. Practice teaches none."""
    stakes: Callable[[Scene[V], Choice, Evaluations], str] = lambda *_given: ""
    """The figures that hang on the advised move. With no search, it gets no values."""
    objection: Callable[[Scene[V], Choice], str] = lambda *_given: ""
    """What is plainly wrong with a move that the player asks about."""
    alarm: Callable[[Scene[V]], str] = lambda _scene: ""
    """A danger that Teaching warns of, on each turn while it lasts."""
    habits: tuple[Habit, ...] = ()
    """The kinds of slip. A slip is put down to the first that fits."""
    rules: Callable[[Scene[V], Event], Iterable[Rule]]
    """The rules that an event has just made matter."""
    amount: Callable[[float], str]
    """A difference between two values, in words."""
    slight: float
    """The most that the coach gives up for a move that it can explain. Closer values are alike."""
    mistake: float
    """The cost from which a review names a move."""
    blunder: float
    """The cost from which a warning stops a move."""
