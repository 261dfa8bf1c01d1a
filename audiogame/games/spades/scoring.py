"""What a side scores. It is all whole numbers, so that the search can compile it as it stands."""

from typing import NamedTuple

NIL = 0
TRICK = 10
NIL_WORTH = 100
BLIND_NIL_WORTH = 200
BAG_LIMIT = 10
BAG_PENALTY = 100
FLOOR = -200
"""A match ends when a side falls to this."""


class Result(NamedTuple):
    """One side's score for a hand of Spades, with the parts that it is made of."""

    contract: int
    """What it won or lost by its contract."""
    nils: int
    bags: int
    """Those of this hand, a point each."""
    penalty: int
    score: int
    carried: int
    """The bags that it takes to the next hand."""


def counted(bid: int, tricks: int, nil_tricks_help: bool) -> int:
    """How many of a seat's tricks count toward its side's contract."""
    return tricks if bid != NIL or nil_tricks_help else 0


def result(
    bids: tuple[int, int],
    tricks: tuple[int, int],
    bags_before: int,
    nil_tricks_help: bool,
    blind: tuple[bool, bool] = (False, False),
    bag_penalty: bool = True,
) -> Result:
    """Score one side's hand, from its two bids, its two counts of tricks and its earlier bags."""
    toward = nils = 0
    for n in range(2):
        toward += counted(bids[n], tricks[n], nil_tricks_help)
        if bids[n] == NIL:
            worth = BLIND_NIL_WORTH if blind[n] else NIL_WORTH
            nils += -worth if tricks[n] else worth
    bid = bids[0] + bids[1]
    contract = TRICK * bid if toward >= bid else -TRICK * bid
    bags = tricks[0] + tricks[1] - min(toward, bid)
    held = bags_before + bags if bag_penalty else 0
    penalty = held // BAG_LIMIT * BAG_PENALTY
    score = contract + nils + bags - penalty
    return Result(contract, nils, bags, penalty, score, held % BAG_LIMIT)
