"""Data folders as a player would have them after much play."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.cli import GAMES
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, Script
from audiogame.games.replay import replayed
from audiogame.history import company, dailies, tallies
from audiogame.history.practice import Practice
from audiogame.storage.files import Home
from audiogame.storage.store import Store
from audiogame.table.remote.friends import GAMES_KEPT, FriendBook
from audiogame.table.remote.protocol import Offer
from audiogame.table.setup import Setup
from tests.players import Player


class Size(NamedTuple):
    """How much a player has stored."""

    hands: int
    positions: int
    unfinished: int
    friends: int


SIZES = {
    "new": Size(0, 0, 0, 0),
    "heavy": Size(5_000, 1_000, 20, 5),
    "tenfold": Size(50_000, 10_000, 200, 50),
}
HANDS_PLAYED = 100
"""For each game. The stored hands are copies of these."""


def fill(folder: Path, size: Size, seed: str) -> None:
    """Make a data folder of this size. Its cards come from the seed."""
    folder.mkdir(parents=True)
    if not size.hands:
        return
    for n, game in zip(range(size.unfinished), cycle(GAMES)):
        player = Player(game, home=folder, mode="match", level="sharp", seed=f"{seed} left {n}")
        for _move in range(4):
            player.move()
        player.archive.store.keeper.close = lambda: None  # One backup at the end is enough.
        player.app.close()
    with closing(Store(Home(folder, folder).games, lambda: None)) as store:
        store.database.patience = None
        book = FriendBook(store)
        for n in range(size.friends):
            book.remember(f"{seed} {n}", f"Friend {n}", "", (), hosts=False)
        for game in GAMES:
            records = list(_played(game, seed))
            _add_hands(store, game, records, size.hands // len(GAMES) + 1)
            _add_positions(store, game, records, size.positions // len(GAMES) + 1)
            _add_friendly_games(store, book, game, records[0])
            store.commit()


def copy_of(folder: Path) -> Path:
    """A fresh copy of a data folder, beside it, to play in."""
    shutil.rmtree(copy := folder.with_name("in use"), ignore_errors=True)
    shutil.copytree(folder, copy)
    os.sync()  # Or the game's first save would have to write the whole copy to the disk.
    return copy


def _played(game: Game[Any], seed: str) -> Iterator[HandRecord]:
    for n in range(HANDS_PLAYED):
        player = Player(game, seed=f"{seed} {n}").finish_hand(pick=n % 2)
        yield player.table.transport.record()


def _add_hands(store: Store, game: Game[Any], records: list[HandRecord], hands: int) -> None:
    heading = tallies.heading(game, Level.SHARP, {})
    for n, record in enumerate(islice(cycle(records), hands)):
        store.add_hand(f"{game.name} {n // 10}", record, listed=True)
        store.add_tallies(game.name, heading, tallies.of_hand(game, record))
    daily = Setup(id="", game=game, mode=Mode.DAILY, level=Level.SHARP, players=4, key="")
    for n in range(hands // 40):
        day = str(date.today() - timedelta(1 + n + n // 30))
        result = dailies.Day(n % 26, 1 + n % 4, 4, (0, 0, 0, n % 26), 13)
        dailies.keep(store, replace(daily, key=day), result)


def _add_positions(store: Store, game: Game[Any], records: list[HandRecord], wanted: int) -> None:
    rng, hands = Random(0), [replayed(game, record) for record in records]
    choices = (
        (Script(hand.script.terms, hand.script.deal, hand.script.moves[:n]), seat)
        for hand in hands
        for n, (seat, _choice) in enumerate(hand.script.moves)
        if (prompt := hand.views[n][seat].prompt) and not prompt.forced
    )
    for (script, seat), n in zip(islice(_with_variations(list(choices)), wanted), count()):
        day = date.today() + timedelta(n % 21 - 7)
        Practice(store, game, day).keep(script, seat, cost=rng.uniform(1, 9))


def _with_variations(choices: list[tuple[Script, int]]) -> Iterator[tuple[Script, int]]:
    """These positions, and then each again with its hands in another order, to tell it apart."""
    for turn in count():
        for script, seat in choices:
            hands = tuple((*hand[turn:], *hand[:turn]) for hand in script.deal.hands)
            yield replace(script, deal=replace(script.deal, hands=hands)), seat


def _add_friendly_games(
    store: Store, book: FriendBook, game: Game[Any], record: HandRecord
) -> None:
    for friend in book.all():
        names = {"names": ["Me", friend.name], "bots": (), "seat": 0}
        company.count(store, game, record | names, {1: friend.id}, sign=1)
        for n in range(GAMES_KEPT // len(GAMES)):
            offer = Offer(game.name, Mode.MATCH, Level.SHARP, {})
            hosted = friend.hosted_game(f"{game.name} {n}", offer)
            hosted.hands, hosted.seats = ["0" * 32] * 10, [1] * 10
        book.keep(friend)
