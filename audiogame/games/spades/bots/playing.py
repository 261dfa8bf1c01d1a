"""How Sharp chooses a card at Spades: what it does for this trick, less its use in a later one."""

from functools import cached_property

from msgspec import Struct

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import PLAINLY_BAD, RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Pack, Suit
from audiogame.engine.tricks import Play, Seat
from audiogame.games.spades.bots.conventions import runs_of_equals
from audiogame.games.spades.bots.manners import sound_cards
from audiogame.games.spades.bots.prospects import Prospects, spread
from audiogame.games.spades.model import SpadesView, height, is_spade, partner_of

# In points.
TRICK = 20.0
BAG = 8.0
KEEP_COVER = 10.0
KEEP_LOW = 6.0
LEAD_SHORT = 3.0
DISCARD_SHORT, DISCARD_LONG = 4.0, 2.0
CHEAP_TRUMP = 4.0
DRAW_SPADES = 3.0
CASH = 5.0
UNDERLEAD = 6.0
THIRD_HAND = 6.0

PARTNERS_SHARE = 0.4
"""A trick that the partner takes with a high card might have been theirs anyway."""
OWN_NIL, COVER, BREAK_NIL = 0.75, 1.0, 0.6
"""How much of a nil's worth hangs on its winning one trick. It might have failed later anyway."""


def rank_plays(view: SpadesView, forgotten: Cards = (), plans: bool = True) -> Ranking:
    """Rank the legal cards as Sharp does. Any `forgotten` cards are taken to be still out.

    Without `plans`, it wants tricks until its contract is made, and then only for a set that is
    one trick away.
    """
    assert view.prompt
    memory = Memory(view, dict.fromkeys(view.with_partner, view.partner), forgotten=forgotten)
    player, sound = _Player(view, memory, plans), sound_cards(view)
    moves = []
    for run in runs_of_equals(view):
        reasons = max(map(player.reasons, run), key=lambda each: round(sum(each.values()), 6))
        manners = {} if run[0] in sound else {"manners": PLAINLY_BAD}
        moves += [RankedMove((card,), reasons | manners) for card in run]
    return ranked(moves)


class _Player(Struct, frozen=True, dict=True):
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
            return {
                "own nil": -OWN_NIL * self._nils[view.seat] * breaks,
                "shed": TRICK * self._danger(card),
            }
        if self._wants_tricks:
            trick = max(TRICK, self._trick_worth)
            reasons = {"win": trick * self._ours(card), "keep": -trick * self._promise(card)}
            reasons |= self._cashing(card)
            reasons |= self._as_a_discard(card) if view.board.trick.plays else self._as_a_lead(card)
        else:
            reasons = {"duck": -BAG * self._ours(card), "shed": BAG * self._danger(card) * 0.8}
        if view.partner in self._nils:
            reasons["cover"] = -COVER * self._nils[view.partner] * self._catches(view.partner, card)
            reasons["keep cover"] = -KEEP_COVER * self._danger(card)
            reasons.pop("shed", None)
        for seat in set(self._nils) - {view.partner}:
            covered = partner_of(seat) in self.memory.yet_to_play
            reasons["break nil"] = (
                BREAK_NIL * self._nils[seat] * self._catches(seat, card) * (0.35 if covered else 1)
            )
            reasons["keep low"] = KEEP_LOW * self._danger(card)
        return reasons

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self.view, self.view.bids)

    @cached_property
    def _nils(self) -> dict[Seat, float]:
        """Each nil that is holding, with how much hangs on it."""
        live = *self.view.ours.live_nils, *self.view.theirs.live_nils
        worth, tricks = self._prospects.worth, round(self._likely_tricks) if live else 0
        return {seat: max(TRICK, abs(worth(tricks) - worth(tricks, [seat]))) for seat in live}

    @cached_property
    def _sure_tricks(self) -> int:
        return sum(not self.memory.above(card) for card in self.view.hand if is_spade(card))

    @cached_property
    def _likely_tricks(self) -> float:
        """How many of the tricks that remain this side may expect, if it tries for them."""
        view = self.view
        owed = {s: max(0, view.bids[s] - view.board.tricks[s]) + 0.8 for s in view.others}
        own = min(len(view.hand), sum(map(self._promise, view.hand)))
        return own + (len(view.hand) - own) * owed[view.partner] / sum(owed.values())

    @cached_property
    def _trick_worth(self) -> float:
        """What one more trick is worth, with its effect on both contracts and both sides' bags."""
        left, worth = len(self.view.hand), self._prospects.worth
        later = self._likely_tricks * (left - 1) / left
        chances = spread(later, 1.4 + left / 6, min(self._sure_tricks, left - 1), left - 1)
        return sum(chance * (worth(tricks + 1) - worth(tricks)) for tricks, chance in chances)

    @cached_property
    def _wants_tricks(self) -> bool:
        """Whether it wants tricks: for its own contract, or for a set that is worth the bags."""
        view, ours, theirs = self.view, self.view.ours, self.view.theirs
        sure = self._sure_tricks if self.plans else 0
        if not view.house.bag_penalty or (
            ours.in_doubt and ours.counts(view.seat) and ours.needs > sure
        ):
            return True
        if theirs.in_doubt and theirs.spare == 0 and not self._sure_tricks:
            return True
        return self.plans and self._trick_worth > 0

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
        memory, suit = self.memory, self.pack.suit(card)
        foes = self.view.theirs.seats
        trumps = sum(memory.void(foe, suit) * (1 - memory.void(foe, Suit.SPADES)) for foe in foes)
        return {
            "make a void": LEAD_SHORT / len(held) if spades else 0.0,
            "cheap trump for them": -CHEAP_TRUMP * trumps,
        }

    def _as_a_discard(self, card: Card) -> dict[str, float]:
        """A discard from a short suit lets it trump that suit sooner."""
        suit = self.pack.suit(card)
        if is_spade(card) or suit is self.view.board.trick.led:
            return {}
        held = len(self.pack.of_suit(self.view.hand, suit))
        return {"make a void": DISCARD_SHORT / held - DISCARD_LONG * held}
