"""What one seat can work out at Sheephead: the sides, the points, and what may beat a card."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat, Trick
from audiogame.games.sheephead.model import ALL_POINTS, RESULT_LINES, Role, SheepheadView
from audiogame.narration.scene import Scene


class Goals(NamedTuple):
    """The points that a side needs for each better result."""

    no_schneider: int
    win: int
    schneider: int


PICKERS_GOALS = Goals(*(line + 1 for line in RESULT_LINES))
OPPONENTS_GOALS = Goals(*(ALL_POINTS - line for line in reversed(RESULT_LINES)))


class Option(NamedTuple):
    """A card that could be played, with the facts that tell it from another."""

    card: Card
    """As it is held, even if it would go face down."""
    suit: Suit
    points: int
    strength: int
    held: int
    """How many of its suit are in the hand, itself included."""
    above: int
    """How many higher cards of its suit are still out."""
    takes: bool
    """It would be the best card of the trick so far, and no called card is due to beat it."""
    threats: tuple[Seat, ...]
    """Those still to play, and not known friends, who may hold a card that beats it."""

    @property
    def is_trump(self) -> bool:
        return self.suit is Suit.TRUMP

    @property
    def is_sure(self) -> bool:
        """With it, this side is certain of the trick."""
        return self.takes and not self.threats

    def outranks(self, other: "Option") -> bool:
        if self.suit is other.suit:
            return self.strength > other.strength
        return self.is_trump


@dataclass(frozen=True)
class Reading:
    """The facts of a position, once the picker has called or a leaster has begun."""

    scene: Scene[SheepheadView]

    @cached_property
    def view(self) -> SheepheadView:
        return self.scene.view.as_tabled

    @property
    def trick(self) -> Trick:
        return self.view.board.trick

    @property
    def with_the_picker(self) -> bool:
        return self.view.role is not Role.OPPONENT

    @cached_property
    def trump(self) -> Cards:
        return self.view.pack.of_suit(self.view.hand, Suit.TRUMP)

    @cached_property
    def out(self) -> dict[Suit, Cards]:
        """The cards that others may still hold, by suit."""
        pack, outstanding = self.view.pack, self.view.outstanding
        return {suit: pack.of_suit(outstanding, suit) for suit in pack.suits}

    @cached_property
    def voids(self) -> dict[Seat, tuple[Suit, ...]]:
        return {seat: self.view.board.voids(seat) for seat in self.view.others}

    @cached_property
    def after_you(self) -> tuple[Seat, ...]:
        others = self.view.others
        return others[: len(others) - len(self.trick.plays)]

    @cached_property
    def _may_be_partner(self) -> tuple[Seat, ...]:
        """Those who may hold the partner's card, while it is unseen."""
        view = self.view
        assert view.partner_card
        suit = view.pack.suit(view.partner_card)
        return tuple(
            seat
            for seat in view.others
            if view.may_be_partner(seat) and (seat == view.picker or suit not in self.voids[seat])
        )

    @cached_property
    def unknown(self) -> tuple[Seat, ...]:
        """The seats that may be on either side."""
        view = self.view
        if view.leaster or view.picker_side is not None or len(self._may_be_partner) == 1:
            return ()
        return tuple(seat for seat in self._may_be_partner if seat != view.picker)

    @cached_property
    def friends(self) -> tuple[Seat, ...]:
        """The other seats that are certainly on this one's side."""
        view = self.view
        if view.leaster or view.picker_side is not None:
            return view.own_side[1:]
        if self.with_the_picker:
            return () if self.unknown else self._may_be_partner
        return tuple(s for s in view.others if s not in (view.picker, *self._may_be_partner))

    @cached_property
    def foes(self) -> tuple[Seat, ...]:
        """The seats that are certainly against this one."""
        return tuple(s for s in self.view.others if s not in (*self.friends, *self.unknown))

    @cached_property
    def suspect(self) -> Seat | None:
        """The likely partner: the only seat of unknown side that has led trump."""
        tricks = (*self.view.board.taken, self.trick)
        leaders = {trick.plays[0].seat for trick in tricks if trick.led is Suit.TRUMP}
        suspects = [seat for seat in self.unknown if seat in leaders]
        return suspects[0] if len(suspects) == 1 else None

    @property
    def goals(self) -> Goals:
        return PICKERS_GOALS if self.with_the_picker else OPPONENTS_GOALS

    @cached_property
    def banked(self) -> int:
        """The points that this side is known to have."""
        view = self.view
        taken = sum(view.board.points[seat] for seat in (view.seat, *self.friends))
        return taken + view.pack.points(view.buried)

    @cached_property
    def within_reach(self) -> int:
        """The most that this side could end with."""
        return ALL_POINTS - sum(self.view.board.points[seat] for seat in self.foes)

    @cached_property
    def can_draw(self) -> bool:
        """Somebody who is not a known friend may still hold trump."""
        rivals = (*self.foes, *self.unknown)
        return any(self.may_hold(seat, Suit.TRUMP) for seat in rivals)

    @property
    def is_called_trick(self) -> bool:
        """The called suit has been led for the first time."""
        return self.trick.led is not None and self.trick.led is self.view.awaited

    @cached_property
    def is_safe(self) -> bool:
        """A known friend is winning the trick, and the other side cannot take it."""
        if self.is_called_trick and self.view.pack.suit(self.trick.winning.card) is not Suit.TRUMP:
            return False
        seat, best = self.trick.winning
        return seat in self.friends and not self.threats_to(best)

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        return bool(self.out[suit]) and suit not in self.voids[seat]

    def times_led(self, suit: Suit) -> int:
        return sum(trick.led is suit for trick in self.view.board.taken)

    def above(self, card: Card) -> int:
        pack = self.view.pack
        return sum(pack.beats(other, card) for other in self.out[pack.suit(card)])

    def may_beat(self, seat: Seat, card: Card) -> bool:
        """Whether a seat may hold a card that beats this one."""
        suit = self.view.pack.suit(card)
        if suit is not Suit.TRUMP and self.may_hold(seat, Suit.TRUMP):
            return True
        return self.may_hold(seat, suit) and self.above(card) > 0

    def threats_to(self, card: Card) -> tuple[Seat, ...]:
        return tuple(s for s in self.after_you if s not in self.friends and self.may_beat(s, card))

    def may_win_the_last(self, kept: Option, played: Option) -> bool:
        """With two cards left, whether the kept one can win, given who may lead to it."""
        beaters = kept.above + (0 if kept.is_trump else len(self.out[Suit.TRUMP]))
        if beaters > len(self.view.outstanding) - len(self.view.others):
            return False  # Too many to fall on this trick, or to lie face down.
        if kept.is_trump or played.takes:
            return True
        leaders = self.after_you
        if self.trick.plays:
            seat, best = self.trick.winning
            leaders = (seat, *(later for later in leaders if self.may_beat(later, best)))
        has_lower = len(self.out[kept.suit]) > kept.above
        return has_lower and any(self.may_hold(seat, kept.suit) for seat in leaders)

    def option(self, choice: Choice) -> Option:
        view, pack, card = self.view, self.view.pack, Card(choice[0])
        tabled = view.as_played(card)
        suit = pack.suit(tabled)
        takes = not self.trick.plays or pack.beats(tabled, self.trick.winning.card)
        if suit is view.awaited and card != view.called:
            takes = False
        return Option(
            card=card,
            suit=suit,
            points=pack.points([card]),
            strength=pack.strength(tabled),
            held=len(pack.of_suit(view.hand, suit)),
            above=self.above(tabled),
            takes=takes,
            threats=self.threats_to(tabled),
        )

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """Every legal card."""
        assert self.scene.view.prompt
        return tuple(self.option((card,)) for card in self.scene.view.prompt.cards)
