"""Each voice on a test stand: a queue in front of it, and an ear as far behind it as can be."""

import io
import json
import signal
import sys
import tempfile
import threading
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

from audiogame.speech import fallback
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices import pyttsx
from audiogame.speech.voices.espeak import Espeak
from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.printer import Printer
from audiogame.speech.voices.reader import ScreenReader
from audiogame.speech.voices.say import Say
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.windows import Sapi
from tests.orca import is_orcas, words
from tests.rig import SoundServer, SpeechServer, require, wait_for
from tests.speech import fake_mac, fake_windows
from tests.speech.fake_voices import STOP, FakeVoice


class Stand(ExitStack):
    """`events` lists what was said, with STOP where it was cut off."""

    def connect(self, voice):
        self.spare = FakeVoice("spare")
        self.patch.setattr(fallback, "RETRY_DELAY", 0)
        self.queue = SpeechQueue([LineupEntry(voice), LineupEntry(self.spare)])
        self.queue.set_rate(5)
        self.callback(self.queue.close)

    def __init__(self):
        super().__init__()
        self.patch = self.enter_context(pytest.MonkeyPatch.context())

    def say(self, *messages):
        self.queue.say(messages)

    def heard(self):
        return " ".join(event for event in self.events() if event != STOP)

    def heard_elsewhere(self):
        return " ".join(self.spare.said)

    def brailled(self):
        return []

    @contextmanager
    def stalled(self):
        self.free.clear()
        try:
            yield
        finally:
            self.free.set()

    def use_environment(self, env):
        for name, value in env.items():
            self.patch.setenv(name, value)


class OnWindows(Stand):
    """The real accessible-output2, over fakes of the DLL and COM calls."""

    def __init__(self, name):
        super().__init__()
        self.program = getattr(self.enter_context(fake_windows.windows()), name)
        self.free = self.program.free
        self.revive()
        self.connect(ScreenReader())

    def events(self):
        return list(self.program.calls)

    def brailled(self):
        return self.program.brailled

    def kill(self):
        self.program.running = False

    def revive(self):
        self.program.running = True


class Print(Stand):
    def __init__(self):
        super().__init__()
        self.free, self.lines = threading.Event(), []
        self.free.set()
        stand = self

        class Pipe(io.StringIO):
            def write(self, text):
                stand.free.wait()
                stand.lines.append(text.rstrip("\n"))

        voice = Printer()
        # Not `sys.stdout` itself, which pytest replaces between a fixture and its test.
        self.patch.setattr("audiogame.speech.voices.printer.sys", type("", (), {"stdout": Pipe()}))
        self.connect(voice)

    def events(self):
        return list(self.lines)


class Speechd(Stand):
    def __init__(self, rig):
        super().__init__()
        self.server = SpeechServer(Path(tempfile.mkdtemp(dir=rig.folder)), rig.env)
        self.use_environment({**rig.env, "SPEECHD_ADDRESS": self.server.address})
        self.kill, self.revive = self.server.stop, self.server.start
        self.revive()
        self.callback(self.kill)
        self.connect(SpeechDispatcher())

    def events(self):
        return [STOP if each is None else each for each in self.server.asked()]

    def stalled(self):
        return frozen(self.server.process)


class Synthesiser(Stand):
    """The real one, heard as each utterance starts and is stopped."""

    def __init__(self, utterance, text_of):
        super().__init__()
        self._events, self.free = [], threading.Event()
        self.free.set()
        start, stop = utterance.start, utterance.stop

        def started(each):
            self.free.wait()
            start(each)
            self._events.append(text_of(each))

        def stopped(each):
            stop(each)
            self._events.append(STOP)

        self.patch.setattr(utterance, "start", started)
        self.patch.setattr(utterance, "stop", stopped)

    def events(self):
        return list(self._events)


class Rendering(Stand):
    """One of the game's own voices, heard as it renders each sentence for the real mixer."""

    def __init__(self, kind):
        self._events, self.free = [], threading.Event()
        self.free.set()
        voice = kind(self.enter_context(closing(Mixer())))
        clip, stop = voice._clip, voice.stop

        def heard(text, rate):
            self.free.wait()
            made = clip(text, rate)
            self._events.append(text)
            return made

        voice._clip, voice.stop = heard, lambda: (stop(), self._events.append(STOP))
        self.connect(voice)

    def events(self):
        return list(self._events)


class OnEspeak(Rendering):
    def __init__(self, rig):
        Stand.__init__(self)
        server = SoundServer(Path(tempfile.mkdtemp(dir=rig.folder)), rig.env)
        self.use_environment({"PULSE_SERVER": server.address, "SDL_AUDIODRIVER": "pulseaudio"})
        self.kill, self.revive = server.stop, server.start
        self.revive()
        self.callback(self.kill)
        super().__init__(Espeak)


class OnSapi(Rendering):
    def __init__(self):
        Stand.__init__(self)
        sapi = self.enter_context(fake_windows.windows()).sapi
        self.kill, self.revive = (partial(setattr, sapi, "running", on) for on in (False, True))
        super().__init__(Sapi)


class OnSay(Rendering):
    def __init__(self):
        Stand.__init__(self)
        mac = self.enter_context(fake_mac.mac())
        self.kill, self.revive = mac.broken.touch, mac.broken.unlink
        super().__init__(Say)


class System(Synthesiser):
    def __init__(self, rig):
        require("aplay")
        super().__init__(pyttsx.PyttsxUtterance, lambda speech: speech._text)
        self._module = Path(tempfile.mkdtemp(dir=rig.folder), "pyttsx3.py")
        self.use_environment({**rig.env, "PYTHONPATH": str(self._module.parent)})
        self._voice = pyttsx.Pyttsx()
        self.connect(self._voice)

    def kill(self):
        self._module.write_text("raise RuntimeError")
        self._voice._spare.end()

    def revive(self):
        self._module.unlink()


class Native(Stand):
    """The real game in a window, read by the real Orca."""

    def __init__(self, window, orca):
        super().__init__()
        self.window, self.orca, self.rig = window, orca, window.rig
        self.kill = orca.stop
        self._since, self._brailled = len(self.rig.speech.asked()), len(orca.brailled())
        self._stalled = False

    def revive(self):
        self.orca.start()
        wait_for(lambda: "audiogame frame" in self.heard(), "Orca to find the window")

    def say(self, *messages):
        if messages[0].kind.name == "REPLY" and self.orca.is_running and not self._stalled:
            # A reply follows a key, and it is the key that stops a screen reader.
            stops = self.events().count(STOP)
            self.rig.xdotool("key", "Shift_L")
            wait_for(lambda: self.events().count(STOP) > stops, "Orca to notice the key")
        batch = [(each.kind.name, each.speech, each.braille) for each in messages]
        self.window.process.stdin.write(json.dumps(batch).encode() + b"\n")
        self.window.process.stdin.flush()

    def events(self):
        asked = self.rig.speech.asked()[self._since :]
        return [words(each) if each else STOP for each in asked if not each or is_orcas(each)]

    def heard_elsewhere(self):
        asked = self.rig.speech.asked()[self._since :]
        return " ".join(each for each in asked if each and not is_orcas(each))

    def brailled(self):
        return self.orca.brailled()[self._brailled :]

    @contextmanager
    def stalled(self):
        self._stalled = True
        with frozen(self.orca.process):
            yield
        self._stalled = False


PROMPTED_GAME = (sys.executable, str(Path(__file__).with_name("prompted_game.py")))


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)
