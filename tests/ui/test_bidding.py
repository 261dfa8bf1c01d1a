"""Spades at the table: bidding by ear, the contracts, their cues, and the end of a match."""

import json

import pytest
from msgspec.structs import replace

from audiogame.cli import SPADES
from audiogame.engine.standing import Mode, Standing
from audiogame.games.records import RecordError
from audiogame.games.replay import replayed
from audiogame.games.spades.narration import SpadesSound
from audiogame.narration import scores
from audiogame.narration.message import Sound
from audiogame.narration.scene import Style
from audiogame.storage.settings import Confirm
from tests.games.spades_scenes import between, stacked
from tests.hands import random_hand
from tests.players import Player, staged

HAND = "3C KC 2D 5D 8D 9D JD AD KH 4S 7S QS AS"


def asked(plays="3 3 3", number=1, **options):
    return Player(staged(SPADES, HAND, "2C", "4C", "5C", plays=plays, number=number), **options)


def test_the_question_comes_with_what_a_bidder_counts():
    player = asked()
    counting = (
        "You hold 4 spades with the ace and the queen. In other suits, 1 ace and 1 guarded king. "
        "Short: 2 clubs, 1 heart."
    )
    assert f"{counting} Your bid? On Bid 3." in player.said
    assert player.press("h").endswith(counting)


@pytest.mark.parametrize(
    ("keys", "bid"),
    [
        ("5 enter", 5),
        ("0 enter", 0),
        ("1 0 enter", 10),
        ("1 2 enter", 12),
        ("shift+3 enter", 13),
        ("4 2 enter", 2),
        ("right enter enter", 4),
        ("left left left enter enter", 0),
        ("tab tab enter enter", 1),
        ("shift+s 4 enter", 4),
        ("home enter enter enter", 3),
    ],
)
def test_digits_or_arrows_choose_and_only_the_last_enter_bids(keys, bid):
    player, (*choosing, last) = asked(), keys.split()
    player.press(" ".join(choosing))
    assert not player.view.bids
    player.press(last)
    assert player.view.bids[0] == bid


@pytest.mark.parametrize("keys", ["3 3 3", "n n n", "enter", "5 h enter", "5 right enter", "y y"])
def test_no_bid_is_made_unconfirmed(keys):
    player = asked()
    player.press(keys)
    assert not player.view.bids


def test_drumming_on_enter_bids_nothing():
    player = asked()
    player.press("enter " * 8, after=0.2)
    assert not player.view.bids


def test_a_slow_second_digit_is_a_change_of_mind():
    player = asked()
    assert player.press("1") == "Bid 1? Enter confirms it."
    assert player.press("0", after=3) == "Bid nil, to take no trick? Enter confirms it."


def test_with_confirmation_off_one_enter_bids():
    player = asked()
    player.settings.confirm = Confirm.NEVER
    assert player.press("enter").startswith("You bid 3.")


def test_a_bid_that_would_pass_13_is_refused_with_the_limit():
    limit = "A side may bid 13 in all, so the most that you can bid is 4."
    assert asked("1 9 1", number=2).press("5") == limit
    assert asked("1 9 1", number=2, typed=True).type("bid 5") == limit


@pytest.mark.parametrize(
    ("line", "bid"), [("bid 3", 3), ("Bid Nil", 0), ("nil", 0), ("bid 0", 0), ("bid four.", 4)]
)
def test_a_typed_bid(line, bid):
    player = asked(typed=True)
    player.type(line)
    assert player.view.bids[0] == bid
    assert player.type("bid 2") == "Not now. Your lead."


@pytest.mark.parametrize("line", ["bid", "bid -1", "bid lots", "AS", "bid 2 3"])
def test_what_is_not_a_bid_is_refused_with_the_way_to_type_one(line):
    assert asked(typed=True).type(line) == "Bid first. Type bid and a number, or bid nil."


def test_one_key_says_both_contracts_what_they_need_and_the_bags():
    player = asked("4 0 5 2C 4C 5C")
    player.press("2 enter")
    player.choose("KC")
    assert player.press("p") == (
        "Your side bid 2, and needs 1 more. Cleo's nil is holding. "
        "They bid 9, and need 9 more. No bags. Bids: you 2, Ben 4, Cleo nil, Otto 5. "
        "Cleo is your partner."
    )
    assert player.last[0].braille == "We 1/2 C0 They 0/9 bags 0 0"
    assert player.press("shift+t") == "Spades: 4, 7, queen, ace."


def told(view):
    return SPADES.narrator_of_one_hand(view, Style())


def test_each_cue_sounds_once_when_its_thing_happens_and_is_spoken_too():
    heard = set()
    for seed in range(24):
        low = [lambda view, rng: (rng.choice(view.prompt.legal[:5]),)] * 2
        last = between(low, seed + 1)[1].views[seed % 4]
        lines = [
            line
            for n in range(2, len(last.events) + 1)
            for line in told(last.of(last.seat, last.events[:n])).event(last.events[n - 1])
        ]
        cues = [cue.sound for line in lines if line.speech for cue in line.cues]
        sides, heard = (last.ours, last.theirs), heard | set(cues)
        assert cues.count(SpadesSound.SPADES_BROKEN) == 1
        assert cues.count(SpadesSound.CONTRACT_MADE) == sum(s.result.contract > 0 for s in sides)
        assert cues.count(SpadesSound.CONTRACT_SET) == sum(s.result.contract < 0 for s in sides)
        failed = sum(bid == 0 < last.ended.points[seat] for seat, bid in last.bids.items())
        assert cues.count(SpadesSound.NIL_BROKEN) == failed
        assert not any("point" in line.speech for line in lines)
    assert heard >= {*SpadesSound, Sound.TRUMPED}


def test_the_contracts_fit_40_braille_cells():
    views = [p.views[0] for seed in range(6) for p in random_hand(SPADES, seed)]
    views.append(stacked(moves="0 0 13 13", bags=(9, 9)).views[0])
    assert max(len(told(view).sides().braille) for view in views) <= 40


@pytest.mark.parametrize(
    ("ours", "theirs", "words"),
    [
        (300, 300, ""),
        (430, 300, "You are 70 from 500, so the next hand could end the game."),
        (30, 450, "Ben and Otto are 50 from 500, so the next hand could end the game."),
        (-150, 0, "You are 50 from minus 200, so the next hand could end the game."),
        (510, 510, "The scores are level, so the game goes on."),
        (510, 480, ""),
    ],
)
def test_the_end_of_a_match_is_heard_coming(ours, theirs, words):
    standing = Standing(Mode.MATCH, SPADES.goal, (ours, theirs) * 2, 5, SPADES.teams)
    narrator = replace(told(stacked().views[0]), standing=standing)
    assert scores.near_the_end(narrator).speech == words


def test_a_match_carries_its_bags_through_a_restart_into_its_records_and_the_record(tmp_path):
    player = Player(SPADES, home=tmp_path, mode="match", seed="elm", house={"target": 200})
    player.press("1 enter")
    carried = player.finish_hand().view.ended.carried
    assert any(carried)
    player.app.close()
    player = Player(home=tmp_path, command="resume")
    player.press("n")
    assert player.view.terms.bags == carried
    player.play_until(lambda: player.table.standing.winners)
    assert "the game" in player.said
    first, second, *_rest = player.archive.store.hands()
    assert (first["bags"], second["bags"], second["dealer"]) == ([0, 0], list(carried), 0)
    assert first["rules"] == SPADES.houses["classic"].rules | {"target": 200}
    assert first["moves"][0] == [0, "bid", 1]
    assert sum(first["points"]) == 13


def test_the_record_counts_contracts_nils_and_bags():
    player = Player(SPADES, seed=None)
    player.press("0 enter")
    side = player.finish_hand().view.ours
    player.choose("menu leave record")
    page = " ".join(line.speech for line in player.screen.controls()[0].lines)
    assert (
        f"Contracts made: {int(not side.is_set)} of 1. Nils made: {len(side.live_nils)} of 1."
        in page
    )
    assert f"Bags taken by your side: {side.result.bags}." in page


def test_the_daily_is_four_hands_between_two_sides():
    player = Player(SPADES, mode="daily", seed=None, house={"nil_tricks_help": True})
    player.play_until(lambda: player.table.standing.winners)
    assert not player.view.terms.house.nil_tricks_help
    assert player.table.standing.hands_scored == 4
    assert " of 2. Hands: " in player.choose("share")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dealer": 4}, "dealer"),
        ({"bags": [10, 0]}, "bags"),
        ({"bags": [0]}, "bags"),
        ({"rules": {"target": 260}}, "200, 250, 300, 500"),
        ({"score": [0, 0, 0, 0]}, "does not match"),
    ],
)
def test_a_record_that_cannot_be_is_refused_by_name(change, cause):
    record = json.loads(json.dumps(Player(SPADES).finish_hand().table.transport.record()))
    replayed(SPADES, record)
    with pytest.raises(RecordError, match=cause):
        replayed(SPADES, record | change)
