import pytest
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.games.hearts.bots import BOTS
from audiogame.games.hearts.model import Direction, HeartsTerms
from tests.games.scenes import all_choices, choice, hearts_scene

casual, steady, sharp = BOTS[Level.CASUAL], BOTS[Level.STEADY], BOTS[Level.SHARP]

FIRST_TRICK = "2C AC KC QC / "


def test_casual_passes_the_queen_and_its_highest_cards():
    view = hearts_scene("2C 5C AC 3D 7D 9D 4H 8H KH 2S 3S 6S QS")
    assert choice(casual, view) == {"QS", "AC", "KH"}


def test_every_level_ducks_as_high_as_it_can():
    view = hearts_scene("3C 4C 5C 2D 7D QD 2H 3H 4H 2S 3S 4S", FIRST_TRICK + "KD")
    for bot in BOTS.values():
        assert all_choices(bot, view) == {"QD"}


def test_every_level_sheds_its_highest_club_on_the_first_trick():
    view = hearts_scene("8C JC QC 2D 7D QD 2H 3H 4H 2S 3S 4S 5S", "2C AC")
    for bot in BOTS.values():
        assert all_choices(bot, view) == {"QC"}


def test_steady_and_sharp_keep_a_guarded_high_heart_when_they_pass():
    view = hearts_scene("2C 9C JC 3D 9D JD 2H 3H 6H AH 3S 4S 5S")
    assert "AH" not in all_choices(steady, view) | choice(sharp, view)


def test_casual_wins_high_when_it_cannot_duck():
    view = hearts_scene("3C 4C 5C 7D 9D AD 2H 3H 4H 2S 3S 4S", FIRST_TRICK + "3D")
    assert choice(casual, view) == {"AD"}


def test_no_level_takes_a_trick_with_the_queen_when_it_need_not():
    view = hearts_scene("3C 4C 5C 7D 9D AD 2H 3H 4H 8S 9S QS", FIRST_TRICK + "3S")
    for bot in BOTS.values():
        assert "QS" not in all_choices(bot, view)


def test_every_level_drops_the_queen_under_the_ace():
    view = hearts_scene("3C 4C 5C 7D 9D AD 2H 3H 4H 8S 9S QS", FIRST_TRICK + "AS")
    for bot in BOTS.values():
        assert all_choices(bot, view) == {"QS"}


def test_every_level_throws_the_queen_when_it_cannot_follow():
    view = hearts_scene("3C 4C 5C 6C 2H 3H 4H AH 2S 8S 9S QS", FIRST_TRICK + "KD")
    for bot in BOTS.values():
        assert all_choices(bot, view) == {"QS"}


def test_without_the_queen_sharp_passes_the_ace_and_king_of_spades():
    view = hearts_scene("2C 5C JC 3D 7D 9D QD 2H 4H 8H 3S KS AS")
    assert choice(sharp, view) >= {"AS", "KS"}


def test_sharp_passes_a_bare_queen():
    assert "QS" in choice(sharp, hearts_scene("2C 5C JC 3D 7D 9D QD 2H 4H 8H KH 3S QS"))


def test_sharp_does_not_pass_the_queen_and_keep_a_bare_ace_of_spades():
    passed = choice(sharp, hearts_scene("2C 5C JC 3D 7D 9D QD 2H 4H 8H KH QS AS"))
    assert passed >= {"QS", "AS"}


def test_sharp_keeps_a_well_guarded_queen_and_passes_toward_a_void():
    view = hearts_scene("2C 3C 5C 9D JD KD 2H 4H 2S 4S 7S 9S QS")
    assert choice(sharp, view) == {"9D", "JD", "KD"}


def test_sharp_leads_spades_to_flush_out_the_queen():
    view = hearts_scene("4C 8C 9C 4D 8D 9D 2H 3H 4H 4S 8S 9S", FIRST_TRICK)
    assert choice(sharp, view) <= {"4S", "8S", "9S"}


def test_only_casual_leads_a_suit_that_the_others_have_run_out_of():
    view = hearts_scene("4C 5C 6C 7C 8C 9C TC JC QC 5D 6D KH", "2C AC KD AD /")
    assert choice(casual, view) == {"4C"}
    assert all_choices(steady, view) <= {"5D", "6D"}


def test_the_king_of_spades_stays_in_hand_until_the_queen_has_gone():
    you = "3C 4C 5C 2D 3D 4D 2H 3H 4H 2S KS"
    assert all_choices(steady, hearts_scene(you, FIRST_TRICK + "AS 3S 4S 5S / 6S")) == {"2S"}
    gone = FIRST_TRICK + "AS 3S QS 5S / 5D AD 6D 6H / 6S"
    assert choice(sharp, hearts_scene(you.removeprefix("3C"), gone)) == {"KS"}


def test_sharp_remembers_where_it_passed_the_queen():
    you, plays = "3C 4C 5C 2D 3D 4D 2H 3H 4H 5H 2S KS", FIRST_TRICK + "5S 6S"
    queen_on_the_left = hearts_scene(you, plays, passed="QS AD AH")
    queen_on_the_right = replace(queen_on_the_left, terms=HeartsTerms(direction=Direction.RIGHT))
    assert choice(sharp, queen_on_the_left) == {"2S"}
    assert choice(sharp, queen_on_the_right) == {"KS"}


def test_a_player_collecting_every_point_is_stopped():
    collected = FIRST_TRICK + "AD 2D 3D 5H / KD 4D 5D 6H / QD 6D 7D 7H / JD 8D 9D 8H / "
    view = hearts_scene("3C 4C 5C 2S 3S 4S 2H AH", collected + "QH")
    assert choice(casual, view) == {"2H"}
    assert all_choices(steady, view) == {"AH"}


def test_a_high_lead_by_the_only_player_with_points_is_stopped_at_once():
    view = hearts_scene("3C 4C 5C 6C 2D 2S 3S 4S 7S 2H KH", FIRST_TRICK + "AD 4D 3D 5H / JH 3H 4H")
    assert all_choices(steady, view) == choice(sharp, view) == {"KH"}


def test_a_heart_trick_is_ducked_once_two_players_have_points():
    shared = FIRST_TRICK + "JD 2D AD 5H / 4D 6H KD 5D / QD 6D 7D 7H / TD 8D 9D 8H / "
    assert choice(sharp, hearts_scene("3C 4C 5C 2S 3S 4S 2H AH", shared + "QH")) == {"2H"}


def test_sharp_keeps_its_best_heart_from_a_player_collecting_every_point():
    collected = FIRST_TRICK + "AD 2D 3D 5H / KD 4D 5D 6H / QD 6D 7D 7H / JD 8D 9D 8H / "
    view = hearts_scene("3C 4C 9C 2S 3S 4S 2H AH", collected + "TD")
    assert choice(casual, view) == {"AH"}
    assert "AH" not in all_choices(steady, view)


def with_the_jack(you, plays=""):
    return hearts_scene(you, plays and FIRST_TRICK + plays, jack_of_diamonds=True)


@pytest.mark.parametrize("bot", BOTS.values(), ids=BOTS)
def test_every_level_goes_for_the_jack_where_it_counts(bot):
    on_the_trick = "3C 4C 5C 2D 3D AD 2H 3H 4H 2S 3S 4S", "JD KH 5D"
    assert all_choices(bot, with_the_jack(*on_the_trick)) == {"AD"}
    holding = "3C 4C 5C 2D 3D JD 2H 3H 4H 2S 3S 4S"
    assert all_choices(bot, with_the_jack(holding, "TD KH 5D")) == {"JD"}
    assert "JD" not in all_choices(bot, with_the_jack(holding, "KD"))
    assert all_choices(bot, hearts_scene(holding, FIRST_TRICK + "KD")) == {"JD"}
    assert "JD" not in all_choices(bot, with_the_jack("3C 4C 5C 6C 2D 3D 4D 5D JD 2H 3H 4H", "5S"))
    assert "JD" not in all_choices(bot, with_the_jack("2C 3C 5C 2D 4D JD 2H 4H 6H 2S 3S 6S 7S"))


@pytest.mark.parametrize("bot", BOTS.values(), ids=BOTS)
def test_no_level_leads_the_jack_to_a_higher_diamond(bot):
    view = hearts_scene("JD QD QH KH AH 9H 8H 7H 6H QS KS AS", FIRST_TRICK, jack_of_diamonds=True)
    assert "JD" not in all_choices(bot, view)


def test_sharp_keeps_a_diamond_that_can_take_the_jack():
    view = with_the_jack("3C 4C 5C 2D 7D KD 2H 3H 4H 2S 3S 4S", "AD")
    assert choice(sharp, view) == {"7D"}


def test_every_level_throws_the_queen_on_the_first_trick_where_it_may():
    view = hearts_scene("2D 5D 8D 9D KD 2H 4H 6H 9H JH 3S 4S QS", "2C AC", first_trick_points=True)
    for bot in BOTS.values():
        assert all_choices(bot, view) == {"QS"}
