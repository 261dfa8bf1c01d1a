"""What the host knows of one connection to a guest, from its start until it is lost."""

from dataclasses import dataclass, field
from math import inf

from audiogame.table.remote.hands import HandExchange
from audiogame.table.remote.protocol import LINES_A_SECOND, Mark, RateLimit, Request, Roster

QUIET = 30.0
"""After this many seconds of a turn with no key, the host may let a bot play for a guest."""
WARNING = 10.0
"""How many seconds a guest then has, from their warning, to keep their seat."""


@dataclass
class Meeting:
    """One unbroken connection to a guest: what they have been sent, and how lately they acted."""

    secret: str
    active_at: float
    """When they last pressed a key, or else when their turn came."""
    greeted: bool = False
    was_held: bool = False
    """A bot was playing for them when they came back."""
    roster: Roster | None = None
    sent: Mark | None = None
    """How far their news has been sent. None until they have said what they hold."""
    acknowledged: Mark | None = None
    chat_sent: str = ""
    deferred: Request | None = None
    """What they have asked for while the table was paused."""
    hands: HandExchange | None = None
    was_called_quiet: bool = False
    bot_plays_at: float = inf
    # Twice a guest's own limit, since lines that were sent apart may come together.
    chat_limit: RateLimit = field(default_factory=lambda: RateLimit(2 * LINES_A_SECOND, 1))
    call_limit: RateLimit = field(default_factory=lambda: RateLimit(1, 4))
    """For nudges and for new names, which everyone else has to hear."""
    refusal_limit: RateLimit = field(default_factory=lambda: RateLimit(1, 1))

    def note_activity(self, now: float) -> None:
        """Start the guest's quiet time over, and call off any bot that was about to play."""
        self.active_at, self.was_called_quiet, self.bot_plays_at = now, False, inf

    def is_quiet(self, now: float) -> bool:
        """Whether the guest has kept the table waiting for so long that a bot may play for them."""
        return now >= self.active_at + QUIET
