"""Sheephead's settings, and the house rules that they amount to."""

from collections.abc import Mapping
from typing import Any

from audiogame.engine.rules import HouseRules
from audiogame.games.game import GameOption, on_or_off, point_values
from audiogame.games.sheephead.model import HAND_SIZES, AllPass, Doubler
from audiogame.narration.words import _, ngettext

USUAL_SIZE = 5

OPTIONS = (
    GameOption(
        "players",
        _("Table size"),
        {size: ngettext("{count} player", "{count} players", size) for size in HAND_SIZES},
        USUAL_SIZE,
    ),
    GameOption(
        "all_pass",
        _("When everyone passes"),
        {AllPass.LEASTER.value: _("leaster"), AllPass.REDEAL.value: _("redeal")},
        AllPass.LEASTER.value,
    ),
    on_or_off("double_black_queens", _("Black queens double")),
    on_or_off("double_red_queens", _("Red queens double")),
    on_or_off("double_redeal", _("A redeal doubles")),
    point_values(True),
)


def house(chosen: Mapping[str, Any]) -> HouseRules:
    doublers = [doubler for doubler in Doubler if chosen.get(f"double_{doubler}")]
    return {"all_pass": chosen.get("all_pass", AllPass.LEASTER), "doublers": doublers}
