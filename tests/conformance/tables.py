"""Every table that the suite plays at."""

from random import Random

import pytest

from audiogame import cli
from tests.conformance.tiny import TINY

GAMES = (*cli.GAMES, TINY)
each_table = pytest.mark.parametrize(
    ("game", "players"),
    [pytest.param(g, size, id=f"{g.name}-{size}") for g in GAMES for size in g.table_sizes],
)


def some_house(game, players, seed):
    """A seeded spread of house rules."""
    rng = Random(f"house {seed}")
    rules = {name: rng.choice(list(rule.words)) for name, rule in game.house_rules.items()}
    return rules | {"players": players}
