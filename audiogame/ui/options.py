"""A setting that is changed by ear, from a menu or by a function key."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from audiogame.narration.message import Line, Message, Sound, of_focus, reply, say, sound
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _, commas, sentence
from audiogame.storage.settings import SETTINGS
from audiogame.ui.controls import Choice, Toggle
from audiogame.ui.listener import Devices, Listener
from audiogame.ui.screen import refuse

_NO_VOICE = Phrase("no voice is on")


@dataclass(frozen=True)
class Chooser:
    """An option, and where its value is kept."""

    listener: Listener
    name: str
    option: Option
    values: dict[str, Any]
    offered: Collection[Any] = ()
    """Where only some of its values can be had."""
    fixed: str = ""
    """Why it cannot be changed here."""

    @property
    def value(self) -> Any:
        return self.values[self.name]

    @property
    def unavailable(self) -> str:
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
        value, label, why = self.value, self.option.label(), self.unavailable
        about = self.option.about() if self.option.about else ""
        choice = Choice(
            id=self.name, label=label, value=self.option.word(value), unavailable=why, about=about
        )
        return Toggle(**vars(choice), on=value) if isinstance(value, bool) else choice

    def step(self, step: int, wrap: bool = False) -> Message:
        order, value = self._order, self.value
        index = order.index(value) + step if value in order else 0
        stops = self.option.scale and not wrap and not self.unavailable
        if stops and index not in range(len(order)):
            return reply(sound(Sound.EDGE), self._said(value))
        return self._set(order[index % len(order)])

    def set_by_word(self, word: str) -> Message:
        """The value as the settings file has it, as it is said, or its first word."""
        said = self.option.word
        for spell in (str, said, lambda value: said(value).split()[0]):
            fits = [value for value in self._order if spell(value).casefold() == word]
            if len(fits) == 1:
                return self._set(fits[0])
        return refuse(say(_("Choose from: {values}.", values=commas(map(said, self._order)))))

    @property
    def _order(self) -> list[Any]:
        return list(self.offered or self.option.words)

    def _set(self, value: Any) -> Message:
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
        """Whatever else the player should know of the change."""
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
    chooser = Chooser(listener, name, SETTINGS[name], vars(listener.settings))
    return replace(chooser, offered=listener.devices.voices) if name == "voice" else chooser
