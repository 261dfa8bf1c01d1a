"""What only a real window and a real keyboard can show."""

import re
import signal
import subprocess
import sys
import time

import pygame
import pytest

from audiogame import cli
from audiogame.frontends.window.display import Display
from tests.end_to_end.window import SETTLE, running
from tests.players import Player
from tests.processes import children, has_ended
from tests.rig import end, require, wait_for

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


def on_your_turn(window):
    window.press("1", "2", "3", "n")
    window.hear(r"On [^.]+\.$")
    time.sleep(SETTLE)
    return len(window.heard())


def played(window, since):
    window.press("t")
    return sum(line.startswith(("You play", "You lead")) for line in window.heard()[since:])


def as_jaws_holds(key):
    """For xdotool: down and up together, again after 512 ms, and then every 250."""
    pair = ("key", "--delay", "0", key)
    return (*pair, "sleep", "0.51", *(*pair, "sleep", "0.25") * 6)


def test_enter_held_for_two_seconds_plays_one_card(window):
    before = on_your_turn(window)
    window.rig.xdotool("keydown", "Return", "sleep", "2", "keyup", "Return")
    time.sleep(SETTLE)
    confirmation, _news = window.heard()[before:]
    assert confirmation.startswith("You ")


@pytest.mark.parametrize(("key", "cards"), [("Return", 1), ("space", 1), ("1", 0)])
def test_a_key_held_under_jaws_acts_once(window, key, cards):
    before = on_your_turn(window)
    window.rig.xdotool(*as_jaws_holds(key))
    assert played(window, before) == cards
    assert window.heard().count("That may be a held key. Press it again.") == 1


def test_enter_held_from_another_window_plays_nothing(window, tmp_path):
    before = on_your_turn(window)
    other = subprocess.Popen(
        ["xev", "-name", "other"], env=window.rig.env, stdout=subprocess.DEVNULL
    )
    try:
        away = window.rig.xdotool("search", "--sync", "--onlyvisible", "--name", "^other$")
        window.rig.xdotool("windowfocus", "--sync", away, "sleep", "0.5")
        back = ("windowfocus", window.window, "sleep", "1.5")
        window.rig.xdotool("keydown", "Return", *back, "keyup", "Return")
    finally:
        end(other)
    assert "quick hand" in window.heard()[before]
    assert played(window, before) == 0
    assert window.press("Return").startswith("You ")


GRAB_AND_PASS_ON = """
import ctypes
x = ctypes.CDLL("libX11.so.6")
x.XOpenDisplay.restype = ctypes.c_void_p
display, enter, any_modifier, replay = ctypes.c_void_p(x.XOpenDisplay(None)), 36, 1 << 15, 5
x.XGrabKey(display, enter, any_modifier, x.XDefaultRootWindow(display), False, 1, 0)
x.XSync(display, False)
print(flush=True)
while True:
    x.XNextEvent(display, ctypes.create_string_buffer(192))
    x.XAllowEvents(display, replay, 0)
"""


def test_a_key_that_a_screen_reader_grabs_and_passes_on_is_a_fresh_press(window):
    command = [sys.executable, "-c", GRAB_AND_PASS_ON]
    with subprocess.Popen(command, env=window.rig.env, stdout=subprocess.PIPE) as reader:
        try:
            reader.stdout.readline()
            assert [window.press("Return") for _ in range(2)] == ["Marked.", "Unmarked."]
        finally:
            reader.kill()


def test_a_held_arrow_runs_to_the_end_of_a_list_and_stops_there(window):
    window.press("F1")
    window.rig.xdotool("keydown", "Down")
    try:
        window.hear(r"^Back, \d")
        time.sleep(SETTLE)
    finally:
        window.rig.xdotool("keyup", "Down")
    arriving_and_the_edge = [line for line in window.heard() if re.match(r"Back, \d", line)]
    assert len(arriving_and_the_edge) == 2


def test_sticky_keys_latch_shift_and_control(window):
    require("xkbset")
    window.press("Right")
    subprocess.run(["xkbset", "sticky", "-twokey", "-latchlock"], env=window.rig.env, check=True)
    try:
        assert window.press("Shift_L Tab").endswith("1 of 13")
        assert window.press("Tab").endswith("2 of 13")
        assert window.press("Control_L Return").startswith("Hints are for Teaching")
    finally:
        subprocess.run(["xkbset", "-sticky"], env=window.rig.env, check=True)


def test_an_input_method_composes_in_a_text_field_and_nowhere_else(rig, tmp_path):
    require("fcitx5", "fcitx5-remote")
    (tmp_path / "fcitx5").mkdir()
    (tmp_path / "fcitx5" / "profile").write_text(
        "[Groups/0]\nName=All\nDefault Layout=us\nDefaultIM=hangul\n"
        "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n"
    )
    (tmp_path / "fcitx5" / "config").write_text("[Behavior]\nActiveByDefault=True\n")
    env = {**rig.env, "HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    with (tmp_path / "log").open("w") as log:
        fcitx = subprocess.Popen(["fcitx5", "--disable=xcb"], env=env, stdout=log, stderr=log)
    try:
        wait_for(lambda: "Loaded addon dbusfrontend" in (tmp_path / "log").read_text(), "Fcitx")
        arguments, korean = (*HEARTS, "--voice", "print"), {"XMODIFIERS": "@im=fcitx"}
        with running(rig, tmp_path, *arguments, env=korean, printed=True) as window:
            assert window.press("h").startswith("Clubs:")
            window.press("b", "g k s space", "r m f Tab")
            assert window.press("shift+Tab").startswith("Summary, edit: 한 글,")
            assert window.press("Escape", "t") == "Play has not begun."
    finally:
        end(fcitx)


def test_a_character_that_no_key_has_is_taken_as_a_key_is(window):
    """An on-screen keyboard borrows a spare key code for it, which SDL does not know."""
    assert window.press("Escape", "U0436").startswith("Back to the table")


def described(window, codes):
    """The names that the key describer gives. X key codes leave Num Lock and the layout alone."""
    return [window.press(code).partition(":")[0] for code in codes.split()]


def test_the_keypad_moves_with_num_lock_off_and_gives_numbers_with_it_on(window):
    window.press("F12")
    assert described(window, "83 85 80 88 79 87 81 89 91 104 shift+85") == [
        *("Left", "Right", "Up", "Down", "Home", "End", "Page Up", "Page Down"),
        *("Delete", "Enter", "Shift Right"),
    ]
    window.rig.press("Num_Lock")
    try:
        assert described(window, "83 90 shift+83") == ["4", "0", "Left"]
    finally:
        window.rig.press("Num_Lock")
    assert window.press("F12", "b", "a", "b", "79", "91") == "A deleted"


def test_caps_lock_and_the_right_hand_modifiers_change_no_key(window):
    window.press("F12")
    window.rig.press("Caps_Lock")
    try:
        names = described(window, "28 10 62+28 ISO_Left_Tab")
    finally:
        window.rig.press("Caps_Lock")
    assert names == ["T", "1", "Shift T", "Shift Tab"]


@pytest.mark.parametrize(
    ("layout", "held", "code", "name"),
    [
        ("il", "", "25", "W"),
        ("ara", "50", "61", "Question mark"),
        ("lt", "108", "10", "1"),
        ("de -variant neo", "108", "39", "Left"),
    ],
)
def test_a_key_that_a_layout_keeps_elsewhere_is_found(window, layout, held, code, name):
    require("setxkbmap")
    window.press("F12")
    subprocess.run(["setxkbmap", *layout.split()], env=window.rig.env, check=True)
    try:
        assert described(window, f"{held}+{code}".lstrip("+")) == [name]
    finally:
        subprocess.run(["setxkbmap", "us", "-variant", ""], env=window.rig.env, check=True)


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


def test_a_held_shortcut_types_nothing_and_a_held_backspace_repeats(window):
    window.rig.xdotool("keydown", "b", "sleep", "1", "keyup", "b")
    assert window.press("a", "b", "c", "Tab", "shift+Tab").startswith("Summary, edit: abc,")
    window.rig.xdotool("keydown", "BackSpace", "sleep", "1.5", "keyup", "BackSpace")
    assert window.heard()[-3:] == ["C deleted", "B deleted", "A deleted"]


def test_control_v_pastes_from_another_program(window):
    require("xclip")
    copy = ["xclip", "-selection", "clipboard", "-quiet"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(copy, env=window.rig.env, stdin=subprocess.PIPE, **quiet) as other:
        other.stdin.write("Zoë's\nturn\n".encode())
        other.stdin.close()
        wait_for(lambda: "Zoë" in clipboard(window.rig), "the other program to copy")
        assert window.press("b", "ctrl+v") == "Zoë's turn"
        other.terminate()


@pytest.mark.parametrize(
    ("layout", "plus", "minus"), [("us", "21", "20"), ("de", "35", "61"), ("fr", "21", "15")]
)
def test_control_plus_minus_and_0_change_the_text_size(rig, tmp_path, layout, plus, minus):
    require("setxkbmap")
    rig.xdotool("key", "Shift_L")
    subprocess.run(["setxkbmap", layout], env=rig.env, check=True)
    try:
        with running(rig, tmp_path, *HEARTS, "--voice", "print", printed=True) as window:
            keys = (plus, "KP_Add", f"shift+{plus}", minus, "KP_Subtract", "19")
            sizes = [window.press(f"ctrl+{key}").split()[2] for key in keys]
    finally:
        subprocess.run(["setxkbmap", "us"], env=rig.env, check=True)
    assert sizes == ["125", "150", "175", "150", "125", "100"]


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


def clipboard(rig):
    paste = ["xclip", "-selection", "clipboard", "-out"]
    return subprocess.run(paste, env=rig.env, capture_output=True).stdout.decode()


def test_copied_text_outlives_the_game_until_something_else_is_copied(window):
    require("xclip")
    assert window.press("e", "Tab", "Return") == "Copied."
    assert "so far, from your seat" in clipboard(window.rig)
    (keeper,) = children(window.process.pid, "clipboard")
    end(window.process)
    wait_for(lambda: "so far, from your seat" in clipboard(window.rig), "the text to be held")
    copy = ["xclip", "-selection", "clipboard", "-loops", "1"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(copy, input=b"other", env=window.rig.env, **quiet)
    wait_for(lambda: has_ended(keeper), "its keeper to end")


def test_the_window_leaves_the_compositor_on_and_fits_the_screen(window):
    require("xprop")
    properties = subprocess.check_output(["xprop", "-id", window.window], env=window.rig.env)
    assert b"_NET_WM_PID" in properties
    assert b"BYPASS_COMPOSITOR(CARDINAL) = 1" not in properties
    assert "Geometry: 1264x752" in window.rig.xdotool("getwindowgeometry", window.window)


def test_the_window_lets_the_screen_lock(rig):
    code = (
        "from audiogame.frontends.window.frame import open_window, pygame\n"
        "print(bool(open_window()), pygame.display.get_allow_screensaver())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], env=rig.env) == b"True True\n"


def test_a_browser_that_does_not_return_holds_up_no_key(rig, tmp_path):
    (browser := tmp_path / "browser").write_text("#!/bin/sh\nread line\nexit 1\n")
    browser.chmod(0o755)
    env = {"BROWSER": str(browser), "PATH": "", "AUDIOGAME_ISSUES_URL": "https://tracker.invalid/"}
    with running(rig, tmp_path, *HEARTS, "--voice", "print", env=env, printed=True) as window:
        assert "Opening the report" in window.press("b", "Tab", "Tab", "Return")
        assert window.press("Tab").startswith("Back")
        window.process.stdin.close()  # The browser shares it, and now fails.
        assert "Saved as bug-report" in window.hear("The browser would not open")
