"""Sitting down: at a new game, at today's daily deal, or at a game that was left."""

from collections.abc import Callable
from functools import partial
from typing import Any

from audiogame.ai.search import Level, SearchService
from audiogame.client.table import Table
from audiogame.client.teaching import Teaching
from audiogame.coach.lessons import Lesson, load
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.records import Script
from audiogame.host.host import Host
from audiogame.host.practice import Practice
from audiogame.host.saving import Saver
from audiogame.host.setup import Setup
from audiogame.host.unfinished import DAMAGE, Unfinished
from audiogame.narration.message import news, say
from audiogame.narration.words import Phrase, _, commas, ngettext, number
from audiogame.storage.games_file import UnusableError
from audiogame.ui.context import Context
from audiogame.ui.screen import Effect, Open, Replay, refuse
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.lesson import LessonGuide
from audiogame.ui.table.practice import PracticeGuide
from audiogame.ui.table.screen import TableScreen
from audiogame.ui.table.teaching import TeachingGuide


def described(left: Unfinished, fully: bool = False) -> str:
    """`fully` tells it from others of its kind."""
    saved, standing = left.saved, left.standing
    if found := _lesson_of(left):
        return _("the lesson {title}", title=Phrase(found.title)())
    parts = [left.game.title, left.game.mode_name(saved.mode, saved.rules)]
    if saved.shared:
        parts[0] = _("{game} with friends", game=left.game.title)
    if saved.mode is Mode.DAILY:
        parts[1] = _("daily deal of {day}", day=saved.key)
    elif standing.keeps_score and standing.hands_scored:
        n = standing.hands_scored
        parts += [
            _("after hand {n}", n=n) if left.tricks is None else _("hand {n}", n=n + 1),
            _("your score {score}", score=number(standing.totals[saved.people[0]])),
        ]
    if fully and left.tricks:
        parts.append(ngettext("{count} trick played", "{count} tricks played", left.tricks))
    if fully and len(left.game.table_sizes) > 1:
        parts.append(ngettext("{count} player", "{count} players", len(standing.totals)))
    if fully and saved.mode is not Mode.DAILY and not saved.shared:
        parts.append(_("against {level}", level=saved.level.word()))
    return commas(parts)


def _lesson_of(left: Unfinished) -> Lesson | None:
    lessons = load(left.game.lessons) if left.saved.lesson else ()
    return next((each for each in lessons if each.name == left.saved.lesson), None)


def new_game(
    context: Context,
    game: Game[Any],
    mode: Mode,
    players: int = 0,
    seed: str | None = None,
    replay: Replay | None = None,
) -> list[Effect]:
    if mode is Mode.DAILY:
        return _daily(context, game)
    kept = news(say(_("Your earlier game is kept, under Unfinished games in the main menu.")))
    notices = [kept] if context.unfinished.make_room(game, mode) else []
    level, chosen = context.settings.level, context.settings.of_game(game)
    players = players or chosen.get("players", game.usual_size)
    house = replay.script.terms.house if replay else game.house(chosen | {"players": players})
    setup = Setup(
        id=next(context.fresh_keys),
        game=game,
        mode=mode,
        level=level if level in game.levels else Level.SHARP,
        players=players,
        rules=game.rules_of(house),
        key=next(context.fresh_keys) if seed is None else seed,
        people=(replay.seat,) if replay else context.people,
        seeded=seed is not None,
        practice=mode is Mode.TEACHING,
    )
    return [_sit(context, _table(context, setup), replay.script if replay else None), *notices]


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
    return [_sit(context, _table(context, setup))]


def lesson(
    context: Context, game: Game[Any], lesson: Lesson, finished: Callable[[], object]
) -> list[Effect]:
    (players,) = {len(deal.hands) for deal in lesson.deals.values()}
    table = _prepared_table(context, game, lesson.name, players, 0)
    return [Open(TableScreen(context, table, LessonGuide(lesson, context.typed, finished)))]


def practice(context: Context, game: Game[Any]) -> list[Effect]:
    kept = Practice(context.store, game, context.today)
    if not (positions := kept.next_round()):
        return [refuse(say(_("No position is due.")))]
    first, script = positions[0]
    table = _prepared_table(context, game, "practice", script.terms.players, first.seat)
    teaching = Teaching(game, table.search, context.settings, context.typed)
    guide = PracticeGuide(teaching, kept, positions)
    return [Open(TableScreen(context, table, guide))]


def _prepared_table(context: Context, game: Game[Any], name: str, players: int, seat: int) -> Table:
    """Its guide sets out the cards."""
    setup = Setup(
        id=f"lesson {name}",
        game=game,
        mode=Mode.TEACHING,
        level=Level.SHARP,
        players=players,
        key="",
        people=(seat,),
        practice=True,
        lesson=name,
    )
    return _table(context, setup, coached=False)


def _table(context: Context, setup: Setup, coached: bool = True) -> Table:
    game, settings = setup.game, context.settings
    search = SearchService(context.worker_for(game.search))
    saver = Saver(context.store, setup, lambda: context.today, partial(context.costs.add, game))
    host = Host(setup, search, saver)
    is_taught = coached and setup.mode is Mode.TEACHING
    teaching = Teaching(game, search, settings, context.typed) if is_taught else None
    return Table(host, setup.seat, settings, search, teaching, context.has_sound)


def _sit(context: Context, table: Table, replaying: Script | None = None) -> Effect:
    guide = TeachingGuide(table.teaching, replaying) if table.teaching else Guide()
    return Open(TableScreen(context, table, guide), from_main_menu=True)


def resume_last(context: Context) -> list[Effect]:
    context.store.catch_up()
    for left in context.unfinished.all():
        return resume(context, left)
    return [refuse(say(_("There is no unfinished game.")))]


def resume(context: Context, left: Unfinished) -> list[Effect]:
    if found := _lesson_of(left):
        return lesson(context, left.game, found, list)
    if left.saved.shared:
        from audiogame.ui.friends import sitting  # Solo play does not wait for it to load.

        return sitting.resume(context, left)
    table, progress = _table(context, left.setup), left.saved.progress
    try:
        table.own_host.resume(progress)
        table.resume(progress.untold.get(table.seat, 0), context.now)
    except DAMAGE:
        table.search.close()
        return [refuse(say(context.unfinished.mark_damaged(left.saved.id)))]
    except UnusableError:
        table.search.close()
        raise
    return [_sit(context, table)]
