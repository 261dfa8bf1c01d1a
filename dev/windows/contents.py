"""What PyInstaller cannot find by following imports, and what it finds but must leave out."""

import os
import re
from importlib import resources
from pathlib import Path

from audiogame.cli import GAMES
from audiogame.ui.help.tracker import BUILT_IN, tracker

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "audiogame"

_TLS_PLUGIN = "twisted.plugins.twisted_core"
AS_SOURCE = dict.fromkeys(
    ("audiogame.ai.kernels", *(game.search for game in GAMES), "twisted.plugins"), "py"
)
"""numba keeps its cache beside a kernel's file, and Twisted finds a plugin by its file."""

LEFT_OUT = [
    # eSpeak NG is under the GPL.
    "espeakng_loader",
    # What a library would use if it were installed, as it may be on the machine that builds.
    *("hypothesis", "pytest", "_pytest", "pygments", "setuptools", "pkg_resources", "yaml"),
    *("tkinter", "win32ui", "pywin"),
    # Faster WebSockets, which load only beside their C source. And magic-wormhole's file transfer.
    *("autobahn.nvx", "_nvx_utf8validator", "_nvx_xormasker", "iterableio"),
    *("pygame.imageext", "pygame.midi", "pygame.pypm"),
]
_UNUSED_LIBRARY = re.compile(
    r"(SDL2_image|portmidi|lib(jpeg|png|tiff|webp|ogg|opus|wavpack|xmp)).*\.dll", re.IGNORECASE
)
"""pygame's codecs. The game has only WAV files, and no pictures."""


def modules() -> list[str]:
    """All of them, since the searches and the children are started by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in PACKAGE.rglob("*.py"))
    own = sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [*own, "_cffi_backend", "babel.numbers", _TLS_PLUGIN]


def data() -> list[tuple[str, str]]:
    """Each file, and its folder in the build. The sounds go where a wheel has them."""
    files = [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in PACKAGE.rglob("*")
        if path.is_file() and path.suffix != ".py" and "__pycache__" not in path.parts
    ]
    schemas = Path(str(resources.files("wormhole_mailbox_server")), "db-schemas")
    files += [(str(path), "wormhole_mailbox_server/db-schemas") for path in schemas.glob("*.sql")]
    return files + [(str(path), "audiogame/sounds") for path in (ROOT / "sounds").glob("*.wav")]


def tracker_file(scratch: Path) -> list[tuple[str, str]]:
    """The issues page of the repository whose workflow builds it, or of this clone's origin."""
    server, repository = map(os.environ.get, ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY"))
    address = f"{server}/{repository}/issues" if server and repository else tracker()
    (scratch / BUILT_IN).write_text(address, "utf-8")
    return [(str(scratch / BUILT_IN), "audiogame")]


def is_needed(library: str) -> bool:
    return not _UNUSED_LIBRARY.fullmatch(Path(library).name)
