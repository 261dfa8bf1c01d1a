"""How a client reaches its host: by calls in this process, or by messages, as a `Guest` does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from audiogame.engine.events import Event, Scored
from audiogame.engine.prompts import Answer, Choice, Prompt
from audiogame.engine.wire import News
from audiogame.games.records import HandRecord
from audiogame.table.hints import Hint, record_fields
from audiogame.table.host import Host, Wait
from audiogame.table.saving import Saver
from audiogame.table.setup import Etiquette, Setup


class Transport(ABC):
    """One seat's line to the host: news comes down it, and moves go up. It saves that seat."""

    saver: Saver

    def __init__(self, hints: Mapping[str, Hint]) -> None:
        self.hints = dict(hints)
        """The hints that the coach has given in this hand, by `key_of` their positions."""
        self.closed = False
        """The table is gone, or this player has left it for good."""
        self._unsaved = False

    @property
    def setup(self) -> Setup:
        """The choices that this seat's game started with."""
        return self.saver.setup

    def keep_hint(self, key: str, hint: Hint) -> None:
        """Remember a turn's hint, and store it at the next save."""
        self.hints[key], self._unsaved = hint, True

    @property
    @abstractmethod
    def etiquette(self) -> Etiquette:
        """What the table allows just now, such as undo and hints, and how fast its bots move."""

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat. Empty where the listener's own settings name the bots."""

    @property
    @abstractmethod
    def untold(self) -> int:
        """How many events have come that the listener has yet to take."""

    @property
    @abstractmethod
    def open_prompt(self) -> Prompt | None:
        """The question that the seat has open, by the newest news, taken or not."""

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether a move or a call for the next hand has gone up, and has had no answer yet."""

    @property
    @abstractmethod
    def has_stand_in(self) -> bool:
        """Whether the listener is to hear that Sharp has moved for Expert in this hand."""

    @abstractmethod
    def next_news(self) -> News[Event] | None:
        """Take the seat's oldest untold game events, as one move's news. None if none wait."""

    @abstractmethod
    def submit(self, answer: Answer) -> None:
        """Send the seat's move. The host's word on it comes as news."""

    @abstractmethod
    def deal(self) -> None:
        """Ask for the next hand, which comes as news."""

    @abstractmethod
    def move_on(self, now: float) -> Wait | None:
        """Ask for the next move of another seat. Returns why there is none, if there is not."""

    @abstractmethod
    def record(self) -> HandRecord:
        """The record of the hand whose score was taken last."""

    @abstractmethod
    def save(self) -> bool:
        """Store the seat, if it has changed. Returns whether it had."""

    @abstractmethod
    def end(self) -> None:
        """Finish with a game that is over or abandoned, so that it is not resumed."""


class Direct(Transport):
    """The transport of a solo game: plain calls to a host that has only this listener.

    A bot moves when the listener has heard everything, and asks for more.
    """

    def __init__(self, host: Host, saver: Saver, hints: Mapping[str, Hint]) -> None:
        super().__init__(hints)
        self.host, self.saver = host, saver
        self._seat = saver.setup.seat
        self._unrecorded = False

    @property
    def etiquette(self) -> Etiquette:
        return self.setup.etiquette

    @property
    def names(self) -> tuple[str, ...]:
        """No names, since in a solo game the listener's own settings name the bots."""
        return ()

    @property
    def untold(self) -> int:
        return self.host.untold(self._seat)

    @property
    def open_prompt(self) -> Prompt | None:
        return self.host.view_of(self._seat).prompt

    @property
    def is_waiting(self) -> bool:
        return False

    @property
    def has_stand_in(self) -> bool:
        return bool(self.host.stand_ins)

    def next_news(self) -> News[Event] | None:
        news = self.host.next_news(self._seat)
        self._unsaved |= news is not None
        return news

    def submit(self, answer: Answer) -> None:
        self.host.submit(self._seat, answer)
        self._moved()

    def deal(self) -> None:
        self.save()
        self.host.deal()
        self.hints = {}

    def move_on(self, now: float) -> Wait | None:
        if (wait := self.host.move_on(now)) is None:
            self._moved()
        return wait

    def rewind(self, to_the_deal: bool) -> Choice | None:
        """Take back the listener's latest move, as `Host.rewind` does. Its hint still stands."""
        was_scored = isinstance(self.host.ended, Scored)
        if (choice := self.host.rewind(self._seat, to_the_deal)) and was_scored:
            self.saver.drop_last_hand()
        return choice

    def record(self) -> HandRecord:
        host = self.host
        circumstances = self.saver.circumstances(host.standing_before, host.stand_ins)
        hints = record_fields(self.hints, host.view_of(self._seat).events)
        return host.record() | circumstances | hints

    def save(self) -> bool:
        """Store the game if it has changed, and return whether it had.

        A save starts each pause, so the next bot also begins to think here.
        """
        if due := self._unsaved:
            if self._unrecorded:
                self.saver.add_hand(self.record(), {})
            self._unsaved = self._unrecorded = False
            host = self.host
            self.saver.save(host.standing, self.untold, self.hints, host.saved())
            host.think_ahead()
        return due

    def end(self) -> None:
        self.save()
        self.saver.end(self.host.standing)

    def _moved(self) -> None:
        self._unsaved, self._unrecorded = True, isinstance(self.host.ended, Scored)
