"""The window opens on the display that works, and otherwise the true cause is given."""

import os
import subprocess
import sys

import pytest

from tests.processes import ROOT, on_linux

pytestmark = on_linux
PROGRAM = """
from audiogame.frontends.window import frame
try:
    frame.open_window()
    print(frame.pygame.display.get_driver())
except frame.NoWindowError as error:
    print(error)
"""


def opened(env, **variables):
    env = {name: value for name, value in (env | variables).items() if value}
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.check_output(command, env=env, cwd=ROOT, text=True).splitlines()[-1]


@pytest.mark.parametrize("driver", ["wayland", "windib", ""])
def test_a_driver_left_in_the_profile_gives_way_to_the_display_that_works(rig, driver):
    assert opened(rig.env, SDL_VIDEODRIVER=driver, WAYLAND_DISPLAY="gone") == "x11"


def test_dummy_opens_no_window_even_on_a_display_that_works(rig):
    assert opened(rig.env, SDL_VIDEODRIVER="dummy").endswith("SDL_VIDEODRIVER is set to dummy.")


@pytest.mark.parametrize(
    ("driver", "display", "said"),
    [
        ("", "", "There is no display, so this is text mode."),
        ("x11", "nonsense", "this is text mode. The display nonsense cannot be used"),
        ("dummy", "nonsense", "this is text mode. SDL_VIDEODRIVER is set to dummy."),
    ],
)
def test_with_no_window_the_cause_is_named(driver, display, said):
    assert said in opened(os.environ, SDL_VIDEODRIVER=driver, DISPLAY=display, WAYLAND_DISPLAY="")
