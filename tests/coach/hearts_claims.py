"""Every reason that the coach may give at Hearts, and what must be so for it to be true."""

from tests.coach.claims import SHARED, cannot_duck, ducks, keeps, mine, sheds, voids


def collects(t, seat):
    return t.taken[seat] == sum(t.taken) > 0


def moon_is_open(t):
    return not any(t.taken[1:])


def guards(t):
    return sum(t.beats("QS", card) for card in t.of(t.kept, "S"))


CLAIMS = SHARED | {
    "Every point has been taken, so any card will do.": lambda t: sum(t.taken) == 26,
    # The moon
    "Try for the moon: you keep {n} cards that are jack or higher.": lambda t, n: (
        sum(card[0] in "JQKA" for card in t.kept) == n
    ),
    "Try for the moon: nobody else has a point, and this takes the trick.": lambda t: (
        moon_is_open(t) and t.possible_winners() == {0}
    ),
    "Try for the moon: nobody else has a point, and no higher {suit} is still out.": (
        lambda t, suit: (
            moon_is_open(t) and mine(t, suit) and t.possible_winners() == {0} and not t.higher
        )
    ),
    "Try for the moon: nobody else has a point, and this beats the {best}.": lambda t, best: (
        moon_is_open(t) and t.ahead() and t.is_winning(t.winner(t.trick)[0], best)
    ),
    "Try for the moon: nobody else has a point, and this gives none away.": lambda t: (
        moon_is_open(t) and not t.worth([t.card])
    ),
    "Try for the moon: nobody else has a point. Losing this trick may give none away.": lambda t: (
        moon_is_open(t) and t.higher and not t.pot + t.worth([t.card])
    ),
    "{name} has every point so far. This puts a point elsewhere, and stops the moon.": (
        lambda t, s: collects(t, s) and s not in t.possible_winners() and t.pot + t.worth([t.card])
    ),
    "{name} has every point so far. Keep your {card} to stop the moon: it beats {n} hearts? "
    "still out.": lambda t, s, card, n: (
        collects(t, s) and keeps(t, card) and sum(t.beats(card, c) for c in t.unseen) == n
    ),
    # Passing
    "You keep no low spade to hide the queen behind.": lambda t: "QS" in t.move and not guards(t),
    "You keep only {n} low spades? to hide the queen behind.": lambda t, n: (
        "QS" in t.move and guards(t) == n
    ),
    "The {cards} could catch the queen, and her 13 points.": lambda t, cards: (
        cards <= {"AS", "KS"} & set(t.move) and "QS" not in t.kept
    ),
    "You can keep the queen: you have {n} low spades to hide her behind.": lambda t, n: (
        "QS" in t.kept and guards(t) == n
    ),
    "It leaves you no {suits}, so you can throw bad cards away.": voids,
    "The {cards} could win tricks full of points.": lambda t, cards: (
        cards <= set(t.of(t.move, "H")) and all(card[0] in "TJQKA" for card in cards)
    ),
    "It leaves you just one {suit}, so you will soon be void.": lambda t, suit: (
        len(t.of(t.kept, suit)) == 1 and t.of(t.move, suit)
    ),
    "They are your highest {suits}, the likeliest to win tricks.": lambda t, suits: (
        suits == set(map(t.suit, t.move))
        and not any(t.beats(kept, card) for kept in t.kept for card in t.move)
    ),
    # Leading
    "Every {suit} still out is higher, so someone else must take it.": lambda t, suit: (
        mine(t, suit) and not t.lower and 0 not in t.possible_winners()
    ),
    "The queen is still out, and all your spades are lower. Help to force her out.": lambda t: (
        mine(t, "S") and "QS" in t.unseen and not {"AS", "KS"} & set(t.hand)
    ),
    "It is your last {suit}. The next time {suit} are led, you can discard.": (
        lambda t, suit, same: mine(t, suit) and suit == same and len(t.held) == 1 and t.out
    ),
    "It is likely to lose: only {n} of the {n} {suit} still out (?:is|are) lower.": (
        lambda t, n, out, suit: (
            mine(t, suit) and (len(t.lower), len(t.out)) == (n, out) and n < len(t.higher)
        )
    ),
    "It may win, so lead it while all may follow: {n} {suit} are still out, and nobody "
    "has shown a void.": lambda t, n, suit: (
        mine(t, suit)
        and len(t.out) == n
        and t.lower
        and not any(t.shown_void(s, suit) for s in t.after)
    ),
    "Shed a high {suit} while all may follow: {n} are still out, and nobody after you "
    "has shown a void.": lambda t, suit, n: (
        mine(t, suit) and len(t.out) == n and not any(t.shown_void(s, suit) for s in t.after)
    ),
    "You have only 2 {suit}, so it works toward a void.": lambda t, suit: (
        mine(t, suit) and len(t.held) == 2
    ),
    "Nobody has shown a void in {suit}. {name} could throw points if you led {suit}.": (
        lambda t, suit, seat, other: (
            mine(t, suit)
            and not any(t.shown_void(s, suit) for s in t.after)
            and not t.of(t.hands[seat], other)
        )
    ),
    # Following
    "She stays under {name}'s {best}, so you are rid of 13 points.": lambda t, s, best: (
        t.card == "QS" and ducks(t, s, best)
    ),
    "It stays under {name}'s {best}, and the queen is still out.": lambda t, s, best: (
        ducks(t, s, best) and any("QS" in hand for hand in t.hands[1:])
    ),
    "It stays under {name}'s {best}, so you avoid {points}.": lambda t, s, best, points: (
        ducks(t, s, best) and t.pot == points
    ),
    "It is your only {suit} that stays under {name}'s {best}.": lambda t, suit, s, best: (
        mine(t, suit) and ducks(t, s, best) and all(map(t.ahead, t.others))
    ),
    "It is your highest {suit} under {name}'s {best}. Save the low ones for later.": (
        lambda t, suit, s, best: (
            sheds(t, suit)
            and ducks(t, s, best)
            and all(t.ahead(card) for card in t.held if t.beats(card, t.card))
        )
    ),
    "Points are kept off the first trick, so shed a high club now.": lambda t: (
        not t.tricks and sheds(t, "C")
    ),
    "You play last and the trick has no points, so shed a high {suit} free.": lambda t, suit: (
        not t.after and not t.pot + t.worth([t.card]) and sheds(t, suit)
    ),
    "You take this trick whatever you play, so use up a high {suit}.": lambda t, suit: (
        not t.after and cannot_duck(t) and sheds(t, suit)
    ),
    "It keeps the queen off a trick that you may win.": lambda t: "QS" in t.others and t.ahead(),
    "It is lower than the queen, who is still out, so it cannot catch her.": lambda t: (
        "QS" in t.higher
    ),
    # Discarding
    "You cannot follow suit, so her 13 points go to someone else.": lambda t: (
        t.card == "QS" and not t.of(t.hand, t.led)
    ),
    "You cannot follow suit, so its point goes to someone else.": lambda t: (
        mine(t, "H") and not t.of(t.hand, t.led)
    ),
    "The queen is still out, and this spade could catch her later.": lambda t: "QS" in t.lower,
    "Lose it before it wins a trick: no higher {suit} is still out.": lambda t, suit: (
        mine(t, suit) and not t.higher and not t.ahead()
    ),
    "Lose it before it wins a trick: it beats {n} of the {n} {suit} still out.": (
        lambda t, n, out, suit: (
            mine(t, suit) and (len(t.lower), len(t.out)) == (n, out) and not t.ahead()
        )
    ),
}
