"""What the benchmarks of strength share: seating bots, and saying a figure."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import nan
from random import Random
from typing import Any

from audiogame.ai.search import Level, best, load_search
from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.tools.arena.entrants import Entrant
from audiogame.tools.arena.match import Match
from audiogame.tools.arena.report import Tally
from audiogame.tools.arena.running import run_match
from dev.benchmarks import SEEDS


def flags_for(about: str | None, deals: int) -> ArgumentParser:
    parser = ArgumentParser(description=about)
    parser.add_argument("--deals", type=int, default=deals, help="how many for each seed")
    return parser


def bot_of(game: Game[Any], level: Level, effort: float = 1.0) -> Bot[Any]:
    """Only Expert has an effort."""
    if level is not Level.EXPERT:
        return game.bots[level]
    search = load_search(game.search)
    return lambda view, rng: (
        view.prompt.legal if view.prompt.forced else best(search(view, rng, effort))
    )


@contextmanager
def _seated(bot: Bot[Any]) -> Iterator[Bot[Any]]:
    yield bot


def duplicate(
    game: Game[Any], bot: Bot[Any], against: Bot[Any], deals: int, seeds: tuple[str, ...] = SEEDS
) -> Tally:
    """At the game's usual table, with so many deals of each seed word."""
    one: Entrant = partial(_seated, bot)
    rest: Entrant = partial(_seated, against)
    return run_match(Match.of(game, {}, bot=one, against=rest, seeds=seeds, deals_per_seed=deals))


def figure(tally: Tally) -> str:
    error = nan if tally.stderr is None else tally.stderr
    return f"{tally.advantage:.2f} ({error:.2f}) in {tally.deals} deals"


def play_hand(
    game: Game[Any], key: DealKey, bots: list[Bot[Any]], **rules: Any
) -> tuple[list[tuple[View, Choice]], tuple[int, ...]]:
    """Each move with the view that it was made from, and the score."""
    terms = game.rules.terms(game.house(rules), key.hand, None)
    position, moves = Position.start(game.rules, terms, game.rules.deal(terms, key)), []
    while turn := position.turn:
        view = position.views[turn.seat]
        moves.append((view, bots[turn.seat](view, Random(key.seed(view.prompt.number)))))
        position = position.after(moves[-1][1])
    return moves, getattr(position.ended, "score", ())
