"""What is in sight at the table, over whole hands and whole lessons."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from audiogame import cli
from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from audiogame.coach import lessons
from audiogame.frontends.window.display.faces import Face
from audiogame.frontends.window.display.look import PALETTES
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import Words
from audiogame.speech.cues import pan
from audiogame.storage.settings import SETTINGS, Pace
from audiogame.ui.controls import Button
from audiogame.ui.table import layout
from tests.conformance.tables import GAMES, each_table
from tests.conformance.tiny import TINY
from tests.frontends.scenes import TROUBLE, Window, arts, mid_trick, mixture, words
from tests.players import Player

SMALL = (1280, 720)
SIZES = tuple(SETTINGS["text_size"].words)


@pytest.fixture(autouse=True)
def _with_the_tiny_game(monkeypatch):
    monkeypatch.setattr(cli, "GAMES", GAMES)


def seats(window):
    """Each seat's place and box, by its name."""
    mat = PALETTES[window.player.settings.theme].mat
    names = [each.name for each in window.player.table.narrator.players()]
    mats = [each for each in window.in_sight(Plate) if each.box.art.fill == mat]
    return [next(each for each in mats if name in words(each.box)) for name in names]


def check_play_is_in_sight(window):
    player, narrator = window.player, window.player.table.narrator
    trick, taken = player.view.board.trick, player.view.board.taken
    if taken and not (trick.plays or player.view.prompt):
        trick = taken[-1]
        assert window.reads("Last trick")
    at_seats = zip(narrator.seats, seats(window), strict=True)
    played = {seat: face.card for seat, each in at_seats for face in arts(each.box, Face)}
    assert played == dict(trick.plays)
    assert set(player.view.hand) <= {each.box.art.card for each in window.in_sight(Face)}
    assert window.display.viewport.contains(window.find(player.focus).rect)
    assert window.reads(player.screen.guide.question().speech)
    assert all(window.reads(line.speech) for line in player.screen.guide.pinned())


def watch_a_hand(player, looks, trouble=""):
    places = {}
    while True:
        for look in looks:
            window = Window(player, *look).draw(player.said, trouble)
            check_play_is_in_sight(window)
            if player.view.playing:
                now = [each.rect for each in seats(window)]
                assert places.setdefault(look, now) == now
        if player.focus == "summary":
            return
        player.move(pick=True)


@each_table
def test_the_trick_the_hand_and_the_question_are_in_sight_and_no_seat_moves(game, players):
    player = Player(game, house={"players": players}, mode="match", seed="tue")
    watch_a_hand(player, [(SMALL, size) for size in (100, 200, 300)])


@pytest.mark.slow
@each_table
@pytest.mark.parametrize("pace", [Pace.INSTANT, Pace.MANUAL])
def test_the_same_at_every_size_and_with_a_notice(game, players, pace):
    player = Player(game, house={"players": players}, mode="match")
    player.settings.pace = pace
    if pace is Pace.MANUAL:
        watch_a_hand(player, [(SMALL, 100, 2), (SMALL, 300, 2)], TROUBLE)
    else:
        looks = product([SMALL], SIZES, (1, 2))
        watch_a_hand(player, [*looks, ((1920, 1080), 250, 2), ((1280, 1400), 300, 2)])


@each_table
@pytest.mark.parametrize("size", [100, 300])
def test_each_seat_is_where_its_sound_is_with_its_score_and_roles(game, players, size):
    player = mid_trick(game, house={"players": players})
    found, narrator = seats(Window(player, SMALL, size).draw()), player.table.narrator
    across = sorted((pan(n / players), each.rect.centerx) for n, each in enumerate(found))
    assert all(x < next_x for (ear, x), (next_ear, next_x) in pairwise(across) if ear < next_ear)
    for seat, row, each in zip(narrator.seats, narrator.players(), found, strict=True):
        label = " ".join(words(each.box)).lower()
        assert all(fact in label for fact in (f"score {row.score}", *row.roles))
        assert ("winning" in label) == (seat == player.view.board.trick.winning.seat)


@pytest.mark.parametrize("size", [100, 300])
def test_fourteen_bids_fit_with_the_hand(size, monkeypatch):
    bids = [Button(id=str(n), label=f"Bid {n}") for n in range(14)]
    monkeypatch.setattr(layout, "actions", lambda *_: bids)
    window = Window(Player(TINY), SMALL, size).draw()
    check_play_is_in_sight(window)
    assert all(window.reads(bid.label) for bid in bids)


def watch_a_lesson(game, lesson, sizes):
    player = Player()
    player.choose(f"learn {game.name * (lesson.subject == 'game')} {lesson.name}")
    guide = player.screen.guide
    for step in guide.steps:
        assert guide.step is step
        for _idea in step.teach:
            (idea,) = guide.pinned()
            assert idea.speech in player.said
            assert Window(player, SMALL, sizes[-1]).draw(player.said).reads(idea.speech)
            player.press("n")
        if not step.key:
            player.press("i right")
        for size in sizes:
            window = Window(player, SMALL, size).draw(player.said)
            check_play_is_in_sight(window)
            assert window.reads(guide._words(step.say).speech)
        if step.key:
            player.press(player.listener.keymap.keys(step.key)[0])
        else:
            player.press("ctrl+enter" if step.right else "enter")
            check_play_is_in_sight(Window(player, SMALL, sizes[-1]).draw(player.said))
            player.press("n")


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_a_lessons_step_stays_whole(game):
    watch_a_lesson(game, lessons.load(game.lessons)[0], (100, 300))


@pytest.mark.slow
@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_every_step_of_every_lesson_stays_whole(game):
    for lesson in lessons.load(game.lessons):
        watch_a_lesson(game, lesson, (100, 125, 200, 300))


@pytest.mark.parametrize("size", [100, 300])
@pytest.mark.parametrize("key", ["i", "shift+i"])
def test_a_hint_stays_until_the_move_is_made(key, size):
    player = mid_trick(mode="teaching", seed="walnut 4")
    said = player.press(key) + player.wait(200)
    (hint,) = player.screen.guide.pinned()
    assert hint.speech in said
    window = Window(player, SMALL, size).draw(player.press("right left h"))
    assert window.reads(hint.speech)
    check_play_is_in_sight(window)
    assert not window.draw(player.move()).reads(hint.speech)


@pytest.mark.parametrize(("game", "field"), [(HEARTS, "received"), (SHEEPHEAD, "blind")])
def test_cards_that_came_to_you_are_marked_until_a_trick_is_taken(game, field):
    def marked():
        window = Window(player).draw()
        return {card for card in player.view.hand if "New" in words(window.find(card).box)}

    player = Player(game, house={"players": 4})
    assert not marked()
    player.play_until(lambda: getattr(player.view, field), pick=True)
    assert marked() == set(getattr(player.view, field))
    player.play_until(lambda: player.view.board.taken)
    assert not marked()


def test_a_result_is_the_largest_text_and_the_winners_are_named_at_their_seats():
    player = Player(TINY, mode="match")
    window = Window(player.play_until(lambda: player.table.standing.winners)).draw()
    largest = max((each.box.art for each in window.in_sight(Words)), key=lambda art: art.size)
    assert largest.text == player.table.narrator.summary()[0].speech
    winners = [seat for seat, each in enumerate(seats(window)) if "Winner" in words(each.box)]
    assert tuple(winners) == player.table.standing.winners


@pytest.mark.parametrize(
    ("size", "mode"), [(SMALL, "match"), ((1280, 800), "match"), ((1280, 800), "teaching")]
)
def test_at_the_usual_size_every_control_is_in_sight_even_with_more_buttons(size, mode):
    player = mid_trick(mode=mode)
    review = next(group for group in player.screen.groups() if group[0].id == "hand")
    review += [replace(review[4], id=f"more {n}") for n in range(4)]
    window = Window(player, size).draw()
    for control in player.screen.controls():
        assert window.display.viewport.contains(window.find(control.id).rect)


@pytest.mark.parametrize("height", range(600, 660, 12))
def test_the_caption_cuts_through_no_button_or_line(height):
    player = mixture()
    for keys in ("", "escape"):
        if keys:
            player.press(keys)
            player.choose("settings")
            player.press("f1")
        window = Window(player, (1280, height)).draw()
        shown = window.display.shown
        singles = [r for r, b in shown if isinstance(b.art, Words) or (b.control and not b.lines)]
        assert singles
        assert all(map(window.display.viewport.contains, singles))


def test_control_plus_minus_and_0_change_the_text_size_and_nothing_else():
    player = mid_trick()
    focus = player.focus
    assert player.press("ctrl+plus ctrl+plus") == "Text size 150 percent."
    assert player.press("ctrl+minus") == "Text size 125 percent."
    assert player.press("ctrl+plus " * 9) == "Text size 300 percent."
    player.press("ctrl+0")
    assert (player.settings.text_size, player.focus) == (100, focus)
