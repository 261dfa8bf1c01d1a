"""Which voices to try, and in what order."""

import platform
from dataclasses import dataclass

from audiogame.output.voices.espeak import Espeak
from audiogame.output.voices.printer import Printer
from audiogame.output.voices.pyttsx import Pyttsx
from audiogame.output.voices.reader import ScreenReader
from audiogame.output.voices.sapi import Sapi
from audiogame.output.voices.speechd import SpeechDispatcher
from audiogame.output.voices.voice import Voice
from audiogame.storage.settings import VOICE_NAMES


@dataclass(frozen=True)
class Candidate:
    voice: Voice
    asked_for: bool = False
    """The player named this voice, so is owed a word if it does not speak."""


def lineup(wanted: str) -> tuple[Candidate, ...]:
    """The wanted voice, then this platform's own order, as far as `print`."""
    if wanted not in VOICE_NAMES:
        raise ValueError(f"no voice is called {wanted!r}")
    if wanted == Printer.name:
        return (Candidate(Printer(), asked_for=True),)
    usual = _usual_order()
    # Whether "system" includes SAPI depends on the platform. The rest can be asked for anywhere.
    known: list[type[Voice]] = [*usual, ScreenReader, SpeechDispatcher, Espeak]
    named = [kind for kind in known if kind.name == wanted]
    order: list[type[Voice]] = [*named, *usual, Printer]
    return tuple(Candidate(kind(), asked_for=kind in named) for kind in dict.fromkeys(order))


def voices_here() -> tuple[str, ...]:
    """The names worth offering in a menu. Not `print`, which would leave a listener in silence."""
    return tuple(dict.fromkeys(("auto", *(kind.name for kind in _usual_order()))))


def _usual_order() -> tuple[type[Voice], ...]:
    match platform.system():
        case "Windows":
            return ScreenReader, Sapi, Pyttsx
        case "Darwin":
            return (Pyttsx,)
        case _:
            return SpeechDispatcher, Espeak, Pyttsx
