"""The game's own relay behind a real nginx, with TLS, on loopback."""

import subprocess
import sys
from contextlib import closing

import pytest

from audiogame.table.remote.links import Code, Failed, Fault, Got, Invite, Join, Met, Send
from tests.nginx import has_ipv6, nginx
from tests.processes import on_linux
from tests.table.remote.relays import Listening, Relay

pytestmark = [on_linux, pytest.mark.slow]


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    """The port and folder of an nginx that is set up as the manual says."""
    folder = tmp_path_factory.mktemp("nginx")
    with closing(Relay(folder)) as relay, nginx(folder, "friends.md", relay.port) as port:
        yield port, folder


@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]"])
def test_friends_meet_through_tls_and_a_proxy(proxy, monkeypatch, host):
    if host == "[::1]" and not has_ipv6():
        pytest.skip("this computer has no IPv6")
    port, folder = proxy
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "relay.pem"))
    with closing(Listening(f"wss://{host}:{port}")) as network:
        network.order(Invite(1))
        network.order(Join(2, network.expect(Code, 1).code))
        assert network.expect(Met, 1).secret == network.expect(Met, 2).secret
        network.order(Send(1, data := b"0123456789" * 6000))
        assert network.expect(Got, 2).data == data


@pytest.mark.parametrize(
    ("host", "is_trusted", "why"),
    [("127.0.0.1", False, "self-signed"), ("localhost", True, "Hostname mismatch")],
)
def test_a_bad_certificate_is_named_and_nothing_is_sent(proxy, monkeypatch, host, is_trusted, why):
    port, folder = proxy
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / "relay.pem"))
    with closing(Listening(f"wss://{host}:{port}/distrusted")) as network:
        network.order(Invite(1))
        failure = network.expect(Failed, 1)
    assert failure.fault is Fault.CERTIFICATE
    assert failure.words().startswith(f"The relay's certificate is not trusted: {why}")
    assert "distrusted" not in (folder / "access.log").read_text()


def test_brackets_that_hold_no_address_are_refused():
    with closing(Listening("wss://[:::]/v1")) as network:
        network.order(Invite(1))
        assert network.expect(Failed, 1).fault is Fault.BAD_RELAY


def test_the_usual_relay_has_tls():
    """Its value is read in another process, since importing it installs a reactor."""
    program = "from audiogame.table.remote.network.child import PUBLIC_RELAY; print(PUBLIC_RELAY)"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == "wss://relay.magic-wormhole.io/v1\n"
