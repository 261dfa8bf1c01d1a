"""Every reason that the coach may give at Spades, and what must be so for it to be true.

You are seat 0, and your partner is seat 2. The default house rules are in force.
"""

PARTNER = 2


def bids(t):
    return {seat: int(move[0]) for seat, phase, move in t.moves if phase == "bid"}


def won(t, seat):
    return sum(t.winner(trick)[0] == seat for trick in t.tricks)


def live_nil(t, seat):
    return bids(t)[seat] == 0 == won(t, seat)


def needs(t, seat=0):
    return sum(bids(t)[s] - won(t, s) for s in (seat, seat + 2) if bids(t)[s])


def spades(t):
    return t.of(t.hand, "S")


def count(t):
    aces = sum(card[0] == "A" for card in t.hand)
    kings = sum(card[0] == "K" and len(t.of(t.hand, card[1])) > 1 for card in t.hand)
    return aces + kings + len(spades(t)[3:])


def holds(t, count_and_suit):
    return len(t.of(t.hand, count_and_suit[1])) == count_and_suit[0]


def mine(t, suit):
    return t.suit(t.card) == suit


def is_lowest(t):
    return t.card == t.held[0]


def is_low(t):
    return len(t.lower) < len(t.higher)


def loses(t):
    return not t.ahead()


def sheds(t, suit=None):
    losers = [card for card in t.held if not t.ahead(card)]
    return suit in (None, t.suit(t.card)) and len(losers) > 1 and t.card == losers[-1]


def beats(t, seat, best):
    return t.is_winning(seat, best) and seat != PARTNER and t.ahead()


def is_top(t, suit):
    return mine(t, suit) and t.ahead() and not t.higher


CLAIMS = {
    "Your aces, guarded kings and spades after the third come to {n}.": (
        lambda t, n: n == count(t) == int(t.card)
    ),
    "You have no ace or guarded king, and 1 is the lowest bid that is not nil.": (
        lambda t: count(t) == 0 and t.card == "1"
    ),
    "You count {n}, but the others have bid {n} already.": (
        lambda t, n, others: n == count(t) > int(t.card) and others == sum(bids(t).values())
    ),
    "You count {n}, but being set costs far more than a bag does.": (
        lambda t, n: n == count(t) > int(t.card)
    ),
    "You count {n}, and with {count} you can soon trump too.": lambda t, n, short: (
        n == count(t) < int(t.card) and holds(t, short) and short[0] < min(3, len(spades(t)))
    ),
    "You count {n}, and your queen of spades should take a trick too.": (
        lambda t, n: n == count(t) < int(t.card) and "QS" in t.hand and len(spades(t)) > 2
    ),
    "Each of your suits has a card of 7 or less to lose with.": (
        lambda t: t.card == "0" and all(t.of(t.hand, c[1])[0][0] in "234567" for c in t.hand)
    ),
    "You hold {count}, and not the ace or king.": (
        lambda t, held: t.card == "0" and holds(t, held) and not {"AS", "KS"} & set(t.hand)
    ),
    "Your playable cards are equals: no card between them is still out.": lambda t: (
        len({(c[1], t.ahead(c), sum(t.beats(o, c) for o in t.out)) for c in t.legal}) == 1
    ),
    "It is your highest {suit} that loses, so it cannot break your nil later.": (
        lambda t, suit: live_nil(t, 0) and sheds(t, suit)
    ),
    "It loses to {name}'s {card}, so your nil is safe in this trick.": (
        lambda t, seat, best: live_nil(t, 0) and t.is_winning(seat, best) and loses(t)
    ),
    "It is your lowest {suit}, so it is the easiest of them to beat.": (
        lambda t, suit: live_nil(t, 0) and mine(t, suit) and is_lowest(t) and t.after
    ),
    "{name} bid nil and is winning, so cover them.": (
        lambda t, seat: seat == PARTNER and live_nil(t, seat) and t.is_winning(seat) and t.ahead()
    ),
    "{name}'s nil is safe here, so keep your high cards to cover with.": lambda t, seat: (
        seat == PARTNER and live_nil(t, seat) and seat not in t.possible_winners() and is_lowest(t)
    ),
    "{name} bid nil and has no {suit}, so can throw away a risky card.": lambda t, seat, suit: (
        seat == PARTNER and live_nil(t, seat) and mine(t, suit) and t.shown_void(seat, suit)
    ),
    "{name} bid nil, and a high card gives them room to play under it.": lambda t, seat: (
        seat == PARTNER and live_nil(t, seat) and seat in t.after and len(t.lower) > len(t.higher)
    ),
    "{name} bid nil and is winning, so stay under.": (
        lambda t, seat: seat != PARTNER and live_nil(t, seat) and t.is_winning(seat) and loses(t)
    ),
    "{name} bid nil, and a low lead may force them to win.": lambda t, seat: (
        seat != PARTNER and live_nil(t, seat) and is_low(t) and not t.shown_void(seat, t.card[1])
    ),
    "Your side needs no more tricks, so lead low, to avoid a bag.": (
        lambda t: needs(t) <= 0 and not t.trick and is_low(t)
    ),
    "Your side needs no more tricks, so shed your highest {suit} that loses.": (
        lambda t, suit: needs(t) <= 0 and sheds(t, suit)
    ),
    "Your side needs no more tricks, and winning this one would be a bag.": (
        lambda t: needs(t) <= 0 and loses(t)
    ),
    "This bag is your side's whatever you play, so shed a high card on it.": lambda t: (
        needs(t) <= 0
        and not t.after
        and (t.is_winning(PARTNER) or all(map(t.ahead, t.legal)))
        and t.card == t.held[-1]
    ),
    "It loses this trick, and will not win you a bag later.": sheds,
    "Your partner is winning, so save your better cards.": (
        lambda t: t.is_winning(PARTNER) and loses(t) and is_lowest(t)
    ),
    "You cannot beat {name}'s {card}, so play low.": lambda t, seat, best: (
        t.is_winning(seat, best) and not any(map(t.ahead, t.legal)) and is_lowest(t)
    ),
    "Your partner plays last, so play low and save your better cards.": (
        lambda t: t.after[-1:] == [PARTNER] and is_lowest(t)
    ),
    "You play last, and it is your cheapest card that wins.": (
        lambda t: not t.after and t.card == next(filter(t.ahead, t.held))
    ),
    "You cannot follow suit, so you can trump {name}'s {card}.": (
        lambda t, seat, best: beats(t, seat, best) and not t.of(t.hand, t.led)
    ),
    "It beats {name}'s {card}, and your side needs {n} more.": (
        lambda t, seat, best, n: beats(t, seat, best) and n == needs(t) <= len(t.hand)
    ),
    "It beats {name}'s {card}, and they are set if they lose {n} more.": lambda t, seat, best, n: (
        beats(t, seat, best) and n > 0 and len(t.hand) - n == needs(t, 1) - 1 >= 0
    ),
    "No card still out can beat it.": (
        lambda t: is_top(t, t.card[1]) and t.possible_winners() == {0}
    ),
    "No higher {suit} is still out, so only a spade can beat it.": is_top,
    "You are long in spades, and leading one draws out the others'.": (
        lambda t: mine(t, "S") and not t.trick and 3 * len(t.held) > len(t.out) > 0
    ),
    "{name} has no {suit}, and may be able to trump it.": lambda t, seat, suit: (
        seat == PARTNER and mine(t, suit) and t.shown_void(seat, suit) and t.of(t.unseen, "S")
    ),
    "It is your last {suit}, so you can trump the next one.": (
        lambda t, suit: mine(t, suit) and len(t.held) == 1 and t.of(t.kept, "S") and t.out
    ),
    "It leaves you one {suit}, so you can soon trump them.": (
        lambda t, suit: mine(t, suit) and len(t.held) == 2 and t.of(t.kept, "S")
    ),
    "It can drive out the {card}, and then your other {suit} is highest.": lambda t, top, suit: (
        mine(t, suit)
        and t.higher == [top]
        and all(t.beats(t.of(t.kept, suit)[-1], card) for card in t.lower)
    ),
    "It is a low lead, which risks none of your winners.": (
        lambda t: not t.trick and is_lowest(t) and is_low(t)
    ),
}
