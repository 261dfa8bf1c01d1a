"""A sitting as the player hears it: narrated, logged and paced."""

from dataclasses import replace
from typing import Any

from audiogame.engine.cards import Card
from audiogame.engine.events import Asked
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.narration.message import Line, Sound, join
from audiogame.narration.narrator import Narrator
from audiogame.narration.style import Style, Verbosity
from audiogame.storage.settings import Pace, Settings
from audiogame.table.sitting import Moment, Setup, Sitting


class Table:
    """Every method that tells something has put it in the log before it returns."""

    def __init__(self, setup: Setup, settings: Settings) -> None:
        self.setup = setup
        self.log: list[Line] = []
        """Oldest first, without cues."""
        self.last_news = Line()
        self._settings = settings
        self._sitting = Sitting(setup)
        self._paused_at = 0.0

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

    def refusal(self, card: Card) -> Line:
        """Why this card may not be played now. Empty if it may."""
        reason = self._sitting.refusal(card)
        return self.narrator.refusal(card, reason) if reason else Line()

    def deal(self, now: float) -> Line:
        return self._news(self._tell(self._sitting.deal()), now)

    def choose(self, choice: Choice, now: float) -> tuple[Line, Line]:
        """Make the player's move. Returns its confirmation, then the news that follows."""
        confirmation, *lines = self._tell(self._sitting.choose(choice))
        self.last_news = confirmation.without_cues()
        return confirmation, self._news(lines, now)

    def go_on(self, now: float) -> Line:
        """End the pause."""
        return self._news([] if self._instant else self._tell(self._sitting.let_next_act()), now)

    def tick(self, now: float) -> Line:
        seconds = self._settings.pace.seconds
        if self.paused and seconds is not None and now >= self._paused_at + seconds:
            return self.go_on(now)
        return Line()

    def wait(self, now: float) -> None:
        """The player is busy elsewhere, so the pause starts over."""
        self._paused_at = now

    @property
    def _instant(self) -> bool:
        return self._settings.pace is Pace.INSTANT

    def _news(self, lines: list[Line], now: float) -> Line:
        while self._instant and self.paused:
            lines += map(_without_card_cue, self._tell(self._sitting.let_next_act()))
        self._paused_at = now
        news = join(*lines)
        if news:
            self.last_news = news.without_cues()
        return news

    def _tell(self, moments: list[Moment]) -> list[Line]:
        style, lines = self._style, []
        # Brief leans on the words just before, and a log entry is read alone.
        log_style = replace(style, verbosity=Verbosity.STANDARD)
        for moment in moments:
            narrator = self.setup.game.narrator(moment.view, moment.standing, style)
            lines += narrator.event(moment.event)
            for entry in replace(narrator, style=log_style).event(moment.event):
                # As an entry of its own, "Your turn" would cost a key press in every trick.
                before = self.log.pop() if isinstance(moment.event, Asked) else Line()
                self.log.append(join(before, entry.without_cues()))
        return lines

    @property
    def _style(self) -> Style:
        return self._settings.style(self.setup.game)


def _without_card_cue(line: Line) -> Line:
    """A cue for each card of an instant run would lag far behind the speech."""
    return replace(line, cues=tuple(cue for cue in line.cues if cue.sound is not Sound.CARD))
