"""What the checks of the reasons for a card share, at Sheephead."""


def saves(t, rival):
    """It names the rival, which is the stronger card."""
    return t.is_rival(rival) and t.beats(t.other, t.card)


def alike(t):
    """Your other cards that go ahead if this one does, and lose if it loses."""
    return [card for card in t.others if t.instead(card).takes == t.takes]


def is_cheapest(t):
    """No card that fares the same gives clearly fewer points, unless it is a stronger one."""
    weaker = [card for card in alike(t) if not t.beats(card, t.card)]
    return t.extra < 0 and all(t.worth([card]) + 1 >= t.points for card in weaker)


def could_win_last(t):
    """With two cards, the rival can be led, or led to, and its betters can all be out of play."""
    if len(t.hand) != 2:
        return True
    if sum(t.beats(c, t.other) for c in t.unseen) > len(t.unseen) - (t.players - 1):
        return False
    if t.is_trump(t.other) or t.takes or not t.trick:
        return True
    leaders = [t.holder, *(s for s in t.after if t.could_beat(s, t.best))]
    return t.instead().lower and any(t.could_hold(s, t.suit(t.other)) for s in leaders)


def could_win_later(t):
    """The rival is not a fail card that is buried under others, or that nobody can lead to."""
    rival = t.instead()
    can_be_led = rival.lower or t.trumps(t.kept) or (t.takes and not t.at_risk())
    return could_win_last(t) and (rival.is_trump() or (len(rival.higher) < 2 and can_be_led))


def gives(t, points):
    spares_a_winner = t.points >= 10 and overtakes(t.instead())
    return points.n == t.points and (t.extra > 0 or spares_a_winner)


def overtakes(t, winner=None):
    """The card goes ahead, and its rival would not."""
    return t.trick and t.takes and not t.instead().takes and (not winner or winner.seat == t.holder)


def holds_back(t, rival):
    return t.is_rival(rival) and overtakes(t.instead())


def starves(t, winner=None):
    loses = not t.instead().takes and (not t.takes or t.is_friend(t.holder))
    return loses and is_cheapest(t) and (not winner or winner.seat == t.holder)


def both_ours(t):
    return t.is_ours and t.instead().is_ours


def both_take(t):
    return t.takes and t.instead().takes


def is_trumped(t):
    return bool(t.trick) and t.is_trump(t.best)


def is_top_fail(t, suit):
    is_top = t.suit(t.card) == suit.suit != "T" and not t.higher and t.takes
    return is_top and not (t.instead().takes and not t.instead().higher and not t.is_trump(t.other))


def empties(t, suit, suits):
    rival = t.instead()
    is_last = suit.suit == suits.suit != "T" and t.of(t.hand, suit.suit) == [t.card] and t.out
    return is_last and (len(rival.held) > 1 or rival.is_trump() or not rival.out)


def is_harder_to_beat(t, rival):
    return (
        t.is_rival(rival) and both_take(t) and t.suit(t.card) == t.suit(t.other) and t.is_stronger()
    )


def keeps_best(t, best):
    return t.trumps(t.kept)[-1:] == [best.card]


def is_sure_alone(t):
    return (
        t.takes and t.is_ours and not t.at_risk() and (t.at_risk(t.other) or not t.instead().takes)
    )


def trump_for_fail(t):
    return not t.trick and t.is_trump() and not t.is_trump(t.other)
