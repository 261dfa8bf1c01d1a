"""Why one move is better than another, in any phase, and what is plainly wrong with a move."""

from collections.abc import Iterable

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Suit
from audiogame.engine.prompts import PLAY, Choice
from audiogame.games.sheephead.coach import burying, picking
from audiogame.games.sheephead.coach.card_reasons import gap, to_play
from audiogame.games.sheephead.coach.lesson_rules import LESSON_TABLE
from audiogame.games.sheephead.model import BURY, CALL, PASS, PICK, UNDER, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _

CLOSE = 0.5
"""The gap in game score under which a pick and a pass are called close."""


def reasons(comparison: Comparison[SheepheadView]) -> Iterable[Reason]:
    """Why the move is better than its rival, in any phase, the weightiest reason first."""
    view, move, rival = comparison.view, comparison.move, comparison.rival
    assert view.prompt
    phase = view.prompt.phase
    if phase == PLAY:
        return to_play(comparison)
    if phase == PICK:
        return _to_pick_or_pass(comparison)
    if phase == BURY:
        return burying.to_bury(view, tuple(map(Card, move)), tuple(map(Card, rival)))
    if phase == CALL:
        return burying.to_call(view, move[0], rival[0])
    if phase == UNDER:
        return burying.to_lay_under(view, Card(move[0]), Card(rival[0]))
    return picking.not_to_double(view) if move == (PASS,) else picking.to_double(view)


def _to_pick_or_pass(comparison: Comparison[SheepheadView]) -> Iterable[Reason]:
    """Why to pick, or to pass.

    Without the search, the lesson's rule yields only to an argument that is usually right.
    """
    view, passes = comparison.view, comparison.move == (PASS,)
    given = list(picking.to_pass(view) if passes else picking.to_pick(view))
    if text := why_close(comparison, CLOSE):
        idea = "a close pass" if passes else "a close pick"
        return Reason(idea, text, serves_plan=passes), *given
    if not comparison.found and view.terms.players == LESSON_TABLE:
        return (reason for reason in given if reason.idea in picking.RELIABLE)
    if comparison.found and not passes and len(given) > 1:  # No one fact makes a thin pick.
        first, second, *others = given
        return first._replace(text=f"{first.text} {second.text}"), *others
    return given


def why_close(comparison: Comparison[SheepheadView], margin: float) -> str:
    """A sentence with both sides of a pick, if the search puts it within `margin` of a pass.

    Otherwise it is empty.
    """
    if not comparison.found or abs(gap(comparison)) >= margin:
        return ""
    hand = picking.HandStrength(comparison.view)
    return picking.close_pass(hand) if comparison.move == (PASS,) else picking.close_pick(hand)


def objection(scene: Scene[SheepheadView], choice: Choice) -> str:
    """What is plainly wrong with a move, which is only ever a needless bury of trump.

    It is empty for any other move.
    """
    view = scene.view
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    buried, has_fail_enough = set(choice) & set(trump), len(view.hand) - len(trump) >= len(choice)
    if view.prompt and view.prompt.phase == BURY and buried and has_fail_enough:
        return _("It buries {n} of your {held} trump.", n=len(buried), held=len(trump))
    return ""
