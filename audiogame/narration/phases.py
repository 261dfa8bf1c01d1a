"""How a game declares a phase other than play: its words, its keys and its typed commands."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from audiogame.narration.words import Phrase


class Phase(Struct, frozen=True, kw_only=True):
    """A part of a hand other than trick play, such as bidding, declared with its words."""

    name: str
    """Its name in prompts and records. In text mode, it is typed before the choice."""
    title: Phrase
    """Its heading in a review."""
    place: Phrase
    """Its title as it is worded inside a sentence."""
    how_to_type: Phrase
    example: Phrase
    """An example of a typed move."""


class ChooseCards(Phase, frozen=True, kw_only=True):
    """A phase in which the player marks cards and confirms them, unseen by the other seats."""

    button: Phrase
    verb: str = ""
    """What is typed before the cards, where the phase's name would be awkward."""
    ready: Phrase
    """What is said when enough are marked. It may name `{n}` and the `{key}` that confirms them."""
    ready_in_braille: Phrase
    advice: Phrase
    """This and the next name the `{cards}`."""
    did: Phrase


class Alternative(Struct, frozen=True, kw_only=True):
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
    """The move as it is worded inside a sentence, such as "passing"."""
    key: str = ""
    key_label: Phrase | None = None


class ChooseOption(Phase, frozen=True, kw_only=True):
    """A phase in which the player chooses one of several options, such as pick or pass.

    Each option has a button. Focus starts on the last, so that should be the safest.
    """

    alternatives: tuple[Alternative, ...]
    how_to_press: Phrase
    """This and the next two may name each alternative, which stands for its key."""
    first: Phrase
    """Said when the player tries something else."""
    first_in_braille: Phrase
    first_if_typed: Phrase

    def alternative(self, entry: str) -> Alternative:
        """The wording and key of the option that a prompt's entry names."""
        return next(each for each in self.alternatives if each.name == entry)

    def starts_on(self, legal: Sequence[str]) -> str:
        """The legal option that has the focus when the question is asked."""
        return legal[-1]


class ChooseNumber(ChooseOption, frozen=True, kw_only=True):
    """A phase in which the player chooses a number, such as a bid. Digits or arrows choose a
    number, and Enter confirms it.

    The first alternative stands for every number that has none of its own.
    """

    usual: int
    """Focus starts on the legal number that is nearest to this."""
    out_of_range: Phrase
    """It may name the `{least}` and the `{most}` that are legal."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What may be typed in place of a number."""

    def alternative(self, entry: str) -> Alternative:
        """The words for one number. An unknown entry gets those of the first."""
        return next((a for a in self.alternatives if a.name == entry), self.alternatives[0])

    def starts_on(self, legal: Sequence[str]) -> str:
        """The legal number that the focus starts on: the nearest to the usual one."""
        return min(legal, key=lambda entry: abs(int(entry) - self.usual))

    def limits(self, legal: Sequence[str]) -> str:
        """The sentence that tells which numbers are legal, for one that is out of range."""
        return self.out_of_range(least=min(map(int, legal)), most=max(map(int, legal)))
