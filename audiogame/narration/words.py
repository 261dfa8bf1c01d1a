"""Translation, lists and numbers. Every sentence of the game passes through here."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

GRAMMAR, PERSON, TYPED = "grammar", "a person", "typed"
"""The contexts of the messages that set a language's rules, name people, and can be typed."""

_OVERRIDES = "\u202a-\u202e\u2066-\u2069"
"""Unicode's direction overrides, which reverse text far beyond the name that holds them."""


class Worded(str):
    """Translated text that remembers how it was made, so that a sentence can still inflect it.

    Only `_`, `commas` and their like keep that memory. Text that is glued in any other way is
    plain, and a translation will take it for a person's name.
    """

    traits: frozenset[str] = frozenset()
    """What other words must agree with, such as its gender."""
    forms: Iterable[str] = ()
    """The names of the forms that its own translation gives."""
    number: float | None = None
    has_capital = False
    """Whether `capital` has been applied. A translation may want it in mid-sentence after all."""

    def in_form(self, form: str) -> str:
        """The text in one of its language's forms, such as a case."""
        raise NotImplementedError

    @property
    def english(self) -> str:
        """The same in English."""
        raise NotImplementedError


class Catalogue:
    """The words of one language. This class is English, and `grammar.Translation` is any other."""

    code = "en"

    def look_up(self, source: str, context: str = "") -> str:
        """A message's translation just as the catalogue has it, with no place filled."""
        return source

    def word(self, source: str, values: Mapping[str, object], context: str = "") -> str:
        """A message in this language, with its places filled."""
        return source.format_map(values)

    def counted(self, one: str, many: str, count: float, values: Mapping[str, object]) -> str:
        """The same, for a message that changes with its `{count}`."""
        return (one if count == 1 else many).format(count=count, **values)

    def joined(self, parts: Iterable[object], separator: str) -> str:
        """Some values as a list."""
        return separator.join(map(str, parts))

    def in_a_row(self, sentences: Sequence[str]) -> str:
        """Some sentences, one after another."""
        return " ".join(sentences)

    def value(self, given: object) -> str:
        """A number, a day or a name as this language has it."""
        return str(given)

    def load(self) -> None:
        """Load whatever the first number or day would wait for."""


ENGLISH = Catalogue()
_usual = [ENGLISH]
_catalogue = ContextVar[Catalogue | None]("catalogue", default=None)


def catalogue() -> Catalogue:
    """The language that sentences are being worded in just now."""
    return _catalogue.get() or _usual[0]


def speak_by_default(language: Catalogue) -> None:
    """Set the language of whoever is at this computer, for every thread and outside any block."""
    _usual[0] = language


@contextmanager
def speaking(language: Catalogue) -> Iterator[None]:
    """Word everything inside the block in one listener's language, whatever others hear."""
    before = _catalogue.set(language)
    try:
        yield
    finally:
        _catalogue.reset(before)


def _(sentence: str, /, **values: object) -> str:
    """Translate a sentence, then fill its named places. The values are never read as a format."""
    return catalogue().word(sentence, values)


def ngettext(one: str, many: str, count: float, /, **values: object) -> str:
    """Like `_`, for a sentence that changes with `{count}`."""
    return catalogue().counted(one, many, count, values)


def in_context(context: str, sentence: str, /, **values: object) -> str:
    """Like `_`, for English words that another language may tell apart by where they are said."""
    return catalogue().word(sentence, values, context)


class Phrase:
    """A sentence that is declared now and translated later, each time that it is called."""

    _context = ""

    def __init__(self, sentence: str, /, **values: object) -> None:
        self._sentence, self._values = sentence, values

    def __call__(self, **values: object) -> str:
        return catalogue().word(self._sentence, self._values | values, self._context)


def phrase_in(context: str, sentence: str, /) -> Phrase:
    """A `Phrase` with a context, as `in_context` has."""
    phrase = Phrase(sentence)
    phrase._context = context
    return phrase


def typed_word(english: str) -> str:
    """The word that a player types in their language, for this English one."""
    return catalogue().look_up(english, TYPED).partition("|")[0]


def in_english(text: str) -> str:
    """The English for some text that has been translated. Any other text is left as it is."""
    return text.english if isinstance(text, Worded) else text


def every_form(text: str) -> list[str]:
    """A translated name in each form that its translation gives, the plain one first."""
    return [text.in_form(form) for form in text.forms] if isinstance(text, Worded) else [text]


def word_count(*texts: str) -> int:
    """How many words some texts have in English, so that a hint says the same in any language."""
    return sum(len(in_english(text).split()) for text in texts)


Words = Callable[[], str]


def plain(text: str) -> str:
    """Text normalised for comparing: case folded, wide letters made plain, the ends stripped."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def unaccented(text: str) -> str:
    """Text without the accents that people leave out as they type. Russian's short i stays."""
    letters = re.sub("[\u0300-\u0303\u0308]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", letters)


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
    return catalogue().joined(items, catalogue().look_up(", "))


def together(*sentences: str) -> str:
    """Some sentences one after another, leaving out any that are empty."""
    said = [each for each in sentences if each]
    return said[0] if len(said) == 1 else catalogue().in_a_row(said)


def listed(items: Iterable[str]) -> str:
    """Join items as a spoken list with "and", such as "Ben, Cleo and Otto"."""
    *others, last = items
    # Translators: Give this the trait "pl", so that a verb can agree with the whole list.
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
    return text.rstrip("?.").removeprefix("¿")


def sentences(text: str) -> list[str]:
    """A text in pieces, each of which but the last ends with a stop."""
    return re.split(r"(?<=[.?!])\s+", text)


def unsaid(text: str, said: Iterable[str]) -> str:
    """A text without the sentences that these others have."""
    known = {closed(each) for other in said for each in sentences(other)}
    return " ".join(each for each in sentences(text) if closed(each) not in known)


def capital(text: str) -> str:
    """Text with its first letter in upper case, and the rest unchanged."""
    raised = text[:1].upper() + text[1:]
    if not isinstance(text, Worded):
        return raised
    twin = type(text)(raised)
    vars(twin).update(vars(text), has_capital=True)
    return twin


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
