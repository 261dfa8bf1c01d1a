"""How many presses the table takes by Tab. Each is counted by pressing the keys."""

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.ui.controls import CardControl
from audiogame.ui.table.layout import Id
from dev.benchmarks.presses import QUESTIONS, presses
from tests.coach.test_lessons import answer, begin, each_lesson
from tests.players import TABLE_IDS, TABLES, Player
from tests.table.remote.parties import Party
from tests.ui.scenes import asked_to_pick, following_clubs

LIMITS = {"hearts": 243, "sheephead": 99, "spades": 246}
"""The presses for a hand that docs/developing/speed.md allows."""


def is_a_choice(player):
    """Whether the focus is on a card, or an option of a bid, a pick or a lesson's question."""
    prompt, control = player.view.prompt, player.screen.focused
    is_option = (prompt and control.id in prompt.legal) or control in player.screen.guide.answers()
    return is_option or isinstance(control, CardControl)


def check_the_way(player):
    """From where the game has put the focus, every press counts on the way to the tools."""
    start, screen, stops, others = player.focus, player.screen, [], 0
    for _control in screen.controls():
        player.press("shift+tab", after=0)
        stops.append(player.focus)
        others += not is_a_choice(player)
    assert stops[-1] == start
    assert sorted(stops) == sorted(control.id for control in screen.controls())
    assert others <= 11
    tools = ["hint"] * screen.has_hints + [Id.QUESTIONS, "repeat", Id.MENU]
    assert stops[: len(tools)] == tools


def check_the_questions(player):
    check_the_way(player)
    start, screen = player.focus, player.screen
    for question in QUESTIONS:
        before = player.presses
        said = player.choose(question)
        assert player.presses - before <= 8
        assert player.screen is screen
        assert [said] == [screen.looking.review(question).speech]
        player.press("tab", after=0)
        assert player.focus == start


def check_each_phase(player):
    seen = set()
    while not seen & {Id.SUMMARY}:
        prompt = player.view.prompt
        moment = (prompt.phase, bool(player.view.board.trick.plays)) if prompt else player.focus
        if moment not in seen:
            seen.add(moment)
            check_the_questions(player)
        if moment != Id.SUMMARY:
            player.move(pick=True)
    return seen


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
@pytest.mark.parametrize("mode", ["quick", "match", "teaching"])
def test_the_tools_are_near_in_every_phase(game, players, mode):
    pace = "manual" if mode == "match" else "instant"
    seen = check_each_phase(Player(game, mode=mode, players=players, pace=pace))
    assert (Id.CONTINUE in seen) == (pace == "manual")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_tools_are_near_in_the_daily_deal(game):
    player = Player(seed=None, mode=None)
    player.choose(f"daily_{game.name}")
    check_the_questions(player)


def test_the_tools_are_near_at_a_call():
    player = Player(SHEEPHEAD, mode="teaching", house={"partner": "called_ace"})
    assert ("call", False) in check_each_phase(player)


def test_the_tools_are_near_at_a_crack():
    table = {"mode": "teaching", "house": {"crack": True}, "seat": 4}
    players = (Player(SHEEPHEAD, seed=f"{n}", **table) for n in range(9))
    for player in players:
        player.play_until(lambda p=player: p.view.prompt.phase != "pick")
        if player.view.prompt.phase == "crack":
            return check_the_questions(player)
    raise AssertionError("nobody was asked to crack")


def test_the_tools_are_near_when_the_focus_stays_where_it_was():
    player = following_clubs(mode="teaching")
    player.settings.focus_on_turn = False
    player.choose("KC")
    assert player.focus != player.view.hand[0]
    check_the_way(player)


def test_the_tools_are_near_the_option_that_a_hint_goes_to():
    player = Player(SPADES, mode="teaching", seed="3")
    player.press("i")
    assert player.focus == "2"
    check_the_way(player)


def test_tab_goes_to_pick_and_to_the_lower_bids_first():
    assert asked_to_pick().press("tab") == "Pick"
    player = Player(SPADES)
    assert [player.press("tab") for _n in range(5)] == [f"Bid {n}" for n in (2, 1, "nil", 4, 5)]


@pytest.mark.parametrize("keys", ["left", "down", "home", "end", "f6", "shift+t", "shift+c a", "1"])
def test_no_key_goes_to_a_card_that_a_quiz_does_not_show(keys):
    player = Player()
    player.choose("learn spades spades.scoring")
    for _screen in range(len(player.screen.guide.step.teach) + 1):
        assert not any(isinstance(each, CardControl) for each in player.screen.tab_order())
        start = player.focus
        player.press(keys)
        assert player.screen.focus not in player.view.hand
        player.go_to(start)
        player.press("n")
    assert player.screen.guide.quiz


def test_the_tools_are_near_among_friends_and_in_practice():
    pupil = Player(SPADES, mode="teaching")
    pupil.choose("keep menu leave learn practice_spades")
    for player in (Party().players[1], pupil):
        check_the_questions(player)


@each_lesson
def test_the_tools_are_near_in_a_lesson(game, lesson):
    player = begin(game, lesson)
    for step in player.screen.guide.steps:
        if not step.key:
            check_the_way(player)
        answer(player, step)


@pytest.mark.parametrize(
    "use", ["hint", "repeat", "trick", "why", "log", "suit clubs", "menu back"]
)
@pytest.mark.parametrize("walk", ["tab tab", "right right", "end", "tab tab tab tab shift+tab"])
def test_one_tab_returns_to_the_card_that_the_player_was_on(walk, use):
    player = following_clubs(mode="teaching")
    player.press(walk)
    card = player.focus
    while player.focus != "hint":
        player.press("shift+tab")
    player.choose(use)
    player.press("tab")
    # The last walk turns back, so its way to the tools began a card further on.
    assert player.focus == ("7D" if walk.endswith("shift+tab") else card)


def test_tab_goes_on_through_the_tools_until_one_is_used():
    player = following_clubs(mode="teaching")
    assert player.press("shift+tab shift+tab shift+tab tab") == "Questions"


@pytest.mark.parametrize("ask", ["enter", "i"])
def test_after_a_hint_for_a_bid_tab_goes_to_that_bid(ask):
    player = Player(SPADES, mode="teaching")
    player.go_to("hint")
    said = player.press(ask)
    assert f"{player.press('tab')}." in said


@pytest.mark.parametrize(
    "game", [SHEEPHEAD, *(pytest.param(g, marks=pytest.mark.slow) for g in (HEARTS, SPADES))]
)
def test_a_hand_by_tab_stays_within_its_limit(game):
    assert sum(presses(game, f"tab {n}") for n in range(10)) <= 10 * LIMITS[game.name]
