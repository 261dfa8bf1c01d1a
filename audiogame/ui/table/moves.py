"""The keys that change the game. No card is ever played by accident."""

from audiogame.engine.cards import Card
from audiogame.engine.prompts import Prompt
from audiogame.narration.cards import card_name, in_braille
from audiogame.narration.message import (
    AboutFocus,
    Line,
    Message,
    Sound,
    of_focus,
    reply,
    say,
    sound,
)
from audiogame.narration.phases import ChooseNumber, ChooseOption
from audiogame.narration.words import _, either, ngettext, sentence
from audiogame.storage.settings import Confirm
from audiogame.table.client import getting_ready
from audiogame.table.host import Wait
from audiogame.ui.commands import POSITION_KEYS, Command, key_name
from audiogame.ui.controls import CardControl
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, ToMainMenu, refuse
from audiogame.ui.table.focus import TableFocus, moves_are_off
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id, still_to_mark

ONE_NUMBER = 1.5
"""How many seconds apart two digits may be and make one number, if that number is legal."""


class Moves:
    """Takes the keys that play a card, mark one, choose an option or go on."""

    def __init__(self, screen: TableFocus, guide: Guide) -> None:
        self._guide = guide
        self._screen, self._table, self._listener = screen, screen.table, screen.listener
        self._digit_at: float | None = None
        self._too_low = ""
        """The last digit, if it was refused. It may still be the start of a legal number."""

    def take(self, press: Press) -> list[Effect]:
        """Answer a key that can change the game, unless it came too soon or in the log."""
        screen, your_turn = self._screen, self._table.view.prompt is not None
        if screen.focus == Id.LOG:
            return [moves_are_off()]
        if self._screen.guard.too_soon(self._listener.now, your_turn):
            return [reply(screen.reread())]
        match press.command:
            case Command.ACTIVATE:
                return self._activate(press)
            case Command.POSITION if self._screen.wants_a_number:
                return [self._digit(press.key)]
            case Command.POSITION:
                return self._position(press)
            case Command.NEXT:
                return self._go_on()
        return self._option(press, str(press.command))

    def option_first(self) -> Effect:
        """The refusal that tells the player to choose an option, such as a bid, first."""
        phase = self._table.narrator.phase
        assert isinstance(phase, ChooseOption)
        listener, prompt = self._listener, self._table.view.prompt
        if prompt and prompt.forced:
            return refuse(self._screen.reread())
        first = listener.front_end.to_choose_first(phase, listener.keymap)
        if self._screen.wants_a_number and prompt and self._screen.focus not in prompt.legal:
            by_tab = _("Tab goes through the numbers.") if listener.uses_tab else ""
            # No other key leads back there.
            return refuse(first, say(by_tab, ""), self._screen.focus_for(prompt))
        labels = [each.label() for each in phase.alternatives if each.key]
        return refuse(first, self._screen.or_tab_to(either(labels)) if labels else Line())

    def _confirmed(self, press: Press) -> bool:
        confirm, shortcut = self._listener.confirm, press.command is not Command.ACTIVATE
        needed = confirm is Confirm.ALWAYS or (confirm is Confirm.SHORTCUTS and shortcut)
        warned = self._guide.has_warned_of((self._screen.focus,))
        return warned or not needed or self._screen.guard.confirmed(press)

    def _activate(self, press: Press) -> list[Effect]:
        table, now = self._table, self._listener.now
        control, prompt = self._screen.focused, table.view.prompt
        if control.id == Id.CONTINUE:
            self._screen.guard.continued_with_enter(
                now, table.setup.with_friends and not table.transport.untold
            )
        elif self._screen.guard.still_continuing(press, now) and prompt:
            return [reply(self._screen.reread(), say(_("Press another key first."), ""))]
        elif isinstance(control, CardControl):
            return self._use(control.card, press)
        elif prompt and control.id in prompt.legal:
            return self._option(press, control.id)
        return self._go_on()

    def _position(self, press: Press) -> list[Effect]:
        cards, index = self._table.narrator.arranged(), POSITION_KEYS.index(press.key)
        if index >= len(cards):
            count = len(cards)
            held = ngettext("You have only {count} card.", "You have only {count} cards.", count)
            return [refuse(say(held) if cards else self._table.narrator.hand())]
        self._screen.focus, self._screen.hand_place = cards[index], index
        prompt = self._table.view.prompt
        if prompt is None or not prompt.of_cards:
            return [reply(self._named())]
        return self._use(cards[index], press)

    def _named(self) -> Line:
        named = self._screen.focused.named()
        return of_focus(say(sentence(named.speech), named.braille), AboutFocus.STATE)

    def _use(self, card: Card, press: Press) -> list[Effect]:
        prompt, by_number = self._table.view.prompt, press.command is Command.POSITION
        if prompt is None:
            return [self._screen.not_your_turn()]
        if not prompt.of_cards:
            return [self.option_first()]
        if prompt.face_down:
            return [self._toggle(card, prompt, name_it=by_number)]
        if reason := self._table.narrator.refusal(card):
            return [refuse(self._named() if by_number else Line(), reason)]
        if self._confirmed(press):
            return [*self._guide.make_move((card,))]
        return [reply(self._named(), self._screen.tip(_("Again to play it.")))]

    def _toggle(self, card: Card, prompt: Prompt, name_it: bool) -> Message:
        """Mark or unmark. A card that was not just heard is named."""
        marks, name, cells = self._screen.marks, card_name(card), in_braille(card)
        if card in marks:
            marks.remove(card)
            named = of_focus(say(_("{card}, unmarked.", card=name), cells), AboutFocus.MORE)
            return reply(sound(Sound.UNMARK), named if name_it else say(_("Unmarked."), cells))
        if len(marks) == prompt.count:
            full = _("{n} are marked already. Unmark one first.", n=prompt.count)
            named = of_focus(say(_("{card}.", card=name), cells), AboutFocus.STATE)
            return refuse(named if name_it else Line(), say(full, _("Unmark one first")))
        marks.append(card)
        speech = _("{card}, marked.", card=name) if name_it else _("Marked.")
        if self._table.narrator.style.by_cue and not name_it:
            return reply(
                sound(Sound.MARK),
                say(_("Ready.") if self._screen.how_to_confirm() else "", f"[{cells}]"),
            )
        marked = of_focus(say(speech, f"[{cells}]"), AboutFocus.STATE)
        return reply(sound(Sound.MARK), marked, self._screen.how_to_confirm())

    def _option(self, press: Press, entry: str) -> list[Effect]:
        screen, prompt, phase = self._screen, self._table.view.prompt, self._table.narrator.phase
        if not (prompt and isinstance(phase, ChooseOption) and entry in prompt.legal):
            return [refuse(self._table.narrator.refusal(entry) or screen.reread())]
        screen.focus, is_stray = entry, self._screen.guard.may_be_stray(press)
        if self._screen.wants_a_number and (is_stray or not self._number_confirmed(entry)):
            return [self._offer(entry)]
        if self._screen.wants_a_number or (self._confirmed(press) and not is_stray):
            return [*self._guide.make_move((entry,))]
        again = _("{key} again.", key=key_name(press.key or "enter"))
        return [reply(_asking(phase, entry), screen.tip(again))]

    def _digit(self, key: str) -> Message:
        """Offer the number that a digit names, with no move, since another may follow."""
        phase, prompt, now = self._table.narrator.phase, self._table.view.prompt, self._listener.now
        assert isinstance(phase, ChooseNumber)
        assert prompt
        entry = key if key.isdigit() else str(POSITION_KEYS.index(key) + 1)
        follows = self._digit_at is not None and now < self._digit_at + ONE_NUMBER
        if (
            follows
            and (both := (self._too_low or self._screen.guard.offered) + entry) in prompt.legal
        ):
            entry = both
        self._digit_at, self._too_low = now, "" if entry in prompt.legal else entry
        if self._too_low:
            return refuse(say(phase.limits(prompt.legal)))
        self._screen.focus = entry
        return self._offer(entry)

    def _offer(self, entry: str) -> Message:
        phase = self._table.narrator.phase
        assert isinstance(phase, ChooseNumber)
        self._screen.guard.offering = entry
        return reply(_asking(phase, entry), self._screen.tip(_("Enter confirms it.")))

    def _number_confirmed(self, entry: str) -> bool:
        """Whether a number may be taken without asking again.

        Focus starts on a number that the player did not choose, so Enter asks first too.
        """
        unasked = self._listener.confirm is Confirm.NEVER
        return unasked or self._screen.guard.offered == entry or self._guide.has_warned_of((entry,))

    def _go_on(self) -> list[Effect]:
        screen, table, prompt = self._screen, self._table, self._table.view.prompt
        if effects := self._guide.go_on():
            return effects
        if table.paused:
            told = screen.refocus_after(table.go_on(self._listener.now))
            waiting = getting_ready() if table.wait is Wait.WARMING_UP else say(_("Thinking."))
            return [reply(told or waiting)]
        if table.standing.winners:
            return [ToMainMenu()]
        if prompt is None:
            screen.log_place = None
            return [reply(screen.refocus_after(table.deal(self._listener.now)))]
        if not prompt.of_cards:
            return [self.option_first()]
        if not (prompt.face_down and self._listener.front_end.has_focus):
            return [reply(screen.reread())]
        if missing := still_to_mark(prompt, screen.marks):
            return [refuse(say(sentence(missing)))]
        return [*self._guide.make_move(tuple(screen.marks))]


def _asking(phase: ChooseOption, entry: str) -> Line:
    """The question that the first of two presses asks, such as "Pick?"."""
    return of_focus(say(phase.alternative(entry).asking(n=entry)), AboutFocus.MORE)
