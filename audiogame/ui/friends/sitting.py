"""Taking a seat among friends: at a new table, at somebody else's, or at one that was left."""

from contextlib import ExitStack, closing
from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from audiogame.ai.search import SearchService
from audiogame.narration.message import say
from audiogame.narration.scene import HOST
from audiogame.narration.words import _, listed
from audiogame.table.host import Host
from audiogame.table.remote.adopting import adopt
from audiogame.table.remote.attendance import OWN
from audiogame.table.remote.dealer import Dealer
from audiogame.table.remote.guest import Guest
from audiogame.table.remote.links import Connect, Join, Meet, Network
from audiogame.table.remote.phone_links import PhoneLinks
from audiogame.table.remote.protocol import digest
from audiogame.table.remote.room import Room
from audiogame.table.remote.saved import Person, SavedRoom, SavedSeat
from audiogame.table.remote.seat import RemoteSeat
from audiogame.table.remote.services import Services
from audiogame.table.remote.switchboard import Switchboard
from audiogame.table.unfinished import Unfinished
from audiogame.ui.friends.choosing import offer_of, too_small
from audiogame.ui.friends.door import OpenDoor
from audiogame.ui.friends.lobby import Lobby
from audiogame.ui.friends.phones import PhoneHosting
from audiogame.ui.friends.relay import privacy_notice
from audiogame.ui.listener import Listener
from audiogame.ui.requests import AmongFriends, HostFriends, JoinByCode, JoinFriend
from audiogame.ui.screen import Effect, Open, refuse


class Lobbies(Struct, frozen=True):
    """Makes the `Lobby` for a seat among friends, with its guest, its network and any room."""

    listener: Listener
    connect: Connect
    open_door: OpenDoor
    services: Services

    def sit_down(self, request: AmongFriends) -> list[Effect]:
        """Open a table or join one, or say why that cannot be done."""
        book, seat = self.services.book, SavedSeat(self._relay(self.listener.settings.relay))
        book.all()  # It raises while the file cannot be read, before the network is touched.
        match request:
            case HostFriends():
                return self._host(request, seat)
            case JoinByCode(code):
                network = self._network(seat)
                network.order(Join(OWN, code))
            case JoinFriend(name) if friend := book.named(name):
                seat.friend, network = friend.id, self._network(seat)
                network.order(Meet(OWN, friend.secret))
            case JoinFriend(name):
                return [self._no_such_friend(name)]
        return [*self._open(Guest(seat, self.services, network)), *privacy_notice(self.listener)]

    def refusal_to_rejoin(self, left: Unfinished) -> list[Effect]:
        """Why a saved table cannot be joined again: its host has been forgotten. Else empty."""
        seat = left.saved.friends
        if seat and seat.friend and not self.services.book.get(seat.friend):
            words = _("The host of that table is not among your friends now. Ask them for a code.")
            return [refuse(say(words))]
        return []

    def rejoin(
        self, left: Unfinished, host: Host | None, search: SearchService, on_failure: ExitStack
    ) -> tuple[Lobby, RemoteSeat]:
        """Meet the others of a saved table again. `host` is its host, if that is here."""
        services, seat = self.services, deepcopy(left.saved.friends)
        assert seat
        adopt(seat, left.saved.id, services)
        seat.relay = self._relay(seat.relay)
        network: Network
        phones = None
        if room := seat.room:
            phones = self._room(seat, Dealer(room, left.setup, host, search, services))
            network = on_failure.enter_context(closing(phones.links.room))
        else:
            network = on_failure.enter_context(closing(self._network(seat)))
            if friend := services.book.get(seat.friend):
                network.order(Meet(OWN, friend.secret))
        guest = Guest(seat, services, network)
        transport = guest.recall(left.saved.hints, left.standing)
        guest.tick(self.listener.now)
        return Lobby(self.listener, guest, services, phones), guest.seat or transport

    def _host(self, request: HostFriends, seat: SavedSeat) -> list[Effect]:
        services, settings, fresh_key = (
            self.services,
            self.listener.settings,
            self.services.fresh_key,
        )
        invited: dict[str, None] = {}
        for name in request.invited:
            if (friend := services.book.named(name)) is None:
                return [self._no_such_friend(name)]
            invited[friend.id] = None
        friends = len(invited) + request.codes + request.phones
        if why := too_small(request.game, 1 + friends):
            return [refuse(say(_("That is too many friends: {why}.", why=why)))]
        offer = replace(offer_of(request, 1 + friends), id=digest(fresh_key()))
        key = fresh_key() if request.seed is None else request.seed
        setup = offer.setup(fresh_key(), request.game, 0, key)
        seat.room = saved = SavedRoom(
            id=digest(fresh_key()),
            offer=offer,
            people=[Person(settings.name or HOST, seat=0, number=1, given=settings.name)],
            bot_names=settings.bot_names,
            signing_key=fresh_key(),
            epoch=digest(fresh_key()),
            invited=list(invited),
            phones=[fresh_key() for _phone in range(request.phones)],
            deals_at=friends if request.deals else 0,
        )
        dealer = Dealer(saved, setup, None, services.search_for(request.game), services)
        phones = self._room(seat, dealer)
        if not (friends or services.book.all()):
            phones.links.room.invite()
        only_phones = 0 < request.phones == friends
        opening = self._open(Guest(seat, services, phones.links.room), phones)
        return opening if only_phones else [*opening, *privacy_notice(self.listener)]

    def _room(self, seat: SavedSeat, dealer: Dealer) -> PhoneHosting:
        """Make a seat's room, and return its hosting of phones, which holds it."""
        assert seat.room
        switchboard = Switchboard(lambda: self._network(seat), self._wake)
        room = Room(seat.room, dealer, switchboard, self.services)
        return PhoneHosting(self.listener, PhoneLinks(room, switchboard), self.open_door)

    def _no_such_friend(self, name: str) -> Effect:
        words = _("You have no friend called {name}. Meet them by a code first.", name=name)
        names = [friend.name for friend in self.services.book.all()]
        others = _("Your friends: {names}.", names=listed(names)) if names else ""
        return refuse(say(words), say(others))

    def _relay(self, usual: str) -> str:
        return self.listener.relay or usual

    def _network(self, seat: SavedSeat) -> Network:
        return self.connect(seat.relay, self._wake)

    def _wake(self) -> None:
        self.listener.devices.wake()

    def _open(self, guest: Guest, phones: PhoneHosting | None = None) -> list[Effect]:
        guest.tick(self.listener.now)
        return [Open(Lobby(self.listener, guest, self.services, phones))]
