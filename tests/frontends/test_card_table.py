"""What is in sight at the table, over whole hands and whole lessons."""

import pytest

from audiogame import cli
from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from audiogame.coach import lessons
from audiogame.frontends.by_sight import MINUS, on_the_table
from audiogame.frontends.window.display.boxes import placed
from audiogame.frontends.window.display.faces import Face
from audiogame.frontends.window.display.felt import Backs
from audiogame.frontends.window.display.look import PALETTES
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import Words
from audiogame.narration.message import say
from audiogame.speech.cues import pan
from audiogame.storage.settings import Pace
from audiogame.ui.controls import Button, Reader
from audiogame.ui.table.guide import Shown
from audiogame.ui.table.lesson import LessonGuide
from tests.conformance.tables import GAMES, each_table
from tests.conformance.tiny import TINY
from tests.frontends.scenes import (
    CAPTION,
    Window,
    arts,
    check_nothing_overlaps,
    mid_trick,
    mixture,
    words,
)
from tests.players import Player

SMALL = (1280, 720)


@pytest.fixture(autouse=True)
def _with_the_tiny_game(monkeypatch):
    monkeypatch.setattr(cli, "GAMES", GAMES)


def plates(window):
    """The words on each seat's nameplate, with its place, in playing order from yours."""
    mat, body = PALETTES[window.player.settings.theme].mat, window.page(trouble="").body
    mats = [e for e in placed(body, 0, 0) if isinstance(e.box.art, Plate) and e.box.art.fill == mat]
    names = [each.name for each in window.player.table.narrator.players()]
    found = (next(each for each in mats if name in words(each.box)) for name in names)
    return [(rect, " ".join(words(box)).lower().replace(MINUS, "-")) for rect, box in found]


def trick_cards(window):
    """The place of each full-size card that is in sight and not in your hand."""
    faces = (e for e in window.in_sight(Face) if e.box.art.card not in window.player.view.hand)
    return {box.art.card: rect for rect, box in faces if rect.width > 60}


def check_play_is_in_sight(window):
    """The focus always. At the usual size, all that play needs. In large text, the question too."""
    player, guide = window.player, window.player.screen.guide
    is_usual = player.settings.text_size == 100
    assert window.display.viewport.contains(window.find(player.focus).rect)
    if player.focus == "summary":
        return
    if is_usual or not guide.pinned():
        assert window.reads(guide.question().speech)
        if guide.shown() >= Shown.HAND:
            assert set(player.view.hand) <= {each.box.art.card for each in window.in_sight(Face)}
        # A lesson's question may take several lines of large text.
        if guide.shown() >= Shown.TRICK and (is_usual or not isinstance(guide, LessonGuide)):
            assert set(trick_cards(window)) == set(on_the_table(player.view).cards)
    if is_usual:
        assert all(window.reads(line.speech) for line in guide.pinned())
        for control in player.screen.controls():
            if control.id not in player.view.hand:
                assert window.display.viewport.contains(window.find(control.id).rect)


def watch_a_hand(player, looks):
    while True:
        for look in looks:
            window = Window(player, *look).draw(player.said)
            check_play_is_in_sight(window)
            check_nothing_overlaps(window.page(trouble="").body, window.surface.width)
        if player.focus == "summary":
            return
        player.move(pick=True)


@each_table
def test_the_trick_the_hand_and_the_question_are_in_sight(game, players):
    player = Player(game, house={"players": players}, mode="match", seed="tue")
    watch_a_hand(player, [(SMALL, size) for size in (100, 200, 300)])


@pytest.mark.slow
@each_table
def test_the_same_at_other_sizes_and_between_the_others_moves(game, players):
    player = Player(game, house={"players": players}, mode="match")
    player.settings.pace = Pace.MANUAL
    watch_a_hand(player, [(SMALL, 100, 1), (SMALL, 150, 2), (SMALL, 250, 2)])


@each_table
def test_each_seat_and_its_card_are_on_the_side_that_its_sound_is(game, players):
    player = mid_trick(game, house={"players": players})
    window, played = Window(player, SMALL).draw(), dict(player.view.board.trick.plays)
    cards, seats = trick_cards(window), player.table.narrator.seats
    for n, (seat, (rect, _words)) in enumerate(zip(seats, plates(window), strict=True)):
        for x in (rect.centerx, *([cards[played[seat]].centerx] if seat in played else [])):
            assert (x < 620, x > 660) == (pan(n / players) < 0, pan(n / players) > 0)


@each_table
@pytest.mark.parametrize("size", [200, 300])
def test_in_large_text_the_seats_and_their_cards_are_in_playing_order(game, players, size):
    player = mid_trick(game, house={"players": players})
    window = Window(player, SMALL, size).draw()
    yours, *others = (rect for rect, _words in plates(window))
    places = [(rect.top, rect.left) for rect in (*others, yours)]
    assert places == sorted(places)
    cards = trick_cards(window)
    assert tuple(sorted(cards, key=lambda card: cards[card].x)) == player.view.board.trick.cards


@each_table
@pytest.mark.parametrize("size", [100, 200, 300])
def test_every_seat_has_all_of_its_facts_and_only_the_winners_have_won(game, players, size):
    player = Player(game, house={"players": players}, mode="match", seed="tue")
    narrator = player.finish_hand().table.narrator
    found = plates(Window(player, SMALL, size))
    for seat, row, (_rect, label) in zip(narrator.seats, narrator.players(), found, strict=True):
        assert str(row.score) in label.split()
        assert all(role in label for role in row.roles)
        if game is SHEEPHEAD and "picker" in row.roles:
            with_the_bury = row.points + player.view.pack.points(player.view.ended.buried)
            assert f"{with_the_bury} point" in label
        else:
            assert not row.points or f"{row.points} point" in label
        assert not row.tricks or f"{row.tricks} trick" in label
        scores = player.view.ended.score
        is_best = scores[seat] == (min if game is HEARTS else max)(scores) and len(set(scores)) > 1
        if not narrator.standing.winners:
            assert ("won" in label) == (scores[seat] > 0 if game is SHEEPHEAD else is_best)


def test_your_partner_is_still_labelled_after_the_bid():
    _rect, label = plates(Window(mid_trick(SPADES)))[2]
    assert "partner bid" in label


@each_table
def test_the_others_hold_a_back_for_each_card_to_come(game, players):
    player = mid_trick(game, house={"players": players})
    played, held = dict(player.view.board.trick.plays), len(player.view.hand)
    fans = [fan.cards for fan in arts(Window(player).page(trouble="").body, Backs)]
    assert fans == [held - (seat in played) for seat in player.view.others]


def test_a_lesson_shows_no_cards_or_scores_that_it_is_not_about():
    first, quiz = Player(), Player()
    first.choose("learn cards.suits")
    body = Window(first).page().body
    assert {face.card for face in arts(body, Face)} == set(first.view.hand)
    assert not {"Ben", "Score"} & set(words(body))
    quiz.choose("learn spades spades.scoring")
    assert not arts(Window(quiz).page().body, Face)


def test_a_hand_too_wide_for_the_window_follows_the_focus_and_does_not_shrink():
    player, widths = Player(HEARTS), set()
    for card in player.view.hand:
        player.go_to(card)
        faces = [each.box.art for each in Window(player, (480, 600), 300).draw().in_sight(Face)]
        assert card in [face.card for face in faces]
        assert len(faces) < 13
        widths |= {face.width for face in faces}
    assert len(widths) == 1


def test_a_reader_is_drawn_only_with_the_focus_and_a_click_opens_it():
    player = mid_trick()
    window = Window(player).draw("")
    assert not window.reads(player.log[-2])
    player.click(window.display.control_at(window.find("log_reader").rect.center))
    assert window.draw("").reads(player.log[-2])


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
            assert guide._words(step.say).speech in " ".join(words(window.page().body))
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
    assert hint.speech in " ".join(words(window.page().body))
    assert window.reads(hint.speech.partition(".")[0])
    check_play_is_in_sight(window)
    player.move()
    assert hint.speech not in " ".join(words(window.page().body))


def in_the_trick(window):
    """Whether the trick can be read: as cards, or in one line."""
    cards = window.player.view.board.trick.cards
    ranks = [each.box.art.text for each in window.in_sight(Words)]
    is_in_a_line = all(card.rank.replace("T", "10") in ranks for card in cards)
    return set(trick_cards(window)) == set(cards) or is_in_a_line


@pytest.mark.parametrize(("game", "players"), [(HEARTS, 4), (SHEEPHEAD, 6), (SPADES, 4)])
@pytest.mark.parametrize("size", [200, 300])
def test_a_hint_by_tab_is_in_sight_with_the_hand_and_the_trick(game, players, size):
    player = Player(game, house={"players": players}, mode="teaching", seed="3")
    while player.view.prompt and len(player.view.board.taken) < 3:
        for tool in ("hint", "why"):
            player.choose(tool)
            window = Window(player, SMALL, size).draw_what_was_said()
            check_nothing_overlaps(window.page(trouble="").body, SMALL[0])
            assert window.display.viewport.contains(window.find(player.focus).rect)
            assert window.reads(player.said.partition(".")[0])
            assert set(player.view.hand) <= {each.box.art.card for each in window.in_sight(Face)}
            assert in_the_trick(window)
        player.press("ctrl+enter")


@pytest.mark.parametrize("by_tab", [False, True])
def test_a_long_answer_is_shown_by_the_focus(by_tab):
    player = mid_trick(SPADES)
    said = player.choose("still_out") if by_tab else player.press("m")
    window = Window(player, SMALL, 300).draw_what_was_said()
    assert window.reads(said)


def test_a_hint_does_not_move_the_table():
    player = mid_trick(mode="teaching")
    before = trick_cards(Window(player, SMALL).draw())
    player.press("i")
    assert trick_cards(Window(player, SMALL).draw()) == before


def test_six_players_show_the_picker_in_large_text_and_their_points_where_there_is_room():
    player = Player(SHEEPHEAD, house={"players": 6}, seed="tue")
    player.play_until(lambda: len(player.view.board.taken) == 3)
    assert all(Window(player, SMALL, size).draw().reads("Picker") for size in (200, 300))
    window = Window(player, SMALL, 200).draw()
    assert all(window.reads(f"{n} points") for n in player.view.board.points if n)


@pytest.mark.parametrize("players", [5, 6])
def test_the_winning_tag_touches_one_card(players):
    player, tags = Player(SHEEPHEAD, house={"players": players}, seed="tue", pace="manual"), 0
    while len(player.view.board.taken) < 3:
        player.move()
        window = Window(player, SMALL).draw()
        for rect, box in window.in_sight(Plate):
            if words(box) in (["Winning"], ["Took it"]):
                tags += 1
                assert len(rect.collidelistall(list(trick_cards(window).values()))) == 1
    assert tags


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


def test_the_winners_of_a_game_are_named_at_their_seats():
    player = Player(TINY, mode="match")
    window = Window(player.play_until(lambda: player.table.standing.winners)).draw()
    assert window.reads(player.table.narrator.summary()[0].speech)
    winners = [seat for seat, (_r, label) in enumerate(plates(window)) if "won the game" in label]
    assert tuple(winners) == player.table.standing.winners


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_all_of_teachings_buttons_are_in_sight_in_a_low_window(game):
    player = Player(game, mode="teaching")
    assert {"coach", "hint"} <= {control.id for control in player.screen.controls()}
    check_play_is_in_sight(Window(player, SMALL).draw(CAPTION * 9))


@pytest.mark.parametrize("size", [200, 300])
def test_a_reader_stays_in_view_with_a_button_that_is_far_below_it(size):
    page = Reader(id="answer", label="Trick 1", lines=[say(f"Reason {n}.") for n in range(9)])
    player = mixture()
    player.screen.entries = lambda: [page, *(Button(id=f"{n}", label="Why?") for n in range(8))]
    for n in range(8):
        player.screen.focus = f"{n}"
        window = Window(player, SMALL, size).draw()
        assert window.reads("Reason 0. Reason 1. Reason 2.")
        assert window.display.viewport.contains(window.find(player.focus).rect)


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
