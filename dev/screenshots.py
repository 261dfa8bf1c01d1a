"""Remakes the pictures in docs/images. With a folder, draws every style, layout and theme there.

Run it from the top of the checkout: `python -m dev.screenshots [folder]`.
"""

import argparse
from contextlib import closing
from importlib import import_module
from itertools import product
from pathlib import Path

import pygame

from audiogame.cli import GAMES
from audiogame.frontends.browser.front_end import InAPage
from audiogame.frontends.window.display import Display
from audiogame.storage.settings import SETTINGS, CardStyle, Theme

# The tests' player keeps away from real saves. Importing it by name keeps mypy out of the tests.
Player = import_module("tests.players").Player

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SEED = "walnut 4"
SIZES = (((480, 360), 100), ((960, 600), 200), ((1280, 800), 100), ((1920, 1080), 100))
"""Each window, with its text size."""


def shoot(path: Path, game: str, size: tuple[int, int], **settings: object) -> None:
    """Your turn, with a trick taken and another under way."""
    player = Player(next(each for each in GAMES if each.name == game), seed=SEED, mode="match")
    player.play_until(lambda: player.view.board.taken and len(player.view.board.trick.plays) > 1)
    for field, value in settings.items():
        setattr(player.settings, field, value)
    surface = pygame.Surface(size)
    Display().draw(surface, player.app, player.said, "")
    pygame.image.save(surface, path)


def shoot_a_phone(path: Path) -> None:
    """A guest's turn in Chromium, with the host and two bots."""
    tabs, served = (import_module(f"tests.frontends.browser.{each}") for each in ("tabs", "served"))
    InAPage.settle = 0  # These presses come too fast for the guard against stray ones.
    flags = {"command": "host", "phones": 1, "name": "Ann", "seed": SEED, "mode": "match"}
    with tabs.chromium() as browser, closing(served.Served(GAMES[0], **flags)) as host:
        context = browser.new_context(**tabs.PHONE, device_scale_factor=1.5)
        tab = tabs.sit_down(context, host, "Grandpa")
        while True:
            host.until(lambda: tabs.host_moves(host) or tab.game.view.prompt)
            if (board := tab.settle().game.view.board).taken and len(board.trick.plays) > 1:
                break
            tab.move()
        tab.tap(tab.game.view.prompt.legal[0]).caught_up().page.screenshot(
            path=path, animations="disabled"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    if folder is None:
        shoot(IMAGES / "table.png", "hearts", (1280, 800))
        plain = {
            "theme": Theme.LIGHT,
            "card_style": CardStyle.PLAIN,
            "text_size": 200,
            "columns": 1,
        }
        shoot(IMAGES / "plain.png", "sheephead", (1280, 800), **plain)
        shoot_a_phone(IMAGES / "phone.png")
        return
    folder.mkdir(parents=True, exist_ok=True)
    for game, theme, style, columns, (size, text) in product(
        GAMES, Theme, CardStyle, SETTINGS["columns"].words, SIZES
    ):
        path = folder / f"{game.name}-{theme}-{style}-{columns}-{size[0]}x{size[1]}-{text}.png"
        shoot(path, game.name, size, theme=theme, card_style=style, columns=columns, text_size=text)


if __name__ == "__main__":
    main()
