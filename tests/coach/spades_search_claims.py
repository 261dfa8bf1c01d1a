"""Checks of what the Spades coach says about equal cards, and the search's forecasts."""

from tests.coach.spades_truth import FOES, PARTNER, Open


def all_close(t):
    return max(t.values.values()) - min(t.values.values()) < t.slight


def cannot_win(t):
    return t.trick and not any(map(t.ahead, t.legal)) and all_close(t)


def are_equals(t):
    """With no rival, it is said of all the legal cards."""
    cards = [t.it, t.rv] if t.rv else [Open(t, card) for card in t.legal]
    return len({(each.suit, len(each.above), each.ahead) for each in cards}) == 1


def left_with_spades(t, name):
    others = [card for card in t.hands[name.seat] if card[1] != "S"]
    must_play_it = name.seat in t.after and [card[1] for card in others] == [t.led]
    return not (t.spades or any(map(t.ahead, t.legal))) and (not others or must_play_it)


SAMENESS = {
    "These cards are equals: no card between them is still out.": are_equals,
    "Partners expect the highest.": lambda t: are_equals(t) and t.leading,
    "Partners expect the lowest.": lambda t: (
        are_equals(t) and (not t.it.top if t.leading else t.it.ahead)
    ),
    "Both sides are set, so no trick can change the score.": lambda t: (
        t.is_set() and t.is_set(1) and all(t.bids.values())
    ),
    "You cannot win this trick, and these low cards are unlikely to win later.": lambda t: (
        cannot_win(t) and all(Open(t, c).height < 0.5 and c[1] != "S" for c in t.legal)
    ),
    "You cannot win again: after this trick, {name} has only spades.": left_with_spades,
    "You cannot win again: you have no spade, and nobody can lead your suits.": lambda t: (
        t.trick
        and not t.spades
        and not any(map(t.ahead, t.legal))
        and not any(t.of(hand, card[1]) for hand in t.hands[1:] for card in t.hand)
    ),
    "Neither card can win this trick, or the last one, whoever leads it.": lambda t: (
        t.left == 2 and not any(t.ahead(card) or t.may_win_later(card) for card in t.hand)
    ),
    "Nothing still out can beat any of your cards.": lambda t: (
        t.leading and all(Open(t, card).sure for card in t.hand)
    ),
    "Nobody else holds your suits, so any lead wins unless it is trumped.": lambda t: (
        t.leading
        and not t.spades
        and not any(t.of(hand, card[1]) for hand in t.hands[1:] for card in t.hand)
    ),
}


def near(words, chance):
    return abs(words.n - 100 * chance) <= 5 and (words.n in (0, 100)) == (chance in (0, 1))


def more_often(name, applies):
    return lambda t: applies(t) and t.chances(name)[0] > t.chances(name)[1]


def in_percent(name):
    return lambda t, a, b: all(map(near, (a, b), t.chances(name)))


def in_bags(name):
    return lambda t, a, b: all(
        abs(words.n - 13 * share) < 0.051
        for words, share in zip((a, b), t.chances(name), strict=True)
    )


def must_take_a_trick(t):
    return t.phase == "bid" and 12 in map(t.rank, t.spades) and not t.exchanges(0)


def no_bid_is_better(t, n, name):
    is_best = max(t.values.values()) - t.values[t.move] < t.slight
    return is_best and near(n, t.found[t.move].outlook.chances[name])


FORECASTS = {
    "It makes your contract more often than {rival}.": more_often(
        "made", lambda t: t.bidding or t.in_doubt()
    ),
    "Your contract is made about {a} percent of the time, against {b}.": in_percent("made"),
    "It defeats their contract more often than {rival}.": more_often(
        "they_are_set", lambda t: t.in_doubt(1)
    ),
    "They are set about {a} percent of the time, against {b}.": in_percent("they_are_set"),
    "It saves your side's nil more often than {rival}.": more_often(
        "nil_made", lambda t: t.nil(0) or t.nil(PARTNER)
    ),
    "The nil holds about {a} percent of the time, against {b}.": in_percent("nil_made"),
    "It breaks their nil more often than {rival}.": more_often(
        "their_nil_broken", lambda t: any(map(t.nil, FOES))
    ),
    "Their nil is broken about {a} percent of the time, against {b}.": in_percent(
        "their_nil_broken"
    ),
    "A higher bid scores more, which is worth the risk here.": lambda t: (
        t.bid > t.rival_bid > 0 and t.values[t.move] > t.values[t.rival]
    ),
    "It adds {n} points, and is made about {a} percent of the time, to the other's {b}.": (
        lambda t, n, a, b: n.n == 10 * (t.bid - t.rival_bid) and in_percent("made")(t, a, b)
    ),
    "It tends to bring your side fewer bags than {rival}.": lambda t: (
        t.chances("bag")[0] < t.chances("bag")[1]
    ),
    "Your side's bags average {a}, against {b}.": in_bags("bag"),
    "It tends to give them more bags than {rival}.": lambda t: (
        t.chances("their_bag")[0] > t.chances("their_bag")[1]
    ),
    "Their bags average {a}, against {b}.": in_bags("their_bag"),
    "This hand should lose every trick more often than not.": lambda t: (
        t.bid == 0 and t.chances("nil_made")[0] > 0.5 and not must_take_a_trick(t)
    ),
    "Nil would hold about {n} percent of the time.": lambda t, n: near(n, t.chances("nil_made")[0]),
    "Nil is not safe enough with these cards.": lambda t: (
        t.rival_bid == 0 and t.values[t.move] > t.values[t.rival]
    ),
    "Nil would fail about {n} percent of the time.": lambda t, n: (
        near(n, 1 - t.chances("nil_made")[1]) and (not must_take_a_trick(t) or n.n == 100)
    ),
    "Nil holds about {n} percent of the time, and no other bid does clearly better.": lambda t, n: (
        t.bid == 0 and no_bid_is_better(t, n, "nil_made")
    ),
    "The contract is made about {n} percent of the time, and no bid does clearly better.": (
        lambda t, n: t.bid > 0 and no_bid_is_better(t, n, "made")
    ),
}
