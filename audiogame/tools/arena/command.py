"""The `arena` command. Every start of the game imports this, so the arena itself comes late."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from audiogame.ai.levels import Level
from audiogame.games.game import Game, Variant
from audiogame.narration.words import _, commas, complaint, for_terminal
from audiogame.tools.arena.errors import ArenaError, UsageError

if TYPE_CHECKING:
    from audiogame.tools.arena.entrants import Entrant

USUAL_SEED = "arena"
USUAL_DEALS = 100
MOST_DEALS = 1_000_000
MOST_JOBS = 256
INTERRUPTED = 130


def add_arguments(parser: ArgumentParser, games: Sequence[Game[Any]]) -> None:
    add = parser.add_argument
    names = [name for game in games for name in (game.name, *game.aliases)]
    add("game", metavar="GAME", type=str.lower, choices=names, help=commas(names))
    add("--bot", required=True, help=_("the bot to measure: {bots}", bots=_bot_names()))
    add("--against", required=True, metavar="BOT", help=_("the bot in every other seat"))
    add(
        "--deals",
        type=_count(MOST_DEALS),
        default=USUAL_DEALS,
        metavar="N",
        help=_("how many deals for each seed; {count} unless given", count=USUAL_DEALS),
    )
    add("--seed", action="append", metavar="WORD", help=_("names the deals; may be repeated"))
    add("--players", type=int, metavar="N", help=_("table size"))
    for game in games:
        for rule in game.variants:
            metavar = "LIST" if rule.several else "RULE"
            add(_flag(rule.name), metavar=metavar, help=_about(rule, game))
    add("--jobs", type=_count(MOST_JOBS), default=1, metavar="N", help=_("how many processes"))
    add("--record", type=Path, metavar="FILE", help=_("write every hand, as JSON Lines"))
    add("--json", action="store_true", help=_("print the result as one JSON object"))


def run(flags: dict[str, Any], games: Sequence[Game[Any]]) -> int:
    """Returns the exit status."""
    try:
        print(for_terminal(_result(flags, games)))
    except ArenaError as error:
        print(complaint(" ".join(str(error).split())), file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print(_("audiogame: the match was stopped"), file=sys.stderr)
        return INTERRUPTED
    return 0


def _result(flags: dict[str, Any], games: Sequence[Game[Any]]) -> str:
    from audiogame.tools.arena import report
    from audiogame.tools.arena.match import Match
    from audiogame.tools.arena.running import run_match

    game = next(game for game in games if flags["game"] in (game.name, *game.aliases))
    bot, against = flags["bot"], flags["against"]
    match = Match.of(
        game,
        house=_house(flags, game, games),
        bot=_entrant("--bot", bot, game),
        against=_entrant("--against", against, game),
        seeds=_seeds(flags.get("seed") or [USUAL_SEED]),
        deals_per_seed=flags["deals"],
    )
    tally = run_match(match, flags["jobs"], flags.get("record"))
    if flags.get("json"):
        return report.as_json(match, bot, against, tally)
    return report.in_words(bot, against, tally)


def _entrant(flag: str, name: str, game: Game[Any]) -> "Entrant":
    from audiogame.tools.arena.entrants import entrant

    try:
        return entrant(name, game)
    except ValueError:
        raise _not_one_of(flag, name, _bot_names()) from None


def _house(flags: dict[str, Any], game: Game[Any], games: Sequence[Game[Any]]) -> dict[str, Any]:
    players = game.usual_size if flags.get("players") is None else flags["players"]
    if players not in game.table_sizes:
        raise _not_one_of("--players", players, commas(map(str, game.table_sizes)))
    house: dict[str, Any] = {"players": players}
    for rule in (rule for each in games for rule in each.variants):
        if (text := flags.get(rule.name)) is None:
            continue
        flag = _flag(rule.name)
        if rule not in game.variants:
            raise UsageError(_("{flag} is not a rule of {game}", flag=flag, game=game.title))
        chosen = text.lower().replace(",", " ").split() if rule.several else [text.lower()]
        for value in chosen:
            if value not in rule.values:
                raise _not_one_of(flag, value, commas(rule.values))
        house[rule.name] = chosen if rule.several else chosen[0]
    return house


def _seeds(words: list[str]) -> tuple[str, ...]:
    if len(set(words)) < len(words):
        raise UsageError(_("a --seed word is repeated, which would count its deals twice"))
    return tuple(words)


def _count(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise ArgumentTypeError(_("must be from 1 to {most}", most=most))
        return int(text)

    return count


def _not_one_of(flag: str, given: object, values: str) -> UsageError:
    return UsageError(
        _("{flag} cannot be {given!r}; choose from {values}", flag=flag, given=given, values=values)
    )


def _about(rule: Variant, game: Game[Any]) -> str:
    words = {"game": game.title, "values": commas(rule.values)}
    if rule.several:
        return _("in {game}, any of these, with commas between: {values}", **words)
    return _("in {game}, one of: {values}", **words)


def _bot_names() -> str:
    return commas((*Level, "random", "exec:COMMAND"))


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
