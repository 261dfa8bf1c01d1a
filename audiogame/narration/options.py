"""How a setting or a house rule is declared: once, on its field.

    mono: Annotated[bool, Option(Phrase("Mono"))] = False

Its place in the settings file, on a screen, on the command line and in a record derives from that.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, get_type_hints

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.narration.message import SoundName
from audiogame.narration.words import Phrase, Words, _, plain

ON_OFF: Mapping[Any, Words] = {False: Phrase("off"), True: Phrase("on")}
_SWITCH = {"yes": "true", "y": "true", "on": "true", "no": "false", "n": "false", "off": "false"}


class SettingsPage(Enum):
    """The pages of the Settings screen, each with its title."""

    PLAY = Phrase("Play")
    SPEECH = Phrase("Speech and braille")
    SOUNDS = Phrase("Sounds")
    DISPLAY = Phrase("Display")


class Option(Struct, frozen=True, eq=False):
    """The declaration of one setting or house rule: its label, its values and its help."""

    label: Words
    words: Mapping[Any, Words] = field(default_factory=lambda: ON_OFF)
    """Each value that it may take, in words."""
    examples: Mapping[Any, Words] = field(default_factory=dict)
    page: SettingsPage | None = None
    scale: bool = False
    """A scale stops at its ends, so that one press too many cannot go from silent to loudest."""
    needs: str = ""
    """What it is unavailable without: "sound", "own voice" or "pitch"."""
    cue: SoundName | None = None
    flag: Words | None = None
    """The help for a flag of its own, if it has one."""
    about: Words | None = None
    """One line of help, said with its name on a screen."""
    scoring: bool = False
    """A house rule that changes what a score means. The Record keeps such hands apart."""
    only_with: tuple[str, Any] | None = None
    """Another house rule, and the value without which this one stays at its default."""
    applies: Callable[[Mapping[str, Any]], bool] = lambda _rules: True
    """Whether a house rule has any effect among these others. If not, it goes unsaid."""
    default: Any = None
    """Filled in from the field."""

    def fits(self, rules: Mapping[str, Any]) -> bool:
        """Whether this rule may differ from its default, given these other house rules."""
        return not self.only_with or rules[self.only_with[0]] == self.only_with[1]

    def word(self, value: object) -> str:
        """The spoken words for one of this option's values."""
        return self.words[value]()

    def read(self, given: object) -> Any:
        """Parse what someone typed as a value of this option.

        None if it is not one of its values.
        """
        text = plain(str(given)).replace("\N{MINUS SIGN}", "-").removeprefix("+").rstrip(".%")
        text = _SWITCH.get(text, text) if self.words is ON_OFF else text
        with suppress(msgspec.ValidationError, UnicodeError):
            value = msgspec.convert(text.removesuffix(".0"), type(self.default), strict=False)
            return value if value in self.words else None
        return None

    def spellings(self) -> list[str]:
        """Each of this option's values, spelled as it is typed on the command line."""
        return [str(value).lower() for value in self.words]


class NamedHouse(NamedTuple):
    """A set of house rules that many tables share. Any rule left out is at its default."""

    label: Words
    rules: Mapping[str, Any]


@cache
def options_of(holder: type) -> dict[str, Option]:
    """The options declared on the fields of the settings or of a game's `House`, by name."""
    usual = holder()
    return {
        name: replace(hint.__metadata__[0], default=getattr(usual, name))
        for name, hint in get_type_hints(holder, include_extras=True).items()
        if hasattr(hint, "__metadata__")
    }


def needs_another(name: str, option: Option) -> str:
    """The error text for a house rule that is set without the other rule that it needs."""
    assert option.only_with
    other, value = option.only_with
    return _("{name} needs {other}={value}", name=name, other=other, value=str(value).lower())
