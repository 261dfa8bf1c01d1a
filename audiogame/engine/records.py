"""A hand as plain data: one JSON object, in the format that programs and stored games rely on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from audiogame.engine.cards import Card, Cards, Pack
from audiogame.engine.deals import Deal
from audiogame.engine.events import Scored
from audiogame.engine.prompts import Ask, Choice, Turn
from audiogame.engine.rules import T
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View

FORMAT = 1

HandRecord = dict[str, Any]
Moves = Sequence[tuple[Turn, Choice]]


class RecordError(ValueError):
    """The record is not a hand that the rules allow. The message names the cause."""


@dataclass(frozen=True)
class Script(Generic[T]):
    """All that it takes to play a hand again. Its moves have not been checked."""

    terms: T
    deal: Deal
    moves: tuple[tuple[Seat, Choice], ...]


@dataclass(frozen=True)
class Notation(Generic[T]):
    """A game's own fields of a record."""

    write: Callable[[T, Deal, Moves], HandRecord]
    read: Callable[[Mapping[str, Any]], Script[T]]


def finished(game: str, fields: HandRecord, scored: Scored) -> HandRecord:
    points, score = list(scored.points), list(scored.score)
    return {"format": FORMAT, "game": game, **fields, "points": points, "score": score}


def question(game: str, fields: HandRecord, view: View) -> HandRecord:
    """What an outside bot is asked: all of one seat's view."""
    assert view.prompt
    return {
        "game": game,
        "seat": view.seat,
        "ask": view.prompt.ask.value,
        "legal": plain(view.prompt.legal),
        "count": view.prompt.count,
        "hand": plain(view.hand),
        **fields,
        "plays": [[seat, str(card)] for seat, card in view.board.plays],
    }


def plain(cards: Sequence[str]) -> list[str]:
    return [str(card) for card in cards]


def plays_of(moves: Moves) -> list[list[Any]]:
    return [[turn.seat, str(choice[0])] for turn, choice in moves if turn.ask is Ask.PLAY]


def quoted(text: str) -> str:
    """Text from a file, made safe for a message of one line."""
    return repr(text[:20])


def checked_deal(
    pack: Pack, seats: int, size: int, hands: Sequence[Sequence[str]], blind: Sequence[str] = ()
) -> Deal:
    if [len(hand) for hand in hands] != [size] * seats:
        raise RecordError(f"the deal must be {seats} hands of {size} cards")
    dealt = [card for hand in (*hands, blind) for card in hand]
    for card in dealt:
        if card not in pack.cards:
            raise RecordError(f"the deal has {quoted(card)}, which is not a card of this game")
        if dealt.count(card) > 1:
            raise RecordError(f"the deal has {card} twice")
    if missing := [card for card in pack.cards if card not in dealt]:
        raise RecordError(f"the deal lacks {' '.join(missing)}")
    return Deal(tuple(map(_cards, hands)), _cards(blind))


def _cards(texts: Sequence[str]) -> Cards:
    return tuple(map(Card, texts))
