"""Checks of what the Sheephead coach says about picking, going alone and cracking."""

from tests.coach.sheephead_claims.common import (
    PLENTY,
    alone_with_the_jack,
    could_bury,
    doubles,
    is_sound,
    made,
    passes,
    picks,
)

PICKING = {
    "Your queen of clubs is a sure trick.": lambda t: picks(t) and "QC" in t.hand,
    "You can bury {n} points, a start toward 61.": lambda t, n: (
        picks(t) and n.n == could_bury(t) > 10
    ),
    "With four players, the sides are even.": lambda t: (
        picks(t) and t.players == 4 and not alone_with_the_jack(t)
    ),
    "A lost pick does not pay double here.": lambda t: picks(t) and not t.loss_doubles,
    "You lead first, so you can draw trump at once.": lambda t: (
        picks(t) and t.trumps() and not t.moves
    ),
    "You hold {n} of the called suit, so a friend may well trump it.": lambda t, n: (
        t.card == "crack" and n.n == len(t.of(t.hand, t.awaited)) > 1
    ),
    "You have {n} trump, which should win plenty of tricks.": lambda t, n: (
        picks(t, n) and n.n >= PLENTY[t.players]
    ),
    "You have {n} trump, and {q} of them are queens.": lambda t, n, q: (
        picks(t, n) and q.n == t.queens > 1 and is_sound(t)
    ),
    "Your {n} trump may well take 61 points with no partner.": lambda t, n: (
        n.n == len(t.trumps())
        and is_sound(t)
        and (t.card == "alone" or (picks(t) and alone_with_the_jack(t)))
    ),
    "{n} passes suggest weak opponents, and trump in the blind.": lambda t, n: (
        picks(t) and n.n == t.passes > 1
    ),
    "Your {n} queens are among the highest trump.": lambda t, n: picks(t) and n.n == t.queens > 1,
    "You have {n} trump, and the blind often brings another.": lambda t, n: (
        picks(t, n) and len(t.trumps(t.unseen)) > len(t.unseen) / 4
    ),
    "A pass starts a leaster, where trump wins unwanted points.": lambda t: (
        picks(t) and t.trumps() and t.position.after(("pass",)).turn.phase == "play"
    ),
    "You hold the jack of diamonds, so you would have no partner.": lambda t: (
        passes(t) and alone_with_the_jack(t)
    ),
    "You have no trump at all.": lambda t: passes(t) and not t.trumps(),
    "You have only {n} trump, too few to control the hand.": lambda t, n: (
        passes(t, n) and not is_sound(t)
    ),
    "You have {n} trump, but fewer than two queens.": lambda t, n: passes(t, n) and t.queens < 2,
    "Even your best trump loses to {count} cards that others may hold.": lambda t, count: (
        passes(t) and count.n == len(t.instead(t.trumps()[-1]).higher) > 0
    ),
    "You hold {n} of the three highest trump, which should win tricks.": lambda t, n: (
        doubles(t)
        and n.n == sum(c in ("QC", "QS", "QH") for c in t.state.hands[t.position.turn.seat]) > 1
    ),
    "You have none of the called suit, so you may trump the called card.": lambda t: (
        t.card == "crack" and t.trumps() and t.awaited and not t.of(t.hand, t.awaited)
    ),
    "You hold {n} trump, which leaves fewer for the other side.": lambda t, n: (
        doubles(t) and n.n == len(t.trumps()) > 1
    ),
    "You have buried {n} points, a good start toward 61.": lambda t, n: (
        t.card == "recrack" and n.n == t.worth(t.buried) > 10
    ),
    "A losing picker pays double, so a crack needs only a fair chance.": lambda t: (
        t.card == "crack" and t.loss_doubles
    ),
    "The picker chose to go alone, and so probably has the top trump.": lambda t: (
        passes(t) and t.picker != 0 and made(t, "call", "alone")
    ),
    "A crack shows strong trump against you, and a recrack would double any loss.": lambda t: (
        passes(t) and t.picker == 0 and made(t, "crack", "crack")
    ),
    "With no trump you can hardly hurt the picker, so do not double the stake.": lambda t: (
        passes(t) and not t.trumps() and not t.picked
    ),
    "Double the stake only with plenty of trump, and you have just {n}.": lambda t, n: (
        passes(t, n) and t.phase == "crack" and not is_sound(t)
    ),
}


def is_close(t):
    return t.values and abs(t.values["pick",] - t.values["pass",]) < 0.5


def thin_pick(t, n):
    return is_close(t) and picks(t, n) and not is_sound(t)


def near_miss(t, n):
    return is_close(t) and passes(t, n) and not is_sound(t)


PICKING |= {
    "It is close: you lack the queen of clubs, but have {n} trump.": lambda t, n: (
        is_close(t) and picks(t, n) and is_sound(t) and "QC" not in t.hand
    ),
    "It is close: only {n} trump, but {q} are queens.": lambda t, n, q: (
        thin_pick(t, n) and q.n == t.queens > 1
    ),
    "It is close: only {n} trump, but {bury} points to bury.": lambda t, n, bury: (
        thin_pick(t, n) and bury.n == could_bury(t) > 10 and n.n >= PLENTY[t.players] - 2
    ),
    "It is close: only {n} trump, but {count} passes suggest trump in the blind.": (
        lambda t, n, count: thin_pick(t, n) and count.n == t.passes > 1
    ),
    "It is close: only {n} trump, but the blind may bring more.": thin_pick,
    "It is close: only {n} trump, but you hold the queen of clubs.": lambda t, n: (
        thin_pick(t, n) and "QC" in t.hand
    ),
    "It is close: {n} trump, but the jack of diamonds means no partner.": lambda t, n: (
        is_close(t) and passes(t, n) and alone_with_the_jack(t)
    ),
    "It is close: you have {q} queens, but only {n} trump.": lambda t, n, q: (
        near_miss(t, n) and q.n == t.queens > 1
    ),
    "It is close: you have {n} trump, but fewer than two queens.": lambda t, n: (
        near_miss(t, n) and t.queens < 2
    ),
    "It is close: {bury} points to bury, but only {n} trump.": lambda t, n, bury: (
        near_miss(t, n) and bury.n == could_bury(t) > 10
    ),
    "It is close: the blind may help, but you have only {n} trump.": near_miss,
}
