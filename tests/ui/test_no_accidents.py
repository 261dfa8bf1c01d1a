import pytest

from audiogame.storage.settings import Confirm
from audiogame.ui.inputs import Click
from tests.ui.scenes import asked_to_pick, following_clubs

PROMPT = "Your turn, diamonds led. On 2 of diamonds."


@pytest.mark.parametrize("keys", ["enter", "space", "3 3", "n", "y y", "x x"])
def test_a_move_key_just_after_the_game_moved_focus_only_rereads(keys):
    player = following_clubs()
    player.press("enter")
    assert player.press(keys, after=0.19) == PROMPT
    assert len(player.view.hand) == 12


def test_the_guard_is_over_after_400_ms_and_never_holds_up_a_review_key():
    player = following_clubs()
    player.press("enter")
    assert player.press("h", after=0.01).startswith("Clubs: 9, king.")
    assert player.press("enter", after=0.4).startswith("You play the 2 of diamonds.")


def test_moving_focus_yourself_starts_no_guard():
    player = following_clubs()
    player.press("right")
    assert player.press("enter", after=0).startswith("You play the 9 of clubs.")


@pytest.mark.parametrize("pace", ["manual", "10"])
@pytest.mark.parametrize("key", ["enter", "space"])
def test_tapping_enter_through_the_others_never_plays_your_card(pace, key):
    player = following_clubs(pace=pace)
    player.press("enter")
    assert player.press(f"{key} " * 20).startswith(PROMPT)
    assert len(player.view.hand) == 12
    assert player.press(f"t {key}").startswith("You play the 2 of diamonds.")


def test_n_never_chooses_for_you():
    player = following_clubs()
    assert player.press("n n") == "Your turn, clubs led. On 3 of clubs."
    assert asked_to_pick().press("n n").startswith("Pick or pass first")


def test_a_number_names_its_card_and_plays_it_on_the_second_press():
    player = following_clubs()
    assert player.press("2") == "9 of clubs. Again to play it."
    assert player.press("2").startswith("You play the 9 of clubs.")


@pytest.mark.parametrize("between", ["3", "t", "right", "ctrl", "f1 escape", "escape escape"])
def test_any_key_between_the_two_presses_starts_over(between):
    assert following_clubs().press(f"2 {between} 2") == "9 of clubs. Again to play it."


def test_a_number_pressed_before_your_turn_is_not_a_first_press():
    player = following_clubs(pace="2")
    player.press("enter 3")
    while not player.view.prompt:
        player.wait(2)
    assert player.press("3") == "2 of diamonds. Again to play it."


def test_a_number_for_an_illegal_or_missing_card_is_refused():
    assert following_clubs().press("4 4") == "2 of diamonds. You must follow clubs."
    assert asked_to_pick().press("0") == "You have only 6 cards."


def test_y_and_x_each_need_two_presses():
    player = asked_to_pick()
    assert player.press("y") == "Pick? Y again."
    assert player.press("x") == "Pass? X again."
    assert player.press("x").startswith("You pass.")


@pytest.mark.parametrize("entry", ["key_activate", "key_position"])
def test_the_key_list_plays_no_card(entry):
    player = following_clubs()
    player.press("f1")
    assert player.choose(entry) == "Your turn, clubs led. On 3 of clubs."


def test_abandoning_a_game_asks_first_and_enter_keeps_it():
    player = following_clubs()
    player.press("escape")
    assert "Keep playing" in player.choose("end")
    assert player.press("enter escape").endswith("On 3 of clubs.")


def test_drumming_on_enter_plays_one_card():
    player = following_clubs()
    player.press("enter")
    assert player.press("enter " * 30, after=0.3) == PROMPT
    assert len(player.view.hand) == 12


def test_down_among_the_tools_stays_among_them():
    assert following_clubs().press("f6 down down down") == "Questions"


def test_confirm_always_makes_enter_take_two_presses():
    player = following_clubs()
    player.settings.confirm = Confirm.ALWAYS
    assert player.press("enter") == "3 of clubs. Again to play it."
    assert player.press("enter").startswith("You play the 3 of clubs.")
    picker = asked_to_pick()
    picker.settings.confirm = Confirm.ALWAYS
    assert picker.press("enter") == "Pass? Enter again."


def test_confirm_never_makes_a_number_play_at_once():
    player = following_clubs()
    player.settings.confirm = Confirm.NEVER
    assert player.press("2").startswith("You play the 9 of clubs.")


def test_a_click_plays_a_card_but_a_double_click_plays_only_one():
    player = following_clubs()
    assert player.click("KC").startswith("You play the king of clubs.")
    assert player.app.handle(Click("2D"))[0].speech == PROMPT
