"""Any seat can be the listener, and several can listen at one table."""

from random import Random

import pytest

from audiogame.ai.search import Level
from audiogame.engine.deals import DealKey
from audiogame.engine.events import Scored
from audiogame.engine.prompts import Answer, IllegalChoiceError
from audiogame.host.replay import replayed
from audiogame.host.unfinished import UnfinishedGames
from audiogame.storage.settings import Pace
from tests.conformance.tables import each_table, shared_table, some_house
from tests.players import Player

pytestmark = each_table


@pytest.fixture
def store():
    player = Player()
    yield player.context.store
    player.app.close()


def as_sharp_would(table):
    view, game = table.view, table.setup.game
    seed = DealKey(game.name, table.setup.key, table.host._deals).seed(view.prompt.number)
    return game.bots[Level.SHARP](view, Random(seed))


def step(table):
    if table.view.prompt:
        table.answer(as_sharp_would(table), 0, lambda _made: None)
    elif table.paused:
        table.go_on(0)


def play_a_hand(tables, rng, dealt=False):
    """The listeners act in any order, so one is often far behind another."""
    for table in () if dealt else tables:
        table.deal(0)
    while waiting := [table for table in tables if not isinstance(table.view.ended, Scored)]:
        step(rng.choice(waiting))


def test_each_hears_what_it_would_alone_whoever_else_listens(game, players, store):
    house, rng = some_house(game, players, 1), Random(players)

    def two_hands(people):
        paces = [rng.choice([Pace.INSTANT, Pace.MANUAL]) for _seat in people]
        host, tables = shared_table(game, house, people, store, paces=paces)
        play_a_hand(tables, rng)
        play_a_hand(tables, rng)
        replayed(game, host.record())
        return {table.seat: (table.log, table.standing) for table in tables}, host.record()["moves"]

    everyone, moves = two_hands(tuple(range(players)))
    assert len({str(log) for log, _standing in everyone.values()}) == players
    for people in [*((seat,) for seat in range(players)), (players - 1, 1)]:
        assert two_hands(people) == ({seat: everyone[seat] for seat in people}, moves)


def test_a_stale_or_illegal_answer_is_refused_and_changes_nothing(game, players, store):
    host, tables = shared_table(game, {"players": players}, tuple(range(players)), store)
    for table in tables:
        table.deal(0)
    asked = next(table for table in tables if table.view.prompt)
    number, choice = asked.view.prompt.number, as_sharp_would(asked)
    for seat, answer in (
        (asked.seat, Answer(number + 1, choice)),
        (asked.seat, Answer(number, ("nonsense",))),
        ((asked.seat + 1) % players, Answer(number, choice)),
    ):
        with pytest.raises(IllegalChoiceError):
            host.submit(seat, answer)
    assert not any(host.untold(table.seat) for table in tables)
    step(asked)
    with pytest.raises(IllegalChoiceError):
        host.submit(asked.seat, Answer(number, choice))


def test_a_listener_who_is_behind_resumes_where_it_had_got_to(game, players, store):
    house, people, paces = {"players": players}, (1, 2), [Pace.INSTANT, Pace.MANUAL]
    host, (quick, slow) = shared_table(game, house, people, store, paces=paces)
    quick.deal(0), slow.deal(0)
    while not (slow.view.board.taken and host.untold(slow.seat)):
        step(slow), step(quick), quick.tick(0, quiet=True)
    host.save()
    (left,) = UnfinishedGames(store, [game]).all()
    host, tables = shared_table(game, house, people, store, paces=paces)
    host.resume(left.saved.progress)
    for table, before in zip(tables, (quick, slow), strict=True):
        table.resume(left.saved.progress.untold[table.seat], 0)
        assert (table.view, table.log) == (before.view, before.log)
    play_a_hand(tables, Random(0), dealt=True)
    replayed(game, host.record())
