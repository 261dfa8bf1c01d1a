"""Checks of what the Sheephead coach says about following to a trick."""

from tests.coach.sheephead_claims.card_facts import (
    both_ours,
    both_take,
    gives,
    holds_back,
    is_cheapest,
    is_harder_to_beat,
    is_sure_alone,
    is_top_fail,
    is_trumped,
    overtakes,
    saves,
    starves,
)


def risks_more(t, rival):
    return t.is_rival(rival) and t.at_risk(t.other) and is_cheapest(t)


def is_anybodys(t):
    """For all you can tell, either side may take the trick."""
    takers = [t.holder, *(s for s in t.after if t.could_beat(s, t.best))]
    return not all(map(t.is_foe, takers)) and not all(map(t.is_friend, takers))


def foe_can_trump(t):
    """A known opponent, still to play, has shown that they lack the fail suit which is winning."""
    able = (s for s in t.after if t.is_foe(s) and t.could_hold(s, "T"))
    return not is_trumped(t) and any(t.shown_void(s, t.led) for s in able)


def friend_holds(t, winner):
    return winner.seat == t.holder and t.is_friend(t.holder)


def unknown_holds(t, winner):
    return winner.seat == t.holder and t.is_unknown(t.holder)


FOLLOWING = {
    "Either side may win this, so risk {points}, but no more.": lambda t, points: (
        0 < points.n == t.points < 10 <= t.worth(t.rival) and not t.takes and is_anybodys(t)
    ),
    "The trick holds {pot}, so try to take it from {winner}.": lambda t, pot, winner: (
        overtakes(t, winner) and pot.n == t.pot >= 10 and not t.is_friend(t.holder)
    ),
    "{winner} is against you, so try to take this trick.": lambda t, winner: (
        overtakes(t, winner) and t.is_foe(t.holder)
    ),
    "Beating {winner} wins this, or forces out a higher card.": overtakes,
    "Trumping wins this trick, or makes somebody spend a higher trump.": lambda t: (
        overtakes(t) and t.is_trump() and not is_trumped(t)
    ),
    "Trumping with it may bring its own {points} safely home.": lambda t, points: (
        overtakes(t) and t.is_trump() and t.led != "T" and points.n == t.points >= 10
    ),
    "It is enough to beat {winner}'s card, and saves your {rival}.": lambda t, winner, rival: (
        t.takes and winner.seat == t.holder and saves(t, rival)
    ),
    "{name}, after you, could beat your {rival} more easily.": lambda t, name, rival: (
        is_harder_to_beat(t, rival)
        and name.seat in t.after
        and t.could_hold(name.seat, t.suit(t.card))
        and not t.is_friend(name.seat)
    ),
    "{winner} has this safe for your side, so waste no higher card.": lambda t, winner: (
        friend_holds(t, winner) and t.is_ours and overtakes(t.instead())
    ),
    "{winner} is winning for your side, so waste no higher card.": lambda t, winner: (
        friend_holds(t, winner) and overtakes(t.instead()) and not foe_can_trump(t)
    ),
    "{winner} may be on your side, so waste no higher card.": lambda t, winner: (
        unknown_holds(t, winner) and not t.picked and overtakes(t.instead())
    ),
    "{winner} led trump, as a partner would, so waste no higher card.": lambda t, winner: (
        unknown_holds(t, winner)
        and t.picker == 0
        and t.led_trump(t.holder)
        and overtakes(t.instead())
    ),
    "{winner} has this safe for your side, so add your {points}.": lambda t, winner, points: (
        friend_holds(t, winner) and both_ours(t) and gives(t, points)
    ),
    "Your side has this trick either way, so save your {rival}.": lambda t, rival: (
        both_ours(t) and saves(t, rival)
    ),
    "Your side has this trick either way, and overtaking lets you lead next.": lambda t: (
        both_ours(t) and overtakes(t) and t.possible_winners() == {0}
    ),
    "It makes sure of this trick, whose points win your side the hand.": lambda t: (
        is_sure_alone(t) and t.points_of(t.side()) + t.pot + t.points >= 60 + t.picked
    ),
    "You play last, so it takes the trick, with {total}.": lambda t, total: (
        overtakes(t) and not t.after and total.n == t.pot + t.points
    ),
    "The other side cannot beat it, so the trick is safe.": is_sure_alone,
    "The other side cannot beat it, but might beat your {rival}.": lambda t, rival: (
        t.is_rival(rival) and is_sure_alone(t)
    ),
    "Nobody else has a higher {suit}, so only a trump can beat it.": is_top_fail,
    "{name} may beat {winner}'s card, and yours is harder to beat.": lambda t, name, winner: (
        overtakes(t, winner)
        and t.could_beat(name.seat, t.best)
        and any(t.beats(c, t.best) and not t.beats(c, t.card) for c in t.unseen)
    ),
    "Use your only trump now, before a trump lead draws it out.": lambda t: (
        t.trumps() == [t.card] and t.higher
    ),
    "It wins as surely as your {rival}, and brings home {points}.": lambda t, rival, points: (
        t.is_rival(rival) and both_take(t) and both_ours(t) and gives(t, points)
    ),
    "It wins as surely as your {rival}, which can wait.": lambda t, rival: (
        t.takes and t.is_ours and saves(t, rival)
    ),
    "Your {rival} could lose its points to {top}.": lambda t, rival, top: (
        risks_more(t, rival) and t.instead().higher == [top.card]
    ),
    "Your {rival} risks more points, with {n} higher {rival_suits} out.": (
        lambda t, rival, n, rival_suits: (
            risks_more(t, rival)
            and n.n == len(t.instead().higher) > 1
            and rival_suits.suit == t.suit(t.other)
        )
    ),
    "With few {rival_suits} out, a trump could capture your {rival}.": (
        lambda t, rival, rival_suits: (
            risks_more(t, rival)
            and rival_suits.suit == t.suit(t.other) != "T"
            and len(t.instead().out) < len(t.after)
        )
    ),
    "Your {rival} risks more points, since {name} may trump it.": lambda t, rival, name: (
        risks_more(t, rival)
        and not t.is_trump(t.other)
        and name.seat in t.after
        and t.could_hold(name.seat, "T")
        and not t.is_friend(name.seat)
    ),
    "{winner}, on your side, may hold this trick, so add {points}.": lambda t, winner, points: (
        friend_holds(t, winner) and gives(t, points) and not foe_can_trump(t)
    ),
    "{winner} led trump, as a partner would, so add your {points}.": lambda t, winner, points: (
        unknown_holds(t, winner) and t.picker == 0 and t.led_trump(t.holder) and gives(t, points)
    ),
    "{winner} is not the picker, so may be a friend: add your {points}.": (
        lambda t, winner, points: unknown_holds(t, winner) and not t.picked and gives(t, points)
    ),
    "{winner} is winning, and may be your partner, so risk your {points}.": (
        lambda t, winner, points: unknown_holds(t, winner) and t.picker == 0 and gives(t, points)
    ),
    "{name}, on your side, may yet win this, so add {points}.": lambda t, name, points: (
        t.is_friend(name.seat) and t.could_beat(name.seat, t.best) and gives(t, points)
    ),
    "With {n} higher trump out, your friend {name} may win your {points}.": (
        lambda t, n, name, points: (
            gives(t, points)
            and t.is_trump(t.best)
            and n.n == len(t.instead(t.best).higher)
            and t.is_friend(name.seat)
            and t.could_beat(name.seat, t.best)
        )
    ),
    "With {n} higher trump out, a friend after you may win your {points}.": lambda t, n, points: (
        gives(t, points)
        and t.is_trump(t.best)
        and n.n == len(t.instead(t.best).higher)
        and any(t.is_unknown(s) and t.could_beat(s, t.best) for s in t.after)
    ),
    "A friend may be still to play, and may win your {points}.": lambda t, points: (
        gives(t, points) and any(t.is_unknown(s) and t.could_beat(s, t.best) for s in t.after)
    ),
    "{name} plays after you, and may beat your {rival}, wasting it.": lambda t, name, rival: (
        holds_back(t, rival) and t.could_beat(name.seat, t.other) and not t.is_friend(name.seat)
    ),
    "{name} may yet win this for your side, so save your {rival}.": lambda t, name, rival: (
        holds_back(t, rival) and t.could_beat(name.seat, t.best) and t.is_friend(name.seat)
    ),
    "With {pot} in this trick, save your {rival} for a richer one.": lambda t, pot, rival: (
        holds_back(t, rival) and pot.n == t.pot < 10
    ),
    "The other side is winning, and your {rival} would give more points.": lambda t, rival: (
        t.is_rival(rival) and starves(t) and t.is_foe(t.holder)
    ),
    "{winner} is winning for the other side, so give no points.": lambda t, winner: (
        starves(t, winner) and t.is_foe(t.holder) and not t.points
    ),
    "{winner} led trump, as the picker's partner would, so give fewer points.": lambda t, winner: (
        starves(t) and unknown_holds(t, winner) and t.led_trump(t.holder) and not t.picked
    ),
    "{name}, against you, may win with a higher {suit}, so risk fewer points.": (
        lambda t, name, suit: (
            starves(t)
            and t.is_foe(name.seat)
            and name.seat in t.after
            and suit.suit == t.suit(t.best)
            and t.instead(t.best).higher
            and t.could_hold(name.seat, suit.suit)
        )
    ),
    "{name} is against you, and may trump this, so risk fewer points.": lambda t, name: (
        starves(t)
        and t.is_foe(name.seat)
        and name.seat in t.after
        and not is_trumped(t)
        and t.could_hold(name.seat, "T")
    ),
    "{winner} is winning, and may be against you, so risk fewer points.": lambda t, winner: (
        starves(t) and unknown_holds(t, winner)
    ),
    "{winner}'s card may yet be beaten, so risk fewer points.": lambda t, winner: (
        starves(t, winner) and t.at_risk(t.best)
    ),
}
