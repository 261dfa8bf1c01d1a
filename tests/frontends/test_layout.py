"""What must hold of every screen, at every size."""

from itertools import pairwise

import pygame
import pytest

from audiogame.frontends.window.display.faces import GOLD, ON_GOLD, Face
from audiogame.frontends.window.display.look import PALETTES
from audiogame.frontends.window.display.shapes import Icon, Plate
from audiogame.frontends.window.display.text import SMALLEST, Words
from audiogame.ui.controls import Reader, TextField
from tests.frontends.scenes import LOOKS, SCENES, TROUBLE, Window, arts, check_nothing_overlaps


@pytest.fixture(scope="module", params=SCENES)
def player(request):
    return SCENES[request.param]()


@pytest.fixture(params=LOOKS, ids=lambda look: f"{look[0][0]}-{look[1]}")
def window(request, player):
    return Window(player, *request.param)


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = (c / 255 for c in pygame.Color(colour)[:3])
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def inks_on_grounds(box, ground):
    match box.art:
        case Words(ink=ink) | Icon(ink=ink):
            yield ink, ground
        case Face(inks=inks):
            yield from ((inks.black, inks.paper), (inks.red, inks.paper), (ON_GOLD, GOLD))
        case Plate(fill=fill):
            ground = fill or ground
    for _x, _y, child in box.children:
        yield from inks_on_grounds(child, ground)


def test_every_ink_is_7_to_1_on_its_ground(window):
    pairs, screen = set(), window.player.screen
    for control in {type(control): control for control in screen.controls()}.values():
        screen.focus = control.id
        look, above, body, below, cloth = window.page()
        pairs.update(*(inks_on_grounds(part, look.colours.ground) for part in (above, below)))
        for ground in cloth or [look.colours.ground]:
            pairs.update(inks_on_grounds(body, ground))
    assert len(pairs) > 3
    assert [pair for pair in pairs if contrast(*pair) < 7] == []


@pytest.mark.parametrize("colours", PALETTES.values(), ids=PALETTES)
def test_the_ring_and_the_edges_stand_out_wherever_they_are(colours):
    for ground in (colours.ground, colours.panel, colours.felt):
        assert contrast(colours.accent, ground) >= 7
        assert contrast(colours.edge, ground) >= 3


def test_no_words_or_controls_overlap_or_stick_out(window):
    page = window.page(caption="A very long message. " * 30)
    for part in (page.above, page.body, page.below):
        check_nothing_overlaps(part, window.surface.get_width())


def sizes(window):
    """The size of each word and card on the page, and in the caption."""
    page, found = window.page(), {}
    for part in ("above", "body", "below"):
        for art in arts(getattr(page, part), Words):
            for word in art.text.split():
                found.setdefault((part, word), []).append(art.size)
    for art in arts(page.body, Face):
        found.setdefault(art.card, []).append(art.width)
    return found


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1920, 1080)], ids=str)
def test_every_word_and_card_is_larger_at_each_larger_text_size(player, size):
    for smaller, larger in pairwise(sizes(Window(player, size, n, 2)) for n in (100, 200, 300)):
        both = smaller.keys() & larger.keys()
        assert len(both) > 10
        assert [key for key in both if max(larger[key]) <= max(smaller[key])] == []
        assert min(map(min, larger.values())) > min(map(min, smaller.values()))


def test_each_control_in_turn_is_in_view_ringed_and_clickable(window):
    screen, display = window.player.screen, window.display
    accent = pygame.Color(PALETTES[window.player.settings.theme].accent)
    for control in screen.controls():
        screen.focus = control.id
        screen.cursor = len(control.lines) - 1 if isinstance(control, Reader) else 0
        rect, _box = window.draw(trouble=TROUBLE).find(control.id)
        spot = rect
        if isinstance(control, Reader | TextField):
            (spot,) = (each.rect for each in display.shown if each.box.cursor)
        if isinstance(control, Reader) and spot.height > display.viewport.height:
            # Type has a smallest size, so a long entry in a tiny window shows its start.
            arts = (box.art for at, box in display.shown if spot.contains(at))
            assert {art.size for art in arts if isinstance(art, Words)} == {SMALLEST}
            assert spot.top >= display.viewport.top
            spot = spot.clip(display.viewport)
        assert display.viewport.contains(spot), control.id
        assert display.control_at(spot.center) == control.id
        beside = rect.clip(display.viewport).centery
        assert window.surface.get_at((rect.left - 4, beside)) == accent, control.id
        assert display.control_at((rect.left - 4, beside)) is None
