"""The reasons that several coaches give, and what must be so for each to be true."""


def mine(t, suit):
    return t.suit(t.card) == suit


def ducks(t, seat, best):
    return t.is_winning(seat, best) and not t.ahead()


def cannot_duck(t):
    return all(map(t.ahead, t.legal))


def sheds(t, suit):
    return mine(t, suit) and t.card != t.held[0]


def keeps(t, card):
    return card in t.kept


def equals(t):
    live = [*t.out, *(card for _, card in t.trick if card == t.winner(t.trick)[1])]
    between = (
        t.beats(c, t.legal[0]) and t.beats(t.legal[-1], c) for c in t.of(live, t.suit(t.card))
    )
    return not any(between) and len({(t.suit(c), t.worth([c])) for c in t.legal}) == 1


def voids(t, suits):
    return all(t.of(t.hand, suit) and not t.of(t.kept, suit) for suit in suits)


SHARED = {
    "Your playable cards are equals: no card between them is still out.": equals,
    "It stays under {name}'s {best}, so you cannot take this trick.": ducks,
    "It is your highest {suit}. Save the low ones for later.": lambda t, suit: (
        sheds(t, suit) and t.card == t.held[-1]
    ),
    "You cannot duck, so play low: {n} higher {suit} (?:is|are) still out.": lambda t, n, suit: (
        cannot_duck(t) and mine(t, suit) and t.card == t.held[0] and len(t.higher) == n
    ),
    "You cannot get under {name}'s {best}, so use up your highest {suit}.": lambda t, s, b, suit: (
        t.is_winning(s, b) and cannot_duck(t) and mine(t, suit) and t.card == t.held[-1]
    ),
}
