"""One listener's table: a seat's events, folded into a view, told at that listener's pace."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.client.account import account
from audiogame.client.teaching import Teaching
from audiogame.engine.events import Asked, Dealt, Event, Opened, Scored, ThrownIn
from audiogame.engine.prompts import Answer, Choice
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games.records import HandRecord, RecordError
from audiogame.host.host import Host, Wait
from audiogame.narration.message import Line, Section, Sound, join, say, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.scene import Style, Verbosity
from audiogame.narration.words import _
from audiogame.storage.settings import Pace, Settings

LOADING = 6.0
"""Seconds. A search that is not ready by then is compiling."""
REMINDER = 30.0


class Table:
    """Every method that tells of a move has logged it, and had it saved, before it returns."""

    standing: Standing
    _view: View

    def __init__(
        self,
        host: Host,
        seat: Seat,
        settings: Settings,
        search: SearchService,
        teaching: Teaching | None = None,
    ) -> None:
        self.host, self.setup, self.seat = host, host.setup, seat
        self.search = search
        self.teaching = teaching
        self.log: list[Line] = []
        """Oldest first, without cues."""
        self.last_news = Line()
        self.resting = False
        """A lesson has stopped the table, until its next step."""
        self.wait: Wait | None = None
        """Why the move that is due has not come."""
        self._settings = settings
        self._paused_at = 0.0
        self._dealt_at = 0
        self._run: list[Line] = []
        """News held back while Expert thinks, so that a run is still one message."""
        self._called_on = self._told_of_stand_in = False
        self._remind_at: float | None = None

    @property
    def view(self) -> View:
        return replace(self._view, prompt=None) if self.resting else self._view

    @property
    def narrator(self) -> Narrator[Any]:
        return self.setup.game.narrator(self.view, self.standing, self._style)

    @property
    def paused(self) -> bool:
        """Another seat is to act, when the pace or the player allows."""
        view = self._view
        others = view.turn.seat != self.seat if view.turn else isinstance(view.ended, ThrownIn)
        return others or self.resting

    @property
    def running(self) -> bool:
        """A bot is to act as soon as it can."""
        return self._due and self.wait is not Wait.FOR_A_PERSON

    @property
    def log_of_hand(self) -> list[Line]:
        return self.log[self._dealt_at :]

    def deal(self, now: float) -> Line:
        """The next hand, which another listener may have asked for already."""
        if not (news := self.host.next_news(self.seat)):
            self.host.deal()
            news = self.host.next_news(self.seat)
        return self._news(self._tell(news), now)

    def answer(self, choice: Choice, now: float, made: Callable[[Line], None]) -> tuple[Line, Line]:
        """Make the player's move. Returns its confirmation, then the news that follows.

        `made` gets the confirmation before any opponent has moved, and before it is saved.
        """
        assert self._view.prompt
        self.host.submit(self.seat, Answer(self._view.prompt.number, choice))
        confirmation, *lines = self._tell(self.host.next_news(self.seat))
        made(confirmation)
        self.last_news = confirmation.without_cues()
        return confirmation, self._news(lines, now)

    def undo(self, now: float, to_the_deal: bool = False) -> Line:
        """Empty if the player has made no move in this hand."""
        if (choice := self.host.rewind(self.seat, to_the_deal)) is None:
            return Line()
        self.skip()
        self._run, self._called_on = [], False
        undone = self.narrator.started_over() if to_the_deal else self.narrator.undone(choice)
        self.log.append(undone)
        return self._news([undone], now)

    def resume(self, untold: int, now: float) -> None:
        """After the host has resumed. The last `untold` events are left to come as news."""
        self._tell(self.host.next_news(self.seat), aloud=False)
        while self.host.untold(self.seat) > untold:
            self._tell(self.host.next_news(self.seat), aloud=False)
        self._paused_at, self.last_news = now, self.narrator.recap()

    def skip(self) -> None:
        """Take in all the news that waits, without a word."""
        while news := self.host.next_news(self.seat):
            for _event in self._taking_in(news):
                pass

    def catch_up(self) -> Line:
        """Tell all the news that waits, but for the questions: a lesson asks its own."""
        waiting = iter(lambda: self.host.next_news(self.seat), None)
        return join(*(line for news in waiting for line in self._tell(news, questions=False)))

    def go_on(self, now: float) -> Line:
        """End the pause."""
        self._called_on = True
        return self._news([], now)

    def tick(self, now: float, quiet: bool) -> Line:
        """A timed pause ends only when it is `quiet`: all that was said has been heard."""
        seconds = self._settings.pace.seconds
        if self.resting:
            return Line()
        if self.paused and seconds and quiet and now >= self._paused_at + seconds:
            return self.go_on(now)
        return self._news([], now) if self._due else Line()

    def hold(self, now: float) -> None:
        """The player is busy elsewhere, so the pause starts over."""
        self._paused_at = now

    def count_hands(self) -> int:
        return self.host.saver.store.count_hands(self.setup.id)

    def account(self, hands: int, skip: int = 0, style: Style | None = None) -> list[Section]:
        """The latest finished hands with every card open, then the hand under way as heard."""
        style, last = style or self._style, self.count_hands() - skip
        records = self.host.saver.store.latest_hands(hands, skip, self.setup.id)[::-1]
        numbered = enumerate(records, last - len(records) + 1)
        sections = [part for n, record in numbered for part in self._finished(record, n, style)]
        return sections if skip else sections + self._so_far(last + 1, style)

    def whole_account(self) -> Iterator[list[Section]]:
        """A hand at a time, as the game stood when the first was asked for."""
        style = self._style
        under_way = self._so_far(self.count_hands() + 1, style)
        for n, record in enumerate(self.host.saver.store.hands(self.setup.id), 1):
            yield self._finished(record, n, style)
        if under_way:
            yield under_way

    def _finished(self, record: HandRecord, number: int, style: Style) -> list[Section]:
        try:
            return account(self.setup.game, record, style, self._hand_heading(number))
        except RecordError:
            return [section(self._hand_heading(number), _("This hand is damaged."))]

    def _so_far(self, number: int, style: Style) -> list[Section]:
        if isinstance(self._view.ended, Scored):
            return []
        game, (opened, *events) = self.setup.game, self._view.events
        views = accumulate(events, View.after, initial=game.rules.view.of(self.seat, [opened]))
        style = replace(style, verbosity=Verbosity.STANDARD)
        told = (game.narrator(view, self.standing, style).event(view.events[-1]) for view in views)
        heading = _("{hand}, so far, from your seat", hand=self._hand_heading(number))
        return [section(heading, *(line.speech for lines in told for line in lines))]

    def _hand_heading(self, number: int) -> str:
        return _("{game}, hand {n}", game=self.setup.game.title, n=number)

    @property
    def _instant(self) -> bool:
        return self._settings.pace is Pace.INSTANT

    @property
    def _due(self) -> bool:
        """The next move is wanted now. One that is face down has no pause of its own."""
        face_down = self._view.turn is not None and self._view.turn.face_down
        return self.paused and not self.resting and (self._instant or self._called_on or face_down)

    @property
    def _style(self) -> Style:
        return self._settings.style(self.setup.game)

    def _news(self, lines: list[Line], now: float) -> Line:
        """Every move ends here."""
        self._run += lines
        self.wait = None
        while self._due and not self.wait:
            if news := self.host.next_news(self.seat):
                self._run += self._stand_in_once()
                told = self._tell(news)
                self._run += map(_without_card_cue, told) if self._instant else told
                self._called_on = False
            else:
                self.wait = self.host.move_on(now)
        self.host.save()
        if waiting := self._word_of_waiting(now):
            self._run.append(waiting)
        elif self.running:
            return Line()
        self.host.think_ahead()
        run, self._run, self._paused_at = join(*self._run), [], now
        if run:
            self.last_news = run.without_cues()
        return run

    def _stand_in_once(self) -> list[Line]:
        if self._told_of_stand_in or not self.host.stand_ins:
            return []
        self._told_of_stand_in = True
        speech = _(
            "Expert has failed, so Sharp stands in. This hand stays out of your Record. "
            "The command audiogame doctor says why."
        )
        self.log.append(say(speech, _("Sharp stands in")))
        return self.log[-1:]

    def _word_of_waiting(self, now: float) -> Line:
        """A short one at once. If Expert is compiling, a longer one now and then."""
        if self.wait is not Wait.WARMING_UP:
            self._remind_at = None
        elif self._remind_at is None:
            self._remind_at = now + LOADING
            return say(_("Waiting for Expert."))
        elif now >= self._remind_at:
            self._remind_at = now + REMINDER
            return getting_ready()
        return Line()

    def _taking_in(self, news: News[Event]) -> Iterator[Event]:
        self.standing = news.standing
        for event in news.events:
            if isinstance(event, Opened):
                self._view = self.setup.game.rules.view.of(self.seat, [event])
            else:
                self._view = self._view.after(event)
            if isinstance(event, Scored):
                self.standing = self.standing.after(event.score)
            yield event

    def _tell(
        self, news: News[Event] | None, aloud: bool = True, questions: bool = True
    ) -> list[Line]:
        assert news
        style, lines = self._style, list[Line]()
        # Brief leans on the words just before, and a log entry is read alone.
        log_style = replace(style, verbosity=Verbosity.STANDARD)
        for event in self._taking_in(news):
            if isinstance(event, Asked) and not questions:
                continue
            if isinstance(event, Dealt):
                self._dealt_at, self._told_of_stand_in = len(self.log), False
            narrator = self.setup.game.narrator(self._view, self.standing, style)
            rule = self.teaching.explain(narrator, event) if self.teaching and aloud else Line()
            lines += _with_rule(narrator.event(event), rule, event)
            for entry in _with_rule(replace(narrator, style=log_style).event(event), rule, event):
                # As an entry of its own, "Your turn" would cost a key press in every trick.
                before = self.log.pop() if isinstance(event, Asked) else Line()
                self.log.append(join(before, entry.without_cues()))
        return lines


def getting_ready() -> Line:
    speech = _("Expert is still getting ready. The first time, that can take a minute.")
    return say(speech, _("Expert is getting ready"))


def _with_rule(lines: list[Line], rule: Line, event: Event) -> list[Line]:
    """A rule follows what it explains, but a question must be the last thing heard."""
    if not rule:
        return lines
    return [rule, *lines] if isinstance(event, Asked) else [*lines, rule]


def _without_card_cue(line: Line) -> Line:
    """A cue for each card of an instant run would lag far behind the speech."""
    return replace(line, cues=tuple(cue for cue in line.cues if cue.sound is not Sound.CARD))
