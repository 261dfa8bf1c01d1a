from random import Random

import pytest
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.games.sheephead.bots import BOTS
from audiogame.games.sheephead.bots.playing import likely_partner, remember
from audiogame.games.sheephead.house import NAMED_HOUSES, AllPass
from audiogame.games.sheephead.model import FULL_PACK
from tests.games.scenes import (
    all_choices,
    bury_scene,
    choice,
    pick_scene,
    sheephead_scene,
    under_rules,
)

casual, steady, sharp = BOTS[Level.CASUAL], BOTS[Level.STEADY], BOTS[Level.SHARP]
WISCONSIN = NAMED_HOUSES["wisconsin"].rules


@pytest.mark.parametrize(
    ("players", "strong", "weak"),
    [
        (3, "QC QS QH JC JS AD 9D AC TH 7S", "JH 9D 8D 7C 8C KC 9H TH 7S 8S"),
        (4, "QC QS JC AD 9D AC 7S", "9D 7C KC 9H TH 7S 8S"),
        (5, "QC QS JC AD AC 7S", "9D 7C KC TH 7S 8S"),
        (6, "QC QS JC AD AC", "9D 7C KC TH 7S"),
    ],
)
def test_every_level_picks_a_strong_hand_and_passes_a_weak_one(players, strong, weak):
    for bot in BOTS.values():
        assert all_choices(bot, pick_scene(strong, players=players)) == {"pick"}
        assert all_choices(bot, pick_scene(weak, players=players)) == {"pass"}


def test_casual_counts_its_trump_where_sharp_weighs_them():
    four_small, three_queens = pick_scene("7D 8D 9D KD 7C 8S"), pick_scene("QC QS QH AC TH 8S")
    assert (choice(casual, four_small), choice(sharp, four_small)) == ({"pick"}, {"pass"})
    assert (choice(casual, three_queens), choice(sharp, three_queens)) == ({"pass"}, {"pick"})


def test_sharp_needs_more_to_pick_with_the_jack_of_diamonds_and_so_no_partner():
    assert choice(sharp, pick_scene("QC QH JH 9D AC 7S")) == {"pick"}
    assert choice(sharp, pick_scene("QC QH JD 9D AC 7S")) == {"pass"}


@pytest.mark.parametrize("passes", range(5))
def test_sharp_picks_two_queens_and_two_more_trump_in_any_seat_at_wisconsin(passes):
    view = under_rules(pick_scene("QH QD JC KD KS 7C", passes=passes), **WISCONSIN)
    assert choice(sharp, view) == {"pick"}


@pytest.mark.parametrize("bot", [steady, sharp])
def test_fewer_than_a_fifth_of_hands_go_unpicked_at_wisconsin(bot):
    rng, unpicked, deals = Random(0), 0, 1000
    seats = [under_rules(pick_scene("QC", passes=n), **WISCONSIN) for n in range(5)]
    for _ in range(deals):
        pack = rng.sample(FULL_PACK.cards, 30)
        views = (replace(view, hand=FULL_PACK.ordered(pack[view.seat :: 5])) for view in seats)
        unpicked += all(bot(view, rng) == ("pass",) for view in views)
    assert 0.1 < unpicked / deals < 0.2


def test_sharp_passes_a_thin_hand_where_the_dealer_will_have_to_pick():
    view = under_rules(pick_scene("QH QD JC KD KS 7C", passes=2), **WISCONSIN)
    assert choice(sharp, under_rules(view, all_pass=AllPass.FORCED)) == {"pass"}


def test_the_higher_of_two_equal_trump_is_led_and_the_lower_follows():
    lead = sheephead_scene("QC QS 7C 8C 7S 8S", picker=0)
    follow = sheephead_scene("QC QS 7C 8C 7S 8S", "AD TD 7D 8D", picker=0)
    for bot in steady, sharp:
        assert all_choices(bot, lead) == {"QC"}
        assert all_choices(bot, follow) == {"QS"}


def test_casual_buries_its_weakest_cards_where_sharp_buries_points():
    view = bury_scene("QC QS JC 9D TC TH 7S 8S")
    assert choice(casual, view) == {"7S", "8S"}
    assert choice(sharp, view) == {"TC", "TH"}


def test_sharp_buries_toward_voids():
    assert choice(sharp, bury_scene("QC QS JC 9D 8C 9H 7S KS")) == {"8C", "9H"}


def test_no_level_buries_trump_while_it_has_fail():
    for bot in BOTS.values():
        assert all_choices(bot, bury_scene("QC QS JC AD TD 9D 7S 8H")) == {"7S", "8H"}


def test_the_picker_and_the_partner_lead_trump():
    assert choice(sharp, sheephead_scene("QC QH JS 9D AC 7S", picker=0)) <= {"QC", "QH", "JS", "9D"}
    assert choice(sharp, sheephead_scene("QH JD 8D KC 7S 8H", picker=2)) <= {"QH", "JD", "8D"}


def test_an_opponent_leads_fail():
    view = sheephead_scene("QH JS 8D AC 7S 8H", picker=2)
    assert all_choices(steady, view) <= {"AC", "7S", "8H"}


def test_a_friends_sure_trick_is_given_points():
    view = sheephead_scene("JD AD 7D 7C 8S 9H", "QC", picker=0)
    assert choice(casual, view) == {"7D"}
    assert all_choices(steady, view) == {"AD"}


def test_a_foes_sure_trick_is_given_nothing():
    view = sheephead_scene("AC TS 7H 8H KC KS", "QC", picker=0)
    assert all_choices(steady, view) <= {"7H", "8H", "KC", "KS"}
    assert choice(sharp, view) <= {"7H", "8H"}


def test_every_level_trumps_a_rich_trick_of_the_pickers():
    view = sheephead_scene("KD 7H 8H 9H 7S 8S", "AC TC KC 7C", picker=0)
    for bot in BOTS.values():
        assert all_choices(bot, view) == {"KD"}


def test_the_last_to_play_wins_as_cheaply_as_it_can():
    view = sheephead_scene("QC JH 9H 8H 7S 8S", "AD TD 7D 8D", picker=0)
    assert all_choices(steady, view) == {"JH"}


def test_whoever_leads_trump_is_taken_for_the_partner():
    view = sheephead_scene("AC 7C 8S 9S 9H 8H", "QC 7D 8D 9D", picker=2)
    chances = likely_partner(remember(view))
    assert max(chances, key=chances.get) == 0
    assert choice(sharp, view) != {"AC"}


def test_the_picker_gives_points_to_the_likely_partner():
    view = sheephead_scene("QH QD JC AD 7D 7S", "QC 8D 9D KD", picker=4)
    assert choice(steady, view) == {"AD"}


def test_a_seat_that_is_out_of_trump_is_not_the_partner():
    view = sheephead_scene("AC 7C 8S 9S 9H 8H", "QC 7H 8D 9D", picker=0)
    assert likely_partner(remember(view))[1] == 0


def test_a_friends_jack_is_given_points_only_once_the_queens_have_gone():
    you = "JD AD 7D 7S 8S"
    queens_gone = sheephead_scene(you, "QC 8D QS QH QD / JC", picker=0)
    queens_out = sheephead_scene(you, "JS 8D 9D KD JH / JC", picker=0)
    assert choice(sharp, queens_gone) == {"AD"}
    assert choice(sharp, queens_out) == {"7D"}


def test_a_friends_ace_is_given_the_ten_only_if_the_picker_cannot_trump_it():
    you = "TC 7C 8H 7S 8S"
    picker_is_out = sheephead_scene(you, "QC 7D 8D 7H JD / AC", picker=3)
    picker_has_trump = sheephead_scene(you, "QC 7D 8D 9D JD / AC", picker=3)
    assert choice(steady, picker_is_out) == {"TC"}
    assert choice(steady, picker_has_trump) == {"7C"}


def test_in_a_leaster_sharp_takes_one_cheap_trick():
    view = sheephead_scene("QC 7D 7H 8H 7S 8S", "8D 9D JH KD", picker=None)
    assert choice(sharp, view) == {"QC"}


def test_in_a_leaster_a_rich_trick_is_left_alone():
    view = sheephead_scene("QC 7D 7H 8H 7S 8S", "AD TD JH KD", picker=None)
    assert all_choices(steady, view) == {"7D"}


def test_in_a_leaster_sharp_unloads_points_on_another_seats_trick():
    view = sheephead_scene("AH 7H 8H 7S 8S 9S", "7C 8C 9C KC", picker=None)
    assert choice(sharp, view) == {"AH"}
