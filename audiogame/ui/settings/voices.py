"""Choosing among a synthesiser's installed voices. Each is heard in itself as it gets focus."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from audiogame.narration.message import Line, Message, join, news, reply, say
from audiogame.narration.words import Phrase, _, sentence
from audiogame.storage.settings import Settings
from audiogame.storage.voice_names import Installed, key_for, spoken_name, with_variant
from audiogame.ui.controls import Button, Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.screen import Back, Effect, Open, refuse

LONGEST_LIST = 16
"""More names than this are put in groups, so that none is many presses of Tab away."""


class VoiceList(Menu):
    """A menu of voices, or of groups of them. Only choosing one changes the settings."""

    def __init__(self, listener: Listener, title: str, names: Sequence[tuple[str, str]]) -> None:
        """`names` has each voice's stored name, and then its label."""
        super().__init__(listener)
        self.title, self._names = title, names
        self._synthesiser = listener.devices.voice
        self._key = key_for(self._synthesiser, listener.catalogue.code)
        self._trying: str | None = None

    def audition(self) -> Settings:
        """The settings to speak by: the player's, with the voice that is being tried."""
        settings = self.listener.settings
        if self._trying is None or self.focus != f"voice:{self._trying}":
            return settings
        return replace(settings, voice_names={self._key: self._trying})

    def entries(self) -> list[Control]:
        """A button for each voice, or groups of voices if the list is long."""
        if len(self._names) <= LONGEST_LIST:
            return [self._entry(name, label) for name, label in self._names]
        size = math.ceil(math.sqrt(len(self._names)))
        return [self._group(self._names[n : n + size]) for n in range(0, len(self._names), size)]

    def move_to(self, control: Control) -> Message:
        """Move the focus, and try out the voice that it lands on."""
        kind, _colon, name = control.id.partition(":")
        self._trying = name if kind == "voice" else None
        return super().move_to(control)

    @property
    def _chosen(self) -> str:
        """The voice in use, which is the usual one if the stored one has failed."""
        name = self.listener.settings.voice_names.get(self._key, "")
        return "" if name in self.listener.devices.unusable_voices else name

    def _entry(self, name: str, label: str) -> Button:
        label = _("{voice}, chosen", voice=label) if name == self._chosen else label
        why = _("it does not speak") if name in self.listener.devices.unusable_voices else ""
        return button(f"voice:{name}", label, partial(self._choose, name), unavailable=why)

    def _group(self, names: Sequence[tuple[str, str]]) -> Button:
        title = _("{first} to {last}", first=names[0][1], last=names[-1][1])
        return self.link(f"group:{names[0][0]}", VoiceList, title, names, label=title)

    def _choose(self, name: str) -> list[Effect]:
        installed, voice = self.listener.devices.installed, spoken_name(name)
        if self.listener.devices.voice != self._synthesiser or not installed:
            return [refuse(say(_("Another synthesiser is speaking now. Open this list again.")))]
        if name != self._trying and name != self._chosen:  # It was typed, so has not been heard.
            self._trying = name
            return [reply(say(_("This is {voice}. Choose it again to keep it.", voice=voice)))]
        self._trying = None
        if not (installed.may_be_silent and name) or name == self._chosen:
            return [reply(self._keep(name))]
        # The question comes in the voice that is known to work.
        question, no, yes = _("Did you hear {voice}?", voice=voice), _("No"), _("Yes, keep it")
        return [Open(Question(self.listener, question, no, yes, lambda: [Back(self._keep(name))]))]

    def _keep(self, name: str) -> Line:
        names = self.listener.settings.voice_names
        if name:
            names[self._key] = name
        else:
            names.pop(self._key, None)
        return say(_("Saved: {voice}.", voice=spoken_name(name)))


class InstalledVoices(VoiceList):
    """The voices of the synthesiser that is speaking, and a way to the chosen one's variants."""

    name = Phrase("Installed voices")

    def __init__(self, listener: Listener) -> None:
        super().__init__(listener, self.name(), ())
        self._installed: Installed | None = None

    def opened(self) -> list[Message]:
        """Start listing the voices afresh, and say only the title until they come."""
        self.listener.devices.installed = None
        self.listener.devices.list_voices()
        return [reply(say(sentence(self.title)))] if self.listener.front_end.has_focus else []

    @property
    def busy(self) -> bool:
        """Whether the list of voices is still on its way."""
        return self._installed is None

    def tick(self, attended: bool) -> list[Effect]:
        """Once the list of voices has come, show it, and put the focus on the one in use."""
        if self._installed or not (found := self.listener.devices.installed):
            return []
        self._installed = found
        self._names = [(name, spoken_name(name)) for name in sorted(found.voices, key=str.casefold)]
        self.focus = f"voice:{self._voice}"
        arrival = self.by_focus(self.read_focus())
        return [news(join(say(found.fault), arrival))] if attended else []

    def entries(self) -> list[Control]:
        """The usual voice, the installed ones and any variants. Empty until the list has come."""
        if not self._installed:
            return []
        entries = [self._entry("", spoken_name("")), *super().entries()]
        # Until a voice is chosen, the variants are those of the first that the synthesiser lists.
        voice = self._voice or next(iter(self._installed.voices), "")
        if variants := sorted(self._installed.voices.get(voice, ()), key=str.casefold):
            title = _("Variants of {voice}", voice=spoken_name(voice))
            names = [(with_variant(voice, each), spoken_name(each)) for each in variants]
            entries.append(self.link("variants", VoiceList, title, names, label=title))
        return entries

    @property
    def _voice(self) -> str:
        """The chosen voice, without its variant."""
        is_whole = self._installed and self._chosen in self._installed.voices
        return self._chosen if is_whole else self._chosen.rpartition("+")[0]
