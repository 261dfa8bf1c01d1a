"""The coach at Hearts: its plans, its answer to a moon warning, and its outlooks."""

from itertools import groupby, islice, permutations
from random import Random

import pytest

from audiogame.ai.search import Level, for_the_coach, seed_of
from audiogame.cli import HEARTS
from audiogame.coach.advice import Advice
from audiogame.engine.deals import DealKey
from audiogame.narration.scene import Style
from tests.coach.hearts_truth import HeartsTruth
from tests.coach.test_reasons import is_a_choice, listener_for, positions
from tests.hands import random_hand, start


def scene_at(position):
    view = position.views[position.turn.seat]
    return HEARTS.narrator_of_one_hand(view, Style())


def advice_at(position, effort=0.05):
    scene = scene_at(position)
    found = effort and for_the_coach(HEARTS.search, scene.view, Random(seed_of(scene.view)), effort)
    return Advice(HEARTS.coach, scene, found or None)


def test_the_hint_in_the_seventh_trick_of_wrens_second_hand_answers_the_warning():
    position, key = start(HEARTS, "wren", 2), DealKey("hearts", "wren", 2)
    yours = [("5C", "8C", "QS"), *zip(["AC", "4S", "4C", "TH", "7H", "9D"])]
    while yours or position.turn.seat:
        view = position.views[position.turn.seat]
        steady = HEARTS.bots[Level.STEADY](view, Random(key.seed(view.prompt.number)))
        position = position.after(steady if position.turn.seat else yours.pop(0))
    advice = advice_at(position, effort=1.0)
    assert HEARTS.coach.alarm(advice.narrator).startswith("Moon warning: Otto has all 15 points")
    assert "moon" in advice.hint().speech


@pytest.mark.parametrize("effort", [0, 0.02], ids=["by rule of thumb", "searched"])
def test_after_a_moon_warning_the_plan_and_every_hint_deal_with_it(effort):
    choices = filter(is_a_choice, positions(HEARTS, "warned"))
    warned = islice((each for each in choices if HEARTS.coach.alarm(scene_at(each))), 16)
    given = [advice_at(position, effort) for position in warned]
    assert all("moon" in advice.weighing.plan.aim for advice in given)
    hints = [advice.hint().speech for advice in given]
    assert any("does not matter" in hint for hint in hints)
    assert [hint for hint in hints if "moon" not in hint] == []


def test_cards_that_are_alike_for_different_reasons_get_a_reason_that_covers_them_all():
    late = (each for each in positions(HEARTS, "late") if is_a_choice(each))
    mixed = 0
    for position in islice((each for each in late if len(scene_at(each).view.hand) == 3), 60):
        advice = advice_at(position)
        move, *others = advice.weighing.natural
        whys = {advice.weighing.sameness(move, other) for other in others}
        if len(whys) > 1 and all(whys):
            mixed += 1
            truth = HeartsTruth(
                position, advice.choice, advice.case.rival, advice.found, HEARTS.coach.slight
            )
            listener_for(HEARTS).check(truth, advice.hint().speech)
    assert mixed


def test_no_aim_is_said_with_a_move_that_passes_up_the_chance_to_reach_it():
    passed_up = set()
    for position in islice(filter(is_a_choice, positions(HEARTS, "aims")), 700):
        weighing = advice_at(position, effort=0).weighing
        t = HeartsTruth(position)
        if not t.trick:
            continue
        cards = [t.with_card(card) for card in t.legal]
        chances = {
            "stop_moon": [each.card for each in cards if each.is_known_to_stop_moon],
            "drop_queen": [each.card for each in cards if each.card == "QS" and each.ducks],
            "lose_catchers": t.catchers(each.card for each in cards if each.is_discard),
        }
        if wanted := chances.get(weighing.plan.name):
            for move, rival in permutations(t.legal, 2):
                if move not in wanted:
                    passed_up.add(weighing.plan.name)
                    reasons = weighing.case_against((move,), (rival,)).reasons
                    assert not any(reason.serves_plan for reason in reasons)
    assert passed_up == set(chances)


def test_a_pass_is_explained_within_thirty_words():
    for number in range(12):
        position = start(HEARTS, f"long {number}", 1, jack_of_diamonds=number % 2 == 0)
        advice = advice_at(position, effort=0.02 * (number % 3 > 0))
        for rival in (), *advice.weighing.natural[1:20]:
            assert len(advice.hint(rival).speech.split()) <= 30


def test_a_plan_changes_only_a_few_times_in_a_hand():
    counts = []
    for seed in range(20):
        turns = [each for each in random_hand(HEARTS, seed) if each.turn and not each.turn.seat]
        counts.append(len(list(groupby(HEARTS.coach.plan(scene_at(each)).name for each in turns))))
    assert max(counts) <= 6
    assert 2 < sum(counts) / len(counts) < 4.5


def test_with_no_search_the_hint_follows_the_lessons_rule():
    ruled = 0
    for position in islice(filter(is_a_choice, positions(HEARTS, "thumb")), 200):
        advice = advice_at(position, effort=0)
        if rule := HEARTS.coach.lesson_rule(advice.narrator):
            assert advice.choice in rule.moves
            ruled += 1
    assert ruled > 30


def endings(t, hands, trick, taken=()):
    """Every way to play the hands out, each as its tricks."""
    if len(trick) == 4:
        leader, taken = t.winner(trick)[0], (*taken, trick)
        if not hands[leader]:
            yield taken
        seat, trick = leader, []
    else:
        seat = (trick[-1][0] + 1) % 4
    for card in (trick and t.of(hands[seat], trick[0][1][1])) or hands[seat]:
        rest = [[each for each in hand if each != card] for hand in hands]
        yield from endings(t, rest, [*trick, (seat, card)], taken)


def outcomes(t):
    """What you take in each ending of each deal that you cannot rule out."""
    places = [seat for seat in (1, 2, 3) for _card in t.hands[seat]]
    for seats in set(permutations(places)):
        dealt = list(zip(seats, t.unseen, strict=True))
        if all(t.may_hold(*each) for each in dealt):
            hands = [t.kept, *([card for s, card in dealt if s == seat] for seat in (1, 2, 3))]
            for tricks in endings(t, hands, [*t.trick, (0, t.card)]):
                now, later = ([c for _, c in k if t.winner(k)[0] == 0] for k in tricks)
                yield {
                    "trick": bool(now),
                    "now": t.worth(now) - 10 * (t.jack_counts and "JD" in now),
                    "later": t.worth(later) - 10 * (t.jack_counts and "JD" in later),
                    "QS": "QS" in now + later,
                    "JD": t.jack_counts and "JD" in now + later,
                }


def test_an_outlook_of_the_last_two_tricks_agrees_with_playing_every_deal_out():
    exact = set()
    for seed in range(24):
        for position in random_hand(HEARTS, seed, jack_of_diamonds=seed % 2 == 0)[-9:-5]:
            view = position.views[position.turn.seat]
            if view.prompt.forced or view.all_taken or view.collector == view.seat:
                continue
            for move, each in for_the_coach(HEARTS.search, view, Random(0), 0.02).items():
                ends, seen = list(outcomes(HeartsTruth(position, move))), each.outlook
                foreseen = {"trick": seen.trick, "now": seen.now, "later": seen.later}
                for name, figure in (foreseen | seen.chances).items():
                    if possible := {end[name] for end in ends if name in end}:
                        assert min(possible) - 1e-9 <= figure <= max(possible) + 1e-9, (name, seed)
                        if len(possible) == 1 and figure:
                            exact.add(name)
    assert exact == {"trick", "now", "later", "QS", "JD"}
