"""What both ends of a table of friends need from the program around them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec import Struct

from audiogame.ai.search import SearchService
from audiogame.games.game import Game
from audiogame.narration.message import Line
from audiogame.storage.store import Store
from audiogame.table.remote.friends import FriendBook
from audiogame.table.saving import Saver
from audiogame.table.setup import Setup


class Services(Struct, frozen=True, kw_only=True):
    """The player's games, store and friends, and the ways to make what a game among them needs."""

    name: Callable[[], str]
    """The name that the player has just now. Empty if they have none."""
    games: Iterable[Game[Any]]
    store: Store
    book: FriendBook
    saver_for: Callable[[Setup], Saver]
    search_for: Callable[[Game[Any]], SearchService]
    fresh_key: Callable[[], str]
    log: Callable[[Exception], None]


class Notice(NamedTuple):
    """Something to tell the player about the company, or a line of chat."""

    line: Line
    is_chat: bool = False
