"""The fields of a record that a person or another program wrote, and what is wrong with them."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.records import HandRecord
from audiogame.narration.words import _
from audiogame.storage.loose_json import plain

_DEEPEST = 3
"""No field that the game reads lies deeper. Extra fields may, and are left as they are."""
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])")
_PLACE = re.compile(r"(.*?)(?: - at `\$\.?(.*)`)?", re.DOTALL)


def tidied(record: Mapping[str, Any]) -> HandRecord:
    """In the game's own spelling: "Hearts" is "hearts", and "10h" is "TH"."""
    return _tidy_fields(record, _DEEPEST)


def _tidy_fields(fields: Mapping[str, Any], depth: int) -> HandRecord:
    # A name that is spelled exactly comes last, and so wins over an extra field that is like it.
    names = sorted(fields, key=lambda name: _snake(name) == name)
    return {_snake(name): _tidy(fields[name], depth - 1) for name in names}


def _tidy(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        text = plain(value)
        return text.replace("10", "t").upper() if _CARD.fullmatch(text) else text
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if depth and isinstance(value, list | tuple):
        return [_tidy(item, depth - 1) for item in value]
    return _tidy_fields(value, depth) if depth and isinstance(value, dict) else value


def _snake(name: str) -> str:
    return re.sub(r"[ -]|(?<=[a-z])(?=[A-Z])", "_", name.strip()).lower()


def in_plain_words(error: msgspec.ValidationError) -> str:
    """msgspec writes for programmers: "Expected `int`, got `str` - at `$.plays[3][0]`"."""
    found = _PLACE.fullmatch(str(error))
    assert found
    problem, place = found[1], _place(found[2] or "")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return _("the field {name} is missing", name=f"{place} {missing[1]}".strip())
    if invalid := re.fullmatch(r"Invalid enum value (.*)", problem, re.DOTALL):
        return _("the field {name} cannot be {value}", name=place, value=invalid[1][:40])
    if length := re.match(r"Expected `array` of length (\d+)", problem):
        return _("the field {name} must be a list of {n}", name=place, n=length[1])
    kinds = {
        "Expected `int": _("the field {name} must be a whole number", name=place),
        "Expected `str": _("the field {name} must be text", name=place),
        "Expected `bool": _("the field {name} must be true or false", name=place),
        "Expected `array": _("the field {name} must be a list", name=place),
        "Expected `object": _("the field {name} must be an object", name=place),
    }
    unusable = _("the field {name} has a value that cannot be used", name=place)
    return next((words for start, words in kinds.items() if problem.startswith(start)), unusable)


def _place(path: str) -> str:
    """People count entries from 1."""
    entries = re.sub(r"\[(\d+)\]", lambda index: _(", entry {n}", n=int(index[1]) + 1), path)
    return entries.replace(".", " ") + ("," if entries != path else "")
