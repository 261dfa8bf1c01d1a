"""From a tap that plays a card to the page's answer, against a bare echo plus text mode's delay.

The three take turns at each move, so that they meet the same machine.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median, quantiles
from typing import Any

from tests.frontends.browser.tabs import CORNER, PHONE, chromium
from tests.rig import end

ECHO = """
from websockets.sync.server import serve
PAGE = '''<meta name="viewport" content="width=device-width"><button data-id="echo">Tap it</button>
<p id="caption"></p><script>const socket = new WebSocket(`ws://${location.host}/socket`);
document.querySelector("button").onclick = () => socket.send(performance.now());
socket.onmessage = ({data}) => { caption.textContent = data; };</script>'''
def page(connection, request):
    if request.path != "/socket":
        response = connection.respond(200, PAGE)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html"
        return response
def echo(connection):
    for message in connection: connection.send(message)
server = serve(echo, "127.0.0.1", 0, process_request=page, compression=None)
print(f"Open: http://127.0.0.1:{server.socket.getsockname()[1]}/", flush=True)
server.serve_forever()
"""
STOPWATCH = """() => {
  let tapped = 0, report = () => {};
  addEventListener("click", () => {
    tapped = performance.now();
    window.timed = new Promise((resolve) => { report = resolve; });
  }, true);
  new MutationObserver(() => {
    const [changed, done, since] = [performance.now(), report, tapped];
    const drawn = () => done([changed - since, performance.now() - since]);
    report = () => {};
    requestAnimationFrame(() => setTimeout(drawn));
  }).observe(document.getElementById("caption"), { childList: true });
}"""
"""It stops once the answer's handler has returned, and again once the next frame has been made."""
PLAYABLE = """[...document.querySelectorAll(".card[data-id]:not([aria-disabled])")]
  .map((card) => card.dataset.id)"""
LOADED = """performance.getEntries()
  .filter((each) => each.transferSize && !/sounds/.test(each.name))
  .reduce((sum, each) => sum + each.transferSize, 0)"""
GAME = ("-m", "audiogame", "hearts", "--mode", "match", "--rule", "passing=none", "--seed", "taps")
REST = 0.5
"""The seconds before each move, which is longer than the guard against stray presses."""


def launched(stack: ExitStack, *words: str) -> Any:
    home = stack.enter_context(tempfile.TemporaryDirectory())
    env = {**os.environ, "AUDIOGAME_HOME": home, "BROWSER": "true"}
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        [sys.executable, *words], env=env, stdin=pipe, stdout=pipe, bufsize=0
    )
    stack.callback(end, process)
    return process


def page_of(browser: Any, process: Any) -> Any:
    page = browser.new_page(**PHONE)
    page.goto(process.stdout.readline().decode().removeprefix("Open: "))
    page.locator("[data-id]").first.wait_for()
    page.evaluate(STOPWATCH)
    return page


def tap(page: Any, control: str) -> list[float]:
    place = page.evaluate(CORNER, control)
    page.evaluate("window.timed = null")
    time.sleep(REST)
    page.touchscreen.tap(*place)
    while not (timed := page.evaluate("timed")):
        time.sleep(0.05)
    return list(timed)


def type_in(terminal: Any, line: str) -> float:
    """How many milliseconds text mode takes to start its answer."""
    time.sleep(REST)
    os.set_blocking(terminal.stdout.fileno(), False)
    terminal.stdout.read()
    os.set_blocking(terminal.stdout.fileno(), True)
    start = time.perf_counter()
    terminal.stdin.write(f"{line}\n".encode())
    terminal.stdout.read(1)
    return 1000 * (time.perf_counter() - start)


def moves(page: Any, terminal: Any) -> Iterator[str]:
    """Yield each card to play, already chosen, and deal when a hand is over."""
    while True:
        if playable := page.evaluate(PLAYABLE):
            tap(page, playable[0])
            yield playable[0]
        else:
            page.locator(".behind").wait_for(state="detached")
            tap(page, "deal")
            type_in(terminal, "n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=52)
    count = parser.parse_args().moves
    times: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as stack:
        browser, terminal = stack.enter_context(chromium()), launched(stack, *GAME, "--text")
        page = page_of(browser, launched(stack, *GAME, "--browser"))
        echo = page_of(browser, launched(stack, "-c", ECHO))
        print(f"First load: {page.evaluate(LOADED) / 1000:.0f} kB.")
        for _move, card in zip(range(count), moves(page, terminal), strict=False):
            figures = (*tap(page, card), type_in(terminal, card), *tap(echo, "echo"))
            names = ("page", "page drawn", "text mode", "echo", "echo drawn")
            for name, figure in zip(names, figures, strict=True):
                times[name].append(figure)
    for name, each in times.items():
        low, middle, high = quantiles(each)
        print(f"{name}: {middle:.1f} ms, with quartiles {low:.1f} and {high:.1f}.")
    for ours, bare in (("page", "echo"), ("page drawn", "echo drawn")):
        ratio = median(times[ours]) / (median(times[bare]) + median(times["text mode"]))
        print(f"Ratio of {ours}: {ratio:.2f}.")


if __name__ == "__main__":
    main()
