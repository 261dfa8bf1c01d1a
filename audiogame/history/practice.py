"""Positions that are kept for Practice, and the day on which each is next due."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.games.records import Script
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store
from audiogame.table.host import Host
from audiogame.table.migration import DAMAGE, position_of

GAPS = (1, 3, 7, 21)
"""Days until it comes back: after a miss, and after each right answer in a row. Then it goes."""
LEARNED = "learned"
"""Stored in place of a position that has gone, so that another review does not bring it back."""
ROUND = 10
"""The most positions in one round of Practice."""

Totals = tuple[int, ...]


class KeptPosition(msgspec.Struct, frozen=True):
    """A decision from a past hand that is kept for Practice, with the day it is next due."""

    opening: dict[str, Any]
    moves: tuple[tuple[Seat, Choice], ...]
    """The hand's moves, up to the decision."""
    seat: Seat
    due: date
    cost: float = 0.0
    known: int = 0
    """Right answers in a row."""
    tried: bool = False
    totals: tuple[int, ...] = ()
    """The game score before the hand. Empty for a quick hand, and where it was not kept."""

    @property
    def place(self) -> int:
        """The number that this position is stored under: a hash of its deal, moves and seat.

        It is the same for the same position, so that none is kept twice.
        """
        text = msgspec.json.encode((self.opening.get("deal"), self.moves, self.seat))
        return int.from_bytes(sha256(text).digest()[:7])


class _Seats(msgspec.Struct, frozen=True):
    deal: list[msgspec.Raw]


class _Summary(msgspec.Struct, frozen=True):
    """A few fields of a `KeptPosition`. They are far quicker to read than all of it."""

    opening: _Seats
    seat: Seat
    due: date
    cost: float = 0.0
    tried: bool = False


class _Outline(NamedTuple):
    """As much of a position as it takes to choose a round."""

    urgency: tuple[bool, float]
    """Lower comes sooner: those that have been tried, and then the costliest."""
    table: tuple[Seat, int]
    due: date


_SUMMARY = msgspec.json.Decoder(_Summary)


def _outline(note: str) -> _Outline | None:
    with suppress(msgspec.DecodeError, TypeError, RecursionError):
        kept = _SUMMARY.decode(note)
        urgency = not kept.tried, -(kept.cost or float("inf"))
        return _Outline(urgency, (kept.seat, len(kept.opening.deal)), kept.due)
    return None


class Practice:
    """One game's stored Practice positions, and the schedule on which they come back.

    Keeping a position reads nothing, so it never waits for the file.
    """

    def __init__(self, store: Store, game: Game[Any], today: date) -> None:
        self.game = game
        self._store, self._today, self._owner = store, today, f"practice {game.name}"

    def keep(self, script: Script, seat: Seat, cost: float = 0.0, totals: Totals = ()) -> None:
        """Add a position, for the store's next commit. The script stops where that seat is to move.

        One that was kept before stays on its schedule, and one that has been learned stays away.
        """
        kept = self._new(script, seat, cost, totals)
        self._store.notes.add(self._owner, kept.place, msgspec.json.encode(kept).decode())

    def restore(self, script: Script, seat: Seat, cost: float = 0.0, totals: Totals = ()) -> None:
        """Add a position as `keep` does, even in place of one that is retired or damaged."""
        new = self._new(script, seat)
        note = self._note(new.place)
        if note is not None and not ((old := _read(new.place, note)) and self._script(old)):
            self._drop(new)
        self.keep(script, seat, cost, totals)

    def keep_as_it_stands(self, host: Host) -> None:
        """Keep a solo game's position at once, even if it was learned before."""
        self.restore(host.script(), host.setup.seat, totals=host.standing_before.totals)
        self._store.commit()

    def is_learned(self, script: Script, seat: Seat) -> bool:
        """Whether a position has been retired as learned. False while the file cannot be read."""
        return self._note(self._new(script, seat).place) == LEARNED

    def days(self) -> list[date]:
        """The day on which each kept position is due."""
        return [outline.due for outline in self._outlines().values()]

    def next_round(self) -> list[tuple[KeptPosition, Script]]:
        """The next round's positions: a few that are due, all of one seat and table size.

        Any that it meets which the rules do not allow is dropped.
        """
        chosen: list[tuple[KeptPosition, Script]] = []
        its_table = None
        due = [(o.urgency, n, o.table) for n, o in self._outlines().items() if o.due <= self._today]
        for _urgency, place, table in sorted(due):
            if its_table not in (None, table):
                continue
            note = self._store.notes.read(self._owner, place, place).get(place, "")
            if (kept := _read(place, note)) and (script := self._script(kept)):
                chosen.append((kept, script))
                its_table = table
            else:
                self._store.notes.drop(self._owner, place, place)
            if len(chosen) == ROUND:
                break
        self._store.commit()
        return chosen

    def answered(self, kept: KeptPosition, right: bool) -> int:
        """Record a right or wrong answer, and return the days until the position comes back.

        Returns 0 once it is learned.
        """
        known = max(0, kept.known) + 1 if right else 0
        days = GAPS[known] if known < len(GAPS) else 0
        if days:
            due = date.fromordinal(self._today.toordinal() + days)
            self._write(msgspec.structs.replace(kept, due=due, known=known, tried=True))
        else:
            self._store.notes.keep(self._owner, kept.place, LEARNED)
        self._store.commit()
        return days

    def _outlines(self) -> dict[int, _Outline]:
        outlines = self._store.notes.outlines(self._owner, _outline)
        return {place: outline for place, outline in outlines.items() if outline}

    def _script(self, kept: KeptPosition) -> Script | None:
        with suppress(*DAMAGE):
            script = self.game.notation.read(self.game.rules.view, kept.opening)
            prompt = position_of(self.game, kept.opening, kept.moves).views[kept.seat].prompt
            has_its_score = len(kept.totals) in (0, script.terms.players)
            if prompt and not prompt.forced and kept.seat >= 0 and has_its_score:
                return Script(script.terms, script.deal, kept.moves)
        return None

    def _note(self, place: int) -> str | None:
        with suppress(UnusableError):
            return self._store.notes.read(self._owner, place, place).get(place)
        return None

    def _new(
        self, script: Script, seat: Seat, cost: float = 0.0, totals: Totals = ()
    ) -> KeptPosition:
        opening = self.game.notation.write(script.terms, script.deal, ())
        moves = tuple((mover, (*map(str, choice),)) for mover, choice in script.moves)
        return KeptPosition(opening, moves, seat, self._today, round(cost, 2), totals=totals)

    def _write(self, kept: KeptPosition) -> None:
        self._store.notes.keep(self._owner, kept.place, msgspec.json.encode(kept).decode())

    def _drop(self, kept: KeptPosition) -> None:
        self._store.notes.drop(self._owner, kept.place, kept.place)


def _read(place: int, note: str) -> KeptPosition | None:
    """Decode a stored position. None if the note is damaged, or stands for a retired one."""
    with suppress(msgspec.DecodeError, TypeError, RecursionError):
        kept = msgspec.json.decode(note, type=KeptPosition)
        return kept if kept.place == place else None
    return None
