"""The client: one seat's events, folded into a view, and told at that listener's pace."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from audiogame.ai.search import Level, SearchService, Trouble
from audiogame.engine.cards import Card
from audiogame.engine.events import (
    Asked,
    Event,
    Opened,
    Played,
    Scored,
    TrickTaken,
)
from audiogame.engine.prompts import PLAY, Answer, Choice, Prompt
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.narration.message import Line, Sound, join, say, sound
from audiogame.narration.narrator import Narrator
from audiogame.narration.scene import Style
from audiogame.narration.words import _, at_an_end
from audiogame.storage.settings import Pace, Settings
from audiogame.table.host import Host, Wait
from audiogame.table.log import Log
from audiogame.table.teaching import Teaching
from audiogame.table.transport import Direct, Transport

LOADING = 6.0
"""How many seconds the search may take to load. One that is not ready by then is compiling."""
REMINDER = 30.0
"""How many seconds pass between reminders that Expert is still getting ready."""


class _Telling(NamedTuple):
    said: Line
    plain: Line
    """The same, in words that can be heard alone. Brief leans on the words just before."""


class _FrontEnd(Protocol):
    @property
    def has_focus(self) -> bool:
        """Whether there is a focus, whose place is told straight after a question."""


class Ears(Protocol):
    """What a table needs to know of the person who listens to it."""

    settings: Settings

    @property
    def front_end(self) -> _FrontEnd:
        """The window or the text mode that they play in."""

    def has_sound(self) -> bool:
        """Whether a cue can stand in for words."""

    def cue_early(self, line: Line) -> None:
        """Start the cues of a line whose words are still to be returned."""


class Table:
    """One listener's side of a game, alone or among friends: their view, their pace and their log.

    Every method that tells of a move has logged it, and had it saved, before it returns.
    """

    standing: Standing
    _view: View

    def __init__(
        self,
        transport: Transport,
        ears: Ears,
        search: SearchService,
        teaching: Teaching | None = None,
    ) -> None:
        self.transport, self.setup, self.seat = transport, transport.setup, transport.setup.seat
        self.store = transport.saver.store
        self.search = search
        self.teaching = teaching
        self.logbook = Log(self.store, self.setup.id, self.setup.with_friends)
        self.log = self.logbook.lines
        self.last_news = Line()
        """The latest news, to be said again. Where it was brief, it has the log's fuller words."""
        self.heard: Card | None = None
        """The card that was named last, if no suit can have been heard since."""
        self.resting = False
        """A lesson has stopped the table, until its next step."""
        self.wait: Wait | None = None
        """Why the move that is due has not come."""
        self._ears, self._settings = ears, ears.settings
        self._is_live = self.setup.etiquette.is_live
        self._paused_at = 0.0
        self._run: list[_Telling] = []
        """News held back while Expert thinks, so that a run is still one message."""
        self._called_on = transport.is_waiting
        """The listener has ended this pause."""
        self._told_of_stand_in = self._told_of_playing_out = False
        self._spoke = self._unasked = self._was_played_for = False
        self._expects_a_card = False
        """The listener has just moved, or a card has been told in the message under way."""
        self._wants_next_hand = False
        self._daily_ending = Line()
        self._remind_at: float | None = None

    @property
    def view(self) -> View:
        """What the listener has heard of the hand. It has a prompt only if they can answer now."""
        return replace(self._view, prompt=None) if self._view.prompt and self.paused else self._view

    @property
    def own_host(self) -> Host:
        """The host of a solo game, where a lesson or a replay may choose the cards."""
        return self._direct.host

    @property
    def narrator(self) -> Narrator[Any]:
        """The words for the table as it stands, in the listener's style."""
        return self._narrator(self.view, self._style)

    @property
    def paused(self) -> bool:
        """Whether the table waits for something other than the listener's move or their deal."""
        transport = self.transport
        if self.resting or self._automatic:
            return True
        if isinstance(self._view.ended, Scored):
            return self._wants_next_hand
        is_out_of_date = transport.is_waiting or transport.closed or transport.untold > 0
        return self._view.prompt is None or is_out_of_date

    @property
    def running(self) -> bool:
        """Whether a bot is to move as soon as it can, so that news is a moment away."""
        return self._due and self.wait is not Wait.FOR_A_PERSON and not self._is_live

    @property
    def is_last_hand(self) -> bool:
        """Whether no hand will follow the one that has been scored."""
        return bool(self.standing.winners) or (self.transport.closed and not self.transport.untold)

    def summary(self) -> list[Line]:
        """The result of the scored hand, to be read again. No verbosity leaves any of it out."""
        return [line.without_cues() for line in self._unabridged.summary()]

    def after_speech(self) -> bool:
        """Note that something has been said. Returns whether it was news from this table."""
        spoke, self._spoke = self._spoke, False
        if not spoke:
            self.heard, self._run = None, [_Telling(each.plain, each.plain) for each in self._run]
        return spoke

    def save(self) -> None:
        """Store the game and its log, in one transaction. A closed game's log is gone for good."""
        changed = not self.transport.closed and self.logbook.keep()
        if not self.transport.save() and changed:
            self.store.commit()

    def deal(self, now: float) -> Line:
        """Ask for the next hand, unless a friend has already, and tell it if it has come."""
        if not self.transport.untold:
            self._wants_next_hand = True
            self.transport.deal()
        if news := self.transport.next_news():
            return self._news(self._tell(news), now)
        return self.go_on(now)

    def answer(self, choice: Choice, now: float, unheard: bool = False) -> tuple[Line, Line]:
        """Make the player's move. Returns its confirmation, then the news that follows.

        The cards are `unheard` if the player has not just been on them. A far host's word comes
        later, as news, and until then a cue answers the key.
        """
        assert self._view.prompt
        self.transport.submit(Answer(self._view.prompt.number, choice))
        self._unasked, self._expects_a_card = unheard, True
        self.logbook.marks.clear()
        if (news := self.transport.next_news()) is None:
            self._ears.cue_early(sent := sound(Sound.TOUCH))
            return sent, self.go_on(now)
        confirmation, *lines = self._tell(news)
        self._unasked = False
        self._ears.cue_early(confirmation.said)  # Before any opponent moves, and before the save.
        self.last_news, self._spoke = confirmation.plain.without_cues(), True
        self._expects_a_card = False
        return confirmation.said, self._news(lines, now)

    def undo(self, now: float, to_the_deal: bool = False) -> Line:
        """Take back the player's latest move, and tell it. Empty if they have made none."""
        if (choice := self._direct.rewind(to_the_deal)) is None:
            return Line()
        self.skip()
        while self._automatic and (earlier := self._direct.rewind(to_the_deal)):
            choice = earlier
            self.skip()
        self._run, self._called_on, self.heard = [], False, None
        self.logbook.marks.clear()
        if self.teaching:
            self.teaching.returned_to(self.narrator)
        undone = self.narrator.started_over() if to_the_deal else self.narrator.undone(choice)
        self.log.append(undone)
        return self._news([_Telling(undone, undone)], now)

    def resume(self, untold: int, now: float) -> None:
        """Go silently to where the listener had got to. The last `untold` events stay as news."""
        transport, is_logged = self.transport, self.logbook.recall()
        while transport.untold > untold and (news := transport.next_news()):
            if is_logged:
                deque(self._taking_in(news), 0)
            else:
                self._tell(news, aloud=False)
        legal = self._view.prompt.legal if self._view.prompt else ()
        self.logbook.marks[:] = [card for card in self.logbook.marks if card in legal]
        self._paused_at, self.heard = now, None
        self._wants_next_hand = transport.is_waiting and isinstance(self._view.ended, Scored)
        self.last_news = self._unabridged.recap()
        if self._is_live and self.paused and not untold:
            self.wait = Wait.FOR_A_PERSON
        if self.teaching:
            self.teaching.returned_to(self.narrator)

    def reword(self) -> None:
        """Put what is said again into the listener's new language."""
        self.last_news, self.heard = self._unabridged.recap(), None

    def skip(self) -> None:
        """Take in all the news that waits, without a word."""
        while news := self.transport.next_news():
            deque(self._taking_in(news), 0)

    def catch_up(self) -> Line:
        """Tell all the news that waits, but for the questions: a lesson asks its own.

        It is never brief, since a lesson repeats these same words when asked.
        """
        waiting = iter(self.transport.next_news, None)
        told = join(*(each.plain for news in waiting for each in self._tell(news, questions=False)))
        self.heard = None
        return told

    def go_on(self, now: float) -> Line:
        """End the pause, and tell what happens next."""
        self._called_on = True
        return self._news([], now)

    def tick(self, now: float, quiet: bool) -> Line:
        """Tell whatever news is due by now. A timed pause ends only once all is `quiet`."""
        seconds = self._settings.pace.seconds
        if self.resting:
            return Line()
        if self.paused and seconds and quiet and now >= self._paused_at + seconds:
            self._called_on = True
        return self._news([], now, cues_first=self._is_live) if self._due else Line()

    def hold(self, now: float) -> None:
        """Restart the timer of a timed pause, since the player is busy elsewhere."""
        self._paused_at = now

    def daily_result(self) -> str:
        """The line to share of a daily deal that has been finished."""
        return self.transport.saver.recorder.daily_result(self.standing)

    def count_hands(self) -> int:
        """How many hands of this game have been finished and stored."""
        return self.store.count_hands(self.setup.id)

    @property
    def _direct(self) -> Direct:
        assert isinstance(self.transport, Direct)
        return self.transport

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
        style = self._settings.style(self.setup.game).among(self.transport.names, self.seat)
        return style if self._ears.has_sound() else replace(style, cues=False)

    @property
    def _unabridged(self) -> Narrator[Any]:
        """The words for the table as it stands, at no less than Standard."""
        style = self._style
        return self._narrator(self.view, style.standard if style.brief else style)

    @property
    def _automatic(self) -> bool:
        """The player has asked not to be troubled with the move that is due."""
        settings, prompt = self._settings, self._view.prompt
        if prompt is None or prompt.phase != PLAY or self.setup.lesson:
            return False
        if not self.setup.etiquette.automatic_plays:
            return False
        if settings.play_forced and prompt.forced:
            return True
        return settings.play_out and self._view.settled

    def _play_unasked(self) -> None:
        view = self._view
        assert view.prompt
        if self._settings.play_out and view.settled and view.hand[1:]:
            if not self._told_of_playing_out:
                self._announce(say(_("Nothing can change the score now."), _("Playing out")))
            self._told_of_playing_out = True
        choice = self.setup.game.bots[Level.SHARP](view, Random(0))
        self.transport.submit(Answer(view.prompt.number, choice))
        self._unasked = True

    def _announce(self, line: Line) -> None:
        self.log.append(line)
        self._run.append(_Telling(line, line))

    @property
    def _epilogue(self) -> Line:
        """The closing words of a finished daily deal. The streak needs the day to be recorded."""
        if self.setup.mode is Mode.DAILY and self.standing.winners and not self._daily_ending:
            self.transport.save()
            self._daily_ending = self.transport.saver.recorder.daily_ending(self.standing)
        return self._daily_ending

    def _narrator(self, view: View, style: Style) -> Narrator[Any]:
        unasked = self._unasked or self._was_played_for
        scene = view, self.standing, style, self.heard, unasked, self._epilogue
        after_pause = self._is_live and not self._expects_a_card
        return self.setup.game.narrator(*scene, after_pause)

    def _news(self, lines: list[_Telling], now: float, cues_first: bool = False) -> Line:
        """Add all the news that is due to these lines, and save. Every move ends here.

        With `cues_first`, the cues do not wait for the disk.
        """
        self._run += lines
        self.wait = None
        while self._due and not self.wait:
            if news := self.transport.next_news():
                self._tell_of_a_stand_in()
                self._run += self._in_a_run(self._tell(news))
                self._called_on = self._unasked = False
            elif self._automatic:
                self._play_unasked()
            else:
                self.wait = self.transport.move_on(now)
        if cues_first and self._run:
            self._ears.cue_early(join(*(each.said for each in self._run)))
        self.save()
        if waiting := self._word_of_waiting(now):
            self._run.append(_Telling(waiting, waiting))
        elif self.running:
            return Line()
        if self.teaching:
            self.teaching.message_ended()
        run, self._run, self._paused_at = self._run, [], now
        if plain := join(*(each.plain for each in run)):
            self.last_news, self._spoke = plain.without_cues(), True
            self._expects_a_card = False
        said = join(*(each.said for each in run))
        if self.view.prompt and self._ears.front_end.has_focus:
            return said  # Brief ends it with a comma, to run on into where the focus is.
        return replace(said, speech=at_an_end(said.speech))

    def _in_a_run(self, told: list[_Telling]) -> list[_Telling]:
        """Cards that come in one breath have no cues. A live table's come one at a time."""
        is_run = self._instant and (self.transport.untold > 0 or not self._is_live)
        return [*map(_without_card_cue, told)] if is_run else told

    def _tell_of_a_stand_in(self) -> None:
        if self.transport.has_stand_in and not self._told_of_stand_in:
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
        """Word of a wait for Expert to load: short at first, then longer now and then."""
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
                self._wants_next_hand = False
            else:
                self._view = self._view.after(event)
            if isinstance(event, Scored):
                self.standing = self.standing.after(event.score)
            yield event

    def _tell(
        self, news: News[Event], aloud: bool = True, questions: bool = True
    ) -> list[_Telling]:
        """Take in news, log it, and word it.

        A question that a bot has answered for the listener is not put. The next true one comes
        with their hand.
        """
        asked = next((event.prompt for event in news.events if isinstance(event, Asked)), None)
        is_open = not aloud or asked == self.transport.open_prompt
        told = self._word(news, asked, aloud, questions and is_open)
        if asked and aloud and questions:
            if is_open and self._was_played_for and self._view.playing:
                told.insert(-1, _Telling(hand := self.narrator.hand(), hand))
                self.heard = None
            self._was_played_for = not is_open
        if aloud and self._view.prompt is None:
            self.logbook.marks.clear()
        return told

    def _word(
        self, news: News[Event], asked: Prompt | None, aloud: bool, questions: bool
    ) -> list[_Telling]:
        style, told = self._style, list[_Telling]()
        teaching = self.teaching if aloud else None
        for event in self._taking_in(news):
            if isinstance(event, Asked) and (self._automatic or not questions):
                continue
            if isinstance(event, Opened):
                self.logbook.turn_page()
                self._told_of_stand_in = self._told_of_playing_out = False
            narrator = self._narrator(self._view, style)
            rule = teaching.explain(narrator, event, asked) if teaching else Line()
            standard = replace(narrator, style=style.standard)
            said, entries = (_with_rule(n.event(event), rule, event) for n in (narrator, standard))
            for entry in entries:
                # As an entry of its own, "Your turn" would cost a key press in every trick.
                before = self.log.pop() if isinstance(event, Asked) else Line()
                self.log.append(join(before, entry).without_cues())
            if entries:
                told.append(_Telling(join(*said), join(*(entries if style.brief else said))))
                self._note_the_suit(event, told[-1].said, bool(rule))
            if aloud and isinstance(event, Played):
                self._expects_a_card = bool(told[-1].said.speech)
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
    """What is said while Expert's search is being compiled."""
    speech = _("Expert is still getting ready. The first time, that can take a minute.")
    return say(speech, _("Expert is getting ready"))


def _with_rule(lines: list[Line], rule: Line, event: Event) -> list[Line]:
    """A rule follows what it explains, but a question must be the last thing heard."""
    if not rule:
        return lines
    return [rule, *lines] if isinstance(event, Asked) else [*lines, rule]


def _without_card_cue(told: _Telling) -> _Telling:
    """A cue for each card of an instant run would lag far behind the speech."""
    cues = tuple(cue for cue in told.said.cues if cue.sound is not Sound.CARD)
    return _Telling(*(replace(line, cues=cues) for line in told))
