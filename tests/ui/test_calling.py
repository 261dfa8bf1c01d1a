"""Calls and cracks at the table: by keys, by Tab and Enter, typed, resumed and drawn."""

import pygame
import pytest

from audiogame.cli import SHEEPHEAD
from audiogame.frontends.window.display import Display
from audiogame.narration.message import as_text
from tests.games.calls import PLAIN, UNDER, WISCONSIN, scripted
from tests.players import Player


def test_a_call_and_a_card_under_need_only_tab_and_enter():
    player = Player(scripted(UNDER, ""), house=WISCONSIN)
    said = player.choose("pick TH TS confirm")
    assert "Call the ace of clubs or ace of spades, with a card under, or go alone?" in said
    assert player.focus == "AS"
    assert "Lay one card under, to stand for clubs." in player.choose("AC")
    assert player.choose("KD confirm").startswith(
        "You lay the king of diamonds under. Ben does not"
    )
    assert player.go_to("KD").startswith("king of diamonds, under")
    assert player.choose("KD").startswith("You lead the king of diamonds face down, as clubs.")
    assert {key for key, _message in player.transcript} <= {"", "tab", "shift+tab", "enter"}


def test_calls_and_cracks_are_typed():
    player = Player(scripted(UNDER, "crack"), house=WISCONSIN, typed=True)
    player.type("pick", "bury TH TS")
    assert player.type("call AH") == "You cannot call a card that you hold or buried."
    assert player.type("call 7") == "Type call and a card that you may call, or type alone."
    assert player.type("call the ace of clubs").startswith("You call the ace of clubs, with a")
    assert player.type("under KD").endswith("Cleo cracks: double. Recrack or pass?")
    assert player.type("recrack").startswith("You recrack: four times.")
    assert "four times the stake" in player.type("score")
    alone = Player(PLAIN, house=WISCONSIN, typed=True)
    assert alone.type("pick", "bury TH TS", "alone").startswith("You go alone.")


@pytest.mark.parametrize(
    ("seat", "answer"),
    [(1, "You are the partner, so you cannot crack. Pass."), (2, "You crack: double.")],
)
def test_d_cracks_and_a_partner_is_asked_and_told_why_not(seat, answer):
    player = Player(scripted(PLAIN, "pick TH TS AC"), house=WISCONSIN, seat=seat)
    player.settings.play_forced = True
    player.wait(5)
    assert (player.view.prompt.phase, player.focus) == ("crack", "pass")
    assert player.press("d d").startswith(answer)


def test_a_forced_pick_says_why():
    player = Player(PLAIN, house={"all_pass": "forced"}, seat=4)
    assert "The others have passed, so you must pick. On Pick" in player.said
    assert player.press("x") == "The others have passed, so you must pick."


@pytest.mark.parametrize("verbosity", ["minimal", "brief", "standard", "full"])
def test_a_hidden_card_is_never_named_or_drawn_until_it_is_taken(verbosity):
    pygame.init()
    game = scripted(UNDER, "pick TH TS AC KD KD AC 9C KC")
    player = Player(game, house={"partner": "called_ace"}, seat=4, verbosity=verbosity)
    assert "Ben leads a card face down, as clubs." in player.said
    assert "The hidden card is not counted." in player.press("t")
    assert player.last[0].braille.startswith("B:?C C:AC")
    Display(1).draw(pygame.Surface((1280, 720)), player.app, player.said, "")
    assert not any("king of diamonds" in m.speech or "KD" in m.braille for m in player.heard)
    assert "The hidden card is the king of diamonds." in player.choose("TD")


def test_a_game_resumes_between_the_call_and_the_card_under(tmp_path):
    player = Player(UNDER, home=tmp_path, flags={"house": "wisconsin"}, level="sharp")
    player.choose("pick TH TS confirm AC")
    left = player.view
    player.app.close()
    later = Player(home=tmp_path, command="resume")
    assert later.view == left
    assert later.press("shift+r").startswith("House: Wisconsin.")
    assert "The card under was" in later.finish_hand().said


def test_how_to_play_follows_the_rules():
    usual, wisconsin = (as_text(SHEEPHEAD.help(SHEEPHEAD.house(each))) for each in ({}, WISCONSIN))
    for words in ("holds the jack of diamonds is the", "each opponent pays 2"):
        assert words in usual
        assert words not in wisconsin
    for words in ("lay one card under", "is asked to crack", "is a bump, and pays double"):
        assert words in wisconsin
        assert words not in usual


@pytest.mark.parametrize("mode", ["match", "quick", "teaching"])
def test_a_change_of_house_leaves_the_game_its_own_rules_even_after_a_resume(tmp_path, mode):
    player = Player(SHEEPHEAD, mode=mode, home=tmp_path, seed="a")
    classic = player.view.terms.house
    assert "keeps the rules that it started with" in player.choose("menu settings sheephead house")
    player.press("escape escape escape")
    player.finish_hand().press("n")
    assert player.view.terms.house == classic
    player.app.close()
    player = Player(home=tmp_path, command="resume")
    player.finish_hand().press("n")
    assert player.view.terms.house == classic
    player.choose("menu settings sheephead start")
    assert SHEEPHEAD.house_named(SHEEPHEAD.rules_of(player.view.terms.house)) == "wisconsin"


def test_a_refusal_offers_no_move_that_is_illegal():
    player = Player(PLAIN, house={"all_pass": "forced"}, seat=4, typed=True)
    for line in ("1", "next", "pass"):
        assert player.type(line).startswith("The others have passed, so you must pick.")


def test_a_game_that_resumes_at_the_crack_says_who_picked_and_what_was_called():
    player = Player(scripted(PLAIN, "pick TH TS AC"), house=WISCONSIN, seat=2)
    recap = player.table.narrator.recap().speech
    assert all(words in recap for words in ("picked.", "The call is the ace of clubs."))


@pytest.mark.parametrize("players", [3, 4])
def test_the_rules_in_force_name_a_partner_only_where_there_is_one(players):
    assert ("Partner" in Player(SHEEPHEAD, players=players).press("shift+r")) == (players > 3)
