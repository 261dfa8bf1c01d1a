"""Checks of what the coach says at Hearts about the plan for a hand."""

from tests.coach.hearts_claims.common import is_passing, moon_is_open, queen_untaken, threatens


def is_strong(t):
    """Nearly every card is high, or is in a suit of which you hold much."""
    weak = [
        card
        for card in t.hand
        if sum(t.beats(other, card) for other in t.unseen) > len(t.of(t.hand, card[1]))
        and len(t.of(t.hand, card[1])) * 2 <= len(t.of(t.unseen, card[1]))
    ]
    return len(weak) <= (3 if is_passing(t) else 1)


def all_played(t):
    return t.worth(t.played) == 26


def short_of(t, suits):
    return "QS" in t.hand and 0 < len(t.of(t.hand, suits.suit)) <= 3


def is_her(t, words):
    """A bare "the queen" will do only where you hold no other."""
    return words.card == "QS" or (words.card == "Q" and not {"QC", "QD", "QH"} & set(t.hand))


PLANS = {
    "You want to stop {name}'s moon.": lambda t, name: threatens(t, name.seat),
    "{name} has every point so far, and may shoot the moon.": lambda t, name: threatens(
        t, name.seat
    ),
    "You want to take all 26 points.": lambda t: moon_is_open(t) and is_strong(t),
    "Nobody else has a point, and your cards may be strong enough for the moon.": lambda t: (
        moon_is_open(t) and is_strong(t)
    ),
    "You want to escape {queen}.": lambda t, queen: (
        is_her(t, queen) and "QS" in t.hand and len(t.guards(t.hand)) < 3
    ),
    "You hold the queen with fewer than three low spades to guard her.": lambda t: (
        "QS" in t.hand and len(t.guards(t.hand)) < 3
    ),
    "You want to throw {queen} later.": lambda t, queen: (
        is_her(t, queen) and "QS" in t.hand and len(t.guards(t.hand)) >= 3
    ),
    "You hold the queen, with {count} low spades to guard her.": lambda t, count: (
        "QS" in t.hand and len(t.guards(t.hand)) == count.n
    ),
    "{card} in your hand could win a trick with the queen in it.": lambda t, card: (
        card.card in t.catchers(t.hand)
        and ("QS" in t.unseen or (queen_untaken(t) and "QS" in t.played and t.led == "S"))
    ),
    "You want low cards and short suits.": lambda t: is_passing(t) and "QS" not in t.hand,
    "You have no spade above the jack, so your danger is in the other suits.": lambda t: (
        not {"QS", "KS", "AS"} & set(t.hand)
    ),
    "You want to empty your {suits}, to throw the spade queen.": short_of,
    "You hold the queen, and you are short of {suits}.": short_of,
    "You want to unload {queen}.": lambda t, queen: is_her(t, queen) and "QS" in t.hand,
    "You hold the queen, and need a trick that someone else will win.": lambda t: "QS" in t.hand,
    "You hold the queen, and have no {suits}.": lambda t, suits: (
        "QS" in t.hand and not t.of(t.hand, suits.suit)
    ),
    "Your high spades must not catch the queen.": lambda t: (
        t.catchers(t.hand) and queen_untaken(t) and "QS" not in t.hand
    ),
    "You want to dodge {queen}.": lambda t, queen: (
        is_her(t, queen) and queen_untaken(t) and "QS" not in t.hand
    ),
    "The queen's 13 points have yet to be taken.": queen_untaken,
    "You want to dodge the hearts.": lambda t: (
        sum(card[1] == "H" for trick in t.tricks for _, card in trick) < 13
    ),
    "The queen has been played, so hearts are the only danger.": lambda t: (
        "QS" in t.played and not (queen_untaken(t) and t.of(t.hand, t.led))
    ),
    "The hearts and the queen have all been played.": all_played,
    "You have only to play the hand out.": lambda t: (
        all_played(t) and not t.jack_counts and not (t.pot and t.of(t.hand, t.led))
    ),
    "You want the jack of diamonds.": lambda t: t.jack_counts,
    "The jack of diamonds is worth minus 10, and you hold a diamond above it.": lambda t: (
        t.jack_counts and {"QD", "KD", "AD"} & set(t.hand)
    ),
    "You hold the jack of diamonds, worth minus 10 to whoever takes it.": lambda t: (
        t.jack_counts and "JD" in t.hand
    ),
}
