"""The levels of play, weakest first."""

from enum import StrEnum, auto


class Level(StrEnum):
    CASUAL = auto()
    STEADY = auto()
    SHARP = auto()
