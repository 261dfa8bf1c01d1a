"""How Sharp chooses a card at Spades: what it does for this trick, less its use in a later one."""

from dataclasses import dataclass
from functools import cached_property

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import PLAINLY_BAD, RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Pack, Suit
from audiogame.engine.tricks import Play, Seat
from audiogame.games.spades.bots.manners import sound_cards
from audiogame.games.spades.model import SpadesView, height, is_spade, partner_of

# In points.
TRICK = 20.0
BAG = 8.0
OWN_NIL = 150.0
COVER = 200.0
BREAK_NIL = 120.0
KEEP_COVER = 10.0
KEEP_LOW = 6.0
LEAD_SHORT = 3.0
DRAW_SPADES = 3.0
CASH = 5.0
UNDERLEAD = 6.0
THIRD_HAND = 6.0

PARTNERS_SHARE = 0.4
"""A trick that the partner takes with a high card might have been theirs anyway."""
SET_IN_SIGHT = 2
"""It plays to set a side that can do without no more tricks than this."""


def rank_plays(view: SpadesView, forgotten: Cards = (), plans: bool = True) -> Ranking:
    """Rank the legal cards as Sharp does. Any `forgotten` cards are taken to be still out.

    Without `plans`, it wants tricks until its contract is made, and none after.
    """
    assert view.prompt
    memory = Memory(view, dict.fromkeys(view.with_partner, view.partner), forgotten=forgotten)
    player, sound = _Player(view, memory, plans), sound_cards(view)
    return ranked(
        RankedMove(
            (card,), player.reasons(card) | ({} if card in sound else {"manners": PLAINLY_BAD})
        )
        for card in view.prompt.cards
    )


@dataclass(frozen=True)
class _Player:
    """One seat's thinking about one turn."""

    view: SpadesView
    memory: Memory[SpadesView]
    plans: bool

    @property
    def pack(self) -> Pack:
        return self.view.pack

    def reasons(self, card: Card) -> dict[str, float]:
        """The named reasons for and against playing a card, each in points."""
        view = self.view
        if view.seat in self._nils:
            breaks = self._unbeaten(card) if self._winning(card).seat == view.seat else 0.0
            return {"own nil": -OWN_NIL * breaks, "shed": TRICK * self._danger(card)}
        if self._wants_tricks:
            reasons = {"win": TRICK * self._ours(card), "keep": -TRICK * self._promise(card)}
            reasons |= self._cashing(card)
            reasons |= {} if view.board.trick.plays else self._as_a_lead(card)
        else:
            reasons = {"duck": -BAG * self._ours(card), "shed": BAG * self._danger(card) * 0.8}
        if view.partner in self._nils:
            reasons["cover"] = -COVER * self._catches(view.partner, card)
            reasons["keep cover"] = -KEEP_COVER * self._danger(card)
            reasons.pop("shed", None)
        for seat in set(self._nils) - {view.partner}:
            covered = partner_of(seat) in self.memory.yet_to_play
            reasons["break nil"] = BREAK_NIL * self._catches(seat, card) * (0.35 if covered else 1)
            reasons["keep low"] = KEEP_LOW * self._danger(card)
        return reasons

    @cached_property
    def _nils(self) -> tuple[Seat, ...]:
        return (*self.view.ours.live_nils, *self.view.theirs.live_nils)

    @cached_property
    def _wants_tricks(self) -> bool:
        """Whether it wants tricks, for its own contract or to set theirs."""
        view, ours, theirs = self.view, self.view.ours, self.view.theirs
        helps = ours.counts(view.seat)
        if not view.house.bag_penalty:
            return True
        if not self.plans:
            return ours.needs > 0 and helps
        if theirs.in_doubt and theirs.spare - (ours.needs if ours.in_doubt else 0) < SET_IN_SIGHT:
            return True
        if ours.is_set:
            return helps
        sure = sum(not self.memory.above(card) for card in view.hand if is_spade(card))
        return helps and ours.needs > sure

    def _winning(self, card: Card) -> Play:
        trick = self.view.board.trick
        takes_over = not trick.plays or self.pack.beats(card, trick.winning.card)
        return Play(self.view.seat, card) if takes_over else trick.winning

    def _led(self, card: Card) -> Suit:
        return self.view.board.trick.led or self.pack.suit(card)

    def _ours(self, card: Card) -> float:
        """The chance that this side takes the trick, if all play their best."""
        view, memory, (seat, best) = self.view, self.memory, self._winning(card)
        foes = [later for later in memory.yet_to_play if later != view.partner]
        stands = 1.0
        for foe in foes:
            stands *= 1 - self._can_beat(foe, best, self._led(card))
        ours = stands if seat in (view.seat, view.partner) else 0.0
        if view.partner in memory.yet_to_play and view.partner not in self._nils:
            rescue = self._can_beat(view.partner, best, self._led(card))
            void = memory.void(view.partner, self._led(card))
            ours += (1 - ours) * rescue * (0.5 + 0.5 * void) * (PARTNERS_SHARE + 0.4 * void)
        return ours

    def _can_beat(self, seat: Seat, best: Card, led: Suit) -> float:
        memory = self.memory
        if seat in self._nils:
            return 0.0
        higher = 1 - memory.lacks(seat, memory.above(best))
        if led is Suit.SPADES:
            return higher
        if is_spade(best):
            return memory.void(seat, led) * higher
        return higher + memory.void(seat, led) * (1 - memory.void(seat, Suit.SPADES))

    def _unbeaten(self, card: Card) -> float:
        """The chance that nobody after a nil bidder covers this card, or has to beat it."""
        memory, chance = self.memory, 1.0
        for seat in memory.yet_to_play:
            if seat == self.view.partner:
                chance *= 1 - self._can_beat(seat, card, self._led(card))
            else:
                chance *= 1 - self._must_beat(seat, card, self._led(card))
        return chance

    def _must_beat(self, seat: Seat, best: Card, led: Suit) -> float:
        memory = self.memory
        if self.pack.suit(best) is not led:
            return 0.0
        return memory.lacks(seat, memory.below(best)) * (1 - memory.lacks(seat, memory.above(best)))

    def _catches(self, nil_bidder: Seat, card: Card) -> float:
        """The chance that the nil bidder is left winning the trick."""
        seat, best = self._winning(card)
        if nil_bidder in self.memory.yet_to_play:
            return self._must_beat(nil_bidder, best, self._led(card))
        return seat == nil_bidder

    def _promise(self, card: Card) -> float:
        """The chance that the card would take a later trick."""
        memory, suit = self.memory, self.pack.suit(card)
        held, rounds = self.pack.of_suit(self.view.hand, suit), len(memory.above(card))
        guarded, nudge = held.index(card) >= rounds, height(self.pack, card) / 500
        if suit is Suit.SPADES:
            long = len(held) > len(memory.out[suit]) / 2
            return nudge + max(0.9**rounds * (1.0 if guarded else 0.6), 0.65 if long else 0.45)
        lasts = 1.0
        if memory.out[Suit.SPADES]:
            lasts = min(0.85, max(0.1, (len(memory.out[suit]) - 2.5 * rounds - 1) / 7))
        elif not self.view.board.trick.plays:
            lasts = 0.9
        return nudge + lasts * 0.75**rounds * (1.0 if guarded else 0.25)

    def _danger(self, card: Card) -> float:
        """How likely the card is to take a later trick that it would rather not."""
        memory, suit = self.memory, self.pack.suit(card)
        share = (len(memory.below(card)) + 0.5) / (len(memory.out[suit]) + 1)
        share += height(self.pack, card) / 1000  # Of equals, a partner expects the higher.
        if suit is Suit.SPADES:
            return 0.3 + 0.7 * share
        guards = self.pack.of_suit(self.view.hand, suit).index(card)
        return share**2 * 0.8 ** max(0, guards - 1) * (1.0 if memory.out[suit] else 0.2)

    def _cashing(self, card: Card) -> dict[str, float]:
        """A side suit's top card may be trumped later. A partner expects it now."""
        trick, memory = self.view.board.trick, self.memory
        top = self.pack.of_suit(self.view.hand, self.pack.suit(card))[-1]
        if is_spade(card) or memory.above(top) or self._winning(top).card != top:
            return {}
        if memory.above(card):
            return {} if trick.plays else {"underlead": -UNDERLEAD}
        if not trick.plays:
            return {"cash": CASH * self._ours(card)}
        is_wanted = trick.winning.seat != self.view.partner or memory.above(trick.winning.card)
        return {"third hand high": THIRD_HAND} if len(trick.plays) == 2 and is_wanted else {}

    def _as_a_lead(self, card: Card) -> dict[str, float]:
        hand, out = self.view.hand, self.memory.out
        spades, held = (
            self.pack.of_suit(hand, Suit.SPADES),
            self.pack.of_suit(hand, self.pack.suit(card)),
        )
        if is_spade(card):
            long = len(spades) > len(out[Suit.SPADES]) / 2 > 0
            return {"draw spades": DRAW_SPADES * (1 if long else -1)}
        return {"make a void": LEAD_SHORT / len(held) if spades else 0.0}
