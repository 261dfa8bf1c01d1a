"""The clipboard and the browser."""

import os
import shutil
import subprocess
import sys

_COPIERS = (
    (("clip",), "utf-16"),
    (("pbcopy",), "utf-8"),
    (("wl-copy",), "utf-8"),
    (("xclip", "-selection", "clipboard"), "utf-8"),
    (("xsel", "--clipboard", "--input"), "utf-8"),
)


class Desktop:
    """For a front end with no window of its own, the clipboard is reached by the system's tools."""

    def copy(self, text: str) -> bool:
        for command, encoding in _COPIERS:
            if shutil.which(command[0]) and _feed(command, text.encode(encoding, "replace")):
                return True
        return False

    def browse(self, url: str) -> bool:
        import webbrowser  # Slow to import, and seldom needed.

        graphical = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
        # With no desktop, Python would start a terminal browser on top of the game.
        return bool(graphical or os.environ.get("BROWSER")) and webbrowser.open(url)


def _feed(command: tuple[str, ...], data: bytes) -> bool:
    quiet = subprocess.DEVNULL
    try:
        subprocess.run(command, input=data, stdout=quiet, stderr=quiet, timeout=3, check=True)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
