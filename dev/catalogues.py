"""Brings the template, the catalogues and their compiled forms up to date with the source.

python -m dev.catalogues

Run it after changing any message, then translate what is new in each `.po`, and run it again.
"""

import ast
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, mofile

from audiogame.arguments import ARGPARSE_MESSAGES
from audiogame.cli import GAMES
from audiogame.coach import lessons
from audiogame.frontends.terminal.vocabulary import english_words
from audiogame.narration.scene import USUAL_NAMES
from audiogame.narration.words import GRAMMAR, PERSON, TYPED
from audiogame.storage.catalogue_file import read
from audiogame.storage.languages import FOLDER, TEMPLATE
from audiogame.tools.translate import write

PACKAGE = FOLDER.parent
NOTE = "# Translators: "
BEGUN = datetime(2027, 1, 4, tzinfo=UTC)
"""A fixed date for the headers, so that the files change only when the messages do."""

RULES = {
    (GRAMMAR, "contractions"): "Words that change before a value, as in: de +el =del |y +I=e I",
    (GRAMMAR, "yyyy-MM-dd"): "The pattern of a date, as Unicode's CLDR writes it: d MMMM yyyy",
    (GRAMMAR, "1"): "The forms of this number, for a sentence that asks for one, as {n:f} does.",
    (GRAMMAR, "2"): "The forms of this number, for a sentence that asks for one, as {n:f} does.",
    (PERSON, "{name}"): "Any person's name, which cannot be inflected. Give each form another way.",
    (None, ", "): "What stands between the items of a list.",
}
PLACES = {
    "name": "usually a player, of unknown gender",
    "names": "one or more players",
    "partner": "a player",
    "winner": "the player who is winning",
    "card": "a card",
    "cards": "one or more cards",
    "rival": "the card or move that the coach advises against",
    "best": "the card or move that the coach advises",
    "suit": "a suit",
    "suits": "a suit, in the plural",
    "cause": "a clause with no capital",
    "key": "a key's name",
    "game": "a game's name",
    "seat": "a player's initial, in braille",
}
"""What the commonest places hold."""


def extracted() -> Catalog:
    """Every message, with notes for its translator. The language's own rules come first."""
    template = Catalog(project="audiogame", creation_date=BEGUN, revision_date=BEGUN, fuzzy=False)
    template.header_comment = "# The messages of audiogame. See docs/translating.md."
    template.msgid_bugs_address = template.last_translator = template.language_team = "none"
    template.version = "1"
    for (context, message), note in RULES.items():
        template.add(message, context=context, auto_comments=[note])
    for name in USUAL_NAMES:
        note = "A bot's usual name, or a stand-in for a person's. The bots' initials must differ."
        template.add(name, context=PERSON, auto_comments=[note])
    for word in english_words(GAMES):
        note = (
            "Typed in text mode. Put bars between other ways to type it. The first is the one told."
        )
        template.add(word, context=TYPED, auto_comments=[note])
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda p: (p.parent.name != "narration", p)):
        _add_source(template, path)
    for game in GAMES:
        _add_lessons(template, game.name, lessons.load(game.lessons))
    for message in ARGPARSE_MESSAGES:
        template.add(message, context="argparse", auto_comments=["Keep each % and what follows."])
    return template


def _add_source(template: Catalog, path: Path) -> None:
    text, where = path.read_text("utf-8"), path.relative_to(PACKAGE).as_posix()
    lines = text.splitlines()
    for call, about in _calls(ast.parse(text), ""):
        assert isinstance(call.func, ast.Name)
        texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
        context = str(texts.pop(0)) if call.func.id in ("in_context", "phrase_in") else None
        if not (texts and isinstance(call.args[0], ast.Constant)):
            continue
        one, *more = map(str, texts[: 2 if call.func.id == "ngettext" else 1])
        above = lines[call.lineno - 2].strip()
        notes = [above.removeprefix(NOTE)] if above.startswith(NOTE) else [f"Where: {about}"]
        message = (one, *more) if more else one
        notes = [*filter(lambda note: note != "Where: ", notes), *_about_places(one)]
        template.add(message, context=context, locations=[(where, 0)], auto_comments=notes)


def _calls(node: ast.AST, about: str) -> Iterator[tuple[ast.Call, str]]:
    """Each call that words a message, with the first sentence of the docstring above it."""
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
        about = (ast.get_docstring(node) or about).partition("\n")[0]
    names = "_", "ngettext", "in_context", "Phrase", "phrase_in"
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
        yield node, about
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, about)


def _about_places(message: str) -> list[str]:
    names = dict.fromkeys(name for _text, name, *_rest in Formatter().parse(message) if name)
    return [f"{{{name}}} is {PLACES[name.lower()]}." for name in names if name.lower() in PLACES]


def _add_lessons(template: Catalog, game: str, course: tuple[lessons.Lesson, ...]) -> None:
    for lesson in course:
        where = [(f"games/{game}/lessons", 0)]
        for text in lesson.texts():
            notes = [f"In the lesson: {lesson.title}"]
            if re.search(r"\{\w+\}", text):
                notes.append('A place is a bot\'s name, or a command in words such as "press H".')
            template.add(text, locations=where, auto_comments=notes)
        for step in lesson.steps:
            for answer in (each for each in step.answers if not each.isdigit()):
                note = f"An answer to: {step.ask}"
                template.add(answer, context=lessons.ANSWER, locations=where, auto_comments=[note])


def compiled(catalogue: Catalog) -> bytes:
    """A catalogue as the `.mo` file that the game reads."""
    mofile.write_mo(data := BytesIO(), catalogue)
    return data.getvalue()


def main() -> int:
    template, lacking = extracted(), 0
    write(template, TEMPLATE)
    for path in sorted(FOLDER.glob("*.po")):
        catalogue = read(path)
        catalogue.update(read(TEMPLATE), no_fuzzy_matching=True)
        catalogue.obsolete.clear()
        write(catalogue, path)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        new = [message for message in catalogue if message.id and not any(message.string or ())]
        print(f"{path.name}: {len(catalogue)} messages, and {len(new)} to translate.")
        lacking += len(new)
    return bool(lacking)


if __name__ == "__main__":
    sys.exit(main())
