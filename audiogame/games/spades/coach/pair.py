"""The facts and words that the reasons draw on: of one card, and of a card beside its rival."""

from functools import cached_property
from typing import Self

from audiogame.ai.memory import Memory
from audiogame.coach.candidate import Candidate
from audiogame.coach.contract import Comparison
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.tricks import Seat
from audiogame.games.spades.model import SpadesView, height, is_spade, plays_as
from audiogame.narration.cards import (
    name_within,
    one_of,
    suit_name,
    the_card,
    the_card_within,
)
from audiogame.narration.words import capital

HONOURS = "QK"
"""The ranks that can win once a higher card or two has gone."""
LOW = 0.5
"""A card is low if it beats less than this share of its suit's cards still out."""
SCARCE = 3
"""With fewer cards of a suit still out, somebody is sure to have none."""
PLENTY = 8
"""With so many cards of a suit still out, everyone can probably follow it twice."""
FEW_HIGHER = 2
LIKELY = 0.6
"""A card has a fair chance if few higher ones are out, and it beats this share of its suit."""


class SpadesCard(Candidate[SpadesView], frozen=True, dict=True):
    """One card that could be played, with what the seat can work out about it."""

    shared: Memory[SpadesView] | None = None
    """What has been worked out for another card of the same position, to save doing so again."""

    @cached_property
    def memory(self) -> Memory[SpadesView]:
        return self.shared or Memory(self.view)

    @cached_property
    def others(self) -> tuple[Self, ...]:
        """The other legal cards."""
        assert self.view.prompt
        return tuple(self.for_card(card) for card in self.view.prompt.cards if card != self.card)

    def for_card(self, card: Card) -> Self:
        """The same facts about another card, of the hand or of the trick."""
        return type(self)(self.scene, card, self.memory)

    @property
    def strength(self) -> int:
        """The card's height, which unlike its place from the bottom is alike in every suit."""
        return height(self.view.pack, self.card)

    def not_partners(self, cards: Cards) -> Cards:
        """Those of these cards that were not given to the partner, and so may be anyone's."""
        return without(cards, self.view.with_partner)

    def may_hold(self, seat: Seat, suit: Suit) -> Cards:
        """The cards of a suit that another seat may hold."""
        if suit in self.view.board.voids(seat):
            return ()
        out = self.memory.out[suit]
        return out if seat == self.view.partner else self.not_partners(out)

    @property
    def is_spade(self) -> bool:
        return is_spade(self.card)

    @property
    def is_top(self) -> bool:
        """Whether no higher card of its suit is still out."""
        return not self.above

    @property
    def is_unbeatable(self) -> bool:
        """Whether no card that is still out can beat it, even by trumping."""
        return self.is_top and (self.is_spade or not self.memory.out[Suit.SPADES])

    @property
    def trumps(self) -> bool:
        """Whether it is a spade that would go on a trick of another suit."""
        return self.is_spade and self.trick.led not in (None, Suit.SPADES)

    @property
    def share_beaten(self) -> float:
        """The share of its suit's cards still out that it beats, from 0 to 1."""
        return len(self.below) / len(self.out) if self.out else 1.0

    @property
    def honour(self) -> Card | None:
        """The suit's best card in hand, if it is a king or queen that waits for higher ones."""
        best = self.held[-1]
        return (
            best if plays_as(self.view.pack, best) in HONOURS and self.memory.above(best) else None
        )

    @property
    def is_guard(self) -> bool:
        """Whether the suit's `honour` needs this card, so as not to fall under a higher one."""
        honour = self.honour
        if honour is None or honour == self.card:
            return False
        return len(self.held) == len(self.memory.above(honour)) + 1

    @property
    def is_cheapest(self) -> bool:
        """Whether no lower card of its suit would do as much in this trick.

        Cards that are equals count as one.
        """
        return not any(each.strength < self.strength for each in self._alike)

    @property
    def is_lowest(self) -> bool:
        """Whether the hand has no lower card of its suit."""
        return self.card == self.held[0]

    @property
    def is_highest(self) -> bool:
        """Whether the hand has no higher card of its suit, counting equals as one."""
        return self.above == self.memory.above(self.held[-1])

    @property
    def is_discard(self) -> bool:
        """Whether it neither follows suit nor trumps."""
        return self.trick.led not in (None, self.suit) and not self.is_spade

    @property
    def other_side_suits(self) -> list[Self]:
        """The legal cards that are neither spades nor of its suit."""
        return [each for each in self.others if each.suit is not self.suit and not each.is_spade]

    @property
    def is_weakest(self) -> bool:
        """Whether it is the lowest card outside spades, both by rank and by what it can beat."""
        elsewhere = self.other_side_suits
        return bool(self.above and elsewhere and self.is_lowest and not self.is_spade) and all(
            self.strength <= each.strength
            and (self.share_beaten, self.strength) < (each.share_beaten, each.strength)
            for each in elsewhere
        )

    @property
    def is_of_longest_suit(self) -> bool:
        """Whether its suit has three cards or more, and is longer than each other side suit."""
        lengths = [len(each.held) for each in self.other_side_suits]
        return not self.is_spade and bool(lengths) and len(self.held) > max(2, *lengths)

    @property
    def is_of_short_suit(self) -> bool:
        """Whether its side suit has one or two cards, none is shorter, and others can lead it."""
        lengths = [len(each.held) for each in self.other_side_suits if each.out]
        comes_again = len(self.out) > (0 if self.trick.plays else 2 * len(self.held))
        return not self.is_spade and comes_again and len(self.held) <= min([2, *lengths])

    @property
    def is_lowest_winner(self) -> bool:
        """Whether it is the hand's lowest card of its suit that would be winning the trick."""
        return self._that_overtake(True)[:1] == [self.card]

    @property
    def is_highest_loser(self) -> bool:
        """Whether it is the hand's highest card of its suit that would lose the trick."""
        return self._that_overtake(False)[-1:] == [self.card]

    def _that_overtake(self, overtakes: bool) -> list[Card]:
        best = self.trick.winning.card
        return [card for card in self.held if self.view.pack.beats(card, best) == overtakes]

    @property
    def _alike(self) -> list[Self]:
        """The other cards of its suit that win or lose as it does so far, except its equals."""
        suited = (each for each in self.others if each.suit is self.suit)
        level = (e for e in suited if not self.trick.plays or e.overtakes == self.overtakes)
        return [each for each in level if each.above != self.above]

    def lacks(self, seat: Seat) -> bool:
        """Whether that seat is known to have none of this suit."""
        return not self.out or self.suit in self.view.board.voids(seat)

    def may_be_trumped_by(self, seat: Seat) -> bool:
        """Whether that seat has none of this suit, may hold a spade, and is not on nil."""
        view = self.view
        has_spades = self.may_hold(seat, Suit.SPADES)
        is_willing = seat not in view.side(seat).live_nils
        return bool(has_spades) and is_willing and not self.is_spade and self.lacks(seat)

    @property
    def all_may_follow(self) -> bool:
        """Whether so many of its suit are out that everyone still to play may well follow."""
        later = self.after_you
        return len(self.out) > len(later) + 1 and not any(map(self.lacks, later))

    @property
    def is_likely_trumped(self) -> bool:
        """Whether, as a lead, it may well meet a player with spades and none of its suit."""
        is_scarce = len(self.out) < SCARCE and bool(self.memory.out[Suit.SPADES])
        return self.opponent_to_trump is not None or (is_scarce and not self.is_spade)

    @property
    def can_wait(self) -> bool:
        """Whether so many of its suit are out that a top card is in little danger of a trump."""
        return len(self.out) >= PLENTY and not any(map(self.lacks, self.view.theirs.seats))

    @property
    def draws_spades(self) -> bool:
        """Whether it is a spade, and an opponent may have one to follow with."""
        foes = self.view.theirs.seats
        return self.is_spade and not all(map(self.lacks, foes))

    @property
    def opponent_to_trump(self) -> Seat | None:
        """An opponent, still to play, who is out of this suit and may hold a spade."""
        foes = (seat for seat in self.after_you if seat != self.view.partner)
        return next(filter(self.may_be_trumped_by, foes), None)


class CardPair:
    """The card to be explained, `it`, beside the `rival` card that it should be better than."""

    def __init__(self, comparison: Comparison[SpadesView]) -> None:
        self.scene, self.view = comparison.scene, comparison.view
        self.it = SpadesCard(self.scene, Card(comparison.move[0]))
        self.rival = self.it.for_card(Card(comparison.rival[0]))
        self.trick = self.view.board.trick

    @property
    def same_suit(self) -> bool:
        return self.it.suit is self.rival.suit

    @property
    def is_lower(self) -> bool:
        """Whether the card is of the rival's suit, and lower."""
        return self.same_suit and self.it.strength < self.rival.strength

    @property
    def is_higher(self) -> bool:
        """Whether the card is of the rival's suit, and higher."""
        return self.same_suit and self.it.strength > self.rival.strength

    @property
    def is_last(self) -> bool:
        """Whether this seat plays last to the trick."""
        return not self.it.after_you

    @property
    def partner_is_winning(self) -> bool:
        return self.trick.winning.seat == self.view.partner

    @property
    def partner_has_the_trick(self) -> bool:
        """Whether the partner is winning a trick that has been led, and no opponent can beat it."""
        if not (self.trick.plays and self.partner_is_winning):
            return False
        return self.is_last or self.it.for_card(self.trick.winning.card).is_unbeatable

    @property
    def partner_may_be_trumped(self) -> bool:
        """Whether an opponent still to play is known to be able to trump the partner's winner."""
        best = self.it.for_card(self.trick.winning.card)
        return self.partner_is_winning and best.opponent_to_trump is not None

    @property
    def partner_is_to_play(self) -> bool:
        return self.view.partner in self.it.after_you

    @property
    def partner_wants_tricks(self) -> bool:
        """Whether the partner's tricks count toward the contract, and would break no nil."""
        ours, partner = self.view.ours, self.view.partner
        return ours.counts(partner) and partner not in ours.live_nils

    @property
    def partner_needs_no_cover(self) -> bool:
        """Whether the partner has played under another card, or cannot follow suit."""
        if not self.partner_is_to_play:
            return not self.partner_is_winning
        return not self.may_follow(self.view.partner)

    @property
    def is_ahead(self) -> bool:
        """Whether the card is a lead, or would be winning the trick so far."""
        return not self.trick.plays or self.it.overtakes

    @property
    def partner_may_win(self) -> bool:
        """Whether the partner is still to play, wants tricks, and may beat this card."""
        is_theirs = self.partner_is_to_play and self.partner_wants_tricks
        return is_theirs and self.may_beat(self.view.partner)

    def may_follow(self, seat: Seat) -> bool:
        """Whether that seat may hold the suit that is led, or that the card would lead."""
        suit = self.trick.led or self.it.suit
        return bool(self.it.memory.out[suit]) and suit not in self.view.board.voids(seat)

    def may_beat(self, seat: Seat) -> bool:
        """Whether that seat may hold what beats the trick, as it stands once the card is played."""
        it = self.it
        best = it.card if not self.trick.plays or it.overtakes else self.trick.winning.card
        suit = (self.trick.led or it.suit) if self.may_follow(seat) else Suit.SPADES
        return any(self.view.pack.beats(card, best) for card in it.may_hold(seat, suit))

    @property
    def spades(self) -> Cards:
        """The spades in hand, weakest first."""
        return self.view.pack.of_suit(self.view.hand, Suit.SPADES)

    @property
    def nears_a_void(self) -> bool:
        """Whether the card does more than its rival toward a void in a side suit."""
        it, rival = self.it, self.rival
        return it.is_of_short_suit and (len(it.held) < len(rival.held) or rival.is_spade)

    @cached_property
    def words(self) -> dict[str, str]:
        """The words for a reason's placeholders, such as `rival` and `partner`.

        A rank stands alone only if one suit is in question.
        """
        it, rival, name = self.it, self.rival, self.scene.name
        words = {
            "suit": one_of(it.suit),
            "suits": suit_name(it.suit),
            "rival": the_card(rival.card),
            "rival_suit": one_of(rival.suit),
            "rival_suits": suit_name(rival.suit),
            "partner": name(self.view.partner),
            "next": name(self.view.others[0]),
        }
        suits = {it.suit, rival.suit}
        if self.trick.led:
            seat, best = self.trick.winning
            suits.add(self.view.pack.suit(best))
            spoken = name_within(best, it.suit if len(suits) == 1 else None, self.view.pack)
            words |= {"winner": name(seat), "best": spoken, "led": suit_name(self.trick.led)}
        if len(suits) == 1:
            words["rival"] = the_card_within(rival.card, it.suit, self.view.pack)
        return words | {"Rival": capital(words["rival"])}

    def words_with_name(self, seat: Seat) -> dict[str, str]:
        """The same as `words`, with that seat's name for the `name` placeholder."""
        return self.words | {"name": self.scene.name(seat)}
