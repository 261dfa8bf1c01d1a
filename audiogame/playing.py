"""Wires the parts of play together, and runs them in a window, a terminal or a browser."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from audiogame import arguments
from audiogame.ai.search import Level
from audiogame.ai.worker import SearchWorker, Workers
from audiogame.engine.standing import Mode
from audiogame.frontends.desktop import SystemDesktop
from audiogame.frontends.terminal.front_end import ByTyping
from audiogame.frontends.window.front_end import ByKeys
from audiogame.games.game import Game, every_sound
from audiogame.history import tallies
from audiogame.history.progress import CostBook
from audiogame.importing import importing
from audiogame.narration.message import Kind, news, reply, say
from audiogame.narration.words import _
from audiogame.speech.mixer import Mixer
from audiogame.speech.screen_readers import terminal_is_read_aloud
from audiogame.speech.speakers import Speakers
from audiogame.speech.voices.lineup import voices_here
from audiogame.storage.files import Home
from audiogame.storage.games_file import cause_of
from audiogame.storage.languages import Languages, of_the_system
from audiogame.storage.lock import Lock
from audiogame.storage.privacy import make_home_private
from audiogame.storage.settings import SETTINGS, Settings
from audiogame.storage.settings_file import SettingsFile
from audiogame.storage.store import Store
from audiogame.table.remote.friends import FriendBook
from audiogame.table.remote.links import Network
from audiogame.table.unfinished import UnfinishedGames
from audiogame.tools import Flags
from audiogame.tools.printing import fail, warn
from audiogame.ui.app import App
from audiogame.ui.archive import Archive
from audiogame.ui.friends.door import Door
from audiogame.ui.front_end import FrontEnd
from audiogame.ui.listener import Desktop, Devices, Listener
from audiogame.ui.loading import loaded_late
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.requests import HostFriends, JoinFriend, Resume, StartGame
from audiogame.ui.screen import Effect, Screen
from audiogame.ui.starting import Starter

if TYPE_CHECKING:
    from audiogame.frontends.terminal.loop import Terminal
    from audiogame.table.remote.phone_links import PhoneLinks

SECONDS_TO_SAY_IT = 4


def make_app(
    flags: Flags,
    home: Home,
    games: tuple[Game[Any], ...],
    desktop: Desktop,
    front_end: FrontEnd,
    lock: Lock | None = None,
    first: Callable[[Listener, Archive], Screen] = MainMenu,
    languages: Languages | None = None,
) -> App:
    """Build the app of the person who launched the game, from flags, settings and stored games."""
    settings_file = SettingsFile(home.settings, games, playing=True)
    settings = settings_file.load()
    is_host = flags.get("command") == "host"  # A table's level and rules are its own.
    for name in SETTINGS.keys() & flags.keys() - ({"level"} if is_host else set()):
        setattr(settings, name, SETTINGS[name].read(flags[name]))
    if (game := flags.get("game")) and not is_host:
        rules = arguments.given_rules(flags, settings.of_game(game))
        settings.games.setdefault(game.name, {}).update(rules)
    settings.name = flags.get("name", settings.name)
    settings.language = flags.get("language", settings.language)
    if "no_sounds" in flags:
        settings.sound_volume = 0
    settings_file.pin(settings)
    make_home_private(home)
    store = Store(home.games, lock.claim if lock else home.make_data_folder)
    tallies.recount(store, games)
    listener = Listener(
        games=games,
        settings=settings,
        front_end=front_end,
        desktop=desktop,
        devices=Devices(voices=voices_here()),
        languages=languages or Languages(home.languages),
        preferred_languages=of_the_system(),
        relay=flags.get("relay", ""),
        today=date.today(),
        now=time.monotonic(),
    )
    unfinished, costs = UnfinishedGames(store, games), CostBook(store, games)
    archive = Archive(home, settings_file, store, unfinished, costs, FriendBook(store))
    return App(listener, archive, Starter(listener, archive, SearchWorker, connect), first)


def open_door(host: App, flags: Flags, links: "PhoneLinks") -> Door:
    """Start to serve a table's phones. The server is imported only now."""
    from audiogame.frontends.browser.front_end import ByTouch
    from audiogame.frontends.browser.phones import NoDesktop, Phones
    from audiogame.ui.friends.doorstep import Doorstep

    def visitor(home: Home) -> App:
        games, languages = host.listener.games, host.listener.languages
        app = make_app({}, home, games, NoDesktop(), ByTouch(), None, Doorstep, languages)
        app.listener.is_visitor = True
        return app

    return Phones(host, visitor, flags.get("listen"), flags.get("public_url", ""), links)


def connect(relay: str, wake: Callable[[], None]) -> Network:
    """Start the network's process. It is imported late, so that solo play does not wait for it."""
    from audiogame.table.remote.network.connection import Connection

    return Connection(relay, wake)


def sit_down(flags: Flags, listener: Listener) -> list[Effect]:
    """The effects that open the game that the command line asks for. Empty for the main menu."""
    if "friend" in flags:
        return [JoinFriend(flags["friend"])]
    if flags.get("command") == "join":
        from audiogame.ui.friends.menus import join_at_once

        return join_at_once(listener, " ".join(flags["code"]))
    if flags.get("command") == "resume":
        return [Resume()]
    if (game := flags.get("game")) is None:
        return []
    mode, players = Mode(flags.get("mode", game.usual_mode)), int(flags.get("players", 0))
    if flags.get("command") == "host":
        usual, invited = listener.settings.of_game(game), tuple(flags.get("invite", ()))
        rules = (
            usual | arguments.given_rules(flags, usual) | ({"players": players} if players else {})
        )
        level = Level(flags.get("level", listener.settings.level))
        phones = int(flags.get("phones", 0))
        codes = int(flags.get("friends", 0 if invited or phones else 1))
        return [HostFriends(game, mode, level, rules, flags.get("seed"), codes, invited, phones)]
    return [StartGame(game, mode, players, flags.get("seed"))]


def play(
    flags: Flags,
    home: Home,
    games: tuple[Game[Any], ...],
    languages: Languages,
    lock: Lock,
    mixer: Mixer,
) -> int:
    """Run the game in a window, a terminal or a browser, and return the exit code."""
    with ExitStack() as stack:
        window, desktop, no_window = None, SystemDesktop(), ""
        if arguments.wants_a_window(flags):
            with importing():  # Late, so that whatever needs no window does not wait for pygame.
                from audiogame.frontends.window import clipboard, frame, loop

            try:
                window, desktop = frame.open_window(), clipboard.WindowDesktop()
            except frame.NoWindowError as error:
                no_window = str(error)
        front_end = ByKeys() if window else ByTyping()
        app = make_app(flags, home, games, desktop, front_end, lock, languages=languages)
        stack.callback(lambda: warn(app.close()))
        workers = stack.enter_context(
            closing(Workers(game.search for game in games if game.search))
        )
        app.starter.worker_for, app.chores = workers.worker_for, workers.tend
        app.starter.open_door = partial(open_door, app, flags)
        app.to_load = loaded_late(app.listener, app.archive)
        # Ctrl+C or a closed terminal ends the loop between moves, never in the middle of one.
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if (number := getattr(signal, name, 0)) and signal.getsignal(number) != signal.SIG_IGN:
                before = signal.signal(number, lambda *_: setattr(app, "running", False))
                stack.callback(signal.signal, number, before or signal.SIG_DFL)
        if "browser" in flags:
            return play_in_a_browser(app, flags)
        voice, speakers = app.listener.settings.voice, None
        if window or (voice != "print" and terminal_speaks(flags)):
            speakers = Speakers(voice, not window, every_sound(games), mixer)
            stack.callback(speakers.close)
        else:
            mixer.close()  # It may have been started for a window that could not open.
        front = loop.Window(window, app, speakers) if window and speakers else typed(app, speakers)
        opening = app.start(partial(sit_down, flags, app.listener))
        if no_window:
            why = news(say(no_window))
            opening = [why, *(replace(message, kind=Kind.NEWS) for message in opening)]
        front.run(opening)
    return 0


def typed(app: App, speakers: Speakers | None) -> "Terminal":
    """Text mode's loop. It is imported late, so that the window does not wait for it."""
    from audiogame.frontends.terminal.loop import Terminal

    return Terminal(app, speakers)


def play_in_a_browser(app: App, flags: Flags) -> int:
    """Serve the game to the player's browser until they quit, and return the exit code."""
    from audiogame.frontends.browser.loop import Browser  # No other play loads the server.

    try:
        browser = Browser(app, partial(sit_down, flags, app.listener))
    except OSError as error:
        return fail(_("the page cannot be served: {cause}", cause=cause_of(error)))
    with closing(browser):
        browser.run()
    return 0


def terminal_speaks(flags: Flags) -> bool:
    """Whether text mode should speak aloud as well as print.

    It does when a voice is asked for, or when it stands in for the window and nothing else would be
    heard.
    """
    if "voice" in flags or "text" in flags:
        return "voice" in flags
    is_remote = {"SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"} & set(os.environ)
    return not (is_remote or terminal_is_read_aloud())


def say_aloud(notice: str, flags: Flags) -> None:
    """Speak a notice, for someone who started the game from an icon and has no terminal to read."""
    settings = Settings(voice=flags.get("voice", "auto"), sound_volume=0)
    with closing(Speakers(settings.voice)) as speakers:
        speakers.send([reply(say(notice))], settings, 0)
        time.sleep(0 if settings.voice == "print" else SECONDS_TO_SAY_IT)
