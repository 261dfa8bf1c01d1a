"""Where each seat is heard. A place is as in `Cue`: 0 is you, 0.25 your left, 0.5 across."""

WIDEST = 0.7
"""Even the seat beside you reaches the other ear, for a player who hears with only one."""


def pan(place: float) -> float:
    """From `-WIDEST` on your left to `WIDEST` on your right.

    The others sit along an arc. On a true circle, two seats of six would share a direction.
    """
    if place == 0:
        return 0.0
    return WIDEST * max(-1.0, min(1.0, 4 * (place - 0.5)))


def balance(place: float) -> tuple[float, float]:
    """The levels of the left and right ears, up to 1."""
    return min(1.0, 1 - pan(place)), min(1.0, 1 + pan(place))


def is_far(place: float) -> bool:
    return 0.25 < place < 0.75
