"""The Learn menu: the first lessons, each game's course, real cards, Practice and the glossary."""

from contextlib import suppress
from datetime import date
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from audiogame.coach import glossary, lessons
from audiogame.coach.lessons import Lesson, Subject
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.history.practice import Practice
from audiogame.narration.message import Line, Section, reply, say, section
from audiogame.narration.words import Phrase, _, ngettext
from audiogame.storage.games_file import UnusableError
from audiogame.table.unfinished import UnfinishedGames
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Button, Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Page, button
from audiogame.ui.requests import Resume, StartGame, StartLesson, StartPractice
from audiogame.ui.screen import Effect

TEACHING = "teaching"


def _lesson_button(menu: Menu, game: Game[Any], lesson: Lesson) -> Button:
    done, title = lesson.name in menu.listener.settings.lessons_done, Phrase(lesson.title)()
    begin = StartLesson(game, lesson, partial(menu.tab, 1))
    return button(lesson.name, _("{lesson}, done", lesson=title) if done else title, begin)


def _glossary(listener: Listener) -> Page:
    def sections() -> list[Section]:
        groups = {_("Every game"): glossary.SHARED} | {g.title: g.glossary for g in listener.games}
        parts = (section(name, *sorted(t.entry for t in terms)) for name, terms in groups.items())
        return [part for part in parts if part.lines]

    return Page(listener, Phrase("Glossary"), sections)


class Learn(Menu):
    """The Learn menu: the first lessons, each game's course, Practice and the glossary."""

    name = Phrase("Learn")

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive
        self._taught = [game for game in listener.games if game.lessons]
        self._first = self._lessons_on(Subject.CARDS, Subject.KEYS)
        self._last = self._lessons_on(Subject.REAL_TABLE)
        self._days: dict[str, list[date]] = {}
        """By game, the day on which each position for Practice is due."""
        names = [*(each.name for _game, each in self._first), *(g.name for g in self._taught[:1])]
        for name, following in pairwise(names):
            self.focus = following if name in listener.settings.lessons_done else self.focus

    def _lessons_on(self, *subjects: Subject) -> list[tuple[Game[Any], Lesson]]:
        """Lessons for all games, each with the game whose table it borrows."""
        every = ((game, lesson) for game in self._taught for lesson in lessons.load(game.lessons))
        return [(game, lesson) for game, lesson in every if lesson.subject in subjects]

    def whereabouts(self) -> Line:
        """Say where the player is, after reading afresh the positions kept for Practice."""
        listener, archive = self.listener, self._archive
        with suppress(UnusableError):
            for game in () if archive.store.database.trouble else listener.games:
                self._days[game.name] = Practice(archive.store, game, listener.today).days()
        return super().whereabouts()

    def entries(self) -> list[Control]:
        return [
            *(_lesson_button(self, game, each) for game, each in self._first),
            *(
                self.link(g.name, Course, g, self._archive.unfinished, label=Course.named(g))
                for g in self._taught
            ),
            *(_lesson_button(self, game, each) for game, each in self._last),
            *(self._practice(game) for game in self.listener.games if game.coach_module),
            self.link("glossary", _glossary, label=_("Glossary")),
            button("again", _("Explain each rule again in Teaching"), self._explain_again),
        ]

    def _practice(self, game: Game[Any]) -> Button:
        begin, today = StartPractice(game), self.listener.today
        plain = button(f"practice_{game.name}", _("Practice at {game}", game=game.title), begin)
        if (days := self._days.get(game.name)) is None:
            return plain
        if due := sum(day <= today for day in days):
            label = ngettext(
                "Practice at {game} with {count} position due",
                "Practice at {game} with {count} positions due",
                due,
                game=game.title,
            )
            return replace(plain, label=label)
        if not days:
            return replace(plain, unavailable=_("your costly moves will gather here as you play"))
        return replace(plain, unavailable=_("nothing is due until {day}", day=min(days)))

    def _explain_again(self) -> list[Effect]:
        self.listener.settings.explained = ()
        return [reply(say(_("Teaching will explain each rule once more.")))]


class Course(Menu):
    """The menu of one game's lessons, which ends with playing that game with the coach."""

    def __init__(self, listener: Listener, game: Game[Any], unfinished: UnfinishedGames) -> None:
        super().__init__(listener)
        self._unfinished = unfinished
        self.entitle(partial(self.named, game))
        self._game = game
        self._lessons = lessons.of_the_game(game.lessons)
        done = listener.settings.lessons_done
        self.focus = next((each.name for each in self._lessons if each.name not in done), TEACHING)

    @staticmethod
    def named(game: Game[Any]) -> str:
        """The title of a game's course, such as "Hearts lessons"."""
        return _("{game} lessons", game=game.title)

    def entries(self) -> list[Control]:
        """A button for each of the game's lessons, and one to play it with the coach."""
        return [
            *(_lesson_button(self, self._game, lesson) for lesson in self._lessons),
            button(TEACHING, _("Play {game} with the coach", game=self._game.title), self._play),
        ]

    def _play(self) -> list[Effect]:
        for left in self._unfinished.of(self._game, Mode.TEACHING):
            return [Resume(left)]
        return [StartGame(self._game, Mode.TEACHING)]
