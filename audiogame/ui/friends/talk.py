"""Talking at a table of friends: chat, its history, and a nudge."""

from collections.abc import Callable

from audiogame.narration.message import Line, reply, say, section
from audiogame.narration.words import Phrase, _, is_one_line, listed, ngettext
from audiogame.table.remote.chat import in_words
from audiogame.table.remote.guest import Guest
from audiogame.table.remote.protocol import CHAT_LIMIT, Chat, Presence
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Page, button
from audiogame.ui.screen import Back, Effect, Open, Run, refuse


class Talk:
    """What a player can say to the others at their table. Each method answers with an effect."""

    def __init__(self, listener: Listener, guest: Guest, log: Callable[[Line], None]) -> None:
        self._listener, self._guest, self._log = listener, guest, log

    def say(self, text: str, sent: Callable[[Line], Effect] = reply) -> Effect:
        """Send a line of chat, and answer with `sent`. Or say why it cannot be sent."""
        guest, text = self._guest, " ".join(text.split())
        if guest.closed or guest.failure or not guest.seat:
            return refuse(say(_("Nobody can hear you just now.")))
        if not text:
            return refuse(say(_("Type your words first.")))
        if len(text) > CHAT_LIMIT:
            return refuse(
                say(
                    ngettext(
                        "The limit is {n} character.",
                        "The limit is {n} characters.",
                        CHAT_LIMIT,
                        n=CHAT_LIMIT,
                    )
                )
            )
        if not is_one_line(text, CHAT_LIMIT):
            return refuse(say(_("Chat cannot hold a control code.")))
        if not guest.say(text):
            return refuse(say(_("That is too many lines at once.")))
        self._log(in_words(Chat("", text)))
        return sent(say(_("Sent.") if guest.connected else _("It will be sent when you are back.")))

    def nudge(self, sent: Callable[[Line], Effect] = reply) -> Effect:
        """Call the people whose move is awaited, and answer with `sent`. Or say why not."""
        guest = self._guest
        view = guest.seat.view if guest.seat and guest.connected else None
        seats = guest.waiting if view and view.turns else ()
        others = (guest.roster.places[seat] for seat in seats if seat != guest.roster.seat)
        if not (names := [place.name for place in others if place.presence is Presence.HERE]):
            return refuse(say(_("Nobody else who is here has a move to make.")))
        if not guest.nudge():
            return refuse(say(_("Wait a few seconds before another nudge.")))
        return sent(say(_("You nudge {names}.", names=listed(names))))

    def history(self) -> Effect:
        """Open the page of the table's chat. It is newest first, unless it is printed whole."""
        if not (lines := [line.speech for line in self._guest.chat.history()]):
            return reply(say(_("Nobody has said anything yet.")))
        if self._listener.front_end.prints:
            return reply(say("\n".join(lines)))
        title = Phrase("Chat history")
        return Open(Page(self._listener, title, lambda: [section(_("Newest first"), *lines[::-1])]))

    def buttons(self) -> list[Control]:
        """The buttons for chat and its history."""
        return [
            button(Command.CHAT, _("Chat"), Run(Command.CHAT), shortcut=self._chat_key),
            button("chat_history", _("Chat history"), lambda: [self.history()]),
        ]

    @property
    def _chat_key(self) -> str:
        listener = self._listener
        return listener.keymap.name(Command.CHAT) if listener.front_end.has_keys else ""


class ChatField(Menu):
    """The screen for typing a line of chat and sending it to the table."""

    name = Phrase("Chat")
    editor: Editor

    def __init__(self, listener: Listener, talk: Talk) -> None:
        super().__init__(listener)
        self.editor = Editor(Phrase("Say"), CHAT_LIMIT, listener.desktop)
        self._talk = talk

    def entries(self) -> list[Control]:
        history = button("chat_history", _("Chat history"), lambda: [self._talk.history()])
        return [self.editor.control(), button("send", _("Send"), self.submit), history]

    def submit(self) -> list[Effect]:
        """Send the typed line and go back. A line that is refused stays in the field."""
        return [self._talk.say(self.editor.text, lambda sent: Back(sent, alone=True))]
