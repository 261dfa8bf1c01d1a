"""JSON as people type it, and edits that leave the rest of their text as it was.

It allows comments, trailing commas, single or curly quotes, and a word without quotes.
A code fence, copied with the text from a web page, counts as a comment.
"""

import json
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from audiogame.narration.words import plain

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
    members: tuple["Member", ...] = ()
    """An object's or a list's, in order. A name may be repeated."""

    def named(self, name: str) -> list["Node"]:
        wanted = folded(name)
        return [member.node for member in self.members if member.name == wanted]


class Member(NamedTuple):
    name: str
    """Folded. In a list, it is empty."""
    node: Node
    marks: tuple[tuple[int, int], ...]
    """Where its name, its colon and its comma lie, of those that it has."""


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
    if isinstance(node.value, list) and isinstance(value, list | tuple):
        return _with_items(text, node, value)
    written = dumps(value).replace("\n", "\n" + "  " * depth)
    inside = text[node.start + 1 : node.end - 1]
    if depth == len(path) or not isinstance(node.value, dict) or not inside.strip():
        return _spliced(text, [(node.start, node.end, written)])
    # At the front, since what follows the last member may be a comma, a comment or neither.
    opening = written[:-1].rstrip() + "," * bool(node.members) + " " * (not inside[0].isspace())
    return _spliced(text, [(node.start, node.start + 1, opening)])


def without(text: str, path: Sequence[str], names: Collection[str]) -> str:
    """The text with these members gone from the object at this path. Their comments stay."""
    nodes, unwanted = [parse(text)], set(map(folded, names))
    for name in path:
        nodes = [inner for node in nodes for inner in node.named(name)]
    cuts = [cut for node in nodes for cut in _cuts(node, lambda _n, each: each.name in unwanted)]
    return _spliced(text, cuts)


def _with_items(text: str, node: Node, items: Sequence[Any]) -> str:
    old = [member.node for member in node.members]
    edits = [
        (o.start, o.end, dumps(new)) for o, new in zip(old, items, strict=False) if o.value != new
    ]
    if more := ", ".join(map(dumps, items[len(old) :])):
        end = old[-1].end if old else node.start + 1
        edits.append((end, end, ", " * bool(old) + more))
    return _spliced(text, [*edits, *_cuts(node, lambda n, _each: n >= len(items))])


def _cuts(node: Node, goes: Callable[[int, Member], bool]) -> list[tuple[int, int, str]]:
    gone = [each for n, each in enumerate(node.members) if goes(n, each)]
    kept = [each for n, each in enumerate(node.members) if not goes(n, each)]
    spans = [span for each in gone for span in (*each.marks, (each.node.start, each.node.end))]
    if kept and kept[-1] is not node.members[-1]:
        spans.append(kept[-1].marks[-1])  # Its comma, which strict JSON would now refuse.
    return [(start, end, "") for start, end in spans]


def _spliced(text: str, edits: list[tuple[int, int, str]]) -> str:
    pieces, at = [], 0
    for start, end, new in sorted(edits):
        pieces += [text[at:start], new]
        at = end
    return "".join([*pieces, text[at:]])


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
            members, values = [], {}
            while not self._take("}"):
                name_start = self._at
                name = self._text_or_word()
                marks = ((name_start, self._at), self._expect(":"))
                node = self._node(depth + 1)
                members.append(Member(folded(name), node, (*marks, *self._comma_unless("}"))))
                values[name] = node.value
            return Node(values, start, self._at, tuple(members))
        if self._take("["):
            items = []
            while not self._take("]"):
                items.append(Member("", self._node(depth + 1), self._comma_unless("]")))
            return Node([item.node.value for item in items], start, self._at, tuple(items))
        text = self._text_or_word()
        return Node(_meaning(text) if _WORD.match(self._text, start) else text, start, self._at)

    def _text_or_word(self) -> str:
        self._peek()
        found = _QUOTED.match(self._text, self._at) or _WORD.match(self._text, self._at)
        if not found:
            raise self._error()
        self._at = found.end()
        return _ESCAPES.sub(_unescaped, found[found.lastindex or 0])

    def _comma_unless(self, closer: str) -> tuple[tuple[int, int], ...]:
        return () if self._peek() == closer else (self._expect(","),)

    def _expect(self, mark: str) -> tuple[int, int]:
        if not self._take(mark):
            raise self._error()
        return self._at - 1, self._at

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
