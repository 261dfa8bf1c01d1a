"""A sitting as the player hears it: narrated, logged, paced and saved."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from audiogame.client.account import account
from audiogame.client.teaching import Tutor
from audiogame.engine.cards import Card
from audiogame.engine.deals import Deal
from audiogame.engine.events import Asked, Dealt, Scored
from audiogame.engine.prompts import Choice
from audiogame.engine.records import HandRecord, RecordError
from audiogame.engine.rules import HouseRules
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.view import View
from audiogame.host.host import Moment, Sitting
from audiogame.host.saving import Keeper
from audiogame.narration import undoing
from audiogame.narration.message import Line, Section, Sound, join, say, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.style import Style, Verbosity
from audiogame.narration.words import _
from audiogame.storage.settings import Pace, Settings
from audiogame.storage.store import Progress, Store

LOADING = 6.0
"""Seconds. A search that is not ready by then is compiling."""
REMINDER = 30.0


class Table:
    """Every method that tells of a move has logged and saved it before it returns."""

    def __init__(
        self, sitting: Sitting, settings: Settings, store: Store, tutor: Tutor | None = None
    ) -> None:
        self.setup = sitting.setup
        self.keeper = Keeper(store, sitting)
        self.analyst = sitting.analyst
        self.tutor = tutor
        """Only in Teaching."""
        self.log: list[Line] = []
        """Oldest first, without cues."""
        self.last_news = Line()
        self._settings = settings
        self._sitting = sitting
        self._paused_at = 0.0
        self._dealt_at = 0
        self._run: list[Line] = []
        """News held back while Expert thinks, so that a run is still one message."""
        self._called_on = False
        self._unsaved = False
        self._told_of_stand_in = False
        self._remind_at: float | None = None

    @property
    def view(self) -> View:
        return self._sitting.view

    @property
    def standing(self) -> Standing:
        return self._sitting.standing

    @property
    def narrator(self) -> Narrator[Any]:
        return self.setup.game.narrator(self.view, self.standing, self._style)

    @property
    def paused(self) -> bool:
        """An opponent is to act, when the pace or the player allows."""
        return self._sitting.others_to_act

    @property
    def running(self) -> bool:
        """An opponent is to act as soon as it can. A face-down move has no pause of its own."""
        face_down = self.view.turn is not None and self.view.turn.ask.face_down
        return self.paused and (self._instant or self._called_on or face_down)

    @property
    def warming_up(self) -> bool:
        """An opponent's move is waiting for Expert to be ready."""
        return self._sitting.warming_up

    @property
    def stood_in(self) -> bool:
        """Sharp has made a move for Expert in this hand."""
        return bool(self._sitting.stand_ins)

    @property
    def log_of_hand(self) -> list[Line]:
        return self.log[self._dealt_at :]

    def record(self) -> HandRecord:
        """Of the hand that has just been scored."""
        return self._sitting.record()

    def refusal(self, card: Card) -> Line:
        """Why this card may not be played now. Empty if it may."""
        reason = self._sitting.refusal(card)
        return self.narrator.refusal(card, reason) if reason else Line()

    def deal(self, now: float) -> Line:
        return self._news(self._tell(self._sitting.deal(self._house)), now)

    def deal_these(self, terms: object, deal: Deal, now: float) -> Line:
        return self._news(self._tell(self._sitting.deal_these(terms, deal)), now)

    def undo(self, now: float, all_of_it: bool = False) -> Line:
        """Empty if the player has made no move in this hand."""
        scored = isinstance(self.view.ended, Scored)
        if (choice := self._sitting.undo(all_of_it)) is None:
            return Line()
        if scored:
            self.keeper.unscore()
        self._run, self._called_on, self._unsaved = [], False, True
        undone = (
            undoing.started_over(self.narrator)
            if all_of_it
            else undoing.undone(self.narrator, choice)
        )
        self.log.append(undone)
        return self._news([undone], now)

    def resume(self, progress: Progress, now: float) -> None:
        """Raises `ValueError` if the saved game is not one that the rules allow."""
        self.keeper.recall()
        self._tell(self._sitting.resume(progress), aloud=False)
        self._paused_at, self._unsaved = now, False
        self.last_news = self.narrator.recap()

    def choose(self, choice: Choice, now: float, made: Callable[[Line], None]) -> tuple[Line, Line]:
        """Make the player's move. Returns its confirmation, then the news that follows.

        `made` gets the confirmation before any opponent has moved, and before it is saved.
        """
        confirmation, *lines = self._tell(self._sitting.choose(choice))
        made(confirmation)
        self.last_news = confirmation.without_cues()
        return confirmation, self._news(lines, now)

    def go_on(self, now: float) -> Line:
        """End the pause."""
        self._called_on = True
        return self._news([], now)

    def tick(self, now: float, quiet: bool) -> Line:
        """A timed pause ends only when it is `quiet`: all that was said has been heard."""
        seconds = self._settings.pace.seconds
        if self.paused and seconds and quiet and now >= self._paused_at + seconds:
            return self.go_on(now)
        return self._news([], now) if self.running else Line()

    def leave(self) -> None:
        self.analyst.close()

    def wait(self, now: float) -> None:
        """The player is busy elsewhere, so the pause starts over."""
        self._paused_at = now

    def account(self, hands: int, skip: int = 0, style: Style | None = None) -> list[Section]:
        """The latest finished hands with every card open, then the hand under way as heard."""
        style, records = style or self._style, self.keeper.latest_hands(hands, skip)
        last = self.keeper.count_hands() - skip
        numbered = enumerate(records, last - len(records) + 1)
        sections = [part for n, record in numbered for part in self._finished(record, n, style)]
        return sections if skip else sections + self._so_far(last + 1, style)

    def whole_account(self) -> Iterator[list[Section]]:
        """A hand at a time, as the game stood when the first was asked for."""
        style = self._style
        under_way = self._so_far(self.keeper.count_hands() + 1, style)
        for n, record in enumerate(self.keeper.hands(), 1):
            yield self._finished(record, n, style)
        if under_way:
            yield under_way

    def _finished(self, record: HandRecord, number: int, style: Style) -> list[Section]:
        try:
            return account(self.setup.game, record, style, self._hand_heading(number))
        except RecordError:
            return [section(self._hand_heading(number), _("This hand is damaged."))]

    def _so_far(self, number: int, style: Style) -> list[Section]:
        if isinstance(self.view.ended, Scored):
            return []
        style, narrator = replace(style, verbosity=Verbosity.STANDARD), self.setup.game.narrator
        lines = (
            line.speech
            for moment in self._sitting.moments
            for line in narrator(moment.view, moment.standing, style).event(moment.event)
        )
        heading = _("{hand}, so far, from your seat", hand=self._hand_heading(number))
        return [section(heading, *lines)]

    def _hand_heading(self, number: int) -> str:
        return _("{game}, hand {n}", game=self.setup.game.title, n=number)

    @property
    def _instant(self) -> bool:
        return self._settings.pace is Pace.INSTANT

    @property
    def _style(self) -> Style:
        return self._settings.style(self.setup.game)

    @property
    def _house(self) -> HouseRules:
        """Read at each deal, so that a change of rule never touches a hand under way."""
        game = self.setup.game
        return game.house({} if self.setup.mode is Mode.DAILY else self._settings.of_game(game))

    def _news(self, lines: list[Line], now: float) -> Line:
        """Every move ends here. No move follows a score, so each hand is recorded once."""
        self._run += lines
        while self.running and (moments := self._sitting.let_next_act(self._house, now)):
            if self.stood_in and not self._told_of_stand_in:
                self._told_of_stand_in = True
                self._run.append(_standing_in())
                self.log.append(_standing_in())
            told = self._tell(moments)
            self._run += map(_without_card_cue, told) if self._instant else told
            self._called_on = False
        if self._unsaved:
            ended, self._unsaved = self.view.ended, False
            self.keeper.save(ended if isinstance(ended, Scored) else None)
        if waiting := self._word_of_waiting(now):
            self._run.append(waiting)
        elif self.running:
            return Line()
        self._sitting.think_ahead()
        news, self._run, self._paused_at = join(*self._run), [], now
        if news:
            self.last_news = news.without_cues()
        return news

    def _word_of_waiting(self, now: float) -> Line:
        """A short one at once. If Expert is compiling, a longer one now and then."""
        if not self.warming_up:
            self._remind_at = None
        elif self._remind_at is None:
            self._remind_at = now + LOADING
            return say(_("Waiting for Expert."))
        elif now >= self._remind_at:
            self._remind_at = now + REMINDER
            return getting_ready()
        return Line()

    def _tell(self, moments: list[Moment], aloud: bool = True) -> list[Line]:
        style, lines, self._unsaved = self._style, [], True
        # Brief leans on the words just before, and a log entry is read alone.
        log_style = replace(style, verbosity=Verbosity.STANDARD)
        for moment in moments:
            if isinstance(moment.event, Dealt):
                self._dealt_at, self._told_of_stand_in = len(self.log), False
            narrator = self.setup.game.narrator(moment.view, moment.standing, style)
            rule = self.tutor.explain(narrator, moment.event) if self.tutor and aloud else Line()
            lines += _with_rule(narrator.event(moment.event), rule, moment)
            entries = replace(narrator, style=log_style).event(moment.event)
            for entry in _with_rule(entries, rule, moment):
                # As an entry of its own, "Your turn" would cost a key press in every trick.
                before = self.log.pop() if isinstance(moment.event, Asked) else Line()
                self.log.append(join(before, entry.without_cues()))
        return lines


def getting_ready() -> Line:
    speech = _("Expert is still getting ready. The first time, that can take a minute.")
    return say(speech, _("Expert is getting ready"))


def _standing_in() -> Line:
    speech = _(
        "Expert has failed, so Sharp stands in. This hand stays out of your Record. "
        "The command audiogame doctor says why."
    )
    return say(speech, _("Sharp stands in"))


def _with_rule(lines: list[Line], rule: Line, moment: Moment) -> list[Line]:
    """A rule follows what it explains, but a question must be the last thing heard."""
    if not rule:
        return lines
    return [rule, *lines] if isinstance(moment.event, Asked) else [*lines, rule]


def _without_card_cue(line: Line) -> Line:
    """A cue for each card of an instant run would lag far behind the speech."""
    return replace(line, cues=tuple(cue for cue in line.cues if cue.sound is not Sound.CARD))
