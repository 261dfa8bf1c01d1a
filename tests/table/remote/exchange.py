"""Stands in for the network, where a test is about the table. `relays.py` has the real one."""

from collections import deque
from itertools import count

from audiogame.table.remote.links import (
    Code,
    Drop,
    Failed,
    Fault,
    Got,
    Invite,
    Join,
    Lost,
    Meet,
    Met,
    Send,
)

CODE_WORDS = "guitarist-revenge-tunnel"


class End:
    def __init__(self, exchange):
        self.exchange, self.inbox, self.peers, self.secrets = exchange, deque(), {}, {}
        self.got, self.sent = [], []

    def order(self, order):
        waiting, link = self.exchange.waiting, order.link
        match order:
            case Invite():
                code = f"{next(self.exchange.numbers)}-{CODE_WORDS}"
                waiting[code] = self, link
                self.inbox.append(Code(link, code))
            case Join(typed=typed) if typed not in waiting:
                self.inbox.append(Failed(link, Fault.NO_TABLE))
            case Join(typed=secret) | Meet(secret=secret):
                self._meet(link, secret)
            case Send(data=data) if link in self.peers and not self._is_behind(link):
                peer, its_link = self.peers[link]
                peer.inbox.append(Got(its_link, data))
                self.sent.append(data)
            case Drop():
                self._part(link)

    def reports(self):
        while self.inbox:
            report = self.inbox.popleft()
            self.got += [report.data] if isinstance(report, Got) else []
            yield report

    def close(self):
        for link in {*self.peers, *(n for end, n in self.exchange.waiting.values() if end is self)}:
            self._part(link)

    def cut(self, link=0):
        """Whatever is on its way is lost, and the two ends meet again."""
        for end, its_link in ((self, link), self.peers[link]):
            kept = [r for r in end.inbox if not (isinstance(r, Got) and r.link == its_link)]
            end.inbox = deque(kept)
        self._part(link)
        self.inbox.append(Lost(link))
        self._meet(link, self.secrets[link])

    def _is_behind(self, link):
        """It has yet to hear that the meeting which it speaks to is over."""
        return any(isinstance(report, Met) and report.link == link for report in self.inbox)

    def _meet(self, link, secret):
        self.secrets[link] = secret
        if other := self.exchange.waiting.pop(secret, None):
            for (end, n), peer in (((self, link), other), (other, (self, link))):
                end.peers[n], end.secrets[n] = peer, secret
                end.inbox.append(Met(n, secret))
        else:
            self.exchange.waiting[secret] = self, link

    def _part(self, link):
        waiting = self.exchange.waiting
        for secret in [secret for secret, who in waiting.items() if who == (self, link)]:
            del waiting[secret]
        if link in self.peers:
            peer, its_link = self.peers.pop(link)
            del peer.peers[its_link]
            peer.inbox.append(Lost(its_link))
            peer._meet(its_link, peer.secrets[its_link])


class Exchange:
    def __init__(self):
        self.waiting, self.numbers, self.ends = {}, count(1), []

    def connect(self, _relay, _wake):
        self.ends.append(End(self))
        return self.ends[-1]
