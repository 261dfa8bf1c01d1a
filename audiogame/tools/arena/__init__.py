"""The arena, which measures one bot against another over many deals, with no front end."""

USUAL_TIMEOUT = 30.0
"""Seconds that an outside bot may take over one answer, unless the flags say otherwise."""


class ArenaError(Exception):
    """An arena match cannot go on. The message is one line, for whoever started it."""


class UsageError(ArenaError):
    """The arena's flags ask for a match that is impossible, such as one with an unknown bot."""
