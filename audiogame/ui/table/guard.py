"""No card is ever played by accident."""

from dataclasses import dataclass

from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press

SETTLE = 0.4
"""Seconds. A key pressed this soon after the game moved focus was meant for what was there."""


@dataclass
class Guard:
    _moved_at: float = -SETTLE
    _named: str | None = None
    _continuing: bool = False

    def note(self, press: Press) -> None:
        """Call this for every key, before acting on it."""
        if not press.again:
            self._continuing = False
        if not press.again or press.key != self._named:
            self._named = None

    def game_moved_focus(self, now: float) -> None:
        self._moved_at = now
        self._named = None

    def too_soon(self, now: float, your_turn: bool) -> bool:
        """On your turn a press that is too soon starts the wait over, so drumming never plays."""
        soon = now < self._moved_at + SETTLE
        if soon and your_turn:
            self._moved_at = now
        return soon

    def continued_with_enter(self) -> None:
        self._continuing = True

    def still_continuing(self, press: Press) -> bool:
        """Someone tapping Enter through the others' plays would tap straight through their own."""
        return self._continuing and press.command is Command.ACTIVATE

    def confirmed(self, press: Press) -> bool:
        """A key names its move on the first press, and makes it on the second."""
        second, self._named = self._named is not None, None
        if not second:
            self._named = press.key
        return second
