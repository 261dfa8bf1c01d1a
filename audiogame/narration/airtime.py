"""When what has been said will have been heard."""

from collections.abc import Iterable

from audiogame.narration.message import Kind, Message

LETTERS_PER_SECOND = 13
"""A little slower than any voice's usual rate."""
SECONDS_TO_START = 0.3


class Airtime:
    """By the voice's own word where it gives one, and else by the length of the messages."""

    def __init__(self) -> None:
        self.ends_at = self._estimate = self._limit = 0.0

    def add(self, messages: Iterable[Message], now: float) -> None:
        for message in messages:
            start = now if message.kind is Kind.REPLY else max(now, self._estimate)
            letters = len(message.speech)
            self._estimate = start + (letters and SECONDS_TO_START + letters / LETTERS_PER_SECOND)
            # No voice is this slow, so one that still claims to be speaking is stuck.
            self.ends_at, self._limit = now, now + 4 * (self._estimate - now) + 5

    def follow(self, speaking: bool | None, now: float) -> None:
        """`speaking` is None if the voice cannot tell."""
        if speaking is None:
            self.ends_at = self._estimate
        elif speaking:
            self.ends_at = min(now, self._limit)
