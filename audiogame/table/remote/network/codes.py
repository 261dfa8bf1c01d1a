"""Codes: those that people say to each other, and those under which two ends meet again."""

import hmac
import re
from difflib import get_close_matches

from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

from audiogame.narration.words import plain
from audiogame.table.remote.links import Failed, Fault

WORDS = 3
_LISTS = [sorted(even_words_lowercase if n % 2 else odd_words_lowercase) for n in range(WORDS)]


def read_code(link: int, typed: str) -> str | Failed:
    """Turn a typed invitation code into its exact form, or a `Failed` that says what is wrong.

    A wrong guess would use the code up, so each word is looked up first.
    """
    found = re.fullmatch(r"(?:code)?\W*([0-9]{1,9})(?![0-9])(.*)", plain(typed[:200]), re.DOTALL)
    if not found:
        return Failed(link, Fault.BAD_CODE)
    given = re.findall(r"[^\W_]+", found[2])
    pattern = "".join(f"({'|'.join(words)})" for words in _LISTS)
    if whole := re.fullmatch(pattern, "".join(given)):
        return "-".join((str(int(found[1])), *whole.groups()))
    if len(given) != WORDS:
        return Failed(link, Fault.BAD_CODE)
    word, words = next(pair for pair in zip(given, _LISTS, strict=True) if pair[0] not in pair[1])
    if any(word in others for others in _LISTS):
        return Failed(link, Fault.BAD_ORDER, word)
    nearest = get_close_matches(word, words, 2, 0.6) or get_close_matches(word, words, 1, 0)
    return Failed(link, Fault.BAD_WORD, word[:40], tuple(nearest))


def meeting_code(secret: str, nth: int) -> str:
    """The nth code under which two ends that share a secret can meet again.

    Both ends can work out the same endless series of these, and nobody else can.
    """
    digest = hmac.digest(secret.encode(), f"meeting {nth}".encode(), "sha256")
    return f"{int.from_bytes(digest[:8])}-{digest[8:].hex()}"
