"""What the checks of several subjects share, at Sheephead."""

ACES = {"AC", "AH", "AS"}
PLENTY = {3: 7, 4: 4, 5: 5, 6: 5}


def is_sound(t):
    n, plenty = len(t.trumps()), PLENTY[t.players]
    return n >= plenty or (n == plenty - 1 and t.queens >= 2)


def picks(t, n=None):
    return t.card == "pick" and (n is None or n.n == len(t.trumps()) > 0)


def passes(t, n=None):
    return t.card == "pass" and (n is None or n.n == len(t.trumps()))


def doubles(t):
    return t.card in ("crack", "recrack")


def alone_with_the_jack(t):
    return "JD" in t.hand and t.players > 3 and t.house.partner == "jack"


def made(t, phase, move=None):
    return any(p == phase and move in (None, m[0]) for _, p, m in t.moves)


def could_bury(t):
    return sum(sorted(t.worth([c]) for c in t.hand if not t.is_trump(c))[-2:])


def win(t, move=None):
    return t.outlook(move).chances["win"]


def by_ace(t):
    return t.players > 3 and t.house.partner == "called_ace"
