"""The guard against a move that the player did not mean to make."""

from dataclasses import dataclass
from math import inf

from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press

TAPPING = 3.0
"""How many seconds after an idle Enter another one may be part of the same run of taps."""


@dataclass
class Guard:
    """Tells a key that was meant for a move from one that was meant for what came before."""

    settle: float
    """How many seconds after the game moves the focus a key is taken for a stray one."""
    _moved_at: float = -inf
    _named: str | None = None
    _continuing_until: float = -inf
    offered: str = ""
    """The number that the key before this one asked about. Enter confirms it."""
    offering: str = ""
    """The same, for this key."""
    _unchosen: str = ""
    """The option that a hint has put focus on. The first Enter there only asks."""

    def note(self, press: Press, focus: str) -> None:
        """Note a key, and forget any confirmation that it breaks off.

        Call this for every key, before acting on it.
        """
        if focus != self._unchosen:
            self._unchosen = ""
        self.offered, self.offering = self.offering, ""
        if not press.again:
            self._continuing_until = -inf
        if not press.again or press.key != self._named:
            self._named = None

    def game_moved_focus(self, now: float, unchosen: str = "") -> None:
        """Note that the game has moved the focus, so that the next key may be a stray.

        `unchosen` is the option that a hint has put it on, if any.
        """
        self._moved_at, self._unchosen = now, unchosen
        self._named, self.offering = None, ""

    def may_be_stray(self, press: Press) -> bool:
        """Whether this is the first Enter on an option that a hint has put focus on."""
        unchosen, self._unchosen = self._unchosen, ""
        return bool(unchosen) and press.command is Command.ACTIVATE

    def too_soon(self, now: float, your_turn: bool) -> bool:
        """Whether a key has come too soon after the game moved the focus to be meant for it.

        On your turn a press that is too soon starts the wait over, so drumming never plays.
        """
        soon = now < self._moved_at + self.settle
        if soon and your_turn:
            self._moved_at = now
        return soon

    def continued_with_enter(self, now: float, is_idle: bool) -> None:
        """Note that Enter was pressed on Continue, so more taps must not play a card.

        The press is idle while a friend thinks, and there is nothing for it to bring.
        """
        self._continuing_until = now + TAPPING if is_idle else inf

    def still_continuing(self, press: Press, now: float) -> bool:
        """Whether this Enter is one more in a run that began on Continue.

        Someone tapping Enter through the others' plays would tap straight through their own.
        """
        if tapping := now < self._continuing_until and press.command is Command.ACTIVATE:
            self._continuing_until = max(self._continuing_until, now + TAPPING)
        return tapping

    def confirmed(self, press: Press) -> bool:
        """Whether this press is the second, which confirms a move.

        A key names its move on the first press, and makes it on the second.
        """
        second, self._named = self._named is not None, None
        if not second:
            self._named = press.key
        return second
