"""The games at a host's table of friends, one after another: their deals, moves and records."""

from typing import Any

from msgspec.structs import replace

from audiogame.ai.search import Level, SearchService
from audiogame.engine.events import Scored
from audiogame.engine.prompts import IllegalChoiceError
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.games.records import HandRecord
from audiogame.table.host import Host, Wait
from audiogame.table.remote.feed import NewsFeed
from audiogame.table.remote.hands import digest_of
from audiogame.table.remote.protocol import (
    DealRequest,
    MoveRequest,
    Offer,
    RefusedError,
    Request,
    check,
    digest,
)
from audiogame.table.remote.saved import Person, SavedRoom
from audiogame.table.remote.seating import Seating
from audiogame.table.remote.services import Services
from audiogame.table.setup import Setup


class Dealer:
    """Runs the `Host` of a table of friends, for whoever is seated. It knows nothing of links."""

    def __init__(
        self,
        saved: SavedRoom,
        setup: Setup,
        host: Host | None,
        search: SearchService,
        services: Services,
    ) -> None:
        """There is no `host` until a game's first hand is dealt."""
        self.setup, self.host = setup, host
        self.seating = Seating(saved, setup, services.book)
        self.feed = NewsFeed(saved)
        self.next_is_wanted = self.warming_up = False
        self.finished: HandRecord | None = None
        """The hand that has just been scored, until the host's own seat has stored it."""
        self._saved, self._search, self._services = saved, search, services
        self._warm_up()
        self.collect()

    def collect(self) -> None:
        """Tell the host whose seats are whose just now, and take its news into the feed."""
        if host := self.host:
            seated = self.seating.seated
            host.seat_people(person.seat for person in seated)
            host.held = frozenset(person.seat for person in seated if person.held)
            host.salt = self._saved.setback
        self.feed.collect(host)

    def is_asked(self, person: Person) -> bool:
        """Whether the game waits for this person's own move."""
        is_playing = self.host and not (person.is_late or person.held)
        return bool(is_playing and self.host and self.host.view_of(person.seat).prompt)

    def new_game(self, game: Game[Any], offer: Offer) -> None:
        """Put the game away, and make ready for another, with nothing dealt."""
        fresh_key = self._services.fresh_key
        offer = replace(offer, id=digest(fresh_key()), seeded=False)
        setup = offer.setup(fresh_key(), game, 0, fresh_key())
        if game is not self.setup.game:
            self.close()
            self._search = self._services.search_for(game)
        self._saved.offer, self._saved.setback, self._saved.deals_at = offer, "", 0
        self.setup, self.host, self.next_is_wanted, self.warming_up = setup, None, False, False
        self.seating.change_game(setup)
        self._new_epoch()
        self._warm_up()

    def deal(self) -> None:
        """Deal the game's next hand, or its first. Latecomers take their seats."""
        self.seating.settle()
        self.host = self.host or Host(self.setup, self._search, ())
        self.next_is_wanted, self._saved.deals_at = False, 0
        self.collect()
        self.host.deal()

    def move_on(self, now: float) -> bool:
        """Let a bot move, if its time is up. Returns whether one has."""
        wait = self.host.move_on(now) if self.host else Wait.FOR_A_PERSON
        self.warming_up = wait is Wait.WARMING_UP
        if wait is None:
            self._moved()
        elif self.host:
            self.host.think_ahead()
        return wait is None

    def do(self, person: Person, asked: Request) -> None:
        """Make a person's move, or note their call for the next hand.

        One that has been overtaken is passed over, since the news that answers it is on its way.
        """
        host = self.host
        if host is None or asked.epoch != self._saved.epoch or asked.deal < host.deals:
            return
        check(asked.deal == host.deals and not person.is_late, "a move is out of turn")
        if isinstance(asked, DealRequest):
            check(isinstance(host.ended, Scored) and not host.standing.winners, "no deal is due")
            self.next_is_wanted = True
        elif not host.has_answered(person.seat, asked.answer):
            self._submit(host, person.seat, asked)

    def start_afresh(self, lost_epoch: str) -> None:
        """Go on after the host has gone back in time, with new cards from this hand on."""
        self._saved.old_epochs.append(lost_epoch)
        if self.host and self.host.standing.winners:
            self.new_game(self.setup.game, self._saved.offer)
        self._new_epoch()
        self._saved.setback, self.next_is_wanted = self._saved.epoch, False
        if self.host:
            self.collect()
            self.host.throw_in()

    def expect(self, person: Person) -> None:
        """Start a friend's ledger of this game, so that it can be compared with theirs."""
        if friend := self._services.book.get(person.friend):
            friend.hosted_game(self.setup.id, self._saved.offer)

    def close(self) -> None:
        """End the bots' search."""
        self._search.close()

    def _submit(self, host: Host, seat: Seat, asked: MoveRequest) -> None:
        try:
            host.submit(seat, asked.answer)
        except IllegalChoiceError:
            # Its own words list the seat's cards, and the host can read the log.
            raise RefusedError("a move is illegal, or out of turn") from None
        self._moved()

    def _moved(self) -> None:
        host, book = self.host, self._services.book
        if not (host and isinstance(host.ended, Scored)):
            return
        saver, names = self._services.saver_for(self.setup), self.seating.places(())
        record = host.record() | saver.circumstances(host.standing_before, host.stand_ins)
        fields = {"seat": 0, "names": [each.name for each in names], "bots": host.bots_of_the_hand}
        self.finished = record | fields
        for person in self.seating.seated:
            if friend := book.get(person.friend):
                game = friend.hosted_game(self.setup.id, self._saved.offer)
                game.hands.append(digest_of(record))
                game.seats.append(person.seat)
                book.keep(friend)

    def _new_epoch(self) -> None:
        self._saved.old_epochs.append(self._saved.epoch)
        self._saved.epoch = digest(self._services.fresh_key())

    def _warm_up(self) -> None:
        if self.setup.level is Level.EXPERT:
            self._search.worker.start()
