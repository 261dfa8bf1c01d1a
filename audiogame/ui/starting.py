"""Sitting down: at a new game, at today's daily deal, or at a game that was left."""

from collections.abc import Callable
from typing import Any

from audiogame.bots.levels import Level
from audiogame.engine.records import Script
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.lessons import Lesson
from audiogame.narration.message import news, say
from audiogame.narration.words import _, number
from audiogame.storage.store import SavedGame
from audiogame.table.analyst import Analyst
from audiogame.table.lesson import LessonTable
from audiogame.table.setup import YOU, Setup
from audiogame.table.sitting import Sitting
from audiogame.table.table import Table
from audiogame.table.tutor import Tutor
from audiogame.ui.at_table.lesson import LessonScreen
from audiogame.ui.at_table.screen import TableScreen
from audiogame.ui.context import Context
from audiogame.ui.screen import Effect, Open, refuse


def mode_name(game: Game[Any], mode: Mode) -> str:
    target = game.goal.target
    return {
        Mode.QUICK: _("quick hand"),
        Mode.MATCH: _("match to {target}", target=target) if target else _("running game"),
        Mode.TEACHING: _("Teaching"),
        Mode.DAILY: _("daily deal"),
    }[mode]


def described(saved: SavedGame, game: Game[Any]) -> str:
    mode, progress = mode_name(game, saved.mode), saved.progress
    if saved.mode is Mode.DAILY:
        return _("{game}, {mode} of {day}", game=game.title, mode=mode, day=saved.key)
    if not progress.hands_scored:
        return _("{game}, {mode}", game=game.title, mode=mode)
    return _(
        "{game}, {mode}, hand {n}, your score {score}",
        game=game.title,
        mode=mode,
        n=progress.hands_scored + 1,
        score=number(progress.totals[YOU]),
    )


def unfinished(context: Context) -> list[tuple[SavedGame, Game[Any]]]:
    """The one played last comes first."""
    games = {game.name: game for game in context.games}
    return [(s, games[s.game]) for s in context.store.unfinished() if s.game in games]


def left_in(context: Context, game: Game[Any], mode: Mode) -> list[SavedGame]:
    return [s for s in context.store.unfinished() if (s.game, s.mode) == (game.name, mode)]


def new_game(
    context: Context,
    game: Game[Any],
    mode: Mode,
    players: int = 0,
    seed: str | None = None,
    replaying: Script[Any] | None = None,
) -> list[Effect]:
    """It takes the place of this mode's unfinished game, unless that is a match with a score.

    The menu asks first. The command line does not, so there such a match is kept as well.
    """
    if mode is Mode.DAILY:
        return _daily(context, game)
    for saved in left_in(context, game, mode):
        if saved.over or mode is Mode.QUICK or not context.store.hands_of(saved.id):
            context.store.discard(saved.id)
    kept = news(say(_("Your earlier game is kept, under Unfinished games in the main menu.")))
    notices = [kept] if left_in(context, game, mode) else []
    setup = Setup(
        id=next(context.fresh_keys),
        game=game,
        mode=mode,
        level=context.settings.level,
        players=players or context.settings.of_game(game).get("players", game.usual_size),
        key=next(context.fresh_keys) if seed is None else seed,
        seeded=seed is not None,
        practice=mode is Mode.TEACHING,
    )
    return [*_sit(context, setup, replaying), *notices]


def _daily(context: Context, game: Game[Any]) -> list[Effect]:
    day = context.today.isoformat()
    for saved in left_in(context, game, Mode.DAILY):
        if saved.over:
            context.store.discard(saved.id)
        elif saved.key == day:
            return resume(context, saved, game)
    setup = Setup(
        id=next(context.fresh_keys),
        game=game,
        mode=Mode.DAILY,
        level=Level.SHARP,
        players=game.usual_size,
        key=day,
        practice=bool(context.store.daily(game.name, context.today)),
    )
    return _sit(context, setup)


def lesson(
    context: Context, game: Game[Any], lesson: Lesson, finished: Callable[[], None]
) -> list[Effect]:
    (players,) = {len(deal.hands) for deal in lesson.deals.values()}
    setup = Setup(
        id="",
        game=game,
        mode=Mode.TEACHING,
        level=Level.SHARP,
        players=players,
        key="",
        practice=True,
    )
    sitting = Sitting(setup, Analyst(game, context.hire), context.today)
    table = LessonTable(sitting, context.settings, context.store)
    return [Open(LessonScreen(context, table, lesson, finished))]


def _table(context: Context, setup: Setup) -> Table:
    analyst = Analyst(setup.game, context.hire)
    tutor = Tutor(setup.game, analyst, context.settings) if setup.mode is Mode.TEACHING else None
    return Table(Sitting(setup, analyst, context.today), context.settings, context.store, tutor)


def _sit(context: Context, setup: Setup, replaying: Script[Any] | None = None) -> list[Effect]:
    return [Open(TableScreen(context, _table(context, setup), replaying), from_main_menu=True)]


def resume_last(context: Context) -> list[Effect]:
    for saved, game in unfinished(context):
        return resume(context, saved, game)
    return [refuse(say(_("There is no unfinished game.")))]


def resume(context: Context, saved: SavedGame, game: Game[Any]) -> list[Effect]:
    table = _table(context, Setup.of(saved, game))
    try:
        table.resume(saved.progress, context.now)
    except (ValueError, LookupError):
        table.leave()
        context.store.pass_over(saved.id)
        return [refuse(say(_("That saved game is damaged, and cannot be resumed.")))]
    return [Open(TableScreen(context, table), from_main_menu=True)]
