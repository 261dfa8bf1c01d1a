"""Checks of what the coach says at Hearts about the rules, and the lessons' rules of thumb."""

from audiogame.cli import HEARTS
from tests.coach.hearts_claims.common import is_passing, passes_queen


def is_safe_trick(t):
    return t.barred or (not t.after and not t.pot)


def leads_into_a_void(t):
    return not t.trick and any(t.shown_void(seat, t.card[1]) for seat in t.after)


EXCEPTIONS = {
    "Guarded queens usually stay, but not here.": lambda t: passes_queen(t, lambda n: n >= 3),
    "Exposed queens usually go, but not here.": lambda t: passes_queen(t.other, lambda n: n < 3),
    "High spades usually go, but not here.": lambda t: (
        "QS" not in t.hand and t.catchers(t.kept) and not t.catchers((*t.move, *t.other.kept))
    ),
    "Both high spades usually go, but not here.": lambda t: (
        "QS" not in t.hand and t.catchers(t.kept) and len(t.catchers(t.rival)) == 2
    ),
    "Low spades usually stay, but not here.": lambda t: t.guards(t.move) and not t.guards(t.rival),
    "Usually the spade queen goes at once, but not here.": lambda t: (
        t.rival == ("QS",) and t.other.ducks
    ),
    "Usually you play high when it's safe, but not here.": lambda t: (
        is_safe_trick(t) and (t.beats(t.other.card, t.card) or t.card == "QS")
    ),
    "Usually you duck, and duck high, but not here.": lambda t: (
        t.pot and t.other.ducks and (t.ahead() or t.beats(t.other.card, t.card))
    ),
    "Someone lacks this suit, but it's worth the risk.": lambda t: (
        leads_into_a_void(t) and "QS" in t.unseen
    ),
}


def counts_points(t):
    return all(t.terms.pack.points([card]) == t.worth([card]) for card in t.hand if card != "JD")


def hearts_are_barred(t):
    return not t.trick and t.of(t.hand, "H") and not t.of(t.legal, "H") and not t.of(t.played, "H")


RULES = {
    "Points are bad. Each heart is 1, and the queen of spades is 13.": counts_points,
    "One card is good to take: the jack of diamonds is minus 10.": lambda t: (
        t.terms.pack.points(["JD"]) == -10
    ),
    "The 2 of clubs always leads the first trick.": lambda t: (t.played or t.legal)[0] == "2C",
    "The highest card of the suit led takes the trick, and leads next.": lambda t: (
        t.seat_of(t.state.board.next_seat(0)) == t.winner(t.tricks[-1])[0]
    ),
    "You have every point so far.": lambda t: t.collector == 0,
    "{name} has every point so far.": lambda t, name: t.collector == name.seat,
    "Taking all 26 is called shooting the moon: the shooter scores 0, and the rest 26.": lambda t: (
        t.house.moon == "add"
    ),
    "Taking all 26 is called shooting the moon: the shooter scores minus 26.": lambda t: (
        t.house.moon == "subtract"
    ),
    "That means that hearts may now be led.": lambda t: (
        t.of(t.played, "H") or (t.house.queen_breaks_hearts and "QS" in t.played)
    ),
    "The fewest points wins. They add up from hand to hand.": lambda t: (
        HEARTS.goal.low_wins and not t.hand
    ),
    "First, everyone gives away three cards. High ones are the usual choice.": is_passing,
    "You may not lead a heart until a heart or the queen has been played.": lambda t: (
        hearts_are_barred(t) and t.house.queen_breaks_hearts and "QS" not in t.played
    ),
    "You may not lead a heart until one has been played.": lambda t: (
        hearts_are_barred(t) and not t.house.queen_breaks_hearts
    ),
    "You must play the suit that was led, if you can.": lambda t: (
        set(t.legal) == set(t.of(t.hand, t.led))
    ),
    "On the first trick, you may not throw points.": lambda t: t.barred and not t.worth(t.legal),
    "You may throw points, even on the first trick.": lambda t: (
        not t.tricks and t.house.first_trick_points and set(t.legal) == set(t.hand)
    ),
    "A card of another suit never wins, so throw away a bad one.": lambda t: (
        not any(map(t.ahead, t.legal)) and not t.of(t.hand, t.led)
    ),
}
