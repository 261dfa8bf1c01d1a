"""A position of Hearts with every card open, and what the player could know of it."""

from copy import copy

from tests.coach.truth import Truth

STEPS = {"left": 1, "right": 3, "across": 2, "none": 0}
LOW, HIGH = "23456", "TJQKA"


class HeartsTruth(Truth):
    """What is called sure is tried on the real hands, and what may be, on what you have heard."""

    @property
    def other(self):
        """The same position, with the rival as the move."""
        other = copy(self)
        other.move, other.rival, other.card = self.rival, self.move, self.rival[0]
        other.spoken_move, other.spoken_rival = self.spoken_rival, self.spoken_move
        other.kept = [card for card in self.hand if card not in self.rival]
        return other

    def with_card(self, card):
        other = copy(self)
        other.move, other.card = (card,), card
        return other

    @property
    def played(self):
        return [card for trick in (*self.tricks, self.trick) for _, card in trick]

    @property
    def table(self):
        """The trick's cards, with yours."""
        return [*(card for _, card in self.trick), self.card]

    @property
    def cost(self):
        return self.worth(self.table)

    @property
    def outlook(self):
        return self.found[self.spoken_move].outlook

    @property
    def collector(self):
        takers = [seat for seat, points in enumerate(self.taken) if points]
        return takers[0] if len(takers) == 1 else None

    @property
    def jack_counts(self):
        gone = any(card == "JD" for trick in self.tricks for _, card in trick)
        return self.house.jack_of_diamonds and not gone

    @property
    def barred(self):
        return not self.tricks and not self.house.first_trick_points

    @property
    def is_discard(self):
        return bool(self.trick) and self.card[1] != self.led

    @property
    def ducks(self):
        return bool(self.trick) and not self.ahead()

    @property
    def wins(self):
        return self.possible_winners() == {0}

    @property
    def share(self):
        """Of its suit's cards in other hands, how many the card beats."""
        return len(self.lower) / max(1, len(self.out))

    @property
    def cover(self):
        return sum(self.beats(self.card, card) for card in self.held)

    @property
    def shed(self):
        return set(self.move) - set(self.rival)

    @property
    def saved(self):
        return set(self.rival) - set(self.move)

    def guards(self, cards):
        return [card for card in cards if self.beats("QS", card)]

    def catchers(self, cards):
        return [card for card in cards if card in ("KS", "AS")]

    @property
    def passed(self):
        return next((move for seat, ask, move in self.moves if (seat, ask) == (0, "pass")), ())

    def may_hold(self, seat, card):
        if card in self.passed:
            return card in self.unseen and seat == STEPS[self.terms.direction]
        return card in self.unseen and not self.shown_void(seat, card[1])

    def must_hold(self, seat, card):
        return [s for s in (1, 2, 3) if self.may_hold(s, card)] == [seat]

    def may_come(self, cards):
        return any(self.may_hold(seat, card) for seat in self.after for card in cards)

    @property
    def may_win(self):
        def is_forced_over(seat):
            has_higher = any(self.must_hold(seat, card) for card in self.higher)
            return has_higher and not any(self.may_hold(seat, card) for card in self.lower)

        cannot_lose = self.lower or self.trick or not self.out
        return self.ahead() and cannot_lose and not any(map(is_forced_over, self.after))

    @property
    def may_lose(self):
        return self.ducks or self.may_come(self.higher)

    def may_throw(self, cards, seats=None):
        """Whether someone still to play could throw one of these on the card's suit."""
        return not self.barred and any(
            self.may_hold(seat, card) and card[1] != self.card[1] and self.worth([card])
            for seat in seats or self.after
            if seat in self.after and not any(self.must_hold(seat, c) for c in self.out)
            for card in cards
        )

    @property
    def queen_cannot_land(self):
        """By the real hands."""
        for seat in self.after:
            if "QS" in self.hands[seat]:
                if self.card[1] == "S":
                    return self.beats("QS", self.card)
                return self.barred or bool(self.of(self.hands[seat], self.card[1]))
        return "QS" not in self.table

    @property
    def stops_moon(self):
        return self.collector and self.cost and self.collector not in self.possible_winners()

    @property
    def is_known_to_stop_moon(self):
        """Nothing that the collector may hold wins this trick, which has a point."""
        seat, best = self.winner([*self.trick, (0, self.card)])
        over = [card for card in self.unseen if self.beats(card, best)]
        can_win = self.collector in self.after and any(
            self.may_hold(self.collector, c) for c in over
        )
        return bool(self.cost) and seat != self.collector and not can_win
