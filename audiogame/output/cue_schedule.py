"""When each cue starts. It makes no sound and reads no clock."""

import math
from collections import deque
from dataclasses import dataclass

from audiogame.narration.message import Cue, Kind, Message

SPACING = 0.3
"""Seconds from the start of one cue to the start of the next."""


@dataclass(frozen=True)
class Start:
    cue: Cue
    answers_key: bool
    """Then it does not wait, and it cuts short whatever is still sounding."""


class CueSchedule:
    def __init__(self) -> None:
        self._waiting: deque[Start] = deque()
        self._free_at = -math.inf

    @property
    def next_due(self) -> float | None:
        return self._free_at if self._waiting else None

    def add(self, message: Message) -> None:
        is_reply = message.kind is Kind.REPLY
        if is_reply:
            self.clear()
        for position, cue in enumerate(message.cues):
            self._waiting.append(Start(cue, answers_key=is_reply and position == 0))

    def take_due(self, now: float) -> Start | None:
        """One cue at most, so that a loop which was held up does not release a heap of them."""
        if not self._waiting or (now < self._free_at and not self._waiting[0].answers_key):
            return None
        self._free_at = now + SPACING
        return self._waiting.popleft()

    def clear(self) -> None:
        self._waiting.clear()
