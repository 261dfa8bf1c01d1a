"""The Learn menu, and each game's lessons."""

from functools import partial
from typing import Any

from audiogame.coach import lessons
from audiogame.coach.lessons import Lesson
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.message import reply, say
from audiogame.narration.words import Phrase, _
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Effect

TEACHING = "teaching"


def _lesson_button(menu: Menu, game: Game[Any], lesson: Lesson) -> Button:
    done, title = lesson.name in menu.context.settings.lessons_done, Phrase(lesson.title)()
    begin = partial(starting.lesson, menu.context, game, lesson, partial(menu.tab, 1))
    return button(lesson.name, _("{lesson}, done", lesson=title) if done else title, begin)


class Learn(Menu):
    name = Phrase("Learn")

    def entries(self) -> list[Control]:
        games = [game for game in self.context.games if game.lessons]
        every = ((game, lesson) for game in games for lesson in lessons.load(game.lessons))
        return [
            *(_lesson_button(self, game, each) for game, each in every if each.about_the_keys),
            *(self.link(game.name, Course, game, label=Course.named(game)) for game in games),
            button("again", _("Explain each rule again in Teaching"), self._explain_again),
        ]

    def _explain_again(self) -> list[Effect]:
        self.context.settings.explained = ()
        return [reply(say(_("Teaching will explain each rule once more.")))]


class Course(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title, self._game = self.named(game), game
        self._lessons = [each for each in lessons.load(game.lessons) if not each.about_the_keys]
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
