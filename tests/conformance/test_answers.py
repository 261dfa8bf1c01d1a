"""An answer holds the fact that was asked for, at every verbosity."""

import re

import pytest

from audiogame.cli import SPADES
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import number
from tests.conformance.tables import each_table, some_house
from tests.players import Player

SUIT_KEYS = ["shift+c", "shift+d", "shift+h", "shift+s", "shift+t"]
QUESTIONS = [*"rhtlspcmvo", "shift+r", *(key for key in SUIT_KEYS for _twice in range(2))]


def moments(*players, pick):
    """Play in step. Stop at each move before play, early and late in play, and at the end."""
    first = players[0]
    while first.focus != "summary":
        view = first.view
        if not view.playing or len(view.board.taken) in (0, 2) or view.tricks_left == 1:
            yield
        for player in players:
            player.move(pick)
    yield


def answers(player):
    said = {f"{place} {key}": player.press(key) for place, key in enumerate(QUESTIONS)}
    # W ends with the name of the focused control, and a terse card has no notes after its name.
    said["w"] = re.sub(r"(On [^,]+),.*", r"\1.", player.press("w"))
    if player.focus == "summary":
        said["summary"] = player.screen.focused.lines
    return said


@each_table
@pytest.mark.parametrize("mode", ["quick", "match"])
def test_a_terse_verbosity_leaves_nothing_out_of_an_answer(game, players, mode):
    is_match = mode == "match"
    house = some_house(game, players, players) if is_match else ()
    standard, *terse = (
        Player(game, players=players, house=house, mode=mode, seat=int(is_match), verbosity=each)
        for each in ("standard", "brief", "minimal")
    )
    for _moment in moments(standard, *terse, pick=is_match):
        whole = answers(standard)
        for player in terse:
            assert answers(player) == whole


@each_table
def test_s_tells_what_each_player_has_taken_and_at_the_end_the_score(game, players):
    player = Player(game, players=players, verbosity="minimal")
    for _moment in moments(player, pick=True):
        said, narrator = player.press("s"), player.table.narrator
        rows = narrator.players()
        taken = [row.tricks if row.points is None else row.points for row in rows]
        if not any(taken):
            assert said.startswith(("No points taken yet.", "No trick has been", "No score yet."))
            continue
        for seat, figure in zip(narrator.seats, taken, strict=True):
            assert f"{narrator.name(seat)} {number(figure)}" in said
    for side in player.table.standing.sides:
        total = number(player.table.standing.totals[side[0]])
        assert f"{narrator.names(side)} {total}" in said.partition("Game score:")[2]


@pytest.mark.parametrize("verbosity", Verbosity)
def test_in_spades_p_has_every_bid_and_the_partner_and_s_has_the_contracts(verbosity):
    player = Player(SPADES, seed="3", verbosity=verbosity)
    player.play_until(lambda: player.view.playing)
    for _moment in moments(player, pick=False):
        view, name = player.view, player.table.narrator.name
        sides, score = player.press("p"), player.press("s")
        assert all(f"{name(seat)} {bid or 'nil'}" in sides for seat, bid in view.bids.items())
        assert "Cleo is your partner." in sides
        assert f"Your side bid {view.ours.contract}" in score
        assert f"They bid {view.theirs.contract}" in score
