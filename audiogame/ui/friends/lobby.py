"""Where friends gather before the deal. It stays under the table, and keeps the seat alive."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.games.game import Game
from audiogame.narration.message import SILENCE, Line, Message, Sound, news, reply, say, sound
from audiogame.narration.words import Phrase, _, commas, is_one_line, sentence
from audiogame.table.client import Table
from audiogame.table.remote import notices
from audiogame.table.remote.guest import Guest
from audiogame.table.remote.links import Code
from audiogame.table.remote.protocol import CHAT_LIMIT
from audiogame.table.remote.room import Room
from audiogame.table.remote.saved import Person
from audiogame.ui import copying
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control, Reader
from audiogame.ui.editor import Editor
from audiogame.ui.friends.table import FriendsGuide, hints_button
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import BACK, Menu, Question, button
from audiogame.ui.screen import Back, Effect, Open, Run, ToMainMenu, refuse
from audiogame.ui.table.screen import TableScreen


class Lobby(Menu):
    """The screen on which friends gather. After the deal it stays open, under the table."""

    is_lobby = True

    def __init__(
        self,
        listener: Listener,
        guest: Guest,
        search: SearchService | None,
        search_for: Callable[[Game[Any]], SearchService],
    ) -> None:
        """Make the lobby. One who joins has no `search` yet, since they do not know the game."""
        super().__init__(listener)
        self.title = _("Your table") if guest.room else _("Joining a table")
        self.guest = guest
        self._search, self._search_for = search, search_for
        self._table: Table | None = None
        self._remarks: list[Line] = []
        """The chat and notices from before the deal, kept until there is a log."""
        self._told_of_failure = self._told_of_deal = False

    def opened(self) -> list[Message]:
        guest = self.guest
        if self._table:
            return []
        if not guest.saved.roster:
            return [reply(say(_("Joining.")))]
        if not guest.room:
            return [reply(self.whereabouts())]
        rules = say(notices.rules(guest.setup.game, guest.roster))
        return [reply(say(_("Opening a table.")), rules)]

    def closed(self) -> None:
        if (room := self.guest.room) and not room.friends:
            self.guest.leave()
        self.guest.save_or_end()
        self.hang_up()

    def hang_up(self) -> None:
        """Let go of the network and the search, and save nothing."""
        self.guest.network.close()
        if self._search:
            self._search.close()

    def tick(self, attended: bool) -> list[Effect]:
        guest = self.guest
        guest.tick(self.listener.now)
        told: list[Effect] = [*self._news()]
        if guest.failure and not self._told_of_failure:
            self._told_of_failure = True
            told.append(news(sound(Sound.REFUSED), guest.failure))
        if self._table:
            return told
        guest.save()
        if guest.view and attended:
            self._search = self._search or self._search_for(guest.setup.game)
            told.append(self._sit_at(Table(guest, self.listener, self._search)))
        elif guest.view and not self._told_of_deal:
            self._told_of_deal = True
            told.append(news(say(_("The cards are dealt.")), sound(Sound.YOUR_TURN)))
        elif attended and (guest.failure or guest.closed):
            told.append(Back())
        return told

    def reopened(self, table: Table) -> list[Effect]:
        """The screens of a seat that has been resumed: this one, and the table once it is dealt."""
        effects: list[Effect] = [Open(self, from_main_menu=True)]
        if self.guest.room and not self.guest.room.begun:
            effects.append(news(say(_("Any code that was not used has lapsed."))))
        return [*effects, self._sit_at(table)] if self.guest.view else effects

    def _sit_at(self, table: Table) -> Effect:
        self._table = table
        guide = FriendsGuide(table, self.guest, self._remarks)
        return Open(TableScreen(self.listener, table, guide))

    def _news(self) -> Iterator[Message]:
        waiting, self.guest.notices = self.guest.notices, []
        for notice in waiting:
            if isinstance(notice, Code):
                yield from self._offer(notice)
                continue
            self._remark(notice.line)
            if self.listener.settings.hear_chat or not notice.is_chat:
                yield news(notice.line)

    def _remark(self, line: Line) -> None:
        (self._table.log if self._table else self._remarks).append(line)

    def _offer(self, code: Code) -> Iterator[Message]:
        if code.spent:
            yield news(
                say(_("Somebody tried a code and failed, so it is used up. Here is a new one."))
            )
        yield news(say(_("Code: {code}", code=self._as_said(code.code)), code.code))
        # A printed code can be copied where it stands. Of several codes, each has a button.
        is_alone = self.guest.room and len(self.guest.room.codes) == 1
        if (
            is_alone
            and not self.listener.front_end.prints
            and self.listener.desktop.copy(code.code)
        ):
            yield news(say(_("Copied.")))

    def _as_said(self, code: str) -> str:
        return self.listener.front_end.code_as_told(code)

    def chat_field(self) -> "ChatField":
        """A new screen for typing a line of chat to this table."""
        return ChatField(self.listener, self)

    def chat(self, text: str, sent: Callable[[Line], Effect] = reply) -> Effect:
        """Send a line of chat, and answer with `sent`. Or say why it cannot be sent."""
        text = " ".join(text.split())
        if self.guest.closed or not self.guest.connected:
            return refuse(say(_("Nobody can hear you just now.")))
        if not text:
            return refuse(say(_("Type your words first.")))
        if len(text) > CHAT_LIMIT:
            return refuse(say(_("The limit is {n} characters.", n=CHAT_LIMIT)))
        if not is_one_line(text, CHAT_LIMIT):
            return refuse(say(_("Chat cannot hold a control code.")))
        if not self.guest.chat(text):
            return refuse(say(_("That is too many lines in a second.")))
        self._remark(line := say(_("You say: {text}", text=text)))
        return sent(line)

    def handle(self, press: Press) -> list[Effect]:
        if press.command is Command.WHERE and self.guest.saved.roster:
            return [reply(*self._company()[:2])]
        return super().handle(press)

    def controls(self) -> list[Control]:
        leave = _("Close the table") if self.guest.room else _("Leave the table")
        return [*self.entries(), button(BACK, leave, self.back)]

    def entries(self) -> list[Control]:
        if not self.guest.saved.roster:
            return []
        room, lines = self.guest.room, self._company()
        cursor = min(self.cursor, len(lines) - 1)
        return [
            *(self._of_host(room) if room else ()),
            Reader(id="company", label=_("At the table"), lines=lines, cursor=cursor),
            button("chat", _("Chat"), Run(Command.CHAT)),
        ]

    def back(self) -> list[Effect]:
        """Leave the lobby, asking first if that gives up a seat or sends friends away."""
        room = self.guest.room
        if not self.guest.saved.roster or (room and not room.friends):
            return [Back()]
        question = _("Close the table, for everyone?") if room else _("Give up your seat?")
        return [Open(Question(self.listener, question, _("Stay"), _("Leave"), self._leave))]

    def _leave(self) -> list[Effect]:
        self.guest.leave()
        return [ToMainMenu(say(notices.farewell(self.guest.roster)))]

    def _company(self) -> list[Line]:
        game, roster, room = self.guest.setup.game, self.guest.roster, self.guest.room
        waits = _("Waiting for {name} to deal.", name=roster.names[0])
        if room:
            waits = _("Waiting for friends.") if room.codes else _("Waiting for you to deal.")
        lines = (
            notices.seating(game, roster),
            waits,
            notices.rules(game, roster),
        )
        return [*map(say, lines), game.in_force(game.house(roster.offer.rules)), *self._remarks]

    def _of_host(self, room: Room) -> Iterator[Control]:
        for link, code in room.codes.items():
            if said := self._as_said(code):
                yield button(f"copy {link}", _("Copy {code}", code=said), partial(self._copy, code))
                yield button(f"spell {link}", _("Spell {code}", code=said), _spelled(code))
        why = "" if room.friends else _("no friend has sat down")
        if room.friends and room.lacking:
            why = _("not everyone is here")
        yield button("deal", _("Deal"), partial(self._quietly, room.deal), unavailable=why)
        full = "" if room.free_seats else _("every seat has a player or a code")
        invite = partial(self._invite, room)
        yield button("invite", _("Invite another friend"), invite, unavailable=full)
        if any(room.codes.values()):
            yield button("renew", _("Replace the unused codes"), partial(self._renew, room))
        for n, friend in enumerate(room.friends):
            move = partial(self._quietly, partial(room.move_round, friend))
            yield button(f"move {n}", _("Move {name} to the next seat", name=friend.name), move)
            yield self._sending_away(room, n, friend)
        yield from hints_button(self.guest)

    def _sending_away(self, room: Room, n: int, friend: Person) -> Control:
        def send_away() -> list[Effect]:
            if friend in room.friends and not room.begun:
                room.send_away(friend)
            return [Back()]

        question = _("Take back the seat of {name}?", name=friend.name)
        label = _("Take back the seat of {name}", name=friend.name)
        asking = question, _("Let them stay"), _("Take it back"), send_away
        return self.link(f"remove {n}", Question, *asking, label=label)

    def _quietly(self, act: Callable[[], None]) -> list[Effect]:
        """Do something with no reply of its own, since what it brings about is news to everyone."""
        act()
        return [SILENCE]

    def _invite(self, room: Room) -> list[Effect]:
        room.invite()
        return [reply(say(_("Getting a code.")))]

    def _renew(self, room: Room) -> list[Effect]:
        for link in list(room.codes):
            room.withdraw(link)
            room.invite()
        return [reply(say(_("Getting a code.")))]

    def _copy(self, code: str) -> list[Effect]:
        return [reply(copying.copy(self.listener, code))]


def _spelled(code: str) -> Message:
    number, *words = code.split("-")
    letters = (_("{word}: {letters}.", word=word, letters=commas(word.upper())) for word in words)
    return reply(say(" ".join((sentence(number), *letters)), code))


class ChatField(Menu):
    """The screen for typing a line of chat and sending it to the table."""

    name = Phrase("Chat")
    editor: Editor

    def __init__(self, listener: Listener, lobby: Lobby) -> None:
        super().__init__(listener)
        self.editor = Editor(_("Say"), CHAT_LIMIT, listener.desktop)
        self._lobby = lobby

    def entries(self) -> list[Control]:
        return [self.editor.control(), button("send", _("Send"), self.submit)]

    def submit(self) -> list[Effect]:
        """Send the typed line and go back. A line that is refused stays in the field."""
        return [self._lobby.chat(self.editor.text, lambda _line: Back(say(_("Sent."))))]
