"""Voices that do as a test tells them."""

import threading

from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.printer import Printer
from audiogame.speech.voices.voice import Voice, VoiceError, VoiceRole

STOP = "<stop>"


class FakeVoice(Voice):
    def __init__(self, name, role=VoiceRole.SYNTHESISER):
        self.name, self.title = name, lambda: name
        self.role = role
        self.calls = []
        self.brailled = []
        self.rates = []
        self.gains = []
        self.closed = False
        self.threads = set()
        self.tries = 0
        self.starts = self.speaks = True
        self.free = threading.Event()
        self.free.set()

    @property
    def said(self):
        return [call for call in self.calls if call != STOP]

    def prepare(self):
        self.threads.add(threading.current_thread())
        self.tries += 1
        if not self.starts:
            raise VoiceError(f"Install {self.name}.")

    def speak(self, text, rate, gain):
        if not self.speaks:
            raise RuntimeError("no breath")
        self.calls.append(text)
        self.rates.append(rate)
        self.gains.append(gain)
        self.free.wait()

    def stop(self):
        self.calls.append(STOP)

    def has_begun(self):
        if not self.starts:
            raise VoiceError(f"Install {self.name}.")
        return True

    def braille(self, text):
        self.brailled.append(text)

    def close(self):
        self.closed = True


def candidates(*voices, asked_for=None):
    return [LineupEntry(voice, voice is asked_for) for voice in (*voices, Printer())]
