"""One link, kept alive by one wormhole after another.

A wormhole does not outlive its process, so two ends that have met keep a secret, and meet again at
the first free code of the row that it gives. An end that died at a code spoils it for a while:
one who comes later finds it silent or crowded, and moves on. Whoever waits alone starts over now
and then, in case the other is waiting at an earlier code that has come free.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urljoin, urlsplit

import wormhole
from wormhole.errors import ServerError, WelcomeError, WrongPasswordError
from wormhole.timing import DebugTiming, Event

from audiogame.narration.causes import reason
from audiogame.table.remote.links import LIMIT, Code, Failed, Fault, Got, Lost, Met, Report
from audiogame.table.remote.network.codes import WORDS, meeting_code

APPLICATION = "audiogame/table"
SIGN_OF_LIFE, PARTING = b"", b"."
REACH, SILENCE = 2, 3
"""In pulses: for the relay or a handshake to answer, and for the other end to be heard from."""


@dataclass(frozen=True)
class LinkServices:
    """What all links share: the reactor, relay, heartbeat, way to report and open wormholes."""

    reactor: Any
    relay: str
    pulse: float
    report: Callable[[Report], None]
    open_wormholes: set["_Wormhole"]


class _Untimed(DebugTiming):  # type: ignore[misc]
    """The library's own would keep every message for as long as the wormhole lasts."""

    def add(self, name: str, when: float | None = None, **details: object) -> Any:
        return Event(name, when)


class _Wormhole:
    """One wormhole. Once it is abandoned, its link hears no more of it."""

    def __init__(self, link: "Link", services: LinkServices) -> None:
        self._link: Link | None = link
        self._open_wormholes = services.open_wormholes
        self._open_wormholes.add(self)
        self.wormhole = wormhole.create(
            APPLICATION,
            # A mailbox server answers only at that path, which is easily left out.
            services.relay if urlsplit(services.relay).path[1:] else urljoin(services.relay, "/v1"),
            services.reactor,
            delegate=self,
            timing=_Untimed(),
            on_status_update=self._status,
        )

    def abandon(self) -> None:
        self._link = None
        self.wormhole.close()

    def _status(self, status: Any) -> None:
        if self._link and type(status.mailbox_connection).__name__ == "Connecting":
            self._link.connecting()

    def wormhole_got_welcome(self, _welcome: object) -> None:
        if self._link:
            self._link.welcomed()

    def wormhole_got_code(self, code: str) -> None:
        if self._link:
            self._link.got_code(code)

    def wormhole_got_unverified_key(self, _key: bytes) -> None:
        if self._link:
            self._link.somebody_came()

    def wormhole_got_verifier(self, _verifier: bytes) -> None:
        if self._link:
            self._link.met(self.wormhole.derive_key(f"{APPLICATION}/meeting", 32).hex())

    def wormhole_got_versions(self, _versions: object) -> None:
        """The table's own greeting has the protocol."""

    def wormhole_got_message(self, data: bytes) -> None:
        if self._link:
            self._link.got(data)

    def wormhole_closed(self, result: object) -> None:
        self._open_wormholes.discard(self)
        if self._link:
            self._link.ended(result)


class Link:
    """A connection to one other player through the relay, which reconnects when it is lost.

    With a `secret` it meets again, with a `typed` code it joins, and with neither it invites.
    """

    def __init__(
        self, number: int, services: LinkServices, typed: str = "", secret: str = ""
    ) -> None:
        self._number, self._services = number, services
        self._typed, self._secret = typed, secret
        self._current: _Wormhole | None = None
        self._deadline: Any = None
        self._next_sign: Any = None
        self._nth = self._meeting = 0
        self._is_met = self._spent = self._is_shaking_hands = self._has_relay = False
        self._offered = ""
        self._begin()

    def send(self, data: bytes, meeting: int) -> None:
        """Send data to the other end, unless the meeting that it was meant for is over."""
        if self._current and self._is_met and meeting == self._meeting:
            self._current.wormhole.send_message(data)
            _cancel(self._next_sign)
            self._next_sign = self._after(1, partial(self.send, SIGN_OF_LIFE, meeting))

    def stop(self) -> None:
        """Say goodbye to the other end, cancel the timers, and close the current wormhole."""
        self.send(PARTING, self._meeting)
        _cancel(self._deadline)
        _cancel(self._next_sign)
        current, self._current = self._current, None
        self._is_met = self._is_shaking_hands = False
        self._offered = ""
        if current:
            current.abandon()

    def connecting(self) -> None:
        """Note that the relay is being connected to, and set a timeout if a code is on offer.

        The library connects again by itself, and a code that has been given out stays good.
        """
        self._has_relay = False
        if self._offered and not (self._is_shaking_hands or _is_set(self._deadline)):
            self._within(REACH, partial(self._fail, Fault.NO_RELAY))

    def welcomed(self) -> None:
        """Note that the relay has answered, and set how long to wait for the other end."""
        self._has_relay = True
        if self._is_met or self._is_shaking_hands:
            return
        if self._secret:
            self._within(SILENCE * random.uniform(1, 2), self._begin)
        elif self._typed:
            self._within(REACH, partial(self._give_up, Fault.NO_TABLE))
        elif self._offered:
            _cancel(self._deadline)

    def got_code(self, code: str) -> None:
        """Report the wormhole's code to the game, if this link is inviting a friend."""
        if not (self._secret or self._typed):
            _cancel(self._deadline)
            self._services.report(Code(self._number, code, self._spent))
            self._offered, self._spent = code, False

    def somebody_came(self) -> None:
        """Note that the other end has begun the handshake, and set a timeout for it."""
        self._is_shaking_hands = True
        self._within(REACH, partial(self._spoiled, Fault.NO_TABLE))

    def met(self, secret: str) -> None:
        """Report that the handshake has succeeded, and start the heartbeat."""
        self._secret, self._offered = self._secret or secret, ""
        self._is_met, self._meeting = True, self._meeting + 1
        self._services.report(Met(self._number, self._secret, self._meeting))
        self._next_sign = self._after(1, partial(self.send, SIGN_OF_LIFE, self._meeting))
        self._within(SILENCE, self._lost)

    def got(self, data: bytes) -> None:
        """Handle data from the other end: a heartbeat, a goodbye, or a message to report."""
        self._within(SILENCE, self._lost)
        if data == PARTING:
            self._within(0, self._lost)
        elif data != SIGN_OF_LIFE:
            self._services.report(Got(self._number, data[: LIMIT + 1]))

    def ended(self, result: object) -> None:
        """Handle the wormhole's closing: try again or report a failure, according to the cause."""
        self._current = None
        if self._is_met:
            self._lost()
        elif isinstance(result, WrongPasswordError):
            self._spoiled(Fault.WRONG_CODE)
        elif isinstance(result, ServerError) and "crowded" in str(result):
            self._spoiled(Fault.NO_TABLE)
        elif isinstance(result, ServerError | WelcomeError):
            self._without_relay(Failed(self._number, Fault.TURNED_AWAY, reason(result)))
        else:
            self._out_of_reach()

    def _begin(self, nth: int = 0) -> None:
        self.stop()
        self._nth, self._current = nth, _Wormhole(self, self._services)
        self._within(REACH, self._out_of_reach)
        if code := meeting_code(self._secret, nth) if self._secret else self._typed:
            self._current.wormhole.set_code(code)
        else:
            self._current.wormhole.allocate_code(WORDS)

    def _lost(self) -> None:
        if not self._has_relay:
            self._fail(Fault.NO_RELAY)  # The cause comes first, so that no friend is blamed.
        self._services.report(Lost(self._number))
        self._begin()

    def _spoiled(self, fault: Fault) -> None:
        if self._typed and not self._secret:
            self._give_up(fault)
            return
        self.stop()
        self._spent = True
        # A relay that finds every code crowded must not be asked as fast as it answers.
        self._within(min(1, self._nth / 200), partial(self._begin, self._nth + 1))

    def _out_of_reach(self) -> None:
        self._without_relay(Failed(self._number, Fault.NO_RELAY, self._services.relay))

    def _without_relay(self, failure: Failed) -> None:
        """Report it, and try again soon. A typed code gets only one try."""
        self.stop()
        self._services.report(failure)
        if self._secret or not self._typed:
            self._within(1, self._begin)

    def _give_up(self, fault: Fault) -> None:
        self.stop()
        self._fail(fault)

    def _fail(self, fault: Fault) -> None:
        self._services.report(Failed(self._number, fault, self._services.relay))

    def _within(self, pulses: float, otherwise: Callable[[], None]) -> None:
        """Set the link's one timeout, in pulses, in place of any earlier one."""
        _cancel(self._deadline)
        self._deadline = self._after(pulses, otherwise)

    def _after(self, pulses: float, then: Callable[[], None]) -> Any:
        return self._services.reactor.callLater(pulses * self._services.pulse, then)


def _is_set(timer: Any) -> bool:
    return bool(timer and timer.active())


def _cancel(timer: Any) -> None:
    if _is_set(timer):
        timer.cancel()
