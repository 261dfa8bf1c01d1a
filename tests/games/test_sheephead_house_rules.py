"""Calls, cracks, the forced pick and the standard payouts, by the rules alone."""

import json
import re
from random import Random

import pytest

from audiogame.ai.search import Level
from audiogame.cli import SHEEPHEAD
from audiogame.engine import wire
from audiogame.engine.cards import Suit
from audiogame.engine.events import Scored
from audiogame.engine.prompts import IllegalChoiceError
from audiogame.games.records import RecordError, finished
from audiogame.games.replay import replayed
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.model import Result, Role
from audiogame.history.account import account
from audiogame.narration.message import as_text
from audiogame.narration.scene import Style, Verbosity
from tests.games.calls import PLAIN, TEN, UNDER, WENT_UNDER, after, calling_hand, rarities
from tests.games.scenes import all_choices
from tests.hands import played, prompt_of, start
from tests.players import staged


def legal(position):
    return " ".join(prompt_of(position).legal)


def told(position, seat=None, **style):
    view = position.views[position.turn.seat if seat is None else seat]
    return SHEEPHEAD.narrator_of_one_hand(view, Style(**style))


def refusal(position, entry):
    with pytest.raises(IllegalChoiceError):
        position.after((entry,))
    return told(position).refusal(entry).speech


def played_out(position):
    while position.turn:
        position = position.after(prompt_of(position).legal[-1:])
    return position


def record_of(end):
    fields = SHEEPHEAD.notation.write(end.terms, end.deal, end.moves)
    return json.loads(json.dumps(finished("sheephead", fields, end.ended)))


@pytest.mark.parametrize(
    ("game", "bury", "calls"),
    [
        (PLAIN, "TH TS", "alone AC AH"),
        (PLAIN, "KH TH", "alone AC AS"),
        (UNDER, "TH TS", "alone AC AS"),
        (UNDER, "AH TH", "alone AS"),
        (TEN, "AS TS", "alone TC TH"),
        (TEN, "AC AH", "alone"),
    ],
)
def test_what_may_be_called(game, bury, calls):
    position = after(game, f"pick, {bury}")
    assert legal(position) == calls
    assert position.views[1].turn.options == ("alone", "AC", "AH", "AS", "TC", "TH", "TS")


def test_a_call_that_cannot_be_is_refused_with_its_reason():
    position = after(PLAIN, "pick, TH TS")
    assert refusal(position, "AS") == "You hold no spades. Call a suit that you hold."
    assert refusal(position, "TH") == "You cannot call a card that you hold or buried."
    assert refusal(position, "TC").startswith("To call a 10")


def test_the_called_ace_is_the_partner_and_the_jack_is_not():
    position = after(PLAIN, "pick, TH TS, AC")
    assert [view.role for view in position.views] == [
        Role.PICKER,
        Role.PARTNER,
        *[Role.OPPONENT] * 3,
    ]
    assert [view.picker_side for view in position.views] == [None, (0, 1), None, None, None]
    assert {view.picker_side for view in played(position, "7C, AC").views} == {(0, 1)}
    assert {view.picker_side for view in after(PLAIN, "pick, TH TS, alone").views} == {(0,)}


def test_the_picker_and_the_partner_keep_their_cards_until_the_suit_is_led():
    position = after(PLAIN, "pick, TH TS, AC, AD, 7D, QH, 9D, KD, 9S, KS, AS")
    assert refusal(position, "7C") == "Keep a club until clubs are led: you called the ace."
    position = after(PLAIN, "pick, TH TS, AC, QC, 7D, 8D, 9D, KD, QS")
    assert legal(position) == "8C 9H 7S 8S"
    assert refusal(position, "AC") == "Keep the ace of clubs until clubs are led: it was called."
    assert legal(after(PLAIN, "pick, TH TS, AC, 7C")) == "AC"


def test_the_partner_leads_the_suit_only_with_the_called_card():
    game = staged(SHEEPHEAD, "AC 8C 7D 9H 7S 8S", "QC QS JC AD 7C KH", blind="TH TS")
    position = after(game, "pass, pick, TH TS, AC")
    assert legal(position) == "7D AC 9H 7S 8S"
    assert refusal(position, "8C").startswith("You may lead clubs only with the ace of clubs")


def test_a_card_under_stands_for_the_suit_and_only_its_taker_sees_it():
    position = after(UNDER, f"{WENT_UNDER}, KD, AC, 9C, KC")
    assert position.views[4].board.trick.led is Suit.CLUBS
    position = played(position, "TD")
    assert [view.board.points[4] for view in position.views] == [29, 25, 25, 25, 29]
    for seat, view in enumerate(position.views):
        said = told(position, seat)
        words = str([said.last_trick(), said.sides(), said.score(), said.hand()])
        assert (b'"KD"' in wire.encode(view.events)) == ("KD" in words) == (seat in (0, 4))
        assert ("KD" in view.outstanding) == (seat not in (0, 4))
    assert {view.board.points for view in played_out(position).views} == {
        played_out(position).ended.points
    }


def test_a_card_under_is_no_trump_and_waits_for_its_suit():
    position = after(UNDER, f"{WENT_UNDER}, AD, 7D, QH, 9D, TD")
    assert legal(played(position, "9C, KC, 7H")) == "KD"
    waiting = played(position, "8D, JH, JD")
    assert refusal(waiting, "KD").endswith("until clubs are led: you laid it under.")
    taken = played(position, "9C, KC, 7H, KD, AC").views[0].board.taken[-1]
    assert (taken.taker, taken.points) == (1, 19)


def test_an_outside_bot_is_told_the_card_under_only_if_its_seat_has_seen_it():
    position = after(UNDER, f"{WENT_UNDER}, KD, AC, 9C, KC, TD")
    taker, other = (
        SHEEPHEAD.notation.ask("sheephead", each.views[each.turn.seat])
        for each in (position, played(position, "QD, AD"))
    )
    assert (taker["plays"][0], taker["moves"][2]) == ([0, "KD"], [0, "play", "KD"])
    assert (other["plays"][0], other["called"], other["under"]) == ([0, None], "AC", True)
    assert "KD" not in json.dumps(other)


def test_a_called_ten_beats_the_ace_that_the_picker_must_play():
    position = after(TEN, "pick, AS TS, TC")
    assert refusal(position, "7C").endswith("only with the ace of clubs: you called the 10.")
    assert played(position, "AC, TC, 9C, KC, 7H").views[2].board.taken[0].taker == 1
    position = played(position, "JC, 7D, QH, 9D, KD")
    assert legal(played(position, "9C, KC, 7H")) == "AC"
    assert legal(played(position, "9S, KS, 7H")) == "QS QC 7C AH"


@pytest.mark.parametrize(
    ("held", "bury", "calls"),
    [
        ("JD", "7C 8C", "alone JH"),
        ("JD JH", "JD JH", "alone JS"),
        ("JD JH JS JC", "7C 8C", "alone"),
    ],
)
def test_a_picker_with_the_jack_calls_up_the_lowest_that_they_lack(held, bury, calls):
    position = after(staged(SHEEPHEAD, held, blind="7C 8C"), f"pick, {bury}", partner="call_up")
    assert legal(position) == calls
    call = calls.split()[-1]
    assert played_out(position).ended.partner == position.state.holder(call)


def test_a_picker_without_the_jack_has_no_call_up_and_at_three_there_is_no_call():
    position = after(PLAIN, "pick, TH TS", partner="call_up")
    assert (position.turn.phase, position.views[4].role) == ("play", Role.PARTNER)
    position = after(staged(SHEEPHEAD, blind="7C 8C"), "pick, 7C 8C", players=3)
    assert (position.turn.phase, position.views[1].picker_side) == ("play", (0,))


def test_the_dealer_is_forced_to_pick():
    position = played(start(SHEEPHEAD, all_pass="forced"), "pass, pass, pass, pass")
    assert refusal(position, "pass") == "The others have passed, so you must pick."
    assert played(position, "pick").views[0].picker == 4


def test_those_who_could_not_pick_are_asked_in_order_until_one_cracks():
    position, asked = after(PLAIN, "pass, pick, TH TS, AS", crack=True), []
    while position.turn.phase == "crack":
        asked.append((position.turn.seat, legal(position)))
        position = played(position, "pass")
    assert asked == [(2, "crack pass"), (3, "crack pass"), (4, "pass")]
    position = after(PLAIN, "pick, TH TS, AC", crack=True)
    assert refusal(position, "crack") == "You are the partner, so you cannot crack. Pass."
    assert played(position, "pass, crack").turn.phase == "recrack"


def test_a_crack_doubles_and_a_recrack_doubles_again():
    plain, once, twice = (
        played_out(after(PLAIN, f"pick, TH TS, AC, pass, {moves}", crack=True, payouts="standard"))
        for moves in ("pass, pass, pass", "crack, pass", "crack, recrack")
    )
    score = plain.ended.score
    assert once.ended.score == tuple(2 * n for n in score)
    assert twice.ended.score == tuple(4 * n for n in score)
    assert "recracked" in SHEEPHEAD.notable(record_of(twice), 0)


@pytest.mark.parametrize(
    ("bump", "paid"), [(False, (3, 2, 1, -1, -2, -3)), (True, (3, 2, 1, -2, -4, -6))]
)
def test_the_standard_payouts(bump, paid):
    for result, each in zip(Result, paid, strict=True):
        for players in (4, 5, 6):
            house = SHEEPHEAD.house(
                {"players": players, "payouts": "standard", "double_on_bump": bump}
            )
            rest = [-each] * (players - 2)
            assert scoring.settle_pick(house, 0, 1, result, 0) == (
                (players - 3) * each,
                each,
                *rest,
            )
            assert scoring.settle_pick(house, 0, None, result, 0) == (
                (players - 1) * each,
                -each,
                *rest,
            )


@pytest.mark.parametrize(("payouts", "points"), [("classic", 21), ("standard", 0)])
def test_under_the_standard_payouts_the_bury_needs_a_trick(payouts, points):
    game = staged(SHEEPHEAD, "7C 8C 7H 8H 7S 8S", "QC QS QH QD JC JS", blind="AC TC")
    end = played_out(after(game, "pick, AC TC, alone", payouts=payouts))
    assert (end.ended.result, end.ended.side_points) == (Result.NO_TRICK, points)
    assert f"alone, {points} to {120 - points}." in told(end, 0).result()[0].speech


def test_a_record_has_the_calls_and_a_false_one_is_refused():
    record = record_of(played_out(after(UNDER, f"{WENT_UNDER}, pass, crack", crack=True)))
    assert record["moves"][2:7] == [
        *([0, "call", "AC"], [0, "under", "KD"]),
        *([1, "crack", "pass"], [2, "crack", "crack"], [0, "recrack", "pass"]),
    ]
    text = as_text(account(SHEEPHEAD, record, Style(), ""))
    assert "You laid the king of diamonds under, for clubs.\nBen held the ace of clubs" in text
    assert "Ben did not crack.\nCleo cracked.\nYou did not recrack." in text
    record["moves"][2][2] = "AH"
    with pytest.raises(RecordError, match="at the call, 'AH' is not one of alone, AC, AS"):
        replayed(SHEEPHEAD, record)
    del record["moves"]
    with pytest.raises(RecordError, match="the field moves is missing"):
        replayed(SHEEPHEAD, record)


@pytest.mark.parametrize("players", [4, 5, 6])
def test_under_any_rules_there_is_always_a_move_and_the_scores_sum_to_zero(players):
    seen = set()
    for seed in range(90):
        *positions, end = calling_hand(seed, players)
        assert all(len(prompt_of(each).legal) >= each.turn.count for each in positions)
        if isinstance(end.ended, Scored):
            assert sum(end.ended.score) == 0
            assert sum(end.ended.points) + end.terms.pack.points(end.state.buried) == 120
            assert not any(t.winning.card.is_back for t in end.state.board.taken)
        if rare := rarities(end.views[0]) - seen:
            seen |= rare
            assert_told_and_played(positions, end)
    assert seen == {"under", "ten", "jack", "alone", "recrack"}


def assert_told_and_played(positions, end):
    assert account(SHEEPHEAD, record_of(end), Style(), "")
    for position in positions:
        view, narrator = position.views[position.turn.seat], told(position)
        assert all(narrator.refusal(entry).speech for entry in view.prompt.refused)
        assert all(len(line.braille) <= 40 for line in (narrator.hand(), narrator.prompt()))
        for level in (Level.CASUAL, Level.SHARP):
            position.after(SHEEPHEAD.bots[level](view, Random(0)))
    for seat, view in enumerate(end.views):
        so_far = view.of(seat, view.events[:1])
        for event in view.events[1:]:
            so_far = so_far.after(event)
            style = Style(list(Verbosity)[seat % len(Verbosity)])
            for line in SHEEPHEAD.narrator_of_one_hand(so_far, style).event(event):
                assert re.fullmatch(r"[A-Za-z0-9 ,.:!']*\??", line.speech)
                assert line.braille


each_level = pytest.mark.parametrize("level", SHEEPHEAD.bots)


def choices(level, position):
    return all_choices(SHEEPHEAD.bots[level], position.views[position.turn.seat])


@each_level
def test_every_level_buries_to_keep_a_call(level):
    game = staged(SHEEPHEAD, "QH JS 9D 8D AH 7C", blind="TH 8H")
    assert "7C" not in choices(level, after(game, "pick"))
    if level is not Level.STEADY:
        assert "7C" in choices(level, after(game, "pick", partner="jack"))


@each_level
def test_every_level_leads_the_called_suit_against_the_picker(level):
    game = staged(SHEEPHEAD, "7C 8C KH 9S 7D 8S", "QC QS JC AD 9C 7H", "AC", "AH", blind="TH TS")
    assert choices(level, after(game, "pass, pick, TH TS, AC")) <= {"7C", "8C"}
    assert choices(level, after(game, "pass, pick, TH TS, AH")) == {"KH"}


@each_level
def test_every_level_cracks_on_strength_and_a_partner_passes(level):
    hands = "QD JS 9D 8D 7C KH", "QC QS QH JC AD 8C", "9C 8H 9H 7S 8S 7D", "AC"
    position = after(staged(SHEEPHEAD, *hands, blind="TH TS"), "pick, TH TS, AC", crack=True)
    assert choices(level, position) == {"crack"}
    for moves in ("pass", "pass, pass", "crack"):
        assert choices(level, played(position, moves)) == {"pass"}
