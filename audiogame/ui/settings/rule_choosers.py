"""The choosers that change a game's house rules."""

from collections.abc import Callable, Mapping
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.message import Line
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.ui.listener import Listener
from audiogame.ui.options import Chooser


class RuleChooser(Chooser, frozen=True, kw_only=True):
    """The chooser that changes one house rule of a game."""

    game: Game[Any]
    note: Callable[[], Line]
    """What else to say, once the rule has changed."""

    @property
    def unavailable(self) -> str:
        """Why the rule cannot be changed now, such as another rule that it needs. Else empty."""
        if self.option.only_with and not self.option.fits(self.values):
            name, value = self.option.only_with
            other = self.game.house_rules[name]
            return _("it needs {rule}: {value}", rule=other.label(), value=other.word(value))
        return super().unavailable

    def _changes(self, value: Any) -> Mapping[str, Any]:
        return {self.name: value}

    def _keep(self, value: Any) -> Line:
        self.values.update(self._changes(value))
        self.values.update(self.game.rules_of(self.game.house(self.values)))
        return self.note()


class HouseChooser(RuleChooser, frozen=True, kw_only=True):
    """The chooser of a named house, which sets every rule at once."""

    own_rules: dict[str, Any]
    """The player's own rules, from before a named house took their place."""

    @property
    def value(self) -> str:
        """The name of the house that the current rules match. Empty for the player's own."""
        return self.game.house_named(self.values)

    @property
    def order(self) -> list[Any]:
        """The houses to step through.

        The player's own rules stay among the houses, so one press too many loses nothing.
        """
        houses = list(self.game.houses)
        return [*houses, ""] if self.own_rules else houses

    def _keep(self, value: str) -> Line:
        if not self.value:
            self.own_rules.update(self.values)
        return super()._keep(value)

    def _changes(self, value: str) -> Mapping[str, Any]:
        """The rules that a house sets. The table keeps its size, unless the house names one."""
        if not value:
            return self.own_rules
        named = self.game.named_houses.get(value)
        rules = self.game.houses[value].rules.items()
        return {k: v for k, v in rules if k != "players" or (named and k in named.rules)}


def game_options(
    listener: Listener, game: Game[Any], note: Callable[[], Line] = Line
) -> list[Chooser]:
    """The choosers for a game's house and each of its rules, in the player's settings."""
    values = listener.settings.games.setdefault(game.name, {})
    values.update(listener.settings.of_game(game))
    return rule_choosers(listener, game, values, listener.own_rules.setdefault(game.name, {}), note)


def rule_choosers(
    listener: Listener,
    game: Game[Any],
    values: dict[str, Any],
    own_rules: dict[str, Any],
    note: Callable[[], Line] = Line,
) -> list[Chooser]:
    """The choosers for a game's house and each of its rules, which they keep in `values`."""
    words = {name: house.label for name, house in game.houses.items()}
    about = Phrase("It sets every house rule at once.")
    house = Option(Phrase("House"), words | {"": Phrase("your own")}, about=about)
    rules: list[Chooser] = [
        RuleChooser(listener, name, option, values, game=game, note=note)
        for name, option in game.options.items()
    ]
    if len(words) == 1:
        return rules
    every = HouseChooser(
        listener, "house", house, values, game=game, note=note, own_rules=own_rules
    )
    return [every, *rules]
