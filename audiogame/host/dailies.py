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
from audiogame.host.setup import Setup
from audiogame.storage.store import Store

_SHARED_LINE = re.compile(r"score (minus )?(\d{1,9}), place (\d)")


class Day(msgspec.Struct, frozen=True):
    score: int
    place: int
    par: int | None = None


def par(setup: Setup) -> int:
    """What Sharp scores in the player's seat, on the same cards."""
    game, standing, ended = setup.game, setup.standing(), None
    for number in count(1):
        key = DealKey(game.name, setup.key, number)
        terms = game.rules.terms(game.house({}), number, ended)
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


def keep(store: Store, setup: Setup, day: Day, shared_line: str) -> None:
    place = date.fromisoformat(setup.key).toordinal()
    store.add_daily(setup.game.name, setup.key, shared_line)
    store.keep_note(f"daily {setup.game.name}", place, msgspec.json.encode(day).decode())


def played(store: Store, game: Game[Any]) -> Iterator[tuple[date, Day]]:
    """Oldest first. Version 1 of the file kept only the line to share, and no par."""
    notes = store.notes(f"daily {game.name}")
    for text, line in store.dailies(game.name).items():
        with suppress(ValueError, TypeError, msgspec.DecodeError):
            day = date.fromisoformat(text)
            if note := notes.get(day.toordinal()):
                yield day, msgspec.json.decode(note, type=Day)
            elif found := _SHARED_LINE.search(line):
                yield day, Day(int(found[2]) * (-1 if found[1] else 1), int(found[3]))
