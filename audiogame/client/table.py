"""One listener's table: a seat's events, folded into a view, told at that listener's pace."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, Protocol

from audiogame.ai.search import Level, SearchService, Trouble
from audiogame.client.log import Log
from audiogame.client.teaching import Teaching
from audiogame.engine.cards import Card
from audiogame.engine.events import (
    Asked,
    Dealt,
    Event,
    Opened,
    Played,
    Scored,
    ThrownIn,
    TrickTaken,
)
from audiogame.engine.prompts import PLAY, Answer, Choice
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games.records import HandRecord
from audiogame.host.hints import Hint
from audiogame.host.host import Host, Wait
from audiogame.host.saving import Saver
from audiogame.host.setup import Setup
from audiogame.narration.message import Line, Sound, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.scene import Style, Verbosity
from audiogame.narration.scores import daily_ending
from audiogame.narration.words import _
from audiogame.storage.settings import Pace, Settings

LOADING = 6.0
"""Seconds. A search that is not ready by then is compiling."""
REMINDER = 30.0


class Telling(NamedTuple):
    said: Line
    plain: Line
    """The same, in words that can be heard alone. Brief leans on the words just before."""


class Dealer(Protocol):
    """All that a table asks of its host, whether that is here or far away. See `Host`."""

    setup: Setup
    saver: Saver
    stand_ins: tuple[int, ...]

    @property
    def hints(self) -> Mapping[str, Hint]: ...
    def keep_hint(self, key: str, hint: Hint) -> None: ...
    def next_news(self, seat: Seat) -> News[Event] | None: ...
    def untold(self, seat: Seat) -> int: ...
    def submit(self, seat: Seat, answer: Answer) -> None: ...
    def move_on(self, now: float) -> Wait | None: ...
    def think_ahead(self) -> None: ...
    def deal(self) -> None: ...
    def record(self) -> HandRecord: ...
    def save(self) -> bool: ...
    def end(self) -> None: ...


class Table:
    """Every method that tells of a move has logged it, and had it saved, before it returns."""

    standing: Standing
    _view: View

    def __init__(
        self,
        host: Dealer,
        seat: Seat,
        settings: Settings,
        search: SearchService,
        teaching: Teaching | None = None,
        has_sound: Callable[[], bool] = lambda: True,
    ) -> None:
        self.host, self.setup, self.seat = host, host.setup, seat
        self.search = search
        self.teaching = teaching
        self.kept = Log(host.saver.store if seat == self.setup.seat else None, self.setup.id)
        self.log = self.kept.lines
        self.last_news = Line()
        """In the words of the log, where they are brief."""
        self.heard: Card | None = None
        """The card that was named last, if no suit can have been heard since."""
        self.resting = False
        """A lesson has stopped the table, until its next step."""
        self.wait: Wait | None = None
        """Why the move that is due has not come."""
        self._settings, self._has_sound = settings, has_sound
        self._paused_at = 0.0
        self._run: list[Telling] = []
        """News held back while Expert thinks, so that a run is still one message."""
        self._called_on = self._told_of_stand_in = self._told_of_playing_out = False
        self._spoke = self._unasked = False
        self._daily_ending = Line()
        self._remind_at: float | None = None

    @property
    def view(self) -> View:
        return replace(self._view, prompt=None) if self.resting or self._automatic else self._view

    @property
    def own_host(self) -> Host:
        """Only in solo play can a move be taken back, or the cards be chosen."""
        assert isinstance(self.host, Host)
        return self.host

    @property
    def narrator(self) -> Narrator[Any]:
        return self._narrator(self.view, self._style)

    @property
    def paused(self) -> bool:
        """Another seat is to act, when the pace or the player allows."""
        view = self._view
        others = view.turn.seat != self.seat if view.turn else isinstance(view.ended, ThrownIn)
        return others or self.resting or self._automatic

    @property
    def running(self) -> bool:
        """A bot is to act as soon as it can."""
        return self._due and self.wait is not Wait.FOR_A_PERSON

    @property
    def is_last_hand(self) -> bool:
        """Once the hand is scored."""
        return bool(self.standing.winners)

    def summary(self) -> list[Line]:
        return [line.without_cues() for line in self.narrator.summary()]

    def after_speech(self) -> bool:
        """Call this whenever anything is said. Whether it was news from this table."""
        spoke, self._spoke = self._spoke, False
        if not spoke:
            self.heard, self._run = None, [Telling(each.plain, each.plain) for each in self._run]
        return spoke

    def save(self) -> None:
        """One transaction, for the game and its log."""
        changed = self.kept.keep()
        if not self.host.save() and changed:
            self.host.saver.store.commit()

    def deal(self, now: float) -> Line:
        """The next hand, which another listener may have asked for already."""
        if not (news := self.host.next_news(self.seat)):
            self.host.deal()
            news = self.host.next_news(self.seat)
        return self._news(self._tell(news), now)

    def answer(
        self, choice: Choice, now: float, made: Callable[[Line], None], unheard: bool = False
    ) -> tuple[Line, Line]:
        """Make the player's move. Returns its confirmation, then the news that follows.

        `made` gets the confirmation before any opponent has moved, and before it is saved.
        The cards are `unheard` if the player has not just been on them.
        """
        assert self._view.prompt
        self.host.submit(self.seat, Answer(self._view.prompt.number, choice))
        self._unasked = unheard
        return self._confirm(now, made)

    def _confirm(self, now: float, made: Callable[[Line], None]) -> tuple[Line, Line]:
        confirmation, *lines = self._tell(self.host.next_news(self.seat))
        self._unasked = False
        made(confirmation.said)
        self.kept.marks.clear()
        self.last_news, self._spoke = confirmation.plain.without_cues(), True
        return confirmation.said, self._news(lines, now)

    def undo(self, now: float, to_the_deal: bool = False) -> Line:
        """Empty if the player has made no move in this hand."""
        if (choice := self.own_host.rewind(self.seat, to_the_deal)) is None:
            return Line()
        self.skip()
        while self._automatic and (earlier := self.own_host.rewind(self.seat, to_the_deal)):
            choice = earlier
            self.skip()
        self._run, self._called_on, self.heard = [], False, None
        self.kept.marks.clear()
        if self.teaching:
            self.teaching.returned_to(self.narrator)
        undone = self.narrator.started_over() if to_the_deal else self.narrator.undone(choice)
        self.log.append(undone)
        return self._news([Telling(undone, undone)], now)

    def resume(self, untold: int, now: float) -> None:
        """After the host has resumed. The last `untold` events are left to come as news."""
        is_logged = self.kept.recall()
        while news := self.host.untold(self.seat) > untold and self.host.next_news(self.seat):
            if is_logged:
                deque(self._taking_in(news), 0)
            else:
                self._tell(news, aloud=False)
        legal = self._view.prompt.legal if self._view.prompt else ()
        self.kept.marks[:] = [card for card in self.kept.marks if card in legal]
        self._paused_at, self.heard = now, None
        self.last_news = self.narrator.recap()
        if self.teaching:
            self.teaching.returned_to(self.narrator)

    def skip(self) -> None:
        """Take in all the news that waits, without a word."""
        while news := self.host.next_news(self.seat):
            deque(self._taking_in(news), 0)

    def catch_up(self) -> Line:
        """Tell all the news that waits, but for the questions: a lesson asks its own."""
        waiting = iter(lambda: self.host.next_news(self.seat), None)
        self.heard = None
        told = join(*(each.said for news in waiting for each in self._tell(news, questions=False)))
        self.heard = None
        return told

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
        style = self._settings.style(self.setup.game)
        return style if self._has_sound() else replace(style, cues=False)

    @property
    def _automatic(self) -> bool:
        """The player has asked not to be troubled with the move that is due."""
        settings, prompt = self._settings, self._view.prompt
        if prompt is None or prompt.phase != PLAY or self.setup.lesson:
            return False
        return (settings.play_forced and prompt.forced) or (
            settings.play_out and self._view.settled
        )

    def _play_unasked(self) -> None:
        view = self._view
        assert view.prompt
        if self._settings.play_out and view.settled and view.hand[1:]:
            if not self._told_of_playing_out:
                self._announce(say(_("Nothing can change the score now."), _("Playing out")))
            self._told_of_playing_out = True
        choice = self.setup.game.bots[Level.SHARP](view, Random(0))
        self.host.submit(self.seat, Answer(view.prompt.number, choice))
        self._unasked = True

    def _announce(self, line: Line) -> None:
        self.log.append(line)
        self._run.append(Telling(line, line))

    @property
    def _epilogue(self) -> Line:
        """Of a daily deal. The streak needs the day to have been recorded."""
        if self.setup.mode is Mode.DAILY and self.standing.winners and not self._daily_ending:
            saver, score = self.host.saver, self.standing.totals[self.seat]
            self.host.save()
            self._daily_ending = daily_ending(
                score, saver.par, self.setup.goal.low_wins, saver.streak()
            )
        return self._daily_ending

    def _narrator(self, view: View, style: Style) -> Narrator[Any]:
        scene = view, self.standing, style, self.heard, self._unasked, self._epilogue
        return self.setup.game.narrator(*scene)

    def _news(self, lines: list[Telling], now: float) -> Line:
        """Every move ends here."""
        self._run += lines
        self.wait = None
        while self._due and not self.wait:
            if news := self.host.next_news(self.seat):
                self._tell_of_a_stand_in()
                self._run += self._in_a_run(self._tell(news))
                self._called_on = self._unasked = False
            elif self._automatic:
                self._play_unasked()
            else:
                self.wait = self.host.move_on(now)
        self.save()
        if waiting := self._word_of_waiting(now):
            self._run.append(Telling(waiting, waiting))
        elif self.running:
            return Line()
        self.host.think_ahead()
        if self.teaching:
            self.teaching.message_ended()
        run, self._run, self._paused_at = self._run, [], now
        if plain := join(*(each.plain for each in run)):
            self.last_news, self._spoke = plain.without_cues(), True
        return join(*(each.said for each in run))

    def _in_a_run(self, told: list[Telling]) -> list[Telling]:
        return [*map(_without_card_cue, told)] if self._instant else told

    def _tell_of_a_stand_in(self) -> None:
        if self.host.stand_ins and not self._told_of_stand_in:
            self._told_of_stand_in = True
            loss = self.search.loss
            if loss and loss.trouble is Trouble.REFUSED:
                why = loss.words()
            else:
                why = _("The command audiogame doctor tests Expert.")
            speech = _(
                "Expert has failed, so Sharp stands in. {why} This hand stays out of your Record.",
                why=why,
            )
            self._announce(say(speech, _("Sharp stands in")))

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
    ) -> list[Telling]:
        assert news
        style, told = self._style, list[Telling]()
        teaching = self.teaching if aloud else None
        asked = next((event.prompt for event in news.events if isinstance(event, Asked)), None)
        for event in self._taking_in(news):
            if isinstance(event, Asked) and (self._automatic or not questions):
                continue
            if isinstance(event, Dealt):
                self.kept.turn_page()
                self._told_of_stand_in = self._told_of_playing_out = False
            narrator = self._narrator(self._view, style)
            rule = teaching.explain(narrator, event, asked) if teaching else Line()
            standard = replace(narrator, style=replace(style, verbosity=Verbosity.STANDARD))
            said, entries = (_with_rule(n.event(event), rule, event) for n in (narrator, standard))
            for entry in entries:
                # As an entry of its own, "Your turn" would cost a key press in every trick.
                before = self.log.pop() if isinstance(event, Asked) else Line()
                self.log.append(join(before, entry.without_cues()))
            if entries:
                told.append(Telling(join(*said), join(*(entries if style.brief else said))))
                self._note_the_suit(event, told[-1].said, bool(rule))
        return told

    def _note_the_suit(self, event: Event, said: Line, explained: bool) -> None:
        trick_talk = isinstance(event, Played | TrickTaken) or (
            isinstance(event, Asked) and self._view.playing and self.setup.mode is not Mode.TEACHING
        )
        if explained or not trick_talk:
            self.heard = None
        elif isinstance(event, Played) and said.speech:
            self.heard = event.card


def getting_ready() -> Line:
    speech = _("Expert is still getting ready. The first time, that can take a minute.")
    return say(speech, _("Expert is getting ready"))


def _with_rule(lines: list[Line], rule: Line, event: Event) -> list[Line]:
    """A rule follows what it explains, but a question must be the last thing heard."""
    if not rule:
        return lines
    return [rule, *lines] if isinstance(event, Asked) else [*lines, rule]


def _without_card_cue(told: Telling) -> Telling:
    """A cue for each card of an instant run would lag far behind the speech."""
    cues = tuple(cue for cue in told.said.cues if cue.sound is not Sound.CARD)
    return Telling(*(replace(line, cues=cues) for line in told))
