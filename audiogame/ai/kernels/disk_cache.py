"""Checks numba's files of compiled code, so that a damaged one is never loaded."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any


class CachedKernel:
    """A numba function whose cache files are used only while they match their checksum.

    numba trusts its files. One that is cut short raises an error at every launch, and one with a
    hole in its machine code crashes the process. So files that do not match are removed, and numba
    compiles afresh. Making one raises `OSError` if they cannot be removed.

    It relies on the names of numba's cache files and on the dispatcher's `stats`. numba documents
    neither, which is one reason why pyproject.toml bounds its version.
    """

    def __init__(self, dispatcher: Any, function: Callable[..., Any]) -> None:
        self._dispatcher = dispatcher
        self._folder = Path(dispatcher.stats.cache_path)
        self._name = f"{Path(function.__code__.co_filename).stem}.{function.__qualname__}"
        self._checksum_file = self._folder / f"{self._name}.sha256"
        self._loaded = 0
        if not self._is_whole():
            for path in self._files():
                path.unlink(missing_ok=True)

    @property
    def signatures(self) -> list[Any]:
        """The types of arguments for which it has been compiled or loaded."""
        return list(self._dispatcher.signatures)

    def __call__(self, *arguments: Any) -> Any:
        try:
            result = self._dispatcher(*arguments)
        except OSError:  # It has compiled, but could not be saved, and has not run.
            result = self._dispatcher(*arguments)
        if (loaded := len(self._dispatcher.signatures)) != self._loaded:
            self._loaded = loaded
            self._keep_checksum()
        return result

    def _keep_checksum(self) -> None:
        if self._dispatcher.stats.cache_misses:
            with suppress(OSError):
                self._checksum_file.write_bytes(self._checksum())

    def _is_whole(self) -> bool:
        with suppress(OSError):
            return self._checksum_file.read_bytes() == self._checksum()
        return False

    def _checksum(self) -> bytes:
        return sha256(b"".join(path.read_bytes() for path in self._files())).hexdigest().encode()

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob(f"{self._name}-*.nb[ic]"))
