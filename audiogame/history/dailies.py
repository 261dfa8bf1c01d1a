"""The daily deal's par, and the days that have been played."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count
from random import Random
from typing import Any

import msgspec

from audiogame.ai.search import Level
from audiogame.engine.deals import DealKey
from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.games.game import Game
from audiogame.narration.words import _, commas, number
from audiogame.storage.store import Store
from audiogame.table.setup import Setup

_OLD_RESULT = re.compile(r"score (minus )?(\d{1,9}), place (\d)(?: of (\d)\. Hands: (.*)\.)?")
"""Versions 1 and 2 of the file kept a day as the English sentence to share."""


class Day(msgspec.Struct, frozen=True):
    """The player's result in one day's daily deal."""

    score: int
    place: int
    sides: int = 0
    """How many places there were."""
    hands: tuple[int | None, ...] = ()
    """The score of each. None for one whose record is damaged."""
    par: int | None = None


def par(setup: Setup) -> int:
    """A daily deal's par: what Sharp scores in the player's seat, on the same cards."""
    game, standing, ended = setup.game, setup.standing(), None
    for deal in count(1):
        key = DealKey(game.name, setup.key, deal)
        terms = game.rules.terms(game.house({}), deal, ended).in_game(standing)
        position = Position.start(game.rules, terms, game.rules.deal(terms, key))
        while position.turn:
            view = position.views[position.turn.seat]
            choice = game.bots[Level.SHARP](view, Random(key.seed(view.prompt.number)))
            position = position.after(choice)
        if isinstance(ended := position.ended, Scored):
            standing = standing.after(ended.score)
        if standing.winners:
            break
    return standing.totals[setup.seat]


def keep(store: Store, setup: Setup, day: Day) -> None:
    """Store a day's first finish, for the store's next commit."""
    store.add_daily(setup.game.name, setup.key, msgspec.json.encode(day).decode())


def played(store: Store, game: Game[Any]) -> Iterator[tuple[date, Day]]:
    """Yield the date and result of each finished daily deal of a game, oldest first."""
    notes = store.notes.read(f"daily {game.name}")
    for text, result in store.dailies(game.name).items():
        with suppress(ValueError, TypeError, msgspec.DecodeError):
            when = date.fromisoformat(text)
            yield when, _read(result, notes.get(when.toordinal(), "{}"))


def todays_result(store: Store, game: Game[Any], today: date) -> str:
    """The line to share of today's daily deal. Empty if that has not been finished."""
    if not (result := store.daily(game.name, today)):
        return ""
    with suppress(ValueError, TypeError, msgspec.DecodeError):
        return in_words(game, today.isoformat(), _read(result))
    return _("Today's result is damaged.")


def in_words(game: Game[Any], when: str, day: Day) -> str:
    """A day's result as one line to share. It gives no card away to someone who has yet to play."""
    return _(
        "audiogame {game} daily {day}: score {score}, place {place} of {seats}. Hands: {hands}.",
        game=game.title,
        day=when,
        score=number(day.score),
        place=day.place,
        seats=day.sides,
        hands=commas(_("unknown") if score is None else number(score) for score in day.hands),
    )


def _read(result: str, old_note: str = "{}") -> Day:
    """A stored day, from any version of the file. Version 2 kept its par in a note."""
    if not (old := _OLD_RESULT.search(result)):
        return msgspec.json.decode(result, type=Day)
    minus, score, place, sides, hands = old.groups("")
    scores = (each.replace("minus ", "-") for each in hands.split(", ") if each)
    return Day(
        score=-int(score) if minus else int(score),
        place=int(place),
        sides=int(sides or 0),
        hands=tuple(None if each == "unknown" else int(each) for each in scores),
        par=msgspec.json.decode(old_note, type=dict[str, int | None]).get("par"),
    )
