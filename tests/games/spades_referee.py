"""A referee of Spades, written from the manual. It imports nothing of the game's.

It knows cards only as a record spells them, and follows one hand a move at a time.
"""

PLAIN = "23456789TJQKA"
TRUMPS = {
    "ace": [rank + "S" for rank in PLAIN],
    "jokers": [*(rank + "S" for rank in PLAIN), "LJ", "BJ"],
    "jokers_deuces": [*(rank + "S" for rank in PLAIN[1:]), "2S", "2D", "LJ", "BJ"],
}
LEFT_OUT = {"ace": [], "jokers": ["2C", "2D"], "jokers_deuces": ["2C", "2H"]}


class Referee:
    def __init__(self, record):
        self.rules, self.trumps = record["rules"], TRUMPS[record["rules"]["trumps"]]
        self.hands, self.bags = [set(hand) for hand in record["deal"]], record["bags"]
        pack = {rank + suit for rank in PLAIN for suit in "CDHS"} | set(self.trumps)
        assert set().union(*self.hands) == pack - set(LEFT_OUT[self.rules["trumps"]])
        assert [len(hand) for hand in self.hands] == [13] * 4
        self.order = [(record["dealer"] + n) % 4 for n in (1, 2, 3, 4)]
        self.bids, self.blind, self.won = {}, set(), [0] * 4
        totals, rule = record["totals"], self.rules["blind_nil"]
        behind = [totals[seat % 2] <= totals[1 - seat % 2] - 100 for seat in range(4)]
        self.in_the_dark = {
            seat for seat in range(4) if rule == "always" or (rule == "behind" and behind[seat])
        }

    def questions(self):
        """Yields who is asked, for what, and among what. Is sent each answer, as a list."""
        yield from self._going_blind()
        yield from self._bidding()
        yield from self._exchanging()
        yield from self._playing()

    def _going_blind(self):
        for seat in self.order:
            if seat in self.in_the_dark:
                answer = yield seat, "blind", {"blind", "look"}
                self.in_the_dark.remove(seat)
                if answer == ["blind"]:
                    self.bids[seat] = 0
                    self.blind.add(seat)
                    self.in_the_dark.discard(seat ^ 2)

    def _bidding(self):
        for seat in self.order:
            if seat not in self.bids:
                first, least = self.bids.get(seat ^ 2), self.rules["minimum_bid"]
                legal = {n for n in range(14) if first is None or least <= first + n <= 13}
                (self.bids[seat],) = yield seat, "bid", legal

    def _exchanging(self):
        covered = {"off": (), "blind": self.blind, "all": range(4)}[self.rules["nil_exchange"]]
        for seat in self.order:
            if seat in covered and self.bids[seat] == 0 and self.bids[seat ^ 2] > 0:
                for giver in seat, seat ^ 2:
                    gift = yield giver, "exchange", self.hands[giver]
                    assert len(set(gift)) == 2
                    self.hands[giver] = self.hands[giver] - set(gift)
                    self.hands[giver ^ 2] = self.hands[giver ^ 2] | set(gift)

    def _playing(self):
        leader, is_broken = self.order[0], False
        for _trick in range(13):
            trick = {}
            for seat in ((leader + n) % 4 for n in range(4)):
                hand = self.hands[seat]
                if trick:
                    wanted = {
                        card for card in hand if self._suit(card) == self._suit(trick[leader])
                    }
                else:
                    wanted = {card for card in hand if is_broken or card not in self.trumps}
                (trick[seat],) = yield seat, "play", wanted or hand
                self.hands[seat] = hand - {trick[seat]}
                is_broken |= trick[seat] in self.trumps
            powers = {seat: self._power(card, trick[leader]) for seat, card in trick.items()}
            leader = max(powers, key=powers.get)
            self.won[leader] += 1

    def _suit(self, card):
        return "S" if card in self.trumps else card[1]

    def _power(self, card, lead):
        if card in self.trumps:
            return 100 + self.trumps.index(card)
        return PLAIN.index(card[0]) if card[1] == self._suit(lead) else -1

    def result(self, side):
        """What a side scores, and the bags that it carries on."""
        score = bags = helping = 0
        for seat in side, side + 2:
            if self.bids[seat] == 0:
                score += (200 if seat in self.blind else 100) * (-1 if self.won[seat] else 1)
            if self.bids[seat] or self.rules["nil_tricks_help"]:
                helping += self.won[seat]
            else:
                bags += self.won[seat]
        contract = self.bids[side] + self.bids[side + 2]
        bags += max(0, helping - contract)
        score += bags + (10 if helping >= contract else -10) * contract
        if not self.rules["bag_penalty"]:
            return score, 0
        tens, carried = divmod(self.bags[side] + bags, 10)
        return score - 100 * tens, carried
