"""Matches between bots, with no front end."""


class ArenaError(Exception):
    """The match cannot go on. The message is one line, for whoever started it."""


class UsageError(ArenaError):
    """The flags ask for a match that cannot be."""
