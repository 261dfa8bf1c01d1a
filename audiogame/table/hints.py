"""The hints that a player has been given in a hand. They are saved, so that each one stands."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Self

import msgspec

from audiogame.ai.search import Evaluation, Evaluations
from audiogame.engine import wire
from audiogame.engine.events import Asked, Event
from audiogame.engine.prompts import Choice
from audiogame.games.records import HandRecord, texts


class Hint(msgspec.Struct, frozen=True):
    """A turn's first hint: its move, and the search's figures that it was worked out from."""

    move: Choice
    figures: str = ""
    """As JSON, since a pass has hundreds, and every save would encode them again."""

    @classmethod
    def of(cls, move: Choice, found: Evaluations | None) -> Self:
        """The hint for a move. With nothing `found`, it was given by rule of thumb."""
        return cls((*map(str, move),), wire.encode([*found.items()]).decode() if found else "")

    @property
    def found(self) -> Evaluations | None:
        """The search's figures. None for a hint by rule of thumb, or if they are damaged."""
        with suppress(msgspec.DecodeError):
            return dict(msgspec.json.decode(self.figures, type=list[tuple[Choice, Evaluation]]))
        return None


def key_of(events: Sequence[Event]) -> str:
    """A name for the position that a seat's events lead to. Undo and resume give the same one."""
    return sha256(wire.encode(events)).hexdigest()[:16]


def record_fields(hints: Mapping[str, Hint], events: Sequence[Event]) -> HandRecord:
    """The field of a hand's record that lists each hint by rule of thumb, with its move's number.

    The `events` are the seat's, so a hint for a position that undo has left behind is not listed.
    """
    thumb = {key: hint for key, hint in hints.items() if not hint.figures}
    moves = [
        [event.prompt.number, texts(hint.move)]
        for n, event in enumerate(events if thumb else (), 1)
        if isinstance(event, Asked) and (hint := thumb.get(key_of(events[:n])))
    ]
    return {"thumb_hints": moves} if moves else {}
