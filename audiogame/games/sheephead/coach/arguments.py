"""What an argument for a card is, and those arguments that serve both to lead and to follow."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from audiogame.engine.cards import Suit
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.coach.situation import CardFacts, Situation
from audiogame.games.sheephead.model import Role
from audiogame.narration.cards import card_name, one_of, suit_name, the_card
from audiogame.narration.words import _, points

FEW = 3
"""A small number, of cards or of points."""
RICH = 10
"""The points from which a card or a trick counts as rich: those of a 10 or an ace."""


class Payoff(Enum):
    """Where an argument says that a card gains, so that the search can confirm or deny it."""

    NOW = auto()
    """In this trick."""
    LATER = auto()
    """In later tricks."""
    OVERALL = auto()
    """In the hand as a whole, so the card's being better is confirmation enough."""
    IF_OURS = auto()
    """By adding points to this trick, which this side must have a fair chance of taking."""
    IF_LIKELY_OURS = auto()
    """Only by adding points, so this side must be the likelier to take the trick."""
    UNMEASURED = auto()
    """In a way that card points do not show, so any confirmed argument is said first."""


class Argument(NamedTuple):
    """One sentence in favor of a card, before it has been checked against the search."""

    payoff: Payoff
    idea: str
    """A name that all wordings of the same argument share."""
    text: str


class CardPair(Struct, frozen=True, dict=True):
    """Two playable cards being compared: `card` is argued for, and `rival` against."""

    situation: Situation
    card: CardFacts
    rival: CardFacts

    @cached_property
    def words(self) -> dict[str, str]:
        """The values for the placeholders in an argument's sentence, such as `{rival}`."""
        trick, card = self.situation.trick, self.card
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
            words["winner"] = self.situation.scene.name(trick.winning.seat)
        return words

    @property
    def is_richer(self) -> bool:
        """Whether the card is worth more points than its rival."""
        return self.card.points > self.rival.points

    @property
    def is_cheaper(self) -> bool:
        """Whether the card is worth fewer points than its rival."""
        return self.card.points < self.rival.points

    @property
    def saves_a_better_card(self) -> bool:
        """Whether the rival, which stays in the hand, outranks the card and is harder to beat."""
        card, rival = self.card, self.rival
        is_harder_to_beat = rival.suit is not card.suit or rival.higher_out < card.higher_out
        return rival.outranks(card) and is_harder_to_beat

    @property
    def empties_a_suit(self) -> bool:
        """Whether the card, unlike its rival, is the last of a fail suit that may yet be led."""
        out, drawn_now = self.situation.out, 0 if self.situation.trick.plays else 1
        ours, theirs = (
            each.suit_length == 1 and not each.is_trump and bool(out[each.suit])
            for each in (self.card, self.rival)
        )
        return ours and not theirs and len(out[self.card.suit]) > drawn_now


def what_it_risks(pair: CardPair) -> Argument:
    """The argument that the rival's points could be captured, naming what could capture them."""
    situation, rival, words = pair.situation, pair.rival, pair.words
    out = situation.out[rival.suit]
    may_follow = any(situation.may_hold(seat, rival.suit) for seat in rival.threats)
    void = [seat for seat in rival.threats if rival.suit in situation.voids[seat]]
    if may_follow and rival.higher_out == 1:
        text = _("Your {rival} could lose its points to {top}.", top=the_card(out[-1]), **words)
    elif may_follow and rival.higher_out:
        text = _(
            "Your {rival} risks more points, with {n} higher {rival_suits} out.",
            n=rival.higher_out,
            **words,
        )
    elif not void and 0 < len(out) < len(situation.after_you):
        text = _("With few {rival_suits} out, a trump could capture your {rival}.", **words)
    else:
        able = [seat for seat in rival.threats if situation.may_hold(seat, Suit.TRUMP)]
        seat = main_threat(situation, [each for each in able if each in void] or able)
        name = situation.scene.name(seat)
        text = _("Your {rival} risks more points, since {name} may trump it.", name=name, **words)
    return Argument(Payoff.NOW, "risk less", text)


def main_threat(situation: Situation, threats: Sequence[Seat]) -> Seat:
    """Which of these seats to warn of: the picker, who has the most trump, or else the last."""
    return next((seat for seat in threats if seat == situation.view.picker), threats[-1])


def between_beatable_cards(pair: CardPair) -> Iterator[Argument]:
    """Arguments between two cards of one suit that would both go ahead, but may be beaten."""
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    followers = [seat for seat in rival.threats if situation.may_hold(seat, rival.suit)]
    if card.suit is rival.suit and card.higher_out < rival.higher_out and followers:
        if not (card.is_trump or card.higher_out):
            text = _("Nobody else has a higher {suit}, so only a trump can beat it.", **words)
            yield Argument(Payoff.NOW, "top fail", text)
        elif situation.trick.plays:
            name = situation.scene.name(main_threat(situation, followers))
            text = _(
                "{name}, after you, could beat your {rival} more easily.",
                name=name,
                **words,
            )
            yield Argument(Payoff.OVERALL, "harder to beat", text)
        else:
            text = _("Your {rival} could let them win with a lower {suit}.", **words)
            yield Argument(Payoff.OVERALL, "harder to beat", text)
    if card.points + 1 < rival.points > FEW and rival.threats:
        yield what_it_risks(pair)


def _is_as_strong(pair: CardPair) -> bool:
    return pair.card.suit is pair.rival.suit and pair.card.higher_out == pair.rival.higher_out


def between_equals(pair: CardPair) -> Iterator[Argument]:
    """Arguments between two cards that go ahead, and that no card still out ranks between."""
    if _is_as_strong(pair) and pair.is_richer:
        text = _("It wins as often as your {rival}, and with more points.", **pair.words)
        yield Argument(Payoff.IF_LIKELY_OURS, "as strong, and richer", text)
    elif _is_as_strong(pair) and pair.is_cheaper and pair.card.threats:
        text = _("It wins as often as your {rival}, and risks fewer points.", **pair.words)
        yield Argument(Payoff.NOW, "as strong, and cheaper", text)


def for_later(pair: CardPair) -> Iterator[Argument]:
    """Arguments from what stays in the hand for later tricks. None applies in a leaster."""
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    leads = not situation.trick.plays
    has_other_trump = any(each != rival.card for each in situation.trump)
    if pair.empties_a_suit and has_other_trump and not (leads and rival.is_trump):
        text = _("It is your last {suit}, so you can trump {suits} later.", **words)
        if leads and card.points >= RICH and card.higher_out:
            text = _("A lone 10 is hard to save; without it, you can trump {suits}.", **words)
        yield Argument(Payoff.LATER, "make a void", text)
    if rival.is_trump and not rival.higher_out and (card.higher_out or not card.is_trump):
        text = _("It saves your {rival}, a sure winner, for later.", **words)
        yield Argument(Payoff.LATER, "keep the top trump", text)
    elif rival.is_trump and not card.is_trump:
        text = _("It keeps your trump, which may win a later trick.")
        yield Argument(Payoff.LATER, "keep a trump", text)
    if not (card.is_trump or rival.is_trump):
        yield from _between_fail_cards(pair)
    has_company = situation.friends or situation.unknown
    if card.points < RICH <= rival.points and has_company and not rival.is_trump:
        text = _("It saves your {rival}, to give to a friend's trick.", **words)
        yield Argument(Payoff.LATER, "keep points", text)
    is_secret = rival.card == situation.view.partner_card and situation.view.role is Role.PARTNER
    if is_secret and not leads and _is_as_strong(pair) and card.points == rival.points:
        text = _("It is as strong as your {rival}, which would show your side.", **words)
        yield Argument(Payoff.UNMEASURED, "stay hidden", text)


def _between_fail_cards(pair: CardPair) -> Iterator[Argument]:
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    leads = not situation.trick.plays
    rivals_suit = [each for each in situation.playable if each.suit is rival.suit]
    is_its_only_top = [each for each in rivals_suit if not each.higher_out] == [rival]
    if is_its_only_top and card.higher_out:
        text = _("It keeps your {rival}, which only a trump can beat.", **words)
        yield Argument(Payoff.LATER, "keep a winner", text)
    if card.suit is rival.suit:
        return
    is_longer = len(situation.out[rival.suit]) > len(situation.out[card.suit])
    if is_longer and not (leads or card.higher_out or rival.higher_out or card.goes_ahead):
        text = _("Keep your {rival}, as {rival_suits} are likelier to be led.", **words)
        yield Argument(Payoff.OVERALL, "likelier led", text)
    rich = [each for each in rivals_suit if each.points >= RICH]
    is_a_guard = rival.suit_length == 2 and len(rich) == 1 and rival not in rich
    if is_a_guard and card.points < RICH and rival.suit is not situation.view.awaited:
        if rich[0].higher_out:
            text = _("Keep your {rival}, so the ace cannot catch your 10.", **words)
            yield Argument(Payoff.LATER, "guard a ten", text)
        elif situation.out[Suit.TRUMP]:
            top = card_name(rich[0].card)
            text = _(
                "Keep your {rival}, to play instead of your {top} if somebody trumps.",
                top=top,
                **words,
            )
            yield Argument(Payoff.UNMEASURED, "guard a ten", text)
