"""Taking a seat among friends: at a new table, at somebody else's, or at one that was left."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import msgspec

from audiogame.ai.search import Level, SearchService
from audiogame.games.game import Game
from audiogame.narration.message import news, say
from audiogame.narration.words import _
from audiogame.table.host import Host
from audiogame.table.remote.guest import Guest, GuestServices
from audiogame.table.remote.links import Connect, Join, Meet, Network
from audiogame.table.remote.protocol import Offer
from audiogame.table.remote.room import OWN, Room
from audiogame.table.remote.saved import Person, SavedRoom, SavedSeat
from audiogame.table.saving import Saver
from audiogame.table.setup import Setup
from audiogame.table.unfinished import Unfinished
from audiogame.ui.friends.lobby import Lobby
from audiogame.ui.listener import Listener
from audiogame.ui.requests import HostFriends
from audiogame.ui.screen import Effect, Open

EXPLAINED = "relay"


def what_the_relay_sees() -> str:
    """The privacy notice that a player hears before their first table of friends."""
    return _(
        "Friends meet through a relay, which is a server on the network. It sees your network "
        "address, and when you send a message and how long it is. "
        "It cannot see cards, names or chat."
    )


@dataclass(frozen=True)
class Lobbies:
    """Makes the `Lobby` for a seat among friends, with its guest, its network and any room."""

    listener: Listener
    connect: Connect
    saver_for: Callable[[Setup], Saver]
    search_for: Callable[[Game[Any]], SearchService]
    log: Callable[[Exception], None]

    def host(self, request: HostFriends, table_id: str, key: str) -> list[Effect]:
        """Open a new table, whose deals come from the key."""
        game, settings, friends = request.game, self.listener.settings, request.friends
        chosen = settings.of_game(game)
        players = request.players or chosen.get("players", game.usual_size)
        players = players if players > friends else min(n for n in game.table_sizes if n > friends)
        rules = {name: (chosen | {"players": players})[name] for name in game.house_rules}
        level = settings.level if settings.level in game.levels else Level.SHARP
        seeded = request.seed is not None
        offer = Offer(game.name, request.mode, level, msgspec.to_builtins(rules), seeded)
        you = Person(settings.name or _("Host"), seat=0)
        saved = SavedRoom(offer, [you], settings.bot_names, deals_at=friends)
        seat = SavedSeat(self.listener.relay or settings.relay, room=saved)
        setup, search = offer.setup(table_id, game, players, 0, key), self.search_for(game)
        room = self._room(saved, setup, None, self._network(seat), search)
        lobby = self._lobby(Guest(seat, self._services(table_id, key), room, {}), search)
        if not friends:
            room.invite()
        return [Open(lobby), *self._privacy_notice()]

    def join(self, code: str, table_id: str) -> list[Effect]:
        """Join the table that waits at a code."""
        seat = SavedSeat(self.listener.relay or self.listener.settings.relay)
        network = self._network(seat)
        network.order(Join(OWN, code))
        lobby = self._lobby(Guest(seat, self._services(table_id), network, {}), None)
        return [Open(lobby), *self._privacy_notice()]

    def rejoin(
        self, left: Unfinished, host: Host | None, search: SearchService, on_failure: ExitStack
    ) -> Lobby:
        """Meet the others of a saved table again. `host` is its host, if that is here."""
        saved, seat = left.saved, deepcopy(left.saved.friends)
        assert seat
        seat.relay = self.listener.relay or seat.relay
        network = on_failure.enter_context(closing(self._network(seat)))
        if seat.room:
            network = self._room(seat.room, left.setup, host, network, search)
        else:
            network.order(Meet(OWN, seat.secret))
        services = self._services(saved.id, saved.key)
        return self._lobby(Guest(seat, services, network, saved.hints, left.standing), search)

    def _network(self, seat: SavedSeat) -> Network:
        return self.connect(seat.relay, lambda: self.listener.devices.wake())

    def _room(
        self,
        saved: SavedRoom,
        setup: Setup,
        host: Host | None,
        network: Network,
        search: SearchService,
    ) -> Room:
        if setup.level is Level.EXPERT:
            search.worker.start()
        return Room(saved, setup, host, network, search, self.saver_for(setup).store, self.log)

    def _services(self, table_id: str, key: str = "") -> GuestServices:
        name, games = self.listener.settings.name, self.listener.games
        return GuestServices(table_id, name, games, self.saver_for, self.log, key)

    def _lobby(self, guest: Guest, search: SearchService | None) -> Lobby:
        guest.tick(self.listener.now)
        return Lobby(self.listener, guest, search, self.search_for)

    def _privacy_notice(self) -> list[Effect]:
        settings = self.listener.settings
        if EXPLAINED in settings.explained:
            return []
        settings.explained += (EXPLAINED,)
        return [news(say(what_the_relay_sees()))]
