"""The screens of the guided check: its steps, its test of the keys, and its report."""

from collections.abc import Callable
from functools import partial

from audiogame.narration.message import Line, Message, join, reply, say, section
from audiogame.narration.words import Phrase, _, listed, sentence
from audiogame.ui.commands import TABS, Command, key_name
from audiogame.ui.controls import Control, Reader
from audiogame.ui.editor import Editor
from audiogame.ui.help.reader_steps import KEYS, STEPS, CheckStep, Task
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.requests import OpenBugReport
from audiogame.ui.screen import Back, Effect, Open

WAIT = 4.0
"""How many seconds pass before the sample of a step that waits."""


class ReaderCheck(Menu):
    """The guided check of a screen reader: one step at a time, with answers kept for a report."""

    name = Phrase("Check your screen reader")

    def __init__(self, listener: Listener) -> None:
        super().__init__(listener)
        front_end = listener.front_end
        spoken = [s for s in STEPS if s.if_spoken and (front_end.has_keys or s.by_touch)]
        self._steps = [s for s in STEPS if s.if_printed] if front_end.prints else spoken
        self._answers: dict[int, str] = {}
        self._is_reported = False
        self._sample_at: float | None = None
        self._go_to(-1)

    def entries(self) -> list[Control]:
        """This step's instructions, and then its buttons."""
        page = Reader(id="page", label=_("Instructions"), lines=[say(self._instructions)])
        return [page, *self._buttons()]

    def whereabouts(self) -> Line:
        """The line that gives the title, this step's instructions and the focused control."""
        if not self.listener.front_end.has_focus:
            return super().whereabouts()
        instructions = say("" if self.focus == "page" else self._instructions)
        return join(say(sentence(self.title)), instructions, self.read_focus())

    def submit(self) -> list[Effect]:
        """Move on to the next control, when Enter is pressed in the text field."""
        return [self.tab(1)]

    def tick(self, attended: bool) -> list[Message]:
        """Give this step's sample, once its time has come."""
        if not (
            self._step and attended and self._sample_at and self.listener.now >= self._sample_at
        ):
            return []
        self._sample_at = None
        return self._step.sample()

    def back(self) -> list[Effect]:
        """Leave the check, asking first if that would lose any answers."""
        if self._is_reported or not self._answers:
            return super().back()
        question = _("Leave the check? Your answers would be lost.")
        no, yes = _("Go on with it"), _("Leave it")
        return [Open(Question(self.listener, question, no, yes, lambda: [Back(screens=2)]))]

    @property
    def _step(self) -> CheckStep | None:
        """The current step, or None before the first and after the last."""
        return self._steps[self._number] if self._number in range(len(self._steps)) else None

    @property
    def _instructions(self) -> str:
        if self._step:
            return self._step.instructions()
        if self._number < 0:
            return _(
                "This takes about ten minutes. Each step has something to try, and then you "
                "choose the answer that fits. It ends with a report that you can paste into "
                "an issue. Nothing is sent unless you send it."
            )
        return _(
            "Thank you. In the report's summary, please give the version of your screen reader, "
            "your braille display if you have one, and anything else that you noticed."
        )

    def _buttons(self) -> list[Control]:
        if (step := self._step) is None:
            if self._number < 0:
                return [button("start", _("Start"), self._next)]
            return [button("report", _("Open the report"), self._report)]
        buttons: list[Control] = []
        if self.editor:
            buttons.append(self.editor.control())
        elif step.task is not Task.NOTHING:
            buttons.append(button("try", _("Try it"), partial(self._try, step)))
        for n, answer in enumerate(step.answers):
            buttons.append(button(f"answer_{n}", answer(), partial(self._next, answer())))
        buttons.append(button("skip", _("Skip this step"), self._next))
        if self._number:
            buttons.append(button("previous", _("Previous step"), self._previous))
        return [*buttons, button("report", _("Open the report so far"), self._report)]

    def _try(self, step: CheckStep) -> list[Effect]:
        if step.task is Task.PRESS_KEYS:
            return [Open(KeyCheck(self.listener, self._record))]
        if step.task is Task.WAIT:
            self._sample_at = self.listener.now + WAIT
            return [reply(say(_("Waiting.")))]
        return [*step.sample()]

    def _record(self, answer: str) -> None:
        """Keep the answer, if there is one, and go to the next step."""
        if answer:
            self._answers[self._number], self._is_reported = answer, False
        self._go_to(self._number + 1)

    def _next(self, answer: str = "") -> list[Effect]:
        self._record(answer)
        return [reply(self.whereabouts())]

    def _previous(self) -> list[Effect]:
        self._go_to(self._number - 1)
        return [reply(self.whereabouts())]

    def _go_to(self, number: int) -> None:
        self._number = number
        self._sample_at = None
        step, total = self._step, len(self._steps)
        self.editor = None
        if step and step.task is Task.TYPE:
            self.editor = Editor(Phrase("A word"), 40, self.listener.desktop)
        if step:
            self.entitle(
                lambda: _("Step {n} of {all}: {topic}", n=number + 1, all=total, topic=step.topic())
            )
        elif number == total:
            self.entitle(lambda: _("The check is done"))
        # With nothing to try, focus starts on the question, so that a second Enter answers nothing.
        has_only_answers = step and step.task is Task.NOTHING
        self.focus = "page" if has_only_answers else self._buttons()[0].id

    def _report(self) -> list[Effect]:
        self._is_reported = True
        lines = [
            _("{topic}: {answer}.", topic=step.topic(), answer=self._answers.get(n, _("skipped")))
            for n, step in enumerate(self._steps)
        ]
        findings = section(_("Screen reader check"), *lines)
        return [OpenBugReport(findings)]


class KeyCheck(Menu):
    """Asks for each key in turn, and notes which of them reach the game as they should."""

    name = Phrase("Keys")
    takes_every_key = True

    def __init__(self, listener: Listener, done: Callable[[str], None]) -> None:
        super().__init__(listener)
        self._done = done
        self._arrived: list[str] = []
        """What came in answer to each key that has been asked for. Empty if nothing did."""

    def entries(self) -> list[Control]:
        """One line, which asks for the next key."""
        return [Reader(id="page", label=self.title, lines=[self._request])]

    def whereabouts(self) -> Line:
        """The line that asks for the next key, and says what to do if it gets no answer."""
        return join(self._request, say(_("If a key gets no answer, press Enter.")))

    def repeats(self, command: str | None) -> bool:
        """Never, so that a held key counts as one answer."""
        return False

    def handle(self, press: Press) -> list[Effect]:
        """Note which key arrived, name it, and ask for the next. Enter means that none came."""
        if press.command is Command.BACK or (press.key == "enter" and self.focus == "back"):
            return self.back()
        if press.command in TABS:
            return [reply(say(_("That was {key}.", key=key_name(press.key))), self.whereabouts())]
        self._arrived.append("" if press.key == "enter" else press.key)
        answer = _("Nothing came.")
        if press.key != "enter":
            answer = _("That was {key}.", key=key_name(press.key))
        if len(self._arrived) < len(KEYS):
            return [reply(say(answer), self._request)]
        self._done(self._findings())
        return [Back(say(answer))]

    @property
    def _request(self) -> Line:
        return say(_("Press {key}.", key=key_name(KEYS[len(self._arrived)])))

    def _findings(self) -> str:
        faults = [
            _("{key} came as {other}", key=key_name(key), other=key_name(came))
            if came
            else _("{key} did not come", key=key_name(key))
            for key, came in zip(KEYS, self._arrived, strict=True)
            if came != key
        ]
        if not faults:
            return _("all {n} came", n=len(KEYS))
        return listed(faults)
