"""The clipboard, through the window.

On X11, copied text lives only as long as the program that copied it. So there this module also
runs as a process of its own, which holds the text until something else is copied.
"""

import subprocess
import sys
from contextlib import suppress

import pygame

from audiogame.children import start_child
from audiogame.frontends.desktop import SystemDesktop
from audiogame.frontends.window.frame import next_events
from audiogame.narration.causes import reason
from audiogame.narration.words import _

_KEEPER = "audiogame.frontends.window.clipboard"


class WindowDesktop(SystemDesktop):
    """The clipboard and the browser for the window, which copies and pastes through pygame."""

    _keeper: "subprocess.Popen[bytes] | None" = None

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and on X11 keep it past quitting. False if it fails."""
        self.copy_trouble = ""
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, ValueError) as error:
            self.copy_trouble = _("Not copied: {reason}.", reason=reason(error))
            return False
        if pygame.display.get_driver() == "x11":
            try:
                self._hand_over(text)
            except OSError as error:
                self.copy_trouble = _(
                    "Paste it before you quit. The system refused to start the process "
                    "that would keep it: {reason}.",
                    reason=reason(error),
                )
        return True

    def paste(self) -> str:
        """The clipboard's text, or empty if it cannot be read."""
        with suppress(pygame.error, UnicodeError):
            return pygame.scrap.get_text()
        return ""

    def _hand_over(self, text: str) -> None:
        if self._keeper:
            self._keeper.kill()  # If it were still starting, it would bring the older text back.
            self._keeper.wait()
        self._keeper = start_child(_KEEPER, SDL_VIDEODRIVER="x11", SDL_VIDEO_ALLOW_SCREENSAVER="1")
        assert self._keeper.stdin
        assert self._keeper.stdout
        with suppress(OSError), self._keeper.stdin as pipe, self._keeper.stdout:
            pipe.write(text.encode())


def _keep(text: str) -> None:
    pygame.display.init()
    pygame.scrap.put_text(text)
    while pygame.scrap.get_text() == text:
        if any(event.type == pygame.QUIT for event in next_events(60)):
            return


if __name__ == "__main__":
    _keep(sys.stdin.buffer.read().decode())
