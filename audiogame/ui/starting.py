"""Sitting down: at a new game, at today's daily deal, or at a game that was left."""

from collections.abc import Callable
from typing import Any

from audiogame.ai.analyst import Analyst
from audiogame.ai.levels import Level
from audiogame.client.client import Table
from audiogame.client.lesson import LessonTable
from audiogame.client.teaching import Tutor
from audiogame.coach.lessons import Lesson
from audiogame.engine.records import Script
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.host.host import Sitting
from audiogame.host.setup import YOU, Setup
from audiogame.host.unfinished import Unfinished
from audiogame.narration.message import news, say
from audiogame.narration.words import _, commas, ngettext, number
from audiogame.storage.games_file import UnusableError
from audiogame.ui.context import Context
from audiogame.ui.screen import Effect, Open, refuse
from audiogame.ui.settings import LEVEL
from audiogame.ui.table.lesson import LessonScreen
from audiogame.ui.table.screen import TableScreen


def mode_name(game: Game[Any], mode: Mode) -> str:
    target = game.goal.target
    return {
        Mode.QUICK: _("quick hand"),
        Mode.MATCH: _("match to {target}", target=target) if target else _("running game"),
        Mode.TEACHING: _("Teaching"),
        Mode.DAILY: _("daily deal"),
    }[mode]


def described(left: Unfinished, fully: bool = False) -> str:
    """`fully` tells it from others of its kind."""
    saved, standing = left.saved, left.standing
    parts = [left.game.title, mode_name(left.game, saved.mode)]
    if saved.mode is Mode.DAILY:
        parts[1] = _("daily deal of {day}", day=saved.key)
    elif standing.keeps_score and standing.hands_scored:
        n = standing.hands_scored
        parts += [
            _("after hand {n}", n=n) if left.tricks is None else _("hand {n}", n=n + 1),
            _("your score {score}", score=number(standing.totals[YOU])),
        ]
    if fully and left.tricks:
        parts.append(ngettext("{count} trick played", "{count} tricks played", left.tricks))
    if fully and len(left.game.table_sizes) > 1:
        parts.append(ngettext("{count} player", "{count} players", len(standing.totals)))
    if fully and saved.mode is not Mode.DAILY:
        parts.append(_("against {level}", level=LEVEL.words[saved.level]))
    return commas(parts)


def new_game(
    context: Context,
    game: Game[Any],
    mode: Mode,
    players: int = 0,
    seed: str | None = None,
    replaying: Script[Any] | None = None,
) -> list[Effect]:
    if mode is Mode.DAILY:
        return _daily(context, game)
    kept = news(say(_("Your earlier game is kept, under Unfinished games in the main menu.")))
    notices = [kept] if context.unfinished.make_room(game, mode) else []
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
    # It raises while the file cannot be read: today's may be finished, or under way.
    finished = bool(context.store.daily(game.name, context.today))
    context.store.catch_up()
    for left in context.unfinished.of(game, Mode.DAILY):
        if left.saved.over:
            context.store.discard(left.saved.id)
        elif left.saved.key == day:
            return resume(context, left)
    setup = Setup(
        id=next(context.fresh_keys),
        game=game,
        mode=Mode.DAILY,
        level=Level.SHARP,
        players=game.usual_size,
        key=day,
        practice=finished,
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
    sitting = Sitting(setup, Analyst(game, context.hire), lambda: context.today)
    table = LessonTable(sitting, context.settings, context.store)
    return [Open(LessonScreen(context, table, lesson, finished))]


def _table(context: Context, setup: Setup) -> Table:
    analyst = Analyst(setup.game, context.hire)
    tutor = Tutor(setup.game, analyst, context.settings) if setup.mode is Mode.TEACHING else None
    sitting = Sitting(setup, analyst, lambda: context.today)
    return Table(sitting, context.settings, context.store, tutor)


def _sit(context: Context, setup: Setup, replaying: Script[Any] | None = None) -> list[Effect]:
    return [Open(TableScreen(context, _table(context, setup), replaying), from_main_menu=True)]


def resume_last(context: Context) -> list[Effect]:
    context.store.catch_up()
    for left in context.unfinished.all():
        return resume(context, left)
    return [refuse(say(_("There is no unfinished game.")))]


def resume(context: Context, left: Unfinished) -> list[Effect]:
    table = _table(context, Setup.of(left.saved, left.game))
    try:
        table.resume(left.saved.progress, context.now)
    except UnusableError:
        table.leave()
        raise
    except (ValueError, LookupError):
        table.leave()
        context.store.pass_over(left.saved.id)
        return [refuse(say(_("That saved game is damaged, and cannot be resumed.")))]
    return [Open(TableScreen(context, table), from_main_menu=True)]
