"""The coach at Sheephead, under the house rules that bring calls and cracks."""

from tests.coach.searches import Prompt
from tests.games.calls import UNDER, WISCONSIN, scripted
from tests.players import Player


def test_the_coach_has_a_hint_and_a_review_for_every_kind_of_move():
    player = Player(scripted(UNDER, "crack"), house=WISCONSIN, mode="teaching", worker_for=Prompt)
    assert "To call an ace, keep a fail card" in player.choose("pick")
    hints = []
    for move in ("TH TS confirm", "AC", "KD confirm", "recrack", "KD"):
        hints.append(player.press("shift+i"))
        player.choose(move)
    assert "calling the ace of" in hints[1].lower()
    assert "Lay the ace of hearts under. A card under cannot win" in hints[2]
    assert "Your side wins" in hints[3]
    player.finish_hand().press("i")
    assert "judged on what you knew then" in player.said
