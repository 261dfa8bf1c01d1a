"""The real game, while the servers beneath it are killed and started again."""

import json

import pytest

from tests.end_to_end.window import running
from tests.output.listening import loud
from tests.rig import Rig, wait_for


@pytest.fixture(scope="module")
def rig():
    """Not the shared one, whose other users expect its servers to stay."""
    rig = Rig()
    try:
        rig.start()
        yield rig
    finally:
        rig.stop()


def is_heard(rig, key):
    """One press. A later one would hide a first message that was lost."""
    with rig.record() as recording:
        wait_for(lambda: len(quiet := loud(recording)) > 30 and not quiet[-30:].any(), "silence")
    with rig.record() as recording:
        rig.xdotool("key", key)
        return wait_for(lambda: loud(recording).any(), f"a sound after {key}")


@pytest.mark.parametrize("voice", ["speechd", "espeak", "print"])
def test_sound_returns_with_the_sound_server(rig, tmp_path, voice):
    """With `print` there are only cues, and with the rest only speech."""
    (tmp_path / "home").mkdir()
    settings = {"voice": voice, "sound_volume": 10 if voice == "print" else 0}
    (tmp_path / "home" / "settings.json").write_text(json.dumps(settings))
    with running(rig, tmp_path, opening=0) as window:
        rig.xdotool("key", "Control_L")
        assert is_heard(rig, "Up")
        rig.xdotool("key", "Control_L")
        for keys_meanwhile in (["Shift_L"], ["Up", "Up", "Control_L"]):
            rig.sound.stop()
            rig.xdotool("key", "--delay", "150", *keys_meanwhile)
            rig.sound.start()
            assert is_heard(rig, "Up")
            rig.xdotool("key", "Control_L")
        assert window.process.poll() is None
        assert "Traceback" not in window.errors()
