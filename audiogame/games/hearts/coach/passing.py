"""Why one pass is better than another. Naming three cards is long, so these reasons are short."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach.facts import ENOUGH_GUARDS, Argument, Gain, catchers, guards
from audiogame.games.hearts.model import JACK, PACK, QUEEN, HeartsView
from audiogame.narration.cards import one_of, suit_name, the_card
from audiogame.narration.words import _, capital, ngettext

HIGH = "TJQKA"
LOW = "23456"
FEW_DIAMONDS = 3


@dataclass(frozen=True)
class Swap:
    """A pass, and how it differs from its rival."""

    view: HeartsView
    passed: Cards
    rival: Cards

    @cached_property
    def kept(self) -> Cards:
        return without(self.view.hand, self.passed)

    @cached_property
    def shed(self) -> list[Card]:
        """What only this pass gives away, highest first."""
        return sorted(without(self.passed, self.rival), key=PACK.strength, reverse=True)

    @cached_property
    def saved(self) -> list[Card]:
        """What only the rival gives away, lowest first."""
        return sorted(without(self.rival, self.passed), key=PACK.strength)

    @property
    def wastes_a_low_card(self) -> bool:
        """It gives one away without emptying its suit."""
        low = (card for card in self.passed if card.rank in LOW)
        return any(PACK.of_suit(self.kept, PACK.suit(card)) for card in low)


def arguments(swap: Swap) -> Iterator[Argument]:
    yield from _of_the_queen(swap)
    if JACK in swap.saved and swap.view.jack_at_stake:
        yield Argument(
            "keep the jack", Gain.JACK, _("It keeps the jack of diamonds, worth minus 10.")
        )
    yield from _of_danger(swap)
    prized = [card for card in swap.saved if is_prized(swap.view, card) and card != JACK]
    if prized and not any(is_prized(swap.view, card) for card in swap.shed):
        text = _("It keeps {card}, to win the jack.", card=the_card(prized[-1]))
        yield Argument("keep a catcher", Gain.JACK, text)
    if guards(swap.saved) and not guards(swap.shed):
        yield Argument(
            "keep guards", Gain.QUEEN, _("Keep low spades: they protect you from the queen.")
        )
    low = swap.saved[0]
    if low.rank in LOW and PACK.strength(low) < PACK.strength(swap.shed[-1]):
        text = _("It keeps {card}, to duck with later.", card=the_card(low))
        yield Argument("keep low", Gain.LATER, text)


def _of_the_queen(swap: Swap) -> Iterator[Argument]:
    count = len(guards(swap.view.hand))
    if QUEEN in swap.shed:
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
    elif QUEEN in swap.saved and len(guards(swap.kept)) >= ENOUGH_GUARDS:
        text = _("With {n} guards, the queen can wait for a safe moment.", n=len(guards(swap.kept)))
        yield Argument("keep the queen", Gain.LATER, _a_void_instead(swap) or text)
    if catchers(swap.saved) and not catchers(swap.shed) and len(guards(swap.kept)) >= ENOUGH_GUARDS:
        text = _("Your {n} low spades give a high one enough cover.", n=len(guards(swap.kept)))
        yield Argument("keep a covered catcher", Gain.LATER, _a_void_instead(swap) or text)
    if QUEEN not in swap.kept and len(catchers(swap.shed)) > len(catchers(swap.saved)):
        card = capital(the_card(catchers(swap.shed)[0]))
        text = _("{card} could catch the queen's 13 points.", card=card)
        yield Argument("pass a catcher", Gain.QUEEN, text)


def _a_void_instead(swap: Swap) -> str:
    """What is gained by keeping a guarded spade, if that lets the pass empty a suit."""
    for suit in map(PACK.suit, swap.shed):
        if not PACK.of_suit(swap.kept, suit):
            return _(
                "With {n} spade guards, emptying your {suits} matters more.",
                n=len(guards(swap.kept)),
                suits=suit_name(suit),
            )
    return ""


def _of_danger(swap: Swap) -> Iterator[Argument]:
    """The cards of the other suits, where this pass gives away more or higher."""
    shed = [
        card
        for card in swap.shed
        if PACK.suit(card) is not Suit.SPADES
        and not any(PACK.beats(other, card) for other in swap.saved)
    ]
    left = {card: PACK.of_suit(swap.kept, PACK.suit(card)) for card in shed}
    for suit in dict.fromkeys(PACK.suit(card) for card in shed if not left[card]):
        text = _("Emptying your {suits} may let you throw bad cards early.", suits=suit_name(suit))
        yield Argument(f"void in {suit}", Gain.LATER, text)
    if JACK in shed and swap.view.jack_at_stake:
        shed.remove(JACK)
        if len(PACK.of_suit(swap.view.hand, Suit.DIAMONDS)) <= FEW_DIAMONDS:
            text = _("With few diamonds, your jack may lose to higher ones.")
            yield Argument("pass the jack", Gain.LATER, text)
    if high := next((card for card in shed if card.rank in HIGH), None):
        words = {"card": capital(the_card(high)), "suit": one_of(PACK.suit(high))}
        if PACK.suit(high) is Suit.HEARTS:
            text = _("{card} could win a trick full of points.", **words)
        elif not any(card.rank in LOW for card in PACK.of_suit(swap.view.hand, PACK.suit(high))):
            text = _("{card} has no low {suit} to hide behind.", **words)
        else:
            text = _("{card} could win a trick with points.", **words)
        yield Argument(f"high in {PACK.suit(high)}", Gain.LATER, text)
    for card in shed:
        suit = PACK.suit(card)
        if 0 < len(left[card]) <= 2 and not PACK.of_suit(swap.saved, suit):
            text = ngettext(
                "With just {count} {suit} left, you may soon be void.",
                "With just {count} {suits} left, you may soon be void.",
                len(left[card]),
                suit=one_of(suit),
                suits=suit_name(suit),
            )
            yield Argument(f"short in {suit}", Gain.LATER, text)
            return


def for_the_moon(swap: Swap) -> Iterator[Argument]:
    weakest, strongest = swap.shed[-1], swap.saved[-1]
    keeps_winners = not any(card.rank in "KA" for card in swap.passed)
    if PACK.strength(weakest) < PACK.strength(strongest) and keeps_winners:
        text = _("Try for the moon: {card} could lose.", card=the_card(weakest))
        yield Argument("pass a loser", Gain.OWN_MOON, text)
