"""Hands of Spades with the cards stacked, or played between bots."""

from random import Random

from audiogame.cli import SPADES
from audiogame.engine.cards import cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.spades.model import SpadesTerms
from tests.hands import start

PACK = SpadesTerms(dealer=0).pack
ONE_SUIT_EACH = Deal(tuple(PACK.suits.values()))


def stacked(*hands, moves="", bags=(0, 0), totals=None, **house):
    """Seat 0 opens. Hands are filled up with the cards that nobody was given, lowest first.

    With `totals`, the hand is part of a match. The two cards of a gift are joined by a plus.
    """
    match = {"totals": totals, "in_match": True} if totals else {}
    terms = SpadesTerms(house=SPADES.house(house), dealer=3, bags=bags, **match)
    given = [cards(text) for text in (*hands, *[""] * (4 - len(hands)))]
    spare = iter(sorted(without(terms.pack.cards, sum(given, ())), key=terms.pack.strength))
    deal = Deal(tuple((*held, *(next(spare) for _ in range(13 - len(held)))) for held in given))
    position = Position.start(SPADES.rules, terms, deal)
    for move in moves.split():
        position = position.after(tuple(move.split("+")))
    return position


def to_move(position):
    return position.views[position.turn.seat]


def between(bots, number, key="scenes"):
    """Each view with the move made from it, and then the last position. A bot for each side."""
    position, made = start(SPADES, key, number), []
    while position.turn:
        view = to_move(position)
        made.append((view, bots[view.seat % 2](view, Random(len(made)))[0]))
        position = position.after(made[-1][1:])
    return made, position
