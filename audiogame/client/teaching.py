"""The coach at a Teaching table. It is shown the player's view, and nothing else."""

from contextlib import suppress
from itertools import islice
from typing import Any

from audiogame.ai.search import SearchService, WorkerLostError
from audiogame.coach.advice import Advice
from audiogame.coach.glossary import SHARED, terms_in
from audiogame.engine.events import Asked, Event
from audiogame.games.game import Game
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.storage.settings import Settings

RULES_AT_ONCE = 2
"""More would not be taken in. The others wait until they matter again."""


class Teaching:
    def __init__(self, game: Game[Any], search: SearchService, settings: Settings) -> None:
        assert game.coach
        self._game, self._coach, self._terms = game.name, game.coach, game.terms.values()
        self._search = search
        self._settings = settings
        search.worker.start()

    @property
    def warm(self) -> bool:
        return self._search.worker.ready

    def advice(self, narrator: Narrator[Any]) -> Advice | None:
        """None while the search thinks. If it cannot answer, the advice goes without it."""
        with suppress(WorkerLostError):
            if not narrator.view.prompt.forced:
                found = self._search.evaluate(narrator.view)
                return Advice(self._coach, narrator, found) if found else None
        return self.at_a_glance(narrator)

    def at_a_glance(self, narrator: Narrator[Any]) -> Advice:
        return Advice(self._coach, narrator, None)

    def explain(self, narrator: Narrator[Any], event: Event) -> Line:
        """The rules that matter now, and that this player has not been told. Then any danger."""
        rules = self._coach.rules(narrator, event)
        fresh = (rule.text for rule in rules if self.once(f"{self._game}.{rule.name}", rule.text))
        alarm = self._coach.alarm(narrator) if isinstance(event, Asked) else ""
        return join(say(" ".join(islice(fresh, RULES_AT_ONCE))), say(alarm))

    def glossary(self, said: Line) -> Line:
        """One of its terms of art that this player has not had explained."""
        terms = terms_in(said.speech, (term for term in self._terms if term.in_hints))
        names = (t.name if t in SHARED else f"{self._game}.{t.name}" for t in terms)
        told = (self.once(name, term.meaning()) for name, term in zip(names, terms, strict=True))
        return next(filter(None, told), Line())

    def once(self, name: str, text: str) -> Line:
        """Empty if this player has been told it before."""
        if name in self._settings.explained:
            return Line()
        self._settings.explained += (name,)
        return say(text, "")
