"""The game's own relay behind a real nginx, with TLS, on loopback."""

import socket
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from audiogame.table.remote.links import Code, Failed, Fault, Got, Invite, Join, Met, Send
from tests.processes import ROOT, on_linux
from tests.rig import end, require, wait_for
from tests.table.remote.relays import Listening, Relay

pytestmark = [on_linux, pytest.mark.slow]

NGINX = "/usr/sbin/nginx"
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        {listen}
        ssl_certificate relay.pem;
        ssl_certificate_key relay.key;
        {location}
    }}
}}
"""


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    """The port and folder of an nginx that is set up as the manual says."""
    require(NGINX, "openssl")
    folder = tmp_path_factory.mktemp("nginx")
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout relay.key -out relay.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    listen = f"listen 127.0.0.1:{port} ssl;"
    if has_ipv6():
        listen += f"listen [::1]:{port} ssl;"
    manual = (ROOT / "docs/playing/friends.md").read_text("utf-8")
    location = manual[manual.index("location /v1") :].partition("}")[0] + "}"
    with closing(Relay(folder)) as relay:
        location = location.replace(":4000", f":{relay.port}")
        (folder / "nginx.conf").write_text(CONFIG.format(listen=listen, location=location))
        nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
        try:
            wait_for(lambda: is_listening(port), "nginx")
            yield port, folder
        finally:
            end(nginx)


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
