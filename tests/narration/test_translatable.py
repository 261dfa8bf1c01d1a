import ast
from pathlib import Path
from string import Formatter

import audiogame
from audiogame.narration.words import _


def calls():
    for path in Path(audiogame.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
                yield f"{path.name}:{node.lineno}", node


def test_every_sentence_is_a_literal_whose_named_places_are_all_filled():
    found = list(calls())
    assert len(found) > 100
    for where, call in found:
        given = {keyword.arg for keyword in call.keywords}
        plural = call.func.id == "ngettext"
        for text in call.args[: 1 + plural]:
            assert isinstance(text, ast.Constant), where
            places = {field for _text, field, *_rest in Formatter().parse(text.value)} - {None}
            assert all(place.isidentifier() for place in places), where
            assert None in given or places - {"count"} <= given, where


def test_a_value_is_never_read_as_a_format():
    assert _("{name} passes.", name="{0} %s") == "{0} %s passes."
