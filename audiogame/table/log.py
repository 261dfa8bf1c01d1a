"""What a listener has heard of a game, and where they had got to. It is saved a hand at a time."""

from contextlib import suppress

import msgspec

from audiogame.engine import wire
from audiogame.engine.cards import Card
from audiogame.narration.message import Line
from audiogame.storage.store import Store

HANDS_KEPT = 500
"""A running game may go on for years."""
HANDS_KEPT_AMONG_FRIENDS = 20
"""How many hands of a log stay in memory, where one computer may serve several listeners."""


class _Page(msgspec.Struct, omit_defaults=True):
    lines: list[tuple[str, str]]
    marks: list[str] = []
    step: int = 0


class Log:
    """The lines that a listener has heard in a game, with their marked cards and lesson step.

    The lines are kept only to be read again. Nothing is ever worked out from them.
    """

    def __init__(self, store: Store, game_id: str, with_friends: bool = False) -> None:
        self.lines: list[Line] = []
        """Oldest first, without cues."""
        self.marks: list[Card] = []
        """The cards that are marked toward the move that is due."""
        self.step = 0
        """The step that a lesson has reached."""
        self._store, self._game_id = store, game_id
        self._page, self._hands_kept = 0, HANDS_KEPT_AMONG_FRIENDS if with_friends else HANDS_KEPT
        self._starts = [0]
        """Where each page begins among the lines."""
        self._kept: object = None

    @property
    def of_hand(self) -> list[Line]:
        """The lines that have been heard since the latest deal."""
        return self.lines[self._starts[-1] :]

    def turn_page(self) -> None:
        """Store the log of the last hand, and start a new page for the hand just dealt."""
        self.keep()
        self._page += 1
        starts = [*self._starts, len(self.lines)][-self._hands_kept :]
        del self.lines[: starts[0]]
        self._starts = [start - starts[0] for start in starts]
        if self._page > HANDS_KEPT:
            self._store.notes.drop(self._game_id, 0, self._page - HANDS_KEPT)

    def keep(self) -> bool:
        """Store this hand's log for the store's next commit. Returns whether anything was new."""
        now = len(self.lines), self.lines[-1:], tuple(self.marks), self.step
        if not self.lines or now == self._kept:
            return False
        lines = [(line.speech, line.braille) for line in self.of_hand]
        page = _Page(lines, [*map(str, self.marks)], self.step)
        self._store.notes.keep(self._game_id, self._page, wire.encode(page).decode())
        self._kept = now
        return True

    def recall(self) -> bool:
        """Load the saved log, and return whether its latest page was there and whole.

        A damaged page is passed over.
        """
        whole = False
        for place, text in self._store.notes.read(self._game_id).items():
            whole, self._page = False, place
            self._starts.append(len(self.lines))
            with suppress(ValueError, TypeError, msgspec.DecodeError):
                page = msgspec.json.decode(text, type=_Page)
                self.marks[:], self.step = map(Card, page.marks), page.step
                self.lines += [Line(*line) for line in page.lines]
                whole = True
        return whole
