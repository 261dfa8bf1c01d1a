"""Spades, in words."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.events import Asked, Chose, Dealt, Event, Opened, Played, TrickTaken
from audiogame.engine.prompts import Refusal
from audiogame.engine.tricks import Seat
from audiogame.games.spades import contracts
from audiogame.games.spades.contracts import bid_name, of_side
from audiogame.games.spades.house import BlindNil
from audiogame.games.spades.model import (
    BID,
    BLIND,
    EXCHANGE,
    SIDE_SUITS,
    Exchanged,
    Given,
    Looked,
    Restriction,
    Side,
    SpadesView,
    is_spade,
    legal_bids,
    partner_of,
    spades_broken,
)
from audiogame.games.spades.phases import PHASES, phases_under
from audiogame.games.spades.scoring import NIL
from audiogame.narration import scores, tricks
from audiogame.narration.cards import Badge, in_braille, suit_count, the_card, the_cards, the_rank
from audiogame.narration.message import Line, Sound, SoundName, join, say, sound
from audiogame.narration.narrator import Narrator
from audiogame.narration.phases import Phase
from audiogame.narration.words import Phrase, _, commas, in_context, listed, ngettext


class SpadesSound(SoundName):
    """The sound cues that only Spades has."""

    SPADES_BROKEN = "spades_broken", Phrase("Spades broken"), True
    CONTRACT_MADE = "contract_made", Phrase("Contract made"), True
    CONTRACT_SET = "contract_set", Phrase("Contract set"), True
    NIL_BROKEN = "nil_broken", Phrase("Nil broken"), True


TRUMP = Badge("star", Phrase("Trump"))
LEAST_HONOUR = Card("QS")
"""The lowest spade that is named to a bidder."""
SHORT = 2
"""A suit of this many cards or fewer can soon be trumped."""


class SpadesNarrator(Narrator[SpadesView], frozen=True):
    """Puts one moment of a game of Spades into words, for one seat."""

    phases = PHASES

    @staticmethod
    def title() -> str:
        return _("Spades")

    def phases_in_force(self) -> tuple[Phase, ...]:
        return phases_under(self.view.house)

    def new_cards(self) -> Cards:
        return self.view.got

    def opener(self) -> Seat:
        return self.view.terms.opener

    def badge(self, card: Card) -> Badge | None:
        return TRUMP if is_spade(card) else None

    def event(self, event: Event) -> list[Line]:
        view = self.view
        match event:
            case Played(seat=seat, card=card) if [*filter(is_spade, view.board.cards)] == [card]:
                speech = "" if self.style.by_cue else _("Spades are broken.")
                cue = self.cue(SpadesSound.SPADES_BROKEN, seat)
                return [tricks.played(self), say(speech, _("S broken"), cue)]
            case TrickTaken(seat=seat):
                worth = contracts.worth(self, seat)
                taken = tricks.taken(self, view.board.taken[-1], self.notable_points, worth)
                return [taken, *self._decided(seat)]
        return self._before_play(event) or super().event(event)

    def _before_play(self, event: Event) -> list[Line]:
        """The lines for the deal, the bids and the exchange. Empty for any other event."""
        view = self.view
        match event:
            case Opened() if not view.terms.may_look(view.seat):
                return [self._deal(), say(_("Your cards stay face down."), _("Face down"))]
            case Dealt():
                return [self._deal(), super().hand()]
            case Looked():
                return [super().hand()]
            case Asked(prompt=prompt) if prompt.phase == BID:
                counting = Line() if self.style.minimal or self.teaching else self._to_count()
                return [join(counting, self.prompt(), sound(Sound.YOUR_TURN))]
            case Chose(turn=turn) if turn.phase == EXCHANGE:
                return [self._gave()]
            case Given():
                return [self._got()]
            case Exchanged(seat=seat) if seat not in view.ours.seats:
                return [self._exchanged(seat)]
            case Chose(turn=turn):
                bid = self._bid(turn.seat)
                return [bid] if view.bidding else [bid, contracts.agreed(self)]
        return []

    def _deal(self) -> Line:
        dealer = self.view.terms.dealer
        deals = self.about(dealer, Phrase("You deal."), Phrase("{name} deals."))
        return join(
            self.heading(),
            Line() if self.standing.hands_scored else self._partner(),
            say("" if self.style.minimal else deals, deals, self.cue(Sound.DEAL, dealer)),
            self._if_nobody_can_be_behind(),
        )

    def _if_nobody_can_be_behind(self) -> Line:
        is_alone = not (self.standing.keeps_score or any(self.view.terms.totals))
        if not (is_alone and self.view.house.blind_nil is BlindNil.BEHIND):
            return Line()
        return say(_("Blind nil needs a match: in a quick hand, no side is behind."), "")

    def _gave(self) -> Line:
        name, cards = self.name(self.view.partner), self.view.gave
        speech = _("You give {name} {cards}.", name=name, cards=the_cards(cards))
        return say(speech, _("Gave {cards}", cards=in_braille(*cards)))

    def _got(self) -> Line:
        name, cards = self.name(self.view.partner), self.view.got
        speech = _("{name} gives you {cards}.", name=name, cards=the_cards(cards))
        return say(speech, _("Got {cards}", cards=in_braille(*cards)))

    def _exchanged(self, seat: Seat) -> Line:
        pair = seat, partner_of(seat)
        speech = _("{names} exchange two cards.", names=self.names(pair))
        return say(speech, _("{seats} exchange", seats=self.initials(pair)))

    def _exchanges(self) -> Line:
        """The line that recalls each exchange so far: your side's with its cards."""
        view, name = self.view, self.name(self.view.partner)
        gave = view.gave and _("You gave {name} {cards}.", name=name, cards=the_cards(view.gave))
        got = view.got and _("{name} gave you {cards}.", name=name, cards=the_cards(view.got))
        own = (gave, got) if view.bids.get(view.seat) == NIL else (got, gave)
        theirs = (
            _("{names} exchanged two cards.", names=self.names((seat, partner_of(seat))))
            for seat in view.exchanged
            if seat not in view.ours.seats
        )
        return say(" ".join(each for each in (*own, *theirs) if each), "")

    def _partner(self) -> Line:
        name = self.name(self.view.partner)
        return say(_("{name} is your partner.", name=name), _("With {name}.", name=name))

    def _bid(self, seat: Seat) -> Line:
        if seat not in self.view.bids:
            speech = self.about(seat, Phrase("You look."), Phrase("{name} looks."))
            return say(speech, _("{seat}:look", seat=self.initial(seat)))
        words = Phrase("You bid {n}."), Phrase("{name} bids {n}.")
        speech = self.about(seat, *words, n=bid_name(self.view, seat))
        return say(speech, contracts.bid_cells(self, seat))

    def _decided(self, taker: Seat) -> Iterator[Line]:
        """What the trick just taken has settled."""
        board = self.view.board
        earlier = replace(self.view, board=replace(board, taken=board.taken[:-1]))
        if taker in earlier.side(taker).live_nils:
            cells = _("{seat} nil broken", seat=self.initial(taker))
            cue = self.cue(SpadesSound.NIL_BROKEN, taker)
            yield say(contracts.nil_broken(self, taker), cells, cue)
        for seat in self.seats[:2]:
            if earlier.side(seat).in_doubt and not (side := self.view.side(seat)).in_doubt:
                yield self._made_or_set(side, seat)

    def _made_or_set(self, side: Side, seat: Seat) -> Line:
        """The line that announces a contract as made or set.

        Your side's cue comes from your seat, and theirs from your left.
        """
        words = Phrase("Your contract is made."), Phrase("Their contract is made.")
        if side.is_set:
            words = Phrase("Your side is set."), Phrase("They are set.")
        name = SpadesSound.CONTRACT_SET if side.is_set else SpadesSound.CONTRACT_MADE
        return say(of_side(self, side, *words), None, self.cue(name, seat))

    def question(self, phase: str) -> Line:
        view = self.view
        if phase == BLIND:
            return say(_("Blind nil, or look at your cards?"), _("Blind or look?"))
        if phase == EXCHANGE:
            words = Phrase("Give {name} two cards.")
            if view.got:
                words = Phrase("Give {name} two cards back.")
            return say(words(name=self.name(view.partner)), _("Give 2"))
        if least := legal_bids(view.house, view.bids, view.seat).start:
            return say(_("Your bid, at least {n}?", n=least), _("Bid {n}+?", n=least))
        return say(_("Your bid?"), _("Bid?"))

    def hand(self) -> Line:
        """The line that reads out your cards and, during the bidding, what a bidder counts."""
        view = self.view
        if not view.has_looked:
            return _not_looked()
        counting = self._to_count() if view.bidding and view.seat not in view.blind else Line()
        return join(super().hand(), counting)

    def holding(self, suit: Suit) -> Line:
        return super().holding(suit) if self.view.has_looked else _not_looked()

    def count(self) -> Line:
        return super().count() if self.view.has_looked else _not_looked()

    def still_out(self, only: Suit | None = None) -> Line:
        return super().still_out(only) if self.view.has_looked else _not_looked()

    def _to_count(self) -> Line:
        """What a bidder counts: the spades, the high cards beside them, and the short suits."""
        spades, sides = self._held(Suit.SPADES), [self._held(s) for s in SIDE_SUITS]
        length = suit_count(Suit.SPADES, len(spades))
        honours = (card for card in spades if not self.view.pack.beats(LEAST_HONOUR, card))
        if high := [the_rank(card) for card in honours][::-1]:
            length = _("{spades} with {ranks}", spades=length, ranks=listed(high))
        aces = sum(card.rank == "A" for held in sides for card in held)
        kings = sum(card.rank == "K" for held in sides for card in held if held[1:])
        tops = [ngettext("{count} ace", "{count} aces", aces) if aces else _("no ace")]
        if kings:
            tops.append(ngettext("{count} guarded king", "{count} guarded kings", kings))
        suits = zip(SIDE_SUITS, map(len, sides), strict=True)
        short = [suit_count(suit, count) for suit, count in suits if count <= SHORT]
        speech = (
            _("You hold {spades}.", spades=length),
            _("In other suits, {tops}.", tops=listed(tops)),
            *([_("Short: {suits}.", suits=commas(short))] if short else []),
        )
        return say(" ".join(speech), "")

    def _held(self, suit: Suit) -> tuple[Card, ...]:
        return self.view.pack.of_suit(self.view.hand, suit)

    def own_refusal(self, card: Card, refusal: Refusal) -> Line:
        """The line that tells which `Restriction` forbids the card. Each has its own case."""
        match rule := Restriction(refusal.rule):
            case Restriction.NOT_BROKEN:
                return say(_("Spades are not broken. Lead another suit."), _("Spades not broken"))
            case _:
                assert_never(rule)

    def sides(self) -> Line:
        """The line that tells the bids, the bags and your partner, after any contracts."""
        if self.view.bidding:
            return join(contracts.bids_so_far(self), contracts.bags_held(self), self._partner())
        spoken_only = say(
            join(contracts.bids_so_far(self), self._exchanges(), self._partner()).speech, ""
        )
        return join(contracts.standing(self), contracts.bags_held(self), spoken_only)

    def at_stake(self) -> Line:
        return contracts.standing(self)

    def background(self) -> Line:
        return self.sides()

    def stakes(self) -> Line:
        """The line that reads out the bids so far. Empty before the first."""
        return contracts.bids_so_far(self) if self.view.bids else Line()

    def score(self) -> Line:
        """The line that tells the game score, this hand's tricks and contracts, and the bags.

        The game score comes first: it is what a bid is judged by.
        """
        game, taken = Line(), Line()
        if self.standing.keeps_score or self.standing.hands_scored:
            game = join(scores.game_score(self), scores.near_the_end(self))
        if self.view.board.taken:
            taken = scores.hand_points(self, Line())
        bids = self.stakes() if self.view.bidding else self.at_stake()
        return join(join(game, taken) or say(_("No score yet.")), bids, contracts.bags_held(self))

    def key_cards(self) -> Line:
        """The line that tells whether spades are broken and, if so, the highest spade still out."""
        if not spades_broken(self.view.board):
            return say(_("Spades are not broken."), in_context("spades", "unbroken"))
        top = self.view.pack.of_suit(self.view.outstanding, Suit.SPADES)[-1:]
        highest = [_("The highest spade still out is {card}.", card=the_card(c)) for c in top]
        return say(" ".join((_("Spades are broken."), *highest)), in_context("spades", "broken"))

    def roles(self, seat: Seat) -> tuple[str, ...]:
        if seat in self.view.bids:
            return (_("bid {n}", n=bid_name(self.view, seat)),)
        return (_("partner"),) if seat == self.view.partner else ()

    def shown_roles(self, seat: Seat) -> tuple[str, ...]:
        """A seat's roles for the display, where your partner stays labelled after bidding."""
        has_bid = seat == self.view.partner and seat in self.view.bids
        return (_("partner"), *self.roles(seat)) if has_bid else self.roles(seat)

    def whereabouts(self) -> Line:
        """The line that tells the game, hand and trick, and the bags if any were carried in.

        The display shows this line, and so shows the bags.
        """
        has_bags = any(self.view.terms.bags) and not self.view.ended
        return join(super().whereabouts(), contracts.bags_held(self) if has_bags else Line())

    def result(self) -> list[Line]:
        lines = [contracts.scored(self, side) for side in (self.view.ours, self.view.theirs)]
        carried = self.standing.keeps_score and not self.standing.winners
        ours, theirs = (side.result.score for side in (self.view.ours, self.view.theirs))
        if ours != theirs and not self.standing.keeps_score:
            result = _("You win the hand.") if ours > theirs else _("You lose the hand.")
            lines.insert(0, say(result, ""))
        return [*lines, contracts.bags_held(self)] if carried else lines


def _not_looked() -> Line:
    return say(_("You have not looked at your cards."), _("Face down"))
