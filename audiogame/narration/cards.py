"""The names of cards and suits. Speech gets words only; braille gets the short notation."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, cast

from audiogame.engine.cards import (
    BIG_JOKER,
    HIGH_DEUCE,
    LITTLE_JOKER,
    NO_RANK,
    Card,
    Cards,
    Pack,
    Suit,
)
from audiogame.narration.message import Line, join, say
from audiogame.narration.words import (
    ENGLISH,
    Phrase,
    _,
    capital,
    catalogue,
    commas,
    in_context,
    listed,
    ngettext,
    phrase_in,
    sentence,
)


class Badge(NamedTuple):
    """What the display adds to a card: a word where it fits, or else a shape."""

    shape: Literal["crown", "star"]
    word: Phrase | None = None


class _OwnName(NamedTuple):
    bare: Phrase
    with_article: Phrase
    braille: Phrase


_OWN_NAMES = {
    BIG_JOKER: _OwnName(Phrase("big joker"), Phrase("the big joker"), Phrase("big")),
    LITTLE_JOKER: _OwnName(Phrase("little joker"), Phrase("the little joker"), Phrase("little")),
    HIGH_DEUCE: _OwnName(Phrase("high deuce"), Phrase("the high deuce"), Phrase("hi2")),
}
"""In braille each is a word, since a letter would be taken for a jack, or for a player."""


def rank_letter(rank: str) -> str:
    """A rank in braille, which can be typed too. A number is itself, but for the 10."""
    letters = {
        # Translators: The 10 in braille. It can be typed too, as can the next four.
        "T": in_context("a rank's letter", "T"),
        "J": in_context("a rank's letter", "J"),
        "Q": in_context("a rank's letter", "Q"),
        "K": in_context("a rank's letter", "K"),
        "A": in_context("a rank's letter", "A"),
    }
    return letters.get(rank, rank)


def suit_letter(suit: Suit) -> str:
    """A suit in braille. When typed, C, D, H and S always have their English meanings."""
    return {
        Suit.CLUBS: in_context("a suit's letter", "C"),
        Suit.DIAMONDS: in_context("a suit's letter", "D"),
        Suit.HEARTS: in_context("a suit's letter", "H"),
        Suit.SPADES: in_context("a suit's letter", "S"),
        # Translators: Trump, in Sheephead.
        Suit.TRUMP: in_context("a suit's letter", "T"),
    }[suit]


def in_braille(*cards: str) -> str:
    """Cards in their short braille form, such as `QS big`. Any other entry is left as it is."""
    return " ".join(map(_short_form, cards))


def _short_form(card: str) -> str:
    if own := _OWN_NAMES.get(cast(Card, card)):
        return own.braille()
    if catalogue() is ENGLISH or len(card) != 2 or card[1] not in "CDHS":
        return card
    return rank_letter(card[0]) + suit_letter(Suit(card[1]))


_RANKS = {
    "2": phrase_in("a rank", "2"),
    "3": phrase_in("a rank", "3"),
    "4": phrase_in("a rank", "4"),
    "5": phrase_in("a rank", "5"),
    "6": phrase_in("a rank", "6"),
    "7": phrase_in("a rank", "7"),
    "8": phrase_in("a rank", "8"),
    "9": phrase_in("a rank", "9"),
    "T": phrase_in("a rank", "10"),
    "J": phrase_in("a rank", "jack"),
    "Q": phrase_in("a rank", "queen"),
    "K": phrase_in("a rank", "king"),
    "A": phrase_in("a rank", "ace"),
}
_SUITS = {
    Suit.CLUBS: Phrase("clubs"),
    Suit.DIAMONDS: Phrase("diamonds"),
    Suit.HEARTS: Phrase("hearts"),
    Suit.SPADES: Phrase("spades"),
    Suit.TRUMP: Phrase("trump"),
}


def rank_name(card: Card) -> str:
    """A card's rank as it is spoken, such as "queen" or "10", or else its own name."""
    if card.is_back:
        return _("hidden card")
    return _OWN_NAMES[card].bare() if card.has_own_name else _RANKS[card.rank]()


def suit_name(suit: Suit) -> str:
    """A suit's spoken name, such as "clubs"."""
    return _SUITS[suit]()


def one_of(suit: Suit) -> str:
    """The word for one card of a suit, such as "club" in "your last club"."""
    return {
        Suit.CLUBS: _("club"),
        Suit.DIAMONDS: _("diamond"),
        Suit.HEARTS: _("heart"),
        Suit.SPADES: _("spade"),
        Suit.TRUMP: in_context("one card", "trump"),
    }[suit]


def suit_count(suit: Suit, count: int) -> str:
    """A number of cards of a suit in words, such as "3 clubs" or "no clubs"."""
    if not count:
        return _("no {suit}", suit=suit_name(suit))
    return {
        Suit.CLUBS: ngettext("{count} club", "{count} clubs", count),
        Suit.DIAMONDS: ngettext("{count} diamond", "{count} diamonds", count),
        Suit.HEARTS: ngettext("{count} heart", "{count} hearts", count),
        Suit.SPADES: ngettext("{count} spade", "{count} spades", count),
        Suit.TRUMP: ngettext("{count} trump", "{count} trump", count),
    }[suit]


def the_count(suit: Suit, count: int) -> str:
    """A number of cards of a suit with its article, such as "the 7 hearts"."""
    return {
        Suit.CLUBS: ngettext("the {count} club", "the {count} clubs", count),
        Suit.DIAMONDS: ngettext("the {count} diamond", "the {count} diamonds", count),
        Suit.HEARTS: ngettext("the {count} heart", "the {count} hearts", count),
        Suit.SPADES: ngettext("the {count} spade", "the {count} spades", count),
        Suit.TRUMP: ngettext("the {count} trump", "the {count} trump", count),
    }[suit]


def card_name(card: Card) -> str:
    """A card's spoken name, such as "queen of spades"."""
    if card.is_back or card.has_own_name:
        return rank_name(card)
    return _("{rank} of {suit}", rank=rank_name(card), suit=suit_name(card.printed_suit))


def card_list(cards: Iterable[Card]) -> str:
    """Cards as a spoken list with no articles, such as "2 of clubs and ace of hearts"."""
    return listed(map(card_name, cards))


def the_rank(card: Card) -> str:
    """A card's rank with its article, such as "the queen".

    In many languages the article depends on the rank.
    """
    if card.has_own_name:
        return _OWN_NAMES[card].with_article()
    return {
        "2": _("the 2"),
        "3": _("the 3"),
        "4": _("the 4"),
        "5": _("the 5"),
        "6": _("the 6"),
        "7": _("the 7"),
        "8": _("the 8"),
        "9": _("the 9"),
        "T": _("the 10"),
        "J": _("the jack"),
        "Q": _("the queen"),
        "K": _("the king"),
        "A": _("the ace"),
        NO_RANK: _("the hidden card"),
    }[card.rank]


def the_card(card: Card) -> str:
    """A card's spoken name with its article, such as "the queen of spades"."""
    if card.is_back or card.has_own_name:
        return the_rank(card)
    return _("{rank} of {suit}", rank=the_rank(card), suit=suit_name(card.printed_suit))


def later_in_a_list(bare: str, with_article: str) -> str:
    """The form of a name to use after the first item of a list.

    English takes the bare one. Other languages repeat the article, or have none.
    """
    return bare if catalogue().code == "en" else with_article


def the_cards(cards: Iterable[Card], joined: Callable[[Iterable[str]], str] = listed) -> str:
    """Cards as a spoken list with an article, such as "the 2 of clubs and ace of hearts"."""
    first, *rest = cards
    return joined([the_card(first), *(later_in_a_list(card_name(c), the_card(c)) for c in rest)])


def the_card_within(card: Card, suit: Suit | None, pack: Pack) -> str:
    """A card's name with its article, cut to "the king" if `suit`, just said, is its own.

    Trump is always named in full.
    """
    return the_rank(card) if pack.suit(card) is suit is not Suit.TRUMP else the_card(card)


def name_within(card: Card, suit: Suit | None, pack: Pack) -> str:
    """A card's name, cut to its rank if `suit`, just said, is its own.

    Trump has no one suit to leave out.
    """
    return rank_name(card) if pack.suit(card) is suit is not Suit.TRUMP else card_name(card)


def name_after(card: Card, before: Card | None, pack: Pack, clipped: bool = False) -> str:
    """A card's name, cut to its rank if the card named `before` it has the same suit.

    `clipped` drops the "of". A bare rank always means the printed suit that was heard last.
    """
    kinds = {
        (c.printed_suit, pack.suit(c), c.is_back, c.has_own_name) for c in (card, before or card)
    }
    if card.is_back or card.has_own_name or (before and len(kinds) == 1):
        return rank_name(card)
    rank, suit = rank_name(card), suit_name(card.printed_suit)
    return _("{rank} {suit}", rank=rank, suit=suit) if clipped else card_name(card)


def hand_line(hand: Cards, pack: Pack) -> Line:
    """The line that reads out a hand by suit, in the order given. Its braille fits 40 cells."""
    suits = dict.fromkeys(pack.suit(card) for card in hand)
    return join(*(holding(pack.of_suit(hand, suit), suit, pack) for suit in suits))


def holding(cards: Cards, suit: Suit, pack: Pack) -> Line:
    """The line that reads out the cards of one suit, such as "Clubs: 2, 9, king".

    A lone card has its article, since "Clubs: 7" sounds like a count.
    """
    if not cards:
        return say(sentence(suit_count(suit, 0)), f"{suit_letter(suit)}:-")
    name = name_within if cards[1:] or suit is Suit.TRUMP else the_card_within
    names = commas(name(card, suit, pack) for card in cards)
    ranks = (
        f" {in_braille(card)} " if card.has_own_name else rank_letter(card.rank) for card in cards
    )
    cells = in_braille(*cards) if suit is Suit.TRUMP else " ".join("".join(ranks).split())
    speech = _("{suit}: {cards}.", suit=capital(suit_name(suit)), cards=names)
    return say(speech, f"{suit_letter(suit)}:{cells}")
