"""The Learn menu: the first lessons, each game's course, real cards, Practice and the glossary."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from audiogame.coach import glossary, lessons
from audiogame.coach.lessons import Lesson, Subject
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.host.practice import Kept, Practice
from audiogame.narration.message import Line, reply, say, section
from audiogame.narration.words import Phrase, _, ngettext
from audiogame.storage.games_file import UnusableError
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu, Page, button
from audiogame.ui.screen import Effect

TEACHING = "teaching"


def _lesson_button(menu: Menu, game: Game[Any], lesson: Lesson) -> Button:
    done, title = lesson.name in menu.context.settings.lessons_done, Phrase(lesson.title)()
    begin = partial(starting.lesson, menu.context, game, lesson, partial(menu.tab, 1))
    return button(lesson.name, _("{lesson}, done", lesson=title) if done else title, begin)


def _glossary(context: Context) -> Page:
    groups = {_("Every game"): glossary.SHARED} | {g.title: g.glossary for g in context.games}
    parts = [section(title, *sorted(t.entry for t in terms)) for title, terms in groups.items()]
    return Page(context, _("Glossary"), [part for part in parts if part.lines])


class Learn(Menu):
    name = Phrase("Learn")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._taught = [game for game in context.games if game.lessons]
        self._first = self._lessons_on(Subject.CARDS, Subject.KEYS)
        self._last = self._lessons_on(Subject.REAL_TABLE)
        self._kept: dict[str, list[Kept]] = {}
        names = [*(each.name for _game, each in self._first), *(g.name for g in self._taught[:1])]
        for name, following in pairwise(names):
            self.focus = following if name in context.settings.lessons_done else self.focus

    def _lessons_on(self, *subjects: Subject) -> list[tuple[Game[Any], Lesson]]:
        """Lessons for all games, each with the game whose table it borrows."""
        every = ((game, lesson) for game in self._taught for lesson in lessons.load(game.lessons))
        return [(game, lesson) for game, lesson in every if lesson.subject in subjects]

    def whereabouts(self) -> Line:
        context = self.context
        with suppress(UnusableError):
            for game in () if context.store.database.trouble else context.games:
                self._kept[game.name] = Practice(context.store, game, context.today).all()
        return super().whereabouts()

    def entries(self) -> list[Control]:
        return [
            *(_lesson_button(self, game, each) for game, each in self._first),
            *(self.link(g.name, Course, g, label=Course.named(g)) for g in self._taught),
            *(_lesson_button(self, game, each) for game, each in self._last),
            *(self._practice(game) for game in self.context.games if game.coach),
            self.link("glossary", _glossary, label=_("Glossary")),
            button("again", _("Explain each rule again in Teaching"), self._explain_again),
        ]

    def _practice(self, game: Game[Any]) -> Button:
        begin, today = partial(starting.practice, self.context, game), self.context.today
        plain = button(f"practice_{game.name}", _("Practice at {game}", game=game.title), begin)
        if (kept := self._kept.get(game.name)) is None:
            return plain
        if due := sum(each.due <= today for each in kept):
            label = ngettext(
                "Practice at {game} with {count} position due",
                "Practice at {game} with {count} positions due",
                due,
                game=game.title,
            )
            return replace(plain, label=label)
        if not kept:
            return replace(plain, unavailable=_("your costly moves will gather here as you play"))
        day = min(each.due for each in kept)
        return replace(plain, unavailable=_("nothing is due until {day}", day=day))

    def _explain_again(self) -> list[Effect]:
        self.context.settings.explained = ()
        return [reply(say(_("Teaching will explain each rule once more.")))]


class Course(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title, self._game = self.named(game), game
        self._lessons = lessons.of_the_game(game.lessons)
        done = context.settings.lessons_done
        self.focus = next((each.name for each in self._lessons if each.name not in done), TEACHING)

    @staticmethod
    def named(game: Game[Any]) -> str:
        return _("{game} lessons", game=game.title)

    def entries(self) -> list[Control]:
        return [
            *(_lesson_button(self, self._game, lesson) for lesson in self._lessons),
            button(TEACHING, _("Play {game} with the coach", game=self._game.title), self._play),
        ]

    def _play(self) -> list[Effect]:
        for left in self.context.unfinished.of(self._game, Mode.TEACHING):
            return starting.resume(self.context, left)
        return starting.new_game(self.context, self._game, Mode.TEACHING)
