"""Each command that is not play. One is given the flags, the player's home and the games.

It returns the exit code, and imports what only it needs as it runs.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

from audiogame.ai.worker import compile_ahead
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.history import account
from audiogame.narration.causes import reason
from audiogame.narration.words import _, in_context
from audiogame.storage.erasing import erase
from audiogame.storage.files import Home
from audiogame.storage.games_file import UnusableError, cause_of
from audiogame.storage.lock import Lock
from audiogame.storage.settings_file import SettingsFile
from audiogame.storage.store import every_hand
from audiogame.tools import Flags
from audiogame.tools.arena import command as arena_command
from audiogame.tools.printing import fail, warn, write
from audiogame.ui.jobs import FIRST_WORD

Games = Sequence[Game[Any]]


def arena(flags: Flags, _home: Home, games: Games) -> int:
    """Run the `arena` command, which plays bots against each other, and return its exit code."""
    return arena_command.run(flags, games)


def doctor(flags: Flags, home: Home, games: Games) -> int:
    """Run the `doctor` command, which checks and reports what works on this machine."""
    from audiogame.tools.doctor import command

    relay = (flags["relay"] or "") if "relay" in flags else None
    command.run(flags.get("voice"), home, games, relay)
    return 0


def prepare(_flags: Flags, _home: Home, games: Games) -> int:
    """Run the `prepare` command, which compiles every game's search ahead of its first use."""
    titles = {game.search: game.title for game in games if game.search}
    for name, loss in compile_ahead(titles):
        if loss:
            return fail(_("{game} is not prepared. {why}", game=titles[name], why=loss.words()))
        write([_("{game} is ready.", game=titles[name]) + "\n"])
    return 0


def relay(flags: Flags, home: Home, _games: Games) -> int:
    """Run the `relay` command, which serves as a relay for games with friends until stopped."""
    from audiogame.table.remote.network.relay import serve

    address, port = flags.get("listen", ("127.0.0.1", 4000))
    try:
        home.make_data_folder()
        serve(address, port, home.mailboxes, lambda url: write([f"Relay: {url}\n"]))
    except (OSError, UnicodeError) as error:
        return fail(_("the relay cannot start: {cause}", cause=cause_of(error)))
    return 0


def export(flags: Flags, home: Home, games: Games) -> int:
    """Run the `export` command, which prints every stored hand, as text or as JSON Lines."""
    notes: list[str] = []
    damaged: list[HandRecord] = []
    records = account.noting_damage(every_hand(home.games, notes.append), damaged)
    try:
        write(_counted(account.export(records, games, _styles(home, games), "json" in flags)))
    except UnusableError as error:
        return fail(f"{home.games}: {error}")
    warn(" ".join((*notes, account.left_out(damaged))).strip())
    return 0


def replay(flags: Flags, home: Home, games: Games) -> int:
    """Run the `replay` command, which checks each hand of a file and prints its account."""
    from audiogame.tools.replay import replay_file

    try:
        return write(_counted(replay_file(flags["file"], games, _styles(home, games), warn)))
    except RecordError as error:
        return fail(str(error))


def _counted(hands: Iterable[str]) -> Iterable[str]:
    """The same pieces, with a count on the terminal now and then if they are going elsewhere."""
    if os.isatty(1) or not os.isatty(2):
        return hands
    from tqdm import tqdm

    # A screen reader speaks each change, so they are few.
    line = _("Hands so far: {n}", n="{n}")
    return tqdm(hands, bar_format=line, delay=FIRST_WORD, mininterval=FIRST_WORD, leave=False)


def _styles(home: Home, games: Games) -> account.StyleOf:
    """The function that gives each game's style of narration, from the stored settings."""
    return SettingsFile(home.settings, games).load().style


def _agreeing() -> list[str]:
    # Translators: What may be typed to confirm the reset, between bars.
    return in_context("to confirm", "yes").split("|")


def reset(flags: Flags, home: Home, _games: Games) -> int:
    """Run the `reset` command, which erases the player's stored data once they confirm it."""
    if "yes" not in flags:
        from audiogame.ui.history.record import RESET_QUESTION

        print(_("{question} Type yes to erase them.", question=RESET_QUESTION()), flush=True)
        if sys.stdin.readline(100).strip().lower() not in ("yes", "y", *_agreeing()):
            return write([_("Nothing was erased.") + "\n"])
    try:
        with closing(Lock(home)) as lock:
            if home.data.is_dir():
                lock.claim()
            erased = erase(home)
        home.lock.unlink(missing_ok=True)
    except OSError as error:
        return fail(f"{error.filename}: {reason(error)}")
    return write([erased + "\n"])


def translate(flags: Flags, home: Home, _games: Games) -> int:
    """Run the `translate` command, which makes a catalogue for a translator to fill in."""
    from audiogame.tools.translate import start

    try:
        return write([start(flags["code"], home.languages) + "\n"])
    except (OSError, ValueError) as error:
        return fail(reason(error))


TOOLS = {
    each.__name__: each
    for each in (arena, doctor, export, prepare, relay, replay, reset, translate)
}
"""Each command, by the word that names it on the command line."""
