"""Every lesson, from the main menu to its end, by the right path and by a wrong one."""

from importlib import import_module
from itertools import combinations
from random import Random

import pytest

from audiogame.ai.search import seed_of
from audiogame.cli import GAMES, HEARTS
from audiogame.coach import lessons
from audiogame.coach.lessons import Subject
from audiogame.narration.message import Sound
from audiogame.ui.controls import CardControl
from tests.players import Player

LESSONS = [(game, lesson) for game in GAMES for lesson in lessons.load(game.lessons)]
each_lesson = pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[lesson.name for _game, lesson in LESSONS]
)


def begin(game, lesson, **options):
    player = Player(**options)
    course = game.name if lesson.subject is Subject.GAME else ""
    if player.typed:
        player.type("learn", *[f"{course} lessons"] * bool(course), lesson.title)
    else:
        player.choose(f"learn {course} {lesson.name}")
    assert player.said.startswith(lesson.title)
    hear_the_ideas(player)
    return player


def hear_the_ideas(player):
    """Go on until there is a question, or the lesson is over."""
    while player.app.stack.table and is_resting(player):
        player.type("next") if player.typed else player.press("enter")


def is_resting(player):
    return player.table.resting and not player.screen.guide.answers()


def make(player, choice):
    """Returns what was said of it. Cards that stay marked are unmarked again."""
    if player.typed:
        return player.type(" ".join(choice))
    player.choose(" ".join(choice))
    said = player.press("n") if len(choice) > 1 else player.said
    sounds = player.sounds
    player.choose(" ".join(player.screen.marks))
    assert (Sound.REFUSED in sounds) != is_resting(player)
    return said


def answer(player, step):
    typed = player.typed
    if step.key:
        key = player.listener.keymap.keys(step.key)[0]
        player.type(step.key) if typed else player.press(key)
    else:
        make(player, step.right[0].split())
        assert is_resting(player)
    hear_the_ideas(player)


def wrong_moves(view, step):
    """One for each answer that the step has ready."""
    moves = (
        zip(step.answers) if step.answers else combinations(view.prompt.legal, view.prompt.count)
    )
    return {answer: move for move in moves if (answer := step.correction(move))}


def stray(player, step):
    view = player.view
    if step.key:
        said = player.type("score") if player.typed else player.press("s")
        assert " first." in said
        return 1
    wrong = wrong_moves(view, step)
    assert set(step.wrong.values()) <= set(wrong)
    for correction, move in wrong.items():
        said = make(player, move)
        assert "Try again." in said
        assert correction.rpartition("}")[2] in said
        assert player.view == view
    return len(wrong)


@each_lesson
@pytest.mark.parametrize("typed", [False, True], ids=["keys", "text"])
@pytest.mark.parametrize("straying", [False, True], ids=["right", "wrong"])
def test_a_lesson_can_be_finished(game, lesson, typed, straying):
    player, slips = begin(game, lesson, typed=typed), 0
    for step in player.screen.guide.steps:
        assert player.screen.guide.step is step
        slips += straying and stray(player, step)
        answer(player, step)
    assert player.said.startswith("Lesson done.")
    assert bool(slips) == straying
    assert player.settings.lessons_done == (lesson.name,)
    assert not player.archive.store.unfinished()
    assert not any("{" in message.speech for message in player.heard)


@each_lesson
def test_expert_does_not_call_a_lessons_answer_a_mistake(game, lesson):
    """Or the coach would contradict what the learner has just been taught."""
    player, search = begin(game, lesson), import_module(game.search).evaluate
    for step in player.screen.guide.steps:
        if not (step.key or step.answers) and lesson.subject is not Subject.CARDS:
            found = search(player.view, Random(seed_of(player.view)), effort=0.5)
            values = {move: each.value for move, each in found.items()}
            taught = max(value for move, value in values.items() if not step.correction(move))
            assert max(values.values()) - taught < game.coach.mistake, step.ask
        answer(player, step)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_lesson_leads_to_the_next_and_the_last_to_the_coach(game):
    course = lessons.of_the_game(game.lessons)
    assert len(course) >= 6
    player = begin(game, course[0])
    for lesson in course:
        assert player.screen.guide.lesson == lesson
        for step in lesson.steps:
            answer(player, step)
        player.press("enter")
        hear_the_ideas(player)
    assert player.table.teaching


def test_lessons_that_are_done_are_remembered(tmp_path):
    game, lesson = HEARTS, lessons.of_the_game(HEARTS.lessons)[0]
    player = begin(game, lesson, home=tmp_path)
    for step in lesson.steps:
        answer(player, step)
    later = Player(home=tmp_path)
    later.choose(f"learn {game.name}")
    assert later.press("up") == f"{lesson.title}, done, 1 of 12"


def test_a_lesson_speaks_the_players_own_keys_and_names():
    player = Player()
    player.settings.keys, player.settings.bot_names = {"hand": "j"}, ("{0}", "B", "C", "D", "E")
    said = player.choose("learn keys")
    assert "with {0}, B and C." in said
    assert "Press J to hear your cards." in said


def test_a_hint_gives_the_answer_and_where_repeats_the_question():
    player = begin(HEARTS, lessons.of_the_game(HEARTS.lessons)[1])
    assert player.press("i").startswith("Play the king of clubs.")
    assert "step 1 of 3. Which club should you play?" in player.press("w")


def test_leaving_a_lesson_goes_back_to_its_course():
    player = begin(HEARTS, lessons.of_the_game(HEARTS.lessons)[1])
    assert player.press("escape l enter") == "Hearts lessons. Losing your high cards, 2 of 12"
    assert not player.settings.lessons_done


def test_learn_opens_after_the_last_of_the_first_lessons_that_is_done():
    player = Player()
    assert player.choose("learn").startswith("Learn. New to cards: the pack and its suits, 1 of")
    player.settings.lessons_done = ("keys",)
    assert player.choose("back learn").startswith("Learn. Hearts lessons")


@each_lesson
def test_a_lesson_resumes_at_its_last_step(game, lesson):
    player = begin(game, lesson)
    for step in lesson.steps[:-1]:
        answer(player, step)
    view = player.view
    player.choose(f"menu leave {lesson.name}")
    hear_the_ideas(player)
    assert (player.view, player.screen.guide.step) == (view, lesson.steps[-1])


@each_lesson
def test_a_question_has_one_right_word_among_its_answers(game, lesson):
    for step in (step for step in lesson.steps if step.answers):
        assert all(answer.isalnum() for answer in step.answers)
        assert len([answer for answer in step.answers if not step.correction((answer,))]) == 1
        assert {*step.right, *step.wrong} <= set(step.answers)


def lesson_named(name):
    return next(each for each in LESSONS if each[1].name == name)


def test_a_hint_compares_the_answer_with_a_move_that_the_lesson_refuses():
    game, lesson = lesson_named("hearts.exceptions")
    player = begin(game, lesson)
    answer(player, lesson.steps[0])
    assert "her own 13 points" in player.press("i")


def test_a_question_offers_its_answers_and_no_other_key_gets_past_it():
    player = begin(*lesson_named("sheephead.payments"))
    question, view = "Choose picker, opponents or nobody.", player.view
    assert player.said.endswith(f"{question} On Picker.")
    assert player.press("right") == "Opponents"
    for keys in ("n", "w", "r", "2"):
        assert question in player.press(keys)
    assert not any(isinstance(each, CardControl) for each in player.screen.controls())
    player.press("1 1 y y")
    assert player.press("i") == "Opponents."
    assert (player.view, player.screen.guide.number) == (view, 0)
    assert player.press("ctrl+enter").startswith("Yes. A tie goes against the picker.")


@pytest.mark.parametrize("typed", ["52", "52.", " 52 "])
def test_a_typed_number_answers_a_question_and_is_no_bid(typed):
    player = begin(*lesson_named("spades.scoring"), typed=True)
    for other in ("3", "4C", "next", "why not 50"):
        assert "Type 50, 52 or 70." in player.type(other)
    assert player.type(typed).startswith("Yes: 50 for the contract")


def test_a_question_comes_back_after_a_new_launch(tmp_path):
    game, lesson = lesson_named("hearts.match")
    player = begin(game, lesson, home=tmp_path)
    answer(player, lesson.steps[0])
    player.app.close()
    later = Player(home=tmp_path)
    assert "step 2 of 4" in later.press("enter")
    hear_the_ideas(later)
    assert later.choose("second").startswith("Yes. Ben ended the match")


def test_the_lesson_on_real_cards_comes_after_the_courses():
    player = Player()
    player.choose("learn")
    order = [control.id for control in player.screen.controls()]
    assert order.index("real_table") == max(order.index(game.name) for game in GAMES) + 1
