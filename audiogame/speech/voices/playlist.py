"""A backlog, for the voices that can be given only one thing to say at a time."""

import threading
import time
from collections import deque
from typing import Protocol

POLL_SECONDS = 0.01


class Utterance(Protocol):
    def start(self) -> None: ...

    def is_over(self) -> bool:
        """Raises if it ended badly."""

    def stop(self) -> None: ...


class Playlist:
    """Starts each utterance when the last is over. Its thread lives only while there is sound."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._playing: Utterance | None = None
        self._waiting: deque[Utterance] = deque()
        self._is_watched = False
        self._failure: Exception | None = None

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    def add(self, utterance: Utterance) -> None:
        with self._lock:
            if self._playing:
                self._waiting.append(utterance)
                return
            utterance.start()
            self._playing = utterance
            if not self._is_watched:
                self._is_watched = True
                threading.Thread(target=self._watch, name="playlist", daemon=True).start()

    def clear(self) -> None:
        with self._lock:
            self._waiting.clear()
            playing, self._playing = self._playing, None
            if playing:
                playing.stop()

    def check(self) -> None:
        """Raise, once, whatever went wrong after `add` had returned."""
        with self._lock:
            failure, self._failure = self._failure, None
        if failure:
            raise failure

    def _watch(self) -> None:
        while True:
            time.sleep(POLL_SECONDS)
            with self._lock:
                try:
                    self._advance()
                except Exception as error:
                    self._failure, self._playing = error, None
                    self._waiting.clear()
                if not self._playing:
                    self._is_watched = False
                    return

    def _advance(self) -> None:
        if self._playing and self._playing.is_over():
            self._playing = self._waiting.popleft() if self._waiting else None
            if self._playing:
                self._playing.start()
