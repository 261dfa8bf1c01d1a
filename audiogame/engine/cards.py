"""Cards, in the one notation that code, tests and files share: `QS` is the queen of spades."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

RANKS = "23456789TJQKA"
NO_RANK = "?"
_JOKERS = ("BJ", "LJ")
_PRINTED = {"HD": "2D"}
"""The cards that a pack may promote to another suit, each with what is printed on it."""


class Suit(StrEnum):
    """A suit of cards: one of the four printed suits, or trump."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    TRUMP = "T"
    """Printed on no card. In a game that has it, trump is a suit like any other."""


PRINTED_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)


class Card(str):
    """A rank and a printed suit. What it follows, beats and is worth depends on the `Pack`.

    `?C` is a back: what the table sees of a card that is played face down, to stand for clubs.
    It is the weakest of that suit, and has no points.

    `BJ` and `LJ` are the big and the little joker. `HD` is the high deuce: the 2 of diamonds, in a
    pack where that is a spade. It is a card of its own, so that no words can call it a diamond.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        if type(text) is cls:
            return text
        is_plain = len(text) == 2 and text[0] in RANKS + NO_RANK and text[1] in PRINTED_SUITS
        if not (is_plain or text in (*_JOKERS, *_PRINTED)):
            raise ValueError(f"{text!r} is not a card")
        return super().__new__(cls, text)

    @property
    def rank(self) -> str:
        """The printed rank as one character, such as "Q" or "T". A joker's is "B" or "L"."""
        return written(self)[0]

    @property
    def printed_suit(self) -> Suit:
        """The suit on the card's face, which for a joker is spades. In play, see `Pack.suit`."""
        return Suit.SPADES if self.is_joker else Suit(self[1])

    @property
    def is_joker(self) -> bool:
        return self in _JOKERS

    @property
    def has_own_name(self) -> bool:
        """Whether it is a joker or the high deuce, and so is never called by rank and suit."""
        return self in _JOKERS or self in _PRINTED

    @property
    def is_back(self) -> bool:
        """Whether this stands for a card played face down, whose rank is hidden."""
        return self[0] == NO_RANK


BIG_JOKER, LITTLE_JOKER, HIGH_DEUCE = Card("BJ"), Card("LJ"), Card("HD")


def written(entry: str) -> str:
    """A card or an option as records and outside bots spell it, where the high deuce is `2D`.

    `Pack.read` is the way back.
    """
    return _PRINTED.get(entry, str(entry))


def back(suit: Suit) -> Card:
    """The stand-in for a card that is played face down as this suit, such as `?C`."""
    return Card(NO_RANK + suit)


Cards = tuple[Card, ...]


def cards(text: str) -> Cards:
    """Parse cards from text with spaces between them, such as "QS 2C"."""
    return tuple(Card(word) for word in text.split())


def without(held: Iterable[Card], gone: Iterable[str]) -> Cards:
    """The cards of `held` that are not in `gone`, in the same order."""
    gone = set(gone)
    return tuple([card for card in held if card not in gone])


class Pack(Struct, frozen=True, dict=True):
    """A game's cards: which suit each belongs to, how they rank, and what they are worth."""

    suits: Mapping[Suit, Cards]
    """Each suit from its weakest card to its strongest."""
    values: Mapping[Card, int]
    """The points of each card that has any. Empty in a game where only the tricks count."""
    trump: Suit = Suit.TRUMP
    """A printed suit may be trump, and keeps its name. A pack that lacks this suit has none."""

    @cached_property
    def cards(self) -> Cards:
        """Every card of the pack, by suit, weakest first."""
        return tuple(card for suit in self.suits.values() for card in suit)

    @cached_property
    def backs(self) -> Cards:
        """The face-down stand-in for each of the pack's printed suits."""
        return tuple(back(suit) for suit in self.suits if suit is not Suit.TRUMP)

    @cached_property
    def _suit(self) -> dict[Card, Suit]:
        suits = {card: suit for suit, members in self.suits.items() for card in members}
        return suits | {card: card.printed_suit for card in self.backs}

    @cached_property
    def _strength(self) -> dict[Card, int]:
        places = {card: i for members in self.suits.values() for i, card in enumerate(members)}
        return places | dict.fromkeys(self.backs, -1)

    def read(self, text: str) -> str:
        """This pack's card that is `written` so. Any other text comes back as it is."""
        return next((card for card in self.cards if written(card) == text), text)

    def suit(self, card: Card) -> Suit:
        """The suit that a card belongs to in play, which may be trump and not its printed suit."""
        return self._suit[card]

    def strength(self, card: Card) -> int:
        """A card's place within its own suit, from 0 for the weakest. A back is -1."""
        return self._strength[card]

    def points(self, held: Iterable[Card]) -> int:
        """The total points of these cards."""
        return sum([self.values.get(card, 0) for card in held])

    def of_suit(self, held: Iterable[Card], suit: Suit | None) -> Cards:
        """Those of these cards that count as this suit in play, in the order given."""
        suits = self._suit
        return tuple([card for card in held if suits[card] is suit])

    def beats(self, card: Card, winning: Card) -> bool:
        """Whether `card` would take a trick from the card that is `winning` it so far."""
        if self._suit[card] is self._suit[winning]:
            return self._strength[card] > self._strength[winning]
        return self._suit[card] is self.trump

    def ordered(self, held: Iterable[Card]) -> Cards:
        """These cards sorted by suit, weakest first."""
        held = set(held)
        return tuple([card for card in self.cards if card in held])
