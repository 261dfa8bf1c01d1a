"""In every phase and at every pace, no key crashes the game and every game key answers."""

from random import Random

import pytest

from audiogame.narration.message import SILENCE, Kind
from audiogame.ui.at_table.screen import TableScreen
from audiogame.ui.commands import COMMAND_OF_KEY
from tests.players import TABLE_IDS, TABLES, Player

GAME_KEYS = list(COMMAND_OF_KEY)
OTHER_KEYS = ["q", "z", "f5", "shift+h", "ctrl+enter"]


def press_one(player, luck, keys):
    key = luck.choice(keys)
    player.press(key, after=luck.choice([0, 0.1, 0.5, 0.5, 3]))
    if key in COMMAND_OF_KEY and player.app.running:
        assert player.last[0].kind is Kind.REPLY, key
        assert player.last[0].speech or player.last == [SILENCE], key
    assert player.screen.focus in ("", player.focus), "focus is on something that has gone"


def phase(player):
    view = player.view
    return "pause" if player.table.paused else view.prompt.ask if view.prompt else "scored"


@pytest.mark.parametrize("pace", ["instant", "2", "4", "10", "manual"])
@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_at_the_table(game, players, pace):
    luck = Random(f"{game.name} {players} {pace}")
    rule = luck.choice(["leaster", "redeal"])
    player = Player(game, pace=pace, players=players, mode="match", all_pass=rule)
    table, phases = player.screen, set()
    keys = [key for key in GAME_KEYS + OTHER_KEYS if key != "f2"]
    wanted = {"play", "scored"} | ({"pass"} if game.name == "hearts" else {"pick", "bury"})
    while not phases >= wanted:
        for _ in range(6):
            if player.screen is table:
                phases.add(phase(player))
            press_one(player, luck, keys)
        while player.screen is not table or player.focus == "log_reader":
            player.press("escape")
        table.marks.clear()
        if player.view.prompt and player.view.prompt.cards:
            player.go_to(luck.choice(player.view.prompt.legal))
        player.press("t")
        player.move(pick=True)
    assert pace == "instant" or "pause" in phases


@pytest.mark.parametrize("seed", range(6))
def test_from_the_main_menu(seed):
    luck, player, screens = Random(seed), Player(), set()
    for _ in range(1500):
        if not player.app.running:
            player = Player()
        if luck.random() < 0.02:
            player.foreground(luck.random() < 0.5)
        press_one(player, luck, GAME_KEYS + OTHER_KEYS + ["enter"] * 8)
        screens.add(type(player.screen))
    assert TableScreen in screens
