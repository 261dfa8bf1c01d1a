"""Checks for what a review, its "why did" answers and Practice's recap say, with all cards open.

Each is given a `Truth`. For some, the test adds what only it knows: `totals` by seat, counting
from the seat that moves, `made` for the move that was made, and the coach's `mistake`.
"""

import re

from tests.coach.claims import about, cost, is_the_move, named, option
from tests.coach.hearing import SEATS, Words

SUITS = ("clubs", "diamonds", "hearts", "spades", "trump")


def tally(words):
    """Such as "Ben and Otto 5, you minus 2", by seat."""
    parts = (
        re.fullmatch(r"(.+?) (?:blind )?((?:minus )?\d+|nil)", part) for part in words.split(", ")
    )
    figures = ((Words(p[1]).seats, Words(p[2].replace("nil", "0")).n) for p in parts)
    return {seat: n for seats, n in figures for seat in seats}


def of_suit(suit, names):
    """The cards of a list that leaves the suit out where it can."""
    cards = (Words(name).card for name in names.split(", "))
    return {card if card[1:] else card + suit.suit for card in cards}


def played(tricks):
    return [card for trick in tricks for _seat, card in trick]


def faces(t, cards):
    return {t.under if card[0] == "?" else card for card in cards}


def in_suit(t, cards, suit):
    return set(t.of(cards, suit.suit))


def seen_in_tricks(t):
    return faces(t, played(t.tricks)) - set(t.unseen)


def taken(t, seat):
    cards = played(trick for trick in t.tricks if t.winner(trick)[0] == seat)
    jack = getattr(t.house, "jack_of_diamonds", False) and "JD" in cards
    return t.worth(faces(t, cards) - set(t.unseen)) - 10 * jack


def pot(t):
    cards = faces(t, played([t.trick])) - set(t.unseen)
    return t.worth(cards) - 10 * (getattr(t.house, "jack_of_diamonds", False) and "JD" in cards)


def voids(t, seat):
    return {suit for suit in "CDHST" if t.shown_void(seat, suit)}


def made(t, phase):
    return {seat: move for seat, asked, move in t.moves if asked == phase}


def bids(t):
    blind = {seat: 0 for seat, move in made(t, "blind").items() if move == ("blind",)}
    return blind | {seat: int(move[0]) for seat, move in made(t, "bid").items()}


def won(t, *seats):
    return sum(t.winner(trick)[0] in seats for trick in t.tricks)


def contract(t, seats):
    """What a side bid, and the tricks that count toward it."""
    counted = [seat for seat in seats if bids(t)[seat] or t.house.nil_tricks_help]
    return sum(bids(t)[seat] for seat in seats), won(t, *counted)


def needs(seats):
    def check(t, bid, needs):
        total, has = contract(t, seats)
        return (bid.n, needs.n) == (total, total - has)

    return check


def has_made(seats):
    return lambda t, bid: contract(t, seats)[0] == bid.n <= contract(t, seats)[1]


def is_set(seats):
    def check(t, bid, taken):
        return contract(t, seats) == (bid.n, taken.n) and taken.n + len(t.hand) < bid.n

    return check


def bags(t):
    """Yours and theirs, with those of this hand so far."""
    ours = next(real for real in range(4) if t.seat_of(real) == 0) % 2

    def new(seats):
        if not t.tricks:
            return 0
        bid, counted = contract(t, seats)
        return max(0, counted - bid) + won(t, *seats) - counted

    return t.terms.bags[ours] + new((0, 2)), t.terms.bags[1 - ours] + new((1, 3))


def pickers(t):
    return t.side() if t.picker in t.side() else set(range(len(t.hands))) - t.side()


def side_points(t, points):
    buried = t.worth(t.buried) if t.picker == 0 else 0
    return points.n == buried + sum(taken(t, seat) for seat in t.side())


def own_points(t, points):
    return points.n == taken(t, 0) + (t.worth(t.buried) if t.picker == 0 else 0)


def cracker(t):
    return next((seat for seat, _phase, move in t.moves if move == ("crack",)), None)


def recracked(t):
    return any(move == ("recrack",) for _seat, _phase, move in t.moves)


def passes_to(t):
    return {"left": 1, "across": 2, "right": 3}[t.terms.direction]


def is_asked(phase):
    return lambda t, **_places: t.phase == phase


def is_the_trick(t, suit, plays):
    """A bare rank has the suit that was heard last."""
    told, last = [], suit.suit
    for who, name in (play.split(" ", 1) for play in plays.split(", ")):
        card = "?" if "hidden" in name else (Words(name).card + last)[:2]
        told.append((SEATS[who], card))
        last = card[1:] or last
    real = [(seat, "?" if card[0] == "?" else card) for seat, card in t.trick]
    return suit.suit == t.led and told == real


def aces_and_kings(t, tops):
    sides = [t.of(t.hand, suit) for suit in "CDH"]
    aces = sum(card[0] == "A" for held in sides for card in held)
    kings = sum(card[0] == "K" for held in sides for card in held if held[1:])
    return [Words(each).n for each in tops.split(" and ")] == [aces, kings][: 1 + bool(kings)]


def did(check):
    """The same check, of the move that was made."""
    return lambda t, **places: check(t.made, **places)


KNOWLEDGE = {
    "Gone in {suit}: {cards}.": lambda t, suit, cards: (
        of_suit(suit, cards) == in_suit(t, seen_in_tricks(t), suit)
    ),
    "Still out in {suit}: {cards}.": lambda t, suit, cards: (
        of_suit(suit, cards) == in_suit(t, t.unseen, suit)
    ),
    "Nobody else has {suit}.": lambda t, suit: not any(t.of(h, suit.suit) for h in t.hands[1:]),
}
"""Those of `coach/knowledge.py`."""

NARRATION = {
    **{
        f"{suit.title()}: {{cards}}.": lambda t, cards, suit=Words(suit): (  # noqa: B008
            of_suit(suit, cards) == in_suit(t, faces(t, t.hand), suit)
        )
        for suit in SUITS
    },
    "Game score: all on 0.": lambda t: bool(t.totals) and not any(t.totals),
    "Game score: {figures}.": lambda t, figures: tally(figures) == dict(enumerate(t.totals)),
    "Trick {n} of {total}.": lambda t, n, total: (
        (n.n, total.n) == (len(t.tricks) + 1, len(t.tricks) + len(t.hand))
    ),
    "{name} is out of {suits}.": lambda t, name, suits: suits.suits == voids(t, name.seat),
    "Nobody else has shown a void.": lambda t: not any(voids(t, s) for s in range(1, len(t.hands))),
    "{suit} led. {plays}.": is_the_trick,
    "{name} is winning, {points}.": lambda t, name, points: (
        t.is_winning(name.seat) and points.n == pot(t)
    ),
    "{name} is winning.": lambda t, name: t.is_winning(name.seat),
    "The trick has {points}.": lambda t, points: len(t.trick) == 1 and points.n == pot(t),
    "Nobody is winning yet.": lambda t: t.winner(t.trick)[1][0] == "?",
    "The hidden card is not counted.": lambda t: t.under in t.unseen,
    "The hidden card is {card}.": lambda t, card: card.card == t.under not in t.unseen,
    "You play last.": lambda t: not t.after,
    "Your turn.": lambda t: bool(t.trick and t.after),
    "Your lead.": lambda t: t.phase == "play" and not t.trick,
    "You played {card}.": did(lambda t, card: t.trick and is_the_move(t, card=card)),
    "You led {card}.": did(lambda t, card: not t.trick and is_the_move(t, card=card)),
    # Hearts
    "No points taken yet.": lambda t: not any(taken(t, seat) for seat in range(4)),
    "Points this hand: {figures}.": lambda t, figures: (
        tally(figures) == {seat: taken(t, seat) for seat in range(4)}
    ),
    "Your hand.": lambda t: bool(t.hand),
    "From your pass, {name} has the {cards}.": lambda t, name, cards: (
        name.seat == passes_to(t)
        and cards.cards == set(made(t, "pass")[0]) & set(t.hands[name.seat])
    ),
    "You passed the {cards}.": did(is_the_move),
    "Pass three cards {way}, to {name}.": lambda t, way, name: (
        way == t.terms.direction and name.seat == passes_to(t)
    ),
    # Spades
    "{name} is your partner.": lambda t, name: (
        {0, name.seat} == (pickers(t) if t.sheephead else {0, 2})
    ),
    "Your bid?": is_asked("bid"),
    "Your bid, at least {n}?": lambda t, n: t.legal[0] == n and n.n + bids(t)[2] == 4,
    "Blind nil, or look at your cards?": is_asked("blind"),
    "You have not looked at your cards.": is_asked("blind"),
    "You looked at your cards.": did(option("look")),
    "You bid blind nil.": did(option("blind")),
    "Give {name} two cards.": lambda t, name: name.seat == 2 and bids(t)[0] == 0,
    "Give {name} two cards back.": lambda t, name: name.seat == 2 and len(t.hand) == 15,
    "You gave the {cards}.": did(is_the_move),
    "You gave {name} the {cards}.": lambda t, name, cards: (
        name.seat == 2 and cards.cards == set(made(t, "exchange")[0])
    ),
    "{name} gave you {cards}.": lambda t, name, cards: (
        name.seat == 2 and cards.cards == set(made(t, "exchange")[2])
    ),
    "{names} exchanged two cards.": lambda t, names: (
        names.seats == {1, 3} <= made(t, "exchange").keys()
    ),
    "You bid {n}.": did(lambda t, n: t.spoken_move == (n.replace("nil", "0"),)),
    "Nobody has bid yet.": lambda t: not bids(t),
    "Bids: {figures}.": lambda t, figures: tally(figures) == bids(t),
    "No bags.": lambda t: bags(t) == (0, 0),
    "Bags: yours {ours}, theirs {theirs}.": lambda t, ours, theirs: bags(t) == (ours.n, theirs.n),
    "Your side bid {bid}, and needs {needs} more.": needs((0, 2)),
    "They bid {bid}, and need {needs} more.": needs((1, 3)),
    "Your side bid {bid}, and has made it.": has_made((0, 2)),
    "They bid {bid}, and have made it.": has_made((1, 3)),
    "Your side bid {bid}, has {taken}, and is set.": is_set((0, 2)),
    "They bid {bid}, have {taken}, and are set.": is_set((1, 3)),
    "Your nil is holding.": lambda t: bids(t)[0] == won(t, 0) == 0,
    "Your nil is broken.": lambda t: bids(t)[0] == 0 < won(t, 0),
    "{name}'s nil is holding.": lambda t, name: bids(t)[name.seat] == won(t, name.seat) == 0,
    "{name}'s nil is broken.": lambda t, name: bids(t)[name.seat] == 0 < won(t, name.seat),
    "You hold {spades}.": lambda t, spades: spades.n == len(t.of(t.hand, "S")),
    "In other suits, {tops}.": aces_and_kings,
    "Short: {suits}.": lambda t, suits: all(
        each.n == len(t.of(t.hand, each.suit)) <= 2 for each in map(Words, suits.split(", "))
    ),
    # Sheephead
    "Pick or pass?": is_asked("pick"),
    "Bury two.": is_asked("bury"),
    "Crack or pass?": is_asked("crack"),
    "Recrack or pass?": is_asked("recrack"),
    "You are the partner, so you cannot crack. Pass.": lambda t: pickers(t) == {0, t.picker},
    "The others have passed, so you must pick.": lambda t: t.legal == ("pick",),
    "You have no card to call. Go alone.": lambda t: t.legal == ("alone",),
    "Call {cards}, or go alone?": lambda t, cards: cards.cards | {"alone"} == set(t.legal),
    "Lay one card under, to stand for {suit}.": lambda t, suit: suit.suit == t.called[1],
    "Nobody has picked.": lambda t: t.picker is None,
    "You picked.": lambda t: t.picker == 0 or t.made.spoken_move == ("pick",),
    "You passed.": did(option("pass")),
    "You went alone.": did(option("alone")),
    "You cracked.": did(option("crack")),
    "You recracked.": did(option("recrack")),
    "You called {card}.": did(is_the_move),
    "You laid {cards} under.": did(is_the_move),
    "You buried {cards}.": lambda t, cards: (
        cards.cards == set(t.made.spoken_move if t.phase == "bury" else t.buried * (t.picker == 0))
    ),
    "{name} picked.": lambda t, name: name.seat == t.picker,
    "Leaster: no picker and no sides.": lambda t: t.picker is None and t.phase == "play",
    "The partner is not settled yet.": lambda t: t.phase in ("bury", "call", "under"),
    "Your partner has not shown yet.": lambda t: t.picker == 0 and len(t.side()) <= 2,
    "You are not the partner, and none has shown yet.": lambda t: 0 not in pickers(t),
    "You are alone.": lambda t: pickers(t) == {0},
    "{name} is alone.": lambda t, name: pickers(t) == {name.seat},
    "You are {name}'s partner.": lambda t, name: pickers(t) == {0, name.seat} == {0, t.picker},
    "{partner} is {picker}'s partner.": lambda t, partner, picker: (
        pickers(t) == {partner.seat, picker.seat} and picker.seat == t.picker
    ),
    "You have {points}.": own_points,
    "You have {points}, with the bury.": own_points,
    "Your side has {points}.": side_points,
    "Your side has {points}, with the bury.": side_points,
    "Your side has {points}, plus the bury.": side_points,
    "The call is {card}.": lambda t, card: card.card == t.called,
    "The call is {card}, with a card under.": lambda t, card: (
        card.card == t.called and (bool(t.under) or t.phase == "under")
    ),
    "It beats its ace.": lambda t: t.called[0] == "T",
    "Nobody has led {suit} yet.": lambda t, suit: all(
        t.suit(trick[0][1]) != suit.suit for trick in (*t.tricks, t.trick) if trick
    ),
    "Under, for {suit}: {card}.": lambda t, suit, card: (
        (card.card, suit.suit) == (t.under, t.called[1])
    ),
    "This hand counts double.": lambda t: t.terms.after_redeal,
    "Your black queens double this hand.": lambda t: {"QC", "QS"} <= t.ever_held,
    "Your red queens double this hand.": lambda t: {"QH", "QD"} <= t.ever_held,
    "You cracked: double the stake.": lambda t: cracker(t) == 0,
    "{name} cracked: double the stake.": lambda t, name: cracker(t) == name.seat,
    "{name} cracked, and you recracked: four times the stake.": lambda t, name: (
        cracker(t) == name.seat and recracked(t) and t.picker == 0
    ),
    "{name} cracked, and the picker recracked: four times the stake.": lambda t, name: (
        cracker(t) == name.seat and recracked(t)
    ),
}
"""The narrator's sentences that a recap borrows. One that is heard and is not here fails."""


def lost(t):
    """What the move that was made gave up, against the one that the sentence is about."""
    return cost(t, t.made.spoken_move) if t.values else 0


def behind_the_best(t):
    return max(t.values.values()) - t.values[t.made.spoken_move]


VERDICTS = {
    "That was a good choice.": lambda t: behind_the_best(t) < 2 * t.slight,
    "You followed a hint by rule of thumb, so the slip is the coach's own.": lambda t: (
        t.hinted == t.made.spoken_move and lost(t) >= t.slight
    ),
    "That cost about {amount} on average.": lambda t, amount: about(amount, lost(t)),
    "Compare it with {other}.": lambda t, other: named(t, other) == [t.spoken_rival],
    "Better:": lambda t: lost(t) >= t.slight,
    "The better move is a gamble, though.": lambda t: t.spoken_move in t.gambles,
    "It does about as well as the coach's choice, {move}.": lambda t, move: any(
        abs(cost(t, each)) < t.slight and each != t.spoken_move for each in named(t, move)
    ),
}
"""Those of `history/verdict.py`."""

WHY_DID = {
    "Why did you do that?": lambda t: t.listener == 0,
    "Why did {name} do that?": lambda t, name: name == t.mover,
    "In this answer you are in {name}'s place, and your own seat is called {other}.": (
        lambda t, name, other: name == t.mover and other.seat == t.listener != 0
    ),
    "That was sound, and here is how the coach sees it.": lambda t: (
        t.by_a_bot and behind_the_best(t) < 2 * t.slight
    ),
    "That was a slip.": lambda t: t.by_a_bot and lost(t) >= t.mistake,
    "That was a small slip.": lambda t: t.by_a_bot and t.slight <= lost(t) < t.mistake,
    "Expert also plays for the match, but the coach judges this hand alone.": lambda t: (
        t.by_a_bot and t.against == ("expert", "match")
    ),
    "Here is what you knew.": lambda t: bool(t.hand),
    "The coach would have done the same.": lambda t: behind_the_best(t) < t.slight,
    "The coach's choice:": lambda t: (
        t.spoken_move != t.made.spoken_move
        and max(t.values.values()) - t.values[t.spoken_move] < t.slight
    ),
    "You followed a hint that was given by rule of thumb.": lambda t: (
        t.hinted == t.made.spoken_move
    ),
}
"""Those of `history/why_did.py`."""


def sound_values(t):
    return [value for move, value in t.values.items() if move not in t.gambles]


SOUND = {
    "That is a gamble: it counts on a big win that often fails.": lambda t: t.asked in t.gambles,
    "Your marked cards would be a gamble.": lambda t: t.asked in t.gambles,
    "Any other choice would be a gamble.": lambda t: set(t.values) - t.gambles == {t.spoken_move},
    "No choice does clearly better without a gamble.": lambda t: (
        max(sound_values(t)) - t.values[t.spoken_move] < t.slight
    ),
    "{move} would be a gamble.": lambda t, move: set(named(t, move)) <= t.gambles,
}
"""Those of `coach/sound.py`."""

SUMMARIES = {
    "You had no choice to make in this hand.": lambda h: not h.costs,
    "Well played. No choice of your own cost much, judged on what you knew then.": lambda h: (
        sum(h.losses) < h.mistake
    ),
    "No one choice cost much, judged on what you knew then. Small losses add up to about {amount}.": (  # noqa: E501
        lambda h, amount: not h.costly and about(amount, sum(h.losses))
    ),
    "{count} of your {all} choices were costly, judged on what you knew then.": (
        lambda h, **told: (told["count"].n, told["all"].n) == (h.costly, len(h.costs))
    ),
    "The worst {n} follow. Step through the hand for the rest.": lambda h, n: h.costly > n.n,
    "{count} costly choices are kept for Practice, under Learn.": lambda h, count: (
        count.n == h.kept
    ),
    "You have since learned the better plays for {count} of them, in Practice.": lambda h, count: (
        count.n == h.learned
    ),
    "Practice leaves out {count} choices, where the better move is a gamble.": lambda h, count: (
        count.n == h.gambles == h.costly - h.kept - h.learned
    ),
}
"""Those of `history/review.py` on a whole hand. Each is given that hand's figures."""

HOLDINGS = {
    "You held:": lambda t, told: told == set(t.hands[0]),
    "{name} held:": lambda t, told, name: told == set(t.hands[name.seat]),
}
"""The same file's labels for the open hands. Each is given the cards that are `told` after it."""
