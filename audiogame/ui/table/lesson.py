"""A lesson: the real table, with a guide who asks for one thing at a time."""

from collections.abc import Callable
from string import Formatter

from audiogame.coach.glossary import BASICS, Term, terms_in
from audiogame.coach.lessons import (
    ANSWER,
    MEANING,
    Lesson,
    Step,
    Subject,
    of_the_game,
    terms_taught,
)
from audiogame.coach.weighing import Weighing, in_order
from audiogame.engine.cards import cards
from audiogame.engine.deals import Deal
from audiogame.engine.prompts import PLAY, Choice, Prompt
from audiogame.narration.cards import the_cards
from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.scene import BOT_NAMES
from audiogame.narration.words import Phrase, _, capital, catalogue, sentence
from audiogame.ui.commands import TABS, Command, Use
from audiogame.ui.controls import Button, CardControl, Control, Tool
from audiogame.ui.front_end import FrontEnd
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Back, Effect, Screen, refuse
from audiogame.ui.table import why_not
from audiogame.ui.table.guide import Guide, Shown
from audiogame.ui.table.layout import Id
from audiogame.ui.table.menus import LessonMenu
from audiogame.ui.table.quiz import Quiz
from audiogame.ui.table.tools import way_to


class LessonGuide(Guide):
    """The guide that runs a lesson at the table, one step at a time.

    It sets out the cards and makes the others' moves. No bot moves.
    """

    def __init__(self, lesson: Lesson, front_end: FrontEnd, finished: Callable[[], object]) -> None:
        self.lesson = lesson
        self.steps = [step for step in lesson.steps if front_end.has_keys or not step.window_only]
        self.number = 0
        self._finished = finished
        self._done = False
        self._phases_explained: set[str] = set()
        self.quiz: Quiz | None = None
        """The step's question, while it waits for one of its `answers`."""
        self._ideas: list[str] = []
        """Of this step, the one that is being told and those still to come."""
        self._scene = Line()
        """How the cards lie. It is told after the ideas."""
        self._remarks: dict[int, Line] = {}
        """By step, the latest thing said beside it: how to answer, a hint or a correction."""

    @property
    def step(self) -> Step:
        """The step of the lesson that the player is at."""
        return self.steps[self.number]

    @property
    def lets_keys_repeat(self) -> bool:
        """Whether a held key may repeat, which it may not in a step that teaches a key.

        A key that is held a little too long must not talk over the next step.
        """
        return not self.step.key

    @property
    def terms(self) -> list[Term]:
        """The words that can be explained here.

        The first lessons borrow a game's table, but not its meanings.
        """
        return super().terms if self.lesson.subject is Subject.GAME else list(BASICS)

    def opening(self) -> Line:
        """Begin the lesson, or resume it at its saved step, and return what is said."""
        self.screen.entitle(Phrase(self.lesson.title))
        kept = self.screen.table.logbook
        front_end = self.screen.listener.front_end
        first = say(front_end.to_pass_keys_on() if self.lesson.subject is Subject.KEYS else "")
        if not (kept.recall() and kept.step):
            return join(say(_("{title}.", title=self.screen.title)), first, self._begin())
        # It is played up to that step anew, so that it still resumes if the lesson has changed.
        while self.step is not self.steps[-1] and self.lesson.steps.index(self.step) < kept.step:
            if self.step.deal:
                self._set_out()
            else:
                self._play(self.step.moves)
            self._play(f"{self.step.move} {self.step.then}")
            self.number += 1
        marks, in_view = list(kept.marks), Line() if self.step.deal else self._cards_in_view()
        resumed = join(say(_("Resumed."), ""), self.heading(), first)
        said = join(resumed, in_view, self._begin(teaching=not marks))
        kept.marks[:] = [card for card in marks if card in self.screen.table.view.hand]
        return join(said, self.screen.marked() if kept.marks else Line())

    def closed(self) -> None:
        """End the lesson's game, unless it is part way through and so can be resumed."""
        if self._done or not self.number:
            self.screen.table.transport.end()

    def heading(self) -> Line:
        """The line that gives the lesson's title and the number of its step."""
        n, total = self.number + 1, len(self.steps)
        return say(_("{title}, step {n} of {total}.", title=self.screen.title, n=n, total=total))

    def question(self) -> Line:
        """The line that asks this step's quiz or move, or says how to go on."""
        screen, front_end = self.screen, self.screen.listener.front_end
        if self.quiz:
            return join(self._words(self.step.ask), self.quiz.offer(front_end))
        if screen.table.resting:
            return self.to_go_on()
        return join(self._words(front_end.lesson_question(self.step)), self._its_button())

    def answers(self) -> list[Button]:
        """The buttons of this step's quiz, if it has one."""
        return self.quiz.buttons() if self.quiz else []

    def pinned(self) -> list[Line]:
        """The words that stay on screen: the step without its question, or later its praise."""
        step, before = self.step, self.steps[max(0, self.number - 1)]
        if self._ideas:
            return [self._idea()]
        if self.screen.table.resting and step.praise and not self.quiz:
            return [self._words(step.praise)]
        # A step about a key has no rest after it, so its praise opens the next.
        praise = before.praise if before.key and before is not step else ""
        lines = (self._words(praise), self._words(step.say), self._remarks.get(self.number))
        return [line for line in lines if line]

    def shown(self) -> Shown:
        """How much of the table the step is about. The rest is only there to make a legal deal."""
        if self.step.answers:
            return Shown.WORDS
        if self.lesson.subject is not Subject.CARDS:
            return Shown.SCORES
        is_bare = self.step.unplayed and not self.screen.table.view.board.trick.plays
        return Shown.HAND if is_bare else Shown.TRICK

    def _remark(self, *lines: Line) -> Line:
        self._remarks[self.number] = join(*lines)
        return self._remarks[self.number]

    def menu(self) -> Screen:
        return LessonMenu(self.screen.listener, self.screen.table)

    def around_key(self, press: Press, handle: Callable[[], list[Effect]]) -> list[Effect]:
        """Handle a key, and move the lesson on if it is the one that the step teaches."""
        screen = self.screen
        step, answered, before = self.step, screen.table.resting, screen.focused
        if step.answers and press.command is Command.POSITION:  # A digit would go to a card.
            return [refuse(screen.key_tip(Quiz.keys()) if self.quiz else Line(), screen.reread())]
        effects = handle()
        if answered or not step.key or step is not self.step or press.command is None:
            return effects
        if press.command == step.key or (press.command in TABS and self._tabbed_there(before)):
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
        """Answer one of the coach's commands from the step's own right answer."""
        step, table = self.step, self.screen.table
        if press.command is Command.UNDO:
            return [refuse(say(_("A lesson needs no undo: a wrong move is never made.")))]
        if press.command is Command.KEEP:
            return [refuse(say(_("A lesson can be taken again at any time, under Learn.")))]
        if self.quiz and press.command is Command.TAKE:
            return self._choose(step.right[0])
        if self.quiz:
            return [reply(self._remark(self.quiz.hint(step.right[0])))]
        if table.resting or not step.right:
            return [reply(self.screen.wanted())]
        if press.command is Command.WHY_NOT:
            return why_not.ask(self.screen, self.why_not)
        choice = tuple(step.right[0].split())
        if press.command is Command.TAKE:
            return [*self.make_move(choice)]
        if step.unplayed:
            return [reply(self._remark(say(sentence(the_cards(cards(step.right[0]))))))]
        return [reply(self._remark(say(table.narrator.advice(choice)), self._reason(choice)))]

    def why_not(self, choice: Choice) -> list[Effect]:
        """Say what the rules or the lesson have against a move, or that it would do well."""
        step = self.step
        if step.key:
            return [reply(self.screen.wanted())]
        in_an_answer = any(set(choice) <= set(right.split()) for right in step.right)
        answer = self._words("" if in_an_answer else step.correction(choice))
        return [reply(self.unplayable(choice) or answer or say(_("That would do well.")))]

    def _reason(self, choice: Choice) -> Line:
        """The coach's first reason that needs no word which the course has yet to teach."""
        game, lesson = self.screen.table.setup.game, self.lesson
        assert game.coach
        if lesson.subject is not Subject.GAME:
            return Line()
        course = of_the_game(game.lessons)
        earlier = [step for each in course[: course.index(lesson)] for step in each.steps]
        known = terms_taught([*earlier, *self.steps[: self.number + 1]])
        known |= {term.name for term in BASICS}
        to_come = [term for term in self.terms if term.name not in known]
        narrator = self.screen.table.narrator
        weighing, move = Weighing(game.coach, narrator, None), in_order(narrator.view, choice)
        case = weighing.case_for(move)
        if case.rival and not self.step.correction(case.rival):  # The lesson allows that one too.
            wrong = next(filter(self.step.correction, weighing.natural), case.rival)
            case = weighing.case_against(move, wrong)
        texts = (reason.text for reason in case.reasons)
        return say(next((text for text in texts if not terms_in(text, to_come)), ""))

    def make_move(self, choice: Choice) -> list[Message]:
        """Accept and praise a right move, or refuse a wrong one with the step's correction."""
        step, screen, table = self.step, self.screen, self.screen.table
        if correction := (step.otherwise if step.key else step.correction(choice)):
            again = self._its_button() if step.key else say(_("Try again."), "")
            marked = _("Your cards are still marked. Enter unmarks one.") if screen.marks else ""
            return [refuse(self._remark(self._words(correction)), again, say(marked, ""))]
        screen.marks.clear()
        table.own_host.play_out([] if step.unplayed else [*choice, *step.then.split()])
        return self._praise(table.catch_up())

    def _choose(self, answer: str) -> list[Effect]:
        if correction := self.step.correction((answer,)):
            return [refuse(self._remark(self._words(correction)), say(_("Try again."), ""))]
        self.quiz = None
        return [*self._praise(Line())]

    def _praise(self, played: Line) -> list[Message]:
        screen, table, praise = self.screen, self.screen.table, self._words(self.step.praise)
        table.resting, screen.focus = True, Id.CONTINUE
        table.log.append(praise)
        told = join(played, praise, self.question())
        table.last_news = told.without_cues()
        screen.guard.game_moved_focus(screen.listener.now)
        return [reply(told)]

    def go_on(self) -> list[Effect]:
        """Go to the next idea or step, or finish the lesson. Empty while a move is wanted."""
        if not self.screen.table.resting:
            return []
        if self.quiz:
            return [reply(self.screen.reread())]
        if self._ideas:
            del self._ideas[0]
            return [reply(self._next())]
        if self.step is not self.steps[-1]:
            self.number += 1
            return [reply(self._begin())]
        settings = self.screen.listener.settings
        settings.lessons_done = tuple(dict.fromkeys((*settings.lessons_done, self.lesson.name)))
        self._finished()
        self._done = True
        own = self.lesson.exceptions(settings.of_game(self.screen.table.setup.game))
        closing = map(self._words, (self.lesson.closing, *own))
        return [Back(join(say(_("Lesson done.")), *closing, sound(Sound.HAND_WON)))]

    def _use_of(self, command: str) -> Use:
        return self.screen.listener.keymap.binding[command].use

    def _tabbed_there(self, before: Control) -> bool:
        """Whether Tab has got to where the step's arrow goes."""
        now, suit = self.screen.focused, self.screen.table.view.pack.suit
        if not (isinstance(before, CardControl) and isinstance(now, CardControl)):
            return False
        new_suit = suit(before.card) != suit(now.card)
        return self.step.key == Command.RIGHT or (self.step.key == Command.DOWN and new_suit)

    def _its_button(self) -> Line:
        """How to do the step by Tab and Enter, for as long as the player may have no other keys."""
        listener = self.screen.listener
        if not self.step.key or listener.uses_tab is False:
            return Line()
        if self._use_of(self.step.key) is Use.MOVE_ABOUT:
            return say(_("Or Tab there."))
        return say(way_to(self.step.key, listener))

    def _begin(self, teaching: bool = True) -> Line:
        step, table = self.step, self.screen.table
        table.resting = False
        self._scene = self._set_out() if step.deal else self._play_on()
        self._ideas = list(step.teach) if teaching else []
        table.logbook.step = self.lesson.steps.index(step)
        return self._next()

    def _next(self) -> Line:
        """Tell the next idea, at the learner's own pace. After the last, ask the question."""
        screen, table = self.screen, self.screen.table
        table.resting = bool(self._ideas)
        if not self._ideas:
            return self._open_quiz() if self.step.answers else self._ask()
        screen.focus, table.last_news = Id.CONTINUE, self._idea()
        table.log.append(table.last_news)
        table.save()
        is_first = (self.number, self._ideas) == (0, [*self.step.teach])
        in_full = is_first or not screen.listener.front_end.has_focus
        more = self.question() if in_full else screen.key_tip(_("Enter for more."))
        return join(table.last_news, more)

    def reword(self) -> None:
        """Word the step afresh, with its cards as they now lie, and the answers to any quiz."""
        if self.quiz:
            self.quiz = Quiz({each: _answer(each) for each in self.quiz.words}, self._choose)
        table, self._remarks = self.screen.table, {}
        self._scene = self._cards_in_view() if self._scene else Line()
        is_asking = self.quiz or not table.resting
        asked = join(self._scene, self.question()) if is_asking else Line()
        table.last_news = join(*self.pinned(), asked).without_cues() or self.question()

    def _idea(self) -> Line:
        meanings = {MEANING + term.name: term.meaning for term in self.terms}
        idea = self._ideas[0]
        return say(meanings[idea]()) if idea.startswith(MEANING) else self._words(idea)

    def _open_quiz(self) -> Line:
        step, screen, table = self.step, self.screen, self.screen.table
        self.quiz = Quiz({each: _answer(each) for each in step.answers}, self._choose)
        table.resting, screen.focus = True, step.answers[0]
        is_first = step is next(each for each in self.steps if each.answers)
        how = screen.key_tip(Quiz.keys()) if is_first else Line()
        said = join(self._words(step.say), self._scene)
        table.last_news = join(said, self.question()).without_cues()
        table.log.append(table.last_news)
        table.save()
        return join(how, said, screen.reread())

    def _ask(self) -> Line:
        step, screen, table = self.step, self.screen, self.screen.table
        prompt = table.view.prompt
        assert prompt, "a step must end on the player's turn"
        how = Line() if step.key else self._remark(self._how(prompt))
        words = join(self._words(step.say), self._scene, self.question(), how)
        table.last_news = words.without_cues()
        table.log.append(table.last_news)
        table.save()
        # The way to a step's tool is told from the cards, so after a tool the focus returns there.
        was_on_a_tool = isinstance(screen.focused, Tool)
        arrows = step.key and self._use_of(step.key) is Use.MOVE_ABOUT
        is_same_scene = not (step.deal or step.moves or step.teach)
        if step.key and is_same_scene and screen.place(screen.focused):
            return words
        screen.start_afresh()
        focus = screen.focus_for(prompt)
        return words if step.key and not (arrows or was_on_a_tool) else join(words, focus)

    def _play_on(self) -> Line:
        self.screen.table.own_host.play_out(self.step.moves.split())
        return self.screen.table.catch_up()

    def _set_out(self) -> Line:
        """Join a prepared deal after its first moves, and say how things lie."""
        table, dealt = self.screen.table, self.lesson.deals[self.step.deal]
        game = table.setup.game
        house = game.house({**dealt.rules, "players": len(dealt.hands)})
        terms = game.rules.terms(house, dealt.number, None)
        table.own_host.deal_these(terms, Deal(tuple(map(cards, dealt.hands)), cards(dealt.blind)))
        self._play(self.step.moves)
        return self._cards_in_view()

    def _play(self, moves: str) -> None:
        self.screen.table.own_host.play_out(moves.split())
        self.screen.table.skip()

    def _cards_in_view(self) -> Line:
        table = self.screen.table
        trick = table.narrator.this_trick() if table.view.board.trick.plays else Line()
        in_view = join(table.narrator.hand_with_heading(), trick)
        return Line() if self.lesson.subject is Subject.KEYS or self.step.answers else in_view

    def _how(self, prompt: Prompt) -> Line:
        known = self.lesson.subject is not Subject.GAME or prompt.phase in self._phases_explained
        self._phases_explained.add(prompt.phase)
        plain = prompt.phase == PLAY and self.screen.listener.settings.lessons_done
        return Line() if known or plain else say(self.how_to_answer(), "")

    def _words(self, text: str) -> Line:
        """A lesson's text, with the player's own keys and names for its commands and bots."""
        listener = self.screen.listener
        keys = {str(command): listener.doing(command) for command in listener.keymap.binding}
        names = dict(zip(BOT_NAMES, listener.settings.bot_names, strict=True))
        capitals = {capital(name): capital(words) for name, words in keys.items()}
        places = (place.lower() for _text, place, *_rest in Formatter().parse(text) if place)
        # The control for the step's own key is named with its question.
        ways = (way_to(each, listener) for each in places if each in keys and each != self.step.key)
        return join(say(text and Phrase(text)(**keys | capitals | names)), *map(say, ways))


def _answer(spelling: str) -> str:
    return spelling if spelling.isdigit() else catalogue().word(spelling, {}, ANSWER)
