"""Loading the outputs of accessible-output2."""

import platform
import sys
import threading
from contextlib import redirect_stdout, suppress
from typing import Any

from audiogame.narration.words import _
from audiogame.output.voices.voice import VoiceError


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


def load_outputs(*, screen_readers: bool) -> list[Any]:
    """The screen readers, or else SAPI, as far as they load. They belong to the calling thread.

    The library's own `Auto` is no use: one output that fails to load takes the rest with it.
    """
    if platform.system() != "Windows":
        raise VoiceError(_("That voice works only on Windows: choose another with --voice."))
    outputs = []
    # pywin32 reports on standard output when it rebuilds its cache.
    with redirect_stdout(_MutedForThisThread()):
        import accessible_output2
        import pythoncom

        pythoncom.CoInitialize()
        for kind in accessible_output2.get_output_classes():
            if kind.system_output != screen_readers:
                with suppress(Exception):
                    outputs.append(kind())
    return outputs
