"""Turning the arguments for a move at Hearts into reasons that suit the search and the plan."""

from collections.abc import Iterable, Iterator

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Suit
from audiogame.games.hearts.coach import (
    discarding,
    ending,
    following,
    jack,
    leading,
    moon,
    outlooks,
    passing,
    third_card,
    thumb,
)
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable, catchers
from audiogame.games.hearts.coach.plans import PlanName, suit_to_empty
from audiogame.games.hearts.model import QUEEN, HeartsView
from audiogame.narration.words import _, together, word_count

NOISE = 0.02
"""In points. An argument stands only if the search finds more than this in it."""
CLOSE = 0.2
"""Moves that differ by less than this in every way do alike."""
REMOTE = 0.5
"""With no warning on, a moon is spoken of if this much hangs on it, or for want of all else."""
LESSER = 0.5
"""An argument worth less than this share of the weightiest is said after the others."""
ROOM = 25
"""How many words a hint has left for its reason, once it has named one card."""
ROOM_IN_A_PASS = 18
CAVEAT = 4
"""How many of those go on saying that the hint is by rule of thumb."""


def reasons(comparison: Comparison[HeartsView]) -> Iterator[Reason]:
    """Why the move is better than its rival, the weightiest reason first."""
    if comparison.view.all_taken or ending.is_tied(comparison):
        return
    shoots = outlooks.shoots(comparison)
    if comparison.view.playing:
        yield from _for_a_card(comparison, shoots)
    else:
        yield from _for_a_pass(comparison, shoots)


def _for_a_card(comparison: Comparison[HeartsView], shoots: bool) -> Iterator[Reason]:
    move, rival = (
        Playable(comparison.scene, Card(c[0])) for c in (comparison.move, comparison.rival)
    )
    arguments = _worth_giving(comparison, move, rival, shoots)
    if not arguments:
        return
    aside = _why_shoot(move) if shoots else outlooks.moon_remark(comparison)
    is_said = False
    for argument in arguments:
        serves = not shoots and _serves(comparison.plan.name, argument, move, rival)
        text = argument.text
        if aside and not serves and not (shoots and argument.gain is Gain.JACK):
            # A hint may take any reason alone, so none goes without its word on the moon.
            if is_said:
                continue
            text, is_said = f"{aside} {text}" if shoots else f"{text} {aside}", True
        elif argument is arguments[0] and not shoots:
            text = _fitted(comparison, text, [third_card.remark(argument, move, rival)])
        yield Reason(argument.idea, text, serves, _has_a_lower_equal(argument, move, rival))


def _has_a_lower_equal(argument: Argument, move: Playable, rival: Playable) -> bool:
    """Whether the argument is for playing low, and an equal of the card is lower still."""
    is_lower = move.suit is rival.suit and move.strength < rival.strength
    if not is_lower or move.ducks or argument.idea == "just under the queen":
        return False
    return move.lower_held > 0 and not move.has_a_safer


def _fitted(comparison: Comparison[HeartsView], text: str, remarks: Iterable[str]) -> str:
    """The text, followed by each of the remarks that a hint still has room for."""
    room = ROOM if comparison.view.playing else ROOM_IN_A_PASS
    if not comparison.found:
        room -= CAVEAT
    for remark in filter(None, remarks):
        rule = thumb.lesson_rule(comparison.view)
        exception = rule.exception if rule and comparison.move not in rule.moves else ""
        if word_count(exception, text, remark) <= room:
            text = together(text, remark)
    return text


def _worth_giving(
    comparison: Comparison[HeartsView], move: Playable, rival: Playable, shoots: bool
) -> list[Argument]:
    """The arguments for a card that may be said, the weightiest first.

    There are none for passing up a sure stop to a moon, unless the search clearly prefers that.
    """
    offered = list(_arguments(comparison, move, rival, shoots))
    if stoppers := moon.stoppers_passed_up(move):
        if comparison.found and not outlooks.is_worth_the_risk(comparison, stoppers):
            return []
        offered = [each for each in offered if each.gain is not Gain.NO_MOON]
    arguments = _confirmed(comparison, offered)
    if (
        comparison.plan.name == PlanName.STOP_MOON and not arguments
    ):  # A warning must have an answer.
        arguments = offered if stoppers else [*moon.keeping_the_stronger(move, rival)] or offered
    elif not arguments and _is_preferred(comparison):
        # The outlooks rest on fewer deals than the values, and can miss a small gain.
        arguments = [each for each in offered if each.gain is not Gain.NO_MOON]
    return [each for each in arguments if ending.can_come_true(each, comparison, move, rival)]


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
    if comparison.outlooks and outlooks.owes_most_to_a_moon(*comparison.outlooks):
        yield from moon.keeping_a_chance(move, rival)
    yield from jack.arguments(move, rival)
    if not move.trick.plays:
        yield from leading.arguments(move, rival)
    elif move.view.can_follow:
        yield from following.arguments(move, rival)
    else:
        yield from discarding.arguments(move, rival)


def _confirmed(comparison: Comparison[HeartsView], arguments: list[Argument]) -> list[Argument]:
    """The arguments that the search agrees with, starting with those that gain the most."""
    if not (comparison.outlooks and arguments):
        return arguments
    gains = outlooks.gains(*comparison.outlooks)
    # Between moves that do alike, a sound habit is worth teaching unless the search denies it.
    is_close = max(map(abs, gains.values())) < CLOSE or _is_close_in_value(comparison)
    standing = [each for each in arguments if gains[each.gain] > (-CLOSE if is_close else NOISE)]
    if comparison.plan.name != PlanName.STOP_MOON and gains[Gain.NO_MOON] < max(
        REMOTE, *gains.values()
    ):
        nearer = [each for each in standing if each.gain is not Gain.NO_MOON]
        if nearer or gains[Gain.NO_MOON] < CLOSE / 2:
            standing = nearer
    most = max((gains[each.gain] for each in standing), default=0.0)
    return sorted(standing, key=lambda each: gains[each.gain] < LESSER * most)


def _is_close_in_value(comparison: Comparison[HeartsView]) -> bool:
    found = comparison.found
    assert found
    return abs(found[comparison.move].value - found[comparison.rival].value) < CLOSE


def _serves(plan: str, argument: Argument, move: Playable, rival: Playable) -> bool:
    """Whether the argument bears directly on the plan's aim, so that a hint may say both."""
    gain = argument.gain
    own = {
        PlanName.SHOOT: Gain.OWN_MOON,
        PlanName.STOP_MOON: Gain.NO_MOON,
        PlanName.WIN_JACK: Gain.JACK,
    }
    if plan in own or gain in own.values():
        return own.get(PlanName(plan)) is gain
    if move.may_catch_queen or _misses_its_chance(plan, move):
        return False
    match plan:
        case PlanName.EMPTY_SUIT:
            return argument.idea == "void" and move.suit is suit_to_empty(move.view)
        case PlanName.DROP_QUEEN:
            return argument.idea == "drop the queen" or gain is Gain.QUEEN
        case PlanName.LOSE_CATCHERS:
            return gain is Gain.QUEEN or (gain is Gain.NOW and rival.may_catch_queen)
        case PlanName.DODGE_QUEEN:
            if move.may_win and (move.queen_throwers or QUEEN in move.trick.cards):
                return False
            is_near = QUEEN in move.trick.cards or (rival.queen_throwers and not rival.trick_points)
            return gain is Gain.QUEEN or (gain is Gain.NOW and bool(is_near))
    if gain is Gain.NOW:
        return not (move.trick_points and move.may_win)
    return move.ducks and move.could_win_later and rival.suit is not Suit.HEARTS


def _misses_its_chance(plan: str, move: Playable) -> bool:
    """Whether the spade that the plan is about could go safely now, and stays in the hand."""

    def goes_safely(playable: Playable) -> bool:
        if plan == PlanName.LOSE_CATCHERS:
            return playable.is_catcher and not playable.may_catch_queen
        return playable.card == QUEEN and playable.ducks

    return not goes_safely(move) and any(map(goes_safely, move.others))


def _for_a_pass(comparison: Comparison[HeartsView], shoots: bool) -> Iterator[Reason]:
    """The reasons for a pass. The first goes on to the pass's other suits, as room allows.

    A pass is foreseen on too few deals to rank its arguments, so only a clear denial counts.
    """
    passed, rival = (tuple(map(Card, choice)) for choice in (comparison.move, comparison.rival))
    passes = passing.TwoPasses(comparison.view, passed, rival)
    plan = comparison.plan.name
    if shoots:
        for idea, _gain, text in passing.for_the_moon(passes):
            yield Reason(idea, text, plan == PlanName.SHOOT)
        return
    is_first = True
    for suit, (idea, gain, text) in passing.arguments(passes):
        if comparison.outlooks and outlooks.denies(gain, *comparison.outlooks):
            continue
        serves = {
            PlanName.SHOOT: False,
            PlanName.PASS_QUEEN: gain is Gain.QUEEN and QUEEN in passed,
            PlanName.GUARD_QUEEN: QUEEN not in passed and idea.startswith(("void", "short")),
            PlanName.DODGE_QUEEN: gain is Gain.QUEEN and not catchers(passes.kept),
            PlanName.PASS_HIGH: gain is Gain.LATER and not passes.wastes_a_low_card,
        }
        remarks = passing.remarks(passes, beside=suit) if is_first else ()
        yield Reason(idea, _fitted(comparison, text, remarks), serves[PlanName(plan)])
        is_first = False
