from contextlib import ExitStack, closing

import pytest

from audiogame.frontends.browser.front_end import InAPage
from tests.frontends.browser.served import Served


@pytest.fixture
def serve(monkeypatch):
    """Launches games. A test's presses come too fast for the guard against stray ones."""
    monkeypatch.setattr(InAPage, "settle", 0.0)
    with ExitStack() as stack:
        yield lambda *game, **flags: stack.enter_context(closing(Served(*game, **flags)))
