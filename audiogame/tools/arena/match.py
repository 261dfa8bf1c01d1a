"""Duplicate play: every deal is played once with the bot in each seat, so that luck cancels."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any, Self

from audiogame.engine.deals import DealKey
from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.engine.rules import Bot, Rules
from audiogame.engine.standing import Goal
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, Notation, finished
from audiogame.narration.words import _
from audiogame.tools.arena import ArenaError
from audiogame.tools.arena.entrants import Entrant

MOST_REDEALS = 200


@dataclass(frozen=True)
class HandResult:
    """The result of one arena hand, from the side of the bot that is being measured."""

    advantage: float
    """How much better it scored than the mean of the other sides."""
    bot_seconds: list[float]
    """How long each of its moves took."""
    other_seconds: list[float]
    """How long each move of the other seats took."""
    record: HandRecord


DealResult = tuple[HandResult, ...]
"""The results of one deal, which is played once with the measured bot on each side."""


@dataclass(frozen=True, kw_only=True)
class Match:
    """The terms of an arena match: the game, its rules, the two bots and the deals to play.

    It is sent to each job, so it holds only those parts of a game that can be pickled.
    """

    game: str
    rules: Rules[Any, Any, Any]
    notation: Notation[Any, Any]
    goal: Goal
    sides: tuple[tuple[Seat, ...], ...]
    """The seats of each side: the partnerships, or else each seat alone."""
    house: Any
    bot: Entrant
    """The bot that is being measured."""
    against: Entrant
    """The bot in every other seat."""
    seeds: tuple[str, ...]
    deals_per_seed: int

    @classmethod
    def of(cls, game: Game[Any], rules: Mapping[str, Any], **terms: Any) -> Self:
        """Make a match of this game and these house rules. `terms` gives bots and deals."""
        house = game.house(rules)
        sides = game.teams or tuple((seat,) for seat in range(house.players))
        parts: dict[str, Any] = {"rules": game.rules, "notation": game.notation, "goal": game.goal}
        return cls(game=game.name, house=house, sides=sides, **parts, **terms)

    @property
    def deals(self) -> int:
        """How many deals the match has, over all its seeds."""
        return len(self.seeds) * self.deals_per_seed

    def deal_keys(self) -> Iterator[DealKey]:
        """Yield the key that determines the cards of each deal, in the match's order."""
        for seed in self.seeds:
            for number in range(1, self.deals_per_seed + 1):
                yield DealKey(self.game, seed, number)

    def play(self, key: DealKey, bot: Bot[Any], against: Bot[Any]) -> DealResult:
        """Play one deal once for each side, with `bot` there and `against` in other seats."""
        return tuple(self._hand(key, side, bot, against) for side in self.sides)

    def _hand(
        self, first: DealKey, side: tuple[Seat, ...], bot: Bot[Any], against: Bot[Any]
    ) -> HandResult:
        """Play one hand with `bot` on this side.

        A hand that is thrown in is dealt again by the next dealer, as at the table.
        """
        seconds: dict[bool, list[float]] = {True: [], False: []}
        ended = None
        for redeals in range(MOST_REDEALS):
            key = _redealt(first, redeals)
            terms = self.rules.terms(self.house, key.hand, ended)
            position = Position.start(self.rules, terms, self.rules.deal(terms, key))
            while turn := position.turn:
                view, is_bot = position.views[turn.seat], turn.seat in side
                rng, began = Random(key.seed(view.prompt.number)), perf_counter()
                choice = (bot if is_bot else against)(view, rng)
                seconds[is_bot].append(perf_counter() - began)
                position = position.after(choice)
            if isinstance(ended := position.ended, Scored):
                fields = self.notation.write(terms, position.deal, position.moves)
                origin = {"seed": key.key, "number": key.hand, "bot_seat": side[0]}
                record = finished(self.game, fields, ended) | origin
                return HandResult(
                    self._advantage(ended.score, side), seconds[True], seconds[False], record
                )
        raise ArenaError(_("{count} hands in a row were thrown in", count=MOST_REDEALS))

    def _advantage(self, score: tuple[int, ...], side: tuple[Seat, ...]) -> float:
        lead = score[side[0]] - fmean(score[other[0]] for other in self.sides if other != side)
        return -lead if self.goal.low_wins else lead


def _redealt(key: DealKey, redeals: int) -> DealKey:
    """The key for a deal after it has been thrown in this many times.

    The seed's next hand is another deal of the match, so a redeal needs a key of its own.
    """
    if not redeals:
        return key
    return replace(key, key=f"{key.key} redeal {key.hand}", hand=key.hand + redeals)
