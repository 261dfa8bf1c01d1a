"""What the coach says unasked at a Teaching table. It is shown the player's view, and no more."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.coach.glossary import SHARED, Term, terms_in
from audiogame.engine.events import Asked, Chose, Event, Opened
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.games.game import Game
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, word_count
from audiogame.storage.settings import Settings
from audiogame.table.adviser import Adviser

HOW_TO_ASK = "coach"
"""The name of the idea that there are hints. How to make a move has its phase's name."""


class Teaching:
    """The coach's unasked remarks at a Teaching table: the plan, any danger, and new ideas.

    A message brings at most one new idea, and an idea is told once in a player's life. How to make
    the move that is due comes first, then how to ask for a hint, a rule that matters now, a word's
    meaning, and a tip. A rule that is passed over waits until it matters again, and a meaning that
    has no room by the next turn waits until its word is used again.
    """

    def __init__(
        self, game: Game[Any], search: SearchService, settings: Settings, front_end: str
    ) -> None:
        assert game.coach
        self.adviser = Adviser(game.coach, search)
        self._front_end = front_end
        """Its name. How to do a thing is told once for each front end."""
        self._game, self._coach, self._settings = game, game.coach, settings
        self._plan: str | None = None
        """The name of the one that was told last in this hand."""
        self._has_room = True
        """The message under way has had no new idea."""
        self._passed_over: dict[str, str] = {}
        """The rules of the latest question that it had no room for, by name."""
        self._owed: dict[str, str | Callable[[], str]] = {}
        """The tips that wait for room, by name."""
        self._meanings: dict[str, str] = {}
        """Those of the words that were used since the latest question, by name."""
        self._phase = ""
        """That of the latest question. Empty before the first."""

    def message_ended(self) -> None:
        """Note that a message is complete, so that the next has room for a new idea."""
        self._has_room = True

    def explain(self, narrator: Narrator[Any], event: Event, asked: Prompt | None) -> Line:
        """What the coach adds to an event: a rule, or before a question also the plan or a danger.

        `asked` is the question that the same news ends in, if any.
        """
        if isinstance(event, Opened):
            self._plan, self._meanings = None, {}
        rules = {f"{self._game.name}.{r.name}": r.text for r in self._coach.rules(narrator, event)}
        if isinstance(event, Asked):
            return self._before_a_question(narrator, rules)
        # The room is kept for what the player will need in order to move.
        needs = (PLAY, HOW_TO_ASK, asked.phase) if asked else (PLAY, HOW_TO_ASK)
        if self._untold(self._passed_over) or any(map(self._needs_how_to, needs)):
            return Line()
        return self._one_of(rules)

    def returned_to(self, narrator: Narrator[Any]) -> None:
        """Take a position's plan as already told, after undo or a resume has led to it."""
        self._passed_over, self._meanings = {}, {}
        is_told = narrator.view.prompt and _has_a_plan(narrator)
        self._plan = self._coach.plan(narrator).name if is_told else None

    def reword(self, narrator: Narrator[Any]) -> None:
        """Drop all that was worded in another language. What was owed comes up again."""
        self._owed = {name: text for name, text in self._owed.items() if callable(text)}
        self.adviser.forget_its_words()
        self.returned_to(narrator)

    def how_to(self, name: str, text: str) -> Line:
        """Tell how to do something, once for each front end. Empty if the player has been told."""
        return self._tell_one({self._for_front_end(name): text})

    def owe(self, name: str, text: str | Callable[[], str]) -> None:
        """Keep an idea for a moment that has room for it. The latest comes first."""
        self._owed = {name: text, **self._owed}

    def owe_tip(self, name: str, text: Callable[[], str]) -> None:
        """Keep a tip on how to do something in this front end, until there is room for it.

        It is worded only then, when more is known of which keys the player has.
        """
        self.owe(self._for_front_end(name), text)

    def meanings(self, said: Line, known: Iterable[Term]) -> dict[str, str]:
        """The meanings of the terms of art in these words, by name. They keep for one turn."""
        terms = terms_in(said.speech, (term for term in known if term.in_hints))
        found = {
            t.name if t in SHARED else f"{self._game.name}.{t.name}": t.meaning() for t in terms
        }
        self._meanings = found | self._meanings
        return found

    def aside(self, ideas: dict[str, str], room: float = inf) -> Line:
        """Tell the first of these ideas that is new and has at most `room` words."""
        return self._tell_one({n: text for n, text in ideas.items() if word_count(text) <= room})

    @property
    def waiting(self) -> dict[str, str]:
        """The ideas that have had no room so far, the most pressing first."""
        return self._passed_over | self._meanings | self._owed_in_words()

    def _owed_in_words(self) -> dict[str, str]:
        return {
            name: text if isinstance(text, str) else text() for name, text in self._owed.items()
        }

    def _before_a_question(self, narrator: Narrator[Any], rules: dict[str, str]) -> Line:
        view, prompt = narrator.view, narrator.view.prompt
        is_first = not self._phase and self._needs_how_to(prompt.phase)
        meanings = self._meanings if prompt.phase == self._phase else {}
        self._phase, self._meanings = prompt.phase, {}
        if self._needs_how_to(prompt.phase) or self._needs_how_to(HOW_TO_ASK):
            self._has_room = False
        if len(view.hand) == 1:  # No rule bears on the last card.
            rules = {}
        rule, self._passed_over = self._one_of(rules), rules
        alarm, plan = self._coach.alarm(narrator), [] if is_first else self._new_plan(narrator)
        tips = {} if prompt.forced else self._owed_in_words()
        owed = Line() if alarm or plan else self._one_of(meanings | tips)
        self.meanings(say(" ".join(plan)), self._game.glossary_under(view.terms.house))
        # The plan comes whole, so an alarm that is also its cause is heard there.
        fresh = (each for each in dict.fromkeys((*plan, alarm)) if each and each != rule.speech)
        return join(rule, owed, say(" ".join(fresh)))

    def _new_plan(self, narrator: Narrator[Any]) -> list[str]:
        """Empty unless there is a plan that the player has yet to hear."""
        if not _has_a_plan(narrator):
            return []
        plan, before = self._coach.plan(narrator), self._plan
        self._plan = plan.name
        if plan.name == before or not plan.aim:
            return []
        return [_("Your plan.") if before is None else _("New plan."), plan.why, plan.aim]

    def _one_of(self, ideas: dict[str, str]) -> Line:
        if not self._has_room:
            return Line()
        told = self._tell_one(ideas)
        self._has_room = not told
        return told

    def _tell_one(self, ideas: dict[str, str]) -> Line:
        for name in self._untold(ideas)[:1]:
            self._settings.explained += (name,)
            return say(ideas[name], "")
        return Line()

    def _untold(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name not in self._settings.explained]

    def _needs_how_to(self, name: str) -> bool:
        return self._for_front_end(name) not in self._settings.explained

    def _for_front_end(self, name: str) -> str:
        return f"{self._front_end}.{name}"


def _has_a_plan(narrator: Narrator[Any]) -> bool:
    """Whether the pass, bid or pick is behind the player."""
    view = narrator.view
    chosen = (event for event in view.events if isinstance(event, Chose))
    return view.playing or any(event.turn.seat == view.seat for event in chosen)
