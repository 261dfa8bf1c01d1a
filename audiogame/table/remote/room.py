"""The host's end of a table of friends: whom it lets in, and what it takes from each guest."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.message import say
from audiogame.narration.scene import FRIEND
from audiogame.narration.words import _, plain
from audiogame.table.remote import links, notices, protocol
from audiogame.table.remote.attendance import OWN, Attendance
from audiogame.table.remote.dealer import Dealer
from audiogame.table.remote.friends import Friend
from audiogame.table.remote.hands import HandExchange
from audiogame.table.remote.links import Code, Got, Invite, Lost, Meet, Met, Send
from audiogame.table.remote.meeting import WARNING, Meeting
from audiogame.table.remote.protocol import (
    PROTOCOL,
    Chat,
    FromGuest,
    Goodbye,
    Have,
    Hello,
    Offer,
    RefusedError,
    Request,
    check,
)
from audiogame.table.remote.saved import CHAT_KEPT, Person, PhoneAddress, SavedRoom
from audiogame.table.remote.services import Notice, Services


class Room:
    """The host's end of a table of friends. It passes their moves to a `Dealer`, and its news back.

    To the host's own seat it stands for the network, and answers at once. Friends hear of a move
    only from `publish`, once it is on the disk.
    """

    def __init__(
        self, saved: SavedRoom, dealer: Dealer, network: links.Network, services: Services
    ) -> None:
        self.saved, self.dealer = saved, dealer
        self.codes: dict[int, str] = {}
        """By link. Each is empty until the relay has given one."""
        self.invited: dict[int, Friend] = {}
        """By link, the remembered friends who are waited for."""
        self.phones: dict[int, str] = {}
        """By link, the token for each phone that is waited for."""
        self.notices: list[Notice] = []
        self.unsaved = False
        self._network, self._services = network, services
        self._attendance = Attendance(saved, dealer, network)
        self._links = count(1)
        self._is_stale = False
        """Something has changed that the friends have yet to be sent."""
        self._now = 0.0
        services.store.database.is_needed = True
        self._meet_again()

    @property
    def begun(self) -> bool:
        """Whether the game's first hand has been dealt."""
        return self.dealer.host is not None

    @property
    def friends(self) -> list[Person]:
        """Everyone at the table but the host."""
        return self.saved.people[1:]

    @property
    def seats_wanted(self) -> int:
        """How many seats the people at the table and those who are invited need."""
        return len(self._attendance.people) + len(self.codes) + len(self.invited) + len(self.phones)

    @property
    def free_seats(self) -> int:
        """How many more friends can be invited."""
        return self.dealer.setup.players - self.seats_wanted

    def person_at(self, link: int) -> Person | None:
        """The person whose seat a link leads to, if they have sat down."""
        return self._attendance.people.get(link)

    def is_quiet(self, person: Person) -> bool:
        """Whether a friend who is connected has kept the table waiting with no key for too long."""
        meeting = self._attendance.meetings.get(self._attendance.link_of(person))
        return bool(meeting and self.dealer.is_asked(person) and meeting.is_quiet(self._now))

    # The network, as the host's own seat uses it.

    def order(self, order: links.Order) -> None:
        """Take a message from the host's own seat."""
        if isinstance(order, Send):
            self._take(Got(OWN, order.data))

    def reports(self) -> Iterator[links.Report]:
        """Whatever waits for the host's own seat."""
        while self._attendance.own:
            yield self._attendance.own.popleft()

    def close(self) -> None:
        """Let go of the network and the bots' search. The table can still be resumed."""
        self._services.store.database.is_needed = False
        self._network.close()
        self.dealer.close()

    # Time, and the disk.

    def tick(self, now: float) -> None:
        """Take in what friends have sent, mind those who are quiet, and let a bot move."""
        self._now = now
        for report in self._network.reports():
            self._take(report)
        self._mind_the_quiet()
        # A bot starts to think only once the last move has gone out, or its hand would delay that.
        if not (self.unsaved or self._is_stale or self._attendance.cannot_save):
            was_warming_up = self.dealer.warming_up
            if self.dealer.move_on(now) or self.dealer.warming_up != was_warming_up:
                self._changed()

    def publish(self) -> None:
        """Send each friend what they lack, as far as it is on the disk. Call it after every save.

        While the disk fails, the table is paused, and they are sent only why.
        """
        database = self._services.store.database
        cause = "" if database.is_saved else database.trouble
        if cause != self._attendance.cannot_save:
            self._pause(cause)
        if self.unsaved or not (database.is_saved or cause):
            return
        is_stale, self._is_stale = self._is_stale, False
        for link, meeting in self._attendance.meetings.items():
            if link != OWN and meeting.greeted:
                was_behind = self._send_hands(link, meeting) if not cause else False
                if is_stale or was_behind:
                    self._attendance.bring_up_to_date(link, meeting)

    # What the host can do.

    def invite(self, friend: Friend | None = None) -> None:
        """Wait for a remembered friend, or with none, get a code for a new one."""
        link = next(self._links)
        if friend:
            self.invited[link] = friend
            self._network.order(Meet(link, friend.secret, hosts=True))
        else:
            self.codes[link] = ""
            self._network.order(Invite(link))
        self._changed()

    def invite_phone(self, link: int | None = None) -> None:
        """Keep a seat for a phone, with a new token. A `link` that is waiting gets a new one."""
        self.phones[link or next(self._links)] = self._services.fresh_key()
        self._changed()

    def listen_at(self, address: PhoneAddress) -> None:
        """Note where phones find this table, so that a resume can be found there too."""
        self.saved.address = address
        self._changed()

    def withdraw(self, link: int) -> None:
        """Take back a code or an invitation that has not been used."""
        self.codes.pop(link, None)
        self.invited.pop(link, None)
        self.phones.pop(link, None)
        self._attendance.drop(link)
        self._changed()

    def move_round(self, person: Person) -> None:
        """Move a friend to the next seat, before the deal."""
        self.dealer.seating.move_round(person)
        self._changed()

    def send_away(self, person: Person) -> None:
        """Take a friend's seat back. Once the cards are dealt, a bot plays it."""
        link = self._attendance.link_of(person)
        self._attendance.say_goodbye(link, sent_away=True)
        self.dealer.seating.remove(self._attendance.people.pop(link), self.begun)
        self._changed()

    def hold(self, person: Person, held: bool) -> None:
        """Let a bot play for a friend until they are back, or wait for them again."""
        person.held = held
        self._changed()

    def warn(self, person: Person) -> None:
        """Tell a quiet friend that a bot will play for them, and let it if they press no key."""
        if meeting := self._attendance.meetings.get(link := self._attendance.link_of(person)):
            meeting.bot_plays_at = self._now + WARNING
            self._attendance.send(link, protocol.Warned())

    def allow_hints(self, allowed: bool) -> None:
        """Turn hints on or off, for everyone."""
        self.saved.hints = allowed
        self._changed()

    def deal(self) -> None:
        """Deal a game's first hand. Codes that nobody has used are withdrawn."""
        for link in list(self.codes):
            self.withdraw(link)
        self.dealer.deal()
        self._changed()

    def new_game(self, game: Game[Any], offer: Offer) -> None:
        """End the game, and gather the same people for another."""
        self.dealer.new_game(game, offer)
        self._changed()

    # What guests send.

    def _meet_again(self) -> None:
        """Look for everyone who was seated or invited when the table was left."""
        saved, book = self.saved, self._services.book
        self.phones = {next(self._links): token for token in saved.phones}
        for person in self.friends:
            if friend := book.get(person.friend):
                self._attendance.people[link := next(self._links)] = person
                self._network.order(Meet(link, friend.secret, hosts=True))
            else:
                self.dealer.seating.remove(person, self.begun)
                self._notice(
                    _("{name} is not among your friends now, so has no seat.", name=person.name)
                )
        for friend in filter(None, map(book.get, list(saved.invited))):
            self.invite(friend)
        while not self.begun and self.seats_wanted <= saved.deals_at:
            self.invite()
        self._changed()

    def _take(self, report: links.Report) -> None:
        link = report.link
        match report:
            case links.Failed() | links.RelayMessage():
                self._attendance.own.append(report)
            case _ if link not in self._every_link:
                pass
            case Code(code=code) if link in self.codes:
                self.codes[link] = code
                self._attendance.own.append(report)
            case Met(secret=secret):
                self._attendance.meetings[link] = Meeting(secret, self._now)
            case Lost() if link in self.codes:
                self.withdraw(link)
                self.invite()
            case Lost():
                self._attendance.meetings.pop(link, None)
                self._spread()
            case Got(data=data) if link in self._attendance.meetings:
                self._take_message(link, data)

    @property
    def _every_link(self) -> list[int]:
        return [*self._attendance.people, *self.codes, *self.invited, *self.phones]

    def _take_message(self, link: int, data: bytes) -> None:
        meeting = self._attendance.meetings[link]
        try:
            message = protocol.read(data, FromGuest)
            check(
                isinstance(message, Hello) != meeting.greeted, "a greeting is missing or repeated"
            )
            if isinstance(message, Hello):
                self._greet(link, meeting, message)
            else:
                self._hear(link, meeting, message)
        except RefusedError as error:
            self._refuse(link, meeting, error)

    def _refuse(self, link: int, meeting: Meeting, error: RefusedError) -> None:
        self._services.log(error)
        if meeting.refusal_limit.allows(self._now):
            self._attendance.send(link, protocol.Refused())

    def _hear(self, link: int, meeting: Meeting, message: FromGuest) -> None:
        person = self._attendance.people[link]
        match message:
            case Have():
                self._note(meeting, person, message)
            case protocol.MoveRequest() | protocol.DealRequest():
                self._do(meeting, person, message)
            case protocol.Holding() | protocol.Ledger() | protocol.Recorded() if meeting.hands:
                meeting.hands.hear(message)
                self._changed()
            case Goodbye() if link == OWN:
                self._close_the_table()
            case Goodbye():
                self.send_away(person)
            case _:
                self._hear_talk(meeting, person, message)

    def _hear_talk(self, meeting: Meeting, person: Person, message: FromGuest) -> None:
        match message:
            case Chat() if all(line.id != message.id for line in self.saved.chat):
                check(meeting.chat_limit.allows(self._now), "chat comes too fast")
                line = Chat(message.id, message.text, person.name)
                self.saved.chat = [*self.saved.chat, line][-CHAT_KEPT:]
                self._changed()
            case protocol.Rename(name=name):
                check(meeting.chat_limit.allows(self._now), "names come too fast")
                self._rename(person, name)
                self._changed()
            case protocol.Nudge() if meeting.call_limit.allows(self._now):
                for link, other in self._attendance.people.items():
                    if other is not person and self.dealer.is_asked(other):
                        self._attendance.send(link, protocol.Nudge(person.name))
            case protocol.Active():
                self._welcome_back(meeting, person)

    def _greet(self, link: int, meeting: Meeting, hello: Hello) -> None:
        book, is_new = self._services.book, link in self.codes or link in self.phones
        tokens = book.tokens(meeting.secret, hosts=True) if is_new else ()
        self._attendance.send(link, Hello(PROTOCOL, self.saved.people[0].given, tokens))
        if hello.protocol != PROTOCOL:
            self.notices.append(
                Notice(notices.mismatch(hello.name or _("A friend"), hello.protocol))
            )
            if is_new:
                self.withdraw(link)
                self.invite()
            return
        if is_new:
            del (self.codes if link in self.codes else self.phones)[link]
            friend = book.remember(meeting.secret, hello.name, FRIEND, hello.known, hosts=False)
            self._admit(link, friend, hello.name)
        elif link in self.invited:
            self._admit(link, self.invited.pop(link), hello.name)
        person = self._attendance.people[link]
        meeting.greeted, meeting.was_held, person.held = True, person.held, False
        self._rename(person, hello.name)
        if known := book.get(person.friend):
            meeting.hands = HandExchange(known, self._services, self.saved.id)
            self._attendance.send(link, meeting.hands.holding())
        self._changed()

    def _admit(self, link: int, friend: Friend, name: str) -> None:
        """Seat a friend who has come by a code or an invitation. They keep any seat they have."""
        for other, invited in list(self.invited.items()):
            if invited is friend:
                del self.invited[other]
                self._attendance.drop(other)
        for other, person in self._attendance.people.items():
            if person.friend == friend.id:
                self._attendance.people[link] = self._attendance.people.pop(other)
                self._attendance.drop(other)
                return
        person = self._attendance.people[link] = self.dealer.seating.add(
            friend.id, name or friend.given, self.begun
        )
        if friend.is_named and plain(person.name) != plain(friend.name):
            words = _("{name} is your friend {friend}.", name=person.name, friend=friend.name)
            self._notice(words)

    def _rename(self, person: Person, name: str) -> None:
        if friend := self._services.book.get(person.friend):
            self._services.book.learn_name(friend, name)
            name = name or friend.given
        if name != person.given:
            self.dealer.seating.rename(person, name)

    def _note(self, meeting: Meeting, person: Person, have: Have) -> None:
        meeting.acknowledged = have.mark
        if have.go_on_from_here:
            meeting.sent, meeting.chat_sent = have.mark, have.chat or person.chat_after
            if self.dealer.feed.proves_lost_moves(have.mark):
                self.dealer.start_afresh(have.mark.epoch)
                self.unsaved = True
            elif have.asked:
                self._do(meeting, person, have.asked)
        self._spread()

    def _do(self, meeting: Meeting, person: Person, asked: Request) -> None:
        if self._attendance.cannot_save:
            meeting.deferred = asked
        else:
            self.dealer.do(person, asked)
            self._welcome_back(meeting, person)
            self._changed()

    def _welcome_back(self, meeting: Meeting, person: Person) -> None:
        meeting.note_activity(self._now)
        if person.held:
            self.hold(person, False)

    def _mind_the_quiet(self) -> None:
        for link, meeting in list(self._attendance.meetings.items()):
            person = self._attendance.people.get(link)
            if (
                link == OWN
                or not person
                or self._attendance.cannot_save
                or not self.dealer.is_asked(person)
            ):
                meeting.note_activity(self._now)
            elif self._now >= meeting.bot_plays_at:
                self.hold(person, True)
            elif meeting.is_quiet(self._now) and not meeting.was_called_quiet:
                meeting.was_called_quiet = True
                self._notice(notices.quiet(person.name))

    def _pause(self, cause: str) -> None:
        """Stop the table for as long as the host cannot save. With no cause, go on again."""
        self._attendance.cannot_save = cause
        self._spread()
        for link, meeting in list(self._attendance.meetings.items()):
            if not cause and (asked := meeting.deferred):
                meeting.deferred = None
                try:
                    self._do(meeting, self._attendance.people[link], asked)
                except RefusedError as error:
                    self._refuse(link, meeting, error)

    def _close_the_table(self) -> None:
        book = self._services.book
        for friend in filter(None, (book.get(person.friend) for person in self.friends)):
            friend.closed = [*friend.closed, self.saved.id][-5:]
            book.keep(friend)
        for link, meeting in self._attendance.meetings.items():
            while (
                link != OWN and not self._attendance.cannot_save and self._send_hands(link, meeting)
            ):
                pass
        for link in self._every_link:
            if link != OWN:
                self._attendance.say_goodbye(link)

    # When guests are told.

    def _changed(self) -> None:
        self.saved.invited = [friend.id for friend in self.invited.values()]
        self.saved.phones = [*self.phones.values()]
        self.unsaved = True
        self._spread()

    def _spread(self) -> None:
        """Tell the host's own seat what has changed. Then deal, if that is all that was awaited."""
        dealer, self._is_stale = self.dealer, True
        dealer.collect()
        if self._attendance.meetings[OWN].greeted:
            self._attendance.bring_up_to_date(OWN, self._attendance.meetings[OWN])
        has_gathered = not self.begun and 0 < self.saved.deals_at <= len(self.friends)
        if (dealer.next_is_wanted or has_gathered) and not (
            self._attendance.lacking or self._attendance.cannot_save
        ):
            if has_gathered:
                self.deal()
            else:
                dealer.deal()
                self._changed()

    def _send_hands(self, link: int, meeting: Meeting) -> bool:
        """Send a friend the next few finished hands that they lack. Returns whether any went."""
        if meeting.hands is None:
            return False
        self.dealer.expect(self._attendance.people[link])
        packets = meeting.hands.due()
        for packet in packets:
            self._attendance.send(link, packet)
        while meeting.hands.notices:
            self._notice(meeting.hands.notices.pop(0))
            self.unsaved = True
        return bool(packets)

    def _notice(self, words: str) -> None:
        self.notices.append(Notice(say(words)))
