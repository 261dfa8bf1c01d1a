"""Checks of what the Sheephead coach says about a leaster."""

from tests.coach.sheephead_claims.card_facts import (
    both_ours,
    both_take,
    could_win_last,
    empties,
    gives,
    holds_back,
    keeps_best,
    overtakes,
    saves,
    trump_for_fail,
)


def wastes_best_trump(t):
    best, *rest = [len(t.instead(card).higher) for card in reversed(t.trumps())] or [0]
    return t.trumps()[-1:] == [t.card] and best not in rest and t.points < 10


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
