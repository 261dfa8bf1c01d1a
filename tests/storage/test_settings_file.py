"""settings.json, as the game writes it and as people edit it."""

import ast
import errno
import json
import locale
import os
from dataclasses import dataclass, fields, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audiogame.ai.search import Level
from audiogame.cli import GAMES
from audiogame.narration.scene import BOT_NAMES, Verbosity
from audiogame.storage import loose_json, setting_kinds, settings_file, settings_reader, text_files
from audiogame.storage.settings import KINDS, CardStyle, Confirm, Pace, Settings, Theme
from audiogame.storage.settings_file import SettingsFile
from audiogame.storage.text_files import MEGABYTE

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-format-1.json"
IN_SAMPLE = Settings(
    language="en",
    name="Zoë",
    bot_names=("Ada", "Björn", "Céline", "Dev", "Mary Ann"),
    level=Level.SHARP,
    pace=Pace.FOUR,
    verbosity=Verbosity.BRIEF,
    focus_on_turn=False,
    confirm=Confirm.ALWAYS,
    reverse_hand=True,
    voice="espeak",
    voice_rate=-2,
    voice_volume=6,
    braille=False,
    sound_volume=3,
    mono=True,
    theme=Theme.LIGHT,
    text_size=200,
    card_style=CardStyle.PLAIN,
    columns=1,
    keys={"hand": "j"},
    games={
        "hearts": {"point_values": True},
        "sheephead": {
            "players": 4,
            "all_pass": "redeal",
            "double_black_queens": True,
            "double_red_queens": True,
            "double_redeal": True,
            "point_values": False,
        },
    },
    introduced=True,
    warn=True,
    explained=("hearts.follow",),
    lessons_done=("keys",),
)


NOT_UNICODE = (
    "The settings file is not Unicode, so a name may be misread. "
    "Open it in your editor, choose Save As, and pick the encoding UTF-8."
)
ITS_OWN = b', "format": 1, "bot_names": [], "level": "steady"}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def file(path):
    return SettingsFile(path, GAMES, playing=True)


def stored(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_format_1_loads_whole_however_it_was_saved(file, path, encoding, newline):
    path.write_text("// Mine\n" + SAMPLE.read_text("utf-8"), encoding, newline=newline)
    before = path.read_bytes()
    assert file.load() == IN_SAMPLE
    file.save(replace(IN_SAMPLE, sound_volume=4))
    assert [
        (old, new) for old, new in zip(before, path.read_bytes(), strict=True) if old != new
    ] == [tuple(b"34")]
    assert file.notices() == ([NOT_UNICODE] if encoding == "cp1252" else [])


NAMES = {
    "cp1252": "Zoë José Björn François Søren Åsa Iñigo Conceição Þór Guðrún Hélène Jesús Óscar "
    "Núñez Ibáñez Noël Weiß Jyväskylä D\u2019Arcy “Éric”",
    "cp1251": "Иван Наталья Дмитрий Юля Ян Саша Пётр Олексій Ђорђе",
    "cp1250": "Łukasz Jiří Győző",
    "cp1253": "Γιώργος Ελένη",
    "cp1254": "Çağla Ayşe",
    "cp1255": "דוד",
    "cp1256": "محمد",
    "cp874": "สมชาย",
    "cp932": "さくら 太郎",
    "cp936": "王伟 李",
    "cp949": "민준",
}


def names_read(path, names, encoding):
    """Each is saved in a whole settings file, of which it is all that is not ASCII."""
    SettingsFile(path, GAMES).save(Settings(name="NAME"))
    whole = path.read_text("utf-8")
    for name in names:
        path.write_text(whole.replace("NAME", name), encoding)
        yield SettingsFile(path, GAMES).load().name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_name_in_unicode_is_never_misread(path, encoding):
    names = [*" ".join(NAMES.values()).split(), "é", "Nguyễn", "अनिल", "Ann😀", "Ã©", "A+AOk-"]
    assert list(names_read(path, names, encoding)) == names


@pytest.mark.parametrize(
    ("machine", "saved"),
    [
        *((page, page) for page in NAMES),
        ("UTF-8", "cp1252"),
    ],
)
def test_a_name_in_a_code_page_is_read(path, machine, saved, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: machine)
    names = NAMES[saved].split()
    assert list(names_read(path, names, saved)) == names


@pytest.mark.parametrize("saved", [*NAMES, "mac_roman", "cp437"])
def test_a_guess_is_never_written_over_the_players_text(file, path, saved, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
    name = NAMES.get(saved, "Zoë Müller")[:30].encode(saved)
    theirs = b'{"bot_names": ["%b", "Al"], // \x81 %b\r\n "mono": false}' % (name, name)
    path.write_bytes(theirs)
    chosen = file.load()
    first, _al, *others = chosen.bot_names
    file.save(replace(chosen, mono=True, bot_names=(first, "Łucja é😀", *others)))
    escaped = json.dumps(["Łucja é😀", *others])[1:-1].encode()
    assert path.read_bytes() == theirs.replace(b"false", b"true").replace(b'"Al"', escaped)
    assert file.notices().count(NOT_UNICODE) == 1
    assert SettingsFile(path, GAMES).load().bot_names[1] == "Łucja é😀"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be", "utf-32-be"])
def test_a_new_line_is_written_as_the_file_writes_its_own(file, path, encoding):
    path.write_text('\ufeff{\n  "mono": true\n}\n\x1a', encoding, newline="\r\n")
    file.save(replace(file.load(), name="Zoë"))
    expected = '\ufeff{\r\n  "name": "Zoë",\r\n  "mono": true\r\n}\r\n\x1a'
    assert (path.read_bytes(), file.notices()) == (expected.encode(encoding), [])


def test_a_file_that_cannot_be_saved_byte_for_byte_is_used_and_left_alone(file, path):
    theirs = '{"mono": true} // Zoë'.encode("utf-16")[:-1]
    path.write_bytes(theirs)
    chosen = file.load()
    file.save(replace(chosen, columns=1))
    assert (chosen.mono, path.read_bytes()) == (True, theirs)
    (notice,) = file.notices()
    assert "letters that saving would change" in notice


def test_one_stray_byte_does_not_spoil_a_file_that_is_marked_as_utf_8(file, path):
    theirs = '{"name": "Zoë", "mono": false}'.encode("utf-8-sig") + b" // Jos\xe9\n"
    path.write_bytes(theirs)
    chosen = file.load()
    file.save(replace(chosen, mono=True))
    assert (chosen.name, file.notices()) == ("Zoë", [NOT_UNICODE])
    assert path.read_bytes() == theirs.replace(b"false", b"true")


def test_a_save_does_not_detect_the_encoding_again(file, monkeypatch):
    monkeypatch.setattr(text_files, "encoding_of", pytest.fail)
    file.save(replace(file.load(), mono=True))
    file.save(Settings(columns=1))
    assert file.notices() == []


ACCENTS = "a" + "\u0301" * 250_000 + "\u0316" * 250_000
HUGE = {
    "accents in a name": f'{{"{ACCENTS}": 1}}',
    "accents in a value": f'{{"level": "{ACCENTS}"}}',
    "comments": "{" + "/**/#\n" * 150_000 + "}",
    "keys": json.dumps({"keys": dict.fromkeys(range(20_000), "j")}),
}


@pytest.mark.timeout(60)
@pytest.mark.parametrize("shape", HUGE)
def test_a_huge_file_is_parsed_only_once_to_load_and_to_save(file, path, shape, monkeypatch):
    parse, parsed = loose_json.parse, []
    monkeypatch.setattr(loose_json, "parse", lambda text: parsed.append(text) or parse(text))
    path.write_text(HUGE[shape], "utf-8", newline="")
    chosen = replace(file.load(), mono=True, columns=1, keys={"hand": "k"})
    file.save(chosen)
    assert len(parsed) == 1
    assert SettingsFile(path, GAMES).load() == chosen


def test_every_setting_comes_back(file, path):
    file.load()
    file.save(IN_SAMPLE)
    assert SettingsFile(path, GAMES).load() == IN_SAMPLE


def test_the_manual_names_every_setting():
    manual = (Path(__file__).parents[2] / "docs/reference/formats.md").read_text("utf-8")
    options = [name for game in GAMES for name in game.options]
    names = [field.name for field in fields(Settings)] + options
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('{"pace": 4}', {"pace": Pace.FOUR}),
        ('{"sound_volume": "4"}', {"sound_volume": 4}),
        ('{"Sound Volume": 4.0}', {"sound_volume": 4}),
        ('{"voiceRate": "\N{MINUS SIGN}2"}', {"voice_rate": -2}),
        ('{"text_size": "150%"}', {"text_size": 150}),
        ('{"level": " SHARP. "}', {"level": Level.SHARP}),
        ('{"mono": "true", "braille": Off,}', {"mono": True, "braille": False}),
        ("{theme: 'light' /* by day */}", {"theme": Theme.LIGHT}),
        ("```json\n{“name”: “O'Neil”}\n```", {"name": "O'Neil"}),
        ('{"name": "a//b,} # {0}"}', {"name": "a//b,} # {0}"}),
        ('{"name": null}', {}),
        ('{"bot_names": ["Al",]}', {"bot_names": ("Al", *BOT_NAMES[1:])}),
        ('{"games": {"Sheepshead": {"players": "6"}}}', {"games": {"sheephead": {"players": 6}}}),
    ],
)
def test_a_plain_meaning_is_taken(file, path, typed, meant):
    path.write_text(typed, "utf-8")
    assert (file.load(), file.notices()) == (Settings(language="en", **meant), [])


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ('"sound_volume": 11', "sound volume cannot be 11. Using 7."),
        ('"sound_volume": 4.5', "sound volume cannot be 4.5"),
        ('"voice_volume": 0', "voice volume cannot be 0"),
        ('"columns": true', "columns cannot be on, only 1 or 2."),
        ('"braille": 2', "braille cannot be 2, only off or on. Using on."),
        ('"pace": "-4"', "pace cannot be -4"),
        ('"voice": ["espeak"]', "voice cannot be several values"),
        ('"level": null', "level cannot be empty"),
        (f'"name": "{"n" * 41}"', "name must be one line of 1 to 40"),
        (r'"name": "Ann\nLee"', "name must be one line"),
        (r'"name": "\ud800"', "name must be one line"),
        ('"bot_names": ["Ben", " "]', "bot name 2 must be one line of 1 to 40 characters"),
        (r'"level": "\ud800"', "level cannot be"),
        (r'"format": "\ud800"', "format should be 1"),
        ('"bot_names": "Al"', "bot names must be a list"),
        ('"keys": {"hand": ["j"]}', "the key for hand must be text"),
        ('"games": 3', "games must be a group"),
        ('"format": Infinity', "format should be 1"),
        ('"theme": "light", "Theme": "dark"', "theme is given more than once"),
    ],
)
def test_a_bad_value_falls_back_alone_and_is_named_once(file, path, typed, told):
    path.write_text(f'{{{typed}, "mono": true}}')
    assert file.load() == Settings(language="en", mono=True)
    (notice,) = file.notices()
    assert told in notice
    assert file.notices() == []


def test_a_name_may_have_40_characters(file, path):
    path.write_text(json.dumps({"name": "e\u0301" * 40}))
    assert (file.load().name, file.notices()) == ("é" * 40, [])


def test_a_games_option_is_checked_against_the_game(file, path):
    path.write_text('{"games": {"sheephead": {"players": 7, "all_pass": "redeal"}}}')
    assert file.load().games == {"sheephead": {"all_pass": "redeal"}}
    assert file.notices() == [
        "In the settings file, players in Sheephead cannot be 7, only 3, 4, 5 or 6. Using 5."
    ]


def test_flags_are_never_saved_and_a_new_file_shows_every_setting(file, path):
    chosen = replace(file.load(), pace=Pace.TEN, games={"sheephead": {"players": 3}})
    file.pin(chosen)
    file.save(chosen)
    assert not path.exists()
    chosen.games["sheephead"]["double_redeal"] = True
    file.save(chosen)
    written = stored(path)
    assert list(written) == ["format", *(field.name for field in fields(Settings))]
    assert (written["format"], written["pace"]) == (1, "instant")
    sheephead = written["games"]["sheephead"]
    assert (sheephead["players"], sheephead["double_redeal"]) == (5, True)


def test_a_save_keeps_comments_unknown_keys_and_edits_made_meanwhile(file, path):
    chosen = file.load()
    theirs = """{ // Mine
      "Sound Volume": 2, "theme": "light", "level": "genius", "later": [1e999],
      "games": {"euchre": {"a": 1}, "sheepshead": {"crack": {"on": true}, "players": 3,}},
    }"""
    path.write_text(theirs)
    file.save(replace(chosen, sound_volume=9, games={"sheephead": {"players": 6}}))
    assert path.read_text() == theirs.replace(": 2,", ": 9,").replace(": 3,", ": 6,")


def test_comments_inside_a_list_or_the_keys_stay(file, path):
    theirs = """{"bot_names": ["Ann", /* aunt */ "Bob", // uncle
      "Cy", "Di", "Ann"],
      "keys": { /* mine */ "hand": "j", // left hand
                "trick": "k" /* right */ },
      "explained": ["a" /* seen */, "b"], "games": { /* none yet */ }}"""
    path.write_text(theirs)
    chosen = file.load()
    assert chosen.bot_names == ("Ann", "Bob", "Cy", "Di", "Wally")
    names, games = ("Ann", "Zed", "Cy", "Di", "Wally"), {"hearts": {"point_values": True}}
    chosen = replace(chosen, bot_names=names, keys={"score": "z"}, explained=(), games=games)
    file.save(chosen)
    text = path.read_text()
    assert text.startswith(theirs.partition('"keys"')[0].replace("Bob", "Zed"))
    assert all(word in text for word in ("mine", "left hand", "right", "seen", "none yet"))
    assert SettingsFile(path, GAMES).load() == chosen


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ({"bot_names": ["Cleo"]}, "Cleo Hazel Otto Greta Wally"),
        ({"bot_names": ["you", "Wally"]}, "Ben Wally Otto Greta Hazel"),
        ({"name": "otto"}, "Ben Cleo Hazel Greta Wally"),
        ({"name": "Otto", "bot_names": BOT_NAMES}, "Ben Cleo Hazel Greta Wally"),
        ({"bot_names": ["A\u202el"]}, "Al Cleo Otto Greta Wally"),
    ],
)
def test_every_seat_has_a_name_of_its_own_which_renaming_another_leaves(file, path, typed, names):
    path.write_text(json.dumps(typed))
    chosen = file.load()
    assert " ".join(chosen.bot_names) == names
    chosen.bot_names = ("Zed", *chosen.bot_names[1:])
    file.save(chosen)
    assert SettingsFile(path, GAMES).load() == chosen


def test_a_key_can_be_given_and_taken_away(file, path):
    path.write_text('{"keys": {"hand": "j"}}')
    chosen = file.load()
    path.write_text('{"keys": {"hand": "j", "trick": "k"}}')
    file.save(replace(chosen, keys={"score": "z"}))
    assert stored(path) == {"keys": {"trick": "k", "score": "z"}}


@pytest.mark.parametrize(
    "damaged",
    [b'{"pace": ', b"[]", b"\0" * 64, b"\xff\xfe{", b"[" * 100_000, b"/*" * 100_000],
    ids=["cut short", "a list", "zeros", "half a letter", "deep", "open comments"],
)
def test_a_damaged_file_is_set_aside(file, path, damaged):
    damaged += ITS_OWN
    path.write_bytes(damaged)
    path.with_name("settings.json.damaged-1").write_text("older")
    assert file.load() == Settings()
    assert "set aside as settings.json.damaged-2" in file.notices()[0]
    file.save(Settings(mono=True))
    assert path.with_name("settings.json.damaged-2").read_bytes() == damaged
    assert stored(path)["mono"]


def test_a_file_damaged_during_play_loses_no_setting(file, path):
    path.write_text('{"theme": "light"}')
    chosen = file.load()
    path.write_bytes(b'{\n\n"theme" "light"' + ITS_OWN)
    file.save(replace(chosen, mono=True))
    assert stored(path) == {"mono": True, "theme": "light"}
    assert "damaged at line 3" in file.notices()[0]


def test_an_empty_file_is_mentioned_and_filled(file, path):
    path.touch()
    file.save(replace(file.load(), mono=True))
    assert file.notices() == ["The settings file is empty.", "Using the usual settings."]
    assert stored(path)["mono"]


def refuse(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{"format": 2, "mono": true}', "later version"),
        ('{"mono": true}' + " " * MEGABYTE, "1 megabyte"),
        ('{"mono": true "pace": 4}', "damaged at line 1"),
    ],
    ids=["later", "too big", "the player's own"],
)
def test_a_file_that_is_not_ours_to_change_is_left_alone(file, path, text, told):
    path.write_text(text)
    assert file.load() == Settings()
    file.save(Settings(sound_volume=1))
    (notice,) = file.notices()
    assert told in notice
    assert (path.read_text(), list(path.parent.iterdir())) == (text, [path])


@pytest.mark.parametrize(
    ("call", "answer", "cause"),
    [
        ("fsync", refuse, "No space left on device"),
        ("access", lambda *_: False, "Permission denied"),
    ],
)
def test_a_full_or_read_only_disk_is_told_once_and_nothing_is_lost(
    file, path, call, answer, cause, monkeypatch
):
    path.write_text(before := '{"language": "auto"}')
    file.load()
    with monkeypatch.context() as disk:
        disk.setattr(os, call, answer)
        file.save(Settings(mono=True))
        assert file.notices() == [f"Settings cannot be saved: {cause}. Play goes on."]
        file.save(Settings(mono=True, columns=1))
        assert file.notices() == []
    assert (path.read_text(), list(path.parent.iterdir())) == (before, [path])
    file.save(Settings(mono=True, columns=1, braille=False))
    assert stored(path) == {"language": "auto", "mono": True, "columns": 1, "braille": False}


def test_a_folder_in_its_place_raises_nothing(file, path):
    path.mkdir()
    file.save(replace(file.load(), mono=True))
    (notice,) = file.notices()
    assert "cannot be read: a folder has its name." in notice


def test_a_file_in_place_of_its_folder_is_named(path):
    path.touch()
    file = SettingsFile(path / "settings.json", GAMES, playing=True)
    file.save(replace(file.load(), mono=True))
    assert "a file is in the way of its folder" in file.notices()[0]


LETTERS = "aé😀 \"'“”\\/*#`,:{]\n\0\u2028"
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(LETTERS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(LETTERS), inner, max_size=3)
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    st.dictionaries(st.text("xyz", max_size=1), JSON),
    st.dictionaries(st.text("xyz", max_size=1), st.none() | st.text(LETTERS) | st.lists(JSON)),
    st.booleans(),
)
def test_strict_json_means_the_same_and_stays_strict_when_edited(document, patch, escaped):
    text = json.dumps(document, ensure_ascii=escaped)
    root = loose_json.parse(text)
    assert root.value == document
    merged = {
        name: each for name, each in (document | patch).items() if patch.get(name, 0) is not None
    }
    assert json.loads(loose_json.patched(text, root, patch)) == merged


def test_no_code_that_reads_or_writes_the_file_names_a_setting():
    sources = [Path(module.__file__) for module in (settings_file, settings_reader, setting_kinds)]
    named = [
        node.value
        for source in sources
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Constant) and node.value in KINDS
    ]
    assert named == []


def test_a_new_setting_with_a_new_kind_is_read_explained_and_saved(monkeypatch, path):
    class Shouted(setting_kinds.SettingKind):
        def read(self, node, label, reader):
            if not node.value.isupper():
                reader.complain(f"{label} is too quiet.")
            return node.value.upper()

    @dataclass
    class WithMotto(Settings):
        club_motto: str = ""

    monkeypatch.setattr(settings_file, "Settings", WithMotto)
    monkeypatch.setitem(KINDS, "club_motto", Shouted())
    path.write_text('{"Club motto": "play on"}')
    file = SettingsFile(path, GAMES)
    chosen = file.load()
    assert chosen.club_motto == "PLAY ON"
    assert file.notices() == ["In the settings file, club motto is too quiet."]
    file.save(replace(chosen, club_motto="DEAL"))
    assert path.read_text() == '{"Club motto": "DEAL"}'
