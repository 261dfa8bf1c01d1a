"""Why one move is better than another, in any phase, and what is plainly wrong with a move."""

from collections.abc import Iterable, Iterator
from math import inf

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Suit
from audiogame.engine.prompts import PLAY, Choice
from audiogame.games.sheephead.coach import burying, picking
from audiogame.games.sheephead.coach.decisive import is_decisive, throws_its_best_hope
from audiogame.games.sheephead.coach.duel import FEW, Argument, Duel, Pays
from audiogame.games.sheephead.coach.following import to_follow
from audiogame.games.sheephead.coach.leads import to_lead
from audiogame.games.sheephead.coach.leaster import in_a_leaster
from audiogame.games.sheephead.coach.lesson_rules import LESSON_TABLE
from audiogame.games.sheephead.coach.plans import Aim
from audiogame.games.sheephead.coach.reading import Reading
from audiogame.games.sheephead.model import BURY, CALL, PASS, PICK, UNDER, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _

NOTICEABLE = 0.1
"""Card points. An argument that the search credits with less is not why a move is better."""
CONTRADICTED = -1.0
"""Card points. An argument that the search debits with more is not given even as a habit."""
FEEDING = ("schmear", "give points", "give less", "keep points", "lead points to a friend")
"""The arguments that are about whose tricks get your points."""
FAIR_CHANCE = 0.25
TIE_BREAK = 0.001
"""In game score. The search parts even equal moves, by less than this."""
CLOSE = 0.5
"""In game score. A pick that is this near to a pass is borderline."""


def reasons(comparison: Comparison[SheepheadView]) -> Iterable[Reason]:
    view, move, rival = comparison.view, comparison.move, comparison.rival
    assert view.prompt
    phase = view.prompt.phase
    if phase == PLAY:
        return _to_play(comparison)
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
    """Without the search, the lesson's rule yields only to an argument that is usually right."""
    view, passes = comparison.view, comparison.move == (PASS,)
    given = picking.to_pass(view) if passes else picking.to_pick(view)
    if text := why_close(comparison, CLOSE):
        idea = "a close pass" if passes else "a close pick"
        return Reason(idea, text, serves_plan=passes), *given
    if comparison.found or view.terms.players != LESSON_TABLE:
        return given
    return (reason for reason in given if reason.idea in picking.RELIABLE)


def why_close(comparison: Comparison[SheepheadView], margin: float) -> str:
    """Both sides of a pick, if the search finds it within this margin of a pass."""
    found, hand = comparison.found, picking.Strength(comparison.view)
    if not found or abs(found[PICK,].value - found[PASS,].value) >= margin:
        return ""
    return picking.close_pass(hand) if comparison.move == (PASS,) else picking.close_pick(hand)


def ends_alike(comparison: Comparison[SheepheadView]) -> bool:
    """Few cards are left, and the search foresees just the same after either move."""
    found, outlooks = comparison.found, comparison.outlooks
    if not (found and outlooks) or len(comparison.view.hand) > FEW:
        return False
    gap = found[comparison.move].value - found[comparison.rival].value
    return abs(gap) < TIE_BREAK and outlooks[0] == outlooks[1]


def _to_play(comparison: Comparison[SheepheadView]) -> Iterator[Reason]:
    if ends_alike(comparison):
        return
    reading = Reading(comparison.scene)
    duel = Duel(reading, reading.option(comparison.move), reading.option(comparison.rival))
    if reading.view.leaster:
        arguments = in_a_leaster(duel)
    else:
        arguments = to_follow(duel) if reading.trick.plays else to_lead(duel)
    decisive = (each for each in arguments if is_decisive(duel, each.idea))
    for argument in _borne_out(decisive, comparison):
        yield Reason(argument.idea, argument.text, _serves(comparison.plan.name, duel, argument))


def _borne_out(
    arguments: Iterable[Argument], comparison: Comparison[SheepheadView]
) -> Iterable[Argument]:
    """The arguments that the search credits, the best first, or else those it does not deny."""
    if not comparison.outlooks:
        return arguments
    ours, theirs = comparison.outlooks
    now, in_all = ours.now - theirs.now, ours.now + ours.later - theirs.now - theirs.later
    if comparison.view.leaster:
        now, in_all = -now, -in_all
    else:
        now = (now - ours.given + theirs.given) / 2
    gains = {Pays.NOW: now, Pays.LATER: in_all - now}
    if not comparison.view.leaster and ours.trick - theirs.trick >= ours.margin / 2:
        gains[Pays.NOW] = max(NOTICEABLE, now)
    gains[Pays.OVERALL] = max(NOTICEABLE, *gains.values())
    gains[Pays.IF_OURS] = max(NOTICEABLE, now) if ours.trick >= FAIR_CHANCE else -inf
    gains[Pays.IF_LIKELY_OURS] = gains[Pays.IF_OURS] if ours.trick > 0.5 else -inf
    gains[Pays.SOMEHOW] = NOTICEABLE
    ranked = sorted(arguments, key=lambda each: -gains[each.pays])
    agreed = [each for each in ranked if gains[each.pays] >= NOTICEABLE]
    return agreed or [each for each in ranked if gains[each.pays] > CONTRADICTED]


def _serves(aim: str, duel: Duel, argument: Argument) -> bool:
    """Whether the plan's aim would make sense of this card."""
    reading, card = duel.reading, duel.card
    if aim == Aim.AMBUSH:
        if reading.trick.plays:
            return reading.is_called_trick and (card.takes or not duel.rival.takes)
        return card.suit is reading.view.awaited
    if aim == Aim.FEED:
        return argument.idea in FEEDING
    if aim == Aim.ONE_TRICK:
        return not (
            throws_its_best_hope(duel) or argument.idea in ("get overtaken", "lead a loser")
        )
    if aim == Aim.DUCK:
        return not (card.takes and card.outranks(duel.rival))
    return aim != Aim.FINISH


def objection(scene: Scene[SheepheadView], choice: Choice) -> str:
    view = scene.view
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    buried, has_fail_enough = set(choice) & set(trump), len(view.hand) - len(trump) >= len(choice)
    if view.prompt and view.prompt.phase == BURY and buried and has_fail_enough:
        return _("It buries {n} of your {held} trump.", n=len(buried), held=len(trump))
    return ""
