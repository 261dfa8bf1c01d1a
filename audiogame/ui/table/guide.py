"""The points at which a table may be guided. In plain play, it is not."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto

from audiogame.coach.glossary import Term
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode
from audiogame.narration.message import Line, Message, join, say
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button
from audiogame.ui.inputs import Press
from audiogame.ui.menu import button
from audiogame.ui.requests import StartGame
from audiogame.ui.screen import Effect, Screen, ToMainMenu, refuse
from audiogame.ui.table.focus import TableFocus
from audiogame.ui.table.layout import Id
from audiogame.ui.table.menus import GameMenu


class Shown(IntEnum):
    """How much of the table bears on what is asked, and so is drawn. Each adds to the last."""

    WORDS = auto()
    HAND = auto()
    TRICK = auto()
    SCORES = auto()


class Guide:
    """The table's behaviour in plain play, as hooks that Teaching, lessons and friends override."""

    screen: TableFocus

    @property
    def busy(self) -> bool:
        """Whether the guide has news a moment away, such as a hint that waits for the search."""
        return False

    @property
    def lets_keys_repeat(self) -> bool:
        """Whether a key that is held may repeat just now."""
        return True

    @property
    def has_memory_aids(self) -> bool:
        """Whether the player may ask about voids and the cards that are still out."""
        return self.screen.listener.settings.memory_aids

    @property
    def shows_the_hand(self) -> bool:
        """Whether the player's cards have any part in what is asked."""
        return self.shown() >= Shown.HAND

    @property
    def terms(self) -> list[Term]:
        """The words that can be explained here."""
        table = self.screen.table
        return table.setup.game.glossary_under(table.view.terms.house)

    def opening(self) -> Line:
        """Deal or resume as the table opens, and return what is said."""
        screen, table = self.screen, self.screen.table
        if table.log:
            marked = screen.marked() if screen.marks else Line()
            return join(say(_("Resumed."), ""), screen.refocus_after(join(table.last_news, marked)))
        played_before = table.setup.practice and table.setup.mode is Mode.DAILY
        again = _("Only your first finish today was recorded.") if played_before else ""
        return join(say(again, ""), screen.refocus_after(table.deal(screen.listener.now)))

    def fresh_start(self) -> Line:
        """Tell a new start that the player did not ask for, with no wait for a key. Often empty."""
        return Line()

    def reword(self) -> None:
        """Called when the language has changed, to word afresh whatever the guide has kept."""

    def closed(self) -> None:
        """Called once the table has been left."""

    def heading(self) -> Line:
        """The words that say where the game stands, ahead of the question."""
        return self.screen.table.narrator.whereabouts()

    def question(self) -> Line:
        """The words that say what the table wants or waits for now."""
        return self.screen.table.narrator.prompt()

    def pinned(self) -> list[Line]:
        """What must stay on screen, whatever is said meanwhile."""
        return []

    def shown(self) -> Shown:
        """How much of the table the display draws."""
        return Shown.SCORES

    def answers(self) -> list[Button]:
        """The answers to a question of the guide's own. They replace the table's buttons."""
        return []

    def endings(self) -> list[Button]:
        """The buttons that follow the game's last hand, such as Play again."""
        leave = button(Id.LEAVE, _("Main menu"), ToMainMenu())
        if self.screen.table.setup.mode is Mode.DAILY:
            return [Button(id=Id.SHARE, label=_("Copy your result")), leave]
        return [button(Id.AGAIN, _("Play again"), self.play_again), leave]

    def what_follows(self) -> Line:
        """The words that tell what can be done once the game is over."""
        screen, front_end = self.screen, self.screen.listener.front_end
        ask = screen.going_on(_("Main menu"))
        by_key = say(_("{ask} for the main menu.", ask=ask), "")
        leave = join(by_key, screen.or_tab_to(_("Main menu")))
        if screen.table.transport.closed:
            return leave
        if screen.table.setup.mode is Mode.DAILY:
            return join(front_end.to_share(screen.table.daily_result()), leave)
        return join(say(front_end.to_play_again(), ""), leave)

    def play_again(self) -> list[Effect]:
        """Start another game of the same kind. Empty until this one is over."""
        table = self.screen.table
        return [StartGame.like(table.setup)] if table.standing.winners else []

    def menu(self) -> Screen:
        """The menu that Escape opens at this table."""
        return GameMenu(self.screen.listener, self.screen.table)

    def tick(self, attended: bool) -> Sequence[Effect]:
        """Let time pass, and return any news of the guide's own."""
        return []

    def around_key(self, press: Press, handle: Callable[[], list[Effect]]) -> list[Effect]:
        """Handle a key by calling `handle`. A guide may add to its effects or replace them."""
        return handle()

    def etiquette_refusal(self, command: str) -> list[Effect]:
        """The refusal of a coach's command that the table's etiquette forbids. Else empty."""
        etiquette = self.screen.table.transport.etiquette
        if command is Command.UNDO and not etiquette.undo:
            return [refuse(say(_("Among friends, a move cannot be taken back.")))]
        if command is Command.KEEP and not etiquette.undo:
            return [refuse(say(_("Among friends, only the review can keep a position.")))]
        if not etiquette.hints:
            return [refuse(say(_("Hints are off, unless the host turns them on for everyone.")))]
        return []

    def coach(self, press: Press) -> list[Effect]:
        """Answer one of the coach's commands, such as Hint or Undo. Plain play refuses them."""
        return [
            refuse(say(_("Hints are for Teaching, a mode that you can choose for a new game.")))
        ]

    def why_not(self, choice: Choice) -> list[Effect]:
        """Answer "why not?" about a move, or about some of its cards. Plain play refuses."""
        return self.coach(Press(Command.WHY_NOT))

    def make_move(self, choice: Choice) -> list[Message]:
        """Take the move that the player has chosen. Plain play makes it; a guide may check it."""
        return self.screen.answer(choice)

    def has_warned_of(self, choice: Choice) -> bool:
        """Whether the player has been warned of this move in this turn, so it may go ahead."""
        return False

    def go_on(self) -> list[Effect]:
        """The guide's own answer to Next or Continue. Empty, to let the table go on as usual."""
        return []

    def on_your_turn(self) -> Line:
        """What the guide adds to the news when the player's turn comes."""
        return Line()

    def after_a_hand(self) -> Line:
        """What the guide adds to the news when a hand is over, such as how to review it."""
        screen = self.screen
        wanted = screen.table.teaching or screen.listener.settings.verbosity is Verbosity.FULL
        if not (wanted and screen.table.setup.game.coach):
            return Line()
        tip = screen.tip(screen.listener.front_end.to_review(screen.listener.keymap))
        return join(tip, screen.or_tab_to(_("Review this hand"))) if tip else tip

    def to_go_on(self) -> Line:
        """The words that tell the player how to go on."""
        screen = self.screen
        if screen.focus == Id.CONTINUE and screen.listener.front_end.has_keys:
            return say(_("Press Enter or {key} to go on.", key=screen.next_key(_("Continue"))))
        by_key = say(_("{ask} to go on.", ask=screen.going_on(_("Continue"))))
        return join(by_key, screen.or_tab_to(_("Continue")))

    def unplayable(self, choice: Choice) -> Line:
        """Why the rules refuse to let a card be played. Empty if they do not."""
        table = self.screen.table
        return table.narrator.refusal(Card(choice[0])) if table.view.playing else Line()

    def how_to_answer(self) -> str:
        """The words that tell how to make the move that is due, in the player's own keys."""
        listener = self.screen.listener
        return listener.front_end.to_answer(self.screen.table.narrator.phase, listener.keymap)
