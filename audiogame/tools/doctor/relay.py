"""The check of a relay: two ends meet through it, and one sends the other a message."""

import time
from contextlib import closing
from importlib import import_module
from threading import Event

from audiogame.friends.links import Code, Failed, Fault, Got, Invite, Join, Met, Send
from audiogame.narration.words import _
from audiogame.network.connection import Connection
from audiogame.tools.doctor.announcer import Finding, reinstall

PATIENCE = 30
HOST, GUEST = 1, 2


def check_relay(relay: str) -> Finding:
    woken, sent_at, met = Event(), 0.0, set()
    last = time.monotonic() + PATIENCE
    with closing(Connection(relay, woken.set)) as network:
        network.order(Invite(HOST))
        while woken.wait(last - time.monotonic()):
            woken.clear()
            for report in network.reports():
                match report:
                    case Code(code=code):
                        network.order(Join(GUEST, code))
                    case Met(link=link):
                        met.add(link)
                        if met == {HOST, GUEST}:
                            sent_at = time.monotonic()
                            network.order(Send(HOST, b"{}"))
                    case Got():
                        took = round(1000 * (time.monotonic() - sent_at))
                        return Finding(_("The relay works. A message took {n} ms.", n=took))
                    case Failed(fault=Fault.BROKEN):
                        return _broken()
                    case Failed(fault=Fault.NO_RELAY | Fault.BAD_RELAY):
                        return Finding(report.words(), works=False)
    return Finding(_("The relay answers, but passes no message on. Use another."), works=False)


def _broken() -> Finding:
    fault = _("Play with friends does not work, as its process stops.")
    try:
        import_module("audiogame.network.child")
    except Exception as error:
        fault = _("Play with friends does not load ({cause}).", cause=error)
    return reinstall(fault, "magic-wormhole")
