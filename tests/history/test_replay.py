"""A record gives back the hand that was played, or a refusal that names its fault."""

import json
from copy import deepcopy
from random import Random

import pytest

from audiogame.games.records import RecordError
from audiogame.games.replay import game_of, replayed
from tests.history.hands import GAMES, HEARTS, SHEEPHEAD, TABLE_IDS, TABLES, recorded

ODD = [
    None,
    True,
    -1,
    0,
    3,
    7,
    10**30,
    0.5,
    float("nan"),
    "",
    "QS",
    "JD",
    "pick",
    "\n",
    [],
    {},
    [[]],
]


def moves_of(position):
    return [(turn.seat, set(choice)) for turn, choice in position.moves]


def same_play_and_score(again, position):
    moves = [(seat, set(choice)) for seat, choice in again.script.moves]
    return (moves, again.views[-1][0].ended) == (moves_of(position), position.ended)


def is_the_hand(again, position):
    whole = (again.script.deal, again.views[-1]) == (position.deal, position.views)
    return whole and same_play_and_score(again, position)


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_a_hand_comes_back_as_it_was_played(game, players):
    for seed in range(8):
        record, position = recorded(game, seed, players)
        assert is_the_hand(replayed(game, json.loads(json.dumps(record))), position)


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutated(record, rng):
    record = deepcopy(record)
    field = rng.choice(list(record))
    inner = list(slots(record[field])) if isinstance(record[field], dict | list) else []
    holder, key = rng.choice(inner) if inner and rng.random() < 0.8 else (record, field)
    other, other_key = rng.choice(list(slots(record)))
    match rng.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = deepcopy(other[other_key])
        case 2 if isinstance(holder, list):
            holder.insert(key, holder[key])
        case _:
            holder[key] = rng.choice(ODD)
    return record


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_any_change_gives_the_same_play_and_score_or_a_refusal_of_one_line(game, players):
    rng, refusals = Random(players), []
    for seed in range(4):
        record, position = recorded(game, seed, players)
        for _ in range(30):
            changed = mutated(record, rng)
            try:
                again = replayed(game_of(changed, GAMES), changed)
            except RecordError as error:
                refusals.append(str(error))
            else:
                assert same_play_and_score(again, position)
    assert len(refusals) > 90
    assert all(text.isprintable() and "`" not in text for text in refusals)


@pytest.mark.parametrize(
    ("game", "place", "value", "cause"),
    [
        (HEARTS, ["format"], 2, "from a later version"),
        (HEARTS, ["game"], "sheephead", "the game is 'sheephead'"),
        (HEARTS, ["pass"], "up", "the field pass cannot be 'up'"),
        (HEARTS, ["pass"], "none", "cards are passed, but"),
        (HEARTS, ["deal", 0, 0], "2C", "the deal has 2C twice"),
        (HEARTS, ["passed", 3], [], "at the pass, seat 3 must choose 3 different cards"),
        (HEARTS, ["passed", 0, 0], "2C", "at the pass, seat 0 does not hold 2C"),
        (HEARTS, ["plays", 0, 0], "first", "in the field plays, entry 1 has the wrong form"),
        (HEARTS, ["plays", 0, 0], 0, "it is the turn of seat 3, not of seat 0"),
        (HEARTS, ["plays", 0, 1], "5C", "may not play 5C. You must lead the 2 of clubs."),
        (HEARTS, ["plays", 1, 1], "QS", "play 2, in trick 1, seat 0 may not play QS. You must fol"),
        (HEARTS, ["plays", 1, 1], "2C", "2C has been played already"),
        (HEARTS, ["plays"], [[3, "2C"]], "not finished: it stops at play 2"),
        (HEARTS, ["points", 0], 1, "points does not match the play, which gives 0, 21, 0, 5"),
        (HEARTS, ["score"], [], "score does not match"),
        (SHEEPHEAD, ["rules", "players"], 7, "the field rules players must be one of 3, 4, 5, 6"),
        (SHEEPHEAD, ["rules", "players"], "few", "the field rules players must be a whole number"),
        (SHEEPHEAD, ["rules", "doublers"], ["jacks"], "doublers must be a list from black_queens"),
        (SHEEPHEAD, ["rules"], {}, "score does not match"),
        (SHEEPHEAD, ["moves", 0], "pick", "in the field moves, entry 1 has the wrong form"),
        (SHEEPHEAD, ["dealer"], 5, "dealer must be a seat from 0 to 4"),
        (SHEEPHEAD, ["picker"], None, "there is no picker"),
        (SHEEPHEAD, ["buried", 0], "2C", "at the bury, '2C' is not a card of this game"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(game, place, value, cause):
    holder = record = recorded(game, 0 if game is HEARTS else 3)[0]
    for step in place[:-1]:
        holder = holder[step]
    holder[place[-1]] = value
    with pytest.raises(RecordError) as refusal:
        replayed(game, record)
    assert cause in str(refusal.value)


def test_a_hand_thrown_in_is_not_a_finished_hand():
    record = recorded(SHEEPHEAD, 3)[0] | {"picker": None, "buried": [], "plays": []}
    record["rules"]["all_pass"] = "redeal"
    with pytest.raises(RecordError, match="thrown in"):
        replayed(SHEEPHEAD, record)


def test_other_spellings_and_extra_fields_are_fine():
    record, position = recorded(SHEEPHEAD, 3)
    record["game"] = "Sheepshead"
    record["afterRedeal"] = record.pop("after_redeal")
    record["rules"]["players"] = 5.0
    record["plays"] = [[str(s), card.replace("T", "10").lower()] for s, card in record["plays"]]
    again = replayed(SHEEPHEAD, record | {"Score": "lost", "notes": {"by": "Ann"}})
    assert is_the_hand(again, position)


def test_a_record_of_hearts_has_its_rules_and_every_move():
    record = recorded(HEARTS, 0)[0]
    passes = [[seat, "pass", cards] for seat, cards in enumerate(record["passed"])]
    plays = [[seat, "play", card] for seat, card in record["plays"]]
    assert (record["rules"], record["moves"]) == (HEARTS.houses["classic"].rules, passes + plays)


def test_a_record_of_sheephead_has_its_rules_and_every_move():
    record = recorded(SHEEPHEAD, 3)[0]
    assert record["rules"] == {
        "players": 5,
        "partner": "jack",
        "payouts": "classic",
        "double_on_bump": False,
        "crack": False,
        "all_pass": "leaster",
        "double_black_queens": True,
        "double_red_queens": True,
        "double_redeal": True,
        "doublers": ["black_queens", "red_queens", "redeal"],
    }
    picker, opener = record["picker"], record["dealer"] + 1
    passes = [[(opener + n) % 5, "pick", "pass"] for n in range((picker - opener) % 5)]
    picking = [[picker, "pick", "pick"], [picker, "bury", record["buried"]]]
    plays = [[seat, "play", card] for seat, card in record["plays"]]
    assert record["moves"] == passes + picking + plays


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_a_record_is_read_without_the_fields_that_older_ones_lack(game, players):
    for seed in range(4):
        record, position = recorded(game, seed, players)
        del record["moves"]
        rules = record.pop("rules")
        if game is SHEEPHEAD:
            record["rules"] = {name: rules[name] for name in ("players", "all_pass", "doublers")}
        assert is_the_hand(replayed(game, record), position)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda moves: [],
        lambda moves: moves[:-1],
        lambda moves: [*moves, moves[-1]],
        lambda moves: [*moves[:-2], moves[-1], moves[-2]],
        lambda moves: [*moves[:-1], [*moves[-1][:2], moves[-2][2]]],
        lambda moves: [[moves[0][0] + 1, *moves[0][1:]], *moves[1:]],
        lambda moves: [[moves[0][0], "play", moves[0][2]], *moves[1:]],
    ],
    ids=["none", "fewer", "more", "order", "card", "seat", "phase"],
)
@pytest.mark.parametrize(("game", "seed"), [(HEARTS, 0), (SHEEPHEAD, 3)], ids=["hearts", "sheep"])
def test_moves_that_disagree_with_the_other_fields_are_refused(game, seed, spoil):
    record = recorded(game, seed)[0]
    with pytest.raises(RecordError, match="the field moves does not match"):
        replayed(game, record | {"moves": spoil(record["moves"])})
