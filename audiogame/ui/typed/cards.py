"""Cards as people type them: `qs`, `Q S`, `Q♠`, `10h`, `th`, `queen of spades`."""

import re
import unicodedata

from audiogame.engine.cards import RANKS, Card

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    "10": "T",
    **{rank.lower(): rank for rank in RANKS},
}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f\ufeff")
_ENTRY = re.compile(
    rf"""[\s,;]* (?:and\s+)? (?:the\s+)?
    (?: (?P<rank>{"|".join(_RANKS)}) [\s-]* (?:of\s+)?
        (?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs])
      | (?P<position>[0-9]{{1,4}}) (?![0-9a-z])
    ) [\s,;.]*""",
    re.VERBOSE,
)


def tidy(line: str) -> str:
    """Lower case, single spaces, and suit letters for suit symbols."""
    return " ".join(unicodedata.normalize("NFKC", line).translate(_SYMBOLS).casefold().split())


def read_entries(text: str) -> list[Card | int] | None:
    """Cards, and positions in the hand. None unless the whole text is made of them."""
    text, place = tidy(text), 0
    entries: list[Card | int] = []
    while place < len(text):
        if not (found := _ENTRY.match(text, place)):
            return None
        if found["position"]:
            entries.append(int(found["position"]))
        else:
            entries.append(Card(_RANKS[found["rank"]] + found["suit"][0].upper()))
        place = found.end()
    return entries
