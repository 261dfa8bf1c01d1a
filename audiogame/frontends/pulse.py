"""What both front ends do on every turn of their loops."""

import time
from datetime import date

from audiogame.narration.message import Message
from audiogame.narration.words import speak_by_default
from audiogame.speech.speakers import Speakers
from audiogame.ui.app import App
from audiogame.ui.settings.voices import VoiceList

NAP = 0.025
"""The longest wait between ticks, in seconds. A key or a line ends it at once."""


def tick(app: App, now: float | None = None) -> list[Message]:
    """Give the app today's date and the time, and return the messages that are due."""
    app.listener.today = date.today()
    if not app.listener.is_visitor:
        speak_by_default(app.listener.catalogue)
    return app.tick(time.monotonic() if now is None else now)


def sound_out(app: App, speakers: Speakers, messages: list[Message], greets: bool = False) -> None:
    """Send messages to the speakers, and tell the app what its voice and sound can now do."""
    devices, screen = app.listener.devices, app.screen
    settings = screen.audition() if isinstance(screen, VoiceList) else app.listener.settings
    speak_by_default(app.listener.catalogue)
    speakers.send(messages, settings, time.monotonic(), greets)
    devices.speaking = speakers.speaking
    devices.voice = speakers.voice_name
    devices.owns_rate = speakers.owns_rate
    devices.has_pitch, devices.has_voices = speakers.has_pitch, speakers.has_voices
    devices.list_voices = speakers.list_voices
    devices.installed = speakers.tuning.installed
    devices.unusable_voices = speakers.tuning.unusable
    devices.sound_trouble = speakers.sound_trouble
    devices.cue_early = lambda answer: speakers.cue_early(answer, time.monotonic())
