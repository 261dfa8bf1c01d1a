"""One person at the program, as every screen may know them. A process can serve several."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Protocol

from audiogame.games.game import Game
from audiogame.narration import words
from audiogame.narration.airtime import Airtime
from audiogame.narration.message import Line
from audiogame.storage.languages import Languages
from audiogame.storage.settings import Confirm, Settings
from audiogame.storage.voice_names import Installed
from audiogame.ui.commands import TABS, Binding, Command, Keymap, Use, bindings
from audiogame.ui.front_end import FrontEnd

_NO_SHORTCUTS = (Command.ACTIVATE, Command.HUSH)
"""Those who go by Tab press these too. Control is also how a screen reader is silenced."""


@dataclass
class Devices:
    """What a listener's voice and speakers can do just now. The front end keeps it current."""

    voice: str = ""
    """The voice that is speaking."""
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
    """Whether speech is under way, or None if the voice cannot tell."""
    sound_trouble: str = ""
    cue_early: Callable[[Line], None] = lambda _answer: None
    """Starts the cues of an answer that is still to be returned, while the opponents move."""
    wake: Callable[[], None] = lambda: None
    """Brings on the next tick. Any thread may call it."""

    @property
    def has_reader(self) -> bool:
        """Whether a screen reader is the voice that speaks."""
        return self.voice in ("reader", "native")


class Desktop(Protocol):
    """The clipboard and the web browser, as a front end reaches them."""

    @property
    def copy_trouble(self) -> str:
        """Why the latest copy failed, or what it lacks. It is empty if all went well."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and return whether that worked."""

    def paste(self) -> str:
        """The text on the clipboard. It is empty if there is none."""

    def browse(self, url: str) -> Callable[[], bool]:
        """Open an address in the web browser, without waiting.

        Returns a function that tells whether the browser has failed to open.
        """


@dataclass(kw_only=True)
class Listener:
    """One person's settings, language, keys and voice, and what they have heard lately."""

    games: tuple[Game[Any], ...]
    settings: Settings
    front_end: FrontEnd
    desktop: Desktop
    devices: Devices = field(default_factory=Devices)
    languages: Languages
    preferred_languages: Sequence[str] = ()
    """The translations into their language."""
    relay: str = ""
    """The relay named for this run, which overrides the setting and a saved table's."""
    own_rules: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, their own house rules, from before a named house took their place."""
    is_visitor: bool = False
    """They play on another's computer, from a phone, so can reach nothing but their seat."""
    uses_tab: bool | None = field(init=False)
    """Whether they work the table by Tab, and not by shortcuts. None before either."""
    today: date
    now: float = 0.0
    """The time of the latest tick, in seconds."""
    airtime: Airtime = field(init=False)
    said: deque[Line] = field(default_factory=lambda: deque(maxlen=100))
    """The latest messages, but for those that only moved the focus."""
    _catalogue: tuple[object, words.Catalogue] | None = None
    _keymap: tuple[dict[str, str], Keymap] | None = None

    def __post_init__(self) -> None:
        self.airtime = Airtime(lambda: self.settings.reader_speed)
        self.uses_tab = None if self.front_end.has_keys else False

    def note_key(self, binding: Binding) -> None:
        """Learn from a key at the table whether instructions should name controls as well."""
        if binding.command in TABS:
            self.uses_tab = True
        elif binding.use is not Use.MOVE_ABOUT and binding.command not in _NO_SHORTCUTS:
            self.uses_tab = False

    @property
    def catalogue(self) -> words.Catalogue:
        """The language that they hear: their setting's, or for `auto`, their device's."""
        wanted = self.settings.language, self.preferred_languages
        if self._catalogue is None or self._catalogue[0] != wanted:
            self._catalogue = wanted, self.languages.catalogue(*wanted)
        return self._catalogue[1]

    def has_sound(self) -> bool:
        """Whether a cue can stand in for words."""
        return not (self.front_end.prints or self.devices.sound_trouble)

    def cue_early(self, line: Line) -> None:
        """Start the cues of a line whose words are still to be returned."""
        self.devices.cue_early(line)

    @property
    def confirm(self) -> Confirm:
        """Which moves must be asked for twice. A line that is typed out never is."""
        return self.settings.confirm if self.front_end.has_keys else Confirm.NEVER

    @property
    def keymap(self) -> Keymap:
        """The command of each key, with the player's own choices."""
        if self._keymap is None or self._keymap[0] != self.settings.keys:
            chosen = dict(self.settings.keys)
            self._keymap = chosen, Keymap(chosen, bindings(self.games))
        return self._keymap[1]

    def doing(self, command: str) -> str:
        """How this person gives a command, such as "press H" or "type hand"."""
        return self.front_end.doing(command, self.keymap)
