"""The DLLs and COM objects beneath accessible-output2, so that its own code runs anywhere."""

import ctypes
import platform
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

# These two look at the platform as they are imported, and must see the real one.
import libloader
import platform_utils.paths  # noqa: F401
import pytest

from audiogame.speech.voices.windows import _late_binding
from tests.speech.fake_voices import STOP

RPC_SERVER_UNAVAILABLE = 1722
IS_XML, IS_NOT_XML, MONO_AT_16_KHZ = 8, 16, 18


class ComError(Exception):
    pass


class Program:
    takes_speech = True

    def __init__(self):
        self.running = False
        self.calls = []
        self.brailled = []
        self.free = threading.Event()
        self.free.set()

    def hear(self, text):
        """Whether it took the text. Like the real call, this holds up its caller."""
        self.free.wait()
        if self.running:
            self.calls.append(text)
        return self.running

    @property
    def said(self):
        return [call for call in self.calls if call != STOP]


class Nvda(Program):
    def dll(self):
        def call(record, value, works=True):
            if not (self.running and works):
                return RPC_SERVER_UNAVAILABLE
            self.free.wait()
            record.append(value)
            return 0

        return SimpleNamespace(
            nvdaController_testIfRunning=lambda: call([], None),
            nvdaController_speakText=lambda text: call(self.calls, text, self.takes_speech),
            nvdaController_cancelSpeech=lambda: call(self.calls, STOP),
            nvdaController_brailleMessage=lambda text: call(self.brailled, text),
        )


class Jaws(Program):
    def com_object(self):
        def say_string(text, interrupt):
            return self.takes_speech and self.hear(text.strip()) if text else self.running

        return SimpleNamespace(
            SayString=say_string,
            StopSpeech=lambda: self.calls.append(STOP),
            RunFunction=self.brailled.append,
        )


class Token:
    def __init__(self, language):
        self.GetAttribute = {"Language": language}.__getitem__
        self.GetDescription = lambda: f"Voice {language}"


class SpVoice(SimpleNamespace):
    """Unless told not to beforehand, it gives a new output its engine's own format."""

    AllowAudioOutputFormatChangesOnNextSet = True
    keeps_its_format = False

    def __setattr__(self, name, value):
        changes = self.AllowAudioOutputFormatChangesOnNextSet or self.keeps_its_format
        if name == "AudioOutputStream" and changes:
            value.Format.Type = MONO_AT_16_KHZ
        super().__setattr__(name, value)


class Sapi(Program):
    """An SpVoice that has been given an SpMemoryStream, in which each letter becomes a click."""

    default, installed = "409;9", ("407", "809")
    silent = ()
    """The names of voices that make no sound."""
    keeps_its_format = False

    def com_object(self):
        def speak(text, flags):
            assert flags in (IS_XML, IS_NOT_XML), "it must neither return early nor guess at markup"
            self.pitch = 0
            if flags == IS_XML:
                markup = ElementTree.fromstring(text)
                assert (markup.tag, len(markup)) == ("pitch", 0)
                text, self.pitch = markup.text, int(markup.get("absmiddle"))
            if not self.hear(text):
                raise ComError("the engine failed")
            click = bytes(4) if self.voice.Voice.GetDescription() in self.silent else b"\0\0\0\x40"
            self.voice.AudioOutputStream.GetData = lambda: memoryview(click * len(text))

        tokens = [Token(language) for language in self.installed]
        voices = SimpleNamespace(Count=len(tokens), Item=tokens.__getitem__)
        self.voice = SpVoice(
            Speak=speak, GetVoices=lambda: voices, Voice=Token(self.default), Rate=5
        )
        self.voice.keeps_its_format = self.keeps_its_format
        return self.voice


class Zdsr(Program):
    idle_state, state = 2, 4

    def dll(self):
        return SimpleNamespace(
            InitTTS=lambda kind, channel: 0,
            GetSpeakState=lambda: self.state if self.running else self.idle_state,
            Speak=lambda text, interrupt: 0 if self.takes_speech and self.hear(text) else 2,
            StopSpeak=lambda: self.hear(STOP),
        )


class PcTalker(Program):
    def dll(self):
        return SimpleNamespace(
            PCTKStatus=lambda: int(self.running),
            PCTKPRead=lambda text, priority, analyse: self.hear(text.decode("cp932")),
            PCTKVReset=lambda: self.hear(STOP),
        )


class WindowEyes(Program):
    def com_object(self):
        return SimpleNamespace(SpeakString=self.hear, Silence=lambda: self.hear(STOP))


@contextmanager
def windows():
    """Afterwards the library is forgotten, since it has bound itself to these fakes."""
    _late_binding.cache_clear()
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield Windows(monkeypatch)
    _late_binding.cache_clear()
    for name in list(sys.modules):
        if name.startswith(("accessible_output2", "libloader.com")):
            del sys.modules[name]
    vars(libloader).pop("com", None)


class Windows:
    """Every output that has 64-bit support is installed. Only SAPI is running."""

    def __init__(self, monkeypatch):
        self.nvda, self.jaws, self.sapi = Nvda(), Jaws(), Sapi()
        self.zdsr, self.pc_talker, self.window_eyes = Zdsr(), PcTalker(), WindowEyes()
        self.sapi.running = True
        self.dlls = {
            "nvdaControllerClient64.dll": self.nvda.dll,
            "ZDSRAPI_x64.dll": self.zdsr.dll,
            "pctkusr64.dll": self.pc_talker.dll,
        }
        self.com = {
            "FreedomSci.JawsApi": self.jaws.com_object,
            "gwspeak.speak": self.window_eyes.com_object,
            "SAPI.SpVoice": self.sapi.com_object,
            "SAPI.SpMemoryStream": lambda: SimpleNamespace(Format=SimpleNamespace(Type=0)),
        }
        self._com_threads = set()
        gencache = SimpleNamespace(is_readonly=False, EnsureDispatch=self._with_a_broken_cache)
        dynamic = SimpleNamespace(Dispatch=self._dispatch)
        modules = {
            "pythoncom": SimpleNamespace(CoInitialize=self._initialise),
            "pywintypes": SimpleNamespace(com_error=ComError),
            "win32com": SimpleNamespace(),
            "win32com.client": SimpleNamespace(gencache=gencache, dynamic=dynamic),
            "win32gui": SimpleNamespace(FindWindow=self._find_window),
        }
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(ctypes, "windll", self, raising=False)
        monkeypatch.setattr(ctypes, "cdll", self)
        monkeypatch.setattr(platform, "architecture", lambda: ("64bit", "WindowsPE"))
        monkeypatch.setattr(platform, "system", lambda: "Windows")

    def __getitem__(self, path):
        if Path(path).name not in self.dlls:
            raise OSError(f"cannot load {path}")
        return self.dlls[Path(path).name]()

    def _find_window(self, kind, title):
        return int({"JFWUI2": self.jaws, "GWMExternalControl": self.window_eyes}[kind].running)

    def _initialise(self):
        self._com_threads.add(threading.current_thread())

    def _with_a_broken_cache(self, name):
        raise AttributeError("module 'win32com.gen_py' has no attribute 'CLSIDToClassMap'")

    def _dispatch(self, name):
        if name not in self.com or threading.current_thread() not in self._com_threads:
            raise ComError("Invalid class string")
        return self.com[name]()
