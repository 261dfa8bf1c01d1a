"""A finished hand with every card face up, and the words that all games' accounts share.

An account is in the past tense, where "you" and a name take the same verb.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from msgspec import Struct

from audiogame.engine.deals import Deal
from audiogame.engine.rules import V
from audiogame.engine.tricks import Board, Seat
from audiogame.narration.message import Section
from audiogame.narration.scene import Style
from audiogame.narration.words import _, capital, catalogue, commas, number


class OpenHand(Struct, Generic[V], frozen=True):
    """A finished hand with every card face up, from which its written account is made."""

    deal: Deal
    views: tuple[V, ...]
    """Each seat's view, after the last trick."""
    style: Style
    you: Seat = 0

    @property
    def board(self) -> Board:
        """The tricks played so far, as the first seat saw them."""
        return self.views[0].board

    @property
    def seats(self) -> range:
        """Every seat at the table, in order."""
        return range(len(self.views))

    def name(self, seat: Seat) -> str:
        """A seat's name in the account. The player's is their own name, or else "you"."""
        place = (seat - self.you) % len(self.views)
        return (
            catalogue().value(self.style.bot_names[place - 1])
            if place
            else self.style.own_name or _("you")
        )

    def subject(self, seat: Seat) -> str:
        """A seat's name as it opens a sentence.

        A name keeps the spelling that its owner gave it.
        """
        return (
            self.name(seat) if seat != self.you or self.style.own_name else capital(self.name(seat))
        )

    def tally(self, values: Sequence[int], spoken: Callable[[int], str] = number) -> str:
        """Each seat's name with its figure, as a list such as "you 3, Ben 10"."""
        return commas(_("{name} {n}", name=self.name(s), n=spoken(values[s])) for s in self.seats)


class Account(Struct, frozen=True):
    """A game's own part of the account of a hand."""

    terms: tuple[str, ...]
    """What everyone knew before the deal."""
    before_play: Section
    scoring: Section


def points_check(parts: Iterable[int], expected: int) -> str:
    """A sentence that adds these figures up afresh, and says whether they make `expected`."""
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
