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
from audiogame.storage.languages import SHIPPED
from dev.benchmarks import SEEDS
from tests.players import Player

BYTES_A_SECOND = 2 * 22050
WORDS_A_MINUTE = 175
LIMIT = 77
"""Seconds, for Hearts at Minimal."""
IN_TRANSLATION = 1.3
"""How many times its English length Minimal may take in another language."""


def seconds(
    game: Game[Any], verbosity: Verbosity, seed: str, cues: bool = True, language: str = "en"
) -> float:
    quiet, voice = {} if cues else {"no_sounds": True}, library().file_of("", language)
    player = Player(game, verbosity=verbosity, seed=seed, language=language, **quiet)
    del player.heard[1:]  # The introduction, which only a first launch has.
    texts = (for_synthesiser(m.speech) for m in player.finish_hand().heard if m.speech)
    return (
        sum(len(library().render(text, WORDS_A_MINUTE, voice)) for text in texts) / BYTES_A_SECOND
    )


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
    ratios = []
    for game in GAMES:
        english, *others = (
            fmean(seconds(game, Verbosity.MINIMAL, seed, language=code) for seed in seeds)
            for code in SHIPPED
        )
        for code, time in zip([*SHIPPED][1:], others, strict=True):
            ratios.append(time / english)
            print(f"{game.title} at minimal, in {code}: {time / english:.2f} times the English.")
    return int(longest["hearts", Verbosity.MINIMAL, True] > LIMIT or max(ratios) > IN_TRANSLATION)


if __name__ == "__main__":
    raise SystemExit(main())
