"""The loop of `--browser`: the player's whole game, served to their own browser on loopback."""

import html
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from audiogame.frontends import pulse
from audiogame.frontends.browser.files import page_files
from audiogame.frontends.browser.inputs import Hello
from audiogame.frontends.browser.reception import Reception
from audiogame.frontends.browser.server import Server
from audiogame.frontends.browser.session import Session
from audiogame.narration.words import _
from audiogame.speech.voices.printer import write_line
from audiogame.ui.app import App
from audiogame.ui.menu import Act


class Browser:
    """Serves one app at a secret address on loopback. It raises `OSError` if it cannot listen."""

    def __init__(self, app: App, sit_down: Act) -> None:
        self._app, self._woken = app, Event()
        self._secret = secrets.token_urlsafe(16)
        self.session = Session(app, sit_down)
        files = page_files(app.listener.games, lambda _wanted: app.listener.catalogue)
        self.server = Server(("127.0.0.1", 0), files, self._woken.set)
        self.address = f"{self.server.url}/#{self._secret}"
        self._reception = Reception(self.server, self._admit)
        app.listener.devices.wake = self._woken.set

    def run(self) -> None:
        """Print the address, open it, and serve the game until the player quits."""
        write_line(sys.stdout, f"Open: {self.address}")
        with TemporaryDirectory(prefix="audiogame-", ignore_cleanup_errors=True) as folder:
            has_failed: Callable[[], bool] = self._open(Path(folder))
            while self._app.running:
                self.turn(pulse.NAP)
                if has_failed():
                    has_failed = bool
                    write_line(sys.stdout, _("No browser opened. Open that address yourself."))

    def turn(self, nap: float) -> None:
        """Wait up to `nap` seconds for the page, then let time pass, and answer the page."""
        app = self._app
        self._woken.wait(0 if app.archive.jobs else nap)
        self._woken.clear()
        if self.session.has_started:
            self.session.tell(pulse.tick(app))
        else:
            app.listener.now = time.monotonic()
        self._reception.attend()
        if app.archive.jobs:
            self.session.tell(app.work())

    def close(self) -> None:
        self.server.close()

    def _admit(self, hello: Hello) -> Session | None:
        is_right = secrets.compare_digest(hello.secret.encode(), self._secret.encode())
        return self.session if is_right else None

    def _open(self, folder: Path) -> Callable[[], bool]:
        """Open the address by way of a private file, since any user can read a command line."""
        door = folder / "open.html"
        with suppress(OSError):
            door.write_text(
                '<!doctype html><meta charset="utf-8"><title>audiogame</title>'
                f'<meta http-equiv="refresh" content="0;url={html.escape(self.address)}">',
                "utf-8",
            )
            return self._app.listener.desktop.browse(door.as_uri())
        return lambda: True
