"""Checks of what the Sheephead coach says about keeping a card for later."""

from tests.coach.sheephead_claims.card_facts import (
    alike,
    could_win_last,
    could_win_later,
    empties,
    saves,
)


def guards(t, rival, rich):
    """The rival is the only other card of a rich card's suit."""
    return t.is_rival(rival) and t.of(t.kept, rich[1]) == [t.other, rich] and t.points < 10


def is_equal(t, card):
    return t.suit(t.card) == t.suit(card) and t.higher == t.instead(card).higher


def is_as_strong(t, rival):
    return t.is_rival(rival) and is_equal(t, t.other)


KEEPING = {
    "The same reason fits your {rival}.": lambda t, rival: (
        t.is_rival(rival) and abs(t.values[t.spoken_move] - t.values[rival.card,]) < t.slight
    ),
    "It keeps your trump, which may win a later trick.": lambda t: (
        t.is_trump(t.other) and not t.is_trump() and (t.trick or not t.picked) and could_win_last(t)
    ),
    "Keep your {rival}, as {rival_suits} are likelier to be led.": lambda t, rival, rival_suits: (
        t.is_rival(rival)
        and rival_suits.suit == t.suit(t.other) != "T"
        and len(t.out) < len(t.instead().out)
        and not t.instead().higher
        and could_win_last(t)
    ),
    "A lone 10 is hard to save; without it, you can trump {suits}.": lambda t, suits: (
        empties(t, suits, suits) and t.card[0] == "T" and t.higher and t.trumps(t.kept)
    ),
    "Keep your {rival}, so the ace cannot catch your 10.": lambda t, rival: (
        guards(t, rival, "T" + t.other[1]) and "A" + t.other[1] in t.unseen
    ),
    "Keep your {rival}, to play instead of your {top} if somebody trumps.": lambda t, rival, top: (
        guards(t, rival, top.card) and not t.instead(top.card).higher and t.trumps(t.unseen)
    ),
    "It saves your {rival}, a sure winner, for later.": lambda t, rival: (
        t.is_rival(rival) and t.is_trump(t.other) and not t.instead().higher
    ),
    "It keeps your {rival}, which only a trump can beat.": lambda t, rival: (
        t.is_rival(rival)
        and not t.is_trump(t.other)
        and not t.instead().higher
        and could_win_later(t)
    ),
    "It is your last {suit}, so you can trump {suits} later.": lambda t, suit, suits: (
        empties(t, suit, suits) and set(t.trumps(t.kept)) - {t.other}
    ),
    "It saves your {rival}, to give to a friend's trick.": lambda t, rival: (
        t.is_rival(rival) and t.extra < 0 and t.worth(t.rival) >= 10 and len(t.side()) > 1
    ),
    "It wins as often as your {rival}, and with more points.": lambda t, rival: (
        is_as_strong(t, rival)
        and t.extra > 0
        and all(t.worth([c]) <= t.points + 3 for c in alike(t) if is_equal(t, c))
    ),
    "It is as strong as your {rival}, which would show your side.": lambda t, rival: (
        is_as_strong(t, rival) and t.picked and t.picker != 0 and t.other[0] == "J" and not t.extra
    ),
    "It wins as often as your {rival}, and risks fewer points.": lambda t, rival: (
        is_as_strong(t, rival) and t.extra < 0 and t.at_risk()
    ),
    "Your stronger {rival} cannot win here, but may win later.": lambda t, rival: (
        saves(t, rival) and not (t.takes or t.instead().takes) and could_win_later(t)
    ),
}
