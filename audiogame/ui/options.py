"""A setting that is changed by ear, from a menu or by a function key."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.message import Line, Message, Sound, of_focus, reply, say, sound
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _, commas, sentence
from audiogame.storage.settings import SETTINGS
from audiogame.ui.context import Context
from audiogame.ui.controls import Choice, Toggle
from audiogame.ui.screen import refuse


@dataclass(frozen=True)
class Chooser:
    """An option, and where its value is kept."""

    context: Context
    name: str
    option: Option
    values: dict[str, Any]
    offered: Collection[Any] = ()
    """Where only some of its values can be had."""
    fixed: str = ""
    """Why it cannot be changed here."""

    @property
    def value(self) -> Any:
        return self.values[self.name]

    @property
    def unavailable(self) -> str:
        devices = self.context.devices
        if self.option.needs == "own voice" and not devices.owns_rate:
            if devices.voice in ("reader", "native"):
                return _("your screen reader sets the rate and volume")
            return _("no voice is on")
        return devices.sound_trouble if self.option.needs == "sound" else self.fixed

    def control(self) -> Choice:
        value, label, why = self.value, self.option.label(), self.unavailable
        about = self.option.about() if self.option.about else ""
        choice = Choice(
            id=self.name, label=label, value=self.option.word(value), unavailable=why, about=about
        )
        return Toggle(**vars(choice), on=value) if isinstance(value, bool) else choice

    def step(self, step: int, wrap: bool = False) -> Message:
        order, value = self._order, self.value
        index = order.index(value) + step if value in order else 0
        stops = self.option.scale and not wrap and not self.unavailable
        if stops and index not in range(len(order)):
            return reply(sound(Sound.EDGE), self._said(value))
        return self._set(order[index % len(order)])

    def set_by_word(self, word: str) -> Message:
        """The value as the settings file has it, as it is said, or its first word."""
        said = self.option.word
        for spell in (str, said, lambda value: said(value).split()[0]):
            fits = [value for value in self._order if spell(value).casefold() == word]
            if len(fits) == 1:
                return self._set(fits[0])
        return refuse(say(_("Choose from: {values}.", values=commas(map(said, self._order)))))

    @property
    def _order(self) -> list[Any]:
        return list(self.offered or self.option.words)

    def _set(self, value: Any) -> Message:
        if why := self.unavailable:
            return refuse(say(sentence(why.removesuffix("."))))
        note = self._keep(value)
        option, brief = self.option, self.context.settings.verbosity.terse
        example = say(
            option.examples[value]() if value in option.examples and not brief else "", ""
        )
        cue = sound(option.cue) if option.cue else Line()
        return reply(cue, of_focus(self._said(value)), example, note)

    def _keep(self, value: Any) -> Line:
        """Whatever else the player should know of the change."""
        self.values[self.name] = value
        return Line()

    def _said(self, value: object) -> Line:
        word = self.option.word(value)
        if self.option.scale:
            return say(_("{label} {value}.", label=self.option.label(), value=word))
        return say(sentence(word))


@dataclass(frozen=True, kw_only=True)
class RuleChooser(Chooser):
    game: Game[Any]

    @property
    def unavailable(self) -> str:
        if self.option.only_with and not self.option.fits(self.values):
            name, value = self.option.only_with
            other = self.game.house_rules[name]
            return _("it needs {rule}: {value}", rule=other.label(), value=other.word(value))
        return super().unavailable

    def _changes(self, value: Any) -> Mapping[str, Any]:
        return {self.name: value}

    def _keep(self, value: Any) -> Line:
        game, before = self.game, dict(self.values)
        self.values.update(self._changes(value))
        self.values.update(game.rules_of(game.house(self.values)))
        changed = [
            rule for name, rule in game.house_rules.items() if self.values[name] != before[name]
        ]
        matches = self.context.unfinished.of(game, Mode.MATCH)
        if any(rule.lasts for rule in changed) and not all(each.saved.over for each in matches):
            words = Phrase("A game under way keeps its scoring, so that waits for the next one.")
            if not all(rule.lasts for rule in changed):
                words = Phrase(
                    "A game under way keeps its scoring. The other rules start with its next hand."
                )
            return say(words(), "")
        return Line()


class HouseChooser(RuleChooser):
    """It sets every rule at once. Its value is worked out from them."""

    @property
    def value(self) -> str:
        return self.game.house_named(self.values)

    @property
    def _order(self) -> list[Any]:
        """The player's own rules stay among the houses, so one press too many loses nothing."""
        has_own = self.game.name in self.context.own_rules
        return [*self.game.houses, *[""] * has_own]

    def _keep(self, value: str) -> Line:
        if not self.value:
            self.context.own_rules[self.game.name] = dict(self.values)
        return super()._keep(value)

    def _changes(self, value: str) -> Mapping[str, Any]:
        """The table keeps its size, unless the house names one."""
        if not value:
            return self.context.own_rules[self.game.name]
        named = self.game.named_houses.get(value)
        rules = self.game.houses[value].rules.items()
        return {k: v for k, v in rules if k != "players" or (named and k in named.rules)}


def setting(context: Context, name: str) -> Chooser:
    chooser = Chooser(context, name, SETTINGS[name], vars(context.settings))
    return replace(chooser, offered=context.devices.voices) if name == "voice" else chooser


def game_options(context: Context, game: Game[Any]) -> list[Chooser]:
    values = context.settings.games.setdefault(game.name, {})
    values.update(context.settings.of_game(game))
    words = {name: house.label for name, house in game.houses.items()}
    about = Phrase("It sets every house rule at once.")
    house = Option(Phrase("House"), words | {"": Phrase("your own")}, about=about)
    rules = game.options.items()
    return [
        *[HouseChooser(context, "house", house, values, game=game)] * (len(words) > 1),
        *(RuleChooser(context, name, option, values, game=game) for name, option in rules),
    ]
