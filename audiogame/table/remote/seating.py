"""Who has which seat at a host's table, and under what name."""

from collections.abc import Container
from itertools import chain, count
from string import ascii_uppercase

from audiogame.narration.scene import BOT_NAMES, SPARE_NAMES
from audiogame.narration.words import _, plain
from audiogame.storage.settings import NAME_LIMIT
from audiogame.table.remote.protocol import Place, Presence
from audiogame.table.remote.saved import Person, SavedRoom
from audiogame.table.setup import Setup


class Seating:
    """Gives the people at a host's table their seats and distinct names, in the saved room."""

    def __init__(self, saved: SavedRoom, setup: Setup) -> None:
        self._saved, self._setup = saved, setup
        self.people = dict(enumerate(saved.people))
        """The people at the table, by the number of their link."""

    def link_of(self, person: Person) -> int:
        """The number of the link that reaches a person."""
        return next(link for link, each in self.people.items() if each is person)

    def add(self, link: int, name: str, secret: str) -> None:
        """Seat a newcomer, under a name that nobody else has.

        The first to come is the host's partner, in a game that has them.
        """
        taken = {person.seat for person in self.people.values()}
        partners = (seat for team in self._setup.game.teams if 0 in team for seat in team)
        seat = next(seat for seat in chain(partners, count()) if seat not in taken)
        name = self._distinct(name)
        self.people[link] = Person(name, seat, secret)
        self._saved.people.append(self.people[link])

    def remove(self, link: int) -> None:
        """Free the seat of the person on a link, and drop their chat from what may be resent."""
        self._saved.people.remove(leaver := self.people.pop(link))
        for person in self.people.values():
            person.chat_to.forget(leaver.seat)

    def move_round(self, person: Person) -> None:
        """Move a friend to the next seat, swapping with whoever has it. The host's is skipped."""
        seat = person.seat % (self._setup.players - 1) + 1
        swap = {seat: person.seat, person.seat: seat}
        for each in self.people.values():
            each.seat = swap.get(each.seat, each.seat)
            each.chat_to.reseat(swap)

    def places(self, here: Container[int]) -> tuple[Place, ...]:
        """The name and presence of each seat's player, for a roster.

        `here` has the links that are connected. Bots take the names that no person has.
        """
        people = {p.seat: _place(p, link in here) for link, p in self.people.items()}
        taken = {plain(place.name) for place in people.values()}
        names = {plain(n): n for n in (*self._saved.bot_names, *SPARE_NAMES, *BOT_NAMES)}
        bots = (Place(name, Presence.BOT) for key, name in names.items() if key not in taken)
        return tuple(people.get(seat) or next(bots) for seat in range(self._setup.players))

    def _distinct(self, name: str) -> str:
        """Make a name unique with a letter, since a number would run into a score or a rank."""
        taken = {plain(person.name) for person in self.people.values()}
        name = _("Friend") if plain(name) in ("", plain(_("you"))) else name
        lettered = (f"{name[: NAME_LIMIT - 2]} {letter}" for letter in ascii_uppercase[1:])
        return next(each for each in chain([name], lettered) if plain(each) not in taken)


def _place(person: Person, is_here: bool) -> Place:
    if person.gone:
        return Place(person.name, Presence.BOT)
    away = Presence.HELD if person.held else Presence.AWAY
    return Place(person.name, Presence.HERE if is_here else away)
