"""Sitting down among friends: at a new table, at somebody else's, or at one that was left."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from audiogame.ai.search import Level, SearchService
from audiogame.engine.standing import Mode, Standing
from audiogame.friends.guest import Guest, Kept, Premises
from audiogame.friends.links import Join, Meet, Network
from audiogame.friends.protocol import Offer
from audiogame.friends.room import OWN, Room
from audiogame.friends.seating import Hosted, Person
from audiogame.games.game import Game
from audiogame.host.saving import Saver
from audiogame.host.unfinished import DAMAGE, Unfinished
from audiogame.narration.message import news, say
from audiogame.narration.words import _
from audiogame.storage.files import log_error
from audiogame.ui.context import Context
from audiogame.ui.friends.lobby import Lobby
from audiogame.ui.screen import Effect, Open, refuse

EXPLAINED = "relay"


def what_the_relay_sees() -> str:
    return _(
        "Friends meet through a relay, which is a server on the network. It sees your network "
        "address, and when you send a message and how long it is. "
        "It cannot see cards, names or chat."
    )


def open_table(
    context: Context,
    game: Game[Any],
    mode: Mode,
    players: int = 0,
    seed: str | None = None,
    friends: int = 0,
) -> list[Effect]:
    """With some `friends`, it invites that many, and deals once they have all sat down."""
    settings, chosen = context.settings, context.settings.of_game(game)
    players = players or chosen.get("players", game.usual_size)
    players = players if players > friends else min(n for n in game.table_sizes if n > friends)
    rules = {name: (chosen | {"players": players})[name] for name in game.house_rules}
    level = settings.level if settings.level in game.levels else Level.SHARP
    hosted = Hosted(
        Offer(game.name, mode, level, msgspec.to_builtins(rules), seeded=seed is not None),
        key=next(context.fresh_keys) if seed is None else seed,
        people=[Person(settings.name or _("Host"), seat=0)],
        bot_names=settings.bot_names,
        deals_at=friends,
    )
    kept = Kept(context.relay or settings.relay, room=hosted)
    lobby = _lobby(context, kept, next(context.fresh_keys), _connect(context, kept), game)
    assert lobby.guest.room
    if not friends:
        lobby.guest.room.invite()
    return [Open(lobby), *_once(context)]


def join(context: Context, typed: str) -> list[Effect]:
    kept = Kept(context.relay or context.settings.relay)
    network = _connect(context, kept)
    network.order(Join(OWN, typed))
    return [Open(_lobby(context, kept, next(context.fresh_keys), network)), *_once(context)]


def resume(context: Context, left: Unfinished) -> list[Effect]:
    network = None
    try:
        kept = msgspec.convert(left.saved.shared, Kept, str_keys=True)
        kept.relay = context.relay or kept.relay
        network = _connect(context, kept)
        if not kept.room:
            network.order(Meet(OWN, kept.secret))
        lobby = _lobby(context, kept, left.saved.id, network, left.game, left.standing)
        table = [Open(lobby.sit_at_the_table())] if lobby.guest.view else []
    except BaseException as error:
        if network:
            network.close()
        if not isinstance(error, (*DAMAGE, msgspec.ValidationError)):
            raise
        return [refuse(say(context.unfinished.mark_damaged(left.saved.id)))]
    is_gathering = lobby.guest.room and not lobby.guest.room.begun
    lapsed = [news(say(_("Any code that was not used has lapsed.")))] if is_gathering else []
    return [Open(lobby, from_main_menu=True), *lapsed, *table]


def _connect(context: Context, kept: Kept) -> Network:
    return context.connect(kept.relay, lambda: context.devices.wake())


def _lobby(
    context: Context,
    kept: Kept,
    table_id: str,
    network: Network,
    game: Game[Any] | None = None,
    standing: Standing | None = None,
) -> Lobby:
    log: Callable[[Exception], None] = partial(log_error, context.home)
    store, search = context.store, None
    premises = Premises(
        table_id, context.settings.name, context.games, store, lambda: context.today, log
    )
    if (hosted := kept.room) and game:
        players = game.house(hosted.offer.rules).players
        setup = hosted.offer.setup(table_id, game, players, 0, hosted.key)
        search = SearchService(context.worker_for(game.search))
        if setup.level is Level.EXPERT:
            search.worker.start()
        network = Room(hosted, setup, network, search, Saver(store, setup, premises.today), log)
    guest = Guest(kept, premises, network, standing)
    guest.tick(context.now)
    return Lobby(context, guest, search)


def _once(context: Context) -> list[Effect]:
    if EXPLAINED in context.settings.explained:
        return []
    context.settings.explained += (EXPLAINED,)
    return [news(say(what_the_relay_sees()))]
