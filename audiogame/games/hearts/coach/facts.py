"""What a seat knows of its cards at Hearts, and the form that an argument from them takes."""

from collections.abc import Iterable
from dataclasses import dataclass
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

ENOUGH_GUARDS = 3
"""The lessons keep the queen with this many."""
EACH_FOLLOWS = 2
"""With this many of a suit still out for each player, everyone usually follows."""


class Gain(Enum):
    """What an argument says that a move gains, so that the search can bear it out."""

    NOW = auto()
    """Fewer points in this trick."""
    LATER = auto()
    """Fewer points after it."""
    QUEEN = auto()
    JACK = auto()
    OWN_MOON = auto()
    NO_MOON = auto()
    """Less risk of another player's moon."""


class Argument(NamedTuple):
    """A reason, before it has been held against the search and the plan."""

    idea: str
    gain: Gain
    text: str


def guards(hand: Iterable[Card]) -> Cards:
    """The spades below the queen."""
    return tuple(card for card in hand if PACK.beats(QUEEN, card))


def catchers(hand: Iterable[Card]) -> Cards:
    """The spades above the queen."""
    return tuple(card for card in hand if PACK.beats(card, QUEEN))


@dataclass(frozen=True)
class Playable(Candidate[HeartsView]):
    """A card that could be played. "May" means for all that this seat has heard, or passed."""

    @property
    def name(self) -> str:
        return the_card(self.card)

    @property
    def suit_words(self) -> dict[str, str]:
        return {"suit": one_of(self.suit), "suits": suit_name(self.suit)}

    def against(self, rival: "Playable") -> dict[str, str]:
        """The named places of a reason. `other` is the rival, where it starts a sentence."""
        return {**self.suit_words, "rival": rival.name, "other": capital(rival.name)}

    @property
    def ducks(self) -> bool:
        """It is already beaten, or is of another suit."""
        return bool(self.trick.plays) and not self.overtakes

    @property
    def pot(self) -> int:
        """The penalties in the trick, with this card."""
        return penalty(self.trick) + PACK.points([self.card])

    @property
    def height(self) -> float:
        """The share that it beats of its suit's cards still out. It is 0 if there are none."""
        return len(self.below) / len(self.out) if self.out else 0.0

    @property
    def cover(self) -> int:
        """How many lower cards of the suit could be played in its place."""
        return self.held.index(self.card)

    @property
    def could_win_later(self) -> bool:
        """It beats enough of its suit for a good player to worry about it."""
        return self.height >= 1 / 3

    @property
    def is_top(self) -> bool:
        """It is the hand's highest card of its suit."""
        return self.card == self.held[-1]

    @property
    def is_outranked(self) -> bool:
        """The hand has a card of its suit that beats more of those still out."""
        return self.memory.above(self.held[-1]) != self.above

    @property
    def has_a_safer(self) -> bool:
        """A lower card of its suit would duck where it does not, or lose to more cards."""
        lowest = Playable(self.scene, self.held[0])
        return (lowest.above, lowest.ducks) != (self.above, self.ducks)

    @property
    def is_likeliest_winner(self) -> bool:
        """Of the whole hand, but for its equals. A card of a dead suit wins whenever it is led."""
        rest = (Playable(self.scene, card) for card in self.view.hand)
        return all(
            each.out and each.height < self.height
            for each in rest
            if (each.suit, each.above) != (self.suit, self.above)
        )

    @property
    def is_highest_duck(self) -> bool:
        """It ducks, and so do lower cards of its suit, but no higher one."""
        higher = self.held[self.cover + 1 :]
        beat = all(PACK.beats(card, self.trick.winning.card) for card in higher)
        return self.ducks and self.cover > 0 and beat

    @property
    def leaves_a_sure_loser(self) -> bool:
        """The rest of the hand has a card that would be sure to lose, if it were led."""
        rest = (card for card in self.view.hand if card != self.card)
        return any(self.memory.above(card) and not self.memory.below(card) for card in rest)

    @property
    def queen_is_out(self) -> bool:
        return QUEEN in self.memory.out[Suit.SPADES]

    @property
    def is_catcher(self) -> bool:
        return PACK.beats(self.card, QUEEN) and self.queen_is_out

    @property
    def is_needed_guard(self) -> bool:
        """It shelters the queen, or a spade that could catch her, and there are few to spare."""
        hand = self.view.hand
        exposed = QUEEN in hand or (self.queen_is_out and bool(catchers(hand)))
        return exposed and self.card in guards(hand) and len(guards(hand)) <= len(self.out)

    def holders(self, card: Card) -> set[Seat]:
        """Who may hold a card that is still out."""
        if card in self.view.passed:
            return {self.view.passes_to}
        return {seat for seat, voids in self._voids.items() if PACK.suit(card) not in voids}

    def may_come(self, cards: Iterable[Card]) -> bool:
        """Whether someone still to play may hold one of these cards, which are still out."""
        return any(self.holders(card).intersection(self.after_you) for card in cards)

    @cached_property
    def must_win(self) -> bool:
        return not self.ducks and not self.may_come(self.above)

    @cached_property
    def may_win(self) -> bool:
        """Nobody is sure to be forced over it."""
        if self.ducks:
            return False
        can_duck = {seat for card in self.below for seat in self.holders(card)}
        forced = set(self.after_you) - can_duck
        return not any(self.holders(card) <= forced for card in self.above)

    def throwers(self, cards: Iterable[Card]) -> list[Seat]:
        """Those still to play who may be out of the suit, and may throw one of these penalties."""
        if self.view.points_barred:
            return []
        holders = {
            s for card in cards if PACK.suit(card) is not self.suit for s in self.holders(card)
        }
        follow = [{*self.holders(card)} for card in self.out]
        return [seat for seat in self.after_you if seat in holders and {seat} not in follow]

    @cached_property
    def queen_throwers(self) -> list[Seat]:
        return self.throwers([QUEEN]) if self.queen_is_out else []

    @cached_property
    def point_throwers(self) -> list[Seat]:
        return [*self.queen_throwers, *self.throwers(self.memory.out[Suit.HEARTS])]

    @property
    def known_throwers(self) -> list[Seat]:
        """Those of the `point_throwers` who have shown that they are out of the suit."""
        return [seat for seat in self.point_throwers if seat in self.void_after_you]

    @property
    def may_catch_queen(self) -> bool:
        """She may follow suit under it, in this trick."""
        return self.is_catcher and not self.ducks and self.may_come([QUEEN])

    @property
    def may_be_free(self) -> bool:
        """As a lead, it may lose, or there are enough harmless cards out for everyone to play."""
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
        """Those still to play will probably follow suit, and then the trick is harmless."""
        plenty = len(self.out) >= max(EACH_FOLLOWS * len(self.after_you), EACH_FOLLOWS + 1)
        return plenty and not (self.pot or self.may_catch_queen or self.void_after_you)

    @cached_property
    def _voids(self) -> dict[Seat, tuple[Suit, ...]]:
        return {seat: self.view.board.voids(seat) for seat in self.view.others}
