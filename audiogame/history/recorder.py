"""What a game's finished hands add to the player's history."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any

from audiogame.ai.search import Level
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord
from audiogame.history import company, dailies, tallies
from audiogame.history.progress import CostBook
from audiogame.narration.message import Line
from audiogame.narration.scores import daily_ending
from audiogame.narration.words import _
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store
from audiogame.table.setup import Setup


class GameRecorder:
    """Adds one game's hands to the Record, the dailies and the hands that are to be judged.

    It is the `Recorder` that a table's `Saver` calls. A seeded or practice game adds nothing.
    """

    def __init__(
        self, store: Store, costs: CostBook, setup: Setup, today: Callable[[], date]
    ) -> None:
        self._store, self._costs, self._setup, self._today = store, costs, setup, today
        self._counts = not (setup.seeded or setup.practice)
        self._daily_scores: list[int | None] = []
        self._had_stand_in = False

    def recall(self) -> None:
        """Read what the end of a resumed game will need of its earlier hands."""
        setup, store = self._setup, self._store
        if setup.mode is Mode.DAILY:
            self._daily_scores = [_score(record, setup.seat) for record in store.hands(setup.id)]
        self._had_stand_in = setup.level is Level.EXPERT and store.has_field(setup.id, "stand_ins")

    def add_hand(self, record: HandRecord, friends: Mapping[Seat, str]) -> None:
        """Count a hand, and the match or the daily deal that it ends."""
        setup = self._setup
        if self._counts and not tallies.was_played_for(record):
            self._costs.add(setup.game, record)
        self._count_hand(record, friends, sign=1)
        if setup.mode is Mode.DAILY:
            self._daily_scores.append(record["score"][setup.seat])
            if (standing := setup.standing_after(record)).winners and not setup.practice:
                dailies.keep(self._store, setup, self._day(standing))

    def withdraw_hand(self, record: HandRecord, friends: Mapping[Seat, str]) -> None:
        """Take out of the Record what `add_hand` put in for this hand."""
        self._count_hand(record, friends, sign=-1)

    def end_game(self, standing: Standing) -> None:
        """Count a running game as a match, now that the player has ended it."""
        if standing.open_ended and standing.hands_scored:
            self._count_match(standing.goal.leaders(standing.totals))

    def daily_ending(self, standing: Standing) -> Line:
        """What is said as a daily deal ends. It has no streak while the file cannot be read."""
        setup, streak = self._setup, 0
        with suppress(UnusableError):
            streak = self._store.streak(setup.game.name, self._today())
        return daily_ending(standing.totals[setup.seat], self._par, setup.goal.low_wins, streak)

    def daily_result(self, standing: Standing) -> str:
        """The line to share of a finished daily deal."""
        line = dailies.in_words(self._setup.game, self._setup.key, self._day(standing))
        return _("{result} Not my first try.", result=line) if self._setup.practice else line

    @cached_property
    def _par(self) -> int:
        return dailies.par(self._setup)

    def _day(self, standing: Standing) -> dailies.Day:
        seat, hands = self._setup.seat, tuple(self._daily_scores)
        score, place = standing.totals[seat], standing.place(seat)
        return dailies.Day(score, place, len(standing.sides), hands, self._par)

    def _count_hand(self, record: HandRecord, friends: Mapping[Seat, str], sign: int) -> None:
        setup = self._setup
        self._had_stand_in |= tallies.had_weaker_bots(record)
        if not (tallies.had_weaker_bots(record) or tallies.was_played_for(record)):
            self._count(tallies.of_hand(setup.game, record), record["rules"], sign)
            if self._counts and setup.with_friends:
                company.count(self._store, setup.game, record, friends, sign)
        if setup.mode is Mode.MATCH and (winners := setup.standing_after(record).winners):
            self._count_match(winners, sign)

    def _count_match(self, winners: tuple[Seat, ...], sign: int = 1) -> None:
        if not self._had_stand_in:
            won = self._setup.seat in winners
            self._count({"matches": 1, "matches_won": won}, self._setup.rules, sign)

    def _count(self, more: Mapping[str, int], rules: Mapping[str, Any], sign: int) -> None:
        if self._counts:
            game, signed = self._setup.game, {name: sign * n for name, n in more.items()}
            heading = tallies.heading(game, self._setup.against, rules)
            self._store.add_tallies(game.name, heading, signed)


def _score(record: HandRecord, seat: Seat) -> int | None:
    match record:
        case {"score": [*score]} if score[seat:] and isinstance(score[seat], int):
            return int(score[seat])
    return None
