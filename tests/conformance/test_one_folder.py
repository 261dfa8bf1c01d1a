"""A game is one folder and one line."""

import ast
import json
import sys
from pathlib import Path

import pygame
import pytest

from audiogame import cli
from audiogame.frontends.window.display import Display
from audiogame.games.game import every_sound
from audiogame.narration.message import Sound
from tests.conformance.tiny import TINY
from tests.players import Player
from tests.processes import with_a_pool

PACKAGE = Path(cli.__file__).parent


def names_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "Phrase"):
            node.args.clear()  # "hearts" is a suit too.
            continue
        for child in ast.iter_child_nodes(node):
            yield from (getattr(child, part, None) for part in ("value", "id", "attr"))


def test_no_shared_module_names_a_game_or_its_phases_cues_or_rules():
    games = [game for game in cli.GAMES if game is not TINY]
    own = {
        *(game.name for game in games),
        *(phase.name for game in games for phase in game.narrator.phases),
        *(name for game in games for name in game.house_rules if name not in ("players", "target")),
        *(set(every_sound(games)) - set(Sound)),
    }
    own.discard("partner")  # A cue of Sheephead's, but also a word of every game with sides.
    own.discard("blind")  # A phase of Spades, but also the cards that any deal leaves over.
    own |= {name.upper() for name in own} - {suit.upper() for suit in ("hearts", "spades")}
    shared = [p for p in PACKAGE.rglob("*.py") if p != Path(cli.__file__)]
    shared = [
        p for p in shared if not {game.name for game in games} & set(p.relative_to(PACKAGE).parts)
    ]
    assert len(shared) > 100
    for path in shared:
        assert not own & {name for name in names_in(path) if isinstance(name, str)}, path


def test_the_tiny_game_is_played_from_the_menu_by_tab_and_enter_and_drawn():
    pygame.init()
    player, display, surface = Player(), Display(1), pygame.Surface((1280, 720))
    player.choose("tiny mode start")
    assert "How many tricks, for a bonus of 2?" in player.said
    while not player.table.standing.winners:
        display.draw(surface, player.app, player.said, "")
        assert player.focus in {box.control for _place, box in display.shown}
        prompt = player.view.prompt
        player.choose(prompt.legal[-1] if prompt else "deal")
    assert player.table.standing.winners in TINY.teams
    assert "win the game." in player.said
    assert {key for key, _message in player.transcript} <= {"", "tab", "shift+tab", "enter"}
    player.choose("leave record")
    assert "Tiny against Sharp" in str(player.screen.controls()[0].lines)


def test_the_tiny_game_is_typed_saved_resumed_exported_and_replayed(tmp_path, monkeypatch, capsys):
    def run(*words, typed=""):
        (tmp_path / "typed").write_text(typed)
        with (tmp_path / "typed").open() as keyboard:
            monkeypatch.setattr(sys, "stdin", keyboard)
            assert cli.main(words) == 0
        return capsys.readouterr().out

    monkeypatch.setenv("AUDIOGAME_HOME", str(tmp_path / "home"))
    said = run("tiny", "--text", "--seed", "a", "--rule", "bonus=5", typed="bid 9\nbid 4\n")
    assert "for a bonus of 5?\n" in said
    assert "Bid first, from 0 to 4.\nyou, 4.\n" in said
    assert "This hand:" in run("resume", "--text", typed="1\n2\n3\n4\n" * 4)
    (tmp_path / "hands").write_text(exported := run("export", "--json"))
    record = json.loads(exported)
    assert (record["rules"]["bonus"], record["moves"][0]) == (5, [0, "bid", 4])
    assert "Hand 1: Tiny" in run("replay", str(tmp_path / "hands"))


@pytest.mark.parametrize("jobs", ["1", pytest.param("2", marks=with_a_pool)])
def test_the_tiny_game_runs_in_the_arena(capsys, jobs):
    words = "arena tiny --bot sharp --against random --deals 60 --json --rule bonus=5 --jobs"
    assert cli.main([*words.split(), jobs]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["advantage"] > 2 * result["stderr"]
