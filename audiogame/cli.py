"""The program's start, and the only place that knows which games exist."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any

from audiogame import arguments
from audiogame.games.game import Game
from audiogame.games.hearts.game import HEARTS
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.games.spades.game import SPADES
from audiogame.importing import importing
from audiogame.narration.words import _, speak_by_default
from audiogame.speech.mixer import Mixer
from audiogame.storage.files import Home, log_error
from audiogame.storage.languages import Languages, of_the_system
from audiogame.storage.lock import AlreadyRunningError, Lock
from audiogame.storage.settings_file import SettingsFile
from audiogame.tools import Flags
from audiogame.tools.commands import TOOLS
from audiogame.tools.printing import OutputError, fail, warn

GAMES: tuple[Game[Any], ...] = (HEARTS, SHEEPHEAD, SPADES)


def play(flags: Flags, home: Home, languages: Languages) -> int:
    """Start the sound's process, load the rest of the game while that loads, and then play."""
    with closing(Lock(home)) as lock, closing(Mixer()) as mixer:
        with suppress(OSError):  # The first save will say why.
            lock.claim()
        if arguments.wants_a_window(flags):
            mixer.start()
        with importing():
            from audiogame import playing

        return playing.play(flags, home, GAMES, languages, lock, mixer)


def main(words: Sequence[str] | None = None, aloud: bool = True) -> int:
    """Run the command that the command line names, or else the game, and return the exit code.

    Without `aloud`, the caller sees to it that a failure reaches a player with no terminal.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    words, home = sys.argv[1:] if words is None else words, Home.find()
    languages = Languages(home.languages)
    wanted = arguments.language_in(words) or SettingsFile(home.settings, GAMES).load().language
    speak_by_default(languages.catalogue(wanted, of_the_system()))
    flags = arguments.parse(words, GAMES)
    if "language" in flags:
        flags["language"] = arguments.language(flags["language"], languages)
    if tool := TOOLS.get(flags.get("command", "")):
        warn(" ".join(languages.notices()))
    try:
        return tool(flags, home, GAMES) if tool else play(flags, home, languages)
    except KeyboardInterrupt:
        return 130 if tool else 0
    except (BrokenPipeError, OutputError) as error:
        # Python would complain again as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return fail(str(error)) if isinstance(error, OutputError) else 0  # A reader had enough.
    except AlreadyRunningError:
        notice = _("The game is already running. Switch to that copy, or close it first.")
        warn(notice)
        if aloud and not tool and "text" not in flags:
            from audiogame.playing import say_aloud

            with suppress(KeyboardInterrupt):
                say_aloud(notice, flags)
        return 1
    except Exception as error:
        log_error(home, error)
        return fail(
            _("an unexpected error, kept in {log}: {error!r}", log=home.errors, error=error)
        )
