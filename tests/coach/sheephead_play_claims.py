"""The reasons for a card at Sheephead, and what must be so for each to be true."""


def saves(t, rival):
    """It names the rival, which is the stronger card."""
    return t.is_rival(rival) and t.beats(t.other, t.card)


def alike(t):
    """Your other cards that go ahead if this one does, and lose if it loses."""
    return [card for card in t.others if t.instead(card).takes == t.takes]


def is_cheapest(t):
    return t.extra < 0 and all(t.worth([card]) >= t.points for card in alike(t))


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
    return points.n == t.points and t.extra > 0


def overtakes(t, winner=None):
    """The card goes ahead, and its rival would not."""
    return t.trick and t.takes and not t.instead().takes and (not winner or winner.seat == t.holder)


def holds_back(t, rival):
    return t.is_rival(rival) and overtakes(t.instead())


def starves(t, winner=None):
    loses = not (t.takes or t.instead().takes)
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


def guards(t, ten):
    suit = ten.card[1]
    is_pair = t.of(t.kept, suit) == [t.other, ten.card]
    return is_pair and ten.card[0] == "T" and "A" + suit in t.unseen


def is_as_strong(t, rival):
    return (
        t.is_rival(rival) and t.suit(t.card) == t.suit(t.other) and t.higher == t.instead().higher
    )


KEEPING = {
    "It saves your {rival}, a sure winner, for a later trick.": lambda t, rival: (
        t.is_rival(rival) and t.is_trump(t.other) and not t.instead().higher
    ),
    "It keeps a trump, your {rival}, for a later trick.": lambda t, rival: (
        t.is_rival(rival)
        and t.is_trump(t.other)
        and not t.is_trump()
        and (t.trick or not t.picked)
        and could_win_last(t)
    ),
    "It keeps your {rival}, which only a trump can beat.": lambda t, rival: (
        t.is_rival(rival)
        and not t.is_trump(t.other)
        and not t.instead().higher
        and could_win_later(t)
    ),
    "More {rival_suits} than {suits} are out to be led, so keep your {rival}.": (
        lambda t, rival, **suits: (
            t.is_rival(rival)
            and two_suits(t, **suits)
            and len(t.out) < len(t.instead().out)
            and not t.instead().higher
            and could_win_last(t)
        )
    ),
    "You cannot trump {rival_suits} yourself, but this frees you to trump {suits}.": (
        lambda t, suits, rival_suits: (
            empties(t, suits, suits)
            and t.trumps(t.kept)
            and rival_suits.suit == t.suit(t.other) == t.awaited
        )
    ),
    "It is your last {suit}, so you can trump {suits} later.": lambda t, suit, suits: (
        empties(t, suit, suits) and t.trumps(t.kept) and not t.is_trump(t.other)
    ),
    "It saves your {rival}, to give to a friend's trick.": lambda t, rival: (
        t.is_rival(rival) and t.extra < 0 and t.worth(t.rival) >= 10 and len(t.side()) > 1
    ),
    "It keeps a low card to shield your {ten} from the ace.": guards,
    "Nothing out ranks between it and your {rival}, and it adds more points.": lambda t, rival: (
        is_as_strong(t, rival) and t.extra > 0
    ),
    "Nothing out ranks between it and your {rival}, and it risks fewer points.": lambda t, rival: (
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
    "You hold {n} aces and tens, too many to keep them all safe.": lambda t, n: (
        n.n == sum(c[0] in "AT" for c in t.hand) > 1 and t.points >= 10 > t.worth(t.rival)
    ),
    "{winner} has this safe for your side, so add your {points}.": lambda t, winner, points: (
        friend_holds(t, winner) and both_ours(t) and gives(t, points)
    ),
    "{winner} has this safe for your side, so save your {rival}.": lambda t, winner, rival: (
        friend_holds(t, winner) and t.is_ours and holds_back(t, rival)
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
    "Use your only trump now, before a trump lead can draw it out.": lambda t: (
        t.trumps() == [t.card] and t.higher
    ),
    "It wins as surely as your {rival}, and brings home {points}.": lambda t, rival, points: (
        t.is_rival(rival) and both_take(t) and both_ours(t) and gives(t, points)
    ),
    "It wins as surely as your {rival}, which can wait.": lambda t, rival: (
        t.takes and t.is_ours and saves(t, rival)
    ),
    "It is enough to go ahead, and saves your {rival}.": lambda t, rival: (
        t.takes and saves(t, rival)
    ),
    "Fewer {suits} still out can beat it than can beat your {rival}.": lambda t, suits, rival: (
        t.is_rival(rival) and suits.suit == t.suit(t.card) == t.suit(t.other) and t.is_stronger()
    ),
    "Your {rival} risks more points, with {top} still out.": lambda t, rival, top: (
        risks_more(t, rival) and t.instead().higher == [top.card]
    ),
    "Your {rival} risks more points, with {n} higher {rival_suits} out.": (
        lambda t, rival, n, rival_suits: (
            risks_more(t, rival)
            and n.n == len(t.instead().higher) > 1
            and rival_suits.suit == t.suit(t.other)
        )
    ),
    "Few {rival_suits} are still out, so a trump could capture your {rival}.": (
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
        friend_holds(t, winner) and gives(t, points)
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
    "{winner} is winning for your side, so save your {rival}.": lambda t, winner, rival: (
        friend_holds(t, winner) and holds_back(t, rival)
    ),
    "{winner} may be on your side, so save your {rival}.": lambda t, winner, rival: (
        unknown_holds(t, winner) and holds_back(t, rival)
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
    "{winner} is winning for the other side, so give it no points.": lambda t, winner: (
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
    "Leading low keeps your stronger {rival} for a later trick.": lambda t, rival: (
        saves(t, rival) and could_win_later(t)
    ),
    "{name}, on your side, may win this trick with your {points}.": lambda t, name, points: (
        t.is_friend(name.seat) and t.could_beat(name.seat, t.card) and gives(t, points)
    ),
    "The picker likely has strong trump, so a trump lead helps.": lambda t: (
        trump_for_fail(t) and t.picked and t.picker != 0 and t.could_hold(t.picker, "T")
    ),
    "Each trump lead leaves the opponents fewer to trump your fail with.": lambda t: (
        trump_for_fail(t)
        and t.picked
        and t.foe_could_trump()
        and any(not (t.is_trump(c) or t.instead(c).higher) for c in t.kept)
    ),
    "Drawing the opponents' trump protects any fail ace that a friend holds.": lambda t: (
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
    "The picker likely has high trump, to win this one's {points}.": lambda t, points: (
        trump_for_fail(t)
        and t.picked
        and t.picker != 0
        and t.could_beat(t.picker, t.card)
        and points.n == t.points >= 10
    ),
    "Your lowest trump draws theirs, and saves your stronger ones.": lambda t: (
        trump_for_fail(t) and t.card == t.trumps()[0] != t.trumps()[-1] and t.foe_could_trump()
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
    "Fewer {suits} than {rival_suits} are out, so this may cost the picker a trump.": (
        lambda t, **suits: (
            two_suits(t, **suits)
            and len(t.out) < len(t.instead().out)
            and t.could_hold(t.picker, "T")
            and t.could_hold(t.picker, t.suit(t.other))
        )
    ),
    "Fewer {suits} than {rival_suits} are still out, so a friend may trump.": lambda t, **suits: (
        two_suits(t, **suits) and len(t.out) < len(t.instead().out) and t.friend_could_trump()
    ),
    "More {suits} than {rival_suits} are still out, so a trump is less likely.": (
        lambda t, **suits: two_suits(t, **suits) and len(t.out) > len(t.instead().out)
    ),
}


def needs_one(t):
    return t.leaster and not t.has_a_trick


def sheds(t):
    return t.leaster and t.has_a_trick and t.is_stronger()


LEASTER = {
    "Spend this trump while a higher one is still out to take it.": lambda t: (
        sheds(t) and t.takes and t.is_trump() and t.at_risk()
    ),
    "This trick has {pot} so far, and a later win may cost more.": lambda t, pot: (
        sheds(t) and t.takes and pot.n == t.pot < 10 and len(t.higher) <= 3
    ),
    "It is likelier than your {rival} to win the trick you need.": lambda t, rival: (
        needs_one(t) and t.is_rival(rival) and t.takes and t.is_stronger()
    ),
    "It goes ahead in a cheap trick, with {total} so far.": lambda t, total: (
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
    "Those after you could load this trick with points, so stay under.": lambda t: (
        t.leaster and overtakes(t.instead()) and t.after and t.worth(t.unseen) >= 10
    ),
    "It cannot win this trick, so its {points} go to somebody else.": lambda t, points: (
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
    "It loses here, and keeps your weaker {rival} for ducking.": lambda t, rival: (
        sheds(t) and t.is_rival(rival) and not (t.takes or t.instead().takes)
    ),
    "It loses here, but could win a rich trick later, so play it now.": lambda t: (
        sheds(t) and not t.takes and could_win_last(t.instead())
    ),
    "Your {rival} would also beat {winner}'s card, so use up the stronger one.": (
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


def winners(t):
    """Your other legal cards that go ahead."""
    return [card for card in t.others if t.instead(card).takes]


def sure_winners(t):
    return [card for card in winners(t) if not t.at_risk(card)]


def makes_sure(t):
    return t.takes and t.is_ours and not t.at_risk()


def is_the_only_winner(t, winner):
    return overtakes(t, winner) and not winners(t)


def outdoes_a_trump(t):
    """It is a trump that may be beaten, but less easily than your lowest that goes ahead."""
    lowest = t.instead(t.trumps(winners(t))[0]) if t.trumps(winners(t)) else t
    is_rival_lower = not (t.is_trump(t.other) and t.instead().takes) or t.is_stronger()
    return t.is_trump() and t.takes and 0 < len(t.higher) < len(lowest.higher) and is_rival_lower


def is_best(t, best):
    return best.card == t.trumps(t.legal)[-1] != t.card


EXTREMES = {
    "Only this card beats {winner}'s, and the trick already holds {pot}.": lambda t, winner, pot: (
        is_the_only_winner(t, winner) and pot.n == t.pot >= 10
    ),
    "Only this card beats {winner}'s: it wins, or forces out a higher one.": is_the_only_winner,
    "Trumping with it may bring its own {points} safely home.": lambda t, points: (
        overtakes(t) and t.is_trump() and t.led != "T" and points.n == t.points >= 10
    ),
    "It is your lowest card that beats {winner}'s, so stronger ones can wait.": lambda t, winner: (
        t.takes
        and winner.seat == t.holder
        and winners(t)
        and all(t.beats(c, t.card) for c in winners(t))
    ),
    "It is your only card that makes sure of this trick.": lambda t: (
        makes_sure(t) and not sure_winners(t)
    ),
    "Of your sure winners here, it brings home the most points.": lambda t: (
        makes_sure(t) and sure_winners(t) and all(t.worth([c]) < t.points for c in sure_winners(t))
    ),
    "It is your lowest card that makes sure of this trick.": lambda t: (
        makes_sure(t) and sure_winners(t) and all(t.beats(c, t.card) for c in sure_winners(t))
    ),
    "The trick holds {pot}, and this is your hardest trump to beat.": lambda t, pot: (
        outdoes_a_trump(t) and t.card == t.trumps()[-1] and pot.n == t.pot >= 10
    ),
    "Of the trump out, {n} can beat it, but {high} can beat your {card}.": (
        lambda t, n, high, card: (
            outdoes_a_trump(t)
            and t.card == t.trumps()[-1]
            and card.card in t.trumps(t.legal)
            and n.n == len(t.higher) < high.n == len(t.instead(card.card).higher)
        )
    ),
    "Nothing out ranks between it and your {best}, your best trump.": lambda t, best: (
        outdoes_a_trump(t) and is_best(t, best) and t.higher == t.instead(best.card).higher
    ),
    "It is harder to beat than your lowest trump, yet saves your {best}.": lambda t, best: (
        outdoes_a_trump(t) and is_best(t, best) and t.higher != t.instead(best.card).higher
    ),
    "You cannot win this trick, so play your weakest card, and keep the rest.": lambda t: (
        not (t.takes or winners(t))
        and all(t.beats(c, t.card) and t.worth([c]) >= t.points for c in t.others)
    ),
}

CLAIMS = EXTREMES | KEEPING | CALLED_SUIT | FOLLOWING | LEADS | LEASTER
