import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from audiogame import arguments, cli
from audiogame.games.sheephead.house import AllPass, House
from tests.players import Player


def launched(line, home):
    return Player(
        home=home, **{"seed": None, "mode": None, **arguments.parse(line.split(), cli.GAMES)}
    )


def test_a_game_alone_starts_a_quick_hand_against_steady(tmp_path):
    setup = launched("Hearts", tmp_path).table.setup
    assert (setup.game, setup.mode, setup.level) == (cli.HEARTS, "quick", "steady")
    assert not setup.seeded


def test_sheephead_keeps_its_score_unless_a_quick_hand_is_asked_for(tmp_path):
    player = launched("sheephead --seed oak", tmp_path).finish_hand()
    totals = player.table.standing.totals
    player.press("n")
    assert any(totals)
    assert player.table.standing.totals == totals
    assert launched("sheephead --mode quick", tmp_path).table.setup.mode == "quick"


def test_every_flag_is_taken_and_lasts_for_one_run(tmp_path):
    player = launched(
        "--pace 4 --no-sounds sheepshead --mode match --level Sharp --players 3 --seed Oak "
        "--verbosity brief",
        tmp_path,
    )
    settings, setup = player.settings, player.table.setup
    assert (settings.pace, settings.sound_volume, settings.verbosity) == ("4", 0, "brief")
    assert (setup.game, setup.mode, setup.level) == (cli.SHEEPHEAD, "match", "sharp")
    assert (setup.players, setup.key) == (3, "Oak")
    player.press("f3")
    later = launched("", tmp_path).settings
    assert (later.pace, later.sound_volume, later.level) == ("instant", 7, "steady")


RULES = "--rule players=3 --rule All-Pass=Redeal --rule double_red_queens=on"


def test_house_rules_are_taken_and_last_for_one_run(tmp_path):
    player = launched(f"sheephead {RULES}", tmp_path)
    house = House(players=3, all_pass=AllPass.REDEAL, double_red_queens=True)
    assert player.view.terms.house == house
    player.finish_hand(pick=True).press("n f3")
    assert player.view.terms.house == house
    player.app.close()
    later = launched("sheephead", tmp_path)
    assert (later.settings.verbosity, later.view.terms.house) == ("full", House())


def test_a_rule_overrides_its_own_setting_and_no_other(tmp_path):
    games, file = (
        {"sheephead": {"all_pass": "redeal", "double_redeal": True}},
        tmp_path / "settings.json",
    )
    file.write_text(json.dumps({"format": 1, "games": games}))
    player = launched("sheephead --rule double_redeal=off", tmp_path)
    assert player.view.terms.house == House(all_pass=AllPass.REDEAL)
    player.app.close()
    assert json.loads(file.read_text())["games"] == games


def test_the_daily_ignores_house_rules(tmp_path):
    assert launched(f"sheephead --mode daily {RULES}", tmp_path).view.terms.house == House()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poker", "poker"),
        ("hearts --players 5", "--players"),
        ("sheephead --players 7", "--players"),
        ("hearts --pace 3", "manual"),
        ("hearts --seed", "--seed"),
        ("--mode match", "name a game first"),
        ("replay", "FILE"),
        ("--voice alto", "speechd"),
        ("hearts --lev sharp", "--lev"),
        ("--rule players=3", "name a game first"),
        ("hearts --rule all_pass=redeal", "choose from passing, jack_of_diamonds"),
        ("sheephead --rule jacks=on", "choose from players, partner, payouts"),
        ("sheephead --rule all_pass=sing", "'sing'; choose from leaster, redeal"),
        ("sheephead --rule all_pass", "choose from leaster, redeal"),
        ("sheephead --rule players=7", "'7'; choose from 3, 4, 5, 6"),
    ],
)
def test_a_usage_error_is_one_line_and_status_2(line, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main(line.split())
    (message,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    assert cause in message


@pytest.fixture
def audiogame(tmp_path):
    """Runs the real program, with a home of its own."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"AUDIOGAME_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "PYTHONUTF8": "1"}

    def start(line):
        command, pipe = [sys.executable, "-m", "audiogame", *line.split()], subprocess.PIPE
        return subprocess.Popen(
            command, env=env, cwd=tmp_path, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def run(line, typed=b""):
        process = start(line)
        out, errors = process.communicate(typed, timeout=60)
        return process.returncode, out.decode(), errors.decode()

    run.start = start
    return run


WHOLE_HAND = b"pass 1 2 3\n" + b"".join(b"%d\n" % (n % 13 + 1) for n in range(200))


def test_play_then_export_then_replay_then_reset(audiogame, tmp_path):
    assert "deals the next hand" in audiogame("hearts --text --seed oak", WHOLE_HAND)[1]
    status, lines, _errors = audiogame("export --json")
    assert (status, lines.count("\n")) == (0, 1)
    (tmp_path / "mine.jsonl").write_text(lines)
    assert audiogame("replay mine.jsonl")[1].startswith(audiogame("export")[1])

    (tmp_path / "mine.jsonl").write_text(lines.replace('"2C"]', '"3C"]'))
    status, _out, errors = audiogame("replay mine.jsonl")
    assert (status, errors.count("\n")) == (1, 1)
    assert "mine.jsonl" in errors

    assert "Nothing was erased" in audiogame("reset", b"no\n")[1]
    assert audiogame("export --json")[1] == lines
    assert "Erased" in audiogame("reset", b"yes\n")[1]
    assert [path.name for path in tmp_path.iterdir()] == ["mine.jsonl"]
    assert audiogame("export --json") == (0, "", "")


def test_resume_with_nothing_to_resume_says_so_and_opens_the_menu(audiogame):
    assert audiogame("resume --text")[1].startswith("There is no unfinished game.")


def test_an_endless_or_undecodable_line_is_refused_and_the_next_is_read(audiogame):
    typed = b"x" * 3_000_000 + b"\n\xff\x00\n" + "Q\N{BLACK SPADE SUIT}\r\nh".encode()
    lines = audiogame("hearts --text --seed walnut", typed)[1].splitlines()[2:]
    assert [line[:10] for line in lines] == ["That line ", "Not unders", "Pass three", "Clubs: 3, "]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal to send")
def test_a_second_copy_says_one_is_running_and_ctrl_c_ends_the_first_cleanly(audiogame):
    first = audiogame.start("sheephead --text")
    first.stdout.readline()
    for line in ("--text", "reset --yes"):
        status, _out, errors = audiogame(line)
        assert (status, errors.count("\n")) == (1, 1)
        assert "already running" in errors
    assert "already running" in audiogame("--voice print")[1]
    first.send_signal(signal.SIGINT)
    assert (first.wait(20), first.communicate()[1]) == (0, b"")
    assert audiogame("resume --text")[1].startswith("Resumed. Sheephead")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal to send")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_however_the_game_ends_the_one_file_is_a_whole_backup(audiogame, tmp_path, ending):
    game = audiogame.start("hearts --text --mode match --seed oak")
    game.stdin.write((WHOLE_HAND + b"next\n") * 2 + b"record\n")
    game.stdin.write(b"menu\nmain menu\nrecord\n")
    game.stdin.flush()
    assert any(line.startswith(b"Record.") for line in game.stdout)
    game.send_signal(getattr(signal, ending))
    assert (game.wait(20), game.communicate()[1]) == (-9 * (ending == "SIGKILL"), b"")
    backup = (tmp_path / "games.sqlite").read_bytes()
    audiogame("reset --yes")
    (tmp_path / "games.sqlite").write_bytes(backup)
    assert audiogame("export --json")[1].count("\n") == 2
    assert "Hearts, hand 3." in audiogame("resume --text")[1]


def test_a_folder_in_the_lock_files_place_does_not_let_two_copies_run(audiogame, tmp_path):
    (tmp_path / "audiogame.lock").mkdir()
    first = audiogame.start("hearts --text")
    first.stdout.readline()
    _status, out, errors = audiogame("hearts --text")
    first.communicate()
    assert "already running" in errors or "cannot be saved" in out


@pytest.mark.parametrize("line", ["export", "export --json", "replay none.jsonl", "--version"])
def test_a_command_that_reads_or_fails_changes_nothing(audiogame, tmp_path, line):
    audiogame("hearts --text --seed oak", WHOLE_HAND + b"pace manual\n")
    settings = tmp_path / "settings.json"
    settings.write_text(settings.read_text().replace(",", "", 1))
    (tmp_path / "games.sqlite-wal").write_bytes(b"left by a kill" * 99)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, out, _errors = audiogame(line)
    assert (status, bool(out)) == ((1, False) if "none" in line else (0, True))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    "line", ["replay {}.jsonl", "{}", "hearts --{}", "arena hearts --bot sharp --against exec:{}"]
)
def test_nothing_that_a_terminal_would_obey_reaches_it(audiogame, line):
    _status, out, errors = audiogame(line.format("a\x1b[2J\x9b\u202eb"))
    assert errors.startswith("audiogame: ")
    assert (out + errors).removesuffix(os.linesep).isprintable()


def test_a_timed_pace_goes_on_while_nothing_is_typed(audiogame):
    game = audiogame.start("sheephead --text --pace 2")
    game.stdin.write(b"pass\n")
    game.stdin.flush()
    assert any(line.startswith(b"Ben p") for line in game.stdout)
    game.communicate()


def test_a_whole_game_is_played_with_network_sockets_forbidden(tmp_path):
    program = (
        "import os, sys\n"
        # On Windows, asking which system this is also asks for the computer's own name.
        "networked = lambda event: event.startswith('socket.') and event != 'socket.gethostname'\n"
        "sys.addaudithook(lambda event, _: networked(event) and os._exit(9))\n"
        "if sys.argv[1] == 'prove': import socket; socket.socket()\n"
        "from audiogame.cli import main\n"
        "sys.exit(main(sys.argv[1:]))"
    )

    def run(*words, typed=b""):
        command, env = [sys.executable, "-c", program, *words], {"AUDIOGAME_HOME": str(tmp_path)}
        return subprocess.run(command, input=typed, capture_output=True, env=os.environ | env)

    assert run("prove").returncode == 9
    daily = (WHOLE_HAND + b"next\n") * 3 + WHOLE_HAND + b"export\nbug\nno net\n2\n"
    done = run("hearts", "--mode", "daily", "--text", typed=daily)
    assert done.returncode == 0
    assert b"copy to share: audiogame Hearts daily" in done.stdout
    assert b"Saved as bug-report" in done.stdout


def test_an_unexpected_error_outside_play_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr(cli, "play", lambda *_: 1 / 0)
    assert cli.main([]) == 1
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
def test_output_to_a_full_disk_is_a_plain_error(tmp_path):
    env = os.environ | {"AUDIOGAME_HOME": str(tmp_path)}
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "audiogame", "export"]
        done = subprocess.run(command, env=env, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert re.fullmatch("audiogame: the output cannot be written: .*(full|space).*\n", done.stderr)
    assert not list(tmp_path.glob("*.log"))
