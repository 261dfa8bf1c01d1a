"""Checks of what the coach says at Hearts about moves that are equal, or plainly bad."""

from tests.coach.hearts_claims.common import mine, threatens


def for_each_rival(check):
    """With no rival named, what is said of two cards is said of them all."""
    return lambda t, **words: all(
        check(t, t.with_card(card), **words) for card in t.rival or t.others
    )


def can_duck_the_rest(t):
    """However the others lead a suit, each round finds a card of yours to go under."""
    kept = [card for card in t.hand if card != t.card]
    for suit in "CDHS":
        ours, theirs = t.of(kept, suit), t.of(sum(t.hands[1:], ()), suit)
        for rounds, card in enumerate(theirs[: len(ours)], 1):
            if sum(t.beats(card, each) for each in ours) < rounds:
                return False
    return 0 not in t.possible_winners()


def are_equals(t, other, suit):
    return mine(t, suit) and same_cards(t, other)


def same_cards(t, other):
    alike = t.card[1] == other.card[1] and t.lower == other.lower
    is_jack = t.jack_counts and "JD" in (t.card, other.card)
    return alike and (t.ahead(), t.cost) == (other.ahead(), other.cost) and not is_jack


def is_level(t, other):
    ours, theirs = (t.found[each.card,] for each in (t, other))
    gaps = (
        ours.value - theirs.value,
        ours.outlook.now - theirs.outlook.now,
        ours.outlook.later - theirs.outlook.later,
        ours.outlook.chances["others_moon"] - theirs.outlook.chances["others_moon"],
    )
    return len(t.hand) <= 3 and max(map(abs, gaps)) < 1e-5


def are_level(t):
    """With no rival named, the other cards may be level for a plainer reason."""
    return any(is_level(t, t.with_card(card)) for card in t.rival or t.others)


VERDICTS = {
    "Whoever wins this trick leads the last, and has nothing that you can beat.": lambda t: (
        len(t.hand) == 2
        and 0 not in t.possible_winners()
        and not any(
            t.beats(ours, theirs)
            for seat in t.possible_winners()
            for theirs in t.hands[seat]
            for ours in t.hand
        )
    ),
    "This late, your points and the risk of a moon come out the same either way.": lambda t: (
        threatens(t) and are_level(t)
    ),
    "Each loses this trick, and whichever you keep runs the same risk later.": lambda t: (
        t.trick and not any(map(t.ahead, t.legal)) and are_level(t)
    ),
    "This late, your points come out the same either way, over the deals tried.": are_level,
    "You take every trick that is left, and that stops the moon.": lambda t: (
        threatens(t) and not t.trick and not any(t.with_card(card).higher for card in t.hand)
    ),
    "They are equals, and this trick stops the moon.": for_each_rival(
        lambda t, other: same_cards(t, other) and t.stops_moon and other.stops_moon
    ),
    "Even against the moon they are equals: any {suit} between is played or yours.": for_each_rival(
        lambda t, other, suit: threatens(t) and are_equals(t, other, suit)
    ),
    "Every point has been taken.": lambda t: sum(t.taken) == 26 and not t.jack_counts,
    "Nobody can beat any card of yours, so you take every trick that is left.": lambda t: (
        not t.trick and not any(t.with_card(card).higher for card in t.hand)
    ),
    "This trick goes to someone else, and you can duck all the rest.": for_each_rival(
        lambda t, other: can_duck_the_rest(t) and can_duck_the_rest(other)
    ),
    "They are equals: any {suit} between them is played or in your hand.": for_each_rival(
        are_equals
    ),
    "That card is sure to take this trick, with at least {points}.": lambda t, points: (
        t.other.wins
        and t.other.cost == points.n
        and not (t.jack_counts and t.card[1] == "D" and "JD" in t.other.table)
    ),
}
