"""What only a real window and a real keyboard can show."""

import signal
import subprocess
import time

import pygame
import pytest

from audiogame import cli
from audiogame.frontends.window.display import Display
from tests.end_to_end.window import SETTLE, running
from tests.players import Player
from tests.rig import require

HEARTS = ("hearts", "--seed", "walnut")


@pytest.fixture
def window(rig, tmp_path):
    with running(rig, tmp_path, *HEARTS, "--voice", "print", printed=True) as window:
        yield window


def test_down_and_up_in_one_frame_move_one_card(window):
    window.process.send_signal(signal.SIGSTOP)
    window.rig.xdotool("key", "Right", "Right", "Right")
    window.process.send_signal(signal.SIGCONT)
    window.hear("4 of 13")
    assert [line.split(", ")[1] for line in window.heard()[2:]] == ["2 of 13", "3 of 13", "4 of 13"]


def test_enter_held_for_two_seconds_plays_one_card(window):
    window.press("1", "2", "3", "n")
    window.hear(r"On [^.]+\.$")
    before = len(window.heard())
    window.rig.xdotool("keydown", "Return", "sleep", "2", "keyup", "Return")
    time.sleep(SETTLE)
    confirmation, _news = window.heard()[before:]
    assert confirmation.startswith("You ")


def test_the_keypads_enter_is_enter(window):
    assert window.press("KP_Enter") == "Marked."


def test_modifiers_and_chords_are_left_to_the_screen_reader(window):
    before = len(window.heard())
    window.rig.xdotool("key", "Shift_L", "Insert", "alt+Return", "super+h", "ctrl+Right")
    window.press("t")
    assert window.heard()[before:] == ["Play has not begun."]


def test_coming_back_from_another_window_says_where_you_are(window, tmp_path):
    window.press("Return", "Right")
    (tmp_path / "other").mkdir()
    with running(window.rig, tmp_path / "other") as other:
        other.press("Down")
        window.rig.xdotool("windowfocus", window.window)
    assert "Marked: 3 of clubs. On 5 of clubs." in window.hear("quick hand")


def test_quit_closes_the_game_quietly(rig, tmp_path):
    with running(rig, tmp_path) as window:
        assert window.heard()[0].startswith("Main menu. Hearts")
        window.press("End")
        rig.xdotool("key", "Return")
        assert window.process.wait(20) == 0
        assert window.errors() == ""


# X key codes, which name places on the keyboard, for H, W, Y, 2, comma, period and question mark.
@pytest.mark.parametrize(
    ("layout", "codes"),
    [
        ("de", ["43", "25", "52", "11", "59", "60", "shift+20"]),
        ("fr", ["43", "52", "29", "11", "58", "shift+59", "shift+58"]),
        ("fr", ["43", "52", "29", "shift+11", "58", "shift+59", "shift+58"]),
        ("ru", ["43", "25", "29", "11", "59", "60", "shift+16"]),
    ],
)
def test_every_kind_of_shortcut_works_on_other_layouts(rig, tmp_path, layout, codes):
    require("setxkbmap")
    rig.xdotool("key", "Shift_L")  # The test keyboard takes a layout only once it has been used.
    subprocess.run(["setxkbmap", layout], env=rig.env, check=True)
    try:
        with running(rig, tmp_path, *HEARTS, "--voice", "print", printed=True) as window:
            answers = [window.press(code) for code in codes]
    finally:
        subprocess.run(["setxkbmap", "us"], env=rig.env, check=True)
    starts = [
        "Clubs:",
        "Hearts, q",
        "Pass three",
        "5 of clubs, m",
        "Clubs:",
        "Newest.",
        "Accessibility",
    ]
    assert [answer[: len(start)] for answer, start in zip(answers, starts, strict=True)] == starts


def test_with_no_audio_device_and_no_voice_a_hand_is_played_and_both_are_explained(rig, tmp_path):
    broken = {
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none",
        "PATH": "",
    }
    arguments = ("sheephead", "--seed", "walnut")
    with running(rig, tmp_path, *arguments, env=broken, printed=True, opening=3) as window:
        assert "This hand: you" in window.play_a_hand()
        assert "audio device" in window.heard()[2]
        assert "audio device" in window.errors()
        assert "speech-dispatcher" in window.errors()
        assert "Traceback" not in window.errors()


def test_the_key_that_opens_a_text_field_is_not_typed_into_it(window):
    assert window.press("b").startswith("Report a bug. Summary, edit: blank")
    assert window.press("shift+h", "i", "space", "2") == "2"
    assert window.press("BackSpace", "Tab", "shift+Tab").startswith("Summary, edit: Hi ,")


def test_a_click_presses_what_is_drawn_there(window):
    place = window.rig.xdotool("getwindowgeometry", "--shell", window.window)
    size = dict(line.split("=") for line in place.split())
    twin, display = Player(cli.HEARTS, level="steady"), Display()
    pygame.font.init()
    surface = pygame.Surface((int(size["WIDTH"]), int(size["HEIGHT"])))
    display.draw(surface, twin.app, twin.said, "")
    points = [(x, y) for x in range(0, surface.width, 4) for y in range(0, surface.height, 4)]
    inside = [point for point in points if display.control_at(point) == "AH"]
    window.rig.xdotool("mousemove", "--window", window.window, *inside[len(inside) // 2])
    window.rig.xdotool("click", "1")
    window.hear("Marked")
    assert window.press("h").endswith("Marked: ace of hearts.")


def test_copy_reaches_the_real_clipboard(window):
    require("xclip")
    assert window.press("e", "Tab", "Return") == "Copied."
    paste = ["xclip", "-selection", "clipboard", "-out"]
    assert b"so far, from your seat" in subprocess.check_output(paste, env=window.rig.env)
