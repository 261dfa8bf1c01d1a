"""What differs at a table of friends: waiting, the company, hints by consent, and the next game."""

from collections.abc import Callable, Iterator
from math import inf

from audiogame.engine.events import Scored
from audiogame.engine.prompts import Choice
from audiogame.narration import scores
from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.words import _
from audiogame.storage.settings import Pace
from audiogame.table.client import Table
from audiogame.table.remote import notices
from audiogame.table.remote.protocol import DealRequest, MoveRequest
from audiogame.table.remote.seat import RemoteSeat
from audiogame.table.teaching import Teaching
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button
from audiogame.ui.friends.game_menu import FriendsMenu, Gathering, result_of
from audiogame.ui.inputs import Press
from audiogame.ui.menu import button
from audiogame.ui.screen import Effect, Screen, ToMainMenu, refuse
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.teaching import TeachingGuide

SLOW = 1.5
"""How many seconds a move waits for the host's word, before it is said to be on its way."""


class FriendsGuide(Guide):
    """The guide at a table of friends: who is waited for, allowed hints, and the next game."""

    def __init__(self, table: Table, lobby: Gathering, remarks: list[Line]) -> None:
        """The `remarks` were made before the deal."""
        assert isinstance(table.transport, RemoteSeat)
        self._table, self._seat, self._remarks = table, table.transport, remarks
        self._lobby, self._guest = lobby, lobby.guest
        self._cued: object = None
        """The latest turn that the player has been called to."""
        self._announced: object = None
        """The latest deal that was made while the player was still at the last hand's score."""
        self._overdue_at = inf
        self._was_held = self._told_of_closing = False
        self._setback = self._seat.roster.setback
        self._coach: TeachingGuide | None = None
        """The coach's guide, made only once somebody wants a hint, since it starts the search."""

    @property
    def busy(self) -> bool:
        return bool(self._coach and self._coach.busy)

    def pinned(self) -> list[Line]:
        return self._coach.pinned() if self._coach else []

    def reword(self) -> None:
        if self._coach:
            self._coach.reword()

    def opening(self) -> Line:
        opening = super().opening()
        self._table.log[:0] = self._remarks
        if self._guest.connected:
            return opening
        kept = _move_is_kept() if self._has_moved else Line()
        return join(opening, kept, self._waiting())

    def question(self) -> Line:
        table, seat = self._table, self._seat
        if seat.closed and not seat.untold:
            return say(_("The table is closed.") if self._guest.closed else _("That game is over."))
        if seat.is_held or self._guest.failure:
            return self._waiting()
        if table.paused and not seat.untold:
            return self._waiting() or _on_its_way()
        if table.paused and self.screen.listener.settings.pace is Pace.INSTANT:
            return Line()  # The news comes at once, and says whose turn it is by now.
        turns = table.view.turns
        if table.paused and (len(turns) != 1 or turns[0].seat == table.seat):
            return say(_("There is more to hear."))
        return super().question()

    @property
    def _has_moved(self) -> bool:
        return isinstance(self._seat.asked, MoveRequest)

    @property
    def _is_left_behind(self) -> bool:
        """Whether the table has gone on to another game, and all of this one has been heard."""
        return self._seat.closed and not (self._seat.untold or self._guest.closed)

    @property
    def _is_dealt_unheard(self) -> bool:
        table = self._table
        scored = isinstance(table.view.ended, Scored) and not table.paused
        return scored and self._seat.untold > 0

    def _waiting(self) -> Line:
        guest = self._guest
        if guest.failure or self._seat.closed:
            return guest.failure
        if not guest.connected:
            return say(_("Reconnecting to {name}.", name=guest.roster.names[0]))
        if self._is_dealt_unheard:
            return say(_("The next hand has been dealt."))
        seats = (seat for seat in guest.waiting if seat != self._table.seat or not self._has_moved)
        waiting = notices.hold_up(guest.roster) or notices.waiting_for(guest.roster, seats)
        return say(waiting or (_("Dealing.") if isinstance(self._seat.asked, DealRequest) else ""))

    def menu(self) -> Screen:
        return FriendsMenu(self.screen.listener, self._table, self._lobby)

    def tick(self, attended: bool) -> list[Effect]:
        """Save, tell what the table's own news does not, and follow the host to the next game."""
        self._table.save()
        listener = self.screen.listener
        self._coach = self._coach if self._seat.roster.hints else None
        told: list[Effect] = [*(self._coach.tick(attended) if self._coach else ())]
        is_attended = attended and self.screen.focus != Id.LOG
        if not self._seat.closed:
            return [*told, *self._delays(), *self._calls(is_attended)]
        if self._guest.closed and not (self._seat.untold or self._told_of_closing):
            self._told_of_closing = True
            result = Line() if self._table.standing.winners else result_of(self._table)
            return [*told, news(result, super().what_follows())]
        is_free = is_attended and listener.now >= listener.airtime.ends_at
        return self._follow() if is_free and self._is_left_behind and not told else told

    def fresh_start(self) -> Line:
        """The score and the new hand that follow a setback."""
        seat, table = self._seat, self._table
        has_come = seat.untold and self._setback != seat.roster.setback == seat.mark.epoch
        if seat.closed or not has_come:
            return Line()
        self._setback = seat.roster.setback
        dealt = table.deal(self.screen.listener.now)
        score = scores.game_score(table.narrator) if table.standing.keeps_score else Line()
        return join(score, dealt)

    def _delays(self) -> Iterator[Message]:
        deal = self._seat.mark.epoch, self._seat.mark.deal
        if self._is_dealt_unheard and self._announced != deal:
            self._announced = deal
            if self._guest.connected:
                yield news(self._waiting())
        if self.screen.listener.now >= self._overdue_at:
            self._overdue_at = inf
            if self._guest.connected and self._has_moved:
                yield news(say(notices.hold_up(self._seat.roster)) or _on_its_way())

    def _calls(self, is_attended: bool) -> Iterator[Message]:
        """Yield a call to the player's turn while they are elsewhere, or if it is theirs again."""
        seat, is_asked = self._seat, bool(self._table.view.prompt)
        if seat.was_refused:
            yield news(say(_("The host did not take that move.")))
        if (seat.was_refused or (self._was_held and not seat.is_held)) and is_asked:
            yield news(
                self.screen.refocus_after(join(self._table.narrator.hand(), self.question()))
            )
        seat.was_refused, self._was_held = False, seat.is_held
        prompt = None if seat.asked else seat.open_prompt
        turn = prompt and (seat.mark.epoch, seat.mark.deal, prompt.number)
        if turn and turn != self._cued and (is_asked or not is_attended):
            self._cued = turn
            if not is_asked:
                yield news(self._call())

    def _call(self) -> Line:
        has_cues = self._table.narrator.style.cues
        return join(sound(Sound.YOUR_TURN), Line() if has_cues else say(_("Your turn.")))

    def around_key(self, press: Press, handle: Callable[[], list[Effect]]) -> list[Effect]:
        if press.command is not Command.WHERE:
            return handle()
        company = say(notices.seating(self._table.setup.game, self._seat.roster))
        waiting, where = self._waiting(), self.screen.whereabouts()
        return [reply(where, company, Line() if waiting == self.question() else waiting)]

    def coach(self, press: Press) -> list[Effect]:
        return self._ask_the_coach(lambda coach: coach.coach(press))

    def why_not(self, choice: Choice) -> list[Effect]:
        return self._ask_the_coach(lambda coach: coach.why_not(choice))

    def _ask_the_coach(self, ask: Callable[[TeachingGuide], list[Effect]]) -> list[Effect]:
        if refusal := self.etiquette_refusal(Command.HINT):
            return refusal
        if self._coach is None:
            table, listener = self._table, self.screen.listener
            teaching = Teaching(
                table.setup.game, table.search, listener.settings, listener.front_end.name
            )
            self._coach = TeachingGuide(teaching, None)
            self._coach.screen = self.screen
        return ask(self._coach)

    def make_move(self, choice: Choice) -> list[Message]:
        told = super().make_move(choice)
        if self._guest.connected:
            self._overdue_at = self.screen.listener.now + SLOW
            return told
        return [*told, news(_move_is_kept())]

    def go_on(self) -> list[Effect]:
        table, guest = self._table, self._guest
        if self._seat.untold:
            return []
        if guest.closed or guest.failure:
            return [
                ToMainMenu(Line() if self._told_of_closing or guest.failure else result_of(table))
            ]
        if self._seat.closed:
            return self._follow()
        if table.standing.winners:
            if guest.room:
                self._lobby.end_the_game()
            return self._lobby.come_back()
        if isinstance(table.view.ended, Scored) and not table.paused:
            dealt = self.screen.refocus_after(table.deal(self.screen.listener.now))
            return [reply(dealt or self._waiting())]
        return [reply(self.question())] if table.paused else []

    def endings(self) -> list[Button]:
        if self._guest.closed:
            return [button(Id.LEAVE, _("Main menu"), self.go_on)]
        if not self._guest.room:
            wait = button("lobby", _("Wait for the next game"), self.go_on)
            return [wait, button(Id.LEAVE, _("Leave the table"), self._lobby.ask_to_leave)]
        return [
            button(Id.AGAIN, _("Play again"), self.play_again),
            button("lobby", _("Change the game, rules or seats"), self.go_on),
            button(Id.LEAVE, _("Close the table"), self._lobby.ask_to_leave),
        ]

    def what_follows(self) -> Line:
        guest, going_on = self._guest, self.screen.going_on
        if guest.closed:
            return super().what_follows()
        if not guest.room:
            words = _(
                "{name} can start another game. {key} to wait for it, or to leave.",
                name=guest.roster.names[0],
                key=going_on(_("Wait for the next game")),
            )
            return say(words, "")
        again = self.screen.listener.front_end.to_play_again()
        key = going_on(_("Change the game, rules or seats"))
        other = _("{key} to change the game or the seats, or to close the table.", key=key)
        return join(say(again, ""), say(other, ""))

    def play_again(self) -> list[Effect]:
        """As the host, deal another game like this one. A guest goes to wait for it."""
        if not (self._table.standing.over or self._seat.closed):
            return [refuse(say(_("This game is not over.")))]
        if self._guest.room and not self._seat.closed:
            self._lobby.end_the_game(deals=True)
            return self._lobby.come_back()
        return self.go_on()

    def _follow(self) -> list[Effect]:
        has_a_result = self._seat.saw_the_end and not self._table.standing.over
        return self._lobby.come_back(result_of(self._table) if has_a_result else Line())


def _on_its_way() -> Line:
    return say(_("Your move is on its way."))


def _move_is_kept() -> Line:
    return say(_("Your move is kept, and goes to the host when you are back."))
