"""Any seat can be the listener, alone or among friends, and hears the same either way."""

from random import Random

import pytest

from audiogame.ai.search import Level
from audiogame.engine.deals import DealKey
from audiogame.engine.events import Scored
from audiogame.engine.prompts import Answer, IllegalChoiceError
from audiogame.games.replay import replayed
from tests.conformance.tables import each_table, some_house
from tests.players import Player
from tests.table.remote.parties import Party, say_move

pytestmark = each_table


def as_sharp_would(view, game):
    seed = DealKey(game.name, "walnut", 1).seed(view.prompt.number)
    return game.bots[Level.SHARP](view, Random(seed))


def step(player, game):
    table = player.table
    if prompt := table.view.prompt:
        say_move(player, prompt.phase, as_sharp_would(table.view, game))
    elif table.paused:
        player.type("next")


def play_a_hand(game, players, rng, between=list):
    """The listeners act in any order, so one is often far behind another."""
    while waiting := [each for each in players if not isinstance(each.view.ended, Scored)]:
        step(rng.choice(waiting), game)
        between()


def test_each_hears_among_friends_what_it_would_alone_whoever_else_listens(game, players):
    house, rng = some_house(game, players, 1), Random(players)
    flags = {"house": house, "players": players, "mode": "match", "typed": True}

    def heard(player):
        table, record = player.table, player.table.transport.record()
        replayed(game, record)
        # Seats that are asked together may answer in any order.
        return table.view.board, table.view.ended, table.standing, record["moves"]

    alone = [Player(game, seat=seat, **flags) for seat in range(players)]
    play_a_hand(game, alone, rng)
    for friends in (1, players - 1):
        party = Party(game, friends, guests={"typed": True}, **flags)
        for player in party:
            player.settings.pace = rng.choice(list(type(player.settings.pace)))
        play_a_hand(game, party.players, rng, lambda party=party: party.settle(1))
        for player in party:
            assert type(player.table) is type(alone[0].table)
            assert heard(player) == heard(alone[player.table.seat])


def test_a_stale_or_illegal_answer_is_refused_and_changes_nothing(game, players):
    host = Party(game, players - 1, players=players).game
    view = next(view for view in map(host.view_of, range(players)) if view.prompt)
    number, choice, before = view.prompt.number, as_sharp_would(view, game), host.saved()
    for seat, answer in (
        (view.seat, Answer(number + 1, choice)),
        (view.seat, Answer(number, ("nonsense",))),
        ((view.seat + 1) % players, Answer(number, choice)),
    ):
        with pytest.raises(IllegalChoiceError):
            host.submit(seat, answer)
    assert host.saved() == before
    host.submit(view.seat, Answer(number, choice))
    with pytest.raises(IllegalChoiceError):
        host.submit(view.seat, Answer(number, choice))


def test_a_listener_who_is_behind_resumes_where_it_had_got_to(game, players):
    party = Party(game, guests={"typed": True, "pace": "manual"}, players=players, typed=True)
    quick, slow = party
    while not (slow.view.board.taken and slow.table.transport.untold):
        step(slow, game), step(quick, game), party.settle(3)
    before = slow.view, slow.log, slow.table.transport.untold
    party.kill(slow)
    slow = party.launch(place=1, command="resume", typed=True, pace="manual")
    assert (slow.view, slow.log, slow.table.transport.untold) == before
    play_a_hand(game, party.players, Random(0), lambda: party.settle(1))
    replayed(game, slow.table.transport.record())
