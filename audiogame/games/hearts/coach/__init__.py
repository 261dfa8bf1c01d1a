"""The coach at Hearts."""

from collections.abc import Iterable

from audiogame.ai.ranking import Ranking
from audiogame.ai.search import Evaluation
from audiogame.coach.advice import Coach, Reason, rounded
from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.games.hearts.bots import rank
from audiogame.games.hearts.coach import leading, moon, passing, playing
from audiogame.games.hearts.coach.explaining import rules
from audiogame.games.hearts.model import ALL_POINTS, PACK, HeartsView
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _, ngettext


def highest_first(view: HeartsView) -> Ranking:
    """Of a 7 and an 8, Sharp plays either. A learner should hear the habit of playing the 8."""
    return tuple(sorted(rank(view), key=lambda m: (-m.merit, -PACK.strength(Card(m.choice[0])))))


def reasons(scene: Scene[HeartsView], choice: Choice, found: Evaluation | None) -> Iterable[Reason]:
    view, cards = scene.view, tuple(map(Card, choice))
    if len(cards) > 1:
        return (
            moon.for_a_pass(view, cards)
            if moon.is_on(view, found)
            else passing.reasons(view, cards)
        )
    candidate = Candidate(scene, cards[0])
    if sum(view.board.points) == ALL_POINTS:
        return [_("Every point has been taken, so any card will do.")]
    if equals := candidate.equals():
        return [equals]
    if moon.is_on(view, found):
        return moon.shooting(candidate)
    usual = playing.reasons if view.board.trick.plays else leading.reasons
    return [*moon.stopping(candidate), *usual(candidate)]


def amount(value: float) -> str:
    figure = rounded(value)
    return ngettext("{n} point", "{n} points", 1 if figure == "1" else 2, n=figure)


COACH = Coach(
    rank=highest_first,
    reasons=reasons,
    rules=rules,
    amount=amount,
    about_amounts=Phrase("A cost is in points, against the other players' average."),
    slight=0.2,
    mistake=1.5,
    blunder=3.0,
)
