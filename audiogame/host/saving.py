"""Writes a sitting to the store, and keeps the record."""

from collections.abc import Iterator, Mapping

from audiogame.ai.levels import Level
from audiogame.engine.events import Scored
from audiogame.engine.records import HandRecord
from audiogame.engine.standing import Mode
from audiogame.host import tallies
from audiogame.host.host import Sitting
from audiogame.host.setup import YOU
from audiogame.narration.scores import daily_result
from audiogame.storage.store import SavedGame, Store


class Keeper:
    """Only `recall` and the hands read the store, so a file that is locked spoils no move."""

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self._store = store
        self._sitting = sitting
        self._setup = sitting.setup
        self._daily_scores: list[int | None] = []
        self._had_stand_in = False

    def recall(self) -> None:
        """What the end of a resumed game will need of its earlier hands."""
        setup = self._setup
        if setup.mode is Mode.DAILY:
            self._daily_scores = list(map(_your_score, self.hands()))
        self._had_stand_in = setup.level is Level.EXPERT and self._store.had_stand_in(setup.id)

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

    def count_hands(self) -> int:
        return self._store.count_hands(self._setup.id)

    def hands(self) -> Iterator[HandRecord]:
        return self._store.hands(self._setup.id)

    def latest_hands(self, count: int, skip: int = 0) -> list[HandRecord]:
        """Oldest first."""
        return self._store.latest_hands(count, skip, self._setup.id)[::-1]

    def daily_result(self) -> str:
        setup, standing = self._setup, self._sitting.standing
        scores = self._daily_scores
        return daily_result(setup.game.title, setup.key, standing, scores, setup.practice)

    def _record(self, scored: Scored) -> None:
        setup, standing = self._setup, self._sitting.standing
        record = self._sitting.record()
        self._store.add_hand(setup.id, record, listed=not setup.practice)
        self._daily_scores += [scored.score[YOU]] * (setup.mode is Mode.DAILY)
        if self._sitting.stand_ins:
            self._had_stand_in = True
        else:
            self._count(tallies.of_hand(setup.game, record))
        if standing.winners and setup.mode is Mode.MATCH:
            self._count_match(standing.winners)
        elif standing.winners and not setup.practice:
            self._store.add_daily(setup.game.name, setup.key, self.daily_result())

    def _count_match(self, winners: tuple[int, ...]) -> None:
        if not self._had_stand_in:
            self._count({"matches": 1, "matches_won": YOU in winners})

    def _count(self, more: Mapping[str, int]) -> None:
        setup = self._setup
        if not setup.seeded and not setup.practice:
            self._store.add_tallies(setup.game.name, setup.level, more)


def _your_score(record: HandRecord) -> int | None:
    match record:
        case {"score": [int(yours), *_others]}:
            return yours
    return None
