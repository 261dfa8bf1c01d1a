"""Each language's letters and longest words, in the window at 200 percent."""

import re

import pygame
import pytest

from audiogame.frontends.window.display.text import Words
from audiogame.narration.words import speaking
from tests.frontends.scenes import SCENES, Window, arts, check_nothing_overlaps
from tests.languages.catalogues import each_language, source_of
from tests.players import Player

LETTERS = {"es": "áéíóúüñÁÉÍÓÚÑ¿¡«»", "ru": "ёЁйЙъыэЖЩЮЯ«»—"}


def longest_words(language, count=12):
    texts = (each.string for each in list(source_of(language))[1:] if not each.pluralizable)
    words = {word for text in texts for word in re.findall(r"[^\W\d_]+", text)}
    return sorted(words, key=lambda word: (-len(word), word))[:count]


def shown_whole(player, caption=""):
    """The words on the page, once it is plain that none overlaps another or sticks out."""
    window = Window(player, (1280, 800), 200)
    with speaking(player.listener.catalogue):
        page = window.page(caption=caption, trouble="")
    parts = page.above, page.body, page.below
    for part in parts:
        check_nothing_overlaps(part, window.surface.get_width())
    return [art.text for part in parts for art in arts(part, Words)]


@each_language
def test_the_windows_own_font_has_every_letter(language):
    pygame.font.init()
    assert None not in pygame.font.Font(None, 20).metrics(LETTERS[language])


@each_language
@pytest.mark.parametrize(
    "scene", ["passing", "hearts", "picking", "bidding", "teaching", "summary"]
)
def test_a_table_fits_and_breaks_no_word(language, scene):
    player = SCENES[scene]()
    player.settings.language = language
    player.app.reword()
    known = " ".join(str(each.string) for each in source_of(language)).replace("\\n", " ").lower()
    words = set(re.findall(r"[^\W\d_]{3,}", " ".join(shown_whole(player)).lower()))
    assert words - set(re.findall(r"[^\W\d_]+", known)) == set()


@each_language
def test_menus_and_the_longest_words_fit(language):
    player = Player(language=language)
    for word in longest_words(language):
        assert word in " ".join(shown_whole(player, caption=word))
    for route in ("settings", "settings speech", "settings sheephead", "learn", "spades"):
        player.app.stack.clear()
        player.choose(route)
        assert shown_whole(player)
