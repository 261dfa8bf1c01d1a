"""Checks of what the Spades coach says about why one bid is better than another."""

from tests.coach.spades_truth import FOES, PARTNER, Open


def holds(t, held):
    return len(t.of(t.hand, held.suit)) == held.n


def is_high(t, spade):
    return t.rank(spade) >= t.rank("QS" if t.jokers else "TS")


def small_spades(t):
    return len(t.spades) <= t.fair_share and not any(is_high(t, card) for card in t.spades)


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
    said = [0, 0, 0, 0]
    for part in winners.replace(" and ", ", ").split(", "):
        long = part.endswith("fourth" if t.jokers else "third")
        said[["ace" in part, "king" in part, long, "top" in part].index(True)] = int(
            part.split()[0]
        )
    return tuple(said) == t.count and sum(said) == t.bid


BIDS = {
    "Count one trick each for {winners}.": counted,
    "You have no ace or guarded king, so make the lowest bid short of nil.": lambda t: (
        sum(t.count) == 0 and t.bid == 1 and not t.jokers
    ),
    "You have no card to count on, so make the lowest bid short of nil.": lambda t: (
        sum(t.count) == 0 and t.bid == 1
    ),
    "Your side must bid at least 4, so this is your lowest bid. Your cards promise no more.": (
        lambda t: t.bid + t.bids[PARTNER] == t.house.minimum_bid == 4 and sum(t.count) < t.bid
    ),
    "{partner} will give you two cards, which should be high ones.": lambda t: (
        more(t) and t.nil(PARTNER) and t.exchanges(PARTNER)
    ),
    "You can give {partner} {cards} in the exchange.": lambda t, cards: (
        t.bid == 0 and t.exchanges(0) and len(cards.cards & set(t.hand)) == 2
    ),
    "Even after an exchange, {card} could break a nil.": lambda t, card: (
        t.rival_bid == 0 and t.exchanges(0) and card.card in t.hand and not nil_cards(t)
    ),
    "A nil would leave {partner} to bid 4 alone.": lambda t: (
        t.rival_bid == 0 and t.house.minimum_bid == 4 and PARTNER not in t.bids
    ),
    "With {n} bags, bidding too low could cost 100.": lambda t, n: more(t) and n.n == t.bags >= 8,
    "Your {card}, a high trump, may win too.": lambda t, card: (
        more(t) and card.card in t.spades and t.rank(card.card) > 7 and len(t.spades) > 2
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
        t.rival_bid == 0 and card.card in t.spades and is_high(t, card.card) and not t.exchanges(0)
    ),
    "With {n} spades, your last one would probably break a nil.": lambda t, n: (
        t.rival_bid == 0 and n.n == len(t.spades) > t.fair_share and not t.exchanges(0)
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
        t.bid == 0 and card.card == t.spades[-1] and t.rank(card.card) < 12 and not t.nil(PARTNER)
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
