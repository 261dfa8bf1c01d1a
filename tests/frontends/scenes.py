"""Things to draw, and a window to draw them in."""

from itertools import combinations

import pygame

from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from audiogame.frontends.window.display import Display, only_answers
from audiogame.frontends.window.display.boxes import placed
from audiogame.frontends.window.display.page import lay_out
from audiogame.frontends.window.display.text import Words
from audiogame.frontends.window.display.widgets import DrawnFocus
from audiogame.narration.message import say
from audiogame.storage.settings import CardStyle, Theme
from audiogame.ui.controls import Button, Choice, Reader, TextField, Toggle
from audiogame.ui.menu import Menu
from tests.players import Player

LONG_NAMES = (
    "W" * 40,
    "Александра Константиновна Преображенская",
    "عبد الرحمن بن محمد بن خلدون الحضرمي",
    "山田太郎" * 10,
    "Ἀριστοτέλης ὁ Σταγειρίτης καὶ שלום 😀",
)
CAPTION = "Ben leads the 4 of diamonds. Cleo, 9 of diamonds. Otto, jack of diamonds. Your turn."
TROUBLE = "No voice could be started. Install Speech Dispatcher, or use text mode."


class Mixture(Menu):
    """Every kind of control that a menu may hold."""

    title = "A little of everything"
    lines = tuple(say(f"Line {n}. " + "Play low. " * (n % 9)) for n in range(5000))

    def entries(self):
        return [
            Button(id="button", label="Accessibility hints", shortcut="F1 or question mark"),
            Button(id="off", label="Resume", unavailable="there is no game to go back to"),
            Choice(id="choice", label="When everyone passes", value="play a leaster"),
            Toggle(id="toggle", label="Mono", value="on", on=True, group="Sounds"),
            TextField(id="name", label="Your name", text=LONG_NAMES[1], caret=40, anchor=3),
            TextField(id="blank", label="Summary", text="", caret=0, anchor=0),
            Reader(
                id="reader",
                label="Help",
                lines=self.lines,
                cursor=self.cursor,
                headings=frozenset(range(0, 5000, 9)),
            ),
        ]

    def press(self, button):
        return []


def arts(box, kind):
    return [each.box.art for each in placed(box, 0, 0) if isinstance(each.box.art, kind)]


def words(box):
    return [art.text for art in arts(box, Words)]


def check_nothing_overlaps(root, width):
    everything = list(placed(root, 0, 0))
    assert all(rect.left >= 0 and rect.right <= width for rect, _box in everything)
    # A line's box has some room above and below its letters.
    lines = [(r.inflate(0, -r.h // 3), b.art) for r, b in everything if isinstance(b.art, Words)]
    controls = [(rect, box.control) for rect, box in everything if box.control]
    for kind in (lines, controls):
        assert [(a, b) for (r, a), (s, b) in combinations(kind, 2) if r.colliderect(s)] == []


def mixture():
    player = Player()
    player.app.stack.screens.append(Mixture(player.listener))
    return player


def passing():
    player = Player(HEARTS)
    player.press("1 3")
    return player


def mid_trick(game=HEARTS, **house):
    player = Player(game, **house)
    return player.play_until(lambda: player.view.board.taken and player.view.board.trick.plays)


def lesson():
    player = Player()
    player.choose("learn sheephead sheephead.trump")
    return player


def long_names():
    player = mid_trick(SHEEPHEAD, players=6)
    player.settings.name, player.settings.bot_names = "M" * 40, LONG_NAMES
    return player


SCENES = {
    "main-menu": Player,
    "mixture": mixture,
    "passing": passing,
    "hearts": mid_trick,
    "picking": lambda: Player(SHEEPHEAD, players=3),
    "bidding": lambda: Player(SPADES),
    "teaching": lambda: mid_trick(mode="teaching"),
    "lesson": lesson,
    "long-names": long_names,
    "summary": lambda: Player(SHEEPHEAD, players=4).finish_hand(pick=True),
}
LOOKS = (
    ((1280, 720), 100, 2, Theme.DARK, CardStyle.TRADITIONAL),
    ((480, 360), 100, 1, Theme.DARK, CardStyle.TRADITIONAL),
    ((480, 360), 300, 2, Theme.LIGHT, CardStyle.PLAIN),
    ((960, 600), 200, 2, Theme.LIGHT, CardStyle.TRADITIONAL),
    ((1025, 400), 300, 2, Theme.DARK, CardStyle.PLAIN),
    ((1920, 1080), 125, 2, Theme.DARK, CardStyle.TRADITIONAL),
)


class Window:
    def __init__(self, player, size=(1280, 800), *look):
        self.player, self.surface, self.display = player, pygame.Surface(size), Display()
        for field, value in zip(
            ("text_size", "columns", "theme", "card_style"), look, strict=False
        ):
            setattr(player.settings, field, value)

    def draw(self, caption=CAPTION, trouble="", is_answer=False):
        self.display.draw(self.surface, self.player.app, caption, trouble, is_answer)
        return self

    def draw_what_was_said(self):
        return self.draw(self.player.said, is_answer=only_answers(self.player.last))

    def page(self, caption=CAPTION, trouble=TROUBLE):
        focus = DrawnFocus(self.player.focus)
        return lay_out(self.player.screen, self.surface.get_size(), focus, caption, trouble)

    def in_sight(self, kind):
        """Those that were drawn whole, above the caption."""
        whole = (each for each in self.display.shown if self.display.viewport.contains(each.rect))
        return [each for each in whole if isinstance(each.box.art, kind)]

    def reads(self, sentence):
        return " ".join(sentence.split()) in " ".join(e.box.art.text for e in self.in_sight(Words))

    def find(self, control):
        return next(each for each in self.display.shown if each.box.control == control)
