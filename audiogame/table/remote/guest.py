"""One seat at a shared table. To the client it stands for the host, and it holds no position."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from audiogame.engine import wire
from audiogame.engine.events import Event, Opened, Scored
from audiogame.engine.prompts import Answer, Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games.game import Game
from audiogame.games.records import HandRecord
from audiogame.narration.message import Line, say
from audiogame.narration.words import _
from audiogame.table.hints import Hint, record_fields
from audiogame.table.host import Wait
from audiogame.table.remote import checks, links, notices
from audiogame.table.remote.links import Code, Failed, Got, Lost, Met, Send
from audiogame.table.remote.protocol import (
    PROTOCOL,
    Chat,
    ChatRateLimit,
    DealRequest,
    FromHost,
    Goodbye,
    Have,
    Hello,
    MoveRequest,
    NewsItem,
    Packet,
    Recorded,
    RefusedError,
    Roster,
    check,
    read,
)
from audiogame.table.remote.room import OWN, Room
from audiogame.table.remote.saved import SavedSeat
from audiogame.table.saving import Saver
from audiogame.table.setup import Etiquette, Setup
from audiogame.table.transport import Transport


@dataclass(frozen=True)
class GuestServices:
    """What a guest needs from the program around it."""

    table_id: str
    name: str
    """The player's name, to give to the host."""
    games: Iterable[Game[Any]]
    saver_for: Callable[[Setup], Saver]
    log: Callable[[Exception], None]
    key: str = ""
    """The deal key, which only the host's own seat has."""


class Notice(NamedTuple):
    """Something to tell the player about the company, or a line of chat."""

    line: Line
    is_chat: bool = False


class Guest(Transport):
    """The transport of a seat among friends: messages to a `Room`, and back.

    It checks whatever it is sent, and holds no position. The host's own seat is a guest too, whose
    network is the room itself. Until its roster comes, a guest has no `setup` and no `saver`.
    """

    def __init__(
        self,
        saved: SavedSeat,
        services: GuestServices,
        network: links.Network,
        hints: Mapping[str, Hint],
        standing: Standing | None = None,
    ) -> None:
        """Raises `ValueError` for a saved seat that is damaged."""
        super().__init__(hints)
        self.saved = saved
        self.room = network if isinstance(network, Room) else None
        self.notices: list[Notice | Code] = []
        self.connected = False
        self.failure = Line()
        """Why the player could not be seated. Empty unless that has happened."""
        self.view: View | None = None
        """The seat's view with all the news that has come, heard or not."""
        self._services, self.network, self._standing = services, network, standing
        self._news: list[News[Event]] = []
        self._told = 0
        self._chatter = defaultdict[Seat, ChatRateLimit](ChatRateLimit)
        self._now = 0.0
        self._greeted = self._may_start_over = self._owes_have = False
        self._fault: links.Fault | None = None
        if saved.roster:
            check(self._sit(saved.roster), "the table's game is unknown")
            for text in saved.news:
                news = checks.read_news(self.setup.game, text.encode())
                self._take_in(news, isinstance(news.events[0], Opened))

    @property
    def etiquette(self) -> Etiquette:
        return self.setup.etiquette._replace(
            hints=self.roster.hints and bool(self.setup.game.coach)
        )

    @property
    def names(self) -> tuple[str, ...]:
        return self.saved.roster.names if self.saved.roster else ()

    @property
    def untold(self) -> int:
        return sum(len(news.events) for news in self._news[self._told :])

    @property
    def open_prompt(self) -> Prompt | None:
        return self.view.prompt if self.view else None

    @property
    def is_waiting(self) -> bool:
        return self.saved.asked is not None

    @property
    def has_stand_in(self) -> bool:
        """Always False: among friends, word that Sharp stood in would show that a move was hard."""
        return False

    @property
    def roster(self) -> Roster:
        """The host's latest word on the table: its rules, and who has each seat."""
        assert self.saved.roster
        return self.saved.roster

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that the table waits for."""
        if self.closed:
            return ()
        if not self.connected:
            return (0,)
        return self.roster.waiting or tuple(t.seat for t in (self.view.turns if self.view else ()))

    def tick(self, now: float) -> None:
        """Take in whatever the network has brought. At the host's own seat, run the room too."""
        self._now = now
        if self.room:
            self.room.tick(now)
            self.notices += map(Notice, self.room.notices)
            self.room.notices.clear()
        self._listen()

    def chat(self, text: str) -> bool:
        """Send a line of chat to the table. Returns False, unsent, if it comes too fast."""
        if allowed := self._chatter[self.roster.seat].allows(self._now):
            self.saved.chat_to.add(Chat(text))
            self._send(Chat(text))
            self._unsaved = True
        return allowed

    def leave(self) -> None:
        """Give up the seat for good. The host's leaving closes the table."""
        if self.connected and not self.closed:
            self._send(Goodbye())
        if self.room:
            self.room.flush()
        self.closed = True

    def move_to(self, relay: str) -> None:
        """Switch this table to another relay. It takes effect at the next resume."""
        self.saved.relay, self._unsaved = relay, True

    def save_or_end(self) -> None:
        """Save the seat so that it can be resumed, or end the saved game if the table is gone."""
        if self.saved.roster and self.closed:
            assert self._standing
            self.saver.end(self._standing)
        elif self.saved.roster:
            self.save()

    def next_news(self) -> News[Event] | None:
        if self._told == len(self._news):
            return None
        news, self._unsaved = self._news[self._told], True
        if isinstance(news.events[0], Opened):
            del self._news[: self._told], self.saved.news[: self._told]
            self._told = 0
        self._told += 1
        return news

    def submit(self, answer: Answer) -> None:
        self._ask(MoveRequest(self.saved.deal, Answer(answer.number, (*map(str, answer.choice),))))

    def deal(self) -> None:
        self._ask(DealRequest(self.saved.deal))

    def move_on(self, now: float) -> Wait | None:
        """Always say to wait for a person, since the room's bots move in their own time."""
        return Wait.FOR_A_PERSON

    def record(self) -> HandRecord:
        """The stored record of the hand whose score was heard last."""
        later = sum(isinstance(e, Scored) for news in self._news[self._told :] for e in news.events)
        return next(iter(self.saver.store.latest_hands(1, later, self.setup.id)), {})

    def save(self, record: HandRecord | None = None) -> bool:
        """Store the seat if it has changed, with any finished hand. Returns whether it had.

        Only what is saved is acknowledged, or told to a friend.
        """
        saved, room = self.saved, self.room
        if not saved.roster or (self.closed and not record):
            return False
        if due := bool(self._unsaved or record or (room and room.unsaved)):
            assert self._standing
            host = room.host.saved() if room and room.host else None
            self.saver.save(self._standing, self.untold, self.hints, host, saved, record)
            self._unsaved = False
            if room:
                room.unsaved = False
        if self.saver.store.database.is_settled:
            if room:
                room.flush()
            if self._owes_have and self.connected:
                self._owes_have = False
                self._send(Have(saved.deal, saved.count, saved.hands, saved.asked, saved.chat_from))
        return due

    def end(self) -> None:
        """Save a finished game, and leave the table once all its news has been heard.

        The host stays until every friend has the last hand.
        """
        self.save()
        if not (self.untold or (self.room and self.room.lacking)):
            self.leave()

    def _ask(self, asked: MoveRequest | DealRequest) -> None:
        self.saved.asked, self._unsaved = asked, True
        if self.connected:
            self._send(asked)
        if self.room:
            self._listen()

    def _send(self, message: Packet) -> None:
        self.network.order(Send(OWN, wire.encode(message)))

    def _notice(self, *sentences: str) -> None:
        if words := " ".join(sentences):
            self.notices.append(Notice(say(words)))

    def _listen(self) -> None:
        for report in self.network.reports():
            if not (self.closed or self.failure):
                try:
                    self._take(report)
                except RefusedError as error:
                    self._services.log(error)

    def _take(self, report: links.Report) -> None:
        seated = self.saved.roster and not (self.room and not self.room.friends)
        match report:
            case Code():
                self._fault = None
                self.notices.append(report)
            case Met(secret=secret):
                self.saved.secret, self._greeted, self._fault = secret, False, None
                self._send(Hello(PROTOCOL, self._services.name))
            case Got(data=data):
                self._hear(read(data, FromHost))
            case Lost() if not seated:
                self.failure = say(_("The host has gone. Ask for a new code."))
            case Lost():
                if self.connected:
                    self._notice(notices.cut_off(self.roster.names[0], bool(self._fault)))
                self.connected = False
            case Failed() if not (seated or (self.room and any(self.room.codes.values()))):
                self.failure = say(report.words())
            case Failed(fault=fault) if fault is not self._fault:
                self._fault = fault
                self._notice(report.words(dealt=self.view is not None))

    def _hear(self, message: FromHost) -> None:
        check(isinstance(message, Hello) != self._greeted, "a greeting is missing or repeated")
        check(self.connected or isinstance(message, Hello | Roster | Goodbye), "a seat is missing")
        match message:
            case Hello(protocol=protocol) if protocol != PROTOCOL:
                self.failure = notices.mismatch(_("The host"), protocol)
            case Hello():
                self._greeted = self._may_start_over = True
            case Roster():
                self._hear_roster(message)
            case NewsItem():
                self._hear_news(message)
            case Recorded():
                self._hear_record(message)
            case Chat(text=text, seat=seat):
                places = self.roster.places
                check(seat < len(places) and seat != self.roster.seat, "there is no such speaker")
                check(self._chatter[seat].allows(self._now), "chat comes too fast")
                self.saved.chat_from, self._unsaved = self.saved.chat_from + 1, True
                said = _("{name} says: {text}", name=places[seat].name, text=text)
                self.notices.append(Notice(say(said), is_chat=True))
            case Goodbye(sent_away=sent_away):
                self.closed = True
                taken = _("The host has taken back your seat.")
                self._notice(taken if sent_away else _("The host has closed the table."))

    def _hear_roster(self, roster: Roster) -> None:
        before, dealt = self.saved.roster, self.view is not None
        if before:
            check(before.offer == roster.offer, "the table's rules have changed")
            check(len(before.places) == len(roster.places), "the table's size has changed")
            same = (before.seat, before.names) == (roster.seat, roster.names)
            check(same or not dealt, "the seats have changed since the deal")
        if not (dealt or self._sit(roster)):
            self.failure = notices.mismatch(_("The host"), PROTOCOL + 1)
            self._send(Goodbye())
            return
        checks.check_roster(self.setup.game, roster)
        playing = dealt and not (self._standing and self._standing.winners)
        if before is None:
            self._notice(*notices.on_arrival(self.setup.game, roster, self._services.name))
        elif not self.connected:
            self._notice(*notices.on_return(self.setup.game, before, roster))
        else:
            self._fault = None if roster.present > before.present else self._fault
            game, faulty = self.setup.game, bool(self._fault)
            self._notice(*notices.changes(game, before, roster, playing, faulty))
        if not self.connected:
            self.connected = self._owes_have = True
            for chat in self.saved.chat_to.after(roster.chat):
                self._send(chat)
        self._unsaved |= not before or (before.places, before.hints) != (
            roster.places,
            roster.hints,
        )
        self.saved.roster = roster

    def _sit(self, roster: Roster) -> bool:
        """Set up the game that a roster offers. False if this version lacks it, or its rules."""
        offer, services = roster.offer, self._services
        game = next((game for game in services.games if game.name == offer.game), None)
        if game is None or not checks.knows(game, offer):
            return False
        checks.check_roster(game, roster)
        setup = offer.setup(services.table_id, game, len(roster.places), roster.seat, services.key)
        self.saver = services.saver_for(setup)
        self._standing = self._standing or self.setup.standing()
        return True

    def _hear_news(self, told: NewsItem) -> None:
        saved, data = self.saved, bytes(told.news)
        opens = told.index == 0 and (told.deal > saved.deal or self._may_start_over)
        follows = self.view and (told.deal, told.index) == (saved.deal, saved.count)
        check(opens or follows, "news is out of order, or repeated")
        view = self._take_in(checks.read_news(self.setup.game, data), opens)
        saved.deal, saved.count = told.deal, told.index + 1
        saved.news.append(data.decode())
        if opens or (isinstance(saved.asked, MoveRequest) and not _is_open(saved.asked, view)):
            saved.asked = None
        self._may_start_over, self._unsaved = False, True
        self._owes_have |= isinstance(view.ended, Scored)

    def _take_in(self, news: News[Event], opens: bool) -> View:
        before = None if opens else self.view
        self.view = checks.view_after(self.setup, self.roster.offer, before, news)
        self._news.append(news)
        return self.view

    def _hear_record(self, recorded: Recorded) -> None:
        standing = self._standing
        assert standing
        check(recorded.number == self.saved.hands + 1, "a record is out of order, or repeated")
        check(not standing.winners, "a record follows the end of the game")
        record = checks.true_record(self.setup, recorded.record)
        before = standing if standing.keeps_score else self.setup.standing()
        self._standing, self.saved.hands = before.after(tuple(record["score"])), recorded.number
        record |= self.saver.circumstances(before)
        record |= record_fields(self.hints, self.view.events if self.view else ())
        self.hints = {}
        self.save(record | {"seat": self.setup.seat, "names": list(self.roster.names)})


def _is_open(move: MoveRequest, view: View) -> bool:
    return view.prompt is not None and view.prompt.number == move.answer.number
