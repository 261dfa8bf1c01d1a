"""Checks of what the Sheephead coach says about its plans, and exceptions to the lessons."""

from tests.coach.sheephead_claims.common import (
    PLENTY,
    alone_with_the_jack,
    doubles,
    is_sound,
    passes,
    picks,
)


def has_won(t):
    return t.points_of(t.side()) >= 60 + t.picked


def has_lost(t):
    return t.points_of(t.foes) >= 61 - t.picked


def is_open(t):
    """As far as the known sides and the cards that you have seen tell, neither side has won."""
    seen = [0] * t.players
    for trick in t.tricks:
        shown = (card for _, card in trick if card[0] != "?" or t.under not in t.unseen)
        seen[t.winner(trick)[0]] += t.worth(shown)
    ours = sum(n for s, n in enumerate(seen) if t.is_friend(s)) + t.worth(t.buried) * (
        t.picker == 0
    )
    return (
        ours < 60 + t.picked and sum(n for s, n in enumerate(seen) if t.is_foe(s)) < 61 - t.picked
    )


def real_trump(t):
    return [card for seat in t.foes for card in t.trumps(t.hands[seat])]


PLANS = {
    "To pick, you want {n} trump, or {fewer} with two queens.": lambda t, n, fewer: (
        t.phase == "pick" and n.n == fewer.n + 1 == PLENTY[t.players]
    ),
    "A picker must win most of the points, and trump wins tricks.": lambda t: t.phase == "pick",
    "You want to bury points and keep trump.": lambda t: t.phase == "bury",
    "Buried points count for your side.": lambda t: t.phase == "bury" and t.picker == 0,
    "You want to reach 61 points.": lambda t: t.phase == "call",
    "You have picked, and must now settle who is with you.": lambda t: (
        t.phase == "call" and t.picker == 0
    ),
    "You want one cheap trick.": lambda t: t.leaster and not t.has_a_trick,
    "The fewest points wins a leaster, but only with a trick.": lambda t: t.leaster,
    "You want no more points.": lambda t: t.leaster and t.has_a_trick,
    "You have your trick, and the fewest points wins a leaster.": lambda t: (
        t.leaster and t.has_a_trick
    ),
    "Your side has enough points to win.": has_won,
    "The other side has enough points to win.": has_lost,
    "Reaching {n} points wins you more.": lambda t, n: has_won(t) and n.n == 90 + t.picked,
    "Reaching {n} points cuts your loss.": lambda t, n: has_lost(t) and n.n == 30 + t.picked,
    "You want whatever tricks are left.": lambda t: has_won(t) or has_lost(t),
    "You want points on friends' tricks.": lambda t: (
        not t.trumps() and t.picker != 0 and is_open(t)
    ),
    "You have no trump, so you must count on your side to win tricks.": lambda t: (
        not t.trumps() and len(t.side()) > 1
    ),
    "You want to draw the opponents' trump.": lambda t: (
        t.picked and t.trumps() and t.foe_could_trump() and is_open(t)
    ),
    "Your side needs 61 points, and usually has the most trump.": lambda t: (
        t.picked and t.picker != 0
    ),
    "You need 61 points, and any trump left against you could take a trick.": lambda t: (
        t.picker == 0 and t.foe_could_trump()
    ),
    "You want points, to reach 61.": lambda t: (
        t.picked and not (t.trumps() and real_trump(t)) and is_open(t)
    ),
    "The other side has no trump left.": lambda t: not real_trump(t),
    "You have no trump left to lead.": lambda t: not t.trumps(),
    "You want the called suit trumped.": lambda t: t.awaited and not t.picked,
    "The picker and the partner must both follow when the called suit is first led.": lambda t: (
        t.awaited and (t.pickers_follow or t.state.due or len(t.hand) == 1)
    ),
    "You want 60 points in all.": lambda t: not t.picked and is_open(t),
    "You are against the picker, so keep points from the picker's side.": lambda t: not t.picked,
}


def at_five(t, phase):
    return t.phase == phase and t.players == 5


def leads_against(t, is_trump):
    return not t.trick and t.is_trump(t.other) == is_trump != t.is_trump()


EXCEPTIONS = {
    "Usually a pick needs more trump, but not here.": lambda t: (
        at_five(t, "pick") and picks(t) and not is_sound(t)
    ),
    "Usually you pick with this much trump, but not here.": lambda t: (
        at_five(t, "pick") and passes(t) and is_sound(t)
    ),
    "Usually you pass with the jack of diamonds, but not here.": lambda t: (
        picks(t) and alone_with_the_jack(t)
    ),
    "Usually you crack with this much trump, but not here.": lambda t: (
        at_five(t, "crack") and passes(t) and is_sound(t)
    ),
    "Usually a crack needs more trump, but not here.": lambda t: (
        at_five(t, "crack") and doubles(t) and not is_sound(t)
    ),
    "Usually you keep trump, but not here.": lambda t: t.trumps(t.move) and not t.trumps(t.rival),
    "Usually you lead trump, but not here.": lambda t: (
        t.picked and leads_against(t, True) and t.foe_could_trump()
    ),
    "Usually you lead fail, but not here.": lambda t: not t.picked and leads_against(t, False),
    "Usually, lead the called suit; not here.": lambda t: (
        not t.picked and t.suit(t.other) == t.awaited != t.suit(t.card)
    ),
    "Usually you add points, but not here.": lambda t: (
        t.instead().is_ours and t.points < 10 <= t.worth(t.rival)
    ),
    "Usually you withhold points, but not here.": lambda t: (
        t.is_foe(t.holder)
        and t.points >= 10
        and not t.ahead()
        and not any(t.could_beat(s, t.best) and not t.is_foe(s) for s in t.after)
    ),
    "Usually you trump it, but not here.": lambda t: (
        t.on_the_call and t.is_trump(t.other) and not t.is_trump()
    ),
    "Usually you duck now, but not here.": lambda t: (
        t.leaster and t.has_a_trick and t.ahead() and not t.ahead(t.other)
    ),
}
