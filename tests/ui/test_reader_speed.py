"""Setting a screen reader's speed by ear, and the offer to do so."""

from random import Random

import pytest

from audiogame.cli import HEARTS
from audiogame.narration.airtime import Airtime
from audiogame.narration.message import news, say
from audiogame.ui.inputs import Held
from audiogame.ui.settings.reader_speed import ReaderSpeed, SpeedOffer
from tests.players import Player


def with_a_reader(*game, **flags):
    player = Player(*game, **flags)
    player.listener.devices.speaking = None
    player.wait(0)
    return player


def timing(**flags):
    player = with_a_reader(**flags)
    player.choose("settings speech speed listen")
    return player


def hear_out(player, speed):
    """Press Enter as the passage ends, a human moment late."""
    return player.press("enter", after=0.5 + len(player.said) / speed)


@pytest.mark.parametrize("speed", [8, 13, 26, 40, 60])
def test_the_speed_is_stored_and_never_above_the_true_one(speed, tmp_path):
    player = timing(home=tmp_path)
    hear_out(player, speed)
    assert hear_out(player, speed).startswith("Saved")
    assert 0.85 * speed <= Player(home=tmp_path).settings.reader_speed <= speed


def test_one_stray_or_late_key_never_stores_a_speed_far_from_the_true_one():
    rng, player = Random(1), with_a_reader()
    player.choose("settings speech speed")
    for _ in range(100):
        speeds = [30, rng.choice([rng.uniform(3, 30), rng.uniform(30, 900)])]
        rng.shuffle(speeds)
        player.settings.reader_speed = 13
        player.press("enter")
        for speed in speeds:
            player.wait(0.5 + len(player.said) / speed)
            if not player.screen.is_timing or "stays" in player.press("enter", after=0):
                break
        assert player.settings.reader_speed in (13, *range(22, 31))


@pytest.mark.parametrize("key", ["tab", "escape", "f2", "h"])
def test_any_other_key_stops_the_timing_and_does_nothing_else(key):
    player = timing()
    assert player.press(key, after=5) == "Stopped. The speed stays at 13 letters a second."
    assert (player.focus, player.settings.pace) == ("listen", "instant")


def test_a_double_press_a_held_key_a_long_wait_and_another_window_store_nothing():
    player = timing()
    assert player.press("enter", after=5, held=Held.YES) == ""
    assert player.wait(60).startswith("No key was pressed in time.")
    assert player.press("enter enter", after=0.1).startswith("That was too soon.")
    player.press("enter")
    player.foreground(False), player.wait(1), player.foreground(True)
    assert (player.screen.is_timing, player.settings.reader_speed) == (False, 13)


def test_the_games_own_voice_is_neither_timed_nor_offered():
    player = Player()
    assert player.press("f2") == "2 seconds. A pause before each play."
    assert "unavailable" in player.choose("settings speech speed listen")


@pytest.mark.parametrize("keys", ["f2", "escape tab enter"])
def test_the_first_timed_pace_offers_it_once(keys, tmp_path):
    player = with_a_reader(HEARTS, home=tmp_path, level="sharp")
    assert player.press(keys).startswith("2 seconds. A pause before each play. A timed pace must")
    assert player.press("enter").startswith("You can set it in Settings")
    assert player.press("f2") == "4 seconds."
    assert with_a_reader(home=tmp_path).press("f2") == "10 seconds."


def test_the_offer_is_taken_by_tab_and_enter_and_leads_back_to_the_table():
    player = with_a_reader(HEARTS)
    table = player.screen
    player.press("f2")
    assert isinstance(player.screen, SpeedOffer)
    player.press("tab enter enter")
    hear_out(player, 30), hear_out(player, 30)
    player.press("tab tab enter")
    assert (player.screen, player.settings.reader_speed) == (table, 28)


def test_text_mode_offers_it_in_a_line_and_times_an_empty_one():
    player = with_a_reader(HEARTS, typed=True)
    table = player.screen
    assert player.type("pace 4").endswith("Type speed to set it.")
    assert player.screen is table
    player.type("speed", "1")
    for _ in range(2):
        passage = player.said
        player.wait(0.5 + len(passage) / 30)
        player.type("")
    assert player.said == "Saved: 28 letters a second."
    assert player.type("2 40") == "Letters a second 40."
    assert isinstance(player.screen, ReaderSpeed)


def test_the_wait_for_a_screen_reader_follows_the_setting():
    player = with_a_reader()
    player.settings.reader_speed = 40
    letters, start = len(player.press("down")), player.now
    player.wait(0)
    assert player.listener.airtime.ends_at == pytest.approx(start + 0.3 + letters / 40)


def test_a_fast_setting_does_not_cut_short_a_slow_voice_that_tells_its_end():
    airtime = Airtime(lambda: 100)
    airtime.add([news(say("x" * 200))], 0)
    airtime.follow(True, 30)
    assert airtime.ends_at == 30
