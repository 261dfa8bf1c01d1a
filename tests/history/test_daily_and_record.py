import json
import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.storage.store import every_hand
from tests.players import TODAY, Player
from tests.storage.faults import change, zero_page

PINNED = (Path(__file__).parents[2] / "seeds" / "daily.jsonl").read_text().splitlines()


def daily(game, home, **options):
    return Player(game, home=home, mode="daily", **options)


def finished(player):
    return player.play_until(lambda: player.table.standing.winners)


def record(home, **options):
    player = Player(home=home, **options)
    player.choose("record")
    lines = [line.speech for line in player.screen.focused.lines]
    player.app.close()  # Windows cannot replace a file that is open.
    return lines


@pytest.mark.parametrize("day", ["2026-12-25", "2028-02-29"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_daily_is_the_pinned_deal_whatever_the_flags_and_settings(game, day, tmp_path):
    house = {"players": 3, "all_pass": "redeal", "double_red_queens": True}
    today = date.fromisoformat(day)
    player = daily(game, tmp_path, today=today, level="casual", players=3, house=house)
    assert finished(player).table.setup.level == "sharp"
    hands = list(every_hand(player.home.games))
    pinned = [p for p in map(json.loads, PINNED) if (p["game"], p["day"]) == (game.name, day)]
    dealt = [[card for cards in (*h["deal"], h.get("blind", [])) for card in cards] for h in hands]
    assert dealt == [p["deck"].split() for p in pinned]
    assert all(not hand.get("rules", {}).get("doublers") for hand in hands)


def test_the_menu_and_the_flag_lead_to_one_daily_which_resumes(tmp_path):
    first = daily(HEARTS, tmp_path)
    first.move()
    player = Player(home=tmp_path)
    assert player.choose("hearts mode mode mode start").startswith(
        "Resumed. Hearts daily deal, hand 1."
    )
    assert player.view == first.view
    player.press("escape")
    assert "can only be paused" in player.choose("end")


def test_yesterdays_unfinished_daily_is_kept_but_does_not_stand_in_for_todays(tmp_path):
    daily(HEARTS, tmp_path).move()
    player = daily(HEARTS, tmp_path, today=TODAY + timedelta(1))
    assert [left.saved.key for left in player.archive.unfinished.all()] == [
        "2026-12-26",
        "2026-12-25",
    ]


def test_the_result_is_one_line_and_only_the_first_finish_is_recorded(tmp_path):
    player = finished(daily(SHEEPHEAD, tmp_path))
    assert player.press("tab enter").startswith("Copied.")
    (result,) = player.desk.copied
    assert re.fullmatch(
        r"audiogame Sheephead daily 2026-12-25: score (minus )?\d+, place \d of 5\. Hands: .+\.",
        result,
    )
    before = record(tmp_path), list(every_hand(player.home.games))
    assert result in before[0]
    again = daily(SHEEPHEAD, tmp_path)
    again.play_until(lambda: again.table.standing.winners, pick=True).press("tab enter")
    assert again.desk.copied[0].endswith("Not my first try.")
    assert (record(tmp_path), list(every_hand(player.home.games))) == before


def test_the_streak_counts_days_in_a_row_and_waits_for_today(tmp_path):
    for days_ago in (4, 2, 1):
        finished(daily(SHEEPHEAD, tmp_path, today=TODAY - timedelta(days_ago)))
    assert "Streak: 2 days." in record(tmp_path)
    assert "Streak: 0 days." in record(tmp_path, today=TODAY + timedelta(1))


def test_the_record_agrees_with_the_exported_hands(tmp_path):
    match = finished(Player(HEARTS, home=tmp_path, mode="match", level="casual", seed=None))
    running = Player(SHEEPHEAD, home=tmp_path, mode="match", seed=None)
    running.play_until(lambda: running.table.standing.hands_scored == 6, pick=True)
    totals = running.table.standing.totals
    running.press("escape")
    running.choose("end yes")

    hands = list(every_hand(match.home.games))
    hearts, sheep = hands[:-6], hands[-6:]
    picks = [hand for hand in sheep if hand["picker"] == 0]

    def mean(values):
        return f"{round(sum(values) / len(values), 1) + 0:g}".replace("-", "minus ")

    lines = record(tmp_path)
    assert lines[:5] == [
        "Hearts against Casual",
        f"Hands won: {sum(h['score'][0] == min(h['score']) for h in hearts)} of {len(hearts)}.",
        f"Matches won: {int(0 in match.table.standing.winners)} of 1.",
        f"Moons shot: {sum(h['points'][0] == 26 for h in hearts)}.",
        f"Average points a hand: {mean([h['score'][0] for h in hearts])}.",
    ]
    assert lines[10:15] == [
        "Sheephead against Steady",
        f"Hands won: {sum(h['score'][0] > 0 for h in sheep)} of 6.",
        f"Matches won: {int(totals[0] == max(totals))} of 1.",
        f"Picks won: {sum(h['score'][0] > 0 for h in picks)} of {len(picks)}.",
        f"With 5 players, 6 hands. "
        f"Average card points a hand: {mean([h['points'][0] for h in sheep])}. "
        f"Average score a hand: {mean([h['score'][0] for h in sheep])}.",
    ]


def as_version_0_1_kept_it(home):
    with closing(sqlite3.connect(home / "games.sqlite")) as file, file:
        file.execute("DELETE FROM tallies WHERE name LIKE '% of %'")


def test_each_table_size_has_its_own_average_and_so_do_older_hands(tmp_path):
    for players in (3, 6, 6):
        Player(SHEEPHEAD, home=tmp_path, players=players, seed=None).finish_hand(pick=True)
    three, *six = (hand["points"][0] for hand in every_hand(tmp_path / "games.sqlite"))
    lines = record(tmp_path)
    assert lines[5].startswith(f"With 3 players, 1 hand. Average card points a hand: {three}.")
    assert f"With 6 players, 2 hands. Average card points a hand: {sum(six) / 2:g}." in lines[6]
    as_version_0_1_kept_it(tmp_path)
    assert record(tmp_path) == record(tmp_path) == lines
    Player(SHEEPHEAD, home=tmp_path, players=4, seed="oak").finish_hand()
    change(
        tmp_path / "games.sqlite", """UPDATE hands SET record = replace(record, 'seeded', 'x')"""
    )
    as_version_0_1_kept_it(tmp_path)
    assert record(tmp_path)[5].startswith("Earlier, at mixed table sizes, 3 hands.")


def test_an_older_hand_with_a_stand_in_is_taken_out_of_the_record(tmp_path):
    Player(HEARTS, home=tmp_path, seed=None).finish_hand()
    lines = record(tmp_path)
    Player(HEARTS, home=tmp_path, seed=None).finish_hand()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as file, file:
        file.execute(
            """UPDATE hands SET record = '{"stand_ins":[1],' || substr(record, 2) WHERE id = 2"""
        )
    as_version_0_1_kept_it(tmp_path)
    assert record(tmp_path)[:8] == lines[:8]


@pytest.mark.parametrize("fault", ["row", "page"])
def test_a_damaged_record_is_counted_again_without_seeded_hands(tmp_path, fault):
    for game, seed in ((HEARTS, None), (SHEEPHEAD, None), (SHEEPHEAD, "oak")):
        Player(game, home=tmp_path, seed=seed).finish_hand(pick=True).app.close()
    lines, file = record(tmp_path), tmp_path / "games.sqlite"
    (tmp_path / "games-backup.sqlite").unlink()
    if fault == "row":
        change(file, "UPDATE tallies SET total = 'x' WHERE rowid = 1")
    else:
        with closing(sqlite3.connect(file)) as connection:
            query = "SELECT rootpage FROM sqlite_master WHERE name = 'tallies'"
            (page,) = connection.execute(query).fetchone()
        zero_page(file, page - 1)
    said = Player(home=tmp_path).said
    assert "counted again" in said
    assert ("some of the Record's totals" in said) == (fault == "page")
    assert record(tmp_path) == lines


def test_a_hand_has_the_date_on_which_it_was_finished():
    player = Player(HEARTS)
    player.listener.today += timedelta(1)
    assert player.finish_hand().table.transport.record()["date"] == "2026-12-26"


def test_a_seeded_game_is_exported_but_left_out_of_the_record(tmp_path):
    player = Player(HEARTS, home=tmp_path, seed="oak").finish_hand()
    assert len(list(every_hand(player.home.games))) == 1
    assert record(tmp_path)[:2] == ["Hearts", "No hands recorded yet."]


def test_reset_asks_then_erases_this_games_data_and_nothing_else(tmp_path):
    (tmp_path / "letter.txt").write_text("mine")
    earlier = Player(HEARTS, home=tmp_path, seed=None).finish_hand()
    earlier.press("f2 n")
    earlier.app.close()  # Windows cannot erase an open file.
    (tmp_path / "games.sqlite.damaged-1").write_bytes(earlier.home.games.read_bytes())
    player = Player(home=tmp_path)
    assert "Keep everything" in player.choose("record reset")
    assert player.choose("yes") == "Erased. Main menu. Hearts, 1 of 13"
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]
    assert player.settings.pace == "instant"
    player.choose("hearts start")
    assert Player(home=tmp_path, command="resume").view == player.view
