"""What Teaching says unasked comes while it bears on the game, or not at all."""

import pytest

from audiogame.cli import GAMES, SPADES
from audiogame.engine.events import Asked
from tests.players import Player


def hinted_turns(player):
    """Take each hint of a hand. Yields the news of each move."""
    while player.view.prompt:
        player.press("i")
        yield player.press("ctrl+enter")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("seed", ["3", "6"])
def test_no_rule_of_choosing_comes_with_the_last_card(game, seed):
    player = Player(game, mode="teaching", seed=seed)
    player.play_until(lambda: len(player.view.hand) == 2)
    player.settings.explained = tuple(n for n in player.settings.explained if "keys." in n)
    said = player.move()
    asked = next(event for event in reversed(player.view.events) if isinstance(event, Asked))
    rules = game.coach.rules(player.table.narrator, asked)
    assert len(player.view.hand) == 1
    assert [rule.text for rule in rules if rule.text in said] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("seed", ["3", "6"])
def test_a_meaning_comes_within_a_turn_of_its_word(game, seed):
    player = Player(game, mode="teaching", seed=seed)
    terms, start = [term for term in player.screen.guide.terms if term.in_hints], 0
    for said in hinted_turns(player):
        lately = " ".join(message.speech for message in player.heard[start:])
        for term in terms:
            assert term.meaning() not in said or term.is_in(lately.replace(term.meaning(), ""))
        start = len(player.heard) - len(player.last)


def test_how_to_count_a_bid_is_not_told_in_play():
    player = Player(SPADES, mode="teaching", seed="3")
    assert not any("guarded" in said for said in hinted_turns(player))
