"""The coach's reasons at Sheephead are true under any house rules."""

from itertools import combinations
from random import Random

from audiogame.cli import SHEEPHEAD
from audiogame.narration.scene import Style
from tests.coach.claims import CLAIMS, SHEEPHEAD_CALLS
from tests.coach.truth import Truth, judge
from tests.games.calls import after, calling_hand
from tests.players import staged

TRUMPED = staged(SHEEPHEAD, "7C", "7D 8D 9D KD TD AD", "TC 8C", "9C", "AC", blind="TH TS")


def test_whatever_the_rules_and_the_move_every_reason_for_it_is_true():
    claims, used, rng = SHEEPHEAD_CALLS | CLAIMS["sheephead"], set(), Random(1)
    trumped = after(TRUMPED, "pass, pass, pass, pick, TH TS, AC, 7C, 7D")
    for seed in range(100):
        for position in calling_hand(seed, 4 + seed % 3)[:-1] + [trumped] * (not seed):
            view = position.views[position.turn.seat]
            if view.prompt.forced or (view.playing and not view.called and seed % 4):
                continue
            scene = SHEEPHEAD.narrator_of_one_hand(view, Style())
            moves = list(combinations(view.prompt.legal, view.prompt.count))
            for move in rng.sample(moves, min(len(moves), 2 if view.prompt.count > 1 else 7)):
                truth = Truth(position, move, position.deal)
                reasons = SHEEPHEAD.coach.reasons(scene, move, None)
                used |= {judge(claims, truth, reason) for reason in reasons}
    assert used >= set(SHEEPHEAD_CALLS)
