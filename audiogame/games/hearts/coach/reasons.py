"""The reasons for a move at Hearts: its arguments, held against the search and the plan."""

from collections.abc import Iterator

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card
from audiogame.games.hearts.coach import (
    discarding,
    ending,
    following,
    jack,
    leading,
    moon,
    outlooks,
    passing,
    thumb,
)
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable
from audiogame.games.hearts.coach.plans import PlanName, suit_to_empty
from audiogame.games.hearts.model import QUEEN, HeartsView
from audiogame.narration.words import _

NOISE = 0.02
"""In points. An argument stands only if the search finds more than this in it."""
CLOSE = 0.2
"""Moves that differ by less than this in every way do alike."""
REMOTE = 0.5
"""With no warning on, a moon is spoken of if this much hangs on it, or for want of all else."""
LESSER = 0.5
"""An argument worth less than this share of the weightiest is said after the others."""


def reasons(comparison: Comparison[HeartsView]) -> Iterator[Reason]:
    if comparison.view.all_taken or ending.is_level(comparison):
        return
    shoots = outlooks.shoots(comparison)
    if not comparison.view.playing:
        yield from _for_a_pass(comparison, shoots)
        return
    move, rival = (
        Playable(comparison.scene, Card(c[0])) for c in (comparison.move, comparison.rival)
    )
    goal = comparison.plan.name
    arguments = _worth_giving(comparison, move, rival, shoots)
    if not arguments:
        return
    aside = _why_shoot(move) if shoots else outlooks.of_the_moon(comparison)
    is_said = False
    for argument in arguments:
        if shoots and argument.gain is Gain.JACK:
            yield Reason(argument.idea, argument.text, serves_plan=False)
        elif not shoots and _serves(goal, argument, move, rival):
            yield Reason(argument.idea, argument.text)
        elif not (aside and is_said):
            # A hint may take any reason alone, so none goes without its word on the moon.
            yield Reason(argument.idea, f"{aside} {argument.text}".strip(), serves_plan=False)
            is_said = True


def _worth_giving(
    comparison: Comparison[HeartsView], move: Playable, rival: Playable, shoots: bool
) -> list[Argument]:
    """None for passing up a sure stop to a moon, unless the search clearly prefers that."""
    offered = list(_arguments(comparison, move, rival, shoots))
    if stoppers := moon.stoppers_passed_up(move):
        if comparison.found and not outlooks.is_worth_the_risk(comparison, stoppers):
            return []
        offered = [each for each in offered if each.gain is not Gain.NO_MOON]
    arguments = _borne_out(comparison, offered)
    if (
        comparison.plan.name == PlanName.STOP_MOON and not arguments
    ):  # A warning must have an answer.
        arguments = offered if stoppers else [*moon.keeping_the_stronger(move, rival)] or offered
    elif not (arguments or move.after_you) and _is_preferred(comparison):
        arguments = [each for each in offered if each.idea == "spend the highest"]
    return [each for each in arguments if ending.can_come_true(each, move, rival)]


def _is_preferred(comparison: Comparison[HeartsView]) -> bool:
    found = comparison.found
    return bool(found and found[comparison.move].value > found[comparison.rival].value)


def _why_shoot(move: Playable) -> str:
    rule = thumb.lesson_rule(move.view)
    if rule and (move.card,) not in rule.moves:
        return _("Try for the moon.")  # The exception leaves no room for more.
    return moon.why_shoot(move)


def _arguments(
    comparison: Comparison[HeartsView], move: Playable, rival: Playable, shoots: bool
) -> Iterator[Argument]:
    if shoots:
        yield from moon.shooting(move, rival)
        yield from jack.arguments(move, rival)
        return
    if comparison.outlooks or comparison.plan.name == PlanName.STOP_MOON:
        yield from moon.stopping(move, rival)
    yield from jack.arguments(move, rival)
    if not move.trick.plays:
        yield from leading.arguments(move, rival)
    elif move.view.can_follow:
        yield from following.arguments(move, rival)
    else:
        yield from discarding.arguments(move, rival)


def _borne_out(comparison: Comparison[HeartsView], arguments: list[Argument]) -> list[Argument]:
    """Those that the search agrees with, and first those that account for most of its verdict."""
    if not (comparison.outlooks and arguments):
        return arguments
    gains = outlooks.gains(*comparison.outlooks)
    # Between moves that do alike, a sound habit is worth teaching unless the search denies it.
    is_close = max(map(abs, gains.values())) < CLOSE or _is_level(comparison)
    standing = [each for each in arguments if gains[each.gain] > (-CLOSE if is_close else NOISE)]
    if comparison.plan.name != PlanName.STOP_MOON and gains[Gain.NO_MOON] < max(
        REMOTE, *gains.values()
    ):
        nearer = [each for each in standing if each.gain is not Gain.NO_MOON]
        if nearer or gains[Gain.NO_MOON] < CLOSE / 2:
            standing = nearer
    most = max((gains[each.gain] for each in standing), default=0.0)
    return sorted(standing, key=lambda each: gains[each.gain] < LESSER * most)


def _is_level(comparison: Comparison[HeartsView]) -> bool:
    found = comparison.found
    assert found
    return abs(found[comparison.move].value - found[comparison.rival].value) < CLOSE


def _serves(goal: str, argument: Argument, move: Playable, rival: Playable) -> bool:
    """Whether the plan's aim leads up to this argument."""
    gain = argument.gain
    own = {
        PlanName.SHOOT: Gain.OWN_MOON,
        PlanName.STOP_MOON: Gain.NO_MOON,
        PlanName.WIN_JACK: Gain.JACK,
    }
    if goal in own or gain in own.values():
        return own.get(PlanName(goal)) is gain
    if move.may_catch_queen or _misses_its_chance(goal, move):
        return False
    match goal:
        case PlanName.EMPTY_SUIT:
            return move.suit is suit_to_empty(move.view)
        case PlanName.DROP_QUEEN:
            is_dropped = move.card == QUEEN and move.ducks
            waits = rival.card == QUEEN and gain is Gain.NOW and bool(rival.out)
            return is_dropped or waits or gain is Gain.QUEEN
        case PlanName.LOSE_CATCHERS:
            of_spades = move.is_catcher or rival.may_catch_queen
            return of_spades or argument.idea in ("void", "keep a guard")
        case PlanName.DODGE_QUEEN:
            risks_her = move.may_win and (move.queen_throwers or QUEEN in move.trick.cards)
            if gain is Gain.NOW:
                return bool(rival.queen_throwers or QUEEN in move.trick.cards)
            return (
                move.queen_is_out
                and not risks_her
                and argument.idea not in ("heart", "top heart", "give a point", "draw hearts")
            )
    if move.must_win and move.pot:
        return False
    return gain is Gain.NOW or not (move.may_win and (move.pot or move.point_throwers))


def _misses_its_chance(goal: str, move: Playable) -> bool:
    """Whether the spade that the plan is about could go safely now, and stays in the hand."""

    def goes_safely(playable: Playable) -> bool:
        if goal == PlanName.LOSE_CATCHERS:
            return playable.is_catcher and not playable.may_catch_queen
        return playable.card == QUEEN and playable.ducks

    return not goes_safely(move) and any(map(goes_safely, move.others))


def _for_a_pass(comparison: Comparison[HeartsView], shoots: bool) -> Iterator[Reason]:
    """A pass is foreseen on too few deals to rank its arguments, so only a clear denial counts."""
    passed, rival = (tuple(map(Card, choice)) for choice in (comparison.move, comparison.rival))
    swap = passing.Swap(comparison.view, passed, rival)
    for idea, gain, text in passing.for_the_moon(swap) if shoots else passing.arguments(swap):
        if comparison.outlooks and outlooks.denies(gain, *comparison.outlooks):
            continue
        serves = {
            PlanName.SHOOT: shoots,
            PlanName.PASS_QUEEN: gain is Gain.QUEEN and QUEEN in passed,
            PlanName.GUARD_QUEEN: QUEEN not in passed
            and (gain is Gain.QUEEN or idea.startswith(("void", "short", "keep the queen"))),
            PlanName.DODGE_QUEEN: gain is Gain.QUEEN,
            PlanName.PASS_HIGH: gain is Gain.LATER and not swap.wastes_a_low_card,
        }
        yield Reason(idea, text, serves[PlanName(comparison.plan.name)])
