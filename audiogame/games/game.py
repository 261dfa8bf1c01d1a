"""A game, as it describes itself to the rest of the program."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, get_type_hints

import msgspec

from audiogame.ai.search import Level
from audiogame.coach.advice import Coach
from audiogame.engine.rules import Bot, Rules, V
from audiogame.engine.standing import Goal, Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord, Notation
from audiogame.narration.message import Section, Sound, SoundName, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.open_hand import Account, OpenHand
from audiogame.narration.options import Option, options_of
from audiogame.narration.scene import Style
from audiogame.narration.words import Phrase, _, average, commas, plain

_POINT_VALUES = Option(Phrase("Point values in card names"))


def _average_score(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[V]):
    name: str
    """On the command line, in records, and in every deal key."""
    aliases: tuple[str, ...] = ()
    rules: Rules[Any, Any, V]
    narrator: type[Narrator[V]]
    """Its words, and with them its phases and its badges."""
    how_to_play: Callable[[], tuple[Section, ...]]
    account: Callable[[OpenHand[V]], Account]
    bots: Mapping[Level, Bot[V]]
    """Every level but Expert."""
    goal: Goal
    teams: tuple[tuple[Seat, ...], ...] = ()
    """Seats that are partners for the whole game."""
    usual_mode: Mode = Mode.QUICK
    daily_hands: int = 4
    point_values: bool = False
    """Whether a card's name has its points, until the player says otherwise."""
    sounds: tuple[SoundName, ...] = ()
    notation: Notation[Any, V] = field(default_factory=Notation)
    tally: Callable[[HandRecord, Seat], Mapping[str, int]] = lambda _record, _seat: {}
    """What a hand adds to a seat's Record. It may say otherwise what counts for "hands_won"."""
    notable: Callable[[HandRecord, Seat], tuple[str, ...]] = lambda _record, _seat: ()
    """A seat's role in a past hand, and what stood out."""
    record_lines: Callable[[Mapping[str, int]], tuple[str, ...]] = lambda _tallies: ()
    averages: Callable[[Mapping[str, int]], tuple[str, ...]] = _average_score
    """From the "hands", "points" and "score" of one table size."""
    search: str = ""
    """The module that Expert plays by. It imports numba, so it is named and not imported."""
    coach: Coach[V] | None = None
    """For Teaching and reviews. It needs the search."""
    lessons: Path | None = None
    """The folder of its lesson files. They need the coach."""

    @property
    def title(self) -> str:
        return self.narrator.title()

    @property
    def levels(self) -> list[Level]:
        return [level for level in Level if self.search or level is not Level.EXPERT]

    @property
    def modes(self) -> list[Mode]:
        return [mode for mode in Mode if self.coach or mode is not Mode.TEACHING]

    def mode_name(self, mode: Mode) -> str:
        target = self.goal.target
        return {
            Mode.QUICK: _("quick hand"),
            Mode.MATCH: _("match to {target}", target=target) if target else _("running game"),
            Mode.TEACHING: _("Teaching"),
            Mode.DAILY: _("daily deal"),
        }[mode]

    @cached_property
    def house_rules(self) -> dict[str, Option]:
        return options_of(self._house_type)

    @cached_property
    def options(self) -> dict[str, Option]:
        """Its part of the settings."""
        point_values = replace(_POINT_VALUES, default=self.point_values)
        return {**self.house_rules, "point_values": point_values}

    @property
    def usual_size(self) -> int:
        return int(self.house({}).players)

    @property
    def table_sizes(self) -> tuple[int, ...]:
        sizes = self.house_rules.get("players")
        return tuple(sizes.words) if sizes else (self.usual_size,)

    def house(self, chosen: Mapping[str, Any]) -> Any:
        """Its `House`, with these rules chosen. Other names are passed over."""
        return msgspec.convert(dict(chosen), self._house_type)

    def rule(self, text: str) -> tuple[str, Any]:
        """From NAME=VALUE. The `ValueError` gives the choices."""
        name, _equals, given = plain(text).partition("=")
        name = name.strip().replace("-", "_")
        if not self.house_rules:
            raise ValueError(_("{game} has no house rules", game=self.title))
        if (option := self.house_rules.get(name)) is None:
            raise ValueError(not_one_of("--rule", name, self.house_rules))
        if (value := option.read(given)) is None:
            raise ValueError(not_one_of(name, given, option.spellings()))
        return name, value

    @cached_property
    def _house_type(self) -> Any:
        return get_type_hints(self.rules.view.type_of_terms())["house"]

    def narrator_of_one_hand(self, view: V, style: Style) -> Narrator[V]:
        standing = Standing(Mode.QUICK, self.goal, (0,) * view.board.seats, teams=self.teams)
        return self.narrator(view, standing, style)

    def help(self) -> tuple[Section, ...]:
        """How to play, and then what players ask of every game."""
        return (
            *self.how_to_play(),
            section(
                _("Can the bots see my cards?"),
                _("No. Each is given only what you would know in its seat."),
                _("The deal is the same at every level."),
            ),
            section(
                _("Can I restart the daily deal for better cards?"),
                _(
                    "No. Everyone gets the same cards on the same date, "
                    "and leaving only pauses the game."
                ),
                _("You may play it again once you finish, but only your first finish is recorded."),
            ),
            section(
                _("What is stored?"),
                _("Your settings, unfinished games, finished hands and record, and any errors."),
                _("All of it stays on this machine. Only a table with friends uses the network."),
                _("Reset, in the Record, erases it."),
            ),
        )


def not_one_of(name: str, given: object, values: Iterable[object]) -> str:
    return _(
        "{name} cannot be {given!r}; choose from {values}",
        name=name,
        given=given,
        values=commas(map(str, values)),
    )


def every_sound(games: Iterable[Game[Any]]) -> tuple[SoundName, ...]:
    return (*Sound, *(sound for game in games for sound in game.sounds))
