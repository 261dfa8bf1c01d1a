"""Where a host keeps each guest's phone: its settings, its seat, and which browser it is."""

import secrets
from contextlib import suppress
from hashlib import sha256

from audiogame.storage.files import Home, make_folder, replacing


class PhoneHomes:
    """The homes of the phones that have sat at a host's tables, each in a folder named by its id.

    A browser is known by a digest of its key. If the disk fails, that is kept only for this run.
    """

    def __init__(self, host: Home) -> None:
        self._host = host
        self._digests: dict[str, str] = {}
        for home in host.phones():
            with suppress(OSError, ValueError):
                self._digests[home.data.name] = home.browser.read_text("ascii")

    def home(self, phone: str) -> Home:
        """The home of the phone that has this id."""
        return self._host.phone(phone)

    def phone_with(self, key: str) -> str:
        """The id of the phone whose browser has this key. Empty if it is not known."""
        digest = _digest(key)
        return next((phone for phone, each in self._digests.items() if each == digest), "")

    def give(self, phone: str, key: str) -> str:
        """Give a phone to the browser that has this key, and return its id.

        With no `phone`, it is the one that the browser had before, or else a new one.
        """
        before = self.phone_with(key)
        phone = phone or before or secrets.token_hex(8)
        if before:
            self.take_back(before)
        self._write(phone, _digest(key))
        return phone

    def take_back(self, phone: str) -> None:
        """Let no browser have a phone."""
        self._write(phone, "")

    def _write(self, phone: str, digest: str) -> None:
        self._digests[phone], home = digest, self.home(phone)
        with suppress(OSError):
            make_folder(home.data.parent)
            home.make_data_folder()
            with replacing(home.browser) as draft:
                draft.write_text(digest, "ascii")


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()
