"""What the Record keeps of Hearts."""

from collections.abc import Mapping

from audiogame.engine.records import Record
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.model import ALL_POINTS
from audiogame.narration.words import _, average


def tally(record: Record, seat: Seat) -> dict[str, int]:
    return {
        "hands_won": record["score"][seat] == min(record["score"]),
        "moons": record["points"][seat] == ALL_POINTS,
    }


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Moons shot: {n}.", n=tallies["moons"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Average points a hand: {n}.", n=average(sums["score"], sums["hands"])),)
