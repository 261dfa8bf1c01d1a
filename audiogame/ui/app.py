"""The whole interface of one listener: `handle(input)` and `tick(now)` both return messages."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from audiogame.narration.message import SILENCE, Kind, Message, Section, news, reply, say
from audiogame.narration.words import _, in_context, speaking
from audiogame.storage.files import log_error
from audiogame.storage.games_file import UnusableError
from audiogame.ui import copying, requests
from audiogame.ui.archive import Archive
from audiogame.ui.commands import Command, key_name
from audiogame.ui.dispatch import Dispatcher
from audiogame.ui.help.bug import BugReport
from audiogame.ui.history.export import Export
from audiogame.ui.history.review import open_review
from audiogame.ui.inputs import Input
from audiogame.ui.judging import Judging
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Act, Question
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.said import RecentMessages
from audiogame.ui.screen import Back, Effect, Open, Quit, Run, Screen, ToMainMenu, refuse
from audiogame.ui.settings.menu import SettingsMenu
from audiogame.ui.settings.reader_speed import offer_speed
from audiogame.ui.stack import Stack
from audiogame.ui.starting import Starter
from audiogame.ui.table.teaching import TeachingGuide
from audiogame.ui.waiting import Waiting

CHORES = 2.0
"""How many seconds pass between chores, such as trying again a disk that has failed."""
LULL = 0.25
"""How many seconds after a key the speech has surely begun, so that other work may be done."""


class App:
    """What a front end drives: it takes inputs and ticks, and performs the screens' effects.

    Tick before handing it keys, since it has no clock of its own.
    """

    def __init__(
        self,
        listener: Listener,
        archive: Archive,
        starter: Starter,
        first: Callable[[Listener, Archive], Screen] = MainMenu,
    ) -> None:
        """Make the app. `first` makes the screen that lies beneath all the others."""
        self.listener, self.archive, self.starter = listener, archive, starter
        self.running = True
        self.chores: Callable[[], None] = lambda: None
        """The front end's own chores, which are called every few seconds."""
        self.to_load: list[Callable[[], object]] = []
        """What a key would otherwise wait for at its first use. One loads at each quiet tick."""
        self._acted_at = listener.now
        self._first = partial(first, listener, archive)
        with speaking(listener.catalogue):
            self.stack = Stack(self._first())
        self._said = RecentMessages(listener)
        self._dispatcher = Dispatcher(listener, self.stack, self._said)
        self._judging = Judging(listener, archive.costs, starter.search_for)
        self._chores_at = 0.0
        self._asked_to_quit: Screen | None = None

    @property
    def screen(self) -> Screen:
        """The top screen, which takes the keys."""
        return self.stack.top

    @property
    def wants_text(self) -> bool:
        """Whether the focus is in a text field, which takes characters in place of keys."""
        return self._dispatcher.wants_text

    @property
    def thinking(self) -> bool:
        """Whether news is a moment away, so that the front end should tick again soon."""
        return self.screen.busy

    @property
    def curtain(self) -> str:
        """While guests in the room must not see the player's cards, the words to show instead."""
        lobby, table = self.stack.lobby, self.stack.table
        if not (table and lobby and lobby.hosting and lobby.hosting.phones.hides_cards):
            return ""
        words = _("Your cards are hidden from your guests. The game menu can show them.")
        return "" if table.table.view.ended else words

    def start(self, sit_down: Act = list) -> list[Message]:
        """Open at the main menu, or wherever `sit_down` leads."""
        self._chores_at = self.listener.now + CHORES
        return self.act(partial(self._open, sit_down))

    def handle(self, event: Input) -> list[Message]:
        """Answer a key, a character or a click."""
        return self.act(partial(self._dispatcher.take, event))

    def act(self, act: Act) -> list[Message]:
        """Perform some effects. Every change comes through here, so that it is saved."""
        listener, pace = self.listener, self.listener.settings.pace
        self._acted_at = listener.now
        with speaking(language := listener.catalogue):
            try:
                messages = self._perform(act())
                if listener.catalogue is not language:
                    self.reword()
                messages += self._perform(offer_speed(listener, pace))
                self.archive.settings_file.save(listener.settings)
            except UnusableError as error:
                messages = [refuse(copying.unreadable(error))]
            except Exception as error:
                return self.failed(error)
            return self._told(messages)

    def tick(self, now: float) -> list[Message]:
        """Let time pass, and return whatever news it brings."""
        listener, attended = self.listener, self._dispatcher.is_attended
        listener.now = now
        listener.airtime.follow(listener.devices.speaking, now)
        with speaking(listener.catalogue):
            is_free = not isinstance(self.screen, Waiting)  # There, a thread has the stored data.
            if is_free and now >= self._chores_at:
                self._chores_at = now + CHORES
                self.archive.store.do_chores(now)
                self.chores()
            try:
                if is_free and self.to_load and now >= self._acted_at + LULL:
                    self.to_load.pop(0)()
                screens = self.stack.screens
                effects = [e for s in screens for e in s.tick(attended and s is self.screen)]
                told = [replace(message, kind=Kind.NEWS) for message in self._perform(effects)]
                if is_free and not listener.is_visitor:  # A visitor has no Record.
                    self._judging.tick(self.stack.screens)
            except Exception as error:
                return self.failed(error)
            return self._told(told)

    def work(self) -> list[Message]:
        """Do one short step of a long job. The front end calls this while no key is waiting."""
        return self.act(self._work)

    def failed(self, error: Exception) -> list[Message]:
        """Log an unexpected error, and offer to report it.

        The table cannot be trusted now, so it is left unsaved. Resume starts from the last save.
        """
        log_error(self.archive.home, error)
        at_table, lobby, report = self.stack.table, self.stack.lobby, self._bug_report(error=error)
        self.stack.screens[:] = [self._first()]
        self._dispatcher.stop_describing()
        if at_table:
            at_table.table.search.close()
        if lobby:
            lobby.hang_up()
        if not self.listener.is_visitor:
            self.stack.open(report)
        is_saved = at_table and not self.archive.store.database.trouble
        saved = _("Your game is saved.") if is_saved else ""
        return [
            reply(say(_("Sorry, the game hit an error.")), say(saved), self.screen.whereabouts())
        ]

    def close(self) -> str:
        """Close every screen and file. Returns whatever the player has still to be told."""
        archive = self.archive
        self.stack.clear()
        self._judging.close()
        archive.jobs.close()
        archive.settings_file.close()
        if not archive.store.close():
            return self._unsaved
        return " ".join((*archive.settings_file.notices(), *archive.store.database.notices()))

    def reword(self) -> None:
        """Have every open screen take up the listener's language, which may have changed."""
        with speaking(self.listener.catalogue):
            for screen in self.stack.screens:
                screen.reword()

    def _work(self) -> list[Effect]:
        jobs = self.archive.jobs
        if (words := jobs.work(self.listener.now)) and self.stack.table and not jobs:
            self.stack.table.table.last_news = words
        return [news(words)] if words else []

    @property
    def _unsaved(self) -> str:
        cause = self.archive.store.database.trouble
        return _("Your latest moves are not saved: {cause}.", cause=cause)

    def _quit(self) -> list[Message]:
        """Stop running, but ask first if anything would be lost. Quitting again is an answer."""
        loss = ""
        if self._asked_to_quit is not self.screen and self.archive.jobs:
            loss = _("An export is still under way.")
        if self._asked_to_quit is not self.screen and self.archive.store.database.is_behind:
            loss = self._unsaved
        if loss:
            question = _("{loss} Quit anyway?", loss=loss)
            no, yes = _("Stay"), in_context("an answer", "Quit")
            self._asked_to_quit = Question(self.listener, question, no, yes, lambda: [Quit()])
            return self.stack.open(self._asked_to_quit)
        self.running = False
        return [SILENCE]

    def _open(self, sit_down: Act) -> list[Effect]:
        listener, keymap = self.listener, self.listener.keymap
        try:
            opening = self._perform(sit_down())
        except UnusableError as error:
            opening = [refuse(copying.unreadable(error))]
        if at_the_main_menu := self.screen is self.stack.screens[0]:
            opening.append((news if opening else reply)(self.screen.whereabouts()))
        help_key = key_name(min(keymap.keys(Command.HINTS), key=self.screen.claims))
        # Teaching says how to make the first move, and tells of the help key later.
        is_taught = bool(self.stack.table and self.stack.table.table.teaching)
        is_new = not (listener.settings.introduced or is_taught)
        lines = listener.front_end.introduction(
            help_key, is_new, at_the_main_menu and not listener.is_visitor
        )
        listener.settings.introduced |= listener.front_end.has_keys and is_new
        lines += [
            _(
                "In the settings file, the key for {command} is taken or cannot be used. "
                "It stays {key}.",
                command=keymap.binding[command].label(),
                key=keymap.name(command),
            )
            for command in keymap.refused
        ]
        return [*opening, *(news(say(line)) for line in lines)]

    def _told(self, messages: list[Message]) -> list[Message]:
        """Add any notices from storage to the messages, and note them all as said."""
        sources = self.listener.languages, self.archive.settings_file, self.archive.store
        notices = [notice for source in sources for notice in source.notices()]
        messages = [*messages, *(news(say(notice)) for notice in notices)]
        self.listener.airtime.add(messages, self.listener.now)
        if messages:
            self._said.remember(messages, self.stack.table, self.wants_text)
        return messages

    def _perform(self, effects: list[Effect]) -> list[Message]:
        messages = []
        for effect in effects:
            match effect:
                case Message():
                    messages.append(effect)
                case Open(screen, from_main_menu):
                    if from_main_menu:
                        self.stack.clear()
                    messages += self.stack.open(screen)
                case Back():
                    messages.append(self.stack.back(effect))
                case ToMainMenu(farewell):
                    self.stack.clear()
                    messages.append(reply(farewell, self.screen.whereabouts()))
                case Run(command, again):
                    messages += self._perform(self._dispatcher.run(command, again))
                case Quit():
                    messages += self._quit()
                case _:
                    messages += self._perform(self._meet(effect))
        return messages

    def _meet(self, request: requests.SitDown | requests.Visit) -> list[Effect]:
        """The effects of a request, each given only what it needs."""
        listener, screen, lobby = self.listener, self.stack.table, self.stack.lobby
        if listener.is_visitor and not isinstance(request, requests.ForVisitors):
            return [refuse(say(_("That cannot be done from a seat on a phone.")))]
        match request:
            case requests.OpenReview(record):
                lent = screen.table.search if screen else None
                store, search_for = self.archive.store, self.starter.search_for
                return [
                    open_review(listener, store, record, self._judging.review_of, lent, search_for)
                ]
            case requests.OpenExport():
                assert screen
                return [Open(Export(listener, self.archive, screen.table))]
            case requests.OpenBugReport(findings):
                return [Open(self._bug_report(findings=findings))]
            case requests.OpenSettings():
                return [Open(SettingsMenu(listener, None if lobby else self.archive.unfinished))]
            case requests.Replay() if screen and isinstance(screen.guide, TeachingGuide):
                self.stack.close_above(screen)
                return [screen.guide.undo(to_the_deal=True)]
            case requests.Replay() if lobby:
                later = _(
                    "That would take you from your friends. The Record keeps the hand for later."
                )
                return [refuse(say(later))]
        return self.starter.sit_down(request)

    def _bug_report(
        self, error: Exception | None = None, findings: Section | None = None
    ) -> BugReport:
        table = self.stack.table.table if self.stack.table else None
        friends = self.stack.lobby.guest.names if self.stack.lobby else ()
        return BugReport(self.listener, self.archive, table, friends, error, findings)
