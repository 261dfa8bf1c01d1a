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
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, Open

TEACHING = "teaching"


def _button(context: Context, lesson: Lesson) -> Button:
    done = lesson.name in context.settings.lessons_done
    title = Phrase(lesson.title)()
    return Button(id=lesson.name, label=_("{lesson}, done", lesson=title) if done else title)


class Learn(Menu):
    name = Phrase("Learn")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._keys = [
            (game, lesson)
            for game in context.games
            for lesson in lessons.load(game.lessons)
            if lesson.about_the_keys
        ]

    def entries(self) -> list[Control]:
        return [
            *(_button(self.context, lesson) for _game, lesson in self._keys),
            *(
                Button(id=game.name, label=Course.named(game))
                for game in self.context.games
                if game.lessons
            ),
            Button(id="again", label=_("Explain each rule again in Teaching")),
        ]

    def press(self, button: str) -> list[Effect]:
        for game, lesson in self._keys:
            if lesson.name == button:
                return starting.lesson(self.context, game, lesson, partial(self.tab, 1))
        for game in self.context.games:
            if game.name == button:
                return [Open(Course(self.context, game))]
        self.context.settings.explained = ()
        return [reply(say(_("Teaching will explain each rule once more.")))]


class Course(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title, self._game = self.named(game), game
        self._lessons = {
            each.name: each for each in lessons.load(game.lessons) if not each.about_the_keys
        }
        done = context.settings.lessons_done
        self.focus = next((name for name in self._lessons if name not in done), TEACHING)

    @staticmethod
    def named(game: Game[Any]) -> str:
        return _("{game} lessons", game=game.title)

    def entries(self) -> list[Control]:
        return [
            *(_button(self.context, lesson) for lesson in self._lessons.values()),
            Button(id=TEACHING, label=_("Play {game} with the coach", game=self._game.title)),
        ]

    def press(self, button: str) -> list[Effect]:
        context, game = self.context, self._game
        if button != TEACHING:
            return starting.lesson(context, game, self._lessons[button], partial(self.tab, 1))
        for left in context.unfinished.of(game, Mode.TEACHING):
            return starting.resume(context, left)
        return starting.new_game(context, game, Mode.TEACHING)
