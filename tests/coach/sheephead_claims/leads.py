"""Checks of what the Sheephead coach says about leads."""

from tests.coach.sheephead_claims.card_facts import (
    could_win_last,
    could_win_later,
    gives,
    is_harder_to_beat,
    is_sure_alone,
    is_top_fail,
    keeps_best,
    saves,
    trump_for_fail,
)


def fail_for_trump(t):
    return trump_for_fail(t.instead())


def two_suits(t, suits, rival_suits):
    named = suits.suit, rival_suits.suit
    return named == (t.suit(t.card), t.suit(t.other)) and "T" not in named


def lacks(t, seat, suit):
    """It has none, and you can tell."""
    return not t.of(t.hands[seat], suit) and not t.could_hold(seat, suit)


def is_top_trump(t):
    return t.is_trump() and t.possible_winners() == {0} and not t.higher and is_sure_alone(t)


def sure_trump(t):
    return sum(not t.instead(card).higher for card in t.trumps())


LEADS = {
    "Your {rival} could let them win with a lower {suit}.": lambda t, rival, suit: (
        is_harder_to_beat(t, rival) and suit.suit == t.suit(t.card) and t.at_risk(t.other)
    ),
    "A friend may win this trick, and your {points} with it.": lambda t, points: (
        gives(t, points) and any(t.is_unknown(s) and t.could_beat(s, t.card) for s in t.after)
    ),
    "It would be drawn anyway; now a friend may win its {points}.": lambda t, points: (
        trump_for_fail(t)
        and t.trumps() == [t.card]
        and points.n == t.points >= 10
        and t.higher
        and t.friend_could_trump()
    ),
    "It may force out a top trump, letting your {best} win later.": lambda t, best: (
        trump_for_fail(t)
        and keeps_best(t, best)
        and t.higher
        and 0 < len(t.instead(best.card).higher) <= 3
    ),
    "It is your only fail, and a trump lead could draw your friends' trump.": lambda t: (
        fail_for_trump(t)
        and len(t.trumps()) == len(t.kept)
        and not t.picked
        and t.friend_could_trump()
    ),
    "You hold {n} trump, with {out} still out, so keep yours for trumping.": lambda t, n, out: (
        fail_for_trump(t) and len(t.trumps()) == n.n < out.n == len(t.trumps(t.unseen))
    ),
    "You hold more {suits}, so the picker may lack them, and spend a trump.": lambda t, suits: (
        suits.suit == t.suit(t.card) != "T"
        and len(t.held) > max(2, len(t.instead().held))
        and len(t.out) < len(t.instead().out)
        and not t.picked
        and t.could_hold(t.picker, "T")
    ),
    "With fewer {suits} out, a friend may trump and win its {points}.": lambda t, suits, points: (
        suits.suit == t.suit(t.card) != "T"
        and len(t.out) < len(t.instead().out)
        and points.n == t.points >= 10
        and t.friend_could_trump()
    ),
    "Any trump you lead could lose to {top}, so save them.": lambda t, top: (
        fail_for_trump(t) and top.card in t.instead(t.trumps()[-1]).higher
    ),
    "No trump still out can beat it, so you win while drawing theirs.": lambda t: (
        is_top_trump(t) and t.foe_could_trump()
    ),
    "No trump still out can beat it, so friends can add points safely.": lambda t: (
        is_top_trump(t) and not all(map(t.is_foe, t.after))
    ),
    "A lower trump draws theirs too, and saves your {rival}.": lambda t, rival: (
        t.is_trump() and saves(t, rival) and t.foe_could_trump()
    ),
    "Leading lower keeps your stronger {rival} for a later trick.": lambda t, rival: (
        saves(t, rival) and could_win_later(t)
    ),
    "{name}, on your side, may win this trick with your {points}.": lambda t, name, points: (
        t.is_friend(name.seat) and t.could_beat(name.seat, t.card) and gives(t, points)
    ),
    "The picker likely has high trump, so trump leads favor your side.": lambda t: (
        trump_for_fail(t) and t.picked and t.picker != 0 and t.could_hold(t.picker, "T")
    ),
    "With fewer trump against you, your top fail card is safer.": lambda t: (
        trump_for_fail(t)
        and t.picked
        and t.foe_could_trump()
        and any(not (t.is_trump(c) or t.instead(c).higher) for c in t.kept)
    ),
    "Drawing their trump protects any fail ace that a friend holds.": lambda t: (
        trump_for_fail(t)
        and t.picked
        and t.foe_could_trump()
        and {"AC", "AH", "AS"} & set(t.unseen)
        and not all(map(t.is_foe, t.after))
    ),
    "With {n} trump, you can afford to draw the picker's.": lambda t, n: (
        trump_for_fail(t)
        and not t.picked
        and n.n == len(t.held) > 2
        and t.could_hold(t.picker, "T")
    ),
    "Drawing trump first may let your {rival} win later.": lambda t, rival: (
        trump_for_fail(t) and t.is_rival(rival) and not t.instead().higher and t.foe_could_trump()
    ),
    "A top {suit} often wins the first time that {suits} are led.": lambda t, suit, suits: (
        is_top_fail(t, suit)
        and suit.suit == suits.suit
        and all(t.suit(k[0][1]) != suit.suit for k in t.tricks)
    ),
    "{name} is on your side and has no {suits}, so may trump.": lambda t, name, suits: (
        t.is_friend(name.seat)
        and suits.suit == t.suit(t.card)
        and lacks(t, name.seat, suits.suit)
        and t.could_hold(name.seat, "T")
    ),
    "{name} has no {rival_suits}, and may trump your {rival}.": (
        lambda t, name, rival_suits, rival: (
            t.is_rival(rival)
            and rival_suits.suit == t.suit(t.other)
            and lacks(t, name.seat, rival_suits.suit)
            and t.could_hold(name.seat, "T")
            and t.is_foe(name.seat)
        )
    ),
    "{name} plays after the picker, has no {suits}, and may trump for your side.": (
        lambda t, name, suits: (
            not (t.picked or t.is_foe(name.seat))
            and name.seat > t.picker
            and t.extra > 0
            and suits.suit == t.suit(t.card)
            and lacks(t, name.seat, suits.suit)
            and t.could_hold(name.seat, "T")
        )
    ),
    "The picker has no {suits}, so must spend a trump to win it.": lambda t, suits: (
        not t.picked and suits.suit == t.suit(t.card) != "T" and lacks(t, t.picker, suits.suit)
    ),
    "Lead fail, since a trump lead could draw your friends' trump too.": lambda t: (
        fail_for_trump(t) and not t.picked and t.friend_could_trump()
    ),
    "The other side has no trump left to draw, so keep yours.": lambda t: (
        fail_for_trump(t) and not any(t.trumps(t.hands[s]) for s in t.foes)
    ),
    "You have only one trump, so keep it to trump a fail trick.": lambda t: t.trumps() == [t.other],
    "With two tricks left, keep your trump to fight for the last.": lambda t: (
        fail_for_trump(t) and len(t.hand) == 2 and could_win_last(t)
    ),
    "At most {count} trump are still out, so keep yours for trumping.": lambda t, count: (
        fail_for_trump(t) and count.n == len(t.trumps(t.unseen)) < 3
    ),
    "You have just one sure trump, so keep it to regain the lead.": lambda t: (
        fail_for_trump(t) and sure_trump(t) == 1
    ),
    "Kept back, your top trump can capture points when others lead fail.": lambda t: (
        fail_for_trump(t) and sure_trump(t) > 1
    ),
    "All your fail suits have been led before, so the picker may trump.": lambda t: (
        trump_for_fail(t)
        and t.could_hold(t.picker, "T")
        and {t.suit(c) for c in t.legal} <= {"T", *(t.suit(k[0][1]) for k in t.tricks)}
    ),
    "With your only trump gone, you can add points to friends' trump tricks.": lambda t: (
        trump_for_fail(t)
        and t.trumps() == [t.card]
        and any(c[0] in "AT" for c in t.kept)
        and t.friend_could_trump()
    ),
    "Fewer {suits} than {rival_suits} are out, so a friend may trump.": lambda t, **suits: (
        two_suits(t, **suits) and len(t.out) < len(t.instead().out) and t.friend_could_trump()
    ),
    "More {suits} than {rival_suits} are out, so it is less often trumped.": (
        lambda t, **suits: two_suits(t, **suits) and len(t.out) > len(t.instead().out)
    ),
}
