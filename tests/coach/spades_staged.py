"""Positions of Spades in which the coach says what random play seldom draws from it."""

import msgspec

from audiogame.cli import SPADES
from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position


def reached(number, moves, bags=0, word="staged", **house):
    """The position after these bids and cards, in that hand of the seed word."""
    terms = SPADES.rules.terms(SPADES.house(house), number, None)
    terms = msgspec.structs.replace(terms, bags=(bags, bags))
    deal = SPADES.rules.deal(terms, DealKey(SPADES.name, word, number))
    position = Position.start(SPADES.rules, terms, deal)
    for move in moves.split():
        position = position.after((move,))
    return position


def staged():
    """Where a sentence is not the hint's own, its position recurs, so that its pair is drawn."""
    for times, number, bags, moves in STAGED:
        yield from [reached(number, moves, bags)] * times


STAGED = (
    (13, 136, 8, ""),
    (1, 94, 8, "0"),
    (1, 132, 0, "2"),
    (12, 187, 0, "0 5"),
    (20, 40, 0, "6 0"),
    (14, 154, 0, "6 2"),
    (1, 84, 8, "0 3 2 5 3D"),
    (1, 23, 0, "0 2 1 0 AD"),
    (1, 143, 0, "0 0 0 6 2D 4D 3D"),
    (1, 66, 0, "0 6 3 0 AC 6C 3C 2C 4C 9C"),
    (4, 123, 0, "0 1 3 0 4H 6H 7H AH 4C JC 5C"),
    (4, 76, 0, "0 2 2 0 AH 6H 4H 9H 4D 7D 2D"),
    (1, 9, 0, "6 1 6 2 KD 3D 2D AD AC 2C 3C 7C QD 4D 5D 9D JC"),
    (5, 130, 8, "2 0 5 3 KH 2H 9H 4H 4D 2D 5D 9D AD 6D 2C 8D 3D"),
    (1, 14, 0, "1 0 4 0 2H 3H 6H QH JC 4C 8C 3C JD 3D 8D QD 2D TD 9D QC"),
    (5, 16, 0, "1 3 0 5 AC 9C 3C 6C TC 2C 8C QC 2D 4D 9D 8D 4C 5C KC JC"),
    (1, 123, 0, "0 1 3 0 4H 6H 7H AH 4C JC 5C QC KH 9H 5H 3H JH 8H 2H TH"),
    (1, 69, 8, "0 3 3 3 3D 6D TD QD AD 5D KD 4S AH 9H 3H 7H TH AS 6H 2H 2D"),
    (1, 22, 0, "0 2 0 3 QD 7D KD 2D JH 3H 2H QH 2C 7C KC QC AC 9C 8C 3C TH 5H 4H 6H 7H 6C KH 3D"),
    (
        1,
        127,
        0,
        "0 6 1 0 QH 9H 2H 7H QC AC 8C 3C AH 3H JC 5H KH 4H KC 6H TH JH 3S TC QD 4D KD AD 7S JS",
    ),
    (
        1,
        152,
        0,
        "2 3 1 0 AC 3C 7C KC KD 3D 5D TD QC 8C JC 4C JH KH 2H 7H AH 3H TH 4H 9C QH 5C 6C AD "
        "QD JD 9D",
    ),
    (
        1,
        105,
        8,
        "0 5 2 0 3H AH 4H 2H JD 6D 4D 9D KC 4C 5C 7C TH KH 7H QH QC AC 2C 9C 6C 8H TC JC 8D "
        "KD 7D 5D AD 3D 9H 5H",
    ),
    (
        1,
        29,
        8,
        "2 4 3 4 AC 5C 2C 3C TC 2S 7C 6C AD 3D TD 2D 4D 6D KD 8D KC 4C 5D 8C KH 6H 5H AH 7H "
        "3H 8H 9H JH 2H 4H QH QD 9D 7D 7S",
    ),
    (
        1,
        36,
        0,
        "4 6 6 1 AD 4D 7D 3D AC 6C 3C 4C 9H KH 4H 7H AH 3S 8H 6H KD 5D 2D 9D 8D QD 6D 2H QH "
        "2C 3H 4S JD 8C 7C 5S KC 5C 9C 6S",
    ),
    (
        1,
        130,
        8,
        "2 0 5 3 KH 2H 9H 4H 4D 2D 5D 9D AD 6D 2C 8D 3D QD QC JD KD TC 9C 3S AC 5C 3C 4C KC "
        "JC 8C 7S 3H QH 7H 6H 6C TH 8H TS",
    ),
    (
        1,
        69,
        8,
        "0 3 3 3 3D 6D TD QD AD 5D KD 4S AH 9H 3H 7H TH AS 6H 2H 2D 7D QH 6S 7C TC 9C JC AC "
        "4C 5C 8C KS 9S 6C QS JS TS QC 8S 7S",
    ),
    (
        1,
        140,
        0,
        "2 5 0 2 AD 4D JD 3D KH AH 2H 3H AC 6C 4C 2C 4H 5H 9H 2S JS KS 9S 7S 6H 8H TH 3S TC "
        "5C 3C JC 4S QS AS 6S 7D 9D TD 2D QC",
    ),
    (
        10,
        194,
        8,
        "2 3 0 5 KH AH 4H 5H 2C 3C KC 4C JH 2H 7H 6H QH 3H TH KD 9H 8H 9C 2S JS QS AS 4S QC "
        "6C 7C AC AD 3D JD 2D 9D 5D QD 8D 9S 8S 3S 6S",
    ),
    (
        1,
        141,
        8,
        "2 4 2 3 2D TD AD 9D KH AH 3H 2H KC 7C 3C 2C QH 4H 3D 6H 5H 9H 8S 4D JD 5D QD KD JH "
        "2S 3S 7H QC 4C 9C AC JC 6C 5C TC 8C 5S 8H 6D 8D JS",
    ),
    (
        1,
        195,
        8,
        "6 2 4 6 AH 9H 3H 4H JD KD 4D 2D TH QH KH 2H AD 7D 5D 2S 5H 7H 6H 2C QD 9D 6D 6S 8H "
        "JH 3S 4S KC AC 5C 3C 6C 9C 4C 8C 3D 5S 9S JS 7C 7S 8S JC",
    ),
    (5, 43, 0, "0 3 5 2 3H"),
    (
        1,
        54,
        0,
        "4 2 0 1 AH 3H 2H 7H KH 4H KD 8H 5H JH 2S QH QC 8C 2C AC AD 3D 5D 4S TS 6S 9S JS 9C "
        "KC 2D 7C 5S 4D 3S 7S QD 6C 9D 8D KS AS 7D 3C 9H 6D 4C 8S",
    ),
    (
        1,
        363,
        0,
        "2 4 1 3 AH 4H 5H 2H AC 4C 8C 2C 3C 5C JC KC AD 3D 5D 4D KD QD 6D 7D TC QC 8S 9C JD "
        "9D 2D 4S QS KS TS 2S",
    ),
    (
        12,
        510,
        8,
        "4 0 2 3 2C 3C AC 5C 4C QC 9C TC AH 2H JH 4H KC JC 6D 6C KD 4D 7D AD 2D TD QD 9D 3H "
        "3S 5H 7H QS 8S 9S KS AS TS",
    ),
    (
        1,
        119,
        0,
        "3 0 2 3 3H 2H 6S 4H 2S QS KS 3S KD 7D 5D 2D JC QC KC 2C AC 3C 4C 9C 4S 7S 8S 5S 4D "
        "AH 6D QD AD 9D 5H TD KH 8H 6H",
    ),
)
"""How many times, the hand's number, each side's bags, and the moves."""
