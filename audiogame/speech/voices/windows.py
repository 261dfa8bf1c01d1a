"""Loading COM objects, and the screen readers of accessible-output2."""

import platform
import sys
import tempfile
import threading
from contextlib import redirect_stdout
from functools import cache
from typing import Any

from audiogame.narration.words import _
from audiogame.speech.voices.voice import VoiceError


class _MutedForThisThread:
    """Meanwhile, text mode is printing the game from another thread."""

    def __init__(self) -> None:
        self._stream, self._thread = sys.stdout, threading.current_thread()

    def write(self, text: str) -> int:
        heard = self._stream and threading.current_thread() is not self._thread
        return self._stream.write(text) if heard else len(text)

    def flush(self) -> None:
        if self._stream:
            self._stream.flush()


def require_windows() -> None:
    if platform.system() != "Windows":
        raise VoiceError(_("That voice works only on Windows: choose another with --voice."))


def com_object(name: str) -> Any:
    """It belongs to the calling thread."""
    return _start_com().Dispatch(name)


def load_readers() -> tuple[list[Any], dict[str, Exception]]:
    """Those that load, and by name why the others do not. They belong to the calling thread.

    The library's own `Auto` is no use: one output that fails to load takes the rest with it.
    """
    require_windows()
    _start_com()
    import accessible_output2

    readers, failures = [], {}
    for kind in accessible_output2.get_output_classes():
        try:
            readers += [] if kind.system_output else [kind()]
        except Exception as error:
            failures[kind.name] = error
    return readers, failures


def _start_com() -> Any:
    import pythoncom

    pythoncom.CoInitialize()
    return _late_binding()[0]


@cache
def _late_binding() -> tuple[Any, object]:
    """pywin32's module for it, and a folder that must be kept.

    Early binding needs `gen_py`, a cache that every Python program on the machine shares. When it
    is broken, COM objects fail to load, and so may pywin32 itself. So the game never opens it.
    """
    import win32com

    unused = tempfile.TemporaryDirectory(prefix="audiogame-", ignore_cleanup_errors=True)
    win32com.__gen_path__ = unused.name
    with redirect_stdout(_MutedForThisThread()):  # It reports that it has built a new cache.
        from win32com.client import dynamic, gencache
    gencache.EnsureDispatch = dynamic.Dispatch  # What accessible-output2 calls.
    return dynamic, unused
