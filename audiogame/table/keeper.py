"""Writes a sitting to the store, and keeps the record."""

from collections.abc import Mapping

from audiogame.engine.events import Scored
from audiogame.engine.records import Record
from audiogame.engine.standing import Mode
from audiogame.narration.scores import daily_result
from audiogame.storage.store import SavedGame, Store
from audiogame.table.setup import YOU
from audiogame.table.sitting import Sitting


class Keeper:
    def __init__(self, store: Store, sitting: Sitting) -> None:
        self._store = store
        self._sitting = sitting
        self._setup = sitting.setup

    def save(self, scored: Scored | None) -> None:
        """One transaction, with the hand that these moves finished, if they did."""
        setup, sitting = self._setup, self._sitting
        self._store.save(
            SavedGame(
                id=setup.id,
                game=setup.game.name,
                mode=setup.mode,
                level=setup.level,
                key=setup.key,
                seeded=setup.seeded,
                practice=setup.practice,
                over=sitting.standing.over,
                progress=sitting.progress(),
            )
        )
        if scored:
            self._record(scored)
        self._store.commit()

    def unscore(self) -> None:
        """The last card has been taken back. The next save commits this."""
        assert self._setup.practice, "a recorded hand cannot be taken back"
        self._store.drop_last_hand(self._setup.id)

    def end(self) -> None:
        """Forget the game. One that can end no other way counts as a match played."""
        standing = self._sitting.standing
        if standing.open_ended and standing.hands_scored:
            self._count_match(standing.goal.leaders(standing.totals))
        self._store.discard(self._setup.id)
        self._store.commit()

    def hands(self) -> list[Record]:
        return self._store.hands_of(self._setup.id)

    def daily_result(self) -> str:
        scores = [record["score"][YOU] for record in self.hands()]
        setup = self._setup
        standing = self._sitting.standing
        return daily_result(setup.game.title, setup.key, standing, scores, setup.practice)

    def _record(self, scored: Scored) -> None:
        setup, standing = self._setup, self._sitting.standing
        self._store.add_hand(setup.id, self._sitting.record(), listed=not setup.practice)
        hand = {"hands": 1, "points": scored.points[YOU], "score": scored.score[YOU]}
        self._count({**hand, **setup.game.tally(scored, YOU)})
        if standing.winners and setup.mode is Mode.MATCH:
            self._count_match(standing.winners)
        elif standing.winners and not setup.practice:
            self._store.add_daily(setup.game.name, setup.key, self.daily_result())

    def _count_match(self, winners: tuple[int, ...]) -> None:
        self._count({"matches": 1, "matches_won": YOU in winners})

    def _count(self, tallies: Mapping[str, int]) -> None:
        setup = self._setup
        if not setup.seeded and not setup.practice:
            self._store.add_tallies(setup.game.name, setup.level, tallies)
