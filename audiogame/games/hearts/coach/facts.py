"""What one seat knows about its cards at Hearts, and the type that holds an argument from it."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView, penalty
from audiogame.narration.cards import one_of, suit_name, the_card
from audiogame.narration.words import capital

HIGH = "TJQKA"
"""The ranks that a hint may call high."""
LOW = "23456"
ENOUGH_GUARDS = 3
"""How many low spades the lessons ask for, to keep the queen and not pass her."""
EACH_FOLLOWS = 2
"""With this many of a suit still out for each player, everyone usually follows."""


class Gain(Enum):
    """The kind of advantage that an argument claims, which the search can then confirm."""

    NOW = auto()
    """Fewer points in this trick."""
    LATER = auto()
    """Fewer points after it."""
    QUEEN = auto()
    """Less risk of taking the queen of spades."""
    JACK = auto()
    """More chance of taking the jack of diamonds."""
    OWN_MOON = auto()
    """More chance of shooting the moon."""
    NO_MOON = auto()
    """Less risk of another player's moon."""


class Argument(NamedTuple):
    """One true sentence in favour of a move, with a name for its idea and what it gains.

    It becomes a `Reason` once it has been checked against the search and the plan.
    """

    idea: str
    gain: Gain
    text: str


def guards(hand: Iterable[Card]) -> Cards:
    """The spades below the queen, which can be played to a spade lead in her place."""
    return tuple(card for card in hand if PACK.beats(QUEEN, card))


def catchers(hand: Iterable[Card]) -> Cards:
    """The king and ace of spades, if held. Either can win a trick with the queen in it."""
    return tuple(card for card in hand if PACK.beats(card, QUEEN))


class Playable(Candidate[HeartsView], frozen=True, dict=True):
    """One card of the hand, with what would follow from playing it to the current trick.

    "May" and "must" go by what this seat has heard, and by the cards that it passed.
    """

    @property
    def name(self) -> str:
        """The card as it is spoken, such as "the 9 of clubs"."""
        return the_card(self.card)

    @property
    def suit_words(self) -> dict[str, str]:
        """The `suit` and `suits` placeholders of a sentence, such as "club" and "clubs"."""
        return {"suit": one_of(self.suit), "suits": suit_name(self.suit)}

    def words_against(self, rival: "Playable") -> dict[str, str]:
        """The placeholders for a sentence that compares this card with a rival.

        `rival` is that card's name, and `other` is the same with a capital.
        """
        return {**self.suit_words, "rival": rival.name, "other": capital(rival.name)}

    @property
    def ducks(self) -> bool:
        """Whether the card loses to one already in the trick. A discard does, and a lead never."""
        return bool(self.trick.plays) and not self.overtakes

    @property
    def trick_points(self) -> int:
        """The penalty points that the trick would hold once this card is added."""
        return penalty(self.trick) + PACK.points([self.card])

    @property
    def share_beaten(self) -> float:
        """The fraction of its suit's unplayed cards in other hands that this card beats.

        It is 0 if nobody else has the suit.
        """
        return len(self.below) / len(self.out) if self.out else 0.0

    @property
    def lower_held(self) -> int:
        """How many lower cards of the same suit the hand holds."""
        return self.held.index(self.card)

    @property
    def could_win_later(self) -> bool:
        """Whether the card beats at least a third of its suit's cards still out."""
        return self.share_beaten >= 1 / 3

    @property
    def is_top(self) -> bool:
        """Whether this is the hand's highest card of its suit."""
        return self.card == self.held[-1]

    @property
    def is_outranked(self) -> bool:
        """Whether the hand has a card of this suit that beats more of those still out."""
        return self.memory.above(self.held[-1]) != self.above

    @property
    def lowest(self) -> "Playable":
        """The hand's lowest card of this suit."""
        return Playable(self.scene, self.held[0])

    @property
    def has_a_safer(self) -> bool:
        """Whether a lower card of its suit in the hand is less likely to win the trick."""
        return (self.lowest.above, self.lowest.ducks) != (self.above, self.ducks)

    @property
    def is_likeliest_winner(self) -> bool:
        """Whether this card beats a greater share of its suit than any other in the hand.

        Its equals do not count. It is false if the hand has a suit that nobody else holds, since
        that wins whenever it is led.
        """
        rest = (Playable(self.scene, card) for card in self.view.hand)
        return all(
            each.out and each.share_beaten < self.share_beaten
            for each in rest
            if (each.suit, each.above) != (self.suit, self.above)
        )

    @property
    def is_highest_duck(self) -> bool:
        """Whether this is the highest of two or more cards of its suit that lose the trick."""
        higher = (Playable(self.scene, card) for card in self.held[self.lower_held + 1 :])
        return self.ducks and self.lower_held > 0 and not any(each.ducks for each in higher)

    @property
    def sure_losers(self) -> list[Card]:
        """The other cards of the hand that would be sure to lose if they were led."""
        rest = (card for card in self.view.hand if card != self.card)
        return [card for card in rest if self.memory.above(card) and not self.memory.below(card)]

    @property
    def queen_is_out(self) -> bool:
        """Whether the queen of spades is still in another player's hand."""
        return QUEEN in self.memory.out[Suit.SPADES]

    @property
    def is_catcher(self) -> bool:
        """Whether this is the king or ace of spades, with the queen in another hand."""
        return PACK.beats(self.card, QUEEN) and self.queen_is_out

    @property
    def is_top_guard(self) -> bool:
        """Whether this is the hand's highest spade below the queen."""
        return (self.card,) == guards(self.held)[-1:]

    @property
    def is_needed_guard(self) -> bool:
        """Whether this is a low spade that the hand needs, to protect the queen or a catcher."""
        hand = self.view.hand
        exposed = QUEEN in hand or (self.queen_is_out and bool(catchers(hand)))
        return exposed and self.card in guards(hand) and len(guards(hand)) <= len(self.out)

    def holders(self, card: Card) -> set[Seat]:
        """The other seats that may hold a card which is still out."""
        if card in self.view.passed:
            return {self.view.passes_to}
        return {seat for seat, voids in self._voids.items() if PACK.suit(card) not in voids}

    def may_come(self, cards: Iterable[Card]) -> bool:
        """Whether someone still to play may hold one of these cards, which are still out."""
        return any(self.holders(card).intersection(self.after_you) for card in cards)

    @cached_property
    def must_win(self) -> bool:
        """Whether the card is sure to win the trick."""
        return not self.ducks and not self.may_come(self.above)

    @cached_property
    def may_win(self) -> bool:
        """Whether the card could win the trick: it is ahead, and nobody is forced to beat it."""
        if self.ducks:
            return False
        can_duck = {seat for card in self.below for seat in self.holders(card)}
        forced = set(self.after_you) - can_duck
        return not any(self.holders(card) <= forced for card in self.above)

    def throwers(self, cards: Iterable[Card]) -> list[Seat]:
        """The seats still to play that may be void in this suit and discard one of these cards."""
        if self.view.points_barred:
            return []
        holders = {
            s for card in cards if PACK.suit(card) is not self.suit for s in self.holders(card)
        }
        follow = [{*self.holders(card)} for card in self.out]
        return [seat for seat in self.after_you if seat in holders and {seat} not in follow]

    @cached_property
    def queen_throwers(self) -> list[Seat]:
        """The seats still to play that may discard the queen of spades on this card."""
        return self.throwers([QUEEN]) if self.queen_is_out else []

    @cached_property
    def point_throwers(self) -> list[Seat]:
        """The seats still to play that may discard the queen or a heart on this card."""
        return [*self.queen_throwers, *self.throwers(self.memory.out[Suit.HEARTS])]

    @property
    def known_throwers(self) -> list[Seat]:
        """The `point_throwers` that have already shown a void in this suit."""
        return [seat for seat in self.point_throwers if seat in self.void_after_you]

    @property
    def may_catch_queen(self) -> bool:
        """Whether someone still to play may put the queen of spades under this higher spade."""
        return self.is_catcher and not self.ducks and self.may_come([QUEEN])

    @property
    def may_cost_nothing(self) -> bool:
        """Whether leading this card could cost no points, by losing or by drawing none."""
        if not self.must_win:
            return True
        points = [card for card in self.view.outstanding if PACK.values.get(card, 0) > 0]
        harmless = [card for card in self.view.outstanding if card not in points]
        needs = {
            seat: max(1, len(self.view.hand) - sum(seat in self.holders(c) for c in points))
            for seat in self.after_you
        }
        return all(
            sum(map(needs.__getitem__, seats))
            <= sum(not self.holders(card).isdisjoint(seats) for card in harmless)
            for size in range(len(needs))
            for seats in combinations(needs, size + 1)
        )

    @property
    def goes_round(self) -> bool:
        """Whether the trick has no points, and everyone still to play will probably follow suit."""
        plenty = len(self.out) >= max(EACH_FOLLOWS * len(self.after_you), EACH_FOLLOWS + 1)
        return plenty and not (self.trick_points or self.may_catch_queen or self.void_after_you)

    @cached_property
    def _voids(self) -> dict[Seat, tuple[Suit, ...]]:
        return {seat: self.view.board.voids(seat) for seat in self.view.others}
