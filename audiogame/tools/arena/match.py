"""Duplicate play: every deal is played once with the bot in each seat, so that luck cancels."""

from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from audiogame.engine.deals import DealKey
from audiogame.engine.events import Ended, Scored
from audiogame.engine.position import Position
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot, Rules
from audiogame.engine.standing import Goal, Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, Notation, finished
from audiogame.narration.words import _
from audiogame.tools.arena import ArenaError
from audiogame.tools.arena.entrants import Entrant, Expert

MOST_REDEALS = 200
MOST_HANDS = 200
"""A whole match that has not ended after so many hands goes to the side in front."""


class Result(Struct, frozen=True):
    """The result of one hand or whole match, from the side of the bot that is being measured."""

    advantage: float
    """How much better it scored than the mean of the other sides."""
    win: float
    """Its share of the win: 1, or less for a tie, or 0."""
    bot_seconds: list[float]
    """How long each of its moves took."""
    other_seconds: list[float]
    """How long each move of the other seats took."""
    records: list[HandRecord]
    """One for each hand."""


DealResult = tuple[Result, ...]
"""The results of one deal, which is played once with the measured bot on each side."""


class _Timed(Struct, frozen=True):
    """A seat's bot, with how long each of its moves has taken."""

    bot: Bot[Any]
    seconds: list[float]

    def move(self, view: View, rng: Random, standing: Standing) -> Choice:
        bot, began = self.bot, perf_counter()
        if isinstance(bot, Expert) and standing.keeps_score:
            choice = bot(view, rng, standing)
        else:
            choice = bot(view, rng)
        self.seconds.append(perf_counter() - began)
        return choice


class Match(Struct, frozen=True, kw_only=True):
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
    whole: bool = False
    """Whether each deal is the start of a whole match, which is played to its target."""

    @classmethod
    def of(cls, game: Game[Any], rules: Mapping[str, Any], **terms: Any) -> Self:
        """Make a match of this game and these house rules. `terms` gives bots and deals."""
        house = game.house(rules)
        sides = game.teams or tuple((seat,) for seat in range(house.players))
        parts: dict[str, Any] = {"rules": game.rules, "notation": game.notation, "house": house}
        goal = game.goal_under(game.rules_of(house))
        return cls(game=game.name, goal=goal, sides=sides, **parts, **terms)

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
        return tuple(self._from_side(key, side, bot, against) for side in self.sides)

    def _from_side(
        self, first: DealKey, side: tuple[Seat, ...], bot: Bot[Any], against: Bot[Any]
    ) -> Result:
        """Play one hand, or one whole match, with `bot` on this side."""
        mode, seats = Mode.MATCH if self.whole else Mode.QUICK, range(self.house.players)
        standing = Standing(mode, self.goal, (0,) * len(seats), teams=self.sides)
        players = [_Timed(bot if seat in side else against, []) for seat in seats]
        records, ended = list[HandRecord](), None
        while not standing.over and len(records) < MOST_HANDS:
            key = _later(first, "match", len(records))
            ended, record = self._hand(key, players, standing, ended)
            records.append(record | {"bot_seat": side[0]})
            if self.whole:
                records[-1] |= {"match": f"{first.key} {first.hand}", "hand": len(records)}
            standing = standing.after(ended.score)
        leaders = self.goal.leaders(standing.totals)
        return Result(
            self._advantage(standing.totals, side),
            len(set(side) & set(leaders)) / len(leaders),
            [time for seat in side for time in players[seat].seconds],
            [time for seat in seats if seat not in side for time in players[seat].seconds],
            records,
        )

    def _hand(
        self, first: DealKey, players: list[_Timed], standing: Standing, ended: Ended | None
    ) -> tuple[Scored, HandRecord]:
        """Play one hand to its score, after the one that `ended` before it, if any.

        A hand that is thrown in is dealt again by the next dealer, as at the table.
        """
        for redeals in range(MOST_REDEALS):
            key = _later(first, "redeal", redeals)
            terms = self.rules.terms(self.house, key.hand, ended).in_game(standing)
            position = Position.start(self.rules, terms, self.rules.deal(terms, key))
            while turn := position.turn:
                view = position.views[turn.seat]
                rng = Random(key.seed(view.prompt.number))
                position = position.after(players[turn.seat].move(view, rng, standing))
            if isinstance(ended := position.ended, Scored):
                fields = self.notation.write(terms, position.deal, position.moves)
                origin = {"seed": key.key, "number": key.hand}
                return ended, finished(self.game, fields, ended) | origin
        raise ArenaError(_("{count} hands in a row were thrown in", count=MOST_REDEALS))

    def _advantage(self, score: tuple[int, ...], side: tuple[Seat, ...]) -> float:
        lead = score[side[0]] - fmean(score[other[0]] for other in self.sides if other != side)
        return -lead if self.goal.low_wins else lead


def _later(key: DealKey, why: str, deals: int) -> DealKey:
    """The key for the deal so many after this one, in a "match" or after a "redeal".

    The seed's next hand is another of the arena's deals, so a later one needs a key of its own.
    """
    if not deals:
        return key
    return replace(key, key=f"{key.key} {why} {key.hand}", hand=key.hand + deals)
