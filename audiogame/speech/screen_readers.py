"""Finding out whether a screen reader is running, and how that one behaves."""

import ctypes
import os
import platform
import re
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

SECONDS_BETWEEN_LOOKS = 2.0
PROCESSES = Path("/proc")
SPEAKUP = Path("/sys/accessibility/speakup")
BRLTTY_SETTINGS = Path("/etc/brltty.conf")
_CONSOLE_READERS = re.compile(rb"espeakup|speechd-up|fenrir(-daemon)?|tdsr|yasr|emacspeak")
_SYNCHRONIZE = 0x100000
_GET_SCREEN_READER = 0x46


class ReaderBehaviour(Struct, frozen=True):
    """How one screen reader behaves, in the ways that the game's window must allow for."""

    focus_interrupts: bool = True
    """Whether it drops what it is saying when focus moves."""
    hears_announcements: bool = True
    """Whether it speaks the announcements that a window makes through AccessKit."""
    reads_text: bool = True
    """Whether it can read a text field. An older Orca asks in a way that AccessKit lacks."""
    hears_only_gtk_keys: bool = False
    """Whether it watches the keyboard only for GTK 4, and expects other windows to pass keys on.

    SDL does not. Then no key would interrupt it, not even Control, and its commands would be dead.
    """


class ScreenReaderDetector:
    """Detects whether the system's own screen reader is running: Orca, Narrator or VoiceOver.

    It remembers its last answer, so it is cheap enough to ask on every turn of the event loop.
    """

    def __init__(self) -> None:
        self._orca = _Orca()
        self._find = {"Windows": _narrator, "Darwin": _voiceover}.get(platform.system())
        self._next_look = 0.0
        self._running = self.has_found_one = False
        self.habits = ReaderBehaviour()

    def finds_reader(self, now: float, closely: bool, insist: bool) -> bool:
        """Whether a screen reader is running, as of a check that is at most two seconds old.

        With `closely`, it checks afresh if it has ever found one. With `insist`, it assumes that
        some other reader is running, unless one was found here and has quit.
        """
        if now >= self._next_look or (closely and self.has_found_one):
            self._next_look = now + SECONDS_BETWEEN_LOOKS
            self._running = False
            with suppress(OSError, AttributeError):
                self._running = (self._find or self._orca.is_running)()
            if self._running and not self.has_found_one and not self._find:
                self.habits = habits_of_orca(orca_version())
            self.has_found_one |= self._running
        return self._running or (insist and not self.has_found_one)


def terminal_is_read_aloud() -> bool:
    """Whether a screen reader is speaking what is printed in the terminal.

    If so, a voice of the game's own would say everything a second time.
    """
    with suppress(OSError, AttributeError):
        if platform.system() == "Windows" and _windows_flag():
            return True
        if platform.system() == "Linux" and (_speakup_speaks() or _console_reader_runs()):
            return True
    if platform.system() == "Linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        return False  # Orca reads only the terminals of its own desktop.
    return ScreenReaderDetector().finds_reader(0, closely=True, insist=False)


def _windows_flag() -> bool:
    """Whether Windows's flag for a running screen reader is set. NVDA and JAWS set it."""
    running = ctypes.c_int()
    user = getattr(ctypes, "WinDLL")("user32")  # noqa: B009 - only Windows has it
    user.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(running), 0)
    return bool(running.value)


def _speakup_speaks() -> bool:
    """Whether Linux's Speakup has a hardware synthesiser.

    Its "soft" one needs a program, which `_console_reader_runs` looks for.
    """
    with suppress(OSError):
        return (SPEAKUP / "synth").read_text().strip() not in ("none", "dummy", "soft")
    return False


def _console_reader_runs() -> bool:
    for command in PROCESSES.glob("[0-9]*/cmdline"):
        with suppress(OSError):
            words = command.read_bytes().split(b"\0")
            names = [word.rpartition(b"/")[2] for word in words[:2]]
            name = names[-1] if names[0].startswith(b"python") else names[0]
            if _CONSOLE_READERS.fullmatch(name) or (name == b"brltty" and _brltty_speaks(words)):
                return True
    return False


def _brltty_speaks(words: list[bytes]) -> bool:
    """Whether the BRLTTY with this command line has speech. It often runs for braille alone."""
    drivers = re.findall(rb" (?:-s ?|--speech-driver[= ])(\w+)", b" ".join(words))
    with suppress(OSError):
        drivers += re.findall(rb"(?m)^\s*speech-driver\s+(\w+)", BRLTTY_SETTINGS.read_bytes())
    return bool(drivers) and drivers[0] not in (b"no", b"auto")


def usual_reader() -> str:
    """The name of the screen reader that comes with this operating system."""
    return {"Windows": "Narrator", "Darwin": "VoiceOver"}.get(platform.system(), "Orca")


def orca_version() -> int | None:
    """The major version of the installed Orca screen reader, or None if it cannot be found.

    It is read from Orca's files, since `orca --version` can take seconds.
    """
    prefix = Path(shutil.which("orca") or "/usr/bin/orca").resolve().parents[1]
    for path in prefix.glob("lib*/python3*/*-packages/orca/orca_platform.py"):
        with suppress(OSError):
            if found := re.search(rb"^version\s*=\s*.(\d+)", path.read_bytes(), re.MULTILINE):
                return int(found[1])
    return None


def habits_of_orca(number: int | None) -> ReaderBehaviour:
    """How the Orca screen reader behaves at this major version.

    A version that is unknown, or lies between those tried, gets the ways that work with all.
    """
    modern = number is not None and number >= 46
    return ReaderBehaviour(
        focus_interrupts=number is None or number > 43,
        hears_announcements=modern,
        reads_text=modern,
        hears_only_gtk_keys=not modern,
    )


class _Orca:
    """Watches for Orca's process, since Orca leaves accessibility on when it quits."""

    def __init__(self) -> None:
        self._found = ""
        self._seen: set[str] = set()
        self._others: set[str] = set()

    def is_running(self) -> bool:
        if self._found and _is_orca(self._found):
            return True
        processes = set(filter(str.isdigit, os.listdir(PROCESSES)))  # noqa: PTH208 - far quicker
        unknown = processes - self._others
        self._found = next((pid for pid in unknown if _is_orca(pid) and _is_here(pid)), "")
        # A process is looked at twice, since at first it may bear its parent's name.
        self._others, self._seen = processes & self._seen - {self._found}, processes
        return bool(self._found)


def _is_orca(pid: str) -> bool:
    with suppress(OSError), open(f"{PROCESSES}/{pid}/stat", "rb", buffering=0) as file:  # noqa: PTH123
        name, state = [*file.read(64).split(b" ")[1:3], b"", b""][:2]
        return name == b"(orca)" and state != b"Z"
    return False


def _is_here(pid: str) -> bool:
    """Whether a process belongs to this user and this desktop."""
    try:
        if (PROCESSES / pid).stat().st_uid != (PROCESSES / "self").stat().st_uid:
            return False
        variables = (PROCESSES / pid / "environ").read_bytes()
    except PermissionError:
        return True
    except OSError:
        return False
    if not variables:
        return False  # It is in the middle of starting or ending.
    # Some builds write their name over their environment, and then there is no telling.
    theirs = re.search(rb"(?:^|\0)DISPLAY=([^\0.]*)", variables)
    ours = os.environ.get("DISPLAY", "").partition(".")[0]
    return not (theirs and ours) or os.fsdecode(theirs[1]) == ours


def _narrator() -> bool:
    """Whether Narrator is running. It sets no screen reader flag, but it holds a mutex."""
    kernel = _kernel()
    if handle := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(ctypes.c_void_p(handle))
    return bool(handle)


@cache
def _kernel() -> Any:
    kernel = getattr(ctypes, "WinDLL")("kernel32")  # noqa: B009 - only Windows has it
    kernel.OpenMutexW.restype = ctypes.c_void_p
    return kernel


def _voiceover() -> bool:
    """Whether VoiceOver is running.

    It asks `NSWorkspace.sharedWorkspace.isVoiceOverEnabled`, without waiting for PyObjC to load.
    """
    runtime, pointer = _objective_c(), ctypes.c_void_p

    def send(receiver: int, selector: bytes, answer: Any) -> Any:
        message = ctypes.cast(runtime.objc_msgSend, ctypes.CFUNCTYPE(answer, pointer, pointer))
        return message(receiver, runtime.sel_registerName(selector))

    workspace = send(runtime.objc_getClass(b"NSWorkspace"), b"sharedWorkspace", pointer)
    return bool(send(workspace, b"isVoiceOverEnabled", ctypes.c_bool))


@cache
def _objective_c() -> Any:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    runtime.objc_getClass.restype = runtime.sel_registerName.restype = ctypes.c_void_p
    return runtime
