"""Verdicts that need no argument: that two moves come to the same, or that one is plainly bad."""

from audiogame.coach.contract import Comparison
from audiogame.engine.cards import Card, without
from audiogame.engine.prompts import Choice
from audiogame.games.hearts.coach import ending, jack, moon
from audiogame.games.hearts.coach.facts import Playable
from audiogame.games.hearts.model import PACK, HeartsView, penalties
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, points


def sameness(comparison: Comparison[HeartsView]) -> str:
    """A sentence on why two cards come to the same thing. Empty if they do not."""
    view = comparison.view
    if not view.playing:
        return ""
    if view.all_taken:
        return _("Every point has been taken.")
    move, rival = (
        Playable(comparison.scene, Card(c[0])) for c in (comparison.move, comparison.rival)
    )
    shooter = moon.threat(view)
    if view.settled and shooter is not None:
        return _("You take every trick that is left, and that stops the moon.")
    if view.settled:
        return _("Nobody can beat any card of yours, so you take every trick that is left.")
    no_moon = sum(map(bool, penalties(view.board))) > 1
    if no_moon and _escapes(move) and _escapes(rival):
        return _("This trick goes to someone else, and you can duck all the rest.")
    if move.is_equal_to(rival):
        words = move.suit_words
        if shooter is None:
            return _("They are equals: any {suit} between them is played or in your hand.", **words)
        if moon.stops(move):
            return _("They are equals, and this trick stops the moon.")
        return _(
            "Even against the moon they are equals: any {suit} between is played or yours.", **words
        )
    return _in_the_ending(comparison, move, rival)


def _in_the_ending(comparison: Comparison[HeartsView], move: Playable, rival: Playable) -> str:
    view = comparison.view
    no_moon = sum(map(bool, penalties(view.board))) > 1
    if no_moon and ending.cannot_win_last(move, rival) and ending.cannot_win_last(rival, move):
        return _("Whoever wins this trick leads the last, and has nothing that you can beat.")
    if not ending.is_tied(comparison):
        return ""
    if moon.threat(view) is not None:
        return _("This late, your points and the risk of a moon come out the same either way.")
    if all(each.ducks for each in (move, *move.others)):
        return _("Each loses this trick, and whichever you keep runs the same risk later.")
    return _("This late, your points come out the same either way, over the deals tried.")


def _escapes(playable: Playable) -> bool:
    """Whether the card loses this trick, and leaves a hand that can duck every later one."""
    if playable.may_win:
        return False
    kept = without(playable.view.hand, [playable.card])
    if playable.view.jack_at_stake and any(map(playable.memory.below, kept)):
        return False  # It may yet want to win a trick.
    return all(
        PACK.beats(theirs, ours)
        for suit, out in playable.memory.out.items()
        for ours, theirs in zip(PACK.of_suit(kept, suit), out, strict=False)
    )


def objection(scene: Scene[HeartsView], choice: Choice) -> str:
    """A sentence on a card that is sure to take points which another would avoid, or empty."""
    view = scene.view
    if not view.playing or moon.threat(view) is not None or moon.is_within_reach(view):
        return ""
    playable = Playable(scene, Card(choice[0]))
    if not playable.must_win or jack.is_in_trick(playable) or not playable.trick_points:
        return ""
    if all(other.may_win for other in playable.others):
        return ""
    return _(
        "That card is sure to take this trick, with at least {points}.",
        points=points(playable.trick_points),
    )
