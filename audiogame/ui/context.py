"""What every screen may consult, and the long jobs that run in short steps between keys."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, Protocol

from audiogame.ai.search import Worker
from audiogame.client.progress import CostBook
from audiogame.games.game import Game
from audiogame.host.unfinished import UnfinishedGames
from audiogame.narration.airtime import Airtime
from audiogame.narration.message import Line
from audiogame.storage.files import Home
from audiogame.storage.settings import Settings
from audiogame.storage.settings_file import SettingsFile
from audiogame.storage.store import Store
from audiogame.storage.voice_names import Installed
from audiogame.ui.commands import Keymap, bindings

if TYPE_CHECKING:
    from audiogame.friends.links import Network
    from audiogame.ui.friends.lobby import Lobby

Job = Generator[None, None, Line]
"""It yields after each step, and returns what to tell the player."""

AT_ONCE = 4
"""Steps. A job that is as short as this is answered like any key."""


class Jobs:
    def __init__(self) -> None:
        self._queue: deque[Job] = deque()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def start(self, job: Job) -> Line:
        """Its last words, if it is done already."""
        for _step in range(AT_ONCE):
            if done := _step_of(job):
                return done
        self._queue.append(job)
        return Line()

    def work(self) -> Line:
        """One step of the oldest job. Its last words, if that ends it."""
        job = self._queue.popleft()
        if not (done := _step_of(job)):
            self._queue.appendleft(job)
        return done

    def close(self) -> None:
        while self._queue:
            self._queue.pop().close()


def _step_of(job: Job) -> Line:
    try:
        next(job)
    except StopIteration as end:
        words: Line = end.value
        return words
    return Line()


@dataclass
class Devices:
    """Kept current by the front end."""

    voice: str = ""
    """The one that is speaking."""
    voices: tuple[str, ...] = ("auto",)
    owns_rate: bool = True
    """False when a screen reader speaks, or nothing does."""
    has_pitch: bool = True
    has_voices: bool = False
    """The synthesiser that is speaking lets the player choose among installed voices."""
    list_voices: Callable[[], None] = lambda: None
    """Asks for `installed`, which comes with a later tick."""
    installed: Installed | None = None
    unusable_voices: frozenset[str] = frozenset()
    speaking: bool | None = False
    """None if the voice cannot tell."""
    sound_trouble: str = ""
    cue_early: Callable[[Line], None] = lambda _answer: None
    """Starts the cues of an answer that is still to be returned, while the opponents move."""
    wake: Callable[[], None] = lambda: None
    """Brings on the next tick. Any thread may call it."""

    @property
    def has_reader(self) -> bool:
        return self.voice in ("reader", "native")


class Desktop(Protocol):
    copy_trouble: str
    """Why the latest copy failed, or what it lacks. It is empty if all went well."""

    def copy(self, text: str) -> bool:
        """Whether it worked."""

    def paste(self) -> str: ...

    def browse(self, url: str) -> Callable[[], bool]:
        """It does not wait. What it returns tells whether the browser has failed to open."""


@dataclass(kw_only=True)
class Context:
    games: tuple[Game[Any], ...]
    home: Home
    settings: Settings
    settings_file: SettingsFile
    store: Store
    unfinished: UnfinishedGames
    costs: CostBook
    desktop: Desktop
    worker_for: Callable[[str], Worker]
    """Makes the worker for a game's search."""
    connect: Callable[[str, Callable[[], None]], "Network"]
    """The one way to the network, through a relay."""
    relay: str = ""
    """Named for this run, over the setting and over a saved table's."""
    lobby: "Lobby | None" = None
    """While this player has a seat among friends."""
    chores: Callable[[], None] = lambda: None
    """Done every few seconds."""
    fresh_keys: Iterator[str]
    today: date
    """Kept current by the front end."""
    people: tuple[int, ...] = (0,)
    """The seats of a new game that no bot holds. The first is this player's."""
    own_rules: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, the player's own house rules, from before a named house took their place."""
    typed: bool = False
    """Text mode, where there is no focus to speak of."""
    devices: Devices = field(default_factory=Devices)
    now: float = 0.0
    """As of the latest tick."""
    airtime: Airtime = field(init=False)
    jobs: Jobs = field(default_factory=Jobs)

    said: deque[Line] = field(default_factory=lambda: deque(maxlen=100))
    """The latest messages, but for those that only moved the focus."""
    _keymap: tuple[dict[str, str], Keymap] | None = None

    def __post_init__(self) -> None:
        self.airtime = Airtime(lambda: self.settings.reader_speed)

    def has_sound(self) -> bool:
        """In text mode the printed words must be whole, whatever is heard."""
        return not (self.typed or self.devices.sound_trouble)

    @property
    def keymap(self) -> Keymap:
        if self._keymap is None or self._keymap[0] != self.settings.keys:
            chosen = dict(self.settings.keys)
            self._keymap = chosen, Keymap(chosen, bindings(self.games))
        return self._keymap[1]
