"""What passes between the host, a seat and the search, as JSON."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from audiogame.engine.cards import Card
from audiogame.engine.events import Event, Opened
from audiogame.engine.standing import Standing
from audiogame.engine.view import View

E = TypeVar("E")


class News(msgspec.Struct, Generic[E], frozen=True, tag=True):
    """A message with the events that one seat may know of one move, or of a deal."""

    events: tuple[E, ...]
    standing: Standing
    """The game's standing before these events."""


def encode(message: object) -> bytes:
    """A message as JSON bytes."""
    return msgspec.json.encode(message, enc_hook=str)


def decode(data: bytes, kind: Any) -> Any:
    """Read JSON bytes as a message of type `kind`, checking its fields and cards."""
    return msgspec.json.decode(data, type=kind, dec_hook=lambda _type, text: Card(str(text)))


@cache
def events_of(view: type[View]) -> Any:
    """The union of the engine's events and those that are declared beside a game's view."""
    homes, opened = (Event.__module__, view.__module__), Opened
    kinds = [kind for kind in _kinds(Event) if kind.__module__ in homes and kind is not opened]
    return reduce(or_, kinds, opened[view.type_of_terms()])


def _kinds(base: type[Event]) -> Iterator[type[Event]]:
    for kind in base.__subclasses__():
        yield from (kind, *_kinds(kind))
