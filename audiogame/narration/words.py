"""Translation, lists and numbers. Every sentence of the game passes through here."""

import gettext
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Catalogue = gettext.NullTranslations
_SYSTEMS = gettext.translation("audiogame", Path(__file__).parents[1] / "locale", fallback=True)
_catalogue = ContextVar("catalogue", default=_SYSTEMS)

_OVERRIDES = "\u202a-\u202e\u2066-\u2069"
"""Unicode's direction overrides, which reverse text far beyond the name that holds them."""


def catalogue() -> Catalogue:
    """The translations that sentences are being looked up in just now."""
    return _catalogue.get()


@contextmanager
def speaking(translations: Catalogue) -> Iterator[None]:
    """Word everything inside the block in one listener's language, whatever others hear."""
    before = _catalogue.set(translations)
    try:
        yield
    finally:
        _catalogue.reset(before)


def _(sentence: str, /, **values: object) -> str:
    """Translate a sentence, then fill its named places. The values are never read as a format."""
    return catalogue().gettext(sentence).format(**values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, for a sentence that changes with `{count}`."""
    return catalogue().ngettext(one, many, count).format(count=count, **values)


def in_context(context: str, sentence: str, /, **values: object) -> str:
    """Like `_`, with a word to translators on where it is said."""
    return catalogue().pgettext(context, sentence).format(**values)


class Phrase:
    """A sentence that is declared now and translated later, each time that it is called."""

    def __init__(self, sentence: str, /, **values: object) -> None:
        self._sentence, self._values = sentence, values

    def __call__(self, **values: object) -> str:
        return catalogue().gettext(self._sentence).format(**self._values, **values)


Words = Callable[[], str]


def plain(text: str) -> str:
    """Text normalised for comparing: case folded, wide letters made plain, the ends stripped."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def without_overrides(name: str) -> str:
    """A name without the Unicode characters that override the direction of text."""
    return re.sub(f"[{_OVERRIDES}]", "", name)


def is_one_line(text: str, limit: int) -> bool:
    """Whether text is one safe, audible line of at most `limit` characters.

    It must hold nothing that a terminal, a voice or a font would obey.
    """
    return (
        len(text) <= limit
        and any(letter.isprintable() and not letter.isspace() for letter in text)
        and not any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text)
        and text == without_overrides(text)
    )


def for_terminal(text: str) -> str:
    """Text made safe to print, with control characters spelled out as escapes. Newlines stay."""
    obeyed = f"[\x00-\x09\x0b-\x1f\x7f-\x9f{_OVERRIDES}]"
    return re.sub(obeyed, lambda found: ascii(found[0])[1:-1], text)


def complaint(text: str) -> str:
    """Text as the one-line error message of a command, starting with "audiogame:"."""
    return "audiogame: " + for_terminal(" ".join(text.splitlines()))


def commas(items: Iterable[str]) -> str:
    """Join items with commas, in the listener's language."""
    return _(", ").join(items)


def listed(items: Iterable[str]) -> str:
    """Join items as a spoken list with "and", such as "Ben, Cleo and Otto"."""
    *others, last = items
    return _("{others} and {last}", others=commas(others), last=last) if others else last


def either(items: Iterable[str]) -> str:
    """Join items as a spoken list with "or", such as "3, 9 or king"."""
    *others, last = items
    return _("{others} or {last}", others=commas(others), last=last) if others else last


def sentence(text: str) -> str:
    """A name or a list made into a sentence, with a capital and a period."""
    return _("{text}.", text=capital(text))


def closed(text: str) -> str:
    """A text with a period at its end, unless it has some other stop there."""
    return text if text.endswith((".", "?", "!", ",")) else _("{text}.", text=text)


def at_an_end(text: str) -> str:
    """A text that nothing will follow: if it ends with a comma, that becomes a period."""
    return _("{text}.", text=text.removesuffix(",")) if text.endswith(",") else text


def unclosed(text: str) -> str:
    """A text without its closing period or question mark, so that more can follow."""
    return text.rstrip("?.")


def sentences(text: str) -> list[str]:
    """A text in pieces, each of which but the last ends with a stop."""
    return re.split(r"(?<=[.?!])\s+", text)


def unsaid(text: str, said: Iterable[str]) -> str:
    """A text without the sentences that these others have."""
    known = {closed(each) for other in said for each in sentences(other)}
    return " ".join(each for each in sentences(text) if closed(each) not in known)


def capital(text: str) -> str:
    """Text with its first letter in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def number(value: int) -> str:
    """A number as it is spoken: -2 becomes "minus 2". Synthesisers drop a bare minus sign."""
    return _("minus {size}", size=-value) if value < 0 else str(value)


def signed(value: int) -> str:
    """A number spoken with its sign, such as "plus 2" or "minus 2". Zero has none."""
    return _("plus {size}", size=value) if value > 0 else number(value)


def average(total: int, count: int) -> str:
    """The mean of `total` over `count` as it is spoken, to one decimal place."""
    mean = round(total / count, 1)
    return _("minus {size}", size=f"{-mean:g}") if mean < 0 else f"{abs(mean):g}"


def points(count: int) -> str:
    """A number of points in words, such as "1 point", "no points" or "minus 10 points"."""
    if count < 0:
        return ngettext("minus {count} point", "minus {count} points", -count)
    return ngettext("{count} point", "{count} points", count) if count else _("no points")
