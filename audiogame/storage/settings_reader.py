"""The checks that every kind of setting shares when it is read from the settings file."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Protocol

from audiogame.narration.options import NamedHouse, Option
from audiogame.narration.words import Phrase, _, either, number
from audiogame.storage.loose_json import LONGEST_WORD, JsonNode, folded

LONGEST_QUOTE = 40
"""The most characters of a bad value that are repeated to the player."""
MOST_LISTED = 8
"""A notice of a bad value lists the good ones, unless there are more than this to listen to."""


class HasOptions(Protocol):
    """The part of a game that the settings need: its names, its options and its named houses."""

    @property
    def name(self) -> str:
        """The game's name in files and on the command line, such as "hearts"."""

    @property
    def aliases(self) -> tuple[str, ...]:
        """Other spellings of the game's name that a player may type."""

    @property
    def title(self) -> str:
        """The game's name as it is spoken."""

    @property
    def options(self) -> Mapping[str, Option]:
        """The game's house rules and its own settings, by name."""

    @property
    def named_houses(self) -> Mapping[str, NamedHouse]:
        """The game's ready-made sets of house rules, by name."""


class SettingsReader:
    """Helps to read one settings file, and collects a sentence about each problem in it.

    Nothing here raises. A `label` is what those sentences call a setting, such as "sound volume".
    """

    def __init__(self, games: Sequence[HasOptions]) -> None:
        self.games = games
        self.notices: list[str] = []

    def complain(self, problem: str) -> None:
        """Add a notice for the player, which starts "In the settings file," and goes on so."""
        self.notices.append(_("In the settings file, {problem}", problem=problem))

    def member(self, group: JsonNode, name: str, label: str) -> JsonNode | None:
        """The value that a JSON object gives this name, if any. Of several, the last counts."""
        found = group.named(name)
        if any(node.value != found[-1].value for node in found):
            self.complain(_("{setting} is given more than once. Using the last.", setting=label))
        return found[-1] if found else None

    def one_of(self, node: JsonNode, option: Option, label: str) -> Any:
        """The value of the option that the player must mean, or else its default, with a notice."""
        if (meant := option.read(str(node.value)[:LONGEST_WORD])) is not None:
            return meant
        given, used = spoken(node.value), spoken(option.default)
        words = Phrase("{setting} cannot be {given}. Using {used}.")
        if len(option.words) <= MOST_LISTED:
            words = Phrase("{setting} cannot be {given}, only {values}. Using {used}.")
        values = either(map(spoken, option.words))
        self.complain(words(setting=label, given=given, used=used, values=values))
        return option.default

    def group(self, node: JsonNode, label: str) -> dict[str, Any]:
        """The contents of a JSON object. Anything else counts as an empty one, with a notice.

        An empty list is taken for an empty object, with no notice.
        """
        if isinstance(node.value, dict):
            return node.value
        if node.value != []:
            self.complain(_("{setting} must be a group in braces. Using the usual.", setting=label))
        return {}

    def check_spelling(self, group: JsonNode, names: Iterable[str]) -> None:
        """Add a notice for each key of a JSON object that looks like a misspelling of these names.

        Any other unknown key may be a later version's, and is kept without a word.
        """
        known = {folded(name): label_of(name) for name in names}
        for key, _node, _marks in group.members[:100]:
            if key not in known and (near := get_close_matches(key[:40], known, 1, cutoff=0.85)):
                given, meant = spoken(key), known[near[0]]
                self.complain(
                    _("{given} is not a setting. Is it {meant}?", given=given, meant=meant)
                )


def label_of(name: str) -> str:
    """A setting's name as it is spoken: "sound_volume" becomes "sound volume"."""
    return name.replace("_", " ")


def spoken(value: Any) -> str:
    """Any JSON value as a few words that are safe to speak: True becomes "on"."""
    match value:
        case bool():
            return "on" if value else "off"  # As the file takes them, in any language.
        case int():
            return number(value)[:LONGEST_QUOTE]
        case list() | dict():
            return _("several values")
    text = "" if value is None else str(value)[:LONGEST_QUOTE]
    return "".join(filter(str.isprintable, text)).strip() or _("empty")
