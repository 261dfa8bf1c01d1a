"""Text mode, as it describes itself to the screens."""

from audiogame.coach.lessons import Step
from audiogame.narration.message import Line, Section, say, section
from audiogame.narration.phases import ChooseOption, Phase
from audiogame.narration.words import Phrase, _, typed_word
from audiogame.ui.commands import Command, Keymap
from audiogame.ui.front_end import FrontEnd


class ByTyping(FrontEnd):
    """Text mode's traits, and its wording of instructions: what to type to do each thing."""

    name = "typed"
    description = Phrase("Text mode.")
    has_focus = has_keys = False
    prints = True
    settle = 0.0

    def advice(self, keymap: Keymap) -> list[Section]:
        """The advice on reading a terminal."""
        return [
            section(
                _("Reading and braille"),
                _("Every line stays in the terminal, where you can review it or pan back over it."),
                _("Type help for the commands."),
            )
        ]

    def introduction(self, help_key: str, is_new: bool, at_the_main_menu: bool) -> list[str]:
        """The one sentence that says how to get help, which every launch hears."""
        return [_("Type help for the commands.")]

    def doing(self, command: str, keymap: Keymap) -> str:
        """The words for typing a command, such as "type last trick"."""
        word = "menu" if command is Command.BACK else command.replace("_", " ")
        return _("type {word}", word=typed_word(word))

    def next_key(self, keymap: Keymap, button: str) -> str:
        """The words for going on, which name the command as every other instruction does."""
        return _("Typing next")

    def to_answer(self, phase: Phase | None, keymap: Keymap) -> str:
        """The sentence that says what to type in this phase, or to play a card."""
        if phase:
            return phase.how_to_type()
        return _("Type a card to play it, such as QS for the queen of spades.")

    def to_choose_first(self, phase: ChooseOption, keymap: Keymap) -> Line:
        return say(phase.first_if_typed())

    def to_choose_among(self, answers: str) -> str:
        return _("Type {answers}.", answers=answers)

    def lesson_question(self, step: Step) -> str:
        """The step's question, in its wording for typing if it has one."""
        return step.ask_typed or step.ask

    def to_get_a_hint(self, keymap: Keymap) -> str:
        return _("For help with a move, {ask}.", ask=self.doing(Command.HINT, keymap))

    def to_ask_why_not(self, keymap: Keymap) -> str:
        return _("To ask the coach about another move, type why not and the move.")

    def to_review(self, keymap: Keymap) -> str:
        return _("Type review to go over it.")

    def to_play_again(self) -> str:
        return _("Type again to play again.")

    def to_share(self, result: str) -> Line:
        """The line that reads the result out, and says what to type to copy it."""
        return say(_("Type copy to share: {result}", result=result))

    def to_give_a_key(self, title: str) -> str:
        return _("{title}. Type its name, such as j or shift+f5, or back.", title=title)

    def code_as_told(self, code: str) -> str:
        """A table's code with its hyphens kept, since a command line is safer with them."""
        return code
