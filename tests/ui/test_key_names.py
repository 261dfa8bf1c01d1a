import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM, KMOD_RALT

from audiogame.frontends.window.keyboard.system import key_name


@pytest.mark.parametrize(
    ("key", "place", "typed", "mod", "name"),
    [
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, "\r", KMOD_NUM, "enter"),
        (pygame.K_KP_3, pygame.KSCAN_KP_3, "3", KMOD_NUM, "3"),
        (pygame.K_KP_3, pygame.KSCAN_KP_3, "", 0, "pagedown"),
        (pygame.K_KP_3, pygame.KSCAN_KP_3, "", KMOD_NUM, "3"),
        (pygame.K_KP_3, pygame.KSCAN_KP_3, "3", 0, "3"),
        (pygame.K_KP_4, pygame.KSCAN_KP_4, "", KMOD_LSHIFT, "shift+left"),
        (pygame.K_KP_4, pygame.KSCAN_KP_4, "", KMOD_LSHIFT | KMOD_NUM, "left"),
        (pygame.K_KP_5, pygame.KSCAN_KP_5, "", 0, None),
        (pygame.K_KP_0, pygame.KSCAN_KP_0, "", 0, None),
        (pygame.K_KP_PERIOD, pygame.KSCAN_KP_PERIOD, "", 0, "delete"),
        (pygame.K_1, pygame.KSCAN_1, "1", KMOD_LALT, None),
        pytest.param(pygame.K_1, pygame.KSCAN_1, "1", KMOD_RALT | KMOD_LCTRL, "1", id="AltGr 1"),
        pytest.param(ord("ظ"), pygame.KSCAN_SLASH, "؟", KMOD_LSHIFT, "?", id="Arabic"),
        (pygame.K_h, pygame.KSCAN_H, "H", KMOD_CAPS, "h"),
        (pygame.K_TAB, pygame.KSCAN_TAB, "\t", KMOD_LSHIFT, "shift+tab"),
        (pygame.K_TAB, pygame.KSCAN_TAB, "\t", KMOD_LALT, None),
        (pygame.K_h, pygame.KSCAN_H, "h", KMOD_LGUI, None),
        (pygame.K_h, pygame.KSCAN_H, "\b", KMOD_LCTRL, "ctrl+h"),
        (pygame.K_RCTRL, pygame.KSCAN_RCTRL, "", 0, "ctrl"),
        (pygame.K_LSHIFT, pygame.KSCAN_LSHIFT, "", KMOD_LSHIFT, None),
        (pygame.K_INSERT, pygame.KSCAN_INSERT, "", 0, None),
        pytest.param(pygame.K_y, pygame.KSCAN_Z, "y", 0, "y", id="German Y"),
        pytest.param(ord("é"), pygame.KSCAN_2, "é", 0, "2", id="French 2"),
        pytest.param(ord(";"), pygame.KSCAN_COMMA, ".", KMOD_LSHIFT, ".", id="French period"),
        pytest.param(ord("ש"), pygame.KSCAN_A, "ש", 0, "a", id="Hebrew A"),
        pytest.param(ord("/"), pygame.KSCAN_Q, "/", 0, None, id="slash in a Latin layout"),
        pytest.param(pygame.K_w, pygame.KSCAN_W, "?", KMOD_RALT | KMOD_LCTRL, "?", id="AltGr"),
        (pygame.K_EQUALS, pygame.KSCAN_EQUALS, "", KMOD_LCTRL, "ctrl+plus"),
        (pygame.K_EQUALS, pygame.KSCAN_EQUALS, "+", KMOD_LCTRL | KMOD_LSHIFT, "ctrl+plus"),
        (pygame.K_EQUALS, pygame.KSCAN_EQUALS, "=", 0, None),
        (pygame.K_MINUS, pygame.KSCAN_MINUS, "", KMOD_LCTRL, "ctrl+minus"),
        (pygame.K_KP_PLUS, pygame.KSCAN_KP_PLUS, "", KMOD_LCTRL, "ctrl+plus"),
        (pygame.K_KP_MINUS, pygame.KSCAN_KP_MINUS, "", KMOD_LCTRL, "ctrl+minus"),
        (pygame.K_KP_0, pygame.KSCAN_KP_0, "", KMOD_LCTRL | KMOD_NUM, "ctrl+0"),
        (pygame.K_KP_0, pygame.KSCAN_KP_0, "", KMOD_LCTRL, None),
        pytest.param(ord("+"), pygame.KSCAN_RIGHTBRACKET, "", KMOD_LCTRL, "ctrl+plus", id="German"),
        pytest.param(ord("-"), pygame.KSCAN_EQUALS, "", KMOD_LCTRL, "ctrl+minus", id="Turkish"),
        pytest.param(ord("6"), pygame.KSCAN_6, "-", KMOD_LCTRL, "ctrl+minus", id="French minus"),
        pytest.param(ord("à"), pygame.KSCAN_0, "à", KMOD_LCTRL, "ctrl+0", id="French 0"),
    ],
)
def test_a_key_is_named_the_same_on_any_keyboard(key, place, typed, mod, name, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Linux")
    assert key_name(key, place, typed, mod) == name


def test_a_mac_has_no_num_lock_so_its_keypad_is_always_numbers(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    assert key_name(pygame.K_KP_4, pygame.KSCAN_KP_4, "", 0) == "4"
    assert key_name(pygame.K_KP_0, pygame.KSCAN_KP_0, "", KMOD_LCTRL) == "ctrl+0"


@pytest.mark.parametrize(
    ("system", "key", "mod", "name"),
    [
        ("Darwin", pygame.K_v, KMOD_LGUI, "ctrl+v"),
        ("Darwin", pygame.K_z, KMOD_LGUI | KMOD_LSHIFT, "ctrl+shift+z"),
        ("Darwin", pygame.K_LEFT, KMOD_LGUI | KMOD_LSHIFT, "shift+home"),
        ("Darwin", pygame.K_BACKSPACE, KMOD_LALT, "ctrl+backspace"),
        ("Darwin", pygame.K_q, KMOD_LGUI, None),
        ("Windows", pygame.K_v, KMOD_LGUI, None),
        ("Windows", pygame.K_INSERT, KMOD_LSHIFT, "shift+insert"),
    ],
)
def test_a_text_field_has_the_systems_own_editing_keys(system, key, mod, name, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: system)
    assert key_name(key, 0, "", mod, in_field=True) == name
    assert key_name(key, 0, "", mod) is None
