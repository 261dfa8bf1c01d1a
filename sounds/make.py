"""Makes every cue from a fixed seed: `python sounds/make.py [folder]`. It needs numpy."""

import argparse
import wave
import zlib
from pathlib import Path

import numpy as np
from instruments import RATE, Chance, Wave, clock, filtered, mix
from recipes import RECIPES

from audiogame.narration.message import Sound, SoundName
from audiogame.speech.cues import file_name

LOUDNESS = 10 ** (-24 / 20)
SOFTER: dict[SoundName, float] = {Sound.TOUCH: 10 ** (-10 / 20)}
"""It is heard all the time, and on the first letter of a card's name."""
CEILING = 10 ** (-6.5 / 20)
FAR_SIDE_HERTZ = 1100


def render(sound: SoundName, *, far: bool) -> Wave:
    seconds, recipe = RECIPES[sound]
    # A seed for each cue, so that changing one leaves the others as they are.
    raw = recipe(Chance(zlib.crc32(sound.encode())))
    whole = mix((0, 1, raw), (0, 0, clock(seconds)))[: len(clock(seconds))]
    toned = filtered(whole, 90, 7000)
    return SOFTER.get(sound, 1) * levelled(faded(across_the_table(toned) if far else toned))


def across_the_table(samples: Wave) -> Wave:
    return filtered(filtered(samples, 90, FAR_SIDE_HERTZ), 90, 2 * FAR_SIDE_HERTZ)


def faded(samples: Wave) -> Wave:
    """Begin and end on zero: a step at either end would click."""
    way = np.linspace(0, 1, len(samples))
    rise = np.minimum(1, np.arange(len(samples)) / (0.001 * RATE))
    fall = np.sin(np.pi / 2 * np.minimum(1, (1 - way) / 0.2)) ** 2
    return np.asarray(samples * rise * fall)


def levelled(samples: Wave) -> Wave:
    """Bring it to the common loudness. Only a peak that nears the ceiling is rounded off."""
    knee = 0.7 * CEILING
    room = CEILING - knee
    # Rounding off takes a little loudness away, which the next round gives back.
    for _ in range(3):
        samples = samples * LOUDNESS / np.sqrt(np.mean(samples**2))
        under = np.clip(samples, -knee, knee)
        samples = under + room * np.tanh((samples - under) / room)
    return samples


def write(path: Path, samples: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the game's sound cues.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for sound in RECIPES:
        write(folder / file_name(sound), render(sound, far=False))
        if sound.from_any_seat:
            write(folder / file_name(sound, far=True), render(sound, far=True))


if __name__ == "__main__":
    main()
