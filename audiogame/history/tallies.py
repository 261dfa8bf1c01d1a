"""What a hand adds to the Record."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from audiogame.ai.search import Level
from audiogame.games.game import Game
from audiogame.games.records import HandRecord
from audiogame.narration.words import _, commas
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store
from audiogame.table.setup import FRIENDS

SUMS = ("hands", "points", "score")
"""Averages come from these, so each is also kept by table size, as "hands of 5"."""
MIXED = 0
"""The size of hands that were tallied without one, and cannot be told apart now."""
AGAINST = (*map(str, Level), FRIENDS)
"""The parts of a game's Record."""


def heading(game: Game[Any], level: str, rules: Mapping[str, Any]) -> str:
    """What hands are tallied under: the level, then each unusual rule that changes a score."""
    unusual = (
        f"{name}={str(rules[name]).lower()}"
        for name, rule in game.house_rules.items()
        if rule.scoring and rules.get(name, rule.default) != rule.default
    )
    return " ".join((level, *unusual))


def heading_in_words(game: Game[Any], text: str) -> str:
    """A Record heading as the player hears it: the game, the opponents and any unusual rules."""
    level, *unusual = text.split()
    rules = (
        _(
            "{rule}: {value}",
            rule=game.house_rules[name].label(),
            value=game.house_rules[name].word(value),
        )
        for name, value in game.given(None, unusual, game.needed_rules).items()
    )
    if level == FRIENDS:
        return commas((_("{game} with friends", game=game.title), *rules))
    return commas((_("{game} against {level}", game=game.title, level=Level(level).word()), *rules))


def had_weaker_bots(record: HandRecord) -> bool:
    """Whether Sharp stood in for Expert in a solo hand, which is then no hand against Expert."""
    return "stand_ins" in record and record.get("level") != FRIENDS


def was_played_for(record: Mapping[str, Any]) -> bool:
    """Whether a bot made any of the player's own moves, so that the hand is not theirs."""
    return record.get("seat", 0) in record.get("bots", ())


def of_hand(game: Game[Any], record: HandRecord) -> dict[str, int]:
    """The counts that one finished hand adds to the Record, by name."""
    seat, score = record.get("seat", 0), tuple(map(int, record["score"]))
    sums = {"hands": 1, "points": int(record["points"][seat]), "score": score[seat]}
    won = {"hands_won": seat in game.goal.leaders(score)}
    return {**sums, **_of_size(sums, len(score)), **won, **game.tally(record, seat)}


def by_size(game: Game[Any], tallies: Counter[str]) -> dict[int, dict[str, int]]:
    """The totals of hands, points and score for each table size that has been played."""
    return {
        size: {name: tallies[f"{name} of {size}"] for name in SUMS}
        for size in (*game.table_sizes, MIXED)
        if tallies[f"hands of {size}"] > 0
    }


def _of_size(sums: Mapping[str, int], size: int) -> dict[str, int]:
    return {f"{name} of {size}": sums[name] for name in SUMS}


def recount(store: Store, games: Iterable[Game[Any]]) -> None:
    """Rebuild the Record from the stored hands, where it is damaged or was kept by version 0.1.

    That version had no table sizes, and counted hands with a stand-in.
    """
    with suppress(UnusableError):
        totals = [(game, store.tallies(game.name)) for game in games]
        before = [(g, name, of[name]) for g, of in totals for name in {*AGAINST, *of}]
        damaged, changed = store.clear_damaged_tallies(), False
        for game, level, tallies in before:
            sized = by_size(game, tallies).values()
            unsized = {name: tallies[name] - sum(each[name] for each in sized) for name in SUMS}
            if not damaged and unsized["hands"] <= 0:
                continue
            counted, stood_in = _counted(store, game, level)
            # An older record does not say whether it was seeded, and so left out of the tallies.
            if damaged or all(counted[name] + stood_in[name] == tallies[name] for name in SUMS):
                more = {name: counted[name] - tallies[name] for name in {*counted, *stood_in}}
            else:
                sizes = set(by_size(game, counted) or game.table_sizes)
                more = _of_size(unsized, sizes.pop() if len(sizes) == 1 else MIXED)
            store.add_tallies(game.name, level, more)
            changed = True
        if changed:
            store.commit()
        if damaged:
            store.tell(
                _(
                    "The Record was damaged, so its hands have been counted again. "
                    "Its count of matches may be short."
                )
            )


def _counted(store: Store, game: Game[Any], level: str) -> tuple[Counter[str], Counter[str]]:
    """The tallies of the stored hands: those that count, and those with a stand-in."""
    counted, stood_in = Counter[str](), Counter[str]()
    for record in store.hands():
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            headed = heading(game, record["level"], record.get("rules", {}))
            if (record["game"], headed) == (game.name, level) and not was_played_for(record):
                tallies = {} if record.get("seeded") else of_hand(game, record)
                (stood_in if had_weaker_bots(record) else counted).update(tallies)
    return counted, stood_in
