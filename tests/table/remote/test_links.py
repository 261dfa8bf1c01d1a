"""What a link promises, through a real relay on loopback that is cut, stalled and restarted."""

import json
import os
import signal
import time
from contextlib import ExitStack, closing
from itertools import pairwise

import pytest
from twisted.internet.task import Clock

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
    RelayMessage,
    Send,
)
from audiogame.table.remote.network import connection, finders
from audiogame.table.remote.network.codes import meeting_code
from audiogame.table.remote.network.meeting import FULL
from audiogame.table.remote.network.services import HEARTBEAT, SILENCE, Services
from tests.processes import children, on_linux
from tests.rig import wait_for
from tests.table.remote.relays import Listening, Relay, Tap, frames, welcoming

PULSE = 0.4
HOST, GUEST, TWIN = 1, 2, 3


@pytest.fixture(scope="module")
def relay(tmp_path_factory):
    with closing(Relay(tmp_path_factory.mktemp("relay"))) as relay:
        yield relay


@pytest.fixture
def keep(monkeypatch):
    """Closes what it is given, after the test."""
    monkeypatch.setattr(connection, "PULSE", PULSE)
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def secret(request):
    return request.node.name + os.urandom(8).hex()


def meet(host, guest, secret):
    host.order(Meet(HOST, secret, hosts=True))
    guest.order(Meet(GUEST, secret))
    host.expect(Met, HOST), guest.expect(Met, GUEST)


def said(streams, kind):
    messages = (json.loads(f) for stream in streams for f in frames(stream) if f.startswith(b'{"'))
    return [message for message in messages if message["type"] == kind]


@pytest.mark.slow
def test_messages_keep_their_order_through_renewals_and_a_cut_costs_little(
    relay, keep, secret, monkeypatch
):
    monkeypatch.setattr(connection, "PULSE", 1)
    tap = keep(Tap(relay))
    network = keep(Listening(tap.url))
    meet(network, network, secret)
    sent = [b"%3000d" % n for n in range(60)]
    for count, data in enumerate(sent):
        network.order(Send(HOST, data)), network.order(Send(GUEST, data))
        wait_for(lambda n=count: len(network.of(Got)) >= 2 * n - 2, "the messages")
    # No renewal is under way once only the two ends and the doorkeeper are connected.
    wait_for(lambda: len(said(tap.streams, "closed")) == len(said(tap.streams, "bind")) - 3, "calm")
    before = len(tap.streams)
    tap.cut()
    sent.append(b"after")
    network.order(Send(HOST, b"after")), network.order(Send(GUEST, b"after"))
    wait_for(lambda: len(network.of(Got)) == 2 * len(sent), "the last messages")
    for link in (HOST, GUEST):
        assert [got.data for got in network.of(Got, link)] == sent
    assert network.of(Lost | Failed | Met) == []
    assert max(map(len, tap.streams[before:])) < 3 * FULL < 2 * sum(map(len, sent))


def test_an_idle_friend_writes_under_600_messages_an_hour():
    assert 2 * 3600 / (HEARTBEAT * connection.PULSE) < 500


@pytest.mark.slow
def test_a_silent_line_is_blamed_by_its_own_end_alone(relay, keep, secret):
    tap = keep(Tap(relay))
    host, guest = keep(Listening(relay.url)), keep(Listening(tap.url))
    meet(host, guest, secret)
    tap.flowing.clear()
    wait_for(lambda: guest.of(Lost) and host.of(Lost), "both to notice")
    assert guest.heard[:2] == [Failed(GUEST, Fault.NO_RELAY, tap.url), Lost(GUEST)]
    assert host.heard == [Lost(HOST)]
    tap.flowing.set()
    assert host.expect(Met, HOST).secret == guest.expect(Met, GUEST).secret == secret


@pytest.mark.slow
def test_a_stall_at_the_host_uses_no_code_up_and_a_long_one_brings_a_new_code(relay, keep):
    tap = keep(Tap(relay))
    host, guest = keep(Listening(tap.url)), keep(Listening(relay.url))
    for network, link in ((host, 1), (host, 2), (guest, 9)):
        network.order(Invite(link))
    first, second = (host.expect(Code, link).code for link in (1, 2))
    guest.expect(Code, 9)  # Its process has loaded.
    tap.flowing.clear()
    guest.order(Join(1, first))
    time.sleep(3 * PULSE)
    tap.flowing.set()
    assert host.expect(Met, 1).secret == guest.expect(Met, 1).secret
    tap.flowing.clear()
    guest.order(Join(2, second))
    assert guest.expect(Failed, 2).fault is Fault.NO_ANSWER
    tap.flowing.set()
    new = host.expect(Code, 2)
    assert (new.lapsed, new.spent, host.of(Met, 2)) == (True, False, [])
    guest.order(Join(2, new.code))
    assert host.expect(Met, 2).secret == guest.expect(Met, 2).secret


@pytest.mark.slow
def test_a_code_outlives_a_cut_but_is_replaced_if_the_relay_has_forgotten_it(relay, keep, tmp_path):
    tap = keep(Tap(relay))
    network = keep(Listening(tap.url))
    network.order(Invite(HOST))
    network.expect(Code, HOST)
    tap.cut()
    wait_for(lambda: said(tap.streams[2:], "message"), "the mailbox to be opened again")
    tap.relay = keep(Relay(tmp_path))  # It knows as little as one that has pruned the code.
    assert network.of(Code | Failed) == []
    tap.cut()
    new = network.expect(Code, HOST)
    assert (new.lapsed, network.of(Failed)) == (True, [])
    network.order(Join(GUEST, new.code))
    assert network.expect(Met, HOST).secret == network.expect(Met, GUEST).secret


@pytest.mark.slow
def test_two_guests_at_one_spent_code_are_told_so(relay, keep):
    network = keep(Listening(relay.url))
    for link in (GUEST, TWIN):
        network.order(Join(link, "4242-guitarist-revenge-hydraulic"))
    for link in (GUEST, TWIN):
        failure = network.expect(Failed, link)
        assert (failure.fault, failure.is_final) == (Fault.SPENT_CODE, True)
    assert network.of(Met) == []


@pytest.mark.slow
@pytest.mark.parametrize(("hosts", "fault"), [(False, Fault.TWO_GUESTS), (True, Fault.TWO_HOSTS)])
def test_two_ends_of_one_kind_are_told_so_and_block_nobody(relay, keep, secret, hosts, fault):
    network = keep(Listening(relay.url))
    for link in (1, 2):
        network.order(Meet(link, secret, hosts))
    for link in (1, 2):
        failure = network.expect(Failed, link)
        assert (failure.fault, failure.is_final) == (fault, False)
    assert network.of(Met) == []
    network.order(Meet(3, secret, not hosts))
    network.expect(Met, 3)
    network.order(Send(3, b"{}"))
    (got,) = wait_for(lambda: network.of(Got), "the message")
    assert [met.link for met in network.of(Met)] == [got.link]


@pytest.mark.slow
def test_a_second_copy_of_a_seated_guest_is_told_so_and_unseats_nobody(relay, keep, secret):
    network = keep(Listening(relay.url))
    meet(network, network, secret)
    network.order(Meet(TWIN, secret))
    assert network.expect(Failed, TWIN).fault is Fault.TWO_GUESTS
    assert network.of(Lost | Met | Failed) == []


@pytest.mark.slow
def test_one_secret_serves_again_and_again_and_the_relay_never_sees_it(relay, keep, secret):
    tap = keep(Tap(relay))
    network = keep(Listening(tap.url))
    number, password = meeting_code(secret, 0).split("-")
    for _week in range(4):
        meet(network, network, secret)
        network.order(Drop(HOST)), network.order(Drop(GUEST))
    seen = b"".join(frame for stream in tap.streams for frame in frames(stream))
    assert number.encode() in seen
    assert password.encode() not in seen
    assert secret.encode() not in seen


@pytest.mark.slow
def test_the_message_of_the_day_is_passed_on_once_as_one_short_line(keep, tmp_path):
    relay = keep(Relay(tmp_path, welcoming(motd="Closing\n\x1b\u202esoon. " + "x" * 999)))
    network = keep(Listening(relay.url))
    meet(network, network, "secret")
    (message,) = network.of(RelayMessage)
    assert message.text == "Closing soon. ".ljust(300, "x")


@pytest.mark.slow
def test_a_refusal_is_told_and_the_relay_is_left_alone(keep, tmp_path):
    tap = keep(Tap(keep(Relay(tmp_path, welcoming(error="Too\nbusy.")))))
    network = keep(Listening(tap.url))
    network.order(Invite(1)), network.order(Meet(2, "secret"))
    for link in (1, 2):
        failure = network.expect(Failed, link)
        assert failure.words() == "The relay turns the game away: Too busy. Use another."
        assert failure.is_final
    time.sleep(SILENCE * PULSE)
    assert (len(said(tap.streams, "welcome")), network.of(Failed | Code)) == (2, [])


@pytest.mark.slow
def test_a_refusal_in_mid_meeting_is_named_first(relay, keep, secret, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "PULSE", 1)  # The library takes 2 seconds to dial again.
    refusing, tap = keep(Relay(tmp_path, welcoming(error="Closed"))), keep(Tap(relay))
    network = keep(Listening(tap.url))
    meet(network, network, secret)
    tap.relay = refusing
    tap.cut()
    wait_for(lambda: network.of(Lost, HOST), "the loss")
    assert network.of(Failed | Lost, HOST) == [
        Failed(HOST, Fault.TURNED_AWAY, "Closed"),
        Lost(HOST),
    ]


def test_tries_at_a_relay_that_is_down_slow_to_one_a_minute(monkeypatch):
    clock, tries = Clock(), []

    class Unreachable:
        def __init__(self, _link, _services, owner, _code, _greeting):
            tries.append(clock.seconds())
            clock.callLater(0, owner.ended, self, Fault.NO_RELAY, "")

        def close(self):
            pass

    monkeypatch.setattr(finders, "Channel", Unreachable)
    services = Services(clock, "", connection.PULSE, lambda _report: None)
    finders.Seeker(finders.Quest(1, services, True, None), "secret")
    clock.pump([0.25] * 4 * 600)
    pauses = [later - earlier for earlier, later in pairwise(tries)]
    assert pauses[0] < 4
    assert 48 <= min(pauses[5:]) <= max(pauses) <= 61


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_a_network_process_that_dies_or_hangs_comes_back_with_its_links(relay, keep, secret, blow):
    before = set(children(os.getpid(), "network"))
    host = keep(Listening(relay.url))
    host.order(Invite(7)), host.order(Invite(8)), host.order(Drop(8))
    host.expect(Code, 7)
    (child,) = set(children(os.getpid(), "network")) - before
    guest = keep(Listening(relay.url))
    meet(host, guest, secret)
    os.kill(child, getattr(signal, blow))
    wait_for(lambda: host.of(Lost), "the loss")
    assert host.heard[:2] == [Failed(0, Fault.BROKEN), Lost(HOST)]
    assert host.expect(Code, 7).lapsed
    assert host.expect(Met, HOST).secret == secret
    host.order(Send(HOST, b"{}"))
    assert (guest.expect(Got, GUEST).data, host.of(Code)) == (b"{}", [])


def test_each_fault_has_words_of_its_own():
    words = {Failed(0, fault, "given", ("near",)).words() for fault in Fault}
    assert len(words) == len(Fault)
