"""One seat at a shared table. To the client it stands for the host, and it holds no position."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import msgspec

from audiogame.engine import wire
from audiogame.engine.events import Event, Opened, Scored
from audiogame.engine.prompts import Answer
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.friends import checks, links, notices
from audiogame.friends.links import Code, Failed, Got, Lost, Met, Send
from audiogame.friends.protocol import (
    PROTOCOL,
    Chat,
    Chatter,
    FromHost,
    Goodbye,
    Have,
    Hello,
    Message,
    Move,
    Next,
    Recorded,
    RefusedError,
    Roster,
    Spoken,
    Told,
    check,
    read,
)
from audiogame.friends.room import OWN, Room
from audiogame.friends.seating import Hosted
from audiogame.games.game import Game
from audiogame.games.records import HandRecord
from audiogame.host.hints import Hint, noted
from audiogame.host.host import Wait
from audiogame.host.saving import Progress, Saver
from audiogame.host.setup import Setup
from audiogame.narration.message import Line, say
from audiogame.narration.words import _
from audiogame.storage.store import Store


class Kept(msgspec.Struct):
    """All of a seat that is saved."""

    relay: str
    secret: str = ""
    roster: Roster | None = None
    deal: int = 0
    count: int = 0
    """Of the news of that deal."""
    hands: int = 0
    news: list[str] = []
    """From the deal that the listener has reached."""
    untold: int = 0
    asked: Move | Next | None = None
    """Of the host, who has yet to answer."""
    room: Hosted | None = None
    chat_to: Spoken = msgspec.field(default_factory=Spoken)
    chat_from: int = 0
    hints: dict[str, Hint] = {}
    """Those that the coach has given in this hand."""


@dataclass(frozen=True)
class Premises:
    """What a seat needs of the game that it is part of."""

    id: str
    name: str
    games: Iterable[Game[Any]]
    store: Store
    today: Callable[[], date]
    log: Callable[[Exception], None]


class Notice(NamedTuple):
    line: Line
    is_chat: bool = False


class Guest:
    """The host's own seat is one too, and its network is the `Room`."""

    setup: Setup
    saver: Saver
    stand_ins: tuple[int, ...] = ()
    """Never told: it would show that a move was hard."""

    def __init__(
        self,
        kept: Kept,
        premises: Premises,
        network: links.Network,
        standing: Standing | None = None,
    ) -> None:
        """Raises `ValueError` for a saved seat that is damaged."""
        self.kept = kept
        self.room = network if isinstance(network, Room) else None
        self.notices: list[Notice | Code] = []
        self.connected = False
        self.failure = Line()
        """Why no seat was had."""
        self.closed = False
        """The table is gone, or this player has left it for good."""
        self.view: View | None = None
        """With all the news that has come, heard or not."""
        self._premises, self.network, self._standing = premises, network, standing
        self._news: list[News[Event]] = []
        self._told = 0
        self._chatter = defaultdict[Seat, Chatter](Chatter)
        self._now = 0.0
        self._greeted = self._may_start_over = self._owes_have = False
        self._unsaved = False
        self._fault: links.Fault | None = None
        if kept.roster:
            check(self._sit(kept.roster), "the table's game is unknown")
            for text in kept.news:
                news = checks.read_news(self.setup.game, text.encode())
                self._take_in(news, isinstance(news.events[0], Opened))
        self.is_resumed = self.untold(0) > kept.untold
        """The listener has heard some of this news already."""

    @property
    def roster(self) -> Roster:
        assert self.kept.roster
        return self.kept.roster

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that the table waits for."""
        if self.closed:
            return ()
        if not self.connected:
            return (0,)
        return self.roster.waiting or tuple(t.seat for t in (self.view.turns if self.view else ()))

    def tick(self, now: float) -> None:
        self._now = now
        if self.room:
            self.room.tick(now)
            self.notices += map(Notice, self.room.notices)
            self.room.notices.clear()
        self._listen()

    def chat(self, text: str) -> bool:
        """False if it comes too fast."""
        if allowed := self._chatter[self.roster.seat].allows(self._now):
            self.kept.chat_to.add(Chat(text))
            self._send(Chat(text))
            self._unsaved = True
        return allowed

    def leave(self) -> None:
        """For good. The host's leaving closes the table."""
        if self.connected and not self.closed:
            self._send(Goodbye())
        if self.room:
            self.room.flush()
        self.closed = True

    def move_to(self, relay: str) -> None:
        """From when it is next resumed."""
        self.kept.relay, self._unsaved = relay, True

    def get_up(self) -> None:
        """Unless the table is gone, it can be resumed."""
        if self.kept.roster and self.closed:
            assert self._standing
            self.saver.end(self._standing)
        elif self.kept.roster:
            self.save()

    def next_news(self, seat: Seat) -> News[Event] | None:
        if self._told == len(self._news):
            return None
        news, self._unsaved = self._news[self._told], True
        if isinstance(news.events[0], Opened):
            del self._news[: self._told], self.kept.news[: self._told]
            self._told = 0
        self._told += 1
        return news

    def untold(self, seat: Seat) -> int:
        return sum(len(news.events) for news in self._news[self._told :])

    def submit(self, seat: Seat, answer: Answer) -> None:
        self._ask(Move(self.kept.deal, Answer(answer.number, (*map(str, answer.choice),))))

    def deal(self) -> None:
        self._ask(Next(self.kept.deal))

    def move_on(self, now: float) -> Wait | None:
        return Wait.FOR_A_PERSON

    def think_ahead(self) -> None:
        """The bots keep their own time."""

    @property
    def hints(self) -> dict[str, Hint]:
        return self.kept.hints

    def keep_hint(self, key: str, hint: Hint) -> None:
        self.kept.hints[key], self._unsaved = hint, True

    def record(self) -> HandRecord:
        """Of the hand whose score was heard last. Each later score has brought one more."""
        later = sum(isinstance(e, Scored) for news in self._news[self._told :] for e in news.events)
        return next(iter(self.saver.store.latest_hands(1, later, self.setup.id)), {})

    def save(self, record: HandRecord | None = None) -> bool:
        """Whether anything was due. Only what is saved is acknowledged, or told to a friend."""
        kept, room = self.kept, self.room
        if not kept.roster or (self.closed and not record):
            return False
        if due := bool(self._unsaved or record or (room and room.unsaved)):
            assert self._standing
            kept.untold, kept.room = self.untold(self.setup.seat), room.stored() if room else None
            totals, hands = self._standing.totals, self._standing.hands_scored
            self._unsaved, progress = False, Progress(kept.deal, totals, hands, {}, ())
            self.saver.save(progress, self._standing, record, msgspec.to_builtins(kept))
        if self.saver.store.database.is_settled:
            if room:
                room.flush()
            if self._owes_have and self.connected:
                self._owes_have = False
                self._send(Have(kept.deal, kept.count, kept.hands, kept.asked, kept.chat_from))
        return due

    def end(self) -> None:
        """The game is over. The host stays until every friend has its last hand."""
        self.save()
        if not (self.untold(self.setup.seat) or (self.room and self.room.lacking)):
            self.leave()

    def _ask(self, asked: Move | Next) -> None:
        self.kept.asked, self._unsaved = asked, True
        if self.connected:
            self._send(asked)
        if self.room:
            self._listen()

    def _send(self, message: Message) -> None:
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
                    self._premises.log(error)

    def _take(self, report: links.Report) -> None:
        seated = self.kept.roster and not (self.room and not self.room.friends)
        match report:
            case Code():
                self._fault = None
                self.notices.append(report)
            case Met(secret=secret):
                self.kept.secret, self._greeted, self._fault = secret, False, None
                self._send(Hello(PROTOCOL, self._premises.name))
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
            case Told():
                self._hear_news(message)
            case Recorded():
                self._hear_record(message)
            case Chat(text=text, seat=seat):
                places = self.roster.places
                check(seat < len(places) and seat != self.roster.seat, "there is no such speaker")
                check(self._chatter[seat].allows(self._now), "chat comes too fast")
                self.kept.chat_from, self._unsaved = self.kept.chat_from + 1, True
                said = _("{name} says: {text}", name=places[seat].name, text=text)
                self.notices.append(Notice(say(said), is_chat=True))
            case Goodbye(sent_away=sent_away):
                self.closed = True
                taken = _("The host has taken back your seat.")
                self._notice(taken if sent_away else _("The host has closed the table."))

    def _hear_roster(self, roster: Roster) -> None:
        before, dealt = self.kept.roster, self.view is not None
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
            self._notice(*notices.on_arrival(self.setup.game, roster, self._premises.name))
        elif not self.connected:
            self._notice(*notices.on_return(self.setup.game, before, roster))
        else:
            self._fault = None if roster.present > before.present else self._fault
            game, faulty = self.setup.game, bool(self._fault)
            self._notice(*notices.changes(game, before, roster, playing, faulty))
        if not self.connected:
            self.connected = self._owes_have = True
            for chat in self.kept.chat_to.after(roster.chat):
                self._send(chat)
        self._unsaved |= not before or (before.places, before.hints) != (
            roster.places,
            roster.hints,
        )
        self.kept.roster = roster

    def _sit(self, roster: Roster) -> bool:
        """False if this version does not have the table's game, or its rules."""
        offer, premises = roster.offer, self._premises
        game = next((game for game in premises.games if game.name == offer.game), None)
        if game is None or not checks.knows(game, offer):
            return False
        checks.check_roster(game, roster)
        self.setup = offer.setup(premises.id, game, len(roster.places), roster.seat)
        self.saver = Saver(premises.store, self.setup, premises.today)
        self._standing = self._standing or self.setup.standing()
        return True

    def _hear_news(self, told: Told) -> None:
        kept, data = self.kept, bytes(told.news)
        opens = told.index == 0 and (told.deal > kept.deal or self._may_start_over)
        follows = self.view and (told.deal, told.index) == (kept.deal, kept.count)
        check(opens or follows, "news is out of order, or repeated")
        view = self._take_in(checks.read_news(self.setup.game, data), opens)
        kept.deal, kept.count = told.deal, told.index + 1
        kept.news.append(data.decode())
        if opens or (isinstance(kept.asked, Move) and not _is_open(kept.asked, view)):
            kept.asked = None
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
        check(recorded.number == self.kept.hands + 1, "a record is out of order, or repeated")
        check(not standing.winners, "a record follows the end of the game")
        record = checks.true_record(self.setup, recorded.record) | self.saver.about()
        before = standing if standing.keeps_score else self.setup.standing()
        self._standing, self.kept.hands = before.after(tuple(record["score"])), recorded.number
        notes, self.kept.hints = noted(self.kept.hints, self.view.events if self.view else ()), {}
        if standing.keeps_score:
            notes |= {"hand": recorded.number, "totals": list(before.totals)}
        self.save(record | notes | {"seat": self.setup.seat, "names": list(self.roster.names)})


def _is_open(move: Move, view: View) -> bool:
    return view.prompt is not None and view.prompt.number == move.answer.number
