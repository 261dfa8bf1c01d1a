"""A whole game, as the table and the menus see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from audiogame.bots.levels import Level
from audiogame.engine.records import Notation, Record
from audiogame.engine.rules import Bot, Rules, V
from audiogame.engine.standing import Goal
from audiogame.narration.narrator import Narrator


@dataclass(frozen=True)
class Variant:
    """A house rule besides the table size, as the arena offers it."""

    name: str
    values: tuple[str, ...]
    several: bool = False
    """Any number of the values may hold at once."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[V]):
    name: str
    """On the command line, and in every deal key."""
    aliases: tuple[str, ...] = ()
    rules: Rules[Any, Any, V]
    notation: Notation[Any]
    goal: Goal
    table_sizes: tuple[int, ...]
    usual_size: int
    point_values: bool
    """Whether cards are read with their points, unless the player says otherwise."""
    bots: Mapping[Level, Bot[V]]
    """Every level but Expert."""
    search: str
    """The module that Expert plays by. It imports numba, so it is named and not imported."""
    question: Callable[[V], Record]
    """The game's own fields of what an outside bot is asked."""
    variants: tuple[Variant, ...] = ()
    narrator: type[Narrator[V]]

    @property
    def title(self) -> str:
        return self.narrator.title()
