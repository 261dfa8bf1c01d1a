"""The coach, the lessons and How to play follow the house rules of Hearts."""

from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from audiogame.ai.search import Evaluation, Level, for_the_coach
from audiogame.cli import GAMES, HEARTS
from audiogame.coach import lessons
from audiogame.coach.advice import Advice
from audiogame.engine.deals import Deal
from audiogame.games.hearts.model import MOON
from audiogame.narration.message import as_text
from tests.coach.claims import ducks, mine
from tests.coach.hearts_claims import CLAIMS
from tests.coach.test_lessons import answer, begin
from tests.coach.test_reasons import scene
from tests.coach.truth import Truth, judge
from tests.conformance.tables import some_house
from tests.games.scenes import hearts_scene
from tests.hands import start
from tests.players import Player, staged


def at_stake(t):
    return t.rules.jack_of_diamonds and all(c != "JD" for trick in t.tricks for _, c in trick)


def jack_here(t):
    return at_stake(t) and "JD" in (t.card, *(card for _, card in t.trick))


def jack_points(t):
    return -10 * (at_stake(t) and any(card == "JD" for _, card in t.trick))


OF_THE_JACK = {
    "It takes the trick, and the jack of diamonds scores you minus 10.": lambda t: (
        jack_here(t) and t.possible_winners() == {0}
    ),
    "It may win you the jack of diamonds: {n} higher {suit} (?:is|are) still out.": (
        lambda t, n, suit: jack_here(t) and t.ahead() and mine(t, suit) and len(t.higher) == n > 0
    ),
    "It keeps the jack of diamonds, which scores minus 10 if you take it later.": lambda t: (
        at_stake(t) and "JD" in t.kept and "JD" in t.legal
    ),
    "It keeps your {card}, which could take the jack.": lambda t, card: (
        at_stake(t) and "JD" in t.unseen and card in t.kept and t.beats(card, "JD")
    ),
}
STRICTER = {
    "Every point has been taken, so any card will do.": lambda t: not at_stake(t),
    "Your playable cards are equals: no card between them is still out.": lambda t: (
        not (at_stake(t) and "JD" in t.legal)
    ),
    "Points are kept off the first trick, so shed a high club now.": lambda t: (
        not t.rules.first_trick_points
    ),
    "You play last and the trick has no points, so shed a high {suit} free.": lambda t: (
        not jack_here(t)
    ),
    "Lose it before it wins a trick: no higher {suit} is still out.": lambda t: (
        not (at_stake(t) and t.card == "JD")
    ),
}
"""What must also be so, beside the classic claim."""
NET = {
    "It stays under {name}'s {best}, so you avoid {points}.": lambda t, s, best, points: (
        ducks(t, s, best) and t.pot + jack_points(t) == points
    )
}


def decisions(**rules):
    for number in range(1, 33):
        rng = Random(number)
        position = start(HEARTS, "coach", number, **some_house(HEARTS, 4, number) | rules)
        dealt = Deal(position.state.hands)
        while position.turn:
            view = position.views[position.turn.seat]
            if not view.prompt.forced:
                yield position, view, dealt
            position = position.after(
                HEARTS.bots[rng.choice([Level.CASUAL] * 3 + [Level.SHARP])](view, rng)
            )


def test_whatever_the_rules_and_the_move_every_reason_for_it_is_true():
    claims, used, rng = OF_THE_JACK | CLAIMS | NET, set(), Random(1)
    for position, view, dealt in decisions():
        moves = list(combinations(view.prompt.legal, view.prompt.count))
        for move in rng.sample(moves, min(len(moves), 3)):
            truth = Truth(position, move, dealt)
            truth.rules = view.house
            shoots = rng.random() < 0.2 and not any(truth.taken[1:])
            found = Evaluation(26.0, MOON) if shoots else None
            for reason in HEARTS.coach.reasons(scene(HEARTS, view), move, found):
                claim = judge(claims, truth, reason)
                assert claim not in STRICTER or STRICTER[claim](truth), reason
                used.add(claim)
    assert used >= {*OF_THE_JACK, *STRICTER, *NET}


def test_the_outlook_counts_the_jack_and_takes_no_good_hand_for_a_moon():
    last = (
        each for each in decisions(jack_of_diamonds=True) if len(each[1].board.trick.plays) == 3
    )
    for position, view, dealt in islice((e for e in last if "JD" in e[1].board.trick.cards), 4):
        for move, each in for_the_coach(HEARTS.search, view, Random(0), 0.02).items():
            truth, outlook = Truth(position, move, dealt), each.outlook
            assert outlook.chances["JD"] == truth.ahead()
            assert outlook.now == (truth.pot + truth.worth(move) - 10) * truth.ahead()
            if any(truth.taken[1:]):
                assert "Try for the moon" not in " ".join(
                    HEARTS.coach.reasons(scene(HEARTS, view), move, each)
                )


def test_a_hint_says_what_the_jack_gains():
    view = hearts_scene(
        "3C 4C 5C 2D 3D AD 2H 3H 4H 2S 3S 4S", "2C AC KC QC / JD KH 5D", jack_of_diamonds=True
    )
    view = replace(view, turns=start(HEARTS, number=4).turns)
    found = for_the_coach(HEARTS.search, view, Random(0), 0.1)
    hint = Advice(HEARTS.coach, scene(HEARTS, view), found).hint().speech
    assert hint.startswith("Play the ace of diamonds. It takes the trick, and the jack")
    assert hint.endswith("It raises your chance of the jack of diamonds from 0 to 100 percent.")


def test_teaching_explains_the_rules_in_force():
    house = {"jack_of_diamonds": True, "queen_breaks_hearts": True}
    game = staged(HEARTS, "AC 2H 3D", "2C", "3C", "4C", plays="2C 3C 4C", number=4)
    player = Player(game, mode="teaching", house=house)
    assert "the jack of diamonds is minus 10" in player.said
    assert "until a heart or the queen has been played" in player.choose("AC")


@pytest.mark.parametrize(
    ("rule", "said", "unsaid"),
    [
        ("passing=none", "plays without passing", "The first hand passes left"),
        ("jack_of_diamonds=true", "jack of diamonds scores minus 10", "has no bonus"),
        ("queen_breaks_hearts=true", "or the queen of spades has", "does not break hearts"),
        ("first_trick_points=true", "With no club, you may throw", "no heart and no queen"),
        ("moon=subtract", "scores minus 26", "everyone else scores 26"),
        ("target=150", "reaches 150", "reaches 100"),
    ],
)
def test_how_to_play_follows_each_rule(rule, said, unsaid):
    classic = as_text(HEARTS.help(HEARTS.house({})))
    own = as_text(HEARTS.help(HEARTS.house(HEARTS.given(None, [rule], {}))))
    assert (said in own, unsaid in own) == (True, False)
    assert (said in classic, unsaid in classic) == (False, True)


@pytest.mark.parametrize("counts", [False, True])
def test_a_lesson_closes_with_advice_for_the_players_own_rules(counts):
    [lesson] = (each for each in lessons.load(HEARTS.lessons) if each.name == "hearts.tricks")
    player = begin(HEARTS, lesson)
    player.settings.games["hearts"] = {"jack_of_diamonds": counts}
    for step in lesson.steps:
        answer(player, step)
    assert player.said.startswith("Lesson done.")
    assert ("the jack of diamonds is minus 10" in player.said) == counts
    assert "breaks hearts too" not in player.said


def test_each_exception_in_a_lesson_names_a_real_rule():
    for game in GAMES:
        for lesson in lessons.load(game.lessons):
            for rule, advice in lesson.unless.items():
                assert lesson.exceptions(game.given(None, [rule], game.needed_rules)) == [advice]
