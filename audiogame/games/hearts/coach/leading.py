"""Why one lead is better than another."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.hearts.coach import contesting, discarding
from audiogame.games.hearts.coach.facts import HIGH, Argument, Gain, Playable, catchers, guards
from audiogame.games.hearts.model import QUEEN
from audiogame.narration.cards import the_count
from audiogame.narration.words import _


def arguments(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why to lead `move` and not `rival`."""
    if move.card == QUEEN and move.above and len(move.below) <= len(move.after_you):
        text = _("Someone may have no lower spade, and have to take her.")
        yield Argument("lead the queen", Gain.QUEEN, text)
        return
    yield from _losing_the_trick(move, rival)
    if move.suit is not rival.suit:
        yield from _of_spades(move, rival)
        yield from discarding.toward_a_void(move, rival)
    yield from contesting.spending(move, rival)
    yield from _keeping_a_low_card(move, rival)


def _losing_the_trick(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.words_against(rival)
    if move.out and not move.below and rival.may_win:
        text = _("Every {suit} still out is higher, so someone else must take this trick.", **words)
        yield Argument("sure loser", Gain.NOW, text)
    if move.out and not rival.out:
        text = _(
            "Nobody else has {suits}, so {rival} would win whatever they throw.",
            **rival.words_against(rival),
        )
        yield Argument("dead suit", Gain.NOW, text)
    yield from contesting.dangers(move, rival)
    if rival.out and rival.must_win and not move.must_win:
        text = _("Someone may take the lead from it, but nobody can beat {rival}.", **words)
        yield Argument("sure winner", Gain.NOW, text)
    yield from contesting.playing_lower(move, rival)
    if move.suit is rival.suit or not rival.may_win:
        return
    if move.card in guards(move.view.hand) and move.queen_is_out and rival.queen_throwers:
        text = _("A low spade cannot win the spade queen, but {rival} could.", **words)
        yield Argument("safe from her", Gain.NOW, text)
    is_likely_to_lose = move.below and move.share_beaten < min(rival.share_beaten, 1 / 2)
    if is_likely_to_lose and all(
        each.share_beaten >= move.share_beaten for each in move.others if each.out
    ):
        text = _(
            "No lead is likelier to lose: {n} of {among} still out are higher.",
            n=len(move.above),
            among=the_count(move.suit, len(move.out)),
        )
        yield Argument("likeliest loser", Gain.NOW, text)
    elif is_likely_to_lose:
        safest = min((each for each in move.others if each.out), key=lambda each: each.share_beaten)
        yield from contesting.low_enough(move, safest.card)
    is_harmless = move.out and not move.trick_points and move.may_cost_nothing
    if rival.suit is Suit.HEARTS and rival.out and is_harmless:
        text = _("{other} could win several hearts, while this trick may cost nothing.", **words)
        yield Argument("not hearts", Gain.NOW, text)
    if move.goes_round and len(move.out) > len(rival.out) and rival.point_throwers:
        text = _(
            "More {suits} are still out than {others}, so a discard is less likely.",
            others=rival.suit_words["suits"],
            **words,
        )
        yield Argument("fuller suit", Gain.NOW, text)


def _of_spades(move: Playable, rival: Playable) -> Iterator[Argument]:
    hand = move.view.hand
    if move.card in guards(hand) and move.queen_is_out and not catchers(hand):
        text = _("Your spades are all below the queen, so lead them to force her out.")
        if move.is_top and move.lower_held:
            text = _("Even your highest spade is below the queen, so lead it to force her out.")
            yield Argument("force her out high", Gain.QUEEN, text)
        else:
            yield Argument("force her out", Gain.QUEEN, text)
    if rival.is_needed_guard:
        yield discarding.keeping_a_guard(rival)


def _keeping_a_low_card(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.words_against(rival)
    if move.suit is rival.suit:
        if (
            move.share_beaten > rival.share_beaten
            and move.card != QUEEN
            and not move.may_catch_queen
            and not (move.queen_is_out and move.is_top_guard and not move.known_throwers)
        ):
            text = _("It uses up the higher {suit}, and saves {rival} for ducking.", **words)
            plain = Argument("save the low one", Gain.LATER, text)
            yield next(contesting.in_the_middle(move, rival), plain)
        return
    can_exit_later = len(move.view.hand) > 2
    if rival.out and not rival.below and move.below:
        text = _("It saves {rival}, which is sure to lose the last trick.", **words)
        if can_exit_later:
            text = _("It saves {rival}, a sure loser, to escape the lead later.", **words)
        yield Argument("save an exit", Gain.LATER, text)
    elif (
        move.out
        and not move.above
        and rival.above
        and rival.share_beaten <= 1 / 2
        and can_exit_later
    ):
        text = _("Take this winner first, and save {rival} to lose the lead.", **words)
        if not move.queen_throwers and not move.may_catch_queen and move.card != QUEEN:
            yield Argument("cash first", Gain.LATER, text)
    if move.above and not rival.out:
        text = _("It may lose the lead, while {rival} would leave you stuck there.", **words)
        yield Argument("get off lead", Gain.LATER, text)
    if _shelters(rival) and not _shelters(move):
        text = _(
            "It saves {rival}, to duck with when {others} are led.",
            others=rival.suit_words["suits"],
            **words,
        )
        yield Argument("save cover", Gain.LATER, text)
    if (
        move.suit is Suit.HEARTS
        and move.out
        and move.share_beaten < 1 / 2
        and move.card.rank not in HIGH
    ):
        text = _("A low heart draws out hearts that could be thrown on your tricks later.")
        yield Argument("draw hearts", Gain.LATER, text)


def _shelters(playable: Playable) -> bool:
    """Whether this is a low card that protects a higher one of its suit."""
    higher = len(playable.memory.below(playable.held[-1])) > len(playable.below)
    return higher and not playable.lower_held and playable.share_beaten < 1 / 2
