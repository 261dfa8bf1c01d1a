from functools import partial
from importlib import import_module

import msgspec
import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.coach.advice import Advice
from audiogame.engine.events import EVERYONE, Chose, Dealt
from audiogame.engine.position import Position
from audiogame.games.hearts.model import Passed
from audiogame.games.sheephead.model import JACK, Buried, QueensHeld, RoleLearned
from audiogame.games.sheephead.narration import SheepheadSound
from audiogame.narration.message import Cue, Line, join, say
from audiogame.table.client import Table
from tests.conformance.leaks import assert_no_leak
from tests.conformance.tables import each_table


def search(game, players, hands=12):
    expert = game.search and partial(import_module(game.search).evaluate, effort=0.05)
    return [assert_no_leak(game, players, seed, expert) for seed in range(hands)]


@each_table
def test_redealing_the_unseen_cards_changes_nothing_that_a_seat_can_learn(game, players):
    cards_moved = search(game, players)
    assert sum(cards_moved) > len(cards_moved) * 0.7


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        *((HEARTS, kind) for kind in (Passed, Chose)),
        *((SHEEPHEAD, kind) for kind in (Dealt, Chose, Buried, RoleLearned, QueensHeld)),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_a_private_event_made_public_is_caught(monkeypatch, game, kind):
    honest = Position._with_events

    def spilling(position, events, *before):
        public = partial(msgspec.structs.replace, known_to=EVERYONE)
        spilled = tuple(public(event) if isinstance(event, kind) else event for event in events)
        # Each seat takes in its own last, so that the hand can still be played.
        own = tuple(event for event in events if isinstance(event, Dealt))
        return honest(position, spilled + own * (kind is Dealt), *before)

    monkeypatch.setattr(Position, "_with_events", spilling)
    with pytest.raises(AssertionError, match="leaks"):
        # With no search, which would refuse such a view before the leak could show.
        [assert_no_leak(game, game.usual_size, seed) for seed in range(20)]


def test_a_sound_from_the_secret_partners_seat_is_caught(monkeypatch):
    honest = Table.go_on

    def go_on(table, now):
        holder = table.own_host._position.state.holder(JACK) or 0
        return join(honest(table, now), Line(cues=(Cue(SheepheadSound.PARTNER, holder / 5),)))

    monkeypatch.setattr(Table, "go_on", go_on)
    with pytest.raises(AssertionError, match="the table leaks"):
        search(SHEEPHEAD, 5)


@pytest.mark.parametrize("words", ["hint", "warning"])
def test_a_coach_that_peeks_is_caught(monkeypatch, words):
    honest, deal, tables = getattr(Advice, words), Table.deal, []

    def peeking(advice, *choice):
        holder = tables[-1].own_host._position.state.holder(JACK)
        said = honest(advice, *choice)
        return join(said, say(f"Mind seat {holder}.")) if said else said

    monkeypatch.setattr(Table, "deal", lambda table, now: tables.append(table) or deal(table, now))
    monkeypatch.setattr(Advice, words, peeking)
    with pytest.raises(AssertionError, match="the table leaks"):
        search(SHEEPHEAD, 5, hands=60)
