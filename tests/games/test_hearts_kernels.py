"""The search has its own rules of Hearts and its own sampler. Both must agree with the engine."""

from collections import Counter
from itertools import combinations, islice, pairwise, product
from math import prod
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from numba import njit

from audiogame.ai.kernels.bitsets import singly
from audiogame.ai.kernels.dice import dice_from
from audiogame.cli import HEARTS
from audiogame.engine.cards import cards
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.hearts.model import JACK, PACK, QUEEN, Direction, HeartsTerms, House, Moon
from audiogame.games.hearts.search import bitboard, passing
from audiogame.games.hearts.search.bitboard import PLACE, bits
from audiogame.games.hearts.search.deals import sampler_for
from audiogame.games.hearts.search.evidence import gather
from audiogame.games.hearts.search.network import learned
from audiogame.games.hearts.search.rollouts import STYLE, chance_of, choose, roll_out
from audiogame.games.hearts.search.styles import NOVICE, SHOOTER, STYLES, share_of
from tests.games.scenes import hearts_scene
from tests.games.test_hearts_house_rules import moon
from tests.hands import prompt_of, random_choice

HOUSES = [
    House(jack_of_diamonds=jack, queen_breaks_hearts=breaks, first_trick_points=first, moon=how)
    for how, first, breaks, jack in product(Moon, *[(False, True)] * 3)
]
"""Every mix of the rules that the kernels restate. Classic is first, and omnibus second."""


def some_house(seed):
    return HOUSES[(seed * 5 + seed // 2) % len(HOUSES)]


def random_play(seed, direction=None, house=HOUSES[0]):
    """Every position of a hand from the first lead on. Odd seeds heap the points in one hand."""
    rng, deck = Random(seed), list(PACK.cards)
    rng.shuffle(deck)
    if seed % 2:
        deck.sort(key=lambda card: card not in PACK.values and rng.random() > 0.03)
    deal = Deal(tuple(tuple(deck[seat * 13 : seat * 13 + 13]) for seat in range(4)))
    terms = HeartsTerms(house=house, direction=direction or list(Direction)[seed // 2 % 4])
    positions = [Position.start(HEARTS.rules, terms, deal)]
    while positions[-1].turn:
        positions.append(positions[-1].after(random_choice(positions[-1], rng)))
    return positions[-53:]


def named(hand):
    return tuple(card for card in PACK.cards if hand >> PLACE[card] & 1)


def on_turn(position):
    return position.views[position.turn.seat]


@njit
def compiled_turn(table, hand, card):
    return bitboard.legal(table, hand), bitboard.after(table, card)


def test_legal_moves_and_scores_agree_with_the_rules_of_every_house():
    for seed in range(128):
        house = HOUSES[seed // 2 % len(HOUSES)]
        *positions, last = random_play(seed, house=house)
        table = bitboard.opening(positions[0].turn.seat, bitboard.house_bits(house))
        for position, (seat, card) in zip(positions, last.state.board.plays, strict=True):
            assert (table.seat, bitboard.settled(table)) == (seat, on_turn(position).all_taken)
            legal, table = compiled_turn(table, bits(position.state.hands[seat]), PLACE[card])
            assert named(legal) == prompt_of(position).legal
        assert bitboard.settled(table)
        assert tuple(bitboard.score(table, seat) for seat in range(4)) == last.ended.score


@pytest.mark.parametrize("jack_to_shooter", [False, True])
def test_a_moon_scores_as_it_does_in_every_house(jack_to_shooter):
    for house in HOUSES:
        last = moon(jack_to_shooter, **HEARTS.rules_of(house) | {"passing": "none"})
        table = bitboard.opening(0, bitboard.house_bits(house))
        for _seat, card in last.state.board.plays:
            _legal, table = compiled_turn(table, 0, PLACE[card])
        assert last.ended.shooter == 0
        assert tuple(bitboard.score(table, seat) for seat in range(4)) == last.ended.score


def test_cards_count_as_one_move_exactly_when_no_live_card_lies_between_them():
    merged = 0
    for seed in range(20):
        for position in random_play(seed, house=some_house(seed))[:-1]:
            view = on_turn(position)
            apart = {QUEEN, JACK} if view.house.jack_of_diamonds else {QUEEN}
            top = (view.board.trick.winning.card,) if view.board.trick.plays else ()
            live = [card for card in PACK.cards if card in (*view.hand, *view.outstanding, *top)]
            twins = {
                high
                for low, high in pairwise(live)
                if {low, high} <= set(view.prompt.legal) - apart and low[1] == high[1]
            }
            unlike = bitboard.distinct(gather(view).table, bits(view.prompt.legal))
            assert set(named(unlike)) == set(view.prompt.legal) - twins
            merged += len(twins)
    assert merged


def test_a_rollout_scores_as_the_engine_does_when_each_player_sees_only_its_own_view():
    for seed in range(8):
        position = random_play(seed, house=some_house(seed))[0]
        styles = [STYLES[(seed + n) % 3] for n in range(4)]
        opening = bitboard.opening(0, bitboard.house_bits(some_house(seed)))
        deals = np.array([[*map(bits, position.state.hands), *styles, seed]])
        while position.turn:
            view = on_turn(position)
            card = choose(learned(), gather(view).table, bits(view.hand), styles[view.seat], seed)
            position = position.after(named(1 << card))
        for seat in (seat for seat in range(4) if styles[seat] != NOVICE):
            [scores] = roll_out(opening, seat, deals, styles[seat] == SHOOTER)
            assert tuple(scores) == position.ended.score


@pytest.mark.parametrize("seed", range(8))
def test_every_sample_is_a_deal_that_could_have_led_here(seed):
    for position in random_play(seed, house=some_house(seed))[seed % 5 : -1 : 5]:
        view = on_turn(position)
        for deal in sampler_for(view, gather(view), Random(seed)).deals(40)[::13]:
            hands = tuple(named(int(hand)) for hand in deal[:4])
            assert sorted(sum(hands, ())) == sorted(PACK.cards)
            assert {len(hand) for hand in hands} == {13}
            assert set(view.passed) <= set(hands[view.passes_to])
            replay = Position.start(
                HEARTS.rules, HeartsTerms(house=view.house, direction=Direction.NONE), Deal(hands)
            )
            for seat, card in view.board.plays:
                assert replay.turn.seat == seat
                replay = replay.after((card,))
            assert on_turn(replay).hand == view.hand


def test_the_true_deal_is_never_ruled_out():
    for seed in range(16):
        for position in random_play(seed, house=some_house(seed))[:-1:3]:
            evidence = gather(on_turn(position))
            for seat, hand in enumerate(position.state.hands):
                assert bits(hand) & ~(evidence.known[seat] | evidence.possible[seat]) == 0


@njit
def chance_of_card(weights, table, hand, style, card):
    return chance_of(weights, table, hand, style, card)


def deals_that_fit(view):
    """Each as the four hands after the pass."""
    evidence, deals = gather(view), [([], bits(view.outstanding))]
    for known, possible in zip(evidence.known, evidence.possible, strict=True):
        deals = [
            ([*hands, known | extra], left & ~known & ~extra)
            for hands, left in deals
            for extra in map(sum, combinations(singly(left & possible), 13 - known.bit_count()))
        ]
    return [tuple(hands) for hands, _left in deals]


def fits_by_style(view, seat, hand):
    own = [(table, card) for table, card in gather(view).history if table.seat == seat]
    return [
        share_of(style, hand)
        * prod(chance_of_card(learned(), t, hand & ~t.gone, style, card) for t, card in own)
        for style in STYLES
    ]


@pytest.mark.parametrize("queen_unseen", [False, True])
def test_the_walk_visits_each_deal_and_style_as_often_as_it_explains_the_play(queen_unseen):
    views = (on_turn(random_play(seed, Direction.NONE)[45]) for seed in range(0, 400, 2))
    views = (v for v in views if (QUEEN in v.outstanding) == queen_unseen)
    for view in islice((v for v in views if len(deals_that_fit(v)) > 10), 2):
        fits, novices = {}, {}
        for hands in deals_that_fit(view):
            by_seat = [fits_by_style(view, seat, hands[seat]) for seat in view.others]
            fits[hands] = prod(map(sum, by_seat))
            novices[hands] = by_seat[0][NOVICE] / sum(by_seat[0])
        deals, total = sampler_for(view, gather(view), Random(0)).deals(20000), sum(fits.values())
        visits = Counter(map(tuple, deals[:, :4].tolist()))
        assert sum(abs(visits[deal] / 20000 - fit / total) for deal, fit in fits.items()) < 0.08
        expected = sum(novices[deal] * fit / total for deal, fit in fits.items())
        as_novice = deals[:, STYLE + view.others[0]] == NOVICE
        assert as_novice.mean() == pytest.approx(expected, abs=0.03)
    assert fits


def test_seats_that_play_low_under_the_ace_of_spades_are_unlikely_to_hold_the_queen():
    view = hearts_scene("3C 4C 5C 2D 7D 8D 2H 3H 4H 2S 3S 4S", "2C AC KC QC / AS 5S 6S")
    deals = sampler_for(view, gather(view), Random(0)).deals(2000)
    holders = (deals[:, :4] >> PLACE[cards("QS")[0]] & 1).mean(axis=0)
    assert holders[2] + holders[3] < 0.3


@njit
def draw_passes(dice, habits, style, hand, gifts):
    for n in range(len(gifts)):
        gifts[n] = passing.habitual_pass(dice, habits, style, hand)


@pytest.mark.parametrize("jack_counts", [False, True])
@pytest.mark.parametrize("style", STYLES)
def test_passes_are_drawn_with_the_chances_that_explain_them(style, jack_counts):
    hand = bits(cards("2C 5C AC 3D 7D JD 4H 8H KH 2S 3S 6S QS"))
    habits = passing.habits(jack_counts)
    gifts = map(sum, combinations(singly(hand), 3))
    chances = {gift: passing.chance_of_pass(habits, style, hand ^ gift, gift) for gift in gifts}
    assert sum(chances.values()) == pytest.approx(1)
    drawn, odd = np.zeros(100000, np.int64), passing.ODDITY[style]
    draw_passes(dice_from(Random(0)), habits, style, hand, drawn)
    times = Counter(drawn.tolist())
    assert set(times) <= set(chances)
    shares = {gift: odd / 286 + (1 - odd) * times[gift] / len(drawn) for gift in chances}
    assert shares == pytest.approx(chances, abs=0.005)


def test_a_seat_that_did_not_pass_the_queen_is_unlikely_to_hold_her():
    def queen_across(view):
        deals = sampler_for(view, gather(view), Random(0)).deals(4000)
        return (deals[:, (view.seat + 2) % 4] >> PLACE[QUEEN] & 1).mean()

    no_pass = hearts_scene("3C 4C 5C 7C 2D 7D 8D JD 2H 3H 4H AH KS", "2C")
    across = HeartsTerms(direction=Direction.ACROSS)
    passed = replace(no_pass, terms=across, passed=cards("AC KC QC"))
    small_cards, the_king = (replace(passed, received=cards(c)) for c in ("7C 8D JD", "JD AH KS"))
    # Whoever keeps the queen keeps the king to guard her.
    assert queen_across(the_king) < queen_across(small_cards) < 0.2 < queen_across(no_pass)
