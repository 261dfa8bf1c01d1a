"""A lesson: the real table, with a teacher who asks for one thing at a time."""

from collections.abc import Callable

from audiogame.client.lesson import LessonTable
from audiogame.coach.advice import order_for
from audiogame.coach.lessons import Lesson, Step
from audiogame.engine.prompts import Ask, Choice, Prompt
from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.style import BOT_NAMES
from audiogame.narration.words import _, capital
from audiogame.ui.commands import BINDING, TABS, Command, Use
from audiogame.ui.context import Context
from audiogame.ui.controls import CardControl, Control
from audiogame.ui.inputs import Press
from audiogame.ui.menus.game import LessonMenu
from audiogame.ui.screen import Back, Effect, Screen, refuse
from audiogame.ui.table import how
from audiogame.ui.table.guard import Guard
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen


class LessonScreen(TableScreen):
    table: LessonTable

    def __init__(
        self, context: Context, table: LessonTable, lesson: Lesson, finished: Callable[[], None]
    ) -> None:
        super().__init__(context, table)
        self.title = lesson.title
        self.lesson = lesson
        self.steps = [step for step in lesson.steps if not (context.typed and step.window_only)]
        self.number = 0
        self._finished = finished
        self._by_tab = True
        self._asks_explained: set[Ask] = set(Ask) if lesson.about_the_keys else set()

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    def opened(self) -> list[Message]:
        return [reply(say(_("{title}.", title=self.title)), self._begin())]

    def closed(self) -> None:
        self.table.leave()

    def heading(self) -> Line:
        n, total = self.number + 1, len(self.steps)
        return say(_("{title}, step {n} of {total}.", title=self.title, n=n, total=total))

    def question(self) -> Line:
        if self.table.answered and self.focus == Id.CONTINUE and not self.context.typed:
            return say(_("Press Enter or {key} to go on.", key=self.next_key))
        if self.table.answered:
            return say(_("{ask} to go on.", ask=capital(how.doing(self.context, Command.NEXT))))
        ask = (self.context.typed and self.step.ask_typed) or self.step.ask
        return join(self._words(ask), self._its_button())

    def game_menu(self) -> Screen:
        return LessonMenu(self.context)

    def repeats(self, command: Command | None) -> bool:
        """A key that is held a little too long must not talk over the next step."""
        return super().repeats(command) and not self.step.key

    def handle(self, press: Press) -> list[Effect]:
        step, answered, before = self.step, self.table.answered, self.focused
        press = self.meant(press)
        effects = super().handle(press)
        if answered or not step.key or step is not self.step or press.command is None:
            return effects
        if press.command == step.key or (press.command in TABS and self._tabbed_there(before)):
            self._by_tab = press.command in TABS or not press.key
            self.number += 1
            return [*effects, news(self._words(step.praise), self._begin())]
        # Tab, and the arrows among the buttons, are the way to the step's own button.
        in_hand = self.place(before) and self.place(self.focused) and press.command not in TABS
        use = BINDING[press.command].use
        astray = use is Use.REVIEW or (use is Use.MOVE_ABOUT and in_hand)
        if (
            astray
            and press.command is not Command.WHERE
            and all(isinstance(e, Message) for e in effects)
        ):
            return [*effects, news(self._words(step.otherwise), self._its_button())]
        return effects

    def _tabbed_there(self, before: Control) -> bool:
        """Tab has got to where the step's arrow goes."""
        now, suit = self.focused, self.table.view.pack.suit
        if not (isinstance(before, CardControl) and isinstance(now, CardControl)):
            return False
        new_suit = suit(before.card) != suit(now.card)
        return self.step.key == Command.RIGHT or (self.step.key == Command.DOWN and new_suit)

    def _its_button(self) -> Line:
        """For as long as the player may have no other keys."""
        if not (self.step.key and self._by_tab) or self.context.typed:
            return Line()
        binding = BINDING[Command(self.step.key)]
        if binding.use is Use.MOVE_ABOUT:
            return say(_("Or Tab there."))
        return say(_("Or Tab to the button {label}, and press Enter.", label=binding.label))

    def coach(self, press: Press) -> list[Effect]:
        step = self.step
        if press.command is Command.UNDO:
            return [refuse(say(_("A lesson needs no undo: a wrong move is never made.")))]
        if self.table.answered or not step.right:
            return [reply(self.wanted())]
        table, choice = self.table, tuple(step.right[0].split())
        if press.command is Command.TAKE:
            return [*self.choose(choice)]
        reasons = table.setup.game.coach.reasons(table.narrator, choice, None)
        return [reply(say(order_for(table.view, choice)), say(next(iter(reasons), "")))]

    def choose(self, choice: Choice) -> list[Message]:
        step, table = self.step, self.table
        if correction := (step.otherwise if step.key else step.correction(choice)):
            again = self._its_button() if step.key else say(_("Try again."), "")
            return [refuse(self._words(correction), again, self._still_marked())]
        self.marks.clear()
        played, table.answered = table.play(choice, step.then), True
        praise = self._words(step.praise)
        table.note(praise)
        self.focus = Id.CONTINUE
        told = join(played, praise, self.question())
        table.last_news = told.without_cues()
        self.guard.game_moved_focus(self.context.now)
        return [reply(told)]

    def not_your_turn(self) -> Effect:
        return refuse(self.wanted())

    def _go_on(self) -> list[Effect]:
        if not self.table.answered:
            return super()._go_on()
        if self.step is not self.steps[-1]:
            self.number += 1
            return [reply(self._begin())]
        settings = self.context.settings
        settings.lessons_done = tuple(dict.fromkeys((*settings.lessons_done, self.lesson.name)))
        self._finished()
        done = join(say(_("Lesson done.")), self._words(self.lesson.closing), sound(Sound.HAND_WON))
        return [Back(done)]

    def _begin(self) -> Line:
        step, table, layout = self.step, self.table, Line()
        table.answered = False
        if step.deal:
            table.set_out(self.lesson.deals[step.deal], step.moves)
            layout = Line() if self.lesson.about_the_keys else self._layout()
        played = Line() if step.deal else table.play((), step.moves)
        prompt = table.view.prompt
        assert prompt, "a step must end on the player's turn"
        words = join(
            self._words(step.say),
            layout,
            played,
            self.question(),
            Line() if step.key else self._how(prompt),
        )
        table.note(words)
        table.last_news = words.without_cues()
        # After a button, a step about the arrows starts from the hand again.
        arrows = step.key and BINDING[Command(step.key)].use is Use.MOVE_ABOUT
        if step.key and not step.deal and (self.place(self.focused) or not arrows):
            return words
        self.guard = Guard()  # Nothing is lost here, so Enter may answer straight after Continue.
        self.guard.game_moved_focus(self.context.now)
        focus = self._your_turn(prompt)
        return words if step.key and not arrows else join(words, focus)

    def _layout(self) -> Line:
        narrator, board = self.table.narrator, self.table.view.board
        trick = narrator.this_trick() if board.trick.plays else Line()
        return join(say(_("Your hand."), ""), narrator.hand(), trick)

    def _how(self, prompt: Prompt) -> Line:
        known = prompt.ask in self._asks_explained
        self._asks_explained.add(prompt.ask)
        plain = prompt.ask is Ask.PLAY and self.context.settings.lessons_done
        return Line() if known or plain else say(how.to_answer(self.context, prompt.ask), "")

    def _still_marked(self) -> Line:
        return (
            say(_("Your cards are still marked. Enter unmarks one."), "") if self.marks else Line()
        )

    def _words(self, text: str) -> Line:
        """A lesson names commands and bots, and the player hears their own keys and names."""
        context = self.context
        keys = {command.value: how.doing(context, command) for command in Command}
        names = dict(zip(BOT_NAMES, context.settings.bot_names, strict=True))
        capitals = {capital(name): capital(words) for name, words in keys.items()}
        return say(text.format_map(keys | capitals | names))
