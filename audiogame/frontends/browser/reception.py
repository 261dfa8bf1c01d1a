"""Gives each page that a server hears from to the visit that its secret opens."""

from collections.abc import Callable
from typing import Protocol

from audiogame.frontends.browser.inputs import FromPage, Hello
from audiogame.frontends.browser.server import Closing, Page, Server


class Visit(Protocol):
    """Whatever a page is shown, such as a `Session`. It has at most one page at a time."""

    page: Page | None

    def attach(self, page: Page, hello: Hello) -> None:
        """Show it in this page, in place of any other."""

    def detach(self) -> None:
        """Note that the page has gone."""

    def take(self, event: FromPage) -> None:
        """Answer one input from the page."""


class Reception:
    """Takes a server's events on the game's own thread. `admit` finds what a hello opens."""

    def __init__(self, server: Server, admit: Callable[[Hello], Visit | None]) -> None:
        self._server, self._admit = server, admit
        self._visits: dict[Page, Visit] = {}

    def attend(self) -> None:
        """Answer every message that is waiting."""
        for page, event in self._server.events():
            visit = self._visits.get(page)
            if isinstance(event, Hello):
                self._greet(page, event)
            elif visit and visit.page is page:
                visit.take(event) if event else visit.detach()
            if event is None:
                self._visits.pop(page, None)

    def _greet(self, page: Page, hello: Hello) -> None:
        if visit := self._admit(hello):
            self._visits[page] = visit
            visit.attach(page, hello)
        else:
            page.close(Closing.REFUSED)
