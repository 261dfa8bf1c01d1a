"""Notes: numbered texts that belong to an owner, such as the pages of one game's log."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from audiogame.storage import games_file
from audiogame.storage.database import Database

_NOTES = """
SELECT place, note FROM notes
WHERE owner = ? AND place BETWEEN ? AND ? AND typeof(place) = 'integer'
"""
_KEEP_NOTE = "INSERT OR REPLACE INTO notes (owner, place, note) VALUES (?, ?, ?)"
_ADD_NOTE = "INSERT OR IGNORE INTO notes (owner, place, note) VALUES (?, ?, ?)"
_APPEND_NOTE = """
INSERT INTO notes (owner, place, note)
SELECT ?1, coalesce(max(place), 0) + 1, ?2 FROM notes WHERE owner = ?1
"""
_DROP_NOTES = "DELETE FROM notes WHERE owner = ? AND place BETWEEN ? AND ?"
_DROP_EVERY_NOTE = games_file.DROP_A_GAME[-1]

T = TypeVar("T")


class _Outlines(NamedTuple):
    of_note: Callable[[str], Any]
    by_place: dict[int, Any]
    opening: int
    """Which opening of the file they were read from."""


class Notes:
    """The notes in the file of saved games. Their changes wait for the store's `commit`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._outlines: dict[str, _Outlines] = {}

    def keep(self, owner: str, place: int, note: str) -> None:
        """Stage a note, which is a text numbered `place`, replacing any note at that place.

        Its owner is a game's id, or the name of some other list.
        """
        self._database.queue(_KEEP_NOTE, owner, place, note, replaces=(owner, place))
        if kept := self._outlines.get(owner):
            kept.by_place[place] = kept.of_note(note)

    def add(self, owner: str, place: int, note: str) -> None:
        """Stage a numbered note, unless its owner already has one at that place."""
        self._database.queue(_ADD_NOTE, owner, place, note)
        if kept := self._outlines.get(owner):
            kept.by_place.setdefault(place, kept.of_note(note))

    def append(self, owner: str, note: str) -> None:
        """Stage a note after its owner's last. `read` does not give it until it is written."""
        self._database.queue(_APPEND_NOTE, owner, note)

    def drop_all(self, owner: str) -> None:
        """Stage the deletion of all of an owner's notes."""
        self._database.queue(_DROP_EVERY_NOTE, owner)
        self._outlines.pop(owner, None)

    def drop(self, owner: str, first: int, last: int) -> None:
        """Stage the deletion of an owner's notes, from place `first` to place `last` inclusive."""
        self._database.queue(_DROP_NOTES, owner, first, last)
        if kept := self._outlines.get(owner):
            for place in [place for place in kept.by_place if first <= place <= last]:
                del kept.by_place[place]

    def outlines(self, owner: str, of_note: Callable[[str], T]) -> Mapping[int, T]:
        """What `of_note` makes of each of an owner's notes, by place.

        It is for a long list. The notes are read once, and the outlines then follow each change.
        """
        kept = self._outlines.get(owner)
        if not kept or kept.opening != self._database.openings:
            by_place = {place: of_note(note) for place, note in self.read(owner).items()}
            kept = self._outlines[owner] = _Outlines(of_note, by_place, self._database.openings)
        return kept.by_place

    def read(self, owner: str, first: int = 0, last: int = 2**63 - 1) -> dict[int, str]:
        """An owner's notes from place `first` to place `last` inclusive, by place, in order."""
        with self._database.unwritten() as unwritten:
            has_table = self._database.read(games_file.HAS_NOTES)
            found = dict(self._database.read(_NOTES, owner, first, last) if has_table else ())
            for statement, values in unwritten:
                if statement == _KEEP_NOTE and values[0] == owner:
                    found[values[1]] = values[2]
                elif statement == _ADD_NOTE and values[0] == owner:
                    found.setdefault(values[1], values[2])
                elif statement == _DROP_EVERY_NOTE and values[0] == owner:
                    found = {}
                elif statement == _DROP_NOTES and values[0] == owner:
                    found = {
                        n: each for n, each in found.items() if not values[1] <= n <= values[2]
                    }
        return {place: found[place] for place in sorted(found) if first <= place <= last}

    def forget(self) -> None:
        """Drop the outlines, when the file is erased."""
        self._outlines = {}
