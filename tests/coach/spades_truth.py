"""A position of Spades with every card open. You are seat 0, and your partner is seat 2."""

from dataclasses import dataclass
from itertools import permutations

from tests.coach.truth import Truth

NEXT, PARTNER, FOES = 1, 2, (1, 3)


@dataclass
class Open:
    """One card of your hand, or of the trick."""

    t: "SpadesTruth"
    card: str

    def __post_init__(self):
        t, card = self.t, self.card
        self.suit, self.rank, self.spade = card[1], t.rank(card), card[1] == "S"
        self.held, self.out = t.of(t.hand, self.suit), t.out_in(self.suit)
        self.above = [each for each in self.out if t.rank(each) > self.rank]
        self.top = not self.above
        self.sure = not any(t.beats(each, card) for each in t.unseen)
        self.height = 1 - len(self.above) / len(self.out) if self.out else 1
        self.ahead = t.ahead(card)
        self.trumps = self.spade and bool(t.trick) and t.led != "S"
        self.under_it = [each for each in self.held if t.rank(each) < self.rank]


class SpadesTruth(Truth):
    def __init__(self, position, move=(), rival=(), found=None, slight=0.0, seat=None):
        super().__init__(position, move, rival, found, slight, seat)
        seat = position.turn.seat if seat is None else seat
        self.trump, self.bags = "S", position.terms.bags[seat % 2]
        own = (card for trick in (*self.tricks, self.trick) for s, card in trick if s == 0)
        self.dealt = (*self.hand, *own)
        self.phase = position.turn.phase if position.turn else ""
        self.jokers = self.house.trumps != "ace"
        self.fair_share = 4 if self.jokers else 3
        self.blind = [s for s, _phase, made in self.moves if made == ("blind",)]
        self.score = position.ended.score[seat] if position.ended else None
        self.bids = {s: int(made[0]) for s, phase, made in self.moves if phase == "bid"}
        self.bids |= dict.fromkeys(self.blind, 0)
        self.bidding, self.spades = len(self.bids) < 4, self.of(self.hand, "S")
        self.won = [sum(self.winner(trick)[0] == s for trick in self.tricks) for s in range(4)]
        self.left, self.last = 13 - len(self.tricks), not self.after
        self.leading = not self.trick and self.phase == "play"
        moves = self.move, self.rival
        self.bid, self.rival_bid = (int(m[0]) if m and m[0].isdigit() else None for m in moves)
        if not self.bidding:
            self.it, self.rv = (Open(self, m[0]) if m else None for m in moves)

    def worth_of_nil(self, seat):
        return 200 if seat in self.blind else 100

    def exchanges(self, seat):
        """A nil of this seat's would bring an exchange."""
        rule = self.house.nil_exchange
        is_covered = rule == "all" or (rule == "blind" and seat in self.blind)
        return is_covered and self.bids.get(seat ^ 2) != 0

    def out_in(self, suit):
        return self.of(self.unseen, suit)

    def nil(self, seat):
        """It was bid, and is holding."""
        return self.bids.get(seat) == 0 == self.won[seat]

    def counts(self, seat):
        return self.bids[seat] > 0 or self.house.nil_tricks_help

    def needs(self, side=0):
        seats = side, side + 2
        return sum(self.bids[s] - self.won[s] for s in seats if self.counts(s))

    def in_doubt(self, side=0):
        return 0 < self.needs(side) <= self.left

    def is_set(self, side=0):
        return self.needs(side) > self.left

    def lacks(self, seat, suit):
        """You can tell that the seat has none, and it really has none."""
        is_known = self.shown_void(seat, suit) or not self.out_in(suit)
        return is_known and not self.of(self.hands[seat], suit)

    def may_trump(self, seat, suit):
        return suit != "S" and self.lacks(seat, suit) and not self.lacks(seat, "S")

    def may_beat(self, seat, card):
        """The cards with which it may, for all that you can tell, once you have played this one."""
        trick = [*self.trick, (0, card)]
        suit = "S" if self.lacks(seat, trick[0][1][1]) else trick[0][1][1]
        higher = [each for each in self.out_in(suit) if self.beats(each, self.winner(trick)[1])]
        return higher if seat in self.after and not self.lacks(seat, suit) else []

    def may_win_later(self, kept):
        """With two cards left, some deal that fits the voids gives this one the last trick."""
        if self.left != 2:
            return True
        (played,) = set(self.hand) - {kept}
        seats = [*self.after, 1, 2, 3]
        for order in permutations(self.unseen):
            plays = list(zip(seats, order, strict=True))
            if any(self.shown_void(seat, card[1]) for seat, card in plays):
                continue
            now, last = plays[:-3], {0: kept, **dict(plays[-3:])}
            if any(card[1] != self.led == last[seat][1] for seat, card in now):
                continue
            leader = self.winner([*self.trick, (0, played), *now])[0]
            if self.winner([(s % 4, last[s % 4]) for s in range(leader, leader + 4)])[0] == 0:
                return True
        return False

    @property
    def best(self):
        return Open(self, self.winner(self.trick)[1])

    @property
    def same(self):
        return self.it.suit == self.rv.suit

    @property
    def is_lower(self):
        return self.same and self.it.rank < self.rv.rank

    @property
    def is_higher(self):
        return self.same and self.it.rank > self.rv.rank

    @property
    def only_it_wins(self):
        return self.trick and self.it.ahead and not self.rv.ahead

    @property
    def only_rival_wins(self):
        return self.trick and self.rv.ahead and not self.it.ahead

    @property
    def both_win(self):
        return self.trick and self.it.ahead and self.rv.ahead

    @property
    def both_lose(self):
        return not self.it.ahead and not self.rv.ahead

    @property
    def count(self):
        """Aces, guarded kings, long spades, and with jokers the top three spades."""
        plain = [card for card in self.hand if not (self.jokers and card[1] == "S")]
        aces = sum(card[0] == "A" for card in plain)
        kings = sum(card[0] == "K" and len(self.of(plain, card[1])) > 1 for card in plain)
        tops = sum(self.jokers and self.rank(card) > 9 for card in self.spades)
        return aces, kings, len(self.spades[self.fair_share :]), tops

    def chances(self, name):
        """After the move, and after its rival."""
        return [self.found[m].outlook.chances[name] for m in (self.move, self.rival)]
