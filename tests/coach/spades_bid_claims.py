"""Checks of what the Spades coach says about why one bid is better than another."""

from tests.coach.spades_truth import FOES, PARTNER, Open


def holds(t, held):
    return len(t.of(t.hand, held.suit)) == held.n


def small_spades(t):
    return len(t.spades) <= 3 and all(card[0] in "23456789" for card in t.spades)


def unprotected(t, card):
    """It is too high for the number of cards under it."""
    return card in t.hand and t.rank(card) >= (5, 8, 10, 13)[min(3, len(Open(t, card).under_it))]


def nil_cards(t):
    return small_spades(t) and not any(unprotected(t, c) for c in t.hand if c[1] != "S")


def more(t):
    return t.bid > max(t.rival_bid, sum(t.count))


def fewer(t):
    return 0 < t.bid < min(t.rival_bid, sum(t.count))


def counted(t, winners):
    said = [0, 0, 0]
    for part in winners.replace(" and ", ", ").split(", "):
        said[["ace" in part, "king" in part, "third" in part].index(True)] = int(part.split()[0])
    return tuple(said) == t.count and sum(said) == t.bid


BIDS = {
    "Count one trick each for {winners}.": counted,
    "You have no ace or guarded king, so make the lowest bid short of nil.": lambda t: (
        sum(t.count) == 0 and t.bid == 1
    ),
    "With {n} bags, bidding too low could cost 100.": lambda t, n: more(t) and n.n == t.bags >= 8,
    "Your {card}, a high trump, may win too.": lambda t, card: (
        more(t) and card.card in t.spades and card.card[0] in "JQ" and len(t.spades) > 2
    ),
    "With {held}, you may soon win by trumping.": lambda t, held: (
        more(t) and holds(t, held) and held.n < 3 and held.suit != "S" and t.spades
    ),
    "Covering {partner}'s nil tends to win you extra tricks.": lambda t: more(t) and t.nil(PARTNER),
    "The bids so far total only {n}, so middling cards may win too.": lambda t, n: (
        more(t) and n.n == sum(t.bids.values()) < 3 * len(t.bids)
    ),
    "Once higher cards have gone, {card} may win too.": lambda t, card: (
        more(t) and card.card in t.hand and card.card[0] == "Q" and Open(t, card.card).held[2:]
    ),
    "Even with {n} bags, a failed contract is the greater danger.": lambda t, n: (
        fewer(t) and n.n == t.bags >= 8
    ),
    "You will be ducking tricks, to break {name}'s nil.": lambda t, name: (
        fewer(t) and name.seat in FOES and t.nil(name.seat)
    ),
    "You hold {held}, so {card} may be trumped.": lambda t, held, card: (
        fewer(t) and holds(t, held) and held.n > 4 and card.card in t.of(t.hand, held.suit)
    ),
    "The bids so far total {n}, so tricks may be scarce.": lambda t, n: (
        fewer(t) and n.n == sum(t.bids.values()) > 3 * len(t.bids)
    ),
    "Your {card} may lose, and falling short costs far more than a bag.": lambda t, card: (
        fewer(t) and card.card in t.hand and Open(t, card.card).above == ["A" + card.card[1]]
    ),
    "One trick short loses the contract, while one over is only a bag.": fewer,
    "A nil that holds wins 100, and your cards add no bags.": lambda t: t.bid == 0 and t.bags >= 8,
    "{partner} bid {n}, so should have high cards to cover you.": lambda t, n: (
        t.bid == 0 and n.n == t.bids[PARTNER] > 3
    ),
    "{partner} bid nil too, so nobody would cover yours.": lambda t: (
        t.rival_bid == 0 and t.nil(PARTNER)
    ),
    "Your {card} is too high a trump to risk nil.": lambda t, card: (
        t.rival_bid == 0 and card.card in t.spades and card.card[0] in "TJQKA"
    ),
    "With {n} spades, your last one would probably break a nil.": lambda t, n: (
        t.rival_bid == 0 and n.n == len(t.spades) > 3
    ),
    "Nil is risky: {card} has too few low cards under it.": lambda t, card: (
        t.rival_bid == 0 and unprotected(t, card.card)
    ),
    "{partner} bid only {n}, so may not cover a nil.": lambda t, n: (
        t.rival_bid == 0 and 0 < n.n == t.bids[PARTNER] < 3
    ),
    "You count no tricks.": lambda t: sum(t.count) == 0,
    "You have no high spade.": lambda t: t.bid == 0 and small_spades(t),
    "Partner may cover your {card}.": lambda t, card: (
        t.bid == 0 and card.card == t.spades[-1] != "AS" and not t.nil(PARTNER)
    ),
    "Low cards let you duck without playing {card}.": lambda t, card: (
        t.bid == 0
        and card.card in t.hand
        and len(Open(t, card.card).under_it) > 2
        and not any(unprotected(t, each) for each in Open(t, card.card).held)
    ),
    "Your other suits all have low cards to duck with.": lambda t: (
        t.bid == 0 and not any(unprotected(t, card) for card in t.hand if card[1] != "S")
    ),
    "With {held}, you may soon discard {card}.": lambda t, held, card: (
        t.bid == 0
        and holds(t, held)
        and held.n < 3
        and held.suit != card.card[1]
        and unprotected(t, card.card)
    ),
    "Your {card} is a risk, but partner may cover it.": lambda t, card: (
        t.bid == 0 and unprotected(t, card.card) and not t.nil(PARTNER)
    ),
    "You have {n} middling cards, tens to queens, and one may win too.": lambda t, n: (
        more(t) and n.n == sum(card[0] in "TJQ" for card in t.hand) > 3
    ),
}
