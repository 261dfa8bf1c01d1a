"""What each legal card is worth."""

from random import Random

from audiogame.engine.prompts import Choice
from audiogame.games.hearts.model import HeartsView
from audiogame.games.hearts.search.bitboard import (
    PLACE,
    Table,
    after,
    below,
    bits,
    highest,
    may_shoot,
    worth,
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
    table, hand = walk.table, bits(view.hand)
    stand_ins = {card: _lowest_equal(table, hand, PLACE[card]) for card in view.prompt.cards}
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


def _lowest_equal(table: Table, hand: int, card: int) -> int:
    """Two cards of a hand are the same move if no live card ranks between them."""
    live = ~table.gone | (1 << table.top if table.top >= 0 else 0)
    while lower := below(live, card):
        neighbour = highest(lower)
        if not hand >> neighbour & 1 or worth(1 << neighbour) != worth(1 << card):
            break
        card = neighbour
    return card
