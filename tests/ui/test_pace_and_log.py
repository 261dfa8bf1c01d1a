import pytest

from audiogame.narration.message import SILENCE, Kind, Sound
from tests.ui.scenes import following_clubs, passing


def pausing(pace):
    player = following_clubs(pace=pace)
    player.press("t enter")
    return player


@pytest.mark.parametrize("seconds", [2, 4, 10])
def test_a_timed_pace_gives_one_play_after_each_pause(seconds):
    player = pausing(str(seconds))
    assert player.wait(seconds - 0.25) == ""
    assert player.wait(0.25) == "Ben, ace of clubs."
    assert (player.last[0].kind, player.sounds) == (Kind.NEWS, [Sound.CARD])
    assert player.wait(seconds) == "Cleo, 5 of clubs. Ben takes it, no points."


def test_a_play_waits_for_the_voice_and_then_a_breath():
    player = pausing("2")
    player.listener.devices.speaking = True
    assert [player.wait(1) for _ in range(5)] == [""] * 5
    player.listener.devices.speaking = False
    assert player.wait(0.6) == ""
    assert player.wait(0.2) == "Ben, ace of clubs."


def test_for_a_voice_that_cannot_tell_a_longer_message_gets_longer():
    def seconds_until_a_play(keys):
        player = pausing("2")
        player.listener.devices.speaking = None
        player.press(keys, after=0)
        return next(tenths for tenths in range(1, 999) if player.wait(0.1)) / 10

    assert seconds_until_a_play("h ctrl") == pytest.approx(2, abs=0.11)
    assert 2.2 < seconds_until_a_play("") < 5 < seconds_until_a_play("h") < 12


def test_neither_n_nor_the_game_waits_for_a_voice_that_never_ends():
    player = pausing("2")
    player.listener.devices.speaking = True
    assert player.press("n") == "Ben, ace of clubs."
    assert any(player.wait(1) for _ in range(30))


def test_n_takes_the_next_play_now_and_drops_the_pending_pause():
    player = pausing("4")
    assert player.press("n", after=3) == "Ben, ace of clubs."
    assert player.last[0].kind is Kind.REPLY
    assert player.wait(3) == ""
    assert player.wait(1).startswith("Cleo")


def test_manual_waits_for_ever_and_announces_continue_once():
    player = pausing("manual")
    assert player.wait(3600) == ""
    player.finish_hand()
    assert sum("Continue" in message.speech for message in player.heard) == 1


def test_your_own_turn_is_never_timed():
    assert following_clubs(pace="2").wait(3600) == ""


def test_a_change_of_pace_applies_mid_pause():
    player = pausing("manual")
    assert player.press("f2").startswith("Instant.")
    assert player.wait(0).endswith("Your turn, diamonds led. On 2 of diamonds.")


def test_a_play_does_not_pull_you_out_of_your_hand():
    player = pausing("2")
    player.press("end")
    player.wait(2)
    assert player.focus == "AS"


@pytest.mark.parametrize(("away", "back"), [("g", "escape"), ("escape", "escape"), ("?", "escape")])
def test_a_timed_pace_waits_while_you_are_elsewhere(away, back):
    player = pausing("2")
    player.press(away)
    assert player.wait(60) == ""
    assert player.press(back).endswith("Ben is next. On Continue.")
    assert player.wait(1) == ""
    assert player.wait(1) == "Ben, ace of clubs."


def test_in_the_background_the_game_waits_and_coming_back_says_where_you_are():
    player = pausing("2")
    assert player.foreground(False) == player.wait(60) == ""
    assert player.foreground(True) == (
        "Hearts, quick hand. Trick 1 of 13. Ben is next. On Continue."
    )
    assert player.wait(2) == "Ben, ace of clubs."


def test_focus_arriving_at_a_new_window_never_cuts_the_opening():
    player = passing()
    assert player.foreground(True) == ""
    player.foreground(False)
    player.foreground(True)
    assert [message.kind for message in player.last] == [Kind.NEWS]


def test_h_during_a_run_loses_nothing():
    player = following_clubs()
    player.press("enter")
    run = player.last[1].speech
    player.press("h", after=0.1)
    assert run == f"{player.press('r')} On 2 of diamonds."
    assert player.log[-6:] == [
        "Ben, ace of clubs.",
        "Cleo, 5 of clubs.",
        "Ben takes it, no points.",
        "Ben leads the 4 of diamonds.",
        "Cleo, 9 of diamonds.",
        "Otto, jack of diamonds. Your turn, diamonds led.",
    ]


def test_the_trick_can_be_read_in_braille_half_a_minute_later():
    player = following_clubs()
    player.press("enter")
    player.press("t", after=30)
    assert player.last[0].braille == "B:4D C:9D O:JD O+0 Y?"


def test_the_log_is_read_newest_first():
    player = following_clubs()
    player.press("enter")
    player.move()
    newest_first = player.log[::-1]
    assert player.press("g").endswith(newest_first[0])
    assert player.press("down down up") == newest_first[1]
    assert player.press("pagedown") == newest_first[11]
    assert player.press("pageup") == newest_first[1]
    assert player.press("end") == newest_first[-1]
    assert player.press("home up") == newest_first[0]
    assert player.sounds == [Sound.EDGE]


@pytest.mark.parametrize("key", ["1", "n", "y", "x"])
def test_move_keys_are_off_in_the_log(key):
    player = following_clubs()
    assert player.press(f"right g {key} {key}") == "Moves are off in the log. Escape returns."
    assert player.press("escape").endswith("On 9 of clubs.")


@pytest.mark.parametrize("key", ["enter", "space"])
def test_enter_reads_on_in_the_log_and_plays_nothing(key):
    player = following_clubs()
    assert player.press(f"right g {key}") == player.log[-2]
    assert len(player.view.hand) == 13


def test_comma_and_period_walk_the_log_and_a_new_entry_does_not_move_them():
    player = pausing("2")
    assert player.press(", ,", after=0) == "Otto leads the 2 of clubs. Your turn, clubs led."
    player.wait(2)
    assert player.press(".", after=0) == "You play the 3 of clubs."
    assert player.press(". .", after=0) == "Newest. Ben, ace of clubs."
    assert player.focus == "continue"


@pytest.mark.parametrize("visit", ["f1 down escape", "g down escape", "escape down escape", None])
def test_marks_and_cursor_are_as_you_left_them(visit):
    player = passing()
    player.press("1 3 right")
    if visit:
        player.press(visit)
    else:
        player.foreground(False)
        player.foreground(True)
    assert player.said.endswith("Marked: 3 of clubs and king of clubs. On 2 of diamonds.")
    assert player.press("left") == "king of clubs, marked, 3 of 13"


@pytest.mark.parametrize("place", ["", "f1", "g", "escape"])
def test_control_stops_speech_on_every_screen(place):
    player = passing()
    player.press(f"{place} ctrl")
    assert player.last == [SILENCE]
