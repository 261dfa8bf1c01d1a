"""The checks: voices, sound, the window, the game's folders, and Expert's search."""

import os
import platform
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from msgspec.structs import replace

from audiogame.ai.search import Loss, Trouble, Worker, WorkerLostError
from audiogame.frontends.window import frame
from audiogame.narration.causes import reason
from audiogame.narration.message import Sound, SoundName
from audiogame.narration.words import _
from audiogame.speech.cues import CuePlayer
from audiogame.speech.mixer import Mixer
from audiogame.speech.screen_readers import ScreenReaderDetector, usual_reader
from audiogame.speech.voices.lineup import LineupEntry, lineup
from audiogame.speech.voices.native import Native
from audiogame.speech.voices.speechd import NoAnswerError
from audiogame.speech.voices.voice import UnreachableError, Voice, VoiceError, VoiceRole, cause_of
from audiogame.storage import games_file, recovery
from audiogame.storage.files import Home
from audiogame.storage.games_file import FAULTS, ForeignError, is_damage, opened_to_read
from audiogame.table.opponents import PATIENCE_TO_WARM_UP
from audiogame.tools.doctor.announcer import Finding, refused, reinstall

RESTART_SPEECHD = "pkill -9 speech-dispatch; sleep 1; spd-say hello"
"""The shell command that the player is given to restart Speech Dispatcher.

Linux cuts a process's name at 15 letters. `spd-say` starts a new server.
"""


def check_voices(wanted: str, mixer: Mixer, has_sound: bool) -> list[Finding]:
    """Test each voice, in the order that the game tries them, and give a finding for each.

    One that works makes the others optional, unless the player asked for them.
    """
    entries = [
        entry
        for entry in lineup("auto" if wanted == "print" else wanted, mixer)
        if entry.voice.role is not VoiceRole.TRANSCRIPT
    ]
    faults = [_fault(entry.voice) for entry in entries]
    silent = all(faults)
    findings = [
        _finding(c, fault, silent, has_sound) for c, fault in zip(entries, faults, strict=True)
    ]
    if silent:
        findings.insert(0, Finding(_("No voice can speak. Mend any one of these."), works=False))
    return findings


def check_native(wanted: str) -> Finding:
    """Check what the native voice needs: AccessKit, and a running screen reader.

    That voice speaks only in the game's window, so it cannot itself be tried here.
    """
    has_reader = ScreenReaderDetector().finds_reader(0, closely=True, insist=False)
    needed = has_reader or wanted == Native.name
    try:
        import_module("accesskit")
    except ImportError as error:
        fault = _(
            "Voice native is not available, as AccessKit does not load: {cause}.",
            cause=reason(error),
        )
        return replace(reinstall(fault, "accesskit"), optional=not needed)
    if has_reader:
        return Finding(_("Voice native is ready. Your screen reader will read the game's window."))
    name = usual_reader()
    if needed:
        words = _("Voice native does not work without a screen reader: start {name}.", name=name)
    else:
        words = _("Voice native is not in use. To use it, start {name}.", name=name)
    return Finding(words, works=False, optional=not needed)


def _finding(
    entry: LineupEntry, error: VoiceError | None, silent: bool, has_sound: bool
) -> Finding:
    fault, wanted = str(error or ""), entry.asked_for or isinstance(error, UnreachableError)
    names = {"name": entry.voice.name, "title": entry.voice.title()}
    if not fault and not has_sound and entry.voice.role is VoiceRole.SYNTHESISER:
        return Finding(_("Voice {name}, {title}, answers, but may have no sound.", **names))
    if not fault:
        return Finding(_("Voice {name}, {title}, works.", **names))
    if silent or wanted:
        words = _("Voice {name}, {title}, is not available. {fault}", fault=fault, **names)
    else:
        words = _(
            "Voice {name}, {title}, is not available, but the game can do without it. {fault}",
            fault=fault,
            **names,
        )
    command = RESTART_SPEECHD if isinstance(error, NoAnswerError) else ""
    return Finding(words, works=False, detail=command, optional=silent or not wanted)


def _fault(voice: Voice) -> VoiceError | None:
    try:
        voice.prepare()
    except VoiceError as error:
        return error
    except Exception as error:
        cause = cause_of(error)
        return VoiceError(_("It failed to load: {cause}.", cause=cause.rstrip(".")))
    finally:
        with suppress(Exception):
            voice.close()
    return None


_UNHEARD = ("dummy", "disk")


def check_sound(mixer: Mixer, sounds: Iterable[SoundName] = Sound) -> Finding:
    """Check that an audio device opens, and that the files of these sounds can be read."""
    mixer.open()
    trouble, driver = CuePlayer(mixer, sounds).trouble, os.environ.get("SDL_AUDIODRIVER", "")
    if driver in _UNHEARD:
        return Finding(_("Sound goes nowhere: unset SDL_AUDIODRIVER."), works=False)
    if not trouble:
        return Finding(_("Sound works."))
    words = _("Sound does not work. {trouble}", trouble=trouble)
    if mixer.lacks_device and sys.platform == "linux":
        words = _("{advice} Check that PipeWire or PulseAudio is running.", advice=words)
    return Finding(words, works=False)


def check_display() -> Finding:
    """Check that the game's window opens, by showing it for a moment."""
    try:
        opened = frame.open_window()
    except frame.NoWindowError as error:
        words = _(
            "No window opens, so only text mode works. {why} {fix}", why=error.why, fix=error.fix
        )
        return Finding(words.strip(), works=False)
    opened.show()
    opened.destroy()
    return Finding(_("The window works."))


def check_home(home: Home) -> list[Finding]:
    """Check that the game's folders can be written, and that the file of saved games is whole."""
    findings = [_check_folder(home.data, _("The data folder"))]
    if home.config != home.data:
        findings.append(_check_folder(home.config, _("The settings folder")))
    if findings[0].works and home.games.exists() and (fault := _fault_in(home.games)):
        findings.append(Finding(fault, works=False, detail=str(home.games)))
    return findings


def _check_folder(folder: Path, title: str) -> Finding:
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"A full disk still makes an empty file.")
    except NotADirectoryError:
        words = _(
            "{folder} cannot be made, as a file is in its way. "
            "Move that file, or set AUDIOGAME_HOME to another folder.",
            folder=title,
        )
        return Finding(words, works=False, detail=str(folder))
    except OSError as error:
        words = _(
            "{folder} cannot be written: {cause}. "
            "Mend that, or set AUDIOGAME_HOME to another folder.",
            folder=title,
            cause=error.strerror,
        )
        return Finding(words, works=False, detail=str(folder))
    return Finding(_("{folder} works.", folder=title), detail=str(folder))


def _fault_in(games: Path) -> str:
    """Sentences on what is wrong with the file of saved games, or nothing."""
    damaged = _(
        "The file of saved games is damaged. The game rebuilds it when it meets the damage, "
        "from all that can be read of it and from its backup."
    )
    try:
        if recovery.needs_recovery(games):
            return damaged
        with opened_to_read(games) as connection:
            whole = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except ForeignError as error:
        return _("Games cannot be saved: {cause}.", cause=error)
    except FAULTS as error:
        if is_damage(error):
            return damaged
        return _(
            "The file of saved games cannot be read: {cause}. "
            "Check its permissions, and close any program that has it open.",
            cause=games_file.cause_of(error),
        )
    return "" if whole else damaged


def numba_has_a_wheel(system: str, machine: str, python: tuple[int, int]) -> bool:
    """Whether numba is published ready-built for this system, processor and Python version.

    It must agree with the markers in `pyproject.toml`.
    """
    if (system, machine) == ("darwin", "x86_64"):
        return python < (3, 14)
    if (system, machine) == ("win32", "ARM64"):
        return python >= (3, 12)
    return f"{system} {machine}" in ("linux x86_64", "linux aarch64", "win32 AMD64", "darwin arm64")


def check_expert(title: str, worker: Worker) -> Finding:
    """Check that Expert's search gets ready for the game with this title, and wait for it."""
    try:
        if _warms_up(worker):
            return Finding(_("Expert works at {game}.", game=title))
    except WorkerLostError as error:
        return _without_expert(title, error.loss)
    words = _(
        "Expert is still not ready at {game}, after {n} minutes. Close other programs, "
        "and try again.",
        game=title,
        n=round(PATIENCE_TO_WARM_UP / 60),
    )
    return Finding(words, works=False)


def _without_expert(title: str, loss: Loss) -> Finding:
    fault = _(
        "Expert does not work at {game}, so Sharp plays in its place. {why}",
        game=title,
        why=loss.words(),
    )
    if loss.trouble is Trouble.REFUSED:
        return refused(fault)
    if loss.trouble is not Trouble.NO_NUMBA:
        return Finding(_("{fault} If it happens again, report a bug.", fault=fault), works=False)
    if find_spec("numba") or numba_has_a_wheel(
        sys.platform, platform.machine(), sys.version_info[:2]
    ):
        return reinstall(fault, "numba")
    words = _(
        "{fault} numba has no ready-made package for this kind of computer. "
        "Build it from source, or choose another level.",
        fault=fault,
    )
    return Finding(words, works=False)


def _warms_up(worker: Worker) -> bool:
    """Wait for the worker, and return whether it got ready in time. That runs a real search."""
    deadline = time.monotonic() + PATIENCE_TO_WARM_UP
    while not worker.ready and time.monotonic() < deadline:
        worker.answer()  # Nothing was asked, but this raises once the worker has gone.
        time.sleep(0.05)
    return worker.ready
