"""Checks of what the Sheephead coach says about the search's figures."""

from tests.coach.sheephead_claims.common import doubles, passes, picks, win


def about(n, chance):
    return abs(n.n - 100 * chance) <= 5 and (n.n in (0, 100)) == (chance in (0, 1))


def pick_wins(t, n):
    return about(n, win(t, ("pick",)))


def is_no_worse(t):
    return max(t.values.values()) - t.values[t.spoken_move] < t.slight


def wins(t, outlook):
    return outlook.chances["win"]


def routs(t, outlook, is_picker=None):
    is_picker = t.picked if is_picker is None else is_picker
    names = ("SCHNEIDER", "EVERY_TRICK") if is_picker else ("SCHNEIDERED", "NO_TRICK")
    return sum(outlook.chances[name] for name in names)


def routed(t, outlook):
    return routs(t, outlook, not t.picked)


def trickless(t, outlook):
    return outlook.chances["NO_TRICK" if t.leaster or t.picked else "EVERY_TRICK"]


def takings(t, outlook):
    return outlook.now + outlook.later


def change(t, measure):
    return measure(t, t.outlook()) - measure(t, t.outlook(t.spoken_rival))


def moves_between(measure, rises):
    def check(t, low, high):
        ours, theirs = (high, low) if rises else (low, high)
        is_ours = about(ours, round(measure(t, t.outlook()), 9))
        return (
            is_ours
            and about(theirs, round(measure(t, t.outlook(t.spoken_rival)), 9))
            and low.n < high.n
        )

    return check


def wager_loses(t, n):
    return about(n, 1 - win(t, (t.phase,))) and t.gap > 0


def is_winning(t, winner, n):
    return t.holder == winner.seat and t.pot == n.n


FIGURES = {
    "Over many possible deals, these cards do better by picking than by passing.": lambda t: (
        picks(t) and t.gap > 0
    ),
    "Over many possible deals, these cards do better by passing than by picking.": lambda t: (
        t.other == "pick" and t.gap > 0
    ),
    "Over many possible deals, your side wins enough to gain by doubling.": lambda t: (
        doubles(t) and t.gap > 0
    ),
    "Over many possible deals, doubling the stake costs more than it gains.": lambda t: (
        doubles(t.instead()) and t.gap > 0
    ),
    "A pick loses {n} percent of the time, and still does better than a pass.": lambda t, n: (
        picks(t) and wager_loses(t, n)
    ),
    "A pick loses {n} percent of the time, and does worse than a pass.": lambda t, n: (
        passes(t) and wager_loses(t, n)
    ),
    "Your side loses {n} percent of the time, and still gains by doubling.": lambda t, n: (
        doubles(t) and wager_loses(t, n)
    ),
    "Your side loses {n} percent of the time, too often to double.": lambda t, n: (
        passes(t) and wager_loses(t, n)
    ),
    "Over many possible deals, it wins the hand more often.": lambda t: change(t, wins) > 0,
    "It raises your chance of winning the hand from {low} to {high} percent.": moves_between(
        wins, rises=True
    ),
    "Over many possible deals, it wins by schneider more often.": lambda t: change(t, routs) > 0,
    "It raises your chance of a schneider from {low} to {high} percent.": moves_between(
        routs, rises=True
    ),
    "Over many possible deals, your side is schneidered less often.": lambda t: (
        change(t, routed) < 0
    ),
    "It cuts your risk of being schneidered from {high} to {low} percent.": moves_between(
        routed, rises=False
    ),
    "Over many possible deals, it more often gets you a trick.": lambda t: change(t, trickless) < 0,
    "It cuts the risk of taking no trick from {high} to {low} percent.": moves_between(
        trickless, rises=False
    ),
    "Over many possible deals, it leaves you with fewer points.": lambda t: (
        t.leaster and change(t, takings) < 0
    ),
    "It spares you about {n} points.": lambda t, n: (
        t.leaster and abs(n.n + change(t, takings)) <= 0.51
    ),
    "Over many possible deals, it brings your side more points.": lambda t: (
        not t.leaster and change(t, takings) > 0
    ),
    "It brings your side about {n} more points over the hand.": lambda t, n: (
        abs(n.n - change(t, takings)) <= 0.51
    ),
    "Over many possible deals, it scores a little better.": lambda t: t.gap > 0,
    "On average it scores {a}, where the other choice scores {b}.": lambda t, a, b: (
        abs(a.n - t.values[t.spoken_move]) + abs(b.n - t.values[t.spoken_rival]) < 0.011
    ),
    "A pick would win {n} percent of the time.": lambda t, n: (
        picks(t) and pick_wins(t, n) and n.n >= 50
    ),
    "A pick would win only {n} percent of the time.": lambda t, n: (
        passes(t) and pick_wins(t, n) and n.n < 50
    ),
    "A pick would win only {n} percent of the time, but a pass scores no better.": lambda t, n: (
        picks(t) and pick_wins(t, n) and is_no_worse(t)
    ),
    "A pick would win {n} percent of the time, but a pass scores at least as well.": lambda t, n: (
        passes(t) and pick_wins(t, n) and is_no_worse(t)
    ),
    "A pick would win {n} percent of the time, too seldom when a loss costs double.": lambda t, n: (
        passes(t) and pick_wins(t, n) and t.loss_doubles and t.values["pick",] < 0
    ),
    "Your side wins {n} percent of the time.": lambda t, n: (
        about(n, win(t)) and not (passes(t) and n.n >= 50) and not (doubles(t) and n.n < 50)
    ),
    "Your side wins {n} percent of the time, but the other choice scores no better.": lambda t, n: (
        about(n, win(t)) and is_no_worse(t)
    ),
    "Your side takes this trick {n} percent of the time.": lambda t, n: about(n, t.outlook().trick),
    "{winner} is winning {n} points for your side.": lambda t, winner, n: (
        is_winning(t, winner, n) and t.is_friend(winner.seat)
    ),
    "{winner} is winning {n} points, but {name} is on your side, and is still to play.": (
        lambda t, winner, n, name: (
            is_winning(t, winner, n) and t.is_friend(name.seat) and t.could_beat(name.seat, t.best)
        )
    ),
    "{winner} is winning {n} points, but {names} may be on your side, and still to play.": (
        lambda t, winner, n, names: (
            is_winning(t, winner, n) and all(t.is_unknown(s) and s in t.after for s in names.seats)
        )
    ),
}
