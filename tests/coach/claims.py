"""The sentences that every game's coach shares, and what must be so for each to be true."""

import pytest

from tests.coach.hearing import Words


def is_the_move(t, **places):
    (words,) = places.values()
    return words.cards == set(t.spoken_move)


def this_not_that(t, card, rival):
    """A bare rank is of the suit just heard."""
    return (card.card,) == t.spoken_move and ((rival.card + card.card[1])[:2],) == t.spoken_rival


def about(amount, value):
    return amount.n == pytest.approx(value, rel=0.17, abs=0.051)


def named(t, words):
    """The moves that these words can mean."""
    if "marked" in words:
        return [t.asked]
    new, _in_place_of, old = map(Words, words.partition(" in place of "))
    if old:
        return [m for m in t.values if set(m) == set(t.spoken_move) - old.cards | new.cards]
    if "alone" in words or (not words.cards and not t.of_cards):
        options = {"nil": "0", "alone": "alone", "passing": "pass", "picking": "pick"}
        options |= {"cracking": "crack", "recracking": "recrack", "looking": "look"}
        last = words.lower().split()[-1]
        return [(options.get(last, last),)]
    return [m for m in t.values if words.cards <= set(m) or (len(m) == 1 and m[0] in words.cards)]


def cost(t, move):
    return t.values[t.spoken_move] - t.values[move]


def least_cost(t, words):
    return min(cost(t, move) for move in named(t, words))


def option(entry):
    return lambda t: t.spoken_move == (entry,)


MOVES = {
    "Play {card}.": lambda t, card: t.trick and is_the_move(t, card=card),
    "Lead {card}.": lambda t, card: not t.trick and is_the_move(t, card=card),
    "Pass {cards}.": is_the_move,
    "Bury {cards}.": is_the_move,
    "Call {card}.": is_the_move,
    "Lay {cards} under.": is_the_move,
    "Bid {n}.": lambda t, n: t.spoken_move == (n,),
    "Bid nil.": option("0"),
    "Bid blind nil.": option("blind"),
    "Look at your cards.": option("look"),
    "Give {cards}.": is_the_move,
    "Pass.": option("pass"),
    "Pick.": option("pick"),
    "Go alone.": option("alone"),
    "Crack.": option("crack"),
    "Recrack.": option("recrack"),
}
"""The narrator's words for the advised move."""

ADVICE = {
    "By rule of thumb:": lambda t: not t.values,
    "Play {card}, not {rival}.": lambda t, card, rival: t.trick and this_not_that(t, card, rival),
    "Lead {card}, not {rival}.": lambda t, card, rival: (
        not t.trick and this_not_that(t, card, rival)
    ),
    "The coach has no figures for {move}.": lambda t, move: not t.values,
    "It is your only choice.": lambda t: len(t.legal) == 1,
    "It is your last card.": lambda t: len(t.hand) == 1,
    "It is your only playable card.": lambda t: len(t.legal) == 1 < len(t.hand),
    "That is the coach's choice too.": lambda t: t.rival == t.move,
    # The sentence that follows says why, and has a check of its own, which is tried on each rival.
    "That is just as good as the hint.": lambda t: t.rival != t.move,
    "It does not matter which.": lambda t: len(t.legal) > 1,
    "No single fact decides it, but Sharp would choose it.": lambda t: not t.values,
    "It hardly matters: over many possible deals, no choice does clearly better.": lambda t: (
        min(cost(t, move) for move in t.values) > -t.slight
    ),
    "Played out over many possible deals, it does better than {other}.": lambda t, other: (
        least_cost(t, other) > 0
    ),
    "Over many possible deals, that beats keeping {cards}.": lambda t, cards: (
        cards.cards == set(t.spoken_move) - set(t.spoken_rival) and cost(t, t.spoken_rival) > 0
    ),
    "It is close: {move} does about as well as the hint.": lambda t, move: (
        abs(least_cost(t, move)) < t.slight
    ),
    "{move} is worse by about {amount}.": lambda t, move, amount: about(
        amount, least_cost(t, move)
    ),
    "At best, a choice with {move} is worse by about {amount}.": lambda t, move, amount: about(
        amount, least_cost(t, move)
    ),
    "It gains about {amount} over {other}.": lambda t, amount, other: about(
        amount, least_cost(t, other)
    ),
    "The alternatives, on average:": lambda t: len(t.values) > 1,
    "{moves}, about the same.": lambda t, moves: all(
        abs(cost(t, move)) < t.slight for move in named(t, moves)
    ),
    "{moves}, worse by {amount}.": lambda t, moves, amount: all(
        about(amount, cost(t, move)) for move in named(t, moves)
    ),
    "Careful: that costs about {amount} on average.": lambda t, amount: about(
        amount, cost(t, t.spoken_rival)
    ),
}
"""Those of `coach/advice.py`."""
