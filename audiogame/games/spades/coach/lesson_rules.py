"""The rules of thumb that the lessons give, each for the position in which it applies."""

from collections.abc import Iterable

from audiogame.coach.contract import LessonRule
from audiogame.games.spades.coach.counting import calls_for_nil, usual_count
from audiogame.games.spades.coach.pair import LOW, SpadesCard
from audiogame.games.spades.coach.plans import Aim, plan
from audiogame.games.spades.model import BID, SpadesView, plays_as
from audiogame.games.spades.scoring import NIL
from audiogame.narration.cards import suit_count
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


def lesson_rule(scene: Scene[SpadesView]) -> LessonRule | None:
    """What the lessons' rule of thumb says to do in this position. None if no rule applies."""
    view = scene.view
    assert view.prompt
    if not view.playing:
        return _for_the_bid(view) if view.phase == BID else None
    first, aim = SpadesCard(scene, view.prompt.cards[0]), plan(scene).name
    cards = [first, *first.others]
    if aim in (Aim.CONTRACT, Aim.TRUMP, Aim.LONG_SPADES):
        return _for_the_contract(view, cards)
    if not view.board.trick.plays:
        return None
    under = [each for each in cards if not each.overtakes]
    winner = view.board.trick.winning.seat
    is_made = aim == Aim.AVOID_BAGS and not view.ours.needs
    if aim == Aim.NIL or (is_made and winner != view.partner):
        if all(each.share_beaten < LOW for each in under):
            return None  # None is a danger to keep, so the rule has nothing to say.
        highest = [each for each in under if _is_highest(each, under)]
        return _rule(highest, _("Usually you duck high, but not here."))
    if aim == Aim.COVER and winner == view.partner:
        over = [each for each in cards if each.overtakes]
        return _rule(over, _("Usually you cover, but not here."))
    if aim == Aim.BREAK_NIL and winner in view.theirs.live_nils:
        return _rule(under, _("Usually you stay under nil. Not here."))
    return None


def _rule(cards: Iterable[SpadesCard], exception: str) -> LessonRule | None:
    moves = [(each.card,) for each in cards]
    return LessonRule(moves, exception) if moves else None


def _is_highest(card: SpadesCard, among: list[SpadesCard]) -> bool:
    """Whether it is the highest of its suit among these, counting equals as one."""
    return all(len(card.above) <= len(each.above) for each in among if each.suit is card.suit)


def _for_the_bid(view: SpadesView) -> LessonRule | None:
    assert view.prompt
    n = usual_count(view).total
    if calls_for_nil(view) and not n:
        return LessonRule([(str(NIL),)], _("Low cards usually mean nil, but not here."))
    bids = [n] if n else [NIL, 1]
    moves = [(str(bid),) for bid in bids if str(bid) in view.prompt.legal]
    exception = _("The usual count gives {n}, but this hand differs.", n=n)
    return LessonRule(moves, exception) if moves else None


def _for_the_aces(cards: list[SpadesCard]) -> LessonRule | None:
    """The rule to take aces early. It is not for one that an opponent is known to trump."""
    aces = [each for each in cards if plays_as(each.view.pack, each.card) == "A"]
    aces = [each for each in aces if each.opponent_to_trump is None]
    at_risk = [each for each in aces if not each.is_spade]
    if not at_risk:
        return None  # The top spade cannot be trumped, so it is in no hurry.
    tops = (each for each in cards if each.is_top and any(ace.suit is each.suit for ace in aces))
    ace = min(at_risk, key=lambda each: len(each.out))
    out = suit_count(ace.suit, len(ace.out))
    if ace.can_wait:
        return _rule(tops, _("Usually lead aces. With {out} out, yours can wait.", out=out))
    return _rule(tops, _("Usually lead aces, but with {out} out, beware trumps.", out=out))


def _for_the_contract(view: SpadesView, cards: list[SpadesCard]) -> LessonRule | None:
    trick = view.board.trick
    if not trick.plays:
        return _for_the_aces(cards)
    over, (winner, best) = [each for each in cards if each.overtakes], trick.winning
    is_last = not cards[0].after_you
    if winner == view.partner:
        if is_last or not cards[0].memory.above(best):
            under = (each for each in cards if not each.overtakes)
            return _rule(under, _("Usually you let partner win. Not here."))
        return None
    if is_last:
        cheapest = (each for each in over if all(len(each.above) >= len(o.above) for o in over))
        return _rule(cheapest, _("Usually you win cheaply, but not here."))
    if trick.plays[0].seat == view.partner:
        return _rule(over, _("Usually you help partner win. Not here."))
    return None
