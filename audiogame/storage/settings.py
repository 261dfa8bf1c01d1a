"""The player's settings. Each is declared once, here, and has the same name in `settings.json`.

To add a setting, add one field to `Settings`, with its kind and its default:

    mono: Annotated[bool, Option(Phrase("Mono"), page=SOUNDS)] = False

An `Option` is for a setting with fixed values, and also gives it a place on a settings screen.
Any other setting names a kind from `setting_kinds.py`. Reading, checking and saving follow from it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import partial
from typing import Annotated, Any, get_type_hints

from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.narration.message import Sound
from audiogame.narration.options import Option, SettingsPage
from audiogame.narration.scene import BOT_NAMES, Style, Verbosity
from audiogame.narration.words import Phrase, Words, _, ngettext, signed
from audiogame.storage.languages import AUTO
from audiogame.storage.setting_kinds import (
    BotNames,
    KeyByCommand,
    LanguageCode,
    ModeByGame,
    NameList,
    OneOf,
    OptionsByGame,
    PlayerName,
    RelayAddress,
    SettingKind,
    VoiceBySynthesiser,
    every_option,
)
from audiogame.storage.settings_reader import HasOptions

NAME_LIMIT = 40
RATES, SOUND_VOLUMES, VOICE_VOLUMES = range(-5, 6), range(11), range(1, 11)
READER_SPEEDS = range(5, 101)
"""In letters a second."""
PLAY, SPEECH, SOUNDS, DISPLAY = SettingsPage
"""The pages of the settings screen."""


class Pace(StrEnum):
    """How long the game pauses before announcing each opponent's play."""

    INSTANT = "instant"
    TWO = "2"
    FOUR = "4"
    TEN = "10"
    MANUAL = "manual"

    @property
    def seconds(self) -> int | None:
        """The longest pause before an opponent's play, or None to wait for the player's key."""
        return {"instant": 0, "2": 2, "4": 4, "10": 10, "manual": None}[self]

    def word(self) -> str:
        """The pace as it is spoken, such as "4 seconds"."""
        if self.seconds:
            return ngettext("{count} second", "{count} seconds", self.seconds)
        return _("instant") if self is Pace.INSTANT else _("manual")


class Confirm(StrEnum):
    """Which ways of playing a card need a second key press to confirm them."""

    SHORTCUTS = auto()
    ALWAYS = auto()
    NEVER = auto()


class Theme(StrEnum):
    """The window's colour scheme."""

    DARK = auto()
    LIGHT = auto()


class CardStyle(StrEnum):
    """How the faces of cards are drawn in the window."""

    TRADITIONAL = auto()
    PLAIN = auto()


def is_relay(address: str) -> bool:
    """Whether the text is a well-formed relay address, such as `ws://127.0.0.1:4000/v1`."""
    host = r"[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[0-9a-fA-F:.]+\]"
    found = re.fullmatch(rf"wss?://(?:{host})(?::(\d{{1,5}}))?(/[\w./~-]*)?", address, re.ASCII)
    return bool(found and 0 < int(found[1] or 1) < 2**16)


def _figures(values: range) -> dict[int, Words]:
    """Each number in a range, worded as its own digits."""
    return {value: partial(str, value) for value in values}


_STEPS: dict[int, Words] = {n: partial(signed, n) if n else Phrase("normal") for n in RATES}


@dataclass
class Settings:
    """One player's settings, each declared with its kind and its default.

    A setting whose `Option` has a page is offered on that page of the settings screen, in this
    order.
    """

    language: Annotated[str, LanguageCode()] = AUTO
    name: Annotated[str, PlayerName(NAME_LIMIT)] = ""
    """The player's name, for friends, the display and exports. Speech always says "you"."""
    bot_names: Annotated[tuple[str, ...], BotNames(NAME_LIMIT, differs_from="name")] = BOT_NAMES
    level: Annotated[
        Level,
        Option(
            Phrase("Level"),
            {level: level.word for level in Level},
            {
                Level.CASUAL: Phrase("Beginners."),
                Level.STEADY: Phrase("They remember the big cards, but do not plan ahead."),
                Level.SHARP: Phrase("They count every card and plan ahead."),
                Level.EXPERT: Phrase("They think the whole hand through."),
            },
            PLAY,
        ),
    ] = Level.STEADY
    pace: Annotated[
        Pace,
        Option(
            Phrase("Pace"),
            {pace: pace.word for pace in Pace},
            {
                Pace.INSTANT: Phrase("No pause between plays."),
                Pace.TWO: Phrase("A pause before each play."),
                Pace.MANUAL: Phrase("Each play waits for you."),
            },
            PLAY,
            flag=Phrase("seconds before each opponent's play"),
        ),
    ] = Pace.INSTANT
    focus_on_turn: Annotated[
        bool,
        Option(
            Phrase("Focus to your hand on your turn"),
            examples={
                True: Phrase("You land on your first playable card."),
                False: Phrase("Focus stays where you left it."),
            },
            page=PLAY,
        ),
    ] = True
    confirm: Annotated[
        Confirm,
        Option(
            Phrase("Confirm plays"),
            {
                Confirm.SHORTCUTS: Phrase("shortcuts only"),
                Confirm.ALWAYS: Phrase("always"),
                Confirm.NEVER: Phrase("never"),
            },
            {
                Confirm.SHORTCUTS: Phrase("A number takes two presses. Enter takes one."),
                Confirm.ALWAYS: Phrase("Enter takes two presses too."),
                Confirm.NEVER: Phrase("A number plays its card at once."),
            },
            PLAY,
        ),
    ] = Confirm.SHORTCUTS
    play_forced: Annotated[bool, Option(Phrase("Play your only legal card for you"), page=PLAY)] = (
        False
    )
    play_out: Annotated[
        bool, Option(Phrase("Play out the hand once nothing can change the score"), page=PLAY)
    ] = False
    memory_aids: Annotated[
        bool,
        Option(
            Phrase("Memory aids"),
            examples={False: Phrase("No key tells the cards still out, or the voids.")},
            page=PLAY,
        ),
    ] = True
    reverse_hand: Annotated[bool, Option(Phrase("Reverse the order of your hand"), page=PLAY)] = (
        False
    )
    warn: Annotated[bool, Option(Phrase("Warn before a costly move in Teaching"), page=PLAY)] = (
        False
    )
    hear_chat: Annotated[
        bool,
        Option(
            Phrase("Speak friends' chat"),
            examples={False: Phrase("It is still in the log.")},
            page=PLAY,
        ),
    ] = True
    verbosity: Annotated[
        Verbosity,
        Option(
            Phrase("Verbosity"),
            {
                Verbosity.MINIMAL: Phrase("minimal"),
                Verbosity.BRIEF: Phrase("brief"),
                Verbosity.STANDARD: Phrase("standard"),
                Verbosity.FULL: Phrase("full"),
            },
            {
                Verbosity.STANDARD: Phrase("Every card is named in full."),
                Verbosity.FULL: Phrase("With hints on what to press."),
            },
            SPEECH,
            flag=Phrase("how much is said"),
        ),
    ] = Verbosity.STANDARD
    voice: Annotated[
        str,
        Option(
            Phrase("Voice"),
            {
                "auto": Phrase("automatic"),
                "reader": Phrase("screen reader"),
                "native": Phrase("native"),
                "speechd": Phrase("Speech Dispatcher"),
                "system": Phrase("system voice"),
                "espeak": Phrase("eSpeak"),
                "print": Phrase("print"),
            },
            page=SPEECH,
            flag=Phrase("how to speak"),
        ),
    ] = "auto"
    voice_names: Annotated[dict[str, str], VoiceBySynthesiser()] = field(default_factory=dict)
    """The installed voice that the player chose, by `voice_names.key_for`."""
    voice_rate: Annotated[
        int, Option(Phrase("Voice rate"), _STEPS, page=SPEECH, scale=True, needs="own voice")
    ] = 0
    voice_pitch: Annotated[
        int, Option(Phrase("Voice pitch"), _STEPS, page=SPEECH, scale=True, needs="pitch")
    ] = 0
    voice_volume: Annotated[
        int,
        Option(Phrase("Voice volume"), _figures(VOICE_VOLUMES), {}, SPEECH, True, "own voice"),
    ] = 10
    """The volume of the game's own voice. It is never 0, or nobody could hear the way back."""
    braille: Annotated[bool, Option(Phrase("Braille"), page=SPEECH)] = True
    reader_speed: Annotated[
        int, Option(Phrase("Letters a second"), _figures(READER_SPEEDS), scale=True)
    ] = 13
    """How fast a screen reader speaks. The default is a little slower than any usual rate."""
    sound_volume: Annotated[
        int,
        Option(
            Phrase("Sounds"),
            _figures(SOUND_VOLUMES) | {0: Phrase("off")},
            page=SOUNDS,
            scale=True,
            needs="sound",
            cue=Sound.TRICK_YOURS,
        ),
    ] = 7
    mono: Annotated[
        bool,
        Option(
            Phrase("Mono"), examples={False: Phrase("Each sound comes from its seat.")}, page=SOUNDS
        ),
    ] = False
    touch_sound: Annotated[
        bool, Option(Phrase("Tick as you move through your hand"), page=SOUNDS)
    ] = True
    theme: Annotated[
        Theme,
        Option(
            Phrase("Theme"), {Theme.DARK: Phrase("dark"), Theme.LIGHT: Phrase("light")}, {}, DISPLAY
        ),
    ] = Theme.DARK
    text_size: Annotated[
        int,
        Option(
            Phrase("Text size"),
            {size: Phrase("{n} percent", n=size) for size in (100, 125, 150, 175, 200, 250, 300)},
            page=DISPLAY,
            scale=True,
        ),
    ] = 100
    card_style: Annotated[
        CardStyle,
        Option(
            Phrase("Cards"),
            {CardStyle.TRADITIONAL: Phrase("traditional"), CardStyle.PLAIN: Phrase("plain")},
            {CardStyle.PLAIN: Phrase("Big, simple marks.")},
            DISPLAY,
        ),
    ] = CardStyle.TRADITIONAL
    columns: Annotated[
        int,
        Option(
            Phrase("Layout"),
            {1: Phrase("1 column"), 2: Phrase("2 columns")},
            {2: Phrase("In a wide window only.")},
            DISPLAY,
        ),
    ] = 2
    relay: Annotated[str, RelayAddress(is_relay)] = ""
    """Where friends meet. Empty for the public one."""
    keys: Annotated[dict[str, str], KeyByCommand()] = field(default_factory=dict)
    """From a command's name to the key that replaces its usual one."""
    games: Annotated[dict[str, dict[str, Any]], OptionsByGame()] = field(default_factory=dict)
    """By game, those of its options that the player has set."""
    modes: Annotated[dict[str, str], ModeByGame()] = field(default_factory=dict)
    """By game, the mode that was last started from the menu."""
    introduced: Annotated[bool, Option(Phrase("Introduced"))] = False
    """Whether the first launch has said how to get about."""
    speed_offered: Annotated[bool, Option(Phrase("Speed offered"))] = False
    """Whether the game has offered to time the screen reader."""
    explained: Annotated[tuple[str, ...], NameList()] = ()
    """The rules that Teaching has explained."""
    lessons_done: Annotated[tuple[str, ...], NameList()] = ()
    """The names of the lessons that the player has finished."""

    def of_game(self, game: HasOptions) -> dict[str, Any]:
        """The value of every option of one game: the player's choice, or else the default."""
        return every_option(self.games, game)

    def style(self, game: HasOptions) -> Style:
        """The settings that shape narration at this game, gathered into a `Style`."""
        point_values = self.of_game(game).get("point_values", False)
        style = self.verbosity, self.bot_names, point_values, self.reverse_hand, self.name
        return Style(*style, cues=self.sound_volume > 0, stereo=not self.mono)


def _declared_kinds() -> dict[str, SettingKind]:
    """The kind that each field of `Settings` is annotated with."""
    usual, kinds = Settings(), {}
    for name, hint in get_type_hints(Settings, include_extras=True).items():
        (kind,) = hint.__metadata__
        if isinstance(kind, Option):
            kind = OneOf(replace(kind, default=getattr(usual, name)))
        kinds[name] = kind
    return kinds


KINDS: Mapping[str, SettingKind] = _declared_kinds()
"""The kind of every setting, by the setting's name."""
SETTINGS: Mapping[str, Option] = {
    name: kind.option for name, kind in KINDS.items() if isinstance(kind, OneOf)
}
"""The settings that have fixed values, by name. Screens and flags offer these."""
