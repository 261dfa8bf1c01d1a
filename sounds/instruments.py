"""Paper, wood, strings and glass, made of noise and dying sine waves.

Times are in seconds and pitches in hertz. Every instrument peaks at 1.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
# Unlike numpy's newer generators, this one is promised to give the same numbers in every release.
Chance = np.random.RandomState
Mode = tuple[float, float, float]
"""One way a body vibrates: its pitch, strength and life, each relative to the lowest mode's."""

RATE = 22050

PLANK = ((1, 1, 1), (1.59, 0.8, 0.8), (2.31, 0.7, 0.6), (3.43, 0.5, 0.45), (5.17, 0.3, 0.3))
WOODEN_BAR = ((1, 1, 1), (3.98, 0.22, 0.3), (9.2, 0.04, 0.12))
GLASS = ((1, 1, 1), (1.004, 0.4, 1), (2.32, 0.3, 0.55), (4.25, 0.08, 0.3))
GONG = ((1, 1, 1), (1.06, 0.6, 1), (1.52, 0.7, 0.9), (2.14, 0.6, 0.8), (2.9, 0.4, 0.6))
STRING = tuple((n, n**-1.1, n**-0.6) for n in range(1, 11))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def full_scale(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start, its level and its wave."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        mixed[round(start * RATE) :][: len(wave)] += level * wave
    return mixed


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two pitches, falling away by 12 decibels an octave outside them."""
    # The padding keeps the end of the wave from wrapping round to its start.
    size = len(wave) + RATE // 10
    hertz = 1j * np.fft.rfftfreq(size, 1 / RATE)
    high_pass = hertz**2 / (hertz**2 + 2**0.5 * hertz * low + low**2)
    low_pass = high**2 / (hertz**2 + 2**0.5 * hertz * high + high**2)
    return np.fft.irfft(np.fft.rfft(wave, size) * high_pass * low_pass, size)[: len(wave)]


def noise(chance: Chance, seconds: float, pitch: float) -> Wave:
    white = chance.standard_normal(len(clock(seconds)))
    return full_scale(filtered(white, pitch / 1.5, pitch * 1.5))


def struck(modes: Iterable[Mode], pitch: float, life: float, attack: float) -> Wave:
    """A body that rings, losing about 9 decibels in each `life`. A soft beater attacks slowly."""
    time = clock(8 * life)
    wave = np.zeros_like(time)
    for ratio, strength, lasting in modes:
        if pitch * ratio < RATE / 2:
            wave += (
                strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / life / lasting)
            )
    return full_scale(wave * (1 - np.exp(-time / attack)))


def knock(pitch: float, life: float = 0.02) -> Wave:
    return struck(PLANK, pitch, life, attack=0.0006)


def mallet(pitch: float, life: float = 0.1) -> Wave:
    return struck(WOODEN_BAR, pitch, life, attack=0.002)


def chime(pitch: float, life: float, attack: float = 0.001) -> Wave:
    return struck(GLASS, pitch, life, attack)


def pluck(pitch: float, life: float) -> Wave:
    return struck(STRING, pitch, life, attack=0.002)


def gong(pitch: float, life: float) -> Wave:
    return struck(GONG, pitch, life, attack=0.008)


def snap(chance: Chance, pitch: float = 2400, life: float = 0.008) -> Wave:
    """The corner of a card, let go."""
    time = clock(8 * life)
    envelope = (1 - np.exp(-time / 0.0005)) * np.exp(-time / life)
    return full_scale(noise(chance, 8 * life, pitch) * envelope)


def slide(chance: Chance, seconds: float, first: float, last: float) -> Wave:
    """Card over wood, swelling and fading as it moves from one pitch to another."""
    way = clock(seconds) / seconds
    rub = noise(chance, seconds, first) * (1 - way) + noise(chance, seconds, last) * way
    grain = 1 + 0.5 * noise(chance, seconds, 70)
    return full_scale(rub * grain * np.sin(np.pi * way) ** 1.5)


def riffle(chance: Chance, seconds: float, cards: int) -> Wave:
    """Half a pack running off the thumb, faster as it goes."""
    flicks = []
    for way in np.linspace(0, 1, cards):
        start = seconds * way**0.8 + chance.uniform(0, 0.003)
        level = (0.4 + 0.6 * np.sin(np.pi * way)) * chance.uniform(0.7, 1)
        flicks.append((start, level, snap(chance, 1600 + 900 * way, life=0.004)))
    return full_scale(mix(*flicks))
