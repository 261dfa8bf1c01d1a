"""Why these three cards should go."""

from collections.abc import Iterator

from audiogame.coach.advice import Reason
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView
from audiogame.narration.cards import one_of, suit_name, the_cards
from audiogame.narration.words import _, capital, either, listed, ngettext

FEW_GUARDS = 3
HIGH = "TJQKA"


def reasons(view: HeartsView, passed: Cards) -> Iterator[Reason]:
    kept = without(view.hand, passed)
    yield from _spades(passed, kept)
    touched = dict.fromkeys(PACK.suit(card) for card in passed)
    left = {suit: PACK.of_suit(kept, suit) for suit in touched}
    if voids := [suit for suit in touched if not left[suit]]:
        suits = either(map(suit_name, voids))
        yield _("It leaves you no {suits}, so you can throw bad cards away.", suits=suits)
    if hearts := [card for card in PACK.of_suit(passed, Suit.HEARTS) if card.rank in HIGH]:
        yield _("{cards} could win tricks full of points.", cards=capital(the_cards(hearts)))
    for suit in touched:
        if len(left[suit]) == 1 and suit is not Suit.SPADES:
            yield _("It leaves you just one {suit}, so you will soon be void.", suit=one_of(suit))
    if all(PACK.beats(card, low) for card in passed for low in left[PACK.suit(card)]):
        suits = listed(map(suit_name, touched))
        yield _("They are your highest {suits}, the likeliest to win tricks.", suits=suits)


def _spades(passed: Cards, kept: Cards) -> Iterator[Reason]:
    guards = sum(PACK.beats(QUEEN, card) for card in PACK.of_suit(kept, Suit.SPADES))
    catchers = [card for card in passed if PACK.beats(card, QUEEN)]
    if QUEEN in passed and not guards:
        yield _("You keep no low spade to hide the queen behind.")
    elif QUEEN in passed and guards <= FEW_GUARDS:
        yield ngettext(
            "You keep only {count} low spade to hide the queen behind.",
            "You keep only {count} low spades to hide the queen behind.",
            guards,
        )
    if catchers and QUEEN not in kept:
        yield _(
            "{cards} could catch the queen, and her 13 points.", cards=capital(the_cards(catchers))
        )
    if QUEEN in kept and guards >= FEW_GUARDS:
        yield _("You can keep the queen: you have {n} low spades to hide her behind.", n=guards)
