"""A real nginx with TLS, on loopback."""

import re
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.processes import ROOT
from tests.rig import end, require, wait_for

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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def nginx(folder, page, behind):
    """Yield the port of an nginx that leads to the port `behind`, as a page of the manual says."""
    require(NGINX, "openssl")
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout relay.key -out relay.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    port = free_port()
    listen = f"listen 127.0.0.1:{port} ssl;"
    if has_ipv6():
        listen += f"listen [::1]:{port} ssl;"
    manual = (ROOT / "docs/playing" / page).read_text("utf-8")
    location = manual[manual.index("location /") :].partition("}")[0] + "}"
    location = re.sub(r":\d+", f":{behind}", location)
    (folder / "nginx.conf").write_text(CONFIG.format(listen=listen, location=location))
    process = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        wait_for(lambda: is_listening(port), "nginx")
        yield port
    finally:
        end(process)
