"""The rules of thumb that the Sheephead lessons give, and the moves that obey each."""

from collections.abc import Iterable
from itertools import combinations

from audiogame.coach.contract import LessonRule
from audiogame.engine.cards import Suit, without
from audiogame.engine.prompts import PLAY
from audiogame.games.sheephead.coach.duel import LEAN
from audiogame.games.sheephead.coach.picking import Strength
from audiogame.games.sheephead.coach.reading import Option, Reading
from audiogame.games.sheephead.model import BLIND_SIZE, BURY, CRACK, PASS, PICK, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _

LESSON_TABLE = 5
"""The lessons count trump for a table of this size."""


def lesson_rule(scene: Scene[SheepheadView]) -> LessonRule | None:
    view = scene.view
    assert view.prompt
    phase, hand = view.prompt.phase, Strength(view)
    if phase == PLAY:
        return _to_play(Reading(scene))
    if phase == BURY and len(fail := without(view.hand, hand.trump)) >= BLIND_SIZE:
        return LessonRule(
            set(combinations(fail, BLIND_SIZE)), _("Usually you keep trump, but not here.")
        )
    if view.terms.players != LESSON_TABLE:
        return None
    if phase == PICK:
        return _to_pick(hand)
    if phase == CRACK and hand.is_sound:
        return LessonRule([(CRACK,)], _("Usually such trump are worth a crack, but not here."))
    if phase == CRACK:
        return LessonRule([(PASS,)], _("Usually a crack needs more trump, but not here."))
    return None


def _to_pick(hand: Strength) -> LessonRule:
    if hand.would_be_alone:
        return LessonRule([(PASS,)], _("Usually you pass with the jack of diamonds, but not here."))
    if hand.is_sound:
        return LessonRule([(PICK,)], _("Usually such trump make a pick, but not here."))
    return LessonRule(
        [(PASS,)], _("Usually a pick needs five trump, or four with two queens; not here.")
    )


def _rule(options: Iterable[Option], exception: str) -> LessonRule | None:
    moves = [(option.card,) for option in options]
    return LessonRule(moves, exception) if moves else None


def _to_play(reading: Reading) -> LessonRule | None:
    view, options, trick = reading.view, reading.options, reading.trick
    if view.leaster:
        if not (trick.plays and view.board.tricks[view.seat]):
            return None
        return _rule((o for o in options if not o.takes), _("Usually you duck now, but not here."))
    if not trick.plays:
        return _to_lead(reading)
    if reading.is_safe:
        rich = (o for o in options if o.points >= LEAN)
        return _rule(rich, _("Usually you add points, but not here."))
    if reading.is_called_trick:
        if view.pack.suit(trick.winning.card) is Suit.TRUMP:
            return None
        return _rule((o for o in options if o.takes), _("Usually you trump it, but not here."))
    seat, best = trick.winning
    rescuers = [s for s in reading.after_you if s not in reading.foes and reading.may_beat(s, best)]
    if seat in reading.foes and not rescuers:
        sparing = (o for o in options if o.takes or o.points < LEAN)
        return _rule(sparing, _("Usually you withhold points, but not here."))
    return None


def _to_lead(reading: Reading) -> LessonRule | None:
    options = reading.options
    if not reading.can_draw:
        return None
    if reading.with_the_picker:
        return _rule((o for o in options if o.is_trump), _("Usually you lead trump, but not here."))
    if called := [o for o in options if o.suit is reading.view.awaited]:
        return _rule(called, _("Usually, lead the called suit; not here."))
    return _rule((o for o in options if not o.is_trump), _("Usually you lead fail, but not here."))
