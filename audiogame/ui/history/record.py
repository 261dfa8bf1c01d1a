"""The Record, its past hands, and Reset."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from audiogame.coach import lessons
from audiogame.coach.lessons import Lesson
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.games.replay import game_of
from audiogame.history import company, dailies, progress, tallies
from audiogame.narration.causes import reason
from audiogame.narration.message import Section, reply, say, section
from audiogame.narration.scores import streak_of
from audiogame.narration.words import Phrase, _, commas, ngettext, number
from audiogame.storage.erasing import erase
from audiogame.storage.settings import Settings
from audiogame.storage.store import Store
from audiogame.table.setup import FRIENDS
from audiogame.ui import copying
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control
from audiogame.ui.history.export import ExportAll
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Page, Question, button
from audiogame.ui.requests import OpenReview, StartLesson
from audiogame.ui.screen import Effect, ToMainMenu, refuse
from audiogame.ui.waiting import Work, awaited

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
    which = ngettext(
        "With {n} player, {hands}.", "With {n} players, {hands}.", size, n=size, hands=hands
    )
    if size == tallies.MIXED:
        which = _("Earlier, at mixed table sizes, {hands}.", hands=hands)
    averages = game.averages(sums)
    return " ".join((which, *averages) if len(game.table_sizes) > 1 else averages)


def _of_game(archive: Archive, game: Game[Any], today: date) -> list[Section]:
    store, totals = archive.store, archive.store.tallies(game.name)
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
        dailies.todays_result(store, game, today) or _("Today's is still to play."),
    )
    return [*levels, daily, *_decisions(archive, game)]


def _decisions(archive: Archive, game: Game[Any]) -> list[Section]:
    if not (coach := game.coach):
        return []
    hands, lines = archive.costs.judged(game), []
    if hands:
        lines += progress.trend(coach, hands)
    if found := progress.costliest(coach, hands):
        habit, amount = found[0].words(), coach.amount(found[1])
        lines += [
            _("Your costliest habit is {habit}: {amount} a hand.", habit=habit, amount=amount)
        ]
    if lesson := _remedy(archive, game):
        lines += [_("The lesson for it is: {title}.", title=Phrase(lesson.title)())]
    if waiting := len(archive.costs.unjudged(game)):
        one_more = ngettext(
            "{count} hand is still to be judged.", "{count} hands are still to be judged.", waiting
        )
        lines += [one_more]
    return [section(_("Your decisions at {game}", game=game.title), *lines)] if lines else []


def _remedy(archive: Archive, game: Game[Any]) -> Lesson | None:
    """The lesson for the costliest habit."""
    found = game.coach and progress.costliest(game.coach, archive.costs.judged(game))
    by_name = {each.name: each for each in lessons.load(game.lessons)}
    return by_name.get(found[0].lesson) if found else None


def _past_dailies(listener: Listener, store: Store) -> Page:
    def sections() -> list[Section]:
        return [part for game in listener.games for part in _dailies(store, game)]

    return Page(listener, Phrase("Past daily deals"), sections)


def _dailies(store: Store, game: Game[Any]) -> list[Section]:
    if not (days := dict(dailies.played(store, game))):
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
    """The Record: a page of the player's results, with buttons to review, export and reset."""

    def __init__(self, listener: Listener, archive: Archive) -> None:
        self._archive = archive
        tallies.recount(archive.store, listener.games)
        self._has_hands = bool(archive.store.latest_hands(1))
        super().__init__(listener, Phrase("Record"), self._of_every_game)
        self._remedies = [(g, lesson) for g in listener.games if (lesson := _remedy(archive, g))]
        self._results = {
            game.title: result
            for game in listener.games
            if (result := dailies.todays_result(archive.store, game, listener.today))
        }

    def _of_every_game(self) -> list[Section]:
        archive, games = self._archive, self.listener.games
        own = [part for game in games for part in _of_game(archive, game, self.listener.today)]
        names = {friend.id: friend.name for friend in archive.friends.all()}
        return own + company.sections(archive.store, games, names)

    def buttons(self) -> list[Control]:
        why = "" if self._has_hands else _("no hand is stored, and Teaching stores none")
        asking = RESET_QUESTION(), _("Keep everything"), _("Erase everything")
        return [
            replace(self.link("review", PastHands, self._archive.store), unavailable=why),
            self.link(
                "dailies",
                _past_dailies,
                self._archive.store,
                label=_("Past daily deals, and your best ones"),
            ),
            replace(self.link("export", ExportAll, self._archive), unavailable=why),
            *(
                button(
                    f"lesson_{game.name}",
                    _("{game} lesson: {title}", game=game.title, title=Phrase(lesson.title)()),
                    StartLesson(game, lesson),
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
        return [reply(copying.copy(self.listener, self._results[game]))]

    def _reset(self) -> list[Effect]:
        return [
            awaited(
                self.listener, _("Erasing"), self._erasing(), lambda _share: _("Still erasing.")
            )
        ]

    def _erasing(self) -> Work:
        listener, archive = self.listener, self._archive
        archive.jobs.close()
        try:
            erased = yield from archive.store.keeper.awaited(partial(_erase, archive), 0)
        except OSError as error:
            return refuse(say(_("It could not all be erased: {cause}.", cause=reason(error))))
        finally:
            archive.costs.forget()
            archive.friends.read_afresh()
        # The voice and the language stay for this run: the player may understand no other.
        vars(listener.settings).update(
            vars(Settings(voice=listener.settings.voice, language=listener.settings.language))
        )
        archive.settings_file.forget(listener.settings)
        return ToMainMenu(say(erased))


def _erase(archive: Archive) -> str:
    with archive.store.forgetting():
        return erase(archive.home)


AT_A_TIME = 20


class PastHands(Menu):
    """A menu of finished hands, newest first and a page at a time, to choose one to review."""

    name = Phrase("Review a past hand")

    def __init__(self, listener: Listener, store: Store) -> None:
        super().__init__(listener)
        self._store, self._count = store, store.count_hands()
        self._turn_to(0)

    def entries(self) -> list[Control]:
        """A button to review each hand on this page, and buttons for older and newer pages."""
        hands = enumerate(zip(self._labels, self._hands, strict=False))
        entries: list[Control] = [
            button(str(n), label, OpenReview(each)) for n, (label, each) in hands
        ]
        if self._hands[AT_A_TIME:]:
            entries.append(button("older", _("Older hands"), partial(self._turn, AT_A_TIME)))
        if self._skipped:
            entries.append(button("newer", _("Newer hands"), partial(self._turn, -AT_A_TIME)))
        return entries

    def reword(self) -> None:
        super().reword()
        self._turn_to(self._skipped)

    def _turn(self, hands: int) -> list[Effect]:
        self._turn_to(self._skipped + hands)
        return [reply(self.whereabouts())]

    def _turn_to(self, skipped: int) -> None:
        self._hands = self._store.latest_hands(AT_A_TIME + 1, skipped)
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
            game, seat = game_of(record, self.listener.games), record.get("seat", 0)
            rules = record.get("rules", {})
            parts = [
                game.title,
                _("with friends") if record.get("level") == FRIENDS else "",
                _("a bot played for you") if tallies.was_played_for(record) else "",
                game.mode_name(Mode(record["mode"]), rules) if "mode" in record else "",
                _("hand {n}", n=int(record["hand"])) if "hand" in record else "",
                *game.notable(record, seat),
                _("score {n}", n=number(int(record["score"][seat]))),
            ]
        except (RecordError, LookupError, TypeError, ValueError, AttributeError):
            return _("A damaged hand")
        day = record.get("date", "")
        when = _("today") if day == self.listener.today.isoformat() else str(day)[:10]
        return commas(filter(None, (*parts, when)))
