"""Checks of what the coach says at Hearts about a pass."""

from tests.coach.hearts_claims.common import passes_queen
from tests.coach.hearts_truth import HIGH, LOW


def is_high(t, card):
    """And no higher card of its suit stays in the hand."""
    return card[0] in HIGH and not any(t.beats(each, card) for each in t.kept)


def sheds_high(t, card):
    is_prize = t.jack_counts and card.card == "JD"
    return card.card in t.shed and is_high(t, card.card) and not is_prize


def shortens(t, suit, left):
    return len(t.of(t.kept, suit.suit)) == left < len(t.of(t.other.kept, suit.suit))


PASSING = {
    "With {n} spade guards, emptying your {suits} matters more.": lambda t, n, suits: (
        {"QS", "KS", "AS"} & t.saved and len(t.guards(t.kept)) == n.n >= 2 and shortens(t, suits, 0)
    ),
    "With few diamonds, your jack may lose to higher ones.": lambda t: (
        "JD" in t.shed and len(t.of(t.hand, "D")) <= 3 and t.with_card("JD").higher
    ),
    "With no low spade, spade leads soon force her out.": lambda t: passes_queen(
        t, lambda n: n == 0
    ),
    "With just {count} guards, spade leads soon force her out.": lambda t, count: passes_queen(
        t, lambda n: n == count.n < 3
    ),
    "Three guards are barely enough if spades keep coming.": lambda t: passes_queen(
        t, lambda n: n == 3
    ),
    "Even with {n} guards, you may never get to throw her.": lambda t, n: passes_queen(
        t, lambda count: count == n.n
    ),
    "With {n} guards, the queen can wait for a safe moment.": lambda t, n: (
        "QS" in t.saved and len(t.guards(t.kept)) == n.n >= 3
    ),
    "Your high spade has {n} guards.": lambda t, n: (
        t.catchers(t.saved) and len(t.guards(t.kept)) == n.n >= 2
    ),
    "You have no high spade that needs guards.": lambda t: (
        t.guards(t.shed) and not t.guards(t.saved) and not {"QS", "KS", "AS"} & set(t.hand)
    ),
    "The queen risks 13 points.": lambda t: "QS" in t.move,
    "High spades can catch the queen.": lambda t: (
        t.catchers(t.move) and not {"QS", "KS", "AS"} & set(t.kept)
    ),
    "Emptying {suits} may allow discards.": lambda t, suits: (
        t.of(t.move, suits.suit) and not t.of(t.kept, suits.suit)
    ),
    "High {suits} win unwanted tricks.": lambda t, suits: any(
        is_high(t, card) for card in t.of(t.move, suits.suit)
    ),
    "Fewer {suits} hasten a void.": lambda t, suits: (
        t.of(t.move, suits.suit) and len(t.of(t.kept, suits.suit)) == 1
    ),
    "{card} could catch the queen's 13 points.": lambda t, card: (
        card.card in t.catchers(t.shed) and "QS" not in t.kept
    ),
    "Keep low spades: they protect you from the queen.": lambda t: (
        t.guards(t.rival) and not t.guards(t.move)
    ),
    "Emptying your {suits} may let you throw bad cards early.": lambda t, suits: shortens(
        t, suits, 0
    ),
    "With just {count} {suits} left, you may soon be void.": lambda t, count, **suit: shortens(
        t, *suit.values(), count.n
    ),
    "{card} could win a trick full of points.": lambda t, card: (
        sheds_high(t, card) and card.card[1] == "H"
    ),
    "{card} has no low {suit} to hide behind.": lambda t, card, suit: (
        sheds_high(t, card)
        and card.card[1] == suit.suit
        and not any(c[0] in LOW for c in t.of(t.hand, suit.suit))
    ),
    "{card} could win a trick with points.": sheds_high,
    "It keeps {card}, to duck with later.": lambda t, card: (
        card.card in t.saved
        and card.card[0] in LOW
        and not any(t.beats(card.card, c) for c in t.move)
    ),
    "It keeps the jack of diamonds, worth minus 10.": lambda t: t.jack_counts and "JD" in t.saved,
    "It keeps {card}, to win the jack.": lambda t, card: (
        t.jack_counts and card.card in t.saved and t.beats(card.card, "JD")
    ),
    "Your high cards could shoot the moon, so pass weaker ones.": lambda t: (
        min(map(t.rank, t.shed)) < max(map(t.rank, t.saved))
        and any(card[0] in "KA" for card in t.kept)
        and not any(card[0] in "KA" for card in t.move)
    ),
}
