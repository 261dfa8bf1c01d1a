"""The words of card play, and what they mean. Each game adds its own."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from audiogame.narration.words import Phrase, _, capital


class Term(NamedTuple):
    """A word of the glossary: its written forms and its meaning."""

    name: str
    """The key for it in lessons, and in the stored list of what was explained. It never changes."""
    forms: Phrase
    """Every way that it is written, between bars. The first is its headword."""
    meaning: Phrase
    """Whole sentences that name the word, and use only words that are taught before it."""
    in_hints: bool = False
    """Whether the first hint that uses it also explains it."""

    @property
    def entry(self) -> str:
        """The term as the glossary reads it out: its headword, and then its meaning."""
        word = capital(self.forms().partition("|")[0])
        return _("{word}. {meaning}", word=word, meaning=self.meaning())

    def is_in(self, text: str) -> bool:
        """Whether the text uses any form of the term, as a whole word."""
        forms = "|".join(re.escape(form.strip()) for form in self.forms().split("|"))
        return bool(re.search(rf"(?<!\w)(?:{forms})(?!\w)", text, re.IGNORECASE))


def terms_in(text: str, terms: Iterable[Term]) -> list[Term]:
    """Those of the terms that the text uses."""
    return [term for term in terms if term.is_in(text)]


BASICS = (
    Term(
        "pack",
        Phrase("pack|deck"),
        Phrase("A pack is the whole set of cards for a game. A full pack has 52, all different."),
    ),
    Term(
        "suit",
        Phrase("suit|suits|club|clubs|diamond|diamonds|heart|hearts|spade|spades"),
        Phrase(
            "Each card belongs to one of four families, called suits: "
            "clubs, diamonds, hearts and spades."
        ),
    ),
    Term(
        "rank",
        Phrase("rank|ranks"),
        Phrase(
            "A card's rank says how high it is. "
            "The 7 of clubs is one card: its rank is 7, and its suit is clubs."
        ),
    ),
    Term(
        "hand",
        Phrase("hand|hands"),
        Phrase(
            "Your hand is the cards that you hold, which the others cannot see. "
            "One round of a game, until those are all played, is also called a hand."
        ),
    ),
    Term(
        "named_ranks",
        Phrase("jack, queen, king and ace|jack|jacks|queen|queens|king|kings|ace|aces"),
        Phrase(
            "Four ranks have names in place of numbers. "
            "In most games they come above the 10, in this order: jack, queen, king, ace."
        ),
    ),
    Term(
        "deal",
        Phrase("deal|deals|dealt|dealer"),
        Phrase(
            "To deal is to mix the pack and share it out, and the dealer is whoever does that. "
            "A new deal means new cards for everyone."
        ),
    ),
    Term(
        "trick",
        Phrase("trick|tricks"),
        Phrase(
            "A trick is one card from each player, laid on the table in turn. "
            "One of those cards wins, and its player takes the trick."
        ),
    ),
    Term(
        "lead",
        Phrase("lead|leads|led|leading"),
        Phrase(
            "To lead is to play the first card of a trick. Whoever takes a trick leads to the next."
        ),
    ),
    Term(
        "points",
        Phrase("points|point"),
        Phrase(
            "Some cards are worth points, which go to whoever takes the trick. "
            "Each game says which cards, and whether you want them."
        ),
    ),
    Term(
        "follow",
        Phrase("follow suit|follow|follows|following|followed"),
        Phrase(
            "To follow suit is to play a card of the suit that was led. You must, if you have one."
        ),
    ),
    Term(
        "void",
        Phrase("void|voids|is out of|are out of|run out"),
        Phrase("A player with no cards of a suit is out of it. That is called a void."),
        in_hints=True,
    ),
    Term(
        "discard",
        Phrase("discard|discards|throw|throws|throwing"),
        Phrase(
            "When you cannot follow suit, you may play any card. "
            "To be rid of a card like that is to discard it, or throw it away."
        ),
        in_hints=True,
    ),
)
"""What the first course teaches, in its order. A game's lessons may take these for granted."""

OF_THE_COACH = (
    Term(
        "still_out",
        Phrase("still out"),
        Phrase("Still out means not played, and not in your hand."),
        in_hints=True,
    ),
    Term(
        "duck",
        Phrase("duck|ducks|ducking"),
        Phrase("To duck is to play under the winning card, so that you do not take the trick."),
        in_hints=True,
    ),
)
SHARED = (*BASICS, *OF_THE_COACH)

COST = Phrase("cost of a move|gains about|worse by|costs about|cost about")
"""The forms of a term that each game with a coach explains in its own units."""
