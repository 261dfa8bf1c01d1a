"""JSON as people type it, and edits that leave the rest of their text as it was.

It allows comments, trailing commas, single or curly quotes, and a word without quotes.
A code fence, copied with the text from a web page, counts as a comment.
"""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

DEEPEST = 100

_GAP = re.compile(r"(?:[\s\u200b]++|(?://|\#|```)[^\n]*+|/\*.*?\*/)*+", re.DOTALL)
_QUOTED = re.compile(
    r""" " ((?:[^"\\\n] | \\.)*+) "
       | ' ((?:[^'\\\n] | \\.)*+) '
       | [\u201c-\u201e] ((?:[^"\u201c\u201d\\\n] | \\.)*+) ["\u201c\u201d]
       | [\u2018\u2019] ((?:[^\u2018\u2019\\\n] | \\.)*+) [\u2018\u2019]
    """,
    re.VERBOSE,
)
_ESCAPES = re.compile(r"""(?:\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])+|\\'""")
_WORD = re.compile(r"[\w.+%$\u2212-]+")
_STRICT = json.JSONDecoder(parse_constant=str)
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}


class LooseJsonError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


@dataclass(frozen=True, slots=True)
class Node:
    """A value, and where it lies in the text."""

    value: Any
    start: int
    end: int
    members: tuple[tuple[str, "Node"], ...] = ()
    """An object's, in order, by their folded names. A name may be repeated."""

    def named(self, name: str) -> list["Node"]:
        wanted = folded(name)
        return [node for key, node in self.members if key == wanted]


def plain(text: str) -> str:
    """Without letter case, the wide letters of East Asian keyboards, or space at either end."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def folded(name: str) -> str:
    """So that "sound_volume", "Sound volume" and "soundVolume" are one name."""
    return re.sub(r"(?<=\w)[\s_-]", "", plain(name))


def parse(text: str) -> Node:
    return _Parser(text).document()


def edited(text: str, path: Sequence[str], value: Any) -> str:
    """The text of an object, with the value at this path of names replaced or added."""
    node, depth = parse(text), 0
    while depth < len(path) and (found := node.named(path[depth])):
        node, depth = found[-1], depth + 1
    for name in reversed(path[depth:]):
        value = {name: value}
    written = dumps(value).replace("\n", "\n" + "  " * depth)
    if depth == len(path) or not node.members:
        return text[: node.start] + written + text[node.end :]
    # At the front, since what follows the last member may be a comma, a comment or neither.
    return f"{text[: node.start]}{written[:-1].rstrip()},{text[node.start + 1 :]}"


def dumps(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def document(self) -> Node:
        node = self._node(0)
        if self._peek():
            raise self._error()
        return node

    def _node(self, depth: int) -> Node:
        if depth > DEEPEST:
            raise self._error()
        self._peek()
        start = self._at
        if self._take("{"):
            members = []
            while not self._take("}"):
                name = self._text_or_word()
                self._expect(":")
                members.append((name, self._node(depth + 1)))
                self._comma_unless("}")
            values = {name: node.value for name, node in members}
            return Node(values, start, self._at, tuple((folded(k), v) for k, v in members))
        if self._take("["):
            items = []
            while not self._take("]"):
                items.append(self._node(depth + 1).value)
                self._comma_unless("]")
            return Node(items, start, self._at)
        text = self._text_or_word()
        return Node(_meaning(text) if _WORD.match(self._text, start) else text, start, self._at)

    def _text_or_word(self) -> str:
        self._peek()
        found = _QUOTED.match(self._text, self._at) or _WORD.match(self._text, self._at)
        if not found:
            raise self._error()
        self._at = found.end()
        return _ESCAPES.sub(_unescaped, found[found.lastindex or 0])

    def _comma_unless(self, closer: str) -> None:
        if self._peek() != closer:
            self._expect(",")

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise self._error()

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self._at += found
        return found

    def _peek(self) -> str:
        if gap := _GAP.match(self._text, self._at):
            self._at = gap.end()
        return self._text[self._at : self._at + 1]

    def _error(self) -> LooseJsonError:
        return LooseJsonError(self._text.count("\n", 0, self._at) + 1)


def _unescaped(escapes: re.Match[str]) -> str:
    return "'" if escapes[0] == "\\'" else str(json.loads(f'"{escapes[0]}"'))


def _meaning(word: str) -> Any:
    with suppress(ValueError):
        return _STRICT.decode(word)
    return _CONSTANTS.get(word.casefold(), word)
