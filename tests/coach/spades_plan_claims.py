"""Checks of what the Spades coach says about its plans, and exceptions to the lessons."""

from tests.coach.spades_bid_claims import holds, nil_cards
from tests.coach.spades_truth import FOES, PARTNER, Open


def wants_tricks(t):
    return t.in_doubt() and t.counts(0) and not t.nil(0)


def sure_spades(t):
    """How many are left if each of the other spades captures the best one that it can."""
    others = [*t.out_in("S"), *(card for _, card in t.trick if card[1] == "S")]
    mine = list(t.spades)
    for other in sorted(others, key=t.rank):
        mine = [card for card in mine if card not in [c for c in mine if t.beats(other, c)][-1:]]
    return len(mine)


def can_take_bags(t):
    return t.house.bag_penalty and not t.nil(0) and not (t.is_set() and t.counts(0))


def can_give_bags(t):
    return t.house.bag_penalty and not t.nil(0) and not t.is_set(1)


def to_trump(t, suit):
    is_short = len(t.of(t.dealt, suit)) < 3 and suit != "S"
    return wants_tricks(t) and is_short and t.spades and t.out_in(suit)


def tops(t):
    return {c for c in t.hand if Open(t, c).top and c == Open(t, c).held[-1]}


def led_suit(t):
    return t.led if t.trick else t.it.suit


def needs_no_cover(t):
    if PARTNER not in t.after:
        return t.nil(PARTNER) and not t.is_winning(PARTNER)
    return t.nil(PARTNER) and t.lacks(PARTNER, led_suit(t))


def gives_way(t):
    """Tricks are still needed, and the card makes no more of a try for this one than its rival."""
    tries = t.it.top if t.leading else t.only_it_wins
    return wants_tricks(t) and not tries and not t.nil(PARTNER)


PLANS = {
    "Too high a bid gets you set, and too low a bid brings bags.": lambda t: t.bidding,
    "You want to bid your likely winners.": lambda t: (
        t.bidding and t.bags < 8 and not (nil_cards(t) and "0" in t.legal)
    ),
    "Your side has {n} bags.": lambda t, n: n.n == t.bags,
    "You want no bags, so bid every likely trick.": lambda t: t.bidding and t.bags >= 8,
    "Your spades are few and small, and your other suits have low cards.": nil_cards,
    "You want to lose every trick.": lambda t: nil_cards(t) if t.bidding else t.nil(0),
    "{partner} bid nil, and will try to win nothing.": lambda t: t.nil(PARTNER),
    "You want a bid you can make alone.": lambda t: t.bidding and t.nil(PARTNER),
    "You bid nil, and one trick would break it.": lambda t: t.nil(0),
    "{partner} bid nil, which is worth {n} to your side.": lambda t, n: (
        t.nil(PARTNER) and n.n == t.worth_of_nil(PARTNER)
    ),
    "You want to protect {partner}'s nil.": lambda t: t.nil(PARTNER) and not t.nil(0),
    "{name} bid nil, and taking one trick costs them {n}.": lambda t, name, n: (
        t.nil(name.seat) and n.n == t.worth_of_nil(name.seat)
    ),
    "You want to break {name}'s nil.": lambda t, name: name.seat in FOES and t.nil(name.seat),
    "You began with {n} spades, which should outlast the others'.": lambda t, n: (
        n.n == len(t.of(t.dealt, "S")) > 4
    ),
    "You want tricks from your long spades.": lambda t: (
        wants_tricks(t) and t.spades and len(t.of(t.dealt, "S")) > 4
    ),
    "You have {held}, and a spade to trump with.": lambda t, held: holds(t, held) and t.spades,
    "You want to empty {short}, then trump.": lambda t, short: (
        to_trump(t, short.suit) and t.of(t.hand, short.suit)
    ),
    "You want tricks from trumping {short}.": lambda t, short: (
        to_trump(t, short.suit) and not t.of(t.hand, short.suit)
    ),
    "Your contract is not made yet, and you can try {cards}.": lambda t, cards: (
        t.in_doubt() and cards.cards == tops(t)
    ),
    "Your contract is not made yet, and each of your suits has a higher card out.": lambda t: (
        t.in_doubt() and not tops(t)
    ),
    "Your side needs {count} more tricks.": lambda t, count: (
        wants_tricks(t) and count.n == t.needs()
    ),
    "They still need {n} of the last {left}.": lambda t, n, left: (
        0 < n.n == t.needs(1) <= left.n == t.left
    ),
    "Win {count} more tricks to defeat their contract.": lambda t, count: (
        t.in_doubt(1) and t.left - count.n == t.needs(1) - 1
    ),
    "After a broken nil, your tricks are bags, so duck.": lambda t: t.won[0] and not t.counts(0),
    "Your spades guarantee the contract, so avoid bags.": lambda t: (
        t.counts(0) and 0 < t.needs() <= sure_spades(t)
    ),
    "They are sure of this trick, and it makes their contract.": lambda t: (
        t.needs(1) == 1
        and all(map(t.counts, FOES))
        and PARTNER not in t.after
        and any(map(t.is_winning, FOES))
        and not any(map(t.ahead, t.legal))
    ),
    "Your side is set, and they need no more tricks.": lambda t: t.is_set() and t.needs(1) <= 0,
    "Your contract is lost, so give them bags.": lambda t: t.is_set() and can_give_bags(t),
    "Both sides are set.": lambda t: t.is_set() and t.is_set(1),
    "You only have to finish the hand.": lambda t: (
        t.is_set() and t.is_set(1) and not any(map(t.nil, range(4)))
    ),
    "Your contract is made, so avoid bags.": lambda t: (
        t.needs() <= 0 and not t.nil(PARTNER) and can_take_bags(t)
    ),
    "{partner} needs no cover here, so avoid bags.": lambda t: (
        needs_no_cover(t) and can_take_bags(t)
    ),
    "{partner} needs no cover here, so seek tricks.": lambda t: (
        needs_no_cover(t) and (wants_tricks(t) or t.in_doubt(1))
    ),
    "Try to break their nil.": lambda t: any(map(t.nil, FOES)),
    "Every tenth bag costs 100.": can_take_bags,
    "With {partner} on nil, the contract needs your tricks.": lambda t: (
        t.nil(PARTNER) and wants_tricks(t)
    ),
    "You need just {n} of {left} tricks, and more are bags.": lambda t, n, left: (
        gives_way(t) and n.n == t.needs() and 3 * n.n <= left.n == t.left
    ),
    "{partner}'s trick makes your contract, so avoid bags.": lambda t: (
        t.needs() == 1
        and t.counts(PARTNER)
        and t.is_winning(PARTNER)
        and t.possible_winners() <= {0, PARTNER}
    ),
    "To avoid bags later, shed a winner now.": lambda t: t.it.ahead and can_take_bags(t),
    "To give them bags later, shed a winner now.": lambda t: (
        t.it.ahead and t.is_set() and can_give_bags(t)
    ),
}


def highest_loser(t, card):
    return not card.ahead and not any(
        not t.ahead(each) and len(Open(t, each).above) < len(card.above) for each in card.held
    )


def cheapest_winner(t, card):
    winners = [Open(t, each) for each in t.legal if t.ahead(each)]
    return card.ahead and len(card.above) == max(len(each.above) for each in winners)


def as_good_as_an_ace(card):
    return card.top and card.t.rank(card.held[-1]) == 12


def passes_over_an_ace(t, out):
    is_so = "A" + out.suit in t.hand and out.suit != "S" and out.n == len(t.out_in(out.suit))
    return (
        t.leading
        and is_so
        and as_good_as_an_ace(t.rv)
        and not (as_good_as_an_ace(t.it) and t.it.suit == out.suit)
    )


EXCEPTIONS = {
    "The usual count gives {n}, but this hand differs.": lambda t, n: (
        n.n == sum(t.count) != t.bid and t.rival_bid in (n.n, max(n.n, 1))
    ),
    "Low cards usually mean nil, but not here.": lambda t: nil_cards(t) and t.rival_bid == 0,
    "Usually you duck high, but not here.": lambda t: (
        (t.nil(0) or t.needs() <= 0) and highest_loser(t, t.rv) and not highest_loser(t, t.it)
    ),
    "Usually you cover, but not here.": lambda t: (
        t.nil(PARTNER) and t.is_winning(PARTNER) and t.only_rival_wins
    ),
    "Usually you stay under nil. Not here.": lambda t: (
        any(t.nil(seat) and t.is_winning(seat) for seat in FOES) and t.only_it_wins
    ),
    "Usually you win cheaply, but not here.": lambda t: (
        t.last and cheapest_winner(t, t.rv) and not cheapest_winner(t, t.it)
    ),
    "Usually you help partner win. Not here.": lambda t: (
        t.trick[0][0] == PARTNER and not t.is_winning(PARTNER) and t.only_rival_wins
    ),
    "Usually you let partner win. Not here.": lambda t: t.is_winning(PARTNER) and t.only_it_wins,
    "Usually lead aces. With {out} out, yours can wait.": lambda t, out: (
        passes_over_an_ace(t, out) and out.n > 7
    ),
    "Usually lead aces, but with {out} out, beware trumps.": lambda t, out: (
        passes_over_an_ace(t, out) and out.n < 8 and t.out_in("S")
    ),
}
