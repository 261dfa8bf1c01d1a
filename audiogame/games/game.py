"""A whole game, as the table and the menus see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic

from audiogame.bots.levels import Level
from audiogame.engine.records import Notation
from audiogame.engine.rules import Bot, Rules, V
from audiogame.engine.standing import Goal
from audiogame.narration.narrator import Narrator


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
    narrator: type[Narrator[V]]

    @property
    def title(self) -> str:
        return self.narrator.title()
