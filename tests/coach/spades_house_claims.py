"""Checks of what the Spades coach says about a blind nil, an exchange and the other house rules."""

from tests.coach.spades_truth import PARTNER


def goes_blind(t):
    return t.move == ("blind",)


def swaps_if_blind(t):
    return t.house.nil_exchange != "off"


def is_likely(t, holds):
    """If the search has been asked, it agrees that a blind nil usually holds, or usually fails."""
    outlook = t.found[("blind",)].outlook if t.found else None
    return not outlook or (outlook.chances["nil_made"] > 0.5) == holds


def gives(t, seat):
    """It is your turn to give, and this seat is the nil."""
    return t.phase == "exchange" and t.nil(seat)


def tops(t, suit):
    given = t.of(t.move, suit)
    return given == t.of(t.hand, suit)[len(t.of(t.hand, suit)) - len(given) :]


def empties(t, suit):
    held = set(t.of(t.hand, suit))
    return suit != "S" and held <= set(t.move) and not held <= set(t.rival)


def is_higher(t):
    return sum(map(t.rank, t.move)) - sum(map(t.rank, t.rival))


def is_left_exposed(t, card):
    """It would be too high for the cards under it, had you given the rival's two."""
    under = [c for c in t.of(t.hand, card[1]) if t.beats(card, c) and c not in t.rival]
    return card not in t.rival and t.rank(card) >= (5, 8, 10, 13)[min(3, len(under))]


BLIND = {
    "A blind nil wins 200, or loses 200.": lambda t: t.phase == "blind",
    "You want the better score on average.": lambda t: t.phase == "blind",
    "You may swap your two worst cards, so a blind nil usually holds, and wins 200.": lambda t: (
        goes_blind(t) and swaps_if_blind(t) and is_likely(t, holds=True)
    ),
    "A blind nil that holds wins 200, which is twice a plain nil.": goes_blind,
    "Even with an exchange, a blind nil can fail, and lose 200.": lambda t: (
        t.move == ("look",) and swaps_if_blind(t)
    ),
    "Most hands take a trick, so a blind nil usually loses 200.": lambda t: (
        t.move == ("look",) and not swaps_if_blind(t) and is_likely(t, holds=False)
    ),
    "A blind nil is not safe enough.": lambda t: t.values[("look",)] > t.values[("blind",)],
    "A blind nil is bid before you know your cards. It wins 200, or loses 200.": lambda t: (
        t.house.blind_nil != "off"
    ),
}

GIFTS = {
    "A nil bidder gives their partner two cards, and then gets any two back.": lambda t: (
        gives(t, 0) or gives(t, PARTNER)
    ),
    "Your highest spade is the worst danger, since it cannot be discarded.": lambda t: (
        gives(t, 0) and tops(t, "S") and set(t.of(t.move, "S")) - set(t.rival)
    ),
    "You lack low cards to protect {card}.": lambda t, card: (
        gives(t, 0) and card.card in t.move and is_left_exposed(t, card.card)
    ),
    "With no {short} left, you can discard when they are led.": lambda t, short: (
        gives(t, 0) and empties(t, short.suit)
    ),
    "High cards could win you a trick, and will help your partner cover.": lambda t: (
        gives(t, 0) and all(tops(t, card[1]) for card in t.move) and is_higher(t) > 0
    ),
    "With no {short} left, you can trump that suit to cover.": lambda t, short: (
        gives(t, PARTNER) and empties(t, short.suit) and t.of(t.kept, "S")
    ),
    "Low cards are safe for a nil, and you keep high ones to cover.": lambda t: (
        gives(t, PARTNER) and all(card[0] in "234567" for card in t.move) and is_higher(t) < 0
    ),
    "Keep your spades: they cover a nil, and could break it.": lambda t: (
        gives(t, PARTNER) and t.of(t.rival, "S") and not t.of(t.move, "S")
    ),
}

OTHER_RULES = {
    "Too high a bid gets you set, and a trick that you did not bid scores only 1.": lambda t: (
        t.bidding and not t.house.bag_penalty
    ),
    "This table has no bag penalty.": lambda t: not t.house.bag_penalty,
    "Bags cost nothing, so keep winning tricks.": lambda t: (
        not t.house.bag_penalty and not t.nil(0) and not (t.is_set() and t.is_set(1))
    ),
    "A bag is a trick that you did not bid. Here it just scores 1.": lambda t: (
        not t.house.bag_penalty
    ),
    "The jokers are the highest spades: the big one, then the little.": lambda t: (
        t.jokers and (t.rank("BS"), t.rank("LS")) == (12, 11)
    ),
    "The high deuce is the 2 of diamonds, but is a spade. "
    "It beats the 2 of spades, which beats the ace.": lambda t: (
        t.beats("HS", "2S") and t.beats("2S", "AS")
    ),
    "Your side's two bids must add up to at least 4.": lambda t: t.house.minimum_bid == 4,
    "Count the top three spades, each spade after the fourth, "
    "and the aces and guarded kings of other suits.": lambda t: t.bidding and t.jokers,
}
