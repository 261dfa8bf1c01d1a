"""The coach at a Teaching table. It is shown the player's view, and nothing else."""

from contextlib import suppress
from itertools import islice
from typing import Any

from audiogame.ai.analyst import Analyst
from audiogame.ai.search import WorkerLostError
from audiogame.coach.advice import Advice
from audiogame.engine.events import Event
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.narration.message import Line, say
from audiogame.narration.scene import Scene
from audiogame.storage.settings import Settings

RULES_AT_ONCE = 2
"""More would not be taken in. The others wait until they matter again."""


class Tutor:
    def __init__(self, game: Game[Any], analyst: Analyst, settings: Settings) -> None:
        self._game = game
        self._analyst = analyst
        self._settings = settings
        analyst.start()

    @property
    def warm(self) -> bool:
        return self._analyst.ready

    def think_ahead(self, view: View) -> None:
        """While the player listens to the table, so that a hint is there when it is asked for."""
        if view.prompt and not view.prompt.forced:
            with suppress(WorkerLostError):
                self._analyst.values(view)

    def advice(self, scene: Scene[Any]) -> Advice | None:
        """None while the search thinks. If it cannot answer, the advice has no values."""
        if scene.view.prompt.forced:
            return self.at_a_glance(scene)
        try:
            values = self._analyst.values(scene.view)
        except WorkerLostError:
            return self.at_a_glance(scene)
        return Advice(self._game.coach, scene, values) if values else None

    def at_a_glance(self, scene: Scene[Any]) -> Advice:
        return Advice(self._game.coach, scene, None)

    def explain(self, scene: Scene[Any], event: Event) -> Line:
        """The rules that matter now, and that this player has not been told."""
        rules = self._game.coach.rules(scene, event)
        fresh = (rule.text for rule in rules if self.first_time(f"{self._game.name}.{rule.name}"))
        return say(" ".join(islice(fresh, RULES_AT_ONCE)))

    def first_time(self, name: str) -> bool:
        if name in self._settings.explained:
            return False
        self._settings.explained += (name,)
        return True
