"""The friends whom a player has met by a code, and can meet again without one."""

import hmac
from collections.abc import Container, Iterable
from contextlib import suppress
from functools import cached_property
from itertools import chain, count, product
from string import ascii_uppercase

import msgspec
from msgspec import Struct

from audiogame.engine.tricks import Seat
from audiogame.narration.words import plain
from audiogame.storage.settings import NAME_LIMIT
from audiogame.storage.store import Store
from audiogame.table.remote.protocol import Offer, digest

GAMES_KEPT = 20
"""How many of the games that a player has hosted for a friend can still be sent to them."""
PHONE = "phone "
"""How the secret of a guest on a phone starts. It never goes to a relay."""
_INDEX = "friends"


class HostedGame(Struct):
    """A game that this player hosted, and the hands of it in which one friend had a seat."""

    id: str
    offer: Offer
    hands: list[str] = []
    """A digest of each."""
    seats: list[Seat] = []


class JoinedGame(Struct):
    """A game that a friend hosted, and the hands of it that have come from them."""

    id: str
    offer: Offer
    hands: list[str] = []
    """A digest of each."""
    table: str = ""
    """The id of the table, if this player has sat at it during the game."""


class Friend(Struct):
    """Someone who shares a secret with the player. They are known by that, and not by name."""

    id: str
    secret: str
    name: str
    """What the player lists them as. Only the player can change it."""
    is_named: bool = True
    """False while the name is a placeholder, or has a letter to tell it from another friend's."""
    given: str = ""
    """The latest name that they gave themselves. A table uses it if they come with none."""
    hosted: list[HostedGame] = []
    joined: dict[str, JoinedGame] = {}
    """By the id of each game's offer."""
    closed: list[str] = []
    """The ids of this player's latest tables that were closed while the friend had a seat."""

    def hosted_game(self, game_id: str, offer: Offer) -> HostedGame:
        """The entry for a game that the player hosts, which is made if there is none."""
        if found := next((each for each in self.hosted if each.id == game_id), None):
            return found
        played = [each for each in self.hosted if each.hands]
        self.hosted = [*played, HostedGame(game_id, offer)][-GAMES_KEPT:]
        return self.hosted[-1]

    def joined_game(self, offer: Offer) -> JoinedGame:
        """The entry for a game that they host, which is made if there is none."""
        if offer.id not in self.joined:
            played = [(key, each) for key, each in self.joined.items() if each.hands]
            new = offer.id, JoinedGame(digest(self.id, offer.id), offer)
            self.joined = dict([*played, new][-2 * GAMES_KEPT :])
        return self.joined[offer.id]


class FriendBook:
    """A player's remembered friends, as the store has them. Changes wait for its next commit.

    Each friend is a note of their own, so that forgetting one erases it from the backups too.
    They are read at the first use, which raises `UnusableError` while the file cannot be read.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def _friends(self) -> dict[str, Friend]:
        friends = {}
        for friend_id in self._store.notes.read(_INDEX).values():
            with suppress(LookupError, TypeError, msgspec.DecodeError):  # A damaged one is lost.
                note = self._store.notes.read(_owner(friend_id))[0]
                friends[friend_id] = msgspec.json.decode(note, type=Friend)
        return friends

    def read_afresh(self) -> None:
        """Drop what has been read, since the file has been replaced or erased."""
        vars(self).pop("_friends", None)

    def all(self) -> list[Friend]:
        """Every friend who can be met by a relay, by name. A guest on a phone is not one."""
        friends = (each for each in self._friends.values() if not each.secret.startswith(PHONE))
        return sorted(friends, key=lambda friend: plain(friend.name))

    def get(self, friend_id: str) -> Friend | None:
        """The friend who has this id. None if they have been forgotten."""
        return self._friends.get(friend_id)

    def named(self, name: str) -> Friend | None:
        """The friend who is listed under a name, in any letter case."""
        return next((each for each in self.all() if plain(each.name) == plain(name)), None)

    def names_but(self, friend_id: str) -> set[str]:
        """The names of all the other friends, as `plain` gives them."""
        return {plain(each.name) for each in self.all() if each.id != friend_id}

    def tokens(self, new_secret: str, hosts: bool) -> tuple[str, ...]:
        """A token for each friend, by which they can tell at a meeting by code that we have met."""
        return tuple(_token(each, new_secret, hosts) for each in self._friends.values())[-500:]

    def remember(
        self, secret: str, name: str, placeholder: str, tokens: Iterable[str], hosts: bool
    ) -> Friend:
        """Add whoever has been met by a code. If their `tokens` show an old friend, it is them.

        `hosts` is whether they are the host.
        """
        theirs, friend_id = set(tokens), digest("friend", secret)
        known = (each for each in self._friends.values() if _token(each, secret, hosts) in theirs)
        if friend := next(known, None) or self.get(friend_id):
            friend.secret = secret
        else:
            listed = distinct(name or placeholder, self.names_but(friend_id))
            friend = self._friends[friend_id] = Friend(friend_id, secret, listed, listed == name)
            self._store.notes.keep(_INDEX, _place(friend_id), friend_id)
        self.keep(friend)
        return friend

    def learn_name(self, friend: Friend, name: str) -> None:
        """Note the name that a friend gives, and list them under it if they had a placeholder."""
        if name and name != friend.given:
            friend.given = name
            if not friend.is_named:
                friend.name = distinct(name, self.names_but(friend.id))
                friend.is_named = friend.name == name
            self.keep(friend)

    def rename(self, friend: Friend, name: str) -> None:
        """List a friend under another name."""
        friend.name, friend.is_named = name, True
        self.keep(friend)

    def keep(self, friend: Friend) -> None:
        """Store a friend as they now are."""
        self._store.notes.keep(_owner(friend.id), 0, msgspec.json.encode(friend).decode())

    def forget(self, friend: Friend) -> None:
        """Delete a friend's secret at once, from the backups too."""
        del self._friends[friend.id]
        self._store.notes.drop(_INDEX, _place(friend.id), _place(friend.id))
        self._store.erase([_owner(friend.id)])


def distinct(name: str, taken: Container[str]) -> str:
    """The name, with letters after it if it is taken. A number would run into a score or a rank."""
    rows = (
        "".join(each) for size in count(1) for each in product(ascii_uppercase[1:], repeat=size)
    )
    lettered = (f"{name[: NAME_LIMIT - 1 - len(letters)]} {letters}" for letters in rows)
    return next(each for each in chain([name], lettered) if plain(each) not in taken)


def _token(friend: Friend, new_secret: str, hosts: bool) -> str:
    return hmac.digest(friend.secret.encode(), f"{hosts} {new_secret}".encode(), "sha256")[:8].hex()


def _owner(friend_id: str) -> str:
    return f"friend {friend_id}"


def _place(friend_id: str) -> int:
    return int(friend_id[:14], 16)
