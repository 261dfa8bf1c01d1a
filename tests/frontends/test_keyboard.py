"""Keys as SDL gives them, where the system adds nothing. The rest is in `end_to_end`."""

from types import SimpleNamespace

import pygame
import pytest

from audiogame.frontends.window import frame, keyboard
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.keyboard.system import Mac, System
from audiogame.storage.settings import Settings
from audiogame.ui.inputs import Held, Key, Text

NO, PERHAPS, YES = Held
ENTER = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN, "unicode": "\r", "mod": 0}
H = {"key": pygame.K_h, "scancode": pygame.KSCAN_H, "unicode": "h", "mod": 0}


def down(key=ENTER):
    return pygame.Event(pygame.KEYDOWN, key)


def up(key=ENTER):
    return pygame.Event(pygame.KEYUP, key)


def text(characters):
    return pygame.Event(pygame.TEXTINPUT, text=characters)


@pytest.fixture
def desk(request, monkeypatch):
    desk = SimpleNamespace(now=100.0, in_field=False, switches=[])
    monkeypatch.setattr(keyboard, "time", SimpleNamespace(monotonic=lambda: desk.now))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: desk.switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: desk.switches.append("off"))
    keys = keyboard.Keyboard(lambda: desk.in_field, getattr(request, "param", System)())

    def after(seconds, *events):
        desk.now += seconds
        return [each for each in keys.read(list(events)) if isinstance(each, Key | Text)]

    desk.after = after
    return desk


@pytest.mark.parametrize(
    ("held_for", "gaps", "verdicts"),
    [
        pytest.param(0, [0.512, 0.25, 0.25, 2], [PERHAPS, YES, YES, NO], id="JAWS, held"),
        pytest.param(0, [0.2, 0.3, 0.7], [NO, NO, NO], id="JAWS, tapped"),
        pytest.param(0.06, [0.512, 0.25], [NO, NO], id="a finger"),
    ],
)
def test_the_rhythm_of_a_held_key(desk, held_for, gaps, verdicts):
    found = []
    for gap in (1, *gaps):
        found += desk.after(gap - held_for, down())
        desk.after(held_for, up())
    assert [key.held for key in found] == [NO, *verdicts]


@pytest.mark.parametrize(("seconds", "verdict"), [(0.9, PERHAPS), (1.2, NO)])
def test_a_key_just_after_focus_may_have_gone_down_elsewhere(desk, seconds, verdict):
    desk.after(0, pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert desk.after(seconds, down(), down()) == [Key("enter", verdict), Key("enter", YES)]


def test_a_keys_own_character_is_no_second_key_even_if_it_comes_late(desk):
    assert desk.after(0, down(H)) + desk.after(0, text("h"), up(H)) + desk.after(1) == [Key("h")]


def test_control_minus_types_nothing_into_a_field(desk):
    minus = {"key": pygame.K_MINUS, "scancode": pygame.KSCAN_MINUS, "unicode": "-", "mod": 0}
    desk.in_field = True
    held = down(minus | {"mod": pygame.KMOD_LCTRL})
    assert desk.after(0, held, text("-"), up(minus)) == [Key("ctrl+minus")]
    assert desk.after(2, down(minus), text("-"), up(minus)) == [Text("-")]


def test_bare_characters_are_gathered_and_keep_their_place_before_a_key(desk):
    assert desk.after(0, text("1")) + desk.after(0.01, text("1")) == []
    assert desk.after(0.05) == [Text("11")]
    assert desk.after(0, text("h"), down()) == [Text("h"), Key("enter")]


@pytest.mark.parametrize("desk", [Mac], indirect=True)
def test_on_a_mac_what_an_input_method_composes_is_dropped_except_in_a_field(desk):
    composing = pygame.Event(pygame.TEXTEDITING, text="\N{HANGUL LETTER O}")
    for desk.in_field, switches in ((False, ["off", "on"]), (True, [])):
        desk.after(0)
        desk.switches.clear()
        assert desk.after(1, down(H), composing, up(H)) != []
        assert desk.switches == switches


@pytest.mark.parametrize(
    ("area", "scale"),
    [((0, 0, 1920, 1008), 1.5), ((60, 30, 1306, 738), 1), ((0, 0, 3840, 2064), 2)],
)
def test_the_window_fits_with_its_title_bar_and_its_text_follows_the_scale(area, scale):
    size, (x, y) = frame.placed(pygame.Rect(area), scale)
    title_bar = 32 * scale
    assert pygame.Rect(area).contains(x, y - title_bar, size[0], size[1] + title_bar)
    assert Look.of(Settings(), size, scale).em == 18 * scale
