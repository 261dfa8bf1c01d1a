import gc
import os
import signal

import pytest

from audiogame.narration.words import ENGLISH, speak_by_default
from tests.rig import Rig


def pytest_configure():
    """Cut every test, and every process it starts, off from the real devices and saved games."""
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        PULSE_SERVER=f"unix:{os.devnull}",
        PIPEWIRE_RUNTIME_DIR=os.devnull,
        ALSA_CONFIG_PATH=os.devnull,
        # Not a socket at all: at a socket that is merely dead, the game would start a server.
        SPEECHD_ADDRESS="none",
        # Below a device nothing can be read or written, so no test can touch a player's games.
        AUDIOGAME_HOME=f"{os.devnull}/none",
        # Not an address at all, so a table that names no relay can never reach the public one.
        AUDIOGAME_RELAY="none",
        # A table that invites a phone never listens on the network.
        AUDIOGAME_LISTEN="127.0.0.1",
        LANGUAGE="en",
    )
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start the game dozens of times.
    # A shell's background job ignores Control C, and so would every process that a test starts.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever uses the rig waits for real speech and a real window."""
    for item in items:
        if "rig" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Spare the garbage collector its walks over all that has been imported."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def in_english_again():
    """A test that runs the whole program sets the language of its process."""
    yield
    speak_by_default(ENGLISH)


@pytest.fixture(scope="session")
def rig():
    rig = Rig()
    try:
        rig.start()
        yield rig
    finally:
        rig.stop()
