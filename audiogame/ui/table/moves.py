"""The keys that change the game. No card is ever played by accident."""

from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from audiogame.client.table import getting_ready
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Prompt
from audiogame.host.host import Wait
from audiogame.narration.cards import card_name
from audiogame.narration.message import Line, Message, Sound, reply, say, sound
from audiogame.narration.phases import ChooseCards, ChooseNumber, ChooseOption
from audiogame.narration.words import _, ngettext, sentence
from audiogame.storage.settings import Confirm
from audiogame.ui.commands import POSITION_KEYS, Command, key_name
from audiogame.ui.controls import CardControl
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, ToMainMenu, refuse
from audiogame.ui.table.layout import Id, still_to_mark

if TYPE_CHECKING:
    from audiogame.ui.table.screen import TableScreen

SETTLE = 0.4
"""Seconds. A key pressed this soon after the game moved focus was meant for what was there."""
TAPPING = 3.0
"""Seconds. Enter that follows an idle one this soon may be one of a row."""
ONE_NUMBER = 1.5
"""Seconds. Two digits this close together are one number, if that number is legal."""


@dataclass
class Guard:
    _moved_at: float = -SETTLE
    _named: str | None = None
    _continuing_until: float = -inf
    offered: str = ""
    """The number that the key before this one asked about. Enter confirms it."""
    offering: str = ""
    """The same, for this key."""
    _unchosen: str = ""
    """The option that a hint has put focus on. The first Enter there only asks."""

    def note(self, press: Press, focus: str) -> None:
        """Call this for every key, before acting on it."""
        if focus != self._unchosen:
            self._unchosen = ""
        self.offered, self.offering = self.offering, ""
        if not press.again:
            self._continuing_until = -inf
        if not press.again or press.key != self._named:
            self._named = None

    def game_moved_focus(self, now: float, unchosen: str = "") -> None:
        self._moved_at, self._unchosen = now, unchosen
        self._named, self.offering = None, ""

    def may_be_stray(self, press: Press) -> bool:
        """Whether this is the first Enter on an option that a hint has put focus on."""
        unchosen, self._unchosen = self._unchosen, ""
        return bool(unchosen) and press.command is Command.ACTIVATE

    def too_soon(self, now: float, your_turn: bool) -> bool:
        """On your turn a press that is too soon starts the wait over, so drumming never plays."""
        soon = now < self._moved_at + SETTLE
        if soon and your_turn:
            self._moved_at = now
        return soon

    def continued_with_enter(self, now: float, is_idle: bool) -> None:
        """It is idle while a friend thinks, and there is nothing for it to bring."""
        self._continuing_until = now + TAPPING if is_idle else inf

    def still_continuing(self, press: Press, now: float) -> bool:
        """Someone tapping Enter through the others' plays would tap straight through their own."""
        if tapping := now < self._continuing_until and press.command is Command.ACTIVATE:
            self._continuing_until = max(self._continuing_until, now + TAPPING)
        return tapping

    def confirmed(self, press: Press) -> bool:
        """A key names its move on the first press, and makes it on the second."""
        second, self._named = self._named is not None, None
        if not second:
            self._named = press.key
        return second


class Moves:
    def __init__(self, screen: "TableScreen") -> None:
        self.guard = Guard()
        self._screen, self._table, self._context = screen, screen.table, screen.context
        self._digit_at: float | None = None

    @property
    def wants_a_number(self) -> bool:
        return bool(self._table.view.prompt) and isinstance(
            self._table.narrator.phase, ChooseNumber
        )

    def take(self, press: Press) -> list[Effect]:
        screen, your_turn = self._screen, self._table.view.prompt is not None
        if screen.focus == Id.LOG:
            return [refuse(say(_("Moves are off in the log. Escape returns."), _("Off in log")))]
        if not self._context.typed and self.guard.too_soon(self._context.now, your_turn):
            return [reply(screen.reread())]
        match press.command:
            case Command.ACTIVATE:
                return self._activate(press)
            case Command.POSITION if self.wants_a_number:
                return [self._digit(press.key)]
            case Command.POSITION:
                return self._position(press)
            case Command.NEXT:
                return self._go_on()
        return self._option(press, str(press.command))

    def not_your_turn(self) -> Effect:
        screen = self._screen
        if self._table.resting:
            return refuse(screen.wanted())
        waiting = say(_("Not your turn.")) if self._table.paused else Line()
        if self._table.wait is Wait.FOR_A_PERSON:
            return refuse(waiting, screen.wanted())
        return refuse(waiting, screen.wanted(), say(_("{key} goes on.", key=screen.next_key), ""))

    def ready(self) -> Line:
        """Empty until enough cards are marked."""
        phase, prompt = self._table.narrator.phase, self._table.view.prompt
        key, marked = self._screen.next_key, len(self._screen.marks)
        if not (isinstance(phase, ChooseCards) and prompt) or marked < prompt.count:
            return Line()
        return say(phase.ready(n=prompt.count, key=key), phase.ready_in_braille(key=key))

    def option_first(self) -> Effect:
        phase = self._table.narrator.phase
        assert isinstance(phase, ChooseOption)
        keys, prompt = self._context.keymap.names_for(phase), self._table.view.prompt
        if prompt and prompt.forced:
            return refuse(self._screen.reread())
        if self._context.typed:
            return refuse(say(phase.first_if_typed()))
        first = say(phase.first(**keys), phase.first_in_braille(**keys))
        if self.wants_a_number and prompt and self._screen.focus not in prompt.legal:
            return refuse(first, self._screen.focus_for(prompt))  # No other key leads back there.
        return refuse(first)

    def _confirmed(self, press: Press) -> bool:
        confirm, shortcut = self._context.settings.confirm, press.command is not Command.ACTIVATE
        needed = confirm is Confirm.ALWAYS or (confirm is Confirm.SHORTCUTS and shortcut)
        warned = self._screen.guide.has_warned_of((self._screen.focus,))
        return warned or self._context.typed or not needed or self.guard.confirmed(press)

    def _activate(self, press: Press) -> list[Effect]:
        table, now = self._table, self._context.now
        control, prompt = self._screen.focused, table.view.prompt
        if control.id == Id.CONTINUE:
            self.guard.continued_with_enter(
                now, table.setup.shared and not table.host.untold(table.seat)
            )
        elif self.guard.still_continuing(press, now) and prompt:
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
        return say(sentence(named.speech), named.braille)

    def _use(self, card: Card, press: Press) -> list[Effect]:
        prompt, by_number = self._table.view.prompt, press.command is Command.POSITION
        if prompt is None:
            return [self.not_your_turn()]
        if not prompt.of_cards:
            return [self.option_first()]
        if prompt.face_down:
            return [self._toggle(card, prompt, name_it=by_number)]
        if reason := self._table.narrator.refusal(card):
            return [refuse(self._named() if by_number else Line(), reason)]
        if self._confirmed(press):
            return [*self._screen.guide.make_move((card,))]
        return [reply(self._named(), self._screen.hint(_("Again to play it.")))]

    def _toggle(self, card: Card, prompt: Prompt, name_it: bool) -> Message:
        """Mark or unmark. A card that was not just heard is named."""
        marks, name = self._screen.marks, card_name(card)
        if card in marks:
            marks.remove(card)
            speech = _("{card}, unmarked.", card=name) if name_it else _("Unmarked.")
            return reply(sound(Sound.UNMARK), say(speech, card))
        if len(marks) == prompt.count:
            full = _("{n} are marked already. Unmark one first.", n=prompt.count)
            named = say(_("{card}.", card=name), card) if name_it else Line()
            return refuse(named, say(full, _("Unmark one first")))
        marks.append(card)
        speech = _("{card}, marked.", card=name) if name_it else _("Marked.")
        if self._table.narrator.style.by_cue and not name_it:
            return reply(sound(Sound.MARK), say(_("Ready.") if self.ready() else "", f"[{card}]"))
        return reply(sound(Sound.MARK), say(speech, f"[{card}]"), self.ready())

    def _option(self, press: Press, entry: str) -> list[Effect]:
        screen, prompt, phase = self._screen, self._table.view.prompt, self._table.narrator.phase
        if not (prompt and isinstance(phase, ChooseOption) and entry in prompt.legal):
            return [refuse(self._table.narrator.refusal(entry) or screen.reread())]
        screen.focus, is_stray = entry, self.guard.may_be_stray(press)
        if self.wants_a_number and (is_stray or not self._number_confirmed(entry)):
            return [self._offer(entry)]
        if self.wants_a_number or (self._confirmed(press) and not is_stray):
            return [*screen.guide.make_move((entry,))]
        again = _("{key} again.", key=key_name(press.key or "enter"))
        return [reply(say(phase.alternative(entry).asking(n=entry)), screen.hint(again))]

    def _digit(self, key: str) -> Message:
        """It only chooses, since it may be the first of two."""
        phase, prompt, now = self._table.narrator.phase, self._table.view.prompt, self._context.now
        assert isinstance(phase, ChooseNumber)
        assert prompt
        entry = key if key.isdigit() else str(POSITION_KEYS.index(key) + 1)
        follows = self._digit_at is not None and now < self._digit_at + ONE_NUMBER
        if follows and self.guard.offered + entry in prompt.legal:
            entry = self.guard.offered + entry
        if entry not in prompt.legal:
            return refuse(say(phase.limits(prompt.legal)))
        self._screen.focus, self._digit_at = entry, now
        return self._offer(entry)

    def _offer(self, entry: str) -> Message:
        phase = self._table.narrator.phase
        assert isinstance(phase, ChooseNumber)
        self.guard.offering = entry
        asking = phase.alternative(entry).asking(n=entry)
        return reply(say(asking), self._screen.hint(_("Enter confirms it.")))

    def _number_confirmed(self, entry: str) -> bool:
        """Focus starts on a number that the player did not choose, so Enter asks first too."""
        unasked = self._context.typed or self._context.settings.confirm is Confirm.NEVER
        return unasked or self.guard.offered == entry or self._screen.guide.has_warned_of((entry,))

    def _go_on(self) -> list[Effect]:
        screen, table, prompt = self._screen, self._table, self._table.view.prompt
        if effects := screen.guide.go_on():
            return effects
        if table.paused:
            told = screen.followed(table.go_on(self._context.now))
            waiting = getting_ready() if table.wait is Wait.WARMING_UP else say(_("Thinking."))
            return [reply(told or waiting)]
        if table.standing.winners:
            return [ToMainMenu()]
        if prompt is None:
            screen.looking.log_place = None
            return [reply(screen.followed(table.deal(self._context.now)))]
        if not prompt.of_cards:
            return [self.option_first()]
        if not prompt.face_down or self._context.typed:
            return [reply(screen.reread())]
        if missing := still_to_mark(prompt, screen.marks):
            return [refuse(say(sentence(missing)))]
        return [*screen.guide.make_move(tuple(screen.marks))]
