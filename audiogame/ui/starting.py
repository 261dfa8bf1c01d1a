"""Sitting down: at a new game, today's daily deal, a lesson, or a game that was left."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Any

from audiogame.ai.search import Level, SearchService, Worker
from audiogame.engine.deals import random_key
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.history.practice import Practice
from audiogame.history.recorder import GameRecorder
from audiogame.narration.message import news, say
from audiogame.narration.words import _
from audiogame.storage.files import log_error
from audiogame.table.client import Table
from audiogame.table.host import Host
from audiogame.table.migration import DAMAGE
from audiogame.table.remote.links import Connect
from audiogame.table.remote.services import Services
from audiogame.table.saving import Saver
from audiogame.table.setup import Setup
from audiogame.table.teaching import Teaching
from audiogame.table.transport import Direct, Transport
from audiogame.table.unfinished import Unfinished
from audiogame.ui import requests
from audiogame.ui.archive import Archive
from audiogame.ui.friends.door import OpenDoor, no_door
from audiogame.ui.listener import Listener
from audiogame.ui.screen import Effect, Open, refuse
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.lesson import LessonGuide
from audiogame.ui.table.practice import PracticeGuide
from audiogame.ui.table.screen import TableScreen
from audiogame.ui.table.teaching import TeachingGuide

if TYPE_CHECKING:
    from audiogame.ui.friends.sitting import Lobbies


class Starter:
    """Puts a table together from its host, transport, client and screen, for a `SitDown`."""

    def __init__(
        self,
        listener: Listener,
        archive: Archive,
        worker_for: Callable[[str], Worker],
        connect: Connect,
    ) -> None:
        self._listener, self._archive = listener, archive
        self.worker_for = worker_for
        """Makes the worker for a game's search."""
        self.connect = connect
        self.open_door: OpenDoor = no_door
        """Starts to serve the phones of a table that the player hosts."""
        self.fresh_keys: Iterator[str] = iter(random_key, None)
        """For the ids of games, and for their deals."""
        self.seat = 0
        """The player's, in a new solo game."""

    def search_for(self, game: Game[Any]) -> SearchService:
        """A new search for a game. Its process starts only when it is first needed."""
        return SearchService(self.worker_for(game.search))

    def sit_down(self, request: requests.SitDown) -> list[Effect]:
        """The screens that a request opens, or why it cannot be met."""
        match request:
            case requests.StartGame(game, Mode.DAILY):
                return self._daily(game)
            case requests.StartGame():
                return self._new_game(request)
            case requests.Replay(game, script):
                teaching = requests.StartGame(game, Mode.TEACHING, len(script.deal.hands))
                return self._new_game(teaching, request)
            case requests.Resume(left):
                return self._resume(left) if left else self._resume_last()
            case requests.StartLesson():
                return self._lesson(request)
            case requests.StartPractice(game):
                return self._practice(game)
            case requests.JoinFriend(name) if left := self._table_of(name):
                return self._resume(left)
        return self._lobbies().sit_down(request)

    def _table_of(self, name: str) -> Unfinished | None:
        """The saved seat at a remembered friend's table, if the player has one."""
        friend = self._archive.friends.named(name)
        for left in self._archive.unfinished.all():
            if friend and left.saved.friends and left.saved.friends.friend == friend.id:
                return left
        return None

    def _new_game(
        self, request: requests.StartGame, replay: requests.Replay | None = None
    ) -> list[Effect]:
        game, mode, settings = request.game, request.mode, self._listener.settings
        kept = news(say(_("Your earlier game is kept, under Unfinished games in the main menu.")))
        notices = [kept] if self._archive.unfinished.make_room(game, mode) else []
        chosen = settings.of_game(game)
        players = request.players or chosen.get("players", game.usual_size)
        house = replay.script.terms.house if replay else game.house(chosen | {"players": players})
        setup = Setup(
            id=next(self.fresh_keys),
            game=game,
            mode=mode,
            level=settings.level if settings.level in game.levels else Level.SHARP,
            players=players,
            rules=game.rules_of(house),
            key=next(self.fresh_keys) if request.seed is None else request.seed,
            seat=replay.seat if replay else self.seat,
            seeded=request.seed is not None,
            practice=mode is Mode.TEACHING,
        )
        return [self._open(self._new_table(setup), replay), *notices]

    def _daily(self, game: Game[Any]) -> list[Effect]:
        store, today = self._archive.store, self._listener.today
        # It raises while the file cannot be read: today's may be finished, or under way.
        finished = bool(store.daily(game.name, today))
        store.catch_up()
        for left in self._archive.unfinished.of(game, Mode.DAILY):
            if left.standing.over:
                store.discard(left.saved.id)
            elif left.saved.key == today.isoformat():
                return self._resume(left)
        setup = Setup(
            id=next(self.fresh_keys),
            game=game,
            mode=Mode.DAILY,
            level=Level.SHARP,
            players=game.usual_size,
            key=today.isoformat(),
            practice=finished,
        )
        return [self._open(self._new_table(setup))]

    def _lesson(self, request: requests.StartLesson) -> list[Effect]:
        lesson = request.lesson
        (players,) = {len(deal.hands) for deal in lesson.deals.values()}
        table = self._new_table(_prepared(request.game, lesson.name, players, 0))
        guide = LessonGuide(lesson, self._listener.front_end, request.finished)
        return [Open(TableScreen(self._listener, table, guide))]

    def _practice(self, game: Game[Any]) -> list[Effect]:
        kept = Practice(self._archive.store, game, self._listener.today)
        if not (positions := kept.next_round()):
            return [refuse(say(_("No position is due, or those that were due were damaged.")))]
        first, script = positions[0]
        table = self._new_table(_prepared(game, "practice", script.terms.players, first.seat))
        guide = PracticeGuide(self._teaching(game, table.search), kept, positions)
        return [Open(TableScreen(self._listener, table, guide))]

    def _resume_last(self) -> list[Effect]:
        self._archive.store.catch_up()
        for left in self._archive.unfinished.all():
            return self._resume(left)
        return [refuse(say(_("There is no unfinished game.")))]

    def _resume(self, left: Unfinished) -> list[Effect]:
        if lesson := left.lesson:
            return self._lesson(requests.StartLesson(left.game, lesson))
        with ExitStack() as on_failure:
            try:
                screens = self._brought_back(left, on_failure)
            except DAMAGE:
                return [refuse(say(self._archive.unfinished.mark_damaged(left.saved.id)))]
            on_failure.pop_all()
        return screens

    def _brought_back(self, left: Unfinished, on_failure: ExitStack) -> list[Effect]:
        """The one way to resume: the host if it is here, then the transport, then the client."""
        saved, setup, lobby = left.saved, left.setup, None
        search = on_failure.enter_context(closing(self.search_for(left.game)))
        host = Host.resumed(setup, search, saved.host) if saved.host else None
        transport: Transport
        if saved.friends:
            if refusal := self._lobbies().refusal_to_rejoin(left):
                return refusal
            lobby, transport = self._lobbies().rejoin(left, host, search, on_failure)
            search = self.search_for(left.game)  # The bots keep theirs, so no hint delays them.
        else:
            assert host
            transport = Direct(host, self._saver(setup), saved.hints)
            transport.saver.recorder.recall()
        table = self._table(transport, search)
        if transport.untold > saved.untold:
            table.resume(saved.untold, self._listener.now)
        return lobby.reopened(table) if lobby else [self._open(table)]

    def _new_table(self, setup: Setup) -> Table:
        search = self.search_for(setup.game)
        host = Host(setup, search, [setup.seat])
        return self._table(Direct(host, self._saver(setup), {}), search)

    def _table(self, transport: Transport, search: SearchService) -> Table:
        setup = transport.setup
        is_taught = setup.mode is Mode.TEACHING and not setup.lesson
        teaching = self._teaching(setup.game, search) if is_taught else None
        return Table(transport, self._listener, search, teaching)

    def _teaching(self, game: Game[Any], search: SearchService) -> Teaching:
        return Teaching(game, search, self._listener.settings, self._listener.front_end.name)

    def _saver(self, setup: Setup) -> Saver:
        store, today = self._archive.store, lambda: self._listener.today
        return Saver(store, setup, today, GameRecorder(store, self._archive.costs, setup, today))

    def _open(self, table: Table, replay: requests.Replay | None = None) -> Effect:
        guide = Guide()
        if table.teaching:
            guide = TeachingGuide(table.teaching, replay.script if replay else None)
        return Open(TableScreen(self._listener, table, guide), from_main_menu=True)

    def _lobbies(self) -> "Lobbies":
        from audiogame.ui.friends.sitting import Lobbies  # Solo play does not wait for it to load.

        listener, archive = self._listener, self._archive
        services = Services(
            name=lambda: listener.settings.name,
            games=listener.games,
            store=archive.store,
            book=archive.friends,
            saver_for=self._saver,
            search_for=self.search_for,
            fresh_key=lambda: next(self.fresh_keys),
            log=partial(log_error, archive.home),
        )
        return Lobbies(listener, self.connect, self.open_door, services)


def _prepared(game: Game[Any], name: str, players: int, seat: int) -> Setup:
    """The setup of a lesson or of Practice, whose guide sets out the cards."""
    return Setup(
        id=f"lesson {name}",
        game=game,
        mode=Mode.TEACHING,
        level=Level.SHARP,
        players=players,
        key="",
        seat=seat,
        practice=True,
        lesson=name,
    )
