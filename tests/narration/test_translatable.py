"""Every message is a whole sentence, looked up when it is said."""

import ast
import os
import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from itertools import chain
from pathlib import Path
from string import Formatter, ascii_letters

import pytest
from babel.messages import Catalog

import audiogame
from audiogame.cli import GAMES
from audiogame.coach import lessons
from audiogame.narration import words
from audiogame.narration.grammar import Translation
from audiogame.narration.scene import BOT_NAMES, Verbosity
from audiogame.narration.words import _
from audiogame.storage.languages import Languages
from audiogame.ui.controls import Button, Reader
from audiogame.ui.menu import Menu
from audiogame.ui.menus.unfinished import _OfGames
from audiogame.ui.screen import Screen
from audiogame.ui.table.focus import TableFocus
from audiogame.ui.table.tools import CommandMenu
from dev.catalogues import compiled
from tests.coach.searches import Fixed, Prompt
from tests.languages.catalogues import template
from tests.players import REVIEW_KEYS, Player
from tests.table.remote.exchange import CODE_WORDS
from tests.table.remote.parties import Party, friends_screens
from tests.ui.scenes import restoring, speech_screens

SENTENCES = dict.fromkeys(("_", "Phrase"), slice(1))
SENTENCES |= {"ngettext": slice(2), "in_context": slice(1, 2), "phrase_in": slice(1, 2)}
"""Which arguments of each call are sentences."""
DECLARING = {"Phrase", "phrase_in"}


def calls():
    for path in Path(audiogame.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and (at := SENTENCES.get(getattr(node.func, "id", ""))):
                for text in node.args[at]:
                    # A lesson's sentences are in its file.
                    if node.func.id != "Phrase" or isinstance(text, ast.Constant):
                        yield f"{path.name}:{node.lineno}", node, text


def test_every_sentence_is_a_literal_whose_named_places_are_all_filled():
    found = list(calls())
    assert len(found) > 1000
    for where, call, text in found:
        given = {keyword.arg for keyword in call.keywords}
        assert isinstance(text, ast.Constant), where
        places = {field for _text, field, *_rest in Formatter().parse(text.value)} - {None}
        assert all(place.isidentifier() for place in places), where
        assert call.func.id in DECLARING or None in given or places - {"count"} <= given, where


def test_nothing_is_looked_up_at_import():
    def at_import(node):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.FunctionDef | ast.Lambda):
                yield from (getattr(getattr(child, "func", None), "id", ""), *at_import(child))

    for path in Path(audiogame.__file__).parent.rglob("*.py"):
        assert set(at_import(ast.parse(path.read_text("utf-8")))) & {*SENTENCES} <= DECLARING, path


def test_no_article_is_glued_to_a_noun_that_is_filled_in():
    glued = re.compile(r"\b(the|an?) \{(?!count\}|name\} voice)", re.IGNORECASE)
    assert [where for where, _call, text in calls() if glued.search(text.value)] == []


def test_a_value_is_never_read_as_a_format():
    assert _("{name} passes.", name="{0} %s") == "{0} %s passes."


@cache
def pseudo_language():
    """A language with no Latin letter. It has only what is in the template, as a real one would."""
    letters = str.maketrans(ascii_letters, "".join(chr(0x430 + n % 26) for n in range(52)))

    def translated(text):
        return "".join(
            p if p.startswith("{") else p.translate(letters) for p in re.split(r"(\{.*?\})", text)
        )

    catalogue = Catalog("en", fuzzy=False)
    for each in list(template())[1:]:
        if each.context != words.GRAMMAR:
            string = tuple(map(translated, each.id)) if each.pluralizable else translated(each.id)
            catalogue.add(each.id, string, context=each.context)
    return Translation("es", GNUTranslations(BytesIO(compiled(catalogue))))


@pytest.fixture
def pseudo(monkeypatch):
    monkeypatch.setattr(Languages, "catalogue", lambda *_wanted: pseudo_language())
    with words.speaking(pseudo_language()):
        yield


def english(player, *more):
    """Words of two letters or more that were never looked up, names and files aside."""
    texts = [*(m.speech for m in player.heard), *(m.braille for m in player.heard), *more]
    text = re.sub(rf"\S*(/|{re.escape(os.sep)}|\.txt|\.jsonl|\.sqlite)\S*", "", " ".join(texts))
    return set(re.findall(r"[A-Za-z]*[a-z]{2}", text)) - set(BOT_NAMES)


def shown(screen):
    for control in screen.controls():
        yield from (screen.title, control.named().speech, control.group, control.usage().speech)
        # A bug report is for the developers, in their words.
        if isinstance(control, Reader) and type(screen).__name__ != "BugReport":
            yield from (line.speech for line in control.lines)


def wander(player, seen, look=shown):
    """Press every button of every menu that can be reached from here, and come back."""
    screen, stack = player.screen, player.app.stack
    if (type(screen), screen.title) in seen:
        return
    seen[type(screen), screen.title] = list(look(screen))
    for control in screen.controls() if isinstance(screen, Menu) else ():
        stays = control.id not in ("back", "yes", "quit", "leave", "end", "replay", "describe")
        stays &= control.id not in ("again", "forget", "language")
        if stays and control.clickable and screen in stack.screens:
            stack.close_above(screen)
            if not control.id.startswith("key_") and control in screen.controls():
                player.click(control.id)
                player.wait(1)
                player.idle()
                wander(player, seen, look)
                if not isinstance(control, Button):
                    player.press("right right right right right right")


def every_kind(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("audiogame"):
            yield from (kind, *every_kind(kind))


@pytest.mark.usefixtures("pseudo")
def test_a_pseudo_language_leaves_no_english_on_any_screen():
    player, seen = Player(GAMES[0], mode="match", worker_for=Fixed()), {}
    player.finish_hand()
    for key in ("e", "b", "f1", "escape"):
        player.press(key)
        wander(player, seen)
        player.app.stack.close_above(player.app.stack.table)
    player.press("escape")
    player.choose(f"leave {GAMES[0].name} mode start")
    seen[type(player.screen), ""] = list(shown(player.screen))
    player.choose("keep")
    player.finish_hand()
    player.press("escape")
    player.choose(f"leave {GAMES[1].name} start")
    player.finish_hand().press("escape")
    player.choose("end yes")
    wander(player, seen)
    player.app.stack.clear()
    player.choose("resume")
    player.press("escape")
    player.choose(f"leave {GAMES[1].name} start")
    player.move()
    for start in ("unfinished remove", "learn keys", "learn", *(game.name for game in GAMES), ""):
        player.app.stack.clear()
        player.choose(start)
        if start == "learn keys":
            player.press("escape")
        wander(player, seen)
    for start in ("record", "settings", "help", "unfinished", "friends"):
        player.app.stack.clear()
        player.choose(start)
        wander(player, seen)
    taught = Player(GAMES[1], mode="teaching", worker_for=Prompt)
    for tool in ("questions", "suit", "coach"):
        taught.choose(tool)
        seen[type(taught.screen), ""] = list(shown(taught.screen))
        taught.app.stack.close_above(taught.app.stack.table)
    taught.choose("keep why_not")
    wander(taught, seen)
    taught.choose(f"back menu leave learn practice_{GAMES[1].name} take menu")
    wander(taught, seen)
    assert english(taught) == set()
    party = Party(friends=0, names=("Ben", "Cleo"))
    party.join(*party.codes), party.settle()
    for press in ("w", "escape"):
        for each in party:
            each.press(press)
            seen[type(each.screen), press] = list(shown(each.screen))
            each.press("f4")
            seen[type(each.screen), press] = list(shown(each.screen))
            each.press("escape")
        if not party.room.begun:
            party.room.deal(), party.settle()
    for each in chain(speech_screens(), friends_screens(party)):
        seen[type(each.screen), "last"] = list(shown(each.screen))
    waiting, may_go_on = restoring()
    seen[type(waiting.screen), ""] = list(shown(waiting.screen))
    may_go_on.set()
    assert set(every_kind(Screen)) - {Menu, CommandMenu, TableFocus, _OfGames} == {
        kind for kind, _title in seen
    }
    more = [message.speech for each in party for message in each.heard]
    more += [text for texts in seen.values() for text in texts]
    assert english(player, *more) <= {*CODE_WORDS.split("-"), "English", "Espa", "ol"}


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_pseudo_language_leaves_no_english_at_a_table_or_in_a_lesson(game):
    for n, verbosity in enumerate(Verbosity):
        player = Player(game, mode="teaching", verbosity=verbosity, seed=f"{n}", worker_for=Prompt)
        while player.focus != "summary":
            player.press(f"{REVIEW_KEYS} i shift+i shift+w ctrl+d")
            player.move(pick=bool(n % 2))
        player.press("i")
        player.wait(1)
        player.press("tab enter" + " right" * 16)
        assert english(player, *shown(player.app.stack.table)) == set()
    for lesson in lessons.load(game.lessons):
        player = Player()
        player.choose(f"learn {game.name * (lesson.subject == 'game')} {lesson.name}")
        for step in lesson.steps:
            player.press("enter ctrl+d " * len(step.teach))
            player.press(player.listener.keymap.keys(step.key)[0] if step.key else "i ctrl+enter n")
        assert lesson.name in player.settings.lessons_done
        assert english(player) == set()
