"""The check of a relay: two ends meet through it, and one sends the other a message."""

import time
from contextlib import closing
from importlib import import_module
from threading import Event

from audiogame.narration.causes import reason
from audiogame.narration.words import _, ngettext
from audiogame.table.remote.links import (
    Code,
    Failed,
    Fault,
    Got,
    Invite,
    Join,
    Met,
    RelayMessage,
    Send,
)
from audiogame.table.remote.network.connection import Connection
from audiogame.tools.doctor.announcer import Finding, refused, reinstall

TIMEOUT = 30
"""Seconds that the whole test may take."""
HOST, GUEST = 1, 2
"""The numbers of the test's two links."""
OF_THE_RELAY = (
    Fault.NO_RELAY,
    Fault.BAD_RELAY,
    Fault.TURNED_AWAY,
    Fault.CERTIFICATE,
    Fault.CROWDED,
)


def check_relay(relay: str) -> Finding:
    """Test a relay by opening a table, joining it, and timing one message between the two ends."""
    notices: list[str] = []
    woken, sent_at = Event(), 0.0
    silence = ngettext(
        "The test of the relay got no answer in {n} second.",
        "The test of the relay got no answer in {n} seconds.",
        TIMEOUT,
        n=TIMEOUT,
    )
    last = time.monotonic() + TIMEOUT
    with closing(Connection(relay, woken.set)) as network:
        network.order(Invite(HOST))
        while woken.wait(last - time.monotonic()):
            woken.clear()
            for report in network.reports():
                match report:
                    case Code(code=code):
                        silence = _("The relay answers, but passes no message on. Use another.")
                        network.order(Join(GUEST, code))
                    case RelayMessage(text=text):
                        notices.append(_("Its operator says: {text}", text=text))
                    case Met(link=link) if link == HOST:
                        sent_at = time.monotonic()
                        network.order(Send(HOST, b"{}"))
                    case Got():
                        took = round(1000 * (time.monotonic() - sent_at))
                        works = _("The relay works. A message took {n} ms.", n=took)
                        return Finding(" ".join((works, *notices)))
                    case Failed(fault=Fault.BROKEN):
                        return _broken()
                    case Failed(fault=Fault.REFUSED):
                        return refused(report.words())
                    case Failed(fault=fault) if fault in OF_THE_RELAY:
                        return Finding(report.words(), works=False)
    return Finding(silence, works=False)


def _broken() -> Finding:
    """The finding for a network process that ended by itself, with the cause if one is found."""
    try:
        import_module("audiogame.table.remote.network.child")
    except OSError as error:
        return Finding(_does_not_load(error), works=False)
    except Exception as error:
        return reinstall(_does_not_load(error), "magic-wormhole")
    words = _(
        "Play with friends does not work. Its process ended, and gave no reason. "
        "If it happens again, report a bug."
    )
    return Finding(words, works=False)


def _does_not_load(error: Exception) -> str:
    return _("Play with friends does not load: {cause}.", cause=reason(error))
