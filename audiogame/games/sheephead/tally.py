"""What the Record keeps of Sheephead."""

from collections.abc import Mapping

from audiogame.engine.records import Record
from audiogame.engine.tricks import Seat
from audiogame.narration.words import _, average


def tally(record: Record, seat: Seat) -> dict[str, int]:
    picked, won = record["picker"] == seat, record["score"][seat] > 0
    return {"hands_won": won, "picks": picked, "picks_won": picked and won}


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Picks won: {won} of {picks}.", won=tallies["picks_won"], picks=tallies["picks"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (
        _("Average card points a hand: {n}.", n=average(sums["points"], sums["hands"])),
        _("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),
    )
