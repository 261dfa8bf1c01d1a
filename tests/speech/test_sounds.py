"""The sound files themselves, measured."""

import subprocess
import sys
import wave

import numpy as np
import pytest

from audiogame.cli import GAMES
from audiogame.games.game import every_sound
from audiogame.games.hearts.narration import HeartsSound
from audiogame.games.spades.narration import SpadesSound
from audiogame.narration.message import Sound
from audiogame.speech import cues
from audiogame.speech.cues import file_name, file_names, sounds_folder

SOUNDS = every_sound(GAMES)
FILES = file_names(SOUNDS)
KEYS = {Sound.TOUCH, Sound.MARK, Sound.UNMARK, Sound.EDGE, Sound.REFUSED}
ROUTINE = {*KEYS, Sound.CARD, Sound.YOUR_TURN}
ONCE_A_HAND = {Sound.DEAL, HeartsSound.MOON, Sound.HAND_WON, Sound.HAND_LOST, Sound.GAME_WON}

every_file = pytest.mark.parametrize("name", sorted(FILES))


def read(path):
    """The samples, with full scale at 1, and their rate."""
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        return samples / 32768, file.getframerate()


def loudness(samples):
    return 10 * np.log10(np.mean(samples**2))


def brightness(samples, rate):
    """The share of the energy that lies above 2 kHz, in decibels."""
    energy = np.abs(np.fft.rfft(samples)) ** 2
    high = np.fft.rfftfreq(len(samples), 1 / rate) > 2000
    return 10 * np.log10(energy[high].sum() / energy.sum())


def test_every_sound_has_its_file_and_no_file_is_left_over():
    present = {path.name for path in sounds_folder().glob("*.wav")}
    assert present == FILES
    assert present >= {f"{sound}.wav" for sound in SOUNDS}


@pytest.mark.parametrize("sound", SOUNDS)
def test_the_more_often_a_cue_is_heard_the_shorter_it_is(sound):
    limit = 0.2 if sound in ROUTINE else 1.0 if sound in ONCE_A_HAND else 0.4
    for far in (False, True):
        samples, rate = read(sounds_folder() / file_name(sound, far=far))
        assert 0.05 < len(samples) / rate < limit


@every_file
def test_cues_are_equally_loud_and_leave_room_for_speech(name):
    samples, _ = read(sounds_folder() / name)
    assert loudness(samples) == pytest.approx(-34 if name == "touch.wav" else -24, abs=0.5)
    assert 20 * np.log10(np.abs(samples).max()) < -6


@every_file
def test_a_cue_starts_and_ends_without_a_click(name):
    samples, rate = read(sounds_folder() / name)
    assert samples[0] == samples[-1] == 0
    assert np.abs(samples[-rate // 1000 :]).max() < 0.002
    assert abs(samples.mean()) < 0.001


@pytest.mark.parametrize("sound", [sound for sound in SOUNDS if sound.from_any_seat])
def test_the_far_side_is_duller(sound):
    near = brightness(*read(sounds_folder() / file_name(sound)))
    far = brightness(*read(sounds_folder() / file_name(sound, far=True)))
    assert far < near - 6


def shape(sound):
    """Its energy by third of an octave and by 50 milliseconds, as a unit vector."""
    samples, rate = read(sounds_folder() / file_name(sound))
    frames = np.pad(samples, (0, rate - len(samples)))[: rate // 20 * 20].reshape(20, -1)
    energy = np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(frames.shape[1], 1 / rate), np.geomspace(125, 8000, 19))
    bands = np.sqrt(np.add.reduceat(energy, edges, axis=1)).ravel()
    return bands / np.linalg.norm(bands)


@pytest.mark.parametrize("sound", SpadesSound)
def test_a_cue_of_spades_is_unlike_any_other_at_its_table(sound):
    others = [*Sound, *(each for each in SpadesSound if each is not sound)]
    assert max(shape(sound) @ shape(other) for other in others) < 0.7


def test_the_script_makes_the_files_that_are_committed(tmp_path):
    subprocess.run([sys.executable, sounds_folder() / "make.py", tmp_path], check=True, timeout=60)
    assert {path.name for path in tmp_path.iterdir()} == FILES
    for name in FILES:
        made, made_rate = read(tmp_path / name)
        kept, kept_rate = read(sounds_folder() / name)
        assert made_rate == kept_rate
        # Builds of numpy differ in the last bit, which can round a sample the other way.
        np.testing.assert_allclose(made, kept, rtol=0, atol=1.5 / 32768, err_msg=name)


def test_an_installed_game_finds_the_sounds_inside_its_package(tmp_path, monkeypatch):
    package = tmp_path / "audiogame"
    monkeypatch.setattr(cues, "__file__", str(package / "speech" / "cues.py"))
    assert sounds_folder() == tmp_path / "sounds"
    (package / "sounds").mkdir(parents=True)
    assert sounds_folder() == package / "sounds"
