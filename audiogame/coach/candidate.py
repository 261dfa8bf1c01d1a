"""One card that could go to the trick, and the plain facts that every coach reasons from."""

from functools import cached_property
from typing import Generic, Self

from msgspec import Struct

from audiogame.ai.equals import are_equals
from audiogame.ai.memory import Memory
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.rules import V
from audiogame.engine.tricks import Seat, Trick
from audiogame.narration.cards import name_within, one_of, suit_name, the_card_within
from audiogame.narration.scene import Scene


class Candidate(Struct, Generic[V], frozen=True, dict=True):
    """One card that could be played, with the plain facts about it that a coach reasons from.

    A fact is a reason only if it sets the card apart, so `others` gives the same facts for the
    other legal cards.
    """

    scene: Scene[V]
    card: Card

    @property
    def view(self) -> V:
        """What the seat that holds the card knows."""
        return self.scene.view

    @property
    def trick(self) -> Trick:
        """The trick so far, before this card is played."""
        return self.view.board.trick

    @cached_property
    def memory(self) -> Memory[V]:
        """What the seat can work out about the cards that it has not seen."""
        return Memory(self.view)

    @cached_property
    def others(self) -> tuple[Self, ...]:
        """The other legal cards, each as a candidate."""
        assert self.view.prompt
        return tuple(type(self)(self.scene, c) for c in self.view.prompt.cards if c != self.card)

    @property
    def suit(self) -> Suit:
        """The suit that the card counts as in play, which may be trump."""
        return self.view.pack.suit(self.card)

    @property
    def points(self) -> int:
        """What the card is worth to whoever takes it."""
        return self.view.pack.points([self.card])

    @property
    def strength(self) -> int:
        """The card's order within its suit. A greater number beats a smaller."""
        return self.view.pack.strength(self.card)

    @property
    def held(self) -> Cards:
        """The hand's cards of this suit, weakest first."""
        return self.view.pack.of_suit(self.view.hand, self.suit)

    @property
    def out(self) -> Cards:
        """The cards of this suit that others may still hold, weakest first."""
        return self.memory.out[self.suit]

    @property
    def above(self) -> Cards:
        """The cards still out that beat it in its suit, weakest first."""
        return self.memory.above(self.card)

    @property
    def below(self) -> Cards:
        """The cards still out that it beats in its suit, weakest first."""
        return self.memory.below(self.card)

    @property
    def after_you(self) -> tuple[Seat, ...]:
        """The seats that are still to play to this trick, in order."""
        return self.memory.yet_to_play

    @property
    def overtakes(self) -> bool:
        """Whether it beats the card that is winning the trick. The trick must have been led."""
        return self.view.pack.beats(self.card, self.trick.winning.card)

    @property
    def void_after_you(self) -> tuple[Seat, ...]:
        """The seats still to play that have shown that they have none of this suit."""
        return tuple(seat for seat in self.after_you if self.suit in self.view.board.voids(seat))

    @property
    def words(self) -> dict[str, str]:
        """The words for a reason's placeholders, such as `suit` and `winner`."""
        words = {"suit": one_of(self.suit), "suits": suit_name(self.suit)}
        if self.trick.plays:
            seat, card = self.trick.winning
            # A reason follows the name of this card, so a bare rank would be of its suit.
            best = name_within(card, self.suit, self.view.pack)
            words |= {
                "winner": self.scene.name(seat),
                "best": best,
                "the_best": the_card_within(card, self.suit, self.view.pack),
            }
        return words

    def is_equal_to(self, other: Self) -> bool:
        """Whether the two cards are equals, so that it does not matter which is played."""
        return are_equals(self.view, (self.card, other.card))
