"""The table's controls, where the focus goes as the game moves on, and how that is told."""

from typing import Protocol

from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards
from audiogame.engine.prompts import Choice, Prompt
from audiogame.engine.standing import Mode
from audiogame.narration.cards import card_list, in_braille
from audiogame.narration.message import (
    AboutFocus,
    Line,
    Message,
    Sound,
    join,
    news,
    of_focus,
    reply,
    say,
    sound,
)
from audiogame.narration.phases import ChooseCards, ChooseNumber, ChooseOption
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _, capital, catalogue
from audiogame.table.client import Table
from audiogame.table.host import Wait
from audiogame.ui.controls import Button, CardControl, Control, Tool
from audiogame.ui.listener import Listener
from audiogame.ui.screen import Effect, Screen, refuse
from audiogame.ui.table import layout
from audiogame.ui.table.guard import Guard
from audiogame.ui.table.layout import Id
from audiogame.ui.table.tab_order import WayBack, ring


class Prompter(Protocol):
    """The words and buttons that a `Guide` adds to the table."""

    @property
    def has_memory_aids(self) -> bool:
        """Whether the player may ask about voids and the cards that are still out."""

    @property
    def shows_the_hand(self) -> bool:
        """Whether the player's cards have any part in what is asked."""

    def heading(self) -> Line:
        """The words that say where the game stands, ahead of the question."""

    def question(self) -> Line:
        """The words that say what the table wants or waits for now."""

    def answers(self) -> list[Button]:
        """The buttons that answer a question of the guide's own, if it has one."""

    def endings(self) -> list[Button]:
        """The buttons that follow the game's last hand, such as Play again."""

    def what_follows(self) -> Line:
        """The words that tell what can be done once the game is over."""

    def on_your_turn(self) -> Line:
        """What the guide adds to the news when the player's turn comes."""

    def after_a_hand(self) -> Line:
        """What the guide adds to the news when a hand is over."""


class TableFocus(Screen):
    """The part of the table screen that its guide and its keys all work on: controls and focus."""

    def __init__(self, listener: Listener, table: Table, guide: Prompter) -> None:
        super().__init__(listener)
        self.entitle(lambda: table.setup.game.title)
        self.table, self.guide = table, guide
        self.guard = Guard(listener.front_end.settle)
        self.way_back = WayBack()
        self.marks = table.logbook.marks
        self.hand_place = 0
        """Where focus last was in the hand."""
        self.log_place: int | None = None
        """The log entry that Older and Newer are at, from the oldest, so no new one moves it."""
        self._put_on = ""
        """The card or option on which the game last put the focus, in the player's turn."""
        self._basis: object = None
        self._groups: layout.Groups | None = None
        self._pausing = self._knows_continue = False

    def groups(self) -> layout.Groups:
        """The table's controls in their groups.

        They are asked for several times in a key press, so are kept until something changes.
        """
        table, keymap = self.table, self.listener.keymap
        buttons = self.guide.answers(), self.guide.endings() if table.is_last_hand else []
        given = keymap, tuple(self.marks), self.cursor, self.has_hints, *buttons
        has_cards = self.guide.shows_the_hand
        basis = table.view, table.narrator.style, len(table.log), has_cards, given, catalogue()
        if self._groups is None or basis != self._basis:
            groups = layout.groups(table, *given)
            self._basis, self._groups = basis, groups if has_cards else groups._replace(cards=[])
        return self._groups

    @property
    def cards(self) -> Cards:
        """The cards that the focus can go to, in order. A lesson's quiz has none."""
        return tuple(Card(control.id) for control in self.groups().cards)

    def controls(self) -> list[Control]:
        """Every control at the table, group by group."""
        return [control for group in self.groups() for control in group]

    def tab_order(self) -> list[Control]:
        """The cards and the turn's buttons, with all else just before where the turn starts."""
        cards, actions, readers, tools = self.groups()
        return ring(cards, actions, [*readers, *tools], self._start)

    @property
    def tab_returns(self) -> bool:
        """Whether the focus is on a tool that has been used, so that Tab goes back from it."""
        focused = self.focused
        return self.way_back.is_next and (isinstance(focused, Tool) or focused.id == Id.LOG)

    @property
    def next_stop(self) -> Control:
        """Where Tab goes now. Once a tool has been used, that is back to the player's card."""
        order, focused = self.tab_order(), self.focused
        if self.tab_returns:
            by_id = {control.id: control for control in order}
            return by_id.get(self.way_back.place) or by_id.get(self._start) or order[0]
        return order[(order.index(focused) + 1) % len(order)]

    def tab(self, step: int) -> Message:
        """Go to the next stop of Tab, or to the one before if `step` is negative."""
        order = self.tab_order()
        return self.go_to(
            self.next_stop if step > 0 else order[order.index(self.focused) - 1], step
        )

    @property
    def has_hints(self) -> bool:
        """Whether the coach is at this table: in Teaching, or by leave of a host among friends."""
        setup = self.table.setup
        is_coached = setup.mode is Mode.TEACHING or setup.with_friends
        return is_coached and self.table.transport.etiquette.hints

    @property
    def _start(self) -> str:
        """The id of the card or button that the turn starts on, or else of the first for a move."""
        cards, actions, _readers, _tools = self.groups()
        prompt = None if self.table.paused else self.table.view.prompt
        ids = [control.id for control in (*actions, *cards)]
        likely = (self._put_on, *(each for each in ids if each in prompt.legal)) if prompt else ()
        return next((each for each in (*likely, *ids) if each in ids), "")

    def place(self, control: Control) -> tuple[int, int] | None:
        """A card's number in the hand, from 1, and the hand's size. None for other controls."""
        if not isinstance(control, CardControl):
            return None
        cards = self.table.narrator.arranged()
        return cards.index(control.card) + 1, len(cards)

    def likely_words(self) -> list[str]:
        """The words that may be said next: those of nearby controls, and the whole hand."""
        return [*super().likely_words(), self.table.narrator.hand().speech]

    def line_in_focus(self) -> str:
        """The text under the focus. On a tool, whose label nobody wants, it is the last news."""
        is_tool = isinstance(self.focused, Tool)
        return self.table.last_news.speech if is_tool else super().line_in_focus()

    def move_to(self, control: Control) -> Message:
        """Move the focus to a control and announce it, with the touch cue if it is a card."""
        return self.go_to(control, step=0)

    def go_to(self, control: Control, step: int) -> Message:
        """Move the focus. `step` is 1 for Tab, -1 for Shift Tab, and 0 for any other move."""
        before, groups = self.focused, self.groups()
        self.way_back.moved(before.id, control.id, step, before in (*groups.readers, *groups.tools))
        self.cursor = 0
        arrival = super().move_to(control)
        return replace(arrival, cues=self.touch().cues) if self.place(control) else arrival

    def or_tab_to(self, label: str) -> Line:
        """The words that name a button as well as its key, for a player who is using Tab."""
        return say(_("Or Tab to {label}.", label=label), "") if self.listener.uses_tab else Line()

    @property
    def wants_a_number(self) -> bool:
        """Whether the move that is due is a number, such as a bid."""
        return bool(self.table.view.prompt) and isinstance(self.table.narrator.phase, ChooseNumber)

    def touch(self) -> Line:
        """The cue for moving to a card. A voice may be slow to start, but a cue is not."""
        return sound(Sound.TOUCH) if self.listener.settings.touch_sound else Line()

    def start_afresh(self) -> None:
        """Forget the keys so far, so that Enter may answer straight after Continue."""
        self.guard, self.way_back = Guard(self.guard.settle), WayBack()
        self.guard.game_moved_focus(self.listener.now)

    def not_your_turn(self) -> Effect:
        """The refusal of a move while the table waits for something else."""
        if self.table.resting:
            return refuse(self.wanted())
        waiting = say(_("Not your turn.")) if self.table.paused else Line()
        if self.table.wait is Wait.FOR_A_PERSON:
            return refuse(waiting, self.wanted())
        how = say(_("{key} goes on.", key=self._continue_key), "")
        return refuse(waiting, self.wanted(), how, self._or_its_button())

    def how_to_confirm(self) -> Line:
        """The words that tell how to confirm the marked cards. Empty until enough are marked."""
        phase, prompt = self.table.narrator.phase, self.table.view.prompt
        if not (isinstance(phase, ChooseCards) and prompt) or len(self.marks) < prompt.count:
            return Line()
        key = self.next_key(phase.button())
        ready = say(phase.ready(n=prompt.count, key=key), phase.ready_in_braille(key=key))
        return join(ready, self._or_its_button())

    def whereabouts(self) -> Line:
        """The line that gives the guide's heading, and then reads the focus again."""
        return join(self.guide.heading(), self.reread())

    def reread(self) -> Line:
        """The prompt again, followed by where the focus is."""
        return join(self.wanted(), self.on_focus())

    def wanted(self) -> Line:
        """The prompt, with any cards marked toward it."""
        if not (self.table.view.prompt and self.marks):
            return self.guide.question()
        return join(self.guide.question(), self.marked(), self.how_to_confirm())

    def marked(self) -> Line:
        """The words that list the marked cards."""
        cells = f"[{in_braille(*self.marks)}]"
        return say(_("Marked: {cards}.", cards=card_list(self.marks)), cells)

    def next_key(self, button: str) -> str:
        """What gives Next, as a sentence's subject, such as "N". The button does the same."""
        return self.listener.front_end.next_key(self.listener.keymap, button)

    def going_on(self, button: str) -> str:
        """How to give Next, to start a sentence, such as "Press N". The button does the same."""
        return capital(self.listener.front_end.going_on(self.listener.keymap, button))

    @property
    def _continue_key(self) -> str:
        return capital(self.next_key(_("Continue")))

    def tip(self, text: str) -> Line:
        """A spoken tip on what to press, which is left out at a terse verbosity."""
        return Line() if self.listener.settings.verbosity.terse else say(text, "")

    def answer(self, choice: Choice) -> list[Message]:
        """Make the player's move at once, and return its confirmation and the news."""
        listener = self.listener
        is_elsewhere = set(choice) not in ({self.focus}, set(self.marks))
        unheard = listener.front_end.has_focus and is_elsewhere
        confirmation, following = self.table.answer(choice, listener.now, unheard)
        self.log_place = None
        following = self.refocus_after(following)
        return [reply(confirmation), news(following)] if following else [reply(confirmation)]

    def refocus_after(self, told: Line) -> Line:
        """Put focus where the table now wants it, and add that to the news."""
        table, prompt = self.table, self.table.view.prompt
        if table.running:  # Expert is thinking, and the news will follow in a moment.
            self.focus = self.focus if self._pausing else Id.CONTINUE
            return told
        was_pausing, self._pausing = self._pausing, table.paused
        if was_pausing and table.paused and self.focused.id == self.focus:
            return told
        self.guard.game_moved_focus(self.listener.now)
        self.way_back = WayBack()
        if table.paused:
            self.focus = Id.CONTINUE
            return join(told, self._continue_once())
        if prompt is None:
            self.focus, self.cursor, self.hand_place = Id.SUMMARY, 0, 0
            return join(told, self.guide.after_a_hand(), self._what_next())
        return join(told, self.guide.on_your_turn(), self.focus_for(prompt))

    def focus_for(self, prompt: Prompt) -> Line:
        """Put the focus where the player's turn should start, and return the words for that."""
        settings, narrator = self.listener.settings, self.table.narrator
        cards = narrator.arranged()
        if isinstance(narrator.phase, ChooseOption):
            self.focus = narrator.phase.starts_on(prompt.legal)
        elif settings.focus_on_turn:
            self.focus = next(card for card in cards if card in prompt.legal)
        elif self.focused.id != self.focus:
            self.focus = cards[min(self.hand_place, len(cards) - 1)]
        self._put_on, line = self.focus, self.on_focus()
        if self.table.teaching and prompt.legal == (self.focus,):
            return Line(braille=line.braille)  # The reading of the table has just named it.
        if line and settings.verbosity.terse and self.focus in cards:
            name, self.table.heard = narrator.short_name(Card(self.focus)), Card(self.focus)
            return of_focus(say(_("On {control}.", control=name), line.braille), AboutFocus.LEAD_IN)
        if line and settings.verbosity is Verbosity.FULL:
            return join(line, say(self.focused.usage().speech, ""))
        return line

    def point_at(self, choice: Choice) -> Line:
        """Put focus on an option that the coach advises. Empty if focus stays where it is.

        It stays on a tool, and then the next Tab goes to that option.
        """
        control, is_option = self.focused, isinstance(self.table.narrator.phase, ChooseOption)
        if not is_option or control.id in (choice[0], Id.LOG):
            return Line()
        if isinstance(control, Tool):
            self.way_back.place, self.way_back.is_next = choice[0], True
            return Line()
        self.focus = self._put_on = choice[0]
        self.guard.game_moved_focus(self.listener.now, unchosen=self.focus)
        return self.on_focus()

    def on_focus(self) -> Line:
        """The short words for where the focus is, such as "On Continue". Empty with no focus."""
        if not self.listener.front_end.has_focus:
            return Line()
        control = self.focused
        # The reading of the table has just said what is playable.
        named = (
            replace(control, playable=False) if isinstance(control, CardControl) else control
        ).named()
        words = say(_("On {control}.", control=named.speech), f"@{named.braille}")
        return of_focus(words, AboutFocus.LEAD_IN)

    def _or_its_button(self) -> Line:
        """The words that name the button which does what Next does, unless the focus is on it."""
        buttons = (each for each in self.groups().actions if isinstance(each, Button))
        found = next(buttons, None)
        return self.or_tab_to(found.label) if found and found.id != self.focus else Line()

    def _continue_once(self) -> Line:
        if self.table.wait is Wait.FOR_A_PERSON:
            return Line()
        full = self.listener.settings.verbosity is Verbosity.FULL
        known, self._knows_continue = self._knows_continue, True
        if known and not full:
            return Line()
        return self.on_focus() or say(_("{key} continues.", key=self._continue_key))

    def _what_next(self) -> Line:
        table, key = self.table, capital(self.next_key(_("Deal next hand")))
        if not table.is_last_hand:
            tip = self.tip(_("{key} deals the next hand.", key=key))
            return join(tip, self._or_its_button()) if tip else tip
        return self.guide.what_follows()


def moves_are_off() -> Message:
    """The refusal of a move while the focus is in the log."""
    return refuse(say(_("Moves are off in the log. Escape returns."), _("Off in log")))
