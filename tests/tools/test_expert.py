"""The real searches, by the two ways in: the arena, and the worker."""

from random import Random

import pytest

from audiogame.ai.search import load_search
from audiogame.ai.worker import SearchWorker
from audiogame.cli import GAMES
from audiogame.engine.standing import Mode, Standing
from tests.hands import random_hand
from tests.processes import until

pytest.importorskip("numba")


def test_the_arena_seats_expert(match):
    result, hands = match("sheephead --players 3 --bot expert --against casual --deals 1")
    assert (result["bot"], len(hands)) == ("expert", 3)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_worker_gives_the_values_that_the_arena_would(game):
    search, worker = load_search(game.search), SearchWorker(game.search)
    standing = Standing(Mode.MATCH, game.goal, (90, 80, 95, 70))
    worker.start()
    try:
        for position in random_hand(game, 1)[:-1:9]:
            view = position.views[position.turn.seat]
            worker.ask(view, 1, standing)
            assert until(worker.answer) == search(view, Random(1), standing=standing)
    finally:
        worker.close()
