"""When what has been said will have been heard."""

from collections.abc import Callable, Iterable

from audiogame.narration.message import Kind, Message

SECONDS_TO_START = 0.3
SLOWEST = 3
"""The slowest speech allowed for, in letters a second.

No voice is this slow, so one that still claims to be speaking is stuck.
"""
GRACE = 5.0
"""How many seconds more a voice is given, before it counts as stuck."""


class Airtime:
    """Tells when speech ends: by the voice's own word, or else by the length of the messages."""

    def __init__(self, letters_per_second: Callable[[], int]) -> None:
        self._letters_per_second = letters_per_second
        self.ends_at = self._estimate = self._latest = 0.0
        self.is_guessed = False
        """The voice cannot say when it has finished."""

    def add(self, messages: Iterable[Message], now: float) -> None:
        """Note that these messages were sent to the voice at `now`, and estimate when they end."""
        for message in messages:
            self._estimate = _end_of(message, self._estimate, now, self._letters_per_second())
            self._latest = _end_of(message, self._latest, now, SLOWEST)
            self.ends_at = now

    def follow(self, speaking: bool | None, now: float) -> None:
        """Update `ends_at` from the voice's report of whether it is still speaking.

        `speaking` is None if the voice cannot tell. Any voice is True as it takes a message.
        """
        if speaking:
            self.ends_at = min(now, self._latest + GRACE)
            return
        self.is_guessed = speaking is None
        if self.is_guessed:
            self.ends_at = self._estimate
        else:
            self._latest = now


def _end_of(message: Message, free_at: float, now: float, letters_per_second: int) -> float:
    start = now if message.kind is Kind.REPLY else max(now, free_at)
    if not message.speech:
        return start
    return start + SECONDS_TO_START + len(message.speech) / letters_per_second
