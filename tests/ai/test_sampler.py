"""The shared sampler, on piles so small that every deal can be listed."""

from collections import Counter
from itertools import permutations
from math import prod
from random import Random

import numpy as np
import pytest

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import lowest
from audiogame.ai.kernels.sampler import Guess, Pile, Sampler, Walk, any_deal
from tests.games.scenes import sheephead_scene

VIEW = sheephead_scene("QC 7D 7H 8H 7S 8S", picker=None)


@step
def liking(likes, _now, trial, seat):
    return likes[seat, lowest(trial.piles[seat])]


@step
def misleading_rough_fit(_likes, limits, trial):
    return 1.0 + 3 * (trial.piles[(limits.me + 1) % limits.seats] & 1)


WALK = Walk(liking, stride=4, longer_trade=0.4, layout=Guess, rough_fit=misleading_rough_fit)


def one_card_deals(possible):
    """Every way to give each pile one of the cards that it may have."""
    deals = permutations(1 << card for card in range(len(possible)))
    return [deal for deal in deals if all(map(int.__and__, deal, possible))]


@pytest.mark.parametrize(
    "possible",
    [(0b1111,) * 4, (0b0111, 0b1101, 0b1110, 0b1011), (0b0011, 0b0110, 0b1100, 0b1001)],
    ids=["no voids", "some voids", "only a ring of four"],
)
def test_each_deal_comes_up_as_often_as_it_fits(possible):
    likes, others = np.random.default_rng(0).uniform(0.2, 1, (5, 4)), sorted(VIEW.others)
    piles = [Pile(0, 1, cards) for cards in possible]
    piles.insert(VIEW.seat, Pile(1 << 9, 0, 0))
    deals = Sampler(WALK, VIEW, likes, piles, Random(0)).deals(60_000)
    fits = {
        deal: prod(likes[seat, lowest(card)] for seat, card in zip(others, deal, strict=True))
        for deal in one_card_deals(possible)
    }
    visits = Counter(map(tuple, deals[:, others].tolist()))
    assert (deals[:, VIEW.seat] == 1 << 9).all()
    assert {deal: count / len(deals) for deal, count in visits.items()} == pytest.approx(
        {deal: fit / sum(fits.values()) for deal, fit in fits.items()}, rel=0.12
    )


def test_a_first_deal_is_found_exactly_when_there_is_one():
    rng, refused = Random(0), 0
    for _ in range(300):
        possible = [rng.randrange(32) for _pile in range(5)]
        piles = [Pile(0, 1, cards) for cards in possible]
        if deals := one_card_deals(possible):
            assert tuple(any_deal(piles, rng)) in deals
        else:
            refused += 1
            with pytest.raises(ValueError, match="no deal fits"):
                any_deal(piles, rng)
    assert 30 < refused < 270
