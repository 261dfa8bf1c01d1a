"""Where friends gather before each game. It stays under the table, and keeps the seat alive."""

from collections.abc import Iterator
from functools import partial

from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.words import Phrase, _, listed, unsaid
from audiogame.table.client import Table
from audiogame.table.remote import notices
from audiogame.table.remote.guest import Guest
from audiogame.table.remote.links import Code
from audiogame.table.remote.protocol import Presence, Stage
from audiogame.table.remote.services import Services
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button, Control, Reader
from audiogame.ui.friends.choosing import Purpose, WhichGame, offer_of
from audiogame.ui.friends.hosting import Hosting, quietly
from audiogame.ui.friends.phones import PhoneHosting
from audiogame.ui.friends.table import FriendsGuide
from audiogame.ui.friends.talk import ChatField, Talk
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import BACK, Menu, Question, button
from audiogame.ui.requests import HostFriends
from audiogame.ui.screen import NOTHING, Back, Effect, Open, ToMainMenu, refuse
from audiogame.ui.settings.names import Rename
from audiogame.ui.table.screen import TableScreen

REMARKS_KEPT = 50


class Lobby(Menu):
    """The screen on which friends gather. During a game it stays open, under the table."""

    is_lobby = True

    def __init__(
        self, listener: Listener, guest: Guest, services: Services, phones: PhoneHosting | None
    ) -> None:
        """Make the lobby. Only the host's has `phones`."""
        super().__init__(listener)
        self.entitle(lambda: _title(guest))
        self.guest, self.talk = guest, Talk(listener, guest, self._remark)
        self.hosting = Hosting(listener, guest, phones, services.book) if phones else None
        self.awaits_a_name = False
        """The player has been asked for their name, so a typed line may be the answer."""
        self._services = services
        self._table: Table | None = None
        self._remarks: list[Line] = []
        """The chat and notices from between games, kept until there is a log."""
        self._told_of_failure = self._told_of_deal = False
        self._needs_a_name = not (guest.room or guest.seat or listener.settings.name)

    @property
    def invitation(self) -> str:
        """The link that the next phone can open, if the host has one on offer."""
        return self.hosting.phones.link if self.hosting else ""

    def opened(self) -> list[Message]:
        guest = self.guest
        if self._table:
            return []
        if guest.room and guest.seat:
            rules = say(notices.rules(guest.seat.setup.game, guest.roster))
            return [reply(say(_("Opening a table.")), rules, say(self._invited()))]
        if friend := guest.friend:
            words = _("Waiting for {name} to open a table and invite you.", name=friend.name)
            return [
                reply(say(_("Reconnecting to {name}.", name=friend.name) if guest.seat else words))
            ]
        return [reply(say(_("Joining.")))]

    def closed(self) -> None:
        if (room := self.guest.room) and not (room.friends or room.begun):
            self.guest.leave()
        self.guest.save()
        self.hang_up()

    def hang_up(self) -> None:
        """Let go of the network, and save nothing."""
        if self.hosting:
            self.hosting.phones.close()
        self.guest.network.close()

    def tick(self, attended: bool) -> list[Effect]:
        """Keep the seat alive, tell its news, and open the table once the cards are dealt."""
        guest = self.guest
        told: list[Effect] = [*self.hosting.phones.tick()] if self.hosting else []
        guest.tick(self.listener.now)
        told += self._news()
        if guest.failure and not self._told_of_failure:
            self._told_of_failure = True
            told.append(news(sound(Sound.REFUSED), guest.failure))
        if not self._table or self._table.transport.closed:
            guest.save()  # Otherwise the table saves, once it has started its cues.
        if self._table:
            return told
        if self._needs_a_name and guest.connected and attended:
            told.append(self._ask_for_a_name())
        elif self._is_dealt and attended:
            told += self._sit_down()
        elif self._is_dealt and not self._told_of_deal:
            self._told_of_deal = True
            told.append(news(say(_("The cards are dealt.")), sound(Sound.YOUR_TURN)))
        elif attended and (guest.failure or guest.closed):
            told.append(Back())
        return told

    def reopened(self, table: Table) -> list[Effect]:
        """The screens of a seat that has been resumed: this one, and the table once it is dealt."""
        effects: list[Effect] = [Open(self, from_main_menu=True)]
        if (room := self.guest.room) and not (room.begun or room.saved.address):
            effects.append(news(say(_("Any code that was not used has lapsed."))))
        is_dealt = self.guest.seat and self.guest.seat.view
        return [*effects, self._sit_at(table)] if is_dealt else effects

    def come_back(self, first: Line = NOTHING, screens: int = 1) -> list[Effect]:
        """Leave a game's table for this screen, or for the next game's table if that is dealt."""
        self._table, self.focus = None, ""
        sitting = self._sit_down()
        return [Back(first, screens, alone=bool(sitting)), *sitting]

    def end_the_game(self, deals: bool = False) -> None:
        """As the host, put the game away, and gather the same people for another like it."""
        room = self.guest.room
        assert room
        room.new_game(room.dealer.setup.game, room.saved.offer)
        if deals:
            room.deal()
        self.guest.tick(self.listener.now)

    def play_again(self) -> list[Effect]:
        """Answer `again` between games: the host deals, and a guest hears whom they wait for."""
        if not self.guest.room:
            return [reply(say(self._awaited()))] if self.guest.seat else []
        deal = self._deal_button()
        return [refuse(deal.named())] if deal.unavailable else deal.act()

    def ask_to_leave(self, result: Line = NOTHING) -> list[Effect]:
        """Ask whether to give up the seat, or as the host, to close the table."""

        def leave() -> list[Effect]:
            self.guest.leave()
            return [ToMainMenu(join(say(notices.farewell(self.guest.roster)), result))]

        question, yes = _("Give up your seat, for good?"), _("Leave")
        if self.guest.room:
            question, yes = _("Close the table, for everyone?"), _("Close it")
        return [Open(Question(self.listener, question, _("Stay"), yes, leave))]

    def chat_field(self) -> ChatField:
        """A new screen for typing a line of chat to this table."""
        return ChatField(self.listener, self.talk)

    def handle(self, press: Press) -> list[Effect]:
        if press.command is Command.WHERE and self.guest.seat:
            return [reply(*self._company()[:2])]
        return super().handle(press)

    def controls(self) -> list[Control]:
        leave = _("Close the table") if self.guest.room else _("Leave the table")
        return [*self.entries(), button(BACK, leave, self.back)]

    def entries(self) -> list[Control]:
        if not self.guest.seat:
            return []
        lines, name = self._company(), self.listener.settings.name or _("none")
        cursor = min(self.cursor, len(lines) - 1)
        return [
            *(self._of_host(self.hosting) if self.hosting else ()),
            Reader(id="company", label=_("At the table"), lines=lines, cursor=cursor),
            *self.talk.buttons(),
            self.link("name", Rename, 0, label=_("Your name: {name}", name=name)),
        ]

    def back(self) -> list[Effect]:
        """Leave the lobby, asking first if that gives up a seat or sends friends away."""
        room = self.guest.room
        if not self.guest.seat or (room and not room.friends):
            return [Back()]
        return self.ask_to_leave()

    @property
    def _is_dealt(self) -> bool:
        return bool(self.guest.seat and self.guest.seat.untold)

    def _sit_down(self) -> list[Effect]:
        if not ((seat := self.guest.seat) and self._is_dealt):
            return []
        return [
            self._sit_at(Table(seat, self.listener, self._services.search_for(seat.setup.game)))
        ]

    def _sit_at(self, table: Table) -> Effect:
        remarks, self._remarks = self._remarks, []
        self._table, self._told_of_deal = table, False
        return Open(TableScreen(self.listener, table, FriendsGuide(table, self, remarks)))

    def _ask_for_a_name(self) -> Effect:
        """Ask in a field. Where lines are typed, ask in words, so that a move still works."""
        self._needs_a_name = False
        if self.listener.front_end.has_focus:
            field = Rename(self.listener, 0)
            field.entitle(Phrase("What is your name?"))
            return Open(field)
        self.awaits_a_name = True
        return news(say(_("What is your name? Type it now, or later after the word name.")))

    def _news(self) -> Iterator[Message]:
        waiting, self.guest.notices = self.guest.notices, []
        for notice in waiting:
            if isinstance(notice, Code):
                yield from self.hosting.announce(notice) if self.hosting else ()
                continue
            self._remark(notice.line.without_cues())
            if self.listener.settings.hear_chat or not notice.is_chat:
                yield news(notice.line)

    def _remark(self, line: Line) -> None:
        if self._table:
            self._table.log.append(line)
        else:
            self._remarks = [*self._remarks, line][-REMARKS_KEPT:]

    def _company(self) -> list[Line]:
        assert self.guest.seat
        game, roster = self.guest.seat.setup.game, self.guest.roster
        seating, rules = notices.seating(game, roster), notices.rules(game, roster)
        rest = (unsaid(each.speech, (seating, rules)) for each in self._remarks)
        return [*map(say, (seating, self._awaited(), rules, *filter(None, rest)))]

    def _awaited(self) -> str:
        guest, roster = self.guest, self.guest.roster
        if room := guest.room:
            codes = (
                _("Waiting for friends.")
                if room.codes or room.phones
                else _("Waiting for you to deal.")
            )
            return self._invited() or codes
        if not guest.connected:
            return _("Reconnecting to {name}.", name=roster.names[0])
        if roster.stage is Stage.LATE:
            return notices.next_deal(roster)
        if roster.stage is Stage.PLAYING:
            return _("Waiting for {name} to start another game.", name=roster.names[0])
        return _("Waiting for {name} to deal.", name=roster.names[0])

    def _invited(self) -> str:
        names = [each.name for each in self.guest.room.invited.values()] if self.guest.room else []
        return _("Waiting for {names}.", names=listed(names)) if names else ""

    def _of_host(self, hosting: Hosting) -> Iterator[Control]:
        room = hosting.room
        title, label = Phrase("Change the game or its rules"), Phrase("Play this")
        purpose = Purpose(title, label, self._change, room.seats_wanted, room.saved.offer)
        yield from hosting.codes()
        yield self._deal_button()
        yield from hosting.invitations()
        yield self.link("change", WhichGame, purpose, label=title())
        yield from hosting.seats()
        yield from hosting.hints()

    def _deal_button(self) -> Button:
        room = self.guest.room
        assert room
        why = "" if room.friends else _("no friend has sat down")
        if any(place.presence is Presence.AWAY for place in self.guest.roster.places):
            why = _("not everyone is here")
        return button("deal", _("Deal"), partial(quietly, room.deal), unavailable=why)

    def _change(self, chosen: HostFriends) -> list[Effect]:
        room = self.guest.room
        assert room
        if not room.begun:
            room.new_game(chosen.game, offer_of(chosen, room.seats_wanted))
        self.focus = ""
        self.guest.tick(self.listener.now)  # So that the way back describes the new game.
        return [Back(screens=2)]


def _title(guest: Guest) -> str:
    return _("Your table") if guest.room else _("At a friend's table")
