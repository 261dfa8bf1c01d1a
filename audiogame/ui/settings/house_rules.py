"""The screen for one game's house rules."""

from collections.abc import Sequence
from typing import Any

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.message import Line, say
from audiogame.narration.words import _
from audiogame.table.setup import Setup
from audiogame.table.unfinished import UnfinishedGames
from audiogame.ui.controls import Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.options import Chooser
from audiogame.ui.requests import StartGame
from audiogame.ui.settings.rule_choosers import game_options


class HouseRules(Menu):
    """The menu of one game's house rules.

    A game under way keeps its own, so this offers a new one with these.
    """

    def __init__(
        self, listener: Listener, game: Game[Any], unfinished: UnfinishedGames | None
    ) -> None:
        """Among friends, where no solo game can be started, there is no `unfinished`."""
        super().__init__(listener)
        self._game, self._unfinished = game, unfinished
        self._options = game_options(listener, game, self._after_a_change)
        self._is_told = False
        self.entitle(lambda: _("{game} settings", game=game.title))
        if self._outdated():
            self.entitle(
                lambda: _(
                    "{game} settings. Your unfinished game has other rules, and keeps them.",
                    game=game.title,
                )
            )

    def options(self) -> Sequence[Chooser]:
        return self._options

    def entries(self) -> list[Control]:
        """The rules, and a button for a new game if the last one played has other rules."""
        if not (setup := self._outdated()):
            return self.choices()
        players = self._game.house(self.listener.settings.of_game(self._game)).players
        start = StartGame(self._game, setup.mode, players)
        return [*self.choices(), button("start", _("Start a new game with these rules"), start)]

    def _outdated(self) -> Setup | None:
        """The solo game of this kind that was played last, if its rules are not the chosen ones."""
        if self._unfinished is None:
            return None
        game = self._game
        for left in self._unfinished.all():
            saved = left.saved
            has_ended = (
                left.standing.over and saved.mode is not Mode.QUICK
            )  # Quick hands go on and on.
            if left.game is game and not (saved.lesson or saved.friends or has_ended):
                chosen = game.house(self.listener.settings.of_game(game))
                differs = saved.mode is not Mode.DAILY and game.house(left.setup.rules) != chosen
                return left.setup if differs else None
        return None

    def _after_a_change(self) -> Line:
        """The note that a game under way keeps its rules.

        Said once, and again only after the rules have been put back.
        """
        self.entitle(lambda: _("{game} settings", game=self._game.title))
        with_friends = self._unfinished is None
        was_told, self._is_told = self._is_told, bool(with_friends or self._outdated())
        if was_told or not self._is_told:
            return Line()
        if with_friends:
            return say(_("A table with friends keeps the rules that it started with."), "")
        words = _(
            "Your unfinished game keeps the rules that it started with. "
            "To play by the new ones, choose Start a new game, at the end of this menu."
        )
        return say(words, "")
