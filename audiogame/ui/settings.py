"""The words for each setting."""

from audiogame.ai.levels import Level
from audiogame.narration.message import Sound
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _, ngettext, signed
from audiogame.storage import settings
from audiogame.storage.settings import CardStyle, Confirm, Pace, Theme
from audiogame.ui.context import Devices
from audiogame.ui.options import Option

_ON_OFF = {False: _("off"), True: _("on")}


def _not_ours(devices: Devices) -> str:
    if devices.owns_rate:
        return ""
    by_reader = devices.voice in ("reader", "native")
    return _("your screen reader sets the rate and volume") if by_reader else _("no voice is on")


def _no_sound(devices: Devices) -> str:
    return devices.sound_trouble


LEVEL = Option(
    "level",
    _("Level"),
    {
        Level.CASUAL: _("Casual"),
        Level.STEADY: _("Steady"),
        Level.SHARP: _("Sharp"),
        Level.EXPERT: _("Expert"),
    },
    {
        Level.CASUAL: _("Beginners."),
        Level.STEADY: _("They count cards, but sometimes slip."),
        Level.SHARP: _("They count cards and do not slip."),
        Level.EXPERT: _("They think the whole hand through."),
    },
)
PACE = Option(
    "pace",
    _("Pace"),
    {
        Pace.INSTANT: _("instant"),
        **{p: ngettext("{count} second", "{count} seconds", p.seconds) for p in Pace if p.seconds},
        Pace.MANUAL: _("manual"),
    },
    {
        Pace.INSTANT: _("No pause between plays."),
        Pace.TWO: _("A pause before each play."),
        Pace.MANUAL: _("Each play waits for you."),
    },
)
FOCUS = Option(
    "focus_on_turn",
    _("Focus to your hand on your turn"),
    _ON_OFF,
    {True: _("You land on your first playable card."), False: _("Focus stays where you left it.")},
)
CONFIRM = Option(
    "confirm",
    _("Confirm plays"),
    {
        Confirm.SHORTCUTS: _("shortcuts only"),
        Confirm.ALWAYS: _("always"),
        Confirm.NEVER: _("never"),
    },
    {
        Confirm.SHORTCUTS: _("A number takes two presses. Enter takes one."),
        Confirm.ALWAYS: _("Enter takes two presses too."),
        Confirm.NEVER: _("A number plays its card at once."),
    },
)
WARN = Option("warn", _("Warn before a costly move in Teaching"), _ON_OFF)
HAND_ORDER = Option("reverse_hand", _("Reverse the order of your hand"), _ON_OFF)
VERBOSITY = Option(
    "verbosity",
    _("Verbosity"),
    {Verbosity.BRIEF: _("brief"), Verbosity.STANDARD: _("standard"), Verbosity.FULL: _("full")},
    {
        Verbosity.STANDARD: _("Every card is named in full."),
        Verbosity.FULL: _("With hints on what to press."),
    },
)
VOICE_RATE = Option(
    "voice_rate",
    _("Voice rate"),
    {rate: signed(rate) if rate else _("normal") for rate in settings.RATES},
    unavailable=_not_ours,
    scale=True,
)
VOICE_VOLUME = Option(
    "voice_volume",
    _("Voice volume"),
    {volume: str(volume) for volume in settings.VOICE_VOLUMES},
    unavailable=_not_ours,
    scale=True,
)
BRAILLE = Option("braille", _("Braille"), _ON_OFF)
SOUND_VOLUME = Option(
    "sound_volume",
    _("Sounds"),
    {volume: str(volume) if volume else _("off") for volume in settings.SOUND_VOLUMES},
    unavailable=_no_sound,
    scale=True,
    cue=Sound.TRICK_YOURS,
)
MONO = Option("mono", _("Mono"), _ON_OFF, {False: _("Each sound comes from its seat.")})
TOUCH_SOUND = Option("touch_sound", _("Tick as you move through your hand"), _ON_OFF)
THEME = Option("theme", _("Theme"), {Theme.DARK: _("dark"), Theme.LIGHT: _("light")})
TEXT_SIZE = Option(
    "text_size",
    _("Text size"),
    {size: _("{n} percent", n=size) for size in settings.TEXT_SIZES},
    scale=True,
)
CARD_STYLE = Option(
    "card_style",
    _("Cards"),
    {CardStyle.TRADITIONAL: _("traditional"), CardStyle.PLAIN: _("plain")},
    {CardStyle.PLAIN: _("Big, simple marks.")},
)
COLUMNS = Option(
    "columns",
    _("Layout"),
    {count: ngettext("{count} column", "{count} columns", count) for count in settings.COLUMNS},
    {2: _("In a wide window only.")},
)


def voice(devices: Devices) -> Option:
    words = {
        "auto": _("automatic"),
        "reader": _("screen reader"),
        "speechd": _("Speech Dispatcher"),
        "system": _("system voice"),
        "espeak": _("eSpeak"),
    }
    return Option("voice", _("Voice"), {name: words[name] for name in devices.voices})
