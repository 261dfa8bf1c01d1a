"""The review of a finished hand: the verdict, and what can be done with it."""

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
    join,
    news,
    reply,
    say,
    section,
)
from audiogame.narration.words import Phrase, _, sentence
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import Menu, button, reader
from audiogame.ui.menus.steps import Steps, waiting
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
        page = reader(self.title, self._verdict or [section(waiting(self._search))], self.cursor)
        keep = button("keep", _("Keep the costly ones for Practice"), lambda: [reply(self._keep())])
        steps = _("Step through the hand, all cards open")
        return [
            replace(page, headings=page.headings - {0}),
            self.link("steps", Steps, review, self._search, label=steps),
            button(
                "replay",
                _("Replay this deal in Teaching"),
                Replay(review.game, review.hand.script, review.hand.seat),
            ),
            *[keep] * bool(self._verdict and review.was_taught and review.mistakes()),
        ]

    def whereabouts(self) -> Line:
        if self.busy:
            return join(say(sentence(self.title)), say(waiting(self._search)))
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
        more = say(_("Tab to step through the hand and ask about any move, or to replay it."), "")
        return [news(say(summary), *map(say, spoken), kept, more)]

    def _keep(self) -> Line:
        context, review = self.context, self._review
        practice = Practice(context.store, review.game, context.today)
        told = review.keep_and_tell(practice)
        context.store.commit()
        return say(told)
