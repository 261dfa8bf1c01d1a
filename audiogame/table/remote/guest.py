"""One person's place at a table of friends, from game to game and through every lost connection."""

from collections.abc import Mapping
from math import inf

from audiogame.engine import wire
from audiogame.engine.events import Scored
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord
from audiogame.narration.message import Line, Sound, join, say, sound
from audiogame.narration.scene import HOST
from audiogame.narration.words import _
from audiogame.table.hints import Hint
from audiogame.table.remote import changes, checks, links, notices, protocol
from audiogame.table.remote.attendance import OWN
from audiogame.table.remote.chat import ChatBox
from audiogame.table.remote.friends import Friend
from audiogame.table.remote.hands import HandExchange
from audiogame.table.remote.links import Code, Failed, Got, Lost, Met, Send
from audiogame.table.remote.protocol import (
    PROTOCOL,
    FromHost,
    Goodbye,
    Have,
    Hello,
    NewsItem,
    OfHands,
    Packet,
    RateLimit,
    RefusedError,
    Request,
    Roster,
    Stage,
    check,
)
from audiogame.table.remote.room import Room
from audiogame.table.remote.saved import SavedSeat
from audiogame.table.remote.seat import RemoteSeat
from audiogame.table.remote.services import Notice, Services

GIVE_UP = 30 * 60.0
"""For how many seconds a guest looks for a host who is not there."""
MISSED = 20.0
"""After how many of those seconds the guest hears what the cause may be."""
ASK_AGAIN = 2.0
"""How many seconds after a message is refused the host is asked for all that is missing."""


class Guest:
    """A person's connection to a table of friends: who is there, its chat, and their seat in it.

    The host is a guest too, whose network is the `Room` itself. There is no `seat` until the first
    roster comes, and each new game brings a new one.
    """

    def __init__(self, saved: SavedSeat, services: Services, network: links.Network) -> None:
        self.saved, self.network = saved, network
        self.room = network if isinstance(network, Room) else None
        self.seat: RemoteSeat | None = None
        self.chat = ChatBox(saved)
        self.notices: list[Notice | Code] = []
        self.connected = False
        self.closed = False
        """The table is gone, or this player has left it for good."""
        self.failure = Line()
        """Why the game has stopped trying to reach the host."""
        self._services = services
        self._hands: HandExchange | None = None
        self._secret = ""
        self._now, self._alone_since, self._ask_again_at = 0.0, inf, inf
        self._greeted = self._may_start_over = self._owes_have = self._unsaved = False
        self._fault: links.Fault | None = None
        self._stand_in = False
        self._activity, self._complaints = RateLimit(1, 2), RateLimit(1, 30)
        self._nudges = RateLimit(1, 5)
        self._is_warned = self._told_of_absence = False

    def recall(self, hints: Mapping[str, Hint], standing: Standing) -> RemoteSeat:
        """Take up the seat that was stored. Raises `ValueError` if it is damaged."""
        check(self.saved.roster and self._take_a_seat(self.saved.roster, hints), "no such game")
        assert self.seat
        self.seat.recall(self.saved, standing)
        return self.seat

    @property
    def roster(self) -> Roster:
        """The table as the host last described it."""
        assert self.saved.roster
        return self.saved.roster

    @property
    def names(self) -> tuple[str, ...]:
        """The names of all the people whom this table may have mentioned."""
        roster, friends = self.saved.roster, self._services.book.all()
        late = (place.name for _seat, place in (roster.latecomers if roster else ()))
        return (*(roster.names if roster else ()), *late, *(each.name for each in friends))

    @property
    def friend(self) -> Friend | None:
        """The host, as this player remembers them. None for the host's own seat."""
        return self._services.book.get(self.saved.friend)

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that the table waits for."""
        view = self.seat.view if self.seat else None
        if self.closed or self.failure:
            return ()
        if not self.connected:
            return (0,)
        return self.roster.waiting or tuple(turn.seat for turn in (view.turns if view else ()))

    def tick(self, now: float) -> None:
        """Take in whatever has come, and send whatever is due."""
        self._now = now
        if self.room:
            self.room.tick(now)
        self._listen()
        if self.room:
            self.notices += self.room.notices
            self.room.notices.clear()
        if self.connected and not self.closed:
            self._send_what_is_due()
            self._listen()
        elif not (self.closed or self.failure):
            self._give_up_in_the_end()
        self._tell_of_hands()
        if self.failure:
            self.network.close()

    def say(self, text: str) -> bool:
        """Say a line of chat, which goes as soon as it can. False if it comes too fast."""
        if is_taken := self.chat.say(protocol.digest(self._services.fresh_key()), text, self._now):
            self._unsaved = True
            self.save()
            self.tick(self._now)
        return is_taken

    def nudge(self) -> bool:
        """Call whoever the table waits for, with a sound. False if it comes too soon."""
        if is_allowed := self._nudges.allows(self._now):
            self._send(protocol.Nudge())
        return is_allowed

    def note_key(self) -> None:
        """Let the host know that the player is there, if they are waited for or played for."""
        if not (self.connected and self.seat) or self.closed or self.room:
            return
        is_urgent = self._is_warned or self.seat.is_held
        if is_urgent or (self.seat.open_prompt and self._activity.allows(self._now)):
            self._send(protocol.Active())
        if self._is_warned and not self.seat.is_held:
            self._notice(_("You keep your seat."))
        self._is_warned = False

    def leave(self) -> None:
        """Give the seat up for good. The host's leaving closes the table."""
        self.save()
        if self.connected and not self.closed:
            self._send(Goodbye())
        self._close()

    def move_to(self, relay: str) -> None:
        """Switch this table to another relay. It takes effect at the next resume."""
        self.saved.relay, self._unsaved = relay, True

    def ask(self, request: Request) -> None:
        """Send a request to the host. One that cannot go now is offered at the next meeting."""
        if self.connected:
            self._send(request)
        if self.room:
            self._listen()

    def save(self) -> bool:
        """Store the table, if it has changed, and then send what waited for that."""
        seat, room = self.seat, self.room
        if room:
            self._listen()
        if seat is None or seat is not self.seat or self.closed:
            return False
        is_due, host = self._unsaved, room.dealer.host if room else None
        if room and room.unsaved:
            is_due, room.unsaved = True, False
            self._record_own_hand(room, seat)
        self._unsaved = False
        is_due = seat.store(self.saved, host, is_due)
        if room:
            room.publish()
        if self._owes_have and self.connected and self._services.store.database.is_settled:
            self._owes_have = False
            self._send(Have(seat.mark))
        return is_due

    @property
    def _name(self) -> str:
        return self._services.name() or self.saved.name

    # What the network reports.

    def _listen(self) -> None:
        for report in self.network.reports():
            if not (self.closed or self.failure):
                try:
                    self._take(report)
                except RefusedError as error:
                    self._refuse(error)

    def _take(self, report: links.Report) -> None:
        match report:
            case Code():
                self._fault = None
                self.notices.append(report)
            case links.RelayMessage(text=text):
                self._notice(_("The relay says: {text}", text=text))
            case Met(secret=secret):
                self._secret, self._greeted, self._fault = secret, False, None
                is_new = not (self.room or self.saved.friend)
                tokens = self._services.book.tokens(secret, hosts=False) if is_new else ()
                self.saved.name = self._name
                self._send(Hello(PROTOCOL, self._name, tokens))
            case Got(data=data):
                self._hear(protocol.read(data, FromHost))
            case Lost() if not self.saved.friend:
                self.failure = say(_("The host has gone. Ask for a new code."))
            case Lost():
                if self.connected:
                    self._notice(notices.cut_off(self.roster.names[0], bool(self._fault)))
                self.connected, self._hands = False, None
            case Failed():
                self._fail(report)

    def _fail(self, report: Failed) -> None:
        room, words = self.room, report.words(dealt=bool(self.seat and self.seat.view))
        if room:
            is_hopeless = not (
                room.begun
                or room.friends
                or room.invited
                or room.phones
                or any(room.codes.values())
            )
        else:
            is_hopeless = report.is_final or not self.saved.friend
        if is_hopeless:
            self.failure, self.connected = say(words), bool(room)
        elif report.fault is not self._fault:
            self._fault = report.fault
            self._notice(words)

    def _refuse(self, error: RefusedError) -> None:
        """Log a message that cannot be used, say so, and arrange to ask for it again."""
        self._services.log(error)
        if not self.connected:
            self.failure = say(notices.not_understood())
            return
        self._ask_again_at = min(self._ask_again_at, self._now + ASK_AGAIN)
        if self._complaints.allows(self._now):
            self._notice(notices.asking_again(self.roster.names[0]))

    def _give_up_in_the_end(self) -> None:
        self._alone_since = min(self._alone_since, self._now)
        alone, friend = self._now - self._alone_since, self.friend
        if friend and alone >= GIVE_UP:
            self.failure = say(notices.given_up(friend.name, is_saved=self.seat is not None))
        elif (
            friend and alone >= MISSED and self.seat and not (self._fault or self._told_of_absence)
        ):
            self._told_of_absence = True
            self._notice(notices.absent(friend.name))

    # What the host sends.

    def _hear(self, message: FromHost) -> None:
        if isinstance(message, protocol.Refused):
            self._hear_refusal()
            return
        check(isinstance(message, Hello) != self._greeted, "a greeting is missing or repeated")
        match message:
            case Hello():
                self._hear_hello(message)
            case Roster():
                self._hear_roster(message)
            case protocol.Holding() | protocol.Ledger() | protocol.Recorded():
                self._hear_of_hands(message)
            case Goodbye(sent_away=sent_away):
                self._close()
                taken = _("The host has taken back your seat.")
                self._notice(taken if sent_away else _("The host has closed the table."))
            case _:
                check(self.connected, "a seat is missing")
                self._hear_at_the_table(message)

    def _hear_at_the_table(self, message: FromHost) -> None:
        assert self.seat
        match message:
            case NewsItem():
                self.seat.hear(message, self._may_start_over)
                self._may_start_over = False
                self._owes_have |= bool(self.seat.view and isinstance(self.seat.view.ended, Scored))
            case protocol.Chat():
                self._unsaved = True
                if line := self.chat.hear(message):
                    self.notices.append(Notice(line, is_chat=True))
            case protocol.Nudge(name=name):
                words = _("{name} nudges you: it is your turn.", name=name)
                self.notices.append(Notice(join(sound(Sound.YOUR_TURN), say(words))))
            case protocol.Warned():
                self._is_warned = True
                self.notices.append(Notice(join(sound(Sound.YOUR_TURN), say(notices.warning()))))

    def _hear_hello(self, hello: Hello) -> None:
        if hello.protocol != PROTOCOL:
            self.failure = notices.mismatch(_("The host"), hello.protocol)
            return
        self._greeted, book = True, self._services.book
        if not (self.room or self.saved.friend):
            met = book.remember(self._secret, hello.name, HOST, hello.known, hosts=True)
            self.saved.friend = met.id
        if friend := self.friend:
            book.learn_name(friend, hello.name)
            self._hands = HandExchange(friend, self._services)
            self._send(self._hands.holding())

    def _hear_refusal(self) -> None:
        if not (self.connected and self.seat):
            self.failure = say(notices.not_understood())
            return
        self.seat.note_refusal()
        self._ask_again_at = self._now

    def _hear_of_hands(self, message: OfHands) -> None:
        check(self._hands, "hands are sent by a stranger")
        assert self._hands
        self._stand_in |= "stand_ins" in (self._hands.hear(message, self.seat) or ())
        self._unsaved = True

    def _hear_roster(self, roster: Roster) -> None:
        before, old = self.saved.roster, self.seat
        is_same_game = before is not None and before.offer.id == roster.offer.id
        if before and is_same_game:
            check(before.offer == roster.offer, "a game's rules have changed")
        is_playing = bool(old and old.view and roster.stage is Stage.PLAYING)
        if old and before and is_same_game and is_playing and before.seat == roster.seat:
            checks.check_roster(old.setup.game, roster)
            old.roster = roster
        elif not self._take_a_seat(roster, {}):
            self.failure = notices.mismatch(_("The host"), PROTOCOL + 1)
            self._send(Goodbye())
            return
        assert self.seat
        self._tell_of(before, roster, was_over=not old or not old.view or old.standing.over)
        if before and before.table != roster.table and before.table:
            self.chat.clear()
        if before and (friend := self.friend) and before.names[0] != roster.names[0]:
            self._services.book.learn_name(friend, roster.names[0])
        self._unsaved |= notices.lasting(before) != notices.lasting(roster)
        self.saved.roster = roster
        if not self.connected:
            self.connected, self._alone_since, self._told_of_absence = True, inf, False
            self._say_what_is_held()

    def _tell_of(self, before: Roster | None, roster: Roster, was_over: bool) -> None:
        assert self.seat
        game = self.seat.setup.game
        if before is None:
            self._notice(*changes.on_arrival(game, roster, self._name))
        elif not self.connected:
            self._notice(*changes.on_return(game, before, roster, was_over))
        else:
            self._fault = None if roster.present > before.present else self._fault
            self._notice(*changes.meanwhile(game, before, roster, was_over, bool(self._fault)))

    def _take_a_seat(self, roster: Roster, hints: Mapping[str, Hint]) -> bool:
        """Start a seat in the roster's game. False if this version lacks it, or its rules."""
        if (game := checks.game_of(self._services.games, roster.offer)) is None:
            return False
        checks.check_roster(game, roster)
        if self.room:
            setup = self.room.dealer.setup
        else:
            check(friend := self.friend, "the host is not a friend")
            assert friend
            joined = friend.joined_game(roster.offer)
            setup, joined.table = roster.offer.setup(joined.id, game, roster.seat), roster.table
            self._services.book.keep(friend)
        if old := self.seat:
            old.close()
            old.saw_the_end = self.connected
            if old.setup.id != setup.id:
                old.saver.end(old.standing if old.saw_the_end else old.setup.standing())
        self.seat = RemoteSeat(self._services.saver_for(setup), roster, self, hints)
        # With it, a host who has gone back to an earlier game is shown so.
        self.seat.mark = old.mark if old else self.saved.mark
        return True

    # What is sent to the host.

    def _say_what_is_held(self) -> None:
        assert self.seat
        self._may_start_over, self._ask_again_at = True, inf
        self.seat.expect_nothing_more()
        self._send(Have(self.seat.mark, self.seat.asked, self.chat.start_over(), True))

    def _send_what_is_due(self) -> None:
        if self._now >= self._ask_again_at:
            if self._hands:
                self._send(self._hands.holding())
            self._say_what_is_held()
        if self._name != self.saved.name:
            self.saved.name = self._name
            self._send(protocol.Rename(self._name))
        for packet in (*self.chat.due(self._now), *(self._hands.due() if self._hands else ())):
            self._send(packet)

    def _send(self, message: Packet) -> None:
        self.network.order(Send(OWN, wire.encode(message)))

    # What the player is told, and what is stored.

    def _record_own_hand(self, room: Room, seat: RemoteSeat) -> None:
        record: HandRecord | None
        record, room.dealer.finished = room.dealer.finished, None
        if record:
            friends = {person.seat: person.friend for person in room.dealer.seating.seated}
            seat.saver.add_hand(record | seat.hint_fields(), friends)
            self._stand_in |= "stand_ins" in record

    def _tell_of_hands(self) -> None:
        while self._hands and self._hands.notices:
            self._notice(self._hands.notices.pop(0))
            self._unsaved = True
        if self._stand_in and self.seat and self.seat.has_heard_the_score:
            self._stand_in = False
            self._notice(_("Expert was too slow in that hand, so Sharp made some of its moves."))

    def _close(self) -> None:
        if self.seat and not self.closed:
            self.seat.close()
            self.seat.saver.end(self.seat.standing)
        self.closed = True

    def _notice(self, *sentences: str) -> None:
        if words := " ".join(filter(None, sentences)):
            self.notices.append(Notice(say(words)))
