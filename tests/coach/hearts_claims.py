"""Every sentence that the coach may say at Hearts, and what must be so for it to be true."""

from itertools import combinations

from audiogame.cli import HEARTS
from tests.coach.claims import about
from tests.coach.hearts_truth import HIGH, LOW, HeartsTruth
from tests.hands import played, random_hand, start
from tests.players import staged as stacked

TRUTH = HeartsTruth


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


def should_lose(t):
    return t.ducks or (t.may_lose and t.share < 1 / 4)


def only_ducks(t):
    return t.ducks and t.other.may_win


def lacks(t, seat, suits):
    return t.shown_void(seat, suits.suit) and not t.of(t.hands[seat], suits.suit)


def moon_is_open(t):
    return not any(t.taken[1:]) and t.taken[0] < 26


def others_may_shoot(t):
    return t.collector in (1, 2, 3) and (sum(t.taken) > 1 or t.pot > 2)


def threatens(t, seat=None):
    return t.collector in (1, 2, 3) and seat in (None, t.collector) and sum(t.taken) < 26


def is_strong(t):
    """Nearly every card is high, or is in a suit of which you hold much."""
    weak = [
        card
        for card in t.hand
        if sum(t.beats(other, card) for other in t.unseen) > len(t.of(t.hand, card[1]))
        and len(t.of(t.hand, card[1])) * 2 <= len(t.of(t.unseen, card[1]))
    ]
    return len(weak) <= (3 if is_passing(t) else 1)


def is_passing(t):
    return t.terms.direction != "none" and not t.passed


def queen_untaken(t):
    return all(card != "QS" for trick in t.tricks for _, card in trick)


def all_played(t):
    return t.worth(t.played) == 26


def short_of(t, suits):
    return "QS" in t.hand and 0 < len(t.of(t.hand, suits.suit)) <= 3


def is_her(t, words):
    """A bare "the queen" will do only where you hold no other."""
    return words.card == "QS" or (words.card == "Q" and not {"QC", "QD", "QH"} & set(t.hand))


PLANS = {
    "You want to stop {name}'s moon.": lambda t, name: threatens(t, name.seat),
    "{name} has every point so far, and may shoot the moon.": lambda t, name: threatens(
        t, name.seat
    ),
    "You want to take all 26 points.": lambda t: moon_is_open(t) and is_strong(t),
    "Nobody else has a point, and your cards may be strong enough for the moon.": lambda t: (
        moon_is_open(t) and is_strong(t)
    ),
    "You want to escape {queen}.": lambda t, queen: (
        is_her(t, queen) and "QS" in t.hand and len(t.guards(t.hand)) < 3
    ),
    "You hold the queen with fewer than three low spades to guard her.": lambda t: (
        "QS" in t.hand and len(t.guards(t.hand)) < 3
    ),
    "You want to throw {queen} later.": lambda t, queen: (
        is_her(t, queen) and "QS" in t.hand and len(t.guards(t.hand)) >= 3
    ),
    "You hold the queen, with {count} low spades to guard her.": lambda t, count: (
        "QS" in t.hand and len(t.guards(t.hand)) == count.n
    ),
    "{card} in your hand could win a trick with the queen in it.": lambda t, card: (
        card.card in t.catchers(t.hand)
        and ("QS" in t.unseen or (queen_untaken(t) and "QS" in t.played and t.led == "S"))
    ),
    "You want low cards and short suits.": lambda t: is_passing(t) and "QS" not in t.hand,
    "You have no spade above the jack, so your danger is in the other suits.": lambda t: (
        not {"QS", "KS", "AS"} & set(t.hand)
    ),
    "You want to empty your {suits}, to throw the queen.": short_of,
    "You hold the queen, and you are short of {suits}.": short_of,
    "You want to unload {queen}.": lambda t, queen: is_her(t, queen) and "QS" in t.hand,
    "You hold the queen, and need a trick that someone else will win.": lambda t: "QS" in t.hand,
    "You hold the queen, and have no {suits}.": lambda t, suits: (
        "QS" in t.hand and not t.of(t.hand, suits.suit)
    ),
    "Your high spades must not catch the queen.": lambda t: (
        t.catchers(t.hand) and queen_untaken(t) and "QS" not in t.hand
    ),
    "You want to dodge {queen}.": lambda t, queen: (
        is_her(t, queen) and queen_untaken(t) and "QS" not in t.hand
    ),
    "The queen's 13 points have yet to be taken.": queen_untaken,
    "You want to dodge the hearts.": lambda t: (
        sum(card[1] == "H" for trick in t.tricks for _, card in trick) < 13
    ),
    "The queen has been played, so hearts are the only danger.": lambda t: (
        "QS" in t.played and not (queen_untaken(t) and t.of(t.hand, t.led))
    ),
    "The hearts and the queen have all been played.": all_played,
    "You have only to play the hand out.": lambda t: (
        all_played(t) and not t.jack_counts and not (t.pot and t.of(t.hand, t.led))
    ),
    "You want the jack of diamonds.": lambda t: t.jack_counts,
    "The jack of diamonds is worth minus 10, and you hold a diamond above it.": lambda t: (
        t.jack_counts and {"QD", "KD", "AD"} & set(t.hand)
    ),
    "You hold the jack of diamonds, worth minus 10 to whoever takes it.": lambda t: (
        t.jack_counts and "JD" in t.hand
    ),
}


def passes_queen(t, is_right):
    return "QS" in t.shed and is_right(len(t.guards(t.hand)))


def sheds_high(t, card):
    is_prize = t.jack_counts and card.card == "JD"
    return card.card in t.shed and card.card[0] in HIGH and not is_prize


def shortens(t, suit, left):
    return len(t.of(t.kept, suit.suit)) == left < len(t.of(t.other.kept, suit.suit))


PASSING = {
    "With {n} spade guards, emptying your {suits} matters more.": lambda t, n, suits: (
        {"QS", "KS", "AS"} & t.saved and len(t.guards(t.kept)) == n.n >= 3 and shortens(t, suits, 0)
    ),
    "With few diamonds, your jack may lose to higher ones.": lambda t: (
        "JD" in t.shed and len(t.of(t.hand, "D")) <= 3 and t.with_card("JD").higher
    ),
    "With no low spade, spade leads soon force her out.": lambda t: passes_queen(
        t, lambda n: n == 0
    ),
    "With just {count} guards, spade leads soon force her out.": lambda t, count: passes_queen(
        t, lambda n: n == count.n < 3
    ),
    "Three guards are barely enough if spades keep coming.": lambda t: passes_queen(
        t, lambda n: n == 3
    ),
    "Even with {n} guards, you may never get to throw her.": lambda t, n: passes_queen(
        t, lambda count: count == n.n
    ),
    "With {n} guards, the queen can wait for a safe moment.": lambda t, n: (
        "QS" in t.saved and len(t.guards(t.kept)) == n.n >= 3
    ),
    "Your {n} low spades give a high one enough cover.": lambda t, n: (
        t.catchers(t.saved) and len(t.guards(t.kept)) == n.n >= 3
    ),
    "{card} could catch the queen's 13 points.": lambda t, card: (
        card.card in t.catchers(t.shed) and "QS" not in t.kept
    ),
    "Keep low spades: they protect you from the queen.": lambda t: (
        len(t.guards(t.kept)) > len(t.guards(t.other.kept))
    ),
    "Emptying your {suits} may let you throw bad cards early.": lambda t, suits: shortens(
        t, suits, 0
    ),
    "With just {count} {suits} left, you may soon be void.": lambda t, count, **suit: shortens(
        t, *suit.values(), count.n
    ),
    "{card} could win a trick full of points.": lambda t, card: (
        sheds_high(t, card) and card.card[1] == "H"
    ),
    "{card} has no low {suit} to hide behind.": lambda t, card, suit: (
        sheds_high(t, card)
        and card.card[1] == suit.suit
        and not any(c[0] in LOW for c in t.of(t.hand, suit.suit))
    ),
    "{card} could win a trick with points.": sheds_high,
    "It keeps {card}, to duck with later.": lambda t, card: (
        card.card in t.saved and card.card[0] in LOW
    ),
    "It keeps the jack of diamonds, worth minus 10.": lambda t: t.jack_counts and "JD" in t.saved,
    "It keeps {card}, to win the jack.": lambda t, card: (
        t.jack_counts and card.card in t.saved and t.beats(card.card, "JD")
    ),
    "Try for the moon: {card} could lose.": lambda t, card: (
        card.card in t.shed
        and any(t.beats(c, card.card) for c in t.unseen)
        and not any(c[0] == "A" for c in t.move)
    ),
}


def could_throw(t, name, suits, rival, cards):
    other = t.other
    is_exposed = other.may_win and other.may_throw(cards, [name.seat])
    return is_rival(t, rival) and mine(other, suits) and lacks(t, name.seat, suits) and is_exposed


def is_thin(t, count, rival, **suit):
    other = t.other
    is_few = mine(other, *suit.values()) and len(other.out) == count.n < 6
    return is_rival(t, rival) and is_few and other.may_win and other.may_throw(t.unseen)


def may_go_round(t, n, suits):
    is_enough = mine(t, suits) and len(t.out) == n.n >= 2 * len(t.after)
    return is_enough and nobody_shown_void(t) and riskier(t) and not t.cost


def risks_only_hearts(t):
    is_cheap = t.queen_cannot_land and not t.cost and not known_to_throw(t)
    return is_cheap and t.of(t.unseen, "H")


def loses_a_catcher(t):
    return (
        t.catchers(t.move) and not t.catchers(t.rival) and "QS" in t.unseen and t.queen_cannot_land
    )


CONTESTING = {
    "It is your highest spade that cannot catch the queen.": lambda t: (
        [t.card] == t.guards(t.held)[-1:] and t.catchers(t.rival) and t.may_come(["QS"])
    ),
    "You have no sure loser to lead next, so let someone else win.": lambda t: (
        higher(t.other)
        and t.may_lose
        and all(each.lower or not each.out for each in map(t.with_card, t.other.kept))
    ),
    "{name} may throw a heart on it, but later it could win more.": lambda t, name: (
        name.seat in known_to_throw(t)
        and t.may_win
        and riskier(t)
        and t.queen_cannot_land
        and len(t.of(t.unseen, "H")) > len(t.after)
        and not t.cost
    ),
    "Points are barred on the first trick, so use up your highest club.": lambda t: (
        t.barred and t.card[1] == "C" and is_top(t)
    ),
    "You play last on a trick with no points, so spend your highest {suit}.": lambda t, suit: (
        mine(t, suit) and not t.after and spends(t) and is_top(t)
    ),
    "With {n} {suits} still out, everyone after you may follow, so spend your highest.": (
        lambda t, n, suits: may_go_round(t, n, suits) and higher(t) and is_top(t)
    ),
    "A spade below the queen cannot catch her, so use up a higher one.": lambda t: (
        is_low_spade(t) and spends(t)
    ),
    "The queen could win this trick, and give you her own 13 points.": lambda t: (
        t.rival == ("QS",) and t.other.may_win
    ),
    "The queen would win this trick, and give you her own 13 points.": lambda t: (
        t.rival == ("QS",) and t.other.wins
    ),
    "{other} could catch the queen from someone still to play.": lambda t, other: (
        is_rival(t, other) and t.catchers(t.rival) and t.other.may_win and t.may_come(["QS"])
    ),
    "{name} is out of {suits}, and could throw points on {rival}.": lambda t, **words: could_throw(
        t, **words, cards=t.unseen
    ),
    "{name} is out of {suits}, and could throw the queen on {rival}.": lambda t, **words: (
        could_throw(t, **words, cards=["QS"])
    ),
    "With just {count} {suits} still out, someone may throw points on {rival}.": is_thin,
    "It is lower than {rival}, so someone else may take this trick.": lambda t, rival: (
        is_rival(t, rival) and higher(t.other) and t.may_lose and is_lowest(t)
    ),
    "You play last, so this spade cannot catch the queen now. Later it could.": lambda t: (
        loses_a_catcher(t) and not t.after
    ),
    "{name} got your queen and has played, so this spade cannot catch her now.": lambda t, name: (
        loses_a_catcher(t)
        and "QS" in t.passed
        and "QS" in t.hands[name.seat]
        and name.seat not in t.after
    ),
    "Nobody after you has spades, so this one cannot catch the queen now.": lambda t: (
        loses_a_catcher(t) and not any(t.of(t.hands[seat], "S") for seat in t.after)
    ),
    "It is lower than {rival}, so someone else may get the lead.": lambda t, rival: (
        is_rival(t, rival) and higher(t.other) and t.may_lose and is_lowest(t)
    ),
    "Winning with it now may cost fewer hearts than later, when more players are void.": lambda t: (
        t.share >= 1 / 2 and riskier(t) and risks_only_hearts(t)
    ),
    "Points are barred on the first trick, so use up a high club now.": lambda t: (
        t.barred and t.card[1] == "C" and higher(t)
    ),
    "You play last and the trick has no points, so use up a higher {suit}.": lambda t, suit: (
        mine(t, suit) and not t.after and spends(t)
    ),
    "With {n} {suits} still out, everyone after you may follow, so spend a higher one.": (
        lambda t, n, suits: may_go_round(t, n, suits) and higher(t) and is_highest(t)
    ),
    "With {n} {suits} still out, everyone may follow, so use up this high one.": (
        lambda t, n, suits: (
            may_go_round(t, n, suits) and t.share >= 1 / 2 and not t.trick and is_highest(t)
        )
    ),
    "The queen of spades is gone, so a high {suit} now risks only hearts.": (
        lambda t, suit: mine(t, suit) and "QS" in t.played and spends(t) and risks_only_hearts(t)
    ),
    "You hold the queen of spades, so spending a higher {suit} now risks only hearts.": (
        lambda t, suit: mine(t, suit) and "QS" in t.kept and spends(t) and risks_only_hearts(t)
    ),
    "The queen of spades cannot land here, so use up a higher {suit} now.": lambda t, suit: (
        mine(t, suit) and spends(t) and t.queen_cannot_land
    ),
    "You hold the queen of spades, so this high lead risks only hearts.": lambda t: (
        "QS" in t.kept and t.share >= 1 / 2 and riskier(t) and risks_only_hearts(t)
    ),
}


def ducks_a_discard(t, suits, cards):
    return only_ducks(t) and mine(t, suits) and t.other.may_throw(cards)


FOLLOWING = {
    "With few guards it must go soon, and only {name} plays after you.": lambda t, name: (
        t.catchers(t.move)
        and should_lose(t.other)
        and len(t.guards(t.hand)) < 3
        and t.after == [name.seat]
    ),
    "The trick has points, and this is your highest {suit} that ducks.": lambda t, suit: (
        mine(t, suit) and t.pot and [t.card] == [c for c in t.held if not t.ahead(c)][-1:]
    ),
    "Take just {points}, and save {rival} for a worse trick.": lambda t, points, rival: (
        is_rival(t, rival) and t.other.ducks and t.wins and not t.after and t.cost == points.n < 13
    ),
    "With {n} lower {suits} left, {rival} can wait. Avoid the lead.": lambda t, n, suits, rival: (
        is_rival(t, rival)
        and mine(t, suits)
        and higher(t.other)
        and t.other.may_win
        and t.other.cover - 1 == n.n >= 2
        and t.may_lose
    ),
    "It is your highest {suit} that ducks, which saves the lower for later.": lambda t, suit: (
        mine(t, suit) and t.cover and [t.card] == [c for c in t.held if not t.ahead(c)][-1:]
    ),
    "Even your highest {suit} loses this trick, so get rid of it now.": lambda t, suit: (
        mine(t, suit) and t.ducks and is_top(t)
    ),
    "Any of your {suits} wins this trick, so use up the highest.": lambda t, suits: (
        mine(t, suits) and is_top(t) and all(t.with_card(card).wins for card in t.held)
    ),
    "A higher spade is already played, so someone else takes her 13 points.": lambda t: (
        t.card == "QS" and t.led == "S" and t.catchers(t.table) and 0 not in t.possible_winners()
    ),
    "It ducks, while {rival} would take {points}.": lambda t, rival, points: (
        is_rival(t, rival)
        and t.ducks
        and t.other.wins
        and not t.after
        and t.other.cost == points.n
        and not (t.jack_counts and "JD" in t.other.table)
    ),
    "It ducks, while {rival} could take {points} or more.": lambda t, rival, points: (
        is_rival(t, rival) and only_ducks(t) and t.other.cost == points.n
    ),
    "It ducks, in case someone after you has no {suits} and throws the queen.": lambda t, suits: (
        ducks_a_discard(t, suits, ["QS"])
    ),
    "It ducks, in case someone after you has no {suits} and throws a heart.": lambda t, suits: (
        ducks_a_discard(t, suits, t.of(t.unseen, "H"))
    ),
    "Winning would make you lead next, with no card that is sure to lose.": lambda t: (
        only_ducks(t) and all(t.with_card(c).lower or not t.with_card(c).out for c in t.other.kept)
    ),
    "It ducks, so someone else leads next, and you may get to discard.": lambda t: (
        only_ducks(t) and any(not t.of(t.kept, card[1]) for card in t.unseen)
    ),
    "It ducks, so you avoid leading next, when everyone could duck under you.": lambda t: (
        only_ducks(t) and any(len(t.with_card(card).lower) >= 3 for card in t.other.kept)
    ),
    "It goes safely under the ace now, and so can never catch the queen.": lambda t: (
        t.card == "KS" and t.led == "S" and "AS" in t.table and "QS" in t.unseen
    ),
    "It still ducks, and saves {rival} to duck with later.": lambda t, rival: (
        is_rival(t, rival) and t.ducks and higher(t) and t.other.higher
    ),
    "{other} would win this trick too, so use up the higher card.": lambda t, other: (
        is_rival(t, other) and t.other.wins and higher(t) and is_lowest(t.other)
    ),
    "Even {rival} might win this trick, so use up the higher card.": lambda t, rival: (
        is_rival(t, rival)
        and t.other.may_win
        and higher(t)
        and is_lowest(t.other)
        and not should_lose(t.other)
    ),
    "Risk a few points now, and save {rival} for a worse trick.": lambda t, rival: (
        is_rival(t, rival)
        and should_lose(t.other)
        and t.may_win
        and (t.cost or known_to_throw(t))
        and t.cost < 13
        and higher(t)
    ),
    "The trick has no points yet, so risk it, and save {rival}.": lambda t, rival: (
        is_rival(t, rival)
        and should_lose(t.other)
        and spends(t)
        and not known_to_throw(t)
        and not (t.catchers(t.move) and t.led == "S" and t.may_come(["QS"]))
    ),
}


def is_low_spade(t):
    return t.guards(t.move) and "QS" in t.unseen


def is_counted(t, n, among):
    return mine(t, among) and (len(t.lower), len(t.out)) == (n.n, among.n)


def deals(t):
    """Every way that the last few cards may lie, as each card's seat."""

    def dealt(cards, seat):
        if seat == 4:
            yield {}
            return
        possible = [card for card in cards if t.may_hold(seat, card)]
        for hand in combinations(possible, len(t.hands[seat])):
            for rest in dealt([card for card in cards if card not in hand], seat + 1):
                yield dict.fromkeys(hand, seat) | rest

    return dealt(t.unseen, 1)


def may_be_free(t):
    if t.may_lose or len(t.hand) > 3:
        return True
    return any(len({s for c, s in deal.items() if not t.worth([c])}) == 3 for deal in deals(t))


def may_win_last(t):
    """Whether the card, if kept, could be led to by someone who may win this trick."""
    if len(t.hand) > 2 or not t.trick or any(map(t.ahead, t.legal)):
        return True
    seat, best = t.winner(t.trick)
    over = [card for card in t.unseen if t.beats(card, best)]
    leaders = [seat, *(s for s in t.after if any(t.may_hold(s, card) for card in over))]
    return any(t.may_hold(s, card) for s in leaders for card in t.lower)


LEADING = {
    "Even your highest spade is below the queen, so lead it to force her out.": lambda t: (
        is_low_spade(t) and is_top(t)
    ),
    "Take this winner first, and save {rival} to lose the lead.": lambda t, rival: (
        is_rival(t, rival)
        and t.out
        and not t.higher
        and len(t.other.higher) >= max(1, len(t.other.lower))
        and t.queen_cannot_land
        and len(t.hand) > 2
    ),
    "It may lose the lead, while {rival} would leave you stuck there.": lambda t, rival: (
        is_rival(t, rival) and t.may_lose and t.other.wins and not t.other.out
    ),
    "No lead is likelier to lose: {n} of {among} still out are higher.": lambda t, n, among: (
        mine(t, among)
        and (len(t.higher), len(t.out)) == (n.n, among.n)
        and riskier(t.other)
        and all(each.share >= t.share for each in map(t.with_card, t.legal) if each.out)
    ),
    "Every {suit} still out is higher, so someone else must take this trick.": lambda t, suit: (
        mine(t, suit) and not t.lower and 0 not in t.possible_winners() and t.other.may_win
    ),
    "Nobody else has {suits}, so {rival} would win whatever they throw.": lambda t, suits, rival: (
        is_rival(t, rival) and mine(t.other, suits) and not t.other.out and t.other.wins
    ),
    "Someone may take the lead from it, but nobody can beat {rival}.": lambda t, rival: (
        is_rival(t, rival) and t.may_lose and not t.other.higher
    ),
    "The queen cannot land on a low spade, but could on {rival}.": lambda t, rival: (
        is_rival(t, rival) and is_low_spade(t) and t.other.may_win and t.other.may_throw(["QS"])
    ),
    "Most {suits} still out beat it, and you save {card} for later.": lambda t, suits, card: (
        mine(t, suits)
        and len(t.higher) > len(t.lower)
        and riskier(t.other)
        and card.card in t.kept
        and t.with_card(card.card).higher
        and t.with_card(card.card).share < t.share
    ),
    "The queen is still out, and this is your highest spade under her.": lambda t: (
        is_low_spade(t) and [t.card] == t.guards(t.held)[-1:]
    ),
    "It saves {rival}, which is sure to lose the last trick.": lambda t, rival: (
        is_rival(t, rival) and len(t.hand) == 2 and t.other.out and not t.other.lower
    ),
    "{other} could win several hearts, while this trick may cost nothing.": lambda t, other: (
        is_rival(t, other)
        and other.card[1] == "H"
        and t.other.may_win
        and t.other.out
        and not t.cost
        and may_be_free(t)
    ),
    "More {suits} are still out than {others}, so a discard is less likely.": (
        lambda t, suits, others: (
            mine(t, suits)
            and mine(t.other, others)
            and len(t.out) > len(t.other.out)
            and nobody_shown_void(t)
        )
    ),
    "Your spades are all below the queen, so lead them to force her out.": lambda t: (
        is_low_spade(t) and not t.catchers(t.hand) and not same_suit(t)
    ),
    "It uses up the higher {suit}, and saves {rival} for ducking.": lambda t, suit, rival: (
        mine(t, suit) and is_rival(t, rival) and higher(t)
    ),
    "It saves {rival}, a sure loser, to escape the lead later.": lambda t, rival: (
        is_rival(t, rival)
        and 0 not in t.other.possible_winners()
        and not t.other.lower
        and len(t.hand) > 2
    ),
    "It saves {rival}, to duck with when {others} are led.": lambda t, rival, others: (
        is_rival(t, rival) and mine(t.other, others) and len(t.other.higher) > len(t.other.lower)
    ),
    "A low heart draws out hearts that could be thrown on your tricks later.": lambda t: (
        t.card[1] == "H" and not same_suit(t) and len(t.higher) > len(t.lower)
    ),
}


def toward_a_void(t, count, *suits):
    return mine(t, *suits) and len(t.held) == count < len(t.other.held) and t.out


DISCARDING = {
    "With {n} guards, {rival} can wait, so work on emptying your {suits}.": (
        lambda t, n, rival, suits: (
            is_rival(t, rival)
            and t.catchers(t.rival)
            and len(t.guards(t.kept)) == n.n >= 3
            and mine(t, suits)
            and len(t.held) <= 3
        )
    ),
    "It could win a bad trick. Keep your higher {suits} to catch the jack.": lambda t, suits: (
        mine(t, suits)
        and t.jack_counts
        and "JD" in t.higher
        and not is_top(t)
        and all(t.beats(card, "JD") for card in t.held if t.beats(card, t.card))
        and t.share >= 1 / 3
        and riskier(t)
    ),
    "It keeps {rival}, which is even better for ducking.": lambda t, rival: (
        is_rival(t, rival) and t.other.out and t.other.share < t.share < 1 / 2
    ),
    "You hold most of the spades that are left, so she can wait.": lambda t: (
        t.rival == ("QS",) and len(t.other.held) > len(t.other.out)
    ),
    "It is your likeliest winner: it beats {n} of {among} still out.": lambda t, n, among: (
        is_counted(t, n, among)
        and riskier(t)
        and all(t.with_card(card).out and t.with_card(card).share <= t.share for card in t.hand)
    ),
    "If you keep your highest heart, it could win a trick full of points.": lambda t: (
        t.card[1] == "H" and is_top(t) and t.share >= 1 / 3
    ),
    "You cannot follow suit, so her 13 points go to someone else.": lambda t: (
        t.card == "QS" and t.is_discard
    ),
    "The queen is still out, and this spade could catch her later.": lambda t: (
        "QS" in t.lower and not t.catchers(t.rival)
    ),
    "The queen is guarded and can wait, while this could win a trick.": lambda t: (
        t.rival == ("QS",) and len(t.guards(t.kept)) >= 3 and t.share >= 1 / 3
    ),
    "Nobody else has spades to force the queen out, so she can wait.": lambda t: (
        t.rival == ("QS",) and not any(t.of(hand, "S") for hand in t.hands[1:])
    ),
    "It could win a trick, and you have no lower {suit} to play instead.": lambda t, suit: (
        mine(t, suit) and t.lower and not t.cover and t.other.cover and is_highest(t)
    ),
    "No {suit} still out beats it, so lose it before it wins a trick.": lambda t, suit: (
        mine(t, suit) and not t.higher and riskier(t) and may_win_last(t)
    ),
    "It beats {n} of {among} still out, so it could win a trick.": lambda t, n, among: (
        is_counted(t, n, among) and riskier(t) and is_highest(t)
    ),
    "It could win a trick, while nobody else can lead to {rival}.": lambda t, rival: (
        is_rival(t, rival) and t.share >= 1 / 3 and not t.other.out
    ),
    "It could win a trick later, and {rival} is better for ducking.": lambda t, rival: (
        is_rival(t, rival) and t.share >= 1 / 3 and riskier(t) and t.other.higher
    ),
    "If you kept this heart, it could win a trick full of points.": lambda t: (
        t.card[1] == "H" and t.share >= 1 / 3 and not same_suit(t) and is_highest(t)
    ),
    "{other} can wait, since it has more low cards to hide behind.": lambda t, other: (
        is_rival(t, other) and t.other.cover > t.cover
    ),
    "Nobody else has {suits}, so {rival} is harmless unless you lead it.": lambda t, suits, rival: (
        is_rival(t, rival) and mine(t.other, suits) and not t.other.out
    ),
    "Nobody else has {suits}, so it would be sure to win if led.": lambda t, suits: (
        mine(t, suits) and not t.out and t.other.higher and may_win_last(t)
    ),
    "It keeps {rival}, a low card that can lose a trick later.": lambda t, rival: (
        is_rival(t, rival) and len(t.other.higher) > len(t.other.lower) and is_highest(t)
    ),
    "It gives someone else a point, which {rival} would not.": lambda t, rival: (
        is_rival(t, rival) and t.is_discard and (t.worth(t.move), t.worth(t.rival)) == (1, 0)
    ),
    "It is your last {suit}, so you can discard when {suits} are led.": lambda t, suit, suits: (
        toward_a_void(t, 1, suit, suits)
    ),
    "You have just {n} {suits}, and once they are gone you can discard.": lambda t, n, suits: (
        toward_a_void(t, n.n, suits)
    ),
    "It keeps your low spades, to play in place of {card}.": lambda t, card: (
        t.guards(t.rival)
        and t.card[1] != "S"
        and card.card in {"QS", "KS", "AS"} & set(t.kept)
        and queen_untaken(t)
    ),
}


def jack_here(t):
    return t.jack_counts and "JD" in t.table


def has_threatened_jack(t):
    return t.jack_counts and "JD" in t.kept and t.with_card("JD").higher


JACK = {
    "It wins the lead, and no diamond still out beats your jack.": lambda t: (
        t.jack_counts and "JD" in t.kept and not t.with_card("JD").higher and not t.may_lose
    ),
    "The jack of diamonds would lose here, and give away minus 10.": lambda t: (
        t.jack_counts and t.rival == ("JD",) and t.other.ducks
    ),
    "It is sure to win, and the jack of diamonds scores minus 10.": lambda t: (
        jack_here(t) and t.wins and not (jack_here(t.other) and not t.other.may_lose)
    ),
    "It may win this trick, and the jack's minus 10 with it.": lambda t: (
        jack_here(t)
        and t.may_win
        and not (jack_here(t.other) and t.other.may_win and not riskier(t))
    ),
    "It beats the jack of diamonds, which may have to fall under it.": lambda t: (
        t.jack_counts
        and t.may_win
        and "JD" in t.lower
        and t.may_come(["JD"])
        and (t.other.ducks or "JD" not in t.other.lower)
    ),
    "{card} is still out, and could take your jack here.": lambda t, card: (
        t.jack_counts
        and t.rival == ("JD",)
        and card.card in t.other.higher
        and t.may_come([card.card])
    ),
    "It keeps {rival}, which could catch the jack later.": lambda t, rival: (
        is_rival(t, rival) and t.jack_counts and "JD" in t.other.lower and may_win_last(t.other)
    ),
    "It keeps {rival}, so your jack can outwait the higher diamonds.": lambda t, rival: (
        is_rival(t, rival) and has_threatened_jack(t) and t.beats("JD", rival.card)
    ),
    "It may draw out the diamonds that can beat your jack.": lambda t: (
        has_threatened_jack(t) and not t.trick and t.card[1] == "D" and not same_suit(t)
    ),
}


def is_collector(t, name):
    return threatens(t, name.seat)


def collector_is_winning(t, name):
    return is_collector(t, name) and t.is_winning(name.seat)


def is_covered(t, card):
    is_of_rivals_suit = t.beats(card.card, t.other.card) and not same_suit(t)
    return others_may_shoot(t) and card.card in t.kept and is_of_rivals_suit


def stoppers(t):
    return [card for card in t.legal if threatens(t) and t.with_card(card).is_known_to_stop_moon]


MOON = {
    "It keeps {rival}, a better card for stopping the moon later.": lambda t, rival: (
        is_rival(t, rival) and threatens(t) and riskier(t.other)
    ),
    "Try for the moon.": moon_is_open,
    "Another winner may stop the moon.": lambda t: (
        threatens(t) and any(each.lower and not each.higher for each in map(t.with_card, t.kept))
    ),
    "{other} is your best card for stopping a moon later.": lambda t, other: (
        is_rival(t, other)
        and others_may_shoot(t)
        and riskier(t.other)
        and all(t.with_card(card).share <= t.other.share for card in t.hand)
    ),
    "With {n} unbeatable cards, try for the moon.": lambda t, n: (
        moon_is_open(t) and sum(not t.with_card(card).higher for card in t.hand) == n.n
    ),
    "Nobody else has points, so try for the moon.": moon_is_open,
    "It is your cheapest sure winner, so {name} loses the lead.": lambda t, name: (
        is_collector(t, name)
        and t.trick[0][0] == name.seat
        and t.wins
        and [t.card] == [card for card in t.held if not t.with_card(card).may_lose][:1]
    ),
    "Moon warning: {name} has all {n} points so far. Someone else must take one.": (
        lambda t, name, n: is_collector(t, name) and t.taken[name.seat] == n.n
    ),
    "It stops a moon: this trick gets a point, and {name} cannot win it.": lambda t, name: (
        is_collector(t, name) and t.stops_moon and t.is_known_to_stop_moon
    ),
    "It is harder for {name} to beat, so it may stop a moon.": lambda t, name: (
        is_collector(t, name) and t.cost and t.may_win and (t.other.ducks or higher(t))
    ),
    "It puts a point where {name} may not win it, which would stop a moon.": lambda t, name: (
        is_collector(t, name)
        and t.cost
        and not t.other.cost
        and (not t.trick or not t.is_winning(name.seat))
    ),
    "It beats {name}'s card, so any point thrown here would stop a moon.": lambda t, name: (
        collector_is_winning(t, name) and only_ducks(t.other) and t.may_throw(t.unseen)
    ),
    "{name} is winning this trick, so {rival} could just feed a moon.": lambda t, name, rival: (
        collector_is_winning(t, name) and is_rival(t, rival) and t.worth(t.rival) and t.other.ducks
    ),
    "It keeps {rival}, which may win a point and stop a moon.": lambda t, rival: (
        is_rival(t, rival) and others_may_shoot(t) and t.other.share > 2 / 3
    ),
    "It keeps {card} covered by lower cards, to stop a moon later.": is_covered,
    "This trick stops the moon.": lambda t: t.stops_moon,
    "The moon will probably fail anyway.": lambda t: (
        threatens(t) and t.outlook.chances["others_moon"] < 0.3 and not stoppers(t)
    ),
    "Nothing surely stops the moon yet.": lambda t: (
        threatens(t) and not any(t.with_card(card).is_known_to_stop_moon for card in t.legal)
    ),
    "This risks the moon.": lambda t: threatens(t) and not t.is_known_to_stop_moon,
    "Stopping the moon may cost more.": lambda t: (
        stoppers(t)
        and all(
            t.values[card,] < t.values[t.move] if t.values else t.ducks and t.ahead(card)
            for card in stoppers(t)
        )
    ),
    "The moon is too unlikely.": lambda t: t.outlook.chances["moon"] < 0.3,
    "Hold the queen back for now, in case the moon fails.": lambda t: (
        moon_is_open(t) and t.rival == ("QS",) and t.other.may_lose
    ),
    "{other} would let someone else take a point.": lambda t, other: (
        moon_is_open(t)
        and is_rival(t, other)
        and t.other.cost
        and 0 not in t.other.possible_winners()
        and (not t.may_lose or (t.ducks and not t.cost))
    ),
    "It is sure to win, so you choose the next lead.": lambda t: (
        moon_is_open(t) and t.wins and not t.may_lose and t.other.may_lose
    ),
    "It wins just as surely, and saves {rival}.": lambda t, rival: (
        moon_is_open(t) and is_rival(t, rival) and t.wins and higher(t.other)
    ),
    "It is likelier to win than {rival}.": lambda t, rival: (
        moon_is_open(t)
        and is_rival(t, rival)
        and t.may_win
        and (t.other.ducks or higher(t))
        and t.other.may_lose
        and is_highest(t)
    ),
    "Lose this weak card now, before points are thrown on it.": lambda t: (
        moon_is_open(t)
        and not t.cost
        and t.may_lose
        and not known_to_throw(t)
        and len(t.higher) > len(t.other.higher)
    ),
}


def chances(t, name):
    return t.other.outlook.chances[name], t.outlook.chances[name]


def more_often(name):
    return lambda t: chances(t, name)[0] < chances(t, name)[1]


def less_often(name):
    return lambda t: chances(t, name)[0] > chances(t, name)[1]


def is_near(figure, chance):
    return abs(figure.n - 100 * chance) < 5


def moves(name, sign):
    def check(t, a, b):
        before, after = chances(t, name)
        return is_near(a, before) and is_near(b, after) and (b.n - a.n) * sign > 0

    return check


def is_as_good_as_any(t):
    return max(t.values.values()) - t.values[t.spoken_move] < t.slight


FORECASTS = {
    "On average, it shoots the moon more often.": more_often("moon"),
    "It raises your chance of the moon from {a} to {b} percent.": moves("moon", 1),
    "On average, it stops another player's moon more often.": less_often("others_moon"),
    "It cuts the risk of another player's moon from {a} to {b} percent.": moves("others_moon", -1),
    "On average, it leaves you the queen less often.": less_often("QS"),
    "It cuts your risk of the queen's 13 points from {a} to {b} percent.": moves("QS", -1),
    "On average, it wins the jack of diamonds more often.": more_often("JD"),
    "It raises your chance of the jack of diamonds from {a} to {b} percent.": moves("JD", 1),
    "On average, it costs fewer points in this trick.": lambda t: (
        t.outlook.now < t.other.outlook.now
    ),
    "It saves about {amount} in this trick.": lambda t, amount: about(
        amount, t.other.outlook.now - t.outlook.now
    ),
    "On average, it costs fewer points in later tricks.": lambda t: (
        t.outlook.later < t.other.outlook.later
    ),
    "It saves about {amount} in later tricks.": lambda t, amount: about(
        amount, t.other.outlook.later - t.outlook.later
    ),
    "The moon is a gamble that works in about {n} percent of the deals tried. "
    "Even counting the failures, no choice does clearly better.": lambda t, n: (
        moon_is_open(t) and is_near(n, t.outlook.chances["moon"]) and is_as_good_as_any(t)
    ),
    "You still take the queen in about {n} percent of the deals tried, "
    "but no choice does clearly better overall.": lambda t, n: (
        queen_untaken(t) and is_near(n, t.outlook.chances["QS"]) and is_as_good_as_any(t)
    ),
}


def is_safe_trick(t):
    return t.barred or (not t.after and not t.pot)


def leads_into_a_void(t):
    return not t.trick and any(t.shown_void(seat, t.card[1]) for seat in t.after)


EXCEPTIONS = {
    "Guarded queens usually stay, but not here.": lambda t: passes_queen(t, lambda n: n >= 3),
    "Exposed queens usually go, but not here.": lambda t: passes_queen(t.other, lambda n: n < 3),
    "High spades usually go, but not here.": lambda t: (
        "QS" not in t.hand and t.catchers(t.kept) and not t.catchers(t.other.kept)
    ),
    "Low spades usually stay, but not here.": lambda t: t.guards(t.move) and not t.guards(t.rival),
    "Usually you drop the queen at once, but not here.": lambda t: (
        t.rival == ("QS",) and t.other.ducks
    ),
    "Usually you play high when it's safe, but not here.": lambda t: (
        is_safe_trick(t) and (t.beats(t.other.card, t.card) or t.card == "QS")
    ),
    "Usually you duck, and duck high, but not here.": lambda t: (
        t.pot and t.other.ducks and (t.ahead() or t.beats(t.other.card, t.card))
    ),
    "Usually you avoid a suit someone lacks, but not here.": lambda t: (
        leads_into_a_void(t) and "QS" in t.unseen
    ),
}


def for_each_rival(check):
    """With no rival named, what is said of two cards is said of them all."""
    return lambda t, **words: all(
        check(t, t.with_card(card), **words) for card in t.rival or t.others
    )


def can_duck_the_rest(t):
    """However the others lead a suit, each round finds a card of yours to go under."""
    kept = [card for card in t.hand if card != t.card]
    for suit in "CDHS":
        ours, theirs = t.of(kept, suit), t.of(sum(t.hands[1:], ()), suit)
        for rounds, card in enumerate(theirs[: len(ours)], 1):
            if sum(t.beats(card, each) for each in ours) < rounds:
                return False
    return 0 not in t.possible_winners()


def are_equals(t, other, suit):
    return mine(t, suit) and same_cards(t, other)


def same_cards(t, other):
    alike = t.card[1] == other.card[1] and t.lower == other.lower
    is_jack = t.jack_counts and "JD" in (t.card, other.card)
    return alike and (t.ahead(), t.cost) == (other.ahead(), other.cost) and not is_jack


def is_level(t, other):
    ours, theirs = (t.found[each.card,] for each in (t, other))
    gaps = (
        ours.value - theirs.value,
        ours.outlook.now - theirs.outlook.now,
        ours.outlook.later - theirs.outlook.later,
        ours.outlook.chances["others_moon"] - theirs.outlook.chances["others_moon"],
    )
    return len(t.hand) <= 3 and max(map(abs, gaps)) < 1e-5


def are_level(t):
    """With no rival named, the other cards may be level for a plainer reason."""
    return any(is_level(t, t.with_card(card)) for card in t.rival or t.others)


VERDICTS = {
    "Whoever wins this trick leads the last, and has nothing that you can beat.": lambda t: (
        len(t.hand) == 2
        and 0 not in t.possible_winners()
        and not any(
            t.beats(ours, theirs)
            for seat in t.possible_winners()
            for theirs in t.hands[seat]
            for ours in t.hand
        )
    ),
    "This late, your points and the risk of a moon come out the same either way.": lambda t: (
        threatens(t) and are_level(t)
    ),
    "This late, your points come out the same either way, over the deals tried.": are_level,
    "You take every trick that is left, and that stops the moon.": lambda t: (
        threatens(t) and not t.trick and not any(t.with_card(card).higher for card in t.hand)
    ),
    "They are equals, and this trick stops the moon.": for_each_rival(
        lambda t, other: same_cards(t, other) and t.stops_moon and other.stops_moon
    ),
    "Even against the moon they are equals: any {suit} between is played or yours.": for_each_rival(
        lambda t, other, suit: threatens(t) and are_equals(t, other, suit)
    ),
    "Every point has been taken.": lambda t: sum(t.taken) == 26 and not t.jack_counts,
    "Nobody can beat any card of yours, so you take every trick that is left.": lambda t: (
        not t.trick and not any(t.with_card(card).higher for card in t.hand)
    ),
    "This trick goes to someone else, and you can duck all the rest.": for_each_rival(
        lambda t, other: can_duck_the_rest(t) and can_duck_the_rest(other)
    ),
    "They are equals: any {suit} between them is played or in your hand.": for_each_rival(
        are_equals
    ),
    "That card is sure to take this trick, with at least {points}.": lambda t, points: (
        t.other.wins
        and t.other.cost == points.n
        and not (t.jack_counts and t.card[1] == "D" and "JD" in t.other.table)
    ),
}


def counts_points(t):
    return all(t.terms.pack.points([card]) == t.worth([card]) for card in t.hand if card != "JD")


def hearts_are_barred(t):
    return not t.trick and t.of(t.hand, "H") and not t.of(t.legal, "H") and not t.of(t.played, "H")


RULES = {
    "Points are bad. Each heart is 1, and the queen of spades is 13.": counts_points,
    "One card is good to take: the jack of diamonds is minus 10.": lambda t: (
        t.terms.pack.points(["JD"]) == -10
    ),
    "The 2 of clubs always leads the first trick.": lambda t: (t.played or t.legal)[0] == "2C",
    "The highest card of the suit led takes the trick, and leads next.": lambda t: (
        t.seat_of(t.state.board.next_seat(0)) == t.winner(t.tricks[-1])[0]
    ),
    "You have every point so far.": lambda t: t.collector == 0,
    "{name} has every point so far.": lambda t, name: t.collector == name.seat,
    "Taking all 26 is called shooting the moon: the shooter scores 0, and the rest 26.": lambda t: (
        t.house.moon == "add"
    ),
    "Taking all 26 is called shooting the moon: the shooter scores minus 26.": lambda t: (
        t.house.moon == "subtract"
    ),
    "That means that hearts may now be led.": lambda t: (
        t.of(t.played, "H") or (t.house.queen_breaks_hearts and "QS" in t.played)
    ),
    "The fewest points wins. They add up from hand to hand.": lambda t: (
        HEARTS.goal.low_wins and not t.hand
    ),
    "First, everyone gives away three cards. High ones are the usual choice.": is_passing,
    "You may not lead a heart until a heart or the queen has been played.": lambda t: (
        hearts_are_barred(t) and t.house.queen_breaks_hearts and "QS" not in t.played
    ),
    "You may not lead a heart until one has been played.": lambda t: (
        hearts_are_barred(t) and not t.house.queen_breaks_hearts
    ),
    "You must play the suit that was led, if you can.": lambda t: (
        set(t.legal) == set(t.of(t.hand, t.led))
    ),
    "On the first trick, you may not throw points.": lambda t: t.barred and not t.worth(t.legal),
    "You may throw points, even on the first trick.": lambda t: (
        not t.tricks and t.house.first_trick_points and set(t.legal) == set(t.hand)
    ),
    "A card of another suit never wins, so throw away a bad one.": lambda t: (
        not any(map(t.ahead, t.legal)) and not t.of(t.hand, t.led)
    ),
}

CLAIMS = {
    **PLANS,
    **PASSING,
    **CONTESTING,
    **FOLLOWING,
    **LEADING,
    **DISCARDING,
    **JACK,
    **MOON,
    **FORECASTS,
    **EXCEPTIONS,
    **VERDICTS,
    **RULES,
}


RARE = {
    0: (19, 41, 47),
    1: (34, 37, 39),
    4: (2,),
    5: (1, 34),
    9: (2,),
    12: (1,),
    13: (21, 24, 34),
    14: (33, 43),
    15: (41,),
    19: (3,),
    22: (36, 44, 48),
    25: (1,),
    26: (18, 22),
    31: (14,),
    40: (36,),
    57: (0,),
    169: (35,),
    180: (44,),
    262: (18,),
    373: (30,),
    992: (42,),
    1812: (35,),
    2146: (1,),
    2201: (46,),
    2211: (45,),
    2245: (44,),
    2340: (50,),
}
"""By the seed of a hand of random play: after how many moves the coach says something rare."""


def staged():
    for seed, moves in RARE.items():
        hand = random_hand(HEARTS, seed, jack_of_diamonds=seed % 2 == 1)
        yield from (hand[count] for count in moves)
    yield all_winners_under_a_warning()


def all_winners_under_a_warning():
    yours = "2C 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD"
    bens = "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D"
    game = stacked(HEARTS, yours, bens, "2H 3H 2S 3S", "9H TH 8S 9S")
    plays = "2C 3C 2S 8S 4C 2H 9H 3D 5C 3H TH 4D 2D 3S 9S AD"
    return played(start(game, number=4), plays.replace(" ", ","))
