import platform
import subprocess
import sys

import pytest

from audiogame.speech.mixer import Mixer
from audiogame.speech.voices.lineup import lineup, voices_here
from audiogame.speech.voices.native import NativeSpeechOutlet
from audiogame.speech.voices.voice import scale_step


@pytest.mark.parametrize(
    ("system", "wanted", "order"),
    [
        ("Linux", "auto", "speechd espeak system print"),
        ("Linux", "system", "system speechd espeak print"),
        ("Linux", "reader", "reader speechd espeak system print"),
        ("Linux", "print", "print"),
        ("Windows", "auto", "reader system system print"),
        ("Windows", "system", "system system reader print"),
        ("Linux", "native", "native speechd espeak system print"),
        ("Darwin", "auto", "system espeak print"),
        ("Darwin", "espeak", "espeak system print"),
    ],
)
def test_the_wanted_voice_comes_first_and_print_last(system, wanted, order, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: system)
    candidates = lineup(wanted, Mixer())
    assert [each.voice.name for each in candidates] == order.split()
    assert all(each.asked_for == (each.voice.name == wanted) for each in candidates)


@pytest.mark.parametrize(
    ("system", "offered"),
    [
        ("Linux", "auto speechd espeak system"),
        ("Windows", "auto reader system"),
        ("Darwin", "auto system espeak"),
    ],
)
def test_a_menu_offers_each_voice_of_this_platform_that_can_be_heard(system, offered, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: system)
    assert voices_here() == tuple(offered.split())


@pytest.mark.parametrize(
    ("system", "wanted", "order"),
    [
        ("Linux", "auto", "native speechd espeak system print"),
        ("Linux", "espeak", "espeak speechd system print"),
        ("Windows", "auto", "reader native system system print"),
        ("Darwin", "auto", "native system espeak print"),
    ],
)
def test_a_window_adds_the_native_voice_to_auto(system, wanted, order, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: system)
    assert [
        each.voice.name for each in lineup(wanted, Mixer(), NativeSpeechOutlet())
    ] == order.split()


def test_an_unknown_voice_is_refused():
    with pytest.raises(ValueError, match="parrot"):
        lineup("parrot", Mixer())


def test_making_a_lineup_loads_no_library():
    code = (
        "from audiogame.speech.voices.lineup import *; import sys;"
        "from audiogame.storage.settings import SETTINGS;"
        "[lineup(name, Mixer()) for name in SETTINGS['voice'].words]; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pygame", "accesskit", "pyttsx3", "accessible_output2", "espeakng_loader"} & set(
        loaded
    )


def test_rate_steps_spread_from_the_players_own_rate_to_each_limit():
    assert [scale_step(step, -100, 50, 100) for step in (-5, -1, 0, 1, 5)] == [
        -100,
        20,
        50,
        60,
        100,
    ]
