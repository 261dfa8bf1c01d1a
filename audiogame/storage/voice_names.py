"""The names of installed voices, as the settings keep them and the menus offer them.

A voice that has variants is kept with a plus sign between the two: "English (Scotland)+Annie".
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from audiogame.narration.words import _, commas

Variants = Mapping[str, Sequence[str]]
"""A mapping from each installed voice's name to the names of its variants."""


class Installed(Struct, frozen=True):
    """One synthesiser's installed voices for a language, or why they cannot be listed."""

    voices: Variants = field(default_factory=dict)
    may_be_silent: bool = False
    """Whether a voice might make no sound unnoticed, so that only the player can tell it works."""
    fault: str = ""
    """Why they could not be listed."""


def key_for(synthesiser: str, language: str) -> str:
    """The key under which a choice of voice is stored: "espeak" in English, or else "espeak es"."""
    return synthesiser if language == "en" else f"{synthesiser} {language}"


def with_variant(voice: str, variant: str) -> str:
    """The stored name of a voice with a variant, such as "English+Annie". It may have none."""
    return f"{voice}+{variant}" if variant else voice


def voice_and_variant(name: str, voices: Variants) -> tuple[str, str]:
    """Split a stored name into voice and variant. Raises `LookupError` unless it is installed."""
    if name in voices:
        return name, ""
    voice, _plus, variant = name.rpartition("+")
    if variant not in voices[voice]:
        raise LookupError(name)
    return voice, variant


def spoken_name(name: str) -> str:
    """A voice's stored name as it is spoken, variant first. An empty one is the usual voice."""
    return commas(reversed(name.replace("_", " ").rsplit("+", 1))) if name else _("Usual voice")
