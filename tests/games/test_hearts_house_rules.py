"""Each house rule of Hearts, as a player meets it."""

import json
from itertools import product

import pytest

from audiogame.cli import HEARTS
from audiogame.engine.cards import cards
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.engine.standing import Mode, Standing
from audiogame.games.hearts.model import JACK
from audiogame.games.records import RecordError, finished
from audiogame.games.replay import replayed
from audiogame.history import tallies
from audiogame.history.account import account_of
from audiogame.narration.scene import Style, Verbosity
from audiogame.narration.scores import near_the_end
from tests.hands import prompt_of, random_hand, start
from tests.players import Player, staged

OMNIBUS = {"jack_of_diamonds": True}
CLUBS, DIAMONDS, HEART_SUIT, SPADES = (
    " ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"
)
SUITS = CLUBS, DIAMONDS, HEART_SUIT, SPADES
"""Seat 0 takes every trick."""


def dealt(hands, plays="", **rules):
    terms = HEARTS.rules.terms(HEARTS.house({"passing": "none", **rules}), 1, None)
    position = Position.start(HEARTS.rules, terms, Deal(tuple(map(cards, hands))))
    for card in plays.split():
        position = position.after((card,))
    return position


def to_the_end(position):
    while position.turn:
        position = position.after(prompt_of(position).legal[:1])
    return position


def moon(jack_to_shooter, **rules):
    """Seat 0 shoots it. Seat 1 may first take the jack, in a trick with no points."""
    if jack_to_shooter:
        return to_the_end(dealt(SUITS, **rules))
    hands = (
        "2C 3D AS KS QS JS AH KH QH JH TH 9H AD",
        "AC JD 2S 4D 5D 6D 7D 8D 9D TD QD KD 2D",
        "3C 4C 5C 6C 7C 3S 4S 5S 6S 2H 3H 4H 5H",
        "8C 9C TC JC QC KC 7S 8S 9S TS 6H 7H 8H",
    )
    position = dealt(hands, "2C AC 3C 8C JD 4C 9C 3D 2S 3S 7S AS", **rules)
    while turn := position.turn:
        legal = prompt_of(position).legal
        position = position.after((legal[-1 if turn.seat == 0 else 0],))
    return position


def record_of(position):
    fields = HEARTS.notation.write(position.terms, position.deal, position.moves)
    return json.loads(json.dumps(finished("hearts", fields, position.ended)))


def narrator(position, seat=0, **style):
    return HEARTS.narrator_of_one_hand(position.views[seat], Style(**style))


def scoring(record):
    return " ".join(account_of(HEARTS, record, Style()).scoring.lines)


def spoken(lines):
    return " ".join(line.speech for line in lines)


@pytest.mark.parametrize(
    ("rules", "jack_to_shooter", "score"),
    [
        ({}, False, (0, 26, 26, 26)),
        ({"moon": "subtract"}, False, (-26, 0, 0, 0)),
        (OMNIBUS, False, (0, 16, 26, 26)),
        (OMNIBUS, True, (-10, 26, 26, 26)),
        ({**OMNIBUS, "moon": "subtract"}, False, (-26, -10, 0, 0)),
        ({**OMNIBUS, "moon": "subtract"}, True, (-36, 0, 0, 0)),
    ],
)
def test_the_moon_needs_no_jack_and_the_jack_counts_after_it(rules, jack_to_shooter, score):
    record = record_of(moon(jack_to_shooter, **rules))
    assert tuple(record["score"]) == score
    assert [tallies.of_hand(HEARTS, record | {"seat": s})["moons"] for s in (0, 1)] == [1, 0]
    assert HEARTS.notable(record, 0) == ("you shot the moon",)
    assert HEARTS.notable(record, 1) == ("another player shot the moon",)
    assert "as it should" in scoring(record)


def test_a_moon_is_told_as_it_is_scored():
    position = moon(False, moon="subtract", **OMNIBUS)
    assert spoken(narrator(position).summary()) == (
        "You shoot the moon, for minus 26 points! Ben took the jack of diamonds, for minus 10. "
        "That makes: you minus 26, Ben minus 10, Cleo 0, Otto 0."
    )
    assert narrator(position, 2).summary()[0].braille == "Moon C-26, others 0"
    assert scoring(record_of(position)) == (
        "You took the queen of spades. Ben took the jack of diamonds, for minus 10. "
        "Points taken: you 26, Ben minus 10, Cleo 0, Otto 0. "
        "Check: 26 plus minus 10 plus 0 plus 0 makes 16, as it should. "
        "You shot the moon, for minus 26. Score: you minus 26, Ben minus 10, Cleo 0, Otto 0."
    )


@pytest.mark.parametrize(
    ("verbosity", "words"),
    [
        (Verbosity.MINIMAL, "Minus 9 points."),
        (Verbosity.BRIEF, "You take minus 9."),
        (Verbosity.STANDARD, "You take it, minus 9 points."),
        (Verbosity.FULL, "You take it with the 2 of clubs, minus 9 points."),
    ],
)
def test_the_trick_with_the_jack_is_heard_at_every_verbosity(verbosity, words):
    position = dealt(SUITS, "2C JD 2H 2S", **OMNIBUS)
    taken = next(event for event in position.events if type(event).__name__ == "TrickTaken")
    [line] = narrator(position, verbosity=verbosity, cues=True).event(taken)
    assert (line.speech, line.braille, line.cues[0].sound) == (words, "Y-9", "trick_points")


def test_the_review_keys_follow_the_jack():
    def told(plays, seat=0):
        return narrator(dealt(SUITS, plays, **OMNIBUS), seat, point_values=True)

    assert "The jack of diamonds is still out." in told("").count().speech
    assert "You hold the jack of diamonds." in told("", 1).count().speech
    assert told("", 1).card_label(JACK) == "jack of diamonds, minus 10 points"
    assert "The jack of diamonds is on this trick." in told("2C JD").count().speech
    assert "Y-10" in told("2C JD").this_trick().braille
    after = told("2C JD 2H 2S")
    assert "You took the jack of diamonds, for minus 10." in after.count().speech
    assert after.score().speech.endswith("Total: 1 of 26 points, less 10 for the jack.")
    assert after.sides().speech.startswith("You have every point so far, 1.")
    assert after.players()[0].line.speech.startswith("You: took the jack, 1 trick, minus 9 points")
    assert "jack" not in narrator(dealt(SUITS, "2C JD 2H 2S")).count().speech


def test_ten_hearts_and_the_jack_are_not_no_points():
    position = dealt(SUITS, "2C JD 2H 2S", **OMNIBUS)
    while len(position.views[0].board.taken) < 10:
        position = position.after(prompt_of(position).legal[:1])
    assert position.views[0].board.points == (0, 0, 0, 0)
    assert "Total: 10 of 26 points" in narrator(position).score().speech


def test_a_hand_is_not_settled_while_the_jack_is_at_stake():
    views = (view for seed in range(40) for view in own_views(seed, **OMNIBUS))
    only_the_jack = [
        view
        for view in views
        if sum(view.board.points) == 26 and view.board.trick.plays and view.hand[1:]
    ]
    assert only_the_jack
    assert not any(view.settled for view in only_the_jack)


def own_views(seed, **rules):
    return [each.views[each.turn.seat] for each in random_hand(HEARTS, seed, **rules)[:-1]]


def test_without_passing_no_hand_has_a_pass_and_the_deal_does_not_speak_of_one():
    assert {start(HEARTS, number=n, passing="none").turn.phase for n in range(1, 5)} == {"play"}
    player = Player(HEARTS, house={"passing": "none"})
    assert "pass" not in player.said.lower()
    assert player.table.narrator.sides().speech == "This table plays without passing."


def test_a_record_cannot_pass_where_the_rules_do_not():
    record = record_of(random_hand(HEARTS, 0)[-1])
    record["rules"]["passing"] = "none"
    with pytest.raises(RecordError, match="the rule passing is none"):
        replayed(HEARTS, record)


@pytest.mark.parametrize("rule", ["jack_of_diamonds", "queen_breaks_hearts", "first_trick_points"])
def test_an_account_opens_with_an_unusual_rule(rule):
    for on in False, True:
        record = record_of(random_hand(HEARTS, 0, **{rule: on})[-1])
        assert " ".join(account_of(HEARTS, record, Style()).terms).count("By house rule") == on


def test_a_record_from_before_the_house_rules_is_a_classic_hand():
    record = record_of(random_hand(HEARTS, 0)[-1]) | {"rules": {}}
    assert replayed(HEARTS, record).script.terms.house == HEARTS.house({})


@pytest.mark.parametrize(("breaks", "on_the_first"), [*product([False, True], repeat=2)])
def test_the_queen_on_the_first_trick_and_whether_she_breaks_hearts(breaks, on_the_first):
    hands = "AC 2H 3C", "2C", "QS AS KS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "4C"
    house = {"queen_breaks_hearts": breaks, "first_trick_points": on_the_first}
    player = Player(staged(HEARTS, *hands, plays="2C QS 4C", number=4), house=house)
    assert ("QS" in player.view.board.cards) == on_the_first
    assert ("Hearts are broken." in player.said) == (breaks and on_the_first)
    player.choose("AC")
    assert ("2H" in player.view.prompt.legal) == (breaks and on_the_first)


@pytest.mark.parametrize("target", [50, 150])
def test_the_target_ends_the_match(target):
    goal = Player(HEARTS, mode="match", house={"target": target}).table.standing.goal
    assert not Standing(Mode.MATCH, goal, (target - 1, -12, 0, 0)).winners
    assert Standing(Mode.MATCH, goal, (target, -12, 0, 0)).winners == (1,)


@pytest.mark.parametrize(("rule", "warned"), [("add", True), ("subtract", False)])
def test_only_a_moon_that_adds_can_end_the_match_from_26_away(rule, warned):
    standing = Standing(Mode.MATCH, HEARTS.goal_under({"moon": rule}), (74, 0, 0, 0))
    assert bool(near_the_end(HEARTS.narrator(start(HEARTS).views[0], standing, Style()))) == warned


def test_an_omnibus_match_resumes_as_one_and_has_its_own_record(tmp_path):
    player = Player(HEARTS, home=tmp_path, flags={"house": "omnibus"}, mode="match", seed=None)
    player.finish_hand()
    assert sum(player.view.ended.points) == 16
    player.app.close()
    player = Player(home=tmp_path, command="resume")
    player.press("n")
    assert player.press("shift+r").startswith("House: omnibus. ")
    assert player.view.jack_at_stake
    player.app.close()
    player = Player(home=tmp_path)
    player.choose("record")
    assert "Jack of diamonds: on" in spoken(player.screen.controls()[0].lines)


def test_an_outside_bot_is_told_the_rules():
    view = start(HEARTS, moon="subtract", **OMNIBUS).views[0]
    assert HEARTS.notation.ask("hearts", view)["rules"] == {
        "passing": "rotating",
        "jack_of_diamonds": True,
        "queen_breaks_hearts": False,
        "first_trick_points": False,
        "moon": "subtract",
        "target": 100,
    }
