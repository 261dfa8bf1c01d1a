"""Checks of what the coach says at Hearts about a lead."""

from itertools import combinations

from tests.coach.hearts_claims.common import (
    higher,
    is_low_spade,
    is_rival,
    is_top,
    mine,
    nobody_shown_void,
    riskier,
    same_suit,
)
from tests.coach.hearts_truth import HIGH


def deals(t):
    """Every way that the last few cards may lie, as each card's seat."""

    def dealt(cards, seat):
        if seat == 4:
            yield {}
            return
        possible = [card for card in cards if t.may_hold(seat, card)]
        for hand in combinations(possible, len(t.hands[seat])):
            for rest in dealt([card for card in cards if card not in hand], seat + 1):
                yield dict.fromkeys(hand, seat) | rest

    return dealt(t.unseen, 1)


def may_be_free(t):
    if t.may_lose or len(t.hand) > 3:
        return True
    return any(len({s for c, s in deal.items() if not t.worth([c])}) == 3 for deal in deals(t))


LEADING = {
    "Someone may have no lower spade, and have to take her.": lambda t: (
        t.card == "QS" and not t.trick and t.higher and len(t.lower) <= 3
    ),
    "Even your highest spade is below the queen, so lead it to force her out.": lambda t: (
        is_low_spade(t) and is_top(t)
    ),
    "Take this winner first, and save {rival} to lose the lead.": lambda t, rival: (
        is_rival(t, rival)
        and t.out
        and not t.higher
        and len(t.other.higher) >= max(1, len(t.other.lower))
        and t.queen_cannot_land
        and len(t.hand) > 2
    ),
    "It may lose the lead, while {rival} would leave you stuck there.": lambda t, rival: (
        is_rival(t, rival) and t.may_lose and t.other.wins and not t.other.out
    ),
    "No lead is likelier to lose: {n} of {among} still out are higher.": lambda t, n, among: (
        mine(t, among)
        and (len(t.higher), len(t.out)) == (n.n, among.n)
        and riskier(t.other)
        and all(each.share >= t.share for each in map(t.with_card, t.legal) if each.out)
    ),
    "Every {suit} still out is higher, so someone else must take this trick.": lambda t, suit: (
        mine(t, suit) and not t.lower and 0 not in t.possible_winners() and t.other.may_win
    ),
    "Nobody else has {suits}, so {rival} would win whatever they throw.": lambda t, suits, rival: (
        is_rival(t, rival) and mine(t.other, suits) and not t.other.out and t.other.wins
    ),
    "Someone may take the lead from it, but nobody can beat {rival}.": lambda t, rival: (
        is_rival(t, rival) and t.may_lose and not t.other.higher
    ),
    "A low spade cannot win the spade queen, but {rival} could.": lambda t, rival: (
        is_rival(t, rival) and is_low_spade(t) and t.other.may_win and t.other.may_throw(["QS"])
    ),
    "Most {suits} still out beat it, and you save {card} for later.": lambda t, suits, card: (
        mine(t, suits)
        and len(t.higher) > len(t.lower)
        and riskier(t.other)
        and card.card in t.kept
        and t.with_card(card.card).higher
        and t.with_card(card.card).share < t.share
    ),
    "The queen is still out, and this is your highest spade under her.": lambda t: (
        is_low_spade(t) and [t.card] == t.guards(t.held)[-1:]
    ),
    "It saves {rival}, which is sure to lose the last trick.": lambda t, rival: (
        is_rival(t, rival) and len(t.hand) == 2 and t.other.out and not t.other.lower
    ),
    "{other} could win several hearts, while this trick may cost nothing.": lambda t, other: (
        is_rival(t, other)
        and other.card[1] == "H"
        and t.other.may_win
        and t.other.out
        and not t.cost
        and may_be_free(t)
    ),
    "More {suits} are still out than {others}, so a discard is less likely.": (
        lambda t, suits, others: (
            mine(t, suits)
            and mine(t.other, others)
            and len(t.out) > len(t.other.out)
            and nobody_shown_void(t)
        )
    ),
    "Your spades are all below the queen, so lead them to force her out.": lambda t: (
        is_low_spade(t) and not t.catchers(t.hand) and not same_suit(t)
    ),
    "It uses up the higher {suit}, and saves {rival} for ducking.": lambda t, suit, rival: (
        mine(t, suit) and is_rival(t, rival) and higher(t)
    ),
    "It saves {rival}, a sure loser, to escape the lead later.": lambda t, rival: (
        is_rival(t, rival)
        and 0 not in t.other.possible_winners()
        and not t.other.lower
        and len(t.hand) > 2
    ),
    "It saves {rival}, to duck with when {others} are led.": lambda t, rival, others: (
        is_rival(t, rival) and mine(t.other, others) and len(t.other.higher) > len(t.other.lower)
    ),
    "A low heart draws out hearts that could be thrown on your tricks later.": lambda t: (
        t.card[1] == "H"
        and t.card[0] not in HIGH
        and not same_suit(t)
        and len(t.higher) > len(t.lower)
    ),
}
