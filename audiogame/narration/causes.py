"""The cause of a failure, as the system or a library gives it."""

import errno

from audiogame.narration.words import ENGLISH, Phrase, _, catalogue

_SYSTEM_ERRORS = {
    errno.EACCES: Phrase("Permission denied"),
    errno.EPERM: Phrase("Operation not permitted"),
    errno.ENOENT: Phrase("No such file or directory"),
    errno.EEXIST: Phrase("File exists"),
    errno.EISDIR: Phrase("Is a directory"),
    errno.ENOTDIR: Phrase("Not a directory"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.EROFS: Phrase("Read-only file system"),
    errno.EIO: Phrase("Input/output error"),
    errno.EAGAIN: Phrase("Resource temporarily unavailable"),
    errno.ENOMEM: Phrase("Cannot allocate memory"),
    errno.EMFILE: Phrase("Too many open files"),
    errno.EADDRINUSE: Phrase("Address already in use"),
    errno.EADDRNOTAVAIL: Phrase("Cannot assign requested address"),
    errno.ECONNREFUSED: Phrase("Connection refused"),
    errno.ENETUNREACH: Phrase("Network is unreachable"),
}
"""The usual failures, which Python always words in English."""


def reason(error: BaseException) -> str:
    """An error's own words, on one line, and short enough to be said."""
    if catalogue() is not ENGLISH and (known := _SYSTEM_ERRORS.get(getattr(error, "errno", 0))):
        return known()
    words = getattr(error, "strerror", None) or str(error) or type(error).__name__
    printable = "".join(letter if letter.isprintable() else " " for letter in words[:200])
    return " ".join(printable.split()).rstrip(".")


def not_started(program: str, error: OSError) -> str:
    """The sentence that tells the player that the system refused to start this program."""
    return _(
        "The system would not start {program} ({cause}).", program=program, cause=reason(error)
    )
