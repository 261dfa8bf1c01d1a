"""The review of a finished hand: the verdict, and a trick at a time."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.client.review import HandReview
from audiogame.games.records import RecordError
from audiogame.host.practice import Practice
from audiogame.host.replay import game_of
from audiogame.narration.message import (
    Line,
    Message,
    Section,
    Sound,
    join,
    news,
    reply,
    say,
    section,
    sound,
)
from audiogame.narration.words import Phrase, _, sentence
from audiogame.ui.commands import Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu, button, reader
from audiogame.ui.screen import Effect, Open, Replay, refuse


def open_review(context: Context, record: Mapping[str, Any], lent: SearchService | None) -> Effect:
    """A table lends its own search, so that two never run at once."""
    try:
        game = game_of(record, context.games)
        if not game.coach:
            return refuse(say(_("{game} has no coach.", game=game.title)))
        return Open(Review(context, HandReview(game, record, context.settings.style(game)), lent))
    except RecordError as error:
        return refuse(say(_("That hand is damaged: {cause}.", cause=error)))


class Review(Menu):
    name = Phrase("Review")

    def __init__(self, context: Context, review: HandReview, lent: SearchService | None) -> None:
        super().__init__(context)
        self._review = review
        self._lent = lent
        self._search = lent or SearchService(context.worker_for(review.game.search))
        self._verdict: list[Section] = []

    @property
    def busy(self) -> bool:
        return not self._verdict

    def entries(self) -> list[Control]:
        review = self._review
        page = reader(self.title, self._verdict or [section(self._waiting)], self.cursor)
        keep = button("keep", _("Keep the costly ones for Practice"), lambda: [reply(self._keep())])
        return [
            replace(page, headings=page.headings - {0}),
            self.link("steps", Steps, review, label=_("Step through the hand, all cards open")),
            button(
                "replay",
                _("Replay this deal in Teaching"),
                Replay(review.game, review.hand.script, review.hand.seat),
            ),
            *[keep] * bool(self._verdict and review.was_taught and review.mistakes()),
        ]

    def whereabouts(self) -> Line:
        if self.busy:
            return join(say(sentence(self.title)), say(self._waiting))
        return super().whereabouts()

    def closed(self) -> None:
        if self._lent is None:
            self._search.close()

    def tick(self, attended: bool) -> list[Message]:
        self._review.advance(self._search.evaluate)
        if self._verdict or not self._review.done or not attended:
            return []
        summary, parts = self._review.verdict()
        kept = self._keep() if self._review.mistakes() and not self._review.was_taught else Line()
        self._verdict = [section(summary, kept.speech), *parts]
        if self.context.typed:
            return [news(self.whereabouts())]
        spoken = (text for part in parts for text in (sentence(part.heading), *part.lines))
        more = say(_("Tab to step through the hand, or replay it."), "")
        return [news(say(summary), *map(say, spoken), kept, more)]

    def _keep(self) -> Line:
        context, review = self.context, self._review
        practice = Practice(context.store, review.game, context.today)
        if review.mistakes_are_learned(practice):
            return say(_("You have since learned the better play, in Practice."))
        review.keep_mistakes(practice)
        context.store.commit()
        return say(_("Kept for Practice, under Learn."))

    @property
    def _waiting(self) -> str:
        return _("Thinking.") if self._search.worker.ready else _("The coach is warming up.")


_KEYS: dict[str | None, int] = {Command.RIGHT: 1, Command.LEFT: -1, Command.NEXT: 1}


class Steps(Menu):
    def __init__(self, context: Context, review: HandReview) -> None:
        super().__init__(context)
        self._parts, self._number = review.trick_by_trick(), 0
        self.title = self._parts[0].heading

    def entries(self) -> list[Control]:
        lines = [say(line) for line in self._parts[self._number].lines]
        return [
            Reader(id="part", label=self.title, lines=lines, cursor=self.cursor),
            button("next", _("Next"), lambda: [self._step(1)]),
            button("previous", _("Previous"), lambda: [self._step(-1)]),
        ]

    def opened(self) -> list[Message]:
        if self.context.typed:
            return super().opened()
        keys = _("Right and Left step through the hand. Up and Down read a line.")
        return [reply(say(keys, ""), self._part())]

    def handle(self, press: Press) -> list[Effect]:
        if press.command in _KEYS:
            return [self._step(_KEYS[press.command])]
        return super().handle(press)

    def _step(self, step: int) -> Message:
        if self._number + step not in range(len(self._parts)):
            end = _("That is the end of the hand.") if step > 0 else _("That is the start.")
            return reply(sound(Sound.EDGE), say(end))
        self._number += step
        self.title, self.cursor = self._parts[self._number].heading, 0
        return reply(self.whereabouts() if self.context.typed else self._part())

    def _part(self) -> Line:
        return join(say(sentence(self.title)), *map(say, self._parts[self._number].lines))
