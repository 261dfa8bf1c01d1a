"""A whole game, as the table and the menus see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from audiogame.ai.levels import Level
from audiogame.coach.advice import Coach
from audiogame.engine.records import HandRecord, Notation
from audiogame.engine.rules import Bot, HouseRules, Rules, V
from audiogame.engine.standing import Goal, Mode
from audiogame.engine.tricks import Seat
from audiogame.narration.message import Section, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.open_hand import Account, OpenHand
from audiogame.narration.words import _


@dataclass(frozen=True)
class GameOption:
    """A setting that belongs to one game."""

    field: str
    label: str
    names: Mapping[Any, str]
    """Each value that it may take, in words."""
    default: Any


def on_or_off(field: str, label: str, default: bool = False) -> GameOption:
    return GameOption(field, label, {False: _("off"), True: _("on")}, default)


def point_values(default: bool) -> GameOption:
    """Every game has this option."""
    return on_or_off("point_values", _("Point values in card names"), default)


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
    """On the command line, in records, and in every deal key."""
    aliases: tuple[str, ...] = ()
    rules: Rules[Any, Any, V]
    notation: Notation[Any]
    goal: Goal
    usual_mode: Mode
    daily_hands: int
    table_sizes: tuple[int, ...]
    usual_size: int
    options: tuple[GameOption, ...]
    house: Callable[[Mapping[str, Any]], HouseRules]
    """The house rules that these values of its options amount to, but for the table size."""
    bots: Mapping[Level, Bot[V]]
    """Every level but Expert."""
    search: str
    """The module that Expert plays by. It imports numba, so it is named and not imported."""
    question: Callable[[V], HandRecord]
    """The game's own fields of what an outside bot is asked."""
    variants: tuple[Variant, ...] = ()
    coach: Coach[V]
    lessons: Path
    """The folder of its lesson files."""
    narrator: type[Narrator[V]]
    account: Callable[[OpenHand[V]], Account]
    how_to_play: tuple[Section, ...]
    tally: Callable[[HandRecord, Seat], Mapping[str, int]]
    """What a hand adds to a seat's record. It includes "hands_won"."""
    record_lines: Callable[[Mapping[str, int]], tuple[str, ...]]
    """The game's own tallies, in words."""
    averages: Callable[[Mapping[str, int]], tuple[str, ...]]
    """From the "hands", "points" and "score" of one table size."""

    @property
    def title(self) -> str:
        return self.narrator.title()


COMMON_QUESTIONS = (
    section(
        _("Can the bots see my cards?"),
        _("No. Each is given only what you would know in its seat."),
        _("The deal is the same at every level."),
    ),
    section(
        _("Can I restart the daily deal for better cards?"),
        _("No. Everyone gets the same cards on the same date, and leaving only pauses the game."),
        _("You may play it again once you finish, but only your first finish is recorded."),
    ),
    section(
        _("What is stored?"),
        _("Your settings, unfinished games, finished hands and record, and any errors."),
        _("All of it stays on this machine. The game opens no network connection."),
        _("Reset, in the Record, erases it."),
    ),
)
