"""The review of a finished hand."""

import sqlite3
from contextlib import closing

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.engine.standing import Mode
from tests.coach.searches import Fixed, Prompt
from tests.coach.small import REASON
from tests.players import TABLE_IDS, TABLES, Player
from tests.ui.scenes import following_clubs

pytestmark = pytest.mark.usefixtures("coach_with")


def verdict(player, keys="i"):
    return player.press(keys)


def test_it_names_the_three_costliest_choices_with_the_better_move():
    player = following_clubs(worker_for=Fixed(2.0))
    player.press("right right enter")
    while player.view.prompt:
        player.choose(player.view.prompt.legal[-1])
    said = verdict(player)
    assert "choices were costly, judged on what you knew then." in said
    costs = [float(part.split()[0]) for part in said.split("That cost about ")[1:]]
    assert len(costs) == said.count("Better: ") == 3
    assert costs == sorted(costs, reverse=True)
    player.choose("steps")
    steps = " ".join(player.press("right") for _step in range(14))
    assert steps.count("Better: ") == steps.count(REASON) == int(said.split()[0]) > 3


def test_one_slip_is_told_with_the_trick_as_it_stood():
    player = following_clubs(worker_for=Fixed(2.0))
    player.press("right right enter")
    assert (
        "choices was costly, judged on what you knew then. Trick 1. Clubs led. Otto 2. "
        "You played the king of clubs. That cost about 4 points on average. "
        "Better: Play the 3 of clubs."
    ) in verdict(player.finish_hand())


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_a_player_who_took_every_hint_is_told_well_played(game, players):
    player = Player(game, mode="teaching", players=players, worker_for=Prompt)
    while not player.view.ended:
        player.press("ctrl+enter")
    assert verdict(player).startswith("Well played.")


def test_many_small_losses_are_not_well_played():
    player = following_clubs(worker_for=Fixed(0.5))
    while player.view.prompt:
        player.choose(player.view.prompt.legal[:2][-1])
    assert verdict(player).startswith("No one choice cost much")


def test_a_move_that_is_sure_to_do_as_well_costs_nothing(coach_with):
    coach_with(sameness=lambda _pair: "They are equals.")
    player = following_clubs(worker_for=Fixed(2.0))
    player.press("right right enter")
    assert verdict(player.finish_hand()).startswith("Well played.")


def test_steps_that_were_opened_early_gain_their_verdicts():
    search = Fixed()
    search.answering = False
    player = following_clubs(worker_for=search).finish_hand()
    player.choose("review steps")
    search.answering = True
    assert "That was a good choice." in player.press("right right left")


@pytest.mark.parametrize("mode", list(Mode))
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_in_every_mode_the_search_is_shown_only_what_you_saw_then(game, mode):
    search, seen = Fixed(), []
    player = Player(game, mode=mode, worker_for=search)
    while not player.view.ended:
        seen += [player.view] if player.view.prompt and not player.view.prompt.forced else []
        player.move(pick=True)
    player.wait(1)  # A recorded hand is judged now, for the Record.
    assert search.asked == seen
    assert "judged on what you knew then" in player.choose("review")
    assert search.asked == seen


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_hand_is_judged_as_it_is_played_so_its_review_needs_no_search(game):
    search = Fixed()
    search.ready = search.answering = False
    player = Player(game, worker_for=search)
    player.wait(1)
    assert search.asked == [], "a player who has made no choice starts no search"
    for _move in range(3):
        player.move(pick=True)
    search.ready = search.answering = True
    player.finish_hand(pick=True)
    for _tick in range(4):
        player.wait(0.1)
    search.ready = search.answering = False
    assert "judged on what you knew then" in player.press("i")


def test_a_hand_under_way_cannot_be_reviewed():
    assert following_clubs(typed=True).type("review") == "A hand can be reviewed once it is over."


def test_it_answers_at_once_and_the_hand_can_be_read_without_the_search():
    search = Fixed()
    search.ready = search.answering = False
    player = following_clubs(worker_for=search).finish_hand()
    assert player.press("i") == "Review. The coach is warming up."
    search.lost = True
    assert player.wait(0.1).startswith("No verdict. The search that judges moves is not running.")
    assert "Dealt to Ben." in player.choose("steps")


def test_stepping_shows_each_trick_with_every_hand_open():
    player = following_clubs(worker_for=Fixed()).finish_hand()
    verdict(player)
    player.choose("steps")
    steps = [player.press("right") for _ in range(16)]
    tricks = [step for step in steps if step.startswith("Trick")]
    assert len(tricks) == 13
    assert tricks[0].startswith("Trick 1. Otto led the 2 of clubs. You, 3 of clubs.")
    assert "That was a good choice." in tricks[0]
    assert all(f"{name} held:" in tricks[12] for name in ("You", "Ben", "Cleo", "Otto"))
    assert steps[-1] == "That is the end of the hand."
    assert player.press("left") == tricks[12]


@pytest.mark.parametrize("mode", ["match", "teaching"])
def test_the_deal_can_be_replayed_in_teaching(mode):
    player = Player(SHEEPHEAD, mode=mode, players=4, worker_for=Fixed()).finish_hand()
    player.press("n")
    player.play_until(lambda: player.view.prompt)
    hand, terms = player.view.hand, player.view.terms
    verdict(player.finish_hand())
    player.choose("replay")
    assert (player.view.hand, player.view.terms) == (hand, terms)
    assert player.table.setup.mode is Mode.TEACHING
    left = [each.saved.mode for each in player.archive.unfinished.all()]
    assert left == list(dict.fromkeys([Mode.TEACHING, mode]))


def test_stored_hands_are_reviewed_from_the_record_newest_first(tmp_path):
    first = Player(HEARTS, home=tmp_path).finish_hand()
    score = first.view.ended.score[0]
    first.app.close()
    second = Player(SHEEPHEAD, home=tmp_path, level="casual")
    for _hand in range(20):
        second.finish_hand().press("n")
    second.app.close()
    player = Player(home=tmp_path, worker_for=Fixed())
    player.choose("record review")
    assert player.said.startswith("Review a past hand. Sheephead, quick hand, ")
    assert f"score {score}, today, 1 of 3" in player.choose("older")
    assert "judged on what you knew then" in verdict(player, "enter")
    player.choose("replay")
    assert player.view.prompt.phase == "pass"


@pytest.mark.parametrize("damage", ["'[1'", "'[]'", "replace(record, '2C', '3C')"])
def test_a_damaged_hand_is_refused_with_its_cause(tmp_path, damage):
    Player(HEARTS, home=tmp_path).finish_hand().app.close()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as file, file:
        file.execute(f"UPDATE hands SET record = {damage}")
    player = Player(home=tmp_path)
    assert player.choose("record review 0").startswith("That hand is damaged: ")
