"""Whether games and settings can be kept."""

import tempfile
from pathlib import Path

from audiogame.narration.words import _
from audiogame.storage.files import Home
from audiogame.storage.games_file import FAULTS, ForeignError, cause_of, is_damage, opened_to_read
from audiogame.tools.doctor.finding import Finding


def check_home(home: Home) -> list[Finding]:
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
            "Make it writable, or set AUDIOGAME_HOME to a folder that is.",
            folder=title,
            cause=error.strerror,
        )
        return Finding(words, works=False, detail=str(folder))
    return Finding(_("{folder} works.", folder=title), detail=str(folder))


def _fault_in(games: Path) -> str:
    damaged = _(
        "The file of saved games is damaged. The game mends it when it meets the damage, "
        "and keeps all that can be read. Or restore a copy of it."
    )
    try:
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
            cause=cause_of(error),
        )
    return "" if whole else damaged
