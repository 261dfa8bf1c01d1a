"""Checks of what the Sheephead coach says about moves that come to the same thing."""

from tests.coach.sheephead_claims.card_facts import could_win_last
from tests.coach.sheephead_claims.common import win


def are_equals(t, cards):
    rivals = [*t.unseen, t.best] if t.trick else t.unseen
    kinds = {(t.suit(c), t.worth([c]), tuple(t.beats(r, c) for r in rivals)) for c in cards}
    return len(kinds) == 1 and (t.leaster or t.players == 3 or t.partner_card not in cards)


def is_settled(t):
    """You lead with nothing but winners, or no share of the points left changes the result."""
    if not t.trick and not any(
        t.beats(theirs, c) for h in t.hands[1:] for theirs in h for c in t.hand
    ):
        return True
    pickers = t.side() if t.picked else t.foes
    least, most = t.points_of(pickers), 120 - t.points_of(set(range(t.players)) - pickers)
    both_have_tricks = len({t.winner(trick)[0] in pickers for trick in t.tricks}) == 2
    return both_have_tricks and all((least > line) == (most > line) for line in (30, 60, 90))


def is_powerless(t):
    theirs = [t.best, *(card for hand in t.hands[1:] for card in hand)]
    is_level = len({t.worth([card]) for card in t.hand}) == 1
    return is_level and not any(t.beats(card, other) for card in t.hand for other in theirs)


def compared(t):
    """A hint that has no rival speaks of every legal move."""
    return [t.spoken_move, t.spoken_rival] if t.rival else list(t.values)


def is_a_tie(t):
    return all(abs(t.values[move] - t.values[t.spoken_move]) < t.slight for move in compared(t))


def foregone(t, is_won):
    """The cause is found for one rival, and a hint lets it stand for all, so they may differ."""
    slack = 0.051 if t.rival else 0.25
    return is_a_tie(t) and all(abs(win(t, move) - is_won) <= slack for move in compared(t))


def both_lose(t, one, other):
    cards = t.tabled([one.card, other.card])
    is_even = t.worth(cards[:1]) == t.worth(cards[1:]) and set(cards) <= set(t.legal)
    return is_even and is_a_tie(t) and not any(t.instead(card).takes for card in cards)


def neither_wins(t, one, other):
    first, second = t.tabled([one.card, other.card])
    ways = t.instead(first).instead(second), t.instead(second).instead(first)
    return len(t.hand) == 2 and not any(way.takes or could_win_last(way) for way in ways)


SAMENESS = {
    "Neither your {one} nor your {other} can win this trick, or the last.": neither_wins,
    "The result is settled: no card of yours can change the score now.": is_settled,
    "Your playable cards have the same points, and no card still out falls between them.": (
        lambda t: are_equals(t, t.legal)
    ),
    "Your {one} and {other} are equals: no card still out falls between them.": (
        lambda t, one, other: (
            are_equals(t, [one.card, other.card]) and {one.card, other.card} <= set(t.legal)
        )
    ),
    "None of your cards can win a trick, and all are worth the same points.": is_powerless,
    "This hand is almost surely lost, and your card will hardly change the cost.": lambda t: (
        foregone(t, False)
    ),
    "This hand is almost surely won, and your card will hardly change the margin.": lambda t: (
        foregone(t, True)
    ),
    "Your {one} and {other} both lose this trick, and add the same points.": both_lose,
}
