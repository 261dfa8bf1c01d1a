"""The news of the hand on the table, for each person's seat, marked and signed by the host."""

import hmac
from collections.abc import Iterable

from msgspec import Raw
from msgspec.structs import astuple, replace

from audiogame.engine import wire
from audiogame.engine.events import Event, Opened
from audiogame.engine.tricks import Seat
from audiogame.table.host import Host
from audiogame.table.remote.protocol import Mark, NewsItem, digest
from audiogame.table.remote.saved import SavedRoom


def running_hash(before: str, events: Iterable[Event]) -> str:
    """The digest of a seat's events so far, from the digest before these.

    It leaves out the hand's terms, so that a release with a new house rule gives the same.
    """
    return digest(before, wire.encode([each for each in events if not isinstance(each, Opened)]))


class NewsFeed:
    """Keeps each seat's news of the latest deal, so that any guest can be brought up to date."""

    def __init__(self, saved: SavedRoom) -> None:
        self._saved = saved
        self._deal = saved.epoch, 0
        self._items: dict[Seat, list[NewsItem]] = {}

    def collect(self, host: Host | None) -> None:
        """Take in whatever news the host has queued. A new deal takes the place of the last."""
        if self._deal != (deal := (self._saved.epoch, host.deals if host else 0)):
            self._deal, self._items = deal, {}
        for seat in host.people if host else ():
            items = self._items.setdefault(seat, [])
            while host and (news := host.next_news(seat)):
                so_far = running_hash(items[-1].mark.digest if items else "", news.events)
                mark = Mark(*deal, seat, len(items) + 1, so_far)
                items.append(
                    NewsItem(replace(mark, proof=self._proof(mark)), Raw(wire.encode(news)))
                )

    def after(self, mark: Mark, seat: Seat) -> list[NewsItem]:
        """What a seat still lacks at this mark. If the mark is not ours, that is the whole hand."""
        items = self._items.get(seat, [])
        return items[mark.count :] if mark.seat == seat and self._holds(mark) else items

    def proves_lost_moves(self, mark: Mark) -> bool:
        """Whether the mark shows that this host once sent news which it no longer holds.

        Only the host can sign a mark, so no guest can make that up. Nor does a mark count twice,
        since its epoch is then an old one.
        """
        if not hmac.compare_digest(mark.proof, self._proof(mark)):
            return False
        epoch, deal = self._deal
        if mark.epoch != epoch:
            return mark.epoch not in self._saved.old_epochs
        if mark.deal != deal:
            return mark.deal > deal
        return mark.seat in self._items and not self._holds(mark)

    def _holds(self, mark: Mark) -> bool:
        items = self._items.get(mark.seat, [])
        if (mark.epoch, mark.deal) != self._deal or mark.count not in range(1, len(items) + 1):
            return False
        return items[mark.count - 1].mark.digest == mark.digest

    def _proof(self, mark: Mark) -> str:
        signed = ascii(astuple(replace(mark, proof=""))).encode()
        return hmac.digest(self._saved.signing_key.encode(), signed, "sha256")[:16].hex()
