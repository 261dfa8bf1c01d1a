import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.engine.cards import Card
from audiogame.frontends.terminal.at_table import read_entries
from audiogame.games.hearts.model import PACK
from audiogame.narration.cards import card_name
from audiogame.storage.settings import CardStyle
from audiogame.ui.commands import Use, bindings
from tests.players import TABLE_IDS, TABLES, Player, staged
from tests.ui.scenes import YOURS

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)
COMMANDS = [
    *(b.command.replace("_", " ") for b in bindings(GAMES) if b.use is not Use.MOVE_ABOUT),
    *("last", "partner", "continue", "deal", "menu"),
]
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def spellings(card):
    rank, suit = card.replace("T", "10")[:-1], card[1]
    name, symbol = card_name(card), SYMBOLS[suit]
    return [
        card,
        rank + suit,
        f"{rank} {suit}",
        rank + symbol,
        f"{rank}{symbol}\ufe0f",
        name,
        f"the {name}",
    ]


@quick
@given(st.data(), st.lists(st.sampled_from(PACK.cards), min_size=1, max_size=3))
def test_cards_are_read_however_they_are_typed(data, cards):
    words = [data.draw(st.sampled_from(spellings(card))) for card in cards]
    text = data.draw(st.sampled_from([" ", ",", ", ", " and ", "\t"])).join(words)
    case = data.draw(st.sampled_from([str.lower, str.upper, str.title]))
    assert read_entries(case(text)) == cards


@quick
@given(st.text(max_size=30) | st.text("0123456789tjqkacdhs ,♠", max_size=12))
def test_any_text_is_cards_and_positions_or_nothing(text):
    assert all(isinstance(entry, Card | int) for entry in read_entries(text) or ())


@pytest.mark.parametrize(
    ("text", "entries"),
    [("1 2 3", [1, 2, 3]), ("10", [10]), ("10 h", ["TH"]), ("3 3h", [3, "3H"]), ("1h", None)],
)
def test_numbers_are_positions_unless_a_suit_follows(text, entries):
    assert read_entries(text) == entries


@quick
@given(st.text(max_size=40).map("~{}".format))
def test_anything_else_gets_a_short_message_and_changes_nothing(line):
    player = Player(HEARTS, typed=True)
    view = player.view
    assert 0 < len(player.type(line)) < 60
    assert player.view == view


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("pass 3c 9c", "Pass three cards left, to Ben. For example: pass 3C 9C KC"),
        ("pass", "Pass three cards left, to Ben. For example: pass 3C 9C KC"),
        ("bury 1 2 3", "Pass three cards left, to Ben. For example: pass 3C 9C KC"),
        ("pass 3c 9c qs", "You do not hold the queen of spades."),
        ("pass 1, zz, 3", "zz is not a card. Type one like QS or 10H."),
        ("pass 1 3c 9c", "You named the 3 of clubs twice."),
        ("pass 0 1 2", "There is no card 0. You hold 13 cards."),
        ("x" * 1001, "That line is over the limit of 1000 characters."),
    ],
)
def test_a_wrong_move_is_refused_with_its_cause(line, said):
    player = Player(staged(HEARTS, YOURS), typed=True)
    assert player.type(line) == said
    assert len(player.view.hand) == 13


def typed_like(player):
    """The move that `Player.move` makes with keys."""
    prompt = player.view.prompt
    if prompt is None:
        return "next"
    if not prompt.of_cards:
        return f"{prompt.phase} {prompt.legal[0]}"
    cards = [card for card in player.table.narrator.arranged() if card in prompt.legal]
    return " ".join([prompt.phase, *(cards[:1] if prompt.count == 1 else cards[-prompt.count :])])


@pytest.mark.parametrize("pace", ["instant", "manual"])
@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_the_window_and_text_mode_give_the_same_log_word_for_word(game, players, pace):
    window = Player(game, players=players, pace=pace).finish_hand(pick=True)
    text = Player(game, players=players, pace=pace, typed=True)
    while not text.view.ended:
        text.type(typed_like(text))
    assert text.type("log").splitlines() == window.log
    assert not any(" On " in message.speech for message in text.heard)


def test_card_style_and_layout_change_no_spoken_word():
    usual, other = Player(SHEEPHEAD), Player(SHEEPHEAD)
    other.settings.card_style, other.settings.columns = CardStyle.PLAIN, 1
    for player in (usual, other):
        player.press("tab " * 30)
        player.finish_hand(pick=True)
    assert usual.transcript == other.transcript


def test_menus_go_by_number_or_by_name():
    player = Player(typed=True)
    assert player.type("sheepshead").splitlines()[:3] == [
        "New game of Sheephead.",
        "1. Start",
        "2. Mode: running game",
    ]
    assert player.type("9") == "Choose a number from 1 to 6."
    assert player.type("2 quick", "2") == "Running game."
    assert player.type("level nonsense").startswith("Choose from: Casual, Steady")
    assert player.type("table size 3") == "3 players."
    player.type("start")
    assert (player.table.setup.mode, len(player.view.hand)) == ("match", 10)


def test_names_and_keys_are_set_by_typing():
    player = Player(HEARTS, typed=True)
    assert player.type("menu", "settings", "names", "2").endswith("press Enter to skip.")
    assert "2. Opponent 1: Ben" in player.type("back")
    player.type("2")
    assert "2. Opponent 1: Quit Ann" in player.type("Quit Ann")
    assert player.type("back", "keys", "1", "j").startswith("Saved.")
    assert player.type("j").startswith("Clubs:")
    assert player.type("w").endswith("to Quit Ann.")


@pytest.mark.parametrize(
    ("game", "how", "listed"),
    [
        (HEARTS, {}, "again"),
        (HEARTS, {"mode": "daily"}, "copy"),
        (SPADES, {"mode": "teaching"}, "trump undo why again"),
        (SHEEPHEAD, {}, "trump pick again"),
        (SHEEPHEAD, {"house": {"partner": "call_up"}}, "trump pick call again"),
        (
            SHEEPHEAD,
            {"house": {"partner": "called_ace", "crack": True}},
            "trump pick call under crack again",
        ),
    ],
)
def test_help_and_the_key_list_offer_only_what_this_game_has(game, how, listed):
    words = {"trump", "pick", "call", "under", "crack", "undo", "why", "again", "copy", "chat"}
    typed = Player(game, typed=True, **how).type("help")
    assert {w for w in words if re.search(rf"(^|\. ){w}\b", typed, re.M)} == set(listed.split())
    player = Player(game, **how)
    player.press("f1")
    keys = {control.id.removeprefix("key_") for control in player.screen.controls()}
    assert keys & words == set(listed.split()) - {"call", "under", "again", "copy"}


def test_copy_shares_a_finished_daily():
    player = Player(SHEEPHEAD, typed=True, mode="daily")
    while not player.table.standing.winners:
        player.type(typed_like(player))
    assert player.type("copy") == f"Copied. {player.desk.copied[0]}"


def test_a_move_typed_over_a_page_closes_it_and_is_made():
    assert Player(SHEEPHEAD, typed=True).type("rules", "pick").startswith("You pick.")


@pytest.mark.parametrize("seed", range(3))
def test_random_lines_always_get_an_answer(seed):
    rng, player = Random(seed), Player(typed=True)
    lines = [
        *COMMANDS,
        *map(str, range(9)),
        *map(str, range(1, 4)),
        "",
        "back",
        "1 2 3",
        "1 2",
        "qs",
    ]
    for _ in range(1200):
        if not player.app.running:
            player = Player(typed=True)
        assert player.type(rng.choice(lines)) or not player.app.running
