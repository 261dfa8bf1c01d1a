"""Which bundled parts are under a copyleft licence, and where their source is."""

import re
import sys
from collections.abc import Sequence
from fnmatch import fnmatch
from importlib.metadata import Distribution
from typing import NamedTuple

FILE = "SOURCES.txt"
PREFACE = (
    "These parts of the zip are under the GPL, the LGPL or the MPL. None has been changed.\n"
    "Each is named with its version, its licence and the address of its source."
)
_COPYLEFT = re.compile(r"\b([AL]?GPL|MPL)")
_SOURCE_LABELS = ("source", "source code", "repository", "homepage")
"""What libraries call the address of their source, the surest first."""
_ONLY_PERMISSIVE_PARTS = ("pyinstaller-hooks-contrib",)
"""It is under the GPL, but for the hooks that it puts in a build, which have the Apache licence."""


class Carried(NamedTuple):
    """Someone else's work inside a library, which that library's metadata does not tell of."""

    files: str
    name: str
    version: str
    licence: str
    source: str


CARRIED = (
    Carried(
        "freesansbold.ttf",
        "FreeSans Bold",
        "revision 0.4, of 2002, from GNU FreeFont",
        "GPL",
        "https://savannah.gnu.org/projects/freefont/",
    ),
    Carried(
        "nvdaControllerClient*.dll",
        "The NVDA controller client",
        "as built in February 2010, with no version number",
        "LGPL 2.1",
        "https://github.com/nvaccess/nvda",
    ),
    Carried(
        "libscipy_openblas*.dll",
        "The GCC runtime library",
        "as linked into OpenBLAS, with no version number",
        "GPL 3 or later, with the GCC Runtime Library Exception",
        "https://gcc.gnu.org/git/?p=gcc.git;a=tree;f=libgfortran",
    ),
)


def notes(library: Distribution, bundled: Sequence[str]) -> list[str]:
    """A paragraph for each copyleft part of a library, given the names of its bundled files."""
    title, found = f"{library.name} {library.version}", []
    if library.name not in _ONLY_PERMISSIVE_PARTS and (licence := _copyleft_licence(library)):
        found.append(_note(title, licence, _source(library)))
    for part in CARRIED:
        if any(fnmatch(file, part.files) for file in bundled):
            found.append(
                _note(f"{part.name}, {part.version}, in {title}", part.licence, part.source)
            )
    return found


def _note(title: str, licence: str, source: str) -> str:
    return f"{title}\nLicence: {licence}\nSource: {source}"


def _copyleft_licence(library: Distribution) -> str:
    """The library's licence, or nothing if that is not copyleft."""
    for field in ("License-Expression", "License", "Classifier"):
        for value in library.metadata.get_all(field) or ():
            # Some put a whole licence text in the field, which may mention others.
            if _COPYLEFT.search(first_line := str(value).partition("\n")[0]):
                return first_line.rpartition(" :: ")[2]
    return ""


def _source(library: Distribution) -> str:
    pairs = (each.partition(",") for each in library.metadata.get_all("Project-URL") or ())
    addresses = {label.lower(): str(address).strip() for label, _comma, address in pairs}
    for label in _SOURCE_LABELS:
        if label in addresses:
            return addresses[label]
    sys.exit(f"{library.name} is under a copyleft licence, and does not say where its source is.")
