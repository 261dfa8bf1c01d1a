"""The bots that can be seated in the arena: the levels, a random player, and outside programs."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct

from audiogame.ai.search import Level, Loss, Search, best, load_search
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.narration.words import _
from audiogame.tools.arena import USUAL_TIMEOUT, ArenaError
from audiogame.tools.arena.outside import OutsideBot, split_command

Entrant = Callable[[], AbstractContextManager[Bot[Any]]]
"""A recipe for a bot, which can be sent to another process.

Each job calls it once, and gets a context manager that holds the bot while the job lasts.
"""

RANDOM = "random"
EXEC = "exec:"


def entrant(name: str, game: Game[Any], timeout: float = USUAL_TIMEOUT) -> Entrant:
    """The recipe for the bot of this name: a level, `random` or `exec:COMMAND`.

    Any other name is a `ValueError`. An outside bot has `timeout` seconds for each answer.
    """
    if name.startswith(EXEC):
        command = split_command(name.removeprefix(EXEC))
        return partial(OutsideBot, command, partial(game.notation.ask, game.name), timeout)
    if name.lower() == RANDOM:
        return partial(_built_in, at_random)
    level = Level(name.lower())
    if level not in game.levels:
        raise ValueError(level)
    if level is Level.EXPERT:
        return partial(_expert, game.search)
    return partial(_built_in, game.bots[level])


def at_random(view: View, rng: Random) -> Choice:
    """A bot that chooses among its legal moves at random."""
    assert view.prompt
    # `sample` would be shorter, but only `random` is stable across Python versions.
    shuffled = sorted(view.prompt.legal, key=lambda _entry: rng.random())
    return tuple(shuffled[: view.prompt.count])


class Expert(Struct, frozen=True):
    """Expert as a bot. In a whole match it is told the standing too, as it is at a table."""

    search: Search
    effort: float = 1.0

    def __call__(self, view: View, rng: Random, standing: Standing | None = None) -> Choice:
        return best(self.search(view, rng, self.effort, standing))


@contextmanager
def _built_in(bot: Bot[Any]) -> Iterator[Bot[Any]]:
    yield bot


@contextmanager
def _expert(module_name: str) -> Iterator[Bot[Any]]:
    try:
        search = load_search(module_name)
    except (ImportError, OSError) as error:  # numba is installed only where it has a wheel.
        why = Loss.of_loading(error).words()
        raise ArenaError(_("Expert cannot run here. {why}", why=why)) from error
    yield Expert(search)
