"""Practice from your own mistakes, and the Record's measure of progress."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random

import msgspec
import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.coach import lessons
from audiogame.engine.deals import DealKey
from audiogame.games.records import Script
from audiogame.history.practice import Practice
from audiogame.history.progress import costliest, trend
from tests.coach.kept import kept_in
from tests.coach.searches import Fixed, Prompt
from tests.coach.small import REASON
from tests.players import TABLE_IDS, TABLES, TODAY, Broken, NeverReady, Player
from tests.ui.scenes import following_clubs

pytestmark = pytest.mark.usefixtures("coach_with")
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def kept(player, game=HEARTS):
    return kept_in(player.archive.store, game)


def with_one_slip(home, **flags):
    """The king of clubs, where the 3 is best. It is reviewed."""
    player = following_clubs(home=home, worker_for=Fixed(2.0), level="sharp", **flags)
    player.press("right right enter")
    player.finish_hand().press("i")
    return player


def on_day(home, day, **options):
    return Player(home=home, today=TODAY + timedelta(day), worker_for=Fixed(2.0), **options)


def test_the_review_keeps_a_costly_decision_once_and_practice_says_why(tmp_path):
    first = with_one_slip(tmp_path)
    assert "1 costly choice is kept for Practice" in first.said
    first.press("escape i")
    first.wait(0.1)
    first.app.close()
    player = on_day(tmp_path, 0)
    player.choose("learn")
    assert player.go_to("practice_hearts").startswith("Practice at Hearts with 1 position due")
    assert player.press("enter").startswith("Practice, position 1 of 1. Trick 1 of 13. Your hand.")
    assert "Clubs led. Otto 2." in player.said
    assert player.choose("KC").startswith("There is better. Play the 3 of clubs, not the king.")
    assert REASON in player.said
    assert "It comes back tomorrow." in player.choose("3C")
    assert player.press("enter").startswith("Practice done. Right first time: 0 of 1.")
    assert "nothing is due until 2026-12-26" in player.said
    assert player.archive.store.count_hands() == 1
    assert [left.saved.lesson for left in player.archive.unfinished.all()] in ([], [""])


def test_right_answers_space_it_out_until_it_is_learned_and_a_hint_starts_it_over(tmp_path):
    with_one_slip(tmp_path).app.close()
    days = []
    for day in range(40):
        player = on_day(tmp_path, day, typed=True)
        if player.type("learn", "practice at hearts").startswith("Practice, position"):
            days.append(day)
            player.type(*["hint"] * (len(days) == 2), "3C")
            last = player.said
        player.app.close()
    assert days == [0, 3, 4, 7, 14, 35]
    assert "You have learned this one" in last


def test_another_review_changes_no_schedule_and_brings_back_nothing_learned(tmp_path):
    with_one_slip(tmp_path).app.close()
    for day in 0, 3, 10, 31:
        player = on_day(tmp_path, day)
        player.choose("learn practice_hearts 3C")
        before = kept(player)
        said = player.choose("continue back record review 0")
        assert ("You have since learned" in said) == (day == 31)
        assert kept(player) == before
        assert len(before) == (day < 31)
        player.app.close()


def test_a_learned_position_comes_back_when_the_player_keeps_it(tmp_path):
    player = following_clubs(worker_for=Fixed(2.0), mode="teaching")
    player.press("shift+k")
    practice = Practice(player.archive.store, HEARTS, TODAY)
    while positions := kept(player):
        practice.answered(positions[0], right=True)
    player.press("shift+k")
    assert [each.known for each in kept(player)] == [0]


def test_a_review_that_says_kept_has_mended_a_damaged_copy(tmp_path):
    with_one_slip(tmp_path).app.close()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as file, file:
        file.execute("UPDATE notes SET note = '[1' WHERE owner LIKE 'practice%'")
    player = on_day(tmp_path, 0)
    assert "1 costly choice is kept" in player.choose("record review 0")
    assert len(kept(player)) == 1


def the_three_is_a_gamble(_view, move, _found):
    return move == ("3C",)


def test_a_review_does_not_keep_a_position_whose_answer_is_a_gamble(tmp_path, coach_with):
    coach_with(is_gamble=the_three_is_a_gamble)
    player = with_one_slip(tmp_path, seed=None)
    assert "Practice leaves out 1 choice" in player.said
    assert "is kept" not in player.said
    player.app.close()
    player = on_day(tmp_path, 0)
    player.wait(1)  # The hand is judged for the Record too.
    assert (len(player.archive.costs.judged(HEARTS)), kept(player)) == (1, [])


@pytest.mark.parametrize("warm", [True, False])
def test_in_practice_the_sound_move_is_right_and_a_gamble_is_called_one(coach_with, warm):
    coach_with(is_gamble=the_three_is_a_gamble)
    search = Fixed()
    player = following_clubs(mode="teaching", worker_for=search)
    player.choose("keep menu leave learn")
    search.ready = search.answering = warm
    player.choose("practice_hearts")
    said = player.press("i")
    search.ready = search.answering = True
    assert (said if warm else player.wait(5)).startswith("Play the 9 of clubs")
    assert "The 3 of clubs would be a gamble." in player.press("shift+i")
    assert player.choose("3C").startswith("That is a gamble")
    assert player.choose("KC").startswith("There is better. Play the 9 of clubs, not the king.")
    assert player.choose("9C").startswith("Right.")


@pytest.mark.parametrize(
    ("step", "said"), [(0.7, "Good. The coach's own choice is close."), (0.8, "There is better.")]
)
def test_an_answer_is_good_if_it_costs_under_half_of_a_mistake(step, said):
    player = following_clubs(mode="teaching", worker_for=Fixed(step))
    assert player.choose("keep menu leave learn practice_hearts 9C").startswith(said)


def in_the_second_hand(home, mode):
    """Some tricks in, with a choice to make."""
    player = Player(HEARTS, home=home, mode=mode, level="sharp", worker_for=Fixed(2.0))
    player.finish_hand().press("n")
    return player.play_until(lambda: player.view.board.taken[3:] and player.view.prompt.legal[1:])


@pytest.mark.parametrize("mode", ["teaching", "match"])
def test_a_position_has_its_score_and_the_review_keys_answer_as_they_did(tmp_path, mode):
    first, keys = in_the_second_hand(tmp_path, mode), "h t l s p c v o"
    answers = [first.press(key) for key in keys.split()]
    if mode == "teaching":
        first.press("shift+k")
    else:
        first.choose(first.view.prompt.legal[-1])
        first.finish_hand().press("i")
        first.wait(0.1)
    first.app.close()
    player = on_day(tmp_path, 0)
    player.settings.memory_aids = False
    player.choose("learn practice_hearts")
    while len(player.view.board.taken) < 4:
        player.press("ctrl+enter enter")
    assert re.search(r"Game score: [^.]+\.", answers[3])[0] in player.said
    assert [player.press(key) for key in keys.split()] == answers


def test_a_position_that_was_kept_without_its_score_states_none(tmp_path):
    first = in_the_second_hand(tmp_path, "teaching")
    first.press("shift+k")
    first.app.close()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as file, file:
        file.execute("UPDATE notes SET note = json_remove(note, '$.totals')")
    player = on_day(tmp_path, 0, typed=True)
    said = [player.type(*lines) for lines in (["learn", "practice at hearts"], ["s"], ["players"])]
    assert said[0].startswith("Practice, position 1 of 1. Trick 5")
    assert "game score" not in " ".join(said).lower()
    assert player.type("take").startswith("Right.")


def test_no_position_is_dropped_however_many_are_kept():
    player = Player(HEARTS, mode="teaching", worker_for=Fixed())
    practice, terms = Practice(player.archive.store, HEARTS, TODAY), player.view.terms
    for n in range(1100):
        practice.keep(Script(terms, HEARTS.rules.deal(terms, DealKey("hearts", "many", n)), ()), 0)
    assert len(practice.next_round()) == 10
    assert len(practice.days()) == 1100


def test_teaching_keeps_nothing_unless_asked(tmp_path):
    player = with_one_slip(tmp_path, mode="teaching")
    player.wait(5)
    assert (kept(player), player.archive.costs.judged(HEARTS)) == ([], [])
    assert player.choose("keep") == "1 costly choice is kept for Practice, under Learn."
    assert len(kept(player)) == 1


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_any_decision_can_be_kept_and_comes_back_as_it_was(game, players):
    player = Player(game, mode="teaching", players=players, seat=players - 2, worker_for=Fixed())
    views = []
    while not player.view.ended and len(views) < 6:
        if player.choose("keep").startswith("Kept"):
            views.append(player.view)
        player.go_to(player.view.prompt.legal[0])
        player.move(pick=True)
    player.choose(f"menu leave learn practice_{game.name}")
    for _position in list(views):
        views.remove(player.view)
        player.press("ctrl+enter enter")
    assert player.said.startswith("Practice done. Right first time: 0 of")


def test_a_second_answer_does_not_take_the_place_of_one_that_waits(tmp_path):
    with_one_slip(tmp_path).app.close()
    search = Fixed(2.0)
    search.answering = False
    player = Player(home=tmp_path, worker_for=search)
    player.choose("learn practice_hearts KC")
    assert player.choose("3C") == "Still thinking about your first answer."
    search.answering = True
    assert player.wait(0.1).startswith("There is better.")
    assert "It comes back tomorrow." in player.choose("3C")


def test_an_answer_waits_for_the_search_and_counts_for_nothing_without_it(tmp_path):
    with_one_slip(tmp_path).app.close()
    search = Fixed()
    search.answering = False
    player = Player(home=tmp_path, worker_for=search)
    assert player.choose("learn practice_hearts 3C") == "Thinking."
    search.lost = True
    assert player.wait(0.1).startswith("No verdict.")
    assert not kept(player)[0].tried


@pytest.mark.parametrize("damage", ["'[1'", "x'00ff'", "replace(note, '2C', '3C')"])
def test_a_damaged_note_costs_only_itself(tmp_path, damage):
    first = Player(HEARTS, home=tmp_path, seed=None, level="sharp", worker_for=Fixed(0))
    first.finish_hand().app.close()
    with_one_slip(tmp_path).app.close()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as file, file:
        file.execute(f"UPDATE notes SET note = {damage}")
    player = on_day(tmp_path, 0)
    player.wait(1)
    assert "Hands won" in on_page(player)
    assert re.search("unavailable|were damaged", player.choose("back learn practice_hearts"))


def on_page(player):
    player.choose("record")
    return " ".join(line.speech for line in player.screen.focused.lines)


def test_hands_are_judged_with_no_review_even_after_quitting_and_reset_erases_it_all(tmp_path):
    first = following_clubs(home=tmp_path, seed=None, level="sharp", worker_for=NeverReady)
    first.press("right right enter")
    first.finish_hand().app.close()
    player = on_day(tmp_path, 0)
    player.app.starter.worker_for = Broken
    assert "1 hand is still to be judged." in on_page(player)
    player.app.close()
    player = on_day(tmp_path, 0)
    assert (
        "In your last hand, your choices cost 4 points, against the coach's. "
        "It takes 19 more hands to tell whether you are improving. "
        "Your costliest habit is playing high when you should duck: 4 points a hand. "
        "The lesson for it is: Points are bad."
    ) in on_page(player)
    assert len(kept(player)) == 1
    assert player.choose("lesson_hearts").startswith("Points are bad.")
    player.choose("menu leave reset yes")
    assert (kept(player), player.archive.costs.judged(HEARTS)) == ([], [])


def test_a_seeded_hand_is_not_measured():
    player = Player(HEARTS, worker_for=Fixed()).finish_hand()
    player.wait(1)
    assert player.archive.costs.judged(HEARTS) == player.archive.costs.unjudged(HEARTS) == []


def test_judging_never_runs_beside_another_search_or_takes_experts_turn():
    running = []

    class Slow(Fixed):
        def __init__(self, _search):
            super().__init__()
            self.polls = 0

        def ask(self, view, seed, standing):
            running.extend([self] * (self not in running))
            table = player.app.stack.table
            assert standing or not (table and table.table.paused)
            self.polls = 0 if standing else 6
            super().ask(view, seed, standing)

        def answer(self):
            self.polls -= 1
            return super().answer() if self.polls < 0 else None

        def close(self):
            running[:] = [each for each in running if each is not self]

    player = Player(seed=None, level="expert", pace="manual", worker_for=Slow)
    for path in ("sheephead start", "hearts start", "sheephead start keep"):
        player.choose(path)
        player.finish_hand().press("n")
        player.move()
        assert len(running) == 1
        player.choose("menu leave")
    for _tick in range(200):
        player.wait(0.1)
        assert len(running) <= 1
    assert [len(player.archive.costs.judged(game)) for game in GAMES] == [1, 2, 0]
    assert not running


@each_game
def test_every_habit_has_a_lesson_and_every_slip_a_habit(game):
    names = {lesson.name for lesson in lessons.load(game.lessons)}
    assert {habit.lesson for habit in game.coach.habits} <= names
    player = Player(game, seed=None, worker_for=Prompt)
    for hand in range(3 if game is HEARTS else 8):
        player.finish_hand(pick=hand % 2).press("n")
    found = {name for costs in player.archive.costs.judged(game) for name in costs}
    assert len(found) >= 4
    assert found <= {habit.name for habit in game.coach.habits}


def test_the_record_calls_a_change_only_when_luck_cannot_explain_it():
    rng = Random(1)

    def verdict(before, lately):
        costs = [rng.expovariate(1 / mean) for mean in (before, lately) for _hand in range(30)]
        return trend(HEARTS.coach, [{"queen": cost} for cost in costs])[0]

    assert sum(verdict(6, 6) == "There is no clear change yet." for _ in range(200)) >= 180
    assert sum(verdict(8, 3) == "You are improving." for _ in range(200)) >= 160
    assert sum(verdict(3, 8) == "You have slipped." for _ in range(200)) >= 160


def test_the_costliest_habit_is_of_the_latest_hands():
    hands = [{"picking": 9.0}] * 30 + [{"leads": 1.0, "picking": 0.5, "gone": 7.0}] * 30
    habit, cost = costliest(SHEEPHEAD.coach, hands)
    assert (habit.lesson, cost) == ("sheephead.leading", pytest.approx(1))


def test_a_round_plays_through_only_the_positions_that_it_takes(tmp_path, monkeypatch):
    player = with_one_slip(tmp_path)
    practice, (first,) = Practice(player.archive.store, HEARTS, TODAY), kept(player)
    for seat in (1, 2, 3):
        practice._write(msgspec.structs.replace(first, seat=seat, cost=first.cost / 2))
    played = []
    monkeypatch.setattr(practice, "_script", lambda each: played.append(each) or "script")
    assert (practice.next_round(), played) == ([(first, "script")], [first])


@pytest.mark.parametrize(
    ("language", "line"), [("es", "práctica de corazones"), ("ru", "тренировка по игре черви")]
)
def test_practice_is_typed_by_its_name_though_its_label_goes_on_after_a_comma(
    tmp_path, language, line
):
    with_one_slip(tmp_path).app.close()
    player = on_day(tmp_path, 0, typed=True, language=language)
    player.type("learn", line)
    assert set(player.view.prompt.legal) >= {"3C", "KC"}


def test_practice_typed_alone_opens_the_only_one_that_is_due_or_asks_which(tmp_path):
    asked = Player(typed=True).type("learn", "practice")
    assert re.fullmatch(r"Which one\? Type its number\.(\s\d+\. Practice at .*){3}", asked)
    with_one_slip(tmp_path).app.close()
    assert (
        on_day(tmp_path, 0, typed=True).type("learn", "practice").startswith("Practice, position")
    )
