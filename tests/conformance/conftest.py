import pytest

from audiogame import cli
from tests.conformance.tables import GAMES


@pytest.fixture(autouse=True)
def _with_the_tiny_game(monkeypatch):
    """The one line that adds a game."""
    monkeypatch.setattr(cli, "GAMES", GAMES)
