import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import takewhile
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from audiogame import cli
from audiogame.ai.worker import SearchWorker
from audiogame.narration.words import Phrase
from audiogame.speech import speakers
from audiogame.speech.mixer import Mixer
from audiogame.speech.screen_readers import usual_reader
from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.printer import Printer
from audiogame.speech.voices.speechd import SpeechDispatcher
from audiogame.speech.voices.voice import Voice, VoiceError
from audiogame.storage.files import Home
from audiogame.storage.games_file import connect
from audiogame.storage.settings import Settings
from audiogame.tools.doctor import checks
from audiogame.tools.doctor.announcer import Announcer, Finding
from audiogame.tools.doctor.checks import check_home
from tests.ai import fake_search
from tests.orca import Orca, hush, is_orcas
from tests.processes import ROOT
from tests.rig import end, wait_for
from tests.speech.fake_voices import FakeVoice

PROGRAM = """
import sys
from msgspec.structs import replace
from audiogame import cli
cli.GAMES = tuple(replace(game, search=sys.argv[1]) for game in cli.GAMES)
sys.exit(cli.main(["doctor", *sys.argv[2:]]))
"""
"""The real command, with a search that needs no compiling."""


def doctor(env, *flags, search=fake_search.__name__, out=subprocess.PIPE):
    command = [sys.executable, "-c", PROGRAM, search, *flags]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=env, cwd=ROOT, stdout=out, stderr=pipe, text=True)


def printed_by(process):
    out, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (0, "")
    return out


def test_on_the_rig_it_says_what_it_prints_and_plays_left_then_right(rig, tmp_path):
    earlier = len(rig.said())
    with rig.record() as sink:
        process = doctor({**rig.env, "AUDIOGAME_HOME": str(tmp_path)})
        try:
            wait_for(lambda: "mending" in " ".join(rig.said()[earlier:]), "the verdict", 60)
        finally:
            end(process)
            hush(rig)
    lines = process.communicate()[0].replace("Sheephead", "Sheep head").splitlines()
    said = rig.said()[earlier:]
    assert said == [line for line in lines if not line.startswith(" ")][: len(said)]
    assert (said[0], said[-1]) == ("This is the test phrase.", "Nothing needs mending.")
    for subject in ("speechd", "espeak", "system", "Sound", "window", "data folder", "Expert"):
        assert any(subject in line and " works" in line for line in said), subject

    # Speech is the same in both ears, so whatever differs between them is a cue.
    left, right = np.abs(sink.samples.astype(int)).T
    on_the_left, on_the_right = (
        np.flatnonzero(left - right > 300),
        np.flatnonzero(right - left > 300),
    )
    assert on_the_left.max() < on_the_right.min()
    assert np.count_nonzero((left == right) & (left > 5000)) > 1000, "no speech was heard"


def test_in_a_terminal_beside_orca_it_speaks_only_its_tests(rig, tmp_path):
    """Orca would read the findings from the terminal."""
    screen, terminal = os.openpty()
    with Orca(rig), os.fdopen(screen) as lines:
        hush(rig)
        earlier = len(rig.said())
        process = doctor({**rig.env, "AUDIOGAME_HOME": str(tmp_path)}, out=terminal)
        os.close(terminal)
        printed = list(takewhile(lambda line: "mending" not in line, lines))
        assert printed_by(process) is None
        said = [line for line in rig.said()[earlier:] if not is_orcas(line)]
    assert said == ["This is the test phrase.", "A sound on your left.", "And on your right."]
    assert any("native" in line and "is ready" in line for line in printed)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_everything_missing_it_gives_each_fix_once(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "search.py").write_text("raise ModuleNotFoundError('No numba', name='numba')")
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset} | {
        "PATH": "",
        "PYTHONPATH": str(tmp_path),
        "XDG_RUNTIME_DIR": str(tmp_path),
        "SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none",
        "AUDIOGAME_HOME": str(tmp_path / "file" / "home"),
    }
    out = printed_by(doctor(env, search="search"))
    for fix in (
        "No voice can speak.",
        "install speech-dispatcher and speech-dispatcher-espeak-ng.",
        "install alsa-utils.",
        "Check that PipeWire or PulseAudio is running.",
        "Start the game from a desktop session.",
        "Move that file, or set AUDIOGAME_HOME",
        f"{4 + len(cli.GAMES)} things need mending.",
    ):
        assert out.count(fix) == 1, fix
    assert out.count(" -m pip install --force-reinstall numba\n") == len(cli.GAMES)
    assert "on your left" not in out


def test_drivers_that_go_nowhere_and_settings_that_hide_sound_are_named(tmp_path):
    (tmp_path / "settings.json").write_text('{"sound_volume": 0, "mono": true, "pace": "brisk"}')
    out = printed_by(doctor(os.environ | {"AUDIOGAME_HOME": str(tmp_path)}, "--voice", "print"))
    for words in ("SDL_AUDIODRIVER", "No window opens", "Sounds are off", "mono", "pace"):
        assert words in out


def test_without_pygame_it_says_how_to_install_it(tmp_path):
    (tmp_path / "pygame.py").write_text("raise ImportError('no SDL')")
    out = printed_by(doctor(os.environ | {"PYTHONPATH": str(tmp_path)}))
    assert "no SDL" in out
    assert out.endswith("--force-reinstall pygame-ce\n")


class Trial(Voice):
    name, title = "trial", Phrase("trial")
    speak = stop = None

    def __init__(self, error=None):
        self.error = error

    def prepare(self):
        if self.error:
            raise self.error


@pytest.mark.parametrize("asked_for", [False, True])
@pytest.mark.parametrize("error", [VoiceError("Plug it in."), OSError("Plug it\nin.")])
def test_a_missing_voice_needs_mending_only_if_it_was_chosen(error, asked_for, monkeypatch):
    both = (LineupEntry(Trial(error), asked_for), LineupEntry(Trial()))
    monkeypatch.setattr(checks, "lineup", lambda *_: both)
    missing, working = checks.check_voices("auto", Mixer(), has_sound=True)
    assert (missing.needs_mending, working.works) == (asked_for, True)
    assert "Plug it in." in missing.words
    assert ("can do without it" in missing.words) == (not asked_for)


def test_a_hung_speech_dispatcher_gets_a_command_that_names_its_process(rig, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", rig.speech.address)
    monkeypatch.setattr(checks, "lineup", lambda *_: (LineupEntry(SpeechDispatcher()),))
    server = rig.speech.process
    server.send_signal(signal.SIGSTOP)
    try:
        finding = checks.check_voices("auto", Mixer(), has_sound=True)[-1]
    finally:
        server.send_signal(signal.SIGCONT)
    name = Path(f"/proc/{server.pid}/comm").read_text().strip()
    assert finding.detail.startswith(f"pkill -9 {name};")


@pytest.mark.parametrize(
    ("wanted", "reader", "library", "mend", "words"),
    [
        ("auto", True, True, False, "is ready"),
        ("auto", False, True, False, f"start {usual_reader()}"),
        ("native", False, True, True, f"start {usual_reader()}"),
        ("auto", True, False, True, "install accesskit"),
        ("auto", False, False, False, "install accesskit"),
    ],
)
def test_the_native_voice_needs_a_screen_reader_and_accesskit(
    wanted, reader, library, mend, words, monkeypatch
):
    monkeypatch.setattr(checks.ScreenReaderDetector, "finds_reader", lambda *_, **__: reader)
    monkeypatch.setitem(sys.modules, "accesskit", sys if library else None)
    finding = checks.check_native(wanted)
    assert finding.needs_mending == mend
    assert words in finding.words


def test_with_no_sound_a_voice_that_answers_is_not_said_to_work(monkeypatch):
    monkeypatch.setattr(checks, "lineup", lambda *_: (LineupEntry(Trial()),))
    (finding,) = checks.check_voices("auto", Mixer(), has_sound=False)
    assert finding.words == "Voice trial, trial, answers, but may have no sound."


@pytest.mark.parametrize(
    ("speaks", "has_reader", "said"), [(True, False, 1), (True, True, 0), (False, False, 0)]
)
def test_in_a_terminal_a_finding_is_printed_once_and_heard_once(
    speaks, has_reader, said, monkeypatch, capsys
):
    voice = FakeVoice("fake")
    voice.speaks = speaks
    monkeypatch.setattr(
        speakers, "lineup", lambda *_, **__: (LineupEntry(voice), LineupEntry(Printer(muted=True)))
    )
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with closing(Announcer(Settings(), has_sound=False, has_reader=has_reader)) as announcer:
        announcer.tell(Finding("Sound works."))
    assert (capsys.readouterr().out, len(voice.said)) == ("Sound works.\n", said)


def test_a_search_that_never_warms_up_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setenv("WARM_UP_GATE", str(tmp_path / "never"))
    monkeypatch.setattr(checks, "PATIENCE_TO_WARM_UP", 0.1)
    game = replace(cli.HEARTS, search=fake_search.__name__)
    with closing(SearchWorker(game.search)) as worker:
        worker.start()
        finding = checks.check_expert(game.title, worker)
    assert finding.words.startswith("Expert is still not ready at Hearts")


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("raise ImportError('Old')", "Old. Unzip the whole game again."),
        ("raise OSError(24, 'Too many')", "error: Too many. If it happens again, report a bug."),
        ("import os; os._exit(1)", "gave no reason. If it happens again, report a bug."),
    ],
)
def test_only_a_library_that_does_not_load_is_installed_again(
    source, ending, tmp_path, monkeypatch
):
    (tmp_path / "search.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with closing(SearchWorker("search")) as worker:
        worker.start()
        assert checks.check_expert("Hearts", worker).words.endswith(ending)


def from_the_future(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


def with_a_torn_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


@pytest.mark.parametrize(
    ("spoil", "fix"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "not this game's file"),
        (with_a_torn_page, "from its backup"),
        (from_the_future, "install that one"),
    ],
)
def test_a_bad_file_of_games_is_named_and_left_alone(spoil, fix, tmp_path):
    home = Home(tmp_path, tmp_path)
    connect(home.games).close()
    assert all(finding.works for finding in check_home(home))
    spoil(home.games)
    before = home.games.read_bytes()
    finding = check_home(home)[-1]
    assert (finding.needs_mending, finding.detail) == (True, str(home.games))
    assert fix in finding.words
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
