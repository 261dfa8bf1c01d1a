import os

import pytest

from tests.rig import Rig


def pytest_configure():
    """Cut every test, and every process it starts, off from the real devices and saved games."""
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        PULSE_SERVER=f"unix:{os.devnull}",
        ALSA_CONFIG_PATH=os.devnull,
        # Not a socket at all: at a socket that is merely dead, the game would start a server.
        SPEECHD_ADDRESS="none",
        # Below a device nothing can be read or written, so no test can touch a player's games.
        AUDIOGAME_HOME=f"{os.devnull}/none",
    )


@pytest.fixture(scope="session")
def rig():
    rig = Rig()
    try:
        rig.start()
        yield rig
    finally:
        rig.stop()
