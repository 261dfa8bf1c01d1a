"""A forgiving JSON parser for files that people edit, and an editor that keeps their layout.

It allows comments, trailing commas, single or curly quotes, and a word without quotes. A code
fence, copied with the text from a web page, counts as a comment. The byte-order marks and
end-of-file marks that joining files leaves behind count as spaces.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

from audiogame.narration.words import plain

DEEPEST = 100
"""How deeply values may be nested."""
LONGEST_WORD = 100
"""The most characters of a name or a choice that are read.

Normalizing a heap of accents takes quadratic time.
"""

Span = tuple[int, int]
"""The start and end of a piece of the text."""
_Edit = tuple[int, int, str]

# It matches at every place, if only with an empty token, so no text is searched twice.
_TOKEN = re.compile(
    r""" (?: [\s\u200b\ufeff\x1a]++ | (?://|\#|```)[^\r\n]*+ | /\*(?s:.*?)\*/ )*+
       (?: (?P<mark> [][{}:,] | \Z )
         | (?P<word> [\w.+%$\u2212-]+ )
         | (?P<quoted> " (?:[^"\\\r\n] | \\.)*+ "
                     | ' (?:[^'\\\r\n] | \\.)*+ '
                     | [\u201c-\u201e] (?:[^"\u201c\u201d\\\r\n] | \\.)*+ ["\u201c\u201d]
                     | [\u2018\u2019] (?:[^\u2018\u2019\\\r\n] | \\.)*+ [\u2018\u2019] )
         | (?P<fault>) )
    """,
    re.VERBOSE,
)
_ESCAPES = re.compile(r"""(?:\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])+|\\'""")
_STRICT = json.JSONDecoder(parse_constant=str)
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}


class LooseJsonError(ValueError):
    """The text cannot be parsed even as loose JSON. `line` is where it goes wrong, from 1."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class JsonNode(NamedTuple):
    """A parsed JSON value, with the start and end of its place in the text."""

    value: Any
    start: int
    end: int
    members: tuple["JsonMember", ...] = ()
    """The members of an object or the items of a list, in order. A name may be repeated."""

    def named(self, name: str) -> list["JsonNode"]:
        """The value of each member that has this name, ignoring case and word separators."""
        wanted = folded(name)
        return [member.node for member in self.members if member.name == wanted]


class JsonMember(NamedTuple):
    """One member of a JSON object, or one item of a list."""

    name: str
    """The member's name, passed through `folded`. In a list, it is empty."""
    node: JsonNode
    marks: tuple[Span, ...]
    """Where its name, its colon and its comma lie, of those that it has."""


@lru_cache
def folded(name: str) -> str:
    """A name without its letter case or word separators, for comparing names loosely.

    So "sound_volume", "Sound volume" and "soundVolume" all become "soundvolume".
    """
    return re.sub(r"(?<=\w)[\s_-]", "", plain(name[:LONGEST_WORD]))


def parse(text: str) -> JsonNode:
    """Parse a whole loose JSON document, or raise `LooseJsonError`."""
    return _Parser(text).document()


def patched(
    text: str, root: JsonNode, patch: Mapping[str, Any], spelled: Callable[[str], str] = str
) -> str:
    """The text after a JSON Merge Patch, with its comments and layout kept.

    `root` is the parsed `text`. In the patch, objects merge, and None removes a member. All text
    that is added passes through `spelled`, which may escape it for the file's encoding.
    """
    pieces, at = [], 0
    for start, end, new in sorted(_edits(text, root, patch, 0)):
        pieces += [text[at:start], spelled(new)]
        at = end
    return "".join([*pieces, text[at:]])


def _edits(text: str, node: JsonNode, value: Any, depth: int) -> Iterator[_Edit]:
    if isinstance(node.value, list) and isinstance(value, list | tuple):
        yield from _item_edits(node, value)
    elif (
        isinstance(node.value, dict)
        and isinstance(value, dict)
        and text[node.start + 1 : node.end - 1].strip()
    ):
        yield from _member_edits(text, node, value, depth)
    else:
        yield node.start, node.end, _written(value, depth)


def _member_edits(
    text: str, node: JsonNode, patch: Mapping[str, Any], depth: int
) -> Iterator[_Edit]:
    gone = {folded(name) for name, value in patch.items() if value is None}
    kept = {member.name: member.node for member in node.members if member.name not in gone}
    yield from _cuts(node, [member.name not in gone for member in node.members])
    new = {}
    for name, value in patch.items():
        if value is not None and (inner := kept.pop(folded(name), None)):
            yield from _edits(text, inner, value, depth + 1)
        elif value is not None:
            new[name] = value
    if new:
        # At the front, since what follows the last member may be a comma, a comment or neither.
        comma = "," if any(member.name not in gone for member in node.members) else ""
        space = "" if text[node.start + 1].isspace() else " "
        yield node.start, node.start + 1, _written(new, depth)[:-1].rstrip() + comma + space


def _item_edits(node: JsonNode, items: Sequence[Any]) -> Iterator[_Edit]:
    old = [member.node for member in node.members]
    for each, new in zip(old, items, strict=False):
        if each.value != new:
            yield each.start, each.end, dumps(new)
    if more := ", ".join(map(dumps, items[len(old) :])):
        end = old[-1].end if old else node.start + 1
        yield end, end, f", {more}" if old else more
    yield from _cuts(node, [n < len(items) for n in range(len(old))])


def _cuts(node: JsonNode, stays: list[bool]) -> list[_Edit]:
    """The edits that delete the members which do not stay. Comments are left in place."""
    gone = [each for each, it_stays in zip(node.members, stays, strict=True) if not it_stays]
    spans = [span for each in gone for span in (*each.marks, (each.node.start, each.node.end))]
    if any(stays) and not stays[-1]:
        *_, last = compress(node.members, stays)
        spans.append(last.marks[-1])  # Its comma, which strict JSON would now refuse.
    return [(start, end, "") for start, end in spans]


def _written(value: Any, depth: int) -> str:
    return dumps(_present(value)).replace("\n", "\n" + "  " * depth)


def _present(value: Any) -> Any:
    """A value without the members that are None, at any depth."""
    if isinstance(value, dict):
        return {name: _present(each) for name, each in value.items() if each is not None}
    return value


def dumps(value: Any) -> str:
    """A value as indented, strict JSON, with letters outside ASCII left as they are."""
    return json.dumps(value, indent=2, ensure_ascii=False)


class _Parser:
    """A recursive-descent parser for one document."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = _TOKEN.finditer(text)
        self._token = next(self._tokens)

    def document(self) -> JsonNode:
        node = self._node(0)
        if self._token["mark"] != "":
            raise self._error()
        return node

    def _node(self, depth: int) -> JsonNode:
        if depth > DEEPEST:
            raise self._error()
        opener = self._token["mark"]
        if opener not in ("{", "["):
            word = self._token["word"]
            text, span = self._text_or_word()
            return JsonNode(_meaning(word) if word else text, *span)
        start, closer = self._take(opener)[0], "}" if opener == "{" else "]"
        members, values = [], {}
        while self._token["mark"] != closer:
            name = ""
            marks: tuple[Span, ...] = ()
            if opener == "{":
                name, span = self._text_or_word()
                marks = (span, self._take(":"))
            node = self._node(depth + 1)
            if self._token["mark"] != closer:
                marks += (self._take(","),)
            members.append(JsonMember(folded(name), node, marks))
            values[name] = node.value
        value = values if opener == "{" else [member.node.value for member in members]
        return JsonNode(value, start, self._take(closer)[1], tuple(members))

    def _text_or_word(self) -> tuple[str, Span]:
        token = self._token
        if not (typed := token["word"] or token["quoted"]):
            raise self._error()
        self._token = next(self._tokens)
        text = token["word"] or _ESCAPES.sub(_unescaped, typed[1:-1])
        return text, (token.end() - len(typed), token.end())

    def _take(self, mark: str) -> Span:
        token = self._token
        if token["mark"] != mark:
            raise self._error()
        self._token = next(self._tokens)
        return token.span("mark")

    def _error(self) -> LooseJsonError:
        return LooseJsonError(len(re.findall(r"\r\n?|\n", self._text[: self._token.end()])) + 1)


def _unescaped(escapes: re.Match[str]) -> str:
    return "'" if escapes[0] == "\\'" else str(json.loads(f'"{escapes[0]}"'))


@lru_cache
def _meaning(word: str) -> Any:
    """The value of a word without quotes: a number, a constant, or else the word itself."""
    with suppress(ValueError):
        return _STRICT.decode(word)
    return _CONSTANTS.get(word.casefold(), word)
