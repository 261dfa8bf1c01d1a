"""The levels at Spades: their bids, their manners as partners, and Expert's search."""

from functools import partial
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from audiogame.ai.search import Level, best
from audiogame.cli import SPADES
from audiogame.engine.standing import Mode, Standing
from audiogame.games.spades.bots import bidding
from audiogame.games.spades.house import PACKS
from audiogame.games.spades.search import evaluate, features, playing
from audiogame.games.spades.search.bidding import counts_for, judged
from audiogame.games.spades.search.bitboard import bits, legal_cards, place, play, tables_of
from audiogame.games.spades.search.deals import sampler_for
from audiogame.games.spades.search.rollouts import CARRIED, FAILED, SCORE, Rollouts
from dev.benchmarks import habits
from tests.conformance.tables import some_house
from tests.games.spades_scenes import PACK, between, stacked, to_move
from tests.hands import random_hand, start


def expert(view, rng, effort=0.1, **more):
    return best(evaluate(view, rng, effort, **more))


PARTNERS = {Level.STEADY: SPADES.bots[Level.STEADY], Level.SHARP: SPADES.bots[Level.SHARP]}
each_partner = pytest.mark.parametrize(
    "bot", [*PARTNERS.values(), expert], ids=[*PARTNERS, "expert"]
)
NO_DIAMONDS = "2C 5C 9C JC QC 3H 6H 7H TH KH 4S 9S QS"
NIL = 10
"""As bold as a bid of so many."""
LOW = "2C 4C 6C 9C 3D 5D 7D 2H 3H 8H JH 2S 5S"


def choices(bot, position):
    return {bot(to_move(position), Random(seed))[0] for seed in range(4)}


@each_partner
def test_it_bids_nil_on_low_cards_and_high_on_long_spades(bot):
    assert choices(bot, stacked(LOW)) == {"0"}
    assert choices(bot, stacked("AS KS QS JS 9S 5S AH KH 2H AD 4D 3C 2C")) <= {"7", "8", "9"}


@each_partner
def test_it_covers_its_partners_nil(bot):
    assert choices(bot, stacked("9D", "5D", "2D TD JD AD", moves="0 4 4 3 9D 5D")) <= {
        "TD",
        "JD",
        "AD",
    }
    trumping = stacked("9D", "5D", NO_DIAMONDS, moves="0 4 4 3 9D 5D")
    assert choices(bot, trumping) <= {"4S", "9S", "QS"}


@each_partner
def test_it_does_not_trump_its_partners_winner(bot):
    position = stacked("AD", "5D", NO_DIAMONDS, moves="3 3 3 3 AD 5D")
    assert not choices(bot, position) & {"4S", "9S", "QS"}


@each_partner
def test_it_leaves_their_nil_winning(bot):
    position = stacked("5H", "3H", "9H", "2H 6H AH", moves="4 3 0 4 5H 3H 9H")
    assert choices(bot, position) <= {"2H", "4H", "6H"}


@each_partner
def test_with_its_contract_made_it_takes_fewer_bags_than_casual(bot):
    """Both sides bid low here, so there are bags to be had."""

    def low(bot, view, rng):
        return ("1",) if view.bidding else bot(view, rng)

    bots, ours, theirs = [partial(low, b) for b in (bot, SPADES.bots[Level.CASUAL])], 0, 0
    for number in range(1, 5):
        view = between(bots, number)[1].views[0]
        ours, theirs = ours + view.ours.result.bags, theirs + view.theirs.result.bags
    assert 2 * ours < theirs


@each_partner
def test_in_whole_hands_it_has_none_of_a_bad_partners_habits(bot):
    def with_nils(view, rng):
        if view.bidding:
            return (rng.choice("0123"),)
        return bot(view, rng) if bot is not expert else expert(view, rng, 0.01)

    found = habits.rates(SPADES, habits.self_play(SPADES, with_nils, "partner", 12))
    assert len(found) >= 5
    assert not any(shown for shown, _chances in found.values()), found


def test_casual_does_take_bags():
    moves = habits.self_play(SPADES, SPADES.bots[Level.CASUAL], "partner", 4)
    assert habits.rates(SPADES, moves)["wins a bag for nothing"][0]


def test_a_side_with_many_bags_bids_higher():
    hands = [" ".join(start(SPADES, number=n).deal.hands[0]) for n in range(1, 21)]
    for bot in PARTNERS.values():
        clean, laden = (
            sum(int(bot(to_move(stacked(hand, bags=bags)), Random(0))[0]) for hand in hands)
            for bags in ((0, 9), (9, 0))
        )
        assert laden > clean


def test_expert_bids_for_the_match_when_it_is_nearly_lost():
    view = to_move(
        stacked("4C", "5C", "6C", "2C 3C 9C QC 3D 5D TD 2H 8H KH 3S 7S TS", moves="4 4 3")
    )
    behind = Standing(Mode.MATCH, SPADES.goal, (450, 400) * 2, 6, SPADES.teams)
    gain = [
        (found := evaluate(view, Random(0), 0.3, standing))["0",].value - found["1",].value
        for standing in (None, behind)
    ]
    assert gain[1] > gain[0] + 20


@each_partner
def test_it_takes_a_bag_to_set_the_other_side(bot):
    own = "AC 2C 3C 4C 2D 3D 4D 2H 8H TH 2S 3S 4S"
    moves = "1 6 1 5 AC 5C 8C 9C 2D 5D AD 6D 6C 7C 2C KC 9H 3H 4H"
    position = stacked(own, "5C 5D KC 9H", "8C AD 6C 3H", "9C 6D 7C 4H", moves=moves)
    assert choices(bot, position) == {"TH"}


@each_partner
def test_of_equal_cards_it_leads_the_highest_and_wins_with_the_lowest(bot):
    hand = "AC KC QC 2C 2D 3D 4D 2H 3H 4H 2S 3S 4S"
    assert not choices(bot, stacked(hand, moves="3 3 3 3")) & {"KC", "QC"}
    assert choices(bot, stacked("3C", "4C", "5C", hand, moves="3 3 3 3 3C 4C 5C")) == {"QC"}


@pytest.mark.parametrize("level", PARTNERS)
def test_a_last_hand_draws_a_bold_bid_from_behind_and_a_safe_one_from_in_front(level):
    def bids(totals):
        hands = (" ".join(start(SPADES, number=n).deal.hands[0]) for n in range(1, 41))
        scenes = (stacked("", "", "", hand, moves="3 3 3", totals=totals) for hand in hands)
        return [int(PARTNERS[level](to_move(each), Random(1))[0]) or NIL for each in scenes]

    behind, level_score, ahead = map(bids, ((470, 440), (0, 0), (200, 470)))
    assert behind.count(NIL) > level_score.count(NIL) > ahead.count(NIL)
    assert sum(behind) > sum(level_score) > sum(ahead)


def test_the_coachs_rule_of_thumb_takes_no_notice_of_the_match():
    level, last = (
        to_move(stacked("", "", "", NO_DIAMONDS, moves="3 3 3", totals=totals))
        for totals in (None, (470, 400))
    )
    assert SPADES.coach.rank(level) == SPADES.coach.rank(last)
    assert PARTNERS[Level.SHARP](level, Random(0)) != PARTNERS[Level.SHARP](last, Random(0))


def test_imagined_players_break_a_nil_that_has_a_weak_spot():
    def failing(hand):
        view = to_move(stacked(hand))
        ends = Rollouts(view).ends(("0",), sampler_for(view, Random(0)).deals(1000))
        return (ends[:, 0, FAILED] > 0).mean()

    assert failing("2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 4H 5H 2S") < 0.05
    assert failing("2C 3C 4C 5C 2D 3D 4D 5D TH JH QH 2S 3S") > 0.4


def test_each_fact_picks_a_row_of_its_own_within_the_weights():
    bounds = list(pairwise((*features._STARTS, len(playing.learned()))))
    for position in some_positions(6):
        if (view := to_move(position)).playing:
            table, hand = tables_of(view)[0], bits(view.pack, view.hand)
            card = place(view.pack, view.prompt.legal[-1])
            rows = *features.position_rows(table, hand), *features.card_rows(table, hand, card)
            assert all(start <= row < end for row, (start, end) in zip(rows, bounds, strict=True))


def some_positions(hands):
    for seed in range(hands):
        yield from random_hand(SPADES, seed, **some_house(SPADES, 4, seed))[:-1]


def test_the_bitboard_follows_the_rules():
    for seed in range(6):
        positions = random_hand(SPADES, seed, trumps=list(PACKS)[seed % 3])[4:]
        table, pack = tables_of(to_move(positions[0]))[0], positions[0].terms.pack
        for position, after in pairwise(positions):
            view = to_move(position)
            hand, legal = bits(pack, view.hand), bits(pack, view.prompt.cards)
            assert (table.turn, legal_cards(table, hand)) == (view.seat, legal)
            assert legal >> playing.choose_card(playing.learned(), table, hand) & 1
            play(table, place(pack, after.moves[-1][1][0]))
        assert tuple(table.tricks[:4]) == after.ended.points


def test_a_rollout_of_the_last_trick_scores_as_the_rules_do():
    for seed in range(20):
        house = some_house(SPADES, 4, seed)
        hands = map(" ".join, start(SPADES, number=seed + 1, **house).deal.hands)
        last, rng = stacked(*hands, bags=(8, 9), **house), Random(seed)
        while len(last.state.board.plays) < 48:
            last = last.after(low_bids(to_move(last), rng))
        view = to_move(last)
        deals = np.array([[bits(view.pack, hand) for hand in last.state.hands]])
        (ends,) = Rollouts(view).ends(view.hand, deals)
        while last.turn:
            last = last.after(to_move(last).hand)
        assert list(ends[:, SCORE]) == [last.ended.score[view.seat ^ n] for n in (0, 1)]
        assert list(ends[:, CARRIED]) == [last.ended.carried[view.seat % 2 ^ n] for n in (0, 1)]


def low_bids(view, rng):
    return tuple(rng.sample(view.prompt.legal[: 4 if view.bidding else None], view.prompt.count))


@pytest.mark.parametrize("trumps", PACKS)
def test_the_searchs_tables_count_a_hand_as_sharp_does(trumps):
    rng, pack = Random(1), PACKS[trumps]
    for _hand in range(100):
        hand = pack.ordered(rng.sample(pack.cards, 13))
        expected = sum(bidding.count(pack, hand)), bidding.nil_chance(pack, hand)
        assert judged(counts_for(trumps), bits(pack, hand)) == pytest.approx(expected, abs=1e-4)


def test_every_imagined_deal_fits_what_has_been_seen():
    swapping = stacked(moves="blind look look 3 3 3", blind_nil="always", nil_exchange="blind")
    positions, rng = [*some_positions(5), swapping], Random(0)
    while len(positions[-1].state.board.taken) < 3:
        positions.append(positions[-1].after(low_bids(to_move(positions[-1]), rng)))
    for position in positions:
        view = to_move(position)
        of = partial(bits, view.pack)
        for deal in sampler_for(view, Random(0)).deals(3).tolist():
            assert deal[view.seat] == of(view.hand) or not view.has_looked
            assert sum(deal) == of((*view.hand, *view.outstanding))
            assert set(view.with_partner) <= set(position.state.hands[view.partner])
            assert deal[view.partner] & of(view.with_partner) == of(view.with_partner)
            for seat, held in enumerate(deal):
                assert held.bit_count() == len(position.state.hands[seat])
                assert not any(held & of(view.pack.suits[s]) for s in view.board.voids(seat))


def test_the_imagined_deals_believe_the_bids():
    view = to_move(stacked("", "", "", LOW, moves="0 7 2"))
    has_the_ace = (sampler_for(view, Random(0)).deals(600) >> place(PACK, "AS") & 1).mean(axis=0)
    assert has_the_ace[0] < 0.03
    assert has_the_ace[1] > 0.6
