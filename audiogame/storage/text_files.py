"""Text files as people really save them: in Unicode or a Windows code page, with any line end."""

import codecs
import json
import locale
import re
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from audiogame.storage.files import make_folder, replacing

MEGABYTE = 1024 * 1024

_UNICODE = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)


def encoding_of(data: bytes) -> str:
    """Detect the encoding of a file from its first bytes: a form of Unicode, or else a guess."""
    import chardet  # With its models it takes 100 ms, which only reading a file should cost.

    page = _own_code_page()
    found = chardet.detect(
        data,
        max_bytes=MEGABYTE,
        compat_names=False,
        include_encodings=("ascii", *_UNICODE, page),
        no_match_encoding=page,
    )["encoding"]
    # For one bad byte, chardet gives up a byte-order mark, which would then be read as letters.
    return "utf-8" if found == "ascii" or data.startswith(codecs.BOM_UTF8) else found or page


def is_unicode(data: bytes, encoding: str) -> bool:
    """Whether bytes that were detected as `encoding` are Unicode, and so need no guess.

    Plain ASCII counts as UTF-8, whatever it was taken for.
    """
    return encoding in _UNICODE or data.isascii()


def _own_code_page() -> str:
    """The code page that Notepad calls ANSI on this machine. Off Windows, it is the Western one."""
    own = locale.getencoding()
    return own if re.fullmatch(r"cp\d{3,4}", own) else "cp1252"


class TextFile(Struct, frozen=True, dict=True):
    """A whole file's text, with its own line ends, and the encoding that it is saved in again."""

    text: str
    encoding: str = "utf-8"
    is_guess: bool = False
    """Whether the encoding is a guess, so that a letter outside ASCII may have been misread."""
    is_exact: bool = True
    """Whether saving this text would give back the very bytes that it was read from."""

    @classmethod
    def of(cls, data: bytes) -> "TextFile":
        """Decode a file's bytes, detecting their encoding."""
        encoding = encoding_of(data)
        if encoding in ("utf-16", "utf-32") and data.startswith(_BIG_ENDIAN):
            encoding += "-be"  # Or it would be saved in this machine's byte order.
        text = data.decode(encoding, _errors(encoding))
        file = cls(text, encoding, not is_unicode(data, encoding) or bool(_UNREAD.search(text)))
        return replace(file, is_exact=file.data == data)

    @property
    def data(self) -> bytes:
        """The text as the bytes that would be saved, in the file's own encoding."""
        return self.text.encode(self.encoding, _errors(self.encoding))

    def spelled(self, addition: str) -> str:
        """Adapt new JSON text to this file: use its line ends, and escape what it cannot hold.

        Unless the file is known to be Unicode, every letter outside ASCII is escaped.
        """
        unsafe = _NOT_ASCII if self.is_guess or self.encoding not in _UNICODE else _UNREAD
        escaped = unsafe.sub(lambda letter: json.dumps(letter[0])[1:-1], addition)
        return escaped.replace("\n", self._line_end)

    @cached_property
    def _line_end(self) -> str:
        first = re.search(r"\r\n?|\n", self.text)
        return first[0] if first else "\n"

    def save(self, path: Path) -> None:
        """Write the text to a file, so that a crash leaves either the old file or the new one."""
        make_folder(path.parent)
        with replacing(path) as draft:
            draft.write_bytes(self.data)


_BIG_ENDIAN = (codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_UNREAD = re.compile(r"[\ud800-\udfff]")


def _errors(encoding: str) -> str:
    """The codec's error handler, which carries a meaningless byte through where Python can."""
    return "replace" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
