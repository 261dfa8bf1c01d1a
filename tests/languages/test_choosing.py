"""Choosing a language, adding one, and what must stay the same in all of them."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from audiogame.cli import GAMES, HEARTS, SPADES
from audiogame.narration.words import speaking
from audiogame.storage.languages import FOLDER
from audiogame.storage.store import every_hand
from audiogame.ui.inputs import Key
from tests.coach.searches import Prompt
from tests.languages.catalogues import each_language
from tests.players import Player
from tests.table.remote.parties import Party, heard

MENUS = {"en": "Main menu.", "es": "Menú principal.", "ru": "Главное меню."}
FRENCH = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n>1;\\n"

msgid "Main menu"
msgstr "Menu général"
"""


def run(home, *words, **environment):
    command, env = [sys.executable, "-m", "audiogame", *words], {"AUDIOGAME_HOME": str(home)}
    env = os.environ | env | {"PYTHONIOENCODING": "utf-8"} | environment
    return subprocess.run(command, env=env, input="", capture_output=True, encoding="utf-8")


def added(home, name, data):
    (home / "languages").mkdir(exist_ok=True)
    (home / "languages" / name).write_bytes(data)


@pytest.mark.parametrize(
    ("system", "language"),
    [("es_MX.UTF-8", "es"), ("ru", "ru"), ("de:ru:es", "ru"), ("de_DE", "en"), ("C", "en")],
)
def test_a_new_player_hears_the_language_of_the_system(system, language, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", system)
    Player(home=tmp_path).app.close()
    assert Player(home=tmp_path).said.startswith(MENUS[language])


def test_someone_with_earlier_settings_stays_in_english_until_they_choose(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "ru")
    (tmp_path / "settings.json").write_text('{"format": 1}')
    Player(home=tmp_path).app.close()
    player = Player(home=tmp_path, typed=True)
    assert player.said.startswith(MENUS["en"])
    assert Player(home=tmp_path, language="auto").said.startswith(MENUS["ru"])
    player.type("language auto")
    assert Player(home=tmp_path).said.startswith(MENUS["ru"])


def test_the_flag_lasts_one_run_and_words_the_help_and_the_errors(tmp_path):
    assert run(tmp_path, "--text", "--language=RU").stdout.startswith(MENUS["ru"])
    assert run(tmp_path, "--text").stdout.startswith(MENUS["en"])
    assert run(tmp_path, "export", "--help", "--language", "es").stdout.startswith("uso: ")
    refused = run(tmp_path, "--language", "xx")
    assert (refused.returncode, refused.stderr) == (
        2,
        "audiogame: --language takes auto, en, es or ru\n",
    )


def test_a_change_at_the_table_takes_effect_at_once_and_the_hint_stands():
    player = Player(HEARTS, mode="teaching", worker_for=Prompt)
    player.press("i")
    marked = list(player.screen.marks)
    player.choose("menu settings")
    player.go_to("language")
    assert [player.press("right") for _ in range(3)] == ["English.", "Español.", "Русский."]
    assert player.screen.title == "Настройки"
    player.press("escape escape")
    said = " ".join([player.said, *map(player.press, ("h", "r", "i", "shift+i", "w"))])
    with speaking(player.screen.listener.catalogue):
        labels = " ".join(control.label for control in player.screen.controls())
    assert [word for word in (said + labels).split() if word.isascii() and word.islower()] == []
    assert player.screen.marks == marked


def test_each_person_at_a_table_hears_their_own_language():
    party = Party(guests={"language": "ru"})
    host, guest = party
    party.finish_hand()
    assert ("Your turn" in heard(host), "Ваш ход" in heard(host)) == (True, False)
    assert ("Your turn" in heard(guest), "Ваш ход" in heard(guest)) == (False, True)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_nothing_that_is_stored_changes_with_the_language_but_the_log(game):
    stored = []
    for language in MENUS:
        player = Player(game, mode="daily", language=language).finish_hand()
        player.press("n"), player.move()
        with closing(sqlite3.connect(player.home.games)) as file:
            rows = [file.execute(f"SELECT * FROM {t}").fetchall() for t in ("hands", "tallies")]
            rows += file.execute("SELECT saved FROM games").fetchall()
        stored.append((rows, list(every_hand(player.home.games)), player.home.settings.read_text()))
    assert stored[0] == stored[1] == stored[2]
    assert json.loads(stored[0][2])["language"] == "auto"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_coach_advises_the_same_moves_in_every_language(game):
    hands = []
    for language in MENUS:
        player = Player(game, mode="teaching", language=language, worker_for=Prompt)
        for _move in range(6):
            player.press("i ctrl+enter")
        hands.append((player.view.board.plays, player.view.hand))
        assert player.view.board.taken
    assert hands[0] == hands[1] == hands[2]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("es", ["apostar tres", "MANO", "¿ultima baza?", "quedan tréboles", "por que no 3"]),
        ("ru", ["заказ три", "РУКА", "прошлая взятка", "остались трефы", "почему не 3"]),
    ],
)
def test_commands_are_typed_in_the_players_language_or_in_english(language, lines):
    english = ["bid 3", "hand", "last trick", "out clubs", "why not 3"]
    own, other = (Player(SPADES, typed=True, language=language) for _ in range(2))
    assert [own.type(line) for line in lines] == [other.type(line) for line in english]
    assert own.view.bids[0] == 3
    assert own.type("xyzzy") not in [own.type(line) for line in lines]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("es", "pasar 3T, el rey de tréboles y 5 de treboles"),
        ("es", "pasar tres de tréboles KT 5c"),
        ("ru", "передать 3т Кт пятерку треф"),
        ("ru", "тройка треф, короля треф и 5 крестей"),
        ("es", "pasa el 3 de tréboles, el 5 de tréboles y el rey de tréboles"),
        ("ru", "передайте трефовую тройку, трефового короля и 5 треф"),
        ("ru", "pass 3C king of clubs 5c"),
    ],
)
def test_cards_are_typed_in_words_or_in_letters(language, line):
    player = Player(HEARTS, typed=True, language=language)
    before = set(player.view.hand)
    player.type(line)
    assert before - set(player.view.hand) == {"3C", "5C", "KC"}


@each_language
def test_a_menus_entry_is_typed_in_either_language(language):
    player = Player(typed=True, language=language)
    title = player.type("settings").partition("\n")[0]
    player.type("back")
    assert player.type(title.rstrip(".")).startswith(title)


def test_a_russian_layout_gives_commands_by_place_and_entries_and_ranks_by_letter():
    player = Player(language="ru")
    player.app.handle(Key("e", letter="у"))
    assert player.focus == "learn"
    player = Player(HEARTS, language="ru")
    assert player.app.handle(Key("h", letter="р"))[0].speech == player.press("h")
    player.press("shift+c")
    player.app.handle(Key("r", letter="к"))
    assert player.focus == "KC"


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_an_added_language_is_offered_and_the_rest_is_said_in_english(tmp_path, start):
    added(tmp_path, "fr_FR.po", start + FRENCH.replace("\n", "\r\n").encode())
    player = Player(home=tmp_path, language="fr", typed=True)
    assert player.said.startswith("Menu général.\n1. Hearts")
    assert "Français (France)" in player.type("language x")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("es.po", b"msgid 'oops\nnonsense"),
        ("es.po", b""),
        ("es.po", bytes(range(256))),
        ("es.po", FRENCH.encode("utf-16")),
        ("es.po", FRENCH.replace("n>1", "n/0").encode()),
        ("es.po", FRENCH.encode("latin-1")),
        ("es.po", FRENCH[:-2].encode()),
        ("es.po", FRENCH[:-7].encode()),
        ("es.mo", (FOLDER / "es.mo").read_bytes()[:30]),
        ("es.mo", b"nonsense"),
        ("es.mo", (FOLDER / "audiogame.pot").read_bytes()[:4000]),
    ],
    ids=range(11),
)
def test_a_damaged_catalogue_is_named_and_the_game_goes_on_in_english(tmp_path, name, data):
    added(tmp_path, name, data)
    player = Player(home=tmp_path, language="es")
    assert player.said.startswith(MENUS["en"])
    assert f"{name} cannot be used: " in player.said
    assert not re.search("codec|buffer|magic", player.said)
    assert "cannot be used" not in player.press("down")


@pytest.mark.parametrize("place", ["{totale}", "{total:dfe}"])
def test_a_translation_that_cannot_be_filled_is_named_and_said_in_english(tmp_path, place):
    wrong = '\nmsgid "{n} of {total}"\nmsgstr "{n} sur ' + place + '"\n'
    added(tmp_path, "fr.po", (FRENCH + wrong).encode())
    said = Player(home=tmp_path, language="fr").said
    assert said.startswith("Menu général. Hearts, 1 of ")
    assert f"The first has {place}" in said


def test_the_translate_command_starts_a_catalogue_and_later_keeps_its_work(tmp_path):
    path = tmp_path / "languages" / "fr.po"
    assert str(path) in run(tmp_path, "translate", "fr").stdout
    blank = 'msgid "Main menu"\nmsgstr ""'
    path.write_text(path.read_text("utf-8").replace(blank, blank[:-1] + 'Menu général"'), "utf-8")
    assert run(tmp_path, "translate", "FR").returncode == 0
    assert Player(home=tmp_path, language="fr").said.startswith("Menu général.")
    assert "not the code of a language" in run(tmp_path, "translate", "../x").stderr


def test_the_translate_command_starts_from_a_compiled_catalogue_too(tmp_path):
    added(tmp_path, "fr.mo", (FOLDER / "ru.mo").read_bytes())
    assert run(tmp_path, "translate", "fr").returncode == 0
    (tmp_path / "languages" / "fr.mo").unlink()
    player = Player(HEARTS, home=tmp_path, language="fr")
    assert player.press("h") == Player(HEARTS, language="ru").press("h")


def test_in_text_mode_the_language_changes_only_when_one_is_named():
    player = Player(typed=True, language="es")
    player.type("ajustes")
    assert player.type("idioma").endswith("English, Español, Русский.")
    lines = ["idioma ruso", "язык английский", "language spanish"]
    assert [*map(player.type, lines)] == ["Русский.", "English.", "Español."]


def test_an_open_review_takes_up_a_new_language():
    heard = []
    for first in ("en", "ru"):
        player = Player(HEARTS, language=first, worker_for=Prompt).finish_hand()
        player.typed = True
        for line in ("review", "step", "next", "next", "why me", "language en"):
            player.type(line)
        heard.append([*map(player.type, ("next", "why ben", "why me"))])
    assert heard[0] == heard[1]
    assert heard[0][0].startswith("Trick 2")
