"""Card memory: which cards are still out, and who is likely to hold them."""

from bisect import bisect
from collections.abc import Iterable, Mapping
from functools import cached_property
from math import prod
from typing import Generic

from msgspec import Struct, field

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.rules import V
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View


def forgotten_cards(view: View, notable: Cards) -> Cards:
    """The played cards that a forgetful bot no longer remembers.

    It keeps in mind only the `notable` cards, and the last trick.
    """
    return without((card for trick in view.board.taken[:-1] for card in trick.cards), notable)


class Memory(Struct, Generic[V], frozen=True, dict=True):
    """A card counter's knowledge from one seat's view: what is still out, and who may hold it."""

    view: V
    placed: Mapping[Card, Seat] = field(default_factory=dict)
    """Cards whose holder is known."""
    length: Mapping[tuple[Seat, Suit], float] = field(default_factory=dict)
    """How much likelier than others a seat is to hold a card of a suit."""
    forgotten: Cards = ()
    """Cards that have been played, and that it takes to be still out."""

    @cached_property
    def out(self) -> dict[Suit, Cards]:
        """By suit, the cards that others may still hold, weakest first."""
        pack = self.view.pack
        outstanding = pack.ordered((*self.view.outstanding, *self.forgotten))
        return {suit: pack.of_suit(outstanding, suit) for suit in pack.suits}

    @cached_property
    def yet_to_play(self) -> tuple[Seat, ...]:
        """The seats that play to this trick after this one."""
        others = self.view.others
        return others[: len(others) - len(self.view.board.trick.plays)]

    def above(self, card: Card) -> Cards:
        """The cards still out that outrank, in its suit, a card in hand or in the trick."""
        return self._neighbours[card][1]

    def below(self, card: Card) -> Cards:
        """The cards still out that rank below a card in its suit. It must be in hand or trick."""
        return self._neighbours[card][0]

    def holds(self, seat: Seat, card: Card) -> float:
        """The chance that another seat holds the card."""
        return self._chances[card].get(seat, 0.0) if card in self._chances else 0.0

    def lacks(self, seat: Seat, cards: Iterable[Card]) -> float:
        """The chance that another seat holds none of these cards, which must still be out."""
        return prod(1 - self._chances[card].get(seat, 0.0) for card in cards)

    def void(self, seat: Seat, suit: Suit) -> float:
        """The chance that another seat cannot follow the suit."""
        return self.lacks(seat, self.out[suit])

    @cached_property
    def _neighbours(self) -> dict[Card, tuple[Cards, Cards]]:
        pack, neighbours = self.view.pack, {}
        for card in (*self.view.hand, *self.view.board.trick.cards):
            out = self.out[pack.suit(card)]
            place = bisect(out, pack.strength(card), key=pack.strength)
            neighbours[card] = out[:place], out[place:]
        return neighbours

    @cached_property
    def _chances(self) -> dict[Card, dict[Seat, float]]:
        shares = self._shares()
        return {
            card: {self.placed[card]: 1.0} if card in self.placed else shares[suit]
            for suit, cards in self.out.items()
            for card in cards
        }

    def _shares(self) -> dict[Suit, dict[Seat, float]]:
        """Each suit is shared among those who may hold it, by how many cards they have left."""
        view = self.view
        held = {seat: len(view.hand) - (seat not in self.yet_to_play) for seat in view.others}
        face_down = max(0, sum(map(len, self.out.values())) - sum(held.values()))
        voids = {seat: view.board.voids(seat) for seat in view.others}
        shares = {}
        for suit in self.out:
            room = {
                seat: count * self.length.get((seat, suit), 1.0)
                for seat, count in held.items()
                if count and suit not in voids[seat]
            }
            total = sum(room.values()) + face_down
            shares[suit] = {seat: part / total for seat, part in room.items()}
        return shares
