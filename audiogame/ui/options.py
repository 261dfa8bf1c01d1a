"""A setting that is changed by ear, from a menu or by a function key."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from audiogame.narration.message import Line, Message, Sound, of_focus, reply, say, sound
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _, commas, in_english, sentence, unaccented
from audiogame.storage.settings import SETTINGS
from audiogame.ui.controls import Choice, Toggle
from audiogame.ui.listener import Devices, Listener
from audiogame.ui.screen import refuse

_NO_VOICE = Phrase("no voice is on")


class Chooser(Struct, frozen=True):
    """Reads and changes one option's value, which is kept in `values`, and words each change."""

    listener: Listener
    name: str
    option: Option
    values: dict[str, Any]
    offered: Collection[Any] = ()
    """The values that can be had, if those are only some of the option's."""
    fixed: str = ""
    """Why it cannot be changed here."""

    @property
    def value(self) -> Any:
        """The option's current value."""
        return self.values[self.name]

    @property
    def unavailable(self) -> str:
        """Why the option cannot be changed just now. It is empty if it can be."""
        devices = self.listener.devices
        if self.option.needs == "own voice" and not devices.owns_rate:
            return (
                _("your screen reader sets the rate and volume")
                if devices.has_reader
                else _NO_VOICE()
            )
        if self.option.needs == "pitch" and not (devices.owns_rate and devices.has_pitch):
            return why_fixed(devices)
        return devices.sound_trouble if self.option.needs == "sound" else self.fixed

    def control(self) -> Choice:
        """The menu control for this option: a toggle if it is on or off, or else a choice."""
        value, label, why = self.value, self.option.label(), self.unavailable
        about = self.option.about() if self.option.about else ""
        choice = Choice(
            id=self.name, label=label, value=self.option.word(value), unavailable=why, about=about
        )
        return Toggle(**asdict(choice), on=value) if isinstance(value, bool) else choice

    def step(self, step: int, wrap: bool = False) -> Message:
        """Change to the next value, or to an earlier one if `step` is negative, and say it.

        A scale stops at its ends, unless `wrap` is set. Other options go round.
        """
        order, value = self.order, self.value
        index = order.index(value) + step if value in order else 0
        stops = self.option.scale and not wrap and not self.unavailable
        if stops and index not in range(len(order)):
            return reply(sound(Sound.EDGE), self._said(value))
        return self.choose(order[index % len(order)])

    def set_by_word(self, word: str) -> Message:
        """Set the value that a typed word names, or refuse and list the values.

        The word may be the value as the settings file has it, as it is said, or its first word.
        """
        said = self.option.word
        first, english = lambda v: said(v).split()[0], lambda v: in_english(said(v))
        for spell in (str, said, first, english):
            fits = [value for value in self.order if unaccented(spell(value).casefold()) == word]
            if len(fits) == 1:
                return self.choose(fits[0])
        return refuse(say(_("Choose from: {values}.", values=commas(map(said, self.order)))))

    @property
    def order(self) -> list[Any]:
        """The values that can be chosen."""
        return list(self.offered or self.option.words)

    def choose(self, value: Any) -> Message:
        """Change to one of the values, and say it. It is refused if the option is unavailable."""
        if why := self.unavailable:
            return refuse(say(sentence(why.removesuffix("."))))
        note = self._keep(value)
        option, brief = self.option, self.listener.settings.verbosity.terse
        example = say(
            option.examples[value]() if value in option.examples and not brief else "", ""
        )
        cue = sound(option.cue) if option.cue else Line()
        return reply(cue, of_focus(self._said(value)), example, note)

    def _keep(self, value: Any) -> Line:
        """Store the value, and return whatever else the player should know of the change."""
        self.values[self.name] = value
        return Line()

    def _said(self, value: object) -> Line:
        word = self.option.word(value)
        if self.option.scale:
            return say(_("{label} {value}.", label=self.option.label(), value=word))
        return say(sentence(word))


def why_fixed(devices: Devices) -> str:
    """Why the voice that is speaking offers no choice of pitch, or of installed voice."""
    if devices.has_reader:
        return _("your screen reader sets that")
    return _("the game cannot change that for this voice") if devices.owns_rate else _NO_VOICE()


def setting(listener: Listener, name: str) -> Chooser:
    """The chooser for one of the player's settings, by its name."""
    fixed = listener.front_end.why_unused(name)
    chooser = Chooser(listener, name, SETTINGS[name], vars(listener.settings), fixed=fixed)
    return replace(chooser, offered=listener.devices.voices) if name == "voice" else chooser
