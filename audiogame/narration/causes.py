"""The cause of a failure, as the system or a library gives it."""

from audiogame.narration.words import _


def reason(error: BaseException) -> str:
    """An error's own words, on one line, and short enough to be said."""
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    printable = "".join(letter if letter.isprintable() else " " for letter in words[:200])
    return " ".join(printable.split()).rstrip(".")


def not_started(program: str, error: OSError) -> str:
    """The sentence that tells the player that the system refused to start this program."""
    return _(
        "The system would not start {program} ({cause}).", program=program, cause=reason(error)
    )
