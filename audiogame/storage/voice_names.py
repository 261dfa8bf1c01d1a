"""The names of installed voices, as the settings keep them and the menus offer them.

A voice that has variants is kept with a plus sign between the two: "English (Scotland)+Annie".
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from audiogame.narration.words import _, commas

Variants = Mapping[str, Sequence[str]]
"""Each voice's name, and the variants that it has."""


@dataclass(frozen=True)
class Installed:
    """The English voices of one synthesiser."""

    voices: Variants = field(default_factory=dict)
    may_be_silent: bool = False
    """The game cannot hear these, so only the player can tell that one works."""
    fault: str = ""
    """Why they could not be listed."""


def with_variant(voice: str, variant: str) -> str:
    return f"{voice}+{variant}" if variant else voice


def voice_and_variant(name: str, voices: Variants) -> tuple[str, str]:
    """The two parts of a stored name. It raises `LookupError` unless both are installed."""
    if name in voices:
        return name, ""
    voice, _plus, variant = name.rpartition("+")
    if variant not in voices[voice]:
        raise LookupError(name)
    return voice, variant


def spoken_name(name: str) -> str:
    """A stored name as it is said, with the variant first. An empty one is the usual voice."""
    return commas(reversed(name.replace("_", " ").rsplit("+", 1))) if name else _("Usual voice")
