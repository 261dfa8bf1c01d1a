"""Settings that are changed by ear, from a menu or by a function key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from audiogame.bots.levels import Level
from audiogame.narration.message import Line, Message, Sound, reply, say, sound
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _, ngettext, sentence, signed
from audiogame.storage.settings import RATES, VOLUMES, Pace
from audiogame.ui.context import Context, Devices
from audiogame.ui.controls import Choice
from audiogame.ui.screen import refuse


@dataclass(frozen=True, kw_only=True)
class Option:
    """One attribute of an owner, such as the settings, and the words for its values."""

    field: str
    label: str
    values: Sequence[Any]
    name: Callable[[Any], str]
    example: Callable[[Any], str] = lambda _value: ""
    unavailable: Callable[[Devices], str] = lambda _devices: ""
    scale: bool = False
    """A scale stops at its ends, so that one press too many cannot go from silent to loudest."""
    cue: Sound | None = None

    def control(self, context: Context, owner: object) -> Choice:
        return Choice(
            id=self.field,
            label=self.label,
            value=self.name(getattr(owner, self.field)),
            unavailable=self.unavailable(context.devices),
        )

    def change(self, context: Context, owner: object, step: int, wrap: bool = False) -> Message:
        if why := self.unavailable(context.devices):
            return refuse(say(sentence(why.removesuffix("."))))
        index = self.values.index(getattr(owner, self.field)) + step
        if self.scale and not wrap and index not in range(len(self.values)):
            return reply(sound(Sound.EDGE), say(self._said(self.values[index - step])))
        value = self.values[index % len(self.values)]
        setattr(owner, self.field, value)
        example = "" if context.settings.verbosity is Verbosity.BRIEF else self.example(value)
        return reply(
            sound(self.cue) if self.cue else Line(), say(self._said(value)), say(example, "")
        )

    def _said(self, value: object) -> str:
        if self.scale:
            return _("{label} {value}.", label=self.label, value=self.name(value))
        return sentence(self.name(value))


def _pace_name(pace: Pace) -> str:
    if pace.seconds:
        return ngettext("{count} second", "{count} seconds", pace.seconds)
    return _("instant") if pace is Pace.INSTANT else _("manual")


def level_name(level: Level) -> str:
    return {
        Level.CASUAL: _("Casual"),
        Level.STEADY: _("Steady"),
        Level.SHARP: _("Sharp"),
        Level.EXPERT: _("Expert"),
    }[level]


LEVEL = Option(
    field="level",
    label=_("Level"),
    values=tuple(Level),
    name=level_name,
    example={
        Level.CASUAL: _("Beginners."),
        Level.STEADY: _("They count cards, but sometimes slip."),
        Level.SHARP: _("They count cards and do not slip."),
        Level.EXPERT: _("They think the whole hand through."),
    }.__getitem__,
)
PACE = Option(
    field="pace",
    label=_("Pace"),
    values=tuple(Pace),
    name=_pace_name,
    example=lambda pace: {
        Pace.INSTANT: _("No pause between plays."),
        Pace.MANUAL: _("Each play waits for you."),
    }.get(pace, _("A pause before each play.")),
)
VERBOSITY = Option(
    field="verbosity",
    label=_("Verbosity"),
    values=tuple(Verbosity),
    name={
        Verbosity.BRIEF: _("brief"),
        Verbosity.STANDARD: _("standard"),
        Verbosity.FULL: _("full"),
    }.__getitem__,
    example=lambda verbosity: {
        Verbosity.STANDARD: _("Every card is named in full."),
        Verbosity.FULL: _("With hints on what to press."),
    }.get(verbosity, ""),
)
VOLUME = Option(
    field="volume",
    label=_("Sounds"),
    values=VOLUMES,
    name=lambda volume: str(volume) if volume else _("off"),
    unavailable=lambda devices: devices.sound_trouble,
    scale=True,
    cue=Sound.TRICK_YOURS,
)
RATE = Option(
    field="rate",
    label=_("Voice rate"),
    values=RATES,
    name=lambda rate: signed(rate) if rate else _("normal"),
    unavailable=lambda devices: "" if devices.owns_rate else _("your screen reader sets the rate"),
    scale=True,
)
