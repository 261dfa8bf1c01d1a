"""Gives each page that a server hears from to the session that its secret opens."""

from collections.abc import Callable

from audiogame.frontends.browser.inputs import Hello
from audiogame.frontends.browser.server import Closing, Page, Server
from audiogame.frontends.browser.session import Session


class Reception:
    """Takes a server's events on the game's own thread. `admit` finds the session for a secret."""

    def __init__(self, server: Server, admit: Callable[[str], Session | None]) -> None:
        self._server, self._admit = server, admit
        self._sessions: dict[Page, Session] = {}

    def attend(self) -> None:
        """Answer every message that is waiting."""
        for page, event in self._server.events():
            session = self._sessions.get(page)
            if isinstance(event, Hello):
                self._greet(page, event)
            elif session and session.page is page and session.app.running:
                session.take(event) if event else session.detach()
            if event is None:
                self._sessions.pop(page, None)

    def _greet(self, page: Page, hello: Hello) -> None:
        if session := self._admit(hello.secret):
            self._sessions[page] = session
            session.attach(page, hello)
        else:
            page.close(Closing.REFUSED)
