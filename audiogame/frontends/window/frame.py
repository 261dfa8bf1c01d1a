"""The window itself: how it sits on the desktop, and waiting for its events."""

import ctypes
import os
import re
import sys
from contextlib import suppress

import pygame

from audiogame.narration.causes import reason
from audiogame.narration.words import _, either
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
_OWN_DRIVERS = {"win32": "windows", "darwin": "cocoa"}
_UNSEEN = ("dummy", "offscreen", "evdev")
"""Drivers whose windows can never get a key."""
_HINT_OVERRIDE = 2


class NoWindowError(Exception):
    """Raised when no window can be opened, with `why` and any `fix`.

    The message says that this is text mode, for one who expected a window.
    """

    def __init__(self, why: str, fix: str = "", notice: str = "") -> None:
        super().__init__(notice or _("No window opens, so this is text mode. {why}", why=why))
        self.why, self.fix = why, fix


def open_window() -> pygame.Window:
    """Open the game's window, or raise `NoWindowError`.

    It is hidden, since AccessKit must have it before it shows.
    """
    for name, value in _HINTS.items():
        sdl().SDL_SetHint(name.encode(), value.encode())  # The player's own variables win.
    drivers = ",".join(_drivers()) or "dummy"
    sdl().SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", drivers.encode(), _HINT_OVERRIDE)
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _UNSEEN:
            raise _no_window()
        size, place = placed(_work_area(), scale())
        if pygame.display.get_driver() == "x11":
            place = (pygame.WINDOWPOS_UNDEFINED,) * 2  # The window manager knows its own borders.
            # SDL would load OpenGL, which is slow to start, only to copy the finished picture.
            sdl().SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")
        pygame.font.init()
        window = pygame.Window(TITLE, size, place, hidden=True, resizable=True)
        window.get_surface()  # SDL may make the window anew for this.
    except pygame.error as error:
        raise _no_window(error) from error
    return window


def _drivers() -> list[str]:
    """The video drivers to try, in order: the player's choice, then those of this desktop.

    Left to try them all on Linux, SDL would have Wayland print a complaint, or take over a console.
    """
    asked = re.findall(r"\w+", os.environ.get("SDL_VIDEODRIVER", "").lower())
    if asked and asked[0] in _UNSEEN:
        return asked[:1]  # The player wants no window. In a list, SDL would pass over it.
    own = _displays() if sys.platform == "linux" else [_OWN_DRIVERS.get(sys.platform, "x11")]
    # One whose display is not named may still find it, but is the least likely to.
    unlikely = [name for name in asked if name in _LINUX_DISPLAYS and name not in own]
    return [*dict.fromkeys((*(name for name in asked if name not in unlikely), *own, *unlikely))]


def _displays() -> list[str]:
    """The drivers of the displays that the environment names."""
    return [driver for driver, name in _LINUX_DISPLAYS.items() if os.environ.get(name)]


def _no_window(error: pygame.error | None = None) -> NoWindowError:
    if sys.platform == "linux" and not _displays():
        return NoWindowError(
            _("There is no display."),
            _("Start the game from a desktop session."),
            _("There is no display, so this is text mode."),
        )
    if error is None:
        why = _("SDL_VIDEODRIVER is set to {name}.", name=pygame.display.get_driver())
        return NoWindowError(why, _("Unset it."))
    if sys.platform == "linux" and not pygame.display.get_init():
        names = either(os.environ[_LINUX_DISPLAYS[driver]] for driver in _displays())
        why = _("The display {name} cannot be used: {cause}.", name=names, cause=reason(error))
        return NoWindowError(why, _("Start the game from a desktop that you are logged in to."))
    return NoWindowError(_("The system says: {cause}.", cause=reason(error)))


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
    """Wait up to this many seconds for a window event, and return all that have come.

    SDL sleeps until the system has an event. pygame's own wait looks 1,000 times a second.
    """
    sdl().SDL_WaitEventTimeout(None, round(1000 * seconds))  # It leaves the event in the queue.
    return pygame.event.get()


def wake() -> None:
    """End the wait in `next_events`, from any thread."""
    with suppress(pygame.error):  # The window may have closed.
        pygame.event.post(pygame.Event(pygame.USEREVENT))
