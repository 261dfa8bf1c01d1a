"""The coach at Sheephead, in the positions where it once misled, and its outlooks."""

from itertools import permutations
from random import Random

import pytest

from audiogame.ai.search import Evaluation, Level, Outlook, best, for_the_coach, seed_of
from audiogame.cli import SHEEPHEAD
from audiogame.coach.advice import Advice
from audiogame.games.sheephead.search import evaluate
from audiogame.narration.scene import Style
from tests.coach.sheephead_staged import position_of
from tests.coach.sheephead_truth import SheepheadTruth
from tests.games.calls import WISCONSIN, calling_hand
from tests.hands import start


def advice_at(position, effort=0.3):
    view = position.views[position.turn.seat]
    found = for_the_coach(SHEEPHEAD.search, view, Random(seed_of(view)), effort) if effort else None
    return Advice(SHEEPHEAD.coach, SHEEPHEAD.narrator_of_one_hand(view, Style()), found)


def test_the_picker_is_never_a_friend_who_may_be_still_to_play():
    hands = "7H 9H 8S 9S KS 7C, QC QS 7D 8D 9D 8H, JD JH KC 9C 8C 7S, AH JS KD AC TC TS, TH"
    advice = advice_at(
        position_of(f"4 | | {hands} | AS KH | pass, pass, pass, pick, AS KH, AH, TH")
    )
    said = advice.in_full().speech
    assert "Otto is winning 21 points, but Cleo may be on your side, and still to play." in said
    assert "Ben" not in said


def test_a_pass_is_not_argued_against_by_the_chance_that_a_pick_wins():
    advice = advice_at(start(SHEEPHEAD, "s1"), effort=1)
    assert advice.hint().speech == (
        "Pass. To pick, you want 5 trump, or 4 with two queens. "
        "It is close: you have 2 queens, but only 3 trump."
    )
    assert "percent of the time, but a pass scores at least as well." in advice.in_full().speech
    losing = advice_at(start(SHEEPHEAD, "s61"), effort=1)
    assert "percent of the time, too seldom when a loss costs double." in losing.in_full().speech


def test_a_buried_trump_is_explained_by_its_points_before_the_call_that_any_trump_would_keep():
    position = start(SHEEPHEAD, "6", **SHEEPHEAD.houses["wisconsin"].rules).after(("pick",))
    advice = advice_at(position, effort=1)
    assert "That buries 8 points and empties your hearts" in advice.hint().speech
    assert "call the ace of spades, with no card under." in advice.in_full().speech


def test_the_coach_gives_the_true_cost_of_a_pick_that_expert_only_leans_to():
    position = start(SHEEPHEAD, "37", **SHEEPHEAD.houses["wisconsin"].rules)
    view = position.views[position.turn.seat]
    assert best(evaluate(view, Random(seed_of(view)))) == ("pick",)
    advice = advice_at(position, effort=1)
    assert advice.choice == ("pass",)
    assert "Picking is worse by about 0.2" in advice.why_not(("pick",)).speech


def test_a_fail_lead_by_the_picker_says_what_is_special_about_the_trump():
    hands = "QC JH TD KD KC 7C, QS QH 7D 8C 9C 7H, QD JC 8D AC 8H 7S, JS JD 9D TC KH 8S, AD"
    advice = advice_at(position_of(f"1 | | {hands} | 9H TS | pick, 9H TS"), effort=0)
    case = advice.weighing.case_against(("7C",), ("KD",))
    assert advice.explanation(case) == (
        "Usually you lead trump, but not here. "
        "You have just one sure trump, so keep it to regain the lead."
    )


def lead_hint(best):
    """An opponent's first lead, where the search finds every other card clearly worse."""
    hands = "QD 8D 8C TC 7H 9H, QC QS JH 7D 9C 7C, QH JC TD AC 8H 7S, JS JD 9D KC KH 8S, AD"
    view = position_of(f"1 | | {hands} | 9S TS | pass, pick, 9S TS").views[0]
    found = {(card,): Evaluation(0 if card == best else -1) for card in view.prompt.legal}
    return Advice(SHEEPHEAD.coach, SHEEPHEAD.narrator_of_one_hand(view, Style()), found).hint()


def test_a_reason_that_fits_a_third_card_too_gets_a_second_sentence():
    assert lead_hint("8C").speech == (
        "Lead the 8 of clubs. Your 10 of clubs could lose its points to the ace of clubs. "
        "Lead fail, since a trump lead could draw your friends' trump too."
    )


def test_an_aim_that_the_reason_does_not_follow_from_is_left_out():
    assert "You want" not in lead_hint("7H").speech
    assert "You want 60 points in all. A friend may win this trick" in lead_hint("TC").speech


def test_a_hint_by_rule_of_thumb_seldom_loses_its_aim_for_length():
    positions = (p for seed in range(12) for p in calling_hand(seed, 3 + seed % 4)[:-1])
    given = (advice_at(position, effort=0) for position in positions)
    aimed = [a for a in given if a.case.reasons and a.case.reasons[0].serves_plan]
    said = [a for a in aimed if (a.case.exception or a.weighing.plan.aim) in a.hint().speech]
    assert len(said) >= 0.95 * len(aimed) > 0


def test_a_thin_hand_in_the_first_seat_is_a_pass_with_or_without_the_search():
    position = start(SHEEPHEAD, "s61")
    assert advice_at(position, effort=0).choice == advice_at(position, effort=1).choice == ("pass",)


def test_every_costly_move_of_a_pick_is_explained_with_what_the_search_found():
    position, explained = start(SHEEPHEAD, "6", **WISCONSIN), []
    while turn := position.turn:
        view = position.views[turn.seat]
        choice = SHEEPHEAD.bots[Level.SHARP](view, Random(0))
        if turn.seat == 0 and not view.prompt.forced:
            advice = advice_at(position)
            costly = [move for move in advice.found if advice.cost(move) >= advice.coach.mistake]
            explained += [advice.weighing.case_against(advice.choice, move) for move in costly]
            choice = ("pick",) if turn.phase == "pick" else advice.choice
        position = position.after(choice)
    assert len(explained) > 5
    assert all(case.forecast for case in explained)


def test_the_plan_changes_only_a_few_times_in_a_hand():
    for seed in range(20):
        names = {}
        for position in calling_hand(seed, 3 + seed % 4)[:-1]:
            scene = SHEEPHEAD.narrator_of_one_hand(position.views[position.turn.seat], Style())
            plans = names.setdefault(position.turn.seat, [])
            if (name := SHEEPHEAD.coach.plan(scene).name) not in plans[-1:]:
                plans.append(name)
        assert all(len(set(plans)) == len(plans) <= 6 for plans in names.values())


@pytest.mark.parametrize(("wins", "is_gamble"), [(0.4, True), (0.7, False)])
def test_a_pick_that_usually_loses_is_a_gamble(wins, is_gamble):
    outlook = Outlook(600, 0, 0, 0, 0, {"win": wins})
    found = {("pick",): Evaluation(1, outlook=outlook), ("pass",): Evaluation(0, outlook=outlook)}
    view = start(SHEEPHEAD).views[0]
    assert SHEEPHEAD.coach.is_gamble(view, ("pick",), found) is is_gamble
    assert not SHEEPHEAD.coach.is_gamble(view, ("pass",), found)


def endings(position, card):
    """For a picker who ends the last trick but one: the result under each share of the rest."""
    t = SheepheadTruth(position, (card,))
    trick = [*t.trick, (0, card)]
    leader = t.winner(trick)[0]
    for theirs in permutations(t.unseen):
        held = (*t.kept, *theirs)
        last = [(s % t.players, held[s % t.players]) for s in range(leader, leader + t.players)]
        won = [k for k in (*t.tricks, trick, last) if t.winner(k)[0] in t.side()]
        points = t.worth(t.buried) + sum(t.worth(c for _, c in k) for k in won)
        is_possible = not any(t.shown_void(s, t.suit(c)) for s, c in last if s)
        if is_possible:
            yield result_of(points, len(won), len(t.tricks) + 2)


def result_of(points, won, tricks):
    if won in (0, tricks):
        return "EVERY_TRICK" if won else "NO_TRICK"
    return ("SCHNEIDERED", "LOST", "WON", "SCHNEIDER")[sum(points > n for n in (30, 60, 90))]


def is_an_endgame(position):
    view = position.views[position.turn.seat]
    is_last = len(view.board.trick.plays) == view.terms.players - 1
    is_known = view.seat == view.picker and view.picker_side and not view.went_under
    return is_last and is_known and len(view.hand) == len(view.prompt.legal) == 2


def test_the_foreseen_results_are_those_that_brute_force_finds_possible():
    hands = (calling_hand(seed, 3 + seed % 3)[:-1] for seed in range(150))
    endgames = [position for hand in hands for position in hand if is_an_endgame(position)]
    assert len(endgames) >= 5
    for position in endgames:
        for (card,), each in advice_at(position, effort=0.1).found.items():
            chances, possible = dict(each.outlook.chances), set(endings(position, card))
            win = chances.pop("win")
            assert {name for name, chance in chances.items() if chance} <= possible
            assert sum(chances.values()) == pytest.approx(1)
            assert win == pytest.approx(sum(map(chances.get, ("WON", "SCHNEIDER", "EVERY_TRICK"))))
