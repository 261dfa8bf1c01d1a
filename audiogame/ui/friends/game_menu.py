"""The game menu at a table of friends."""

from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from audiogame.narration import scores
from audiogame.narration.message import Line, join, say
from audiogame.narration.words import _
from audiogame.table.client import Table
from audiogame.table.remote.guest import Guest
from audiogame.ui.controls import Control
from audiogame.ui.friends.hosting import Hosting, Invitations
from audiogame.ui.friends.relay import ChooseRelay
from audiogame.ui.friends.talk import Talk
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Question, button
from audiogame.ui.options import Chooser, setting
from audiogame.ui.screen import NOTHING, Back, Effect, Open, ToMainMenu
from audiogame.ui.table.menus import GameMenu

_NOT_FOR_VISITORS = ("export", "bug", "leave", "quit", "relay")


class Gathering(Protocol):
    """What a game's screens need of the `Lobby`, which lies beneath them."""

    guest: Guest
    talk: Talk
    hosting: Hosting | None

    def come_back(self, first: Line = NOTHING, screens: int = 1) -> list[Effect]:
        """Close so many screens, to reach the lobby or else the next game's table."""

    def end_the_game(self, deals: bool = False) -> None:
        """As the host, put the game away, and gather the same people for another like it."""

    def ask_to_leave(self, result: Line = NOTHING) -> list[Effect]:
        """Ask whether to give up the seat, or as the host, to close the table."""


def result_of(table: Table) -> Line:
    """The score and result of a game that is ended before its time, or that has no other end."""
    standing, narrator = table.standing, table.narrator
    if not (standing.keeps_score and standing.hands_scored):
        return Line()
    winners = standing.goal.leaders(standing.totals)
    result = scores.game_result(narrator, winners) if standing.open_ended else Line()
    return join(result, scores.game_score(narrator))


class FriendsMenu(GameMenu):
    """The game menu among friends: chat, a nudge, the host's powers, and the ways to leave."""

    def __init__(self, listener: Listener, table: Table, lobby: Gathering) -> None:
        super().__init__(listener, table)
        self._lobby = lobby

    def options(self) -> Sequence[Chooser]:
        return [setting(self.listener, "hear_chat"), *super().options()]

    def entries(self) -> list[Control]:
        talk, hosting = self._lobby.talk, self._lobby.hosting
        nudge = button("nudge", _("Nudge"), lambda: [talk.nudge(lambda it: Back(it, alone=True))])
        of_host: list[Control] = []
        if hosting:
            of_host = [
                *hosting.phones.showing(),
                *hosting.phones.answers(),
                *hosting.holding(),
                hosting.phone_button(Open(Invitations(self.listener, hosting))),
                self.link("invite", Invitations, hosting),
                *hosting.hints(),
            ]
        relay = self.link("relay", ChooseRelay, self._move, label=_("Move to another relay"))
        entries = [*talk.buttons(), nudge, *of_host, *super().entries(), relay]
        return [e for e in entries if not (self.listener.is_visitor and e.id in _NOT_FOR_VISITORS)]

    def end_buttons(self) -> list[Control]:
        """The host can end the game, or close the table. A guest can give up their seat."""
        guest = self._lobby.guest
        if not guest.room:
            why = _("the table is closed") if guest.closed else ""
            return [button("end", _("Give up your seat"), self._ask_to_leave, unavailable=why)]
        label, question = _("End this game"), _("End this game for everyone? The table stays open.")
        asking = question, _("Keep playing"), label, self._end_the_game
        why = _("it is over") if self._table.transport.closed else ""
        return [
            replace(self.link("end", Question, *asking, label=label), unavailable=why),
            button("close", _("Close the table"), self._ask_to_leave),
        ]

    def _ask_to_leave(self) -> list[Effect]:
        return self._lobby.ask_to_leave(self._result)

    def _end_the_game(self) -> list[Effect]:
        self._lobby.end_the_game()
        return self._lobby.come_back(self._result, screens=3)

    @property
    def _result(self) -> Line:
        """The result, once the listener has heard every score that has come."""
        return Line() if self._table.transport.untold else result_of(self._table)

    def _move(self, relay: str) -> list[Effect]:
        self._lobby.guest.move_to(relay)
        self.listener.relay = ""
        return [ToMainMenu(say(_("Saved. Choose Resume. Your friends must move there too.")))]
