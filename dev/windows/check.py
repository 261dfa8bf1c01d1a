"""Uses the zip as a player would, with no Python in reach. It runs on Windows."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from copy import copy
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from audiogame.cli import GAMES
from audiogame.frontends.browser.files import PAGE
from dev.windows import contents, copyleft, desktop
from dev.windows.build import ZIP
from dev.windows.launcher import CONSOLE

WHOLE_HAND = "pass\npass 1 2 3\n" + "".join(f"{n % 13 + 1}\n" for n in range(200))
"""Whatever does not fit the game or the moment is refused, and changes nothing."""
FIRST_KEYS = {"hearts": "123n", "sheephead": "xx", "spades": "3"}
"""After these, Enter plays the hand."""
WARM_UPS = (20, 60, 180)
"""Seconds to try leaving Expert's worker, which does not tell a player when it is ready."""
DETACHED = 0x8


class Unzipped:
    def __init__(self, folder: Path) -> None:
        shutil.unpack_archive(ZIP, folder)
        self.folder, self.home = folder / "audiogame", folder / "home"
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WINEPATH"))}
        system = Path(os.environ["SYSTEMROOT"], "System32")
        self._env = kept | {"PATH": str(system), "AUDIOGAME_HOME": str(self.home)}
        # A machine that builds has no speakers, and a file can be listened to.
        # SDL misreads an accent in that variable, so the file lies outside the folder.
        self._sound = folder.with_name("audiogame-check.raw")
        self._env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self._sound)}
        self._env["AUDIOGAME_RELAY"] = "none"  # So that nothing can reach the public one.

    def with_home(self, name: str) -> "Unzipped":
        """Another player's copy."""
        other = copy(self)
        other.home = self.home.with_name(name)
        other._env = self._env | {"AUDIOGAME_HOME": str(other.home)}
        return other

    @contextmanager
    def started(self, program: str, *words: str, **how: Any) -> Iterator["subprocess.Popen[Any]"]:
        """Each time from a new working folder."""
        command, cwd = (
            [str(self.folder / program), *words],
            tempfile.mkdtemp(dir=self.folder.parent),
        )
        with subprocess.Popen(command, env=self._env, cwd=cwd, **how) as process:
            try:
                yield process
            finally:
                process.kill()

    def text(self, *words: str, typed: str = "", after: float = 0) -> str:
        """Into a file: Wine's desktop, started by the first window, would hold a pipe open."""
        with tempfile.TemporaryFile("w+") as file:
            streams = {"stdin": subprocess.PIPE, "stdout": file, "stderr": file}
            with self.started(CONSOLE, *words, **streams) as process:
                time.sleep(after)
                process.communicate(typed.encode(), timeout=900)
            file.seek(0)
            printed = file.read()
        expect(process.returncode == 0, f"{words} failed: {printed}")
        return printed

    def hands(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.text("export", "--json").splitlines()]

    def forget_sound(self) -> None:
        self._sound.unlink(missing_ok=True)

    def seconds_of_sound(self, share: float = 1) -> float:
        """In this last share of a run that has ended."""
        data = self._sound.read_bytes() if self._sound.exists() else b""
        samples = array("h", data[: len(data) // 2 * 2])[::20]
        latest = samples[round(len(samples) * (1 - share)) :]
        return sum(abs(sample) > 500 for sample in latest) / 4410

    def kernels(self) -> dict[Path, float]:
        return {path: path.stat().st_mtime for path in self.folder.rglob("*.nb[ic]")}


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"Failed: {otherwise}")


def by_expert(game: Unzipped, play: Callable[[float], None]) -> bool:
    """Whether a hand was finished in which Sharp never stood in."""
    for warm_up in WARM_UPS:
        before = len(game.hands())
        play(warm_up)
        (hand,) = game.hands()[before:]
        if hand["level"] == "expert" and "stand_ins" not in hand:
            return True
    return False


def check_contents(game: Unzipped) -> None:
    inside = game.folder / "_internal"
    wanted = [inside / folder / Path(source).name for source, folder in contents.data()]
    wanted.append(inside / "accessible_output2/lib/nvdaControllerClient64.dll")
    wanted.append(inside / "accesskit/accesskit.pyd")
    wanted += [game.folder / "licences" / name for name in ("Python", copyleft.FILE)]
    expect(not (missing := [path for path in wanted if not path.exists()]), f"missing {missing}")
    expect(not (found := list(game.folder.rglob("*espeak*"))), f"eSpeak is bundled: {found}")
    sources = (game.folder / "licences" / copyleft.FILE).read_text("utf-8")
    parts = ("pygame-ce", "pyinstaller", *(part.name for part in copyleft.CARRIED))
    expect(not (unnamed := [p for p in parts if p not in sources]), f"no source for {unnamed}")
    print("The zip has its data and licences, and no eSpeak.")


def check_doctor(game: Unzipped) -> None:
    print(report := game.text("doctor", "--voice", "print"))
    for each in GAMES:
        expect(f"Expert works at {each.title}." in report, f"no Expert at {each.title}")
    expect("failed to load" not in report, "a voice lacks a library")
    expect("AccessKit does not load" not in report, "AccessKit does not load")


def sapi_fault(game: Unzipped) -> str:
    """Empty if the Windows voice is heard, with no other voice standing in for it."""
    words = ("hearts", "--voice", "system", "--no-sounds", "--seed", "elm")
    game.forget_sound()
    printed = game.text(*words, after=WARM_UPS[0])
    if fault := next((line for line in printed.splitlines() if "voice" in line), ""):
        return fault
    return "" if game.seconds_of_sound() > 1 else "it makes no sound"


@contextmanager
def wines_stand_in() -> Iterator[None]:
    """For one run of the game. One that served several was seen to hang."""
    command = [sys.executable, "-m", "dev.windows.wine_sapi"]
    with (
        tempfile.TemporaryFile() as spoken,
        subprocess.Popen(command, stdout=spoken, stderr=spoken) as server,
    ):
        while not os.fstat(spoken.fileno()).st_size and server.poll() is None:
            time.sleep(0.2)
        try:
            yield
        finally:
            server.kill()


def check_sapi(game: Unzipped) -> None:
    expect(not (fault := sapi_fault(game)), f"SAPI is broken: {fault}")
    print("The Windows voice speaks.")


def check_text_mode(game: Unzipped, name: str) -> None:
    def play(warm_up: float) -> None:
        game.text(name, "--level", "expert", "--seed", "oak", typed=WHOLE_HAND, after=warm_up)

    expect(by_expert(game, play), f"Sharp stood in for Expert at {name}")
    print(f"Text mode played a whole hand of {name}, and Expert made every move.")


def check_window(game: Unzipped, name: str) -> None:
    """Detached, it has no standard streams, as when it is started from an icon."""

    def play(warm_up: float) -> None:
        words = (name, "--level", "expert", "--seed", "oak", "--no-sounds", "--voice", "system")
        before = len(game.hands())
        game.forget_sound()
        with game.started("audiogame.exe", *words, creationflags=DETACHED) as process:
            window = desktop.Window(desktop.GAME, process.pid)
            time.sleep(warm_up)
            keys_began = time.monotonic()
            for key in FIRST_KEYS[name]:
                window.write(key)
                time.sleep(0.3)
            for _ in range(60):
                time.sleep(1)
                if len(game.hands()) > before:
                    break
                window.press(desktop.ENTER)
            window.close()
            playing = time.monotonic() - keys_began
            expect(process.wait(60) == 0, "the window did not close cleanly")
        heard = game.seconds_of_sound(playing / (playing + warm_up))
        expect(heard > 0.5, f"the window spoke for only {heard:.1f} seconds of the hand")

    expect(by_expert(game, play), f"Sharp stood in for Expert in the window, at {name}")
    print(f"The window spoke a whole hand of {name}, by a braille display's keys, against Expert.")


def check_friends(game: Unzipped) -> None:
    """The zip is its own relay, on loopback."""
    players = {name: game.with_home(name) for name in ("relay", "host", "guest")}
    with ExitStack() as stack:

        def start(name: str, *words: str) -> "subprocess.Popen[bytes]":
            file = stack.enter_context(players[name].home.with_suffix(".txt").open("w"))
            streams = {"stdin": subprocess.PIPE, "stdout": file, "stderr": file}
            return stack.enter_context(players[name].started(CONSOLE, *words, **streams))

        def printed(name: str, start: str) -> str:
            for _second in range(180):
                text = players[name].home.with_suffix(".txt").read_text(errors="replace")
                if found := [line for line in text.splitlines() if line.startswith(start)]:
                    return found[0].removeprefix(start)
                time.sleep(1)
            sys.exit(f"Failed: the {name} never printed {start!r}, but only: {text}")

        start("relay", "relay", "--listen", "127.0.0.1:0")
        relay = ("--relay", printed("relay", "Relay: "))
        ends = [start("host", "host", "hearts", *relay, "--name", "Ann")]
        ends.append(start("guest", "join", printed("host", "Code: "), *relay))
        printed("guest", "You have sat down at the table of Ann.")
        for _round in range(100):
            for end in ends:
                assert end.stdin
                end.stdin.write(b"pass 1 2 3\n" + b"".join(b"%d\n" % n for n in range(1, 14)))
                end.stdin.flush()
            time.sleep(1)
            if "the next hand" in players["guest"].home.with_suffix(".txt").read_text("latin-1"):
                break
        for end in ends:
            end.communicate(b"quit\n", timeout=60)
    hosts, guests = ([hand["plays"] for hand in players[n].hands()] for n in ("host", "guest"))
    expect(hosts and hosts == guests, "the host and the guest do not have the same hand")
    print("The zip ran a relay, hosted a table, joined it, and both ends recorded the same hand.")


def check_page(game: Unzipped) -> None:
    """A table for one phone, on loopback, serves the page and each of its scripts."""
    words = ("host", "hearts", "--phones", "1", "--listen", "127.0.0.1:0")
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with game.with_home("phones").started(CONSOLE, *words, **streams) as process:
        assert process.stdout
        link = next((line for line in process.stdout if line.startswith(b"Link: ")), b"").decode()
        expect(link, "no link for a phone was printed")
        url, fetch = link.removeprefix("Link: ").partition("#")[0], build_opener(ProxyHandler({}))
        expect(b"<symbol" in fetch.open(url).read(), "the page has no cards")
        for script in PAGE.glob("*.js"):
            is_whole = fetch.open(url + script.name).read() == script.read_bytes()
            expect(is_whole, f"{script.name} is not served")
    print("The zip served the page for a phone.")


def check_dialog(game: Unzipped) -> None:
    with game.started("audiogame.exe", "poker", creationflags=DETACHED) as process:
        desktop.Window(desktop.DIALOG, process.pid).close()
        expect(process.wait(60) == 2, "a usage error has the wrong status")
    print("With no console, an error opens a dialog.")


def check_arena(game: Unzipped, jobs: int) -> None:
    words = f"arena hearts --bot expert --against sharp --deals 2 --jobs {jobs} --json"
    expect(json.loads(game.text(*words.split()))["hands"] == 8, "the arena lost hands")
    print(f"The arena ran, with --jobs {jobs}.")


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="Zoë's games ", ignore_cleanup_errors=True) as folder:
        game = Unzipped(Path(folder))
        compiled = game.kernels()
        check_contents(game)
        check_friends(game)
        check_page(game)
        check_doctor(game)
        is_wine = hasattr(ctypes.CDLL("ntdll"), "wine_get_version")
        if is_wine:
            expect(sapi_fault(game), "Wine has no voice, and yet the check of SAPI passed")
            print("Wine's own SAPI fails the check, as it should. eSpeak NG will stand in for it.")
        voice = wines_stand_in if is_wine else nullcontext
        with voice():
            check_sapi(game)
        for each in GAMES:
            check_text_mode(game, each.name)
            with voice():
                check_window(game, each.name)
        check_dialog(game)
        check_arena(game, 1 if is_wine else 2)  # Several jobs are untried under Wine.
        expect(compiled and game.kernels() == compiled, "the zip's searches were not used")
        game.forget_sound()
        errors = game.home / "audiogame-errors.log"
        expect(not errors.exists(), errors.read_text("utf-8") if errors.exists() else "")
        print("No search had to be compiled, and no error was logged.")


if __name__ == "__main__":
    main()
