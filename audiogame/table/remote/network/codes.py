"""Codes: those that people say to each other, and those under which two ends meet again."""

import hmac
import re
import unicodedata
from difflib import get_close_matches

from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

from audiogame.narration.words import plain
from audiogame.table.remote.links import Failed, Fault

WORDS = 3
_LISTS = [sorted(even_words_lowercase if n % 2 else odd_words_lowercase) for n in range(WORDS)]
_WORDS = re.compile("".join(rf"({'|'.join(words)})\{n}?" for n, words in enumerate(_LISTS, 1)))
"""A code's words, run together. Each may come twice, as when it is said and then spelled."""
_PIECE = re.compile(r"\d+|[^\W\d_]+")
_SPOKEN_MARK = re.compile(r"\b(?:dash|hyphen|minus|comma|space|period|full stop)\b")
_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = (
    {word: n for n, word in enumerate(_SMALL.split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {"oh": 0, "hundred": 100, "thousand": 1000}
)
_NUMBER = re.compile("|".join((r"\d+", *sorted(_NUMBERS, key=len, reverse=True))))
_MISHEARD = {"won": "one", "to": "two", "too": "two", "for": "four", "fore": "four", "ate": "eight"}


def read_code(link: int, typed: str) -> str | Failed:
    """Turn a typed invitation code into its exact form, or a `Failed` that says what is wrong.

    It may be dictated, spelled out, or pasted with words round it. A wrong guess would use the
    code up, so each word is looked up first.
    """
    letters = unicodedata.normalize("NFD", plain(typed[:500]))
    text = _SPOKEN_MARK.sub(" ", "".join(c for c in letters if not unicodedata.combining(c)))
    places = [at for at, letter in enumerate(text) if letter.isalnum()]
    for words in _WORDS.finditer("".join(text[at] for at in places)):
        if number := _number_at_the_end(text[: places[words.start()]]):
            return "-".join((number, *words.groups()))
    return _what_is_wrong(link, _PIECE.findall(text))


def _is_number(piece: str) -> bool:
    return "".join(_NUMBER.findall(piece)) == piece


def _number_at_the_end(text: str) -> str:
    """The digits of the number that ends a text, or nothing. A colon or a new line bounds it."""
    text = re.sub(r"(hundred|thousand)\W*and", r"\1 ", text)
    clauses = [pieces for part in re.split(r"[:\n]", text) if (pieces := _PIECE.findall(part))]
    if not clauses:
        return ""
    *pieces, last = clauses[-1]
    pieces.append(_MISHEARD.get(last, last))
    said: list[str] = []
    while pieces and _is_number(pieces[-1]):
        said[:0] = _NUMBER.findall(pieces.pop())
    digits = _digits(said)
    return str(int(digits)) if 0 < len(digits) < 10 else ""


def _digits(said: list[str]) -> str:
    """A spoken number in digits: "one hundred five" and "one oh five" both give 105."""
    groups: list[int] = []
    room = 0  # What is less than this adds to the last group, as three does after twenty.
    for word in said:
        if word not in _NUMBERS:
            groups += map(int, word)
            room = 0
        elif (value := _NUMBERS[word]) >= 100:
            thousands, rest = divmod(groups.pop() if groups else 1, 1000)
            groups.append(1000 * thousands + rest * value)
            room = value
        else:
            groups.append(groups.pop() + value if 0 < value < room else value)
            room = 10 if value >= 20 else 0
    return "".join(map(str, groups))


def _what_is_wrong(link: int, pieces: list[str]) -> Failed:
    given = pieces[-WORDS:]
    if not _number_at_the_end(" ".join(pieces[:-WORDS])) or any(map(_is_number, given)):
        return Failed(link, Fault.BAD_CODE)
    for word, words in zip(given, _LISTS, strict=True):
        if word in words:
            continue
        if any(word in others for others in _LISTS):
            return Failed(link, Fault.BAD_ORDER, word)
        nearest = get_close_matches(word, words, 2, 0.6) or get_close_matches(word, words, 1, 0)
        return Failed(link, Fault.BAD_WORD, word[:40], tuple(nearest))
    return Failed(link, Fault.BAD_CODE)


def meeting_code(secret: str, nth: int) -> str:
    """The nth code under which two ends that share a secret can meet again.

    Both ends can work out the same endless series of these, and nobody else can.
    """
    digest = hmac.digest(secret.encode(), f"meeting {nth}".encode(), "sha256")
    return f"{int.from_bytes(digest[:8])}-{digest[8:].hex()}"
