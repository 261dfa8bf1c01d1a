import pytest

from audiogame.cli import SHEEPHEAD
from audiogame.engine.cards import Suit, cards
from audiogame.engine.events import ThrownIn
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.house import House
from audiogame.games.sheephead.model import FULL_PACK, LeasterScored, Result
from tests.hands import doubling, played, prompt_of, random_hand, start
from tests.players import staged

ALL_DOUBLERS = ["black_queens", "red_queens", "redeal"]


def test_trump_and_fail_rank_as_the_rules_say():
    assert FULL_PACK.suits[Suit.TRUMP][::-1] == cards("QC QS QH QD JC JS JH JD AD TD KD 9D 8D 7D")
    assert FULL_PACK.suits[Suit.HEARTS][::-1] == cards("AH TH KH 9H 8H 7H")


@pytest.mark.parametrize(
    ("players", "points", "tricks", "picker", "partner", "opponent"),
    [
        (5, 61, 3, +4, +2, -2),
        (5, 60, 3, -8, -4, +4),
        (5, 120, 6, +24, None, -6),
        (4, 60, 3, -6, -2, +4),
        (6, 91, 3, +11, +5, -4),
        (3, 30, 3, -12, None, +6),
    ],
)
def test_the_scoring_examples(players, points, tricks, picker, partner, opponent):
    lost = {3: 10, 4: 7, 5: 6, 6: 5}[players] - tricks
    result = Result(scoring.multiplier(points, tricks, lost))
    score = scoring.settle_pick(House(players=players), 0, partner and 1, result, doublers=0)
    side = [picker, partner] if partner else [picker]
    assert list(score) == side + [opponent] * (players - len(side))


@pytest.mark.parametrize(
    ("points", "tricks", "multiplier"),
    [
        *[(120, 6, 3), (120, 5, 2), (91, 3, 2), (90, 3, 1), (61, 3, 1)],
        *[(60, 3, -2), (31, 3, -2), (30, 3, -3), (0, 1, -3), (22, 0, -4)],
    ],
)
def test_each_edge_of_the_multiplier(points, tricks, multiplier):
    assert scoring.multiplier(points, tricks, 6 - tricks) == multiplier


def test_the_partners_third_is_taken_after_doubling():
    assert scoring.settle_pick(House(players=4), 0, 1, Result.LOST, doublers=2) == (
        -22,
        -10,
        16,
        16,
    )


@pytest.mark.parametrize(
    ("points", "tricks", "winner"),
    [
        ((0, 30, 90), (0, 1, 9), 1),
        ((20, 20, 80), (2, 1, 7), 1),
        ((20, 20, 80), (1, 1, 8), None),
        ((0, 0, 120), (0, 0, 10), 2),
    ],
)
def test_who_wins_a_leaster(points, tricks, winner):
    assert scoring.leaster_winner(points, tricks) == winner


def test_a_leaster_pays_one_from_each_times_the_doublers():
    assert scoring.settle_leaster(5, 2, doublers=1) == (-2, -2, 8, -2, -2)
    assert scoring.settle_leaster(5, None, doublers=1) == (0,) * 5


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_points_total_120_and_scores_sum_to_zero(players):
    kinds = set()
    for seed in range(250):
        end = random_hand(SHEEPHEAD, seed, players=players, **doubling(ALL_DOUBLERS))[-1].ended
        buried = () if isinstance(end, LeasterScored) else end.buried
        assert sum(end.points) + FULL_PACK.points(buried) == 120
        assert sum(end.score) == 0
        kinds.add(type(end))
    assert len(kinds) == 2, "both picks and leasters must have come up"


def test_the_last_seat_deals_first_and_the_deal_moves_left():
    hands = [start(SHEEPHEAD, number=n) for n in (1, 2, 3)]
    assert [hand.views[0].terms.dealer for hand in hands] == [4, 0, 1]
    assert [hand.turn.seat for hand in hands] == [0, 1, 2]


def test_the_dealers_left_leads_whoever_picks():
    position = played(start(SHEEPHEAD), "pass, pass, pick")
    assert position.after(prompt_of(position).legal[:2]).turn.seat == 0


def test_under_the_redeal_rule_a_passed_hand_is_thrown_in():
    position = played(start(SHEEPHEAD, players=3, all_pass="redeal"), "pass, pass, pass")
    assert isinstance(position.ended, ThrownIn)


def finished(position):
    while position.turn:
        position = position.after(prompt_of(position).legal[:1])
    return position


def test_the_blind_goes_with_the_last_trick_of_a_leaster():
    game = staged(SHEEPHEAD, blind="AC AS")
    end = finished(played(start(game, players=3), "pass, pass, pass"))
    board = end.state.board
    last = board.taken[-1].winning.seat
    assert end.ended.points[last] == board.points[last] + 22


@pytest.mark.parametrize("bury", ["JD 7C", "7C 8C"])
def test_a_picker_who_holds_or_buries_the_jack_is_alone(bury):
    game = staged(SHEEPHEAD, "7C 8C", blind="JD")
    assert finished(played(start(game), f"pick, {bury}")).ended.partner is None


def test_at_three_players_the_jack_makes_no_partner():
    game = staged(SHEEPHEAD, "7C 8C", "JD")
    assert finished(played(start(game, players=3), "pick, 7C 8C")).ended.partner is None


@pytest.mark.parametrize(
    ("bury", "doublers", "after_redeal", "times"),
    [
        ("7C 8C", [], True, 1),
        ("7C 8C", ["black_queens"], False, 2),
        ("7C 8C", ALL_DOUBLERS, False, 4),
        ("7C 8C", ALL_DOUBLERS, True, 8),
        ("QC 8C", ["black_queens"], False, 1),
    ],
)
def test_doublers_multiply_and_count_after_the_bury(bury, doublers, after_redeal, times):
    game = staged(SHEEPHEAD, "QC 7C 8C", "QH QD", "JD", blind="QS")
    position = start(game, after_redeal=after_redeal, **doubling(doublers))
    end = finished(played(position, f"pick, {bury}")).ended
    assert end.score[4] == -2 * end.result.value * times
