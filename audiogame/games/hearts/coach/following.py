"""Why one card of the suit that was led is better than another."""

from collections.abc import Iterator

from audiogame.games.hearts.coach import contesting, jack
from audiogame.games.hearts.coach.facts import Argument, Gain, Option
from audiogame.games.hearts.model import PACK, QUEEN, penalty
from audiogame.narration.words import _, points


def arguments(move: Option, rival: Option) -> Iterator[Argument]:
    if move.card == QUEEN and move.ducks:
        text = _("A higher spade is already played, so someone else takes her 13 points.")
        yield Argument("drop the queen", Gain.LATER, text)
    if move.ducks and not rival.ducks:
        yield from _ducking(move, rival)
    elif move.strength < rival.strength:
        yield from contesting.dangers(move, rival)
        yield from contesting.playing_lower(move, rival)
    elif move.ducks:
        yield from _ducking_high(move, rival)
    else:
        if rival.card == QUEEN:
            yield from contesting.dangers(move, rival)
        yield from contesting.spending(move, rival)
        yield from _winning_anyway(move, rival)


def _ducking(move: Option, rival: Option) -> Iterator[Argument]:
    words = move.against(rival)
    has_points = rival.pot and rival.card != QUEEN and not jack.is_in_trick(rival)
    if has_points and rival.must_win and not rival.after_you:
        text = _("It ducks, while {rival} would take {points}.", points=points(rival.pot), **words)
        yield Argument("duck points", Gain.NOW, text)
    elif has_points and rival.may_win:
        text = _(
            "It ducks, while {rival} could take {points} or more.",
            points=points(rival.pot),
            **words,
        )
        yield Argument("duck points", Gain.NOW, text)
    yield from contesting.dangers(move, rival)
    if not rival.may_win:
        return
    if rival.queen_throwers:
        text = _(
            "It ducks, in case someone after you has no {suits} and throws the queen.", **words
        )
        yield Argument("duck a discard", Gain.NOW, text)
    elif rival.point_throwers and not rival.pot:
        text = _("It ducks, in case someone after you has no {suits} and throws a heart.", **words)
        yield Argument("duck a discard", Gain.NOW, text)
    rest = [Option(move.scene, card) for card in move.view.hand if card != rival.card]
    if all(each.below or not each.out for each in rest):
        text = _("Winning would make you lead next, with no card that is sure to lose.")
    elif any(out and not PACK.of_suit(move.view.hand, s) for s, out in move.memory.out.items()):
        text = _("It ducks, so someone else leads next, and you may get to discard.")
    else:
        text = _("Winning would make you lead next, before you hear anyone else's card.")
    yield Argument("stay off lead", Gain.LATER, text)


def _ducking_high(move: Option, rival: Option) -> Iterator[Argument]:
    if move.is_catcher and not rival.is_catcher:
        text = _("It goes safely under the ace now, and so can never catch the queen.")
        yield Argument("lose a catcher", Gain.QUEEN, text)
    if move.height > rival.height:
        text = _("It still ducks, and saves {rival} to duck with later.", rival=rival.name)
        yield Argument("duck high", Gain.LATER, text)


def _winning_anyway(move: Option, rival: Option) -> Iterator[Argument]:
    """For the higher card, when it goes over the trick."""
    words = move.against(rival)
    if move.card == QUEEN or move.height <= rival.height:
        return
    if rival.must_win:
        text = _("{other} would win this trick too, so use up the higher card.", **words)
    elif not rival.ducks:
        text = _("Even {rival} might win this trick, so use up the higher card.", **words)
        if not rival.may_win:
            return
    elif penalty(move.trick) and move.may_win and move.pot < PACK.values[QUEEN]:
        text = _("Risk a few points now, and save {rival} for a worse trick.", **words)
    elif not move.pot and move.may_win:
        text = _("The trick has no points yet, so risk it, and save {rival}.", **words)
    else:
        return
    yield Argument("win anyway", Gain.LATER, text)
