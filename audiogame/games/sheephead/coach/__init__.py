"""The coach at Sheephead."""

from collections.abc import Iterable

from audiogame.ai.search import Evaluation
from audiogame.coach.advice import Coach, Reason, rounded
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.games.sheephead.bots import rank
from audiogame.games.sheephead.coach import leading, leaster, picking, playing
from audiogame.games.sheephead.coach.explaining import rules
from audiogame.games.sheephead.coach.sided import Sided
from audiogame.games.sheephead.model import BURY, PICK, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _


def reasons(
    scene: Scene[SheepheadView], choice: Choice, _found: Evaluation | None
) -> Iterable[Reason]:
    view = scene.view
    assert view.prompt
    if view.prompt.phase == PICK:
        return picking.to_pick(view) if choice == (PICK,) else picking.to_pass(view)
    if view.prompt.phase == BURY:
        return picking.to_bury(view, tuple(map(Card, choice)))
    candidate = Sided(scene, Card(choice[0]))
    if equals := candidate.equals():
        return [equals]
    if view.leaster:
        return leaster.reasons(candidate)
    return playing.reasons(candidate) if view.board.trick.plays else leading.reasons(candidate)


def amount(value: float) -> str:
    return _("{n} in game score", n=rounded(value))


COACH = Coach(
    rank=rank,
    reasons=reasons,
    rules=rules,
    amount=amount,
    about_amounts=Phrase("Game score is what you win or pay for a hand, not card points."),
    slight=0.08,
    mistake=0.6,
    blunder=1.2,
)
