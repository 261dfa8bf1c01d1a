"""What one seat can work out at Sheephead: the sides, the points, and what may beat a card."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat, Trick
from audiogame.games.sheephead.model import ALL_POINTS, RESULT_LINES, Role, SheepheadView
from audiogame.narration.scene import Scene


class Goals(NamedTuple):
    """The card points that a side needs to avoid schneider, to win, and to win by schneider."""

    no_schneider: int
    win: int
    schneider: int


PICKERS_GOALS = Goals(*(line + 1 for line in RESULT_LINES))
OPPONENTS_GOALS = Goals(*(ALL_POINTS - line for line in reversed(RESULT_LINES)))


class CardFacts(NamedTuple):
    """One card that this seat may play, with the facts that the coach compares cards by."""

    card: Card
    """The card itself, even if it was laid under and would go face down."""
    suit: Suit
    points: int
    strength: int
    """Its rank within its suit. Higher beats lower."""
    suit_length: int
    """How many of its suit are in the hand, itself included."""
    higher_out: int
    """How many higher cards of its suit are still out."""
    goes_ahead: bool
    """Whether it would be the best card of the trick so far, with no called card due to beat it."""
    threats: tuple[Seat, ...]
    """Those still to play, and not known friends, who may hold a card that beats it."""

    @property
    def is_trump(self) -> bool:
        return self.suit is Suit.TRUMP

    @property
    def is_sure(self) -> bool:
        """Whether playing it makes this side certain of the trick."""
        return self.goes_ahead and not self.threats

    def is_just_like(self, other: "CardFacts") -> bool:
        """Whether the two differ in nothing that could matter: suit, points or what beats them."""
        return self._replace(card=other.card, strength=other.strength) == other

    def outranks(self, other: "CardFacts") -> bool:
        """Whether it is higher in the same suit, or is trump while the other is fail."""
        if self.suit is other.suit:
            return self.strength > other.strength
        return self.is_trump


class Situation(Struct, frozen=True, dict=True):
    """What one seat can work out during play: the sides, the points and the cards still out."""

    scene: Scene[SheepheadView]

    @cached_property
    def view(self) -> SheepheadView:
        """The seat's view, with any card laid under counted as a card of the called suit."""
        return self.scene.view.as_tabled

    @property
    def trick(self) -> Trick:
        """The trick under way."""
        return self.view.board.trick

    @property
    def with_the_picker(self) -> bool:
        """Whether this seat is the picker or the partner."""
        return self.view.role is not Role.OPPONENT

    @cached_property
    def trump(self) -> Cards:
        """The trump in this seat's hand, the weakest first."""
        return self.view.pack.of_suit(self.view.hand, Suit.TRUMP)

    @cached_property
    def out(self) -> dict[Suit, Cards]:
        """The cards that this seat has not seen, by suit, the weakest first."""
        pack, outstanding = self.view.pack, self.view.outstanding
        return {suit: pack.of_suit(outstanding, suit) for suit in pack.suits}

    @cached_property
    def voids(self) -> dict[Seat, tuple[Suit, ...]]:
        """The suits that each other seat has failed to follow."""
        return {seat: self.view.board.voids(seat) for seat in self.view.others}

    @cached_property
    def after_you(self) -> tuple[Seat, ...]:
        """The seats that play to this trick after this one, in order."""
        others = self.view.others
        return others[: len(others) - len(self.trick.plays)]

    @cached_property
    def _may_be_partner(self) -> tuple[Seat, ...]:
        """The seats that may hold the partner's card, while it is unseen."""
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
        """The other seats whose side this one cannot yet tell."""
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
    def likely_partner(self) -> Seat | None:
        """The only seat of unknown side that has led trump, as a partner would, if there is one."""
        tricks = (*self.view.board.taken, self.trick)
        leaders = {trick.plays[0].seat for trick in tricks if trick.led is Suit.TRUMP}
        suspects = [seat for seat in self.unknown if seat in leaders]
        return suspects[0] if len(suspects) == 1 else None

    @property
    def goals(self) -> Goals:
        """The points that this seat's side needs for each result."""
        return PICKERS_GOALS if self.with_the_picker else OPPONENTS_GOALS

    @cached_property
    def our_points(self) -> int:
        """The card points that this side is known to have taken or buried."""
        view = self.view
        taken = sum(view.board.points[seat] for seat in (view.seat, *self.friends))
        return taken + view.pack.points(view.buried)

    @cached_property
    def within_reach(self) -> int:
        """The most card points that this side could end with."""
        return ALL_POINTS - sum(self.view.board.points[seat] for seat in self.foes)

    @cached_property
    def can_draw(self) -> bool:
        """Whether somebody who is not a known friend may still hold trump."""
        rivals = (*self.foes, *self.unknown)
        return any(self.may_hold(seat, Suit.TRUMP) for seat in rivals)

    @property
    def is_called_trick(self) -> bool:
        """Whether this trick is the first one led in the called suit."""
        return self.trick.led is not None and self.trick.led is self.view.awaited

    @cached_property
    def is_safe(self) -> bool:
        """Whether a known friend is winning the trick, and the other side cannot take it."""
        if self.is_called_trick and self.view.pack.suit(self.trick.winning.card) is not Suit.TRUMP:
            return False
        seat, best = self.trick.winning
        return seat in self.friends and not self.threats_to(best)

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat could have a card of this suit, for all that has been seen."""
        return bool(self.out[suit]) and suit not in self.voids[seat]

    def times_led(self, suit: Suit) -> int:
        """How many finished tricks were led in this suit."""
        return sum(trick.led is suit for trick in self.view.board.taken)

    def count_higher(self, card: Card) -> int:
        """How many unseen cards of this card's suit would beat it."""
        pack = self.view.pack
        return sum(pack.beats(other, card) for other in self.out[pack.suit(card)])

    def may_beat(self, seat: Seat, card: Card) -> bool:
        """Whether a seat may hold a card that beats this one."""
        suit = self.view.pack.suit(card)
        if suit is not Suit.TRUMP and self.may_hold(seat, Suit.TRUMP):
            return True
        return self.may_hold(seat, suit) and self.count_higher(card) > 0

    def threats_to(self, card: Card) -> tuple[Seat, ...]:
        """The seats still to play, other than known friends, that may beat this card."""
        return tuple(s for s in self.after_you if s not in self.friends and self.may_beat(s, card))

    def may_win_the_last(self, kept: CardFacts, played: CardFacts) -> bool:
        """With two cards left, whether the kept one could win the last trick.

        That depends on who may lead to it, and so on the card that is played now.
        """
        beaters = kept.higher_out + (0 if kept.is_trump else len(self.out[Suit.TRUMP]))
        if beaters > len(self.view.outstanding) - len(self.view.others):
            return False  # Too many to fall on this trick, or to lie face down.
        if kept.is_trump or played.goes_ahead:
            return True
        leaders = self.after_you
        if self.trick.plays:
            seat, best = self.trick.winning
            leaders = (seat, *(later for later in leaders if self.may_beat(later, best)))
        has_lower = len(self.out[kept.suit]) > kept.higher_out
        return has_lower and any(self.may_hold(seat, kept.suit) for seat in leaders)

    def facts_of(self, choice: Choice) -> CardFacts:
        """The facts about the card that a move plays."""
        view, pack, card = self.view, self.view.pack, Card(choice[0])
        tabled = view.as_played(card)
        suit = pack.suit(tabled)
        goes_ahead = not self.trick.plays or pack.beats(tabled, self.trick.winning.card)
        if suit is view.awaited and card != view.called:
            goes_ahead = False
        return CardFacts(
            card=card,
            suit=suit,
            points=pack.points([card]),
            strength=pack.strength(tabled),
            suit_length=len(pack.of_suit(view.hand, suit)),
            higher_out=self.count_higher(tabled),
            goes_ahead=goes_ahead,
            threats=self.threats_to(tabled),
        )

    @cached_property
    def playable(self) -> tuple[CardFacts, ...]:
        """The facts about every legal card, in the hand's order."""
        assert self.scene.view.prompt
        return tuple(self.facts_of((card,)) for card in self.scene.view.prompt.cards)
