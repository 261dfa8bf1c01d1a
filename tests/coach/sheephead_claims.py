"""Every reason that the coach may give at Sheephead, and what must be so for it to be true."""

from tests.coach.claims import SHARED, cannot_duck, ducks, keeps, mine, voids


def cannot_win(t, seat, best):
    return t.is_winning(seat, best) and not any(map(t.ahead, t.legal))


def fewest_points(t):
    return t.worth([t.card]) == min(t.worth([card]) for card in t.legal)


def gives(t, points):
    return t.worth([t.card]) == points and not t.ahead()


def trump(t, cards=None):
    return t.of(t.hand if cards is None else cards, "T")


def queens(t):
    return sum(card[0] == "Q" for card in t.hand)


def led_trump(t, seat):
    return any(k and k[0][0] == seat and t.suit(k[0][1]) == "T" for k in (*t.tricks, t.trick))


def ours(t):
    return t.possible_winners() <= t.side()


def wins_the_hand(t, points):
    picked = t.picker in t.side()
    have = sum(t.taken[seat] for seat in t.side()) + picked * t.worth(t.buried)
    return ours(t) and 60 + picked <= points <= have + t.pot + t.worth([t.card])


CLAIMS = SHARED | {
    # Picking
    "You have {n} trump, with {n} queens?.": lambda t, n, q: (len(trump(t)), queens(t)) == (n, q),
    "You have {n} trump, well over your share.": lambda t, n: (
        len(trump(t)) == n >= 1 + len(t.hand) * len(trump(t, [*t.hand, *t.unseen])) / 32
    ),
    "{n} players have passed, so they are likely short of trump.": lambda t, n: len(t.moves) == n,
    "You have {n} points in fail cards to bury.": lambda t, n: (
        sum(sorted(t.worth([c]) for c in t.hand if c not in trump(t))[-2:]) == n
    ),
    "You lead first, so you can draw trump at once.": lambda t: not t.moves and trump(t),
    "You have no trump.": lambda t: not trump(t),
    "You have only {n} trump. A pick usually needs {n}.": lambda t, n, usual: (
        len(trump(t)) == n < usual
    ),
    "You hold the jack of diamonds, so you would have no partner.": lambda t: (
        "JD" in t.hand and len(t.hands) > 3 and t.house.partner == "jack"
    ),
    "You have no queen, and the queens are the top trump.": lambda t: not queens(t),
    "You have only one of the four queens.": lambda t: queens(t) == 1,
    # Burying
    "That banks {n} points, and leaves you no {suits}, so you can trump them.": lambda t, n, gone: (
        t.worth(t.move) == n and voids(t, gone) and trump(t, t.kept)
    ),
    "That leaves you no {suits}, so you can trump them.": lambda t, suits: (
        voids(t, suits) and trump(t, t.kept)
    ),
    "That banks {n} points for your side.": lambda t, n: t.worth(t.move) == n,
    "It keeps your {n} trump.": lambda t, n: len(trump(t)) == len(trump(t, t.kept)) == n,
    "You keep the {cards}, high enough to take a trick.": lambda t, cards: (
        cards <= {"AC", "AH", "AS"} & set(t.kept)
    ),
    # Leading
    "Nothing still out can beat it, so it takes the trick.": lambda t: t.possible_winners() == {0},
    "No higher trump is still out, so it takes the trick and you lead again.": lambda t: (
        mine(t, "T") and not t.higher and t.possible_winners() == {0} and t.kept
    ),
    "You are on the picker's side, so draw out trump: {n} still out.": lambda t, n: (
        t.picker in t.side() and mine(t, "T") and len(t.out) == n
    ),
    "A lower trump draws out the others' just as well, and saves your {card} for later.": (
        lambda t, card: mine(t, "T") and keeps(t, card) and t.beats(card, t.card) and t.out
    ),
    "It keeps your {card} for a later trick.": keeps,
    "It can be beaten, and risks the least: {points}.": lambda t, points: (
        t.higher and fewest_points(t) and t.worth([t.card]) == points
    ),
    "No higher {suit} is still out, and {suit} have not been led, so it may win.": (
        lambda t, suit, same: (
            mine(t, suit)
            and suit == same
            and not t.higher
            and all(t.suit(trick[0][1]) != suit for trick in t.tricks)
        )
    ),
    "{name} is out of {suit}, and needs a trump to win it.": lambda t, seat, suit: (
        mine(t, suit) and not t.of(t.hands[seat], suit)
    ),
    "You are against the picker, so lead fail and keep your trump.": lambda t: (
        t.picker not in t.side() and trump(t) == trump(t, t.kept) != []
    ),
    "It is your last {suit}, so you can trump {suit} later.": lambda t, suit, same: (
        suit == same and voids(t, [suit]) and trump(t, t.kept) and t.out
    ),
    "You hold {n} {suit}, so others may have to spend trump.": lambda t, n, suit: (
        mine(t, suit) and len(t.held) == n
    ),
    # Taking
    "Your side is sure of this trick, and {n} points wins the hand.": wins_the_hand,
    "You play last, and it takes the trick with {points}.": lambda t, points: (
        not t.after and t.ahead() and t.pot + t.worth([t.card]) == points
    ),
    "It makes the trick safe for your side, with {points} so far.": lambda t, points: (
        ours(t) and t.pot + t.worth([t.card]) == points
    ),
    "You have no {suit}, and this trump beats {name}'s {best}.": lambda t, led, s, best: (
        led == t.led and not t.of(t.hand, led) and t.is_winning(s, best) and t.ahead()
    ),
    "No higher {suit} is still out, so only a trump can beat it.": lambda t, suit: (
        mine(t, suit) and suit != "T" and t.ahead() and not t.higher
    ),
    "It beats {name}'s {best}, with {n} higher still out.": lambda t, s, best, n: (
        t.is_winning(s, best) and t.ahead() and len(t.higher) == n
    ),
    "It is enough to go ahead, and saves your {card}.": lambda t, card: (
        t.ahead() and keeps(t, card) and t.beats(card, t.card)
    ),
    # Giving, and holding back
    "{name} is on your side, and the trick is safe. Give it {points}.": lambda t, s, points: (
        t.is_winning(s) and s in t.side() and ours(t) and gives(t, points)
    ),
    "{name} is on your side, and is winning. Give it {points}.": lambda t, s, points: (
        t.is_winning(s) and s in t.side() and gives(t, points)
    ),
    "{name} has led trump, as a partner would. Give it {points}.": lambda t, s, points: (
        t.picker == 0 and t.is_winning(s) and led_trump(t, s) and gives(t, points)
    ),
    "{name} is winning, and may well be on your side. Give it {points}.": lambda t, s, points: (
        t.picker not in (*t.side(), s) and t.is_winning(s) and gives(t, points)
    ),
    "{name} is on your side, and may yet win it. Give it {points}.": lambda t, s, points: (
        s in t.side() and s in t.after and gives(t, points)
    ),
    "{name} is on your side, so there is no need to beat the {best}.": lambda t, s, best: (
        s in t.side() and ducks(t, s, best)
    ),
    "The trick has {points} so far. Save your {card}.": lambda t, points, card: (
        t.pot == points and keeps(t, card) and t.ahead(card)
    ),
    "You cannot beat {name}'s {best}, so give as few points as you can.": lambda t, s, best: (
        cannot_win(t, s, best) and fewest_points(t)
    ),
    "You cannot beat {name}'s {best}, so play your weakest {suit}.": lambda t, s, best, suit: (
        cannot_win(t, s, best) and mine(t, suit) and t.card == t.held[0]
    ),
    "{name}'s {best} can still be beaten, so risk as few points as you can.": lambda t, s, best: (
        t.is_winning(s, best)
        and t.after
        and fewest_points(t)
        and any(t.beats(card, t.winner(t.trick)[1]) for card in t.unseen)
    ),
    # A leaster
    "You need one trick in a leaster, and with your card this has {points}.": lambda t, points: (
        t.picker is None
        and t.ahead()
        and t.pot + t.worth([t.card]) == points
        and all(t.winner(trick)[0] for trick in t.tricks)
    ),
    "You need one trick in a leaster, and this may win it: {n} higher still out.": lambda t, n: (
        t.picker is None and len(t.higher) == n and all(t.winner(trick)[0] for trick in t.tricks)
    ),
    "You cannot get under {name}'s {best}, so add the fewest points.": lambda t, s, best: (
        t.is_winning(s, best) and cannot_duck(t) and fewest_points(t)
    ),
    "Points are bad in a leaster, and it is likely to lose, with {n} higher still out.": (
        lambda t, n: t.picker is None and len(t.higher) == n
    ),
    "It loses to {name}'s {best}, so you are rid of {points}.": lambda t, s, best, points: (
        ducks(t, s, best) and gives(t, points)
    ),
}


def awaits(t, card):
    """The card was called, its suit has not been led before, and this trick is of that suit."""
    led = t.led if t.trick else t.suit(t.card)
    return card == t.called and led == card[1] and all(t.suit(k[0][1]) != led for k in t.tricks)


def must_follow(t):
    """The picker and the partner have each played the called suit, or hold a card of it."""
    partner = next(
        s for s, hand in enumerate(t.hands) if t.called in hand or (s, t.called) in t.trick
    )
    cards = ([*t.hands[s], *(c for by, c in t.trick if by == s)] for s in (t.picker, partner))
    return all(t.of(each, t.called[1]) for each in cards)


def is_trumped(t):
    return t.suit(t.winner(t.trick)[1]) == "T"


def may_call(t, card):
    aces = {"AC", "AH", "AS"}
    by_ten = card[0] == "T" and aces <= set(t.hand) and "A" + card[1] in t.kept
    return card not in t.hand and t.of(t.kept, card[1]) and (card in aces or by_ten)


OF_CALLS = {
    "It lets you call the {cards}.": lambda t, cards: all(may_call(t, card) for card in cards),
    "You have {n} trump, and no queen.": lambda t, n: len(trump(t)) == n and not queens(t),
    "Alone, you share no winnings.": lambda t: t.card == "alone",
    "A partner's points count with yours.": lambda t: any(t.card in hand for hand in t.hands[1:]),
    "You hold fewer {suit}, so the others are likelier to follow, and not to trump.": lambda t, s: (
        mine(t, s) and any(len(t.held) < len(t.of(t.hand, c[1])) for c in t.legal[1:])
    ),
    "A card under cannot win, and this keeps your {n} trump.": lambda t, n: (
        len(trump(t)) == len(trump(t, t.kept)) == n
    ),
    "A card under cannot win, and this is your weakest trump.": lambda t: t.card == trump(t)[0],
    "Your partner's ace may bring its {points} home.": lambda t, n: t.worth([t.card]) == n,
    "The picker is going alone, and so probably has the top trump.": lambda t: (
        t.partner_card is None and t.picker != 0
    ),
    "You have none of the called suit, so you can trump it.": lambda t: (
        trump(t) and not t.of(t.hand, t.called[1])
    ),
    "Doubling would double a loss too.": lambda t: t.card == "pass" and t.picker is not None,
    "A picker who loses pays double already, so a crack gains more than it risks.": lambda t: (
        t.house.payouts == "classic" or t.house.double_on_bump
    ),
    "The picker and the partner must both follow {suit}, so a friend may trump the {card}.": (
        lambda t, suit, card: (
            mine(t, suit) and awaits(t, card) and must_follow(t) and t.picker not in t.side()
        )
    ),
    "It brings out the {card}, and shows your partner.": lambda t, card: (
        awaits(t, card) and t.picker == 0
    ),
    "The picker and the partner must both follow, so a trump beats the {card}.": lambda t, card: (
        awaits(t, card) and must_follow(t) and t.ahead() and ours(t)
    ),
    "A friend has trumped the called suit. Give it {points}.": lambda t, points: (
        awaits(t, t.called) and is_trumped(t) and ours(t) and gives(t, points)
    ),
    "Unless it is trumped, your partner's card wins. Give it {points}.": lambda t, points: (
        awaits(t, t.called) and t.picker == 0 and not is_trumped(t) and t.worth([t.card]) == points
    ),
    "The other side has the best card, so give as few points as you can.": lambda t: (
        awaits(t, t.called) and is_trumped(t) == (t.picker == 0) and fewest_points(t)
    ),
}
"""Those that only house rules bring about."""
