"""What the Record keeps of Sheephead."""

from collections.abc import Mapping

from audiogame.engine.events import Scored
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import PickScored
from audiogame.narration.words import _, average


def tally(scored: Scored, seat: Seat) -> dict[str, int]:
    picked, won = isinstance(scored, PickScored) and scored.picker == seat, scored.score[seat] > 0
    return {"hands_won": won, "picks": picked, "picks_won": picked and won}


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Picks won: {won} of {picks}.", won=tallies["picks_won"], picks=tallies["picks"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (
        _("Average card points a hand: {n}.", n=average(sums["points"], sums["hands"])),
        _("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),
    )
