"""Every sentence that the coach may say at Spades, and what must be so for it to be true.

The checks are gathered here from the `spades_*_claims.py` files, one for each job of the coach.

A place that is named in `PLACES` means the same in every sentence, and is checked there. A
sentence's own check is given the rest.
"""

from inspect import signature

from tests.coach.spades_bid_claims import (
    BIDS,
)
from tests.coach.spades_duck_claims import (
    DUCKING,
    NILS,
)
from tests.coach.spades_follow_claims import (
    FOLLOWING,
)
from tests.coach.spades_house_claims import BLIND, GIFTS, OTHER_RULES
from tests.coach.spades_lead_claims import (
    LEADS,
)
from tests.coach.spades_plan_claims import (
    EXCEPTIONS,
    PLANS,
)
from tests.coach.spades_search_claims import (
    FORECASTS,
    SAMENESS,
)
from tests.coach.spades_staged import staged as staged
from tests.coach.spades_truth import NEXT, PARTNER, Open, SpadesTruth

TRUTH = SpadesTruth


def names(t, words, card):
    """A bare rank must be of the suit of the advised card."""
    return words.card == card or (words.card == card[0] and card[1] == t.it.suit)


def is_the_rival(t, words):
    if t.phase == "exchange":
        return words.cards == set(t.rival)
    return words == f"bidding {t.rival[0]}" if t.bidding else names(t, words, t.rv.card)


PLACES = {
    "suit": lambda t, words: words.suit == t.it.suit,
    "suits": lambda t, words: words.suit == t.it.suit,
    "rival": is_the_rival,
    "Rival": is_the_rival,
    "rival_suit": lambda t, words: words.suit == t.rv.suit != t.it.suit,
    "rival_suits": lambda t, words: words.suit == t.rv.suit != t.it.suit,
    "led": lambda t, words: t.trick and words.suit == t.led,
    "partner": lambda t, words: words.seat == PARTNER,
    "next": lambda t, words: words.seat == NEXT and NEXT in t.after,
    "winner": lambda t, words: t.is_winning(words.seat),
    "best": lambda t, words: names(t, words, t.best.card),
}


def with_places(check):
    wanted = list(signature(check).parameters)[1:]

    def checked(t, **places):
        assert set(places) <= {*PLACES, *wanted}, "a place has no check"
        shared = all(PLACES[name](t, words) for name, words in places.items() if name in PLACES)
        return bool(shared and check(t, **{name: places[name] for name in wanted}))

    return checked


def spade_played(t):
    return any(card[1] == "S" for trick in (*t.tricks, t.trick) for _, card in trick)


def last_trick_went_by_the_rule(t):
    trick = t.tricks[-1]
    contenders = [p for p in trick if p[1][1] == "S"] or [
        p for p in trick if p[1][1] == trick[0][1][1]
    ]
    return (
        t.seat_of(t.state.board.taken[-1].taker) == max(contenders, key=lambda p: t.rank(p[1]))[0]
    )


def has_a_bag(t):
    return t.needs() < 0 or any(t.won[seat] and not t.counts(seat) for seat in (0, PARTNER))


def scored_by_the_rule(t):
    bid, is_made = t.bids[0] + t.bids[PARTNER], t.needs() <= 0
    bags = t.won[0] + t.won[PARTNER] - bid + max(0, t.needs())
    nils = sum(
        t.worth_of_nil(seat) * (1 if t.nil(seat) else -1)
        for seat in (0, PARTNER)
        if not t.bids[seat]
    )
    rest = bags + nils - (t.bags + bags) // 10 * 100 * t.house.bag_penalty
    return t.score - rest == (10 if is_made else -10) * bid


TEACHING = {
    "Your bid is the number of tricks that you expect to take.": lambda t: t.bidding and t.legal,
    "Count your aces, your guarded kings, and each spade after the third.": lambda t: (
        t.bidding and not t.jokers
    ),
    "Nil is a bid to take no trick. It wins 100, or loses 100.": lambda t: 0 in t.bids.values(),
    "Partners' bids are added, and either may take the tricks.": lambda t: (
        not t.bidding and all(map(t.counts, range(4)))
    ),
    "That means that spades may now be led.": spade_played,
    "The highest spade takes a trick, or else the highest card of the suit led.": (
        last_trick_went_by_the_rule
    ),
    "A bag is a trick that you did not bid. Every tenth costs 100.": lambda t: (
        has_a_bag(t) and t.house.bag_penalty
    ),
    "A contract scores 10 a trick if made, and minus 10 if not.": scored_by_the_rule,
    "You may not lead a spade until one has been played.": lambda t: (
        t.leading and t.spades and not t.of(t.legal, "S") and not spade_played(t)
    ),
    "You must play the suit that was led, if you can.": lambda t: (
        set(t.legal) == set(t.of(t.hand, t.led))
    ),
    "You may play a spade. It is trump, and beats other suits.": lambda t: (
        t.trick and t.led != "S" and t.of(t.legal, "S")
    ),
    "Of touching winners, lead the highest, so that your partner can read your card.": lambda t: (
        t.leading and any(Open(t, card).top and Open(t, card).held[-1] != card for card in t.legal)
    ),
    "Of touching cards that would win, follow with the lowest. Partners expect that.": lambda t: (
        len({(c[1], len(Open(t, c).above)) for c in t.legal if t.ahead(c)})
        < sum(map(t.ahead, t.legal))
    ),
    "Your partner bid nil, so play high, to keep them from winning.": lambda t: (
        t.nil(PARTNER) and not t.nil(0)
    ),
    "Bag warning: your side has {n}, and the tenth costs 100.": lambda t, n: n.n == t.bags >= 8,
    "{card} always takes a trick, so your nil would fail.": lambda t, card: (
        t.rival_bid == 0
        and card.card in t.spades
        and t.rank(card.card) == 12
        and not t.exchanges(0)
    ),
    "That would take the trick, and break your nil.": lambda t: t.nil(0) and t.last and t.rv.ahead,
    "That would leave your partner the trick, and break their nil.": lambda t: (
        t.nil(PARTNER) and t.last and t.is_winning(PARTNER) and not t.rv.ahead
    ),
}

GROUPS = BIDS, PLANS, EXCEPTIONS, LEADS, FOLLOWING, DUCKING, NILS, SAMENESS, FORECASTS, TEACHING
GROUPS += BLIND, GIFTS, OTHER_RULES
CLAIMS = {sentence: with_places(check) for group in GROUPS for sentence, check in group.items()}
