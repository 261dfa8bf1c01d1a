"""A position of Sheephead with every card open, and the questions that its claims ask of it."""

from copy import copy

from tests.coach.truth import Truth


class SheepheadTruth(Truth):
    """`card` is the move's card, and `other` is its rival's."""

    def __init__(self, position, *given, **named):
        super().__init__(position, *given, **named)
        self.position = position
        self.phase = position.turn and position.turn.phase
        self.other = "".join(self.rival[:1])
        self.has_argued = False  # Whether the last reason heard held against the rival.
        self.players = len(self.hands)
        self.plays = [play for trick in (*self.tricks, self.trick) for play in trick]

    def instead(self, card=None):
        """The same position, where you play another card: by default, the rival."""
        changed = copy(self)
        changed.card, changed.other = card or self.other, self.card
        return changed

    def with_rival(self, card):
        """The same position and move, with another card as the rival."""
        changed = copy(self)
        changed.other, changed.rival = card, (card,)
        return changed

    def is_rival(self, words):
        return self.tabled([words.card]) == self.rival

    def trumps(self, cards=None):
        return self.of(self.hand if cards is None else cards, "T")

    def is_trump(self, card=None):
        return self.suit(card or self.card) == "T"

    @property
    def queens(self):
        return sum(card[0] == "Q" for card in self.state.hands[self.position.turn.seat])

    @property
    def points(self):
        return self.worth([self.card])

    @property
    def extra(self):
        """How many more points the move has than its rival."""
        return self.worth(self.move) - self.worth(self.rival)

    @property
    def leaster(self):
        return self.picker is None and self.phase == "play"

    @property
    def has_a_trick(self):
        return any(self.winner(trick)[0] == 0 for trick in self.tricks)

    @property
    def picked(self):
        """You are on the picker's side."""
        return self.picker in self.side()

    @property
    def foes(self):
        return set(range(self.players)) - ({0} if self.leaster else self.side())

    @property
    def best(self):
        return self.winner(self.trick)[1]

    @property
    def holder(self):
        return self.winner(self.trick)[0]

    @property
    def passes(self):
        return sum(move == ("pass",) for _, phase, move in self.moves if phase == "pick")

    @property
    def loss_doubles(self):
        return self.house.payouts == "classic" or self.house.double_on_bump

    def points_of(self, seats):
        return sum(self.taken[s] for s in seats) + self.worth(self.buried) * (self.picker in seats)

    @property
    def awaited(self):
        """The called suit, until its first trick is over."""
        if not self.called or self.is_trump(self.called):
            return None
        is_over = any(self.suit(trick[0][1]) == self.called[1] for trick in self.tricks)
        return None if is_over else self.called[1]

    @property
    def on_the_call(self):
        """This is the first trick of the called suit, and the picker's side does follow to it."""
        led = self.led if self.trick else self.suit(self.card)
        return led == self.awaited and self.pickers_follow

    @property
    def pickers_follow(self):
        pickers = self.side() if self.picked else self.foes
        cards = ([*self.hands[s], *(c for by, c in self.trick if by == s)] for s in pickers)
        return all(self.of(each, self.awaited) for each in cards)

    @property
    def takes(self):
        """The card goes ahead, and no called card has yet to fall on it."""
        is_doomed = self.suit(self.card) == self.awaited and self.card != self.called
        return self.ahead() and not is_doomed

    @property
    def is_ours(self):
        """Whatever the others do with the cards that they really hold."""
        return not self.possible_winners() & self.foes

    def could_hold(self, seat, suit):
        """As far as you have seen."""
        return bool(self.of(self.unseen, suit)) and not self.shown_void(seat, suit)

    def could_beat(self, seat, card):
        """It is still to play, and for all you have seen may hold a card that beats this one."""
        return seat in self.after and any(
            self.beats(c, card) and not self.shown_void(seat, self.suit(c)) for c in self.unseen
        )

    def could_be_partner(self, seat):
        """As far as you have seen. Only under the jack's rule may a picker be their own."""
        if self.players == 3 or self.partner_card not in self.unseen:
            return False
        if seat == self.picker:
            return self.house.partner == "jack"
        cracked = any(s == seat and move == ("crack",) for s, _, move in self.moves)
        followed = self.trick and self.led == self.awaited and seat in dict(self.trick)
        return not (cracked or followed or self.shown_void(seat, self.suit(self.partner_card)))

    def is_unknown(self, seat):
        suspects = [s for s in range(1, self.players) if self.could_be_partner(s)]
        return seat != self.picker and seat in suspects and len(suspects) > 1

    def is_friend(self, seat):
        """It is, and you can tell."""
        return seat not in self.foes and not self.is_unknown(seat)

    def is_foe(self, seat):
        return seat in self.foes and not self.is_unknown(seat)

    def at_risk(self, card=None):
        """Somebody who is not known to be a friend could beat the card."""
        return any(
            self.could_beat(s, card or self.card) and not self.is_friend(s) for s in self.after
        )

    def friend_could_trump(self):
        return any(not self.is_foe(s) and self.could_hold(s, "T") for s in self.after)

    def foe_could_trump(self):
        return any(
            not self.is_friend(s) and self.could_hold(s, "T") for s in range(1, self.players)
        )

    def led_trump(self, seat):
        tricks = filter(None, (*self.tricks, self.trick))
        return any(k[0][0] == seat and self.is_trump(k[0][1]) for k in tricks)

    def is_stronger(self):
        """Fewer unseen cards of its kind beat it than beat its rival, or it alone is trump."""
        if self.is_trump() != self.is_trump(self.other):
            return self.is_trump()
        return len(self.higher) < len(self.instead().higher)

    def outlook(self, move=None):
        return self.found[move or self.spoken_move].outlook

    @property
    def gap(self):
        return self.values[self.spoken_move] - self.values[self.spoken_rival]
