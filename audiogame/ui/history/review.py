"""The review of a finished hand: the verdict, and what can be done with it."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from audiogame.ai.search import SearchService
from audiogame.games.game import Game
from audiogame.games.records import RecordError
from audiogame.games.replay import game_of
from audiogame.history.practice import Practice
from audiogame.history.review import HandReview
from audiogame.narration.message import (
    Kind,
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
from audiogame.storage.store import Store
from audiogame.ui.controls import Control
from audiogame.ui.history.steps import Steps, waiting
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button, reader
from audiogame.ui.requests import Replay
from audiogame.ui.screen import Effect, Open, refuse


def open_review(
    listener: Listener,
    store: Store,
    record: Mapping[str, Any],
    review_of: Callable[[Game[Any], Mapping[str, Any]], HandReview],
    lent: SearchService | None,
    search_for: Callable[[Game[Any]], SearchService],
) -> Effect:
    """Open the review of a hand, or say why it has none.

    A table lends its own search, so that two never run at once.
    """
    try:
        game = game_of(record, listener.games)
        if not game.coach:
            return refuse(say(_("{game} has no coach.", game=game.title)))
        review = review_of(game, record)
    except RecordError as error:
        return refuse(say(_("That hand is damaged: {cause}.", cause=error)))
    return Open(Review(listener, store, review, lent or search_for(game), is_lent=bool(lent)))


class Review(Menu):
    """The coach's verdict on a hand, with buttons to step through it or to play it again."""

    name = Phrase("Review")

    def __init__(
        self,
        listener: Listener,
        store: Store,
        review: HandReview,
        search: SearchService,
        is_lent: bool,
    ) -> None:
        super().__init__(listener)
        self._store, self._review = store, review
        self._search, self._is_lent = search, is_lent
        self._verdict: list[Section] = []

    @property
    def busy(self) -> bool:
        """Whether the verdict is still being worked out."""
        return not self._verdict

    def entries(self) -> list[Control]:
        """The verdict, or word that it is on its way, and the buttons that go further."""
        review = self._review
        page = reader(self.title, self._verdict or [section(waiting(self._search))], self.cursor)
        keep = button("keep", _("Keep the costly ones for Practice"), lambda: [reply(self._keep())])
        steps = _("Step through the hand, all cards open")
        entries = [
            replace(page, headings=page.headings - {0}),
            self.link("steps", Steps, review, self._search, label=steps),
        ]
        if self.listener.is_visitor:  # They have neither Teaching nor Practice.
            return entries
        replay = Replay(review.game, review.hand.script, review.hand.seat)
        entries.append(button("replay", _("Replay this deal in Teaching"), replay))
        can_keep = self._verdict and review.was_taught and review.mistakes()
        return [*entries, keep] if can_keep else entries

    def whereabouts(self) -> Line:
        """The line that says where you are, or that the verdict is still on its way."""
        if self.busy:
            return join(say(sentence(self.title)), say(waiting(self._search)))
        return super().whereabouts()

    def opened(self) -> list[Message]:
        """Tell the verdict at once if the hand has been judged, or else that it is on its way."""
        verdict = self.tick(attended=True)
        return [replace(each, kind=Kind.REPLY) for each in verdict] or super().opened()

    def reword(self) -> None:
        """Word the verdict afresh, without telling it again."""
        super().reword()
        self._review.reword(self.listener.settings.style(self._review.game))
        if self._verdict:
            summary, parts = self._review.verdict()
            self._verdict = [section(summary), *parts]

    def closed(self) -> None:
        """Close the search, unless it was borrowed."""
        if not self._is_lent:
            self._search.close()

    def tick(self, attended: bool) -> list[Message]:
        """Judge more of the hand. Once all is judged, keep the mistakes and tell the verdict."""
        self._review.advance(self._search.evaluate)
        if self._verdict or not self._review.done or not attended:
            return []
        summary, parts = self._review.verdict()
        is_visitor = self.listener.is_visitor
        keeps = self._review.mistakes() and not (self._review.was_taught or is_visitor)
        kept = self._keep() if keeps else Line()
        self._verdict = [section(summary, kept.speech), *parts]
        spoken = (text for part in parts for text in (sentence(part.heading), *part.lines))
        more = self.key_tip(
            _("Tab to step through the hand and ask about any move.")
            if is_visitor
            else _("Tab to step through the hand and ask about any move, or to replay it.")
        )
        return [news(self.by_focus(join(say(summary), *map(say, spoken), kept, more)))]

    def _keep(self) -> Line:
        listener, review = self.listener, self._review
        practice = Practice(self._store, review.game, listener.today)
        told = review.keep_and_tell(practice)
        self._store.commit()
        return say(told)
