"""The coach at Spades: its figures, its plans, and hints that once were false."""

from itertools import groupby, permutations
from random import Random

import pytest

from audiogame.ai.search import Level, for_the_coach, seed_of
from audiogame.cli import SPADES
from audiogame.coach.advice import Advice
from audiogame.coach.contract import Comparison
from audiogame.games.spades.coach import ducking
from audiogame.games.spades.coach.ending import left_with_only_spades
from audiogame.games.spades.coach.pair import CardPair, SpadesCard
from audiogame.games.spades.coach.plans import sure_spade_tricks
from audiogame.narration.scene import Style
from tests.coach.spades_staged import reached
from tests.coach.spades_truth import SpadesTruth
from tests.games.spades_scenes import between, stacked, to_move
from tests.hands import random_hand, start

NIL = ("0",)
TO_TRICK_12 = (
    "2 2 6 2 TC 4C AC 2C 3H TH JH KH AH 3S 4H 2H QS JS 8S 6S AS 5D 5S 7S 6C KC 3C 8C 6D 2D TD QD "
    "8D AD 7D JD 5C 9D QC JC 5H 4D QH 7H 7C 3D KD 4S 9S"
)


def scene_of(view):
    return SPADES.narrator_of_one_hand(view, Style())


def advice_at(position, effort=0.2):
    view = to_move(position)
    found = for_the_coach(SPADES.search, view, Random(seed_of(view)), effort) if effort else None
    return Advice(SPADES.coach, scene_of(view), found)


@pytest.mark.parametrize("effort", [0, 0.2])
def test_no_bag_is_feared_from_a_trick_that_neither_card_can_win(effort):
    said = advice_at(reached(2, TO_TRICK_12, word="21"), effort).in_full().speech
    assert "would be a bag" not in said
    assert "take the trick" not in said
    assert "should score about the same" not in said


@pytest.mark.parametrize(
    "moves",
    [
        "3 1 5 1 AD 3D JD 2D 6H JH 3H 7H AH 4H 8H",
        "3 1 5 1 AD 3D JD 2D 6H JH 3H 7H AH 4H 8H 4S 3C JC KC 2C TH 9H",
    ],
)
def test_bags_are_no_reason_to_trump_while_the_contract_is_far_from_made(moves):
    advice = advice_at(reached(1, moves, word="marlin"))
    trumps = [(card,) for card in advice.narrator.view.hand if card[1] == "S"]
    for trump in trumps:
        reasons = advice.weighing.case_against(trump, ("9C",)).reasons
        assert not any("bags" in each.text or "anyway" in each.text for each in reasons)
    assert "safe" not in advice.hint().speech


def test_why_not_nil_gives_a_cost_that_the_player_would_meet():
    advice = advice_at(start(SPADES, "3"))
    failing = 1 - advice.found[NIL].outlook.chances["nil_made"]
    bid_and_nil = 10 * int(advice.choice[0]) + 100 * (2 * failing - 1)
    assert advice.cost(NIL) == pytest.approx(bid_and_nil, abs=25)
    assert "queen of spades is too high a trump" in advice.why_not(NIL).speech


@pytest.mark.parametrize("number", range(1, 9))
def test_a_bid_under_the_bag_warning_speaks_of_bags(number):
    advice = advice_at(reached(number, "", bags=8), effort=0.05)
    assert SPADES.coach.alarm(advice.narrator)
    assert "bags" in advice.hint().speech


def test_a_plan_changes_seldom_and_never_comes_back():
    sharp = SPADES.bots[Level.SHARP]
    for number in range(1, 16):
        made, _end = between((sharp, sharp), number)
        plans = [SPADES.coach.plan(scene_of(v)).name for v, _move in made if v.seat == 0]
        names = [name for name, _run in groupby(plans)]
        assert len(names) <= 6
        assert all(names.count(name) == 1 for name in names if name != "avoid_bags")


def test_a_doubtful_nil_is_a_gamble_and_a_safe_one_is_not():
    safe = advice_at(stacked("2S 2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 4H 5H"))
    doubtful = advice_at(stacked("KS 2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 4H 5H"))
    gambles = [SPADES.coach.is_gamble(a.narrator.view, NIL, a.found) for a in (safe, doubtful)]
    assert gambles == [False, True]


def ends(t):
    """The tricks of each seat, for every deal that fits the voids and every way to play it out."""
    sizes = [len(hand) for hand in t.hands[1:]]
    for order in permutations(t.unseen):
        hands = [t.kept, order[: sizes[0]], order[sizes[0] : -sizes[2]], order[-sizes[2] :]]
        if any(t.shown_void(seat, card[1]) for seat in (1, 2, 3) for card in hands[seat]):
            continue
        won, taker = list(t.won), t.winner([*t.trick, (0, t.card)])[0]
        won[taker] += 1
        seats = [(taker + n) % 4 for n in range(4)]
        won[t.winner([(seat, hands[seat][0]) for seat in seats])[0]] += 1
        yield won


def outcomes(t, won):
    lacking, bags = [], []
    for seats in (0, 2), (1, 3):
        bid, toward = sum(t.bids[s] for s in seats), sum(won[s] for s in seats if t.counts(s))
        lacking.append(bid - toward)
        bags.append(sum(won[s] for s in seats) - min(bid, toward))
    return {
        "made": lacking[0] <= 0,
        "they_are_set": lacking[1] > 0,
        "nil_made": not any(t.nil(seat) and won[seat] for seat in (0, 2)),
        "their_nil_broken": any(t.nil(seat) and won[seat] for seat in (1, 3)),
        "bag": bags[0] / 13,
        "their_bag": bags[1] / 13,
    }


@pytest.mark.parametrize("nil_tricks_help", [False, True])
def test_outlooks_agree_with_every_deal_played_out(nil_tricks_help):
    """From the last card of trick 12. The search weighs deals by the bids, so it lies between."""
    certain = 0
    for number in range(1, 21):
        position, rng = start(SPADES, "ends", number, nil_tricks_help=nil_tricks_help), Random(0)
        for n in range(4 + 47):
            move = NIL if n == number % 6 < 4 else SPADES.bots[Level.SHARP](to_move(position), rng)
            position = position.after(move)
        found = for_the_coach(SPADES.search, to_move(position), rng, 0.05)
        for move, evaluation in found.items():
            t = SpadesTruth(position, move)
            possible = [outcomes(t, won) for won in ends(t)]
            for name, chance in evaluation.outlook.chances.items():
                least, most = (end(each[name] for each in possible) for end in (min, max))
                assert least - 1e-9 <= chance <= most + 1e-9, (name, number)
                certain += least == most
    assert certain > 100


def test_no_card_is_feared_that_cannot_win_the_last_trick():
    moves = (
        "1 0 3 4 3D 6D 2D KD AC 8C KC 9C AH 4H 3H 2H TC JC 7C 7H 6H 4C JH 5H JD 4D 7D 8D KH TH 9H "
        "QD 8H 2S QC AD KS QS 7S JS 6C TD 5C QH 5S 6S 4S AS 9S 3S 8S"
    )
    said = advice_at(reached(12, moves, word="tundra")).hint().speech
    assert "Neither card can win this trick, or the last one" in said


def test_a_partner_is_not_expected_to_trump_a_top_card():
    said = advice_at(reached(17, "3 1 7 1 QD 3D 2D 7D KD 4D 3C 8D", word="tundra")).hint().speech
    assert "ace of diamonds" in said
    assert "by trumping" not in said


def test_no_card_is_saved_that_will_be_the_equal_of_the_one_played():
    moves = "6 1 2 2 AC 3C 2C 4C KH 6H 2H 3H 3D TD AD 4D QC TC 6C 7C 2D 5D 7D JD JH QH 5H 4H 9H"
    weighing = advice_at(reached(2, moves, word="heron")).weighing
    assert not any("save" in r.text for r in weighing.case_against(("7H",), ("TH",)).reasons)


@pytest.mark.parametrize(
    ("spades", "tricks"),
    [("AS 3S 2S", 1), ("KS QS 2S", 1), ("KS JS 2S", 0), ("AS QS JS", 2), ("QS JS TS", 1)],
)
def test_a_higher_spade_captures_only_one_of_yours(spades, tricks):
    position = stacked(f"{spades} 2C 3C 4C 2D 3D 4D 2H 3H 4H 5H")
    assert sure_spade_tricks(to_move(position)) == tricks


def test_a_trick_that_is_given_up_is_compared_with_the_card_that_would_win_it():
    scene = scene_of(to_move(reached(1, "3 1 5 1 AD 3D JD 2D 6H JH 3H 7H AH 4H 8H", word="marlin")))
    lowest_trump = min((c for c in scene.view.hand if c[1] == "S"), key=scene.view.pack.strength)
    assert SPADES.coach.rivals(scene, ("9C",)) == [(lowest_trump,)]


@pytest.mark.parametrize("effort", [0, 0.2])
def test_a_hint_keeps_to_the_conventions_that_the_coach_teaches(effort):
    hand = "AC KC 2C 2D 3D 7D 9D 4H 9H AH 9S JS AS"
    third = advice_at(stacked("3C", "QC", hand, moves="3 3 4 3 3C QC"), effort)
    assert third.choice == ("KC",)
    assert third.why_not(("AC",)).speech.endswith("Partners expect the lowest.")
    leading = advice_at(stacked(hand, moves="4 3 3 3"), effort)
    assert leading.weighing.sameness(("KC",), ("AC",)).endswith("Partners expect the highest.")


def test_staying_under_a_partner_is_no_reason_where_the_same_cards_beat_both():
    def said(led):
        position = stacked(led, "2D", "5D TD", "3D", moves=f"1 3 1 3 {led} 2D")
        view = to_move(position)
        return ducking.to_lose(CardPair(Comparison(scene_of(view), None, ("5D",), ("TD",), None)))

    assert "Stay under" in said("7D")
    assert "Stay under" not in said("9D")


def test_a_seat_that_is_counted_down_to_spades_has_no_other_card_after_the_trick():
    counted = 0
    for seed in range(60):
        hand = random_hand(SPADES, seed)
        for index, position in enumerate(hand[4:-5], 4):
            view, card = to_move(position), hand[index + 1].views[0].board.plays[-1].card
            seat = left_with_only_spades(SpadesCard(scene_of(view), card))
            if seat is not None:
                counted += 1
                after = hand[index + 4 - len(view.board.trick.plays)]
                assert {each[1] for each in after.views[seat].hand} == {"S"}
    assert counted > 20
