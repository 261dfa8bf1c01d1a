"""Hands of Spades with the cards stacked, or played between bots."""

from random import Random

from audiogame.cli import SPADES
from audiogame.engine.cards import cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.spades.model import PACK, SpadesTerms
from tests.hands import start

ONE_SUIT_EACH = Deal(tuple(PACK.suits.values()))


def stacked(*hands, moves="", bags=(0, 0), **house):
    """Seat 0 opens. Hands are filled up with the cards that nobody was given, lowest first."""
    given = [cards(text) for text in (*hands, *[""] * (4 - len(hands)))]
    spare = iter(sorted(without(PACK.cards, sum(given, ())), key=PACK.strength))
    deal = Deal(tuple((*held, *(next(spare) for _ in range(13 - len(held)))) for held in given))
    terms = SpadesTerms(house=SPADES.house(house), dealer=3, bags=bags)
    position = Position.start(SPADES.rules, terms, deal)
    for move in moves.split():
        position = position.after((move,))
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
