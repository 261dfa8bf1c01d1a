"""Puts the licence of everything that was bundled into the build."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|LGPL", re.IGNORECASE)


def gather(bundled: Iterable[str], build: Path) -> None:
    """A bundled library with no licence text stops the build."""
    folder = shutil.copytree(Path(__file__).with_name("licences"), build / "licences")
    (folder / "Python").mkdir()
    for text in Path(sys.base_prefix).glob("LICENSE*"):
        shutil.copy(text, folder / "Python")
    sources = {os.path.normcase(source) for source in bundled if source}
    for library in distributions():
        files = {os.path.normcase(str(file.locate())) for file in library.files or ()}
        if files & sources and library.name != "audiogame":
            _copy_texts(library, folder / f"{library.name}-{library.version}")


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
