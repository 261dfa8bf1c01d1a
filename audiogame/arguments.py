"""The command line: its commands and flags, and the checks on them."""

import argparse
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from audiogame import __version__
from audiogame.engine.standing import SHARED_MODES, Mode
from audiogame.games.game import Game
from audiogame.narration.words import _, catalogue, complaint, either, is_one_line, listed, ngettext
from audiogame.storage.languages import AUTO, Languages, code_of
from audiogame.storage.settings import NAME_LIMIT, SETTINGS, is_relay
from audiogame.tools import Flags
from audiogame.tools.arena import command as arena

_GAME_FLAGS = ("--mode", "--level", "--players", "--house", "--rule", "--seed")
ARGPARSE_MESSAGES = (
    *("usage: ", "options", "positional arguments", "show this help message and exit"),
    "unrecognized arguments: %s",
    *("argument %(argument_name)s: %(message)s", "expected one argument"),
    *("invalid choice: %(value)r (choose from %(choices)s)", "not allowed with argument %s"),
    *("the following arguments are required: %s", "invalid %(type)s value: %(value)r"),
    "ignored explicit argument %r",
)
"""The words of argparse's own that a player may meet. They are in the game's catalogues too."""


class Parser(argparse.ArgumentParser):
    """An argument parser with one-line errors, and helpers that add the game's groups of flags."""

    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break on the day a like-named flag is added.
        # Without defaults, a flag before the game's name is not overwritten by its twin after it.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **options)
        self.add_argument("--language", metavar="CODE", help=_("auto, en, es or ru"))

    def error(self, message: str) -> NoReturn:
        """Exit with status 2 and a one-line message, without the usage that would be read first."""
        self.exit(2, complaint(" ".join(message.split())) + "\n")

    def add_choice(self, flag: str, values: Sequence[object], what: str) -> None:
        """Add a flag that takes one of these values, in any letter case. `what` starts its help."""
        names = [str(value) for value in values]
        self.add_argument(
            flag,
            type=str.lower,
            choices=names,
            metavar=flag.removeprefix("--").upper(),
            help=f"{what}: {', '.join(names)}",
        )

    def add_switch(self, flag: str, what: str) -> None:
        """Add a flag that takes no value. `what` is its help."""
        self.add_argument(flag, action="store_true", help=what)

    def add_play_flags(self) -> None:
        """Add the flags that suit any play, such as `--text`, and each setting's own flag."""
        where = self.add_mutually_exclusive_group()
        for flag, what in (
            ("--text", _("play in the terminal, with no window")),
            ("--browser", _("play in your web browser, with no window")),
        ):
            where.add_argument(flag, action="store_true", help=what)
        for name, option in SETTINGS.items():
            if option.flag:
                self.add_choice(f"--{name}", option.spellings(), option.flag())
        self.add_switch("--no-sounds", _("speech only"))

    def add_game_flags(self, game: Game[Any], modes: Sequence[Mode] = ()) -> None:
        """Add the flags for starting this game, such as `--mode` and `--seed`, and the play flags.

        `modes` limits the modes that are on offer.
        """
        self.set_defaults(game=game)
        self.add_choice("--mode", modes or game.modes, _("what kind of game"))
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

    def add_relay(self) -> None:
        """Add the `--relay` flag, which names the server where friends meet."""
        self.add_argument("--relay", type=_relay, metavar="URL", help=_("where friends meet"))

    def add_friends_flags(self) -> None:
        """Add the flags for playing with friends: `--relay` and `--name`."""
        self.add_relay()
        self.add_argument("--name", type=_name, help=_("what your friends hear you called"))

    def add_phone_flags(self) -> None:
        """Add the flags that say where phones find a table: `--listen` and `--public-url`."""
        about = _("where to listen for phones, in place of the home network")
        self.add_argument("--listen", type=_address, metavar="ADDRESS:PORT", help=about)
        about = _("the HTTPS proxy through which phones come")
        self.add_argument("--public-url", type=_public_url, metavar="URL", help=about)

    def add_games_to_host(self, games: Sequence[Game[Any]]) -> None:
        """Add a subcommand of `host` for each game, with the flags for opening its table."""
        hosted = self.add_subparsers(metavar="GAME", required=True)
        for game in games:
            parser = hosted.add_parser(game.name, aliases=game.aliases, help=game.title)
            friends = range(max(game.table_sizes))
            parser.add_choice("--friends", friends, _("how many new friends get a code"))
            about = _("a remembered friend; may be repeated")
            parser.add_argument("--invite", action="append", type=_name, metavar="NAME", help=about)
            parser.add_choice("--phones", friends, _("how many guests get a link for a phone"))
            parser.add_phone_flags()
            parser.add_friends_flags()
            parser.add_game_flags(game, SHARED_MODES)


def _relay(text: str) -> str:
    if not is_relay(text):
        raise argparse.ArgumentTypeError(_("a relay's address starts with ws:// or wss://"))
    return text


def _public_url(text: str) -> str:
    url = text.lower().removesuffix("/")
    if not (re.fullmatch("https://[^/]+", url) and is_relay(url.replace("https", "wss", 1))):
        raise argparse.ArgumentTypeError(_("give https:// and a host, with any port but no path"))
    return url.removesuffix(":443")


def _name(text: str) -> str:
    if not is_one_line(text.strip(), NAME_LIMIT):
        raise argparse.ArgumentTypeError(
            ngettext(
                "a name is one line of 1 to {limit} character",
                "a name is one line of 1 to {limit} characters",
                NAME_LIMIT,
                limit=NAME_LIMIT,
            )
        )
    return text.strip()


def _address(text: str) -> tuple[str, int]:
    address, _colon, port = text.rpartition(":")
    if not (address and port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 2**16):
        raise argparse.ArgumentTypeError(_("give an address and a port, such as 127.0.0.1:4000"))
    return address.strip("[]"), int(port)


def language_in(arguments: Sequence[str]) -> str:
    """The language that `--language` names, if any. It is needed before any help can be worded."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    return code_of(parser.parse_known_args(arguments)[0].language or "")


def parse(arguments: Sequence[str], games: Sequence[Game[Any]]) -> Flags:
    """Parse the command line's words into flags, or exit with a usage error."""
    vars(argparse)["_"] = lambda message: catalogue().look_up(message, "argparse")
    top = Parser(
        prog="audiogame",
        description=_("{games}, by ear and keyboard.", games=listed(game.title for game in games)),
        epilog=_("A game also takes {flags}.", flags=", ".join(_GAME_FLAGS)),
    )
    about = _("show program's version number and exit")
    top.add_argument("--version", action="version", version=f"audiogame {__version__}", help=about)
    top.add_play_flags()
    top.add_relay()
    commands = top.add_subparsers(metavar="COMMAND", help=_("leave it out for the main menu"))

    def command(name: str, about: str, *aliases: str) -> Parser:
        parser = commands.add_parser(name, aliases=aliases, help=about, description=about)
        parser.set_defaults(command=name)
        return parser

    for game in games:
        about = _("start a game of {game}", game=game.title)
        command(game.name, about, *game.aliases).add_game_flags(game)
    resume = command("resume", _("go back to the last unfinished game"))
    resume.add_relay()
    resume.add_phone_flags()
    resume.add_play_flags()
    host = command("host", _("open a table for friends"))
    join = command("join", _("join a friend's table"))
    join.add_argument("code", nargs="*", metavar="CODE", help=_("a number and three words"))
    about = _("a remembered friend, in place of a code")
    join.add_argument("--friend", type=_name, metavar="NAME", help=about)
    join.add_friends_flags()
    join.add_play_flags()
    command("relay", _("run a relay, where friends can meet")).add_argument(
        "--listen", type=_address, metavar="ADDRESS:PORT", help=_("127.0.0.1:4000 unless given")
    )
    command("export", _("print every finished hand")).add_switch("--json", _("as JSON Lines"))
    replay = command("replay", _("check a file of hands against the rules, and narrate them"))
    replay.add_argument("file", metavar="FILE", type=Path, help=_("JSON Lines, as from export"))
    arena.add_arguments(command("arena", _("measure one bot against another")), games)
    doctor = command("doctor", _("test speech, sound and the rest, and say how to mend them"))
    doctor.add_choice("--voice", SETTINGS["voice"].spellings(), _("the voice to test first"))
    about = _("test a relay too: this one, or else your own setting")
    doctor.add_argument("--relay", nargs="?", const=None, type=_relay, metavar="URL", help=about)
    command("prepare", _("compile the games' searches now, so that the first hint does not wait"))
    command("translate", _("make a file in which to translate the game")).add_argument(
        "code", metavar="CODE", help=_("the language's code, such as fr or pt-BR")
    )
    command("reset", _("erase this game's data")).add_switch("--yes", _("without asking"))

    words = list(arguments)
    for place, word in enumerate(words):
        if word.lower() in commands.choices:
            words[place] = word.lower()
            if commands.choices[words[place]] is host:  # No other launch waits for these.
                host.add_games_to_host(games)
                words[place + 1 : place + 2] = map(str.lower, words[place + 1 : place + 2])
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
    _check_together(top, flags)
    return flags


def wants_a_window(flags: Flags) -> bool:
    """Whether play is to be in a window, and not in text mode or a browser."""
    return not {"text", "browser"} & flags.keys()


def language(given: str, languages: Languages) -> str:
    """The code that `--language` gives, or else exit with a usage error if it is not on offer."""
    code = code_of(given)
    if code != AUTO and languages.best_of([code]).split("-")[0] != code.split("-")[0]:
        Parser().error(_("--language takes {values}", values=either([AUTO, *languages.offered()])))
    return code


def _check_together(top: Parser, flags: Flags) -> None:
    """Exit with a usage error if some flags, each good by itself, do not fit each other."""
    if "game" in flags and flags["command"] != "arena":
        # Before any window opens. A rule that another needs may yet come from the settings.
        size = given_rules({**flags, "house": None}, flags["game"].needed_rules).get("players")
        if size and size != int(flags.get("players", size)):
            top.error(_("--players and --rule give different table sizes"))
        friends = sum(int(flags.get(n, 0)) for n in ("friends", "phones")) + len(
            flags.get("invite", ())
        )
        if friends >= int(size or flags.get("players", max(flags["game"].table_sizes))):
            top.error(_("--friends, --invite and --phones fill every seat, and you need one too"))
    if flags.get("command") == "join" and bool(flags.get("code")) == ("friend" in flags):
        top.error(_("join needs either a CODE or --friend NAME"))


def given_rules(flags: Flags, base: Mapping[str, Any]) -> dict[str, Any]:
    """The house rules that `--house` and `--rule` ask for, or else exit with a usage error.

    `base` holds the rules that are already in force, against which these are checked.
    """
    try:
        return dict(flags["game"].given(flags.get("house"), flags.get("rule", ()), base))
    except ValueError as error:
        Parser().error(str(error))
