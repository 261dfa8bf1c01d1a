"""The Record, and Reset."""

from collections import Counter
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.message import reply, say
from audiogame.narration.page import Section, section
from audiogame.narration.words import _, ngettext
from audiogame.storage.settings import Settings
from audiogame.ui import sharing
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menus.page import Page
from audiogame.ui.menus.past_hands import PastHands
from audiogame.ui.menus.question import Question
from audiogame.ui.screen import Effect, Open, ToMainMenu, refuse
from audiogame.ui.settings import LEVEL

RESET_QUESTION = _("Erase your settings, saved games, finished hands and record, for good?")


def _of_level(game: Game[Any], level: str, tallies: Counter[str]) -> Section:
    matches = _("Matches won: {won} of {n}.", won=tallies["matches_won"], n=tallies["matches"])
    return section(
        _("{game} against {level}", game=game.title, level=level),
        _("Hands won: {won} of {n}.", won=tallies["hands_won"], n=tallies["hands"]),
        matches if tallies["matches"] else "",
        *game.record_lines(tallies),
    )


def _of_game(context: Context, game: Game[Any]) -> list[Section]:
    store, today = context.store, context.today
    levels = [
        _of_level(game, word, tallies)
        for level, word in LEVEL.words.items()
        if (tallies := store.tallies(game.name, level))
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
        sections = [part for game in context.games for part in _of_game(context, game)]
        super().__init__(context, _("Record"), sections)
        self._results = {
            game.title: result
            for game in context.games
            if (result := context.store.daily(game.name, context.today))
        }

    def buttons(self) -> list[Control]:
        why = (
            ""
            if self.context.store.latest_hands(1)
            else _("none is stored yet. Teaching keeps no hands")
        )
        return [
            Button(id="review", label=PastHands.title, unavailable=why),
            *(Button(id=t, label=_("Copy today's {game} result", game=t)) for t in self._results),
            Button(id="reset", label=_("Reset")),
        ]

    def press(self, button: str) -> list[Effect]:
        if button == "review":
            return [Open(PastHands(self.context))]
        if button in self._results:
            return [reply(sharing.copy(self.context, self._results[button]))]
        no, yes = _("Keep everything"), _("Erase everything")
        return [Open(Question(self.context, RESET_QUESTION, no, yes, self._reset))]

    def _reset(self) -> list[Effect]:
        context = self.context
        context.store.forget()
        try:
            context.home.erase()
        except OSError as error:
            return [refuse(say(_("It could not all be erased: {cause}.", cause=error.strerror)))]
        # The voice stays for this run: it may be the only one that the player can hear.
        vars(context.settings).update(vars(Settings(voice=context.settings.voice)))
        context.settings_file.pin(context.settings)
        return [ToMainMenu(say(_("Erased.")))]
