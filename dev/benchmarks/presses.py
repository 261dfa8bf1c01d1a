"""Count the presses of a hand that is played with Tab, Shift Tab and Enter alone.

    python -m dev.benchmarks.presses [--hands 10]

On each turn the player asks for a hint and two questions, and then makes the hinted move. The
questions go round the five that are asked most. Each control is reached by the shorter way.
"""

from argparse import ArgumentParser
from itertools import cycle, islice
from statistics import fmean
from typing import Any

from audiogame.cli import GAMES
from audiogame.games.game import Game
from tests.players import Player

QUESTIONS = ("hand", "trick", "score", "last_trick", "still_out")


def presses(game: Game[Any], seed: str) -> int:
    """How many keys one hand of Teaching takes, from the deal to the score."""
    player, questions = Player(game, mode="teaching", seed=seed), cycle(QUESTIONS)
    while prompt := player.view.prompt:
        player.choose(" ".join(("hint", *islice(questions, 2))))
        hints = list(player.table.transport.hints.values())
        move = prompt.legal if prompt.forced else hints[-1].move
        player.choose(" ".join((*move, "confirm") if prompt.face_down else move))
    return int(player.presses)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10, help="how many of each game")
    hands = parser.parse_args().hands
    for game in GAMES:
        mean = fmean(presses(game, f"tab {n}") for n in range(hands))
        print(f"{game.title}: {mean:.0f} presses a hand")


if __name__ == "__main__":
    main()
