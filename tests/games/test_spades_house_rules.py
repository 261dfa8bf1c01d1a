"""The house rules of Spades: against a referee, at the table, and in the bots' hands."""

import json
import re
from collections import Counter
from random import Random

import pytest

from audiogame.ai.search import Level
from audiogame.cli import SPADES
from audiogame.engine.cards import written
from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position
from audiogame.games import records
from audiogame.games.replay import replayed
from audiogame.games.spades.model import SpadesTerms
from audiogame.history.tallies import heading
from tests.conformance.tables import some_house
from tests.games.spades_referee import Referee
from tests.games.spades_scenes import stacked, to_move
from tests.games.test_spades_bots import expert
from tests.players import REVIEW_KEYS, Player, staged
from tests.table.remote.parties import Party

COOKOUT = SPADES.houses["cookout"].rules
SWAPPING = {"blind_nil": "always", "nil_exchange": "blind"}
TOP_SPADES = "BJ LJ HD 2S AS JS 3D KD 3C 4C 5C 3H 4H"
LEVELS = {**SPADES.bots, Level.EXPERT: expert}


def any_hand(seed):
    """A hand under house rules drawn by lot, from a score that may or may not be far behind."""
    rng = Random(seed)
    terms = SpadesTerms(
        house=SPADES.house(some_house(SPADES, 4, seed)),
        dealer=seed % 4,
        bags=(rng.randrange(10), rng.randrange(10)),
        totals=(50, 50 + rng.choice([-150, -100, -99, 0, 99, 100])),
    )
    return Position.start(SPADES.rules, terms, SPADES.rules.deal(terms, DealKey("", "", seed)))


def test_the_referee_agrees_on_every_question_every_hand_that_is_told_and_every_score():
    met = Counter()
    for seed in range(120):
        position, rng = any_hand(seed), Random(seed)
        referee = Referee(SPADES.notation.write(position.terms, position.deal, ()))
        questions, answer = referee.questions(), None
        while position.turn:
            seat, phase, legal = questions.send(answer)
            asked = SPADES.notation.ask("spades", to_move(position))
            assert (asked["seat"], asked["ask"], set(asked["legal"])) == (seat, phase, legal)
            for view in position.views:
                told = set() if view.seat in referee.in_the_dark else referee.hands[view.seat]
                assert set(map(written, view.hand)) == told
            answer = rng.sample(asked["legal"][: 4 if phase == "bid" else None], asked["count"])
            position = position.after(tuple(position.terms.pack.read(str(e)) for e in answer))
            met[phase] += 1
        with pytest.raises(StopIteration):
            questions.send(answer)
        end = position.ended
        assert list(end.points) == referee.won
        assert [*zip(end.score, end.carried, strict=False)] == [*map(referee.result, (0, 1))]
        if seed % 4 == 0:
            fields = SPADES.notation.write(position.terms, position.deal, position.moves)
            text = json.dumps(records.finished("spades", fields, end))
            assert "HD" not in text
            assert replayed(SPADES, json.loads(text.lower())).views[-1] == position.views
    assert min(met.values()) > 50


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_only_legal_moves_under_any_rules(level):
    for seed in range(6):
        position, rng = any_hand(seed), Random(seed)
        while len(position.state.board.taken) < 3:
            view = to_move(position)
            bids_nil = view.seat == seed % 4 and "0" in view.prompt.legal
            position = position.after(("0",) if bids_nil else LEVELS[level](view, rng))


def test_a_seat_that_may_go_blind_learns_nothing_of_its_cards_until_it_answers():
    def heard(seed):
        player = Player(SPADES, house=SWAPPING, seed=seed, mode="teaching")
        player.press(f"{REVIEW_KEYS} m 1 shift+s a shift+s shift+s up home i shift+i")
        question = SPADES.notation.ask("spades", player.view)
        return player.transcript, player.screen.controls(), question

    assert heard("oak") == heard("elm")
    said, _controls, question = heard("oak")
    assert (question["ask"], question["hand"], question["totals"]) == ("blind", [], [0, 0])
    assert not re.search(r"No (clubs|spades)|no cards left|not hold", str(said))


def test_a_blind_nil_and_its_exchange_are_told_and_scored():
    game = staged(SPADES, "AS KS 2C 3C", "", "2D 3D", plays="look look 3 3 3 2D 3D")
    player = Player(game, house=SWAPPING, typed=True)
    assert "Your cards stay face down. Blind nil, or look at your cards?" in player.said
    said = player.type("blind")
    assert re.match(r"You bid blind nil\. Clubs: 2, 3.* Ben looks\. Otto looks\. Ben bids 3", said)
    assert said.endswith("Give Cleo two cards.")
    assert player.type("give as ks").startswith(
        "You give Cleo the king of spades and ace of spades. "
        "Cleo gives you the 2 of diamonds and 3 of diamonds."
    )
    assert "Bids: you blind nil, Ben 3, Cleo 3, Otto 3. You gave Cleo the king" in player.type("p")
    while player.view.prompt:
        player.type(player.view.prompt.legal[0])
    assert re.search(r"Blind nil (made by you: plus|failed for you: minus) 200\.", player.said)


@pytest.mark.parametrize("line", ["Bid blind nil.", "blind nil"])
def test_a_blind_nil_may_be_typed_in_the_words_of_its_hint(line):
    player = Player(SPADES, house=SWAPPING, typed=True)
    assert player.type("bid 3") == "Go blind or look first. Type blind, or look."
    assert player.type(line).startswith("You bid blind nil.")


def test_a_joker_without_its_name_is_asked_for_by_name():
    player = Player(SPADES, house=COOKOUT, typed=True)
    assert player.type("play joker") == "Say which joker: big or little."


def test_a_rule_that_is_usually_on_is_read_out_when_it_is_off():
    assert "Bag penalty: off." in SPADES.in_force(SPADES.house({"bag_penalty": False})).speech


def test_the_opponents_hear_of_an_exchange_and_not_its_cards():
    game = staged(SPADES, "", "AS KS", plays="0 4 4 AS KS")
    player = Player(game, house={"nil_exchange": "all"}, typed=True)
    assert player.type("3").endswith("Ben and Otto exchange two cards. Your lead.")
    assert "AS" not in str(player.view.events)


def test_a_quick_hand_says_that_nobody_is_behind_and_a_match_asks_the_side_that_is():
    assert "Blind nil needs a match" in Player(SPADES, house={"blind_nil": "behind"}).said
    player = Player(SPADES, house={"blind_nil": "behind"}, mode="match")
    assert "needs a match" not in player.said
    player.choose("8")
    ours, theirs, *_again = player.finish_hand().table.standing.totals
    assert theirs - ours >= 100
    player.press("n")
    assert (player.view.terms.totals, player.view.hand) == ((ours, theirs), ())


@pytest.mark.parametrize("moves", ["", "blind"])
def test_a_game_resumes_before_a_blind_nil_and_in_its_exchange(tmp_path, moves):
    player = Player(SPADES, home=tmp_path, house=SWAPPING, mode="match")
    player.choose(moves)
    player.choose(" ".join(player.view.hand[:1]))
    left = player.view, list(player.screen.marks)
    player.app.close()
    later = Player(home=tmp_path, command="resume")
    assert (later.view, later.screen.marks) == left


def test_friends_go_blind_and_exchange_with_jokers():
    party = Party(SPADES, 1, house=COOKOUT | SWAPPING, mode="match")
    party.host.type("blind")
    party.finish_hand(Random(1))
    (ours,), (theirs,) = party.records()
    assert ours["moves"] == theirs["moves"]
    assert [move[0] for move in ours["moves"] if move[1] == "exchange"][:2] == [0, 2]
    assert party.errors() == ""


def test_a_joker_is_never_a_jack_nor_the_high_deuce_a_diamond():
    player = Player(staged(SPADES, TOP_SPADES), house=COOKOUT)
    assert player.press("shift+s") == "Spades: jack, ace, 2, high deuce, little joker, big joker."
    assert player.last[0].braille == "S:JA2 hi2 little big"
    player.choose("5")
    player.press("shift+s")
    found = [player.press(key) and player.focus for key in "jjxx22"]
    assert found == ["JS", "JS", "LJ", "BJ", "2S", "HD"]
    assert player.press("shift+d") == "Diamonds: 3, king."
    assert player.press("2").startswith("That card is among your spades. high deuce")
    assert player.press("enter") == "Spades are not broken. Lead another suit."
    player.finish_hand()
    for message in player.heard:
        assert "2 of diamonds" not in message.speech
        assert not re.search(r"\b(BJ|LJ|HD|2D)\b", message.braille)


@pytest.mark.parametrize(
    ("typed", "name"), [("2d", "high deuce"), ("bj", "big joker"), ("little joker", "little joker")]
)
def test_a_top_spade_is_typed_by_its_name_and_trumps_the_suit_that_it_is_printed_with(typed, name):
    hand = "BJ LJ HD 2S AS JS 3C 4C 5C 6C 3H 4H 5H"
    game = staged(SPADES, hand, "", "", "AD", number=4, plays="4 4 4 AD")
    player = Player(game, house=COOKOUT, typed=True)
    assert "diamonds led. You have none." in player.type("4")
    assert player.type(typed).startswith(f"You trump with the {name}. Spades are broken.")


def test_the_second_partner_must_bring_the_bid_to_the_minimum():
    player = Player(staged(SPADES, number=3, plays="1 3"), house={"minimum_bid": 4})
    assert "Your bid, at least 3?" in player.said
    assert player.press("0").endswith("from 4 to 13 in all, so bid from 3 to 12.")
    assert player.press("1 0").startswith("Bid 10?")


def test_with_no_penalty_nobody_speaks_of_carried_bags():
    player = Player(SPADES, house={"bag_penalty": False}, mode="match")
    player.choose("1")
    player.finish_hand().press("s p n")
    assert player.view.terms.bags == (0, 0)
    assert not re.search("Bags: |No bags", " ".join(message.speech for message in player.heard))


def test_the_record_keeps_other_trumps_and_other_scoring_apart():
    rules = {}, {"trumps": "jokers"}, {"bag_penalty": False}, {"blind_nil": "always"}
    assert len({heading(SPADES, "sharp", each) for each in rules}) == len(rules)
    assert heading(SPADES, "sharp", {"minimum_bid": 4, "target": 250}) == "sharp"


def test_a_record_with_its_totals_by_seat_or_with_none_still_replays():
    player = Player(SPADES, mode="match").finish_hand()
    player.press("n")
    record = player.finish_hand().table.transport.record()
    assert len(record["totals"]) == 2
    by_seat = replayed(SPADES, record | {"totals": record["totals"] * 2})
    assert list(by_seat.script.terms.totals) == record.pop("totals")
    assert replayed(SPADES, record).script.terms.totals == (0, 0)


def choice_of(level, position):
    return set(LEVELS[level](to_move(position), Random(0)))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gives_danger_from_a_nil_and_low_cards_to_it(level):
    hands = "AS KS 2C 3C 4C 2D 3D 4D 5D 2H 3H 4H 5H", "", "5C 6D AC KC QC AD KD QD AH KH QH JH QS"
    position = stacked(*hands, moves="0 2 8 2", nil_exchange="all")
    assert choice_of(level, position) == {"AS", "KS"}
    assert choice_of(level, position.after(("AS", "KS"))) == {"5C", "6D"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_looks_rather_than_go_blind_with_no_exchange(level):
    assert choice_of(level, stacked(blind_nil="always")) == {"look"}


@pytest.mark.parametrize("level", [Level.STEADY, Level.SHARP, Level.EXPERT])
def test_a_side_goes_blind_when_an_exchange_makes_it_pay(level):
    assert choice_of(level, stacked(**SWAPPING)) == {"blind"}


@pytest.mark.parametrize("level", [Level.STEADY, Level.SHARP])
def test_a_side_goes_blind_when_only_that_can_save_the_match(level):
    assert choice_of(level, stacked(blind_nil="behind", totals=(350, 460))) == {"blind"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_counts_the_jokers_and_not_the_ace_as_sure_tricks(level):
    rest = "3C 4C 5C 6C 3D 4D 5D 6D 3H 4H"
    top, plain = (
        int(*choice_of(level, stacked(f"{two} {rest}", trumps="jokers_deuces")))
        for two in ("BJ LJ HD", "AS KS QS")
    )
    assert top > plain
