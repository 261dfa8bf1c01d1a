"""Where a game of several hands stands. Everyone knows all of it."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from audiogame.engine.tricks import Seat


class Mode(StrEnum):
    """The kind of game being played: a quick hand, a match, Teaching or the daily deal."""

    QUICK = auto()
    MATCH = auto()
    TEACHING = auto()
    DAILY = auto()


SHARED_MODES = (Mode.QUICK, Mode.MATCH)
"""The modes that friends can play together."""


class Goal(Struct, frozen=True):
    """How a game of several hands ends, and whether the low or the high score wins."""

    low_wins: bool
    target: int | None
    """A match ends when a total reaches this."""
    hands: int | None = None
    """Or after this many hands."""
    reach: int = 0
    """The most that a hand is likely to add to a total, or take from it."""
    floor: int | None = None
    """A match with a target also ends when a total falls to this."""
    plays_on_ties: bool = False
    """Whether a tie at the target is played on. If not, the sides share the win."""

    def is_reached(self, totals: tuple[int, ...]) -> bool:
        """Whether any total has reached the target or fallen to the floor.

        Never, with no target.
        """
        if self.target is None:
            return False
        return max(totals) >= self.target or (self.floor is not None and min(totals) <= self.floor)

    def ranked(self, scores: tuple[int, ...]) -> tuple[Seat, ...]:
        """The seats in order of these scores, best first."""
        return tuple(sorted(range(len(scores)), key=scores.__getitem__, reverse=not self.low_wins))

    def leaders(self, scores: tuple[int, ...]) -> tuple[Seat, ...]:
        """The seats that share the best of these scores."""
        best = scores[self.ranked(scores)[0]]
        return tuple(seat for seat, score in enumerate(scores) if score == best)


class Standing(Struct, frozen=True):
    """Where a game stands between hands: its mode, its goal and each seat's total score."""

    mode: Mode
    goal: Goal
    totals: tuple[int, ...]
    hands_scored: int = 0
    teams: tuple[tuple[Seat, ...], ...] = ()
    is_known: ClassVar[bool] = True

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """The groups of seats that compete: the teams, or else each seat alone."""
        return self.teams or tuple((seat,) for seat in range(len(self.totals)))

    @property
    def keeps_score(self) -> bool:
        """Whether a game score is kept from hand to hand, as it is not in quick hands."""
        return self.is_known and self.mode is not Mode.QUICK

    @property
    def open_ended(self) -> bool:
        """Whether the game keeps score with no set end, and so runs until the player ends it."""
        return self.keeps_score and self.goal.target is None and self.goal.hands is None

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that have won the game. Empty until a game of several hands is over."""
        leaders = self.goal.leaders(self.totals)
        plays_on = self.goal.plays_on_ties and leaders not in self.sides
        reached = self.keeps_score and self.goal.is_reached(self.totals) and not plays_on
        return leaders if reached or self.hands_scored == self.goal.hands else ()

    @property
    def over(self) -> bool:
        """Whether the game, or the quick hand, is finished, so that nothing is lost by leaving."""
        return bool(self.winners if self.keeps_score else self.hands_scored)

    def place(self, seat: Seat) -> int:
        """The seat's place in the game by total score, from 1.

        Sides that are level share a place.
        """
        yours, totals = self.totals[seat], (self.totals[side[0]] for side in self.sides)
        return 1 + sum(total < yours if self.goal.low_wins else total > yours for total in totals)

    def after(self, score: tuple[int, ...]) -> "Standing":
        """The standing once one more hand's score is added to the totals."""
        totals = tuple(total + more for total, more in zip(self.totals, score, strict=True))
        return replace(self, totals=totals, hands_scored=self.hands_scored + 1)


class Unscored(Standing, frozen=True):
    """The standing of a Practice position that has no game score, so that none is ever told."""

    is_known = False
