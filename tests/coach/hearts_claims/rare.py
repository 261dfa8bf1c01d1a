"""Positions of Hearts for the sentences that random play seldom reaches."""

from audiogame.cli import HEARTS
from tests.hands import played, random_hand, start
from tests.players import staged as stacked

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
    3001: (48,),
    3016: (2,),
    3601: (34,),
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
