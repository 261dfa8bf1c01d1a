"""Why to pick or pass, and why these two cards should be buried."""

from collections.abc import Iterator

from audiogame.coach.advice import Reason
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.sheephead.model import BLIND_SIZE, JACK, SheepheadView
from audiogame.narration.cards import suit_name, the_cards
from audiogame.narration.words import _, either, ngettext

LONG_TRUMP = {3: 6, 4: 4, 5: 4, 6: 4}
"""By the number of players: clearly more than a fair share."""
WORTH_BURYING = 10


def to_pick(view: SheepheadView) -> Iterator[Reason]:
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    queens, long = _queens(trump), len(trump) >= LONG_TRUMP[view.terms.players]
    if queens > 1 or (queens and long):
        yield ngettext(
            "You have {n} trump, with {count} queen.",
            "You have {n} trump, with {count} queens.",
            queens,
            n=len(trump),
        )
    elif long:
        yield _("You have {n} trump, well over your share.", n=len(trump))
    if len(view.declined) >= view.terms.players / 2:
        yield _("{n} players have passed, so they are likely short of trump.", n=len(view.declined))
    richest = sorted(view.pack.points([card]) for card in without(view.hand, trump))[-BLIND_SIZE:]
    if sum(richest) >= WORTH_BURYING:
        yield _("You have {n} points in fail cards to bury.", n=sum(richest))
    if trump and view.seat == view.terms.opener:
        yield _("You lead first, so you can draw trump at once.")


def to_pass(view: SheepheadView) -> Iterator[Reason]:
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    queens, long = _queens(trump), LONG_TRUMP[view.terms.players]
    if not trump:
        yield _("You have no trump.")
    elif len(trump) < long:
        yield _("You have only {n} trump. A pick usually needs {long}.", n=len(trump), long=long)
    if JACK in trump and view.terms.has_partners:
        yield _("You hold the jack of diamonds, so you would have no partner.")
    if trump and not queens:
        yield _("You have no queen, and the queens are the top trump.")
    elif queens == 1:
        yield _("You have only one of the four queens.")


def to_bury(view: SheepheadView, buried: Cards) -> Iterator[Reason]:
    pack, kept = view.pack, without(view.hand, buried)
    worth, touched = pack.points(buried), dict.fromkeys(map(pack.suit, buried))
    voids = [suit_name(suit) for suit in touched if not pack.of_suit(kept, suit)]
    can_trump = voids and pack.of_suit(kept, Suit.TRUMP)
    if can_trump and worth >= WORTH_BURYING:
        yield _(
            "That banks {n} points, and leaves you no {suits}, so you can trump them.",
            n=worth,
            suits=either(voids),
        )
    elif can_trump:
        yield _("That leaves you no {suits}, so you can trump them.", suits=either(voids))
    elif worth >= WORTH_BURYING:
        yield _("That banks {n} points for your side.", n=worth)
    if Suit.TRUMP not in touched and (trump := pack.of_suit(kept, Suit.TRUMP)):
        yield _("It keeps your {n} trump.", n=len(trump))
    if aces := [card for card in without(kept, pack.suits[Suit.TRUMP]) if card.rank == "A"]:
        yield _("You keep {cards}, high enough to take a trick.", cards=the_cards(aces))


def _queens(trump: Cards) -> int:
    return sum(card.rank == "Q" for card in trump)
