"""The host's own controls at a table of friends: invitations, seats, hints and absent friends."""

from collections.abc import Callable, Iterator
from functools import partial

from audiogame.narration.message import SILENCE, Message, news, reply, say
from audiogame.narration.words import Phrase, _, commas, sentence
from audiogame.table.remote.friends import Friend, FriendBook
from audiogame.table.remote.guest import Guest
from audiogame.table.remote.links import Code
from audiogame.table.remote.protocol import Presence
from audiogame.table.remote.saved import Person
from audiogame.ui import copying
from audiogame.ui.controls import Control
from audiogame.ui.friends.phones import PhoneHosting
from audiogame.ui.friends.relay import privacy_notice
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.screen import Back, Effect, Open


class Hosting:
    """Makes the buttons that only the host has, for the lobby and the game menu alike."""

    def __init__(
        self, listener: Listener, guest: Guest, phones: PhoneHosting, book: FriendBook
    ) -> None:
        self.room, self.phones = phones.links.room, phones
        self._listener, self._guest, self._book = listener, guest, book

    def announce(self, code: Code) -> Iterator[Message]:
        """Yield the news of a code that has come. It is copied, if it is the only one."""
        if code.spent:
            yield news(
                say(_("Somebody tried a code and failed, so it is used up. Here is a new one."))
            )
        elif code.lapsed:
            yield news(say(_("A code has lapsed at the relay. Give this new one in its place.")))
        yield news(say(_("Code: {code}", code=self._as_said(code.code)), code.code))
        # A printed code can be copied where it stands. Of several codes, each has a button.
        is_wanted = len(self.room.codes) == 1 and not self._listener.front_end.prints
        if is_wanted and self._listener.desktop.copy(code.code):
            yield news(say(_("Copied.")))

    def codes(self) -> Iterator[Control]:
        """Yield the buttons that copy and spell each code or link that is on offer."""
        yield from self.phones.offers()
        for link, code in self.room.codes.items():
            if said := self._as_said(code):
                yield button(f"copy {link}", _("Copy {code}", code=said), partial(self._copy, code))
                yield button(f"spell {link}", _("Spell {code}", code=said), _spelled(code))

    def invitations(self) -> Iterator[Control]:
        """Yield the buttons that invite a friend, or take an invitation back."""
        room = self.room
        full = self._why_full
        seated, links = {p.friend for p in room.friends}, {f.id: n for n, f in room.invited.items()}
        for friend in (each for each in self._book.all() if each.id not in seated):
            name, label = f"invite {friend.id}", _("Invite {name}", name=friend.name)
            if friend.id in links:
                label = _("Stop waiting for {name}", name=friend.name)
                yield button(name, label, partial(self._withdraw, links[friend.id]))
            else:
                yield button(name, label, partial(self._invite, friend), unavailable=full)
        yield button("invite", _("Invite another friend, by a code"), self._ask, unavailable=full)
        yield self.phone_button()
        if any(room.codes.values()):
            yield button("renew", _("Replace the unused codes"), self._renew)
            yield button("withdraw", _("Withdraw the unused codes"), self._withdraw_codes)

    def phone_button(self, *first: Effect) -> Control:
        """The button that invites a phone. Any `first` effects lead to a screen with its code."""

        def invite() -> list[Effect]:
            told = self.phones.invite()
            return [*first, *told[1:]] if first and self.phones.link else told

        return button("phone", _("Invite a phone"), invite, unavailable=self._why_full)

    @property
    def _why_full(self) -> str:
        return "" if self.room.free_seats else _("every seat has a player or an invitation")

    def seats(self) -> Iterator[Control]:
        """Yield the buttons that take each friend's seat back, and before the deal, move them."""
        for n, friend in enumerate(self.room.friends):
            if not self.room.begun:
                label = _("Move {name} to the next seat", name=friend.name)
                yield button(f"move {n}", label, partial(quietly, self.room.move_round, friend))
            label = _("Take back the seat of {name}", name=friend.name)
            yield button(f"remove {n}", label, partial(self._ask_to_send_away, friend))
        yield from self.phones.seats()

    def holding(self) -> Iterator[Control]:
        """Yield the buttons that let a bot play for an absent friend, or wait for them again."""
        room = self.room
        for friend in room.dealer.seating.seated[1:]:
            name, presence = f"hold {friend.seat}", self._guest.roster.places[friend.seat].presence
            label = _("Let a bot play for {name}", name=friend.name)
            if presence is Presence.HELD:
                label = _("Wait for {name}", name=friend.name)
            if presence is not Presence.HERE:
                yield button(name, label, partial(self._hold, friend))
            elif room.dealer.is_asked(friend):
                why = (
                    "" if room.is_quiet(friend) else _("it takes 30 seconds with no key from them")
                )
                yield button(name, label, partial(self._warn, friend), unavailable=why)

    def hints(self) -> Iterator[Control]:
        """Yield the button that turns hints on or off, in a game that has a coach."""
        room = self.room
        if room.dealer.setup.game.coach_module:
            label = _("Turn hints off") if room.saved.hints else _("Turn hints on, for everyone")
            yield button(
                "allow_hints", label, partial(quietly, room.allow_hints, not room.saved.hints)
            )

    def _as_said(self, code: str) -> str:
        return self._listener.front_end.code_as_told(code)

    def _copy(self, code: str) -> list[Effect]:
        return [reply(copying.copy(self._listener, code))]

    def _ask(self) -> list[Effect]:
        self.room.invite()
        return [reply(say(_("Getting a code."))), *privacy_notice(self._listener)]

    def _invite(self, friend: Friend) -> list[Effect]:
        self.room.invite(friend)
        words = _("Waiting for {name}, who can now join you with no code.", name=friend.name)
        return [reply(say(words)), *privacy_notice(self._listener)]

    def _withdraw(self, *links: int) -> list[Effect]:
        for link in links:
            self.room.withdraw(link)
        return [reply(say(_("Withdrawn.")))]

    def _withdraw_codes(self) -> list[Effect]:
        return self._withdraw(*self.room.codes)

    def _renew(self) -> list[Effect]:
        for link in list(self.room.codes):
            self.room.withdraw(link)
            self.room.invite()
        return [reply(say(_("Getting a code.")))]

    def _ask_to_send_away(self, friend: Person) -> list[Effect]:
        def send_away() -> list[Effect]:
            if friend in self.room.friends:
                self.room.send_away(friend)
            return [Back()]

        question = _("Take back the seat of {name}?", name=friend.name)
        return [
            Open(
                Question(self._listener, question, _("Let them stay"), _("Take it back"), send_away)
            )
        ]

    def _hold(self, friend: Person) -> list[Effect]:
        self.room.hold(friend, not friend.held)
        self._guest.tick(self._listener.now)  # So that the way back says who is waited for now.
        return [Back()]

    def _warn(self, friend: Person) -> list[Effect]:
        self.room.warn(friend)
        words = _(
            "{name} is warned. Unless they answer in 10 seconds, a bot will play for them.",
            name=friend.name,
        )
        return [Back(say(words), alone=True)]


class Invitations(Menu):
    """The host's menu, during a game, for inviting a latecomer or taking a seat back."""

    name = Phrase("Invitations and seats")

    def __init__(self, listener: Listener, hosting: Hosting) -> None:
        super().__init__(listener)
        self._hosting = hosting

    @property
    def invitation(self) -> str:
        """The link that the next phone can open, if there is one."""
        return self._hosting.phones.link

    def entries(self) -> list[Control]:
        return [*self._hosting.codes(), *self._hosting.invitations(), *self._hosting.seats()]


def quietly(act: Callable[..., None], *given: object) -> list[Effect]:
    """Do something with no reply of its own, since what it brings about is news to everyone."""
    act(*given)
    return [SILENCE]


def _spelled(code: str) -> Message:
    number, *words = code.split("-")
    letters = (_("{word}: {letters}.", word=word, letters=commas(word.upper())) for word in words)
    return reply(say(" ".join((sentence(number), *letters)), code))
