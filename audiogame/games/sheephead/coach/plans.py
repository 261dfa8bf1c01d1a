"""What a seat is trying to do with its hand at Sheephead."""

from enum import StrEnum, auto

from audiogame.coach.contract import Plan
from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.picking import Strength
from audiogame.games.sheephead.coach.reading import Reading
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import BURY, FAIL_ACES, Role, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


class Aim(StrEnum):
    """The names of the plans."""

    JUDGE = auto()
    PREPARE = auto()
    DRAW = auto()
    COLLECT = auto()
    FEED = auto()
    AMBUSH = auto()
    DEFEND = auto()
    SCHNEIDER = auto()
    ESCAPE = auto()
    FINISH = auto()
    ONE_TRICK = auto()
    DUCK = auto()


def plan(scene: Scene[SheepheadView]) -> Plan:
    view = scene.view
    if view.leaster:
        return _in_a_leaster(view)
    if view.picker is None:
        plenty = Strength(view).plenty
        aim = _(
            "To pick, you want {n} trump, or {fewer} with two queens.", n=plenty, fewer=plenty - 1
        )
        return Plan(
            Aim.JUDGE, aim, _("A picker must win most of the points, and trump wins tricks.")
        )
    if view.prompt and view.prompt.phase == BURY:
        aim = _("You want to bury points and keep trump.")
        return Plan(Aim.PREPARE, aim, _before_a_bury(view))
    if view.role is None:
        aim = _("You want to reach 61 points.")
        return Plan(Aim.PREPARE, aim, _("You have picked, and must now settle who is with you."))
    reading = Reading(scene)
    if not reading.banked < reading.goals.win <= reading.within_reach:
        return _once_decided(reading)
    return _with_the_picker(reading) if reading.with_the_picker else _against_the_picker(reading)


def _before_a_bury(view: SheepheadView) -> str:
    """A bury can spoil a call, so the plan says how. A rule might be kept waiting too long."""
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


def _once_decided(reading: Reading) -> Plan:
    goals, banked = reading.goals, reading.banked
    has_won = banked >= goals.win
    why = (
        _("Your side has enough points to win.")
        if has_won
        else _("The other side has enough points to win.")
    )
    if has_won and banked < goals.schneider <= reading.within_reach:
        return Plan(Aim.SCHNEIDER, _("Reaching {n} points wins you more.", n=goals.schneider), why)
    if banked < goals.no_schneider <= reading.within_reach:
        return Plan(Aim.ESCAPE, _("Reaching {n} points cuts your loss.", n=goals.no_schneider), why)
    return Plan(Aim.FINISH, _("You want whatever tricks are left."), why)


def _feed() -> Plan:
    why = _("You have no trump, so you must count on your side to win tricks.")
    return Plan(Aim.FEED, _("You want points on friends' tricks."), why)


def _with_the_picker(reading: Reading) -> Plan:
    if reading.trump and reading.can_draw:
        why = _("The picker's side usually has the most trump, so draw trump when you lead.")
        if reading.view.role is not Role.PARTNER:
            why = _("The opponents' trump could take your tricks, so draw it when you lead.")
        return Plan(Aim.DRAW, _("You want 61 points in all."), why)
    if not reading.trump and reading.view.role is Role.PARTNER:
        return _feed()
    why = (
        _("The other side has no trump left.")
        if reading.trump
        else _("You have no trump left to lead.")
    )
    return Plan(Aim.COLLECT, _("You want points, to reach 61."), why)


def _against_the_picker(reading: Reading) -> Plan:
    view = reading.view
    if view.awaited:
        holds_it = bool(view.pack.of_suit(view.hand, view.awaited))
        if reading.out[Suit.TRUMP] if holds_it else reading.trump:
            why = _(
                "The picker and the partner must both follow when the called suit is first led."
            )
            return Plan(Aim.AMBUSH, _("You want the called suit trumped."), why)
    if not reading.trump:
        return _feed()
    why = _("You are against the picker, so keep points from the picker's side.")
    return Plan(Aim.DEFEND, _("You want 60 points in all."), why)
