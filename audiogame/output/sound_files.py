"""Where the cues are kept, and what their files are called."""

import wave
from functools import cache
from pathlib import Path

from audiogame.narration.message import Sound

FROM_ANY_SEAT = frozenset(
    {
        Sound.DEAL,
        Sound.CARD,
        Sound.TRICK_THEIRS,
        Sound.TRICK_POINTS,
        Sound.QUEEN_OF_SPADES,
        Sound.HEARTS_BROKEN,
        Sound.MOON,
        Sound.TRUMPED,
        Sound.PICKED,
        Sound.PARTNER,
    }
)
"""These have a second, duller file for the far side of the table."""


def file_name(sound: Sound, *, far: bool = False) -> str:
    return f"{sound}_far.wav" if far and sound in FROM_ANY_SEAT else f"{sound}.wav"


@cache
def file_names() -> frozenset[str]:
    return frozenset(file_name(sound, far=far) for sound in Sound for far in (False, True))


def sounds_folder() -> Path:
    """A wheel has it inside the package; a checkout has it beside the package."""
    package = Path(__file__).parents[1]
    installed = package / "sounds"
    return installed if installed.is_dir() else package.parent / "sounds"


def is_whole(path: Path) -> bool:
    """Whether it is a WAV file that holds all the sound its header promises."""
    try:
        with wave.open(str(path)) as file:
            frames = file.getnframes()
            promised: int = frames * file.getnchannels() * file.getsampwidth()
            return 0 < promised == len(file.readframes(frames))
    # `wave` raises RuntimeError for a chunk that claims to run past the end of the file.
    except (OSError, EOFError, RuntimeError, wave.Error):
        return False
