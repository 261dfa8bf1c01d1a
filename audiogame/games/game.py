"""A game, as it describes itself to the rest of the program."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, get_type_hints

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.coach.contract import Coach
from audiogame.coach.glossary import BASICS, SHARED, Term
from audiogame.engine.rules import Bot, Rules, V
from audiogame.engine.standing import Goal, Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord, Notation
from audiogame.narration.message import Line, Section, Sound, SoundName, join, say, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.open_hand import Account, OpenHand
from audiogame.narration.options import NamedHouse, Option, needs_another, options_of
from audiogame.narration.scene import Style
from audiogame.narration.words import Phrase, _, average, commas, plain

_POINT_VALUES = Option(Phrase("Point values in card names"))


def _average_score(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),)


class Game(Struct, Generic[V], frozen=True, kw_only=True, dict=True):
    """One card game as the program knows it: its rules, narrator, bots, coach, help and records."""

    name: str
    """Its name on the command line, in records, and in every deal key."""
    aliases: tuple[str, ...] = ()
    rules: Rules[Any, Any, V]
    narrator: type[Narrator[V]]
    """Its words, and with them its phases and its badges."""
    how_to_play: Callable[[Any], tuple[Section, ...]]
    """Gives the help on how to play under the rules of a `House`."""
    named_houses: Mapping[str, NamedHouse] = field(default_factory=dict)
    """Its named sets of house rules, beside "classic", which is the defaults."""
    glossary: tuple[Term, ...] = ()
    """Its own words. One with the name of a shared word takes its place."""
    house_words: Callable[[Any], tuple[Term, ...]] = lambda _house: ()
    """Gives the glossary's words that mean something else under the rules of a `House`."""
    account: Callable[[OpenHand[V]], Account]
    bots: Mapping[Level, Bot[V]]
    """Every level but Expert."""
    goal: Goal
    """A house rule named "target" takes the place of its target."""
    reach: Callable[[Mapping[str, Any]], int] | None = None
    """The goal's reach, where that depends on the house rules."""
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
    hand_side: Callable[[HandRecord, Seat], Collection[Seat]] | None = None
    """The seats on one seat's side in a past hand, where the sides change from hand to hand."""
    record_lines: Callable[[Mapping[str, int]], tuple[str, ...]] = lambda _tallies: ()
    averages: Callable[[Mapping[str, int]], tuple[str, ...]] = _average_score
    """Words the Record's averages, from the "hands", "points" and "score" of one table size."""
    search: str = ""
    """The module that Expert plays by. It imports numba, so it is named and not imported."""
    coach_module: str = ""
    """The module whose `COACH` teaches the game. It needs the search, and is loaded when needed."""
    lessons: Path | None = None
    """The folder of its lesson files. They need the coach."""

    @cached_property
    def coach(self) -> Coach[V] | None:
        """The game's coach, if it has one. The first use imports it, so a launch does not wait."""
        return import_module(self.coach_module).COACH if self.coach_module else None

    @property
    def title(self) -> str:
        """The game's name as it is spoken, such as "Hearts"."""
        return self.narrator.title()

    @property
    def levels(self) -> list[Level]:
        """The levels of bot that this game offers. Expert needs a search."""
        return [level for level in Level if self.search or level is not Level.EXPERT]

    @property
    def modes(self) -> list[Mode]:
        """The modes that this game offers. Teaching needs a coach."""
        return [mode for mode in Mode if self.coach_module or mode is not Mode.TEACHING]

    def mode_name(self, mode: Mode, rules: Mapping[str, Any]) -> str:
        """A mode's spoken name under these house rules, such as "match to 100"."""
        target = self.goal_under(rules).target
        return {
            Mode.QUICK: _("quick hand"),
            Mode.MATCH: _("match to {target}", target=target) if target else _("running game"),
            Mode.TEACHING: _("Teaching"),
            Mode.DAILY: _("daily deal"),
        }[mode]

    @cached_property
    def terms(self) -> dict[str, Term]:
        """The game's whole glossary, shared words included, by name. The plainest come first."""
        return {term.name: term for term in (*SHARED, *self.glossary)}

    def glossary_under(self, house: Any) -> list[Term]:
        """The game's whole glossary, with each word's meaning under the rules of this `House`."""
        return list((self.terms | {term.name: term for term in self.house_words(house)}).values())

    @cached_property
    def house_rules(self) -> dict[str, Option]:
        """The declaration of each of the game's house rules, by name."""
        return options_of(self._house_type)

    @cached_property
    def options(self) -> dict[str, Option]:
        """The game's own settings, by name: its house rules, and point values if cards have any."""
        if not self.rules.terms(self.house({}), 1, None).pack.values:
            return self.house_rules
        point_values = replace(_POINT_VALUES, default=self.point_values)
        return {**self.house_rules, "point_values": point_values}

    @property
    def usual_size(self) -> int:
        """The number of players under the default house rules."""
        return int(self.house({}).players)

    @property
    def table_sizes(self) -> tuple[int, ...]:
        """Each number of players that the game can be played with."""
        sizes = self.house_rules.get("players")
        return tuple(sizes.words) if sizes else (self.usual_size,)

    def house(self, chosen: Mapping[str, Any]) -> Any:
        """Build the game's `House` from these chosen rules, with the rest at their defaults.

        Unknown names are passed over, as is a rule that lacks another that it needs.
        """
        rules = self.rules_of(msgspec.convert(dict(chosen), self._house_type))
        fitting = {name: rules[name] for name, rule in self.house_rules.items() if rule.fits(rules)}
        return msgspec.convert(fitting, self._house_type)

    def rules_of(self, house: Any) -> dict[str, Any]:
        """The value of each house rule in a `House`, by name."""
        return {name: getattr(house, name) for name in self.house_rules}

    @cached_property
    def houses(self) -> dict[str, NamedHouse]:
        """The named houses, "classic" first, each as a full set of rule values."""
        usual = {name: rule.default for name, rule in self.house_rules.items()}
        every = {"classic": NamedHouse(Phrase("classic"), {}), **self.named_houses}
        return {name: each._replace(rules=usual | dict(each.rules)) for name, each in every.items()}

    def house_named(self, rules: Mapping[str, Any]) -> str:
        """The name of the named house that has these rules, or "" if none has.

        The size of the table does not count.
        """
        for name, house in self.houses.items():
            if all(rules[rule] == house.rules[rule] for rule in house.rules if rule != "players"):
                return name
        return ""

    def in_force(self, house: Any) -> Line:
        """The line that reads out the rules of a `House`. A switch that stays off goes unsaid."""
        rules = self.rules_of(house)
        name = self.house_named(rules)
        named = (
            _("House: {name}.", name=self.houses[name].label()) if name else _("Your own rules.")
        )
        said = (
            _("{rule}: {value}.", rule=rule.label(), value=rule.word(rules[name]))
            for name, rule in self.house_rules.items()
            if (rules[name] is not False or rule.default is True) and rule.applies(rules)
        )
        return join(say(named), *map(say, said))

    def given(
        self, house: str | None, rules: Iterable[str], base: Mapping[str, Any]
    ) -> dict[str, Any]:
        """The house rules that `--house` and each `--rule` set, to be laid over `base`.

        A bad one raises `ValueError`, which gives the choices or the other rule that it needs.
        """
        if house is not None and plain(house) not in self.houses:
            raise ValueError(not_one_of("--house", house, self.houses))
        named = dict(map(self._rule, rules))
        given = dict(self.houses[plain(house)].rules if house else {}) | named
        every = {**self.houses["classic"].rules, **base, **given}
        for name, value in named.items():
            if value != (rule := self.house_rules[name]).default and not rule.fits(every):
                raise ValueError(needs_another(name, rule))
        return given

    @property
    def needed_rules(self) -> dict[str, Any]:
        """The rule values that other rules depend on. With these, any other may take any value."""
        return dict(filter(None, (rule.only_with for rule in self.house_rules.values())))

    def side_of(self, record: HandRecord, seat: Seat) -> Collection[Seat]:
        """The seats that were on this seat's side in a finished hand, itself included."""
        if self.hand_side:
            return self.hand_side(record, seat)
        return next((team for team in self.teams if seat in team), (seat,))

    def by_seat(self, totals: tuple[int, ...]) -> tuple[int, ...]:
        """A game score for each seat, from one that a record gives for each seat or each team."""
        if len(totals) != len(self.teams):
            return totals
        each = {seat: n for team, n in zip(self.teams, totals, strict=True) for seat in team}
        return tuple(each[seat] for seat in sorted(each))

    def goal_under(self, rules: Mapping[str, Any]) -> Goal:
        """The goal of a match under these house rules, which may change its target and reach."""
        goal = replace(self.goal, target=rules.get("target", self.goal.target))
        return replace(goal, reach=self.reach(rules)) if self.reach else goal

    def _rule(self, text: str) -> tuple[str, Any]:
        """Parse NAME=VALUE as a house rule and its value. The `ValueError` gives the choices."""
        name, _equals, given = plain(text).partition("=")
        name = name.strip().replace("-", "_")
        if not self.house_rules:
            raise ValueError(_("{game} has no house rules", game=self.title))
        if (option := self.house_rules.get(name)) is None:
            raise ValueError(not_one_of(_("the name of a rule"), name, self.house_rules))
        if (value := option.read(given)) is None:
            raise ValueError(not_one_of(name, given, option.spellings()))
        return name, value

    @cached_property
    def _house_type(self) -> Any:
        return get_type_hints(self.rules.view.type_of_terms())["house"]

    def narrator_of_one_hand(self, view: V, style: Style) -> Narrator[V]:
        """A narrator for a view that is part of no game, as if it were a quick hand."""
        standing = Standing(Mode.QUICK, self.goal, (0,) * view.board.seats, teams=self.teams)
        return self.narrator(view, standing, style)

    def help(self, house: Any) -> tuple[Section, ...]:
        """The game's help page: card basics, how to play, its glossary and common questions."""
        words = sorted(term.entry for term in self.glossary_under(house) if term not in BASICS)
        return (
            section(_("If you are new to cards"), *(term.meaning() for term in BASICS)),
            *self.how_to_play(house),
            section(_("Words"), *words),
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
                _("So are the positions that are kept for Practice."),
                _("So are your friends, each with a secret for meeting, and an open table's chat."),
                _("So are the name, settings and hands of each guest who has come by a phone."),
                _("The game keeps a backup of your games and your settings beside them."),
                _("All of it is stored on this machine. Playing alone never uses the network."),
                _("Reset, in the Record, erases it. Exports and bug reports are kept."),
            ),
        )


def not_one_of(name: str, given: object, values: Iterable[object]) -> str:
    """The error text for a value that is not allowed, which lists those that are."""
    return _(
        "{name} cannot be {given!r}; choose from {values}",
        name=name,
        given=given,
        values=commas(map(str, values)),
    )


def every_sound(games: Iterable[Game[Any]]) -> tuple[SoundName, ...]:
    """The shared sound cues, followed by each of these games' own."""
    return (*Sound, *(sound for game in games for sound in game.sounds))
