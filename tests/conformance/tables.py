"""Every table that the suite plays at, and one with several listeners who hear only JSON."""

from datetime import date
from random import Random

import pytest

from audiogame import cli
from audiogame.ai.search import Level, SearchService
from audiogame.client.table import Table
from audiogame.engine import wire
from audiogame.engine.prompts import Answer
from audiogame.engine.standing import Mode
from audiogame.host.host import Host
from audiogame.host.saving import Saver
from audiogame.host.setup import Setup
from audiogame.storage.settings import Settings
from tests.conformance.tiny import TINY
from tests.players import NeverReady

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


def through_json(message, kind):
    copy = wire.decode(wire.encode(message), kind)
    assert copy == message
    return copy


class FarHost(Host):
    """Whatever passes between it and a listener goes through JSON."""

    def next_news(self, seat):
        kind = wire.News[wire.events_of(self.setup.game.rules.view)]
        return (news := super().next_news(seat)) and through_json(news, kind)

    def submit(self, seat, answer):
        super().submit(seat, through_json(answer, Answer))


def shared_table(game, house, people, store, key="walnut", paces=None):
    """The host, and a listener for each of these seats. Nothing has been dealt."""
    setup = Setup(
        id="shared",
        game=game,
        mode=Mode.MATCH,
        level=Level.SHARP,
        players=house["players"],
        key=key,
        rules=dict(house),
        people=people,
    )
    search = SearchService(NeverReady(""))
    host = FarHost(setup, search, Saver(store, setup, date.today))
    settings = [Settings(pace=pace) for pace in paces] if paces else [Settings() for _ in people]
    return host, [Table(host, *each, search) for each in zip(people, settings, strict=True)]
