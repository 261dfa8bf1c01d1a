import json
import os
import re
import signal
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from audiogame.cli import HEARTS
from audiogame.tools.arena import ArenaError
from audiogame.tools.arena.outside import OutsideBot
from tests.hands import start
from tests.processes import ROOT, has_ended, on_linux, until, with_a_pool

MANUAL = (ROOT / "docs" / "reference" / "arena.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
COMMON_FIELDS = {"game", "seat", "ask", "legal", "count", "hand", "rules", "plays", "moves"}


@pytest.fixture
def questions(match, outside, tmp_path):
    """Plays a deal with the manual's bot. Gives what it was asked, and the hands."""

    def play(line):
        log = tmp_path / "questions"
        spy = f"{EXAMPLE}    with open({str(log)!r}, 'a') as log: log.write(line)\n"
        _result, hands = match(f"{line} --deals 1 --against casual --bot", outside(spy))
        return [json.loads(line) for line in log.read_text().splitlines()], hands

    return play


@with_a_pool
def test_the_manuals_bot_plays_on_both_sides_in_several_jobs(match, outside):
    bot = outside(EXAMPLE)
    result, _hands = match("sheephead --deals 2 --jobs 2", "--bot", bot, "--against", bot)
    assert (result["bot"], result["hands"], result["advantage"]) == (bot, 10, 0)


def test_a_question_at_hearts_is_the_seats_view(questions):
    asked, (hand, *_others) = questions("hearts")
    passing, playing = asked[:2]
    assert set(passing) == COMMON_FIELDS | {"pass", "passed", "received"}
    assert (passing["ask"], passing["count"], passing["received"]) == ("pass", 3, [])
    assert set(passing["hand"]) == set(hand["deal"][0])
    assert (playing["passed"], playing["received"]) == (hand["passed"][0], hand["passed"][3])
    assert asked[13]["plays"] == hand["plays"][: len(asked[13]["plays"])] != []
    assert len(asked) == 4 * 14
    assert (passing["rules"], passing["moves"]) == (HEARTS.houses["classic"].rules, [])
    own_pass, plays = hand["moves"][0], hand["moves"][4:]
    assert own_pass == [0, "pass", hand["passed"][0]]
    assert asked[13]["moves"] == [own_pass, *plays[: len(asked[13]["plays"])]]


def test_only_the_picker_is_told_the_blind_and_the_bury(questions):
    asked, (hand, *_others) = questions("sheephead --doublers red_queens")
    assert {question["ask"] for question in asked} == {"pick", "bury", "play"}
    assert set(asked[0]) - COMMON_FIELDS == {
        *("dealer", "after_redeal", "picker", "blind", "buried")
    }
    assert asked[0]["rules"] == {
        "players": 5,
        "partner": "jack",
        "payouts": "classic",
        "double_on_bump": False,
        "crack": False,
        "all_pass": "leaster",
        "double_black_queens": False,
        "double_red_queens": True,
        "double_redeal": False,
        "doublers": ["red_queens"],
    }
    plays = [question for question in asked if question["ask"] == "play"]
    told = {(q["picker"] == q["seat"], len(q["buried"]), *q["blind"]) for q in plays}
    assert told == {(True, 2, *hand["blind"]), (False, 0)}
    for question in plays:
        picker, moves = question["picker"], question["moves"]
        assert [picker, "pick", "pick"] in moves
        own_bury = [[picker, "bury", question["buried"]]] * (picker == question["seat"])
        assert [move for move in moves if move[1] == "bury"] == own_bury
        assert [[seat, card] for seat, phase, card in moves if phase == "play"] == question["plays"]


@pytest.mark.parametrize(
    ("does", "cause"),
    [
        ("print('hello')", "answered 'hello'"),
        ("print('[]')", "JSON list of 3"),
        ("print(json.dumps(legal[:1] * 3))", "JSON list of 3"),
        ("print(json.dumps(legal[:2] + ['ZZ']))", "ZZ"),
        ("print(json.dumps([legal, 1, None]))", "JSON list of 3"),
        ("print('[' * 1_000_000)", "answered '[[["),
        ("os.write(1, b'[\"\\xff\"]\\n')", "answered"),
        ("os._exit(3)", "status 3"),
    ],
)
def test_a_bot_that_fails_ends_the_match_with_one_line(arena, outside, does, cause):
    bot = outside(f"import json, os\nlegal = json.loads(input())['legal']\n{does}")
    status, out, (error,) = arena("hearts --against casual --bot", bot)
    assert (status, out) == (1, "")
    assert cause in error
    assert len(error) < 500


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=with_a_pool)])
def test_a_program_that_is_not_there(arena, tmp_path, jobs):
    bot = f"exec:{tmp_path / 'missing'}"
    status, _out, (error,) = arena("hearts --against casual --bot", bot, "--jobs", jobs)
    assert status == 1
    assert "could not be started" in error


def test_silence_ends_the_match():
    command = [sys.executable, "-c", "input(); input()"]
    with (
        pytest.raises(ArenaError, match=r"no answer in 0\.2 seconds"),
        OutsideBot(command, partial(HEARTS.notation.ask, HEARTS.name), timeout=0.2) as bot,
    ):
        bot(start(HEARTS).views[0], Random())


def test_bots_that_never_pick_do_not_redeal_for_ever(arena, outside):
    bot = outside("import sys\nfor line in sys.stdin: print('[\"pass\"]', flush=True)")
    line = "sheephead --players 3 --all-pass redeal"
    status, _out, (error,) = arena(line, "--bot", bot, "--against", bot)
    assert status == 1
    assert "thrown in" in error


@on_linux
def test_ctrl_c_is_one_line_and_leaves_no_process_behind(outside, tmp_path):
    stuck = outside(
        "import os, pathlib, time\n"
        "input()\n"
        f"pathlib.Path({str(tmp_path)!r}, f'{{os.getpid()}} {{os.getppid()}}.pids').touch()\n"
        "time.sleep(120)"
    )
    command = [sys.executable, "-m", "audiogame", "arena", "hearts", "--jobs", "2"]
    with subprocess.Popen(
        [*command, "--bot", stuck, "--against", "casual"],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
        # A test run that was started in the background would hand down its deafness to Ctrl+C.
    ) as arena:
        until(lambda: len(list(tmp_path.glob("*.pids"))) == 2)
        os.killpg(arena.pid, signal.SIGINT)
        assert arena.stderr.read() == "audiogame: the match was stopped\n"
    assert arena.returncode == 130
    assert all(has_ended(pid) for file in tmp_path.glob("*.pids") for pid in file.stem.split())


def test_at_spades_it_holds_a_whole_side_and_bids_in_numbers(questions):
    asked, hands = questions("spades")
    assert set(asked[0]) == COMMON_FIELDS | {"dealer", "bags"}
    assert (asked[0]["ask"], asked[0]["legal"]) == ("bid", list(range(14)))
    assert (asked[1]["seat"], asked[1]["moves"]) == (2, hands[0]["moves"][:2])
    assert (len(hands), len(asked)) == (2, 2 * 2 * 14)
