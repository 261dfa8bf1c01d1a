"""Typed words in the player's language, turned into the English ones that text mode obeys."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from audiogame.engine.cards import RANKS, Card, Suit
from audiogame.games.game import Game
from audiogame.narration.cards import rank_letter, rank_name, suit_letter, suit_name
from audiogame.narration.phases import ChooseCards, ChooseNumber, ChooseOption
from audiogame.narration.words import TYPED, Catalogue, catalogue, every_form, unaccented
from audiogame.ui.commands import BINDINGS, Command, Use

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
KEYBOARD_ONLY = (
    Command.ACTIVATE,
    Command.POSITION,
    Command.DESCRIBE,
    Command.HUSH,
    Command.COPY_LINE,
)
_OWN_WORDS = (
    *("help", "quit", "back", "menu", "play", "lead", "again", "review", "players", "cards"),
    *(
        "copy",
        "out",
        "speed",
        "language",
        "say",
        "name",
        "nudge",
        "history",
        "me",
        "and",
        "the",
        "of",
    ),
    *("continue", "deal", "big joker", "little joker", "high deuce", "joker"),
)
_PRINTED_SUITS = Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES


def english_words(games: Iterable[Game[Any]]) -> list[str]:
    """Every word or phrase that can be typed, but for ranks. Each is a message for translators."""
    usable = (b.command for b in BINDINGS if b.use is not Use.MOVE_ABOUT)
    words = [each.replace("_", " ") for each in usable if each not in KEYBOARD_ONLY]
    for phase in (phase for game in games for phase in game.narrator.phases):
        words += [phase.name, phase.verb if isinstance(phase, ChooseCards) else ""]
        words += [a.name for a in phase.alternatives] if isinstance(phase, ChooseOption) else []
        words += [*phase.words][:1] if isinstance(phase, ChooseNumber) else []
    every = (*_OWN_WORDS, *words, *NUMBER_WORDS.split())
    return [*dict.fromkeys(word for word in every if word and not word.isdigit())]


def to_english(line: str, games: tuple[Game[Any], ...]) -> str:
    """A tidied line with the player's words put into English. English is left as it is."""
    if catalogue().code == "en" or len(line) < 2:
        return line
    return _vocabulary(catalogue(), tuple(english_words(games))).to_english(line)


def _folded(words: str) -> str:
    return unaccented(words.strip().casefold())


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


class _Vocabulary:
    """One language's words. A rank is put into English only beside a suit, so `as` stays a card."""

    def __init__(self, language: Catalogue, english: Iterable[str]) -> None:
        self._words = {
            _folded(own): word
            for word in english
            for own in language.look_up(word, TYPED).split("|")
        } | {word: word for word in english}
        self._ranks = {rank.lower(): rank for rank in RANKS} | {"10": "T"}
        for n, rank in enumerate(RANKS):
            numbers = language.look_up(NUMBER_WORDS.split()[n + 2], TYPED) if n < 9 else ""
            names = every_form(rank_name(Card(f"{rank}C")))
            for own in filter(None, (*names, rank_letter(rank), *numbers.split("|"))):
                self._ranks.setdefault(_folded(own), rank)
        suits = {
            _folded(own): str(suit)
            for suit in _PRINTED_SUITS
            for own in (
                *every_form(suit_name(suit)),
                *language.look_up(suit.name.lower(), TYPED).split("|"),
                suit_letter(suit),
            )
        }
        self._suits = suits | {suit.lower(): str(suit) for suit in _PRINTED_SUITS}
        ranks = _any_of(own for own in self._ranks if own[1:] or own.isdigit())
        of = _any_of(own for own, word in self._words.items() if word == "of")
        self._pattern = re.compile(
            rf"(?<!\w)(?:(?P<words>{_any_of(own for own in self._words if ' ' in own)})"
            rf"|(?P<rank>{_any_of(self._ranks)})[ -]?(?:(?:{of}) )?(?P<suit>{_any_of(self._suits)})"
            rf"|(?P<its_suit>{_any_of(own for own in suits if own[3:])}) (?P<its_rank>{ranks})"
            rf"|(?P<word>{_any_of(self._words)}))(?!\w)"
        )

    def to_english(self, line: str) -> str:
        return self._pattern.sub(self._english, line)

    def _english(self, found: re.Match[str]) -> str:
        if rank := found["rank"] or found["its_rank"]:
            return (self._ranks[rank] + self._suits[found["suit"] or found["its_suit"]]).lower()
        return self._words[found[0]]


_vocabulary = cache(_Vocabulary)
