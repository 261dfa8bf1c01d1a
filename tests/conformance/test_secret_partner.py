"""The leak proof for Sheephead's calls: a card under, and the order and timing of cracks."""

from functools import partial
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from audiogame.ai.search import Evaluation
from audiogame.cli import SHEEPHEAD
from audiogame.engine.events import EVERYONE, FaceSeen
from audiogame.engine.position import Position
from audiogame.games.sheephead.model import LaidUnder, Role
from audiogame.games.sheephead.search import evaluate
from audiogame.games.sheephead.search.rollouts import Rollouts
from audiogame.table.opponents import Decision, WhenAsked
from tests.conformance.leaks import assert_no_leak
from tests.games.calls import UNDER, WENT_UNDER, WISCONSIN, after, scripted
from tests.hands import played, prompt_of
from tests.players import NeverReady, Player, staged


def prove_under(search=None):
    """From the moment that it is laid, with the card led at once, or held back."""
    for seed in range(1, 8):
        positions = [after(UNDER, WENT_UNDER + ", KD" * (seed % 2))]
        while positions[-1].turn:
            positions.append(positions[-1].after(prompt_of(positions[-1]).legal[-1:]))
        assert assert_no_leak(SHEEPHEAD, 5, seed, search, positions[:20])


def test_a_card_under_stays_hidden():
    prove_under(partial(evaluate, effort=0.05))


@pytest.mark.parametrize("kind", [LaidUnder, FaceSeen])
def test_a_card_under_that_is_made_public_is_caught(monkeypatch, kind):
    honest, public = Position._with_events, partial(msgspec.structs.replace, known_to=EVERYONE)

    def spilling(position, events, *before):
        return honest(
            position, tuple(public(e) if isinstance(e, kind) else e for e in events), *before
        )

    monkeypatch.setattr(Position, "_with_events", spilling)
    with pytest.raises(AssertionError, match="leaks"):
        prove_under()


class Pondering(NeverReady):
    """Expert's worker. It passes, at every eighth look."""

    ready, looks = True, 0

    def ask(self, view, _seed, _standing):
        self.looks, self.choice = 0, view.prompt.legal[-1:]

    def answer(self):
        self.looks += 1
        return {self.choice: Evaluation(0.0)} if self.looks >= 8 else None


def heard_until_the_lead(partner, pace, level, rules):
    """By the picker, each message with its time and the question that was open."""
    hands = ["QC QS JC AD 7C KH", *["AC" * (seat == partner) for seat in range(1, 5)]]
    game = scripted(staged(replace(SHEEPHEAD, rules=rules), *hands, blind="TH TS"), "")
    player = Player(game, house=WISCONSIN, pace=pace, level=level, worker_for=Pondering)
    heard = [player.choose("pick TH TS confirm AC")]
    while not player.view.playing:
        player.press("n") if pace == "manual" and not player.table.running else player.wait(0.25)
        heard.append((player.now, player.view.turn, player.last))
    return heard


def prove_cracks(pace, level, rules=SHEEPHEAD.rules):
    first, *others = (heard_until_the_lead(partner, pace, level, rules) for partner in range(1, 5))
    assert str(first).count("does not crack") >= 1
    assert all(other == first for other in others), "the cracks leak"


@pytest.mark.parametrize("level", ["sharp", "expert"])
@pytest.mark.parametrize("pace", ["instant", "2", "manual"])
def test_the_cracks_sound_the_same_and_take_as_long_whoever_is_the_partner(pace, level):
    prove_cracks(pace, level)


def test_a_partner_who_is_not_asked_is_caught():
    def apply(state, turn, choice):
        state, events = SHEEPHEAD.rules.apply(state, turn, choice)
        return replace(state, due=tuple(t for t in state.due if t.seat != state.partner)), events

    with pytest.raises(AssertionError, match="the cracks leak"):
        prove_cracks("instant", "sharp", replace(SHEEPHEAD.rules, apply=apply))


def test_a_partner_who_answers_at_once_is_caught(monkeypatch):
    honest = WhenAsked.decide

    def hasty(bots, view, *more):
        return Decision(("pass",)) if view.role is Role.PARTNER else honest(bots, view, *more)

    monkeypatch.setattr(WhenAsked, "decide", hasty)
    with pytest.raises(AssertionError, match="the cracks leak"):
        prove_cracks("instant", "expert")


def test_the_search_does_as_much_for_a_partner_as_for_an_opponent(monkeypatch):
    honest, work = Rollouts.scores, []
    monkeypatch.setattr(
        Rollouts, "scores", lambda *each: work.append(len(each[2])) or honest(*each)
    )
    partner = after(UNDER, WENT_UNDER, crack=True)
    found = [
        evaluate(p.views[p.turn.seat], Random(0), 0.1) for p in (partner, played(partner, "pass"))
    ]
    assert [len(each) for each in found] == [1, 2]
    assert work == work[:1] * 4
