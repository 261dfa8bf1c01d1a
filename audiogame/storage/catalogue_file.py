"""Reads a gettext catalogue that a person may have edited. Babel makes it slow to import."""

import re
import struct
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

LARGEST = 20_000_000
"""The most bytes that a catalogue may have."""
_WHOLE_LINE = re.compile(rb'\s*(#.*|(msg\S+\s*)?"(\\.|[^"\\])*")?\s*')
"""A comment, a closed string or nothing. Babel would drop the last letter of an unclosed string."""


def read(path: Path) -> Catalog:
    """Read a `.mo` file, a `.po` file or a template. Raises `ValueError` or `OSError` if it cannot.

    The cause is in English, since the language that is wanted is the one at fault.
    """
    if path.stat().st_size > LARGEST:
        raise ValueError("it is larger than 20 megabytes")
    data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    try:
        return mofile.read_mo(BytesIO(data)) if path.suffix.lower() == ".mo" else _from_text(data)
    except pofile.PoFileError as error:
        raise ValueError(f"line {error.lineno + 1} is not understood") from error
    except UnicodeError as error:
        raise ValueError("it must be saved as UTF-8") from error
    except (struct.error, OSError, LookupError) as error:
        raise ValueError("it is cut short, or is no catalogue") from error


def _from_text(data: bytes) -> Catalog:
    messages = pofile.read_po(BytesIO(data), abort_invalid=True)
    for number, line in enumerate(data.splitlines(), 1):
        if not _WHOLE_LINE.fullmatch(line):
            raise ValueError(f"line {number} has a quotation mark too few or too many")
    return messages
