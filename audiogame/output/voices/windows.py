"""Loading the outputs of accessible-output2."""

import io
import platform
from contextlib import redirect_stdout, suppress
from typing import Any

from audiogame.narration.words import _
from audiogame.output.voices.voice import VoiceError


def load_outputs(*, screen_readers: bool) -> list[Any]:
    """The screen readers, or else SAPI, as far as they load. They belong to the calling thread.

    The library's own `Auto` is no use: one output that fails to load takes the rest with it.
    """
    if platform.system() != "Windows":
        raise VoiceError(_("That voice works only on Windows: choose another with --voice."))
    outputs = []
    # pywin32 reports on standard output when it rebuilds its cache.
    with redirect_stdout(io.StringIO()):
        import accessible_output2
        import pythoncom

        pythoncom.CoInitialize()
        for kind in accessible_output2.get_output_classes():
            if kind.system_output != screen_readers:
                with suppress(Exception):
                    outputs.append(kind())
    return outputs
