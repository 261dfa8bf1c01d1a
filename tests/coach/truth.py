"""A position with every card open, worked out afresh: nothing here comes from the coach or bots."""

TRUMP = ["7D", "8D", "9D", "KD", "TD", "AD", "JD", "JH", "JS", "JC", "QD", "QH", "QS", "QC"]
WORTH = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
AS_SPADES = {"BJ": "BS", "LJ": "LS", "HD": "HS"}
SPADES = {"ace": "23456789TJQKA", "jokers": "23456789TJQKALB", "jokers_deuces": "3456789TJQKA2HLB"}
"""Weakest first, by the house rule."""


def respelled(cards):
    """With a joker or the high deuce spelled as a spade."""
    return tuple(AS_SPADES.get(card, card) for card in cards)


class Truth:
    """`you` are about to make `move`, in place of `rival`. Seats count from you, as in speech.

    Without a move, it is the position as `seat` sits at it. `found` is what the search found.
    """

    def __init__(self, position, move=(), rival=(), found=None, slight=0.0, seat=None):
        state, dealt = position.state, position.deal
        seat = position.turn.seat if seat is None else seat
        prompt = position.views[seat].prompt
        self.spoken_move, self.spoken_rival, self.slight = respelled(move), respelled(rival), slight
        self.found = {respelled(choice): each for choice, each in (found or {}).items()}
        self.values = {choice: each.value for choice, each in self.found.items()}
        self.of_cards, self.terms = prompt and prompt.of_cards, position.terms
        seats = len(state.hands)
        self.sheephead = len(dealt.blind) > 0
        made = {turn.phase: choice[0] for turn, choice in position.moves}
        self.house, self.under = position.terms.house, made.get("under")
        self.called = made["call"] if made.get("call", "alone") != "alone" else None
        self.partner_card = None if made.get("call") == "alone" else self.called or "JD"
        move, self.rival = self.tabled(move), self.tabled(rival)
        self.trump = "S" if hasattr(self.house, "trumps") else "T"
        self.state, self.move, self.card = state, move, "".join(move[:1])
        self.seat_of = lambda real: (real - seat) % seats
        self.hands = [self.tabled(state.hands[(seat + n) % seats]) for n in range(seats)]
        self.hand = self.hands[0]
        self.kept = [card for card in self.hand if card not in move]
        self.legal = self.tabled(prompt.legal if prompt else ())
        self.others = [card for card in self.legal if card != self.card]
        plays = [(self.seat_of(t.seat), c[0]) for t, c in position.moves if t.phase == "play"]
        plays = [(s, *self.tabled([card])) for s, card in plays]
        rounds = [plays[i : i + seats] for i in range(0, len(plays) + 1, seats)]
        *self.tricks, self.trick = rounds
        self.after = list(range(1, seats - len(self.trick)))
        self.moves = [
            (self.seat_of(turn.seat), turn.phase, respelled(move)) for turn, move in position.moves
        ]
        self.buried = next((m for _, ask, m in self.moves if ask == "bury"), ())
        self.picker = next((s for s, _, m in self.moves if m == ("pick",)), None)
        seen = {*self.hand, *(card for _, card in plays), *(self.buried * (self.picker == 0))}
        took = [self.winner(k)[0] for k in self.tricks if any(c[0] == "?" for _, c in k)]
        seen |= {self.under} if 0 in (self.picker, *took) else set()
        self.unseen = [
            card for card in respelled(sum(dealt.hands, dealt.blind)) if card not in seen
        ]
        self.taken = [0] * seats
        for trick in self.tricks:
            self.taken[self.winner(trick)[0]] += self.worth(card for _, card in trick)
        self.pot = self.worth(card for _, card in self.trick)

    def __str__(self):
        return f"{self.move} for {self.rival}, {self.hands} {self.trick} {self.house}"

    def tabled(self, cards):
        """A card under is "?" and the called suit."""
        return tuple(
            "?" + self.called[1] if card == self.under else card for card in respelled(cards)
        )

    def suit(self, card):
        return "T" if self.sheephead and card in TRUMP else card[1]

    def rank(self, card):
        if self.suit(card) == "T":
            return TRUMP.index(card)
        if self.suit(card) == self.trump == "S":  # Its top card is 12, as in any suit.
            order = SPADES[self.house.trumps]
            return order.index(card[0]) + 13 - len(order)
        if self.called == "T" + card[1]:
            return "789KAT".index(card[0])
        return ("?789KTA" if self.sheephead else "23456789TJQKA").index(card[0])

    def worth(self, cards):
        if self.sheephead:
            return sum(WORTH.get((self.under if card[0] == "?" else card)[0], 0) for card in cards)
        if self.trump == "S":
            return 0
        return sum(13 if card == "QS" else card[1] == "H" for card in cards)

    def beats(self, card, other):
        if self.suit(card) == self.suit(other):
            return self.rank(card) > self.rank(other)
        return self.suit(card) == self.trump

    def winner(self, trick):
        best = trick[0]
        for play in trick:
            best = play if self.beats(play[1], best[1]) else best
        return best

    def of(self, cards, suit):
        return sorted((card for card in cards if self.suit(card) == suit), key=self.rank)

    @property
    def led(self):
        return self.suit(self.trick[0][1])

    @property
    def held(self):
        return self.of(self.hand, self.suit(self.card))

    @property
    def out(self):
        return self.of(self.unseen, self.suit(self.card))

    @property
    def higher(self):
        return [card for card in self.out if self.beats(card, self.card)]

    @property
    def lower(self):
        return [card for card in self.out if self.beats(self.card, card)]

    def ahead(self, card=None):
        return self.winner([*self.trick, (0, card or self.card)])[0] == 0

    def is_winning(self, seat, best=None):
        """`best` is the card as it was spoken, where the rank alone means the led suit."""
        holder, card = self.winner(self.trick)
        return holder == seat and best in (None, card, card[0] * (self.suit(card) == self.led))

    def shown_void(self, seat, suit):
        tricks = [trick for trick in (*self.tricks, self.trick) if trick]
        led = [trick for trick in tricks if self.suit(trick[0][1]) == suit]
        return any(s == seat and self.suit(card) != suit for trick in led for s, card in trick)

    def possible_winners(self):
        """Whatever the seats still to play do with the cards that they really hold."""
        ends = [[*self.trick, (0, self.card)]]
        for seat in self.after:
            options = self.of(self.hands[seat], self.suit(ends[0][0][1])) or self.hands[seat]
            grown = ([*end, (seat, card)] for end in ends for card in options)
            ends = list({self.winner(end): end for end in grown}.values())
        return {self.winner(end)[0] for end in ends}

    def side(self):
        """Your real side."""
        played = [play for trick in (*self.tricks, self.trick) for play in trick]
        holders = [s for s, hand in enumerate(self.hands) if self.partner_card in hand]
        holders += [s for s, card in played if card == self.partner_card]
        pickers = {self.picker, *holders} if len(self.hands) > 3 else {self.picker}
        return pickers if 0 in pickers else set(range(len(self.hands))) - pickers
