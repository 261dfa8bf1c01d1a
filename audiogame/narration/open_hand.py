"""A finished hand with every card face up, and the words that all games' accounts share.

An account is in the past tense, where "you" and a name take the same verb.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from audiogame.engine.deals import Deal
from audiogame.engine.rules import V
from audiogame.engine.tricks import Board, Seat
from audiogame.narration.message import Section
from audiogame.narration.scene import Style
from audiogame.narration.words import _, capital, commas, number


@dataclass(frozen=True)
class OpenHand(Generic[V]):
    deal: Deal
    views: tuple[V, ...]
    """Each seat's, after the last trick."""
    style: Style
    you: Seat = 0

    @property
    def board(self) -> Board:
        return self.views[0].board

    @property
    def seats(self) -> range:
        return range(len(self.views))

    def name(self, seat: Seat) -> str:
        place = (seat - self.you) % len(self.views)
        return self.style.bot_names[place - 1] if place else self.style.own_name or _("you")

    def subject(self, seat: Seat) -> str:
        """To open a sentence. A name keeps the spelling that its owner gave it."""
        return (
            self.name(seat) if seat != self.you or self.style.own_name else capital(self.name(seat))
        )

    def tally(self, values: Sequence[int], spoken: Callable[[int], str] = number) -> str:
        return commas(_("{name} {n}", name=self.name(s), n=spoken(values[s])) for s in self.seats)


@dataclass(frozen=True)
class Account:
    """A game's own part of the account of a hand."""

    terms: tuple[str, ...]
    """What everyone knew before the deal."""
    before_play: Section
    scoring: Section


def points_check(parts: Iterable[int], expected: int) -> str:
    """Add the figures up afresh, in a form that the reader can follow."""
    parts = tuple(parts)
    addition, total = _(" plus ").join(map(number, parts)), sum(parts)
    if total == expected:
        return _("Check: {addition} makes {total}, as it should.", addition=addition, total=total)
    return _(
        "Check failed: {addition} makes {total}, but should make {expected}.",
        addition=addition,
        total=total,
        expected=expected,
    )
