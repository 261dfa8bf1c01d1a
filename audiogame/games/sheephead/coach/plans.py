"""What a seat is trying to do with its hand at Sheephead."""

from enum import StrEnum, auto

from audiogame.coach.contract import Plan
from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.arguments import CardPair
from audiogame.games.sheephead.coach.leaster import CHEAP
from audiogame.games.sheephead.coach.misleading import GIVING, throws_its_best_hope
from audiogame.games.sheephead.coach.picking import HandStrength
from audiogame.games.sheephead.coach.situation import CardFacts, Situation
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import BURY, FAIL_ACES, Role, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


class Aim(StrEnum):
    """The name of each plan that a seat can have."""

    JUDGE_THE_PICK = auto()
    PREPARE_TO_PLAY = auto()
    DRAW_TRUMP = auto()
    COLLECT_POINTS = auto()
    FEED_FRIENDS = auto()
    TRUMP_THE_CALL = auto()
    DEFEND = auto()
    WIN_BY_SCHNEIDER = auto()
    AVOID_SCHNEIDER = auto()
    PLAY_IT_OUT = auto()
    ONE_TRICK = auto()
    DUCK = auto()


WINNING_POINTS = (*GIVING, "take it", "make sure", "clinch", "bank points")
"""The ideas of the arguments that are about bringing points to this side."""
FEEDING = (*GIVING, "give less", "keep points")
"""The ideas of the arguments that are about whose tricks get your points."""


def serves(plan: Plan, pair: CardPair, idea: str) -> bool:
    """Whether an argument for a card follows from the plan's aim, so that a hint may say both."""
    situation, card = pair.situation, pair.card
    leads = not situation.trick.plays
    match plan.name:
        case Aim.DRAW_TRUMP:
            return leads and card.is_trump
        case Aim.TRUMP_THE_CALL if leads:
            return card.suit is situation.view.awaited
        case Aim.TRUMP_THE_CALL:
            return situation.is_called_trick and card.goes_ahead
        case Aim.FEED_FRIENDS:
            holds_back = idea == "give less" and situation.trick.winning.seat in situation.friends
            return idea in FEEDING and not holds_back
        case Aim.ONE_TRICK if card.goes_ahead:
            return idea == "take one" and situation.trick.points + card.points <= CHEAP
        case Aim.ONE_TRICK:
            return idea in ("duck", "keep a winner") and not throws_its_best_hope(pair)
        case Aim.DUCK:
            return idea != "keep points" and not (card.goes_ahead and card.outranks(pair.rival))
    return plan.name != Aim.PLAY_IT_OUT and idea in WINNING_POINTS


def rules_out(plan: Plan, situation: Situation, card: CardFacts) -> bool:
    """Whether the plan's aim is by itself a reason not to lead this card."""
    suit = {Aim.DRAW_TRUMP: Suit.TRUMP, Aim.TRUMP_THE_CALL: situation.view.awaited}
    return not situation.trick.plays and suit.get(Aim(plan.name), card.suit) is not card.suit


def plan(scene: Scene[SheepheadView]) -> Plan:
    """What this seat is trying to do with its hand as things stand, and why."""
    view = scene.view
    if view.leaster:
        return _in_a_leaster(view)
    if view.picker is None:
        plenty = HandStrength(view).trump_needed
        aim = _(
            "To pick, you want {n} trump, or {fewer} with two queens.", n=plenty, fewer=plenty - 1
        )
        return Plan(
            Aim.JUDGE_THE_PICK,
            aim,
            _("A picker must win most of the points, and trump wins tricks."),
        )
    if view.prompt and view.prompt.phase == BURY:
        aim = _("You want to bury points and keep trump.")
        return Plan(Aim.PREPARE_TO_PLAY, aim, _before_a_bury(view))
    if view.role is None:
        aim = _("You want to reach 61 points.")
        return Plan(
            Aim.PREPARE_TO_PLAY, aim, _("You have picked, and must now settle who is with you.")
        )
    situation = Situation(scene)
    if not situation.our_points < situation.goals.win <= situation.within_reach:
        return _once_decided(situation)
    return (
        _with_the_picker(situation) if situation.with_the_picker else _against_the_picker(situation)
    )


def _before_a_bury(view: SheepheadView) -> str:
    """The fact to know before burying: how to keep a call, where the house has calls."""
    if view.terms.house.partner_by is not Partner.CALLED_ACE:
        return _("Buried points count for your side.")
    if set(FAIL_ACES) <= set(view.hand):
        return _("You hold every fail ace. To call a 10, keep its ace.")
    return _("To call an ace, keep a fail card of its suit.")


def _in_a_leaster(view: SheepheadView) -> Plan:
    if view.board.tricks[view.seat]:
        why = _("You have your trick, and the fewest points wins a leaster.")
        return Plan(Aim.DUCK, _("You want no more points."), why)
    why = _("The fewest points wins a leaster, but only with a trick.")
    return Plan(Aim.ONE_TRICK, _("You want one cheap trick."), why)


def _once_decided(situation: Situation) -> Plan:
    goals, our_points = situation.goals, situation.our_points
    has_won = our_points >= goals.win
    why = (
        _("Your side has enough points to win.")
        if has_won
        else _("The other side has enough points to win.")
    )
    if has_won and our_points < goals.schneider <= situation.within_reach:
        return Plan(
            Aim.WIN_BY_SCHNEIDER, _("Reaching {n} points wins you more.", n=goals.schneider), why
        )
    if our_points < goals.no_schneider <= situation.within_reach:
        return Plan(
            Aim.AVOID_SCHNEIDER, _("Reaching {n} points cuts your loss.", n=goals.no_schneider), why
        )
    return Plan(Aim.PLAY_IT_OUT, _("You want whatever tricks are left."), why)


def _feed() -> Plan:
    why = _("You have no trump, so you must count on your side to win tricks.")
    return Plan(Aim.FEED_FRIENDS, _("You want points on friends' tricks."), why)


def _with_the_picker(situation: Situation) -> Plan:
    if situation.trump and situation.can_draw:
        why = _("Your side needs 61 points, and usually has the most trump.")
        if situation.view.role is not Role.PARTNER:
            why = _("You need 61 points, and any trump left against you could take a trick.")
        return Plan(Aim.DRAW_TRUMP, _("You want to draw the opponents' trump."), why)
    if not situation.trump and situation.view.role is Role.PARTNER:
        return _feed()
    why = (
        _("The other side has no trump left.")
        if situation.trump
        else _("You have no trump left to lead.")
    )
    return Plan(Aim.COLLECT_POINTS, _("You want points, to reach 61."), why)


def _against_the_picker(situation: Situation) -> Plan:
    view = situation.view
    if view.awaited:
        holds_it = bool(view.pack.of_suit(view.hand, view.awaited))
        if situation.out[Suit.TRUMP] if holds_it else situation.trump:
            why = _(
                "The picker and the partner must both follow when the called suit is first led."
            )
            return Plan(Aim.TRUMP_THE_CALL, _("You want the called suit trumped."), why)
    if not situation.trump:
        return _feed()
    why = _("You are against the picker, so keep points from the picker's side.")
    return Plan(Aim.DEFEND, _("You want 60 points in all."), why)
