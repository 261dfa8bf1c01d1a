"""The reasons for a card at Sheephead, and what must be so for each to be true."""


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


def risks_more(t, rival):
    return t.is_rival(rival) and t.at_risk(t.other) and is_cheapest(t)


def wastes_best_trump(t):
    best, *rest = [len(t.instead(card).higher) for card in reversed(t.trumps())] or [0]
    return t.trumps()[-1:] == [t.card] and best not in rest and t.points < 10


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


def guards(t, rival, rich):
    """The rival is the only other card of a rich card's suit."""
    return t.is_rival(rival) and t.of(t.kept, rich[1]) == [t.other, rich] and t.points < 10


def is_harder_to_beat(t, rival):
    return (
        t.is_rival(rival) and both_take(t) and t.suit(t.card) == t.suit(t.other) and t.is_stronger()
    )


def keeps_best(t, best):
    return t.trumps(t.kept)[-1:] == [best.card]


def is_anybodys(t):
    """For all you can tell, either side may take the trick."""
    takers = [t.holder, *(s for s in t.after if t.could_beat(s, t.best))]
    return not all(map(t.is_foe, takers)) and not all(map(t.is_friend, takers))


def is_equal(t, card):
    return t.suit(t.card) == t.suit(card) and t.higher == t.instead(card).higher


def is_as_strong(t, rival):
    return t.is_rival(rival) and is_equal(t, t.other)


def foe_can_trump(t):
    """A known opponent, still to play, has shown that they lack the fail suit which is winning."""
    able = (s for s in t.after if t.is_foe(s) and t.could_hold(s, "T"))
    return not is_trumped(t) and any(t.shown_void(s, t.led) for s in able)


KEEPING = {
    "The same reason fits your {rival}.": lambda t, rival: (
        t.is_rival(rival) and abs(t.values[t.spoken_move] - t.values[rival.card,]) < t.slight
    ),
    "It keeps your trump, which may win a later trick.": lambda t: (
        t.is_trump(t.other) and not t.is_trump() and (t.trick or not t.picked) and could_win_last(t)
    ),
    "Keep your {rival}, as {rival_suits} are likelier to be led.": lambda t, rival, rival_suits: (
        t.is_rival(rival)
        and rival_suits.suit == t.suit(t.other) != "T"
        and len(t.out) < len(t.instead().out)
        and not t.instead().higher
        and could_win_last(t)
    ),
    "A lone 10 is hard to save; without it, you can trump {suits}.": lambda t, suits: (
        empties(t, suits, suits) and t.card[0] == "T" and t.higher and t.trumps(t.kept)
    ),
    "Keep your {rival}, so the ace cannot catch your 10.": lambda t, rival: (
        guards(t, rival, "T" + t.other[1]) and "A" + t.other[1] in t.unseen
    ),
    "Keep your {rival}, to play instead of your {top} if somebody trumps.": lambda t, rival, top: (
        guards(t, rival, top.card) and not t.instead(top.card).higher and t.trumps(t.unseen)
    ),
    "It saves your {rival}, a sure winner, for later.": lambda t, rival: (
        t.is_rival(rival) and t.is_trump(t.other) and not t.instead().higher
    ),
    "It keeps your {rival}, which only a trump can beat.": lambda t, rival: (
        t.is_rival(rival)
        and not t.is_trump(t.other)
        and not t.instead().higher
        and could_win_later(t)
    ),
    "It is your last {suit}, so you can trump {suits} later.": lambda t, suit, suits: (
        empties(t, suit, suits) and set(t.trumps(t.kept)) - {t.other}
    ),
    "It saves your {rival}, to give to a friend's trick.": lambda t, rival: (
        t.is_rival(rival) and t.extra < 0 and t.worth(t.rival) >= 10 and len(t.side()) > 1
    ),
    "It wins as often as your {rival}, and with more points.": lambda t, rival: (
        is_as_strong(t, rival)
        and t.extra > 0
        and all(t.worth([c]) <= t.points + 3 for c in alike(t) if is_equal(t, c))
    ),
    "It is as strong as your {rival}, which would show your side.": lambda t, rival: (
        is_as_strong(t, rival) and t.picked and t.picker != 0 and t.other[0] == "J" and not t.extra
    ),
    "It wins as often as your {rival}, and risks fewer points.": lambda t, rival: (
        is_as_strong(t, rival) and t.extra < 0 and t.at_risk()
    ),
    "Your stronger {rival} cannot win here, but may win later.": lambda t, rival: (
        saves(t, rival) and not (t.takes or t.instead().takes) and could_win_later(t)
    ),
}

CALLED_SUIT = {
    "The picker and the partner must follow suit, so any trump beats them.": lambda t: (
        t.on_the_call and t.is_trump() and overtakes(t) and t.is_ours
    ),
    "Any trump beats the called card, so bring home this one's {points}.": lambda t, points: (
        t.on_the_call and t.is_trump() and both_ours(t) and gives(t, points)
    ),
    "Any trump beats the called card, so save your {rival}.": lambda t, rival: (
        t.on_the_call and t.is_trump() and both_ours(t) and saves(t, rival)
    ),
    "A friend has trumped the called suit, so add your {points}.": lambda t, points: (
        t.on_the_call and is_trumped(t) and t.holder in t.side() and gives(t, points)
    ),
    "An opponent has trumped the called suit, so give it fewer points.": lambda t: (
        t.on_the_call and is_trumped(t) and t.picked and t.holder in t.foes and starves(t)
    ),
    "Your partner wins this unless it is trumped, so add {points}.": lambda t, points: (
        t.on_the_call and t.picker == 0 and not is_trumped(t) and gives(t, points)
    ),
    "An opponent may yet trump the called suit, so risk fewer points.": lambda t: (
        t.on_the_call
        and t.picked
        and starves(t)
        and any(t.could_hold(s, "T") and not t.is_friend(s) for s in t.after)
    ),
    "Unless a friend trumps, the called card wins, so give fewer points.": lambda t: (
        t.on_the_call and not t.picked and not is_trumped(t) and starves(t)
    ),
    "A friend may yet trump the called suit, and take your {points}.": lambda t, points: (
        t.on_the_call and not t.picked and t.friend_could_trump() and gives(t, points)
    ),
    "The picker and the partner must follow {suits}, so a friend may trump.": lambda t, suits: (
        t.on_the_call
        and suits.suit == t.awaited != t.suit(t.other)
        and not t.picked
        and t.friend_could_trump()
    ),
    "It brings out your partner's card, which wins unless it is trumped.": lambda t: (
        t.on_the_call and t.picker == 0 and t.suit(t.other) != t.awaited
    ),
    "Hold back the called suit, since an opponent may still trump it.": lambda t: (
        t.picked and t.suit(t.other) == t.awaited != t.suit(t.card) and t.foe_could_trump()
    ),
}


def friend_holds(t, winner):
    return winner.seat == t.holder and t.is_friend(t.holder)


def unknown_holds(t, winner):
    return winner.seat == t.holder and t.is_unknown(t.holder)


def is_sure_alone(t):
    return (
        t.takes and t.is_ours and not t.at_risk() and (t.at_risk(t.other) or not t.instead().takes)
    )


FOLLOWING = {
    "Either side may win this, so risk {points}, but no more.": lambda t, points: (
        0 < points.n == t.points < 10 <= t.worth(t.rival) and not t.takes and is_anybodys(t)
    ),
    "The trick holds {pot}, so try to take it from {winner}.": lambda t, pot, winner: (
        overtakes(t, winner) and pot.n == t.pot >= 10 and not t.is_friend(t.holder)
    ),
    "{winner} is against you, so try to take this trick.": lambda t, winner: (
        overtakes(t, winner) and t.is_foe(t.holder)
    ),
    "Beating {winner} wins this, or forces out a higher card.": overtakes,
    "Trumping wins this trick, or makes somebody spend a higher trump.": lambda t: (
        overtakes(t) and t.is_trump() and not is_trumped(t)
    ),
    "Trumping with it may bring its own {points} safely home.": lambda t, points: (
        overtakes(t) and t.is_trump() and t.led != "T" and points.n == t.points >= 10
    ),
    "It is enough to beat {winner}'s card, and saves your {rival}.": lambda t, winner, rival: (
        t.takes and winner.seat == t.holder and saves(t, rival)
    ),
    "{name}, after you, could beat your {rival} more easily.": lambda t, name, rival: (
        is_harder_to_beat(t, rival)
        and name.seat in t.after
        and t.could_hold(name.seat, t.suit(t.card))
        and not t.is_friend(name.seat)
    ),
    "{winner} has this safe for your side, so waste no higher card.": lambda t, winner: (
        friend_holds(t, winner) and t.is_ours and overtakes(t.instead())
    ),
    "{winner} is winning for your side, so waste no higher card.": lambda t, winner: (
        friend_holds(t, winner) and overtakes(t.instead()) and not foe_can_trump(t)
    ),
    "{winner} may be on your side, so waste no higher card.": lambda t, winner: (
        unknown_holds(t, winner) and not t.picked and overtakes(t.instead())
    ),
    "{winner} led trump, as a partner would, so waste no higher card.": lambda t, winner: (
        unknown_holds(t, winner)
        and t.picker == 0
        and t.led_trump(t.holder)
        and overtakes(t.instead())
    ),
    "{winner} has this safe for your side, so add your {points}.": lambda t, winner, points: (
        friend_holds(t, winner) and both_ours(t) and gives(t, points)
    ),
    "Your side has this trick either way, so save your {rival}.": lambda t, rival: (
        both_ours(t) and saves(t, rival)
    ),
    "Your side has this trick either way, and overtaking lets you lead next.": lambda t: (
        both_ours(t) and overtakes(t) and t.possible_winners() == {0}
    ),
    "It makes sure of this trick, whose points win your side the hand.": lambda t: (
        is_sure_alone(t) and t.points_of(t.side()) + t.pot + t.points >= 60 + t.picked
    ),
    "You play last, so it takes the trick, with {total}.": lambda t, total: (
        overtakes(t) and not t.after and total.n == t.pot + t.points
    ),
    "The other side cannot beat it, so the trick is safe.": is_sure_alone,
    "The other side cannot beat it, but might beat your {rival}.": lambda t, rival: (
        t.is_rival(rival) and is_sure_alone(t)
    ),
    "Nobody else has a higher {suit}, so only a trump can beat it.": is_top_fail,
    "{name} may beat {winner}'s card, and yours is harder to beat.": lambda t, name, winner: (
        overtakes(t, winner)
        and t.could_beat(name.seat, t.best)
        and any(t.beats(c, t.best) and not t.beats(c, t.card) for c in t.unseen)
    ),
    "Use your only trump now, before a trump lead draws it out.": lambda t: (
        t.trumps() == [t.card] and t.higher
    ),
    "It wins as surely as your {rival}, and brings home {points}.": lambda t, rival, points: (
        t.is_rival(rival) and both_take(t) and both_ours(t) and gives(t, points)
    ),
    "It wins as surely as your {rival}, which can wait.": lambda t, rival: (
        t.takes and t.is_ours and saves(t, rival)
    ),
    "Your {rival} could lose its points to {top}.": lambda t, rival, top: (
        risks_more(t, rival) and t.instead().higher == [top.card]
    ),
    "Your {rival} risks more points, with {n} higher {rival_suits} out.": (
        lambda t, rival, n, rival_suits: (
            risks_more(t, rival)
            and n.n == len(t.instead().higher) > 1
            and rival_suits.suit == t.suit(t.other)
        )
    ),
    "With few {rival_suits} out, a trump could capture your {rival}.": (
        lambda t, rival, rival_suits: (
            risks_more(t, rival)
            and rival_suits.suit == t.suit(t.other) != "T"
            and len(t.instead().out) < len(t.after)
        )
    ),
    "Your {rival} risks more points, since {name} may trump it.": lambda t, rival, name: (
        risks_more(t, rival)
        and not t.is_trump(t.other)
        and name.seat in t.after
        and t.could_hold(name.seat, "T")
        and not t.is_friend(name.seat)
    ),
    "{winner}, on your side, may hold this trick, so add {points}.": lambda t, winner, points: (
        friend_holds(t, winner) and gives(t, points) and not foe_can_trump(t)
    ),
    "{winner} led trump, as a partner would, so add your {points}.": lambda t, winner, points: (
        unknown_holds(t, winner) and t.picker == 0 and t.led_trump(t.holder) and gives(t, points)
    ),
    "{winner} is not the picker, so may be a friend: add your {points}.": (
        lambda t, winner, points: unknown_holds(t, winner) and not t.picked and gives(t, points)
    ),
    "{winner} is winning, and may be your partner, so risk your {points}.": (
        lambda t, winner, points: unknown_holds(t, winner) and t.picker == 0 and gives(t, points)
    ),
    "{name}, on your side, may yet win this, so add {points}.": lambda t, name, points: (
        t.is_friend(name.seat) and t.could_beat(name.seat, t.best) and gives(t, points)
    ),
    "With {n} higher trump out, your friend {name} may win your {points}.": (
        lambda t, n, name, points: (
            gives(t, points)
            and t.is_trump(t.best)
            and n.n == len(t.instead(t.best).higher)
            and t.is_friend(name.seat)
            and t.could_beat(name.seat, t.best)
        )
    ),
    "With {n} higher trump out, a friend after you may win your {points}.": lambda t, n, points: (
        gives(t, points)
        and t.is_trump(t.best)
        and n.n == len(t.instead(t.best).higher)
        and any(t.is_unknown(s) and t.could_beat(s, t.best) for s in t.after)
    ),
    "A friend may be still to play, and may win your {points}.": lambda t, points: (
        gives(t, points) and any(t.is_unknown(s) and t.could_beat(s, t.best) for s in t.after)
    ),
    "{name} plays after you, and may beat your {rival}, wasting it.": lambda t, name, rival: (
        holds_back(t, rival) and t.could_beat(name.seat, t.other) and not t.is_friend(name.seat)
    ),
    "{name} may yet win this for your side, so save your {rival}.": lambda t, name, rival: (
        holds_back(t, rival) and t.could_beat(name.seat, t.best) and t.is_friend(name.seat)
    ),
    "With {pot} in this trick, save your {rival} for a richer one.": lambda t, pot, rival: (
        holds_back(t, rival) and pot.n == t.pot < 10
    ),
    "The other side is winning, and your {rival} would give more points.": lambda t, rival: (
        t.is_rival(rival) and starves(t) and t.is_foe(t.holder)
    ),
    "{winner} is winning for the other side, so give no points.": lambda t, winner: (
        starves(t, winner) and t.is_foe(t.holder) and not t.points
    ),
    "{winner} led trump, as the picker's partner would, so give fewer points.": lambda t, winner: (
        starves(t) and unknown_holds(t, winner) and t.led_trump(t.holder) and not t.picked
    ),
    "{name}, against you, may win with a higher {suit}, so risk fewer points.": (
        lambda t, name, suit: (
            starves(t)
            and t.is_foe(name.seat)
            and name.seat in t.after
            and suit.suit == t.suit(t.best)
            and t.instead(t.best).higher
            and t.could_hold(name.seat, suit.suit)
        )
    ),
    "{name} is against you, and may trump this, so risk fewer points.": lambda t, name: (
        starves(t)
        and t.is_foe(name.seat)
        and name.seat in t.after
        and not is_trumped(t)
        and t.could_hold(name.seat, "T")
    ),
    "{winner} is winning, and may be against you, so risk fewer points.": lambda t, winner: (
        starves(t) and unknown_holds(t, winner)
    ),
    "{winner}'s card may yet be beaten, so risk fewer points.": lambda t, winner: (
        starves(t, winner) and t.at_risk(t.best)
    ),
}


def trump_for_fail(t):
    return not t.trick and t.is_trump() and not t.is_trump(t.other)


def fail_for_trump(t):
    return trump_for_fail(t.instead())


def two_suits(t, suits, rival_suits):
    named = suits.suit, rival_suits.suit
    return named == (t.suit(t.card), t.suit(t.other)) and "T" not in named


def lacks(t, seat, suit):
    """It has none, and you can tell."""
    return not t.of(t.hands[seat], suit) and not t.could_hold(seat, suit)


def is_top_trump(t):
    return t.is_trump() and t.possible_winners() == {0} and not t.higher and is_sure_alone(t)


def sure_trump(t):
    return sum(not t.instead(card).higher for card in t.trumps())


LEADS = {
    "Your {rival} could let them win with a lower {suit}.": lambda t, rival, suit: (
        is_harder_to_beat(t, rival) and suit.suit == t.suit(t.card) and t.at_risk(t.other)
    ),
    "A friend may win this trick, and your {points} with it.": lambda t, points: (
        gives(t, points) and any(t.is_unknown(s) and t.could_beat(s, t.card) for s in t.after)
    ),
    "It would be drawn anyway; now a friend may win its {points}.": lambda t, points: (
        trump_for_fail(t)
        and t.trumps() == [t.card]
        and points.n == t.points >= 10
        and t.higher
        and t.friend_could_trump()
    ),
    "It may force out a top trump, letting your {best} win later.": lambda t, best: (
        trump_for_fail(t)
        and keeps_best(t, best)
        and t.higher
        and 0 < len(t.instead(best.card).higher) <= 3
    ),
    "It is your only fail, and a trump lead could draw your friends' trump.": lambda t: (
        fail_for_trump(t)
        and len(t.trumps()) == len(t.kept)
        and not t.picked
        and t.friend_could_trump()
    ),
    "You hold {n} trump, with {out} still out, so keep yours for trumping.": lambda t, n, out: (
        fail_for_trump(t) and len(t.trumps()) == n.n < out.n == len(t.trumps(t.unseen))
    ),
    "You hold more {suits}, so the picker may lack them, and spend a trump.": lambda t, suits: (
        suits.suit == t.suit(t.card) != "T"
        and len(t.held) > max(2, len(t.instead().held))
        and len(t.out) < len(t.instead().out)
        and not t.picked
        and t.could_hold(t.picker, "T")
    ),
    "With fewer {suits} out, a friend may trump and win its {points}.": lambda t, suits, points: (
        suits.suit == t.suit(t.card) != "T"
        and len(t.out) < len(t.instead().out)
        and points.n == t.points >= 10
        and t.friend_could_trump()
    ),
    "Any trump you lead could lose to {top}, so save them.": lambda t, top: (
        fail_for_trump(t) and top.card in t.instead(t.trumps()[-1]).higher
    ),
    "No trump still out can beat it, so you win while drawing theirs.": lambda t: (
        is_top_trump(t) and t.foe_could_trump()
    ),
    "No trump still out can beat it, so friends can add points safely.": lambda t: (
        is_top_trump(t) and not all(map(t.is_foe, t.after))
    ),
    "A lower trump draws theirs too, and saves your {rival}.": lambda t, rival: (
        t.is_trump() and saves(t, rival) and t.foe_could_trump()
    ),
    "Leading lower keeps your stronger {rival} for a later trick.": lambda t, rival: (
        saves(t, rival) and could_win_later(t)
    ),
    "{name}, on your side, may win this trick with your {points}.": lambda t, name, points: (
        t.is_friend(name.seat) and t.could_beat(name.seat, t.card) and gives(t, points)
    ),
    "The picker likely has high trump, so trump leads favor your side.": lambda t: (
        trump_for_fail(t) and t.picked and t.picker != 0 and t.could_hold(t.picker, "T")
    ),
    "With fewer trump against you, your top fail card is safer.": lambda t: (
        trump_for_fail(t)
        and t.picked
        and t.foe_could_trump()
        and any(not (t.is_trump(c) or t.instead(c).higher) for c in t.kept)
    ),
    "Drawing their trump protects any fail ace that a friend holds.": lambda t: (
        trump_for_fail(t)
        and t.picked
        and t.foe_could_trump()
        and {"AC", "AH", "AS"} & set(t.unseen)
        and not all(map(t.is_foe, t.after))
    ),
    "With {n} trump, you can afford to draw the picker's.": lambda t, n: (
        trump_for_fail(t)
        and not t.picked
        and n.n == len(t.held) > 2
        and t.could_hold(t.picker, "T")
    ),
    "Drawing trump first may let your {rival} win later.": lambda t, rival: (
        trump_for_fail(t) and t.is_rival(rival) and not t.instead().higher and t.foe_could_trump()
    ),
    "A top {suit} often wins the first time that {suits} are led.": lambda t, suit, suits: (
        is_top_fail(t, suit)
        and suit.suit == suits.suit
        and all(t.suit(k[0][1]) != suit.suit for k in t.tricks)
    ),
    "{name} is on your side and has no {suits}, so may trump.": lambda t, name, suits: (
        t.is_friend(name.seat)
        and suits.suit == t.suit(t.card)
        and lacks(t, name.seat, suits.suit)
        and t.could_hold(name.seat, "T")
    ),
    "{name} has no {rival_suits}, and may trump your {rival}.": (
        lambda t, name, rival_suits, rival: (
            t.is_rival(rival)
            and rival_suits.suit == t.suit(t.other)
            and lacks(t, name.seat, rival_suits.suit)
            and t.could_hold(name.seat, "T")
            and t.is_foe(name.seat)
        )
    ),
    "{name} plays after the picker, has no {suits}, and may trump for your side.": (
        lambda t, name, suits: (
            not (t.picked or t.is_foe(name.seat))
            and name.seat > t.picker
            and t.extra > 0
            and suits.suit == t.suit(t.card)
            and lacks(t, name.seat, suits.suit)
            and t.could_hold(name.seat, "T")
        )
    ),
    "The picker has no {suits}, so must spend a trump to win it.": lambda t, suits: (
        not t.picked and suits.suit == t.suit(t.card) != "T" and lacks(t, t.picker, suits.suit)
    ),
    "Lead fail, since a trump lead could draw your friends' trump too.": lambda t: (
        fail_for_trump(t) and not t.picked and t.friend_could_trump()
    ),
    "The other side has no trump left to draw, so keep yours.": lambda t: (
        fail_for_trump(t) and not any(t.trumps(t.hands[s]) for s in t.foes)
    ),
    "You have only one trump, so keep it to trump a fail trick.": lambda t: t.trumps() == [t.other],
    "With two tricks left, keep your trump to fight for the last.": lambda t: (
        fail_for_trump(t) and len(t.hand) == 2 and could_win_last(t)
    ),
    "At most {count} trump are still out, so keep yours for trumping.": lambda t, count: (
        fail_for_trump(t) and count.n == len(t.trumps(t.unseen)) < 3
    ),
    "You have just one sure trump, so keep it to regain the lead.": lambda t: (
        fail_for_trump(t) and sure_trump(t) == 1
    ),
    "Kept back, your top trump can capture points when others lead fail.": lambda t: (
        fail_for_trump(t) and sure_trump(t) > 1
    ),
    "All your fail suits have been led before, so the picker may trump.": lambda t: (
        trump_for_fail(t)
        and t.could_hold(t.picker, "T")
        and {t.suit(c) for c in t.legal} <= {"T", *(t.suit(k[0][1]) for k in t.tricks)}
    ),
    "With your only trump gone, you can add points to friends' trump tricks.": lambda t: (
        trump_for_fail(t)
        and t.trumps() == [t.card]
        and any(c[0] in "AT" for c in t.kept)
        and t.friend_could_trump()
    ),
    "Fewer {suits} than {rival_suits} are out, so a friend may trump.": lambda t, **suits: (
        two_suits(t, **suits) and len(t.out) < len(t.instead().out) and t.friend_could_trump()
    ),
    "More {suits} than {rival_suits} are out, so it is less often trumped.": (
        lambda t, **suits: two_suits(t, **suits) and len(t.out) > len(t.instead().out)
    ),
}


def needs_one(t):
    return t.leaster and not t.has_a_trick


def sheds(t):
    return t.leaster and t.has_a_trick and t.is_stronger()


LEASTER = {
    "Both lose here, and your {rival} can stay under more cards later.": lambda t, rival: (
        t.leaster
        and t.is_rival(rival)
        and not t.takes
        and t.beats(t.card, t.other)
        and t.is_stronger()
    ),
    "Nobody must follow your {rival}, so they could all discard points.": lambda t, rival: (
        t.leaster and t.is_rival(rival) and not t.trick and t.out and not t.instead().out
    ),
    "With {n} higher trump out, somebody will likely have to take it.": lambda t, n: (
        sheds(t) and not t.trick and t.is_trump() and n.n == len(t.higher) > 6
    ),
    "It draws out higher trump, so your {best} may win later.": lambda t, best: (
        needs_one(t) and trump_for_fail(t) and keeps_best(t, best) and t.instead(best.card).higher
    ),
    "It may win your trick now, and keeps your {rival} in reserve.": lambda t, rival: (
        needs_one(t) and t.takes and saves(t, rival) and could_win_last(t)
    ),
    "Win your one trick with the stronger card, so it cannot win another.": lambda t: (
        needs_one(t) and both_take(t) and both_ours(t) and t.is_stronger()
    ),
    "Your {best} may win your one trick, so shed this spare trump.": lambda t, best: (
        needs_one(t)
        and t.is_trump()
        and t.is_stronger()
        and not t.takes
        and keeps_best(t, best)
        and len(t.instead(best.card).higher) <= len(t.higher)
    ),
    "With few {suits} out, somebody may trump it and take its {points}.": lambda t, suits, points: (
        t.leaster
        and suits.suit == t.suit(t.card) != "T"
        and len(t.out) < len(t.after)
        and gives(t, points)
        and t.foe_could_trump()
    ),
    "{winner} is taking plenty of points, so save your {rival} for somebody else.": (
        lambda t, winner, rival: (
            t.leaster
            and t.is_rival(rival)
            and winner.seat == t.holder
            and t.taken[t.holder] + t.pot > 30
            and not t.takes
            and t.extra < 0
        )
    ),
    "Shed this while a higher trump may take it; later it could win more.": lambda t: (
        sheds(t) and t.takes and t.is_trump() and t.at_risk()
    ),
    "This trick has {pot} so far, and a later win may cost more.": lambda t, pot: (
        sheds(t) and t.takes and pot.n == t.pot < 10 and (len(t.higher) <= 3 or t.at_risk())
    ),
    "It is likelier than your {rival} to win the trick you need.": lambda t, rival: (
        needs_one(t) and t.is_rival(rival) and t.takes and t.is_stronger()
    ),
    "It goes ahead in a cheap trick, bringing it to {total}.": lambda t, total: (
        needs_one(t) and overtakes(t) and total.n == t.pot + t.points <= 15
    ),
    "Without a trick you cannot win, and this may be your best chance.": lambda t: (
        needs_one(t) and overtakes(t)
    ),
    "This trick is still cheap, and your {rival} is easier to beat.": lambda t, rival: (
        needs_one(t) and t.is_rival(rival) and t.is_stronger() and t.pot + t.points <= 15
    ),
    "It keeps your stronger {rival}, to win your one trick later.": lambda t, rival: (
        needs_one(t)
        and saves(t, rival)
        and could_win_last(t)
        and all(t.instead(card).higher for card in t.trumps() if card != t.other)
    ),
    "It stays under {winner}'s card, while your {rival} could win.": (
        lambda t, winner, rival: t.leaster and holds_back(t, rival) and winner.seat == t.holder
    ),
    "Your {rival} could win {n} points here, so wait for fewer.": lambda t, rival, n: (
        needs_one(t) and holds_back(t, rival) and n.n == t.pot + t.worth(t.rival)
    ),
    "This trick could still be loaded with points, so stay under.": lambda t: (
        t.leaster and overtakes(t.instead()) and t.after and t.worth(t.unseen) >= 10
    ),
    "Your card cannot win, so somebody else gets its {points}.": lambda t, points: (
        t.leaster
        and not t.takes
        and gives(t, points)
        and not (needs_one(t) and wastes_best_trump(t))
    ),
    "Your {rival} would also beat {winner}'s card, and add more points.": lambda t, rival, winner: (
        t.is_rival(rival) and winner.seat == t.holder and t.leaster and both_take(t) and t.extra < 0
    ),
    "Somebody after you is likelier to beat it than your {rival}.": lambda t, rival: (
        t.leaster and saves(t, rival) and t.at_risk() and t.instead().is_stronger()
    ),
    "It loses here, but could win a rich trick later, so play it now.": lambda t: (
        sheds(t) and not t.takes and could_win_last(t.instead())
    ),
    "Your {rival} also beats {winner}'s card, so use up the stronger.": (
        lambda t, rival, winner: (
            sheds(t) and winner.seat == t.holder and t.is_rival(rival) and both_take(t)
        )
    ),
    "It may have to win a trick anyway, and later ones may be richer.": lambda t: (
        sheds(t) and t.takes and len(t.higher) <= 3
    ),
    "It is your last {suit}, so you can discard when {suits} are led.": lambda t, suit, suits: (
        t.leaster and empties(t, suit, suits)
    ),
    "More cards beat it than your {rival}, so it loses more often.": lambda t, rival: (
        t.leaster
        and t.is_rival(rival)
        and t.points < 10
        and (sum(t.beats(c, t.card) for c in t.unseen) > sum(t.beats(c, t.other) for c in t.unseen))
    ),
    "If it wins, it brings you fewer points than your {rival} would.": lambda t, rival: (
        t.leaster and t.is_rival(rival) and t.extra < 0
    ),
    "A higher {suit} is still out, and may take its {points} away.": lambda t, suit, points: (
        t.leaster and suit.suit == t.suit(t.card) and t.higher and gives(t, points)
    ),
}


def or_as_a_second_sentence(check):
    """A check that also passes a reason's second sentence, which answers some third card.

    The sentence before it must have held against the rival itself.
    """

    def checked(t, **places):
        may_be_second, t.has_argued = t.has_argued, bool(check(t, **places))
        thirds = (t.with_rival(card) for card in t.others)
        return t.has_argued or (may_be_second and any(check(each, **places) for each in thirds))

    return checked


CLAIMS = {
    sentence: or_as_a_second_sentence(check)
    for sentence, check in (KEEPING | CALLED_SUIT | FOLLOWING | LEADS | LEASTER).items()
} | {"You have your trick.": lambda t: t.leaster and t.has_a_trick}
