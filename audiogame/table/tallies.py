"""What a hand adds to the Record."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from audiogame.bots.levels import Level
from audiogame.engine.events import Scored
from audiogame.engine.records import Record, RecordError
from audiogame.games.game import Game
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store
from audiogame.table.replay import replayed
from audiogame.table.setup import YOU

SUMS = ("hands", "points", "score")
"""Averages come from these, so each is also kept by table size, as "hands of 5"."""
MIXED = 0
"""The size of hands that were tallied without one, and cannot be told apart now."""


def of_hand(game: Game[Any], scored: Scored) -> dict[str, int]:
    sums = _sums(scored.points, scored.score)
    return {**sums, **_of_size(sums, len(scored.score)), **game.tally(scored, YOU)}


def by_size(game: Game[Any], tallies: Counter[str]) -> dict[int, dict[str, int]]:
    """The `SUMS` of each table size that has been played."""
    return {
        size: {name: tallies[f"{name} of {size}"] for name in SUMS}
        for size in (*game.table_sizes, MIXED)
        if tallies[f"hands of {size}"] > 0
    }


def _sums(points: Any, score: Any) -> dict[str, int]:
    return {"hands": 1, "points": int(points[YOU]), "score": int(score[YOU])}


def _of_size(sums: Mapping[str, int], size: int) -> dict[str, int]:
    return {f"{name} of {size}": sums[name] for name in SUMS}


def recount(store: Store, games: Iterable[Game[Any]]) -> None:
    """Bring up to date the tallies of version 0.1, which had no sizes, and counted stand-ins."""
    with suppress(UnusableError):
        for game in games:
            for level, tallies in store.tallies(game.name).items():
                sized = by_size(game, tallies).values()
                unsized = {name: tallies[name] - sum(each[name] for each in sized) for name in SUMS}
                if unsized["hands"] > 0:
                    store.add_tallies(game.name, level, _corrections(store, game, level, unsized))
                    store.commit()


def _corrections(
    store: Store, game: Game[Any], level: Level, unsized: Mapping[str, int]
) -> Mapping[str, int]:
    found: dict[int, Counter[str]] = defaultdict(Counter)
    stood_in: list[Record] = []
    for record in store.hands():
        if (record.get("game"), record.get("level")) == (game.name, level):
            with suppress(LookupError, TypeError, ValueError):
                found[len(record["score"])].update(_sums(record["points"], record["score"]))
                stood_in += [record] * ("stand_ins" in record)
    # A seeded hand is stored but not tallied, and its record does not say which it is.
    if any(sum(sums[name] for sums in found.values()) != unsized[name] for name in SUMS):
        sizes = set(found) or set(game.table_sizes)
        return _of_size(unsized, sizes.pop() if len(sizes) == 1 else MIXED)
    corrections = Counter[str]()
    for size, sums in found.items():
        corrections.update(_of_size(sums, size))
    for record in stood_in:
        with suppress(RecordError):
            scored = replayed(game, record).ended
            assert isinstance(scored, Scored)
            corrections.subtract(of_hand(game, scored))
    return corrections
