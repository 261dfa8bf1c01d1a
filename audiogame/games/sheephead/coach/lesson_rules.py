"""The rules of thumb that the Sheephead lessons give, and the moves that obey each."""

from collections.abc import Iterable
from itertools import combinations

from audiogame.coach.contract import LessonRule
from audiogame.engine.cards import Suit, without
from audiogame.engine.prompts import PLAY
from audiogame.games.sheephead.coach.arguments import RICH
from audiogame.games.sheephead.coach.picking import HandStrength
from audiogame.games.sheephead.coach.situation import CardFacts, Situation
from audiogame.games.sheephead.model import BLIND_SIZE, BURY, CRACK, PASS, PICK, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _

LESSON_TABLE = 5
"""The lessons count trump for a table of this size."""


def lesson_rule(scene: Scene[SheepheadView]) -> LessonRule | None:
    """The rule of thumb that the lessons give for this decision, or None if they give none."""
    view = scene.view
    assert view.prompt
    phase, hand = view.prompt.phase, HandStrength(view)
    if phase == PLAY:
        return _to_play(Situation(scene))
    if phase == BURY and len(fail := without(view.hand, hand.trump)) >= BLIND_SIZE:
        return LessonRule(
            set(combinations(fail, BLIND_SIZE)), _("Usually you keep trump, but not here.")
        )
    if view.terms.players != LESSON_TABLE:
        return None
    if phase == PICK:
        return _to_pick(hand)
    if phase == CRACK and hand.is_a_pick:
        return LessonRule([(CRACK,)], _("Usually you crack with this much trump, but not here."))
    if phase == CRACK:
        return LessonRule([(PASS,)], _("Usually a crack needs more trump, but not here."))
    return None


def exception_to_play(situation: Situation, card: CardFacts) -> str:
    """What a hint says first if this card breaks a lesson's rule. Empty if it breaks none."""
    rule = _to_play(situation)
    return rule.exception if rule and (card.card,) not in rule.moves else ""


def _to_pick(hand: HandStrength) -> LessonRule:
    if hand.would_be_alone:
        return LessonRule([(PASS,)], _("Usually you pass with the jack of diamonds, but not here."))
    if hand.is_a_pick:
        return LessonRule([(PICK,)], _("Usually you pick with this much trump, but not here."))
    return LessonRule([(PASS,)], _("Usually a pick needs more trump, but not here."))


def _rule(playable: Iterable[CardFacts], exception: str) -> LessonRule | None:
    moves = [(option.card,) for option in playable]
    return LessonRule(moves, exception) if moves else None


def _to_play(situation: Situation) -> LessonRule | None:
    view, playable, trick = situation.view, situation.playable, situation.trick
    if view.leaster:
        if not (trick.plays and view.board.tricks[view.seat]):
            return None
        return _rule(
            (o for o in playable if not o.goes_ahead), _("Usually you duck now, but not here.")
        )
    if not trick.plays:
        return _to_lead(situation)
    if situation.is_safe:
        rich = (o for o in playable if o.points >= RICH)
        return _rule(rich, _("Usually you add points, but not here."))
    if situation.is_called_trick:
        if view.pack.suit(trick.winning.card) is Suit.TRUMP:
            return None
        return _rule(
            (o for o in playable if o.goes_ahead), _("Usually you trump it, but not here.")
        )
    seat, best = trick.winning
    rescuers = [
        s for s in situation.after_you if s not in situation.foes and situation.may_beat(s, best)
    ]
    if seat in situation.foes and not rescuers:
        sparing = (o for o in playable if o.goes_ahead or o.points < RICH)
        return _rule(sparing, _("Usually you withhold points, but not here."))
    return None


def _to_lead(situation: Situation) -> LessonRule | None:
    playable = situation.playable
    if not situation.can_draw:
        return None
    if situation.with_the_picker:
        return _rule(
            (o for o in playable if o.is_trump), _("Usually you lead trump, but not here.")
        )
    if called := [o for o in playable if o.suit is situation.view.awaited]:
        return _rule(called, _("Usually, lead the called suit; not here."))
    return _rule((o for o in playable if not o.is_trump), _("Usually you lead fail, but not here."))
