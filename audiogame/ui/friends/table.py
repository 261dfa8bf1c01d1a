"""What differs at a table of friends: waiting, the company, hints by consent, and its menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf

from audiogame.engine.events import Scored
from audiogame.engine.prompts import Choice
from audiogame.narration import scores
from audiogame.narration.message import (
    SILENCE,
    Line,
    Message,
    Sound,
    join,
    news,
    reply,
    say,
    sound,
)
from audiogame.narration.words import _
from audiogame.storage.settings import Pace
from audiogame.table.client import Table
from audiogame.table.remote import notices
from audiogame.table.remote.guest import Guest
from audiogame.table.remote.protocol import MoveRequest, Presence
from audiogame.table.remote.room import Room
from audiogame.table.remote.saved import Person
from audiogame.table.teaching import Teaching
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.friends.relay import ChooseRelay
from audiogame.ui.help.menu import command_buttons
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Question, button
from audiogame.ui.options import Chooser, setting
from audiogame.ui.screen import Back, Effect, Screen, ToMainMenu
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.menus import GameMenu
from audiogame.ui.table.teaching import TeachingGuide

SLOW = 1.5
"""How many seconds a move waits for the host's word, before it is said to be on its way."""


class FriendsGuide(Guide):
    """The guide at a table of friends: it tells who is waited for, and gives allowed hints."""

    def __init__(self, table: Table, guest: Guest, remarks: list[Line]) -> None:
        """The `remarks` were made before the deal."""
        self._table, self._guest, self._remarks = table, guest, remarks
        self._cued: object = None
        """The latest turn that the player has been called to."""
        self._announced = 0
        """The latest deal that was made while the player was still at the last hand's score."""
        self._overdue_at = inf
        self._coach: TeachingGuide | None = None
        """The coach's guide, made only once somebody wants a hint, since it starts the search."""

    @property
    def busy(self) -> bool:
        return bool(self._coach and self._coach.busy)

    def pinned(self) -> list[Line]:
        return self._coach.pinned() if self._coach else []

    def opening(self) -> Line:
        opening = super().opening()
        self._table.log[:0] = self._remarks
        if self._guest.connected:
            return opening
        kept = _move_is_kept() if isinstance(self._guest.saved.asked, MoveRequest) else Line()
        return join(opening, kept, self._waiting())

    def question(self) -> Line:
        table, guest = self._table, self._guest
        if guest.closed and not guest.untold:
            return say(_("The table is closed."))
        if table.paused and not guest.untold:
            return self._waiting() or _on_its_way()
        if table.paused and self.screen.listener.settings.pace is Pace.INSTANT:
            return Line()  # The news comes at once, and says whose turn it is by now.
        turns = table.view.turns
        if table.paused and (len(turns) != 1 or turns[0].seat == table.seat):
            return say(_("There is more to hear."))
        return super().question()

    def _waiting(self) -> Line:
        guest = self._guest
        if not (guest.connected or guest.closed):
            return say(_("Reconnecting to {name}.", name=guest.roster.names[0]))
        if self._is_dealt_unheard:
            return say(_("The next hand has been dealt."))
        seats = guest.waiting
        if isinstance(guest.saved.asked, MoveRequest):
            seats = tuple(seat for seat in seats if seat != self._table.seat)
        return say(notices.waiting_for(guest.roster, seats))

    @property
    def _is_dealt_unheard(self) -> bool:
        table = self._table
        scored = isinstance(table.view.ended, Scored) and not table.paused
        return scored and self._guest.untold > 0

    def menu(self) -> Screen:
        return FriendsMenu(self.screen.listener, self._table, self._guest)

    def tick(self, attended: bool) -> list[Message]:
        """Save, and tell of a new deal, a slow move, a hint that is ready or the player's turn.

        The table tells nothing while the player is elsewhere, but their turn has its cue.
        """
        self._table.save()
        view, guest = self._guest.view, self._guest
        self._coach = self._coach if guest.roster.hints else None
        told = self._coach.tick(attended) if self._coach else []
        if self._is_dealt_unheard and self._announced != guest.saved.deal:
            self._announced = guest.saved.deal
            if guest.connected:
                told.append(news(self._waiting()))
        if self.screen.listener.now >= self._overdue_at:
            self._overdue_at = inf
            if guest.connected and isinstance(guest.saved.asked, MoveRequest):
                told.append(news(_on_its_way()))
        turn = (
            view
            and view.prompt
            and not guest.saved.asked
            and (guest.saved.deal, view.prompt.number)
        )
        elsewhere = not attended or self.screen.focus == Id.LOG
        if turn and turn != self._cued and (elsewhere or self._table.view.prompt):
            self._cued = turn
            if not self._table.view.prompt:
                told.append(news(self._call()))
        return told

    def _call(self) -> Line:
        has_cues = self._table.narrator.style.cues
        return join(sound(Sound.YOUR_TURN), Line() if has_cues else say(_("Your turn.")))

    def around_key(self, press: Press, handle: Callable[[], list[Effect]]) -> list[Effect]:
        if press.command is not Command.WHERE:
            return handle()
        company = say(notices.seating(self._table.setup.game, self._guest.roster))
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
        if guest.untold or table.standing.winners:
            return []
        if guest.closed:
            return [ToMainMenu(_result(table))]
        if isinstance(table.view.ended, Scored) and not table.paused:
            dealt = self.screen.refocus_after(table.deal(self.screen.listener.now))
            return [reply(dealt or self._waiting())]
        return [reply(self.question())] if table.paused else []


def _on_its_way() -> Line:
    return say(_("Your move is on its way."))


def _move_is_kept() -> Line:
    return say(_("Your move is kept, and goes to the host when you are back."))


def _result(table: Table) -> Line:
    """The score and result of a game that is ended before its time, or that has no other end."""
    standing, narrator = table.standing, table.narrator
    if not (standing.keeps_score and standing.hands_scored):
        return Line()
    winners = standing.goal.leaders(standing.totals)
    result = scores.game_result(narrator, winners) if standing.open_ended else Line()
    return join(result, scores.game_score(narrator))


def hints_button(guest: Guest) -> Iterator[Control]:
    """Yield the button that turns hints on or off, for the host of a game with a coach."""

    def switch(room: Room) -> list[Effect]:
        room.allow_hints(not room.saved.hints)
        return [SILENCE]

    if guest.room and guest.setup.game.coach:
        on, off = _("Turn hints on, for everyone"), _("Turn hints off")
        yield button("allow_hints", off if guest.roster.hints else on, partial(switch, guest.room))


class FriendsMenu(GameMenu):
    """The game menu at a table of friends, with chat, hints, absent players and the relay."""

    def __init__(self, listener: Listener, table: Table, guest: Guest) -> None:
        super().__init__(listener, table)
        self._guest = guest

    def options(self) -> Sequence[Chooser]:
        return [setting(self.listener, "hear_chat"), *super().options()]

    def entries(self) -> list[Control]:
        guest = self._guest
        return [
            *command_buttons(self.listener, Command.CHAT),
            *(self._holding(guest.room) if guest.room else ()),
            *hints_button(guest),
            *super().entries(),
            self.link("relay", ChooseRelay, self._move, label=_("Move to another relay")),
        ]

    def end_button(self) -> Control:
        label, question = _("Give up your seat"), _("Give up your seat to a bot, for good?")
        if self._guest.room:
            label, question = _("End this game"), _("End this game for everyone, for good?")
        return self.link(
            "end", Question, question, _("Keep playing"), label, self._leave, label=label
        )

    def _holding(self, room: Room) -> Iterator[Control]:
        for friend in room.friends:
            label = {
                Presence.AWAY: _("Let a bot play for {name}", name=friend.name),
                Presence.HELD: _("Wait for {name}", name=friend.name),
            }.get(self._guest.roster.places[friend.seat].presence)
            if label:
                yield button(f"hold {friend.seat}", label, partial(self._hold, room, friend))

    def _hold(self, room: Room, friend: Person) -> list[Effect]:
        room.hold(friend, not friend.held)
        self._guest.tick(self.listener.now)  # So that the way back says who is waited for now.
        return [Back()]

    def _leave(self) -> list[Effect]:
        self._guest.leave()
        return [ToMainMenu(join(say(notices.farewell(self._guest.roster)), _result(self._table)))]

    def _move(self, relay: str) -> list[Effect]:
        self._guest.move_to(relay)
        self.listener.relay = ""
        return [ToMainMenu(say(_("Saved. Choose Resume. Your friends must move there too.")))]
