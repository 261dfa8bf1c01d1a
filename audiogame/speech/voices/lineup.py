"""The lineup: which voices to try on this platform, and in what order."""

import platform

from msgspec import Struct

from audiogame.speech.mixer import Mixer
from audiogame.speech.voices.espeak import Espeak
from audiogame.speech.voices.native import Native, NativeSpeechOutlet
from audiogame.speech.voices.printer import Printer
from audiogame.speech.voices.pyttsx import Pyttsx
from audiogame.speech.voices.reader import ScreenReader
from audiogame.speech.voices.rendered import RenderedVoice
from audiogame.speech.voices.say import Say
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.voice import Voice
from audiogame.speech.voices.windows import Sapi
from audiogame.storage.settings import SETTINGS


class LineupEntry(Struct, frozen=True):
    """One voice in the list of voices to try, and whether the player asked for it by name."""

    voice: Voice
    asked_for: bool = False
    """Whether the player named this voice, and so is told if it does not speak."""


def lineup(
    wanted: str, mixer: Mixer, outlet: NativeSpeechOutlet | None = None, printed: bool = False
) -> tuple[LineupEntry, ...]:
    """The voices to try, in order: the wanted one, then this platform's usual ones, then `print`.

    `native` speaks only through a window's `outlet`, and only a player who names it, or leaves the
    choice to the game, gets it. With `printed`, the caller prints every message itself.
    """
    if wanted not in SETTINGS["voice"].words:
        raise ValueError(f"no voice is called {wanted!r}")
    if wanted == Printer.name:
        return (LineupEntry(Printer(muted=printed), asked_for=True),)
    usual = _usual_order()
    # Which voice is "system" depends on the platform. The rest can be asked for anywhere.
    known: list[type[Voice]] = [*usual, ScreenReader, SpeechDispatcher, Espeak]
    named = [kind for kind in known if kind.name == wanted]
    entries = [
        LineupEntry(
            kind(mixer) if issubclass(kind, RenderedVoice) else kind(), asked_for=kind in named
        )
        for kind in dict.fromkeys([*named, *usual])
    ]
    if wanted == Native.name:
        entries.insert(0, LineupEntry(Native(outlet), asked_for=True))
    elif wanted == "auto" and outlet:
        after_the_reader = 1 if ScreenReader in usual else 0
        entries.insert(after_the_reader, LineupEntry(Native(outlet)))
    return (*entries, LineupEntry(Printer(muted=printed)))


def voices_here() -> tuple[str, ...]:
    """The names of the voices that the settings menu offers on this platform.

    It leaves out `print`, which would leave a listener in silence. It leaves out `native` too:
    `auto` takes that whenever a screen reader is there, and by name it is used even when none can
    be found.
    """
    return tuple(dict.fromkeys(("auto", *(kind.name for kind in _usual_order()))))


def _usual_order() -> tuple[type[Voice], ...]:
    match platform.system():
        case "Windows":
            return ScreenReader, Sapi, Pyttsx
        case "Darwin":
            return Say, Espeak
        case _:
            return SpeechDispatcher, Espeak, Pyttsx
