"""Checks of what the Spades coach says about which lead wins tricks."""

from tests.coach.spades_bid_claims import holds
from tests.coach.spades_plan_claims import tops
from tests.coach.spades_truth import FOES, PARTNER, Open


def only_it_is_top(t):
    return t.it.ahead and t.it.top and not (t.rv.top and t.rv.ahead)


def foe_may_trump(t, name, card):
    return name.seat in FOES and name.seat in t.after and t.may_trump(name.seat, card.suit)


def only_its_suit_is_trumped(t, name):
    is_also = any(t.may_trump(seat, t.rv.suit) and not t.nil(seat) for seat in FOES)
    return t.leading and foe_may_trump(t, name, t.it) and not is_also


def only_partner_trumps_it(t):
    return t.leading and t.may_trump(PARTNER, t.it.suit) and not t.may_trump(PARTNER, t.rv.suit)


def shortens(t, left):
    """It leaves one of these numbers in its suit, and the rival would not do as much."""
    is_shorter = t.rv.spade or len(t.it.held) < len(t.rv.held)
    return not t.it.spade and t.it.out and len(t.it.held) - 1 in left and is_shorter


def draws(t):
    has_targets = not all(t.lacks(seat, "S") for seat in FOES)
    return t.leading and t.it.spade and not t.rv.spade and has_targets


def forces_out(t, top):
    is_next = any(c != t.it.card and Open(t, c).above == t.it.above for c in t.it.held)
    return t.leading and t.it.above == [(top.card + t.it.suit)[:2]] and is_next


def waits(t, card, suit):
    """Yours is the best of its suit in hand, and something higher is still out."""
    return (
        card.card == t.of(t.hand, suit)[-1]
        and t.rank(card.card) in (10, 11)
        and Open(t, card.card).above
    )


def saves(t):
    """The rival is the stronger card for this trick."""
    return t.only_rival_wins or t.is_lower


def worth_saving(t):
    """The rival will still be the stronger card once this trick ends, and may win."""
    return not (t.same and t.it.above == t.rv.above) and t.may_win_later(t.rv.card)


def is_low(t):
    """No lower card of its suit would do as much, counting equals as one."""
    lower = [Open(t, card) for card in t.it.under_it]
    return all(each.above == t.it.above or each.ahead != t.it.ahead for each in lower)


def is_weakest(t):
    """Of the cards outside spades, both by rank and by how much of its suit it beats."""
    others = [Open(t, card) for card in t.hand if card[1] != "S" and card != t.card]
    is_lowest = not t.it.spade and all(t.it.rank <= each.rank for each in others)
    return is_lowest and all((t.it.height, t.it.rank) < (e.height, e.rank) for e in others)


def is_longest(t):
    lengths = [len(t.of(t.hand, suit)) for suit in "CDH" if suit != t.it.suit]
    return not t.it.spade and len(t.it.held) > max(lengths)


LEADS = {
    "Nothing still out can beat it, while {rival} could lose.": lambda t: (
        t.it.sure and t.possible_winners() == {0} and not (t.rv.sure and t.rv.ahead)
    ),
    "No higher {suit} is still out, so win before someone can trump.": lambda t: (
        only_it_is_top(t) and not t.it.sure and not any(t.lacks(s, t.it.suit) for s in t.after)
    ),
    "No higher {suit} is still out, so only a spade can beat it.": lambda t: (
        only_it_is_top(t) and not t.it.sure
    ),
    "It may force out {top}, making your next {suit} a winner.": forces_out,
    "It may win or force out a top {suit}, while {rival} could lose cheaply.": lambda t: (
        t.leading and t.is_higher and 0 < len(t.it.above) < min(3, len(t.rv.above))
    ),
    "{name} has no {suits} and may trump, so play low.": lambda t, name: (
        t.is_lower and foe_may_trump(t, name, t.it)
    ),
    "{partner} has no {suits} and may trump, so lead a low one.": lambda t: (
        t.leading and t.is_lower and t.may_trump(PARTNER, t.it.suit)
    ),
    "{Rival} is sure to win later, so give a lower card its chance.": lambda t: (
        t.rv.sure and t.rv.spade and not t.it.sure
    ),
    "{partner} may win this one, and {rival} may win the next.": lambda t: (
        t.is_lower and t.rv.top and t.may_beat(PARTNER, t.it.card)
    ),
    "Higher {suits} could beat {rival} too, so spend the lower card.": lambda t: (
        t.is_lower and len(t.rv.above) > 1
    ),
    "{top} is still out, so play low and save {rival}.": lambda t, top: (
        t.is_lower and (top.card + t.it.suit)[:2] in t.rv.above and t.after
    ),
    "{name} has no {rival_suits} and may trump them, so try {suits}.": lambda t, name: (
        t.leading and foe_may_trump(t, name, t.rv) and not t.may_trump(name.seat, t.it.suit)
    ),
    "{partner} has no {suits}, and may win this by trumping.": lambda t: (
        only_partner_trumps_it(t) and t.it.above
    ),
    "{name} may trump it, but {partner} has no {suits} and may trump higher.": lambda t, name: (
        only_partner_trumps_it(t) and foe_may_trump(t, name, t.it)
    ),
    "Nothing can beat it, and it draws out spades that could trump you.": lambda t: (
        draws(t) and t.possible_winners() == {0} and t.it.sure
    ),
    "Take this winner before it can be trumped. {Rival} can wait.": lambda t: (
        t.it.top and not t.it.sure and t.rv.sure and t.rv.spade
    ),
    "Fewer {suits} than {rival_suits} are out, so take this before it is trumped.": lambda t: (
        t.it.top and t.rv.top and len(t.it.out) < len(t.rv.out) and not t.it.sure
    ),
    "More {suits} than {rival_suits} are out, so trumping is less likely.": lambda t: (
        len(t.it.out) > len(t.rv.out) and t.out_in("S") and not t.rv.spade and not t.it.spade
    ),
    "Draw spades cheaply first, so {rival} is harder to trump.": lambda t: draws(t) and t.rv.top,
    "You hold {held}, so draw spades before they trump your winners.": lambda t, held: (
        draws(t)
        and held.suit == "S"
        and holds(t, held)
        and 2 * held.n > len(t.it.out)
        and any(card[1] != "S" for card in tops(t))
    ),
    "It is your last {suit}, so you can trump that suit next time.": lambda t: (
        shortens(t, [0]) and t.spades
    ),
    "Let others lead {rival_suits}, so {card} can play after them.": lambda t, card: (
        t.leading and waits(t, card, t.rv.suit)
    ),
    "Avoid {rival_suits}: so few are out that they may be trumped.": lambda t: (
        len(t.rv.out) < min(3, len(t.it.out))
        and t.out_in("S")
        and not t.rv.spade
        and (t.nil(PARTNER) or not t.may_trump(PARTNER, t.rv.suit))
    ),
    "{name} has no {suits}, and must spend a spade to win it.": lambda t, name: (
        only_its_suit_is_trumped(t, name) or (t.only_it_wins and foe_may_trump(t, name, t.it))
    ),
    "A low {suit} may force out higher ones, so {card} can win later.": lambda t, card: (
        t.leading and waits(t, card, t.it.suit) and card.card != t.it.card and not t.same
    ),
    "A low lead risks little, and keeps {rival} for later.": lambda t: (
        t.leading and t.it.height < 0.5 <= t.rv.height
    ),
    "A spade lead draws out theirs, so fewer are left to trump your side.": lambda t: (
        draws(t) and is_low(t)
    ),
    "Lead another suit: spades win more easily by trumping than by being led.": lambda t: (
        t.leading and t.rv.spade and not t.it.spade and t.rv.out and is_low(t)
    ),
    "Play low from your two {suits}: once both are gone, you can trump.": lambda t: (
        shortens(t, [1]) and t.spades and not t.it.under_it
    ),
    "Outside spades you have no winner, so lead low from the suit with most to spare.": lambda t: (
        t.leading
        and is_longest(t)
        and is_low(t)
        and not t.same
        and all(card[1] == "S" for card in tops(t))
    ),
    "Nobody else has {rival_suits}, so anyone with a spade could trump them.": lambda t: (
        t.leading
        and t.it.out
        and t.out_in("S")
        and not any(t.of(hand, t.rv.suit) for hand in t.hands[1:])
    ),
    "It is your weakest card outside spades, so losing it costs least.": lambda t: (
        t.leading and is_weakest(t)
    ),
}
