"""Whole hands, as they are heard. After a change of wording, read the difference as a listener
would, then accept it with `--snapshot-update`."""

import subprocess

import pytest
from msgspec.structs import replace
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from tests.players import REVIEW_KEYS, Player
from tests.rig import require


class Text(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


@pytest.fixture
def golden(snapshot):
    return snapshot.use_extension(Text)


def steady_handed(game):
    """Opponents whose cards never change, so that better bots do not rewrite the transcripts."""

    def bot(view, rng):
        prompt = view.prompt
        if prompt.phase == "bid":
            return (str(view.seat + 1),)
        if not prompt.cards:
            return ("pick",) if view.seat == 2 and view.terms.dealer == 0 else ("pass",)
        return tuple(sorted(prompt.legal, key=lambda _: rng.random())[: prompt.count])

    return replace(game, bots=dict.fromkeys(game.bots, bot))


def script(player, form="speech"):
    return "".join(
        f"{f'[{key}]' if key else '':9}{getattr(message, form)}".rstrip() + "\n"
        for key, message in player.transcript
    )


def whole_hand(game, verbosity="standard", review=""):
    player = Player(steady_handed(game), verbosity=verbosity)
    player.play_until(lambda: len(player.view.board.taken) == 3, pick=True)
    player.press(review)
    return player.finish_hand()


@pytest.mark.parametrize("verbosity", ["minimal", "brief", "standard", "full"])
@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_speech(game, verbosity, golden):
    assert script(whole_hand(game, verbosity, REVIEW_KEYS)) == golden


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_braille(game, golden):
    assert script(whole_hand(game, review=REVIEW_KEYS), "braille") == golden


def test_a_leaster_then_a_hand_on_defence_at_manual_pace(golden):
    player = Player(steady_handed(SHEEPHEAD), mode="match", pace="manual").finish_hand()
    player.press("n")
    assert script(player.finish_hand()) == golden


def bytes_of_speech(player):
    text = "\n".join(m.speech for _key, m in player.transcript)
    command = ["espeak-ng", "--stdout", "--stdin"]
    return len(subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout)


@pytest.mark.parametrize("game", [HEARTS, SHEEPHEAD, SPADES], ids=lambda game: game.name)
def test_brief_is_much_quicker_to_hear(game):
    require("espeak-ng")
    brief, standard = (bytes_of_speech(whole_hand(game, v)) for v in ("brief", "standard"))
    print(f"Brief takes {brief / standard:.0%} as long as Standard.")
    assert brief / standard < 0.7
