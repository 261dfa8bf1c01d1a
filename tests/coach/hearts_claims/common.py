"""Facts of an open position that several files of checks use."""


def is_rival(t, words):
    return t.rival == (words.card,)


def mine(t, *suits):
    return all(words.suit == t.card[1] for words in suits)


def same_suit(t):
    return t.card[1] == t.other.card[1]


def higher(t):
    """Than its rival, in one suit, and with a card of another player's between them."""
    return same_suit(t) and len(t.lower) > len(t.other.lower)


def riskier(t):
    return t.share > t.other.share


def spends(t):
    return higher(t) and t.may_win and not t.cost


def nobody_shown_void(t):
    return not any(t.shown_void(seat, t.card[1]) for seat in t.after)


def known_to_throw(t):
    return [s for s in t.after if t.shown_void(s, t.card[1]) and t.may_throw(t.unseen, [s])]


def is_top(t):
    return t.card == t.held[-1]


def is_lowest(t):
    """Or the equal of your lowest."""
    lowest = t.with_card(t.held[0])
    return (lowest.lower, lowest.ducks) == (t.lower, t.ducks)


def is_highest(t):
    """Or the equal of your highest."""
    return t.with_card(t.held[-1]).lower == t.lower


def only_ducks(t):
    return t.ducks and t.other.may_win


def moon_is_open(t):
    return not any(t.taken[1:]) and t.taken[0] < 26


def threatens(t, seat=None):
    return t.collector in (1, 2, 3) and seat in (None, t.collector) and sum(t.taken) < 26


def is_passing(t):
    return t.terms.direction != "none" and not t.passed


def queen_untaken(t):
    return all(card != "QS" for trick in t.tricks for _, card in trick)


def passes_queen(t, is_right):
    return "QS" in t.shed and is_right(len(t.guards(t.hand)))


def is_low_spade(t):
    return t.guards(t.move) and "QS" in t.unseen


def may_win_last(t):
    """Whether the card, if kept, could be led to by someone who may win this trick."""
    if len(t.hand) > 2 or not t.trick or any(map(t.ahead, t.legal)):
        return True
    seat, best = t.winner(t.trick)
    over = [card for card in t.unseen if t.beats(card, best)]
    leaders = [seat, *(s for s in t.after if any(t.may_hold(s, card) for card in over))]
    return any(t.may_hold(s, card) for s in leaders for card in t.lower)
