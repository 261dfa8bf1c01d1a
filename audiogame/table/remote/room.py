"""The host's end of a shared table: what it takes from each seat, and what it sends."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count

from msgspec import Raw

from audiogame.ai.search import SearchService
from audiogame.engine import wire
from audiogame.engine.events import Scored
from audiogame.engine.prompts import IllegalChoiceError
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord
from audiogame.narration.message import Line
from audiogame.narration.words import _
from audiogame.storage.store import Store
from audiogame.table.host import Host
from audiogame.table.remote import links, notices
from audiogame.table.remote.links import Code, Drop, Failed, Got, Invite, Lost, Meet, Met, Send
from audiogame.table.remote.protocol import (
    PROTOCOL,
    Chat,
    ChatRateLimit,
    DealRequest,
    FromGuest,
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
from audiogame.table.remote.saved import Person, SavedRoom
from audiogame.table.remote.seating import Seating
from audiogame.table.setup import Setup

OWN = 0
"""The link of the host's own seat, which is a guest like any other."""


@dataclass
class _Meeting:
    secret: str
    greeted: bool = False
    was_held: bool = False
    chat_from: int = 0
    roster: Roster | None = None
    saved: Have | None = None
    sent: Have | None = None
    chatter: ChatRateLimit = field(default_factory=ChatRateLimit)


class Room:
    """The host's end of a table of friends. It passes their moves to a `Host`, and its news back.

    To the host's own seat, it stands for the network. Friends hear nothing until `flush`.
    """

    def __init__(
        self,
        saved: SavedRoom,
        setup: Setup,
        host: Host | None,
        network: links.Network,
        search: SearchService,
        store: Store,
        log: Callable[[Exception], None],
    ) -> None:
        """There is no `host` until the first hand is dealt."""
        self.saved = saved
        self.codes: dict[int, str] = {}
        """The open invitations' codes, by link. Each is empty until the relay has given one."""
        self.notices: list[Line] = []
        self.unsaved = False
        self._setup, self._network, self._search, self._store = setup, network, search, store
        self._log = log
        self.host = host
        self._seating = Seating(saved, setup)
        self._people = self._seating.people
        self._links = count(len(self._people))
        self._meetings = {OWN: _Meeting("")}
        self._own = deque[links.Report]([Met(OWN, "")])
        self._outbox: list[links.Order] = []
        self._deal, self._news = 0, dict[Seat, list[Raw]]()
        self._next_is_wanted = False
        self._now = 0.0
        if host:
            self._spread()
        for link, person in self._people.items():
            if link != OWN and not person.gone:
                network.order(Meet(link, person.secret))
        for _friend in range(0 if self.host else saved.deals_at + 1 - len(saved.people)):
            self.invite()

    @property
    def begun(self) -> bool:
        """Whether the first hand has been dealt."""
        return self.host is not None

    @property
    def friends(self) -> list[Person]:
        """The people who have sat down at the table, other than the host."""
        return self.saved.people[1:]

    @property
    def free_seats(self) -> int:
        """How many seats have neither a person nor an open invitation."""
        return self._setup.players - len(self._people) - len(self.codes)

    @property
    def lacking(self) -> tuple[Seat, ...]:
        """The seats of people who may not have saved all the news, less those that a bot plays."""
        return tuple(
            person.seat
            for link, person in self._people.items()
            if not (person.held or person.gone or self._has_all(link))
        )

    def flush(self) -> None:
        """Send the messages that have been held back for friends.

        Call this once the game is saved, so that no friend hears of a move that could be lost.
        """
        for order in self._outbox:
            self._network.order(order)
        self._outbox.clear()

    def order(self, order: links.Order) -> None:
        """Take a message from the host's own seat, as a `Network` would. Ignore other orders."""
        if isinstance(order, Send):
            self._take(Got(OWN, order.data))

    def reports(self) -> Iterator[links.Report]:
        """Yield the reports that wait for the host's own seat, as a `Network` would."""
        while self._own:
            yield self._own.popleft()

    def close(self) -> None:
        """Shut down the network that reaches the friends."""
        self._network.close()

    def tick(self, now: float) -> None:
        """Handle whatever the network has brought, and let a bot move if one is due."""
        self._now = now
        for report in self._network.reports():
            self._take(report)
        # A bot starts to think only once the last move has gone out, or its hand would delay that.
        if self.host and not (self.unsaved or self._outbox or self.host.move_on(now)):
            self._moved()

    def invite(self) -> None:
        """Open an invitation for one more friend, by asking the relay for a code."""
        self.codes[link := next(self._links)] = ""
        self._network.order(Invite(link))

    def withdraw(self, link: int) -> None:
        """Cancel an open invitation, and drop its link."""
        del self.codes[link]
        self._forget(link)

    def move_round(self, person: Person) -> None:
        """Move a friend to the next seat, in exchange with whoever has it, and tell everyone."""
        self._seating.move_round(person)
        self._changed()

    def send_away(self, person: Person) -> None:
        """Remove a friend from the table for good. After the first deal, a bot keeps the seat."""
        link = self._seating.link_of(person)
        self._say_goodbye(link, sent_away=True)
        if self.host:
            person.gone = True
        else:
            self._seating.remove(link)
        self._changed()

    def hold(self, person: Person, held: bool) -> None:
        """Have a bot play for a person until they are back, or stop it from doing so."""
        person.held = held
        self._changed()

    def allow_hints(self, allowed: bool) -> None:
        """Turn hints on or off for everyone at the table."""
        self.saved.hints = allowed
        self._changed()

    def deal(self) -> None:
        """Start the game: withdraw any open invitations, and deal the first hand."""
        for link in list(self.codes):
            self.withdraw(link)
        self.host = Host(self._setup, self._search, (each.seat for each in self.saved.people))
        self.host.deal()
        self._changed()

    def _take(self, report: links.Report) -> None:
        link = report.link
        if isinstance(report, Failed):
            self._own.append(report)
        elif link in self.codes or (link in self._people and not self._people[link].gone):
            try:
                self._take_from(link, report)
            except RefusedError as error:
                self._log(error)

    def _take_from(self, link: int, report: links.Report) -> None:
        match report:
            case Code(code=code) if link in self.codes:
                self.codes[link] = code
                self._own.append(report)
            case Met(secret=secret):
                self._meetings[link] = _Meeting(secret)
            case Lost() if link in self.codes:
                self.withdraw(link)
                self.invite()
            case Lost():
                self._meetings.pop(link, None)
                self._outbox = [order for order in self._outbox if order.link != link]
                self._spread()
            case Got(data=data) if link in self._meetings:
                self._hear(link, read(data, FromGuest))

    def _hear(self, link: int, message: FromGuest) -> None:
        meeting = self._meetings[link]
        check(isinstance(message, Hello) != meeting.greeted, "a greeting is missing or repeated")
        match message:
            case Hello():
                self._greet(link, message)
            case Have():
                self._note(link, message)
            case MoveRequest() | DealRequest():
                self._do(self._people[link].seat, message)
            case Chat(text=text):
                check(meeting.chatter.allows(self._now), "chat comes too fast")
                self._pass_on(self._people[link], text)
            case Goodbye() if link == OWN:
                for other in [*self._people, *self.codes][1:]:
                    self._say_goodbye(other)
            case Goodbye():
                self.send_away(self._people[link])

    def _pass_on(self, speaker: Person, text: str) -> None:
        speaker.chat_from, self.unsaved = speaker.chat_from + 1, True
        for link, person in self._people.items():
            if person is not speaker and not person.gone:
                person.chat_to.add(chat := Chat(text, speaker.seat))
                if link in self._meetings and self._meetings[link].sent:
                    self._send(link, chat)

    def _note(self, link: int, have: Have) -> None:
        meeting, person = self._meetings[link], self._people[link]
        meeting.saved = have
        if meeting.sent is None:
            meeting.sent = have
            for chat in person.chat_to.after(have.chat):
                self._send(link, chat)
        if have.asked and self._is_due(person.seat, have.asked):
            self._do(person.seat, have.asked)
        self._spread()

    def _greet(self, link: int, hello: Hello) -> None:
        self._send(link, Hello(PROTOCOL))
        if hello.protocol != PROTOCOL:
            self.notices.append(notices.mismatch(hello.name or _("A friend"), hello.protocol))
            if link in self.codes:
                self.withdraw(link)
                self.invite()
            return
        meeting = self._meetings[link]
        meeting.greeted = True
        if self.codes.pop(link, None) is not None:
            self._seating.add(link, hello.name, meeting.secret)
        person = self._people[link]
        meeting.was_held, meeting.chat_from = person.held, person.chat_from
        self.hold(person, False)

    def _say_goodbye(self, link: int, sent_away: bool = False) -> None:
        self._send(link, Goodbye(sent_away))
        self._forget(link)

    def _forget(self, link: int) -> None:
        self._meetings.pop(link, None)
        self._outbox.append(Drop(link))

    def _is_due(self, seat: Seat, asked: MoveRequest | DealRequest) -> bool:
        if not (host := self.host) or asked.deal != host.deals:
            return False
        if isinstance(asked, MoveRequest):
            return host.asks(seat, asked.answer)
        return isinstance(host.ended, Scored) and not host.standing.winners

    def _do(self, seat: Seat, asked: MoveRequest | DealRequest) -> None:
        if isinstance(asked, DealRequest) and asked.deal < self._deal:
            return  # Somebody else asked first.
        check(self._is_due(seat, asked), "a move is out of turn, or repeated")
        assert self.host
        if isinstance(asked, DealRequest):
            self._next_is_wanted = True
            self._spread()
            return
        try:
            self.host.submit(seat, asked.answer)
        except IllegalChoiceError:
            # Its own words list the seat's cards, and the host can read the log.
            raise RefusedError("a move is illegal") from None
        self._moved()

    def _moved(self) -> None:
        assert self.host
        self.saved.hands += isinstance(self.host.ended, Scored)
        self._changed()

    def _changed(self) -> None:
        self.unsaved = True
        self._spread()

    def _has_all(self, link: int) -> bool:
        saved = self._meetings[link].saved if link in self._meetings else None
        news = len(self._news.get(self._people[link].seat, ()))
        return saved is not None and (saved.deal, saved.news) == (self._deal, news)

    def _spread(self) -> None:
        """Send each seat what it lacks. Then deal, if that is all that was waited for."""
        if host := self.host:
            host.held = frozenset(p.seat for p in self.saved.people if p.held or p.gone)
            if self._deal != host.deals:
                self._deal, self._news = host.deals, {seat: [] for seat in host.people}
            for seat, told in self._news.items():
                while news := host.next_news(seat):
                    told.append(Raw(wire.encode(news)))
        places = self._seating.places([link for link, m in self._meetings.items() if m.greeted])
        waiting = self.lacking if self._next_is_wanted else host.still_to_answer if host else ()
        for link, meeting in self._meetings.items():
            if meeting.greeted:
                seat, saved = self._people[link].seat, self.saved
                at_first = meeting.was_held, meeting.chat_from
                roster = Roster(saved.offer, places, seat, saved.hints, waiting, *at_first)
                if roster != meeting.roster:
                    meeting.roster = roster
                    self._send(link, roster)
                self._catch_up(link, meeting, self._news.get(seat, []))
        if host and self._next_is_wanted and not self.lacking:
            self._next_is_wanted = False
            host.deal()
            self._changed()
        elif not (host or self.lacking) and 0 < self.saved.deals_at <= len(self.friends):
            self.deal()

    def _catch_up(self, link: int, meeting: _Meeting, news: list[Raw]) -> None:
        if (sent := meeting.sent) is None:
            return
        for number in range(sent.hands + 1, self.saved.hands + 1):
            self._send(link, Recorded(number, self._record(number)))
        first = sent.news if sent.deal == self._deal and sent.news <= len(news) else 0
        for index in range(first, len(news)):
            self._send(link, NewsItem(self._deal, index, news[index]))
        meeting.sent = Have(self._deal, len(news), self.saved.hands)

    def _record(self, number: int) -> HandRecord:
        assert self.host
        later = self.saved.hands - number
        if not later and isinstance(self.host.ended, Scored):
            return self.host.record()
        return next(iter(self._store.latest_hands(1, later, self._setup.id)), {})

    def _send(self, link: int, message: Packet) -> None:
        if link == OWN:
            self._own.append(Got(OWN, wire.encode(message)))
        else:
            self._outbox.append(Send(link, wire.encode(message)))
