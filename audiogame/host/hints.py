"""The hints that a player has been given in a hand. They are saved, so that each one stands."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

import msgspec

from audiogame.engine import wire
from audiogame.engine.events import Asked, Event
from audiogame.engine.prompts import Choice
from audiogame.games.records import HandRecord


class Hint(msgspec.Struct, frozen=True):
    """A turn's first hint. Its words serve after a resume, until the search has warmed up."""

    move: Choice
    by_rule_of_thumb: bool
    speech: str
    braille: str


def key_of(events: Sequence[Event]) -> str:
    """A name for the position that a seat's events lead to. Undo and resume give the same one."""
    return sha256(wire.encode(events)).hexdigest()[:16]


def noted(hints: Mapping[str, Hint], events: Sequence[Event]) -> HandRecord:
    """What a hand's record says of them: each hint by rule of thumb, after its move's number.

    The `events` are the seat's, so a hint for a position that undo has left behind is not noted.
    """
    thumb = {key: hint for key, hint in hints.items() if hint.by_rule_of_thumb}
    moves = [
        [event.prompt.number, list(hint.move)]
        for n, event in enumerate(events if thumb else (), 1)
        if isinstance(event, Asked) and (hint := thumb.get(key_of(events[:n])))
    ]
    return {"thumb_hints": moves} if moves else {}
