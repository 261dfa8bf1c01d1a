"""The window itself: how it sits on the desktop, and waiting for its events."""

import ctypes
import os
import sys
from contextlib import suppress

import pygame

from audiogame.speech.sdl import sdl

TITLE = "audiogame"
SIZE = (1280, 800)
BORDERS = (16, 48)
"""Room for what the desktop draws round a window."""
_HINTS = {
    "SDL_APP_NAME": TITLE,
    # SDL's defaults suit an action game. These let the screen lock, and a magnifier work.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # An input method draws its own candidates, where a screen reader can find them.
    "SDL_IME_SHOW_UI": "1",
    "SDL_IME_INTERNAL_EDITING": "1",
}
_LINUX_DISPLAYS = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}


def open_window() -> pygame.Window | None:
    """It is hidden, since AccessKit must have it before it shows. None if there is no display."""
    hints = dict(_HINTS)
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to try them all, SDL would have Wayland print a complaint, or take over a console.
        drivers = [driver for driver, name in _LINUX_DISPLAYS.items() if os.environ.get(name)]
        hints["SDL_VIDEODRIVER"] = ",".join(drivers) or "dummy"
    for name, value in hints.items():
        sdl().SDL_SetHint(name.encode(), value.encode())  # The player's own variables win.
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy"):
            return None  # Such a window can never get a key.
        size, place = placed(_work_area(), scale())
        if pygame.display.get_driver() == "x11":
            place = (pygame.WINDOWPOS_UNDEFINED,) * 2  # The window manager knows its own borders.
            # SDL would load OpenGL, which is slow to start, only to copy the finished picture.
            sdl().SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")
        pygame.font.init()
        window = pygame.Window(TITLE, size, place, hidden=True, resizable=True)
        window.get_surface()  # SDL may make the window anew for this.
    except pygame.error:
        return None
    return window


def scale() -> float:
    """How much larger the player has asked Windows to make everything."""
    dots = ctypes.c_float(96)
    if sys.platform == "win32":
        sdl().SDL_GetDisplayDPI(0, None, ctypes.byref(dots), None)
    return max(1, dots.value / 96)


def placed(area: pygame.Rect, scale: float) -> tuple[tuple[int, int], tuple[int, int]]:
    """A size and a position that keep the window in this area, with its title bar."""
    sides, bars = (round(border * scale) for border in BORDERS)
    room = pygame.Rect(
        area.x + sides // 2, area.y + bars - sides // 2, area.w - sides, area.h - bars
    )
    window = pygame.Rect(0, 0, min(SIZE[0] * scale, room.w), min(SIZE[1] * scale, room.h))
    window.center = room.center
    return window.size, window.topleft


def _work_area() -> pygame.Rect:
    """The screen, less its task bar."""
    bounds = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    sdl().SDL_GetDisplayUsableBounds(0, bounds)
    return pygame.Rect(*bounds)


def next_events(seconds: float) -> list[pygame.Event]:
    """SDL sleeps until the system has an event. pygame's own wait looks 1,000 times a second."""
    sdl().SDL_WaitEventTimeout(None, round(1000 * seconds))  # It leaves the event in the queue.
    return pygame.event.get()


def wake() -> None:
    """End that wait, from any thread."""
    with suppress(pygame.error):  # The window may have closed.
        pygame.event.post(pygame.Event(pygame.USEREVENT))
