"""A private display, sound server and speech-dispatcher, for tests from key press to sound."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

SAMPLE_RATE = 44100
BYTES_PER_SECOND = SAMPLE_RATE * 2 * 2
SINK = f"sink_name=rig rate={SAMPLE_RATE} channels=2"
TOOLS = ("Xvfb", "xdotool", "dbus-daemon", "pulseaudio", "parec", "speech-dispatcher")
RECORDER = (
    "parec",
    "--device=rig.monitor",
    "--format=s16le",
    f"--rate={SAMPLE_RATE}",
    "--channels=2",
    "--latency-msec=10",
)
# Level 5 logs every message. Without autospawn, a test cannot leave a stray daemon behind.
SPEECHD_CONF = """\
LogLevel 5
DisableAutoSpawn
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
REQUEST = re.compile(r"Queueing message \|(.*)\| with priority|DATA:\|(?i:cancel self)")


def missing(what):
    """Skip, except in CI, where a skip would hide a broken set-up."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"not installed: {what}")


def require(*tools):
    if absent := [tool for tool in tools if not shutil.which(tool)]:
        missing(", ".join(absent))


def wait_for(predicate, what, seconds=20):
    """Return the predicate's first true answer, or fail naming what never came."""
    deadline = time.monotonic() + seconds
    while not (answer := predicate()):
        if time.monotonic() > deadline:
            pytest.fail(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return answer


def end(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Recording:
    def __init__(self, path):
        self.path = path

    @property
    def samples(self):
        """What the sink has carried so far: 16-bit, one row per frame, left then right."""
        data = self.path.read_bytes()
        return np.frombuffer(data, "<i2", count=len(data) // 4 * 2).reshape(-1, 2)

    def run_on(self, seconds):
        """Wait by the sink's clock, which falls behind the wall's on a busy machine."""
        size = self.path.stat().st_size + seconds * BYTES_PER_SECOND
        wait_for(lambda: self.path.stat().st_size >= size, "the recording to grow")


class SpeechServer:
    """A speech-dispatcher that keeps its socket, settings and log in one folder."""

    def __init__(self, folder, env, conf=SPEECHD_CONF):
        self.folder = folder
        self.env = env
        self.socket = folder / "speechd.sock"
        self.address = f"unix_socket:{self.socket}"
        self.log = folder / "speech-dispatcher.log"
        self.process = None
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "speechd.conf").write_text(conf)

    def start(self):
        self.log.write_text("")
        self._read, self._asked = 0, []
        self.process = subprocess.Popen(
            [
                "speech-dispatcher",
                "--run-single",
                "--timeout=0",
                "--communication-method=unix_socket",
                f"--socket-path={self.socket}",
                f"--config-dir={self.folder}",
                f"--log-dir={self.folder}",
                f"--pid-file={self.folder / 'speechd.pid'}",
            ],
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: "waiting for clients" in self.logged(), "speech-dispatcher to start")

    def stop(self):
        if self.process:
            end(self.process)

    def logged(self):
        return self.log.read_text("utf-8", errors="replace")

    def said(self):
        return [each for each in self.asked() if each is not None]

    def asked(self):
        """What it was told to say, with None wherever it was told to fall silent."""
        # Only what is new: the log runs to megabytes, and tests ask many times a second.
        with self.log.open("rb") as file:
            file.seek(self._read)
            lines = b"".join(file.read().rpartition(b"\n")[:2])
        self._read += len(lines)
        self._asked += [found[1] for found in REQUEST.finditer(lines.decode(errors="replace"))]
        return list(self._asked)


class SoundServer:
    """A PulseAudio with one silent sink. It can be stopped and started again."""

    def __init__(self, folder, env):
        self.folder = folder
        self.socket = folder / "pulse.sock"
        self.address = f"unix:{self.socket}"
        self.env = env
        self.process = self._keeper = None

    def start(self):
        self.socket.unlink(missing_ok=True)
        home = str(self.folder)
        env = {**self.env, "HOME": home, "XDG_RUNTIME_DIR": home, "PULSE_SERVER": self.address}
        env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={os.devnull}"  # It would claim a name there.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        self.process = subprocess.Popen(
            [
                "pulseaudio",
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "--disable-shm=yes",  # Or version 16 can abort when a client ends in mid-sound.
                f"--load=module-null-sink {SINK}",
                f"--load=module-native-protocol-unix socket={self.socket} auth-anonymous=1",
            ],
            env=env,
            **quiet,
        )
        wait_for(self.socket.exists, "PulseAudio to start")
        self._keep_prompt()

    def unplug(self):
        """The server stays, with no device."""
        self._control("unload-module", "module-null-sink")

    def plug_in(self):
        self._control("load-module", "module-null-sink", *SINK.split())
        end(self._keeper)
        self._keep_prompt()

    def _control(self, *words):
        subprocess.run(
            ["pactl", "--server", self.address, *words],
            env=self.env,
            check=True,
            capture_output=True,
        )

    def _keep_prompt(self):
        """With nobody listening, a null sink takes sound in blocks of two seconds."""
        env, quiet = {**self.env, "PULSE_SERVER": self.address}, subprocess.DEVNULL
        self._keeper = subprocess.Popen(RECORDER, env=env, stdout=quiet, stderr=quiet)

    def stop(self):
        for process in filter(None, (self.process, self._keeper)):
            process.kill()
            process.wait()


class Rig:
    wait_for = staticmethod(wait_for)

    def __init__(self):
        if sys.platform != "linux":
            pytest.skip("the rig runs on Linux only")
        require(*TOOLS)
        # Not pytest's own folder: the path of a Unix socket must be short.
        self.folder = Path(tempfile.mkdtemp(prefix="rig-"))
        self.env = {
            **os.environ,
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder / 'bus'}",
            "PULSE_SERVER": f"unix:{self.folder / 'pulse.sock'}",
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
            "AUDIOGAME_RELAY": "none",
            "AUDIOGAME_LISTEN": "127.0.0.1",
            "GSETTINGS_BACKEND": "memory",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "pulseaudio",
        }
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"):
            self.env.pop(name, None)
        self._processes = []
        self.sound = SoundServer(self.folder, self.env)
        self._speech = SpeechServer(self.folder / "config" / "speech-dispatcher", self.env)
        self.env["SPEECHD_ADDRESS"] = self._speech.address

    def start(self):
        self._start_display()
        bus = self.env["DBUS_SESSION_BUS_ADDRESS"]
        self._launch("dbus-daemon", "--session", "--nofork", f"--address={bus}")
        wait_for((self.folder / "bus").exists, "D-Bus to start")
        (self.folder / "alsa.conf").write_text("pcm.default { type pulse }\n")
        self.sound.start()
        self._speech.start()

    def stop(self):
        self._speech.stop()
        self.sound.stop()
        for process in reversed(self._processes):
            end(process)
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def speech(self):
        return self._speech

    def said(self):
        """Everything speech-dispatcher has been asked to speak, oldest first."""
        return self._speech.said()

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=60).strip()

    def press(self, *keys):
        """As a finger does. Down and up in an instant is how JAWS passes on a held key."""
        self.xdotool("key", "--delay", "90", *keys)

    @contextmanager
    def record(self):
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".raw", delete=False) as file:
            recorder = subprocess.Popen(RECORDER, env=self.env, stdout=file)
        recording = Recording(Path(file.name))
        try:
            recording.run_on(0.05)
            yield recording
            recording.run_on(0.2)
        finally:
            end(recorder)

    def _start_display(self):
        number = self.folder / "display"
        with number.open("w") as file:
            options = ("-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
            self._launch("Xvfb", "-displayfd", "1", *options, stdout=file)
        wait_for(lambda: number.read_text().endswith("\n"), "Xvfb to start")
        self.env["DISPLAY"] = f":{number.read_text().strip()}"

    def _launch(self, *command, stdout=subprocess.DEVNULL):
        env = {**self.env, "HOME": str(self.folder)}
        with (self.folder / f"{command[0]}.log").open("w") as log:
            self._processes.append(
                subprocess.Popen(
                    command, env=env, stdin=subprocess.DEVNULL, stdout=stdout, stderr=log
                )
            )
