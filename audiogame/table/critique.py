"""A finished hand, with each of the player's choices judged on what the player knew then."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from audiogame.bots.search import WorkerLostError
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.view import View
from audiogame.games.advice import Advice
from audiogame.games.game import Game
from audiogame.narration.narrator import Narrator
from audiogame.narration.style import Style
from audiogame.table.analyst import Analyst
from audiogame.table.replay import replayed_with_script, views_along
from audiogame.table.setup import YOU


class Decision(NamedTuple):
    view: View
    choice: Choice


@dataclass(frozen=True)
class Verdict:
    choice: Choice
    advice: Advice

    @property
    def cost(self) -> float:
        return self.advice.cost(self.choice)

    @property
    def at_stake(self) -> float:
        """What a move chosen at random would have cost."""
        values = self.advice.values or {}
        return sum(map(self.advice.cost, values)) / len(values)


class Critique:
    """Raises `RecordError` for a record that is not true."""

    def __init__(self, game: Game[Any], record: Mapping[str, Any], style: Style) -> None:
        self.game, self.record, self.style = game, record, style
        self.script = replayed_with_script(game, record)[1]
        self.views = views_along(game, self.script)
        """Every seat's, before each move and after the last. Only the player's are judged."""
        self.decisions = [
            Decision(views[YOU], choice)
            for views, (_seat, choice) in zip(self.views, self.script.moves, strict=False)
            if (prompt := views[YOU].prompt) and not prompt.forced
        ]
        self.verdicts: list[Verdict] = []
        self.failed = False

    @property
    def done(self) -> bool:
        return self.failed or len(self.verdicts) == len(self.decisions)

    def narrator(self, view: View) -> Narrator[Any]:
        standing = Standing(Mode.QUICK, self.game.goal, (0,) * view.board.seats)
        return self.game.narrator(view, standing, self.style)

    def advance(self, analyst: Analyst) -> None:
        """Take whatever the search has ready, and ask it the next question."""
        while not self.done:
            view, choice = self.decisions[len(self.verdicts)]
            try:
                values = analyst.values(view)
            except WorkerLostError:
                self.failed = True
                return
            if not values:
                return
            self.verdicts.append(
                Verdict(choice, Advice(self.game.coach, self.narrator(view), values))
            )

    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        costly = [each for each in self.verdicts if each.cost >= self.game.coach.mistake]
        return sorted(costly, key=lambda each: -each.cost)

    def finest(self) -> Verdict | None:
        """The right move, where the most hung on it."""
        coach = self.game.coach
        right = [v for v in self.verdicts if v.cost < coach.slight and v.at_stake >= coach.mistake]
        return max(right, key=lambda each: each.at_stake, default=None)
