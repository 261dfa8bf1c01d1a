from dataclasses import replace
from functools import partial
from importlib import import_module

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.client.table import Table
from audiogame.coach.advice import Advice
from audiogame.engine.events import EVERYONE, Dealt
from audiogame.games.hearts.model import Passed, Received
from audiogame.games.sheephead.model import JACK, BlindTaken, Buried, QueensHeld, RoleLearned
from audiogame.narration.message import Cue, Line, join, say
from tests.conformance.leaks import assert_no_leak
from tests.players import TABLE_IDS, TABLES


def search(game, players, hands=20):
    expert = partial(import_module(game.search).values, effort=0.05)
    return [assert_no_leak(game, players, seed, expert) for seed in range(hands)]


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_redealing_the_unseen_cards_changes_nothing_that_a_seat_can_learn(game, players):
    cards_moved = search(game, players)
    assert sum(cards_moved) > len(cards_moved) * 0.8


def with_public(game, kind):
    def spill(step):
        def spilled(*arguments):
            state, events = step(*arguments)
            told = (replace(e, known_to=EVERYONE) if isinstance(e, kind) else e for e in events)
            return state, tuple(told)

        return spilled

    rules = game.rules
    return replace(game, rules=replace(rules, start=spill(rules.start), apply=spill(rules.apply)))


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        *((HEARTS, kind) for kind in (Passed, Received)),
        *((SHEEPHEAD, kind) for kind in (Dealt, BlindTaken, Buried, RoleLearned, QueensHeld)),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_a_private_event_made_public_is_caught(game, kind):
    with pytest.raises(AssertionError, match="leaks"):
        # With no search, which would refuse such a view before the leak could show.
        [assert_no_leak(with_public(game, kind), game.usual_size, seed) for seed in range(20)]


def test_a_sound_from_the_secret_partners_seat_is_caught(monkeypatch):
    honest = Table.go_on

    def go_on(table, now):
        holder = table._sitting._position.state.holder(JACK) or 0
        return join(honest(table, now), Line(cues=(Cue(SheepheadSound.PARTNER, holder / 5),)))

    monkeypatch.setattr(Table, "go_on", go_on)
    with pytest.raises(AssertionError, match="the table leaks"):
        search(SHEEPHEAD, 5)


@pytest.mark.parametrize("words", ["hint", "warning"])
def test_a_coach_that_peeks_is_caught(monkeypatch, words):
    honest, deal, tables = getattr(Advice, words), Table.deal, []

    def peeking(advice, *choice):
        holder = tables[-1]._sitting._position.state.holder(JACK)
        said = honest(advice, *choice)
        return join(said, say(f"Beliefs seat {holder}.")) if said else said

    monkeypatch.setattr(Table, "deal", lambda table, now: tables.append(table) or deal(table, now))
    monkeypatch.setattr(Advice, words, peeking)
    with pytest.raises(AssertionError, match="the table leaks"):
        search(SHEEPHEAD, 5, hands=60)
