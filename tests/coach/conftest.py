import pytest

from audiogame.cli import GAMES
from tests.coach.small import small_coach


@pytest.fixture
def coach_with(monkeypatch):
    """Gives every game the small coach. Call it to change some of that coach's parts."""
    own = [game.coach for game in GAMES]

    def change(**changes):
        for game, coach in zip(GAMES, own, strict=True):
            small = small_coach(coach, **changes)
            monkeypatch.setitem(vars(game), "coach", small)
            monkeypatch.setattr(f"{game.coach_module}.COACH", small)  # A staged copy loads its own.

    change()
    return change
