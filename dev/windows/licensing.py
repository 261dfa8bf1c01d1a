"""Puts into the build the licence of everything bundled, and where copyleft source is."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from dev.windows import copyleft

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|LGPL", re.IGNORECASE)


def gather(bundled: Iterable[str], build: Path) -> None:
    """Write the `licences` folder, given the source of every bundled file.

    A library with no licence text stops the build, as does a copyleft one with no known source.
    """
    folder = shutil.copytree(Path(__file__).with_name("licences"), build / "licences")
    (folder / "Python").mkdir()
    for text in Path(sys.base_prefix).glob("LICENSE*"):
        shutil.copy(text, folder / "Python")
    sources = {os.path.normcase(source) for source in bundled if source}
    notes = []
    for library in sorted(distributions(), key=lambda each: each.name.lower()):
        files = [f for f in library.files or () if os.path.normcase(str(f.locate())) in sources]
        if files and library.name != "audiogame":
            _copy_texts(library, folder / f"{library.name}-{library.version}")
            notes += copyleft.notes(library, [file.name for file in files])
    (folder / copyleft.FILE).write_text("\n\n".join([copyleft.PREFACE, *notes]) + "\n", "utf-8")


def _copy_texts(library: Distribution, folder: Path) -> None:
    texts = [
        file
        for file in library.files or ()
        if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    spare = Path(__file__).with_name("licences") / f"{library.name}.txt"
    if not texts and not spare.exists():
        sys.exit(f"{library.name} comes with no licence text. Put it in {spare}.")
    for text in texts:
        # One level, as Explorer cannot extract a path of more than 260 characters.
        folder.mkdir(exist_ok=True)
        name = "-".join([part for part in text.parts[1:] if part != "licenses"][-3:])
        shutil.copy(str(text.locate()), folder / (name or text.name))
