"""Checks of what the Sheephead coach says about the bury and the call."""

from tests.coach.sheephead_claims.common import ACES, PLENTY, could_bury


def left_by(t, bury):
    return [card for card in t.hand if card not in bury]


def may_call(t, card, bury):
    """With no card under."""
    kept = left_by(t, bury)
    by_ten = card[0] == "T" and set(t.hand) >= ACES and "A" + card[1] in kept
    by_ace = t.players > 3 and t.house.partner == "called_ace"
    return by_ace and card not in t.hand and t.of(kept, card[1]) and (card in ACES or by_ten)


def has_a_call(t, bury):
    return any(may_call(t, rank + suit, bury) for rank in "AT" for suit in "CHS")


def emptied(t, bury):
    """The suits that it leaves you able to trump. A card under may stand for any of them."""
    kept = left_by(t, bury)
    if t.players > 3 and t.house.partner == "called_ace" and not has_a_call(t, bury):
        return set()
    return {s for s in "CHS" if t.of(bury, s) and not t.of(kept, s) and t.trumps(kept)}


def has_better_voids(t):
    """It empties more suits than its rival, or as many others and with as many points."""
    ours, theirs = emptied(t, t.move), emptied(t, t.rival)
    return len(ours) > len(theirs) or (len(ours) == len(theirs) and ours != theirs and t.extra >= 0)


def keeps_all_trump(t):
    return not t.trumps(t.move) and t.trumps(t.rival)


def calls_rather(t, suits, other):
    """Both suits can be called. The other is the rival's, unless the rival is to go alone."""
    rivals = t.others if t.other == "alone" else [t.other]
    return t.phase == "call" and t.card[1] == suits.suit and other.suit in [c[1] for c in rivals]


BURYING = {
    "It also empties your {suits}.": lambda t, suits: suits.suits == emptied(t, t.move),
    "No other call is safer: each suit has as many cards out.": lambda t: (
        {len(t.instead(card).out) for card in t.others if card != "alone"} == {len(t.out)}
    ),
    "That banks {n} points, the most you can without burying trump.": lambda t, n: (
        n.n == t.worth(t.move) == could_bury(t) and t.extra > 0 and not t.trumps(t.move)
    ),
    "This is the only card that you can call.": lambda t: t.others == ["alone"],
    "Your {card} could be captured, so bank it.": lambda t, card: (
        card.card in {"AD", "TD"} & set(t.move) - set(t.rival) and t.instead(card.card).higher
    ),
    "With {held} trump you can spare some, to bank {n} points.": lambda t, held, n: (
        held.n == len(t.trumps()) > PLENTY[t.players]
        and t.trumps(t.move)
        and n.n == t.worth(t.move)
        and t.extra > 0
    ),
    "That buries {n} points, and still lets you call {card}.": lambda t, n, card: (
        n.n == t.worth(t.move) and may_call(t, card.card, t.move) and not has_a_call(t, t.rival)
    ),
    "That lets you call {card}, with no card under.": lambda t, card: (
        may_call(t, card.card, t.move) and not has_a_call(t, t.rival)
    ),
    "It keeps all your trump, to win tricks.": keeps_all_trump,
    "That buries {n} points, and keeps all your trump.": lambda t, n: (
        keeps_all_trump(t) and n.n == t.worth(t.move)
    ),
    "That buries {n} points and empties your {suits}, so you can trump them.": lambda t, n, suits: (
        n.n == t.worth(t.move)
        and suits.suits == emptied(t, t.move)
        and (t.extra > 0 or has_better_voids(t))
    ),
    "That leaves you no {suits}, so you can trump them.": lambda t, suits: (
        suits.suits == emptied(t, t.move) and has_better_voids(t)
    ),
    "That puts {n} points where nobody can take them.": lambda t, n: (
        n.n == t.worth(t.move) and t.extra > 0
    ),
    "It keeps your {ace}, a possible winner.": lambda t, ace: (
        ace.card in ACES & set(t.kept) & set(t.rival)
    ),
    "It gives up weaker trump, and keeps your {card}.": lambda t, card: (
        card.card in set(t.kept) & set(t.rival)
        and t.trumps(t.move)
        and t.beats(card.card, t.trumps(t.move)[-1])
    ),
    "It buries {n} of your {held} trump.": lambda t, n, held: (
        (n.n, held.n) == (len(t.trumps(t.rival)), len(t.trumps()))
    ),
    "Alone, you share your winnings with nobody.": lambda t: t.card == "alone",
    "Alone, your {n} trump may not reach 61.": lambda t, n: (
        n.n == len(t.trumps()) and t.other == "alone" and any(t.card in h for h in t.hands[1:])
    ),
    "More {suits} than {other} are out, so this call is less often trumped.": (
        lambda t, suits, other: (
            calls_rather(t, suits, other) and len(t.out) > len(t.of(t.unseen, other.suit))
        )
    ),
    "Your {suits} have more points than your {other}, for your partner to win.": (
        lambda t, suits, other: (
            calls_rather(t, suits, other) and t.worth(t.held) > t.worth(t.of(t.hand, other.suit))
        )
    ),
    "A card under cannot win, so keep your stronger {rival} for play.": lambda t, rival: (
        t.phase == "under"
        and t.is_rival(rival)
        and (t.beats(t.other, t.card) or (t.other in ACES and not t.is_trump()))
    ),
    "It goes to your partner's ace, which may bring home its {points}.": lambda t, points: (
        t.phase == "under" and t.called in ACES and points.n == t.points and t.extra > 0
    ),
    "If the called ace is trumped, it loses fewer points than your {rival}.": lambda t, rival: (
        t.phase == "under" and t.is_rival(rival) and t.extra < 0
    ),
}
