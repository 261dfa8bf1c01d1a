"""The Record, its past hands, and Reset."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from audiogame.client import progress
from audiogame.coach import lessons
from audiogame.coach.lessons import Lesson
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.host import dailies, tallies
from audiogame.host.replay import game_of
from audiogame.host.setup import FRIENDS
from audiogame.narration.message import Section, reply, say, section
from audiogame.narration.scores import streak_of
from audiogame.narration.words import Phrase, _, commas, ngettext, number
from audiogame.storage.erasing import erase
from audiogame.storage.settings import Settings
from audiogame.ui import sharing, starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import Menu, Page, Question, button
from audiogame.ui.menus.export import ExportAll
from audiogame.ui.menus.review import open_review
from audiogame.ui.screen import Effect, ToMainMenu, refuse

_WITH_PAR = Phrase("{day}: score {score}, place {place}, par {par}.")
RESET_QUESTION = Phrase(
    "Erase your settings, saved games, finished hands, record and backups, for good?"
)


def _of_level(game: Game[Any], heading: str, counts: Counter[str]) -> Section:
    matches = _("Matches won: {won} of {n}.", won=counts["matches_won"], n=counts["matches"])
    return section(
        heading,
        _("Hands won: {won} of {n}.", won=counts["hands_won"], n=counts["hands"]),
        matches if counts["matches"] else "",
        *game.record_lines(counts),
        *(_of_size(game, size, sums) for size, sums in tallies.by_size(game, counts).items()),
    )


def _of_size(game: Game[Any], size: int, sums: Mapping[str, int]) -> str:
    hands = ngettext("{count} hand", "{count} hands", sums["hands"])
    which = _("With {n} players, {hands}.", n=size, hands=hands)
    if size == tallies.MIXED:
        which = _("Earlier, at mixed table sizes, {hands}.", hands=hands)
    return " ".join([*[which] * (len(game.table_sizes) > 1), *game.averages(sums)])


def _of_game(context: Context, game: Game[Any]) -> list[Section]:
    store, today, totals = context.store, context.today, context.store.tallies(game.name)
    levels = []
    for name in (name for of in tallies.AGAINST for name in sorted(totals) if name.startswith(of)):
        with suppress(ValueError):  # A rule of a later release.
            if totals[name]["hands"] > 0:
                levels.append(_of_level(game, tallies.heading_in_words(game, name), totals[name]))
    if not levels:
        return [section(game.title, _("No hands recorded yet."))]
    streak = store.streak(game.name, today)
    daily = section(
        _("{game} daily deal", game=game.title),
        streak_of(streak),
        store.daily(game.name, today) or _("Today's is still to play."),
    )
    return [*levels, daily, *_decisions(context, game)]


def _decisions(context: Context, game: Game[Any]) -> list[Section]:
    if not (coach := game.coach):
        return []
    hands, lines = context.costs.judged(game), []
    if hands:
        lines += progress.trend(coach, hands)
    if found := progress.costliest(coach, hands):
        habit, amount = found[0].words(), coach.amount(found[1])
        lines += [
            _("Your costliest habit is {habit}: {amount} a hand.", habit=habit, amount=amount)
        ]
    if lesson := _remedy(context, game):
        lines += [_("The lesson for it is: {title}.", title=Phrase(lesson.title)())]
    if waiting := len(context.costs.unjudged(game)):
        one_more = ngettext(
            "{count} hand is still to be judged.", "{count} hands are still to be judged.", waiting
        )
        lines += [one_more]
    return [section(_("Your decisions at {game}", game=game.title), *lines)] if lines else []


def _remedy(context: Context, game: Game[Any]) -> Lesson | None:
    """The lesson for the costliest habit."""
    found = game.coach and progress.costliest(game.coach, context.costs.judged(game))
    by_name = {each.name: each for each in lessons.load(game.lessons)}
    return by_name.get(found[0].lesson) if found else None


def _past_dailies(context: Context) -> Page:
    sections = [part for game in context.games for part in _dailies(context, game)]
    return Page(context, _("Past daily deals"), sections)


def _dailies(context: Context, game: Game[Any]) -> list[Section]:
    if not (days := dict(dailies.played(context.store, game))):
        return [section(game.title, _("No daily deal has been finished yet."))]
    sign = -1 if game.goal.low_wins else 1
    best = max(days, key=lambda day: sign * days[day].score)
    leads = {day: sign * (of.score - of.par) for day, of in days.items() if of.par is not None}
    finest = max(leads, key=leads.__getitem__, default=None)
    runs = groupby(day.toordinal() - n for n, day in enumerate(days))
    longest = max(len(list(run)) for _start, run in runs)
    bests = section(
        _("Your bests at {game}", game=game.title),
        _("Best score: {score}, on {day}.", score=number(days[best].score), day=best),
        _("Furthest ahead of par: {n}, on {day}.", n=leads[finest], day=finest)
        if finest and leads[finest] > 0
        else "",
        _(
            "First places: {n} of {all}.",
            n=sum(of.place == 1 for of in days.values()),
            all=len(days),
        ),
        ngettext("Longest streak: {count} day.", "Longest streak: {count} days.", longest),
    )
    rows = (
        (Phrase("{day}: score {score}, place {place}.") if of.par is None else _WITH_PAR)(
            day=day, score=number(of.score), place=of.place, par=number(of.par or 0)
        )
        for day, of in reversed(days.items())
    )
    return [bests, section(_("{game}, newest first", game=game.title), *rows)]


class RecordPage(Page):
    def __init__(self, context: Context) -> None:
        tallies.recount(context.store, context.games)
        self._has_hands = bool(context.store.latest_hands(1))
        sections = [part for game in context.games for part in _of_game(context, game)]
        super().__init__(context, _("Record"), sections)
        self._remedies = [(g, lesson) for g in context.games if (lesson := _remedy(context, g))]
        self._results = {
            game.title: result
            for game in context.games
            if (result := context.store.daily(game.name, context.today))
        }

    def buttons(self) -> list[Control]:
        why = "" if self._has_hands else _("no hand is stored, and Teaching stores none")
        asking = RESET_QUESTION(), _("Keep everything"), _("Erase everything")
        return [
            replace(self.link("review", PastHands), unavailable=why),
            self.link("dailies", _past_dailies, label=_("Past daily deals, and your best ones")),
            replace(self.link("export", ExportAll), unavailable=why),
            *(
                button(
                    f"lesson_{game.name}",
                    _("{game} lesson: {title}", game=game.title, title=Phrase(lesson.title)()),
                    partial(starting.lesson, self.context, game, lesson, list),
                )
                for game, lesson in self._remedies
            ),
            *(
                button(game, _("Copy today's {game} result", game=game), partial(self._copy, game))
                for game in self._results
            ),
            self.link("reset", Question, *asking, self._reset, label=_("Reset")),
        ]

    def _copy(self, game: str) -> list[Effect]:
        return [reply(sharing.copy(self.context, self._results[game]))]

    def _reset(self) -> list[Effect]:
        context = self.context
        context.jobs.close()
        context.store.forget()
        context.costs.forget()
        try:
            erased = erase(context.home)
        except OSError as error:
            return [refuse(say(_("It could not all be erased: {cause}.", cause=error.strerror)))]
        # The voice stays for this run: it may be the only one that the player can hear.
        vars(context.settings).update(vars(Settings(voice=context.settings.voice)))
        context.settings_file.forget(context.settings)
        return [ToMainMenu(say(erased))]


AT_A_TIME = 20


class PastHands(Menu):
    name = Phrase("Review a past hand")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._count = context.store.count_hands()
        self._turn_to(0)

    def entries(self) -> list[Control]:
        hands = enumerate(zip(self._labels, self._hands, strict=False))
        older = button("older", _("Older hands"), partial(self._turn, AT_A_TIME))
        newer = button("newer", _("Newer hands"), partial(self._turn, -AT_A_TIME))
        return [
            *(button(str(n), label, partial(self._review, each)) for n, (label, each) in hands),
            *[older] * bool(self._hands[AT_A_TIME:]),
            *[newer] * bool(self._skipped),
        ]

    def _review(self, record: HandRecord) -> list[Effect]:
        return [open_review(self.context, record, None)]

    def _turn(self, hands: int) -> list[Effect]:
        self._turn_to(self._skipped + hands)
        return [reply(self.whereabouts())]

    def _turn_to(self, skipped: int) -> None:
        self._hands = self.context.store.latest_hands(AT_A_TIME + 1, skipped)
        self._skipped, self.focus = skipped, ""
        labels = [self._label(each) for each in self._hands[:AT_A_TIME]]
        self._labels = [
            _("{hand}, number {n}", hand=label, n=self._count - skipped - n)
            if labels.count(label) > 1
            else label
            for n, label in enumerate(labels)
        ]

    def _label(self, record: HandRecord) -> str:
        try:
            game, seat = game_of(record, self.context.games), record.get("seat", 0)
            rules = record.get("rules", {})
            parts = [
                game.title,
                _("with friends") if record.get("level") == FRIENDS else "",
                game.mode_name(Mode(record["mode"]), rules) if "mode" in record else "",
                _("hand {n}", n=int(record["hand"])) if "hand" in record else "",
                *game.notable(record, seat),
                _("score {n}", n=number(int(record["score"][seat]))),
            ]
        except (RecordError, LookupError, TypeError, ValueError, AttributeError):
            return _("A damaged hand")
        day = record.get("date", "")
        when = _("today") if day == self.context.today.isoformat() else str(day)[:10]
        return commas(filter(None, (*parts, when)))
