"""What the Record keeps of Hearts."""

from collections.abc import Mapping

from audiogame.engine.events import Scored
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.model import ALL_POINTS
from audiogame.narration.words import _, average


def tally(scored: Scored, seat: Seat) -> dict[str, int]:
    return {
        "hands_won": scored.score[seat] == min(scored.score),
        "moons": scored.points[seat] == ALL_POINTS,
    }


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Moons shot: {n}.", n=tallies["moons"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average points a hand: {n}.", n=average(sums["score"], sums["hands"])),)
