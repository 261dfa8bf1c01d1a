"""A setting that is changed by ear, from a menu or by a function key."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from audiogame.narration.message import Line, Message, Sound, of_focus, reply, say, sound
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _, commas, sentence
from audiogame.ui.context import Context, Devices
from audiogame.ui.controls import Choice, Toggle
from audiogame.ui.screen import refuse

Values = dict[str, Any]
"""Where an option is kept, by name: a game's options, or `vars` of the settings."""


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    words: Mapping[Any, str]
    """Each value that it may take, in words."""
    examples: Mapping[Any, str] = field(default_factory=dict)
    unavailable: Callable[[Devices], str] = lambda _devices: ""
    scale: bool = False
    """A scale stops at its ends, so that one press too many cannot go from silent to loudest."""
    cue: Sound | None = None

    def control(self, context: Context, values: Values) -> Choice:
        value, why = values[self.name], self.unavailable(context.devices)
        word = self.words.get(value, str(value))
        if isinstance(value, bool):
            return Toggle(id=self.name, label=self.label, value=word, unavailable=why, on=value)
        return Choice(id=self.name, label=self.label, value=word, unavailable=why)

    def step(self, context: Context, values: Values, step: int, wrap: bool = False) -> Message:
        order, value = list(self.words), values[self.name]
        index = order.index(value) + step if value in order else 0
        at_end = self.scale and not wrap and index not in range(len(order))
        if at_end and not self.unavailable(context.devices):
            return reply(sound(Sound.EDGE), self._said(value))
        return self.set(context, values, order[index % len(order)])

    def set(self, context: Context, values: Values, value: object) -> Message:
        if why := self.unavailable(context.devices):
            return refuse(say(sentence(why.removesuffix("."))))
        values[self.name] = value
        brief = context.settings.verbosity is Verbosity.BRIEF
        example = say("" if brief else self.examples.get(value, ""), "")
        return reply(sound(self.cue) if self.cue else Line(), of_focus(self._said(value)), example)

    def set_by_word(self, context: Context, values: Values, word: str) -> Message:
        """The value as it is said, its first word, or as the settings file has it."""
        for spell in (str, self.words.__getitem__, lambda value: self.words[value].split()[0]):
            fits = [value for value in self.words if spell(value).casefold() == word]
            if len(fits) == 1:
                return self.set(context, values, fits[0])
        return refuse(say(_("Choose from: {values}.", values=commas(self.words.values()))))

    def _said(self, value: object) -> Line:
        if self.scale:
            return say(_("{label} {value}.", label=self.label, value=self.words[value]))
        return say(sentence(self.words[value]))
