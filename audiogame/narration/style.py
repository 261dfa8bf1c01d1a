"""How the player likes things said."""

from dataclasses import dataclass
from enum import StrEnum, auto

BOT_NAMES = ("Ben", "Cleo", "Otto", "Greta", "Wally")
"""Braille knows a seat by its initial, so these differ from each other and from Y, for you."""
SPARE_NAMES = ("Hazel", "Ida")
"""For when the player has taken one of those."""


class Verbosity(StrEnum):
    BRIEF = auto()
    STANDARD = auto()
    FULL = auto()


@dataclass(frozen=True)
class Style:
    verbosity: Verbosity = Verbosity.STANDARD
    bot_names: tuple[str, ...] = BOT_NAMES
    point_values: bool = False
    reverse_hand: bool = False
    own_name: str = ""
    """For writing only. Speech says "you"."""

    @property
    def brief(self) -> bool:
        return self.verbosity is Verbosity.BRIEF

    @property
    def full(self) -> bool:
        return self.verbosity is Verbosity.FULL
