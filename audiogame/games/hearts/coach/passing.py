"""Why one pass is better than another. Naming three cards is long, so these reasons are short."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach.facts import (
    ENOUGH_GUARDS,
    HIGH,
    LOW,
    Argument,
    Gain,
    catchers,
    guards,
)
from audiogame.games.hearts.model import JACK, PACK, QUEEN, HeartsView
from audiogame.narration.cards import one_of, suit_name, the_card
from audiogame.narration.words import _, capital, ngettext

FEW_DIAMONDS = 3
NEARLY_VOID = 2
"""A suit with no more cards than this is soon empty."""


class TwoPasses(Struct, frozen=True, dict=True):
    """Two passes to compare: the cards `passed`, and those that the `rival` pass gives away."""

    view: HeartsView
    passed: Cards
    rival: Cards

    @cached_property
    def kept(self) -> Cards:
        """The hand that is left after this pass."""
        return without(self.view.hand, self.passed)

    @cached_property
    def shed(self) -> list[Card]:
        """The cards that this pass gives away and the rival keeps, highest first."""
        return sorted(without(self.passed, self.rival), key=PACK.strength, reverse=True)

    @cached_property
    def saved(self) -> list[Card]:
        """The cards that this pass keeps and the rival gives away, lowest first."""
        return sorted(without(self.rival, self.passed), key=PACK.strength)

    def keeps_above(self, card: Card) -> bool:
        """Whether the pass keeps a higher card of this one's suit."""
        return any(PACK.beats(each, card) for each in self.kept)

    @property
    def wastes_a_low_card(self) -> bool:
        """Whether the pass gives away a low card without emptying its suit."""
        low = (card for card in self.passed if card.rank in LOW)
        return any(PACK.of_suit(self.kept, PACK.suit(card)) for card in low)


def arguments(passes: TwoPasses) -> Iterator[tuple[Suit | None, Argument]]:
    """Why the pass is better than its rival, each with the suit that it accounts for."""
    for argument in _of_the_queen(passes):
        yield Suit.SPADES, argument
    if JACK in passes.saved and passes.view.jack_at_stake:
        text = _("It keeps the jack of diamonds, worth minus 10.")
        yield Suit.DIAMONDS, Argument("keep the jack", Gain.JACK, text)
    yield from _of_danger(passes)
    prized = [card for card in passes.saved if is_prized(passes.view, card) and card != JACK]
    if prized and not any(is_prized(passes.view, card) for card in passes.shed):
        text = _("It keeps {card}, to win the jack.", card=the_card(prized[-1]))
        yield Suit.DIAMONDS, Argument("keep a catcher", Gain.JACK, text)
    if guards(passes.saved) and not guards(passes.passed):
        text = _("Keep low spades: they protect you from the queen.")
        yield None, Argument("keep guards", Gain.QUEEN, text)
    low = passes.saved[0]
    is_lowest = PACK.strength(low) < PACK.strength(passes.shed[-1])
    if low.rank in LOW and is_lowest and not any(PACK.beats(low, c) for c in passes.passed):
        text = _("It keeps {card}, to duck with later.", card=the_card(low))
        yield None, Argument("keep low", Gain.LATER, text)


def remarks(passes: TwoPasses, beside: Suit | None) -> Iterator[str]:
    """A few words on why each other suit is passed, starting with that of the lowest card."""
    for suit in dict.fromkeys(map(PACK.suit, sorted(passes.passed, key=PACK.strength))):
        if suit is not beside:
            yield _in_brief(passes, suit)


def _in_brief(passes: TwoPasses, suit: Suit) -> str:
    passed, kept = PACK.of_suit(passes.passed, suit), PACK.of_suit(passes.kept, suit)
    if QUEEN in passed:
        return _("The queen risks 13 points.")
    if suit is Suit.SPADES:
        is_a_risk = catchers(passed) and QUEEN not in kept and not catchers(kept)
        return _("High spades can catch the queen.") if is_a_risk else ""
    if not kept:
        return _("Emptying {suits} may allow discards.", suits=suit_name(suit))
    is_prize = JACK in passed and passes.view.jack_at_stake
    if passed[-1].rank in HIGH and not (is_prize or passes.keeps_above(passed[-1])):
        return _("High {suits} win unwanted tricks.", suits=suit_name(suit))
    if len(kept) == 1 and kept[0] not in passes.saved:
        return _("Fewer {suits} hasten a void.", suits=suit_name(suit))
    return ""


def _of_the_queen(passes: TwoPasses) -> Iterator[Argument]:
    spades = PACK.of_suit(passes.view.hand, Suit.SPADES)
    count = len(guards(spades))
    if QUEEN in passes.shed:
        if not count:
            text = _("With no low spade, spade leads soon force her out.")
        elif count < ENOUGH_GUARDS:
            text = ngettext(
                "With just {count} guard, spade leads soon force her out.",
                "With just {count} guards, spade leads soon force her out.",
                count,
            )
        elif count == ENOUGH_GUARDS:
            text = _("Three guards are barely enough if spades keep coming.")
        else:
            text = _("Even with {n} guards, you may never get to throw her.", n=count)
        yield Argument("pass the queen", Gain.QUEEN, text)
    elif QUEEN in passes.saved and len(guards(passes.kept)) >= ENOUGH_GUARDS:
        text = _(
            "With {n} guards, the queen can wait for a safe moment.", n=len(guards(passes.kept))
        )
        yield Argument("keep the queen", Gain.LATER, _a_void_instead(passes) or text)
    if catchers(passes.saved) and not catchers(passes.shed) and len(guards(passes.kept)) > 1:
        text = _("Your high spade has {n} guards.", n=len(guards(passes.kept)))
        yield Argument("keep a covered catcher", Gain.LATER, _a_void_instead(passes) or text)
    if guards(passes.shed) and not guards(passes.saved) and count == len(spades):
        text = _("You have no high spade that needs guards.")
        yield Argument("nothing to guard", Gain.LATER, text)
    if QUEEN not in passes.kept and len(catchers(passes.shed)) > len(catchers(passes.saved)):
        card = capital(the_card(catchers(passes.shed)[0]))
        text = _("{card} could catch the queen's 13 points.", card=card)
        yield Argument("pass a catcher", Gain.QUEEN, text)


def _a_void_instead(passes: TwoPasses) -> str:
    """What is gained by keeping a guarded spade, if that lets the pass empty a suit."""
    for suit in map(PACK.suit, passes.shed):
        if not PACK.of_suit(passes.kept, suit):
            return _(
                "With {n} spade guards, emptying your {suits} matters more.",
                n=len(guards(passes.kept)),
                suits=suit_name(suit),
            )
    return ""


def _of_danger(passes: TwoPasses) -> Iterator[tuple[Suit, Argument]]:
    """The cards of the other suits, where this pass gives away more or higher."""
    shed = [
        card
        for card in passes.shed
        if PACK.suit(card) is not Suit.SPADES
        and not any(PACK.beats(other, card) for other in passes.saved)
    ]
    left = {card: PACK.of_suit(passes.kept, PACK.suit(card)) for card in shed}
    for suit in dict.fromkeys(PACK.suit(card) for card in shed if not left[card]):
        text = _("Emptying your {suits} may let you throw bad cards early.", suits=suit_name(suit))
        yield suit, Argument(f"void in {suit}", Gain.LATER, text)
    if JACK in shed and passes.view.jack_at_stake:
        shed.remove(JACK)
        if len(PACK.of_suit(passes.view.hand, Suit.DIAMONDS)) <= FEW_DIAMONDS:
            text = _("With few diamonds, your jack may lose to higher ones.")
            yield Suit.DIAMONDS, Argument("pass the jack", Gain.LATER, text)
    if high := next((c for c in shed if c.rank in HIGH and not passes.keeps_above(c)), None):
        words = {"card": capital(the_card(high)), "suit": one_of(PACK.suit(high))}
        if PACK.suit(high) is Suit.HEARTS:
            text = _("{card} could win a trick full of points.", **words)
        elif not any(card.rank in LOW for card in PACK.of_suit(passes.view.hand, PACK.suit(high))):
            text = _("{card} has no low {suit} to hide behind.", **words)
        else:
            text = _("{card} could win a trick with points.", **words)
        yield PACK.suit(high), Argument(f"high in {PACK.suit(high)}", Gain.LATER, text)
    for card in shed:
        suit = PACK.suit(card)
        if 0 < len(left[card]) <= NEARLY_VOID and not PACK.of_suit(passes.saved, suit):
            text = ngettext(
                "With just {count} {suit} left, you may soon be void.",
                "With just {count} {suits} left, you may soon be void.",
                len(left[card]),
                suit=one_of(suit),
                suits=suit_name(suit),
            )
            yield suit, Argument(f"short in {suit}", Gain.LATER, text)
            return


def for_the_moon(passes: TwoPasses) -> Iterator[Argument]:
    """The argument for passing weak cards, in order to shoot the moon."""
    weakest, strongest = passes.shed[-1], passes.saved[-1]
    winners = {card for card in passes.view.hand if card.rank in "KA"}
    keeps_winners = winners and winners.isdisjoint(passes.passed)
    if PACK.strength(weakest) < PACK.strength(strongest) and keeps_winners:
        text = _("Your high cards could shoot the moon, so pass weaker ones.")
        yield Argument("pass a loser", Gain.OWN_MOON, text)
