"""Checks of what the coach says at Hearts about following suit."""

from tests.coach.hearts_claims.common import (
    higher,
    is_lowest,
    is_rival,
    is_top,
    known_to_throw,
    mine,
    only_ducks,
    spends,
)


def should_lose(t):
    return t.ducks or (t.may_lose and t.share < 1 / 4)


def ducks_a_discard(t, suits, cards):
    return only_ducks(t) and mine(t, suits) and t.other.may_throw(cards)


FOLLOWING = {
    "With few guards it must go soon, and only {name} plays after you.": lambda t, name: (
        t.catchers(t.move)
        and should_lose(t.other)
        and len(t.guards(t.hand)) < 3
        and t.after == [name.seat]
    ),
    "The trick has points, and this is your highest {suit} that ducks.": lambda t, suit: (
        mine(t, suit) and t.pot and [t.card] == [c for c in t.held if not t.ahead(c)][-1:]
    ),
    "Take just {points}, and save {rival} for a worse trick.": lambda t, points, rival: (
        is_rival(t, rival) and t.other.ducks and t.wins and not t.after and t.cost == points.n < 13
    ),
    "Avoid having to lead, since {rival} can hide behind {n} lower {suits}.": (
        lambda t, n, suits, rival: (
            is_rival(t, rival)
            and mine(t, suits)
            and higher(t.other)
            and t.other.may_win
            and sum(t.beats(rival.card, c) and c != "QS" for c in t.kept) == n.n >= 2
            and t.may_lose
        )
    ),
    "It is your highest {suit} that ducks, which saves the lower for later.": lambda t, suit: (
        mine(t, suit) and t.cover and [t.card] == [c for c in t.held if not t.ahead(c)][-1:]
    ),
    "Even your highest {suit} loses this trick, so get rid of it now.": lambda t, suit: (
        mine(t, suit) and t.ducks and is_top(t)
    ),
    "Any of your {suits} wins this trick, so use up the highest.": lambda t, suits: (
        mine(t, suits) and is_top(t) and all(t.with_card(card).wins for card in t.held)
    ),
    "A higher spade is already played, so someone else takes her 13 points.": lambda t: (
        t.card == "QS" and t.led == "S" and t.catchers(t.table) and 0 not in t.possible_winners()
    ),
    "The queen's 13 points are in this trick, so duck it.": lambda t: (
        "QS" in t.table and t.card != "QS" and only_ducks(t)
    ),
    "It ducks, while {rival} would take {points}.": lambda t, rival, points: (
        is_rival(t, rival)
        and t.ducks
        and t.other.wins
        and not t.after
        and t.other.cost == points.n
        and not (t.jack_counts and "JD" in t.other.table)
    ),
    "It ducks, while {rival} could take {points} or more.": lambda t, rival, points: (
        is_rival(t, rival) and only_ducks(t) and t.other.cost == points.n
    ),
    "It ducks, in case someone after you has no {suits} and throws the spade queen.": (
        lambda t, suits: ducks_a_discard(t, suits, ["QS"])
    ),
    "It ducks, in case someone after you has no {suits} and throws a heart.": lambda t, suits: (
        ducks_a_discard(t, suits, t.of(t.unseen, "H"))
    ),
    "Winning would make you lead next, with no card that is sure to lose.": lambda t: (
        only_ducks(t) and all(t.with_card(c).lower or not t.with_card(c).out for c in t.other.kept)
    ),
    "It ducks, so someone else leads next, and you may get to discard.": lambda t: (
        only_ducks(t) and any(not t.of(t.kept, card[1]) for card in t.unseen)
    ),
    "It ducks, so you need not spend {card} to escape the lead.": lambda t, card: (
        only_ducks(t)
        and card.card in t.other.kept
        and t.with_card(card.card).higher
        and not t.with_card(card.card).lower
    ),
    "It goes safely under the ace now, and so can never catch the queen.": lambda t: (
        t.card == "KS" and t.led == "S" and "AS" in t.table and "QS" in t.unseen
    ),
    "It still ducks, and saves {rival} to duck with later.": lambda t, rival: (
        is_rival(t, rival) and t.ducks and higher(t) and t.other.higher
    ),
    "{other} would win this trick too, so use up the higher card.": lambda t, other: (
        is_rival(t, other) and t.other.wins and higher(t) and is_lowest(t.other)
    ),
    "Even {rival} might win this trick, so use up the higher card.": lambda t, rival: (
        is_rival(t, rival)
        and t.other.may_win
        and higher(t)
        and is_lowest(t.other)
        and not should_lose(t.other)
    ),
    "Most {suits} still out beat even this one, so save {rival}.": lambda t, suits, rival: (
        mine(t, suits) and is_rival(t, rival) and higher(t) and t.share < 1 / 2 and t.may_lose
    ),
    "Risk a few points now, and save {rival} for a worse trick.": lambda t, rival: (
        is_rival(t, rival)
        and should_lose(t.other)
        and t.may_win
        and (t.cost or known_to_throw(t))
        and t.cost < 13
        and higher(t)
    ),
    "The trick has no points yet, so risk it, and save {rival}.": lambda t, rival: (
        is_rival(t, rival)
        and should_lose(t.other)
        and spends(t)
        and not known_to_throw(t)
        and not (t.catchers(t.move) and t.led == "S" and t.may_come(["QS"]))
    ),
}
