"""A voice for Wine, whose SAPI is a stub: a COM server with the calls that the game makes.

eSpeak NG does the speaking. It is not in the zip, so the zip reaches it only through COM.
"""

from importlib import import_module
from typing import Any, ClassVar
from uuid import uuid4

from audiogame.speech.voices.espeak import library

IDS = {name: f"{{{uuid4()}}}" for name in ("SAPI.SpVoice", "SAPI.SpMemoryStream")}
"""New each time, since Wine goes on sending clients to a server that has been killed."""
MONO_AT_22_KHZ, IS_NOT_XML = 22, 16


class Format:
    _public_methods_: ClassVar[list[str]] = []
    _public_attrs_: ClassVar = ["Type"]
    Type = 0


class MemoryStream:
    _public_methods_: ClassVar = ["GetData"]
    _public_attrs_: ClassVar = ["Format"]

    def __init__(self) -> None:
        from win32com.server.util import wrap

        self.format, self.samples = Format(), b""
        self.Format = wrap(self.format)

    def GetData(self) -> memoryview:  # noqa: N802
        return memoryview(self.samples)


class Token:
    """The one installed voice, which is for American English."""

    _public_methods_: ClassVar = ["GetAttribute"]

    def GetAttribute(self, name: str) -> str:  # noqa: N802
        return {"Language": "409"}[name]


class Voice:
    _public_methods_: ClassVar = ["Speak"]
    _public_attrs_: ClassVar = [
        "Rate",
        "Voice",
        "AudioOutputStream",
        "AllowAudioOutputFormatChangesOnNextSet",
    ]
    Rate = 0
    AllowAudioOutputFormatChangesOnNextSet = True
    AudioOutputStream: Any = None

    def __init__(self) -> None:
        from win32com.server.util import wrap

        self.Voice = wrap(Token())

    def Speak(self, text: str, flags: int) -> None:  # noqa: N802
        from win32com.server.util import unwrap

        stream = unwrap(self.AudioOutputStream)
        assert not self.AllowAudioOutputFormatChangesOnNextSet
        assert (stream.format.Type, flags) == (MONO_AT_22_KHZ, IS_NOT_XML)
        stream.samples += library().render(text, round(175 * 3 ** (self.Rate / 10)))
        print(text, flush=True)


def serve() -> None:
    """It prints each text that it speaks. While it runs, it is this prefix's SAPI."""
    winreg = import_module("winreg")  # By name, since only Windows has it.
    import pythoncom
    from win32com.server import factory

    root = winreg.HKEY_CLASSES_ROOT
    for (name, class_id), kind in zip(IDS.items(), (Voice, MemoryStream), strict=True):
        winreg.SetValue(root, rf"{name}\CLSID", winreg.REG_SZ, class_id)
        winreg.SetValue(
            root, rf"CLSID\{class_id}\PythonCOM", winreg.REG_SZ, f"__main__.{kind.__name__}"
        )
    kept = factory.RegisterClassFactories(list(IDS.values()))
    pythoncom.CoResumeClassObjects()
    print("Ready.", flush=True)
    pythoncom.PumpMessages()
    factory.RevokeClassFactories(kept)


if __name__ == "__main__":
    serve()
