import re
import subprocess
import sys
from pathlib import Path
from statistics import fmean, stdev

import pytest

from audiogame.cli import GAMES
from audiogame.engine.position import Position
from audiogame.tools.arena.report import Timings
from tests.processes import ROOT, with_a_pool

QUICK = "hearts --bot casual --against random"
SHEEP = "sheephead --bot casual --against casual"


def replayed(hand):
    game = next(game for game in GAMES if game.name == hand["game"])
    script = game.notation.read(game.rules.view, hand)
    position = Position.start(game.rules, script.terms, script.deal)
    for _seat, choice in script.moves:
        position = position.after(choice)
    return position.ended


@pytest.mark.parametrize(("game", "seats", "sign"), [("hearts", 4, -1), ("sheepshead", 5, 1)])
def test_the_figures_follow_from_the_recorded_hands(match, game, seats, sign):
    result, hands = match(f"{game} --bot casual --against random --deals 2 --seed a --seed b")

    def lead(hand):
        own = hand["score"][hand["bot_seat"]]
        return sign * (own - (sum(hand["score"]) - own) / (seats - 1))

    by_deal = [fmean(map(lead, hands[at : at + seats])) for at in range(0, len(hands), seats)]
    assert (result["deals"], result["hands"], len(hands)) == (4, 4 * seats, 4 * seats)
    assert result["advantage"] == pytest.approx(fmean(by_deal), abs=1e-6)
    assert result["stderr"] == pytest.approx(stdev(by_deal) / 2, abs=1e-6)
    assert 0 < result["move_ms"]["median"] <= result["move_ms"]["p99"]
    assert all(list(replayed(hand).score) == hand["score"] for hand in hands)


def test_each_deal_is_played_from_each_seat_and_then_the_pass_moves_on(match):
    _result, hands = match(f"{QUICK} --deals 2")
    assert [(hand["pass"], hand["bot_seat"]) for hand in hands] == [
        (direction, seat) for direction in ("left", "right") for seat in range(4)
    ]
    assert hands[0]["deal"] == hands[3]["deal"] != hands[4]["deal"]


def test_a_whole_match_carries_the_score_and_the_bags_to_the_target(match):
    result, hands = match(
        "spades --bot steady --against casual --deals 1 --matches --rule target=200"
    )
    wins = 0
    for side in range(2):
        totals, bags, own = [0, 0], [0, 0], [hand for hand in hands if hand["bot_seat"] == side]
        for number, hand in enumerate(own, 1):
            assert min(totals) > -200 < 200 > max(totals)
            assert (hand["hand"], hand["totals"], hand["bags"]) == (number, totals, bags)
            assert (hand["in_match"], hand["dealer"]) == (True, (number + 2) % 4)
            totals = [a + b for a, b in zip(totals, hand["score"], strict=False)]
            bags = list(replayed(hand).carried)
        assert max(totals) >= 200 or min(totals) <= -200
        wins += totals[side] > totals[1 - side]
    assert (result["matches"], result["hands"], result["wins"]) == (2, len(hands), wins / 2)


def test_a_bot_has_no_advantage_over_itself(match):
    result, _hands = match("sheephead --bot steady --against steady --deals 2")
    assert (result["advantage"], result["stderr"]) == (0, 0)


@with_a_pool
def test_jobs_do_not_change_the_hands(match):
    line = "sheephead --players 3 --bot steady --against random --deals 5"
    (alone, hands), (shared, same_hands) = match(line), match(line, "--jobs", 2)
    assert hands == same_hands
    assert alone | {"move_ms": None} == shared | {"move_ms": None}


def test_a_hand_thrown_in_is_dealt_again_by_the_next_dealer(match):
    result, hands = match(
        "sheephead --players 3 --bot casual --against casual --deals 8 "
        "--all-pass redeal --doublers redeal,red_queens"
    )
    redealt = [hand for hand in hands if hand["after_redeal"]]
    assert result["hands"] == len(hands) == 24
    assert len({str(hand["deal"]) for hand in hands}) == 8
    assert redealt
    for hand in redealt:
        assert hand["dealer"] == (hand["number"] - 2) % 3
        assert ("redeal", None) in replayed(hand).doublers


def test_a_rule_may_be_given_by_its_name_or_by_its_own_flag(match):
    line = f"{SHEEP} --deals 2"
    _result, by_flag = match(f"{line} --players 3 --all-pass redeal --doublers red_queens")
    result, by_name = match(
        f"{line} --rule players=3 --rule all_pass=redeal --rule double_red_queens=on"
    )
    assert by_name == by_flag
    assert result["hands"] == 2 * 3
    assert by_name[0]["rules"] == {
        "players": 3,
        "partner": "jack",
        "payouts": "classic",
        "double_on_bump": False,
        "crack": False,
        "all_pass": "redeal",
        "double_black_queens": False,
        "double_red_queens": True,
        "double_redeal": False,
        "doublers": ["red_queens"],
    }


def test_a_rule_that_is_named_wins_over_a_list_of_doublers(match):
    _result, hands = match(f"{SHEEP} --deals 1 --doublers redeal --rule double_redeal=off")
    assert (hands[0]["rules"]["double_redeal"], hands[0]["rules"]["doublers"]) == (False, [])


def test_one_deal_has_no_standard_error(match, arena):
    assert match(f"{QUICK} --deals 1")[0]["stderr"] is None
    assert "too few" in arena(f"{QUICK} --deals 1")[1]


@pytest.mark.parametrize(
    ("bots", "verdict"),
    [("--bot casual --against random", "better"), ("--bot random --against casual", "worse")],
)
def test_the_result_is_plain_sentences_with_no_bar_off_a_terminal(arena, bots, verdict):
    status, out, errors = arena(f"hearts {bots} --deals 4")
    assert (status, errors) == (0, [])
    assert re.match(
        rf"The bot \w+ scored {verdict} than \w+, by \d+\.\d\d in game score a hand", out
    )


def test_a_terminal_gets_a_progress_bar(arena, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/2" in "".join(arena(f"{QUICK} --deals 2")[2])


def test_percentiles_of_move_times():
    timings = Timings()
    timings.add(ms / 1000 for ms in range(200, 0, -1))
    assert (timings.ms(50), timings.ms(99)) == (100, 198)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poker --bot sharp --against sharp", "poker"),
        ("hearts --bot sharp", "--against"),
        ("hearts --bot clever --against sharp", "clever"),
        ("hearts --bot sharp --against exec:", "--against"),
        ("hearts --bot exec:'open --against sharp", "--bot"),
        (f"{QUICK} --deals 0", "--deals"),
        (f"{QUICK} --deals many", "--deals"),
        (f"{QUICK} --jobs 9999", "--jobs"),
        (f"{QUICK} --timeout 0", "--timeout"),
        (f"{QUICK} --timeout nan", "--timeout"),
        (f"{SHEEP} --matches", "no target"),
        (f"{QUICK} --players 5", "--players"),
        (f"{QUICK} --all-pass redeal", "Hearts"),
        (f"{QUICK} --seed a --seed a", "repeated"),
        ("sheephead --bot sharp --against sharp --players 0", "--players"),
        ("sheephead --bot sharp --against sharp --doublers redeal,jacks", "jacks"),
        (f"{QUICK} --rule all_pass=redeal", "choose from passing, jack_of_diamonds"),
        (f"{SHEEP} --rule jacks=on", "choose from players, partner, payouts"),
        (f"{SHEEP} --rule all_pass=sing", "'sing'; choose from leaster, redeal"),
        (f"{SHEEP} --rule players=7", "'7'; choose from 3, 4, 5, 6"),
    ],
)
def test_a_usage_error_is_one_line_and_status_2(arena, line, cause):
    status, out, (error,) = arena(line)
    assert (status, out) == (2, "")
    assert cause in error


def test_a_file_that_cannot_be_opened_is_one_line_and_status_1(arena, tmp_path):
    status, out, (error,) = arena(QUICK, "--record", tmp_path / "missing" / "hands.jsonl")
    assert (status, out) == (1, "")
    assert "hands.jsonl cannot be written" in error


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device stands for a full disk")
def test_a_full_disk_is_one_line_and_status_1(arena):
    status, out, (error,) = arena(f"{QUICK} --deals 3 --record /dev/full")
    assert (status, out) == (1, "")
    assert "cannot be written" in error


def test_where_the_search_cannot_be_imported_expert_is_refused(arena, monkeypatch):
    monkeypatch.setitem(sys.modules, GAMES[0].search, None)
    status, _out, (error,) = arena("hearts --bot expert --against casual")
    assert status == 1
    assert "Expert cannot run here" in error


def test_starting_the_game_loads_neither_the_arena_nor_the_search():
    code = (
        "import sys, audiogame.playing, audiogame.cli;"
        "audiogame.arguments.parse([], audiogame.cli.GAMES); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "audiogame.tools.arena.command" in loaded
    assert not {"multiprocessing", "numba", "tqdm"} & set(loaded)


def test_a_match_that_fails_leaves_the_old_record_as_it_was(arena, tmp_path):
    (record := tmp_path / "hands.jsonl").write_text("mine")
    status, _out, _errors = arena("hearts --bot exec:nothing --against casual", "--record", record)
    assert (status, record.read_text(), list(tmp_path.iterdir())) == (1, "mine", [record])
