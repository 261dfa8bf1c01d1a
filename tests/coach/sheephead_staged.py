"""Positions of Sheephead for the sentences that random play seldom reaches."""

from pathlib import Path

from audiogame.cli import SHEEPHEAD
from tests import players
from tests.hands import played, start


def position_of(line):
    """From the deal's number, its house rules, the hands, the blind and the moves."""
    number, rules, hands, blind, moves = (part.strip() for part in line.split("|"))
    house = dict(rule.split("=") for rule in rules.split())
    known = {str(v): v for option in SHEEPHEAD.house_rules.values() for v in option.words}
    game = players.staged(SHEEPHEAD, *hands.split(","), blind=blind)
    first = start(game, number=int(number), **{name: known[v] for name, v in house.items()})
    return played(first, moves) if moves else first


def staged():
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    return [position_of(line) for line in lines if line and not line.startswith("#")]
