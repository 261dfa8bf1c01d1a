"""A card at Sheephead, with what its holder knows for certain of the sides."""

from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import ALL_POINTS, Role, SheepheadView


class Sided(Candidate[SheepheadView]):
    @property
    def is_trump(self) -> bool:
        return self.suit is Suit.TRUMP

    @property
    def trump_held(self) -> Cards:
        return self.view.pack.of_suit(self.view.hand, Suit.TRUMP)

    @property
    def with_the_picker(self) -> bool:
        return self.view.role is not Role.OPPONENT

    @property
    def enough(self) -> int:
        """The points that win the hand for this side. A tie goes against the picker."""
        return ALL_POINTS // 2 + self.with_the_picker

    @property
    def banked(self) -> int:
        """The points that this side is known to have."""
        view = self.view
        return sum(view.board.points[s] for s in view.own_side) + view.pack.points(view.buried)

    def friend(self, seat: Seat) -> bool:
        return seat in self.view.own_side

    def foe(self, seat: Seat) -> bool:
        known = self.view.picker_side is not None or seat == self.view.picker
        return known and not self.friend(seat)

    def stands(self, best: Card) -> bool:
        """Nobody who might be against this seat can beat that card in this trick."""
        if all(map(self.friend, self.after_you)):
            return True
        return not any(self.view.pack.beats(card, best) for card in self.view.outstanding)

    def led_trump(self, seat: Seat) -> bool:
        """What a partner does, and an opponent seldom would."""
        tricks = (*self.view.board.taken, self.trick)
        return any(t.plays and t.plays[0].seat == seat and t.led is Suit.TRUMP for t in tricks)
