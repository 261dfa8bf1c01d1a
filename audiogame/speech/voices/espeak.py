"""The `espeak` voice: eSpeak NG, through its C library. It needs nothing from the system."""

import ctypes
import re
import sys
import tempfile
import threading
from contextlib import suppress
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint, c_void_p
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path

from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.rendered import RenderedVoice
from audiogame.speech.voices.voice import VoiceError, cause_of, scale_step
from audiogame.storage.voice_names import Installed, Variants, voice_and_variant, with_variant

SYSTEM_LIBRARIES = ("libespeak-ng.so.1", "libespeak-ng.1.dylib", "libespeak-ng.dll")
LONGEST_DATA_PATH = 100
"""The most bytes that the path of eSpeak's data may have.

The library cuts paths off at 160 bytes, and the names of its own files must fit as well.
"""
USUAL_VOICE, USUAL_PITCH = "en", 50

_SYNCHRONOUS = 1
_RATE = 1
_PITCH = 3
_BY_CHARACTER = 1
_UTF8 = 0x1
_PAUSE_AT_END = 0x1000
_MMAP_THRESHOLD = -3
_Callback = ctypes.CFUNCTYPE(c_int, c_void_p, c_int, c_void_p)
_IN_USE = threading.Lock()
"""The C library has one state for the whole process, and each listener has a speech thread."""


class Espeak(RenderedVoice):
    """The voice that renders speech with the eSpeak NG library."""

    name = "espeak"
    title = Phrase("eSpeak")
    has_pitch = True
    _file = USUAL_VOICE

    def load(self) -> None:
        """Load eSpeak's library, or raise `VoiceError`."""
        library()

    def render(self, text: str, rate: int) -> bytes:
        """Synthesise text to 16-bit mono samples, at this step of rate."""
        pitch = scale_step(self.pitch, 0, USUAL_PITCH, 99)
        return library().render(text, scale_step(rate, 80, 175, 440), self._file, pitch)

    def installed(self) -> Installed:
        """List eSpeak's accents of the language, and their variants."""
        return Installed(library().voices(self.language))

    def select(self, name: str) -> None:
        """Choose the accent and variant to render in, or with no name, the usual one."""
        self._file = library().file_of(name, self.language)


class _Listing(ctypes.Structure):
    """The library's `espeak_VOICE`, which describes a voice or asks for those like it."""

    _fields_ = (
        *(("name", c_char_p), ("languages", c_char_p), ("identifier", c_char_p)),
        *(("traits", ctypes.c_ubyte * 4), ("score", c_int), ("spare", c_void_p)),
    )


class Library:
    """A wrapper round eSpeak NG's C library, which lists its voices and renders text to samples.

    It uses the `espeak_ng_` calls, which return errors. `espeak_Initialize` exits the process.
    """

    def __init__(self, path: str, data: Path | None = None) -> None:
        self._library = ctypes.CDLL(path)
        self._samples = bytearray()
        self._listed: dict[str, dict[str, str]] = {}
        self._callback = _Callback(self._collect)  # Kept, because C holds no reference to it.
        if data and len(bytes(data)) > LONGEST_DATA_PATH:
            # Kept, because the library reads from the folder for as long as it runs.
            self._near = tempfile.TemporaryDirectory(prefix="audiogame-")
            far, data = data, Path(self._near.name, data.name)
            data.symlink_to(far)
        self._library.espeak_ng_InitializePath(c_char_p(bytes(data) if data else None))
        self._call("Initialize", None)
        self._call("InitializeOutput", _SYNCHRONOUS, 0, None)
        self._library.espeak_SetSynthCallback(self._callback)
        self._call("SetVoiceByName", USUAL_VOICE.encode())
        self._file = USUAL_VOICE

    def voices(self, language: str) -> Variants:
        """The names of a language's accents, each with its variants. All have every variant."""
        return dict.fromkeys(self._accents(language), tuple(self._variants))

    def file_of(self, name: str, language: str) -> str:
        """eSpeak's identifier for a voice's stored name, or else raise `LookupError`.

        With no name it is the language's usual voice, or English if there is none.
        """
        if not name:
            usual = () if language == USUAL_VOICE else self._accents(language).values()
            return next(iter(usual), USUAL_VOICE)
        accent, variant = voice_and_variant(name, self.voices(language))
        return with_variant(self._accents(language)[accent], self._variants.get(variant, ""))

    def render(
        self, text: str, words_per_minute: int, file: str = USUAL_VOICE, pitch: int = USUAL_PITCH
    ) -> bytes:
        """Synthesise text to 16-bit mono samples, in a voice named by `file_of`."""
        encoded = text.encode()
        # Without the flags for SSML and phonemes, markup is read out like any other text.
        flags = c_uint(_UTF8 | _PAUSE_AT_END)
        size = c_size_t(len(encoded) + 1)
        with _IN_USE:
            if file != self._file:
                self._file = ""  # If this fails, there is no telling which voice is left.
                self._call("SetVoiceByName", file.encode())
                self._file = file
            self._call("SetParameter", _PITCH, pitch, 0)
            self._samples.clear()
            self._call("SetParameter", _RATE, words_per_minute, 0)
            self._call("Synthesize", encoded, size, 0, _BY_CHARACTER, 0, flags, None, None)
            return bytes(self._samples)

    def _accents(self, language: str) -> dict[str, str]:
        """The identifier of each accent of a language, by name, the best first.

        MBROLA's are left out, since they are listed even where it is not installed.
        """
        if language not in self._listed:
            every = self._list(language.encode())
            self._listed[language] = {n: file for n, at, file in every if at not in ("mb", "!v")}
        return self._listed[language]

    @cached_property
    def _variants(self) -> dict[str, str]:
        return {name: file for name, _folder, file in self._list(b"variant")}

    def _list(self, language: bytes) -> list[tuple[str, str, str]]:
        """Each voice's name, folder and file, the best first."""
        self._library.espeak_ListVoices.restype = POINTER(POINTER(_Listing))
        voices = []
        with _IN_USE:
            listings = self._library.espeak_ListVoices(ctypes.byref(_Listing(languages=language)))
            for each in takewhile(bool, listings):
                name, identifier = each.contents.name, each.contents.identifier
                *folders, file = re.split(r"[/\\]", identifier.decode(errors="replace"))
                voices.append((name.decode(errors="replace"), "/".join(folders), file))
        return voices

    def _call(self, name: str, *arguments: object) -> None:
        if status := self._library[f"espeak_ng_{name}"](*arguments):
            raise OSError(f"espeak_ng_{name} returned {status:#x}")

    def _collect(self, samples: int | None, count: int, events: int | None) -> int:
        if samples and count > 0:
            self._samples += ctypes.string_at(samples, count * 2)
        return 0


def library() -> Library:
    """The process's one eSpeak library, loaded at first use. Raises `VoiceError` if it cannot be.

    The system's copy is preferred to the one in the `espeakng_loader` wheel.
    """
    with _IN_USE:
        return _load()


@cache
def _load() -> Library:
    _give_back_long_clips()
    for path in SYSTEM_LIBRARIES:
        with suppress(OSError, AttributeError):
            return Library(path)
    try:
        import espeakng_loader

        return Library(espeakng_loader.get_library_path(), Path(espeakng_loader.get_data_path()))
    except (ImportError, OSError, RuntimeError) as error:
        advice = _(
            "eSpeak does not load ({cause}): try installing espeak-ng.", cause=cause_of(error)
        )
        raise VoiceError(advice) from error


def _give_back_long_clips() -> None:
    """Have glibc return large blocks to the system, or it keeps room for the longest clip yet."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, 1 << 19)
