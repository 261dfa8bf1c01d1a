"""The moves that a learner would think of making in place of the advised one."""

from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.games.spades.coach.counting import usual_count
from audiogame.games.spades.coach.pair import SpadesCard
from audiogame.games.spades.model import BID, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.narration.scene import Scene


def rivals(scene: Scene[SpadesView], move: Choice) -> list[Choice]:
    """The moves that a hint should be compared with, the most tempting first."""
    view = scene.view
    if not view.playing:
        is_least = view.phase == BID and move == ("1",) and not usual_count(view).total
        return [(str(NIL),)] if is_least else []
    it = SpadesCard(scene, Card(move[0]))
    others = [each for each in it.others if not it.is_equal_to(each)]
    others.sort(key=lambda each: (each.share_beaten, each.strength))
    tempting = _for_following(it, others) if it.trick.plays else _for_a_lead(it, others)
    return [(each.card,) for each in tempting[:1]]


def _for_a_lead(it: SpadesCard, others: list[SpadesCard]) -> list[SpadesCard]:
    """A middling card must say why not the suit's lowest, and a low one why not a winner."""
    if not (it.is_top or it.is_cheapest):
        return [each for each in others if each.suit is it.suit]
    if it.is_top:
        return []
    elsewhere = [each for each in others if each.suit is not it.suit]
    winners = [each for each in others if each.is_top and not each.is_spade]
    if winners and not (it.view.ours.live_nils or it.view.theirs.live_nils):
        return sorted(winners, key=lambda each: (each.can_wait, each.suit is not it.suit))
    return sorted(elsewhere, key=lambda each: each.is_spade) or others[::-1]


def _for_following(it: SpadesCard, others: list[SpadesCard]) -> list[SpadesCard]:
    """A loser must say why not win, and a winner why not win more cheaply, or else why not lose."""
    nils, winner = it.view.theirs.live_nils, it.trick.winning.seat
    if nils and not any(seat == winner or seat in it.after_you for seat in nils):
        lower = [each for each in others if each.suit is it.suit and each.strength < it.strength]
        if lower:
            return lower  # The nil is safe for now, so what matters is the card kept for it.
    winners = [each for each in others if each.overtakes]
    losers = [each for each in others if not each.overtakes]
    if it.overtakes:
        return [each for each in winners if each.strength < it.strength] or losers or winners[::-1]
    elsewhere = [each for each in losers if each.suit is not it.suit and not each.is_spade]
    if it.is_cheapest:
        return winners or elsewhere[::-1] or losers[::-1]
    return winners or elsewhere or losers
