"""The page, as it describes itself to the screens: with a keyboard, or by touch alone."""

from audiogame.coach.lessons import Step
from audiogame.frontends.window.front_end import ByKeys
from audiogame.narration.message import Line, Section, say, section
from audiogame.narration.phases import ChooseCards, ChooseNumber, ChooseOption, Phase
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import Command, Keymap
from audiogame.ui.table.tools import COACHING, QUESTIONS


class InAPage(ByKeys):
    """A page that is worked with a keyboard. It has the window's keys, and the page's own Tab."""

    description = Phrase("In a browser.")

    def why_unused(self, setting: str) -> str:
        if setting in ("theme", "columns"):
            return _("the page follows your browser")
        return _("use the page's own switch, Speak aloud") if setting == "voice" else ""

    def to_pass_keys_on(self) -> str:
        return _("With a screen reader, turn on its focus mode, so that keys reach the game.")

    def reaching(self, tool: str) -> str:
        return _("go to {tool} at the top of the page", tool=tool)

    def advice(self, keymap: Keymap) -> list[Section]:
        """The advice on focus mode, Tab, key echo and the layout of the page."""
        return [
            section(
                _("Focus mode"),
                _("In browse mode, your screen reader keeps the letters and arrows for itself."),
                self.to_pass_keys_on(),
                _("That is NVDA plus Space, Insert plus Z in JAWS, or Orca plus A."),
                _("With VoiceOver, turn Quick Nav off."),
                _("You never need to: Tab, Shift Tab and Enter alone play a whole game."),
            ),
            section(
                _("Tab and Enter alone"),
                _(
                    "Tab follows the order of the page: the tools, your cards, "
                    "and then any buttons."
                ),
                _("Once you have used a tool such as Repeat, Tab returns to where you were."),
                _(
                    "Accessibility hints and keys, in the game menu, "
                    "has a button for every command."
                ),
            ),
            section(
                _("Key echo"),
                _(
                    "If your screen reader speaks each key before the game answers, "
                    "turn its echo off."
                ),
                _("In NVDA that is NVDA plus 2. In JAWS it is Insert plus 2."),
                _("Leave NVDA's sleep mode off, since it would silence the page."),
            ),
            *_on_the_page(),
        ]

    def introduction(self, help_key: str, is_new: bool, at_the_main_menu: bool) -> list[str]:
        """The window's first words to a new player, after one sentence on focus mode."""
        lines = super().introduction(help_key, is_new, at_the_main_menu)
        return [self.to_pass_keys_on(), *lines] if lines else []

    def to_answer(self, phase: Phase | None, keymap: Keymap) -> str:
        """The keys that make a move. Tab takes the turn's buttons in the order of the page."""
        if isinstance(phase, ChooseNumber):
            return _(
                "Type a number, or go to one: Tab goes higher, and Shift Tab lower. "
                "Enter confirms it."
            )
        if isinstance(phase, ChooseOption) and not keymap.names_for(phase):
            return _("Each choice has a button. Shift Tab and Tab go through them.")
        return super().to_answer(phase, keymap)


class ByTouch(InAPage):
    """A page on a device with no keys. Its instructions name buttons."""

    name = "touch"
    description = Phrase("In a browser, by touch.")
    has_keys = False

    def to_pass_keys_on(self) -> str:
        return ""

    def advice(self, keymap: Keymap) -> list[Section]:
        """The advice on swiping and tapping, and on the layout of the page."""
        return [
            section(
                _("Swiping and tapping"),
                _("With a screen reader, swipe right or left to move through the page."),
                _("Double tap to use a button or a card."),
                _("If the game says Again to play it, double tap once more."),
                _("With no screen reader, tap a card to choose it, and again to play it."),
            ),
            *_on_the_page(),
        ]

    def introduction(self, help_key: str, is_new: bool, at_the_main_menu: bool) -> list[str]:
        return [_("If you are new, choose Learn.")] if is_new and at_the_main_menu else []

    def doing(self, command: str, keymap: Keymap) -> str:
        label = keymap.binding[command].label()
        if command in QUESTIONS:
            return _("choose Questions, then {label}", label=label)
        if command in COACHING:
            return _("choose Coach, then {label}", label=label)
        buttons: dict[str, str] = {
            Command.NEXT: _("Continue"),
            Command.HINT: _("Hint"),
            Command.REPEAT: _("Repeat"),
            Command.BACK: _("Game menu"),
        }
        return _("choose {label}", label=buttons.get(command, label))

    def going_on(self, keymap: Keymap, button: str) -> str:
        return _("choose {label}", label=button)

    def next_key(self, keymap: Keymap, button: str) -> str:
        return _("the button {label}", label=button)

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


def _on_the_page() -> list[Section]:
    """The advice that holds with keys or without."""
    return [
        section(
            _("Finding your way"),
            _("At the table, the tools come first, such as Game menu, Repeat and Questions."),
            _(
                "Then come the headings Players table, This trick and Your hand, "
                "as they are needed."
            ),
            _("Moving by heading is the quick way between them."),
        ),
        section(
            _("Braille"),
            _("Your display reads the game as it reads any web page."),
            _(
                "If news goes before you have read it, Log, among the tools, "
                "keeps the table's news."
            ),
        ),
        section(
            _("With no screen reader"),
            _("Turn on Speak aloud, the last control on the page, and the browser speaks."),
        ),
    ]
