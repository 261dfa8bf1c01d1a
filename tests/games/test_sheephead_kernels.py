"""The search keeps its own copy of the rules. Here it is held to the original."""

import runpy
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from audiogame.ai.kernels import dice_from, kernel, records
from audiogame.engine.cards import Suit, cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.engine.prompts import PLAY
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.games.sheephead.model import HAND_SIZES, JACK, PICK, Doubler, Result, Role
from audiogame.games.sheephead.search.bitboard import (
    CARDS,
    bits,
    first_pair,
    history_of,
    legal_cards,
    next_pair,
)
from audiogame.games.sheephead.search.picking import best_bury, pick_merit
from audiogame.games.sheephead.search.playing import Beliefs, choose_card
from audiogame.games.sheephead.search.rollouts import Rollouts
from audiogame.games.sheephead.search.sampling import Sampler
from tests.games.scenes import sheephead_scene
from tests.hands import doubling, random_hand, start

every_size = pytest.mark.parametrize("players", HAND_SIZES)


def turns(positions):
    return [(p, p.views[p.turn.seat]) for p in positions if p.turn]


def true_deal(position):
    state = position.state
    hands = [list(hand) for hand in state.hands]
    for seat, card in state.board.plays:
        hands[seat].append(card)
    face_down = state.blind if state.picker is None else state.buried
    return np.array([bits(held) for held in (*hands, face_down)])


def rollout(position, choice, seat):
    """The seat's score if the choice is made, and imagined players finish the true deal."""
    view = position.views[position.turn.seat]
    rollouts = Rollouts(history_of(view)[-1], seat, view.prompt.phase)
    return round(rollouts.scores(choice, true_deal(position)[None]).item())


@every_size
def test_legal_cards_agree_with_the_rules(players):
    for seed in range(12):
        positions = random_hand(SHEEPHEAD, seed, players=players)
        history = history_of(positions[-1].views[0])
        for _, view in turns(positions):
            if view.prompt.phase == PLAY:
                table = history[len(view.board.plays)]
                assert table.turn == view.seat
                assert legal_cards(table, bits(view.hand)) == bits(view.prompt.legal)


@every_size
def test_scores_agree_with_the_rules(players):
    results, doublers = set(), set()
    for seed in range(80):
        house = {**doubling(list(Doubler)[: seed % 4]), "after_redeal": seed % 8 > 3}
        *_, last, end = random_hand(SHEEPHEAD, seed, players=players, **house)
        choice = end.moves[-1][1]
        assert tuple(rollout(last, choice, seat) for seat in range(players)) == end.ended.score
        results.add(getattr(end.ended, "result", "leaster"))
        doublers |= {doubler for doubler, _ in end.ended.doublers}
    assert results >= {"leaster", Result.WON, Result.LOST, Result.SCHNEIDERED}
    assert doublers == set(Doubler)


@every_size
@pytest.mark.parametrize("all_pass", ["leaster", "redeal"])
def test_a_rollout_ends_as_the_rules_would_end_its_moves(players, all_pass):
    for number in range(1, 16):
        first = position = start(SHEEPHEAD, number=number, players=players, all_pass=all_pass)
        while position.turn:
            position = position.after(imagined_move(position))
        seat, choice = first.turn.seat, position.moves[0][1]
        assert rollout(first, choice, seat) == getattr(position.ended, "score", [0] * players)[seat]


@every_size
def test_every_sample_fits_what_the_seat_knows(players):
    for seed in range(8):
        for position, view in turns(random_hand(SHEEPHEAD, seed, players=players)):
            deals = Sampler(view, history_of(view), dice_from(Random(seed))).deals(20)
            truth = true_deal(position)
            assert (deals.sum(axis=1) == bits(view.pack.cards)).all()
            assert (np.bitwise_or.reduce(deals, axis=1) == bits(view.pack.cards)).all()
            assert (np.bitwise_count(deals) == np.bitwise_count(truth)).all()
            assert (deals[:, view.seat] == truth[view.seat]).all()
            if view.seat == view.picker:
                assert (deals[:, -1] == bits(view.buried)).all()
            for seat, card in view.board.plays:
                assert (deals[:, seat] & bits([card])).all()
            for seat in view.others:
                for suit in view.board.voids(seat):
                    assert not (
                        deals[:, seat] & bits(view.pack.of_suit(view.outstanding, suit))
                    ).any()


def sampled(view, count=2000):
    return Sampler(view, history_of(view), dice_from(Random(0))).deals(count)


def test_the_picker_is_dealt_more_trump_than_those_who_passed():
    view = replace(sheephead_scene("7C 8C 7H 8H 7S 8D", picker=3), declined=(0, 1, 2))
    trump = np.bitwise_count(sampled(view) & bits(view.pack.suits[Suit.TRUMP])).mean(axis=0)
    passed, _, picker, never_asked, buried = trump[1:]
    assert buried < passed < never_asked < picker


def test_whoever_leads_trump_for_the_picker_is_dealt_the_jack():
    def leader_has_the_jack(led):
        view = sheephead_scene("7C 8C 7H 8H 7S 8D", led, picker=3)
        return (sampled(view)[:, 0] & bits([JACK]) > 0).mean()

    assert leader_has_the_jack("9S") < 0.2 < 0.6 < leader_has_the_jack("9D")


@pytest.mark.parametrize("players", [4, 5, 6])
def test_an_imagined_player_does_not_know_where_the_jack_is(players):
    compared = 0
    for seed in range(6):
        positions = random_hand(SHEEPHEAD, seed, players=players)
        for position, view in turns(positions):
            if view.prompt.phase == PLAY and view.role in (Role.PICKER, Role.OPPONENT):
                for twin in with_the_jack_moved(positions[0], position, view):
                    assert imagined_card(twin) == imagined_card(position)
                    compared += 1
    assert compared > 10


def with_the_jack_moved(first, position, view):
    """The same hand so far, had the jack been dealt to another seat in exchange for a trump."""
    state, holder = position.state, first.state.holder(JACK)
    if holder in (None, view.picker) or JACK not in view.outstanding:
        return
    for seat in set(view.others) - {holder, view.picker}:
        for trump in view.pack.of_suit(state.hands[seat], Suit.TRUMP)[:1]:
            hands = list(first.state.hands)
            hands[holder] = (*without(hands[holder], [JACK]), trump)
            hands[seat] = (*without(hands[seat], [trump]), JACK)
            twin = Position.start(first.rules, view.terms, Deal(tuple(hands), state.blind))
            for _, choice in position.moves:
                twin = twin.after(choice)
            yield twin


def imagined_card(position):
    seat, deal = position.turn.seat, true_deal(position)
    table = history_of(position.views[0])[-1]
    buried = deal[-1] if seat == table.picker else 0
    return CARDS[choose_card(records(Beliefs, 1)[0], table, deal[seat] & table.unplayed, buried)]


def imagined_move(position):
    view = position.views[position.turn.seat]
    if view.prompt.phase == PICK:
        return (
            PICK if pick_merit(history_of(view)[0], view.seat, bits(view.hand)) > 0 else "pass",
        )
    if view.prompt.phase == PLAY:
        return (imagined_card(position),)
    return tuple(card for card in view.hand if bits([card]) & best_bury(bits(view.hand)))


def test_pairs_come_in_the_order_of_combinations():
    hand = cards("7D JD QC 7C AH 9S AS")
    pairs = [first_pair(bits(hand))]
    while pair := next_pair(bits(hand), pairs[-1]):
        pairs.append(pair)
    assert pairs == [bits(pair) for pair in combinations(hand, 2)]


def test_a_kernel_runs_with_nowhere_to_keep_it(tmp_path, monkeypatch):
    # A file in the folder's place stops even an administrator from writing there.
    (tmp_path / "search").mkdir()
    (blocked := tmp_path / "search" / "__pycache__").touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(blocked))
    (source := tmp_path / "search" / "twice.py").write_text("def twice(n): return 2 * n")
    assert kernel(runpy.run_path(str(source))["twice"])(21) == 42
