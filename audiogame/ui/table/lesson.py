"""A lesson: the real table, with a guide who asks for one thing at a time."""

from collections.abc import Callable

from audiogame.coach.lessons import Lesson, Step
from audiogame.engine.cards import cards
from audiogame.engine.deals import Deal
from audiogame.engine.prompts import PLAY, Choice, Prompt
from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.scene import BOT_NAMES
from audiogame.narration.words import Phrase, _, capital
from audiogame.ui.commands import TABS, Command, Use
from audiogame.ui.controls import CardControl, Control
from audiogame.ui.inputs import Press
from audiogame.ui.menus.game import LessonMenu
from audiogame.ui.screen import Back, Effect, Screen, refuse
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.moves import Guard


class LessonGuide(Guide):
    """It sets out the cards and makes the others' moves. No bot moves, and nothing is saved."""

    def __init__(self, lesson: Lesson, typed: bool, finished: Callable[[], object]) -> None:
        self.lesson = lesson
        self.steps = [step for step in lesson.steps if not (typed and step.window_only)]
        self.number = 0
        self._finished = finished
        self._by_tab, self._done = True, False
        self._phases_explained: set[str] = set()
        self._remarks: dict[int, Line] = {}
        """By step, the latest thing said beside it: how to answer, a hint or a correction."""

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def lets_keys_repeat(self) -> bool:
        """A key that is held a little too long must not talk over the next step."""
        return not self.step.key

    def opening(self) -> Line:
        self.screen.title = Phrase(self.lesson.title)()
        kept = self.screen.table.kept
        if not (kept.recall() and kept.step):
            return join(say(_("{title}.", title=self.screen.title)), self._begin())
        # It is played up to that step anew, so that it still resumes if the lesson has changed.
        while self.step is not self.steps[-1] and self.lesson.steps.index(self.step) < kept.step:
            self._set_out() if self.step.deal else self._play(self.step.moves)
            self._play(f"{''.join(self.step.right[:1])} {self.step.then}")
            self.number += 1
        marks, lie = list(kept.marks), Line() if self.step.deal else self._lie()
        said = join(say(_("Resumed."), ""), self.heading(), lie, self._begin())
        kept.marks[:] = [card for card in marks if card in self.screen.table.view.hand]
        return join(said, self.screen.marked() if kept.marks else Line())

    def closed(self) -> None:
        if self._done or not self.number:
            self.screen.table.host.end()

    def heading(self) -> Line:
        n, total = self.number + 1, len(self.steps)
        return say(_("{title}, step {n} of {total}.", title=self.screen.title, n=n, total=total))

    def question(self) -> Line:
        screen, typed = self.screen, self.screen.context.typed
        if screen.table.resting and screen.focus == Id.CONTINUE and not typed:
            return say(_("Press Enter or {key} to go on.", key=screen.next_key))
        if screen.table.resting:
            return say(_("{ask} to go on.", ask=capital(self.doing(Command.NEXT))))
        return join(
            self._words((typed and self.step.ask_typed) or self.step.ask), self._its_button()
        )

    def pinned(self) -> list[Line]:
        """The step, but for its question. Once it is answered, its praise."""
        step, before = self.step, self.steps[max(0, self.number - 1)]
        if self.screen.table.resting and step.praise:
            return [self._words(step.praise)]
        # A step about a key has no rest after it, so its praise opens the next.
        praise = before.praise if before.key and before is not step else ""
        lines = (self._words(praise), self._words(step.say), self._remarks.get(self.number))
        return [line for line in lines if line]

    def _remark(self, *lines: Line) -> Line:
        self._remarks[self.number] = join(*lines)
        return self._remarks[self.number]

    def menu(self) -> Screen:
        return LessonMenu(self.screen.context, self.screen.table)

    def watch(self, press: Press, handle: Callable[[], list[Effect]]) -> list[Effect]:
        screen = self.screen
        step, answered, before = self.step, screen.table.resting, screen.focused
        effects = handle()
        if answered or not step.key or step is not self.step or press.command is None:
            return effects
        if press.command == step.key or (press.command in TABS and self._tabbed_there(before)):
            self._by_tab = press.command in TABS or not press.key
            self.number += 1
            return [*effects, news(self._words(step.praise), self._begin())]
        # Tab, and the arrows among the buttons, are the way to the step's own button.
        in_hand = (
            screen.place(before) and screen.place(screen.focused) and press.command not in TABS
        )
        use = self._use_of(press.command)
        astray = use is Use.REVIEW or (use is Use.MOVE_ABOUT and in_hand)
        only_words = all(isinstance(effect, Message) for effect in effects)
        if astray and only_words and press.command is not Command.WHERE:
            return [*effects, news(self._words(step.otherwise), self._its_button())]
        return effects

    def coach(self, press: Press) -> list[Effect]:
        step, table = self.step, self.screen.table
        if press.command is Command.UNDO:
            return [refuse(say(_("A lesson needs no undo: a wrong move is never made.")))]
        if table.resting or not step.right:
            return [reply(self.screen.wanted())]
        choice, coach = tuple(step.right[0].split()), table.setup.game.coach
        if press.command is Command.TAKE:
            return [*self.make_move(choice)]
        assert coach
        why = coach.why(table.narrator, choice)[:1]
        return [reply(self._remark(say(table.narrator.advice(choice)), *why))]

    def make_move(self, choice: Choice) -> list[Message]:
        step, screen, table = self.step, self.screen, self.screen.table
        if correction := (step.otherwise if step.key else step.correction(choice)):
            again = self._its_button() if step.key else say(_("Try again."), "")
            marked = _("Your cards are still marked. Enter unmarks one.") if screen.marks else ""
            return [refuse(self._remark(self._words(correction)), again, say(marked, ""))]
        screen.marks.clear()
        table.own_host.play_out([*choice, *step.then.split()])
        played, praise = table.catch_up(), self._words(step.praise)
        table.resting, screen.focus = True, Id.CONTINUE
        table.log.append(praise)
        told = join(played, praise, self.question())
        table.last_news = told.without_cues()
        screen.moves.guard.game_moved_focus(screen.context.now)
        return [reply(told)]

    def go_on(self) -> list[Effect]:
        if not self.screen.table.resting:
            return []
        if self.step is not self.steps[-1]:
            self.number += 1
            return [reply(self._begin())]
        settings = self.screen.context.settings
        settings.lessons_done = tuple(dict.fromkeys((*settings.lessons_done, self.lesson.name)))
        self._finished()
        self._done = True
        done = join(say(_("Lesson done.")), self._words(self.lesson.closing), sound(Sound.HAND_WON))
        return [Back(done)]

    def _use_of(self, command: str) -> Use:
        return self.screen.context.keymap.binding[command].use

    def _tabbed_there(self, before: Control) -> bool:
        """Tab has got to where the step's arrow goes."""
        now, suit = self.screen.focused, self.screen.table.view.pack.suit
        if not (isinstance(before, CardControl) and isinstance(now, CardControl)):
            return False
        new_suit = suit(before.card) != suit(now.card)
        return self.step.key == Command.RIGHT or (self.step.key == Command.DOWN and new_suit)

    def _its_button(self) -> Line:
        """For as long as the player may have no other keys."""
        if not (self.step.key and self._by_tab) or self.screen.context.typed:
            return Line()
        binding = self.screen.context.keymap.binding[self.step.key]
        if binding.use is Use.MOVE_ABOUT:
            return say(_("Or Tab there."))
        return say(_("Or Tab to the button {label}, and press Enter.", label=binding.label()))

    def _begin(self) -> Line:
        step, screen, table = self.step, self.screen, self.screen.table
        table.resting = False
        scene = self._set_out() if step.deal else self._play_on()
        prompt = table.view.prompt
        assert prompt, "a step must end on the player's turn"
        how = Line() if step.key else self._remark(self._how(prompt))
        words = join(self._words(step.say), scene, self.question(), how)
        table.last_news = words.without_cues()
        table.log.append(table.last_news)
        table.kept.step = self.lesson.steps.index(step)
        table.save()
        # After a button, a step about the arrows starts from the hand again.
        arrows = step.key and self._use_of(step.key) is Use.MOVE_ABOUT
        if step.key and not step.deal and (screen.place(screen.focused) or not arrows):
            return words
        # Nothing is lost here, so Enter may answer straight after Continue.
        screen.moves.guard = Guard()
        screen.moves.guard.game_moved_focus(screen.context.now)
        focus = screen.focus_for(prompt)
        return words if step.key and not arrows else join(words, focus)

    def _play_on(self) -> Line:
        self.screen.table.own_host.play_out(self.step.moves.split())
        return self.screen.table.catch_up()

    def _set_out(self) -> Line:
        """Join a prepared deal after its first moves, and say how things lie."""
        table, dealt = self.screen.table, self.lesson.deals[self.step.deal]
        game = table.setup.game
        terms = game.rules.terms(game.house({"players": len(dealt.hands)}), dealt.number, None)
        table.own_host.deal_these(terms, Deal(tuple(map(cards, dealt.hands)), cards(dealt.blind)))
        self._play(self.step.moves)
        return self._lie()

    def _play(self, moves: str) -> None:
        self.screen.table.own_host.play_out(moves.split())
        self.screen.table.skip()

    def _lie(self) -> Line:
        table = self.screen.table
        trick = table.narrator.this_trick() if table.view.board.trick.plays else Line()
        lie = join(say(_("Your hand."), ""), table.narrator.hand(), trick)
        return Line() if self.lesson.about_the_keys else lie

    def _how(self, prompt: Prompt) -> Line:
        known = self.lesson.about_the_keys or prompt.phase in self._phases_explained
        self._phases_explained.add(prompt.phase)
        plain = prompt.phase == PLAY and self.screen.context.settings.lessons_done
        return Line() if known or plain else say(self.how_to_answer(), "")

    def _words(self, text: str) -> Line:
        """A lesson names commands and bots, and the player hears their own keys and names."""
        context = self.screen.context
        keys = {str(command): self.doing(command) for command in context.keymap.binding}
        names = dict(zip(BOT_NAMES, context.settings.bot_names, strict=True))
        capitals = {capital(name): capital(words) for name, words in keys.items()}
        return say(text and Phrase(text)(**keys | capitals | names))
