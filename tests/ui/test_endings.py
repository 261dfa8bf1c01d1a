"""Your own result first, and a reason to come back."""

import re
from datetime import timedelta
from random import Random

from audiogame.ai.search import Level
from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.narration.message import Sound
from tests.players import TODAY, Player


def summary(player):
    return [line.speech for line in player.table.summary()]


def test_your_own_result_opens_every_summary():
    for game in (HEARTS, SHEEPHEAD):
        player = Player(game, mode="teaching")
        for n in range(6):
            player.finish_hand(pick=n == 2)
            yours, first = player.view.ended.score[0], summary(player)[0]
            assert first.startswith("You ")
            if game is SHEEPHEAD and yours:
                assert re.match(r"You( and \w+)? (win|lose)", first)[2] == (
                    "win" if yours > 0 else "lose"
                )
            player.press("n")


def test_a_match_warns_of_its_end_names_your_place_first_and_offers_another():
    player, warned = Player(HEARTS, mode="match", house={"target": 50}), False
    while not player.finish_hand().table.standing.winners:
        warned = "so the next hand could end the game." in player.said
        assert warned == (max(player.table.standing.totals) >= 24)
        player.press("n")
    assert warned
    assert re.match(
        r"You (win the game|share the game|come \w+\. .*(wins|share))", summary(player)[0]
    )
    assert (Sound.GAME_WON in player.sounds) == (0 in player.table.standing.winners)
    assert player.press("tab").startswith("Play again")
    player.press("enter")
    assert (player.table.setup.mode, player.table.standing.hands_scored) == ("match", 0)


def test_ending_a_running_game_names_the_winner():
    player = Player(SHEEPHEAD, mode="match", players=4).finish_hand()
    player.press("escape")
    assert re.match(r"You (win|share|come) .* Game score: .* Play again", player.choose("end yes"))
    player.press("enter")
    assert player.view.board.seats == 4


def test_the_menu_remembers_each_games_mode(tmp_path):
    player = Player(home=tmp_path)
    player.choose("hearts mode start")
    player.app.close()
    player = Player(home=tmp_path)
    player.choose("hearts")
    assert player.press("down").startswith("Mode: match to 100")
    player.press("escape")
    player.choose("sheephead")
    assert player.press("down").startswith("Mode: running game")


def daily(home, day):
    """Played as Sharp would."""
    player = Player(home=home, today=day)
    assert player.press("2").startswith("Daily Sheephead, still to play")
    player.press("enter")
    while not player.table.standing.winners:
        if player.view.prompt:
            choice = SHEEPHEAD.bots[Level.SHARP](player.view, Random(0))
            player.choose(" ".join([*choice, *["confirm"] * (len(choice) > 1)]))
        else:
            player.press("n")
    return player


def test_a_daily_ends_with_place_par_and_streak_and_goes_into_the_record(tmp_path):
    daily(tmp_path, TODAY - timedelta(1)).app.close()
    player = daily(tmp_path, TODAY)
    ending = re.search(r"You scored (.+)\. That is par: .*\. Streak: 2 days\.", player.said)
    assert summary(player)[1] == ending[0]
    assert player.press("n 2").startswith("Daily Sheephead, done today")
    player.choose("record dailies")
    page = [line.speech for line in player.screen.controls()[0].lines]
    assert "Longest streak: 2 days." in page
    newest = page[page.index("Sheephead, newest first") + 1]
    assert re.fullmatch(rf"2026-12-25: score {ending[1]}, place \d, par {ending[1]}\.", newest)


def test_a_daily_that_an_earlier_release_kept_counts_among_the_bests():
    player = Player()
    line = "audiogame Sheephead daily 2026-01-02: score minus 6, place 4 of 5. Hands: 2, minus 8."
    player.archive.store.add_daily("sheephead", "2026-01-02", line)
    player.choose("record dailies")
    assert "Best score: minus 6, on 2026-01-02." in str(player.screen.controls()[0].lines)


def test_past_hands_say_the_mode_the_hand_and_your_role():
    player = Player(SHEEPHEAD, mode="match", players=3)
    player.finish_hand(pick=True).press("n")
    player.finish_hand().press("escape")
    player.choose("leave record review")
    newest, oldest, _back = (control.label for control in player.screen.controls())
    assert re.fullmatch(r"Sheephead, running game, hand 2, .+, score .+, today", newest)
    assert oldest.startswith("Sheephead, running game, hand 1, you picked alone")
    for _twice in range(2):
        player.archive.store.add_hand("a", player.archive.store.latest_hands(1)[0], listed=True)
    player.press("escape enter")
    assert len({control.label for control in player.screen.controls()}) == 5
    moon = {"points": [0, 26, 0, 0], "score": [26, 0, 26, 26]}
    assert HEARTS.notable(moon, 1) == ("you shot the moon",) != HEARTS.notable(moon, 0)
