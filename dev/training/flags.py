"""The command line that the games' training shares."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path


def parser_for(game: str, about: str | None, rounds: int, file: Path) -> ArgumentParser:
    """A parser of `--rounds` and `--out`, which refuses what would fail only after a long run."""
    parser = ArgumentParser(prog=f"python -m dev.training.{game}", description=about)
    parser.add_argument("--rounds", type=count, default=rounds)
    parser.add_argument("--out", type=_file, default=file, help="else the file that the game reads")
    return parser


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("it must be 1 or more")
    return int(text)


def _file(text: str) -> Path:
    if not Path(text).parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {Path(text).parent}")
    return Path(text)
