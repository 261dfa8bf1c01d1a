"""How long a hand takes to hear at each verbosity, in eSpeak NG at 175 words a minute.

The player takes the card that focus is on, and passes the three at the end of the hand. Every
message from the deal to the score is heard out. Run: python -m dev.benchmarks.listening
"""

from argparse import ArgumentParser
from statistics import fmean
from typing import Any

from audiogame.cli import GAMES
from audiogame.games.game import Game
from audiogame.narration.scene import Verbosity
from audiogame.speech.voices.espeak import library
from audiogame.speech.voices.voice import for_synthesiser
from dev.benchmarks import SEEDS
from tests.players import Player

BYTES_A_SECOND = 2 * 22050
WORDS_A_MINUTE = 175
LIMIT = 77
"""Seconds, for Hearts at Minimal."""


def seconds(game: Game[Any], verbosity: Verbosity, seed: str, cues: bool = True) -> float:
    player = Player(game, verbosity=verbosity, seed=seed, **({} if cues else {"no_sounds": True}))
    del player.heard[1:]  # The introduction, which only a first launch has.
    texts = (for_synthesiser(m.speech) for m in player.finish_hand().heard if m.speech)
    return sum(len(library().render(text, WORDS_A_MINUTE)) for text in texts) / BYTES_A_SECOND


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5, help="how many for each seed word")
    seeds = [f"{word} {n}" for word in SEEDS for n in range(parser.parse_args().hands)]
    longest = {}
    for game in GAMES:
        for verbosity, cues in (*((each, True) for each in Verbosity), (Verbosity.MINIMAL, False)):
            times = [seconds(game, verbosity, seed, cues) for seed in seeds]
            longest[game.name, verbosity, cues] = max(times)
            name = f"{game.title} at {verbosity}{'' if cues else ', with cues off'}"
            print(f"{name}: {fmean(times):.1f} seconds on average, and {max(times):.1f} at most.")
    return int(longest["hearts", Verbosity.MINIMAL, True] > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
