"""Every sentence that the coach may say at Sheephead, and what must be so for it to be true."""

from tests.coach import sheephead_play_claims as play
from tests.coach.sheephead_staged import staged as staged
from tests.coach.sheephead_truth import SheepheadTruth
from tests.coach.truth import WORTH

TRUTH = SheepheadTruth
ACES = {"AC", "AH", "AS"}
PLENTY = {3: 7, 4: 4, 5: 5, 6: 5}


def is_sound(t):
    n, plenty = len(t.trumps()), PLENTY[t.players]
    return n >= plenty or (n == plenty - 1 and t.queens >= 2)


def picks(t, n=None):
    return t.card == "pick" and (n is None or n.n == len(t.trumps()) > 0)


def passes(t, n=None):
    return t.card == "pass" and (n is None or n.n == len(t.trumps()))


def doubles(t):
    return t.card in ("crack", "recrack")


def alone_with_the_jack(t):
    return "JD" in t.hand and t.players > 3 and t.house.partner == "jack"


def made(t, phase, move=None):
    return any(p == phase and move in (None, m[0]) for _, p, m in t.moves)


PICKING = {
    "Your queen of clubs is a sure trick.": lambda t: picks(t) and "QC" in t.hand,
    "You can bury {n} points, a start toward 61.": lambda t, n: (
        picks(t) and n.n == could_bury(t) > 10
    ),
    "With four players, the sides are even.": lambda t: (
        picks(t) and t.players == 4 and not alone_with_the_jack(t)
    ),
    "A lost pick does not pay double here.": lambda t: picks(t) and not t.loss_doubles,
    "You lead first, so you can draw trump at once.": lambda t: (
        picks(t) and t.trumps() and not t.moves
    ),
    "You hold {n} of the called suit, so a friend may well trump it.": lambda t, n: (
        t.card == "crack" and n.n == len(t.of(t.hand, t.awaited)) > 1
    ),
    "You have {n} trump, which should win plenty of tricks.": lambda t, n: (
        picks(t, n) and n.n >= PLENTY[t.players]
    ),
    "You have {n} trump, and {q} of them are queens.": lambda t, n, q: (
        picks(t, n) and q.n == t.queens > 1 and is_sound(t)
    ),
    "Your {n} trump may well take 61 points with no partner.": lambda t, n: (
        n.n == len(t.trumps())
        and is_sound(t)
        and (t.card == "alone" or (picks(t) and alone_with_the_jack(t)))
    ),
    "{n} passes suggest weak opponents, and trump in the blind.": lambda t, n: (
        picks(t) and n.n == t.passes > 1
    ),
    "Your {n} queens are among the highest trump.": lambda t, n: picks(t) and n.n == t.queens > 1,
    "You have {n} trump, and the blind often brings another.": lambda t, n: (
        picks(t, n) and len(t.trumps(t.unseen)) > len(t.unseen) / 4
    ),
    "A pass starts a leaster, where trump wins unwanted points.": lambda t: (
        picks(t) and t.trumps() and t.position.after(("pass",)).turn.phase == "play"
    ),
    "You hold the jack of diamonds, so you would have no partner.": lambda t: (
        passes(t) and alone_with_the_jack(t)
    ),
    "You have no trump at all.": lambda t: passes(t) and not t.trumps(),
    "You have only {n} trump, too few to control the hand.": lambda t, n: (
        passes(t, n) and not is_sound(t)
    ),
    "You have {n} trump, but fewer than two queens.": lambda t, n: passes(t, n) and t.queens < 2,
    "Even your best trump loses to {count} cards that others may hold.": lambda t, count: (
        passes(t) and count.n == len(t.instead(t.trumps()[-1]).higher) > 0
    ),
    "You hold {n} of the three highest trump, which should win tricks.": lambda t, n: (
        doubles(t)
        and n.n == sum(c in ("QC", "QS", "QH") for c in t.state.hands[t.position.turn.seat]) > 1
    ),
    "You have none of the called suit, so you may trump the called card.": lambda t: (
        t.card == "crack" and t.trumps() and t.awaited and not t.of(t.hand, t.awaited)
    ),
    "You hold {n} trump, which leaves fewer for the other side.": lambda t, n: (
        doubles(t) and n.n == len(t.trumps()) > 1
    ),
    "You have buried {n} points, a good start toward 61.": lambda t, n: (
        t.card == "recrack" and n.n == t.worth(t.buried) > 10
    ),
    "A losing picker pays double, so a crack needs only a fair chance.": lambda t: (
        t.card == "crack" and t.loss_doubles
    ),
    "The picker chose to go alone, and so probably has the top trump.": lambda t: (
        passes(t) and t.picker != 0 and made(t, "call", "alone")
    ),
    "A crack shows strong trump against you, and a recrack would double any loss.": lambda t: (
        passes(t) and t.picker == 0 and made(t, "crack", "crack")
    ),
    "With no trump you can hardly hurt the picker, so do not double the stake.": lambda t: (
        passes(t) and not t.trumps() and not t.picked
    ),
    "Double the stake only with plenty of trump, and you have just {n}.": lambda t, n: (
        passes(t, n) and t.phase == "crack" and not is_sound(t)
    ),
}


def is_close(t):
    return t.values and abs(t.values["pick",] - t.values["pass",]) < 0.5


def could_bury(t):
    return sum(sorted(t.worth([c]) for c in t.hand if not t.is_trump(c))[-2:])


def thin_pick(t, n):
    return is_close(t) and picks(t, n) and not is_sound(t)


def near_miss(t, n):
    return is_close(t) and passes(t, n) and not is_sound(t)


PICKING |= {
    "It is close: you lack the queen of clubs, but have {n} trump.": lambda t, n: (
        is_close(t) and picks(t, n) and is_sound(t) and "QC" not in t.hand
    ),
    "It is close: only {n} trump, but {q} are queens.": lambda t, n, q: (
        thin_pick(t, n) and q.n == t.queens > 1
    ),
    "It is close: only {n} trump, but {bury} points to bury.": lambda t, n, bury: (
        thin_pick(t, n) and bury.n == could_bury(t) > 10 and n.n >= PLENTY[t.players] - 2
    ),
    "It is close: only {n} trump, but {count} passes suggest trump in the blind.": (
        lambda t, n, count: thin_pick(t, n) and count.n == t.passes > 1
    ),
    "It is close: only {n} trump, but the blind may bring more.": thin_pick,
    "It is close: only {n} trump, but you hold the queen of clubs.": lambda t, n: (
        thin_pick(t, n) and "QC" in t.hand
    ),
    "It is close: {n} trump, but the jack of diamonds means no partner.": lambda t, n: (
        is_close(t) and passes(t, n) and alone_with_the_jack(t)
    ),
    "It is close: you have {q} queens, but only {n} trump.": lambda t, n, q: (
        near_miss(t, n) and q.n == t.queens > 1
    ),
    "It is close: you have {n} trump, but fewer than two queens.": lambda t, n: (
        near_miss(t, n) and t.queens < 2
    ),
    "It is close: {bury} points to bury, but only {n} trump.": lambda t, n, bury: (
        near_miss(t, n) and bury.n == could_bury(t) > 10
    ),
    "It is close: the blind may help, but you have only {n} trump.": near_miss,
}


def left_by(t, bury):
    return [card for card in t.hand if card not in bury]


def may_call(t, card, bury):
    """With no card under."""
    kept = left_by(t, bury)
    by_ten = card[0] == "T" and set(t.hand) >= ACES and "A" + card[1] in kept
    by_ace = t.players > 3 and t.house.partner == "called_ace"
    return by_ace and card not in t.hand and t.of(kept, card[1]) and (card in ACES or by_ten)


def has_a_call(t, bury):
    return any(may_call(t, rank + suit, bury) for rank in "AT" for suit in "CHS")


def emptied(t, bury):
    """The suits that it leaves you able to trump. A card under may stand for any of them."""
    kept = left_by(t, bury)
    if t.players > 3 and t.house.partner == "called_ace" and not has_a_call(t, bury):
        return set()
    return {s for s in "CHS" if t.of(bury, s) and not t.of(kept, s) and t.trumps(kept)}


def has_better_voids(t):
    """It empties more suits than its rival, or as many others and with as many points."""
    ours, theirs = emptied(t, t.move), emptied(t, t.rival)
    return len(ours) > len(theirs) or (len(ours) == len(theirs) and ours != theirs and t.extra >= 0)


def keeps_all_trump(t):
    return not t.trumps(t.move) and t.trumps(t.rival)


def calls_rather(t, suits, other):
    """Both suits can be called. The other is the rival's, unless the rival is to go alone."""
    rivals = t.others if t.other == "alone" else [t.other]
    return t.phase == "call" and t.card[1] == suits.suit and other.suit in [c[1] for c in rivals]


BURYING = {
    "It also empties your {suits}.": lambda t, suits: suits.suits == emptied(t, t.move),
    "No other call is safer: each suit has as many cards out.": lambda t: (
        {len(t.instead(card).out) for card in t.others if card != "alone"} == {len(t.out)}
    ),
    "That banks {n} points, the most you can without burying trump.": lambda t, n: (
        n.n == t.worth(t.move) == could_bury(t) and t.extra > 0 and not t.trumps(t.move)
    ),
    "This is the only card that you can call.": lambda t: t.others == ["alone"],
    "Your {card} could be captured, so bank it.": lambda t, card: (
        card.card in {"AD", "TD"} & set(t.move) - set(t.rival) and t.instead(card.card).higher
    ),
    "With {held} trump you can spare some, to bank {n} points.": lambda t, held, n: (
        held.n == len(t.trumps()) > PLENTY[t.players]
        and t.trumps(t.move)
        and n.n == t.worth(t.move)
        and t.extra > 0
    ),
    "That buries {n} points, and still lets you call {card}.": lambda t, n, card: (
        n.n == t.worth(t.move) and may_call(t, card.card, t.move) and not has_a_call(t, t.rival)
    ),
    "That lets you call {card}, with no card under.": lambda t, card: (
        may_call(t, card.card, t.move) and not has_a_call(t, t.rival)
    ),
    "It keeps all your trump, to win tricks.": keeps_all_trump,
    "That buries {n} points, and keeps all your trump.": lambda t, n: (
        keeps_all_trump(t) and n.n == t.worth(t.move)
    ),
    "That buries {n} points and empties your {suits}, so you can trump them.": lambda t, n, suits: (
        n.n == t.worth(t.move)
        and suits.suits == emptied(t, t.move)
        and (t.extra > 0 or has_better_voids(t))
    ),
    "That leaves you no {suits}, so you can trump them.": lambda t, suits: (
        suits.suits == emptied(t, t.move) and has_better_voids(t)
    ),
    "That puts {n} points where nobody can take them.": lambda t, n: (
        n.n == t.worth(t.move) and t.extra > 0
    ),
    "It keeps your {ace}, a possible winner.": lambda t, ace: (
        ace.card in ACES & set(t.kept) & set(t.rival)
    ),
    "It gives up weaker trump, and keeps your {card}.": lambda t, card: (
        card.card in set(t.kept) & set(t.rival)
        and t.trumps(t.move)
        and t.beats(card.card, t.trumps(t.move)[-1])
    ),
    "It buries {n} of your {held} trump.": lambda t, n, held: (
        (n.n, held.n) == (len(t.trumps(t.rival)), len(t.trumps()))
    ),
    "Alone, you share your winnings with nobody.": lambda t: t.card == "alone",
    "Alone, your {n} trump may not reach 61.": lambda t, n: (
        n.n == len(t.trumps()) and t.other == "alone" and any(t.card in h for h in t.hands[1:])
    ),
    "More {suits} than {other} are out, so this call is less often trumped.": (
        lambda t, suits, other: (
            calls_rather(t, suits, other) and len(t.out) > len(t.of(t.unseen, other.suit))
        )
    ),
    "Your {suits} have more points than your {other}, for your partner to win.": (
        lambda t, suits, other: (
            calls_rather(t, suits, other) and t.worth(t.held) > t.worth(t.of(t.hand, other.suit))
        )
    ),
    "A card under cannot win, so keep your stronger {rival} for play.": lambda t, rival: (
        t.phase == "under"
        and t.is_rival(rival)
        and (t.beats(t.other, t.card) or (t.other in ACES and not t.is_trump()))
    ),
    "It goes to your partner's ace, which may bring home its {points}.": lambda t, points: (
        t.phase == "under" and t.called in ACES and points.n == t.points and t.extra > 0
    ),
    "If the called ace is trumped, it loses fewer points than your {rival}.": lambda t, rival: (
        t.phase == "under" and t.is_rival(rival) and t.extra < 0
    ),
}


def has_won(t):
    return t.points_of(t.side()) >= 60 + t.picked


def has_lost(t):
    return t.points_of(t.foes) >= 61 - t.picked


def is_open(t):
    """As far as the known sides and the cards that you have seen tell, neither side has won."""
    seen = [0] * t.players
    for trick in t.tricks:
        shown = (card for _, card in trick if card[0] != "?" or t.under not in t.unseen)
        seen[t.winner(trick)[0]] += t.worth(shown)
    ours = sum(n for s, n in enumerate(seen) if t.is_friend(s)) + t.worth(t.buried) * (
        t.picker == 0
    )
    return (
        ours < 60 + t.picked and sum(n for s, n in enumerate(seen) if t.is_foe(s)) < 61 - t.picked
    )


def real_trump(t):
    return [card for seat in t.foes for card in t.trumps(t.hands[seat])]


PLANS = {
    "To pick, you want {n} trump, or {fewer} with two queens.": lambda t, n, fewer: (
        t.phase == "pick" and n.n == fewer.n + 1 == PLENTY[t.players]
    ),
    "A picker must win most of the points, and trump wins tricks.": lambda t: t.phase == "pick",
    "You want to bury points and keep trump.": lambda t: t.phase == "bury",
    "Buried points count for your side.": lambda t: t.phase == "bury" and t.picker == 0,
    "You want to reach 61 points.": lambda t: t.phase == "call",
    "You have picked, and must now settle who is with you.": lambda t: (
        t.phase == "call" and t.picker == 0
    ),
    "You want one cheap trick.": lambda t: t.leaster and not t.has_a_trick,
    "The fewest points wins a leaster, but only with a trick.": lambda t: t.leaster,
    "You want no more points.": lambda t: t.leaster and t.has_a_trick,
    "You have your trick, and the fewest points wins a leaster.": lambda t: (
        t.leaster and t.has_a_trick
    ),
    "Your side has enough points to win.": has_won,
    "The other side has enough points to win.": has_lost,
    "Reaching {n} points wins you more.": lambda t, n: has_won(t) and n.n == 90 + t.picked,
    "Reaching {n} points cuts your loss.": lambda t, n: has_lost(t) and n.n == 30 + t.picked,
    "You want whatever tricks are left.": lambda t: has_won(t) or has_lost(t),
    "You want points on friends' tricks.": lambda t: (
        not t.trumps() and t.picker != 0 and is_open(t)
    ),
    "You have no trump, so you must count on your side to win tricks.": lambda t: (
        not t.trumps() and len(t.side()) > 1
    ),
    "You want to draw the opponents' trump.": lambda t: (
        t.picked and t.trumps() and t.foe_could_trump() and is_open(t)
    ),
    "Your side needs 61 points, and usually has the most trump.": lambda t: (
        t.picked and t.picker != 0
    ),
    "You need 61 points, and any trump left against you could take a trick.": lambda t: (
        t.picker == 0 and t.foe_could_trump()
    ),
    "You want points, to reach 61.": lambda t: (
        t.picked and not (t.trumps() and real_trump(t)) and is_open(t)
    ),
    "The other side has no trump left.": lambda t: not real_trump(t),
    "You have no trump left to lead.": lambda t: not t.trumps(),
    "You want the called suit trumped.": lambda t: t.awaited and not t.picked,
    "The picker and the partner must both follow when the called suit is first led.": lambda t: (
        t.awaited and (t.pickers_follow or t.state.due or len(t.hand) == 1)
    ),
    "You want 60 points in all.": lambda t: not t.picked and is_open(t),
    "You are against the picker, so keep points from the picker's side.": lambda t: not t.picked,
}


def at_five(t, phase):
    return t.phase == phase and t.players == 5


def leads_against(t, is_trump):
    return not t.trick and t.is_trump(t.other) == is_trump != t.is_trump()


EXCEPTIONS = {
    "Usually a pick needs more trump, but not here.": lambda t: (
        at_five(t, "pick") and picks(t) and not is_sound(t)
    ),
    "Usually you pick with this much trump, but not here.": lambda t: (
        at_five(t, "pick") and passes(t) and is_sound(t)
    ),
    "Usually you pass with the jack of diamonds, but not here.": lambda t: (
        picks(t) and alone_with_the_jack(t)
    ),
    "Usually you crack with this much trump, but not here.": lambda t: (
        at_five(t, "crack") and passes(t) and is_sound(t)
    ),
    "Usually a crack needs more trump, but not here.": lambda t: (
        at_five(t, "crack") and doubles(t) and not is_sound(t)
    ),
    "Usually you keep trump, but not here.": lambda t: t.trumps(t.move) and not t.trumps(t.rival),
    "Usually you lead trump, but not here.": lambda t: (
        t.picked and leads_against(t, True) and t.foe_could_trump()
    ),
    "Usually you lead fail, but not here.": lambda t: not t.picked and leads_against(t, False),
    "Usually, lead the called suit; not here.": lambda t: (
        not t.picked and t.suit(t.other) == t.awaited != t.suit(t.card)
    ),
    "Usually you add points, but not here.": lambda t: (
        t.instead().is_ours and t.points < 10 <= t.worth(t.rival)
    ),
    "Usually you withhold points, but not here.": lambda t: (
        t.is_foe(t.holder)
        and t.points >= 10
        and not t.ahead()
        and not any(t.could_beat(s, t.best) and not t.is_foe(s) for s in t.after)
    ),
    "Usually you trump it, but not here.": lambda t: (
        t.on_the_call and t.is_trump(t.other) and not t.is_trump()
    ),
    "Usually you duck now, but not here.": lambda t: (
        t.leaster and t.has_a_trick and t.ahead() and not t.ahead(t.other)
    ),
}


def about(n, chance):
    return abs(n.n - 100 * chance) <= 5 and (n.n in (0, 100)) == (chance in (0, 1))


def win(t, move=None):
    return t.outlook(move).chances["win"]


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


def are_equals(t, cards):
    rivals = [*t.unseen, t.best] if t.trick else t.unseen
    kinds = {(t.suit(c), t.worth([c]), tuple(t.beats(r, c) for r in rivals)) for c in cards}
    return len(kinds) == 1 and (t.leaster or t.players == 3 or t.partner_card not in cards)


def is_settled(t):
    """You lead with nothing but winners, or no share of the points left changes the result."""
    if not t.trick and not any(
        t.beats(theirs, c) for h in t.hands[1:] for theirs in h for c in t.hand
    ):
        return True
    pickers = t.side() if t.picked else t.foes
    least, most = t.points_of(pickers), 120 - t.points_of(set(range(t.players)) - pickers)
    both_have_tricks = len({t.winner(trick)[0] in pickers for trick in t.tricks}) == 2
    return both_have_tricks and all((least > line) == (most > line) for line in (30, 60, 90))


def is_powerless(t):
    theirs = [t.best, *(card for hand in t.hands[1:] for card in hand)]
    is_level = len({t.worth([card]) for card in t.hand}) == 1
    return is_level and not any(t.beats(card, other) for card in t.hand for other in theirs)


def compared(t):
    """A hint that has no rival speaks of every legal move."""
    return [t.spoken_move, t.spoken_rival] if t.rival else list(t.values)


def is_a_tie(t):
    return all(abs(t.values[move] - t.values[t.spoken_move]) < t.slight for move in compared(t))


def foregone(t, is_won):
    """The cause is found for one rival, and a hint lets it stand for all, so they may differ."""
    slack = 0.051 if t.rival else 0.25
    return is_a_tie(t) and all(abs(win(t, move) - is_won) <= slack for move in compared(t))


def both_lose(t, one, other):
    cards = t.tabled([one.card, other.card])
    is_even = t.worth(cards[:1]) == t.worth(cards[1:]) and set(cards) <= set(t.legal)
    return is_even and is_a_tie(t) and not any(t.instead(card).takes for card in cards)


def neither_wins(t, one, other):
    first, second = t.tabled([one.card, other.card])
    ways = t.instead(first).instead(second), t.instead(second).instead(first)
    return len(t.hand) == 2 and not any(way.takes or play.could_win_last(way) for way in ways)


SAMENESS = {
    "Neither your {one} nor your {other} can win this trick, or the last.": neither_wins,
    "The result is settled: no card of yours can change the score now.": is_settled,
    "Your playable cards have the same points, and no card still out falls between them.": (
        lambda t: are_equals(t, t.legal)
    ),
    "Your {one} and {other} are equals: no card still out falls between them.": (
        lambda t, one, other: (
            are_equals(t, [one.card, other.card]) and {one.card, other.card} <= set(t.legal)
        )
    ),
    "None of your cards can win a trick, and all are worth the same points.": is_powerless,
    "This hand is almost surely lost, and your card will hardly change the cost.": lambda t: (
        foregone(t, False)
    ),
    "This hand is almost surely won, and your card will hardly change the margin.": lambda t: (
        foregone(t, True)
    ),
    "Your {one} and {other} both lose this trick, and add the same points.": both_lose,
}


def pack(t):
    """The rules' own, which a rule of the game is checked against."""
    return t.state.board.pack


def trump_is_as_told(t):
    cards = pack(t).cards
    trump = [card for card in cards if card[0] in "QJ" or card[1] == "D"]
    fail = [card for card in cards if card not in trump]
    return all(pack(t).beats(one, other) for one in trump for other in fail)


def last_trick_has(t, *ranks):
    """The first rank won it, over the second of the same suit."""
    best = t.winner(t.tricks[-1])[1]
    beaten = [c for _, c in t.tricks[-1] if c != best and t.suit(c) == t.suit(best)]
    return best[0] == ranks[0] and any(card[0] == ranks[1] for card in beaten)


def by_ace(t):
    return t.players > 3 and t.house.partner == "called_ace"


def is_rout(t):
    pickers = t.side() if t.picked else t.foes
    return not t.phase and not 30 < t.points_of(pickers) <= 90


def holder_is_partner(t, card):
    partner = t.state.partner
    has_it = [s for s, h in enumerate(t.hands) if card in h] + [s for s, c in t.plays if c == card]
    return [s for s in has_it if s != t.picker] == ([] if partner is None else [t.seat_of(partner)])


RULES = {
    "Queens, jacks and diamonds are trump, and beat all other cards.": trump_is_as_told,
    "Aces are 11 points, tens 10, kings 4, queens 3 and jacks 2.": lambda t: all(
        pack(t).points([c]) == WORTH.get(c[0], 0) for c in pack(t).cards
    ),
    "The picker gets two extra cards, the blind. The picker's side needs 61 of 120 points.": (
        lambda t: len(t.position.deal.blind) == 2 and t.worth(pack(t).cards) == 120
    ),
    "The partner is whoever holds the jack of diamonds, a secret until it is played.": lambda t: (
        t.players > 3 and not by_ace(t) and not t.called and holder_is_partner(t, "JD")
    ),
    "When everyone passes, the hand is a leaster, with no sides.": lambda t: (
        t.leaster and t.passes == t.players
    ),
    "Card points decide the hand. Game score is what you win or pay for it.": lambda t: (
        not t.phase and t.picker is not None
    ),
    "Schneider means that the losers took very few points.": is_rout,
    "You put two cards face down. Their points count for your side.": lambda t: (
        t.phase == "bury" and len(t.hand) == len(t.hands[1]) + 2
    ),
    "When you cannot follow suit, you may trump, but need not.": lambda t: (
        not t.of(t.hand, t.led) and t.trumps(t.legal)
    ),
    "You must play the suit that was led, if you can. Trump is a suit.": lambda t: all(
        t.suit(c) == t.led for c in t.legal
    ),
    "A queen or jack is trump only. It does not follow its own suit.": lambda t: any(
        c[0] in "QJ" and c[1] == t.led for c in t.hand
    ),
    "The highest trump takes a trick, or else the highest of the suit led.": lambda t: (
        t.winner(t.tricks[-1])[0] == t.seat_of(t.state.board.taken[-1].winning.seat)
    ),
    "The called 10 beats its ace.": lambda t: last_trick_has(t, "T", "A") and t.called[0] == "T",
    "The 10 beats the king.": lambda t: last_trick_has(t, "T", "K"),
    "Queens, then jacks, rank by suit: clubs, spades, hearts, diamonds.": lambda t: (
        last_trick_has(t, "Q", "Q") or last_trick_has(t, "J", "J")
    ),
    "You hold every fail ace. To call a 10, keep its ace.": lambda t: (
        by_ace(t) and set(t.hand) >= ACES
    ),
    "To call an ace, keep a fail card of its suit.": lambda t: (
        by_ace(t) and not set(t.hand) >= ACES
    ),
    "Whoever holds the called card is the picker's secret partner.": lambda t: (
        t.phase == "call" or holder_is_partner(t, t.called)
    ),
    "A card under lies face down for the called suit, and cannot win.": lambda t: (
        t.phase == "under"
    ),
    "The called card must be played when its suit is first led.": lambda t: t.awaited,
    "An opponent who had no chance to pick may crack, which doubles the stake.": lambda t: (
        t.house.crack
    ),
    "A recrack doubles the stake again.": lambda t: (
        t.phase == "recrack" and made(t, "crack", "crack")
    ),
}

CLAIMS = PICKING | BURYING | PLANS | EXCEPTIONS | FIGURES | SAMENESS | RULES | play.CLAIMS
