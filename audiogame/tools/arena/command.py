"""The `arena` command: its flags, and running the match that they ask for.

Every start of the game imports this module, so it imports the rest of the arena only when a match
is run.
"""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from audiogame.ai.search import Level
from audiogame.games.game import Game, not_one_of
from audiogame.narration.words import _, commas, complaint, for_terminal
from audiogame.tools.arena import USUAL_TIMEOUT, ArenaError, UsageError

if TYPE_CHECKING:
    from audiogame.tools.arena.entrants import Entrant

USUAL_SEED = "arena"
USUAL_DEALS = 100
MOST_DEALS = 1_000_000
MOST_JOBS = 256
MOST_SECONDS = 86_400
INTERRUPTED = 130
"""The exit status after Control C."""
_OTHER_BOTS = ("random", "exec:COMMAND")


def add_arguments(parser: ArgumentParser, games: Sequence[Game[Any]]) -> None:
    """Add the `arena` command's arguments and flags to its parser."""
    add = parser.add_argument
    names = [name for game in games for name in (game.name, *game.aliases)]
    add("game", metavar="GAME", type=str.lower, choices=names, help=commas(names))
    add(
        "--bot",
        required=True,
        help=_("the bot to measure: {bots}", bots=commas((*Level, *_OTHER_BOTS))),
    )
    add("--against", required=True, metavar="BOT", help=_("the bot in every other seat"))
    add(
        "--deals",
        type=_count(MOST_DEALS),
        default=USUAL_DEALS,
        metavar="N",
        help=_("how many deals for each seed; {count} unless given", count=USUAL_DEALS),
    )
    add("--matches", action="store_true", help=_("play a whole match from each deal"))
    add("--seed", action="append", metavar="WORD", help=_("names the deals; may be repeated"))
    add("--players", type=int, metavar="N", help=_("table size"))
    add("--house", metavar="NAME", help=_("a set of house rules"))
    add("--rule", action="append", metavar="NAME=VALUE", help=_("a house rule; may be repeated"))
    for name, about in {
        name: about for game in games for name, about in _own_flags(game).items()
    }.items():
        add(_flag(name), help=about)
    add("--jobs", type=_count(MOST_JOBS), default=1, metavar="N", help=_("how many processes"))
    add(
        "--timeout",
        type=_seconds,
        default=USUAL_TIMEOUT,
        metavar="SECONDS",
        help=_("an outside bot's time for each answer; {n:g} unless given", n=USUAL_TIMEOUT),
    )
    add("--record", type=Path, metavar="FILE", help=_("write every hand, as JSON Lines"))
    add("--json", action="store_true", help=_("print the result as one JSON object"))


def run(flags: dict[str, Any], games: Sequence[Game[Any]]) -> int:
    """Play the match that the flags ask for, print its result, and return the exit status."""
    try:
        _play_and_report(flags, games)
    except ArenaError as error:
        print(complaint(" ".join(str(error).split())), file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print(complaint(_("the match was stopped")), file=sys.stderr)
        return INTERRUPTED
    return 0


def _play_and_report(flags: dict[str, Any], games: Sequence[Game[Any]]) -> None:
    """Play the match, and print the result of whatever was finished, even if the rest fails."""
    from audiogame.tools.arena import report
    from audiogame.tools.arena.match import Match
    from audiogame.tools.arena.running import run_match

    game = next(game for game in games if flags["game"] in (game.name, *game.aliases))
    bot, against = flags["bot"], flags["against"]
    rules = _rules(flags, game, games)
    match = Match.of(
        game,
        game.notation.switches(rules) | rules,
        bot=_entrant("--bot", bot, game, flags["timeout"]),
        against=_entrant("--against", against, game, flags["timeout"]),
        seeds=_seeds(flags.get("seed") or [USUAL_SEED]),
        deals_per_seed=flags["deals"],
        whole=bool(flags.get("matches")),
    )
    if match.whole and match.goal.target is None:
        raise UsageError(_("{game} has no target, so it has no whole matches", game=game.title))
    tally = report.Tally()
    try:
        run_match(match, flags["jobs"], flags.get("record"), tally)
    finally:
        if tally.deals and flags.get("json"):
            print(report.as_json(match, rules, bot, against, tally))
        elif tally.deals:
            print(for_terminal(report.in_words(match, bot, against, tally)))


def _entrant(flag: str, name: str, game: Game[Any], timeout: float) -> "Entrant":
    from audiogame.tools.arena.entrants import entrant

    try:
        return entrant(name, game, timeout)
    except ValueError:
        raise UsageError(not_one_of(flag, name, (*game.levels, *_OTHER_BOTS))) from None


def _own_flags(game: Game[Any]) -> dict[str, str]:
    """The house rules that have a flag of their own here, each with its help."""
    singles = {
        name: _(
            "in {game}, {what}: {values}",
            game=game.title,
            what=rule.flag(),
            values=commas(rule.spellings()),
        )
        for name, rule in game.house_rules.items()
        if rule.flag
    }
    return singles | {
        name: _(
            "in {game}, any of these, with commas between: {values}",
            game=game.title,
            values=commas(words),
        )
        for name, words in game.notation.switch_lists.items()
    }


def _rules(flags: dict[str, Any], game: Game[Any], games: Sequence[Game[Any]]) -> dict[str, Any]:
    """The table size and the house rules that the flags give, checked against the game."""
    rules: dict[str, Any] = {"players": flags.get("players", game.usual_size)}
    if rules["players"] not in game.table_sizes:
        raise UsageError(not_one_of("--players", rules["players"], game.table_sizes))
    for name in (name for each in games for name in _own_flags(each) if name in flags):
        if name not in _own_flags(game):
            raise UsageError(_("{flag} is not a rule of {game}", flag=_flag(name), game=game.title))
        words, text = game.notation.switch_lists.get(name), flags[name].lower()
        rules[name] = text.replace(",", " ").split() if words else text
        allowed = words or game.house_rules[name].spellings()
        for value in rules[name] if words else [text]:
            if value not in allowed:
                raise UsageError(not_one_of(_flag(name), value, allowed))
    try:
        house = game.given(flags.get("house"), (), {})
        if "players" not in flags:
            rules["players"] = house.get("players", rules["players"])
        switched = {name: value for name, value in game.notation.switches(rules).items() if house}
        rules = house | rules | switched
        return rules | game.given(None, flags.get("rule", ()), rules)
    except ValueError as error:
        raise UsageError(error) from None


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


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    raise ArgumentTypeError(_("must be over 0, and at most {most}", most=MOST_SECONDS))


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
