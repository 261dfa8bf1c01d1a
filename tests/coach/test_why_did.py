"""Asking about any player's move in a review: by keys, by Tab and Enter, and by typing."""

import pytest

from audiogame.cli import SHEEPHEAD
from tests.coach.searches import Fixed
from tests.coach.small import REASON
from tests.players import Player
from tests.table.remote.parties import Party
from tests.ui.scenes import following_clubs

pytestmark = pytest.mark.usefixtures("coach_with")
PLACE = "In this answer you are in {}'s place, and your own seat is called {}."


def at_the_first_trick(search=None, **options):
    """Otto's 2 was forced. You played the king, Ben the ace, and Cleo her lowest club."""
    player = following_clubs(worker_for=search or Fixed(), **options)
    player.choose("KC")
    player.finish_hand().choose("review steps")
    while player.screen.title != "Trick 1":
        player.press("right")
    return player


def test_a_key_a_button_and_a_word_give_the_same_answer():
    player = at_the_first_trick()
    said = player.press("4")
    assert said.startswith(PLACE.format("Cleo", "Player"))
    assert "Otto 2, Player king, Ben ace. Ben is winning" in said
    assert "You played the 5 of clubs. That was sound" in said
    assert REASON in said
    assert player.go_to("why_3").startswith("Why did Cleo do that?")
    assert player.press("enter") == said
    assert said == " ".join(line.speech for line in player.screen.controls()[0].lines)
    assert player.choose("again").startswith("Trick 1. Otto led")
    player.typed = True
    for line in ("why cleo", "Why did Cleo do that?", "6"):
        assert player.type(line).replace("\n", " ") == said


def test_a_bots_poor_move_is_a_slip_and_a_persons_is_not():
    player = at_the_first_trick()
    assert "You played the ace of clubs. That was a slip. That cost about" in player.press("3")
    said = player.press("2")
    assert "You played the king of clubs. The coach's choice: Play the 3 of clubs. Here is" in said
    assert not any(words in said for words in ("slip", "place", REASON))
    assert "It is your only playable card." in player.press("1")


def test_among_friends_no_move_is_a_slip_or_has_a_motive():
    _host, guest = party = Party(guests={"worker_for": Fixed(-5.0)})
    party.finish_hand()
    guest.choose("review steps")
    said = [guest.press(keys) for keys in ("right 1", "2", "3", "4") * 3]
    assert any(each.startswith(PLACE.format("Ann", "Player")) for each in said)
    assert any("The coach's choice:" in each for each in said)
    assert not any(words in " ".join(said) for words in ("slip", "sound", "cost", REASON))


def test_your_seat_never_gets_a_name_that_another_has():
    player = following_clubs(worker_for=Fixed())
    player.settings.bot_names = ("player", "Cleo", "Hazel", "Greta", "Wally")
    player.finish_hand().choose("review steps")
    assert player.press("right 4").startswith(PLACE.format("Cleo", "Ida"))


def test_the_key_is_answered_at_once_and_the_search_sees_only_that_seats_view():
    search = Fixed()
    player = at_the_first_trick(search)
    search.answering = False
    assert player.press("4").endswith("You played the 5 of clubs. Thinking.")
    assert (search.asked[-1].seat, player.app.thinking) == (2, True)
    search.answering = True
    assert player.wait(0.1).startswith("That was sound")
    search.answering = False
    player.press("3 right")
    search.answering = True
    assert player.wait(0.1) == ""
    search.lost = True
    assert "No verdict." in player.press("left 3")
    assert "Here is what you knew." in player.said


def test_a_typed_question_that_names_no_one_move_says_what_to_type():
    player = Player(SHEEPHEAD, worker_for=Fixed()).finish_hand(pick=True)
    player.typed = True
    assert player.type("review", "why cleo").startswith("Type step, then next")
    assert player.type("step", "why cleo").startswith("Nobody moves at this step.")
    assert player.type("next", "why me") == "Type why me pick or why me bury."
    assert "You buried" in player.type("why me bury")
    assert "why Cleo" in player.type("next", "why nobody")
