"""The house rules of Spades, its named houses, and the pack that each choice of trumps gives."""

from enum import StrEnum, auto
from functools import partial
from typing import Annotated

import msgspec

from audiogame.engine.cards import (
    BIG_JOKER,
    HIGH_DEUCE,
    LITTLE_JOKER,
    PRINTED_SUITS,
    RANKS,
    Card,
    Cards,
    Pack,
    Suit,
    cards,
    without,
)
from audiogame.narration.options import NamedHouse, Option
from audiogame.narration.words import Phrase, phrase_in

SEATS = 4
FAR_BEHIND = 100
"""How far behind a side must be to go blind, where the house asks for that."""


class Trumps(StrEnum):
    """Which cards head the spades."""

    ACE = auto()
    JOKERS = auto()
    JOKERS_DEUCES = auto()


class BlindNil(StrEnum):
    """When a player may bid nil before looking at their cards."""

    OFF = auto()
    BEHIND = auto()
    ALWAYS = auto()


class NilExchange(StrEnum):
    """Which nil bidders swap two cards with their partner."""

    OFF = auto()
    BLIND = auto()
    ALL = auto()


def _pack(over_the_ace: Cards = (), left_out: str = "") -> Pack:
    gone = (*over_the_ace, *left_out.split())
    suits = {suit: without((Card(rank + suit) for rank in RANKS), gone) for suit in PRINTED_SUITS}
    suits[Suit.SPADES] += over_the_ace
    return Pack(suits=suits, values={}, trump=Suit.SPADES)


PACKS = {
    Trumps.ACE: _pack(),
    Trumps.JOKERS: _pack((LITTLE_JOKER, BIG_JOKER), "2C 2D"),
    Trumps.JOKERS_DEUCES: _pack((*cards("2S"), HIGH_DEUCE, LITTLE_JOKER, BIG_JOKER), "2C 2D 2H"),
}


class House(msgspec.Struct, frozen=True):
    """The house rules of Spades, with a field for each."""

    players = SEATS
    target: Annotated[
        int,
        Option(
            Phrase("Match target"),
            {n: partial(str, n) for n in (200, 250, 300, 500)},
            about=Phrase("A match ends when a side has this score."),
        ),
    ] = 500
    nil_tricks_help: Annotated[
        bool,
        Option(
            Phrase("A failed nil's tricks help"),
            about=Phrase("On, they count toward the contract. Off, they are only bags."),
            scoring=True,
        ),
    ] = False
    trumps: Annotated[
        Trumps,
        Option(
            Phrase("Top spades"),
            {
                Trumps.ACE: phrase_in("a rule of Spades", "the ace"),
                Trumps.JOKERS: Phrase("jokers"),
                Trumps.JOKERS_DEUCES: Phrase("jokers and deuces"),
            },
            about=Phrase("Two jokers, and then two deuces, can be spades that beat the ace."),
            scoring=True,
        ),
    ] = Trumps.ACE
    blind_nil: Annotated[
        BlindNil,
        Option(
            Phrase("Blind nil"),
            {
                BlindNil.OFF: Phrase("off"),
                BlindNil.BEHIND: Phrase("when 100 behind in a match"),
                BlindNil.ALWAYS: Phrase("always"),
            },
            about=Phrase("A nil that is bid before you know your cards wins 200, or loses 200."),
            scoring=True,
        ),
    ] = BlindNil.OFF
    nil_exchange: Annotated[
        NilExchange,
        Option(
            Phrase("Nil exchange"),
            {
                NilExchange.OFF: Phrase("off"),
                NilExchange.BLIND: Phrase("after a blind nil"),
                NilExchange.ALL: Phrase("after any nil"),
            },
            about=Phrase("The nil bidder gives their partner two cards, and gets two back."),
        ),
    ] = NilExchange.OFF
    minimum_bid: Annotated[
        int,
        Option(
            Phrase("Minimum bid"),
            {0: phrase_in("a rule of Spades", "none"), 4: partial(str, 4)},
            about=Phrase("A side's two bids must add up to at least this."),
        ),
    ] = 0
    bag_penalty: Annotated[
        bool,
        Option(
            Phrase("Bag penalty"),
            about=Phrase("On, every tenth bag costs 100. Off, bags score 1 and are not carried."),
            scoring=True,
        ),
    ] = True

    @property
    def has_jokers(self) -> bool:
        return self.trumps is not Trumps.ACE

    def has_exchange(self, is_blind: bool) -> bool:
        """Whether a nil of this kind, blind or not, brings an exchange."""
        return self.nil_exchange is NilExchange.ALL or (
            is_blind and self.nil_exchange is NilExchange.BLIND
        )


HOUSES = {
    "online": NamedHouse(
        Phrase("online"), {"blind_nil": BlindNil.BEHIND, "nil_exchange": NilExchange.BLIND}
    ),
    "cookout": NamedHouse(Phrase("cookout"), {"trumps": Trumps.JOKERS_DEUCES, "minimum_bid": 4}),
}
