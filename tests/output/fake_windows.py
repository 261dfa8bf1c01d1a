"""The DLLs and COM objects beneath accessible-output2, so that its own code runs anywhere."""

import ctypes
import platform
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

from tests.output.fake_voices import STOP

RPC_SERVER_UNAVAILABLE = 1722
PURGE = 2


class ComError(Exception):
    pass


class Program:
    def __init__(self):
        self.running = False
        self.calls = []
        self.brailled = []

    @property
    def said(self):
        return [call for call in self.calls if call != STOP]


class Nvda(Program):
    takes_speech = True

    def dll(self):
        def call(record, value, works=True):
            if not (self.running and works):
                return RPC_SERVER_UNAVAILABLE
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
            if self.running and text:
                self.calls.append(text.strip())
            return self.running

        return SimpleNamespace(
            SayString=say_string,
            StopSpeech=lambda: self.calls.append(STOP),
            RunFunction=self.brailled.append,
        )


class Sapi(Program):
    def com_object(self):
        def speak(xml, flags):
            self.calls.append(STOP if flags & PURGE else ElementTree.fromstring(xml).text)

        self.voice = SimpleNamespace(Speak=speak, GetVoices=list, Rate=5, Volume=80)
        return self.voice


class Windows:
    """NVDA, JAWS and SAPI are installed. Every other output fails in its constructor."""

    def __init__(self, monkeypatch):
        self.nvda, self.jaws, self.sapi = Nvda(), Jaws(), Sapi()
        self.dlls = {"nvdaControllerClient64.dll": self.nvda.dll}
        self.com = {
            "FreedomSci.JawsApi": self.jaws.com_object,
            "SAPI.SPVoice": self.sapi.com_object,
        }
        self._com_threads = set()
        gencache = SimpleNamespace(is_readonly=False, EnsureDispatch=self._dispatch)
        modules = {
            "pythoncom": SimpleNamespace(CoInitialize=self._initialise),
            "pywintypes": SimpleNamespace(com_error=ComError),
            "win32com": SimpleNamespace(),
            "win32com.client": SimpleNamespace(gencache=gencache),
            "win32gui": SimpleNamespace(FindWindow=lambda kind, title: 0),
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

    def _initialise(self):
        self._com_threads.add(threading.current_thread())

    def _dispatch(self, name):
        print("Rebuilding the cache")
        if name not in self.com or threading.current_thread() not in self._com_threads:
            raise ComError(name)
        return self.com[name]()
