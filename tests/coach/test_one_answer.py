"""A turn's first hint stands, fits in 30 words, and is never held against the player."""

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from audiogame.coach.advice import HINT_WORDS
from audiogame.coach.contract import Reason
from audiogame.storage.settings import Confirm
from tests.coach.searches import Fixed
from tests.coach.test_practice import kept
from tests.coach.test_teaching import taught
from tests.players import Player
from tests.table.remote.parties import Party

pytestmark = pytest.mark.usefixtures("coach_with")
THUMB, SEARCHED = "By rule of thumb: Play the king of clubs", "Play the 3 of clubs."


def cold(**options):
    search = Fixed()
    search.ready = search.answering = False
    return Player(worker_for=search, **options), search


def after_a_thumb_hint(**options):
    """The search has since answered, and prefers the 3."""
    search = Fixed()
    search.ready = search.answering = False
    player, _search = taught(search=search, **options)
    assert player.press("i").startswith(THUMB)
    search.ready = search.answering = True
    assert player.wait(0.1) == ""
    return player


@pytest.mark.parametrize("key", ["i", "shift+i", "shift+w"])
@pytest.mark.parametrize(("delay", "hint"), [(0.9, SEARCHED), (1.0, THUMB)])
def test_a_warm_search_is_waited_for_up_to_a_second(key, delay, hint):
    search = Fixed()
    search.answering = False
    player, _search = taught(search=search)
    assert (player.press(key), bool(player.sounds)) == ("", True)
    assert player.press(key, after=0.5) == ""
    search.answering = delay < 1
    assert hint in player.wait(delay - 0.5)


def test_a_lost_search_is_not_waited_for():
    search = Fixed()
    search.lost = True
    assert taught(search=search)[0].press("i").startswith(THUMB)


@pytest.mark.parametrize("between", ["", "enter u", "enter enter u u"])
def test_every_key_agrees_with_the_first_hint_even_after_undo(between):
    player = after_a_thumb_hint()
    player.press(between)
    player.settings.warn = True
    player.go_to("3C")
    assert all(THUMB in player.press(key) for key in ("i", "shift+i", "shift+w"))
    assert player.choose("KC").startswith("You play the king of clubs.")
    assert player.press("u ctrl+enter").startswith("You play the king of clubs.")


def test_a_hint_stands_when_its_position_is_reached_anew_and_for_no_other():
    player, search = cold(game=SPADES, mode="teaching")
    player.choose("3")
    hint = player.press("i").partition(".")[0]
    search.ready = search.answering = True
    player.press("u"), player.choose("3")
    assert hint.startswith("By rule of thumb")
    assert player.press("i").startswith(hint)
    player.press("u"), player.choose("4")
    assert not player.press("i").startswith("By rule of thumb")


def test_a_rule_of_thumb_stands_after_a_resume(tmp_path):
    after_a_thumb_hint(home=tmp_path, level="sharp").app.close()
    assert Player(home=tmp_path, command="resume", worker_for=Fixed()).press("i").startswith(THUMB)


def test_a_searched_hint_stands_after_a_resume_while_the_search_warms_up(tmp_path):
    first, _search = taught(home=tmp_path, level="sharp")
    first.press("i")
    first.app.close()
    player, search = cold(home=tmp_path, command="resume")
    assert all(player.press(key).startswith(SEARCHED) for key in ("i", "shift+i"))
    assert player.press("shift+w").startswith(f"That is the coach's choice too. {SEARCHED}")
    assert player.press("ctrl+enter").startswith("You play the 3 of clubs.")
    search.ready = search.answering = True
    assert "The alternatives" in player.press("u shift+i")


@pytest.mark.parametrize(("card", "excused"), [("KC", True), ("9C", False)])
def test_a_costly_hint_is_the_coachs_own_slip(card, excused):
    player = after_a_thumb_hint()
    player.choose(card)
    said = player.finish_hand().press("i")
    assert said.startswith("Well played.") == ("the slip is the coach's own" in said) == excused
    assert "Better: Play the 3 of clubs." in said
    assert ("keep" in [each.id for each in player.screen.controls()]) != excused


def test_among_friends_too_a_hint_stands_and_is_not_held_against_the_player():
    search = Fixed()
    search.ready = search.answering = False
    _host, guest = party = Party(mode="match", guests={"worker_for": search})
    party.room.allow_hints(True), party.settle()
    hint = guest.press("i").partition(".")[0]
    search.ready = search.answering = True
    assert guest.press("i").startswith(hint)
    guest.press("ctrl+enter"), party.finish_hand()
    assert "the slip is the coach's own" in guest.press("i")
    assert all(each.moves[3:] and each.totals == (0, 0, 0, 0) for each in kept(guest))


@pytest.mark.parametrize("confirm", Confirm)
@pytest.mark.parametrize(("game", "option"), [(SPADES, "0"), (SHEEPHEAD, "pick")])
def test_a_hint_puts_focus_on_its_option_where_the_first_enter_only_asks(game, option, confirm):
    player = Player(game, mode="teaching", worker_for=Fixed(50))
    player.settings.confirm, before = confirm, player.view
    assert " On " in player.press("i")
    assert player.focus == option
    assert "?" in player.press("enter")
    assert player.view is before
    player.press("enter")
    assert player.view is not before


def test_focus_stays_on_the_hint_button_so_that_enter_repeats_it():
    player = Player(SPADES, mode="teaching", worker_for=Fixed(50))
    assert player.choose("hint").startswith("Bid nil.")
    assert player.press("enter").startswith("Bid nil.")
    assert player.press("tab enter enter").startswith("You bid nil.")


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("game", [HEARTS, SPADES], ids=lambda game: game.name)
def test_a_first_hint_is_short_and_its_words_and_tips_are_met_later(coach_with, game, typed):
    def reasons(pair):
        more = " and so on" * (5 if pair.view.playing else 3)
        yield Reason(str(pair.move), f"It makes a void{more}.")

    coach_with(reasons=reasons)
    player = Player(game, mode="teaching", worker_for=Fixed(50), typed=typed)
    for _turn in range(26):
        if player.view.ended:
            player.type("next") if typed else player.press("n")
        assert len((player.type("hint") if typed else player.press("i")).split()) <= HINT_WORDS
        player.type("take") if typed else player.press("ctrl+enter")
    heard = " ".join(message.speech for message in player.heard)
    for words in (game.terms["void"].meaning(), "to make its move", "why not", "a move back"):
        assert heard.count(words) == 1


def test_a_second_press_gives_the_meaning_that_did_not_fit(coach_with):
    coach_with(reasons=lambda pair: [Reason(str(pair.move), f"It makes a void{' soon' * 15}.")])
    player, _search = taught()
    meaning = HEARTS.terms["void"].meaning()
    assert [meaning in player.press("i") for _press in range(3)] == [False, True, False]


def test_the_hint_is_worked_out_before_it_is_asked_for(coach_with):
    weighed = []
    coach_with(reasons=lambda pair: weighed.append(pair) or ())
    player, _search = taught()
    player.wait(0.1)
    assert (before := len(weighed))
    player.press("i i ctrl+enter", after=0.5)
    assert all(pair.view.board.taken for pair in weighed[before:])
