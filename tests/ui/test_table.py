"""Moving about the table, and playing at it."""

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.games.sheephead.model import PICK
from audiogame.narration.message import Kind, Sound
from tests.players import Player, staged
from tests.ui.scenes import asked_to_pick, following_clubs, passing, sheephead_table


def test_the_opening_says_what_to_do_then_the_hand_then_the_focus():
    assert passing().heard[0].speech == (
        "Hearts. Pass three cards left, to Ben. Clubs: 3, 9, king. Diamonds: 2, 7. "
        "Hearts: 4, 8, 10, ace. Spades: 5, 6, jack, ace. On 3 of clubs."
    )


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("right", "9 of clubs, 2 of 13"),
        ("end", "ace of spades, 13 of 13"),
        ("end home", "3 of clubs, 1 of 13"),
        ("right down", "2 of diamonds, 4 of 13. Diamonds: 2, 7."),
        ("end up", "4 of hearts, 6 of 13. Hearts: 4, 8, 10, ace."),
        ("right f6 f6 right", "9 of clubs, 2 of 13"),
        ("f6 end", "ace of spades, 13 of 13"),
        ("f3 f3 right", "9 of clubs"),
        ("f3 right", "9 of clubs, 2 of 13. Enter marks it."),
    ],
)
def test_moving_through_the_hand(keys, said):
    assert passing().press(keys) == said


@pytest.mark.parametrize("keys", ["left", "home", "up", "end right", "end down"])
def test_an_edge_sounds_and_rereads(keys):
    player = passing()
    assert player.press(keys).endswith(" of 13")
    assert player.sounds == [Sound.EDGE]


@pytest.mark.parametrize(
    "keys",
    [
        "right",
        "end",
        "down",
        "end left",
        "shift+right",
        "f6 right",
        "tab",
        "end shift+tab",
        "f6 shift+f6",
    ],
)
def test_moving_to_a_card_ticks_unless_that_is_turned_off(keys):
    ticking, quiet = passing(), passing()
    quiet.settings.touch_sound = False
    assert ticking.press(keys) == quiet.press(keys)
    assert (ticking.sounds, quiet.sounds) == ([Sound.TOUCH], [])


def test_moving_to_anything_else_does_not_tick():
    player = passing()
    player.press("end tab")
    assert player.sounds == []


def test_your_cards_cue_does_not_wait_for_the_opponents():
    player, early = following_clubs(), []
    player.app.listener.devices.cue_early = lambda answer: early.append(
        (answer.cues, player.view.board.cards[-1])
    )
    player.press("enter")
    assert early == [(player.last[0].cues, "3C")]
    assert player.sounds[0] is Sound.CARD
    assert player.view.board.cards[-1] != "3C"


def test_shift_and_an_arrow_skip_what_cannot_be_played():
    player = sheephead_table(you="QC AC 7C AH KH AS", led="TC")
    assert player.press("home shift+right").startswith("ace of clubs")
    assert player.press("shift+right shift+right").startswith("7 of clubs")
    assert player.sounds == [Sound.EDGE]


def test_marking_and_passing():
    player = passing()
    assert player.press("n") == "Mark 3 cards first."
    assert player.press("enter") == "Marked."
    assert player.press("9") == "ace of hearts, marked."
    assert player.press("n") == "Mark 1 more."
    assert player.press("end space") == "Marked. That is 3: N passes them."
    assert player.press("left enter") == "3 are marked already. Unmark one first."
    assert player.press("1") == "3 of clubs, unmarked."
    assert player.press("3 n").startswith(
        "You pass the king of clubs, ace of hearts and ace of spades. Otto gives you the "
    )


def test_your_play_is_a_reply_and_the_run_after_it_is_one_piece_of_news():
    player = following_clubs()
    player.press("enter")
    assert [(message.kind, message.speech) for message in player.last] == [
        (Kind.REPLY, "You play the 3 of clubs."),
        (
            Kind.NEWS,
            "Ben, ace of clubs. Cleo, 5 of clubs. Ben takes it, no points. "
            "Ben leads the 4 of diamonds. Cleo, 9 of diamonds. Otto, jack of diamonds. "
            "Your turn, diamonds led. On 2 of diamonds.",
        ),
    ]
    assert player.sounds == [Sound.CARD, Sound.TRICK_THEIRS, Sound.YOUR_TURN]
    assert player.last[1].cues[0].place == 0.25
    assert player.press("t") == (
        "Diamonds led. Ben 4, Cleo 9, Otto jack. Otto is winning, no points. You play last."
    )


def test_a_queen_does_not_follow_her_printed_suit():
    table = sheephead_table(you="QC 7C AH", led="AC")
    assert table.choose("QC") == "That queen is trump; you must follow clubs."
    assert table.choose("AH") == "You must follow clubs."


@pytest.mark.parametrize(
    ("hand", "card", "reason"),
    [
        ("2C 3C", "3C", "You must lead the 2 of clubs."),
        ("QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 2D", "QS", "No queen of spades on the first trick."),
        ("QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 2D", "2H", "No hearts on the first trick."),
    ],
)
def test_the_first_trick_of_hearts_refuses_with_a_reason(hand, card, reason):
    player = Player(staged(HEARTS, hand, number=4))
    assert player.choose(card) == reason
    assert player.sounds == [Sound.REFUSED]


def test_you_win_a_trick_as_its_last_player_and_are_told_to_lead():
    player = Player(staged(HEARTS, "AC 2D 2H", "2C", "3C", "4C", number=4))
    assert "You take it, no points. Your lead. On " in player.choose("AC")
    assert player.focus in player.view.prompt.legal
    assert player.choose("2H") == "Hearts are not broken. Lead another suit."


def test_enter_on_a_card_while_asked_to_pick_says_to_pick_or_pass():
    player = asked_to_pick()
    assert player.focus == "pass"
    assert player.press("right enter") == "Pick or pass first: Y picks, X passes."


def test_picking_tells_the_blind_and_your_own_situation():
    assert (
        asked_to_pick()
        .press("y y")
        .startswith(
            "You pick. The blind is the 10 of clubs and jack of spades. "
            "You hold the jack of diamonds, so you are alone. Bury two."
        )
    )


def test_nothing_private_to_a_bot_is_spoken_until_the_jack_is_played():
    game = staged(SHEEPHEAD, "AC 7S 8S 9S KS TS", "QC", "JD", blind="7H 8H", plays="pick 7H 8H")
    player = Player(game)
    player.press("x x p c s v o w h f6 f6 enter g")
    heard = " ".join(message.speech for message in player.heard)
    for secret in ("7 of hearts", "8 of hearts", "Cleo is Ben's partner", "Cleo: partner"):
        assert secret not in heard
    player.press("escape")
    player.play_until(lambda: "JD" in player.view.board.cards)
    assert "Cleo is Ben's partner." in player.log
    assert "Cleo is Ben's partner. Your side has" in player.press("p")


def test_a_thrown_in_hand_is_dealt_again_and_doubled():
    player = Player(staged(SHEEPHEAD), house={"all_pass": "redeal", "double_redeal": True})
    said = player.press("x x")
    assert "thrown in. You deal. This hand counts double." in said
    assert said.endswith("Pick or pass? On Pass.")
    player.finish_hand(pick=True)
    assert "Doubled for the redeal." in player.log


def test_a_round_of_tab_has_the_cards_the_button_and_the_tools():
    player = passing()
    order = []
    for _ in player.screen.controls():
        order.append(player.focus)
        player.press("tab")
    assert order == [
        *player.view.hand,
        "confirm",
        *("players", "log_reader", "menu", "repeat", "questions"),
    ]
    assert player.focus == order[0]


def test_an_unavailable_button_stays_and_says_why():
    assert passing().press("enter f6") == "Pass these cards, unavailable: mark 2 more"


def test_the_players_table_adds_up_after_the_last_trick():
    player = asked_to_pick()
    player.press("y y")
    player.choose("AC TC confirm")
    player.finish_hand().go_to("players")
    assert player.press("home").startswith("You: picker, alone, ")
    assert player.press("end") == "Total: 99 taken and 21 buried make 120."


def test_the_end_of_a_hand_puts_focus_on_its_summary_with_the_deal_one_tab_away():
    player = Player(staged(HEARTS), seed="cedar").finish_hand()
    assert player.press("down").startswith("Points: ")
    assert player.press("tab") == "Deal next hand"
    assert "Pass three cards right, to Otto." in player.press("enter")
    assert player.table.standing.totals == (0, 0, 0, 0), "a quick hand stands alone"


def test_a_match_runs_to_100_and_names_its_winner():
    player = Player(HEARTS, mode="match")
    player.play_until(lambda: player.table.standing.winners)
    assert max(player.table.standing.totals) >= 100
    assert " the game" in player.table.summary()[0].speech
    assert player.press("n").startswith("Main menu.")


def test_a_running_game_goes_on_until_you_end_it():
    player = Player(SHEEPHEAD, mode="match")
    player.play_until(lambda: player.table.standing.hands_scored == 6)
    player.press("escape")
    assert " the game. Game score: " in player.choose("end yes")


@pytest.mark.parametrize("pace", ["instant", "4", "manual"])
@pytest.mark.parametrize("title", ["Hearts", "Sheephead"])
def test_tab_shift_tab_and_enter_alone_go_from_launch_through_a_hand(title, pace):
    player = Player(pace=pace)
    while not player.said.removeprefix("Main menu. ").startswith(title):
        player.press("tab")
    player.press("enter enter")
    while player.focus != "summary":
        prompt = player.view.prompt
        if prompt and prompt.phase == PICK:
            player.press("tab enter")
        elif prompt and prompt.face_down:
            player.choose(" ".join([*prompt.legal[: prompt.count], "confirm"]))
        else:
            player.press("tab shift+tab enter")
    assert {key for key, _message in player.transcript} <= {"", "tab", "shift+tab", "enter"}
    assert not player.view.hand
