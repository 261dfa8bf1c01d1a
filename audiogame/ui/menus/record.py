"""The Record, its past hands, and Reset."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from audiogame.ai.search import Level
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.host import tallies
from audiogame.host.replay import game_of
from audiogame.narration.message import Section, reply, say, section
from audiogame.narration.words import Phrase, _, commas, ngettext, number
from audiogame.storage.erasing import erase
from audiogame.storage.settings import Settings
from audiogame.ui import sharing
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import Menu, Page, Question, button
from audiogame.ui.menus.export import ExportAll
from audiogame.ui.menus.review import open_review
from audiogame.ui.screen import Effect, ToMainMenu, refuse

RESET_QUESTION = Phrase("Erase your settings, saved games, finished hands and record, for good?")


def _of_level(game: Game[Any], level: str, counts: Counter[str]) -> Section:
    matches = _("Matches won: {won} of {n}.", won=counts["matches_won"], n=counts["matches"])
    return section(
        _("{game} against {level}", game=game.title, level=level),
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
    levels = [
        _of_level(game, level.word(), counts)
        for level in Level
        if (counts := totals[level])["hands"] > 0
    ]
    if not levels:
        return [section(game.title, _("No hands recorded yet."))]
    streak = store.streak(game.name, today)
    daily = section(
        _("{game} daily deal", game=game.title),
        ngettext("Streak: {count} day.", "Streak: {count} days.", streak),
        store.daily(game.name, today) or _("Today's is still to play."),
    )
    return [*levels, daily]


class RecordPage(Page):
    def __init__(self, context: Context) -> None:
        tallies.recount(context.store, context.games)
        self._has_hands = bool(context.store.latest_hands(1))
        sections = [part for game in context.games for part in _of_game(context, game)]
        super().__init__(context, _("Record"), sections)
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
            replace(self.link("export", ExportAll), unavailable=why),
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
        self._turn_to(0)

    def entries(self) -> list[Control]:
        hands = enumerate(self._hands[:AT_A_TIME])
        older = button("older", _("Older hands"), partial(self._turn, AT_A_TIME))
        newer = button("newer", _("Newer hands"), partial(self._turn, -AT_A_TIME))
        return [
            *(button(str(n), self._label(each), partial(self._review, each)) for n, each in hands),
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

    def _label(self, record: HandRecord) -> str:
        try:
            game, score = game_of(record, self.context.games), record["score"]
            yours = int(score[record.get("seat", 0)])
        except (RecordError, LookupError, TypeError, ValueError):
            return _("A damaged hand")
        day = record.get("date", "")
        when = _("today") if day == self.context.today.isoformat() else str(day)[:10]
        return commas(filter(None, (game.title, _("you scored {n}", n=number(yours)), when)))
