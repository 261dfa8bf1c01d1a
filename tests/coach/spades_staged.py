"""Positions of Spades in which the coach says what random play seldom draws from it."""

import msgspec

from audiogame.cli import SPADES
from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position


def reached(number, moves, bags=0, word="staged", **house):
    """The position after these bids and cards, in that hand of the seed word.

    The two cards of a gift are joined by a plus.
    """
    terms = SPADES.rules.terms(SPADES.house(house), number, None)
    terms = msgspec.structs.replace(terms, bags=(bags, bags))
    deal = SPADES.rules.deal(terms, DealKey(SPADES.name, word, number))
    position = Position.start(SPADES.rules, terms, deal)
    for move in moves.split():
        position = position.after(tuple(move.split("+")))
    return position


def staged():
    """Where a sentence is not the hint's own, its position recurs, so that its pair is drawn."""
    for times, number, bags, moves, *house in STAGED:
        yield from [reached(number, moves, bags, **dict(*house))] * times


STAGED = (
    (1, 136, 8, ""),
    (1, 39, 0, ""),
    (1, 94, 8, "0"),
    (1, 94, 8, "0"),
    (10, 154, 0, "6 2"),
    (1, 72, 8, "3 1 2 3"),
    (1, 143, 0, "0 0 0 6 2D 4D 3D"),
    (1, 64, 8, "4 3 1 3 AD 3D 6D 2D"),
    (1, 123, 0, "0 1 3 0 4H 6H 7H AH 4C JC 5C"),
    (2, 94, 0, "0 2 3 1 3H 2H 8H 9H QH KH 4H"),
    (2, 94, 0, "0 2 3 1 3H 2H 8H 9H QH KH 4H"),
    (1, 9, 0, "6 1 6 2 KD 3D 2D AD AC 2C 3C 7C QD 4D 5D 9D JC"),
    (1, 130, 8, "2 0 5 3 KH 2H 9H 4H 4D 2D 5D 9D AD 6D 2C 8D 3D"),
    (1, 14, 0, "1 0 4 0 2H 3H 6H QH JC 4C 8C 3C JD 3D 8D QD 2D TD 9D QC"),
    (1, 69, 8, "0 3 3 3 3D 6D TD QD AD 5D KD 4S AH 9H 3H 7H TH AS 6H 2H 2D"),
    (2, 9, 0, "2 3 0 2 KD 8D 2D AD AC 2C 9C QC QD 4D 3D 9D 3H 9H AH 2H TD 3S TS JD JC 4C 3C"),
    (1, 81, 0, "4 0 4 2 AC TC 4C JC TH 2H AH 3H AD 5D 9D 3D KD 8D 7C 6D QC KC 2C 5C QD 2S 7D JD"),
    (
        1,
        58,
        0,
        "4 4 1 2 AH 2H 4H 7H AD 3D 2D 5D KD 4D JD 7D 9D 6D QD 8D JC QC 2C 9C AC 4C 3H 3C KC "
        "8C 8H 6C",
    ),
    (
        1,
        363,
        0,
        "2 4 1 3 AH 4H 5H 2H AC 4C 8C 2C 3C 5C JC KC AD 3D 5D 4D KD QD 6D 7D TC QC 8S 9C JD "
        "9D 2D 4S QS KS TS 2S",
    ),
    (
        1,
        510,
        8,
        "4 0 2 3 2C 3C AC 5C 4C QC 9C TC AH 2H JH 4H KC JC 6D 6C KD 4D 7D AD 2D TD QD 9D 3H "
        "3S 5H 7H QS 8S 9S KS AS TS",
    ),
    (
        8,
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
    (
        1,
        69,
        8,
        "0 3 3 3 3D 6D TD QD AD 5D KD 4S AH 9H 3H 7H TH AS 6H 2H 2D 7D QH 6S 7C TC 9C JC AC "
        "4C 5C 8C KS 9S 6C QS JS TS QC 8S 7S",
    ),
    (
        1,
        6,
        0,
        "2 0 5 1 2H 7H QH 4H 4C 8C QC TC QD JD 7D 6D JH JC 9H 6H 4D 2D KD 8D TH 8H 3H 7C AH "
        "5C 5H 3C AD 9D 5D 3D KC 6C TD 2C AC",
    ),
    (
        7,
        24,
        8,
        "1 3 0 3 JD 9D 2D QD AD 3D 9H TD QH 2H 3H 7H 2C 6C 8C KC AC 7C 3C 4C KD 6D 7D 2S KH "
        "JC 5H 4H AH TC TH 8H 9C 4S QC 5C KS QS 5S",
    ),
    (
        1,
        12,
        8,
        "4 4 2 2 4D 8D JD QD KD 6D 9D AD 2D 3D 6S TS KH 2H 3H 7H AH TH 4H 8H JH QH 5H 3C 7D "
        "5D 4C 2S 2C 5C 8C QC 7C KC AC JC 6C KS 8S 9C",
    ),
    (
        1,
        195,
        8,
        "6 2 4 6 AH 9H 3H 4H JD KD 4D 2D TH QH KH 2H AD 7D 5D 2S 5H 7H 6H 2C QD 9D 6D 6S 8H "
        "JH 3S 4S KC AC 5C 3C 6C 9C 4C 8C 3D 5S 9S JS 7C 7S 8S JC",
    ),
    (
        1,
        54,
        0,
        "4 2 0 1 AH 3H 2H 7H KH 4H KD 8H 5H JH 2S QH QC 8C 2C AC AD 3D 5D 4S TS 6S 9S JS 9C "
        "KC 2D 7C 5S 4D 3S 7S QD 6C 9D 8D KS AS 7D 3C 9H 6D 4C 8S",
    ),
    (1, 1, 0, "5 5"),
    (1, 93, 0, "1 1"),
    (5, 124, 0, "11 1", {"trumps": "jokers"}),
    (1, 5, 8, "4 2 1 2 AH 2H 3H 4H AC 4C 2C 3C KH 7H 5H 6H KD AD 3D 2D 5C TC JC 7C JH 8H 9H 4S 6D"),
    (3, 116, 8, "4 2 3 1 AD 3D 5D 2D 4D 9D TD JD AC 2C 4C 3C 7C 9C QC KC 6C 3S JC 5C TS QS"),
    (
        1,
        123,
        0,
        "1 2 5 4 2H TH JH AH 4C JC 5C 7C 4H 6H QH 8H KD AD 2D 3D 9H 5H 3H KH QC KC AC 6C QD 5D "
        "7H 4D 9D 7D",
    ),
    (
        1,
        1,
        0,
        "4 2 6 2 AH 5H 7H 2H AD 5D 2D 3D KD 8D 6D 2S QH 3H 9H 3S 3C 5C 9C QC JD QD 6S 4D JC "
        "6C 4C TC KH 4H JH 5S",
    ),
    (
        1,
        2,
        0,
        "2 1 2 4 7D TD QD AD AC 9C 6C 5C TC JC 7C 8C KH 2H 7H 3H QH 4H AH 6H KC 2C QC 5S JH 9S",
    ),
    (
        1,
        27,
        0,
        "2 2 2 3 2H JH AH 7H TD QD 6D 3D AD 8D 7D 2D QH TH 3H 4H QC KC AC 3C KH 6H 8H 3S 9D JD 4D",
    ),
    (
        1,
        304,
        0,
        "1 4 4 2 4H QH AH 2H 6C 9C TC QC KH 6H 3H 7H KC 4S 2C 4C 9H JH TH 2D 5H 2S 9S QS KD "
        "3D 7C AD",
    ),
    (1, 12, 0, "0 5 2 0 JS+QS 2D+2H JC+KS", {"nil_exchange": "all"}),
    (2, 13, 0, "look look blind look", {"blind_nil": "always", "nil_exchange": "blind"}),
    (1, 19, 0, "4 1 1 0 5D JD 3D 9D KC 4C TC AC 7D 2D 8D 4D 4H 3H JH 8H TD 6D"),
    (1, 19, 0, "4 1 1 0 5D JD 3D 9D KC 4C TC AC 7D 2D 8D 4D 4H 3H JH 8H TD 6D 5H AD"),
    (
        1,
        19,
        0,
        "4 1 1 0 5D JD 3D 9D KC 4C TC AC 7D 2D 8D 4D 4H 3H JH 8H TD 6D 5H AD KH 7H QH 9H QD "
        "KD 7S TS TH",
    ),
    (
        2,
        29,
        0,
        "2 0 4 3 2D 5D 3D TD KD 8D 9D 6D KC AC 5C 7C 4C AD 8C 9C 3C TC JH 2C 8H 5H AH 3H 2H "
        "KH 6H 9H 6C QC 4D 7D",
    ),
    (
        3,
        131,
        0,
        "4 1 1 2 AH TH 2H 9H KD 4D 2D AD QD 3D 9D 8D QC KC AC 6C TD 4S 5D 7D KH JH 4H 3S TC "
        "6S 2C JC QH JS 5H 3C JD 2S 9S 3H 9C 7S 5C 5S 8H AS 8S 4C",
    ),
    (
        2,
        1,
        0,
        "2 1 6 3 6C 7C TC JC 2H 6H JH 7H AC 3C 2C 9C JD QD 3D 4D 6D 8S 7D 5D QS KS 4S 3S AD "
        "8D 2D KH KD KC 7S QH AS 6S 3H QC JS 2S 4H 8C TS",
    ),
    (
        1,
        246,
        0,
        "1 3 3 1 AC 4C 2C 3C 6C KC JC 9C AD 5D 2D TD 3D 9D 6D JD 3H TH QH AH TC 7C 5C 5S KD 7D 6H",
    ),
    (
        2,
        4,
        0,
        "6 1 6 1 2D JD AD 5D TH JH 2H 4H 3C 3S 2C 7C 7H 5H QH 6H QC 4C 3D KC AC KH TC KD JC "
        "KS 8C 9S 7S TS 4S 6S 9H 8H AH 3H 9C 2S 6C QD 5S QS AS 9D",
    ),
)
"""How many times, the hand's number, each side's bags, the moves, and any house rules."""
