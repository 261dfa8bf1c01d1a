"""The player's settings."""

from dataclasses import dataclass
from enum import StrEnum

from audiogame.bots.levels import Level
from audiogame.narration.style import Verbosity

VOLUMES = range(11)
RATES = range(-5, 6)


class Pace(StrEnum):
    INSTANT = "instant"
    TWO = "2"
    FOUR = "4"
    TEN = "10"
    MANUAL = "manual"

    @property
    def seconds(self) -> int | None:
        """The longest pause before an opponent's play. None waits for the player."""
        return {"instant": 0, "2": 2, "4": 4, "10": 10, "manual": None}[self]


@dataclass
class Settings:
    level: Level = Level.STEADY
    pace: Pace = Pace.INSTANT
    verbosity: Verbosity = Verbosity.STANDARD
    volume: int = 7
    rate: int = 0
    """Steps from the voice's own rate."""
