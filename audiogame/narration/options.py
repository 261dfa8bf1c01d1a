"""How a setting or a house rule is declared: once, on its field.

    mono: Annotated[bool, Option(Phrase("Mono"))] = False

Its place in the settings file, on a screen, on the command line and in a record derives from that.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from typing import Any, get_type_hints

import msgspec

from audiogame.narration.message import SoundName
from audiogame.narration.words import Phrase, Words, plain

ON_OFF: Mapping[Any, Words] = {False: Phrase("off"), True: Phrase("on")}
_SWITCH = {"yes": "true", "y": "true", "on": "true", "no": "false", "n": "false", "off": "false"}


class SettingsPage(Enum):
    PLAY = Phrase("Play")
    SPEECH = Phrase("Speech and braille")
    SOUNDS = Phrase("Sounds")
    DISPLAY = Phrase("Display")


@dataclass(frozen=True, eq=False)
class Option:
    label: Words
    words: Mapping[Any, Words] = field(default_factory=lambda: ON_OFF)
    """Each value that it may take, in words."""
    examples: Mapping[Any, Words] = field(default_factory=dict)
    page: SettingsPage | None = None
    scale: bool = False
    """A scale stops at its ends, so that one press too many cannot go from silent to loudest."""
    needs: str = ""
    """"sound", or "own voice": without that it is unavailable."""
    cue: SoundName | None = None
    flag: Words | None = None
    """The help for a flag of its own, if it has one."""
    default: Any = None
    """Filled in from the field."""

    def word(self, value: object) -> str:
        return self.words[value]()

    def read(self, given: object) -> Any:
        """The value that someone who typed this must mean, or None."""
        text = plain(str(given)).replace("\N{MINUS SIGN}", "-").removeprefix("+").rstrip(".%")
        text = _SWITCH.get(text, text) if self.words is ON_OFF else text
        with suppress(msgspec.ValidationError):
            value = msgspec.convert(text.removesuffix(".0"), type(self.default), strict=False)
            return value if value in self.words else None
        return None

    def spellings(self) -> list[str]:
        """As on the command line."""
        return [str(value).lower() for value in self.words]


@cache
def options_of(holder: type) -> dict[str, Option]:
    """Those of the settings, or of a game's `House`, by name."""
    usual = holder()
    return {
        name: replace(hint.__metadata__[0], default=getattr(usual, name))
        for name, hint in get_type_hints(holder, include_extras=True).items()
        if hasattr(hint, "__metadata__")
    }
