"""What each cue is made of. A part of a mix is its start in seconds, its level and its wave."""

from collections.abc import Callable

from instruments import Chance, Wave, chime, gong, knock, mallet, mix, pluck, riffle, slide, snap

from audiogame.games.hearts.narration import HeartsSound
from audiogame.games.sheephead.narration import SheepheadSound
from audiogame.games.spades.narration import SpadesSound
from audiogame.narration.message import Sound, SoundName

# One pentatonic scale, so that a cue still ringing agrees with the next.
C4, E4, G4, A4 = 261.6, 329.6, 392.0, 440.0
C5, D5, E5, G5, A5 = 523.3, 587.3, 659.3, 784.0, 880.0
C6, D6, E6, G6, A6, C7 = 1046.5, 1174.7, 1318.5, 1568.0, 1760.0, 2093.0


def card(chance: Chance) -> Wave:
    return mix(
        (0, 0.3, slide(chance, 0.04, 1400, 2000)),
        (0.022, 1, snap(chance, 2000, life=0.014)),
        (0.024, 0.65, knock(230)),
    )


def deal(chance: Chance) -> Wave:
    dealt = [(0.5 + 0.105 * count, 0.75 - 0.08 * count, card(chance)) for count in range(4)]
    return mix((0, 1, riffle(chance, 0.36, cards=22)), (0.41, 0.45, knock(300)), *dealt)


def touch(chance: Chance) -> Wave:
    return mix((0, 1, snap(chance, 1500, life=0.005)), (0, 0.4, knock(560, life=0.006)))


def mark(chance: Chance) -> Wave:
    return mix((0, 0.4, slide(chance, 0.055, 1200, 2600)), (0.04, 1, knock(820, life=0.013)))


def unmark(chance: Chance) -> Wave:
    return slide(chance, 0.11, 1800, 600)


def edge(chance: Chance) -> Wave:
    return mix((0, 1, knock(250, life=0.026)), (0, 0.2, snap(chance, 700)))


def refused(chance: Chance) -> Wave:
    rap = mix((0, 1, knock(350, life=0.014)), (0, 0.25, snap(chance, 900)))
    return mix((0, 1, rap), (0.095, 0.9, rap))


def your_turn(chance: Chance) -> Wave:
    return mix((0, 1, mallet(E5, life=0.06)), (0, 0.12, snap(chance, 1200, life=0.003)))


def trick_yours(chance: Chance) -> Wave:
    return mix(
        (0, 0.6, slide(chance, 0.19, 600, 2000)),
        (0.17, 0.8, knock(420)),
        (0.25, 1, knock(420)),
    )


def trick_theirs(chance: Chance) -> Wave:
    return mix((0, 1, slide(chance, 0.15, 1900, 1100)), (0.1, 0.8, slide(chance, 0.22, 1100, 500)))


def trick_points(chance: Chance) -> Wave:
    counters = [
        (start, level, knock(pitch, life=0.011))
        for start, level, pitch in (
            (0.14, 1, 1180),
            (0.21, 0.85, 1320),
            (0.26, 0.7, 1240),
            (0.295, 0.5, 1390),
        )
    ]
    return mix((0, 0.55, slide(chance, 0.16, 1600, 800)), *counters)


def queen_of_spades(chance: Chance) -> Wave:
    return mix((0, 1, card(chance)), (0.025, 1, gong(E4, life=0.15)))


def hearts_broken(chance: Chance) -> Wave:
    shards = [
        (start, level, chime(pitch, life=0.04))
        for start, level, pitch in (
            (0.03, 0.7, C7),
            (0.085, 0.5, G6),
            (0.12, 0.45, A6),
            (0.2, 0.4, E6),
        )
    ]
    return mix((0, 1, card(chance)), *shards)


def moon(chance: Chance) -> Wave:
    rising = [
        (0.09 * step, 0.6, chime(pitch, life=0.2, attack=0.04))
        for step, pitch in enumerate((G4, C5, D5, G5, C6, D6))
    ]
    return mix((0, 0.35, slide(chance, 0.7, 500, 2600)), *rising)


def trumped(chance: Chance) -> Wave:
    return mix(
        (0, 0.8, snap(chance, 1800, life=0.012)),
        (0.06, 1, snap(chance, 1700, life=0.016)),
        (0.06, 0.9, pluck(E4, life=0.07)),
    )


def picked(chance: Chance) -> Wave:
    blind = mix((0, 0.6, slide(chance, 0.08, 900, 2200)), (0.06, 0.7, snap(chance)))
    return mix((0, 1, blind), (0.11, 1, blind), (0.22, 0.6, mallet(G4, life=0.05)))


def partner(chance: Chance) -> Wave:
    return mix(
        (0, 0.15, snap(chance)),
        (0, 1, pluck(C4, life=0.14)),
        (0.13, 1, pluck(G4, life=0.11)),
    )


def spades_broken(chance: Chance) -> Wave:
    splinters = [
        (start, level, snap(chance, pitch, life=0.006))
        for start, level, pitch in ((0, 0.6, 3200), (0.025, 0.7, 2700), (0.045, 0.8, 3000))
    ]
    return mix(*splinters, (0.07, 0.8, snap(chance, 1400, life=0.03)), (0.07, 1, gong(C5, 0.07)))


def contract_made(chance: Chance) -> Wave:
    return mix(
        (0, 0.3, snap(chance, 2600, life=0.004)),
        (0, 0.7, chime(G5, life=0.05)),
        (0.12, 1, chime(C6, life=0.1)),
    )


def contract_set(chance: Chance) -> Wave:
    falling = [(0.1 * n, 1, pluck(pitch, life=0.045)) for n, pitch in enumerate((A4, E4, C4))]
    return mix((0, 0.2, snap(chance, 1200)), *falling)


def nil_broken(chance: Chance) -> Wave:
    hiss = slide(chance, 0.3, 5000, 2200)
    return mix((0, 1, snap(chance, 900, life=0.012)), (0, 0.9, mallet(D6, 0.02)), (0.04, 0.5, hiss))


def hand_won(chance: Chance) -> Wave:
    return mix(
        (0, 0.15, snap(chance, 1200)),
        (0, 0.8, mallet(C5)),
        (0.11, 0.8, mallet(E5)),
        (0.22, 1, mallet(G5, life=0.14)),
    )


def hand_lost(chance: Chance) -> Wave:
    return mix(
        (0, 0.9, pluck(G4, life=0.12)),
        (0.3, 1, pluck(E4, life=0.17)),
        (0.3, 0.3, slide(chance, 0.25, 900, 400)),
    )


def game_won(chance: Chance) -> Wave:
    run = [(0.07 * step, 0.7, mallet(pitch)) for step, pitch in enumerate((G4, A4, C5, E5, G5, A5))]
    chord = [(0.52, 0.5, mallet(pitch, life=0.16)) for pitch in (C5, E5, G5)]
    return mix(*run, *chord, (0.52, 0.3, snap(chance)), (0.52, 0.45, chime(C6, life=0.18)))


RECIPES: dict[SoundName, tuple[float, Callable[[Chance], Wave]]] = {
    Sound.DEAL: (0.95, deal),
    Sound.CARD: (0.12, card),
    Sound.TOUCH: (0.06, touch),
    Sound.MARK: (0.11, mark),
    Sound.UNMARK: (0.11, unmark),
    Sound.EDGE: (0.11, edge),
    Sound.REFUSED: (0.17, refused),
    Sound.YOUR_TURN: (0.19, your_turn),
    Sound.TRICK_YOURS: (0.34, trick_yours),
    Sound.TRICK_THEIRS: (0.32, trick_theirs),
    Sound.TRICK_POINTS: (0.35, trick_points),
    HeartsSound.QUEEN_OF_SPADES: (0.39, queen_of_spades),
    HeartsSound.HEARTS_BROKEN: (0.36, hearts_broken),
    HeartsSound.MOON: (0.98, moon),
    Sound.TRUMPED: (0.26, trumped),
    SheepheadSound.PICKED: (0.38, picked),
    SheepheadSound.PARTNER: (0.39, partner),
    SpadesSound.SPADES_BROKEN: (0.3, spades_broken),
    SpadesSound.CONTRACT_MADE: (0.38, contract_made),
    SpadesSound.CONTRACT_SET: (0.38, contract_set),
    SpadesSound.NIL_BROKEN: (0.34, nil_broken),
    Sound.HAND_WON: (0.65, hand_won),
    Sound.HAND_LOST: (0.78, hand_lost),
    Sound.GAME_WON: (0.98, game_won),
}
"""Each cue's length in seconds, and how to make it."""
