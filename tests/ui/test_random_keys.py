"""In every phase and at every pace, no key crashes the game and every game key answers."""

from random import Random

import pytest

from audiogame.cli import GAMES
from audiogame.narration.message import SILENCE, Kind
from audiogame.ui.commands import bindings
from audiogame.ui.requests import Resume
from tests.coach.searches import Fixed
from tests.coach.test_lessons import begin, each_lesson
from tests.players import TABLE_IDS, TABLES, Player

GAME_KEYS = [key for binding in bindings(GAMES) for key in binding.keys]
OTHER_KEYS = ["q", "z", "f5", "shift+h", "ctrl+h", "backspace"]


def press_one(player, rng, keys):
    key = rng.choice(keys)
    typing = player.app.wants_text and (len(key.removeprefix("shift+")) == 1 or key == "space")
    answers = player.listener.keymap.command(key)
    player.press(key, after=rng.choice([0, 0.1, 0.5, 0.5, 3]))
    if typing:
        player.write(key[0])
    if answers and player.app.running:
        assert player.last[0].kind is Kind.REPLY, key
        by_cue = player.settings.verbosity == "minimal" and player.last[0].cues
        assert player.last[0].speech or by_cue or player.last == [SILENCE], key
    assert player.screen.focus in ("", player.focus), "focus is on something that has gone"


def phase(player):
    view = player.view
    return "pause" if player.table.paused else view.prompt.phase if view.prompt else "scored"


@pytest.mark.parametrize(
    ("pace", "mode"),
    [
        *((pace, "match") for pace in ("instant", "2", "4", "10", "manual")),
        *((pace, "teaching") for pace in ("instant", "4", "manual")),
    ],
)
@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_at_the_table(game, players, pace, mode):
    rng = Random(f"{game.name} {players} {pace}")
    rule = rng.choice(["leaster", "redeal"])
    player = Player(
        game, pace=pace, players=players, mode=mode, house={"all_pass": rule}, worker_for=Fixed()
    )
    player.settings.warn = pace == "4"
    table, phases = player.screen, set()
    keys = [key for key in GAME_KEYS + OTHER_KEYS if key not in ("f2", "f12")]
    wanted = {"play", "scored"} | {
        each.name for each in player.table.narrator.phases_in_force()[:2]
    }
    while not phases >= wanted:
        for _ in range(6):
            if player.screen is table:
                phases.add(phase(player))
            press_one(player, rng, keys)
        if player.app.stack.table is None:  # The keys found the way out, so come back.
            player.app.act(lambda: [Resume()])
        table = player.app.stack.table
        while player.screen is not table or player.focus == "log_reader":
            player.press("escape")
        table.marks.clear()
        if player.view.prompt and player.view.prompt.cards:
            player.go_to(rng.choice(player.view.prompt.legal))
        player.press("t")
        player.move(pick=True)
    assert pace == "instant" or "pause" in phases


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 6))]
)
def test_from_the_main_menu(seed):
    rng, player, screens = Random(seed), Player(), set()
    for _ in range(1500):
        if not player.app.running:
            player = Player()
        if rng.random() < 0.02:
            player.foreground(rng.random() < 0.5)
        press_one(player, rng, GAME_KEYS + OTHER_KEYS + ["enter"] * 8)
        screens.add(type(player.screen))
    assert len(screens) > 5


@each_lesson
def test_in_a_lesson(game, lesson):
    rng, player = Random(lesson.name), begin(game, lesson)
    screen, keys = player.screen, [key for key in GAME_KEYS if key != "f12"] + ["ctrl+enter"] * 3
    for _ in range(150):
        if screen not in player.app.stack.screens:
            break
        press_one(player, rng, keys + ["escape"] * 20 * (player.screen is not screen))
    assert len(player.heard) > 10
