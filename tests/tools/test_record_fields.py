"""Replay vouches for every field that it knows, while a stored hand is told in spite of one."""

import json
from pathlib import Path

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.games.records import RecordError
from audiogame.history.account import export
from audiogame.narration.scene import Style
from audiogame.storage.store import every_hand
from audiogame.tools.replay import replay_file
from tests.history.hands import recorded

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = ["Ann", "Zoë", "Cy", "Di"]


def usual(_game):
    return Style()


@pytest.fixture
def replay(tmp_path):
    def run(*records):
        path = tmp_path / "hands.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        return "".join(replay_file(path, GAMES, usual))

    return run


def hand(game, **changes):
    record = recorded(game, 3)[0]
    return record | changes | {"rules": record["rules"] | changes.get("rules", {})}


WRONG_NOTES = [
    (SPADES, {"rules": {"boston": "always"}}, "'boston' is not a rule of Spades, which has"),
    (HEARTS, {"rules": {"doublers": []}}, "'doublers' is not a rule of Hearts"),
    (HEARTS, {"rules": {"players": 5}}, "rules players must be 4"),
    (SHEEPHEAD, {"rules": {"double_redeal": False}}, "doublers and double_redeal disagree"),
    (SPADES, {"seat": 9}, "seat must be from 0 to 3"),
    (SHEEPHEAD, {"seat": -1}, "seat must be from 0 to 4"),
    (HEARTS, {"bot_seat": 4}, "bot_seat must be from 0 to 3"),
    (HEARTS, {"names": NAMES[:3]}, "names must have 4 names"),
    (HEARTS, {"names": "Ann"}, "names must be a list"),
    (HEARTS, {"names": [*NAMES[:3], 7]}, "names, entry 4 has the wrong form"),
    (HEARTS, {"names": ["A\nn", *NAMES[1:]]}, "names, entry 1 must be one line"),
    (HEARTS, {"names": [*NAMES[:3], "ann"]}, "two seats the same name"),
    (HEARTS, {"mode": "blitz"}, "mode must be one of quick, match, teaching, daily"),
    (HEARTS, {"mode": "daily", "level": "friends"}, "mode must be one of quick, match"),
    (HEARTS, {"level": ["expert"]}, "level must be one of casual"),
    (HEARTS, {"date": "2026-02-30"}, "date must be a real day"),
    (HEARTS, {"date": 20260101}, "date must be a real day"),
    (HEARTS, {"hand": 0}, "hand must be 1 or more"),
    (HEARTS, {"hand": True}, "hand must be a whole number"),
    (HEARTS, {"hand": 5, "mode": "daily"}, "hand must be from 1 to 4"),
    (HEARTS, {"number": None}, "number must be a whole number"),
    (HEARTS, {"seeded": "perhaps"}, "seeded must be true or false"),
    (HEARTS, {"stand_ins": 3}, "stand_ins must be a list"),
    (SPADES, {"stand_ins": [999]}, "stand_ins, entry 1 must be the number of a bot's move"),
    (SPADES, {"stand_ins": [2], "level": "sharp"}, "stand_ins needs the level expert"),
]


@pytest.mark.parametrize(("game", "changes", "cause"), WRONG_NOTES)
def test_replay_names_a_wrong_note_but_an_export_still_tells_the_hand(replay, game, changes, cause):
    record = hand(game, **changes)
    with pytest.raises(RecordError, match=f"line 1: .*{cause}"):
        replay(record)
    assert "Trick 1." in "".join(export([record], GAMES, usual, as_json=False))


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        (HEARTS, {"rules": {"moon": "double"}}, "rules moon cannot be 'double'"),
        (SPADES, {"rules": {"target": 123}}, "rules target must be one of 200, 250, 300, 500"),
        (SPADES, {"rules": {"nil_tricks_help": "often"}}, "must be true or false"),
        (
            SPADES,
            {"moves": [[0, "play.", "2C"]]},
            "entry 1 has the phase 'play.', not one of blind",
        ),
        (SPADES, {"dealer": 4}, "field dealer"),
        (SPADES, {"bags": [10, 0]}, "field bags"),
        (SPADES, {"bags": [0]}, "field bags"),
        (SHEEPHEAD, {"after_redeal": "twice"}, "after_redeal must be true or false"),
    ],
)
def test_a_wrong_term_is_named(replay, game, changes, cause):
    with pytest.raises(RecordError, match=cause):
        replay(hand(game, **changes))


def test_a_stand_in_is_a_move_of_a_bot_and_is_listed_once(replay):
    record = hand(SPADES, level="expert")
    seats = [move[0] for move in record["moves"]]
    assert "stood in for Expert on 1 move" in replay(record | {"stand_ins": [seats.index(1)]})
    for wrong in [seats.index(0)], [seats.index(1)] * 2:
        with pytest.raises(RecordError, match=f"stand_ins, entry {len(wrong)} "):
            replay(record | {"stand_ins": wrong})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_half_a_letter_in_any_field_is_refused_in_words(replay, game):
    record = hand(game)
    for name in (*record, "seat", "date", "hand", "mode", "names", "seeded"):
        with pytest.raises(RecordError):
            replay(record | {name: "\ud800"})
    for name in (*record["rules"], "\ud800"):
        with pytest.raises(RecordError):
            replay(hand(game, rules={name: "\ud800"}))


def test_a_card_twice_in_one_move_is_refused(replay):
    record = hand(SHEEPHEAD)
    buried = next(choice for _seat, phase, choice in record["moves"] if phase == "bury")
    buried.append(buried[0])
    with pytest.raises(RecordError, match="moves does not match"):
        replay(record)


def test_true_notes_in_any_spelling_and_extra_fields_are_fine(replay):
    notes = {"Names": NAMES, "seat": "2", "mode": "Match", "level": "friends", "hand": 7.0}
    told = replay(hand(HEARTS, **notes, date="2028-02-29", seeded=True, blind_nil="always"))
    assert "Zoë" in told
    assert told.endswith("It follows the rules.\n")


@pytest.mark.parametrize("name", ["games-1.sqlite", "games-2.sqlite"])
def test_every_hand_that_an_earlier_version_stored_replays(replay, name, tmp_path):
    (copy := tmp_path / name).write_bytes((SAMPLES / name).read_bytes())
    assert "the rules.\n" in replay(*every_hand(copy, pytest.fail))
