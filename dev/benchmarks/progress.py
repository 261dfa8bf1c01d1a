"""Seat each level as the player, and measure it as the Record would: by what its decisions cost.

Run it from the top of the checkout: python -m dev.benchmarks.progress
"""

from argparse import ArgumentParser
from itertools import count
from random import Random
from statistics import fmean, stdev
from typing import Any

from audiogame.ai.search import Level, Search, best, load_search, seed_of
from audiogame.cli import GAMES
from audiogame.engine.deals import DealKey
from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, finished
from audiogame.history.progress import costliest
from audiogame.history.review import HandReview
from audiogame.narration.scene import Style
from dev.benchmarks import SEEDS


def hand(
    game: Game[Any], search: Search, level: Level, key: DealKey, number: int
) -> HandRecord | None:
    """That level in seat 0, among Sharps. None if the hand is thrown in."""
    terms = game.rules.terms(game.house({}), number, None)
    position = Position.start(game.rules, terms, game.rules.deal(terms, key))
    while position.turn:
        view = position.views[position.turn.seat]
        rng, plays = Random(key.seed(view.prompt.number)), Level.SHARP if view.seat else level
        if plays is not Level.EXPERT:
            position = position.after(game.bots[plays](view, rng))
        else:
            legal = view.prompt.legal
            position = position.after(legal if view.prompt.forced else best(search(view, rng)))
    if not isinstance(position.ended, Scored):
        return None
    fields = game.notation.write(terms, position.deal, position.moves)
    return finished(game.name, fields, position.ended)


def measure(game: Game[Any], level: Level, seed: str, hands: int) -> str:
    assert game.coach
    search, costs, scores = load_search(game.search), [], []
    for number in count(1):
        if record := hand(game, search, level, DealKey(game.name, seed, number), number):
            review = HandReview(game, record, Style())
            review.advance(lambda view: search(view, Random(seed_of(view))))
            costs.append(review.costs())
            scores.append(record["score"][0])
        if len(costs) == hands:
            break
    totals, habit = [sum(each.values()) for each in costs], costliest(game.coach, costs)
    return (
        f"{game.title}, {level.word()}: cost {fmean(totals):.2f} a hand, "
        f"standard error {stdev(totals) / hands**0.5:.2f}. "
        f"Score {fmean(scores):.2f}, standard error {stdev(scores) / hands**0.5:.2f}. "
        f"Costliest habit: {habit[0].name if habit else 'none'}."
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=30, help="how many for each level")
    parser.add_argument("--seed", default=SEEDS[0], help="the word that they are dealt from")
    parser.add_argument("--game", choices=[game.name for game in GAMES], help="only this one")
    flags = parser.parse_args()
    for game in (game for game in GAMES if flags.game in (None, game.name)):
        for level in game.levels:
            print(measure(game, level, flags.seed, flags.hands), flush=True)


if __name__ == "__main__":
    main()
