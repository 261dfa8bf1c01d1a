"""Checks of what the coach says at Hearts about winning or losing a trick."""

from tests.coach.hearts_claims.common import (
    higher,
    is_highest,
    is_low_spade,
    is_lowest,
    is_rival,
    is_top,
    known_to_throw,
    mine,
    nobody_shown_void,
    riskier,
    spends,
)


def lacks(t, seat, suits):
    return t.shown_void(seat, suits.suit) and not t.of(t.hands[seat], suits.suit)


def could_throw(t, name, suits, rival, cards):
    other = t.other
    is_exposed = other.may_win and other.may_throw(cards, [name.seat])
    return is_rival(t, rival) and mine(other, suits) and lacks(t, name.seat, suits) and is_exposed


def is_thin(t, count, rival, **suit):
    other = t.other
    is_few = mine(other, *suit.values()) and len(other.out) == count.n < 6
    return is_rival(t, rival) and is_few and other.may_win and other.may_throw(t.unseen)


def may_go_round(t, n, suits):
    is_enough = mine(t, suits) and len(t.out) == n.n >= 2 * len(t.after)
    return is_enough and nobody_shown_void(t) and riskier(t) and not t.cost


def risks_only_hearts(t):
    is_cheap = t.queen_cannot_land and not t.cost and not known_to_throw(t)
    return is_cheap and t.of(t.unseen, "H")


def loses_a_catcher(t):
    return (
        t.catchers(t.move) and not t.catchers(t.rival) and "QS" in t.unseen and t.queen_cannot_land
    )


CONTESTING = {
    "A middle {suit} may still be beaten, and saves {rival} for later.": (
        lambda t, suit, rival: (
            mine(t, suit) and is_rival(t, rival) and higher(t) and t.may_lose and not is_highest(t)
        )
    ),
    "It is your highest spade that cannot catch the queen.": lambda t: (
        [t.card] == t.guards(t.held)[-1:] and t.catchers(t.rival) and t.may_come(["QS"])
    ),
    "You have no sure loser to lead next, so let someone else win.": lambda t: (
        higher(t.other)
        and t.may_lose
        and all(each.lower or not each.out for each in map(t.with_card, t.other.kept))
    ),
    "Spend it early: {name} may add a heart now, but later it could win several.": (
        lambda t, name: (
            name.seat in known_to_throw(t)
            and t.may_win
            and riskier(t)
            and t.queen_cannot_land
            and len(t.of(t.unseen, "H")) > len(t.after)
            and not t.cost
        )
    ),
    "Points are barred on the first trick, so use up your highest club.": lambda t: (
        t.barred and t.card[1] == "C" and is_top(t)
    ),
    "You play last on a trick with no points, so spend your highest {suit}.": lambda t, suit: (
        mine(t, suit) and not t.after and spends(t) and is_top(t)
    ),
    "With {n} {suits} still out, everyone after you may follow, so spend your highest.": (
        lambda t, n, suits: may_go_round(t, n, suits) and higher(t) and is_top(t)
    ),
    "Spades below the queen cannot catch her, so spend the highest of yours.": lambda t: (
        is_low_spade(t) and spends(t) and t.card == t.guards(t.held)[-1]
    ),
    "The spade queen could win this trick, and give you her own 13 points.": lambda t: (
        t.rival == ("QS",) and t.other.may_win
    ),
    "The spade queen would win this trick, and give you her own 13 points.": lambda t: (
        t.rival == ("QS",) and t.other.wins
    ),
    "{other} could catch the queen from someone still to play.": lambda t, other: (
        is_rival(t, other) and t.catchers(t.rival) and t.other.may_win and t.may_come(["QS"])
    ),
    "{name} is out of {suits}, and could throw points on {rival}.": lambda t, **words: could_throw(
        t, **words, cards=t.unseen
    ),
    "{name} has no {suits}, and could throw the spade queen on {rival}.": lambda t, **words: (
        could_throw(t, **words, cards=["QS"])
    ),
    "With just {count} {suits} still out, someone may throw points on {rival}.": is_thin,
    "It is likelier than {rival} to lose this trick, and any points.": lambda t, rival: (
        is_rival(t, rival) and higher(t.other) and t.may_lose and is_lowest(t)
    ),
    "You play last, so this spade cannot catch the queen now. Later it could.": lambda t: (
        loses_a_catcher(t) and not t.after
    ),
    "{name} got your queen and has played, so this spade cannot catch her now.": lambda t, name: (
        loses_a_catcher(t)
        and "QS" in t.passed
        and "QS" in t.hands[name.seat]
        and name.seat not in t.after
    ),
    "Nobody after you has spades, so this one cannot catch the queen now.": lambda t: (
        loses_a_catcher(t) and not any(t.of(t.hands[seat], "S") for seat in t.after)
    ),
    "It is likelier than {rival} to lose, and so spare you the lead.": lambda t, rival: (
        is_rival(t, rival) and higher(t.other) and t.may_lose and is_lowest(t)
    ),
    "You cannot duck these points, so play low and hope to be overtaken.": lambda t: (
        t.pot and all(map(t.ahead, t.legal)) and higher(t.other) and t.may_lose and is_lowest(t)
    ),
    "Winning with it now may cost fewer hearts than later, when more players are void.": lambda t: (
        t.share >= 1 / 2 and riskier(t) and risks_only_hearts(t)
    ),
    "Points are barred on the first trick, so use up a high club now.": lambda t: (
        t.barred and t.card[1] == "C" and higher(t)
    ),
    "You play last and the trick has no points, so use up a higher {suit}.": lambda t, suit: (
        mine(t, suit) and not t.after and spends(t)
    ),
    "With {n} {suits} still out, everyone after you may follow, so spend a higher one.": (
        lambda t, n, suits: may_go_round(t, n, suits) and higher(t) and is_highest(t)
    ),
    "With {n} {suits} still out, everyone may follow, so use up this high one.": (
        lambda t, n, suits: (
            may_go_round(t, n, suits) and t.share >= 1 / 2 and not t.trick and is_highest(t)
        )
    ),
    "The spade queen is gone, so spend high and save {rival}.": (
        lambda t, rival: (
            is_rival(t, rival) and "QS" in t.played and spends(t) and risks_only_hearts(t)
        )
    ),
    "Nobody can throw the spade queen, so spend high and save {rival}.": (
        lambda t, rival: (
            is_rival(t, rival) and "QS" in t.kept and spends(t) and risks_only_hearts(t)
        )
    ),
    "The queen of spades cannot land here, so use up a higher {suit} now.": lambda t, suit: (
        mine(t, suit) and spends(t) and t.queen_cannot_land
    ),
    "You hold the spade queen, so spend this high card while it risks only hearts.": lambda t: (
        "QS" in t.kept and t.share >= 1 / 2 and riskier(t) and risks_only_hearts(t)
    ),
}
