"""Whatever was said can be heard again, and whatever a good player remembers can be asked."""

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from audiogame.engine.cards import cards
from audiogame.narration.message import Sound
from tests.hands import random_hand
from tests.players import Player, staged

HAND = "2C 9C KC 4D 3H 5H 7H 8H TH 2S QS KS AS"


def hearts(*hands, plays="", **flags):
    """The fourth hand, which has no pass."""
    return Player(staged(HEARTS, HAND, *hands, plays=plays, number=4), **flags)


def test_a_suit_is_read_by_its_key_and_by_up_and_down():
    player = hearts()
    assert player.press("shift+h") == "Hearts: 3, 5, 7, 8, 10."
    assert player.focus == "3H"
    assert player.press("down") == "2 of spades, 10 of 13. Spades: 2, queen, king, ace."
    assert player.press("shift+t") == "This game has no trump."


def test_any_card_is_reached_in_two_presses_and_none_is_played_by_them():
    player = hearts()
    for n, card in enumerate(cards(HAND)):
        player.press(f"shift+{card[1].lower()} {card[0].lower().replace('t', '0')}")
        assert player.focus == card
        player.press("home " + (f"shift+{n - 9}" if n > 9 else f"{(n + 1) % 10}"))
        assert player.focus == card
    player.press("shift+c shift+c 2 2 2 shift+s 1 1 1")
    assert not player.view.board.plays
    assert player.press("shift+d 5") == (
        f"You do not hold that card. On {player.screen.focused.label}."
    )


def test_the_cards_still_out_are_told_by_rank():
    player = hearts()
    assert "Hearts: 2, 4, 6, 9, jack, queen, king, ace." in player.press("m")
    assert player.press("shift+s shift+s") == "Still out. Spades: 3, 4, 5, 6, 7, 8, 9, 10, jack."
    player = Player(staged(SHEEPHEAD, "QC QS QH QD JC JS"), typed=True)
    assert player.type("out trump").startswith(
        "Still out. Trump: jack of hearts, jack of diamonds,"
    )
    assert player.type("diamonds").startswith("Diamonds are trump. Trump: queen of clubs,")
    assert player.type("m").endswith("2 of those lie face down.")


def test_a_purist_can_turn_the_memory_aids_off():
    player = hearts()
    player.settings.memory_aids = False
    for keys in ("c", "m", "v", "shift+h shift+h"):
        assert player.press(keys) == "Memory aids are off, in Settings."
    assert not {"count", "still_out", "voids"} & {c.id for c in player.screen.controls()}


def test_a_key_that_a_player_chose_is_not_taken_by_a_new_command():
    player = hearts()
    player.settings.keys = {"left": "m", "hand": "shift+h"}
    assert not player.listener.keymap.refused
    assert player.press("end m").startswith("king of spades")


def test_a_doubled_hand_is_in_the_review_keys_and_the_recap(tmp_path):
    house = {"all_pass": "redeal", "double_redeal": True}
    player = Player(staged(SHEEPHEAD), house=house, home=tmp_path, mode="match")
    assert "This hand counts double." in player.move()
    for key in "ps":
        assert "This hand counts double." in player.press(key)
    player.app.close()
    assert "This hand counts double." in Player(home=tmp_path, command="resume").said


def test_a_message_can_be_heard_again_and_a_line_copied():
    player = hearts()
    player.press("e")
    saved = player.choose("save")
    assert saved.startswith("Saved as")
    assert player.press("tab r") == player.press("tab ctrl+r") == saved
    assert player.press("ctrl ctrl+r") != saved
    player.press("escape escape")
    player.choose("said")
    while player.screen.line_in_focus() != saved:
        assert Sound.EDGE not in (player.press("down"), *player.sounds)
    player.press("ctrl+c")
    assert player.desk.copied[-1] == saved


def test_the_whole_log_and_the_marks_come_back(tmp_path):
    player = Player(HEARTS, home=tmp_path, mode="teaching").finish_hand()
    player.press("u")
    player.finish_hand().press("n 1 3")
    log, marks = player.log, list(player.screen.marks)
    player.app.close()
    player = Player(home=tmp_path, command="resume")
    assert (player.log, player.screen.marks) == (log, marks)
    assert any(line.startswith("You take back") for line in log)
    assert "Marked: " in player.said
    player.press("escape")
    player.choose("end yes")
    assert player.archive.store.notes.read(player.screen._setup.id) == {}


def test_a_lesson_comes_back_at_its_step(tmp_path):
    player = Player(home=tmp_path)
    player.choose("learn hearts")
    player.press("enter")
    while not player.view.board.plays or player.screen.guide.number < 2:
        player.press("ctrl+enter n")
    where, view = player.press("w"), player.view
    player.app.close()
    player = Player(home=tmp_path)
    assert "Resume the lesson" in player.said
    assert player.press("enter").startswith("Resumed.")
    assert (player.press("w"), player.view) == (where, view)
    player.press("escape")
    player.choose("forget")
    assert not player.archive.unfinished.all()


def test_brief_says_who_is_winning_where_there_is_trump():
    game = staged(SHEEPHEAD, "7D 9D 7C 8C 9C 7H", "KD", "JS", "8D", "TD", plays="pick", number=2)
    player = Player(game, verbosity="brief")
    player.play_until(lambda: player.view.playing)
    winner = player.table.narrator.name(player.view.board.trick.winning.seat)
    assert f"{winner} is winning. Your turn, On" in player.said


@pytest.mark.parametrize("why", ["no_sounds", "no device", "mono"])
def test_minimal_says_what_no_cue_can(why):
    player = hearts(verbosity="minimal", **({why: True} if why == "no_sounds" else {}))
    player.listener.devices.sound_trouble = "none" * (why == "no device")
    player.settings.mono = why == "mono"
    said = player.press("enter")
    assert " it." in said
    assert ("Your turn" in said or "Your lead" in said) == (why != "mono")
    assert "take" not in hearts(verbosity="minimal").press("enter")


@pytest.mark.parametrize("pace", ["instant", "manual"])
@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_a_forced_card_is_played_for_you_and_you_hear_it(game, pace):
    player, asked = Player(game, pace=pace, verbosity="minimal"), 0
    player.settings.play_forced = True
    while player.focus != "summary":
        if (prompt := player.view.prompt) and player.view.playing:
            asked += 1
            assert not prompt.forced
        player.move()
    unasked = " ".join(message.speech for message in player.heard).count("You play ")
    assert 0 < unasked == player.view.terms.hand_size - asked


def test_undo_goes_back_past_a_card_that_was_played_for_you():
    player = Player(HEARTS, mode="teaching")
    player.settings.play_forced = True
    player.finish_hand().press("u")
    assert not player.view.prompt.forced


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_once_a_view_is_settled_no_play_changes_the_score(game):
    def scores(position):
        if position.ended:
            return {position.ended.score}
        legal = position.views[position.turn.seat].prompt.legal
        return set().union(*(scores(position.after((card,))) for card in {legal[0], legal[-1]}))

    early = 0
    for seed in range(40):
        for position in random_hand(game, seed)[:-1]:
            view = position.views[position.turn.seat]
            if view.playing and len(view.hand) == 2 and view.settled:
                early += 1
                assert len(scores(position)) == 1
    assert early > 2


def test_a_settled_hand_plays_itself_out():
    hand = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"
    player = Player(staged(HEARTS, hand, number=4), pace="manual")
    player.settings.play_out, player.settings.pace = True, type(player.settings.pace).INSTANT
    said = player.wait(1)
    assert said.startswith("Nothing can change the score now. You lead the 2 of clubs.")
    assert player.focus == "summary"


def test_a_forced_card_is_named_once_in_teaching():
    said = hearts(mode="teaching").heard[0].speech
    assert "You must play the 2 of clubs." in said
    assert "On 2" not in said
