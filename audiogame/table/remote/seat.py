"""One seat in one game among friends: the transport that its client plays through."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from audiogame.engine.cards import written
from audiogame.engine.events import Event, Opened, Scored
from audiogame.engine.prompts import Answer, Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games.records import HandRecord
from audiogame.table.hints import Hint, record_fields
from audiogame.table.host import Host, Wait
from audiogame.table.remote import checks
from audiogame.table.remote.feed import running_hash
from audiogame.table.remote.protocol import (
    DealRequest,
    Mark,
    MoveRequest,
    NewsItem,
    Presence,
    Request,
    Roster,
    check,
)
from audiogame.table.remote.saved import SavedSeat
from audiogame.table.saving import Saver
from audiogame.table.setup import Etiquette
from audiogame.table.transport import Transport

LOOK_BACK = 50
"""Among how many of a game's latest hands the one that was heard last is looked for."""


class Uplink(Protocol):
    """The connection that a seat sends by. A `Guest` is one."""

    def ask(self, request: Request) -> None:
        """Send a request to the host, now or as soon as it is met again."""

    def save(self) -> bool:
        """Store the table, if it has changed. Returns whether it had."""


class _Kept(NamedTuple):
    """An item of news, as it came and as it was read, with the view that it leads to."""

    text: str
    news: News[Event]
    view: View

    @property
    def opens(self) -> bool:
        return isinstance(self.news.events[0], Opened)


class RemoteSeat(Transport):
    """The transport of a seat among friends. It checks the host's news, and holds no position."""

    def __init__(
        self, saver: Saver, roster: Roster, uplink: Uplink, hints: Mapping[str, Hint]
    ) -> None:
        super().__init__(hints)
        self.saver, self.roster = saver, roster
        self.mark = Mark()
        self.asked: Request | None = None
        """What has been asked of the host, who has yet to answer."""
        self.was_refused = False
        """The host has refused the latest move, and the player has yet to be asked again."""
        self.saw_the_end = True
        """False if the game closed while this player was away, so that its score may be stale."""
        self.standing = saver.setup.standing()
        """With all the news that has come, heard or not."""
        self._uplink = uplink
        self._kept: list[_Kept] = []
        self._told = 0
        self._is_behind = False
        self._last_scored: View | None = None

    @property
    def view(self) -> View | None:
        """What the seat knows with all the news that has come, heard or not. None before a deal."""
        return self._kept[-1].view if self._kept else None

    @property
    def etiquette(self) -> Etiquette:
        has_hints = self.roster.hints and bool(self.setup.game.coach_module)
        return self.setup.etiquette._replace(hints=has_hints)

    @property
    def names(self) -> tuple[str, ...]:
        return self.roster.names

    @property
    def untold(self) -> int:
        """How many events wait to be told. None does until the seat has caught up."""
        return 0 if self._is_behind else self._unheard

    @property
    def open_prompt(self) -> Prompt | None:
        """The seat's open question. It has none while a bot plays for it."""
        return self.view.prompt if self.view and not self.is_held else None

    @property
    def is_held(self) -> bool:
        """Whether a bot is playing for this seat's person."""
        return self.roster.you.presence is Presence.HELD

    @property
    def is_waiting(self) -> bool:
        return self.asked is not None or self._is_behind

    @property
    def has_stand_in(self) -> bool:
        """Never during a hand, since it would show that a move was hard."""
        return False

    @property
    def has_heard_the_score(self) -> bool:
        """Whether the listener has got to the end of the latest hand that has come."""
        return bool(self.view and self.view.ended and not self._unheard)

    def next_news(self) -> News[Event] | None:
        if not self.untold:
            return None
        kept, self._unsaved = self._kept[self._told], True
        if kept.opens:
            del self._kept[: self._told]
            self._told = 0
        self._told += 1
        if isinstance(kept.view.ended, Scored):
            self._last_scored = kept.view
        return kept.news

    def submit(self, answer: Answer) -> None:
        answer = Answer(answer.number, (*map(str, answer.choice),))
        self._ask(MoveRequest(self.mark.deal, answer, self.mark.epoch))

    def deal(self) -> None:
        self._ask(DealRequest(self.mark.deal, self.mark.epoch))

    def move_on(self, now: float) -> Wait | None:
        """The room's bots keep their own time, so there is nothing to ask for."""
        return Wait.FOR_A_PERSON

    def record(self) -> HandRecord:
        """The stored record of the hand whose score was heard last. Empty if none has come."""
        view = self._last_scored
        assert view
        seats = (play.seat for play in view.board.plays)
        plays = [[seat, written(card)] for seat, card in zip(seats, view.board.seen, strict=True)]
        for record in self.saver.store.latest_hands(LOOK_BACK, 0, self.setup.id):
            if record.get("plays") == plays:
                return record
        return {}

    def save(self) -> bool:
        return self._uplink.save()

    def end(self) -> None:
        """The game is over, but the table is not, so the seat is kept until another takes over."""
        self.save()

    def recall(self, saved: SavedSeat, standing: Standing) -> None:
        """Take up what was stored. Raises `ValueError` if that is damaged."""
        so_far = ""
        for text in saved.news:
            kept = self._read(text.encode())
            so_far = running_hash("" if kept.opens else so_far, kept.news.events)
            self._kept.append(kept)
        self.mark = saved.mark
        if not self.mark.proof:  # Version 2 of the file kept no digest.
            self.mark = replace(self.mark, seat=self.setup.seat, digest=so_far)
        self.asked, self.standing = saved.asked, standing

    def store(self, saved: SavedSeat, host: Host | None, is_due: bool) -> bool:
        """Store the seat with the rest of the table, if either has changed. Returns whether so."""
        if is_due := is_due or self._unsaved:
            self._unsaved = False
            saved.mark, saved.asked = self.mark, self.asked
            saved.news = [each.text for each in self._kept]
            self.saver.save(
                self.standing, self.untold, self.hints, host.saved() if host else None, saved
            )
        return is_due

    def hear(self, item: NewsItem, may_start_over: bool) -> None:
        """Take in an item of news, once it has been checked against all that came before.

        Unless it `may_start_over`, one that has come before is passed over.
        """
        mark, held = item.mark, self.mark
        is_same_deal = (mark.epoch, mark.deal) == (held.epoch, held.deal) and bool(self._kept)
        if is_same_deal and mark.count <= held.count and not (may_start_over and mark.count == 1):
            return
        check(mark.count == 1 or (is_same_deal and mark.count == held.count + 1), "news is missing")
        kept = self._read(bytes(item.news))
        so_far = running_hash("" if kept.opens else held.digest, kept.news.events)
        check(kept.opens == (mark.count == 1) and so_far == mark.digest, "news is not as marked")
        if kept.opens:
            self._make_way(is_same_history=mark.epoch == held.epoch and not is_same_deal)
        self._kept.append(kept)
        self._is_behind = item.more
        self.mark, self.standing, self._unsaved = mark, kept.news.standing, True
        if isinstance(kept.view.ended, Scored):
            self.standing = self.standing.after(kept.view.ended.score)
        asked, prompt = self.asked, kept.view.prompt
        is_open = isinstance(asked, MoveRequest) and prompt and prompt.number == asked.answer.number
        if kept.opens or (isinstance(asked, MoveRequest) and not is_open):
            self.asked = None

    def hint_fields(self) -> HandRecord:
        """What this seat's hints add to the record of the hand on the table."""
        return record_fields(self.hints, self.view.events if self.view else ())

    def expect_nothing_more(self) -> None:
        """Stop waiting for news that was on its way. A host who is met again may not hold it."""
        self._is_behind = False

    def note_refusal(self) -> None:
        """Forget a request that the host has refused, so that the player is asked again."""
        self.was_refused = isinstance(self.asked, MoveRequest)
        self.asked, self._unsaved = None, True

    def close(self) -> None:
        """Take no more moves. A hand that was only begun, and has not been heard, is dropped."""
        self.closed, self._is_behind = True, False
        if self.view and not self.view.ended:
            self._make_way(is_same_history=True)

    @property
    def _unheard(self) -> int:
        return sum(len(each.news.events) for each in self._kept[self._told :])

    def _ask(self, request: Request) -> None:
        self.asked, self._unsaved = request, True
        self._uplink.ask(request)

    def _read(self, data: bytes) -> _Kept:
        news = checks.read_news(self.setup.game, data)
        check(news.events, "news is empty")
        before = None if isinstance(news.events[0], Opened) else self.view
        view = checks.view_after(self.setup, self.roster.offer, before, news)
        return _Kept(data.decode(), news, view)

    def _make_way(self, is_same_history: bool) -> None:
        """Drop the untold news that a new deal makes useless.

        The listener still hears the rest of their own hand, but no whole hand that has gone by.
        If the host no longer holds that news, they hear none of it.
        """
        untold = range(self._told, len(self._kept))
        later = (n for n in untold if self._kept[n].opens or not is_same_history)
        del self._kept[next(later, len(self._kept)) :]
        self.hints = {}
