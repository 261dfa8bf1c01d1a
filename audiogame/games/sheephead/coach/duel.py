"""Two cards that could be played, and the arguments that either kind of play can use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from audiogame.engine.cards import Suit
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.coach.reading import Option, Reading
from audiogame.narration.cards import card_name, one_of, suit_name, the_card
from audiogame.narration.words import _, points

FEW = 3
"""Of cards, or of points."""
LEAN = 10
"""A trick with fewer points than this is hardly worth a good trump."""


class Pays(Enum):
    """When an argument says that a card gains. The search is asked whether it does."""

    NOW = auto()
    LATER = auto()
    OVERALL = auto()
    """It is about the hand as a whole, so either kind of gain bears it out."""
    IF_OURS = auto()
    """It gives points to a trick, which this side must have a fair chance of taking."""
    IF_LIKELY_OURS = auto()
    """Its only merit is to add points, so this side must be the likelier to take the trick."""
    SOMEHOW = auto()
    """Card points do not measure it, so it comes after any argument that they bear out."""


class Argument(NamedTuple):
    """A reason for a card, before it has been checked against the search."""

    pays: Pays
    idea: str
    text: str


@dataclass(frozen=True)
class Duel:
    """The card that is argued for, and its rival."""

    reading: Reading
    card: Option
    rival: Option

    @cached_property
    def words(self) -> dict[str, str]:
        """For the named places of a reason."""
        trick, card = self.reading.trick, self.card
        words = {
            "rival": card_name(self.rival.card),
            "suit": one_of(card.suit),
            "suits": suit_name(card.suit),
            "rival_suits": suit_name(self.rival.suit),
            "points": points(card.points),
            "pot": points(trick.points),
            "total": points(trick.points + card.points),
        }
        if trick.plays:
            words["winner"] = self.reading.scene.name(trick.winning.seat)
        return words

    @property
    def is_richer(self) -> bool:
        return self.card.points > self.rival.points

    @property
    def is_cheaper(self) -> bool:
        return self.card.points < self.rival.points

    @property
    def saves_a_better_card(self) -> bool:
        """The rival is a trump, or a higher card of the same suit, and would be harder to beat."""
        card, rival = self.card, self.rival
        return rival.outranks(card) and (rival.suit is not card.suit or rival.above < card.above)

    @property
    def empties_a_suit(self) -> bool:
        """It leaves a void in a fail suit that may yet be led, and the rival would not."""
        card, rival, reading = self.card, self.rival, self.reading
        is_last = card.held == 1 and not card.is_trump and bool(reading.out[card.suit])
        return is_last and (rival.held > 1 or rival.is_trump or not reading.out[rival.suit])


def what_it_risks(duel: Duel) -> Argument:
    """Against a rival that has more points, and may be beaten."""
    reading, rival, words = duel.reading, duel.rival, duel.words
    out = reading.out[rival.suit]
    may_follow = any(reading.may_hold(seat, rival.suit) for seat in rival.threats)
    void = [seat for seat in rival.threats if rival.suit in reading.voids[seat]]
    if may_follow and rival.above == 1:
        top = the_card(out[-1])
        text = _("Your {rival} risks more points, with {top} still out.", top=top, **words)
    elif may_follow and rival.above:
        text = _(
            "Your {rival} risks more points, with {n} higher {rival_suits} out.",
            n=rival.above,
            **words,
        )
    elif not void and 0 < len(out) < len(reading.after_you):
        text = _("Few {rival_suits} are still out, so a trump could capture your {rival}.", **words)
    else:
        able = [seat for seat in rival.threats if reading.may_hold(seat, Suit.TRUMP)]
        name = reading.scene.name(likeliest(reading, [s for s in able if s in void] or able))
        text = _("Your {rival} risks more points, since {name} may trump it.", name=name, **words)
    return Argument(Pays.NOW, "risk less", text)


def likeliest(reading: Reading, threats: Sequence[Seat]) -> Seat:
    """The picker, who has the most trump, or else the last to play."""
    return next((seat for seat in threats if seat == reading.view.picker), threats[-1])


def for_later(duel: Duel) -> Iterator[Argument]:
    """What the hand is left with, outside a leaster."""
    reading, card, rival = duel.reading, duel.card, duel.rival
    if rival.is_trump and not rival.above and (card.above or not card.is_trump):
        text = _("It saves your {rival}, a sure winner, for a later trick.", **duel.words)
        yield Argument(Pays.LATER, "keep the top trump", text)
    elif rival.is_trump and not card.is_trump:
        text = _("It keeps a trump, your {rival}, for a later trick.", **duel.words)
        yield Argument(Pays.LATER, "keep a trump", text)
    tops = [o for o in reading.options if o.suit is rival.suit and not o.above]
    is_fail = not (rival.is_trump or card.is_trump)
    is_longer = len(reading.out[rival.suit]) > len(reading.out[card.suit])
    if is_fail and is_longer and not (card.above or rival.above or card.takes or rival.takes):
        text = _(
            "More {rival_suits} than {suits} are out to be led, so keep your {rival}.", **duel.words
        )
        yield Argument(Pays.OVERALL, "likelier led", text)
    would_be_given = duel.is_cheaper and rival.points >= LEAN and reading.trick.plays
    if is_fail and tops == [rival] and card.above and not would_be_given:
        text = _("It keeps your {rival}, which only a trump can beat.", **duel.words)
        yield Argument(Pays.LATER, "keep a winner", text)
    if duel.empties_a_suit and reading.trump and not rival.is_trump:
        text = _("It is your last {suit}, so you can trump {suits} later.", **duel.words)
        if rival.suit is reading.view.awaited and not (
            reading.trick.plays or reading.with_the_picker
        ):
            text = _(
                "You cannot trump {rival_suits} yourself, but this frees you to trump {suits}.",
                **duel.words,
            )
        yield Argument(Pays.LATER, "make a void", text)
    has_company = bool(reading.friends or reading.unknown)
    if card.points < LEAN <= rival.points and has_company:
        text = _("It saves your {rival}, to give to a friend's trick.", **duel.words)
        yield Argument(Pays.LATER, "keep points", text)
    yield from _by_rank(duel)


def _by_rank(duel: Duel) -> Iterator[Argument]:
    """Where a card stands within its suit: as a guard, or as the equal of another."""
    reading, card, rival = duel.reading, duel.card, duel.rival
    if card.suit is not rival.suit and Suit.TRUMP not in (card.suit, rival.suit):
        rich = (o for o in reading.options if o.suit is rival.suit and o.points >= LEAN and o.above)
        if (
            card.points < LEAN
            and rival.held == 2
            and rival.suit is not reading.view.awaited
            and rival.points < LEAN
            and (ten := next(rich, None))
        ):
            text = _(
                "It keeps a low card to shield your {ten} from the ace.",
                ten=card_name(ten.card),
            )
            yield Argument(Pays.LATER, "guard a ten", text)
    if card.suit is rival.suit and card.above == rival.above and card.takes and rival.takes:
        if duel.is_richer:
            text = _(
                "Nothing out ranks between it and your {rival}, and it adds more points.",
                **duel.words,
            )
            yield Argument(Pays.IF_LIKELY_OURS, "as strong, and richer", text)
        elif duel.is_cheaper and card.threats:
            text = _(
                "Nothing out ranks between it and your {rival}, and it risks fewer points.",
                **duel.words,
            )
            yield Argument(Pays.SOMEHOW, "as strong, and cheaper", text)
