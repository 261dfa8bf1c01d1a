"""Sharp and the search each work out the network's facts and rating. Here they are compared."""

from random import Random

import numpy as np
import pytest

from audiogame.ai.kernels import records
from audiogame.ai.kernels.dice import dice_from
from audiogame.games.sheephead.bots import experience as sharps
from audiogame.games.sheephead.bots import rank
from audiogame.games.sheephead.bots.facts import BLOCK, FACTS, rows_of
from audiogame.games.sheephead.bots.playing import remember
from audiogame.games.sheephead.house import HAND_SIZES, House
from audiogame.games.sheephead.search import experience as imagined
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    PLACE,
    SheepheadBitboard,
    bits,
    history_of,
    play,
)
from audiogame.games.sheephead.search.picking import pick_merit
from audiogame.games.sheephead.search.playing import choose_card
from audiogame.games.sheephead.search.rollouts import put_away, score
from dev.training.pupil import compiled
from dev.training.sheephead.__main__ import taught
from dev.training.sheephead.practice import deal_for, fresh_tables
from tests.games.calls import calling_hand

every_size = pytest.mark.parametrize("players", HAND_SIZES)


def choices(players, hands):
    positions = (each for seed in range(hands) for each in calling_hand(seed, players)[:-1])
    views = (position.views[position.turn.seat] for position in positions)
    return [view for view in views if not view.prompt.forced]


@every_size
def test_an_imagined_player_prices_a_pick_as_sharp_does(players):
    views = [view for view in choices(players, 12) if view.prompt.phase == "pick"]
    for view in views:
        [merit] = [move.merit for move in rank(view) if move.choice == ("pick",)]
        assert pick_merit(history_of(view)[0], view.seat, bits(view.hand)) == pytest.approx(merit)
    assert views


@every_size
def test_sharp_and_an_imagined_player_notice_the_same_facts_and_rate_them_alike(players):
    views = [v.as_tabled for v in choices(players, 6) if v.playing and not v.leaster]
    # The search does not count the points of a card under for its taker, who has seen it.
    for view in (view for view in views if not view.went_under):
        table, hand, buried = history_of(view)[-1], bits(view.hand), bits(view.buried)
        beliefs, memory = records(Beliefs, 1)[0], remember(view)
        choose_card(imagined.learned(), beliefs, table, hand, buried)
        at = sharps.standpoint(memory, dict(enumerate(beliefs.friend)))
        assert at == pytest.approx(imagined.standpoint(beliefs, table, hand, buried))
        for card in view.prompt.cards:
            place = PLACE[card]
            seen = sharps.candidate(memory, card, beliefs.ours[place])
            assert seen == imagined.candidate(beliefs, table, hand, place, beliefs.ours[place])
            assert [row // BLOCK for row in rows_of(at, seen)] == list(range(FACTS))
            learnt = beliefs.merits[place] - beliefs.plain_merits[place]
            assert sharps.experience(at, seen) == pytest.approx(learnt)
    assert len(views) > 20


@compiled
def _scores(ours, theirs, fresh, tables, beliefs, dice, scores):
    table = tables[0]
    for n in range(len(scores)):
        tables[0], deal = fresh[0], np.empty(fresh[0].seats + 2, np.int64)
        deal_for(dice, table, deal)
        seat = n % table.seats
        while table.tricks_left:
            weights, hand = (
                ours if table.turn == seat else theirs,
                deal[table.turn] & table.unplayed,
            )
            play(table, choose_card(weights, beliefs[0], table, hand, put_away(table, deal)))
        scores[n] = score(table, deal, seat)


def gain(weights):
    """How much more a seat scores with these weights than with none, on the same deals."""
    scores, none = np.zeros((2, 20_000)), np.zeros_like(weights)
    room = fresh_tables((House(),)), records(SheepheadBitboard, 1), records(Beliefs, 1)
    for ours, row in zip((weights, none), scores, strict=True):
        _scores(ours, none, *room, dice_from(Random(0)), row)
    return (scores[0] - scores[1]).mean()


@pytest.mark.slow
def test_the_weights_that_ship_were_learned_for_these_rows():
    assert gain(imagined.learned()) > 0.22


@pytest.mark.slow
@pytest.mark.timeout(200)
def test_a_short_course_teaches_a_pupil_that_knew_nothing():
    assert gain(taught(40)) > 0.07
