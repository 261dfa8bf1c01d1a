"""A private PipeWire with one silent sink, which can be stopped and started again."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.rig import SAMPLE_RATE, Recording, end, require, wait_for

SINK = """\
context.objects = [{ factory = adapter, args = {
    factory.name = support.null-audio-sink, node.name = rig, media.class = Audio/Sink,
    audio.position = [ FL FR ] } }]
"""
SETTINGS = {
    "pipewire/pipewire.conf.d/sink.conf": SINK,
    # These replace the system's own, so that no real sound card or headset is opened.
    "wireplumber/main.lua.d/90-enable-all.lua": 'load_module("metadata") device_defaults.enable()',
    "wireplumber/bluetooth.lua.d/90-enable-all.lua": "",
}
RECORDER = (
    *("pw-record", "--target=rig", "--properties={ stream.capture.sink = true }"),
    *("--format=s16", f"--rate={SAMPLE_RATE}", "--channels=2", "-"),
)


class PipeWire:
    def __init__(self, rig):
        require("pipewire", "wireplumber", "pw-record")
        self.folder = Path(tempfile.mkdtemp(dir=rig.folder))
        self.socket = self.folder / "pipewire-0"
        self.address = {"PIPEWIRE_RUNTIME_DIR": str(self.folder)}
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"), str(self.folder))
        self._env = {**rig.env, **homes, **self.address}
        self._processes = []
        for name, text in SETTINGS.items():
            (self.folder / name).parent.mkdir(parents=True)
            (self.folder / name).write_text(text)

    def start(self):
        self.socket.unlink(missing_ok=True)
        self._launch("pipewire")
        wait_for(self.socket.exists, "PipeWire to start")
        self._launch("wireplumber")
        with self.record():
            pass

    def stop(self):
        while self._processes:
            end(self._processes.pop(0))

    @contextmanager
    def record(self):
        with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
            recorder = subprocess.Popen(RECORDER, env=self._env, stdout=file)
        try:
            (recording := Recording(Path(file.name))).run_on(0.05)
            yield recording
        finally:
            end(recorder)

    def _launch(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        self._processes.append(subprocess.Popen(command, env=self._env, **quiet))
