"""What a game gives its coach. Like a bot, all of it works from one seat's view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from audiogame.bots.ranking import Ranking
from audiogame.engine.events import Event
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import V
from audiogame.narration.scene import Scene


class Rule(NamedTuple):
    name: str
    """Stored in the player's settings once the rule has been explained, so it never changes."""
    text: str


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[V]):
    rank: Callable[[V], Ranking]
    """The moves as a sound player orders them. It settles ties, and serves without a search."""
    reasons: Callable[[Scene[V], Choice, float | None], Iterable[str]]
    """What speaks for a move, weightiest first, given its value if the search has found one."""
    rules: Callable[[Scene[V], Event], Iterable[Rule]]
    """The rules that an event has just made matter."""
    amount: Callable[[float], str]
    """A difference between two values, in words."""
    about_amounts: str
    """Said once, before a learner first hears one."""
    slight: float
    """Values closer than this are alike: the search cannot tell them apart."""
    mistake: float
    """A review names a move that costs this much."""
    blunder: float
    """A warning stops a move that costs this much."""


def rounded(value: float) -> str:
    """An average from sampled deals does not deserve many digits."""
    return f"{round(value, 1 if value < 3 else 0):g}"
