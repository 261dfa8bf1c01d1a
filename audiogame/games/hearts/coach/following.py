"""Why one card of the suit that was led is better than another."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit, without
from audiogame.games.hearts.coach import contesting, jack
from audiogame.games.hearts.coach.facts import ENOUGH_GUARDS, Argument, Gain, Playable, guards
from audiogame.games.hearts.model import PACK, QUEEN, penalty
from audiogame.narration.cards import the_card
from audiogame.narration.words import _, points


def arguments(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why to follow suit with `move` and not `rival`."""
    if move.card == QUEEN and move.ducks:
        text = _("A higher spade is already played, so someone else takes her 13 points.")
        yield Argument("drop the queen", Gain.LATER, text)
    if move.ducks and not rival.ducks:
        yield from _ducking(move, rival)
    elif move.strength < rival.strength:
        yield from contesting.dangers(move, rival)
        yield from _it_can_wait(move, rival)
        yield from contesting.playing_lower(move, rival)
    elif move.ducks:
        yield from _ducking_high(move, rival)
    else:
        if rival.card == QUEEN:
            yield from contesting.dangers(move, rival)
        yield from contesting.spending(move, rival)
        yield from _winning_anyway(move, rival)


def _ducking_points(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.words_against(rival)
    if QUEEN in move.trick.cards and jack.is_in_trick(rival) and rival.may_win:
        text = _("The queen's 13 points are in this trick, so duck it.")
        yield Argument("duck points", Gain.NOW, text)
    has_points = rival.trick_points and rival.card != QUEEN and not jack.is_in_trick(rival)
    if not (has_points and rival.may_win) or rival.may_catch_queen:
        return
    if move.is_highest_duck and penalty(move.trick):
        text = _("The trick has points, and this is your highest {suit} that ducks.", **words)
        yield Argument("duck points high", Gain.NOW, text)
    if rival.must_win and not rival.after_you:
        text = _(
            "It ducks, while {rival} would take {points}.",
            points=points(rival.trick_points),
            **words,
        )
    else:
        text = _(
            "It ducks, while {rival} could take {points} or more.",
            points=points(rival.trick_points),
            **words,
        )
    yield Argument("duck points", Gain.NOW, text)


def _ducking(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.words_against(rival)
    yield from _ducking_points(move, rival)
    yield from contesting.dangers(move, rival)
    if not rival.may_win:
        return
    if rival.queen_throwers:
        text = _(
            "It ducks, in case someone after you has no {suits} and throws the spade queen.",
            **words,
        )
        yield Argument("duck a discard", Gain.NOW, text)
    elif rival.point_throwers and not rival.trick_points:
        text = _("It ducks, in case someone after you has no {suits} and throws a heart.", **words)
        yield Argument("duck a discard", Gain.NOW, text)
    if not penalty(move.trick):
        yield from _it_can_wait(move, rival)
        yield from _staying_off_lead(move, rival)


def _staying_off_lead(move: Playable, rival: Playable) -> Iterator[Argument]:
    if not rival.sure_losers:
        text = _("Winning would make you lead next, with no card that is sure to lose.")
    elif any(out and not PACK.of_suit(move.view.hand, s) for s, out in move.memory.out.items()):
        text = _("It ducks, so someone else leads next, and you may get to discard.")
    elif exits := [card for card in rival.sure_losers if PACK.suit(card) is not Suit.HEARTS]:
        text = _(
            "It ducks, so you need not spend {card} to escape the lead.", card=the_card(exits[0])
        )
    else:
        return
    yield Argument("stay off lead", Gain.LATER, text)


def _it_can_wait(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why a high card need not be spent, even on a trick that has no points."""
    cover = len(without(rival.held[: rival.lower_held], [move.card, QUEEN]))
    is_free = not rival.trick_points and (not rival.after_you or rival.view.points_barred)
    if (
        is_free
        and rival.may_win
        and rival.share_beaten > move.share_beaten
        and cover >= 2
        and not move.must_win
    ):
        text = _(
            "Avoid having to lead, since {rival} can hide behind {n} lower {suits}.",
            n=cover,
            **move.words_against(rival),
        )
        yield Argument("it can wait", Gain.LATER, text)


def _ducking_high(move: Playable, rival: Playable) -> Iterator[Argument]:
    if move.is_catcher and not rival.is_catcher:
        text = _("It goes safely under the ace now, and so can never catch the queen.")
        yield Argument("lose a catcher", Gain.QUEEN, text)
    if move.is_highest_duck:
        text = _(
            "It is your highest {suit} that ducks, which saves the lower for later.",
            **move.suit_words,
        )
        if move.is_top:
            text = _(
                "Even your highest {suit} loses this trick, so get rid of it now.",
                **move.suit_words,
            )
        yield Argument("duck highest", Gain.LATER, text)
    elif move.share_beaten > rival.share_beaten:
        text = _("It still ducks, and saves {rival} to duck with later.", rival=rival.name)
        yield Argument("duck high", Gain.LATER, text)


def _winning_anyway(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Arguments for the higher card, when it beats the trick so far."""
    words = move.words_against(rival)
    if move.card == QUEEN or move.share_beaten <= rival.share_beaten:
        return
    if move.is_top and all(each.must_win for each in move.others):
        text = _("Any of your {suits} wins this trick, so use up the highest.", **words)
        yield Argument("win with the highest", Gain.LATER, text)
    elif rival.ducks or (not rival.must_win and rival.share_beaten < 1 / 4):
        if move.may_win and (text := _why_risk_it(move, rival)):
            yield Argument("win anyway", Gain.LATER, text)
        elif move.share_beaten < 1 / 2 and move.may_come(move.above) and not move.is_catcher:
            text = _("Most {suits} still out beat even this one, so save {rival}.", **words)
            yield Argument("lose anyway", Gain.LATER, text)
    elif rival.has_a_safer:
        return
    elif rival.must_win:
        text = _("{other} would win this trick too, so use up the higher card.", **words)
        yield Argument("win anyway", Gain.LATER, text)
    elif middling := list(contesting.in_the_middle(move, rival)):
        yield from middling
    elif rival.may_win:
        text = _("Even {rival} might win this trick, so use up the higher card.", **words)
        yield Argument("win anyway", Gain.LATER, text)


def _why_risk_it(move: Playable, rival: Playable) -> str:
    """Why to go over a trick that could be ducked. Empty where that is plainly dangerous."""
    if move.may_catch_queen:
        if len(move.after_you) > 1 or len(guards(move.held)) >= ENOUGH_GUARDS:
            return ""
        name = move.scene.name(move.after_you[0])
        return _("With few guards it must go soon, and only {name} plays after you.", name=name)
    if move.trick_points >= PACK.values[QUEEN] or set(move.queen_throwers) & set(
        move.void_after_you
    ):
        return ""
    words = move.words_against(rival)
    if move.trick_points and not move.after_you:
        cost = points(move.trick_points)
        return _("Take just {points}, and save {rival} for a worse trick.", points=cost, **words)
    if not move.after_you:
        return _("You play last and the trick has no points, so use up a higher {suit}.", **words)
    if move.trick_points or move.known_throwers:
        return _("Risk a few points now, and save {rival} for a worse trick.", **words)
    return _("The trick has no points yet, so risk it, and save {rival}.", **words)
