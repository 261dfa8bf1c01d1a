import weakref
from functools import partial

import pygame
import pytest

from audiogame.engine.cards import Card
from audiogame.frontends.artwork.shapes import STAR
from audiogame.frontends.window.display import faces, shapes, text
from audiogame.frontends.window.display.pictures import WINDOWFULS, PictureCache, pictures
from tests.frontends.scenes import LOOKS, SCENES, Window

QUEEN = partial(faces.Face, Card("QS"), None, False, faces.PRINTED)
PICTURES = {
    "text": lambda n: text.rendered(f"Ben takes trick {n}, and 13 points.", 54, "#ffffff"),
    "card": lambda n: faces.card_image(QUEEN(200 + n, 200 + n)),
    "icon": lambda n: shapes.picture(STAR, 200 + n, "#ffffff"),
    "corner": lambda n: shapes._circle(100 + n, 2, "#ffffff"),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_the_pictures_kept_are_limited_by_their_area(kind):
    pictures.fit((1280, 800))
    drawn = [weakref.ref(PICTURES[kind](n)) for n in range(90)]
    kept = [each() for each in drawn if each()]
    assert 0.5 < sum(each.width * each.height for each in kept) / (1280 * 800) <= WINDOWFULS


@pytest.mark.parametrize("look", [((1280, 800), 100), ((3840, 2160), 300), *LOOKS])
@pytest.mark.parametrize("scene", SCENES)
def test_all_that_one_frame_needs_is_kept(scene, look):
    window = Window(SCENES[scene](), *look).draw()
    before = list(pictures._pictures.values())
    window.draw()
    assert before
    assert set(map(id, pictures._pictures.values())) == set(map(id, before))


def test_a_picture_in_use_outlasts_newer_ones():
    square = PictureCache().keeps(lambda name: pygame.Surface((500, 500)))
    first = square("always")
    for n in range(20):
        square(n)
        assert square("always") is first


def test_a_picture_larger_than_the_cache_is_still_drawn():
    square = PictureCache().keeps(lambda side: pygame.Surface((side, side)))
    small = square(10)
    assert square(2000).size == (2000, 2000)
    assert square(10) is small
