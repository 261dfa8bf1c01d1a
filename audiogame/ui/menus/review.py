"""The review of a finished hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from audiogame.engine.records import RecordError
from audiogame.narration.message import Line, Message, join, news, say
from audiogame.narration.page import Section, section
from audiogame.narration.words import _, sentence
from audiogame.table import debrief
from audiogame.table.analyst import Analyst
from audiogame.table.critique import Critique
from audiogame.table.replay import game_of
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.page import reader
from audiogame.ui.menus.steps import Steps
from audiogame.ui.screen import Effect, Open, Replay, refuse


def open_review(context: Context, record: Mapping[str, Any], borrowed: Analyst | None) -> Effect:
    """A table lends its own search, so that two never run at once."""
    try:
        game = game_of(record, context.games)
        critique = Critique(game, record, context.settings.style(game))
    except RecordError as error:
        return refuse(say(_("That hand is damaged: {cause}.", cause=error)))
    return Open(Review(context, critique, borrowed))


class Review(Menu):
    title = _("Review")

    def __init__(self, context: Context, critique: Critique, borrowed: Analyst | None) -> None:
        super().__init__(context)
        self._critique = critique
        self._borrowed = borrowed
        self._analyst = borrowed or Analyst(critique.game, context.hire)
        self._verdict: list[Section] = []

    @property
    def busy(self) -> bool:
        return not self._verdict

    def entries(self) -> list[Control]:
        page = reader(self.title, self._verdict or [section(self._waiting)], self.cursor)
        return [
            replace(page, headings=page.headings - {0}),
            Button(id="steps", label=_("Step through the hand, all cards open")),
            Button(id="replay", label=_("Replay this deal in Teaching")),
        ]

    def whereabouts(self) -> Line:
        return (
            join(say(sentence(self.title)), say(self._waiting))
            if self.busy
            else super().whereabouts()
        )

    def closed(self) -> None:
        if self._borrowed is None:
            self._analyst.close()

    def tick(self, attended: bool) -> list[Message]:
        self._critique.advance(self._analyst)
        if self._verdict or not self._critique.done or not attended:
            return []
        self._verdict = debrief.verdict(self._critique)
        if self.context.typed:
            return [news(self.whereabouts())]
        spoken = (text for part in self._verdict for text in (_ended(part.heading), *part.lines))
        return [news(*map(say, spoken), say(_("Tab to step through the hand, or replay it."), ""))]

    def press(self, button: str) -> list[Effect]:
        critique = self._critique
        if button == "replay":
            return [Replay(critique.game, critique.script)]
        return [Open(Steps(self.context, debrief.trick_by_trick(critique)))]

    @property
    def _waiting(self) -> str:
        return _("Thinking.") if self._analyst.ready else _("The coach is warming up.")


def _ended(heading: str) -> str:
    return heading if heading.endswith(".") else sentence(heading)
