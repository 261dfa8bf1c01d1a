"""Why one card is better to throw away than another."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach.facts import (
    ENOUGH_GUARDS,
    Argument,
    Gain,
    Playable,
    catchers,
    guards,
)
from audiogame.games.hearts.model import JACK, PACK, QUEEN
from audiogame.narration.cards import the_card, the_count
from audiogame.narration.words import _


def arguments(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why to discard `move` and not `rival`, when the seat cannot follow suit."""
    if move.card == QUEEN:
        text = _("You cannot follow suit, so her 13 points go to someone else.")
        yield Argument("drop the queen", Gain.LATER, text)
        return
    if move.is_catcher and not rival.is_catcher:
        text = _("The queen is still out, and this spade could catch her later.")
        yield Argument("lose a catcher", Gain.QUEEN, text)
    is_guarded = len(guards(move.view.hand)) >= ENOUGH_GUARDS
    if rival.card == QUEEN and is_guarded and move.could_win_later and move.suit is not Suit.SPADES:
        text = _("Your spade queen has guards and can wait, but this could win.")
        yield Argument("she can wait", Gain.LATER, text)
    if rival.card == QUEEN:
        if move.below and not rival.out:
            text = _("Nobody else has spades to force the queen out, so she can wait.")
            yield Argument("she can wait", Gain.LATER, text)
        elif move.suit is not Suit.SPADES and len(rival.held) > len(rival.out):
            text = _("You hold most of the spades that are left, so she can wait.")
            yield Argument("she can wait", Gain.LATER, text)
        return
    danger = _sparing_the_jacks_catchers if move.is_outranked else _the_greater_danger
    yield from danger(move, rival)
    if move.suit is not rival.suit:
        if rival.is_catcher:
            yield from _the_catcher_can_wait(move, rival)
        else:
            yield from toward_a_void(move, rival)
        if rival.is_needed_guard and not move.is_outranked:
            yield keeping_a_guard(rival)
        yield from _the_lesser_matters(move, rival)


def _the_catcher_can_wait(move: Playable, rival: Playable) -> Iterator[Argument]:
    count = len(guards(move.view.hand))
    if count >= ENOUGH_GUARDS and any(toward_a_void(move, rival)):
        text = _(
            "With {n} guards, {rival} can wait, so work on emptying your {suits}.",
            n=count,
            **move.words_against(rival),
        )
        yield Argument("void first", Gain.LATER, text)


def _with_nothing_low(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The argument for throwing from a suit that has no low card to duck with."""
    words = move.words_against(rival)
    if (
        move.suit is not rival.suit
        and move.is_top
        and move.lowest.share_beaten >= 1 / 2
        and rival.lower_held
    ):
        if not move.lower_held:
            text = _("It could win a trick, and you have no lower {suit} to play instead.", **words)
            yield Argument("bare", Gain.LATER, text)
        elif rival.lowest.share_beaten < 1 / 2:
            text = _("Even your lowest {suit} could win a trick, so start throwing them.", **words)
            yield Argument("bare", Gain.LATER, text)


def _the_greater_danger(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.words_against(rival)
    yield from _with_nothing_low(move, rival)
    if move.share_beaten <= rival.share_beaten:
        return
    if move.above and move.share_beaten > 1 / 2 and move.is_likeliest_winner:
        text = _(
            "It is your likeliest winner: it beats {n} of {among} still out.",
            n=len(move.below),
            among=the_count(move.suit, len(move.out)),
        )
        yield Argument("highest", Gain.LATER, text)
        return
    if not move.above:
        text = _("No {suit} still out beats it, so lose it before it wins a trick.", **words)
    elif move.share_beaten > 1 / 2:
        text = _(
            "It beats {n} of {among} still out, so it could win a trick.",
            n=len(move.below),
            among=the_count(move.suit, len(move.out)),
        )
    elif not move.could_win_later:
        if not rival.out:
            return
        text = _("It keeps {rival}, which is even better for ducking.", **words)
    elif not rival.out:
        text = _("It could win a trick, while nobody else can lead to {rival}.", **words)
    else:
        text = _("It could win a trick later, and {rival} is better for ducking.", **words)
    yield Argument("higher", Gain.LATER, text)


def _sparing_the_jacks_catchers(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The argument for throwing a middling diamond, and keeping those that beat the jack."""
    higher = move.held[move.lower_held + 1 :]
    is_awaited = move.view.jack_at_stake and JACK in move.above and PACK.beats(higher[0], JACK)
    if is_awaited and move.could_win_later and move.share_beaten > rival.share_beaten:
        text = _(
            "It could win a bad trick. Keep your higher {suits} to catch the jack.",
            **move.suit_words,
        )
        yield Argument("middling diamond", Gain.LATER, text)


def _the_lesser_matters(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.words_against(rival)
    if move.suit is Suit.HEARTS and move.could_win_later and not move.is_outranked:
        if move.is_top and move.lower_held:
            text = _("If you keep your highest heart, it could win a trick full of points.")
            yield Argument("top heart", Gain.LATER, text)
        else:
            text = _("If you kept this heart, it could win a trick full of points.")
            yield Argument("heart", Gain.LATER, text)
    is_barer = move.is_top and move.lower_held < rival.lower_held
    if move.below and is_barer and not is_prized(move.view, rival.card):
        text = _("It has fewer low cards to hide behind than {rival} has.", **words)
        yield Argument("less cover", Gain.LATER, text)
    if move.out and not rival.out:
        text = _(
            "Nobody else has {suits}, so {rival} is harmless unless you lead it.",
            **rival.words_against(rival),
        )
        yield Argument("dead suit", Gain.LATER, text)
    if not move.out and rival.above:
        text = _("Nobody else has {suits}, so it would win if you had to lead it.", **words)
        yield Argument("cannot duck", Gain.LATER, text)
    if rival.out and rival.share_beaten < min(1 / 2, move.share_beaten) and not move.is_outranked:
        text = _("It keeps {rival}, a low card that can lose a trick later.", **words)
        yield Argument("keep low", Gain.LATER, text)
    if move.suit is Suit.HEARTS and not move.is_outranked:
        text = _("It gives someone else a point, which {rival} would not.", **words)
        yield Argument("give a point", Gain.LATER, text)


def toward_a_void(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The argument for leading or discarding from a short suit, in order to empty it."""
    count = len(move.held)
    drawn_now = 0 if move.trick.plays else 1  # A lead draws out at least one of its suit.
    if count >= len(rival.held) or len(move.out) - drawn_now < count or move.card == QUEEN:
        return
    if any(is_prized(move.view, card) for card in move.held if card != move.card):
        return
    gain = Gain.QUEEN if QUEEN in move.view.hand else Gain.LATER
    if count == 1:
        text = _(
            "It is your last {suit}, so you can discard when {suits} are led.", **move.suit_words
        )
        yield Argument("void", gain, text)
    elif count <= 3 and not move.is_needed_guard:
        text = _(
            "You have just {n} {suits}, and once they are gone you can discard.",
            n=count,
            **move.suit_words,
        )
        yield Argument("void", gain, text)


def keeping_a_guard(rival: Playable) -> Argument:
    """The argument for keeping `rival`, a low spade that protects the queen or a catcher."""
    hand = rival.view.hand
    exposed = the_card(QUEEN if QUEEN in hand else catchers(hand)[-1])
    text = _("It keeps your low spades, to play in place of {card}.", card=exposed)
    return Argument("keep a guard", Gain.QUEEN, text)
