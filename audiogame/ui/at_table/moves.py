"""The keys that change the game, and where the game then puts focus."""

from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask, Choice
from audiogame.narration.cards import card_list, shortest_name
from audiogame.narration.message import Line, join, news, reply, say
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _, ngettext, sentence
from audiogame.table.sitting import Setup
from audiogame.table.table import Table
from audiogame.ui.at_table import hand, layout
from audiogame.ui.at_table.guard import Guard
from audiogame.ui.at_table.layout import Id
from audiogame.ui.at_table.review import LogWalk
from audiogame.ui.commands import POSITION_KEYS, Command, key_name, keys_of
from audiogame.ui.context import Context
from audiogame.ui.controls import CardControl, Control
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, Screen, ToMainMenu, refuse


class Moves(Screen):
    """The half of the table screen that plays. `TableScreen` adds looking around."""

    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self.table = Table(setup, context.settings)
        self.marks: list[Card] = []
        self.guard = Guard()
        self.log_walk = LogWalk()
        self._pausing = False
        self._knows_continue = False

    def groups(self) -> list[list[Control]]:
        return layout.groups(self.table, self.marks, self.cursor)

    def controls(self) -> list[Control]:
        return [control for group in self.groups() for control in group]

    def on_focus(self) -> Line:
        named = self.focused.named()
        return say(_("On {control}.", control=named.speech), f"@{named.braille}")

    def wanted(self) -> Line:
        """The prompt, with any cards marked toward it."""
        prompt, line = self.table.view.prompt, self.table.narrator.prompt()
        if not (prompt and self.marks):
            return line
        return join(line, self.marked(), hand.ready(self.marks, prompt))

    def marked(self) -> Line:
        return say(_("Marked: {cards}.", cards=card_list(self.marks)), f"[{' '.join(self.marks)}]")

    def reread(self) -> Line:
        return join(self.wanted(), self.on_focus())

    def move(self, press: Press) -> list[Effect]:
        if self.focus == Id.LOG:
            return [refuse(say(_("Moves are off in the log. Escape returns."), _("Off in log")))]
        if self.guard.too_soon(self.context.now):
            return [reply(self.reread())]
        match press.command:
            case Command.ACTIVATE:
                return self._activate(press)
            case Command.POSITION:
                return self._position(press)
            case Command.NEXT:
                return self._go_on()
        return self._pick_or_pass(press)

    def _activate(self, press: Press) -> list[Effect]:
        control = self.focused
        if control.id == Id.CONTINUE:
            self.guard.continued_with_enter()
        elif self.guard.still_continuing(press) and self.table.view.prompt:
            return [reply(self.reread(), say(_("Press another key first."), ""))]
        elif isinstance(control, CardControl):
            return self._use(control.card, name_it=False)
        elif (prompt := self.table.view.prompt) and control.id in prompt.legal:
            return self._choose((control.id,))
        return self._go_on()

    def _position(self, press: Press) -> list[Effect]:
        cards, index = self.table.narrator.arranged(), POSITION_KEYS.index(press.key)
        if index >= len(cards):
            count = len(cards)
            held = ngettext("You have only {count} card.", "You have only {count} cards.", count)
            return [refuse(say(held) if cards else self.table.narrator.hand())]
        card, prompt = cards[index], self.table.view.prompt
        self.focus, self.cursor = card, 0
        if prompt and prompt.ask.face_down:
            return self._use(card, name_it=True)
        named = self.focused.named()
        named = say(sentence(named.speech), named.braille)
        if not prompt or prompt.ask is not Ask.PLAY:
            return [reply(named)]
        if reason := self.table.refusal(card):
            return [refuse(named, reason)]
        if self.guard.confirmed(press):
            return self._choose((card,))
        return [reply(named, self._unless_brief(_("Again to play it.")))]

    def _use(self, card: Card, name_it: bool) -> list[Effect]:
        prompt = self.table.view.prompt
        if prompt is None:
            go_on = _("{key} continues.", key=keys_of(Command.NEXT))
            return [refuse(say(_("Not your turn.")), self.wanted(), say(go_on, ""))]
        if prompt.ask is Ask.PICK:
            return [refuse(self._how_to_pick())]
        if prompt.ask.face_down:
            return [hand.toggle(self.marks, card, prompt, name_it)]
        if reason := self.table.refusal(card):
            return [refuse(reason)]
        return self._choose((card,))

    def _how_to_pick(self) -> Line:
        pick, decline = keys_of(Command.PICK), keys_of(Command.PASS)
        speech = _(
            "Pick or pass first: {pick} picks, {decline} passes.", pick=pick, decline=decline
        )
        return say(speech, _("{pick} picks, {decline} passes", pick=pick, decline=decline))

    def _pick_or_pass(self, press: Press) -> list[Effect]:
        prompt = self.table.view.prompt
        if not prompt or prompt.ask is not Ask.PICK:
            return [refuse(say(_("No picking now."), ""), self.reread())]
        picking = press.command is Command.PICK
        self.focus, self.cursor = prompt.legal[0 if picking else 1], 0
        if self.guard.confirmed(press):
            return self._choose((self.focus,))
        again = _("{key} again.", key=key_name(press.key)) if press.key else _("Enter to confirm.")
        return [reply(say(_("Pick?") if picking else _("Pass?")), self._unless_brief(again))]

    def _go_on(self) -> list[Effect]:
        table, prompt, now = self.table, self.table.view.prompt, self.context.now
        if table.paused:
            return [reply(self.followed(table.go_on(now)))]
        if table.standing.winners:
            return [ToMainMenu(Line())]
        if prompt is None:
            self.log_walk = LogWalk()
            return [reply(self.followed(table.deal(now)))]
        if prompt.ask is Ask.PICK:
            return [refuse(self._how_to_pick())]
        if not prompt.ask.face_down:
            return [reply(self.reread())]
        if missing := layout.still_to_mark(prompt, self.marks):
            return [refuse(say(sentence(missing)))]
        return self._choose(tuple(self.marks))

    def _choose(self, choice: Choice) -> list[Effect]:
        confirmation, following = self.table.choose(choice, self.context.now)
        self.marks.clear()
        self.log_walk = LogWalk()
        following = self.followed(following)
        return [reply(confirmation), news(following)] if following else [reply(confirmation)]

    def followed(self, told: Line) -> Line:
        """Put focus where the table now wants it, and add that to the news."""
        table, prompt = self.table, self.table.view.prompt
        was_pausing, self._pausing = self._pausing, table.paused
        if was_pausing and table.paused and self.focused.id == self.focus:
            return told
        self.guard.game_moved_focus(self.context.now)
        self.cursor = 0
        if table.paused:
            self.focus = Id.CONTINUE
            return join(told, self._continue_once())
        if prompt is None:
            self.focus = Id.SUMMARY
            key = keys_of(Command.NEXT)
            if table.standing.winners:
                return join(told, say(_("{key} for the main menu.", key=key), ""))
            return join(told, self._unless_brief(_("{key} deals the next hand.", key=key)))
        playable = [card for card in table.narrator.arranged() if card in prompt.legal]
        self.focus = playable[0] if playable else prompt.legal[-1]
        if prompt.ask is Ask.PLAY and self.context.settings.verbosity is Verbosity.BRIEF:
            name = shortest_name(playable[0], table.view.board.trick.led, table.view.pack)
            return join(told, say(_("on {card}.", card=name), self.on_focus().braille))
        return join(told, self.on_focus())

    def _continue_once(self) -> Line:
        full = self.context.settings.verbosity is Verbosity.FULL
        known, self._knows_continue = self._knows_continue, True
        return self.on_focus() if full or not known else Line()

    def _unless_brief(self, hint: str) -> Line:
        return Line() if self.context.settings.verbosity is Verbosity.BRIEF else say(hint, "")
