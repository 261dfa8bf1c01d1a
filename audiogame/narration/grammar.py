"""Translations that can inflect what they are given. docs/translating.md is the manual for this.

A translation may have forms beside its plain one, and traits:

    queen of spades                  дама пик
                                     acc: даму пик
                                     is: f

Another can then ask for a form, or choose its own words by a trait or by a number:

    You play {card}.                 Вы кладёте {card:acc}.
    {card} is trump.                 {card} {card:f=козырная|m=козырный}.
    You need {n} more.               Нужно ещё {n} {n:очко|очка|очков}.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from gettext import GNUTranslations
from string import Formatter
from typing import Any, NamedTuple, Self

from audiogame.narration.words import GRAMMAR, PERSON, Catalogue, Worded

PLAIN = "plain"
"""The name of the form that has no name, for asking that a value is never inflected."""
QUOTED = "!r"
VERBATIM = ("text", "given", "voice", "word", "file", "path", "folder")
"""The places that may hold what a player has typed, which is never taken for a name or a number."""
_FORM = re.compile(r"\n(\w+): ?")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_FIGURES = re.compile(r"\.\d+f|g")
_SENTENCE_START = re.compile(r"([.?!] |[¿¡])\Z")

Values = Mapping[str, Any]


class Place(NamedTuple):
    """Some words of a translation, and the place that follows them. The last may have no name."""

    before: str
    name: str
    asks: str


class Message(NamedTuple):
    """One message's translation, taken apart."""

    forms: Mapping[str, Sequence[Place]]
    traits: frozenset[str]


@cache
def parsed(translation: str) -> Message:
    """Take a translation apart. Raises `ValueError` if its braces do not pair up."""
    first, *rest = _FORM.split(translation)
    lines = {PLAIN: first, **dict(zip(rest[::2], rest[1::2], strict=True))}
    traits = frozenset(lines.pop("is", "").split())
    return Message({form: [*_places(text)] for form, text in lines.items()}, traits)


def _places(text: str) -> Iterator[Place]:
    for before, name, asks, conversion in Formatter().parse(text):
        yield Place(before, name or "", QUOTED if conversion else asks or "")


def forms_in(translations: Iterable[str]) -> set[str]:
    """The name of every form that any of these translations has."""
    return {PLAIN, *(form for text in translations for form in _FORM.findall(text))}


def fault_in(source: str, translation: str, plurals: int, forms: set[str]) -> str:
    """The first place in a translation that cannot be filled, or nothing if all can.

    `plurals` is how many plural forms the language has, and `forms` are its other forms.
    """
    known = {place.name.lower() for place in _places(source)} | {"", "count"}
    try:
        places = [place for form in parsed(translation).forms.values() for place in form]
    except ValueError:
        return "{ }"
    for _before, name, asks in places:
        by_number = "|" in asks and "=" not in asks
        is_too_long = by_number and asks.count("|") >= plurals
        is_no_form = asks.isalpha() and asks not in forms and not _FIGURES.fullmatch(asks)
        if name.lower() not in known or "{" in asks or is_too_long or is_no_form:
            return f"{{{name}:{asks}}}" if asks else f"{{{name}}}"
    return ""


class Translation(Catalogue):
    """A language's catalogue. Whatever it lacks is said in English."""

    def __init__(self, code: str, messages: GNUTranslations) -> None:
        self.code, self._messages = code, messages

    def look_up(self, source: str, context: str = "") -> str:
        if context:
            return self._messages.pgettext(context, source)
        return self._messages.gettext(source)

    def word(self, source: str, values: Values, context: str = "") -> str:
        return Filled.of(self, source, self.look_up(source, context), values)

    def counted(self, one: str, many: str, count: float, values: Values) -> str:
        translation = self._messages.ngettext(one, many, _for_plurals(count))
        source = one if count == 1 else many
        filled = Filled.of(self, source, translation, {"count": count, **values})
        filled.number = count
        return filled

    def joined(self, parts: Iterable[object], separator: str) -> str:
        return Joined.of(self, [*map(self.value, parts)], separator)

    def in_a_row(self, sentences: Sequence[str]) -> str:
        return Joined.of(self, sentences, " ")

    def value(self, given: object) -> str:
        """A number, a day or a usual name in this language. Any other text is left as it is."""
        if isinstance(given, Worded):
            return given
        text = str(given)
        if found := _NUMBER.fullmatch(text):
            return text.replace(".", self.decimal_sign) if found[1] else text
        if _DAY.fullmatch(text):
            return self._day(text)
        return self.word(text, {}, PERSON) if self.look_up(text, PERSON) != text else text

    def inflected(self, text: str, form: str) -> str:
        """A value in a form. One that no catalogue could have is a number, or a person's name."""
        if isinstance(text, Worded):
            return text.in_form(form)
        if form == PLAIN:
            return text
        if text.isdigit():
            forms = parsed(self.look_up(text, GRAMMAR)).forms
            return forms[form][0].before if form in forms else text
        forms = parsed(self.look_up("{name}", PERSON)).forms
        return "".join(p.before + (p.name and text) for p in forms.get(form, forms[PLAIN]))

    def plural_of(self, number: float) -> int:
        """Which of the language's plural forms goes with a number, counting from 0."""
        return int(self._messages.plural(_for_plurals(number)))  # type: ignore[attr-defined]

    def run_together(self, before: str, value: str, may_change: bool) -> str:
        """Some words and then a value, with any contraction that they make, as "del rey" has."""
        for ending, start, both in self._contractions:
            fits = value.startswith(start) and f" {before}".endswith(f" {ending}")
            if fits and (may_change or both.endswith(f" {start}")):
                return before.removesuffix(ending) + both + value.removeprefix(start)
        return before + value

    def load(self) -> None:
        self.value(0.5), self.value(date.today())

    @cached_property
    def decimal_sign(self) -> str:
        """The point or comma of this language's numbers."""
        return str(self._locale.number_symbols["latn"]["decimal"])

    @cached_property
    def _contractions(self) -> list[tuple[str, str, str]]:
        rules = re.findall(r"([^|+]+)\+([^|=]+)=([^|]+)", self.look_up("contractions", GRAMMAR))
        capitals = [(a.capitalize(), b, both[0].upper() + both[1:]) for a, b, both in rules]
        return [*rules, *capitals]

    @cached_property
    def _locale(self) -> Any:
        from babel import Locale, UnknownLocaleError  # It is slow to load, and seldom needed.

        try:
            return Locale.parse(self.code, sep="-")
        except (ValueError, UnknownLocaleError):
            return Locale("en")

    def _day(self, text: str) -> str:
        from babel.dates import format_date

        try:
            day = date.fromisoformat(text)
            words = format_date(day, self.look_up("yyyy-MM-dd", GRAMMAR), self._locale)
        except (ValueError, KeyError):
            return text
        return Filled.of(self, text, f"{words}\nis: fixed", {})


def _for_plurals(number: float) -> int:
    """The whole number that takes the same plural. A fraction goes as 2 does."""
    return int(abs(number)) if number == int(number) else 2


def _number_in(value: object) -> float | None:
    if isinstance(value, Worded):
        return value.number
    return float(str(value)) if _NUMBER.fullmatch(str(value)) else None


class Filled(Worded):
    """A translated message with its places filled."""

    _language: Translation
    source: str
    message: Message
    values: Values
    _is_english: bool

    @classmethod
    def of(cls, language: Translation, source: str, translation: str, values: Values) -> Self:
        """Fill a translation's places. Its text is its plain form."""
        message, is_english = parsed(translation), translation == source
        filled = cls(_fill(language, source, message.forms[PLAIN], values, PLAIN, is_english))
        filled._language, filled.source, filled._is_english = language, source, is_english
        filled.message, filled.forms, filled.values = message, message.forms, values
        inner = [_given(values, p.name) for p in message.forms[PLAIN] if p.name and not p.asks]
        traits = frozenset[str]().union(*(v.traits for v in inner if isinstance(v, Worded)))
        filled.traits = message.traits | (traits & {"you"}) if message.traits else traits
        filled.number = _number_in(inner[0]) if inner else None
        return filled

    def in_form(self, form: str) -> str:
        """Its own form of that name, or else its plain one, with its places in that form."""
        forms, handed_on = self.message.forms, form
        if "fixed" in self.message.traits:
            handed_on = PLAIN
        places = forms.get(form, forms[PLAIN])
        return _fill(self._language, "", places, self.values, handed_on, self._is_english)

    @property
    def english(self) -> str:
        values = {k: v.english if isinstance(v, Worded) else v for k, v in self.values.items()}
        return self.source.format_map(values)


class Joined(Worded):
    """Several values in a row, each of which takes whatever form the row is asked for."""

    _language: Translation
    parts: Sequence[str]
    separator: str

    @classmethod
    def of(cls, language: Translation, parts: Sequence[str], separator: str) -> Self:
        """Put values in a row."""
        joined = cls(separator.join(parts))
        joined._language, joined.parts, joined.separator = language, parts, separator
        worded = [part for part in parts if isinstance(part, Worded)]
        joined.traits = frozenset[str]().union(*(part.traits for part in worded))
        joined.number = _number_in(parts[0]) if len(parts) == 1 else None
        return joined

    def in_form(self, form: str) -> str:
        if form == PLAIN:
            return self.separator.join(self.parts)
        return self.separator.join(self._language.inflected(part, form) for part in self.parts)

    @property
    def english(self) -> str:
        return self.separator.join(p.english if isinstance(p, Worded) else p for p in self.parts)


def _given(values: Values, name: str) -> Any:
    """A place's value. A translation need not mind whether the English gave it a capital."""
    for spelling in (name, name.lower(), name.capitalize()):
        if spelling in values:
            return values[spelling]
    return ""


def _fill(
    language: Translation,
    source: str,
    places: Sequence[Place],
    values: Values,
    form: str,
    is_english: bool,
) -> str:
    """The words of one form. A value has a capital if it starts a sentence, and only then.

    With no `source`, the words go inside another message, which knows where they stand.
    """
    text = ""
    for before, name, asks in places:
        text += before
        if not name:
            continue
        given = _given(values, name)
        is_own = isinstance(given, Worded)
        is_verbatim = name in VERBATIM and not is_own and asks != QUOTED
        words = str(given) if is_verbatim else _words_for(language, given, asks, form)
        if is_english:
            has_capital = isinstance(given, Worded) and given.has_capital
        elif text:
            has_capital = bool(_SENTENCE_START.search(text))
        else:
            has_capital = bool(source) and _starts_with_a_capital(source, values)
        if has_capital and (is_own or (asks and not is_verbatim)):
            words = words[:1].upper() + words[1:]
        text = language.run_together(text, words, may_change=is_own)
    return text


def _words_for(language: Translation, given: Any, asks: str, form: str) -> str:
    if asks == QUOTED:
        return repr(given)
    if "=" in asks:
        return _chosen(given, dict(each.partition("=")[::2] for each in asks.split("|")))
    if "|" in asks:
        number, plurals = _number_in(given), asks.split("|")
        return plurals[-1 if number is None else min(language.plural_of(number), len(plurals) - 1)]
    if _FIGURES.fullmatch(asks) and isinstance(given, int | float):
        return language.value(format(given, asks))
    return language.inflected(language.value(given), asks or form)


def _chosen(given: Any, choices: Mapping[str, str]) -> str:
    """The first choice that fits a value's traits or its very number, or else the last."""
    keys = set(given.traits) if isinstance(given, Worded) else set()
    if (number := _number_in(given)) is not None:
        keys.add(f"{number:g}")
    return next((words for key, words in choices.items() if key in keys), [*choices.values()][-1])


def _starts_with_a_capital(source: str, values: Values) -> bool:
    """Whether the English does, or is a sentence that starts with a number, which may be spelt."""
    first = parsed(source).forms[PLAIN][0]
    start = first.before or _given(values, first.name)
    return str(start)[:1].isupper() or (_number_in(start) is not None and source.endswith("."))
