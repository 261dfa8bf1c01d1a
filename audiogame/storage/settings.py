"""The player's settings. Each field has the same name in `settings.json`."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from audiogame.ai.levels import Level
from audiogame.games.game import Game
from audiogame.narration.style import BOT_NAMES, Style, Verbosity

NAME_LIMIT = 40
VOICE_NAMES = ("auto", "reader", "native", "speechd", "system", "espeak", "print")
SOUND_VOLUMES = range(11)
VOICE_VOLUMES = range(1, 11)
"""Never 0: a player who silenced the voice could not find the way back."""
RATES = range(-5, 6)
TEXT_SIZES = (100, 125, 150, 175, 200, 250, 300)
COLUMNS = (1, 2)


class Pace(StrEnum):
    INSTANT = "instant"
    TWO = "2"
    FOUR = "4"
    TEN = "10"
    MANUAL = "manual"

    @property
    def seconds(self) -> int | None:
        """The longest pause before an opponent's play. None waits for the player."""
        return {"instant": 0, "2": 2, "4": 4, "10": 10, "manual": None}[self]


class Confirm(StrEnum):
    SHORTCUTS = auto()
    ALWAYS = auto()
    NEVER = auto()


class Theme(StrEnum):
    DARK = auto()
    LIGHT = auto()


class CardStyle(StrEnum):
    TRADITIONAL = auto()
    PLAIN = auto()


@dataclass
class Settings:
    name: str = ""
    """For the display and for exports. Speech always says "you"."""
    bot_names: tuple[str, ...] = BOT_NAMES
    level: Level = Level.STEADY
    pace: Pace = Pace.INSTANT
    verbosity: Verbosity = Verbosity.STANDARD
    focus_on_turn: bool = True
    confirm: Confirm = Confirm.SHORTCUTS
    warn: bool = False
    """In Teaching, before a costly move."""
    reverse_hand: bool = False
    voice: str = "auto"
    voice_rate: int = 0
    """Steps from the voice's own rate."""
    voice_volume: int = 10
    braille: bool = True
    sound_volume: int = 7
    mono: bool = False
    touch_sound: bool = True
    theme: Theme = Theme.DARK
    text_size: int = 100
    card_style: CardStyle = CardStyle.TRADITIONAL
    columns: int = 2
    keys: dict[str, str] = field(default_factory=dict)
    """From a command's name to the key that replaces its usual one."""
    games: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, those of its options that the player has set."""
    introduced: bool = False
    """The first launch has said how to get about."""
    explained: tuple[str, ...] = ()
    """The rules that Teaching has explained."""
    lessons_done: tuple[str, ...] = ()

    def of_game(self, game: Game[Any]) -> dict[str, Any]:
        chosen = self.games.get(game.name, {})
        return {option.field: chosen.get(option.field, option.default) for option in game.options}

    def style(self, game: Game[Any]) -> Style:
        point_values = self.of_game(game)["point_values"]
        return Style(self.verbosity, self.bot_names, point_values, self.reverse_hand, self.name)
