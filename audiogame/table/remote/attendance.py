"""Who is at each link of a table of friends, and what the host sends them."""

from collections import deque

from audiogame.engine import wire
from audiogame.engine.tricks import Seat
from audiogame.narration.words import _, is_one_line
from audiogame.table.remote import links
from audiogame.table.remote.dealer import Dealer
from audiogame.table.remote.links import Drop, Got, Met, Send
from audiogame.table.remote.meeting import Meeting
from audiogame.table.remote.protocol import Goodbye, NewsItem, Packet, Roster, Stage
from audiogame.table.remote.saved import Person, SavedRoom

OWN = 0
"""The link of the host's own seat, which is a guest like any other."""


class Attendance:
    """The people and connections of a `Room`. It works out what each lacks, and sends it."""

    def __init__(self, saved: SavedRoom, dealer: Dealer, network: links.Network) -> None:
        self.people = {OWN: saved.people[0]}
        """By link, everyone who has sat down."""
        self.meetings = {OWN: Meeting("", 0.0)}
        """By link, the connections that are open."""
        self.own = deque[links.Report]([Met(OWN, "")])
        """What waits for the host's own seat."""
        self.cannot_save = ""
        """Why the host cannot save. While it is set, friends are sent no news."""
        self._saved, self._dealer, self._network = saved, dealer, network

    @property
    def lacking(self) -> tuple[Seat, ...]:
        """The people who may not have had all of this hand. No bot is playing for them."""

        def has_all(link: int, person: Person) -> bool:
            mark = self.meetings[link].acknowledged if link in self.meetings else None
            return mark is not None and not self._dealer.feed.after(mark, person.seat)

        playing = ((link, p) for link, p in self.people.items() if not (p.held or p.is_late))
        return tuple(person.seat for link, person in playing if not has_all(link, person))

    def _roster(self, link: int, meeting: Meeting) -> Roster:
        saved, dealer, person = self._saved, self._dealer, self.people[link]
        here = {self.people[n].number for n, each in self.meetings.items() if each.greeted}
        waiting = dealer.host.still_to_answer if dealer.host else ()
        if dealer.next_is_wanted:
            # Anyone who is here will have the hand's end in a moment.
            away = (each.seat for each in dealer.seating.seated if each.number not in here)
            waiting = tuple(seat for seat in away if seat in self.lacking)
        stage = Stage.LATE if person.is_late else Stage.PLAYING
        cause = self.cannot_save[:200]
        return Roster(
            offer=saved.offer,
            places=dealer.seating.places(here),
            seat=person.seat,
            table=saved.id,
            stage=stage if dealer.host else Stage.GATHERING,
            latecomers=dealer.seating.latecomers(here),
            hints=saved.hints,
            waiting=() if cause else waiting,
            stood_in=meeting.was_held,
            setback=saved.setback,
            cannot_save=cause if not cause or is_one_line(cause, 200) else _("an unknown fault"),
            warming_up=dealer.warming_up,
        )

    def bring_up_to_date(self, link: int, meeting: Meeting) -> None:
        """Send a guest the roster, the chat and the news that they lack."""
        person = self.people[link]
        if (roster := self._roster(link, meeting)) != meeting.roster:
            meeting.roster = roster
            self.send(link, roster)
        if meeting.sent is None:
            return
        ids = [line.id for line in self._saved.chat]
        starts = (
            ids.index(each) + 1 for each in (meeting.chat_sent, person.chat_after) if each in ids
        )
        for line in self._saved.chat[max(starts, default=0) :]:
            self.send(link, line)
            meeting.chat_sent = line.id
        # A hand's record goes before its score, so that it can be reviewed as soon as it ends.
        must_wait = self.cannot_save or (meeting.hands and meeting.hands.is_behind)
        if not person.is_late and (link == OWN or not must_wait):
            items = self._dealer.feed.after(meeting.sent, person.seat)
            for item in items:
                self.send(link, NewsItem(item.mark, item.news, more=item is not items[-1]))
                meeting.sent = item.mark

    def say_goodbye(self, link: int, sent_away: bool = False) -> None:
        """Tell a guest that they have no seat now, and drop their link."""
        self.send(link, Goodbye(sent_away))
        self.drop(link)

    def drop(self, link: int) -> None:
        """End a link, and forget its connection."""
        self.meetings.pop(link, None)
        self._network.order(Drop(link))

    def link_of(self, person: Person) -> int:
        """The link that leads to a person's seat."""
        return next(link for link, each in self.people.items() if each is person)

    def send(self, link: int, message: Packet) -> None:
        """Send a message down a link, if it is connected."""
        if link == OWN:
            self.own.append(Got(OWN, wire.encode(message)))
        elif link in self.meetings:
            self._network.order(Send(link, wire.encode(message)))
