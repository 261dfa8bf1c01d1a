"""How a front end describes itself to the screens: what it has, and how to say "do this" in it."""

from abc import ABC, abstractmethod

from audiogame.coach.lessons import Step
from audiogame.narration.message import Line, Section
from audiogame.narration.phases import ChooseOption, Phase
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import Command, Keymap


class FrontEnd(ABC):
    """One way of playing, such as the window or text mode. Each front end supplies one of these.

    A screen never asks which front end it is in. It asks for an instruction, such as "press H" or
    "type hand", or whether there is a focus to speak of.
    """

    name: str
    """Its name in the settings, which remember the instructions given in each front end."""
    description: Phrase
    """What a bug report calls this front end."""
    has_focus: bool
    """One control has the focus, and is read alone. Otherwise a menu is listed whole."""
    has_keys: bool
    """A single key gives a command, so a move may be asked for twice, to guard against slips."""
    prints: bool
    """Its words stay to be read again, so they must be whole, and no cue stands in for any."""
    settle: float
    """How many seconds after the game moves the focus a key is taken for a stray one."""

    def why_unused(self, setting: str) -> str:
        """Why a setting cannot be changed in this front end. Empty if it can."""
        return ""

    def to_pass_keys_on(self) -> str:
        """How to make a screen reader pass keys on to the game. Empty if it does so unasked."""
        return ""

    def reaching(self, tool: str) -> str:
        """How to get to one of the table's tools with no shortcut, inside a sentence."""
        return _("choose {label}", label=tool)

    def going_on(self, keymap: Keymap, button: str) -> str:
        """How to give the command Next, inside a sentence, while this button does the same."""
        return self.doing(Command.NEXT, keymap)

    @abstractmethod
    def advice(self, keymap: Keymap) -> list[Section]:
        """The advice in Help on using a screen reader with this front end."""

    @abstractmethod
    def introduction(self, help_key: str, is_new: bool, at_the_main_menu: bool) -> list[str]:
        """What is said at a launch about getting help. `is_new` is true until one with keys."""

    @abstractmethod
    def doing(self, command: str, keymap: Keymap) -> str:
        """How to give a command, inside a sentence, such as "press H" or "type hand"."""

    @abstractmethod
    def next_key(self, keymap: Keymap, button: str) -> str:
        """What gives Next, as a sentence's subject, such as "N". The button does the same."""

    @abstractmethod
    def to_answer(self, phase: Phase | None, keymap: Keymap) -> str:
        """The words that tell how to make a move of this phase, or with none, to play a card."""

    @abstractmethod
    def to_choose_first(self, phase: ChooseOption, keymap: Keymap) -> Line:
        """How to choose an option, for a player who has tried to do something else."""

    @abstractmethod
    def to_choose_among(self, answers: str) -> str:
        """How to give one of a lesson's answers, which come as a list in words."""

    @abstractmethod
    def lesson_question(self, step: Step) -> str:
        """The wording of a lesson's question that suits this front end, not yet filled in."""

    @abstractmethod
    def to_get_a_hint(self, keymap: Keymap) -> str:
        """The words that tell the player how to ask for a hint."""

    @abstractmethod
    def to_ask_why_not(self, keymap: Keymap) -> str:
        """The words that tell the player how to ask the coach about another move."""

    @abstractmethod
    def to_review(self, keymap: Keymap) -> str:
        """The words that tell the player how to review a finished hand."""

    @abstractmethod
    def to_play_again(self) -> str:
        """The words that tell the player how to start another game of the same kind."""

    @abstractmethod
    def to_share(self, result: str) -> Line:
        """How to copy the result of a daily deal."""

    @abstractmethod
    def to_give_a_key(self, title: str) -> str:
        """How to name the new key for a command, after that screen's title."""

    @abstractmethod
    def code_as_told(self, code: str) -> str:
        """A table's code, which has hyphens, as it is best passed on from here."""
