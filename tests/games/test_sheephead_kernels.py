"""The search keeps its own copy of the rules. Here it is held to the original."""

import runpy
from itertools import combinations
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from audiogame.ai.kernels import kernel, records
from audiogame.engine.cards import Suit, cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.engine.prompts import PLAY
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.games.sheephead.house import HAND_SIZES
from audiogame.games.sheephead.model import JACK, PICK, Doubler, Result, Role
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    CARDS,
    bits,
    first_pair,
    history_of,
    legal_cards,
    next_pair,
)
from audiogame.games.sheephead.search.calling import (
    best_call,
    best_under,
    callable_cards,
    crack_merit,
)
from audiogame.games.sheephead.search.deals import sampler_for
from audiogame.games.sheephead.search.experience import learned
from audiogame.games.sheephead.search.picking import best_bury, pick_merit
from audiogame.games.sheephead.search.playing import choose_card
from audiogame.games.sheephead.search.rollouts import Rollouts
from tests.games.calls import calling_hand, rarities
from tests.games.scenes import sheephead_scene
from tests.hands import doubling, random_hand

every_size = pytest.mark.parametrize("players", HAND_SIZES)


def turns(positions):
    return [(p, p.views[p.turn.seat]) for p in positions if p.turn]


def true_deal(position):
    state = position.state
    hands = [[*map(view.as_played, view.hand)] for view in position.views]
    for seat, card in state.board.plays:
        hands[seat].append(card)
    face_down = state.blind if state.picker is None else state.buried
    return np.array([bits(held) for held in (*hands, face_down, filter(None, [state.under]))])


def rollout(position, choice, seat):
    """The seat's score if the choice is made, and imagined players finish the true deal."""
    view = position.views[position.turn.seat]
    rollouts = Rollouts(view, history_of(view)[-1], seat)
    return round(rollouts.scores(choice, true_deal(position)[None]).item())


@every_size
def test_legal_cards_calls_takers_and_scores_agree_with_the_rules_of_any_house(players):
    seen = set()
    for seed in range(70):
        *positions, end = calling_hand(seed, players)
        history = history_of(end.views[0])
        for _, view in turns(positions):
            table, legal = history[len(view.board.plays)], view.as_tabled.prompt.legal
            if view.prompt.phase == PLAY:
                assert table.turn == view.seat
                assert legal_cards(table, bits(view.as_tabled.hand)) == bits(legal)
            elif view.prompt.phase == "call":
                assert callable_cards(table, bits(view.hand), bits(view.buried)) == bits(legal[1:])
        if end.state.board.taken:
            scores = (rollout(positions[-1], end.moves[-1][1], seat) for seat in range(players))
            assert tuple(scores) == end.ended.score
        seen |= rarities(end.views[0])
    assert len(seen) == (5 if players > 3 else 1)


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
def test_a_rollout_ends_as_the_rules_would_end_its_moves(players):
    for seed in range(24):
        positions = [calling_hand(seed, players)[0]]
        while positions[-1].turn:
            positions.append(positions[-1].after(imagined_move(positions[-1])))
        score = getattr(positions[-1].ended, "score", [0] * players)
        for position, (turn, choice) in zip(positions, positions[-1].moves, strict=False):
            if not position.state.board.plays:
                assert rollout(position, choice, turn.seat) == score[turn.seat]


@every_size
def test_every_sample_fits_what_the_seat_knows(players):
    for seed in range(16):
        for position, view in turns(calling_hand(seed, players)):
            deals = sampler_for(view, history_of(view), Random(seed)).deals(20)
            truth = true_deal(position)
            assert (deals.sum(axis=1) == truth.sum()).all()
            assert (np.bitwise_or.reduce(deals, axis=1) == truth.sum()).all()
            assert (np.bitwise_count(deals) == np.bitwise_count(truth)).all()
            assert (deals[:, view.seat] == truth[view.seat]).all()
            if view.seat == view.picker:
                assert (deals[:, -2] == bits(view.buried)).all()
            for seat, card in view.board.plays:
                assert (deals[:, seat] & bits([card])).all()
            for seat in view.others:
                for suit in view.board.voids(seat):
                    assert not (
                        deals[:, seat] & bits(view.pack.of_suit(view.outstanding, suit))
                    ).any()


@pytest.mark.parametrize("players", [4, 5, 6])
def test_the_rules_allow_the_hand_so_far_on_every_sample(players):
    hands = [calling_hand(seed, players) for seed in range(40)]
    for positions in (each for each in hands if each[-1].views[0].called):
        asked = [(p, view) for p, view in turns(positions) if view.called and not view.blind]
        for position, view in asked[::6]:
            (deal,) = sampler_for(view, history_of(view), Random(0)).deals(1)
            twin = replayed_on(deal, position).views[view.seat]
            assert replace(twin, events=view.events) == view


def replayed_on(deal, position):
    *hands, buried, under = (tuple(c for c in CARDS if bits([c]) & held) for held in deal)
    picker = position.state.picker
    hands[picker] = (*(card for card in hands[picker] if not card.is_back), *under)
    twin = Position.start(position.rules, position.terms, Deal(tuple(hands), buried))
    for turn, choice in position.moves:
        hidden = choice == (position.state.under,) and not turn.options
        twin = twin.after(buried if turn.phase == "bury" else under if hidden else choice)
    return twin


def sampled(view, count=2000):
    return sampler_for(view, history_of(view), Random(0)).deals(count)


def test_the_picker_is_dealt_more_trump_than_those_who_passed():
    view = replace(sheephead_scene("7C 8C 7H 8H 7S 8D", picker=3), declined=(0, 1, 2))
    trump = np.bitwise_count(sampled(view) & bits(view.pack.suits[Suit.TRUMP])).mean(axis=0)
    passed, _, picker, never_asked, buried = trump[1:-1]
    assert buried < passed < never_asked < picker


def test_whoever_leads_trump_for_the_picker_is_dealt_the_jack():
    def leader_has_the_jack(led):
        view = sheephead_scene("7C 8C 7H 8H 7S 8D", led, picker=3)
        return (sampled(view)[:, 0] & bits([JACK]) > 0).mean()

    assert leader_has_the_jack("9S") < 0.2 < 0.4 < leader_has_the_jack("9D")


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
    buried = deal[-2] | deal[-1] if seat == table.picker else 0
    beliefs, hand = records(Beliefs, 1)[0], deal[seat] & table.unplayed
    return CARDS[choose_card(learned(), beliefs, table, hand, buried)]


def imagined_move(position):
    view = position.views[position.turn.seat]
    phase, table, hand = view.prompt.phase, history_of(view)[0], bits(view.hand)
    if phase == PLAY:
        return (view.as_held(imagined_card(position)),)
    if phase in (PICK, "crack", "recrack"):
        merit = (pick_merit if phase == PICK else crack_merit)(table, view.seat, hand)
        return (phase if merit > 0 and phase in view.prompt.legal else "pass",)
    if phase == "call":
        chosen = best_call(table, hand, bits(view.buried))
    else:
        chosen = best_under(hand) if phase == "under" else best_bury(table, hand)
    return tuple(card for card in CARDS if bits([card]) & chosen) or ("alone",)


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
