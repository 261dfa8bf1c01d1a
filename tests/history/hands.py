"""Records of hands played at random."""

from random import Random

from audiogame.engine.deals import DealKey
from audiogame.engine.events import EVERYONE, ThrownIn
from audiogame.engine.position import Position
from audiogame.games.hearts.game import HEARTS
from audiogame.games.records import finished
from audiogame.games.sheephead.game import SHEEPHEAD
from tests.hands import doubling, random_choice

GAMES = (HEARTS, SHEEPHEAD)
TABLES = [(HEARTS, 4), *((SHEEPHEAD, size) for size in SHEEPHEAD.table_sizes)]
TABLE_IDS = [f"{game.name}-{size}" for game, size in TABLES]


def recorded(game, seed, players=None):
    """The record of a hand, and its last position."""
    rng = Random(seed)
    doublers = ["black_queens", "red_queens", "redeal"][: seed % 4]
    house = {"players": players or game.usual_size, **doubling(doublers)}
    terms = game.rules.terms(game.house(house), seed + 1, None if seed % 3 else ThrownIn(EVERYONE))
    deal = game.rules.deal(terms, DealKey(game.name, str(seed), 1))
    position = Position.start(game.rules, terms, deal)
    while position.turn:
        position = position.after(random_choice(position, rng))
    fields = game.notation.write(terms, deal, position.moves)
    return finished(game.name, fields, position.ended), position
