import os
import signal
import sys

import pytest

from dev.windows.wine import run_module


@pytest.mark.skipif(sys.platform != "linux", reason="the Wine check runs on Linux only")
def test_a_step_ends_though_a_stray_process_holds_its_output_open(tmp_path, capfd):
    wine = tmp_path / "wine"
    wine.write_text("#!/bin/sh\nsleep 600 &\necho $!\nexit 3\n")
    wine.chmod(0o755)
    status = run_module([], tmp_path, {"PATH": f"{tmp_path}:{os.defpath}"})
    os.kill(int(capfd.readouterr().out), signal.SIGTERM)
    assert status == 3
