"""The levels of play, weakest first."""

from enum import StrEnum, auto


class Level(StrEnum):
    CASUAL = auto()
    STEADY = auto()
    SHARP = auto()
    EXPERT = auto()
    """It plays by a game's search, so it is not among that game's `bots`."""
