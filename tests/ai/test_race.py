from collections import Counter

import numpy as np
import pytest

from audiogame.ai.race import Race

RACE = Race(batch=4, negligible=0.02, deal_cost=1)


def test_a_race_finds_the_best_and_spends_its_budget_on_the_close_runners():
    noise, runs = np.random.default_rng(0), Counter()

    def play_out(mean, deals):
        runs[mean] += len(deals)
        return mean + noise.normal(0, 2, len(deals))

    results = RACE.run([-5.0, 0.0, 0.3], np.zeros, play_out, budget=10000)
    assert max(results, key=results.get) == 0.3
    assert results == pytest.approx({mean: mean for mean in results}, abs=1)
    assert 3 * runs[-5.0] < runs[0.3] == max(runs.values())
    assert sum(runs.values()) <= 10000


def test_the_luck_of_the_deals_cancels_between_runners():
    luck = np.random.default_rng(0)
    results = RACE.run([0.0, 0.1], lambda n: luck.normal(0, 50, n), np.add, budget=1000)
    assert results[0.1] - results[0.0] == pytest.approx(0.1)
