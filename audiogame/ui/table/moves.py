"""The keys that change the game."""

from audiogame.client.client import getting_ready
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask
from audiogame.narration.message import Line, reply, say
from audiogame.narration.words import _, ngettext, sentence
from audiogame.storage.settings import Confirm
from audiogame.ui.commands import POSITION_KEYS, Command, key_name
from audiogame.ui.controls import CardControl
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, ToMainMenu, refuse
from audiogame.ui.table import hand, layout
from audiogame.ui.table.layout import Id
from audiogame.ui.table.review import LogWalk
from audiogame.ui.table.turns import Turns


class Moves(Turns):
    def move(self, press: Press) -> list[Effect]:
        if self.focus == Id.LOG:
            return [refuse(say(_("Moves are off in the log. Escape returns."), _("Off in log")))]
        your_turn = self.table.view.prompt is not None
        if not self.context.typed and self.guard.too_soon(self.context.now, your_turn):
            return [reply(self.reread())]
        match press.command:
            case Command.ACTIVATE:
                return self._activate(press)
            case Command.POSITION:
                return self._position(press)
            case Command.NEXT:
                return self._go_on()
        return self._pick_or_pass(press, picking=press.command is Command.PICK)

    def how_to_pick(self) -> Line:
        keymap = self.context.keymap
        keys = {"pick": keymap.name(Command.PICK), "decline": keymap.name(Command.PASS)}
        speech = _("Pick or pass first: {pick} picks, {decline} passes.", **keys)
        return say(speech, _("{pick} picks, {decline} passes", **keys))

    def not_your_turn(self) -> Effect:
        go_on = say(_("{key} goes on.", key=self.next_key), "")
        waiting = say(_("Not your turn.")) if self.table.paused else Line()
        return refuse(waiting, self.wanted(), go_on)

    def _confirmed(self, press: Press) -> bool:
        confirm = self.context.settings.confirm
        shortcut = press.command is not Command.ACTIVATE
        needed = confirm is Confirm.ALWAYS or (confirm is Confirm.SHORTCUTS and shortcut)
        return self.context.typed or not needed or self.guard.confirmed(press)

    def _activate(self, press: Press) -> list[Effect]:
        control, prompt = self.focused, self.table.view.prompt
        if control.id == Id.CONTINUE:
            self.guard.continued_with_enter()
        elif self.guard.still_continuing(press) and prompt:
            return [reply(self.reread(), say(_("Press another key first."), ""))]
        elif isinstance(control, CardControl):
            return self._use(control.card, press)
        elif prompt and control.id in prompt.legal:
            return self._pick_or_pass(press, picking=control.id == prompt.legal[0])
        return self._go_on()

    def _position(self, press: Press) -> list[Effect]:
        cards, index = self.table.narrator.arranged(), POSITION_KEYS.index(press.key)
        if index >= len(cards):
            count = len(cards)
            held = ngettext("You have only {count} card.", "You have only {count} cards.", count)
            return [refuse(say(held) if cards else self.table.narrator.hand())]
        self.focus, self.hand_place = cards[index], index
        prompt = self.table.view.prompt
        if prompt is None or prompt.ask is Ask.PICK:
            return [reply(self._named())]
        return self._use(cards[index], press)

    def _named(self) -> Line:
        named = self.focused.named()
        return say(sentence(named.speech), named.braille)

    def _use(self, card: Card, press: Press) -> list[Effect]:
        prompt, by_number = self.table.view.prompt, press.command is Command.POSITION
        if prompt is None:
            return [self.not_your_turn()]
        if prompt.ask is Ask.PICK:
            return [refuse(self.how_to_pick())]
        if prompt.ask.face_down:
            return [hand.toggle(self.marks, card, prompt, by_number, self.next_key)]
        if reason := self.table.refusal(card):
            return [refuse(self._named() if by_number else Line(), reason)]
        if self._confirmed(press):
            return [*self.choose((card,))]
        return [reply(self._named(), self.hint(_("Again to play it.")))]

    def _pick_or_pass(self, press: Press, picking: bool) -> list[Effect]:
        prompt = self.table.view.prompt
        if not prompt or prompt.ask is not Ask.PICK:
            return [refuse(self.reread())]
        self.focus = prompt.legal[0 if picking else 1]
        if self._confirmed(press):
            return [*self.choose((self.focus,))]
        again = _("{key} again.", key=key_name(press.key or "enter"))
        return [reply(say(_("Pick?") if picking else _("Pass?")), self.hint(again))]

    def _go_on(self) -> list[Effect]:
        table, prompt, now = self.table, self.table.view.prompt, self.context.now
        if table.paused:
            told = self.followed(table.go_on(now))
            return [reply(told or (getting_ready() if table.warming_up else say(_("Thinking."))))]
        if table.standing.winners:
            return [ToMainMenu()]
        if prompt is None:
            self.log_walk = LogWalk()
            return [reply(self.followed(table.deal(now)))]
        if prompt.ask is Ask.PICK:
            return [refuse(self.how_to_pick())]
        if not prompt.ask.face_down or self.context.typed:
            return [reply(self.reread())]
        if missing := layout.still_to_mark(prompt, self.marks):
            return [refuse(say(sentence(missing)))]
        return [*self.choose(tuple(self.marks))]
