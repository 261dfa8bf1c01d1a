"""When cues start, where they are heard, and what happens when they cannot be played."""

import shutil
import sys
from contextlib import closing

import numpy as np
import pytest

from audiogame.narration.message import SILENCE, Cue, Line, Sound, news, reply, sound
from audiogame.speech import cues
from audiogame.speech.cues import CuePlayer, CueSchedule, is_far, pan, sounds_folder
from audiogame.speech.mixer import Mixer
from tests.speech.listening import recorded
from tests.speech.test_sounds import brightness

RUN = news(sound(Sound.TRUMPED), sound(Sound.TRICK_THEIRS), sound(Sound.YOUR_TURN))


def starts(*arrivals):
    """Each arrival is a time in milliseconds and a message. The loop turns every millisecond."""
    schedule = CueSchedule()
    started = []
    for now in range(3000):
        for when, message in arrivals:
            if when == now:
                schedule.add(message)
        if start := schedule.take_due(now / 1000):
            # Rounded, because adding floats can put a start on the following turn.
            started.append((round(now, -1), start.cue.sound))
    return started


def test_news_keeps_300_milliseconds_between_starts():
    assert starts((0, RUN)) == [(0, "trumped"), (300, "trick_theirs"), (600, "your_turn")]


def test_news_waits_for_the_cue_of_your_own_card():
    heard = starts((0, reply(sound(Sound.CARD))), (0, news(sound(Sound.TRICK_YOURS))))
    assert heard == [(0, "card"), (300, "trick_yours")]


def test_news_after_a_quiet_spell_sounds_at_once():
    card = news(sound(Sound.CARD))
    assert starts((0, card), (2000, card)) == [(0, "card"), (2000, "card")]


def test_a_reply_sounds_at_once_and_drops_what_waits():
    assert starts((0, RUN), (100, reply(sound(Sound.EDGE)))) == [(0, "trumped"), (100, "edge")]


def test_a_reply_without_a_cue_drops_what_waits_but_keeps_the_spacing():
    heard = starts((0, RUN), (100, SILENCE), (100, news(sound(Sound.DEAL))))
    assert heard == [(0, "trumped"), (300, "deal")]


def test_only_the_first_cue_of_a_reply_skips_the_wait():
    last_card = reply(sound(Sound.CARD), sound(Sound.TRICK_YOURS))
    assert starts((0, last_card)) == [(0, "card"), (300, "trick_yours")]


def test_a_loop_that_was_held_up_does_not_release_a_heap():
    schedule = CueSchedule()
    schedule.add(RUN)
    assert schedule.take_due(0)
    assert schedule.take_due(5)
    assert not schedule.take_due(5)
    assert schedule.next_due == pytest.approx(5.3)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_other_seats_run_from_left_to_right_each_in_its_own_place(players):
    pans = [pan(seat / players) for seat in range(1, players)]
    assert -0.7 <= pans[0] < -0.4
    assert min(np.diff(pans)) > 0.2
    assert pans == pytest.approx([-each for each in reversed(pans)])


def test_you_and_the_seat_across_share_the_middle_but_only_it_is_dull():
    assert pan(0) == pan(0.5) == 0
    assert [is_far(seat / 4) for seat in range(4)] == [False, False, True, False]


class Played(list):
    """Stands in for the mixer, and keeps the name of each cue."""

    def fault(self):
        return ""

    def play_cue(self, path, *_how, cuts):
        self.append(path.stem)


@pytest.fixture
def mixer():
    return Played()


def test_the_loop_can_sleep_until_the_next_cue_is_due(mixer):
    player = CuePlayer(mixer)
    assert (player.trouble, player.next_due) == ("", None)
    player.play([RUN], now=10)
    assert player.next_due == pytest.approx(10.3)
    player.tick(player.next_due)
    assert player.next_due == pytest.approx(10.6)
    player.hush()
    assert player.next_due is None


def test_volume_stops_at_each_end_and_zero_is_off(mixer):
    player = CuePlayer(mixer)
    player.volume = 11
    assert player.volume == 10
    player.volume = -1
    assert player.volume == 0
    player.play([RUN], now=0)
    assert player.next_due is None
    assert not mixer


def test_turning_the_sounds_off_drops_what_waits(mixer):
    player = CuePlayer(mixer)
    player.play([RUN], now=0)
    player.volume = 0
    assert player.next_due is None


@pytest.mark.parametrize("damage", ["missing", "empty", "not a sound", "only a header", "half"])
def test_a_bad_file_is_reported_and_the_others_still_play(damage, mixer, tmp_path, monkeypatch):
    folder = shutil.copytree(sounds_folder(), tmp_path / "dźwięki")
    monkeypatch.setattr(cues, "sounds_folder", lambda: folder)
    card = folder / "card.wav"
    whole = card.read_bytes()
    remains = {
        "empty": b"",
        "not a sound": b"queen",
        "only a header": whole[:44],
        "half": whole[: len(whole) // 2],
    }
    card.unlink()
    if damage in remains:
        card.write_bytes(remains[damage])

    player = CuePlayer(mixer)
    assert "Install the game again" in player.trouble
    player.play([reply(sound(Sound.CARD))], now=0)
    assert not mixer
    player.play([reply(sound(Sound.GAME_WON))], now=1)
    assert mixer == ["game_won"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there can every device be hidden")
@pytest.mark.parametrize("driver", ["alsa", "no such driver"])
def test_with_no_audio_device_it_says_so_and_prints_nothing(driver, tmp_path, monkeypatch, capfd):
    config = tmp_path / "alsa.conf"
    config.write_text("pcm.default { type absent }\n")
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    with closing(Mixer()) as mixer:
        assert mixer.open() is None
        assert CuePlayer(mixer).trouble.startswith(
            "There are no sounds. The game can open no audio"
        )
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def record(tmp_path):
    """What the real mixer sends to the device for these replies: left ear, then right."""

    def record(*played, volume=7, mono=False):
        def play(mixer):
            player = CuePlayer(mixer)
            player.volume, player.mono = volume, mono
            for cue in played:
                player.play([reply(Line(cues=(cue,)))], 0)

        return recorded(tmp_path, play)

    return record


def level(samples):
    """Total energy in decibels, which the silence around a cue does not change."""
    return 10 * np.log10(np.sum(samples**2))


@pytest.mark.parametrize(("place", "lead"), [(0, 0), (0.25, 10.5), (0.4, 2.9), (0.75, -10.5)])
def test_a_seat_is_louder_in_the_ear_on_its_side(record, place, lead):
    left, right = record(Cue(Sound.TRICK_THEIRS, place))
    assert level(left) - level(right) == pytest.approx(lead, abs=0.5)


def test_in_mono_both_ears_hear_the_same(record):
    left, right = record(Cue(Sound.TRICK_THEIRS, 0.25), mono=True)
    assert left.any()
    assert np.array_equal(left, right)


def test_a_card_from_across_the_table_is_duller_than_your_own(record):
    yours, _ = record(Cue(Sound.CARD))
    theirs, _ = record(Cue(Sound.CARD, 0.5))
    assert brightness(theirs, 44100) < brightness(yours, 44100) - 10


def test_each_step_of_volume_is_two_decibels(record):
    loudest = level(record(Cue(Sound.CARD), volume=10))
    assert loudest - level(record(Cue(Sound.CARD), volume=7)) == pytest.approx(6, abs=0.5)
    assert loudest - level(record(Cue(Sound.CARD), volume=1)) == pytest.approx(18, abs=0.5)


def test_a_reply_cuts_a_long_cue_short(record):
    left, _ = record(Cue(Sound.GAME_WON), Cue(Sound.EDGE))
    sounding = np.count_nonzero(left) / 44100
    assert 0.05 < sounding < 0.6
