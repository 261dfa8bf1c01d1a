"""The command line's grammar."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from audiogame import __version__
from audiogame.games.game import Game
from audiogame.narration.words import _, complaint, listed
from audiogame.storage.settings import SETTINGS
from audiogame.tools.arena import command as arena

Flags = dict[str, Any]
"""Only what was given. "command" is missing for the main menu."""

_GAME_FLAGS = ("--mode", "--level", "--players", "--house", "--rule", "--seed")


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break on the day a like-named flag is added.
        # Without defaults, a flag before the game's name is not overwritten by its twin after it.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        """One line, without the usage that a screen reader would read first."""
        self.exit(2, complaint(" ".join(message.split())) + "\n")

    def add_choice(self, flag: str, values: Sequence[object], what: str) -> None:
        names = [str(value) for value in values]
        self.add_argument(
            flag,
            type=str.lower,
            choices=names,
            metavar=flag.removeprefix("--").upper(),
            help=f"{what}: {', '.join(names)}",
        )

    def add_switch(self, flag: str, what: str) -> None:
        self.add_argument(flag, action="store_true", help=what)

    def add_play_flags(self) -> None:
        self.add_switch("--text", _("play in the terminal, with no window"))
        for name, option in SETTINGS.items():
            if option.flag:
                self.add_choice(f"--{name}", option.spellings(), option.flag())
        self.add_switch("--no-sounds", _("speech only"))

    def add_game_flags(self, game: Game[Any]) -> None:
        self.set_defaults(game=game)
        self.add_choice("--mode", game.modes, _("what kind of game"))
        self.add_choice("--level", game.levels, _("how well the opponents play"))
        self.add_choice("--players", game.table_sizes, _("table size"))
        self.add_choice("--house", list(game.houses), _("a set of house rules"))
        self.add_argument(
            "--rule",
            action="append",
            metavar="NAME=VALUE",
            help=_("a house rule; may be repeated"),
        )
        self.add_argument("--seed", metavar="WORD", help=_("the same word deals the same cards"))
        self.add_play_flags()


def parse(arguments: Sequence[str], games: Sequence[Game[Any]]) -> Flags:
    top = Parser(
        prog="audiogame",
        description=_("{games}, by ear and keyboard.", games=listed(game.title for game in games)),
        epilog=_("A game also takes {flags}.", flags=", ".join(_GAME_FLAGS)),
    )
    top.add_argument("--version", action="version", version=f"audiogame {__version__}")
    top.add_play_flags()
    commands = top.add_subparsers(metavar="COMMAND", help=_("leave it out for the main menu"))

    def command(name: str, about: str, *aliases: str) -> Parser:
        parser = commands.add_parser(name, aliases=aliases, help=about, description=about)
        parser.set_defaults(command=name)
        return parser

    for game in games:
        about = _("start a game of {game}", game=game.title)
        command(game.name, about, *game.aliases).add_game_flags(game)
    command("resume", _("go back to the last unfinished game")).add_play_flags()
    command("export", _("print every finished hand")).add_switch("--json", _("as JSON Lines"))
    replay = command("replay", _("check a file of hands against the rules, and narrate them"))
    replay.add_argument("file", metavar="FILE", type=Path, help=_("JSON Lines, as from export"))
    arena.add_arguments(command("arena", _("measure one bot against another")), games)
    doctor = command("doctor", _("test speech, sound and the rest, and say how to mend them"))
    doctor.add_choice("--voice", SETTINGS["voice"].spellings(), _("the voice to test first"))
    command("reset", _("erase this game's data")).add_switch("--yes", _("without asking"))

    words = list(arguments)
    for place, word in enumerate(words):
        if word.lower() in commands.choices:
            words[place] = word.lower()
            break
        if word in _GAME_FLAGS:
            top.error(
                _(
                    "name a game first, such as: audiogame {game} {flag}",
                    game=games[0].name,
                    flag=word,
                )
            )
    flags = vars(top.parse_args(words))
    if "rule" in flags and flags["command"] != "arena":
        # Before any window opens. A rule that another needs may yet come from the settings.
        size = given_rules({**flags, "house": None}, flags["game"].needed_rules).get("players")
        if size and size != int(flags.get("players", size)):
            top.error(_("--players and --rule give different table sizes"))
    return flags


def given_rules(flags: Flags, base: Mapping[str, Any]) -> dict[str, Any]:
    try:
        return dict(flags["game"].given(flags.get("house"), flags.get("rule", ()), base))
    except ValueError as error:
        Parser().error(str(error))
