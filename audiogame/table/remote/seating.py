"""Who has which seat at a host's table, and under what name."""

from collections.abc import Container
from itertools import chain

from audiogame.engine.tricks import Seat
from audiogame.narration.scene import BOT_NAMES, FRIEND, HOST, SPARE_NAMES
from audiogame.narration.words import _, plain
from audiogame.table.remote.friends import FriendBook, distinct
from audiogame.table.remote.protocol import Place, Presence
from audiogame.table.remote.saved import Person, SavedRoom
from audiogame.table.setup import Setup


class Seating:
    """Gives the people and bots at a host's table their seats and names, in the saved room."""

    def __init__(self, saved: SavedRoom, setup: Setup, book: FriendBook) -> None:
        self._saved, self._setup, self._book = saved, setup, book

    @property
    def seated(self) -> list[Person]:
        """Everyone but the latecomers."""
        return [person for person in self._saved.people if not person.is_late]

    def add(self, friend_id: str, name: str, is_late: bool) -> Person:
        """Seat a friend. The first to come is the host's partner, in a game that has them."""
        saved = self._saved
        saved.arrivals += 1
        person = Person(name, self._free_seat(name), saved.arrivals, friend_id, is_late=is_late)
        person.chat_after = saved.chat[-1].id if saved.chat else ""
        saved.people.append(person)
        self.rename(person, name)
        return person

    def rename(self, person: Person, name: str) -> None:
        """Give a person the name that they ask for, unless it is another person's or friend's."""
        taken = {plain(each.name) for each in self._saved.people if each is not person}
        if person.friend:
            taken |= self._book.names_but(person.friend)
        person.given = name
        if plain(name) in ("", plain(_("you"))):
            name = FRIEND if person.friend else HOST
        person.name = distinct(name, taken)

    def remove(self, person: Person, is_dealt: bool) -> None:
        """Take a person from the table. In a game under way, a bot plays on under their name."""
        self._saved.people.remove(person)
        if is_dealt and not person.is_late:
            self._saved.bots[person.seat] = person.name

    def move_round(self, person: Person) -> None:
        """Move a person to the next seat, in exchange with whoever has it."""
        seat = person.seat % (self._setup.players - 1) + 1
        swap = {seat: person.seat, person.seat: seat}
        for each in self._saved.people:
            each.seat = swap.get(each.seat, each.seat)

    def change_game(self, setup: Setup) -> None:
        """Seat everyone for another game. Each keeps their seat, if its table has that many."""
        self._setup, self._saved.bots = setup, {}
        for person in self._saved.people:
            person.is_late = False
            if person.seat >= setup.players:
                person.seat = self._free_seat("")

    def settle(self) -> None:
        """Seat any latecomers for a deal, and fix the bots' names from then on."""
        for person in self._saved.people:
            person.is_late = False
        self._saved.bots = self._bots()

    def places(self, here: Container[int]) -> tuple[Place, ...]:
        """Every seat's player. `here` has the numbers of the people who are connected."""
        bots = {seat: Place(name, Presence.BOT) for seat, name in self._bots().items()}
        every = bots | {person.seat: _place(person, here) for person in self.seated}
        return tuple(every[seat] for seat in range(self._setup.players))

    def latecomers(self, here: Container[int]) -> tuple[tuple[Seat, Place], ...]:
        """Those who wait for the next deal, each with the seat that will be theirs."""
        return tuple((each.seat, _place(each, here)) for each in self._saved.people if each.is_late)

    def _bots(self) -> dict[Seat, str]:
        """The bots' names, by seat. Each keeps its own, unless a person has come by it."""
        people = {person.seat: plain(person.name) for person in self.seated}
        named = {
            seat: name
            for seat, name in self._saved.bots.items()
            if seat not in people and plain(name) not in people.values()
        }
        taken = {*people.values(), *map(plain, named.values())}
        names = {plain(n): n for n in (*self._saved.bot_names, *SPARE_NAMES, *BOT_NAMES)}
        spare = (name for key, name in names.items() if key not in taken)
        empty = (seat for seat in range(self._setup.players) if seat not in people)
        return {seat: named.get(seat) or next(spare) for seat in empty}

    def _free_seat(self, name: str) -> Seat:
        """A seat that no person has: the one that they left, or else the host's partner's."""
        taken = {person.seat for person in self._saved.people}
        left = (seat for seat, bot in self._saved.bots.items() if bot == name)
        partners = (seat for team in self._setup.game.teams if 0 in team for seat in team)
        seats = chain(left, partners, range(self._setup.players))
        return next(seat for seat in seats if seat not in taken)


def _place(person: Person, here: Container[int]) -> Place:
    if person.held:
        return Place(person.name, Presence.HELD, person.number)
    presence = Presence.HERE if person.number in here else Presence.AWAY
    return Place(person.name, presence, person.number)
