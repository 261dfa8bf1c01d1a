"""What each legal card is worth."""

from random import Random

from audiogame.engine.prompts import Choice
from audiogame.games.hearts.model import HeartsView
from audiogame.games.hearts.search.bitboard import (
    PLACE,
    after,
    bits,
    distinct,
    highest,
    may_shoot,
)
from audiogame.games.hearts.search.deals import Walk
from audiogame.games.hearts.search.moons import Moons
from audiogame.games.hearts.search.race import race
from audiogame.games.hearts.search.rollouts import roll_out

ROLLOUTS = 24000
"""At most. A clear choice ends the race early."""
FIRST_LAP = 32
"""Batches. After fewer, the best card too often drops out on a run of like deals."""


def play_values(view: HeartsView, luck: Random, effort: float) -> dict[Choice, float]:
    assert view.prompt
    walk = Walk(view, luck)
    table = walk.table
    unlike = distinct(table, bits(view.prompt.cards))
    stand_ins = {card: highest(unlike & (2 << PLACE[card]) - 1) for card in view.prompt.cards}
    plans = (False, True) if may_shoot(table, view.seat) else (False,)
    moons = Moons(table.plays + 1)
    results = race(
        [(card, shoots) for card in sorted(set(stand_ins.values())) for shoots in plans],
        walk.deals,
        lambda runner, deals: moons.discounted(
            roll_out(after(table, runner[0]), view.seat, deals, runner[1]), runner
        ),
        int(ROLLOUTS * effort),
        FIRST_LAP,
    )
    results = {runner: moons.marked(runner, value) for runner, value in results.items()}
    return {
        (card,): max(results[stand_in, shoots] for shoots in plans)
        for card, stand_in in stand_ins.items()
    }
