"""The command line: the only place that knows which games exist and wires the parts together."""

import argparse
import sys
import time
from collections.abc import Sequence
from typing import Any, NoReturn

from audiogame import __version__
from audiogame.arena import command as arena
from audiogame.bots.levels import Level
from audiogame.engine.deals import random_key
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.hearts.game import HEARTS
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _
from audiogame.output.voices.lineup import VOICE_NAMES
from audiogame.storage.settings import Pace, Settings
from audiogame.table.sitting import Setup
from audiogame.ui.app import App
from audiogame.ui.context import Context, Devices

GAMES: tuple[Game[Any], ...] = (HEARTS, SHEEPHEAD)


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break on the day a like-named flag is added.
        # Without defaults, a flag before the game's name is not overwritten by its twin after it.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        """One line, without the usage that a screen reader would read first."""
        self.exit(2, f"audiogame: {' '.join(message.split())}\n")

    def add_choice(self, flag: str, values: Sequence[object], what: str) -> None:
        names = [str(value) for value in values]
        self.add_argument(
            flag,
            type=str.lower,
            choices=names,
            metavar=flag.removeprefix("--").upper(),
            help=f"{what}: {', '.join(names)}",
        )

    def add_play_flags(self) -> None:
        self.add_choice("--voice", VOICE_NAMES, _("how to speak"))
        self.add_choice("--pace", list(Pace), _("seconds before each opponent's play"))
        self.add_choice("--verbosity", list(Verbosity), _("how much is said"))
        self.add_argument("--no-sounds", action="store_true", help=_("speech only"))


def parser() -> Parser:
    top = Parser(prog="audiogame", description=_("Hearts and Sheephead, by ear and keyboard."))
    top.add_argument("--version", action="version", version=f"audiogame {__version__}")
    top.add_play_flags()
    commands = top.add_subparsers(metavar="COMMAND", help=_("leave it out for the main menu"))
    for game in GAMES:
        about = _("start a game of {game}", game=game.title)
        play = commands.add_parser(game.name, aliases=game.aliases, help=about, description=about)
        play.set_defaults(game=game)
        play.add_choice("--mode", list(Mode), _("one hand, or a running score"))
        play.add_choice("--level", list(Level), _("how well the opponents play"))
        play.add_choice("--players", game.table_sizes, _("table size"))
        play.add_argument(
            "--seed", metavar="WORD", help=_("the same word always deals the same cards")
        )
        play.add_play_flags()
    about = _("measure one bot against another")
    match = commands.add_parser("arena", help=about, description=about)
    match.set_defaults(command="arena")
    arena.add_arguments(match, GAMES)
    return top


def settings_from(flags: dict[str, Any]) -> Settings:
    usual = Settings()
    return Settings(
        level=Level(flags.get("level", usual.level)),
        pace=Pace(flags.get("pace", usual.pace)),
        verbosity=Verbosity(flags.get("verbosity", usual.verbosity)),
        volume=0 if "no_sounds" in flags else usual.volume,
    )


def setup_from(flags: dict[str, Any], context: Context) -> Setup | None:
    if (game := flags.get("game")) is None:
        return None
    return Setup(
        game,
        Mode(flags.get("mode", Mode.QUICK)),
        context.settings.level,
        {"players": int(flags.get("players", game.usual_size))},
        flags["seed"] if "seed" in flags else next(context.keys),
    )


def play(flags: dict[str, Any]) -> int:
    # Imported late, so that --help and a usage error do not wait for pygame.
    from audiogame.frontends.window.loop import NoDisplayError, Window, open_window
    from audiogame.output.speakers import Speakers

    try:
        open_window()
    except NoDisplayError as error:
        print(f"audiogame: {error}", file=sys.stderr)
        return 1
    speakers = Speakers(flags.get("voice", "auto"))
    try:
        context = Context(GAMES, settings_from(flags), iter(random_key, None), Devices())
        app = App(context)
        app.tick(time.monotonic())
        Window(app, speakers).run(app.start(setup_from(flags, context)))
    finally:
        speakers.close()
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    flags = vars(parser().parse_args(arguments))
    try:
        return arena.run(flags, GAMES) if flags.get("command") == "arena" else play(flags)
    except KeyboardInterrupt:
        return 0
    except Exception as error:
        print(_("audiogame: an unexpected error: {error!r}", error=error), file=sys.stderr)
        return 1
