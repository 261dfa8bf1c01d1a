"""The part of the Record that says how the player has done with and against each friend.

A remembered friend's counts go by their id. Those of a fellow guest go by name.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.games.records import HandRecord
from audiogame.narration.message import Section, section
from audiogame.narration.words import _, ngettext, plain
from audiogame.storage.store import Store

_BY_NAME = "named "


def count(
    store: Store, game: Game[Any], record: HandRecord, friends: Mapping[Seat, str], sign: int
) -> None:
    """Add a hand to the counts of each other person who played it. A sign of -1 takes it out."""
    seat, score = record["seat"], record["score"]
    side = game.side_of(record, seat)
    rival = next(other for other in range(len(score)) if other not in side)
    for other, name in enumerate(record["names"]):
        if other != seat and other not in record.get("bots", ()):
            kind, theirs = ("with", score[rival]) if other in side else ("against", score[other])
            is_ahead = score[seat] < theirs if game.goal.low_wins else score[seat] > theirs
            more = {kind: sign, f"{kind} ahead": sign * is_ahead}
            store.add_tallies(_owner(game), friends.get(other) or _BY_NAME + name, more)


def keep_by_name(store: Store, games: Iterable[Game[Any]], friend_id: str, name: str) -> None:
    """Move the counts of a friend who is being forgotten to their name."""
    for owner in map(_owner, games):
        counts = store.tallies(owner)[friend_id]
        store.add_tallies(owner, _BY_NAME + name, counts)
        store.add_tallies(owner, friend_id, {kind: -n for kind, n in counts.items()})


def sections(store: Store, games: Iterable[Game[Any]], names: Mapping[str, str]) -> list[Section]:
    """A section of the Record for each person. `names` has the remembered friends', by id."""
    spelled = {plain(name): name for name in names.values()}
    lines = defaultdict[str, list[str]](list)
    for game in games:
        totals = defaultdict[str, Counter[str]](Counter)
        for key, counts in store.tallies(_owner(game)).items():
            name = key.removeprefix(_BY_NAME) if key.startswith(_BY_NAME) else names.get(key)
            if name:
                totals[spelled.setdefault(plain(name), name)].update(counts)
        for name, counts in totals.items():
            lines[name] += _in_words(game, name, counts)
    listed = (name for name in sorted(lines, key=plain) if lines[name])
    return [section(_("You and {name}", name=name), *lines[name]) for name in listed]


def _in_words(game: Game[Any], name: str, counts: Counter[str]) -> Iterator[str]:
    if counts["with"] > 0:
        yield ngettext(
            "At {game} with {name}, your side scored better in {n} of {count} hand.",
            "At {game} with {name}, your side scored better in {n} of {count} hands.",
            counts["with"],
            game=game.title,
            name=name,
            n=counts["with ahead"],
        )
    if counts["against"] > 0:
        yield ngettext(
            "At {game} against {name}, you scored better in {n} of {count} hand.",
            "At {game} against {name}, you scored better in {n} of {count} hands.",
            counts["against"],
            game=game.title,
            name=name,
            n=counts["against ahead"],
        )


def _owner(game: Game[Any]) -> str:
    return f"{game.name} company"
