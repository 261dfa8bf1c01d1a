import os
import subprocess
import sys

import pytest

from audiogame import cli
from audiogame.ui.context import Context, Devices


def understood(line):
    flags = vars(cli.parser().parse_args(line.split()))
    context = Context(cli.GAMES, cli.settings_from(flags), iter(["fresh"]), Devices())
    return context.settings, cli.setup_from(flags, context)


def test_a_game_alone_starts_a_quick_hand_against_steady():
    _settings, setup = understood("hearts")
    assert (setup.game, setup.mode, setup.level, setup.key) == (
        *(cli.HEARTS, "quick", "steady", "fresh"),
    )


def test_every_flag_is_taken_before_or_after_the_game():
    settings, setup = understood(
        "--pace 4 --no-sounds sheepshead --mode match --level Sharp --players 3 --seed Oak "
        "--verbosity brief"
    )
    assert (settings.pace, settings.sound_volume, settings.verbosity) == ("4", 0, "brief")
    assert (setup.game, setup.mode, setup.level) == (cli.SHEEPHEAD, "match", "sharp")
    assert (setup.house["players"], setup.key) == (3, "Oak")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poker", "poker"),
        ("hearts --players 5", "--players"),
        ("sheephead --players 7", "--players"),
        ("hearts --pace 3", "manual"),
        ("hearts --seed", "--seed"),
        ("--voice alto", "speechd"),
        ("hearts --lev sharp", "--lev"),
    ],
)
def test_a_usage_error_is_one_line_and_status_2(line, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main(line.split())
    (message,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    assert cause in message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "audiogame"], env=env, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.count("\n") == 1
    assert "no display" in done.stderr


def test_an_unexpected_error_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr(cli, "play", lambda _flags: 1 / 0)
    assert cli.main([]) == 1
    assert capsys.readouterr().err.count("\n") == 1
