"""What every screen may consult."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from audiogame.games.game import Game
from audiogame.storage.settings import Settings


@dataclass
class Devices:
    """Kept current by the front end."""

    owns_rate: bool = True
    """False when a screen reader speaks, or nothing does."""
    sound_trouble: str = ""


@dataclass
class Context:
    games: tuple[Game[Any], ...]
    settings: Settings
    keys: Iterator[str]
    """A fresh deal key for each new game."""
    devices: Devices
    now: float = 0.0
    """As of the latest tick."""
