"""The page, as it describes itself to the screens: with a keyboard, or by touch alone."""

from audiogame.coach.lessons import Step
from audiogame.frontends.window.front_end import ByKeys
from audiogame.narration.message import Line, say
from audiogame.narration.phases import ChooseCards, ChooseOption, Phase
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import Command, Keymap
from audiogame.ui.table.tools import COACHING, QUESTIONS


class InAPage(ByKeys):
    """A page that is worked with a keyboard. It has the window's keys, and the same words."""

    description = Phrase("In a browser.")

    def why_unused(self, setting: str) -> str:
        if setting in ("theme", "columns"):
            return _("the page follows your browser")
        return _("use the page's own switch, Speak aloud") if setting == "voice" else ""


class ByTouch(InAPage):
    """A page on a device with no keys. Its instructions name buttons."""

    name = "touch"
    description = Phrase("In a browser, by touch.")
    has_keys = False

    def introduction(self, help_key: str, is_new: bool, at_the_main_menu: bool) -> list[str]:
        return [_("If you are new, choose Learn.")] if is_new and at_the_main_menu else []

    def doing(self, command: str, keymap: Keymap) -> str:
        label = keymap.binding[command].label()
        if command in QUESTIONS:
            return _("choose Questions, then {label}", label=label)
        if command in COACHING:
            return _("choose Coach, then {label}", label=label)
        buttons: dict[str, str] = {
            Command.NEXT: _("the main button"),
            Command.HINT: _("Hint"),
            Command.REPEAT: _("Repeat"),
            Command.BACK: _("Game menu"),
        }
        return _("choose {label}", label=buttons.get(command, label))

    def next_key(self, keymap: Keymap) -> str:
        return _("The main button")

    def to_answer(self, phase: Phase | None, keymap: Keymap) -> str:
        if isinstance(phase, ChooseOption):
            return _("Choose one of the buttons.")
        if isinstance(phase, ChooseCards):
            return _("Tap a card to mark it. Then choose {label}.", label=phase.button())
        return _("Tap a card to choose it, and again to play it.")

    def to_choose_first(self, phase: ChooseOption, keymap: Keymap) -> Line:
        return say(_("Choose one of the buttons first."))

    def lesson_question(self, step: Step) -> str:
        return step.ask_by_touch or step.ask

    def to_get_a_hint(self, keymap: Keymap) -> str:
        return _("For help with a move, {ask}.", ask=self.doing(Command.HINT, keymap))

    def to_ask_why_not(self, keymap: Keymap) -> str:
        ask = self.doing(Command.WHY_NOT, keymap)
        return _("To ask the coach about another move, {ask}.", ask=ask)

    def to_review(self, keymap: Keymap) -> str:
        return _("Choose Review this hand to go over it.")

    def to_play_again(self) -> str:
        return _("Choose Play again for another game.")

    def to_share(self, result: str) -> Line:
        return say(_("Choose Copy your result to share it."), "")
