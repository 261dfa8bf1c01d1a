"""What must hold of any game. Each in `cli.GAMES` is tried, and no phase is known by name."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.engine.prompts import PLAY, IllegalChoiceError
from audiogame.engine.standing import Mode, Standing
from audiogame.narration.cards import card_name
from audiogame.narration.message import Kind
from audiogame.narration.scene import Style, Verbosity
from tests.conformance.tables import each_table, some_house
from tests.hands import prompt_of, random_hand, start
from tests.players import REVIEW_KEYS, Player

pytestmark = each_table


def positions(game, players, hands=8):
    for seed in range(hands):
        yield from random_hand(game, seed, **some_house(game, players, seed))


def narrator(game, view, verbosity=Verbosity.STANDARD):
    standing = Standing(Mode.MATCH, game.goal, (0,) * view.board.seats)
    return game.narrator(view, standing, Style(verbosity))


def test_each_view_agrees_with_the_state(game, players):
    for position in positions(game, players):
        for seat, view in enumerate(position.views):
            is_untold = not (position.terms.may_look(seat) or view.hand or view.board.plays)
            assert sorted(view.hand) == sorted(position.state.hands[seat]) or is_untold
            board = position.state.board
            assert view.board.plays == board.plays
            assert [trick.taker for trick in view.board.taken] == [t.taker for t in board.taken]
            assert view.board == board or (any(c.is_back for c in board.cards) and not view.ended)
            assert bool(view.prompt) == any(turn.seat == seat for turn in position.turns)


def test_a_card_is_either_legal_or_refused_with_a_reason(game, players):
    for position in positions(game, players, hands=4):
        if not position.turn or position.turn.phase != PLAY:
            continue
        view = position.views[position.turn.seat]
        assert view.prompt.legal
        assert set(view.prompt.refused) == set(view.hand) - set(view.prompt.legal)
        for card in set(view.hand) - set(view.prompt.legal):
            assert narrator(game, view).refusal(card).speech
            with pytest.raises(IllegalChoiceError):
                position.after((card,))


@pytest.mark.parametrize("level", [level for level in Level if level is not Level.EXPERT])
def test_bots_finish_hands_with_legal_moves(game, players, level):
    for number in range(1, 13):
        position, rng = start(game, number=number, players=players), Random(number)
        while position.turn:
            choice = game.bots[level](position.views[position.turn.seat], rng)
            assert set(choice) <= set(prompt_of(position).legal)
            position = position.after(choice)
        assert not any(position.state.hands)


def test_a_bot_is_handed_only_its_own_view(game, players):
    given = []

    def spy(view, rng):
        given.append(view)
        return game.bots[Level.SHARP](view, rng)

    Player(replace(game, bots={Level.SHARP: spy}), players=players, seat=1).finish_hand()
    assert {view.seat for view in given} == set(range(players)) - {1}
    assert all(view.turn.seat == view.seat for view in given)


def test_the_same_key_plays_the_same_game(game, players):
    def log(seed):
        return Player(game, seed=seed, level="steady", players=players).finish_hand().log

    assert log("walnut") == log("walnut") != log("cedar")


def test_pace_and_verbosity_change_no_word_of_the_log(game, players):
    def log(pace, verbosity):
        return Player(game, pace=pace, verbosity=verbosity, players=players).finish_hand().log

    assert log("instant", "standard") == log("2", "brief") == log("manual", "full")


@pytest.mark.parametrize("pace", ["instant", "manual"])
def test_all_news_is_in_the_log_by_the_time_it_is_spoken(game, players, pace):
    player = Player(game, pace=pace, players=players)
    while player.focus != "summary":
        logged = len(player.log)
        said = player.move()
        assert said.startswith(" ".join(player.log[logged:]))
        assert re.fullmatch(
            r"( On [^.]+\.| N deals the next hand\.)?",
            said.removeprefix(" ".join(player.log[logged:])),
        )


def test_standard_names_every_played_card_in_full_to_every_seat(game, players):
    for seat in range(players):
        player = Player(game, players=players, seat=seat).finish_hand()
        heard = " ".join(re.sub(r"On .*", "", m.speech) for key, m in player.transcript)
        place = 0
        for card in player.view.board.cards:
            place = heard.index(card_name(card), place)
        assert place


def test_a_hand_and_a_trick_each_fit_40_braille_cells(game, players):
    for position in positions(game, players):
        told = narrator(game, position.views[0])
        for line in (told.hand(), told.this_trick(), told.last_trick()):
            assert 0 < len(line.braille) <= 40, line


@pytest.mark.parametrize("verbosity", Verbosity)
def test_speech_is_words_and_all_news_has_braille(game, players, verbosity):
    player = Player(game, players=players, verbosity=verbosity, mode="match", seat=2)
    for pick in (True, False):
        while player.focus != "summary":
            player.press(REVIEW_KEYS)
            player.move(pick)
        player.press(f"{REVIEW_KEYS} n")
    for message in player.heard[2:]:
        assert re.fullmatch(r"[A-Za-z0-9 ,.:?!']*", message.speech), message
        assert message.speech or (message.cues and verbosity is Verbosity.MINIMAL)
        assert not re.search(r"\b[2-9TJQKA][CDHS]\b", message.speech), message
        assert message.braille or message.kind is Kind.REPLY
    assert all(line.braille for line in player.table.log)
