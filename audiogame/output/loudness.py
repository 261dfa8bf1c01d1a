"""What a step of volume means, for the cues and the game's own voice alike."""

from audiogame.storage.settings import SOUND_VOLUMES

LOUDEST = SOUND_VOLUMES[-1]
DECIBELS_PER_STEP = 2


def gain(volume: int) -> float:
    """The share of full amplitude. Equal steps in decibels are equal steps to the ear."""
    return 10 ** ((volume - LOUDEST) * DECIBELS_PER_STEP / 20)
