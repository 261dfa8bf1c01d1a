"""The screen for one game's house rules."""

from typing import Any

from audiogame.games.game import Game
from audiogame.narration.words import _
from audiogame.ui.context import Context
from audiogame.ui.menu import Choices
from audiogame.ui.rule_choosers import game_options


def house_rules(context: Context, game: Game[Any]) -> Choices:
    title = _(
        "{game} settings. Rules apply from the next deal, and the table size from the next game.",
        game=game.title,
    )
    title = title if game.house_rules else _("{game} settings", game=game.title)
    chosen = context.settings.of_game(game)
    if any(
        left.game is game and not left.saved.rules.items() <= chosen.items()
        for left in context.unfinished.all()
    ):
        title = _("{title} An unfinished game keeps some rules of its own.", title=title)
    return Choices(context, title, game_options(context, game))
