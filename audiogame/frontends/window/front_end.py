"""The window, as it describes itself to the screens."""

from audiogame.coach.lessons import Step
from audiogame.narration.message import Line, say
from audiogame.narration.phases import ChooseCards, ChooseOption, Phase
from audiogame.narration.words import Phrase, _, capital
from audiogame.ui.commands import Command, Keymap
from audiogame.ui.front_end import FrontEnd


class ByKeys(FrontEnd):
    """The window's traits, and its wording of instructions: which keys to press for each thing."""

    name = "keys"
    description = Phrase("In the window.")
    has_focus = has_keys = True
    prints = False
    settle = 0.4

    def introduction(self, help_key: str, is_new: bool, at_the_main_menu: bool) -> list[str]:
        """The sentences that tell a new player the first keys. Anyone else gets none."""
        if not is_new:
            return []
        keys = _("Tab or arrows move, Enter chooses, {key} is help.", key=help_key)
        return [keys, _("If you are new, choose Learn.")] if at_the_main_menu else [keys]

    def doing(self, command: str, keymap: Keymap) -> str:
        """The words for giving a command: "press H", or "choose" and its label with no key."""
        if not keymap.keys(command):
            return _("choose {label}", label=keymap.binding[command].label())
        return _("press {key}", key=keymap.name(command))

    def next_key(self, keymap: Keymap) -> str:
        """The spoken name of the key that goes on, which is usually N."""
        return keymap.name(Command.NEXT)

    def to_answer(self, phase: Phase | None, keymap: Keymap) -> str:
        """The sentence that says which keys make a move in this phase, or play a card."""
        if isinstance(phase, ChooseOption):
            return phase.how_to_press(**keymap.names_for(phase))
        left, right = map(keymap.first_name, (Command.LEFT, Command.RIGHT))
        if isinstance(phase, ChooseCards):
            return _(
                "Tab, {left} and {right} move through your cards, and Enter marks one. "
                "Then Tab to the button {label}.",
                left=left,
                right=right,
                label=phase.button(),
            )
        return _(
            "Tab, {left} and {right} move through your cards, and Enter plays one.",
            left=left,
            right=right,
        )

    def to_choose_first(self, phase: ChooseOption, keymap: Keymap) -> Line:
        keys = keymap.names_for(phase)
        return say(phase.first(**keys), phase.first_in_braille(**keys))

    def to_choose_among(self, answers: str) -> str:
        return _("Choose {answers}.", answers=answers)

    def lesson_question(self, step: Step) -> str:
        return step.ask

    def to_get_a_hint(self, keymap: Keymap) -> str:
        """The sentence that says how to get a hint, by its key and by Tab."""
        ask = self.doing(Command.HINT, keymap)
        if not keymap.keys(Command.HINT):
            return _("For help with a move, {ask}.", ask=ask)
        return _("For help with a move, {ask}, or Shift Tab to Hint.", ask=ask)

    def to_ask_why_not(self, keymap: Keymap) -> str:
        ask = self.doing(Command.WHY_NOT, keymap)
        return _("To ask the coach why not another move, go to it and {ask}.", ask=ask)

    def to_review(self, keymap: Keymap) -> str:
        return _("{hint} for a review.", hint=capital(self.doing(Command.HINT, keymap)))

    def to_play_again(self) -> str:
        return _("Tab to play again.")

    def to_share(self, result: str) -> Line:
        """The line that points to the button that copies the result, which it leaves unsaid."""
        return say(_("Tab to copy your result."), "")

    def to_give_a_key(self, title: str) -> str:
        return _("{title}. Press it now. Escape or Enter goes back.", title=title)

    def code_as_told(self, code: str) -> str:
        """A table's code with spaces for its hyphens, since a voice might say each hyphen."""
        return code.replace("-", " ")
