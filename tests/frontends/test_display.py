from copy import deepcopy

import pygame
import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.engine.cards import Suit
from audiogame.frontends.artwork.shapes import TICK
from audiogame.frontends.window.display import text
from audiogame.frontends.window.display.boxes import path_to
from audiogame.frontends.window.display.cover import Fan
from audiogame.frontends.window.display.faces import Face
from audiogame.frontends.window.display.page import lay_out
from audiogame.frontends.window.display.shapes import Icon
from audiogame.frontends.window.display.text import wrapped
from audiogame.frontends.window.display.widgets import DrawnFocus
from audiogame.games.sheephead.narration import TRUMP
from audiogame.narration.cards import Badge
from tests.frontends.scenes import (
    LONG_NAMES,
    TROUBLE,
    Window,
    arts,
    mid_trick,
    mixture,
    passing,
    words,
)
from tests.players import Player, staged
from tests.rig import missing


def test_drawing_changes_nothing_in_the_app():
    watched, unwatched = Player(HEARTS), Player(HEARTS)
    window, settings = Window(watched, (640, 480)), deepcopy(watched.settings)
    while unwatched.focus != "summary":
        window.draw().display.scroll(1)
        assert watched.screen.controls() == unwatched.screen.controls()
        assert watched.move() == unwatched.move()
    assert watched.transcript == unwatched.transcript
    assert watched.settings == settings


def test_the_cards_shown_are_your_hand_this_trick_and_the_last():
    player = mid_trick()
    board = player.view.board
    shown = [face.card for face in arts(Window(player).page(trouble="").body, Face)]
    assert sorted(shown) == sorted([*board.trick.cards, *board.taken[-1].cards, *player.view.hand])


def test_only_the_queen_of_spades_is_crowned():
    faces = arts(Window(Player(staged(HEARTS, "QS QH KS"))).page().body, Face)
    assert {face.card: face.badge for face in faces if face.badge} == {"QS": Badge("crown")}


def test_trump_is_marked():
    player = Player(staged(SHEEPHEAD, "QC 7D AC"))
    faces = arts(Window(player).page().body, Face)
    trump = player.view.pack.of_suit(player.view.hand, Suit.TRUMP)
    assert {face.card for face in faces if face.badge is TRUMP} == set(trump)


def test_a_marked_card_is_raised_and_ticked():
    window = Window(passing()).draw()
    marked, unmarked = (window.find(card.id) for card in window.player.screen.controls()[:2])
    assert marked.rect.top < unmarked.rect.top
    assert [icon.shape for icon in arts(marked.box, Icon)] == [TICK]


def test_the_main_menu_has_the_name_and_a_picture():
    for columns in (1, 2):
        window = Window(Player(), (1280, 720), 100, columns).draw()
        assert window.reads(" ".join("audiogame"))
        ((picture, _box),) = window.in_sight(Fan)
        assert pygame.transform.average_color(window.surface, picture)[0] > 100


@pytest.mark.parametrize(
    ("width", "columns", "beside"), [(1024, 2, False), (1280, 2, True), (1280, 1, False)]
)
def test_two_columns_need_the_setting_and_the_width(width, columns, beside):
    player = mid_trick()
    player.go_to("log_reader")
    body = Window(player, (width, 1400), 100, columns).page().body
    assert (path_to("log_reader", body)[-1].rect.left > width // 2) is beside


def test_the_wheel_scrolls_until_focus_moves():
    window = Window(mid_trick(), (480, 360), 300).draw()
    for _notch in range(30):
        window.draw("").display.scroll(3)
    assert window.draw("").reads("Questions")
    assert window.player.focus not in [box.control for _rect, box in window.display.shown]
    window.player.press("tab")
    assert window.display.viewport.contains(window.draw().find(window.player.focus).rect)


@pytest.mark.parametrize("look", [((960, 600), 100), ((480, 360), 300)])
def test_the_wheel_reads_on_through_a_reader_and_skips_nothing(look):
    player = mixture()
    player.screen.focus = "reader"
    window, seen = Window(player, *look), set()
    for _notch in range(20):
        seen.update(window.draw().find("reader").box.lines)
        window.display.scroll(3)
    assert len(seen) >= 5
    assert seen == set(range(len(seen)))


def test_what_is_under_the_caption_cannot_be_clicked():
    window = Window(mixture(), (480, 360)).draw()
    assert {
        window.display.control_at((240, y)) for y in range(window.display.viewport.bottom, 360)
    } == {None}


def test_a_caption_too_long_for_its_bar_keeps_its_end_and_is_whole_on_the_page():
    caption = "Ben leads the 4 of diamonds. " * 12 + "Your turn."
    page = Window(Player(), (480, 360)).page(caption)
    bar = " ".join(words(page.below))
    assert bar.startswith("…")
    assert bar.endswith("Your turn.")
    assert caption in " ".join(words(page.body))


def test_an_answer_too_long_for_the_bar_keeps_its_start():
    answer = "Still out. " + "Clubs: 2, 3, 4. " * 30
    page = lay_out(Player().screen, (480, 360), DrawnFocus(""), answer, "", is_answer=True)
    bar = " ".join(words(page.below))
    assert bar.startswith("Still out.")
    assert bar.endswith("…")


def test_trouble_is_shown():
    assert words(Window(Player()).page().above) == [TROUBLE]


@pytest.mark.parametrize("size", [(1, 1), (200, 2000), (2000, 100)])
def test_an_absurd_window_and_odd_characters_still_draw(size):
    window = Window(mid_trick(), size, 300).draw("\0 \ud800 \u200d\n\u0301", "\t")
    assert window.surface.get_at((0, 0)) != pygame.Color("black")


@pytest.mark.parametrize("name", LONG_NAMES, ids=range(len(LONG_NAMES)))
def test_wrapping_loses_nothing(name):
    rows = wrapped(name, 18, 100)
    assert "".join(rows) == name
    assert max(text.width_of(row.rstrip(), 18) for row in rows) <= 100


def test_latin_text_never_lists_the_system_fonts(monkeypatch):
    monkeypatch.delattr(text, "_system_files")
    assert {run.writing.file for run in text.runs("Zoë Müller…")} == {text.OWN}


def test_a_name_in_arabic_gets_a_system_font_and_joins_right_to_left():
    if not pygame.font.match_font("dejavusans"):
        missing("DejaVu Sans, which has Arabic")
    name, rest = text.runs("ابن خلدون leads.")
    assert name.text == "ابن خلدون"
    assert name.writing.leftward
    assert name.writing.file != rest.writing.file == text.OWN
    joined, apart = text.width_of("ببببب", 40), 5 * text.width_of("ب", 40)
    assert joined < apart * 0.75
