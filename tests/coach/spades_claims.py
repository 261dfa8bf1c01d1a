"""Every sentence that the coach may say at Spades, and what must be so for it to be true.

A place that is named in `PLACES` means the same in every sentence, and is checked there. A
sentence's own check is given the rest.
"""

from inspect import signature

from tests.coach.spades_staged import staged as staged
from tests.coach.spades_truth import FOES, NEXT, PARTNER, Open, SpadesTruth

TRUTH = SpadesTruth


def names(t, words, card):
    """A bare rank must be of the suit of the advised card."""
    return words.card == card or (words.card == card[0] and card[1] == t.it.suit)


def is_the_rival(t, words):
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
    "Your {card} may win a trick too.": lambda t, card: (
        more(t) and card.card in t.spades and card.card[0] in "JQ" and len(t.spades) > 2
    ),
    "With {held}, you may soon be trumping.": lambda t, held: (
        more(t) and holds(t, held) and held.n < 3 and held.suit != "S" and t.spades
    ),
    "Covering {partner}'s nil tends to win you extra tricks.": lambda t: more(t) and t.nil(PARTNER),
    "The bids so far total only {n}, so middling cards may win too.": lambda t, n: (
        more(t) and n.n == sum(t.bids.values()) < 3 * len(t.bids)
    ),
    "Once higher cards have gone, {card} may win too.": lambda t, card: (
        more(t) and card.card in t.hand and card.card[0] == "Q" and Open(t, card.card).held[2:]
    ),
    "Even with {n} bags, being set is the greater danger.": lambda t, n: (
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
    "Without its ace, {card} is no sure trick.": lambda t, card: (
        fewer(t) and card.card in t.hand and Open(t, card.card).above == ["A" + card.card[1]]
    ),
    "One trick short sets you, while one over is only a bag.": fewer,
    "A nil that holds wins 100, and your cards add no bags.": lambda t: t.bid == 0 and t.bags >= 8,
    "You have no high spade, and low cards to duck with elsewhere.": lambda t: (
        t.bid == 0 and nil_cards(t)
    ),
    "With no high spade and {held}, you can soon discard risky cards.": lambda t, held: (
        t.bid == 0 and small_spades(t) and holds(t, held) and held.n < 3
    ),
    "You have no high spade, and your partner can cover other suits.": lambda t: (
        t.bid == 0 and small_spades(t) and not t.nil(PARTNER)
    ),
    "You have few spades, and your partner may cover {card}.": lambda t, card: (
        t.bid == 0
        and len(t.spades) < 4
        and card.card == t.spades[-1] != "AS"
        and not t.nil(PARTNER)
    ),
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
}


def wants_tricks(t):
    return t.in_doubt() and t.counts(0) and not t.nil(0)


def sure_spades(t):
    others = [*t.out_in("S"), *(card for _, card in t.trick if card[1] == "S")]
    return sum(all(t.beats(card, other) for other in others) for card in t.spades)


def can_take_bags(t):
    return not t.nil(0) and not (t.is_set() and t.counts(0))


def can_give_bags(t):
    return not t.nil(0) and not t.is_set(1)


def to_trump(t, suit):
    is_short = len(t.of(t.dealt, suit)) < 3 and suit != "S"
    return wants_tricks(t) and is_short and t.spades and t.out_in(suit)


def tops(t):
    return {c for c in t.hand if Open(t, c).top and c == Open(t, c).held[-1]}


def needs_no_cover(t):
    if PARTNER not in t.after:
        return t.nil(PARTNER) and not t.is_winning(PARTNER)
    return t.nil(PARTNER) and t.lacks(PARTNER, led_suit(t))


def gives_way(t):
    """Tricks are still needed, and the card makes no more of a try for this one than its rival."""
    tries = t.it.top if t.leading else t.it.ahead and not (t.is_lower and t.after)
    return wants_tricks(t) and not tries and not t.nil(PARTNER)


PLANS = {
    "Too high a bid gets you set, and too low a bid brings bags.": lambda t: t.bidding,
    "You want to bid your likely winners.": lambda t: t.bidding and t.bags < 8 and not nil_cards(t),
    "Your side has {n} bags.": lambda t, n: n.n == t.bags,
    "You want no bags, so bid every likely trick.": lambda t: t.bidding and t.bags >= 8,
    "Your spades are few and small, and your other suits have low cards.": nil_cards,
    "You want to lose every trick.": lambda t: nil_cards(t) if t.bidding else t.nil(0),
    "{partner} bid nil, and will try to win nothing.": lambda t: t.nil(PARTNER),
    "You want a bid you can make alone.": lambda t: t.bidding and t.nil(PARTNER),
    "You bid nil, and one trick would break it.": lambda t: t.nil(0),
    "{partner} bid nil, which is worth 100 to your side.": lambda t: t.nil(PARTNER),
    "You want to protect {partner}'s nil.": lambda t: t.nil(PARTNER) and not t.nil(0),
    "{name} bid nil, and taking one trick costs them 100.": lambda t, name: t.nil(name.seat),
    "You want to break {name}'s nil.": lambda t, name: name.seat in FOES and t.nil(name.seat),
    "You were dealt {n} spades, which should outlast the others'.": lambda t, n: (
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
    "Taking {count} more tricks sets them.": lambda t, count: (
        t.in_doubt(1) and t.left - count.n == t.needs(1) - 1
    ),
    "Your nil is broken, and your tricks do not count toward the contract.": lambda t: (
        t.won[0] and not t.counts(0)
    ),
    "Your top spades are sure to make your contract.": lambda t: (
        t.counts(0) and 0 < t.needs() <= sure_spades(t)
    ),
    "Your contract is made.": lambda t: t.needs() <= 0,
    "You want as few bags as possible.": lambda t: (
        can_take_bags(t) and (t.needs() <= sure_spades(t) or not t.counts(0))
    ),
    "Your side is set, and they need no more tricks.": lambda t: t.is_set() and t.needs(1) <= 0,
    "You want to give them bags.": lambda t: t.is_set() and t.needs(1) <= 0,
    "Both sides are set.": lambda t: t.is_set() and t.is_set(1),
    "You only have to finish the hand.": lambda t: (
        t.is_set() and t.is_set(1) and not any(map(t.nil, range(4)))
    ),
    "Avoid bags here.": lambda t: (
        can_take_bags(t) and not t.nil(PARTNER) and (t.needs() <= sure_spades(t) or not t.counts(0))
    ),
    "Your contract is made, so avoid bags.": lambda t: t.needs() <= 0 and not t.nil(PARTNER),
    "{partner} needs no cover, so avoid bags.": lambda t: needs_no_cover(t) and can_take_bags(t),
    "{partner} needs no cover, so seek tricks.": lambda t: (
        needs_no_cover(t) and (wants_tricks(t) or t.in_doubt(1))
    ),
    "It covers {partner}, and seeks a trick.": lambda t: (
        t.nil(PARTNER)
        and t.it.ahead
        and (t.it.top or t.it.trumps or (t.trick and t.is_winning(PARTNER)))
    ),
    "Despite {partner}'s nil, play for tricks.": lambda t: (
        t.nil(PARTNER) and not needs_no_cover(t) and (wants_tricks(t) or t.in_doubt(1))
    ),
    "Needing just {n} of {left}, mind your bags.": lambda t, n, left: (
        gives_way(t) and n.n == t.needs() and 3 * n.n <= left.n == t.left
    ),
    "The bids total only {n}, so bags threaten.": lambda t, n: (
        gives_way(t) and n.n == sum(t.bids.values()) < 11
    ),
    "You still need tricks, but bags cost too.": gives_way,
    "A set is unlikely, needing {n} of {left} tricks. Avoid bags.": lambda t, n, left: (
        t.in_doubt(1)
        and left.n == t.left < 2 * n.n
        and t.left - n.n == t.needs(1) - 1
        and max(t.chances("they_are_set")) < 0.5
    ),
    "You may yet set them.": lambda t: t.in_doubt(1),
    "Try to break their nil.": lambda t: any(map(t.nil, FOES)),
    "Let them collect bags.": can_give_bags,
}


def highest_loser(t, card):
    return not card.ahead and not any(
        not t.ahead(each) and len(Open(t, each).above) < len(card.above) for each in card.held
    )


def cheapest_winner(t, card):
    winners = [Open(t, each) for each in t.legal if t.ahead(each)]
    return card.ahead and len(card.above) == max(len(each.above) for each in winners)


def as_good_as_an_ace(card):
    return card.top and card.held[-1][0] == "A"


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
    "Usually you take aces early. Not here.": lambda t: (
        t.leading and as_good_as_an_ace(t.rv) and not as_good_as_an_ace(t.it)
    ),
    "Usually you win cheaply, but not here.": lambda t: (
        t.last and cheapest_winner(t, t.rv) and not cheapest_winner(t, t.it)
    ),
    "Usually you help partner win. Not here.": lambda t: (
        t.trick[0][0] == PARTNER and not t.is_winning(PARTNER) and t.only_rival_wins
    ),
    "Usually you let partner win. Not here.": lambda t: t.is_winning(PARTNER) and t.only_it_wins,
}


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
    return t.leading and t.it.above == [top.card + t.it.suit] and is_next


def waits(t, card, suit):
    """Yours is the best of its suit in hand, and something higher is still out."""
    return card.card == t.of(t.hand, suit)[-1] and card.card[0] in "QK" and Open(t, card.card).above


def saves(t):
    """The rival is the stronger card for this trick."""
    return t.only_rival_wins or t.is_lower


def worth_saving(t):
    """The rival will still be the stronger card once this trick ends, and may win."""
    return not (t.same and t.it.above == t.rv.above) and t.may_win_later(t.rv.card)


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
    "It may force out a high {suit}, while {rival} could lose cheaply.": lambda t: (
        t.leading and t.is_higher and 0 < len(t.it.above) < min(3, len(t.rv.above))
    ),
    "{name} has no {suits} and may trump, so play low.": lambda t, name: (
        t.is_lower and foe_may_trump(t, name, t.it)
    ),
    "{partner} has no {suits} and may trump, so lead a low one.": lambda t: (
        t.leading and t.is_lower and t.may_trump(PARTNER, t.it.suit)
    ),
    "{Rival} cannot be beaten, so it can wait.": lambda t: (
        t.rv.sure and t.rv.spade and not t.it.sure
    ),
    "{partner} may win this one, and {rival} may win the next.": lambda t: (
        t.is_lower and t.rv.top and t.may_beat(PARTNER, t.it.card)
    ),
    "Higher {suits} could beat {rival} too, so spend the lower card.": lambda t: (
        t.is_lower and len(t.rv.above) > 1
    ),
    "{top} is still out, so play low and save {rival}.": lambda t, top: (
        t.is_lower and top.card + t.it.suit in t.rv.above and t.after
    ),
    "Avoid {rival_suits}: {name} has none, and may trump them.": lambda t, name: (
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
    "Fewer {suits} than {rival_suits} are out, so take this winner first.": lambda t: (
        t.it.top and t.rv.top and len(t.it.out) < len(t.rv.out) and not t.it.sure
    ),
    "More {suits} than {rival_suits} are out, so trumping is less likely.": lambda t: (
        len(t.it.out) > len(t.rv.out) and t.out_in("S") and not t.rv.spade and not t.it.spade
    ),
    "Draw spades first, so that {rival} is harder to trump.": lambda t: draws(t) and t.rv.top,
    "You hold {held}, so draw spades before they trump your winners.": lambda t, held: (
        draws(t)
        and held.suit == "S"
        and holds(t, held)
        and 2 * held.n > len(t.it.out)
        and any(card[1] != "S" for card in tops(t))
    ),
    "It draws out spades, so fewer are left to trump your side.": draws,
    "It leaves you one {suit}, so you may soon trump that suit.": lambda t: (
        shortens(t, [1]) and t.spades
    ),
    "It is your last {suit}, so you can trump that suit next time.": lambda t: (
        shortens(t, [0]) and t.spades
    ),
    "Keep your spades: they win more easily by trumping than by being led.": lambda t: (
        t.leading and t.rv.spade and not t.it.spade and t.rv.out
    ),
    "Let others lead {rival_suits}: {card} has a better chance then.": lambda t, card: (
        t.leading and waits(t, card, t.rv.suit)
    ),
    "Avoid {rival_suits}: so few are out that they may be trumped.": lambda t: (
        len(t.rv.out) < min(3, len(t.it.out)) and t.out_in("S") and not t.rv.spade
    ),
    "A low {rival_suit} would give up a trick that {card} could win.": lambda t, card: (
        t.leading and card.card in t.rv.held and Open(t, card.card).top and t.rv.above
    ),
    "{name} has no {suits}, and must spend a spade to win it.": only_its_suit_is_trumped,
    "It may bring out higher {suits}, so {card} can win later.": lambda t, card: (
        t.leading and waits(t, card, t.it.suit) and card.card != t.it.card and not t.same
    ),
    "A low lead risks little, and keeps {rival} for later.": lambda t: (
        t.leading and t.it.height < 0.5 <= t.rv.height
    ),
    "You have more {suits} than {rival_suits}, so can best spare one.": lambda t: (
        len(t.it.held) > len(t.rv.held)
    ),
}


def foe_is_winning(t):
    return any(map(t.is_winning, FOES))


def guards(t, card):
    return waits(t, card, t.rv.suit) and len(t.rv.held) - 1 == len(Open(t, card.card).above)


def trumps_higher(t):
    return t.both_win and t.it.trumps and t.is_higher and t.rv.above and not t.lacks(NEXT, "S")


FOLLOWING = {
    "You have no {led}, so trump: a discard cannot beat {winner}.": lambda t: (
        t.only_it_wins and t.it.trumps and not t.of(t.hand, t.led) and not t.rv.spade
    ),
    "You play last, so it takes the trick. {Rival} would lose.": lambda t: (
        t.last and t.only_it_wins and foe_is_winning(t)
    ),
    "{partner} is losing, so play high: you are your side's last chance.": lambda t: (
        t.only_it_wins and foe_is_winning(t) and PARTNER not in t.after
    ),
    "It beats {winner}'s {best}, so may win, or force out a stronger card.": lambda t: (
        t.only_it_wins and t.after
    ),
    "{next} plays last and may beat {partner}'s {best}, so go higher.": lambda t: (
        t.after == [NEXT]
        and t.is_winning(PARTNER)
        and t.only_it_wins
        and t.best.above
        and not t.lacks(NEXT, t.best.suit)
    ),
    "Winning it yourself lets you lead {card} next.": lambda t, card: (
        t.only_it_wins
        and t.possible_winners() == {0}
        and card.card in t.kept
        and card.card[1] != "S"
        and Open(t, card.card).top
    ),
    "{partner} has won this trick already, so save {rival}.": lambda t: (
        t.last and t.possible_winners() == {PARTNER} and t.only_rival_wins and worth_saving(t)
    ),
    "Nothing out in its suit beats {partner}'s {best}, so save {rival}.": lambda t: (
        t.is_winning(PARTNER) and t.best.top and t.only_rival_wins
    ),
    "{partner}'s {best} may win without help, so save {rival}.": lambda t: (
        t.is_winning(PARTNER)
        and t.only_rival_wins
        and len(t.best.above) < 3
        and t.best.height > 0.5
        and (t.nil(NEXT) or not t.may_trump(NEXT, t.best.suit))
    ),
    "Whatever beats {partner}'s {best} beats {rival} too, so play low.": lambda t: (
        t.is_winning(PARTNER)
        and t.only_rival_wins
        and all(t.beats(c, t.rv.card) for c in t.unseen if t.beats(c, t.best.card))
    ),
    "You play last, so your cheapest winning trump is enough.": lambda t: (
        t.last and t.only_it_wins and t.it.trumps and not any(map(t.ahead, t.it.under_it))
    ),
    "{Rival} will win a trick anyway, so lose a weak card now.": lambda t: (
        t.only_rival_wins and t.rv.spade and t.rv.sure and t.it.above
    ),
    "{partner} plays last and may win this, so save {rival}.": lambda t: (
        t.after[-1:] == [PARTNER]
        and t.may_beat(PARTNER, t.it.card)
        and not t.nil(PARTNER)
        and saves(t)
        and worth_saving(t)
    ),
    "Throw a loser instead of trumping: {rival} may win later.": lambda t: (
        t.only_rival_wins and t.rv.trumps and t.it.above and not t.it.spade
    ),
    "You play last, so win cheaply and keep {rival} for later.": lambda t: (
        t.last and t.both_win and t.is_lower
    ),
    "A lower spade may be enough, so keep {rival} for later.": lambda t: (
        t.both_win and t.it.trumps and t.is_lower
    ),
    "{next} has no {suits}, so win cheaply and keep {rival}.": lambda t: (
        t.both_win and t.is_lower and t.lacks(NEXT, t.it.suit)
    ),
    "It beats {winner}'s {best} too, and keeps {rival} for later.": lambda t: (
        t.both_win and t.is_lower
    ),
    "You have fewer {suits} than {rival_suits}, so can trump them sooner.": lambda t: (
        t.both_lose and t.spades and t.it.out and len(t.it.held) < len(t.rv.held)
    ),
    "Nobody else can lead {suits}, so it is unlikely ever to win.": lambda t: (
        t.both_lose and not t.spades and not t.it.out and t.rv.out
    ),
    "No cheaper card beats {winner}'s {best}, and it saves {rival}.": lambda t: (
        t.both_win and t.is_lower and not any(map(t.ahead, t.it.under_it))
    ),
    "{next} has no {led} either, and could overtrump {rival}.": lambda t: (
        trumps_higher(t) and t.lacks(NEXT, t.led)
    ),
    "Few {led} are out, so {next} may overtrump {rival}.": lambda t: (
        trumps_higher(t) and len(t.out_in(t.led)) < 6
    ),
    "{next} plays after you, and could beat {rival} more easily.": lambda t: (
        t.both_win and len(t.rv.above) > len(t.it.above) and not t.lacks(NEXT, t.it.suit)
    ),
    "{partner} is winning, so play low and keep {rival}.": lambda t: (
        t.is_winning(PARTNER) and t.both_lose and t.is_lower
    ),
    "{Rival} would lose too, so give up the lower card.": lambda t: t.both_lose and t.is_lower,
    "You cannot beat {winner}'s {best}, so play low and keep {rival}.": lambda t: (
        not any(map(t.ahead, t.legal)) and t.is_lower
    ),
    "A spade would be wasted here, so keep {rival} to trump with.": lambda t: (
        t.both_lose and t.rv.spade and not t.it.spade
    ),
    "Throw a loser, and keep {rival}: no higher one is out.": lambda t: (
        t.both_lose and t.rv.top and t.it.above
    ),
    "Keep your low {rival_suits}: {card} needs them, to outlast higher cards.": lambda t, card: (
        t.both_lose and guards(t, card) and card.card != t.rv.card
    ),
    "Throw your weaker card: {rival} is nearer to being a winner.": lambda t: (
        t.both_lose and len(t.rv.above) < len(t.it.above) and t.rv.height >= 0.5
    ),
}


def riskier(t):
    return t.is_higher or t.it.height > t.rv.height


DUCKING = {
    "Stay under {partner}'s {best}: {next} may still beat it.": lambda t: (
        t.is_winning(PARTNER) and t.only_rival_wins and t.may_beat(NEXT, t.it.card)
    ),
    "A discard cannot win, while trumping could take the trick.": lambda t: (
        t.only_rival_wins and t.rv.trumps and t.it.suit not in (t.led, "S")
    ),
    "It ducks under {winner}'s {best}. {Rival} would take the trick.": lambda t: (
        t.only_rival_wins and t.last
    ),
    "It ducks under {winner}'s {best}. {Rival} might take the trick.": lambda t: (
        t.only_rival_wins and t.after
    ),
    "It is your highest {suit} that loses here, so shed it now.": lambda t: (
        t.both_lose and t.is_higher and all(t.ahead(c) for c in t.it.held if t.beats(c, t.card))
    ),
    "Get rid of it while it loses, and keep {rival} for ducking.": lambda t: (
        t.both_lose and t.is_higher
    ),
    "This spade cannot win now, and might if you kept it.": lambda t: (
        t.both_lose and t.it.spade and not t.rv.spade and t.may_win_later(t.it.card)
    ),
    "Nobody else can lead {rival_suits}, so throw {suits} instead.": lambda t: (
        t.both_lose and t.it.out and not any(t.of(hand, t.rv.suit) for hand in t.hands[1:])
    ),
    "It is likelier to win later than {rival}, so throw it.": lambda t: (
        t.both_lose and riskier(t) and not t.rv.spade and t.may_win_later(t.it.card)
    ),
    "Emptying your {suits} lets you discard when they are led.": lambda t: shortens(t, [0, 1]),
    "{Rival} is safer to keep, with more low cards under it.": lambda t: (
        t.both_lose and len(t.rv.under_it) > len(t.it.under_it)
    ),
    "Throw the higher card, and keep {rival} to duck with.": lambda t: (
        t.both_lose and t.it.rank > t.rv.rank and t.rv.above
    ),
    "It is easier to beat than {rival}, so is likelier to lose.": lambda t: (
        t.after and t.it.height < t.rv.height and t.it.above
    ),
    "Both cards would win, so use up the higher and keep {rival}.": lambda t: (
        t.last and t.both_win and t.is_higher
    ),
    "{Rival} might win too, so risk the higher card now.": lambda t: (
        t.nil(0) and t.both_win and t.is_higher
    ),
    "{Rival} might win too, so use up the higher card.": lambda t: t.both_win and t.is_higher,
    "Your side wins this trick anyway, so use up a likely winner.": lambda t: (
        t.last and t.is_winning(PARTNER) and t.only_it_wins and (t.it.spade or t.it.height >= 0.5)
    ),
    "This spade must win some trick, so use it now.": lambda t: (
        t.it.spade and t.it.sure and t.it.ahead and not (t.rv.top and t.rv.ahead)
    ),
    "Spend this winner now, and keep {rival} to lose the lead.": lambda t: (
        t.leading and t.it.top and t.rv.above and not t.nil(0)
    ),
    "{name} has no {suits}, and may trump it for you.": lambda t, name: (
        (t.is_higher and foe_may_trump(t, name, t.it)) or only_its_suit_is_trumped(t, name)
    ),
    "Lead it while a higher {suit} can beat it, and keep {rival}.": lambda t: (
        t.leading and t.it.above and riskier(t)
    ),
    "A higher {suit} can beat it, but no {rival_suit} beats {rival}.": lambda t: (
        t.leading and t.it.above and t.rv.top
    ),
    "Lose this spade while higher ones are out: later it might win.": lambda t: (
        t.leading and t.it.spade and t.it.above and not t.rv.spade
    ),
}


def keeps_cover(t):
    is_weaker = not t.it.spade and (t.rv.spade or t.it.height < t.rv.height)
    return t.nil(PARTNER) and (t.is_lower if t.same else is_weaker)


def keeps_low(t, seat):
    is_lower = t.is_higher if t.same else t.rv.height < min(0.5, t.it.height + t.it.spade)
    return seat in FOES and t.nil(seat) and is_lower and t.rv.above and not t.lacks(seat, t.rv.suit)


def has_ducked(t, seat):
    return seat not in t.after and seat not in t.possible_winners() and keeps_low(t, seat)


def leads_at(t, name):
    seat = name.seat
    return t.leading and seat in FOES and t.nil(seat) and not t.lacks(seat, t.it.suit)


def led_suit(t):
    return t.led if t.trick else t.it.suit


NILS = {
    "{partner} is safely under, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and PARTNER not in (*t.after, *t.possible_winners())
    ),
    "{partner} is winning, so cover: {rival} would not beat their card.": lambda t: (
        t.nil(PARTNER) and t.is_winning(PARTNER) and t.only_it_wins
    ),
    "It covers {partner}'s {best} cheaply, and keeps {rival} for later.": lambda t: (
        keeps_cover(t) and t.is_winning(PARTNER) and t.both_win
    ),
    "{Rival} cannot cover {partner} now, but may later.": lambda t: keeps_cover(t) and t.both_lose,
    "{partner} has no {suits}, so can throw away a risky card.": lambda t: (
        t.nil(PARTNER) and t.lacks(PARTNER, t.it.suit) and not t.lacks(PARTNER, t.rv.suit)
    ),
    "{partner} cannot follow suit, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and PARTNER in t.after and t.lacks(PARTNER, led_suit(t))
    ),
    "It gives {partner} more room to play under than {rival} does.": lambda t: (
        t.nil(PARTNER)
        and PARTNER in t.after
        and t.it.ahead
        and t.it.height > t.rv.height
        and not t.lacks(PARTNER, t.it.suit)
        and not (t.leading and t.lacks(PARTNER, t.rv.suit))
    ),
    "Emptying your {suits} lets you trump them to cover {partner}.": lambda t: (
        t.nil(PARTNER) and t.spades and shortens(t, [0, 1])
    ),
    "{partner} may get under this one, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and PARTNER in t.after and not t.lacks(PARTNER, led_suit(t))
    ),
    "More {suits} than {rival_suits} are out, so {partner} may have a low one.": lambda t: (
        t.nil(PARTNER) and len(t.it.out) > len(t.rv.out) and not t.lacks(PARTNER, t.it.suit)
    ),
    "Once you trump, {partner} can safely play any of their {led}.": lambda t: (
        t.nil(PARTNER) and t.it.trumps and t.only_it_wins and not t.lacks(PARTNER, t.led)
    ),
    "{winner} is winning, so stay under: {rival} would rescue the nil.": lambda t, winner: (
        winner.seat in FOES and t.nil(winner.seat) and t.only_rival_wins
    ),
    "{name} will probably cover anyway, so keep {rival} for later.": lambda t, name: (
        name.seat in t.after and t.is_winning(name.seat ^ 2) and keeps_low(t, name.seat ^ 2)
    ),
    "{name} has ducked, so try to win, and lead {rival} later.": lambda t, name: (
        has_ducked(t, name.seat) and t.it.ahead
    ),
    "{name} ducked, so keep {rival} to play under them later.": lambda t, name: has_ducked(
        t, name.seat
    ),
    "{name} has no {suits}, so only other suits can catch them.": lambda t, name: (
        name.seat in FOES
        and t.nil(name.seat)
        and t.lacks(name.seat, t.it.suit)
        and not t.lacks(name.seat, t.rv.suit)
    ),
    "Keep {rival}: a lower card may force the nil to win later.": lambda t: any(
        keeps_low(t, seat) for seat in FOES
    ),
    "{name} plays after you, and could duck under {rival} more easily.": lambda t, name: (
        t.nil(name.seat)
        and name.seat in t.after
        and not t.lacks(name.seat, t.led)
        and t.rv.ahead
        and not (t.it.trumps and t.it.ahead)
        and saves(t)
    ),
    "Avoid {rival_suits}: {name} has none, and could throw a risky card.": lambda t, name: (
        leads_at(t, name) and t.lacks(name.seat, t.rv.suit) and t.it.above
    ),
    "Lead low: {name} could duck under {rival} more easily.": lambda t, name: (
        leads_at(t, name) and t.it.height < t.rv.height and t.it.above
    ),
    "Avoid {rival_suits}: {name}'s partner has none, and may trump to cover.": lambda t, name: (
        leads_at(t, name)
        and t.may_trump(name.seat ^ 2, t.rv.suit)
        and not t.lacks(name.seat ^ 2, t.it.suit)
    ),
    "Fewer {suits} than {rival_suits} are out, so {name} may lack low ones.": lambda t, name: (
        leads_at(t, name) and len(t.it.out) < len(t.rv.out)
    ),
    "It may be low enough, and keeps {rival} for a later try.": lambda t: (
        t.leading and t.it.height < 0.5 and any(keeps_low(t, seat) for seat in FOES)
    ),
    "Try to win this first, and then lead {rival} at the nil.": lambda t: (
        t.leading and t.it.top and any(keeps_low(t, seat) for seat in FOES)
    ),
}


def all_close(t):
    return max(t.values.values()) - min(t.values.values()) < t.slight


def cannot_win(t):
    return t.trick and not any(map(t.ahead, t.legal)) and all_close(t)


def are_equals(t):
    """With no rival, it is said of all the legal cards."""
    cards = [t.it, t.rv] if t.rv else [Open(t, card) for card in t.legal]
    return len({(each.suit, len(each.above), each.ahead) for each in cards}) == 1


SAMENESS = {
    "These cards are equals: no card between them is still out.": are_equals,
    "Both sides are set, so no trick can change the score.": lambda t: (
        t.is_set() and t.is_set(1) and all(t.bids.values())
    ),
    "You cannot win this trick, and these low cards are unlikely to win later.": lambda t: (
        cannot_win(t) and all(Open(t, c).height < 0.5 and c[1] != "S" for c in t.legal)
    ),
    "You cannot win again: you have no spade, and nobody can lead your suits.": lambda t: (
        t.trick
        and not t.spades
        and not any(map(t.ahead, t.legal))
        and not any(t.of(hand, card[1]) for hand in t.hands[1:] for card in t.hand)
    ),
    "Neither card can win this trick, or the last one, whoever leads it.": lambda t: (
        t.left == 2 and not any(t.ahead(card) or t.may_win_later(card) for card in t.hand)
    ),
    "Nothing still out can beat any of your cards.": lambda t: (
        t.leading and all(Open(t, card).sure for card in t.hand)
    ),
}


def near(words, chance):
    return abs(words.n - 100 * chance) <= 5 and (words.n in (0, 100)) == (chance in (0, 1))


def more_often(name, applies):
    return lambda t: applies(t) and t.chances(name)[0] > t.chances(name)[1]


def in_percent(name):
    return lambda t, a, b: all(map(near, (a, b), t.chances(name)))


def in_bags(name):
    return lambda t, a, b: all(
        abs(words.n - 13 * share) < 0.051
        for words, share in zip((a, b), t.chances(name), strict=True)
    )


def no_bid_is_better(t, n, name):
    is_best = max(t.values.values()) - t.values[t.move] < t.slight
    return is_best and near(n, t.found[t.move].outlook.chances[name])


FORECASTS = {
    "It makes your contract more often than {rival}.": more_often(
        "made", lambda t: t.bidding or t.in_doubt()
    ),
    "Your contract is made about {a} percent of the time, against {b}.": in_percent("made"),
    "It sets them more often than {rival}.": more_often("they_are_set", lambda t: t.in_doubt(1)),
    "They are set about {a} percent of the time, against {b}.": in_percent("they_are_set"),
    "It saves your side's nil more often than {rival}.": more_often(
        "nil_made", lambda t: t.nil(0) or t.nil(PARTNER)
    ),
    "The nil holds about {a} percent of the time, against {b}.": in_percent("nil_made"),
    "It breaks their nil more often than {rival}.": more_often(
        "their_nil_broken", lambda t: any(map(t.nil, FOES))
    ),
    "Their nil is broken about {a} percent of the time, against {b}.": in_percent(
        "their_nil_broken"
    ),
    "A higher bid scores more, which is worth the risk here.": lambda t: (
        t.bid > t.rival_bid > 0 and t.values[t.move] > t.values[t.rival]
    ),
    "It adds {n} points when made, which is about {a} percent of the time, against {b}.": (
        lambda t, n, a, b: n.n == 10 * (t.bid - t.rival_bid) and in_percent("made")(t, a, b)
    ),
    "It tends to bring your side fewer bags than {rival}.": lambda t: (
        t.chances("bag")[0] < t.chances("bag")[1]
    ),
    "Your side's bags average {a}, against {b}.": in_bags("bag"),
    "It tends to give them more bags than {rival}.": lambda t: (
        t.chances("their_bag")[0] > t.chances("their_bag")[1]
    ),
    "Their bags average {a}, against {b}.": in_bags("their_bag"),
    "This hand should lose every trick more often than not.": lambda t: (
        t.bid == 0 and t.chances("nil_made")[0] > 0.5 and "AS" not in t.hand
    ),
    "Nil would hold about {n} percent of the time.": lambda t, n: near(n, t.chances("nil_made")[0]),
    "Nil is not safe enough with these cards.": lambda t: (
        t.rival_bid == 0 and t.values[t.move] > t.values[t.rival]
    ),
    "Nil would fail about {n} percent of the time.": lambda t, n: (
        near(n, 1 - t.chances("nil_made")[1]) and ("AS" not in t.hand or n.n == 100)
    ),
    "Nil holds about {n} percent of the time, and no other bid does clearly better.": lambda t, n: (
        t.bid == 0 and no_bid_is_better(t, n, "nil_made")
    ),
    "The contract is made about {n} percent of the time, and no bid does clearly better.": (
        lambda t, n: t.bid > 0 and no_bid_is_better(t, n, "made")
    ),
}


def spade_played(t):
    return any(card[1] == "S" for trick in (*t.tricks, t.trick) for _, card in trick)


def last_trick_went_by_the_rule(t):
    trick = t.tricks[-1]
    contenders = [p for p in trick if p[1][1] == "S"] or [
        p for p in trick if p[1][1] == trick[0][1][1]
    ]
    return t.state.board.taken[-1].winning.card == max(contenders, key=lambda p: t.rank(p[1]))[1]


def has_a_bag(t):
    return t.needs() < 0 or any(t.won[seat] and not t.counts(seat) for seat in (0, PARTNER))


def scored_by_the_rule(t):
    bid, is_made = t.bids[0] + t.bids[PARTNER], t.needs() <= 0
    bags = t.won[0] + t.won[PARTNER] - bid + max(0, t.needs())
    nils = sum(100 if t.nil(seat) else -100 for seat in (0, PARTNER) if not t.bids[seat])
    rest = bags + nils - (t.bags + bags) // 10 * 100
    return t.score - rest == (10 if is_made else -10) * bid


TEACHING = {
    "Your bid is the number of tricks that you expect to take.": lambda t: t.bidding and t.legal,
    "Count your aces, your guarded kings, and each spade after the third.": lambda t: t.bidding,
    "Nil is a bid to take no trick. It wins 100, or loses 100.": lambda t: 0 in t.bids.values(),
    "Partners' bids are added, and either may take the tricks.": lambda t: (
        not t.bidding and all(map(t.counts, range(4)))
    ),
    "That means that spades may now be led.": spade_played,
    "The highest spade takes a trick, or else the highest card of the suit led.": (
        last_trick_went_by_the_rule
    ),
    "A bag is a trick that you did not bid. Every tenth costs 100.": has_a_bag,
    "A contract scores 10 a trick if made, and minus 10 if not.": scored_by_the_rule,
    "You may not lead a spade until one has been played.": lambda t: (
        t.leading and t.spades and not t.of(t.legal, "S") and not spade_played(t)
    ),
    "You must play the suit that was led, if you can.": lambda t: (
        set(t.legal) == set(t.of(t.hand, t.led))
    ),
    "You may play anything. A spade is trump, and beats other suits.": lambda t: (
        t.trick and set(t.legal) == set(t.hand)
    ),
    "Your partner bid nil, so play high, to keep them from winning.": lambda t: (
        t.nil(PARTNER) and not t.nil(0)
    ),
    "Bag warning: your side has {n}, and the tenth costs 100.": lambda t, n: n.n == t.bags >= 8,
    "The ace of spades always takes a trick, so your nil would fail.": lambda t: (
        t.rival_bid == 0 and "AS" in t.hand
    ),
    "That would take the trick, and break your nil.": lambda t: t.nil(0) and t.last and t.rv.ahead,
    "That would leave your partner the trick, and break their nil.": lambda t: (
        t.nil(PARTNER) and t.last and t.is_winning(PARTNER) and not t.rv.ahead
    ),
}

GROUPS = BIDS, PLANS, EXCEPTIONS, LEADS, FOLLOWING, DUCKING, NILS, SAMENESS, FORECASTS, TEACHING
CLAIMS = {sentence: with_places(check) for group in GROUPS for sentence, check in group.items()}
