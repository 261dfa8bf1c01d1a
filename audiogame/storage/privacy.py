"""Making the game's files private to their owner, even those of an earlier release."""

import re
from contextlib import suppress
from pathlib import Path

from audiogame.storage.files import Home, make_private

_OWN_NAMES = re.compile(
    r"""
    (settings\.json | games\.sqlite(-journal|-wal|-shm)? | games-backup.*\.sqlite)
        (\.damaged-\d+ | \.new-\d+)?
    | audiogame(-errors\.log(\.1)? | -relay\.sqlite | -settings\.backup | -phones | \.lock)
    | (bug-report | \w+-\d{4}-\d\d-\d\d)-\d+\.(txt|jsonl)
    """,
    re.VERBOSE,
)


def make_home_private(home: Home) -> None:
    """Let only their owner read the game's files, and any folder that holds nothing else.

    Other folders are left alone, since a portable home may be shared on purpose. Failures are
    ignored, since a drive may have no permissions.
    """
    for folder in {home.config, home.data}:
        with suppress(OSError):
            _make_folder_private(folder)


def _make_folder_private(folder: Path) -> None:
    paths = list(folder.iterdir())
    own = [path for path in paths if _OWN_NAMES.fullmatch(path.name)]
    for path in own:
        make_private(path)
    if own == paths or folder.name == "audiogame":
        make_private(folder)
