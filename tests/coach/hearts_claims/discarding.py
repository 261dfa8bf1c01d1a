"""Checks of what the coach says at Hearts about a discard."""

from tests.coach.hearts_claims.common import (
    is_highest,
    is_rival,
    is_top,
    may_win_last,
    mine,
    queen_untaken,
    riskier,
    same_suit,
)


def is_counted(t, n, among):
    return mine(t, among) and (len(t.lower), len(t.out)) == (n.n, among.n)


def toward_a_void(t, count, *suits):
    comes_again = len(t.out) > (not t.trick)
    return mine(t, *suits) and len(t.held) == count < len(t.other.held) and comes_again


DISCARDING = {
    "With {n} guards, {rival} can wait, so work on emptying your {suits}.": (
        lambda t, n, rival, suits: (
            is_rival(t, rival)
            and t.catchers(t.rival)
            and len(t.guards(t.kept)) == n.n >= 3
            and mine(t, suits)
            and len(t.held) <= 3
        )
    ),
    "It could win a bad trick. Keep your higher {suits} to catch the jack.": lambda t, suits: (
        mine(t, suits)
        and t.jack_counts
        and "JD" in t.higher
        and not is_top(t)
        and all(t.beats(card, "JD") for card in t.held if t.beats(card, t.card))
        and t.share >= 1 / 3
        and riskier(t)
    ),
    "It keeps {rival}, which is even better for ducking.": lambda t, rival: (
        is_rival(t, rival) and t.other.out and t.other.share < t.share < 1 / 2
    ),
    "You hold most of the spades that are left, so she can wait.": lambda t: (
        t.rival == ("QS",) and len(t.other.held) > len(t.other.out)
    ),
    "It is your likeliest winner: it beats {n} of {among} still out.": lambda t, n, among: (
        is_counted(t, n, among)
        and riskier(t)
        and all(t.with_card(card).out and t.with_card(card).share <= t.share for card in t.hand)
    ),
    "If you keep your highest heart, it could win a trick full of points.": lambda t: (
        t.card[1] == "H" and is_top(t) and t.share >= 1 / 3
    ),
    "You cannot follow suit, so her 13 points go to someone else.": lambda t: (
        t.card == "QS" and t.is_discard
    ),
    "The queen is still out, and this spade could catch her later.": lambda t: (
        "QS" in t.lower and not t.catchers(t.rival)
    ),
    "Your spade queen has guards and can wait, but this could win.": lambda t: (
        t.rival == ("QS",) and len(t.guards(t.kept)) >= 3 and t.share >= 1 / 3
    ),
    "Nobody else has spades to force the queen out, so she can wait.": lambda t: (
        t.rival == ("QS",) and not any(t.of(hand, "S") for hand in t.hands[1:])
    ),
    "It could win a trick, and you have no lower {suit} to play instead.": lambda t, suit: (
        mine(t, suit) and t.lower and not t.cover and t.other.cover and is_highest(t)
    ),
    "Even your lowest {suit} could win a trick, so start throwing them.": lambda t, suit: (
        mine(t, suit)
        and t.cover
        and t.with_card(t.held[0]).share >= 1 / 2 > t.with_card(t.other.held[0]).share
    ),
    "No {suit} still out beats it, so lose it before it wins a trick.": lambda t, suit: (
        mine(t, suit) and not t.higher and riskier(t) and may_win_last(t)
    ),
    "It beats {n} of {among} still out, so it could win a trick.": lambda t, n, among: (
        is_counted(t, n, among) and riskier(t) and is_highest(t)
    ),
    "It could win a trick, while nobody else can lead to {rival}.": lambda t, rival: (
        is_rival(t, rival) and t.share >= 1 / 3 and not t.other.out
    ),
    "It could win a trick later, and {rival} is better for ducking.": lambda t, rival: (
        is_rival(t, rival) and t.share >= 1 / 3 and riskier(t) and t.other.higher
    ),
    "If you kept this heart, it could win a trick full of points.": lambda t: (
        t.card[1] == "H" and t.share >= 1 / 3 and not same_suit(t) and is_highest(t)
    ),
    "It has fewer low cards to hide behind than {rival} has.": lambda t, rival: (
        is_rival(t, rival) and t.other.cover > t.cover and is_top(t)
    ),
    "Nobody else has {suits}, so {rival} is harmless unless you lead it.": lambda t, suits, rival: (
        is_rival(t, rival) and mine(t.other, suits) and not t.other.out
    ),
    "Nobody else has {suits}, so it would win if you had to lead it.": lambda t, suits: (
        mine(t, suits) and not t.out and t.other.higher and may_win_last(t)
    ),
    "It keeps {rival}, a low card that can lose a trick later.": lambda t, rival: (
        is_rival(t, rival) and len(t.other.higher) > len(t.other.lower) and is_highest(t)
    ),
    "It gives someone else a point, which {rival} would not.": lambda t, rival: (
        is_rival(t, rival) and t.is_discard and (t.worth(t.move), t.worth(t.rival)) == (1, 0)
    ),
    "It is your last {suit}, so you can discard when {suits} are led.": lambda t, suit, suits: (
        toward_a_void(t, 1, suit, suits)
    ),
    "You have just {n} {suits}, and once they are gone you can discard.": lambda t, n, suits: (
        toward_a_void(t, n.n, suits)
    ),
    "It keeps your low spades, to play in place of {card}.": lambda t, card: (
        t.guards(t.rival)
        and t.card[1] != "S"
        and card.card in {"QS", "KS", "AS"} & set(t.kept)
        and queen_untaken(t)
    ),
}
