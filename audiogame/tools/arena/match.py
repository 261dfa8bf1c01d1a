"""Duplicate play: every deal is played once with the bot in each seat, so that luck cancels."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from time import perf_counter
from typing import Any, Self

from audiogame.engine.deals import DealKey
from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.engine.records import HandRecord, Notation, finished
from audiogame.engine.rules import Bot, HouseRules, Rules
from audiogame.engine.standing import Goal
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.narration.words import _
from audiogame.tools.arena.entrants import Entrant
from audiogame.tools.arena.errors import ArenaError

MOST_REDEALS = 200


@dataclass(frozen=True)
class Outcome:
    """One hand, from the bot's side."""

    advantage: float
    """How much better it scored than the mean of the other seats."""
    bot_seconds: list[float]
    """How long each of its moves took."""
    other_seconds: list[float]
    record: HandRecord


Duplicate = tuple[Outcome, ...]
"""One deal, played from each seat in turn."""


@dataclass(frozen=True, kw_only=True)
class Match:
    """It is sent to each job, so it holds only those parts of a game that can be pickled."""

    game: str
    rules: Rules[Any, Any, Any]
    notation: Notation[Any]
    goal: Goal
    house: HouseRules
    bot: Entrant
    against: Entrant
    seeds: tuple[str, ...]
    deals_per_seed: int

    @classmethod
    def of(cls, game: Game[Any], **terms: Any) -> Self:
        return cls(
            game=game.name, rules=game.rules, notation=game.notation, goal=game.goal, **terms
        )

    @property
    def deals(self) -> int:
        return len(self.seeds) * self.deals_per_seed

    def keys(self) -> Iterator[DealKey]:
        for seed in self.seeds:
            for number in range(1, self.deals_per_seed + 1):
                yield DealKey(self.game, seed, number)

    def play(self, keys: Iterable[DealKey]) -> Generator[Duplicate, None, None]:
        seats = range(self.house["players"])
        with self.bot() as bot, self.against() as against:
            for key in keys:
                yield tuple(self._hand(key, seat, bot, against) for seat in seats)

    def _hand(self, first: DealKey, seat: Seat, bot: Bot[Any], against: Bot[Any]) -> Outcome:
        """A hand that is thrown in is dealt again by the next dealer, as at the table."""
        bot_seconds: list[float] = []
        other_seconds: list[float] = []
        for redeals in range(MOST_REDEALS):
            key = _redealt(first, redeals)
            terms = self.rules.terms(self.house, key.hand, redeals > 0)
            deal = self.rules.deal(terms, key)
            position = Position.start(self.rules, terms, deal)
            while turn := position.turn:
                view, rng = position.views[turn.seat], key.rng(len(position.moves))
                mover, seconds = (
                    (bot, bot_seconds) if turn.seat == seat else (against, other_seconds)
                )
                began = perf_counter()
                choice = mover(view, rng)
                seconds.append(perf_counter() - began)
                position = position.after(choice)
            if isinstance(scored := position.ended, Scored):
                fields = self.notation.write(terms, deal, position.moves)
                origin = {"seed": key.key, "number": key.hand, "bot_seat": seat}
                record = finished(self.game, fields, scored) | origin
                advantage = self._advantage(scored.score, seat)
                return Outcome(advantage, bot_seconds, other_seconds, record)
        raise ArenaError(
            _("{count} hands in a row were thrown in: no bot will pick", count=MOST_REDEALS)
        )

    def _advantage(self, score: tuple[int, ...], seat: Seat) -> float:
        lead = score[seat] - fmean(score[:seat] + score[seat + 1 :])
        return -lead if self.goal.low_wins else lead


def _redealt(key: DealKey, redeals: int) -> DealKey:
    """The seed's next hand is another deal of the match, so a redeal needs a key of its own."""
    if not redeals:
        return key
    return replace(key, key=f"{key.key} redeal {key.hand}", hand=key.hand + redeals)
