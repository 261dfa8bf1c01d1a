"""What OpenSpiel cannot judge: broken spades, failed nils, carried bags and the end of a match."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audiogame.cli import SPADES
from audiogame.engine.position import Position
from audiogame.engine.prompts import IllegalChoiceError
from audiogame.engine.standing import Mode, Standing
from audiogame.games.spades.model import Restriction, SpadesTerms
from audiogame.games.spades.scoring import result
from tests.games.spades_scenes import ONE_SUIT_EACH, stacked, to_move
from tests.hands import prompt_of, random_hand, start

HEARTS_AND_A_SPADE = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AS"


def test_the_dealers_left_bids_first_and_leads_first():
    for number in range(1, 6):
        position, order = start(SPADES, number=number), []
        for _move in range(5):
            order.append((position.turn.seat - position.terms.dealer) % 4)
            position = position.after(prompt_of(position).legal[:1])
        assert (order, position.terms.dealer) == ([1, 2, 3, 0, 1], (number + 2) % 4)


def test_partners_may_not_bid_more_than_13_together():
    position = stacked(moves="9 13")
    assert prompt_of(position).legal == ("0", "1", "2", "3", "4")
    assert prompt_of(position.after(("4",))).legal == ("0",)
    with pytest.raises(IllegalChoiceError):
        position.after(("5",))


def test_a_spade_may_be_led_only_once_one_has_been_played():
    hands = "2C 2S", HEARTS_AND_A_SPADE, "3C", "4C"
    assert prompt_of(stacked(*hands, moves="3 3 3 3")).refused["2S"].rule == Restriction.NOT_BROKEN
    hands = "2C", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KS AS", "3C", "4C"
    assert "KS" in prompt_of(stacked(*hands, moves="3 3 3 3 2C AS 3C 4C")).legal


def test_a_hand_of_nothing_but_spades_may_lead_one():
    position = Position.start(SPADES.rules, SpadesTerms(dealer=2), ONE_SUIT_EACH)
    for bid in "1111":
        position = position.after((bid,))
    assert len(prompt_of(position).legal) == 13


def test_in_random_hands_spades_are_led_just_when_the_rule_allows():
    allowed = 0
    for seed in range(30):
        for position in random_hand(SPADES, seed)[4:-1:4]:
            view = to_move(position)
            is_free = any(c[1] == "S" for c in view.board.cards) or {c[1] for c in view.hand} == {
                "S"
            }
            assert view.prompt.legal == tuple(c for c in view.hand if is_free or c[1] != "S")
            allowed += is_free
    assert 100 < allowed < 30 * 12


@pytest.mark.parametrize(
    ("bids", "tricks", "bags", "helps", "score", "carried"),
    [
        ((3, 4), (5, 2), 0, False, 70, 0),
        ((3, 4), (5, 4), 3, False, 72, 5),
        ((3, 4), (3, 3), 9, False, -70, 9),
        ((0, 4), (0, 5), 0, False, 141, 1),
        ((0, 4), (0, 3), 0, False, 60, 0),
        ((0, 4), (1, 4), 0, False, -59, 1),
        ((0, 4), (1, 3), 0, False, -139, 1),
        ((0, 4), (1, 3), 0, True, -60, 0),
        ((0, 4), (2, 1), 0, True, -140, 0),
        ((0, 0), (0, 2), 0, False, 2, 2),
        ((3, 4), (4, 4), 9, False, -29, 0),
        ((0, 4), (2, 1), 9, False, -238, 1),
        ((1, 1), (7, 6), 9, False, -169, 0),
    ],
)
def test_a_sides_score(bids, tricks, bags, helps, score, carried):
    assert result(bids, tricks, bags, helps)[-2:] == (score, carried)


pairs = st.tuples(st.integers(0, 13), st.integers(0, 13)).filter(lambda two: sum(two) <= 13)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(pairs, pairs), max_size=12), st.booleans())
def test_over_a_match_every_tenth_bag_costs_100_and_the_last_digit_is_the_bags(hands, helps):
    total = carried = every_bag = penalties = 0
    for bids, tricks in hands:
        side = result(bids, tricks, carried, helps)
        total, carried = total + side.score, side.carried
        every_bag, penalties = every_bag + side.bags, penalties + side.penalty
        assert (penalties, carried, total % 10) == (every_bag // 10 * 100, every_bag % 10, carried)


def test_bags_carry_to_the_next_hands_terms():
    position = Position.start(SPADES.rules, SpadesTerms(dealer=2, bags=(4, 3)), ONE_SUIT_EACH)
    for bid in "1111":
        position = position.after((bid,))
    while position.turn:
        position = position.after(prompt_of(position).legal[:1])
    assert (position.ended.points, position.ended.score) == ((0, 0, 0, 13), (-20, -69, -20, -69))
    assert SPADES.rules.terms(SPADES.house({}), 2, position.ended).bags == (4, 4)


@pytest.mark.parametrize(
    ("ours", "theirs", "winners"),
    [
        (499, -199, ()),
        (500, 499, (0, 2)),
        (510, 530, (1, 3)),
        (510, 510, ()),
        (-200, -150, (1, 3)),
        (-210, -260, (0, 2)),
        (-210, -210, ()),
    ],
)
def test_a_match_ends_at_the_target_or_the_floor_and_a_tie_plays_on(ours, theirs, winners):
    standing = Standing(Mode.MATCH, SPADES.goal, (ours, theirs) * 2, 5, SPADES.teams)
    assert standing.winners == winners
