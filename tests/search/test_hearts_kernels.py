"""The search has its own rules of Hearts and its own sampler. Both must agree with the engine."""

from collections import Counter
from itertools import combinations
from math import prod
from random import Random

import numpy as np
import pytest

from audiogame.bots.kernels import kernel
from audiogame.cli import HEARTS
from audiogame.engine.cards import cards
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.hearts.model import PACK, Direction
from audiogame.games.hearts.search import bitboard, passing
from audiogame.games.hearts.search.bitboard import NO_CARD, PLACE, bits, singly
from audiogame.games.hearts.search.deals import Walk
from audiogame.games.hearts.search.evidence import gather
from audiogame.games.hearts.search.player import DUCK, GUARD, consider
from audiogame.games.hearts.search.race import race
from audiogame.games.hearts.search.rollouts import CUNNING, SHOOTERS, roll_out
from tests.bots.scenes import hearts_scene
from tests.hands import prompt_of, random_choice


def random_play(seed, direction=None):
    """Every position of a hand from the first lead on. Odd seeds heap the points in one hand."""
    luck, deck = Random(seed), list(PACK.cards)
    luck.shuffle(deck)
    if seed % 2:
        deck.sort(key=lambda card: card not in PACK.values and luck.random() > 0.03)
    deal = Deal(tuple(tuple(deck[seat * 13 : seat * 13 + 13]) for seat in range(4)))
    positions = [Position.start(HEARTS.rules, direction or list(Direction)[seed // 2 % 4], deal)]
    while positions[-1].turn:
        positions.append(positions[-1].after(random_choice(positions[-1], luck)))
    return positions[-53:]


def named(hand):
    return tuple(card for card in PACK.cards if hand >> PLACE[card] & 1)


def advantages(score):
    return [(sum(score) - own) / 3 - own for own in score]


def on_turn(position):
    return position.views[position.turn.seat]


@kernel
def compiled_turn(table, hand, card):
    return bitboard.legal(table, hand), bitboard.after(table, card)


def test_legal_moves_and_scores_agree_with_the_rules():
    moons = 0
    for seed in range(60):
        *positions, last = random_play(seed)
        table = bitboard.opening(positions[0].turn.seat)
        for position, (seat, card) in zip(positions, last.state.board.plays, strict=True):
            assert table.seat == seat
            legal, table = compiled_turn(table, bits(position.state.hands[seat]), PLACE[card])
            assert named(legal) == prompt_of(position).legal
        assert bitboard.settled(table)
        ours = [bitboard.advantage(table, seat) for seat in range(4)]
        assert ours == pytest.approx(advantages(last.ended.score))
        moons += last.ended.shooter is not None
    assert moons


def test_a_rollout_scores_as_the_engine_does_when_each_player_sees_only_its_own_view():
    for seed in range(0, 16, 2):
        position = random_play(seed)[0]
        deals = np.array([[*map(bits, position.state.hands), 0]] * CUNNING)
        while position.turn:
            view = on_turn(position)
            card, _ = consider(gather(view).table, bits(view.hand), DUCK, NO_CARD)
            position = position.after(named(1 << card))
        # A seat that takes no point is never tempted by the moon, and the last row has no cunning.
        for seat in (seat for seat in range(4) if not position.ended.points[seat]):
            outcome = roll_out(bitboard.opening(0), seat, deals, shoots=False)[-1]
            assert outcome == pytest.approx(advantages(position.ended.score)[seat])


@pytest.mark.parametrize("seed", range(8))
def test_every_sample_is_a_deal_that_could_have_led_here(seed):
    for position in random_play(seed)[seed % 5 : -1 : 5]:
        view = on_turn(position)
        for deal in Walk(view, Random(seed)).deals(40)[::13]:
            hands = tuple(named(int(hand)) for hand in deal[:4])
            assert sorted(sum(hands, ())) == sorted(PACK.cards)
            assert {len(hand) for hand in hands} == {13}
            assert set(view.passed) <= set(hands[view.passes_to])
            replay = Position.start(HEARTS.rules, Direction.NONE, Deal(hands))
            for seat, card in view.board.plays:
                assert replay.turn.seat == seat
                replay = replay.after((card,))
            assert on_turn(replay).hand == view.hand


def test_the_true_deal_is_never_ruled_out():
    for seed in range(16):
        for position in random_play(seed)[:-1:3]:
            evidence = gather(on_turn(position))
            for seat, hand in enumerate(position.state.hands):
                assert bits(hand) & ~(evidence.known[seat] | evidence.possible[seat]) == 0


def test_the_walk_visits_each_deal_as_often_as_it_explains_the_play():
    checked = 0
    for seed in range(0, 24, 2):
        view = on_turn(random_play(seed, Direction.NONE)[44])
        if view.collector is not None:
            continue
        evidence, (first, second, third) = gather(view), view.others
        unseen, fits = bits(view.outstanding), {}
        for one in map(sum, combinations(singly(unseen & evidence.possible[first]), 2)):
            for two in map(sum, combinations(singly(unseen & evidence.possible[second] & ~one), 2)):
                extra = {first: one, second: two, third: unseen ^ one ^ two, view.seat: 0}
                if extra[third] & ~evidence.possible[third] == 0:
                    hands = tuple(evidence.known[seat] | extra[seat] for seat in range(4))
                    fits[hands] = prod(
                        consider(table, hands[table.seat] & ~table.gone, DUCK, card)[1]
                        for table, card in evidence.history
                    )
        visits = Counter(map(tuple, Walk(view, Random(0)).deals(10000)[:, :4].tolist()))
        total = sum(fits.values())
        assert sum(abs(visits[deal] / 10000 - fit / total) for deal, fit in fits.items()) < 0.15
        checked += len(fits) > 10
        if checked == 2:
            break
    assert checked == 2


def test_seats_that_play_low_under_the_ace_of_spades_are_unlikely_to_hold_the_queen():
    view = hearts_scene("3C 4C 5C 2D 7D 8D 2H 3H 4H 2S 3S 4S", "2C AC KC QC / AS 5S 6S")
    deals = Walk(view, Random(0)).deals(2000)
    holders = (deals[:, :4] >> PLACE[cards("QS")[0]] & 1).mean(axis=0)
    assert holders[2] + holders[3] < 0.3
    assert not deals[:, SHOOTERS].any()


def test_the_chances_of_all_passes_add_up_to_one():
    hand = bits(cards("2C 5C AC 3D 7D 9D 4H 8H KH 2S 3S 6S QS"))
    gifts = map(sum, combinations(singly(hand), 3))
    chances = [passing.chance_of_pass(passing.habits(), hand ^ gift, gift) for gift in gifts]
    assert sum(chances) == pytest.approx(1)


def test_a_race_finds_the_best_and_spends_little_on_the_worst():
    noise, runs = np.random.default_rng(0), Counter()

    def run(mean, deals):
        runs[mean] += len(deals)
        return mean + noise.normal(0, 3, len(deals))

    results = race([-5.0, 0.0, 0.5], np.zeros, run, budget=10000)
    assert max(results, key=results.get) == 0.5
    assert results == pytest.approx({mean: mean for mean in results}, abs=1)
    assert runs[-5.0] < runs[0.5] == max(runs.values())
    assert sum(runs.values()) <= 10000


def test_on_guard_against_a_moon_a_seat_keeps_the_ace_that_ducking_would_shed():
    table = bitboard.opening(0)
    for card in cards("2C 3C 4C AC KC 5C 2H 6C QC 7C"):
        table = bitboard.after(table, PLACE[card])
    assert (table.collector, table.seat) == (3, 1)
    hand = bits(cards("AD KD QD 2D 3D 4D 5D AS 2S 3S 4S"))
    shed, kept = (named(1 << consider(table, hand, plan, NO_CARD)[0]) for plan in (DUCK, GUARD))
    assert shed[0][0] in "AKQ"
    assert kept[0][0] in "2345"
