"""What is loaded just after the launch, so that neither the first word nor a key waits for it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from audiogame.coach import lessons
from audiogame.games.game import Game
from audiogame.history.practice import Practice
from audiogame.storage.games_file import UnusableError
from audiogame.table.unfinished import Unfinished
from audiogame.ui.archive import Archive
from audiogame.ui.help.tracker import tracker
from audiogame.ui.listener import Listener

GAMES_AT_A_TIME = 10
"""How many unfinished games are played through in one step, to count their tricks."""


def loaded_late(listener: Listener, archive: Archive) -> list[Callable[[], object]]:
    """A short step for each thing that is slow only at its first use. None of them must be run."""
    games, left = listener.games, archive.unfinished.all()
    return [
        listener.catalogue.load,
        *(partial(getattr, game, "coach") for game in games),
        *(partial(lessons.load, game.lessons) for game in games),
        *(partial(_read_practice, listener, archive, game) for game in games),
        *(partial(import_module, f"audiogame.ui.friends.{name}") for name in ("menus", "sitting")),
        *(
            partial(_count_tricks, left[first : first + GAMES_AT_A_TIME])
            for first in range(0, len(left), GAMES_AT_A_TIME)
        ),
        tracker,
    ]


def _read_practice(listener: Listener, archive: Archive, game: Game[Any]) -> None:
    if not archive.store.database.trouble:
        with suppress(UnusableError):
            Practice(archive.store, game, listener.today).days()


def _count_tricks(games: list[Unfinished]) -> list[int | None]:
    return [game.tricks for game in games]
