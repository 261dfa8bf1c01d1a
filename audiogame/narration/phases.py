"""How a game declares a phase other than play: its words, its keys and its typed commands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from audiogame.narration.words import Phrase


@dataclass(frozen=True, kw_only=True)
class Phase:
    name: str
    """In prompts and records. In text mode, it is typed before the choice."""
    title: Phrase
    """Its heading in a review."""
    place: Phrase
    """The same, inside a sentence."""
    how_to_type: Phrase
    example: str
    """Of a typed move."""


@dataclass(frozen=True, kw_only=True)
class ChooseCards(Phase):
    """Cards are marked, and then confirmed. The other seats do not see them."""

    button: Phrase
    ready: Phrase
    """Enough are marked. It may name `{n}` and the `{key}` that confirms them."""
    ready_in_braille: Phrase
    advice: Phrase
    """This and the next name the `{cards}`."""
    did: Phrase


@dataclass(frozen=True, kw_only=True)
class Alternative:
    """One option of a phase. For a number, each phrase may name it as `{n}`."""

    name: str = ""
    """In prompts and records. It is also its typed command, and its name in the key settings."""
    label: Phrase
    asking: Phrase
    """Said at the first of two presses."""
    advice: Phrase
    did: Phrase
    undone: Phrase
    doing: Phrase
    """Inside a sentence."""
    key: str = ""
    key_label: Phrase | None = None


@dataclass(frozen=True, kw_only=True)
class ChooseOption(Phase):
    """Each option has a button. Focus starts on the last, so that should be the safest."""

    alternatives: tuple[Alternative, ...]
    how_to_press: Phrase
    """This and the next two may name each alternative, which stands for its key."""
    first: Phrase
    """Said when the player tries something else."""
    first_in_braille: Phrase
    first_if_typed: Phrase

    def alternative(self, entry: str) -> Alternative:
        return next(each for each in self.alternatives if each.name == entry)

    def starts_on(self, legal: Sequence[str]) -> str:
        return legal[-1]


@dataclass(frozen=True, kw_only=True)
class ChooseNumber(ChooseOption):
    """Digits or arrows choose a number, and Enter confirms it.

    The first alternative stands for every number that has none of its own.
    """

    usual: int
    """Focus starts on the legal number that is nearest to this."""
    out_of_range: Phrase
    """It may name the `{least}` and the `{most}` that are legal."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What may be typed in place of a number."""

    def alternative(self, entry: str) -> Alternative:
        return next((a for a in self.alternatives if a.name == entry), self.alternatives[0])

    def starts_on(self, legal: Sequence[str]) -> str:
        return min(legal, key=lambda entry: abs(int(entry) - self.usual))

    def limits(self, legal: Sequence[str]) -> str:
        return self.out_of_range(least=min(map(int, legal)), most=max(map(int, legal)))
