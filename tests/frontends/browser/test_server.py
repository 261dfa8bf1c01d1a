"""Who is let in, and what a bad client gets. No browser is needed."""

import gzip
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from websockets import ConnectionClosed, InvalidStatus

from audiogame.cli import GAMES, HEARTS
from audiogame.frontends.browser import server
from audiogame.frontends.browser.files import page_files
from audiogame.frontends.browser.server import Closing
from audiogame.narration.words import ENGLISH
from tests.frontends.browser.served import Client, socket_to
from tests.processes import ROOT
from tests.rig import end, wait_for


def fetch(game, path, **headers):
    with closing(HTTPConnection(urlsplit(game.url).netloc, timeout=20)) as connection:
        connection.request(
            "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        return response, response.read()


@pytest.mark.parametrize("secret", ["", "wrong", "é" * 22])
def test_without_the_secret_a_page_gets_nothing_and_disturbs_nobody(serve, secret):
    game = serve(HEARTS)
    (owner := Client(game)).next()
    stranger = Client(game, secret=secret)
    stranger.send("key", name="escape")
    assert stranger.closing() == (Closing.REFUSED, "refused")
    assert stranger.updates == []
    assert owner.ask("key", name="h")["view"]["kind"] == "table"


def test_a_move_before_the_hello_is_refused(serve):
    connection = socket_to(serve().url)
    connection.send('{"type": "key", "name": "enter"}')
    with pytest.raises(ConnectionClosed, match="say hello first"):
        connection.recv(20)


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "https://example.org"])
def test_a_socket_from_another_origin_is_refused(serve, origin):
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(serve().url, origin=origin)


def test_only_the_listed_files_are_served_and_only_to_the_right_host(serve):
    game = serve(HEARTS)
    for path in ("/../files.py", "/sounds/../../LICENSE", "/wire.d.ts", "/index.html", "//"):
        assert fetch(game, path)[0].status == 404
    assert fetch(game, "/", Host=f"example.org:{game.browser.server.port}")[0].status == 421
    assert fetch(game, "/main.js", Origin="https://example.org")[0].status == 403
    response, body = fetch(game, "/")
    assert game.secret.encode() not in body
    policy = response.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|data:", policy)
    assert gzip.decompress(fetch(game, "/", Accept_Encoding="gzip, br")[1]) == body


def test_the_first_load_is_under_200_kB_even_uncompressed():  # noqa: N802
    files = [each.for_reader("") for each in page_files(GAMES, lambda _wanted: ENGLISH).values()]
    assert sum(len(file.body) for file in files if file.is_text) < 200_000


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x" * (server.MESSAGE_LIMIT + 1), Closing.TOO_BIG),
        ("not JSON", Closing.MALFORMED),
        ("[" * 4000, Closing.MALFORMED),
        (b"\xff", Closing.MALFORMED),
        ('{"type": "erase"}', Closing.MALFORMED),
        ('{"type": "key", "name": "\\u001b[2J"}', Closing.MALFORMED),
        ('{"type": "select", "screen": 1, "id": "pace", "index": -1}', Closing.MALFORMED),
        ('{"type": "type", "screen": 1, "id": "field", "text": "\\ud800"}', Closing.MALFORMED),
        ('{"type": "hello", "secret": ""}', Closing.MALFORMED),
    ],
    ids=range(9),
)
def test_a_bad_message_ends_its_connection_with_a_reason_and_loses_nothing(serve, text, code):
    game = serve(HEARTS)
    first = (client := Client(game)).next()
    client.socket.send(text)
    ended, reason = client.closing()
    assert (ended, bool(reason)) == (code, True)
    assert Client(game).next()["view"] == first["view"]


def test_a_flood_is_cut_off(serve, monkeypatch):
    monkeypatch.setattr(server, "MESSAGE_RATE", (0, 20))
    client = Client(serve())
    client.next()
    with suppress(ConnectionClosed):
        for _ in range(100):
            client.send("key", name="down")
    assert client.closing() == (Closing.TOO_FAST, "too many messages")
    assert len(client.updates) <= 21


def test_an_allowance_comes_back_with_time(monkeypatch):
    allowance = server.Allowance(2, 3, _at=0.0)
    with monkeypatch.context() as patch:
        patch.setattr(server.time, "monotonic", iter([0, 0, 0, 0, 1, 1, 1]).__next__)
        answers = [allowance.permits() for _ in range(7)]
    assert answers == [True, True, True, False, True, True, False]


def test_idle_and_slow_connections_keep_nobody_out_and_the_oldest_are_ended(serve, monkeypatch):
    monkeypatch.setattr(server, "STRANGERS", 20)
    game = serve(HEARTS)
    (owner := Client(game)).next()
    with ExitStack() as stack:
        address = ("127.0.0.1", game.browser.server.port)
        idle = [stack.enter_context(socket.create_connection(address, 5)) for _ in range(30)]
        for slow in idle[15:]:
            slow.sendall(b"GET / HTTP/1.1\r\nHo")
        assert owner.ask("key", name="h")["live"].startswith("Clubs")
        assert Client(game).next()["view"]["kind"] == "table"
        with suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""
        game.close()  # Nor do they hold up the end.


def test_a_page_that_stops_reading_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(server, "BACKLOG_LIMIT", 1000)
    game = serve()
    client = Client(game)
    session, big = game.browser.session, client.next() | {"caption": "x" * 500_000}
    game.until(lambda: not session.page or session.page.send(big), "the page to be dropped")
    assert Client(game).next()["view"]["title"] == "Main menu"


@pytest.mark.skipif(sys.platform == "win32", reason="its browser is a shell script")
def test_the_command_prints_its_address_and_puts_the_secret_on_no_command_line(tmp_path):
    browser, given = tmp_path / "browser", tmp_path / "given"
    browser.write_text(f'#!/bin/sh\necho "$@" > {given}\n')
    browser.chmod(0o755)
    env = {**os.environ, "AUDIOGAME_HOME": str(tmp_path / "home"), "BROWSER": str(browser)}
    command = [sys.executable, "-m", "audiogame", "hearts", "--browser"]
    with subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            line = game.stdout.readline()
            url, secret = re.fullmatch(
                r"Open: (http://127\.0\.0\.1:\d+)/#([\w-]{22})\n", line
            ).groups()
            opened = wait_for(lambda: given.exists() and given.read_text().strip(), "the browser")
            door = Path(url2pathname(urlsplit(opened).path))
            assert secret not in opened
            assert secret in door.read_text()
            assert door.parent.stat().st_mode & 0o077 == 0
            page = socket_to(url)
            page.send(f'{{"type": "hello", "secret": "{secret}"}}')
            assert "Pass three cards" in page.recv(20)
        finally:
            end(game)
    assert (game.returncode, door.exists()) == (0, False)
    with pytest.raises(ConnectionClosed, match="ended"):
        list(iter(page.recv, None))


def test_no_other_play_loads_the_server():
    loads = "import sys, audiogame.playing, audiogame.frontends.window.loop; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", loads], cwd=ROOT, text=True)
    assert "audiogame.playing" in loaded
    assert not re.search("websockets|frontends.browser", loaded)
