"""The cause of a failure, as the system or a library gives it."""


def reason(error: BaseException) -> str:
    """An error's own words, on one line, and short enough to be said."""
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    printable = "".join(letter if letter.isprintable() else " " for letter in words[:200])
    return " ".join(printable.split()).rstrip(".")
