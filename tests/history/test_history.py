"""Exporting many hands, and replaying a file of them."""

import json
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from audiogame.games.records import RecordError
from audiogame.history.account import export
from audiogame.narration.scene import Style
from audiogame.storage.text_files import MEGABYTE
from audiogame.tools.replay import read_records, replay_file
from tests.history.hands import GAMES

SAMPLE = Path(__file__).parents[1] / "samples" / "hands-format-1.jsonl"
LINES = SAMPLE.read_text().splitlines()
RECORDS = [json.loads(line) for line in LINES]


class Text(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def usual(_game):
    return Style()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hands.jsonl"


def test_format_1_loads_whole(snapshot):
    assert "".join(replay_file(SAMPLE, GAMES, usual)) == snapshot(extension_class=Text)


def test_what_is_exported_replays_in_the_same_words(path):
    path.write_text("".join(export(RECORDS, GAMES, usual, as_json=True)))
    assert list(replay_file(path, GAMES, usual))[:-1] == list(export(RECORDS, GAMES, usual, False))


@pytest.mark.parametrize("as_json", [False, True])
def test_export_takes_one_hand_at_a_time(as_json):
    taken = count()
    endless = (RECORDS[1] for _ in taken)
    assert len(list(islice(export(endless, GAMES, usual, as_json), 2))) == next(taken) == 2


def test_an_export_of_nothing_says_so_but_not_in_json():
    assert list(export([], GAMES, usual, False)) == ["No finished hand is stored.\n"]
    assert list(export([], GAMES, usual, True)) == []


def test_one_bad_hand_does_not_end_an_export():
    bad, good = export([{"format": 1, "game": "euchre"}, RECORDS[1]], GAMES, usual, False)
    assert bad.startswith("Hand 1 cannot be told: the game is 'euchre'")
    assert good.startswith("Hand 2: Sheephead")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_usual_encoding_and_line_end_is_read(path, encoding, newline):
    text = "\n".join(["", "# Zoë's hands", LINES[0], " ", LINES[1] + ","])
    path.write_text(text, encoding, newline=newline)
    warnings = []
    assert list(read_records(path, warnings.append)) == [(3, RECORDS[0]), (5, RECORDS[1])]
    assert ["Save As" in each for each in warnings] == ([True] if encoding == "cp1252" else [])


def test_a_name_in_a_code_page_is_read_or_doubted_wherever_it_is(path):
    line, warnings = json.dumps({"names": ["Núñez", "Ibáñez"]}, ensure_ascii=False), []
    path.write_text(line, "cp1252")
    assert list(read_records(path)) == [(1, json.loads(line))]
    path.write_text(f"{'#' * MEGABYTE}\n{line}\n{line}", "cp1252")
    assert len(list(read_records(path, warnings.append))) == 2
    assert len(warnings) == 1


def test_files_may_be_joined_and_a_line_may_fill_the_limit(path):
    path.write_bytes((LINES[0].ljust(MEGABYTE - 3) + "\r\n").encode("utf-8-sig") * 2)
    assert [record for _line, record in read_records(path)] == [RECORDS[0]] * 2


FAULTS = {
    "over the limit of 1 megabyte": LINES[0].ljust(MEGABYTE + 1),
    "nested too deeply": '{"a": ' + "[" * 500_000,
    "not whole JSON": LINES[0][:-9],
    "this is a JSON list": f"[{LINES[0]}]",
    "not a hand": "26",
    "the field format is missing": "{}",
    "the field format must be a whole number": f'{{"format": {"9" * 5000}x}}',
    "score does not match": json.dumps(RECORDS[0] | {"score": [0, 0, 0, 26]}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_hands_are_told_up_to_a_fault_which_is_named_with_its_file_and_line(path, cause):
    path.write_text(f"{LINES[1]}\n\n{FAULTS[cause]}\n")
    told = replay_file(path, GAMES, usual)
    assert next(told).startswith("Hand 1: Sheephead")
    with pytest.raises(RecordError, match=cause) as refusal:
        next(told)
    assert str(refusal.value).startswith(f"{path}, line 3: ")


@pytest.mark.parametrize(
    ("make", "cause"),
    [(Path.exists, "no such file"), (Path.mkdir, "a folder"), (Path.touch, "no hands")],
)
def test_a_file_with_nothing_to_read_is_named(path, make, cause):
    make(path)
    with pytest.raises(RecordError, match=f"hands.jsonl: .*{cause}"):
        list(replay_file(path, GAMES, usual))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_damaged_bytes_give_the_same_account_or_a_refusal(path, encoding):
    rng, whole = Random(1), LINES[1].encode(encoding)
    path.write_bytes(whole)
    true, refusals = list(replay_file(path, GAMES, usual)), []
    for _ in range(100):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + rng.randbytes(rng.randrange(3)) + whole[at + 1 :])
        try:
            assert list(replay_file(path, GAMES, usual)) == true
        except RecordError as error:
            refusals.append(str(error))
    assert len(refusals) > 50
    assert all(text.startswith(str(path)) and text.isprintable() for text in refusals)
