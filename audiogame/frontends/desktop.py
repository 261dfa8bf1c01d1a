"""The clipboard and the browser."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event

from audiogame.children import start_thread
from audiogame.narration.causes import reason
from audiogame.narration.words import _

_COPIERS = (
    (("clip",), "utf-16-le"),  # It would keep a byte order mark as text.
    (("pbcopy",), "utf-8"),
    (("wl-copy",), "utf-8"),
    (("xclip", "-selection", "clipboard"), "utf-8"),
    (("xsel", "--clipboard", "--input"), "utf-8"),
)


class SystemDesktop:
    """The clipboard and the browser, reached by the system's tools, with no need of a window."""

    copy_trouble = ""
    """Why the latest copy failed, or what it lacks."""

    def copy(self, text: str) -> bool:
        """Copy text with the first clipboard tool that works. Returns whether one did."""
        self.copy_trouble = _("There is no clipboard to copy to.")
        for command, encoding in _COPIERS:
            if shutil.which(command[0]):
                self.copy_trouble = _feed(command, text.encode(encoding, "replace"))
                if not self.copy_trouble:
                    return True
        return False

    def paste(self) -> str:
        """Return no text, since a terminal pastes by itself."""
        return ""

    def browse(self, url: str) -> Callable[[], bool]:
        """Open a URL in the browser, and return a function that says whether that has failed.

        It runs on a thread, since Python waits for some browsers until they are closed.
        """
        failed = Event()
        try:
            start_thread("browser", _browse, url, failed)
        except OSError:
            failed.set()
        return failed.is_set


def _browse(url: str, failed: Event) -> None:
    import webbrowser  # Slow to import, and seldom needed.

    graphical = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    with suppress(webbrowser.Error, OSError, ValueError):
        # With no desktop, Python would start a terminal browser on top of the game.
        if (graphical or os.environ.get("BROWSER")) and webbrowser.open(url):
            return
    failed.set()


def _feed(command: tuple[str, ...], data: bytes) -> str:
    """Give a clipboard tool its text. Returns what went wrong, if anything did."""
    quiet = subprocess.DEVNULL
    try:
        # In a session of its own, a tool that stays to hold the text outlives the terminal.
        subprocess.run(
            command,
            input=data,
            stdout=quiet,
            stderr=quiet,
            timeout=3,
            check=True,
            start_new_session=True,
        )
    except OSError as error:
        return _(
            "Not copied. The system refused to start {tool}: {reason}.",
            tool=command[0],
            reason=reason(error),
        )
    except subprocess.TimeoutExpired:
        return _("Not copied. The clipboard tool {tool} did not answer.", tool=command[0])
    except subprocess.CalledProcessError:
        return _("Not copied. The clipboard tool {tool} failed.", tool=command[0])
    return ""
