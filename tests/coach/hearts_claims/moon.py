"""Checks of what the coach says at Hearts about shooting or stopping a moon."""

from tests.coach.hearts_claims.common import (
    higher,
    is_highest,
    is_rival,
    known_to_throw,
    moon_is_open,
    only_ducks,
    riskier,
    same_suit,
    threatens,
)


def others_may_shoot(t):
    return t.collector in (1, 2, 3) and (sum(t.taken) > 1 or t.pot > 2)


def is_collector(t, name):
    return threatens(t, name.seat)


def collector_is_winning(t, name):
    return is_collector(t, name) and t.is_winning(name.seat)


def is_covered(t, card):
    is_of_rivals_suit = t.beats(card.card, t.other.card) and not same_suit(t)
    return others_may_shoot(t) and card.card in t.kept and is_of_rivals_suit


def stoppers(t):
    return [card for card in t.legal if threatens(t) and t.with_card(card).is_known_to_stop_moon]


MOON = {
    "It keeps {rival}, a better card for stopping the moon later.": lambda t, rival: (
        is_rival(t, rival) and threatens(t) and riskier(t.other)
    ),
    "Keeping {rival} leaves you a chance to shoot the moon.": lambda t, rival: (
        is_rival(t, rival) and moon_is_open(t) and riskier(t.other) and t.outlook.chances["moon"]
    ),
    "Try for the moon.": moon_is_open,
    "Another winner may stop the moon.": lambda t: (
        threatens(t) and any(each.lower and not each.higher for each in map(t.with_card, t.kept))
    ),
    "With {n} unbeatable cards, try for the moon.": lambda t, n: (
        moon_is_open(t) and sum(not t.with_card(card).higher for card in t.hand) == n.n
    ),
    "Nobody else has points, so try for the moon.": moon_is_open,
    "It is your cheapest sure winner, so {name} loses the lead.": lambda t, name: (
        is_collector(t, name)
        and t.trick[0][0] == name.seat
        and t.wins
        and [t.card] == [card for card in t.held if not t.with_card(card).may_lose][:1]
    ),
    "Moon warning: {name} has all {n} points so far. Someone else must take one.": (
        lambda t, name, n: is_collector(t, name) and t.taken[name.seat] == n.n
    ),
    "It stops a moon: this trick gets a point, and {name} cannot win it.": lambda t, name: (
        is_collector(t, name) and t.stops_moon and t.is_known_to_stop_moon
    ),
    "It is harder for {name} to beat, so it may stop a moon.": lambda t, name: (
        is_collector(t, name) and t.cost and t.may_win and (t.other.ducks or higher(t))
    ),
    "It puts a point where {name} may not win it, which would stop a moon.": lambda t, name: (
        is_collector(t, name)
        and t.cost
        and not t.other.cost
        and (not t.trick or not t.is_winning(name.seat))
    ),
    "It beats {name}'s card, so any point thrown here would stop a moon.": lambda t, name: (
        collector_is_winning(t, name) and only_ducks(t.other) and t.may_throw(t.unseen)
    ),
    "{name} is winning this trick, so {rival} could just feed a moon.": lambda t, name, rival: (
        collector_is_winning(t, name) and is_rival(t, rival) and t.worth(t.rival) and t.other.ducks
    ),
    "{name} has every point, so keep {rival} to stop a moon.": lambda t, name, rival: (
        is_rival(t, rival)
        and is_collector(t, name)
        and others_may_shoot(t)
        and t.other.share > 2 / 3
    ),
    "It keeps {card} covered by lower cards, to stop a moon later.": is_covered,
    "This trick stops the moon.": lambda t: t.stops_moon,
    "You keep a top heart to stop the moon.": lambda t: (
        threatens(t)
        and any(each.lower and not each.higher for each in map(t.with_card, t.of(t.kept, "H")))
    ),
    "With {n} hearts out, the moon is unlikely.": lambda t, n: (
        threatens(t)
        and len(t.of(t.unseen, "H")) == n.n
        and t.outlook.chances["others_moon"] < 0.3
        and not stoppers(t)
    ),
    "Nothing surely stops the moon yet.": lambda t: (
        threatens(t) and not any(t.with_card(card).is_known_to_stop_moon for card in t.legal)
    ),
    "This risks the moon.": lambda t: threatens(t) and not t.is_known_to_stop_moon,
    "Someone after you may stop the moon.": lambda t: (
        threatens(t)
        and t.cost
        and t.winner(t.trick)[0] == t.collector
        and t.may_come([card for card in t.unseen if t.beats(card, t.winner(t.trick)[1])])
    ),
    "With {n} hearts out, stopping the moon can wait.": lambda t, n: (
        1 < n.n == len(t.of(t.unseen, "H"))
        and stoppers(t)
        and all(
            t.values[card,] < t.values[t.move] if t.values else t.ducks and t.ahead(card)
            for card in stoppers(t)
        )
    ),
    "Shooting the moon would probably fail, so play safe.": lambda t: (
        t.outlook.chances["moon"] < 0.3
    ),
    "Hold the queen back for now, in case the moon fails.": lambda t: (
        moon_is_open(t) and t.rival == ("QS",) and t.other.may_win
    ),
    "{other} would let someone else take a point.": lambda t, other: (
        moon_is_open(t)
        and is_rival(t, other)
        and t.other.cost
        and 0 not in t.other.possible_winners()
        and (not t.may_lose or (t.ducks and not t.cost))
    ),
    "It is sure to win, so you choose the next lead.": lambda t: (
        moon_is_open(t) and t.wins and not t.may_lose and t.other.may_lose
    ),
    "It wins just as surely, and saves {rival}.": lambda t, rival: (
        moon_is_open(t) and is_rival(t, rival) and t.wins and higher(t.other)
    ),
    "It is likelier to win than {rival}.": lambda t, rival: (
        moon_is_open(t)
        and is_rival(t, rival)
        and t.may_win
        and (t.other.ducks or higher(t))
        and t.other.may_lose
        and is_highest(t)
    ),
    "Lose this weak card now, before points are thrown on it.": lambda t: (
        moon_is_open(t)
        and not t.cost
        and t.may_lose
        and not known_to_throw(t)
        and len(t.higher) > len(t.other.higher)
    ),
}
