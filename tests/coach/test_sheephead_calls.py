"""The coach's reasons at Sheephead are true under any house rules."""

from itertools import combinations
from random import Random

from audiogame.cli import SHEEPHEAD
from audiogame.narration.scene import Style
from tests.coach.searches import Prompt
from tests.coach.sheephead_claims import CLAIMS, OF_CALLS
from tests.coach.truth import Truth, judge
from tests.games.calls import UNDER, WISCONSIN, after, calling_hand, scripted
from tests.players import Player, staged

TRUMPED = staged(SHEEPHEAD, "7C", "7D 8D 9D KD TD AD", "TC 8C", "9C", "AC", blind="TH TS")


def test_whatever_the_rules_and_the_move_every_reason_for_it_is_true():
    claims, used, rng = OF_CALLS | CLAIMS, set(), Random(1)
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
    assert used >= set(OF_CALLS)


def test_the_coach_has_a_hint_and_a_review_for_every_kind_of_move():
    player = Player(scripted(UNDER, "crack"), house=WISCONSIN, mode="teaching", worker_for=Prompt)
    assert "To call an ace, keep a fail card" in player.choose("pick")
    hints = []
    for move in ("TH TS confirm", "AC", "KD confirm", "recrack", "KD"):
        hints.append(player.press("shift+i"))
        player.choose(move)
    assert "calling the ace of spades" in hints[1].lower()
    assert "A card under cannot win" in hints[2]
    assert "Your side wins" in hints[3]
    player.finish_hand().press("i")
    player.wait(1)
    assert "judged on what you knew then" in player.said
