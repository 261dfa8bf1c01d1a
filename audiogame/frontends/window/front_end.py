"""The window, as it describes itself to the screens."""

from audiogame.coach.lessons import Step
from audiogame.narration.message import Line, Section, say, section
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

    def advice(self, keymap: Keymap) -> list[Section]:
        """The advice on key echo, the arrows, Tab, reading a page and braille."""
        return [
            section(
                _("Key echo"),
                _(
                    "If your screen reader speaks each key before the game answers, "
                    "turn its echo off."
                ),
                _("In NVDA that is NVDA plus 2. In JAWS it is Insert plus 2."),
            ),
            section(
                _("Sleep mode"),
                _("NVDA's sleep mode silences key echo in the game, and keeps the game's speech."),
                _("NVDA plus Shift plus S turns it on. On the laptop layout, use Z in place of S."),
                _("Leave it off if you type on a braille display, whose keys sleep too."),
            ),
            section(
                _("Arrow keys and Quick Nav"),
                _(
                    "VoiceOver's Quick Nav takes the arrows. "
                    "Press Left and Right together to end it."
                ),
                _("JAWS can take the arrows too. Insert plus 3 passes the next key to the game."),
                _("In Settings, under Keys, you can give each arrow's job to another key."),
                _("You never need them: Tab, Shift Tab and Enter alone play a whole game."),
            ),
            section(
                _("Tab and Enter alone"),
                _("On your turn, Shift Tab goes back to Hint, Questions, Repeat and Game menu."),
                _(
                    "Hint is there in Teaching, and so is Coach, "
                    "which has the coach's other commands."
                ),
                _("Once you have used one, Tab returns to the card that you were on."),
                _(
                    "Accessibility hints and keys, in the game menu, "
                    "has a button for every command."
                ),
            ),
            section(
                _("Reading a page"),
                _("Up and Down move by line. Left and Right, or H and Shift H, move by heading."),
                _("Enter reads on to the next heading. Escape goes back, as the Back button does."),
            ),
            section(
                _("Braille"),
                _("With NVDA or JAWS, every message has a short form for your display."),
                _("If none arrives, turn on Report live regions, in NVDA's Advanced settings."),
                _("Text mode keeps every line in a terminal, where you can pan back over it."),
            ),
        ]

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

    def reaching(self, tool: str) -> str:
        return _("Shift Tab to {tool}", tool=tool)

    def next_key(self, keymap: Keymap, button: str) -> str:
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
        reach = self.reaching(_("Hint"))
        return _("For help with a move, {ask}, or {reach}.", ask=ask, reach=reach)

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
